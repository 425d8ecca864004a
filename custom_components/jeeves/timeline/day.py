"""One room's last 24 hours, in bounded memory."""

from bisect import bisect_right
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Annotated, Self

from probatio import Range

from ..const import DAY, MINUTE
from ..storage import LATEST_TIME

Second = Annotated[int, Range(min=0, max=LATEST_TIME)]

UNKNOWN = -1
MOST_STEPS, MOST_CHANGES = 1_500, 500
SHORTEST_STILLNESS_S = MINUTE
DAYLIGHT_EVERY_S, LAMPLIGHT_EVERY_S = 5 * MINUTE, 20
TURNING_S = 10
NOTICED_LUX, NOTICED_SHARE = 2, 0.08


class Presence(IntEnum):
    """The values of the occupancy series."""

    EMPTY = 0
    OCCUPIED = 1
    ASLEEP = 2


@dataclass(slots=True)
class Series:
    """A value that changes in steps. Each holds from its time until the next."""

    times: list[Second] = field(default_factory=list)
    values: list[int] = field(default_factory=list)

    def __post_init__(self) -> None:
        """Refuse a stored series whose steps don't pair up."""
        if len(self.times) != len(self.values):
            raise ValueError("a series needs one value for each time")

    @property
    def latest(self) -> int:
        """Return the value that holds now."""
        return self.values[-1] if self.values else UNKNOWN

    def note(self, now: float, value: int, *, brief_s: float = 0) -> None:
        """Take a value. It replaces the one before, if that lasted under `brief_s`."""
        if value == self.latest:
            return
        began = max([int(now), *self.times[-1:]])
        if self.latest != UNKNOWN and now - self.times[-1] < brief_s:
            began = self.times.pop()
            self.values.pop()
        if value != self.latest:
            self.times.append(began)
            self.values.append(value)
        expired = max(self._first_kept(now), len(self.times) - MOST_STEPS)
        del self.times[:expired], self.values[:expired]

    def as_of(self, now: float) -> Self:
        """Return a copy, without the steps that ended over a day ago."""
        first = self._first_kept(now)
        return type(self)(self.times[first:], self.values[first:])

    def _first_kept(self, now: float) -> int:
        return max(bisect_right(self.times, now - DAY) - 1, 0)


@dataclass(frozen=True, slots=True)
class Mark:
    """A decision of Jeeves's, with its reason, or a lamp as somebody else set it."""

    time: Second
    by: str
    level_pct: int | None = None
    status: str | None = None
    reason: str | None = None
    lamp: str | None = None

    def continues(self, before: Mark) -> bool:
        """Tell a decision's command, or one more step of a dimmer that is being turned."""
        if self.status and (self.status, self.reason) == (before.status, before.reason):
            return before.level_pct is None and self.time - before.time < TURNING_S
        same_hand = (self.by, self.lamp) == (before.by, before.lamp)
        lit = bool(self.lamp and self.level_pct and before.level_pct)
        return same_hand and lit and self.time - before.time < TURNING_S


@dataclass(slots=True)
class Day:
    """What the room's picture is drawn from. Light is in lux, and lamps in percent."""

    motion: Series = field(default_factory=Series)
    occupancy: Series = field(default_factory=Series)
    daylight: Series = field(default_factory=Series)
    lamplight: Series = field(default_factory=Series)
    lamps: dict[str, Series] = field(default_factory=dict)
    changes: list[Mark] = field(default_factory=list)

    def note_motion(self, now: float, *, on: bool) -> None:
        """Take the sensors' level. Pulses close together are one spell."""
        resumes = on and self.motion.values[-2:] == [1, 0]
        self.motion.note(now, int(on), brief_s=SHORTEST_STILLNESS_S if resumes else 0)

    def note_light(self, now: float, daylight: float, lamplight: float) -> None:
        """Take the light, if the picture would show the difference."""
        for series, lux, every_s in (
            (self.daylight, daylight, DAYLIGHT_EVERY_S),
            (self.lamplight, lamplight, LAMPLIGHT_EVERY_S),
        ):
            noticed = max(NOTICED_LUX, NOTICED_SHARE * series.latest)
            if series.latest == UNKNOWN or not lux or abs(lux - series.latest) >= noticed:
                series.note(now, round(lux), brief_s=every_s if lux and series.latest else 0)

    def note_change(self, change: Mark) -> None:
        """Keep a change, and drop those that are too old."""
        if self.changes and change.continues(self.changes[-1]):
            self.changes.pop()
        self.changes.append(change)
        while len(self.changes) > MOST_CHANGES or self.changes[0].time < change.time - DAY:
            del self.changes[0]

    def interrupt(self, when: float) -> None:
        """Leave a gap from the time that Jeeves stopped watching."""
        room = (self.motion, self.occupancy, self.daylight, self.lamplight)
        for series in (*room, *self.lamps.values()):
            series.note(when, UNKNOWN)

    def as_of(self, now: float) -> Self:
        """Return a copy, without what has grown too old while the room was quiet."""
        return type(self)(
            self.motion.as_of(now),
            self.occupancy.as_of(now),
            self.daylight.as_of(now),
            self.lamplight.as_of(now),
            {lamp: series.as_of(now) for lamp, series in self.lamps.items()},
            [change for change in self.changes if change.time >= now - DAY],
        )
