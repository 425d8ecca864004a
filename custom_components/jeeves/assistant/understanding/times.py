"""Work out what the time tags of a sentence come to."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, time, timedelta
import re
from typing import Any

from ...const import DAY
from ...language.when import HALF_DAY_H, WEEK, When
from ..steps import Tag

TIME_KINDS = frozenset(
    {"delay", "length", "until", "span", "ago", "clock", "bare_clock", "day", "part", "repeat"}
)
LONGEST_S = 400 * DAY
SATURDAY = 5
_DIGITS = re.compile(r"-?\d+(?:\.\d+)?")

type Slots = Mapping[str, str]


class Times:
    """Reads time tags with one language's `times.yaml`."""

    def __init__(self, words: Mapping[str, Any]) -> None:
        """Keep the words."""
        self._words = words

    def makes_sense(self, kind: str, slots: Slots) -> bool:
        """Tell "at 7 30" from "at 40 70", as a pattern is matched."""
        try:
            if kind in ("clock", "bare_clock", "until"):
                self._clock(slots)
            elif "duration" in slots:
                return 0 < self.seconds(slots["duration"]) <= LONGEST_S
            elif "date" in slots:
                self._date(slots, date(2024, 1, 1), past=False)
        except ValueError:
            return False
        return True

    def seconds(self, duration: str) -> float:
        """Add up "1 hour and a half", "half an hour" and the like."""
        total, unit, quantities = 0.0, 0.0, self._words["quantities"]
        count: float | None = None
        for word in duration.split():
            if size := self._words["seconds"].get(word.removesuffix("s")):
                total, count, unit = (
                    total + (1 if count is None else count) * float(size),
                    None,
                    float(size),
                )
            elif _DIGITS.fullmatch(word):
                count = float(word)
            elif (value := float(quantities.get(word, 1))) != 1:
                plural_fraction = word.endswith("s")  # three quarters
                count = (count or 1) * value if plural_fraction else (count or 0) + value
        return total + (count or 0) * unit

    def when(self, tags: Iterable[Tag], now: datetime, *, past: bool = False) -> When:
        """Put the time tags together."""
        when = When()
        for tag in tags:
            if tag.kind in TIME_KINDS:
                when = self._add(when, tag.kind, tag.value, now, past=past)
        return when

    def _add(self, when: When, kind: str, slots: Slots, now: datetime, *, past: bool) -> When:
        match kind:
            case "delay":
                return replace(when, delay_s=self.seconds(slots["duration"]))
            case "ago":
                return replace(when, delay_s=-self.seconds(slots["duration"]))
            case "length" | "span":
                return replace(
                    when, length_s=(when.length_s or 0) + self.seconds(slots["duration"])
                )
            case "clock" | "bare_clock":
                clock, either_half = self._clock(slots)
                return replace(when, clocks=(*when.clocks, clock), either_half=either_half)
            case "until":
                end = self._add(When(), "clock", slots, now, past=False).moments(now)[0]
                return replace(when, length_s=end.timestamp() - now.timestamp())
            case "part":
                return self._in_part(when, slots["part"])
            case "repeat":
                return self._repeating(when, slots)
        first, last = self._days(slots, now.date(), past=past)
        implied = (
            self._words["implied_parts"].get(word) for word in slots.get("relative", "").split()
        )
        return self._in_part(
            replace(when, first=first, last=last), next(filter(None, implied), None)
        )

    def _in_part(self, when: When, part: str | None) -> When:
        if part not in self._words["parts"]:
            return when
        first, usual, last = map(int, self._words["parts"][part])
        return replace(when, part=part, hours=(first, usual, last))

    def _repeating(self, when: When, slots: Slots) -> When:
        days: list[int] = []
        for word in (word.removesuffix("s") for word in slots.values()):
            if word in self._words["weekdays"]:
                days.append(self._words["weekdays"].index(word))
            else:
                days += map(int, self._words["repeats"].get(word, range(WEEK)))
                when = self._in_part(when, word)
        return replace(when, weekdays=tuple(sorted(set(days))))

    def _clock(self, slots: Slots) -> tuple[time, bool]:
        if named := slots.get("named"):
            return time(int(self._words["named_hours"][named])), False
        hour_text, _, minute_text = slots.get("digits", "").replace(".", ":").partition(":")
        hour_text = hour_text or slots["hour"]
        hour, minute = int(hour_text), int(minute_text or slots.get("minute", "0"))
        if hour >= 100 and not minute:  # noqa: PLR2004 - "730"
            hour, minute = divmod(hour, 100)
        if meridiem := slots.get("meridiem"):
            time(hour)
            hour = (
                hour
                if hour > HALF_DAY_H
                else hour % HALF_DAY_H + HALF_DAY_H * (meridiem in self._words["afternoon"])
            )
        either_half = not meridiem and 0 < hour <= HALF_DAY_H and not hour_text.startswith("0")
        clock = datetime.combine(date(2024, 1, 2), time(hour, minute))
        if fraction := slots.get("fraction"):
            digits = _DIGITS.search(fraction)
            minutes = (
                float(digits[0])
                if digits
                else 60 * float(self._words["quantities"][fraction.split()[-1]])
            )
            clock += timedelta(
                minutes=-minutes if slots.get("side") in self._words["before_the_hour"] else minutes
            )
        return clock.time(), either_half

    def _days(self, slots: Slots, today: date, *, past: bool) -> tuple[date, date]:
        weeks = int(self._words["weeks"].get(slots.get("week"), 0))
        if relative := slots.get("relative"):
            days = next(
                int(n)
                for word, n in self._words["relative_days"].items()
                if word in relative.split()
            )
            return (today + timedelta(days),) * 2
        if weekday := slots.get("weekday"):
            ahead = self._words["weekdays"].index(weekday) - today.weekday()
            if "after" in slots:
                ahead += WEEK
            elif past or weeks < 0:
                ahead = -(-ahead % WEEK or WEEK)
            else:
                ahead = ahead % WEEK or WEEK * weeks
            return (today + timedelta(ahead),) * 2
        if "date" in slots:
            return (self._date(slots, today, past=past),) * 2
        if "duration" in slots:
            return today, today + timedelta(seconds=self.seconds(slots["duration"]))
        return self._period(slots, today, weeks, past=past)

    def _period(self, slots: Slots, today: date, ahead: int, *, past: bool) -> tuple[date, date]:
        period = self._words["periods"].get(slots.get("period"), "month")
        if period == "month":
            month = (
                self._words["months"].index(slots["month"])
                if "month" in slots
                else today.month - 1 + ahead
            )
            month += 12 * ("month" in slots and not past and month < today.month - 1)
            first, after = (date(today.year + m // 12, m % 12 + 1, 1) for m in (month, month + 1))
            last = after - timedelta(1)
        else:
            monday = today + timedelta(WEEK * ahead - today.weekday())
            first, last = (
                monday + timedelta(SATURDAY * (period == "weekend")),
                monday + timedelta(WEEK - 1),
            )
        return (first if past or last < today else max(first, today)), last

    def _date(self, slots: Slots, today: date, *, past: bool) -> date:
        """Return the nearest such date in the direction that the sentence looks."""
        day = sum(int(float(part)) for part in _DIGITS.findall(slots["date"]))
        months = (
            [self._words["months"].index(slots["month"]) + 1] if "month" in slots else range(1, 13)
        )
        years = [int(slots["year"])] if "year" in slots else range(today.year - 4, today.year + 5)
        if years[0] not in range(1900, 2200):
            raise ValueError(years[0])
        dates = []
        for year in years:
            for month in months:
                with suppress(ValueError):
                    dates.append(date(year, month, day))
        return min(dates, key=lambda d: (d > today if past else d < today, abs(d - today)))
