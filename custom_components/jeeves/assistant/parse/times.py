"""Work out what the time tags of a clause come to."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from itertools import pairwise, product
import re
from typing import Any

from ...const import MINUTE
from ...language.numbers import HUNDRED, NUMBER
from ...language.when import HALF_DAY_H, WEEK, Cycle, When
from .tags import Label, Tag, Tags

SATURDAY, MONTHS = 5, 12
YEARS = range(1900, 2200)
_ANY_DAY = date(2024, 1, 2)
_DURATIONS = frozenset({Label.DELAY, Label.AGO, Label.LENGTH, Label.SPAN, Label.OFFSET})

type Slots = Mapping[str, str]


class Times:
    """Reads time tags with one language's `times.yaml`."""

    def __init__(self, words: Mapping[str, Any]) -> None:
        """Keep the words."""
        self._words = words
        self._seconds = {word: float(size) for word, size in words["seconds"].items()}
        self._weekdays: dict[str, int] = {word: int(n) for word, n in words["weekdays"].items()}
        self._day_sets = {word: list(map(int, days)) for word, days in words["day_sets"].items()}

    def makes_sense(self, slots: Slots) -> bool:
        """Tell "at 7 30" from "at 40 70", as a pattern is matched."""
        try:
            if slots.keys() & {"hour", "digits"}:
                self._clock(slots)
            if "date" in slots and "cycle" not in slots:
                self._date(slots, _ANY_DAY, past=False)
        except ValueError, OverflowError:
            return False
        if "days" in slots and not self._days_of_week(slots["days"]):
            return False  # with no days, it would come round weekly on whichever is next
        return "duration" not in slots or self._duration(slots["duration"])[0] > 0

    def when(self, tags: Tags, now: datetime, *, past: bool = False) -> When:
        """Put the time tags together."""
        when = When()
        for tag in tags:
            if tag.label in _DURATIONS:
                when = self._with_duration(when, tag)
            elif tag.label in (Label.CLOCK, Label.BARE_CLOCK):
                clock, either_half = self._clock(tag.slots)
                when = replace(when, clocks=(*when.clocks, clock), either_half=either_half)
            elif tag.label in (Label.DAY, Label.LAST_DAY):
                days = self._on_days(when, tag.slots, now.date(), past=past)
                when = days if tag.label == Label.DAY else replace(when, last=days.first)
            elif tag.label == Label.REPEAT:
                when = self._repeating(when, tag, now.date())
            elif tag.label == Label.THEN:
                when = replace(when, days_from_then=int(tag.value or 0))
            elif tag.label == Label.A_WHILE:
                when = replace(when, for_a_while=True)
            if tag.label in (Label.DAY, Label.PART, Label.REPEAT, Label.THEN):
                when = self._in_part(when, tag)
        for tag in tags.of(Label.UNTIL):  # last, as it counts from the start that the others give
            start = next(iter(when.moments(now)), now)
            clock, either_half = self._clock(tag.slots)
            end = When(clocks=(clock,), either_half=either_half).moments(start)[0]
            when = replace(when, length_s=end.timestamp() - start.timestamp())
        return when

    def minute_hand(self, tags: Tags) -> float | None:
        """Return the minutes past an hour that wasn't said."""
        return next((self._minutes_past(tag.slots) for tag in tags.of(Label.MINUTE_HAND)), None)

    def _with_duration(self, when: When, tag: Tag) -> When:
        seconds, unit_s = self._duration(tag.slots["duration"])
        when = replace(when, unit_s=unit_s)
        match tag.label:
            case Label.DELAY:
                return replace(when, delay_s=seconds)
            case Label.AGO:
                return replace(when, delay_s=-seconds)
            case Label.OFFSET:
                return replace(when, offset_s=seconds * int(tag.value))
        return replace(when, length_s=(when.length_s or 0) + seconds)

    def _duration(self, duration: str) -> tuple[float, float]:
        """Add up "1 hour 20", "an hour and a half" and the like. Also return its last unit."""
        total, unit = 0.0, 0.0
        count: float | None = None
        for word in duration.split():
            if size := self._seconds.get(word):
                total, unit, count = total + (1 if count is None else count) * size, size, None
            elif NUMBER.fullmatch(word):
                count = float(word)
            elif share := self._words["quantities"].get(word):
                count = (count or 1) * float(share)
        if not count:
            return total, unit
        if unit and count < 1:
            return total + count * unit, unit
        # A last number is in the next unit down, and one with no unit at all is minutes.
        unit = max((size for size in self._seconds.values() if size < unit), default=MINUTE)
        return total + count * unit, unit

    def _in_part(self, when: When, tag: Tag) -> When:
        for word in tag.words:
            if hours := self.hours_of(part := self._words["part_of"].get(word, word)):
                when = replace(when, part=part, hours=hours)
        return when

    def hours_of(self, part: str) -> tuple[int, int, int] | None:
        """Return the first, the usual and the last hour of a part of the day."""
        if not (hours := self._words["parts"].get(part)):
            return None
        first, usual, last = map(int, hours)
        return first, usual, last

    def _repeating(self, when: When, tag: Tag, today: date) -> When:
        """Read "on weekdays", "every other week" and "the first Monday of each month"."""
        slots = tag.slots
        days = self._days_of_week(slots.get("days", ""))
        when = replace(when, weekdays=days, once=tag.value == "once")
        if not slots.keys() & {"cycle", "interval", "month"}:
            return when
        if "month" in slots:  # "every 3rd of May"
            day = self._date(slots, today, past=False)
            return replace(when, first=day, last=day, cycle=Cycle("yearly"))
        period, size = self._words["cycles"].get(slots.get("cycle"), ("weekly", 1))
        interval = int(size) * (self._counted(slots.get("interval")) or 1)
        month_day = self._counted(slots.get("date"))
        return replace(
            when, cycle=Cycle(period, interval, self._counted(slots.get("position")), month_day)
        )

    def _counted(self, said: str | None) -> int | None:
        """Read "3", "third", "other" or "last"."""
        if not said:
            return None
        return int(self._words["counts"].get(said) or sum(map(float, NUMBER.findall(said))))

    def _days_of_week(self, said: str) -> tuple[int, ...]:
        """Read "Monday to Friday", "weekdays except Friday" and lists of days."""
        days, left_out = list[int](), list[int]()
        current, in_a_range = days, False
        for word, following in pairwise([*said.split(), ""]):
            if word in self._words["except"]:
                current = left_out
            elif word in self._words["through"]:
                in_a_range = bool(current)
            elif (day := self._weekdays.get(word)) is not None:
                first = current[-1] if in_a_range else day
                current += [(first + n) % WEEK for n in range((day - first) % WEEK + 1)]
                in_a_range = False
            elif some := self._day_sets.get(f"{word} {following}") or self._day_sets.get(word):
                is_only_a_noun = current and len(some) == WEEK  # the "day" of "school day"
                current += () if is_only_a_noun else some
        return tuple(sorted(set(days) - set(left_out)))

    def _clock(self, slots: Slots) -> tuple[time, bool]:
        """Return a time of day, and whether it could be in either half of the day."""
        if named := slots.get("named"):
            hour, minute = int(self._words["named_hours"][named]), int(slots.get("minute", "0"))
            either_half = False
        else:
            written, _, minutes = re.sub(r"\.", ":", slots.get("digits", "")).partition(":")
            written = written or slots["hour"]
            hour, minute = int(written), int(minutes or slots.get("minute", "0"))
            if hour >= HUNDRED and not minute:  # "730"
                hour, minute = divmod(hour, HUNDRED)
            either_half = 0 < hour <= HALF_DAY_H and not written.startswith("0")
        clock = datetime.combine(_ANY_DAY, time(hour, minute))
        if (meridiem := slots.get("meridiem")) and hour <= HALF_DAY_H:
            noon = HALF_DAY_H if meridiem in self._words["afternoon"] else 0
            clock, either_half = clock.replace(hour=hour % HALF_DAY_H + noon), False
        minutes_past = self._minutes_past(slots)
        if share := slots.get("toward"):  # "halb sieben" is half of the way to seven
            minutes_past -= 60 * (1 - float(self._words["quantities"][share]))
        return (clock + timedelta(minutes=minutes_past)).time(), either_half

    def _minutes_past(self, slots: Slots) -> float:
        """Read "ten past", "a quarter to" and the "half" of "half seven"."""
        if not (fraction := slots.get("fraction")):
            return 0
        if "side" not in slots:
            return int(self._words["bare_half_minutes"])
        if digits := NUMBER.search(fraction):
            minutes = time(minute=int(digits[0])).minute
        else:
            minutes = round(60 * float(self._words["quantities"][fraction.split()[-1]]))
        return -minutes if slots["side"] in self._words["before_the_hour"] else minutes

    def _on_days(self, when: When, slots: Slots, today: date, *, past: bool) -> When:
        weeks = int(self._words["weeks"].get(slots.get("week"), 0))
        if relative := slots.get("relative"):
            table = self._words["relative_days"].items()
            first = last = today + timedelta(
                next(int(n) for w, n in table if w in relative.split())
            )
        elif weekday := slots.get("weekday"):
            ahead = self._weekdays[weekday] - today.weekday()
            if "after" in slots:
                ahead += WEEK
            elif past or weeks < 0:
                ahead = -(-ahead % WEEK or WEEK)
            else:
                ahead = ahead % WEEK or WEEK * weeks
            first = last = today + timedelta(ahead)
            when = replace(when, by_weekday=not ahead and "week" not in slots)
        elif "date" in slots:
            first = last = self._date(slots, today, past=past)
        elif "duration" in slots:
            seconds = min(self._duration(slots["duration"])[0], max(self._seconds.values()) * 60)
            first, last = today, today + timedelta(seconds=seconds)
        else:
            first, last = self._period(slots, today, weeks, past=past)
            first = first if past or last < today else max(first, today)
        return replace(when, first=first, last=last, instead_of=when.first)

    def _period(self, slots: Slots, today: date, ahead: int, *, past: bool) -> tuple[date, date]:
        period = self._words["periods"].get(slots.get("period"), "month")
        if period != "month":
            monday = today + timedelta(WEEK * ahead - today.weekday())
            first = monday + timedelta(SATURDAY) if period == "weekend" else monday
            return first, monday + timedelta(WEEK - 1)
        month = today.month - 1 + ahead
        if "month" in slots:
            month = self._words["months"].index(slots["month"])
            month += MONTHS if not past and month < today.month - 1 else 0
        first, after = (
            date(today.year + m // MONTHS, m % MONTHS + 1, 1) for m in (month, month + 1)
        )
        return first, after - timedelta(1)

    def _date(self, slots: Slots, today: date, *, past: bool) -> date:
        """Return the nearest such date in the direction that the sentence looks."""
        day = sum(map(int, NUMBER.findall(slots["date"])))
        years, months = range(today.year - 4, today.year + 5), range(1, MONTHS + 1)
        if "year" in slots:
            years = YEARS[YEARS.index(int(slots["year"])) :][:1]
        if "month" in slots:
            months = months[self._words["months"].index(slots["month"]) :][:1]
        dates = []
        for year, month in product(years, months):
            with suppress(ValueError):
                dates.append(date(year, month, day))
        return min(dates, key=lambda d: (d > today if past else d < today, abs(d - today)))
