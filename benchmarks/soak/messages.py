"""What passes between the process that is measured and the one that keeps the records.

Times are in seconds from the first midnight.
"""

from dataclasses import dataclass, field
from datetime import UTC, datetime
from enum import Enum, auto
from typing import Any

MINUTE, HOUR, DAY = 60, 3600, 86_400
# A Monday, and far ahead, as Redis expires keys by the real clock.
FIRST_MIDNIGHT = datetime(2046, 3, 5, tzinfo=UTC)


class Action(Enum):
    """A kind of step."""

    MOTION = auto()
    DAYLIGHT = auto()
    WALL_SWITCH = auto()
    STATE = auto()
    RAW_MESSAGE = auto()
    SAY = auto()
    SAY_IN_FRENCH = auto()
    REMEMBER = auto()
    FORGET = auto()
    REMIND = auto()
    SET_ALARM = auto()
    SET_RULE = auto()
    CHANGE_SETTING = auto()
    KILL = auto()
    HANG = auto()
    MEND = auto()
    RELOAD = auto()
    CENSUS = auto()
    AUDIT = auto()
    RESTART = auto()
    POWER_CUT = auto()


@dataclass(frozen=True, slots=True, order=True)
class Step:
    """Something that is done to a room, an entity, a memory or a server."""

    time: float
    action: Action = field(compare=False)
    subject: str = field(default="", compare=False)
    value: Any = field(default=None, compare=False)


@dataclass(frozen=True, slots=True)
class Brief:
    """What one Home Assistant process is to live through."""

    config_dir: str
    start: float
    days: int
    options: dict[str, Any] | None  # Jeeves's, or None for the home without it
    broker_port: int | None
    hung: bool


class Seen(Enum):
    """A kind of thing that is counted."""

    TURN = auto()
    REFUSAL = auto()
    REMINDER_FIRED = auto()
    RULE_SET = auto()
    RULE_DELETED = auto()
    RULE_RAN = auto()
    EPISODE_CLOSED = auto()
    ERROR = auto()
    BROKER_ERROR = auto()


@dataclass(frozen=True, slots=True)
class Observation:
    """One more of something."""

    kind: Seen
    subject: str


@dataclass(frozen=True, slots=True)
class Census:
    """What is there while Jeeves is unloaded."""

    counts: dict[str, int]


@dataclass(frozen=True, slots=True)
class Audit:
    """The state of things at the end of a day."""

    resident_mb: float
    recalled: dict[str, list[str]]  # the facts about each thing
    rule_ids: set[str]
    target_lux: dict[str, float]  # of each room that has one set
    outages: list[str]
