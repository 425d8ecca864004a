"""Notice when a strong routine has been missed."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from ..const import HOUR
from .episode import Activity
from .routines import Routine, RoutineKind, household_day, kind_of_day
from .rows import Outline

GRACE = timedelta(hours=2)
LOOKS_BACK_S = GRACE.total_seconds() + 3 * HOUR


def next_check(routine: Routine, now: datetime) -> datetime | None:
    """Return when a routine will next be two hours overdue."""
    if not routine.strong or routine.at is None:
        return None
    for ahead in range(-1, 8):
        usual = datetime.combine(now.date() + timedelta(days=ahead), routine.at, now.tzinfo)
        day = usual.date() if routine.kind is RoutineKind.RISING else household_day(usual)
        if kind_of_day(day, routine.kind) == routine.days and usual + GRACE > now:
            return usual + GRACE
    return None


def was_missed(routine: Routine, episodes: Iterable[Outline], now: float) -> bool:
    """Tell whether nothing like a routine has happened, from a few hours before it until now."""
    since = now - LOOKS_BACK_S
    recent = [episode for episode in episodes if episode.end >= since]
    there = [episode for episode in recent if episode.area_id in routine.areas]
    if routine.kind is RoutineKind.RISING:
        # Up means awake anywhere, at or after about the usual time; a night's trip doesn't count.
        usual = now - GRACE.total_seconds()
        return not any(e.activity != Activity.SLEEPING and e.end >= usual - HOUR for e in recent)
    if routine.kind is RoutineKind.BEDTIME:
        # A sleeper may give no sign for hours, but then nor does the rest of the home.
        last_sign = max(episode.end for episode in recent) if recent else now
        return not any(e.end >= last_sign - HOUR or e.activity == Activity.SLEEPING for e in there)
    return not any(episode.activity != Activity.PASSING_THROUGH for episode in there)
