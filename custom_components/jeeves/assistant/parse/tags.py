"""The meanings that stretches of a sentence are tagged with."""

from collections.abc import Mapping
from enum import StrEnum, auto
from functools import cache
from types import MappingProxyType
from typing import Any, NamedTuple

from ...language.numbers import Words
from ..mention import KindWord


class Label(StrEnum):
    """The labels that Python reads. Those that only frames and senses know are plain strings."""

    # Words that add nothing, or join
    FILLER = auto()
    ARTICLE = auto()
    POLITE = auto()
    REQUEST = auto()
    IN = auto()
    AND = auto()
    OR = auto()
    EXCEPT = auto()
    SO = auto()
    IF = auto()
    TRIGGER = auto()
    # Dialogue acts: by themselves, before a request and after one
    TALK = auto()
    LEAD = auto()
    TAIL = auto()
    # Form and evidence
    QUESTION = auto()
    QUESTION_MARK = auto()
    ORDER = auto()
    INDIRECT = auto()
    GUESSED = auto()
    # Things
    KIND = auto()
    NAME = auto()
    WORD = auto()
    STRANGER = auto()
    UNKNOWN = auto()
    FIGURE = auto()
    SUBJECT = auto()
    PERSON = auto()
    KIN = auto()  # "mummy", "the kids"
    PLACE = auto()
    WHERE = auto()
    REF = auto()
    ONE = auto()
    OTHER = auto()
    ALL = auto()
    PLURAL = auto()
    HAVING = auto()
    ORDINAL = auto()
    LAST = auto()
    NEXT = auto()
    JOB = auto()
    LIST = auto()
    CALENDAR = auto()
    # Changes
    VERB = auto()
    GAPPED = auto()  # a verb whose particle comes later
    PARTICLE = auto()
    ACT = auto()
    DIR = auto()
    PROP = auto()
    AMOUNT = auto()
    NUMBER = auto()
    STEP = auto()
    LEVEL = auto()
    DEGREE = auto()
    SHARE = auto()
    EXTREME = auto()
    COLOUR = auto()
    WHITE = auto()
    MODE = auto()
    COMPLAINT = auto()
    # Questions
    WH = auto()
    BE = auto()
    AUX = auto()
    STATE = auto()
    ABOVE = auto()
    BELOW = auto()
    MOST = auto()
    ANY = auto()
    NEGATION = auto()
    PAST = auto()
    # Sums
    SIGN = auto()
    MEASURE = auto()
    # Times
    DELAY = auto()
    AGO = auto()
    LENGTH = auto()
    SPAN = auto()
    A_WHILE = auto()
    UNTIL = auto()
    OFFSET = auto()
    CLOCK = auto()
    BARE_CLOCK = auto()
    MINUTE_HAND = auto()  # "quarter past", of an hour that goes without saying
    DAY = auto()
    LAST_DAY = auto()
    PART = auto()
    REPEAT = auto()
    THEN = auto()
    # Rules
    UNLESS = auto()
    RULE = auto()
    STANDING = auto()
    HAPPENS = auto()
    CROSSING = auto()
    ME = auto()
    ANYONE = auto()
    SUN = auto()
    DAYLIGHT = auto()
    BOUND = auto()
    DAYS = auto()
    DANGLING = auto()
    ENSURE = auto()
    MINUS = auto()


MARKERS = (Label.TALK, Label.LEAD, Label.TAIL)
IDLE = frozenset({Label.FILLER, Label.ARTICLE, Label.POLITE})


class Tag(NamedTuple):
    """One meaning of some words. Of a phrase's tags, only the first owns them."""

    label: str
    value: Any = None
    slots: Mapping[str, str] = MappingProxyType({})
    words: Words = ()
    start: int = 0
    plural: bool = False
    after_pause: bool = False

    @property
    def end(self) -> int:
        """Return the position after its words."""
        return self.start + len(self.words)


class Tags(tuple[Tag, ...]):
    """Some tags, in the order spoken."""

    __slots__ = ()

    def of(self, *labels: str) -> Tags:
        """Return those with one of some labels."""
        return Tags(tag for tag in self if tag.label in labels)

    def without(self, *labels: str) -> Tags:
        """Return those with none of some labels."""
        return Tags(tag for tag in self if tag.label not in labels)

    def has(self, *labels: str) -> bool:
        """Tell whether any has one of some labels."""
        return any(tag.label in labels for tag in self)

    def values(self, label: str) -> list[Any]:
        """Return the values of those with a label."""
        return [tag.value for tag in self if tag.label == label]

    def value(self, label: str) -> Any:
        """Return the value of the last with a label, or None."""
        return next((tag.value for tag in reversed(self) if tag.label == label), None)


@cache
def written_tags(key: str) -> Tags:
    """Read tags as the data files write them: `act.off kind.light`."""
    parts = (each.partition(".") for each in key.split())
    return Tags(
        Tag(label, KindWord(value) if label == Label.KIND else value or None)
        for label, _, value in parts
    )
