"""A rule: what it waits for, what must hold then, and what it does."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import time
from enum import StrEnum, auto
from typing import Annotated, Any

from homeassistant.core import valid_entity_id
from homeassistant.util.ulid import ulid_now
from probatio import Range

from ..call import Call
from ..const import DAY
from ..language.when import WEEK
from ..storage import LATEST_TIME, Timestamp

Seconds = Annotated[float, Range(min=0, max=LATEST_TIME)]
FINISHED = "finished"
SUNRISE_H, SUNSET_H = 6, 18
_NOON = time(12)


class Scope(StrEnum):
    """Which of several entities a status is about."""

    EACH = auto()
    FIRST = auto()  # the first to be so, when none was
    ALL = auto()


class Sun(StrEnum):
    """The sun's events, by core's names."""

    SUNRISE = auto()
    SUNSET = auto()


class Pause(StrEnum):
    """Why a rule doesn't run."""

    BY_HAND = auto()
    DEVICE_GONE = auto()
    LOOP = auto()
    TOO_OFTEN = auto()
    RESTORED = auto()


@dataclass(frozen=True, slots=True)
class Status:
    """How some entities are. A condition is that it is so, and an event that it becomes so."""

    entity_ids: list[str]
    word: str  # its key in the replies
    states: list[str] = field(default_factory=list)
    inverted: bool = False  # any known state but those
    attribute: str | None = None
    above: float | None = None
    below: float | None = None
    scope: Scope = Scope.EACH
    for_s: Seconds = 0.0
    area_ids: list[str] = field(default_factory=list)  # if it is said of rooms
    of_anyone: bool = False  # it is said of the household, whoever that comes to be
    negated: bool = False  # it is said with a "not"
    value: str = ""  # a level, as it is read back

    def __post_init__(self) -> None:
        """Refuse one that could never be tested."""
        if not self.entity_ids or not all(map(valid_entity_id, self.entity_ids)):
            raise ValueError("No such entity")
        if bool(self.states or self.inverted) == self.is_numeric:
            raise ValueError("A status has either states or a level")

    @property
    def is_numeric(self) -> bool:
        """Tell whether a reading is held against a level."""
        return self.above is not None or self.below is not None


@dataclass(frozen=True, slots=True)
class Moment:
    """A time of day, by the clock or by the sun."""

    clock: str | None = None
    sun: Sun | None = None
    offset_s: Annotated[float, Range(min=-DAY, max=DAY)] = 0.0

    def __post_init__(self) -> None:
        """Refuse one that never comes."""
        if self.sun is None:
            time.fromisoformat(self.clock or "")

    @property
    def is_early(self) -> bool:
        """Tell whether it comes before noon."""
        return time.fromisoformat(self.clock) < _NOON if self.clock else self.sun is Sun.SUNRISE

    @property
    def usual_hour(self) -> int:
        """Return the hour that it comes in, taking the sun to keep the hours of an equinox."""
        if self.clock:
            return time.fromisoformat(self.clock).hour
        return SUNRISE_H if self.sun is Sun.SUNRISE else SUNSET_H


@dataclass(frozen=True, slots=True)
class Period:
    """A part of each day. Midnight stands for an end that is missing."""

    after: Moment | None = None
    before: Moment | None = None


DARK = Period(Moment(sun=Sun.SUNSET), Moment(sun=Sun.SUNRISE))
DAYLIGHT = Period(DARK.before, DARK.after)


@dataclass(frozen=True, slots=True)
class Step:
    """One thing that a rule does: it commands devices, says a message, or makes a request."""

    commands: list[Call] = field(default_factory=list)
    change: dict[str, Any] | None = None  # for "dimmer", whose commands are worked out each time
    delay_s: Seconds = 0.0
    length_s: Seconds = 0.0
    message: str | None = None  # an empty one says what has happened
    person: str | None = None  # whom the message is for
    area_ids: list[str] = field(default_factory=list)  # or the rooms that it is for
    to_everybody: bool = False
    request: str = ""  # as it was said: "start a ten minute timer"
    intent: str = ""  # what the request must still be taken for


@dataclass(frozen=True, slots=True)
class Rule:
    """It waits for its `event`, or for any of its `moments`."""

    steps: list[Step]
    event: Status | None = None
    moments: list[Moment] = field(default_factory=list)
    conditions: list[Status] = field(default_factory=list)
    periods: list[Period] = field(default_factory=list)
    weekdays: list[int] = field(default_factory=list)
    begins: Timestamp | None = None  # of a rule for "tonight" or "tomorrow"
    ends: Timestamp | None = None
    part: str | None = None  # of the day, as it was said
    once: bool = False

    id: str = field(default_factory=ulid_now)
    sentence: str = ""  # as it was read back
    language: str = "en"
    user_id: str | None = None
    area_id: str | None = None  # where it was made
    guarded: bool = False  # it was confirmed as one that lets somebody in
    paused: Pause | None = None
    registry_ids: dict[str, str] = field(default_factory=dict)  # which outlast an entity's id

    def __post_init__(self) -> None:
        """Refuse one that could never run."""
        if not self.steps or bool(self.event) == bool(self.moments):
            raise ValueError("A rule has steps, and either an event or moments")
        if not set(self.weekdays) <= set(range(WEEK)):
            raise ValueError("No such weekday")

    @property
    def by_the_clock(self) -> bool:
        """Tell whether nothing but the clock can set it off."""
        return not self.event and all(moment.clock for moment in self.moments)

    @property
    def watched(self) -> set[str]:
        """Return the entities that it reads."""
        statuses = filter(None, (self.event, *self.conditions))
        return {entity_id for status in statuses for entity_id in status.entity_ids}

    @property
    def watched_devices(self) -> set[str]:
        """Return those of them that stand for no person and no room."""
        statuses = filter(None, (self.event, *self.conditions))
        entity_ids = (
            each for status in statuses if not status.area_ids for each in status.entity_ids
        )
        return {each for each in entity_ids if not each.startswith("person.")}

    @property
    def commanded(self) -> set[str]:
        """Return the entities that it acts on."""
        return {command.entity_id for step in self.steps for command in step.commands}

    @property
    def entity_ids(self) -> set[str]:
        """Return every entity that it can't do without."""
        return self.watched | self.commanded | {step.person for step in self.steps if step.person}

    def with_household(self, people: list[str]) -> Rule:
        """Return it with these people for its "everybody" and its "somebody"."""

        def in_status(status: Status) -> Status:
            return replace(status, entity_ids=people) if status.of_anyone and people else status

        conditions = list(map(in_status, self.conditions))
        return replace(self, event=self.event and in_status(self.event), conditions=conditions)

    def renamed(self, new_ids: Mapping[str, str]) -> Rule:
        """Return it with some of its entities under new ids."""

        def new(entity_id: str) -> str:
            return new_ids.get(entity_id, entity_id)

        def in_status(status: Status) -> Status:
            return replace(status, entity_ids=list(map(new, status.entity_ids)))

        def in_step(step: Step) -> Step:
            commands = [replace(each, entity_id=new(each.entity_id)) for each in step.commands]
            return replace(step, commands=commands, person=step.person and new(step.person))

        return replace(
            self,
            event=self.event and in_status(self.event),
            conditions=list(map(in_status, self.conditions)),
            steps=list(map(in_step, self.steps)),
            registry_ids={new(key): value for key, value in self.registry_ids.items()},
        )
