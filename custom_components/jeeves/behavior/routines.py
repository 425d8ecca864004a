"""Find the household's routines in its episodes, each with its support."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, tzinfo
from enum import StrEnum
from statistics import median
from typing import Any

from ..const import DAY, HOUR, MINUTE
from .documents import time_of_day
from .episode import Activity
from .rows import Outline

DAYS_NEEDED = {"weekday": 7, "weekend": 4, "every_day": 7}
MIN_SUPPORT, STRONG_SUPPORT, STRONG_DAYS = 0.6, 0.85, 10
WINDOW_S = 2 * HOUR
# A time is usual only if the room is used that much more then than over the waking day.
MIN_LIFT, WAKING_S = 2.5, 16 * HOUR
WORTH_NOTING_S = 8 * MINUTE
NEXT_ROOM_WITHIN_S = 10 * MINUTE
SHORTEST_NIGHT_S = 3 * HOUR
MEDIA_DAYS, MOST_OF_A_KIND = 3, 5
DAY_STARTS = timedelta(hours=4)
SATURDAY = 5

type _Sighting = tuple[date, float]  # the day, and the seconds into it


class RoutineKind(StrEnum):
    """What is usual."""

    BEDTIME = "bedtime"
    RISING = "rising"
    TIME = "time"
    SEQUENCE = "sequence"
    MEDIA = "media"


@dataclass(frozen=True, slots=True)
class Routine:
    """Something that happened on `seen` of the `observed` days of its kind."""

    kind: RoutineKind
    days: str
    areas: tuple[str, ...]
    seen: int
    observed: int
    at: time | None = None
    activity: str | None = None
    part_of_day: str | None = None
    played: str | None = None

    @property
    def support(self) -> float:
        """Return the share of days on which it happened."""
        return self.seen / self.observed

    @property
    def strong(self) -> bool:
        """Tell whether missing it is worth an event."""
        return self.at is not None and self.support >= STRONG_SUPPORT and self.seen >= STRONG_DAYS

    def describe(self) -> dict[str, Any]:
        """Put it into plain data."""
        data = {
            "kind": self.kind.value,
            "days": self.days,
            "areas": list(self.areas),
            "time": self.at and f"{self.at:%H:%M}",
            "activity": self.activity,
            "part_of_day": self.part_of_day,
            "media": self.played,
            "support": round(self.support, 2),
            "days_seen": self.seen,
            "days_observed": self.observed,
            "strong": self.strong,
        }
        return {name: value for name, value in data.items() if value is not None}


def kind_of_day(day: date, kind: RoutineKind = RoutineKind.TIME) -> str:
    """Tell a weekday from the weekend. Bedtime goes by the morning after, so Friday's is late."""
    day += timedelta(days=kind is RoutineKind.BEDTIME)
    return "weekend" if day.weekday() >= SATURDAY else "weekday"


def household_day(moment: datetime) -> date:
    """Return the day that a moment belongs to; the small hours are the evening before's."""
    return (moment - DAY_STARTS).date()


class RoutineFinder:
    """Looks through a few weeks of episodes. It takes a while, so it is run off the loop."""

    def __init__(self, episodes: Iterable[Outline], zone: tzinfo) -> None:
        """Date the episodes, and count the days on which anybody was home."""
        self._zone = zone
        self._episodes = [
            (datetime.fromtimestamp(episode.start, zone), episode) for episode in episodes
        ]
        days = {household_day(began) for began, _ in self._episodes}
        self._observed = Counter(map(kind_of_day, days)) + Counter(every_day=len(days))

    def routines(self) -> list[Routine]:
        """Return every routine that has enough days behind it."""
        found = [*self._nights(), *self._times(), *self._sequences(), *self._media()]
        return [routine for routine in found if routine.observed >= DAYS_NEEDED[routine.days]]

    def _nights(self) -> Iterator[Routine]:
        nights: dict[tuple[str, date], list[Outline]] = defaultdict(list)
        for began, episode in self._episodes:
            if episode.activity == Activity.SLEEPING and began.hour not in range(7, 19):
                nights[episode.area_id, (began - timedelta(hours=12)).date()].append(episode)
        sightings: dict[tuple[RoutineKind, str], list[_Sighting]] = defaultdict(list)
        for (area_id, evening), sleeps in nights.items():
            if sum(sleep.end - sleep.start for sleep in sleeps) >= SHORTEST_NIGHT_S:
                morning = evening + timedelta(days=1)
                sightings[RoutineKind.BEDTIME, area_id].append(
                    self._sighting(morning, sleeps[0].start)
                )
                sightings[RoutineKind.RISING, area_id].append(
                    self._sighting(morning, sleeps[-1].end)
                )
        for (kind, area_id), seen in sightings.items():
            for days, (count, seconds) in self._peaks(seen, lift=0):
                yield Routine(kind, days, (area_id,), count, self._observed[days], _clock(seconds))

    def _times(self) -> Iterator[Routine]:
        sightings: dict[tuple[str, str], list[_Sighting]] = defaultdict(list)
        for began, episode in self._episodes:
            if (
                episode.end - episode.start >= WORTH_NOTING_S
                and episode.activity != Activity.SLEEPING
            ):
                sightings[episode.area_id, episode.activity].append(
                    self._sighting(household_day(began), episode.start)
                )
        for (area_id, activity), seen in sightings.items():
            for days, (count, seconds) in self._peaks(seen, lift=MIN_LIFT):
                yield Routine(
                    RoutineKind.TIME,
                    days,
                    (area_id,),
                    count,
                    self._observed[days],
                    _clock(seconds),
                    activity,
                )

    def _sighting(self, day: date, timestamp: float) -> _Sighting:
        """Count by the clock on the wall, so that a change of the clocks moves no routine."""
        moment = datetime.fromtimestamp(timestamp, self._zone).replace(tzinfo=None)
        return day, (moment - datetime.combine(day, time())).total_seconds()

    def _peaks(
        self, sightings: list[_Sighting], lift: float
    ) -> Iterator[tuple[str, tuple[int, float]]]:
        """Yield each two-hour window that most days of a kind have a sighting in."""
        for days in ("weekday", "weekend"):
            left = sorted((s for s in sightings if kind_of_day(s[0]) == days), key=lambda s: s[1])
            expected = len(left) * WINDOW_S / WAKING_S
            while window := _fullest_window(left):
                count = len({day for day, _ in window})
                if count < MIN_SUPPORT * self._observed[days] or len(window) < lift * expected:
                    break
                usual_s = median(seconds for _, seconds in window)
                yield days, (min(count, self._observed[days]), usual_s)
                left = [s for s in left if abs(s[1] - usual_s) > 1.5 * WINDOW_S]

    def _sequences(self) -> Iterator[Routine]:
        days: dict[tuple[str, tuple[str, ...]], set[date]] = defaultdict(set)
        trail: list[Outline] = []
        for began, episode in self._episodes:
            if episode.activity == Activity.PASSING_THROUGH or (
                trail and trail[-1].area_id == episode.area_id
            ):
                continue
            follows = bool(trail) and abs(episode.start - trail[-1].end) <= NEXT_ROOM_WITHIN_S
            trail = [*trail[-2:], episode] if follows else [episode]
            areas = tuple(step.area_id for step in trail)
            if len(set(areas)) == 3:  # noqa: PLR2004
                days[time_of_day(began), areas].add(household_day(began))
        observed = self._observed["every_day"]
        for (part, areas), seen in _commonest(days):
            if len(seen) >= MIN_SUPPORT / 2 * observed and len(seen) >= MEDIA_DAYS:
                yield Routine(
                    RoutineKind.SEQUENCE, "every_day", areas, len(seen), observed, part_of_day=part
                )

    def _media(self) -> Iterator[Routine]:
        days: dict[tuple[str, str, str], set[date]] = defaultdict(set)
        for began, episode in self._episodes:
            if episode.played:
                days[episode.area_id, time_of_day(began), episode.played].add(household_day(began))
        for (area_id, part, played), seen in _commonest(days):
            if len(seen) >= MEDIA_DAYS:
                yield Routine(
                    RoutineKind.MEDIA,
                    "every_day",
                    (area_id,),
                    len(seen),
                    self._observed["every_day"],
                    part_of_day=part,
                    played=played,
                )


def _commonest[K](days: dict[K, set[date]]) -> list[tuple[K, set[date]]]:
    return sorted(days.items(), key=lambda item: -len(item[1]))[:MOST_OF_A_KIND]


def _fullest_window(sightings: list[_Sighting]) -> Collection[_Sighting]:
    """Slide a window over sightings in order of time, to where it holds the most days."""
    days: Counter[date] = Counter()
    most, best, end = 0, slice(0), 0
    for first, (day, start) in enumerate(sightings):
        while end < len(sightings) and sightings[end][1] < start + WINDOW_S:
            days[sightings[end][0]] += 1
            end += 1
        if len(days) > most:
            most, best = len(days), slice(first, end)
        days[day] -= 1
        if not days[day]:
            del days[day]
    return sightings[best]


def _clock(seconds: float) -> time:
    """Round to five minutes, as no routine is more exact."""
    minutes = round(seconds / (5 * MINUTE)) * 5 % (DAY // MINUTE)
    return time(*divmod(minutes, 60))
