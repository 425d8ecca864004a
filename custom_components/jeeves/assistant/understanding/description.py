"""Everything that a mention's words fit, whatever is asked of it."""

from typing import Any

from ..steps import Tag
from .lexicon import KindWord, kind_of
from .mentions import Mention
from .situation import Situation


class Description:
    """One mention, looked up in the home's names."""

    def __init__(self, mention: Mention, situation: Situation) -> None:
        """Sort the mention's tags into what and where."""
        self._mention = mention
        self._situation = situation
        self._names = situation.names
        self.what = mention.of("kind", "name", "word", "like", "one") or mention.of("other")
        self.areas = self._areas()
        kinds = mention.of("kind")
        self.head = _kind_word(kinds[-1]) if kinds else None
        self.traits: dict[str, Any] = situation.lexicon.kinds[self.head.kind] if self.head else {}

    def fitting(self) -> set[str]:
        """Return the things that fit."""
        mention, earlier = self._mention, set(self._situation.shared.targets)
        if mention.of("ref") and not self.what and self.areas is None:
            return earlier
        pool = self.anywhere() if self.what else set(self._names.things)
        if self.areas is not None:
            pool &= self._names.in_areas(self.areas)
        if mention.of("other"):
            pool -= earlier
        return self._called_so(pool) or pool

    def anywhere(self) -> set[str]:
        """Return the things that fit but for their place."""
        pool = set.intersection(*map(self._things, self.what))
        modes = self.traits.get("modes")
        return {e for e in pool if self._offers(e, modes)} if modes else pool

    @property
    def is_vague(self) -> bool:
        """Tell whether it rests on a common word or a person in a name: "play", or "Sam"."""
        phrases, people = self._situation.lexicon.phrases, self._names.people
        return bool(self.what) and all(
            tag.kind == "word" and (tag.words in phrases or (tag.value,) in people)
            for tag in self.what
        )

    def _things(self, tag: Tag) -> set[str]:
        names = self._names
        match tag.kind:
            case "name":
                return set(tag.value)
            case "word":
                return names.by_word[tag.value]
            case "kind" if self._mention.of("name"):  # "the tree lights" are a socket called Tree
                kind = kind_of(tag.value)
                others = self._situation.lexicon.kinds[kind].get("by_name", ())
                return names.by_kind[kind] | names.of_class(others)
            case "kind":
                return names.by_kind[kind_of(tag.value)]
        alike = tag.value if tag.kind == "like" else self._situation.shared.targets
        return names.of_class({e.partition(".")[0] for e in alike}) or set(names.things)

    def _offers(self, entity_id: str, modes: list[str]) -> bool:
        """Keep "the heating" from meaning a unit that only cools."""
        state = self._situation.state_of(entity_id)
        offered = state.attributes.get("hvac_modes") if state else None
        return not offered or any(mode in offered for mode in modes)

    def _called_so(self, pool: set[str]) -> set[str]:
        """Prefer what is called a lamp, or is classed as a curtain."""
        words = (_kind_word(tag) for tag in reversed(self._mention.of("kind")))
        if not (keys := next((word.keys for word in words if word.narrows), None)):
            # A verb's own object counts too: "water the lawn".
            verbs = (t for t in self._mention.of("kind") if isinstance(t.value, str))
            return pool & self._names.named(tag.words[-1] for tag in verbs if tag.words)
        things = self._names.things
        return pool & self._names.named(keys) or {
            entity_id for entity_id in pool if things[entity_id].device_class == keys[-1]
        }

    def _areas(self) -> set[str] | None:
        situation = self._situation
        here = {situation.area_id} if situation.area_id else set()
        pointed_at = {"here": here, "there": set(situation.shared.areas) or here}
        sets = [
            set(tag.value.areas) if tag.kind == "place" else pointed_at[tag.kind]
            for tag in self._mention.of("place", "here", "there")
        ]
        return set.intersection(*sets) if sets else None


def _kind_word(tag: Tag) -> KindWord:
    """Return a kind, which a verb such as "mow" may imply without a word of its own."""
    return tag.value if isinstance(tag.value, KindWord) else KindWord(tag.value, (), narrows=False)
