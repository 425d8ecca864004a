"""When a job comes round again. Times are the local clock's, so they outlast its changes."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime, timedelta, tzinfo
from enum import StrEnum
from itertools import islice
import re
from typing import Annotated, Any, Self

from dateutil import rrule  # type: ignore[import-untyped]
from probatio import AsDate, AsDatetime

from ..language.when import WEEK

Day = Annotated[date, AsDate()]

EVERY_DAY = list(range(WEEK))
LAST = -1
SHORTEST_MONTH, LONGEST_MONTH = 28, 31
LONGEST_INTERVAL = 365
MOST_COUNTED = 1_000
_POSITIONS = (None, 1, 2, 3, 4, 5, LAST)
_CODES = [str(weekday) for weekday in rrule.weekdays]
_BY_DAY = re.compile(r"([+-]?\d)?([A-Z]{2})")


class Frequency(StrEnum):
    """What a repeat counts in."""

    DAILY = "daily"
    WEEKLY = "weekly"
    MONTHLY = "monthly"
    YEARLY = "yearly"


_BY_THE_MONTH = (Frequency.MONTHLY, Frequency.YEARLY)


@dataclass(frozen=True, slots=True)
class Repeat:
    """The part of iCalendar's rules that a household uses. Every one of them has a next time."""

    start: Annotated[datetime, AsDatetime()]  # with no zone, as the clocks may skip its hour
    frequency: Frequency = Frequency.WEEKLY
    interval: int = 1
    weekdays: list[int] = field(default_factory=list)
    position: int | None = None  # which of a month's Mondays, say
    month_day: int | None = None  # a shorter month has it on its last day
    until: Day | None = None
    skipped: list[Day] = field(default_factory=list)

    def __post_init__(self) -> None:
        """Refuse a repeat that could never be worked out."""
        is_sound = (
            self.start.tzinfo is None
            and 1 <= self.interval <= LONGEST_INTERVAL
            and set(self.weekdays) <= set(EVERY_DAY)
            and self.position in _POSITIONS
            and (not self.position or (self.weekdays and self.frequency in _BY_THE_MONTH))
            and (not self.month_day or self.frequency in _BY_THE_MONTH)
            and 1 <= (self.month_day or 1) <= LONGEST_MONTH
            and not (self.weekdays and self.frequency is Frequency.DAILY)
        )
        if not is_sound:
            raise ValueError("No such repeat")

    @classmethod
    def of(
        cls,
        start: datetime,
        frequency: Frequency = Frequency.WEEKLY,
        interval: int = 1,
        weekdays: Collection[int] = (),
        position: int | None = None,
        month_day: int | None = None,
    ) -> Self:
        """Make a repeat in its one spelling. Where no days are given, the start's is meant."""
        start = start.replace(tzinfo=None, microsecond=0)
        if frequency is Frequency.DAILY and interval == 1:
            return cls(start, weekdays=sorted(set(weekdays or EVERY_DAY)))
        if frequency is Frequency.WEEKLY:
            return cls(start, frequency, interval, sorted(set(weekdays or [start.weekday()])))
        if frequency is Frequency.DAILY or weekdays:
            return cls(start, frequency, interval, sorted(set(weekdays)), position)
        month_day = LONGEST_MONTH if LAST in (position, month_day) else month_day or start.day
        return cls(start, frequency, interval, month_day=month_day)

    @classmethod
    def from_rule(cls, rule: str, start: datetime) -> Self:
        """Read a calendar's rule. Raise ValueError for one that says more than this can hold."""
        parts = dict(part.split("=") for part in rule.upper().split(";"))
        by_day = [_BY_DAY.fullmatch(day) for day in parts.pop("BYDAY", "").split(",") if day]
        days = [found.groups() for found in by_day if found]
        positions = {int(position) if position else None for position, _ in days}
        month_day = int(parts.pop("BYMONTHDAY", 0)) if not days else None
        repeat = cls.of(
            start,
            Frequency(parts.pop("FREQ", "").lower()),
            int(parts.pop("INTERVAL", 1)),
            [_CODES.index(code) for _, code in days],
            next(iter(positions), None),
            month_day,
        )
        until, count = parts.pop("UNTIL", None), int(parts.pop("COUNT", 0))
        if parts or len(days) < len(by_day) or len(positions) > 1 or count > MOST_COUNTED:
            raise ValueError("No such repeat")
        if count:
            times = repeat.times(repeat.start.replace(tzinfo=UTC).timestamp() - 1, UTC)
            *_, last = islice(times, count)
            return replace(repeat, until=datetime.fromtimestamp(last, UTC).date())
        return replace(repeat, until=_local_day(until, start.tzinfo) if until else None)

    @property
    def is_daily(self) -> bool:
        """Tell whether it comes every single day."""
        return (self.frequency, self.interval, self.weekdays) == (Frequency.WEEKLY, 1, EVERY_DAY)

    @property
    def rule(self) -> str:
        """Write it as a calendar does."""
        days = [f"{self.position:+}{c}" if self.position else c for c in self._codes()]
        parts = {
            "FREQ": (Frequency.DAILY if self.is_daily else self.frequency).name,
            "INTERVAL": self.interval > 1 and self.interval,
            "BYDAY": ",".join(days),
            "BYMONTHDAY": self.frequency is Frequency.MONTHLY and self.month_day,
            "UNTIL": self.until and f"{self.until:%Y%m%d}T235959",
        }
        return ";".join(f"{name}={value}" for name, value in parts.items() if value)

    def _codes(self) -> list[str]:
        return [] if self.is_daily else [_CODES[day] for day in self.weekdays]

    def times(self, after: float, zone: tzinfo) -> Iterator[float]:
        """Yield each time that it is due after a moment."""
        eve = datetime.fromtimestamp(after, zone).replace(tzinfo=None) - timedelta(days=1)
        for local in self._expanded(self._start_near(eve)).xafter(eve):
            if self.until and local.date() > self.until:
                return
            due = local.replace(tzinfo=zone).timestamp()
            if due > after and local.date() not in self.skipped:
                yield due

    def later_by(self, seconds: float) -> Self:
        """Return the repeat that follows it by some time, or raise ValueError if none does."""
        start = self.start + timedelta(seconds=seconds)
        days = start.date() - self.start.date()
        if days and (self.frequency in _BY_THE_MONTH or (self.weekdays and self.interval > 1)):
            raise ValueError("No such repeat")
        weekdays = sorted((day + days.days) % WEEK for day in self.weekdays)
        return replace(self, start=start, weekdays=weekdays, until=self.until and self.until + days)

    def _start_near(self, moment: datetime) -> datetime:
        """Pass over whole periods, which would otherwise be counted through one by one."""
        days = {Frequency.DAILY: 1, Frequency.WEEKLY: WEEK}.get(self.frequency)
        if not days:
            return self.start
        period = timedelta(days * self.interval)
        return self.start + max(0, (moment - self.start) // period) * period

    def _expanded(self, start: datetime) -> rrule.rrule:
        days: dict[str, Any] = {"byweekday": self.weekdays or None, "bysetpos": self.position}
        if self.month_day:
            candidates = range(min(self.month_day, SHORTEST_MONTH), self.month_day + 1)
            days = {"bymonthday": candidates, "bysetpos": LAST}
        if self.frequency is Frequency.YEARLY:
            days["bymonth"] = start.month
        frequency = getattr(rrule, self.frequency.name)
        return rrule.rrule(frequency, start, self.interval, wkst=rrule.MO, **days)


def _local_day(text: str, zone: tzinfo | None) -> date:
    moment = datetime.fromisoformat(text)
    return (moment.astimezone(zone) if moment.tzinfo else moment).date()
