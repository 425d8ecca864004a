"""A thing to say or do later."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from datetime import date, datetime, tzinfo
from enum import StrEnum
from itertools import takewhile
from typing import Annotated, Any, Self

from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now
from probatio import Range

from ..call import Call, described
from ..storage import LATEST_TIME, Timestamp
from .repeats import Frequency, Repeat

Length = Annotated[float, Range(min=0, max=LATEST_TIME)]


class JobKind(StrEnum):
    """What happens when a job is due."""

    TIMER = "timer"
    ALARM = "alarm"
    REMINDER = "reminder"
    ACTION = "action"


@dataclass(frozen=True, slots=True)
class StoredCall:
    """An action call, resolved and confirmed when it was asked for."""

    entity_id: str
    service: str
    data: dict[str, Any] = field(default_factory=dict)

    @classmethod
    def of(cls, call: Call) -> Self:
        """Keep a call without its words, so that two which do the same are equal."""
        return cls(call.entity_id, call.service, call.data)

    def as_call(self) -> Call:
        """Return it as the executor takes it."""
        return described(self.entity_id, self.service, self.data)


@dataclass(frozen=True, slots=True)
class SpokenCommand:
    """How a job's message was said, when it is a command for Home Assistant's own templates."""

    language: str
    device_id: str | None = None
    satellite_id: str | None = None


@dataclass(frozen=True, slots=True)
class Job:
    """A job with no `due` waits for somebody to come home, or is a paused timer."""

    kind: JobKind
    due: Timestamp | None
    message: str = ""
    id: str = field(default_factory=ulid_now)
    repeat: Repeat | None = None
    length_s: Length | None = None
    paused_with_s: Length | None = None
    on_arrival: bool = False
    calls: list[StoredCall] = field(default_factory=list)  # an action's, or an alarm's music
    lamps: list[str] = field(default_factory=list)  # which rise before an alarm
    confirmed: bool = False
    person: str | None = None
    user_id: str | None = None
    area_id: str | None = None  # where it was asked for
    for_area: bool = False  # the room was named, so even a reminder is said there
    everywhere: bool = False  # a reminder for the whole house
    device_id: str | None = None  # the satellite or the phone that is to ring it
    delayed: bool = False  # asked for as "in ten minutes", and not by the clock
    language: str | None = None  # in which it is spoken; with none, Home Assistant's own
    command: SpokenCommand | None = None
    rule: str | None = None  # the sentence of the rule whose step or end it is

    @property
    def weekdays(self) -> list[int]:
        """Return the days of the week on which it repeats."""
        repeat = self.repeat
        return repeat.weekdays if repeat and repeat.frequency is Frequency.WEEKLY else []

    @property
    def rings(self) -> bool:
        """Tell whether it goes on until it is stopped."""
        return self.kind in (JobKind.TIMER, JobKind.ALARM)

    @property
    def counts_down(self) -> bool:
        """Tell whether it is due after a length of time, whatever the clock then shows."""
        return not self.repeat and (self.delayed or bool(self.length_s))

    @property
    def label(self) -> str:
        """Return the key of its wording, which differs when it has a message."""
        return f"{self.kind}_named" if self.message else self.kind.value

    def left_s(self, now: float) -> float:
        """Return how long it has to go, running or paused."""
        return max(0, self.due - now) if self.due else self.paused_with_s or 0

    def next_due(self, after: float, zone: tzinfo) -> float | None:
        """Return when a repeating job is next due."""
        return next(self.repeat.times(after, zone), None) if self.repeat else None

    def next_on_the_clock(self, zone: tzinfo) -> datetime | None:
        """Return its next time as it was set, even if the clocks skip that hour on the day."""
        if self.due is None:
            return None
        due = datetime.fromtimestamp(self.due, zone)
        return datetime.combine(due.date(), self.repeat.start.time(), zone) if self.repeat else due

    def times(self, start: float, end: float, zone: tzinfo) -> Iterator[float]:
        """Yield each time that it is yet to be due, from one moment up to another."""
        if self.due is None:
            return
        if start <= self.due < end:
            yield self.due
        if self.repeat:
            later = self.repeat.times(max(self.due, start - 1), zone)
            yield from takewhile(lambda due: due < end, later)

    def following(self, repeat: Repeat, now: float, zone: tzinfo) -> Job | None:
        """Return it due at a repeat's next time, or None if there is none."""
        if (due := next(repeat.times(now, zone), None)) is None:
            return None
        today = datetime.fromtimestamp(now, zone).date()
        repeat = replace(repeat, skipped=sorted({day for day in repeat.skipped if day >= today}))
        return replace(self, due=due, repeat=repeat, on_arrival=False, delayed=False)

    def skipping(self, days: Collection[date], now: float, zone: tzinfo) -> Job | None:
        """Return it without some of its days, or None if it then has none left."""
        if not self.repeat:
            return None
        skipped = [*self.repeat.skipped, *days]
        return self.following(replace(self.repeat, skipped=skipped), now, zone)

    def twin(self) -> Job:
        """Return another job that is just like it."""
        return replace(self, id=ulid_now())

    def once_at(self, due: float) -> Job:
        """Return a job of its own that is like it, but is due only once."""
        return replace(self.twin(), due=due, repeat=None, on_arrival=False, delayed=False)

    def snoozed(self, seconds: float, now: float) -> Job:
        """Return the job that rings in its place, a little later. Its lamps have risen already."""
        length_s = seconds if self.kind is JobKind.TIMER else None
        return replace(self.once_at(now + seconds), delayed=True, length_s=length_s, lamps=[])

    def rezoned(self, old: tzinfo, new: tzinfo, now: float) -> Job:
        """Return it as due in another time zone, at the same time on the clock."""
        if self.due is None or self.counts_down or self.due <= now:
            return self
        if self.due == self.next_due(now, old) and (due := self.next_due(now, new)):
            return replace(self, due=due)
        moment = datetime.fromtimestamp(self.due, old).replace(tzinfo=new)
        return replace(self, due=moment.timestamp())

    def describe(self) -> dict[str, Any]:
        """Put it into plain data."""
        due = self.due and dt_util.as_local(dt_util.utc_from_timestamp(self.due)).isoformat(
            timespec="seconds"
        )
        return {
            "id": self.id,
            "kind": self.kind.value,
            "message": self.message,
            "at": due,
            "weekdays": self.weekdays,
            "rrule": self.repeat and self.repeat.rule,
            "on_arrival": self.on_arrival,
            "person": self.person,
            "area_id": self.area_id,
        }
