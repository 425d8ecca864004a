"""The setting that would have spared somebody a change that they had to make."""

from bisect import bisect_right
from dataclasses import dataclass
from enum import StrEnum
import math
from typing import Any

from ..const import DOMAIN, MINUTE
from ..lighting.decision import LightingStatus
from ..lighting.report import Report
from ..rooms.settings import RoomSettings
from .day import Day, Mark

ANSWERED_WITHIN_S = MINUTE
LONGER_BY, ROUNDED_TO_S = 1.5, 5 * MINUTE
NOTICED_PCT = 5
_LIT = (LightingStatus.LIT, LightingStatus.GLOW, LightingStatus.MANUAL)


class FixKind(StrEnum):
    """What a fix does."""

    HOLD_LONGER = "hold_longer"
    BRIGHTEST = "brightest"
    DIMMEST = "dimmest"
    GLOW = "glow"


@dataclass(frozen=True, slots=True)
class Fix:
    """Settings for `configure_room`, and the seconds or the percentage that they come to."""

    kind: FixKind
    amount: int
    settings: dict[str, Any]


def fixes(day: Day, settings: RoomSettings) -> dict[int, Fix]:
    """Return the fixes that are still worth offering, by the index of the change that shows why."""
    found = {}
    decided: Mark | None = None  # Jeeves's latest change
    for index, change in enumerate(day.changes):
        if change.by == DOMAIN:
            decided = change
            fix = _hold_longer(day, index, settings)
        else:
            fix = _limit(change, decided, settings) if decided else None
        if fix:
            found[index] = fix
    return found


def _hold_longer(day: Day, index: int, settings: RoomSettings) -> Fix | None:
    """Offer a longer hold where the lights dipped or went out, and somebody answered at once."""
    change, later = day.changes[index], day.changes[index + 1 : index + 2]
    darkened = change.status == LightingStatus.WARNING or (
        change.status == LightingStatus.IDLE and not change.level_pct
    )
    if not darkened or not later or later[0].time - change.time > ANSWERED_WITHIN_S:
        return None
    relit = later[0].status in _LIT or (later[0].by == Report.PERSON and later[0].level_pct)
    step = bisect_right(day.motion.times, change.time - 1) - 1
    if not relit or step < 0 or day.motion.values[step] != 0:
        return None
    held_s = change.time - day.motion.times[step]
    seconds = math.ceil(held_s * LONGER_BY / ROUNDED_TO_S) * ROUNDED_TO_S
    if seconds <= (settings.shortest_hold or 0):
        return None
    changes: dict[str, Any] = {"shortest_hold": {"seconds": seconds}}
    if settings.longest_hold and settings.longest_hold < seconds:
        changes["longest_hold"] = {"seconds": seconds}
    return Fix(FixKind.HOLD_LONGER, seconds, changes)


def _limit(change: Mark, decided: Mark, settings: RoomSettings) -> Fix | None:
    """Offer a person's level as the limit, where it corrected one of Jeeves's."""
    level, ours = change.level_pct, decided.level_pct
    if change.by != Report.PERSON or not level or not ours or abs(level - ours) < NOTICED_PCT:
        return None
    if decided.status == LightingStatus.GLOW:
        return None if level == settings.glow_pct else Fix(FixKind.GLOW, level, {"glow_pct": level})
    is_a_limit = level in (settings.brightest_pct, settings.dimmest_pct)
    if decided.status != LightingStatus.LIT or is_a_limit:
        return None
    if level < min(ours, settings.brightest_pct):
        dimmest = {"dimmest_pct": level} if settings.dimmest_pct > level else {}
        return Fix(FixKind.BRIGHTEST, level, {"brightest_pct": level, **dimmest})
    if level > max(ours, settings.brightest_pct):
        return Fix(FixKind.BRIGHTEST, level, {"brightest_pct": level})
    if level > max(ours, settings.dimmest_pct):
        return Fix(FixKind.DIMMEST, level, {"dimmest_pct": level})
    return None
