"""Everything that a mention's words fit, whatever is asked of it."""

from collections.abc import Iterator
from typing import Any

from ..mention import Mention, Where
from .situation import Situation


class Description:
    """One mention, looked up in the home's names."""

    def __init__(self, mention: Mention, situation: Situation) -> None:
        """Sort the mention into what and where."""
        self._mention = mention
        self._situation = situation
        self._names = situation.names
        self.says_what = mention.says_what or mention.one or mention.other
        self.areas = self._areas()
        self.head = mention.kinds[-1] if mention.kinds else None
        self.traits: dict[str, Any] = situation.lexicon.kinds[self.head.kind] if self.head else {}

    def fitting(self) -> set[str]:
        """Return the things that fit."""
        mention, earlier = self._mention, set(self._situation.shared.targets)
        if mention.refers and not self.says_what and self.areas is None:
            return earlier
        pool = self.anywhere() if self.says_what else set(self._names.things)
        if self.areas is not None:
            pool &= self._names.in_areas(self.areas)
        if mention.other:
            pool -= earlier
        return self._called_so(pool) or pool

    def anywhere(self) -> set[str]:
        """Return the things that fit but for their place."""
        pools = list(self._pools())
        pool = pools[0].intersection(*pools[1:]) if pools else set()
        modes = self.traits.get("modes")
        return {e for e in pool if self._offers(e, modes)} if modes else pool

    def _pools(self) -> Iterator[set[str]]:
        mention, names = self._mention, self._names
        if mention.named:
            yield set(mention.named)
        yield from (names.with_words([word]) for word in mention.words)
        for word in mention.kinds:
            # "The tree lights" are a socket called Tree.
            others = self._situation.lexicon.kinds[word.kind].get("by_name", ())
            pool = names.by_kind[word.kind]
            yield pool | (names.of_class(others) & mention.named) if mention.named else pool
        if mention.like or mention.one or (mention.other and not mention.says_what):
            alike = mention.like or (() if mention.is_named else self._situation.shared.targets)
            yield names.of_class({e.partition(".")[0] for e in alike}) or set(names.things)

    def _offers(self, entity_id: str, modes: list[str]) -> bool:
        """Keep "the heating" from meaning a unit that only cools."""
        state = self._situation.state_of(entity_id)
        offered = state.attributes.get("hvac_modes") if state else None
        return not offered or any(mode in offered for mode in modes)

    def _called_so(self, pool: set[str]) -> set[str]:
        """Prefer what is called a lamp, or is classed as a curtain."""
        word = next((w for w in reversed(self._mention.kinds) if w.narrows), None)
        if not word or not (keys := word.keys):
            return set()
        things, kinds = self._names.things, self._names.lexicon.language.files["kinds"]
        classes = kinds.get(word.kind, {}).get("classes", {}).get(keys[-1], keys[-1:])
        called = self._names.with_words(keys)
        called |= self._names.with_words(["".join(keys)])  # "lightstrip"
        called |= self._names.with_name(keys)  # "the big light", by its synonyms
        return pool & called or {
            entity_id for entity_id in pool if things[entity_id].device_class in classes
        }

    def _areas(self) -> set[str] | None:
        situation, where = self._situation, self._mention.where
        sets = [set(place.areas) for place in self._mention.places]
        here = {situation.area_id} if situation.area_id else set()
        if where is Where.HERE:
            sets.append(here)
        elif where is Where.THERE:
            sets.append(set(situation.shared.areas) or here)
        return set.intersection(*sets) if sets else None
