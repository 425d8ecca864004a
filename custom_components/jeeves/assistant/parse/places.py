"""The names of a home's areas and floors, with their parts and what people say instead."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace

from ...language.numbers import Words
from ..mention import Place
from .lexicon import Lexicon


@dataclass(frozen=True, slots=True)
class Area:
    """An area."""

    id: str
    names: tuple[str, ...]
    floor_id: str | None = None
    outdoor: bool = False
    own_sensors: tuple[str, ...] = ()  # its temperature and humidity, as set in Home Assistant


@dataclass(frozen=True, slots=True)
class Floor:
    """A floor."""

    id: str
    names: tuple[str, ...]
    level: int | None = None


type Places = dict[Words, Place]


def index_places(lexicon: Lexicon, areas: Collection[Area], floors: Collection[Floor]) -> Places:
    """Index the places. Of two with one name, the later here wins."""
    exact = dict(_exact(lexicon, areas, floors))
    parts = _parts(lexicon, exact)
    for owner in _owners(lexicon, areas) & parts.keys():
        parts[owner] = replace(parts[owner], by_owner=True)
    return {
        **dict(_with_room_nouns(lexicon, exact)),
        **dict(_synonyms(lexicon, parts | exact)),
        **_named(lexicon, "outdoors", {a.id for a in areas if a.outdoor}),
        **_named(lexicon, "indoors", {a.id for a in areas if not a.outdoor}),
        **parts,
        **_storeys_by_name(lexicon, exact),
        **_storeys_by_level(lexicon, areas, floors),
        **exact,
    }


def _exact(
    lexicon: Lexicon, areas: Collection[Area], floors: Collection[Floor]
) -> Iterator[tuple[Words, Place]]:
    for area in areas:
        place = Place(frozenset([area.id]), outdoors=area.outdoor)
        yield from ((lexicon.name_keys(name), place) for name in area.names)
    for floor in floors:
        place = Place(frozenset(area.id for area in areas if area.floor_id == floor.id), wide=True)
        yield from ((lexicon.name_keys(name), place) for name in floor.names)


def _with_room_nouns(lexicon: Lexicon, exact: Places) -> Iterator[tuple[Words, Place]]:
    """Let "the primary bedroom" be the area called Primary."""
    nouns = list(map(lexicon.name_keys, lexicon.language.files["places"]["room_nouns"]))
    for keys, place in exact.items():
        yield from ((keys + noun, place) for noun in nouns if not place.wide)


def _parts(lexicon: Lexicon, exact: Places) -> Places:
    vague = lexicon.language.files["places"]["vague"]
    parts: dict[Words, set[str]] = defaultdict(set)
    for keys, place in exact.items():
        for part in () if place.wide else {keys[1:], keys[:-1], *((key,) for key in keys)}:
            is_common = len(part) == 1 and part in lexicon.phrases
            words = {key for key in part if key.isalpha() and len(key) > 1}
            if not is_common and words.difference(vague):
                parts[part] |= place.areas
    return {keys: Place(frozenset(area_ids), partial=True) for keys, area_ids in parts.items()}


def _owners(lexicon: Lexicon, areas: Collection[Area]) -> set[Words]:
    """Return the people that areas are named for."""
    possessive = lexicon.language.files["spelling"]["possessive"]
    words = (word for area in areas for name in area.names for word in name.split())
    return {lexicon.name_keys(word) for word in words if word.endswith(possessive)}


def _synonyms(lexicon: Lexicon, known: Places) -> Iterator[tuple[Words, Place]]:
    for group in lexicon.language.files["places"]["synonyms"]:
        names = [lexicon.name_keys(name) for name in group]
        if place := next((known[name] for name in names if name in known), None):
            yield from ((name, place) for name in names)


def _storeys_by_name(lexicon: Lexicon, exact: Places) -> Places:
    """Find upstairs and downstairs among floors that were given no level."""
    words = lexicon.language.files["places"]
    places: Places = {}
    for pair in words["storeys"]:
        lower, upper = (exact.get(lexicon.name_keys(name)) for name in pair)
        if lower and upper:
            places |= _named(lexicon, "ground_floor", lower.areas)
            places |= _named(lexicon, "upper_floors", upper.areas)
            break
    for group in ("ground_floor", "upper_floors"):
        if place := next(filter(None, map(exact.get, map(lexicon.name_keys, words[group]))), None):
            places |= _named(lexicon, group, place.areas)
    return places


def _storeys_by_level(
    lexicon: Lexicon, areas: Collection[Area], floors: Collection[Floor]
) -> Places:
    levels = {f.id: f.level for f in floors if f.level is not None and f.level >= 0}
    ground = min(levels.values(), default=0)
    level_of = {area.id: levels[area.floor_id] for area in areas if area.floor_id in levels}
    below = {area_id for area_id, level in level_of.items() if level == ground}
    above = level_of.keys() - below
    return _named(lexicon, "ground_floor", below) | _named(lexicon, "upper_floors", above)


def _named(lexicon: Lexicon, group: str, area_ids: Collection[str]) -> Places:
    """Give some areas all the names of a group in `places.yaml`."""
    place = Place(frozenset(area_ids), wide=True, outdoors=group == "outdoors")
    names = lexicon.language.files["places"][group] if area_ids else ()
    return dict.fromkeys(map(lexicon.name_keys, names), place)
