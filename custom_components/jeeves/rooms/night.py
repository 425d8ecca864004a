"""The one definition of night, and the parts of the day around it."""

from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, time, timedelta, tzinfo
from enum import StrEnum
import math
from typing import Self

from ..const import HOUR

EVENING_EASES_S = 2 * HOUR
LONGEST_EVENING_S = 8 * HOUR  # whoever goes to bed is believed to wait this long for the night
NOON, EVENING = 12, 17
EARLIEST_MORNING = 4


class PartOfDay(StrEnum):
    """What preferences and scenes are kept by."""

    MORNING = "morning"
    AFTERNOON = "afternoon"
    EVENING = "evening"
    NIGHT = "night"


@dataclass(frozen=True, slots=True)
class NightHours:
    """Night by the clock. Equal times mean that there is none."""

    start: time = time(23)
    end: time = time(6)

    def covers(self, moment: datetime) -> bool:
        """Tell whether a local moment is at night."""
        if self.start <= self.end:
            return self.start <= moment.time() < self.end
        return not self.end <= moment.time() < self.start

    def nears(self, moment: datetime, within_s: float) -> bool:
        """Tell whether a local moment is at night, or so long before it at most."""
        return self.covers(moment) or self.next_start(moment) - moment.timestamp() <= within_s

    def last_change(self, moment: datetime) -> float:
        """Return the timestamp at which night last began or ended."""
        edges = _around(moment, self.start, self.end)
        return max(edge for edge in edges if edge <= moment.timestamp())

    def next_change(self, moment: datetime) -> float:
        """Return the timestamp at which night next begins or ends."""
        edges = _around(moment, self.start, self.end)
        return min(edge for edge in edges if edge > moment.timestamp())

    def next_start(self, moment: datetime) -> float:
        """Return the timestamp at which night next begins, if it ever does."""
        if self.start == self.end:
            return math.inf
        return min(edge for edge in _around(moment, self.start) if edge > moment.timestamp())


def _around(moment: datetime, *times: time) -> list[float]:
    days = (moment.date() + timedelta(days=offset) for offset in (-1, 0, 1))
    return [datetime.combine(day, at, moment.tzinfo).timestamp() for day in days for at in times]


@dataclass(frozen=True, slots=True)
class Night:
    """Whether it is night in a room, or in the home, and since when."""

    active: bool = False
    changed_at: float = 0.0  # 0 when it has not been seen to change
    expected_at: float | None = None  # when this or the coming night begins, if the clock says
    hours: NightHours = field(default_factory=NightHours)
    time_zone: tzinfo = UTC

    @classmethod
    def by_clock(cls, hours: NightHours, time_zone: tzinfo, now: float) -> Self:
        """Return the night as the hours have it."""
        moment = datetime.fromtimestamp(now, time_zone)
        if hours.start == hours.end:
            return cls(hours=hours, time_zone=time_zone)
        active, changed_at = hours.covers(moment), hours.last_change(moment)
        expected_at = changed_at if active else hours.next_start(moment)
        return cls(active, changed_at, expected_at, hours, time_zone)

    def as_told(self, before: Night, now: float, *, active: bool) -> Self:
        """Return the night as an entity has it, which gives no notice of when it will begin."""
        changed_at = before.changed_at if active == before.active else now
        return replace(self, active=active, changed_at=changed_at, expected_at=None)

    def part_of_day(self, when: float) -> PartOfDay:
        """Name the part of the day, now or a little earlier."""
        was_night = self.active if when >= self.changed_at else not self.active
        if was_night:
            return PartOfDay.NIGHT
        hour = datetime.fromtimestamp(when, self.time_zone).hour
        if hour >= EVENING or hour < EARLIEST_MORNING:
            return PartOfDay.EVENING
        return PartOfDay.MORNING if hour < NOON else PartOfDay.AFTERNOON

    def clock_time(self, when: float) -> str:
        """Write a moment as the room's clock shows it."""
        return f"{datetime.fromtimestamp(when, self.time_zone):%H:%M}"

    def is_near(self, now: float) -> bool:
        """Tell whether it is night, or the evening is easing down to it."""
        soon = self.expected_at is not None and self.expected_at - now <= EVENING_EASES_S
        return self.active or soon

    def is_bedtime(self, now: float) -> bool:
        """Tell whether somebody who puts a bedroom's lights out now may be going to bed."""
        return self.is_near(now) or self.part_of_day(now) is PartOfDay.EVENING

    def morning_after(self, bedtime: float) -> float:
        """Return when the night that follows a bedtime ended; the future if it hasn't."""
        if self.active:
            return math.inf if self.changed_at < bedtime + LONGEST_EVENING_S else 0
        return self.changed_at if self.changed_at > bedtime else bedtime + LONGEST_EVENING_S
