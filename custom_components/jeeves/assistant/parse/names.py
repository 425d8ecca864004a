"""The home's own words: its devices, places and people, indexed for lookup."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import product

from ...language.numbers import Words
from ...language.sounds import Sounds
from .inventory import Index, Inventory, index_of
from .lexicon import Lexicon
from .places import index_places

SHORTEST_PART = 2
SHORTEST_SOUND = 4
_OPENINGS = ("garage", "gate", "door", "window")


class HomeNames:
    """Who and what can be named in one language. Building it blocks."""

    def __init__(self, lexicon: Lexicon, inventory: Inventory) -> None:
        """Index the home."""
        self.lexicon = lexicon
        self.things = inventory.things
        self.areas = inventory.areas
        self.person_names = inventory.people
        self.groups = {e for e, thing in self.things.items() if thing.members}
        self.plural_names: set[Words] = set()  # as they are written
        self.written_words: set[str] = set()
        self._by_area = inventory.by_area
        self._by_class = inventory.by_class
        self._known: set[str] = set()
        self._by_name: Index[Words] = index_of(self._read_names())
        self._by_word: Index[str] = index_of(self._words_of_names())
        self.by_kind = self._index_kinds()
        self._index_synonyms()
        self.places = index_places(lexicon, self.areas.values(), inventory.floors)
        self.people = {self.keys(name)[:1]: person for person, name in inventory.people.items()}
        self.people |= {self.keys(name): person for person, name in inventory.people.items()}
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

    def has_word(self, key: str) -> bool:
        """Tell whether a word is in a device's name."""
        return key in self._by_word

    def with_words(self, keys: Iterable[str]) -> set[str]:
        """Return the devices that have all of these words in a name."""
        groups = sorted((self._by_word.get(key, ()) for key in keys), key=len)
        return set(groups[0]).intersection(*groups[1:]) if groups else set()

    def with_name(self, keys: Words) -> set[str]:
        """Return the devices that have these words for a whole name."""
        return set(self._by_name.get(keys, ()))

    def in_areas(self, area_ids: Iterable[str | None]) -> set[str]:
        """Return the things in some areas."""
        return set().union(*(self._by_area.get(area_id, ()) for area_id in area_ids))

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
        return set().union(*(self._by_class.get(name, ()) for name in classes))

    def _sayable(self) -> Iterator[str]:
        """Yield the words that a near miss may stand for. "Garbage" is never the garage door."""
        places = {keys[0] for keys in self.places if len(keys) == 1}
        for key in self._by_word.keys() | places:
            is_a_kind = (key,) in self.lexicon.kind_words and key not in places
            if len(key) >= SHORTEST_SOUND and key.isalpha() and not is_a_kind:
                yield key

    def _read_names(self) -> Iterator[tuple[Words, str]]:
        """Yield each name of each device, and note the words of all names."""
        for thing in self.things.values():
            for name in thing.names:
                tokens = self.lexicon.name_tokens(name)
                keys = tuple(token.key for token in tokens)
                self._known.update(keys)
                if thing.is_a_device:
                    self._note_spelling(tuple(token.word for token in tokens))
                    yield keys, thing.entity_id

    def _note_spelling(self, words: Words) -> None:
        self.written_words.update(words)
        if words and self.lexicon.is_plural(words):
            self.plural_names.add(words)

    def _words_of_names(self) -> Iterator[tuple[str, str]]:
        for keys, entity_ids in self._by_name.items():
            yield from product(keys, entity_ids)

    def _index_synonyms(self) -> None:
        """Let "bedside" find a nightstand lamp, in a home where nothing is called bedside."""
        for group in self.lexicon.language.files["synonyms"]:
            called = {keys: self.with_words(keys) for keys in map(self.keys, group)}
            alike = tuple(set().union(*called.values()))
            for keys in [keys for keys, things in called.items() if alike and not things]:
                self._known.update(keys)
                if len(keys) == 1:
                    self._by_word[keys[0]] = alike
                else:
                    self._by_name[keys] = alike

    def _index_kinds(self) -> dict[str, set[str]]:
        called: dict[str, set[str]] = defaultdict(set)
        kinds = {kind: self.of_class(entry["is"]) for kind, entry in self.lexicon.kinds.items()}
        for keys, meanings in self.lexicon.kind_words.items():
            for meaning in meanings:
                called[meaning.kind] |= self.with_words(keys)
                kinds[meaning.kind] |= self.with_name(keys)
        for kind, entry in self.lexicon.kinds.items():
            called[kind].update(*map(self.with_words, self.lexicon.name_words.get(kind, ())))
            kinds[kind] |= called[kind] & self.of_class(entry.get("by_name", ()))
        # A cover with no class is a blind, unless it is called a door.
        kinds["blind"] -= set().union(*(called[kind] for kind in _OPENINGS)) - called["blind"]
        for kind, entry in self.lexicon.kinds.items():
            kinds[kind].update(*(kinds[other] for other in entry.get("includes", ())))
            if not kinds[kind] and "else_outdoor" in entry:
                outdoors = self.in_areas(area.id for area in self.areas.values() if area.outdoor)
                kinds[kind] = kinds[entry["else_outdoor"]] & outdoors
        return kinds
