"""A thing to say or do later."""

from dataclasses import dataclass, field, replace
from datetime import datetime, time, timedelta, tzinfo
from enum import StrEnum
from typing import Annotated, Any

from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now
from probatio import Range

from ..language.when import WEEK
from ..storage import LATEST_TIME, Timestamp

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
    clock: str | None = None  # a repeat's local time, which outlasts a change of the clocks
    weekdays: list[int] = field(default_factory=list)
    length_s: Length | None = None
    paused_with_s: Length | None = None
    on_arrival: bool = False
    calls: list[StoredCall] = field(default_factory=list)
    confirmed: bool = False
    person: str | None = None
    user_id: str | None = None
    area_id: str | None = None  # where it was asked for
    delayed: bool = False  # asked for as "in ten minutes", and not by the clock
    command: SpokenCommand | None = None

    def __post_init__(self) -> None:
        """Refuse a repeat that could never be worked out."""
        if self.clock is not None:
            time.fromisoformat(self.clock)
        if not set(self.weekdays) <= set(range(WEEK)):
            raise ValueError("No such weekday")

    @property
    def counts_down(self) -> bool:
        """Tell whether it is due after a length of time, whatever the clock then shows."""
        return not self.clock and (self.delayed or bool(self.length_s))

    @property
    def label(self) -> str:
        """Return the key of its wording, which differs when it has a message."""
        return f"{self.kind}_named" if self.message else self.kind.value

    def left_s(self, now: float) -> float:
        """Return how long it has to go, running or paused."""
        return max(0, self.due - now) if self.due else self.paused_with_s or 0

    def repeating(
        self, weekdays: tuple[int, ...] | None, time_zone: tzinfo, as_said: datetime | None = None
    ) -> Job:
        """Return it set to repeat on some days; with none named, on the day of its first time.

        `as_said` keeps an hour that the clocks skip on that first day, which `due` can't hold.
        """
        if weekdays is None or self.due is None:
            return replace(self, clock=None, weekdays=[])
        first = as_said or datetime.fromtimestamp(self.due, time_zone)
        return replace(
            self, clock=first.time().isoformat(), weekdays=list(weekdays) or [first.weekday()]
        )

    def next_due(self, after: float, time_zone: tzinfo) -> float | None:
        """Return when a repeating job is next due."""
        if not self.clock:
            return None
        today = datetime.fromtimestamp(after, time_zone).date()
        for day in (today + timedelta(days=ahead) for ahead in range(8)):
            moment = datetime.combine(day, time.fromisoformat(self.clock), time_zone).timestamp()
            if day.weekday() in self.weekdays and moment > after:
                return moment
        return None

    def rezoned(self, old: tzinfo, new: tzinfo, now: float) -> Job:
        """Return it as due in another time zone, at the same time on the clock."""
        if self.due is None or self.counts_down or self.due <= now:
            return self
        if self.due == self.next_due(now, old):
            return replace(self, due=self.next_due(now, new))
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
            "on_arrival": self.on_arrival,
            "person": self.person,
        }
