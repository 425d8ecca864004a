"""One noun phrase, as it was said: "all the lamps upstairs"."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from ..language.numbers import Words

LAST = -1


class Count(StrEnum):
    """How many are meant."""

    ONE = auto()
    SEVERAL = auto()
    BOTH = auto()
    ALL = auto()


class Where(StrEnum):
    """A place that is pointed at, not named."""

    HERE = auto()
    THERE = auto()
    EVERYWHERE = auto()


@dataclass(frozen=True, slots=True)
class KindWord:
    """A kind of device from `kinds.yaml`, and the word for it unless a verb implied it."""

    kind: str
    keys: Words = ()
    narrows: bool = False  # "lamp" prefers the lights that are called so


@dataclass(frozen=True, slots=True)
class Place:
    """The areas that a name stands for."""

    areas: frozenset[str]
    wide: bool = False  # a floor, or indoors
    partial: bool = False  # "bedroom", for "Master Bedroom" and "Bedroom 2"
    outdoors: bool = False
    by_owner: bool = False  # "Zoe", for "Zoe's Room"


@dataclass(frozen=True, slots=True)
class Mention:
    """What, where and how many. With nothing said, it means whatever was last spoken of."""

    said: str = ""
    kinds: tuple[KindWord, ...] = ()
    named: frozenset[str] = frozenset()  # the devices whose whole name was said
    words: Words = ()  # parts of names
    unknown: Words = ()  # words that stand where a name would, and are in none
    like: frozenset[str] = frozenset()  # devices of the sort that is meant
    places: tuple[Place, ...] = ()
    where: Where | None = None
    count: Count = Count.ONE
    having: str | None = None  # "that are on"
    position: int | None = None  # from 1, or `LAST`
    upcoming: bool = False  # "the next"
    refers: bool = False  # "it", "them"
    one: bool = False  # "the office one"
    other: bool = False
    vague: bool = False  # it rests on a common word in a name, or a person's
    place_trails: bool = False  # "the fan in the office", whose place the lamp before it shares

    @property
    def is_named(self) -> bool:
        """Tell whether it has a device's name, or a part of one."""
        return bool(self.named or self.words)

    @property
    def says_what(self) -> bool:
        """Tell whether it says what sort of thing, in its own words."""
        return bool(self.kinds or self.like or self.unknown) or self.is_named

    @property
    def says_where(self) -> bool:
        """Tell whether it names or points at a place."""
        return bool(self.places or self.where)

    @property
    def is_a_thing(self) -> bool:
        """Tell whether it names a thing or stands for one."""
        return self.says_what or self.refers or self.one

    @property
    def several(self) -> bool:
        """Tell whether it asks for more than one."""
        return self.count is not Count.ONE or bool(self.having) or self.where is Where.EVERYWHERE

    @property
    def every(self) -> bool:
        """Tell whether it says "all" or "both"."""
        return self.count in (Count.ALL, Count.BOTH)

    def is_of(self, *kinds: str) -> bool:
        """Tell whether it has a word for one of some kinds."""
        return any(word.kind in kinds for word in self.kinds)

    def pick[T](self, options: Sequence[T]) -> list[T]:
        """Return "the second" or "the last" of some options, or all of them if it says neither."""
        if self.position is None:
            return list(options)
        if self.position == LAST:
            return list(options[-1:])
        return list(options[self.position - 1 : self.position])
