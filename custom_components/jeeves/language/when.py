"""A time as it was said, and the moments that it can stand for."""

from dataclasses import dataclass, fields, replace
from datetime import UTC, date, datetime, time, timedelta
from typing import Any

HALF_DAY_H = 12
DAWN_H = 5
WEEK = 7


@dataclass(frozen=True, slots=True)
class When:
    """Whatever was said about time. Any of it may be missing."""

    first: date | None = None
    last: date | None = None
    clocks: tuple[time, ...] = ()
    either_half: bool = False  # "at seven" may be morning or evening
    hours: tuple[int, int, int] | None = None  # a part of the day: its first, usual and last hour
    part: str | None = None
    delay_s: float | None = None
    length_s: float | None = None
    weekdays: tuple[int, ...] | None = None  # on which it repeats; empty means weekly

    def __bool__(self) -> bool:
        """Tell whether anything was said."""
        return self != When()

    @property
    def is_later(self) -> bool:
        """Tell whether it puts something off."""
        return bool(replace(self, length_s=None))

    def updated(self, newer: When) -> When:
        """Let what was said later win."""
        said = newer._said()
        if newer.clocks:
            said |= {"either_half": newer.either_half, "delay_s": None}
        return replace(self, **said)

    def describe(self) -> dict[str, str]:
        """Put what was said into plain data."""
        return {
            name: ", ".join(map(str, v)) if isinstance(v, tuple) else str(v)
            for name, v in self._said().items()
        }

    def _said(self) -> dict[str, Any]:
        values = ((f, getattr(self, f.name)) for f in fields(self))
        return {f.name: value for f, value in values if value != f.default}

    def moments(self, now: datetime, *, waking: bool = False) -> list[datetime]:
        """Return the next moment for each time that was said; none if too little was."""
        if self.delay_s is not None and not self.clocks:
            return [(now.astimezone(UTC) + timedelta(seconds=self.delay_s)).astimezone(now.tzinfo)]
        clocks = self.clocks or ((time(self.hours[1]),) if self.hours else ())
        return [self._next(clock, now, waking=waking) for clock in clocks]

    def _next(self, clock: time, now: datetime, *, waking: bool) -> datetime:
        first = self.first or (now + timedelta(seconds=self.delay_s or 0)).date()
        days = [first + timedelta(days=ahead) for ahead in range(1 if self.first else 8)]
        if self.weekdays:
            days = [day for day in days if day.weekday() in self.weekdays] or days
        halves = self._halves(
            clock, dated=first != now.date() or self.weekdays is not None, waking=waking
        )
        late = self.hours is not None and self.hours[1] > HALF_DAY_H and halves[0].hour < DAWN_H
        after_midnight = timedelta(days=bool(self.first and late))
        candidates = [
            datetime.combine(d + after_midnight, half, now.tzinfo) for d in days for half in halves
        ]
        return min((c for c in candidates if c > now), default=max(candidates))

    def _halves(self, clock: time, *, dated: bool, waking: bool) -> list[time]:
        """Return what an hour can mean: on another day, one to six is in the afternoon."""
        if not self.either_half:
            return [clock]
        hour = clock.hour % HALF_DAY_H
        early, late = clock.replace(hour=hour), clock.replace(hour=hour + HALF_DAY_H)
        if self.hours:
            first, _, last = self.hours
            return [late if first <= late.hour < last else early]
        if waking and hour in range(4, HALF_DAY_H):
            return [early]
        if dated:
            return [early if hour in range(7, HALF_DAY_H) else late]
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
            return midnight + timedelta(hours=self.hours[0]), midnight + timedelta(
                hours=self.hours[2]
            )
        return midnight, datetime.combine(
            (self.last or first) + timedelta(days=1), time(), now.tzinfo
        )
