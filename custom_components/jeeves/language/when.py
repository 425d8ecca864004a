"""A time as it was said, and the moments that it can stand for."""

from dataclasses import dataclass, fields, replace
from datetime import UTC, date, datetime, time, timedelta
from typing import Any

HALF_DAY_H = 12
DAWN_H = 5
WAKING_HOURS = range(4, HALF_DAY_H)
MORNING_HOURS = range(7, HALF_DAY_H)
WEEK = 7


@dataclass(frozen=True, slots=True)
class Cycle:
    """How often something comes round, if not simply on some days of each week."""

    period: str = "weekly"
    interval: int = 1
    position: int | None = None  # "the first Monday", or -1 for the last
    month_day: int | None = None

    @property
    def is_within_a_day(self) -> bool:
        """Tell "every two hours"."""
        return self.period == "hourly"


@dataclass(frozen=True, slots=True)
class When:
    """Whatever was said about time. Any of it may be missing."""

    first: date | None = None
    last: date | None = None  # by itself, "until Friday"
    instead_of: date | None = None  # the earlier of two days, in "from Friday to Saturday"
    by_weekday: bool = False  # "on Monday", said on a Monday, may be the next one
    clocks: tuple[time, ...] = ()
    either_half: bool = False  # "at seven" may be morning or evening
    hours: tuple[int, int, int] | None = None  # a part of the day: its first, usual and last hour
    part: str | None = None
    delay_s: float | None = None
    length_s: float | None = None
    unit_s: float | None = None  # what a delay or a length was counted in
    weekdays: tuple[int, ...] | None = None  # on which it repeats; empty means weekly
    cycle: Cycle | None = None
    once: bool = False  # "on Monday and Friday" may mean only the next of each
    for_a_while: bool = False  # a length was meant, and not said
    # These count from the time that was last spoken of: "the day after", "an hour before".
    days_from_then: int | None = None
    offset_s: float | None = None

    def __bool__(self) -> bool:
        """Tell whether anything was said."""
        return self != _NEVER_SAID

    @property
    def is_later(self) -> bool:
        """Tell whether it puts something off."""
        said = (self.first, self.clocks, self.hours, self.delay_s, self.offset_s)
        return any(said) or self.weekdays is not None

    @property
    def is_a_delay(self) -> bool:
        """Tell "in ten minutes" from a time on the clock."""
        return bool(self.delay_s or self.length_s) and not (self.clocks or self.hours)

    def takes_in(self, day: date) -> bool:
        """Tell whether a day is among those that were said. With none said, any is."""
        return (self.first or day) <= day <= (self.last or day)

    def is_in_part(self, hour: int) -> bool:
        """Tell whether an hour is in the part of the day. The morning begins at midnight."""
        if not self.hours:
            return True
        first, usual, last = self.hours
        return hour < HALF_DAY_H if usual < HALF_DAY_H else (hour - first) % 24 < last - first

    def updated(self, newer: When) -> When:
        """Let what was said later win. A delay takes the place of a day or a clock time."""
        kept = self
        if newer.delay_s or newer.offset_s:
            kept = When(length_s=self.length_s, for_a_while=self.for_a_while)
        if newer.clocks or newer.first:
            kept = replace(kept, delay_s=None, offset_s=None)
        if newer.clocks:
            kept = replace(kept, either_half=False)
        if newer.first:
            kept = replace(kept, by_weekday=False)
        if newer.length_s:
            kept = replace(kept, for_a_while=False)
        if newer.weekdays is not None:
            kept = replace(kept, cycle=None, once=False)
        return replace(kept, **newer._said())

    def anchored(self, then: When, today: date) -> When:
        """Work "then" and "the day after" out, from the time that was last spoken of."""
        if self.days_from_then is None:
            return self
        own = replace(self, days_from_then=None)
        if not self.days_from_then:
            return replace(then, length_s=None).updated(own)
        day = (then.first or today) + timedelta(self.days_from_then)
        return replace(own, first=day, last=day)

    def describe(self) -> dict[str, str]:
        """Put what was said into plain data."""
        return {
            name: ", ".join(map(str, value)) if isinstance(value, tuple) else str(value)
            for name, value in self._said().items()
            if name not in ("unit_s", "by_weekday")
        }

    def _said(self) -> dict[str, Any]:
        values = ((field, getattr(self, field.name)) for field in fields(self))
        return {field.name: value for field, value in values if value != field.default}

    def moments(self, now: datetime, *, waking: bool = False) -> list[datetime]:
        """Return the next moment for each time that was said; none if too little was."""
        if self.delay_s is not None and not self.clocks:
            return [(now.astimezone(UTC) + timedelta(seconds=self.delay_s)).astimezone(now.tzinfo)]
        clocks = self.clocks or ((time(self.hours[1]),) if self.hours else ())
        each_day = [self]
        if self.once and self.weekdays:
            each_day = [replace(self, weekdays=(day,)) for day in self.weekdays]
        return [when._next(clock, now, waking=waking) for when in each_day for clock in clocks]  # noqa: SLF001

    @property
    def repeats_on(self) -> tuple[int, ...] | None:
        """Return the days on which it comes round again."""
        return None if self.once else self.weekdays

    def _next(self, clock: time, now: datetime, *, waking: bool) -> datetime:
        first = self.first or (now + timedelta(seconds=self.delay_s or 0)).date()
        if self.first:
            days = [first, first + timedelta(WEEK)] if self.by_weekday else [first]
        else:
            days = [first + timedelta(ahead) for ahead in range(WEEK + 1)]
        if self.weekdays and not (self.cycle and self.cycle.position):
            days = [day for day in days if day.weekday() in self.weekdays] or days
        if self.first == now.date() and not self.by_weekday:  # "at 4:45 today", after lunch
            halves = self._halves(clock, dated=False, waking=False)
        else:
            dated = bool(self.first) or first != now.date() or self.weekdays is not None
            halves = self._halves(clock, dated=dated, waking=waking)
        if self.first and self.hours and self.hours[1] > HALF_DAY_H and halves[0].hour < DAWN_H:
            days = [day + timedelta(1) for day in days]  # "at one tonight"
        moments = [datetime.combine(day, half, now.tzinfo) for day in days for half in halves]
        # Timestamps, as datetimes of one zone compare by the wall clock.
        ahead = (moment for moment in moments if moment.timestamp() > now.timestamp())
        return min(ahead, default=max(moments))

    def _halves(self, clock: time, *, dated: bool, waking: bool) -> list[time]:
        """Return what an hour can mean: on another day, one to six is in the afternoon."""
        if not self.either_half:
            return [clock]
        hour = clock.hour % HALF_DAY_H
        early, late = clock.replace(hour=hour), clock.replace(hour=hour + HALF_DAY_H)
        if self.hours:
            first, _, last = self.hours
            return [late if first <= late.hour < last else early]
        if waking and hour in WAKING_HOURS:
            return [early]
        if dated:
            return [early if hour in MORNING_HOURS else late]
        return [early, late]

    def span(self, now: datetime) -> tuple[datetime, datetime] | None:
        """Return the stretch of time that was named, if one was."""
        if self.delay_s is not None:
            start = now + timedelta(seconds=self.delay_s)
            return start, start + timedelta(hours=1)
        if not (self.first or self.hours or self.clocks):
            return None
        first = self.first or now.date()
        midnight = datetime.combine(first, time(), now.tzinfo)
        if self.clocks:
            clock = self._halves(self.clocks[0], dated=True, waking=False)[0]
            start = datetime.combine(first, clock, now.tzinfo)
            return start, start + timedelta(hours=1)
        if self.hours and self.last in (None, first):
            begins, _, ends = self.hours
            return midnight + timedelta(hours=begins), midnight + timedelta(hours=ends)
        day_after = (self.last or first) + timedelta(days=1)
        return midnight, datetime.combine(day_after, time(), now.tzinfo)


_NEVER_SAID = When()
