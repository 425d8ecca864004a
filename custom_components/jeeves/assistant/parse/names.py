"""The home's own words: its devices, places and people, indexed for lookup."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ...language.numbers import Words
from ...language.sounds import Sounds
from .lexicon import Lexicon
from .places import Area, Floor, index_places

SHORTEST_PART = 2
SHORTEST_SOUND = 4
_OPENINGS = ("garage", "gate", "door", "window")
# No command or question about devices can mean these.
_NO_DEVICES = ("todo", "calendar", "weather", "person", "zone", "conversation", "assist_satellite")


@dataclass(frozen=True, slots=True)
class Thing:
    """An exposed entity."""

    entity_id: str
    names: tuple[str, ...]
    device_class: str | None = None
    area_id: str | None = None
    members: tuple[str, ...] = ()  # of a group
    of_a_satellite: bool = False

    @property
    def domain(self) -> str:
        """Return the entity's domain."""
        return self.entity_id.partition(".")[0]


class HomeNames:
    """Who and what can be named. Building it blocks."""

    def __init__(
        self,
        lexicon: Lexicon,
        things: Iterable[Thing],
        areas: Iterable[Area],
        floors: Iterable[Floor],
        people: dict[str, str],
    ) -> None:
        """Index the home; `people` maps a person's entity id to their name."""
        self.lexicon = lexicon
        self.things = {thing.entity_id: thing for thing in things}
        self.areas = {area.id: area for area in areas}
        self.person_names = people
        self.exact: dict[Words, set[str]] = defaultdict(set)
        self.as_written: set[Words] = set()
        self.written_words: set[str] = set()
        self.by_word: dict[str, set[str]] = defaultdict(set)
        self.by_area: dict[str | None, set[str]] = defaultdict(set)
        self.by_class: dict[str, set[str]] = defaultdict(set)  # `domain` and `domain.class`
        self._known: set[str] = set()
        for thing in self.things.values():
            self._index(thing)
        self.by_kind = self._index_kinds()
        self.groups = {e for e, thing in self.things.items() if thing.members}
        self._index_synonyms()
        self.places = index_places(lexicon, self.areas.values(), list(floors))
        self.people = {self.keys(name)[:1]: person for person, name in people.items()}
        self.people |= {self.keys(name): person for person, name in people.items()}
        self._known.update(*self.places, *self.people, *lexicon.kind_words)
        self.sounds = Sounds(lexicon.language.files["sounds"]["rules"], self._sayable())

    def keys(self, name: str) -> Words:
        """Return the words by which a name is compared."""
        return self.lexicon.name_keys(name)

    def people_in(self, text: str) -> list[str]:
        """Return the people whose first names are in a text."""
        return [person for key in self.keys(text) if (person := self.people.get((key,)))]

    def knows(self, key: str) -> bool:
        """Tell whether a word is in any name."""
        return key in self._known

    def compounds(self, key: str) -> Iterator[tuple[str, str]]:
        """Yield the pairs of known words that a word is made of, less any linking letters."""
        links = ("", *self.lexicon.language.files["spelling"]["linking_letters"])
        for cut in range(SHORTEST_PART, len(key) - SHORTEST_PART + 1):
            if self.knows(head := key[cut:]):
                firsts = dict.fromkeys(key[:cut].removesuffix(link) for link in links)
                yield from ((first, head) for first in firsts if self.knows(first))

    def named(self, keys: Iterable[str]) -> set[str]:
        """Return the things that have all of these words in a name."""
        sets = [self.by_word.get(key, set()) for key in keys]
        return set.intersection(*sets) if sets else set()

    def in_areas(self, area_ids: Iterable[str | None]) -> set[str]:
        """Return the things in some areas."""
        return set().union(*(self.by_area.get(area_id, ()) for area_id in area_ids))

    def ungrouped(self, entity_ids: Iterable[str]) -> list[str]:
        """Put each group's members in its place. One with a member that isn't exposed stays."""
        found, waiting, seen = list[str](), list(entity_ids)[::-1], set[str]()
        while waiting:
            if (entity_id := waiting.pop()) in seen:
                continue
            seen.add(entity_id)
            members = self.things[entity_id].members
            if members and all(member in self.things for member in members):
                waiting += reversed(members)
            else:
                found.append(entity_id)
        return found

    def one_area(self, entity_ids: Iterable[str]) -> tuple[str, ...]:
        """Return the room that some things are all in, which "there" can then mean."""
        areas = {self.things[e].area_id for e in entity_ids if e in self.things}
        return tuple(filter(None, areas)) if len(areas) == 1 else ()

    def of_class(self, classes: Iterable[str]) -> set[str]:
        """Return the things of some domains or `domain.class`es."""
        return set().union(*(self.by_class.get(name, ()) for name in classes))

    def _sayable(self) -> Iterator[str]:
        """Yield the words that a near miss may stand for. "Garbage" is never the garage door."""
        places = {keys[0] for keys in self.places if len(keys) == 1}
        for key in self.by_word.keys() | places:
            is_a_kind = (key,) in self.lexicon.kind_words and key not in places
            if len(key) >= SHORTEST_SOUND and key.isalpha() and not is_a_kind:
                yield key

    def _index(self, thing: Thing) -> None:
        self.by_class[thing.domain].add(thing.entity_id)
        self.by_class[f"{thing.domain}.{thing.device_class or 'none'}"].add(thing.entity_id)
        names = [self.lexicon.name_tokens(name) for name in thing.names]
        self._known.update(token.key for tokens in names for token in tokens)
        if thing.domain in _NO_DEVICES:
            return
        self.by_area[thing.area_id].add(thing.entity_id)
        for tokens in names:
            keys, words = tuple(t.key for t in tokens), tuple(t.word for t in tokens)
            self.exact[keys].add(thing.entity_id)
            self.as_written.add(keys if words == keys else words)  # one tuple can serve both
            self.written_words.update(words)
            for token in tokens:
                self.by_word[token.key].add(thing.entity_id)

    def _index_synonyms(self) -> None:
        """Let "bedside" find a nightstand lamp, in a home where nothing is called bedside."""
        for group in self.lexicon.language.files["synonyms"]:
            called = {keys: self.named(keys) for keys in map(self.keys, group)}
            alike = set().union(*called.values())
            for keys in [keys for keys, things in called.items() if alike and not things]:
                self._known.update(keys)
                if len(keys) == 1:
                    self.by_word[keys[0]] = alike
                else:
                    self.exact[keys] = alike

    def _index_kinds(self) -> dict[str, set[str]]:
        called: dict[str, set[str]] = defaultdict(set)
        kinds = {kind: self.of_class(entry["is"]) for kind, entry in self.lexicon.kinds.items()}
        for keys, meanings in self.lexicon.kind_words.items():
            for meaning in meanings:
                called[meaning.kind] |= self.named(keys)
                kinds[meaning.kind] |= self.exact.get(keys, set())
        for kind, entry in self.lexicon.kinds.items():
            called[kind].update(*map(self.named, self.lexicon.name_words.get(kind, ())))
            kinds[kind] |= called[kind] & self.of_class(entry.get("by_name", ()))
        # A cover with no class is a blind, unless it is called a door.
        kinds["blind"] -= set().union(*(called[kind] for kind in _OPENINGS)) - called["blind"]
        for kind, entry in self.lexicon.kinds.items():
            kinds[kind].update(*(kinds[other] for other in entry.get("includes", ())))
            if not kinds[kind] and "else_outdoor" in entry:
                outdoors = self.in_areas(area.id for area in self.areas.values() if area.outdoor)
                kinds[kind] = kinds[entry["else_outdoor"]] & outdoors
        return kinds
