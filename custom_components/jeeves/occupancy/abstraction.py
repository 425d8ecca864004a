"""A room's recent motion in a few words, over 2, 8, 20 and 60 minutes."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum

from ..const import MINUTE

WINDOWS_MIN = (2, 8, 20, 60)
FREQUENT = {2: 2, 8: 3, 20: 5, 60: 10}
SETTLES_AFTER_S = 2 * MINUTE


class Pattern(StrEnum):
    """The four ways in which a room's motion can look."""

    ACTIVE = "active"
    SETTLING_IN = "settling_in"
    PASSING_THROUGH = "passing_through"
    ABSENT = "absent"


@dataclass(frozen=True, slots=True)
class TemporalAbstraction:
    """Motion by window. A sensor that stays on is one trigger, with no time since it."""

    minutes_since_motion: float | None
    triggers: dict[int, int]
    density: dict[int, str]
    pattern: Pattern
    time_of_day: str


def has_settled(triggers: Collection[float], stay_since: float, now: float) -> bool:
    """Tell settling in from passing through, as the sensors clear."""
    if now - stay_since > SETTLES_AFTER_S:
        return True
    return sum(trigger >= stay_since for trigger in triggers) >= FREQUENT[8]


def abstract(
    triggers: Collection[float],
    silent_s: float | None,
    time_of_day: str,
    now: float,
    *,
    settled: bool,
) -> TemporalAbstraction:
    """Describe a room whose sensors have been clear for `silent_s`, or have never fired."""
    counts = {w: sum(now - trigger <= w * MINUTE for trigger in triggers) for w in WINDOWS_MIN}
    density = {window: _density(count, window) for window, count in counts.items()}
    if silent_s is None or silent_s > 10 * MINUTE:
        pattern = Pattern.ABSENT
    elif silent_s < 2 * MINUTE:
        pattern = Pattern.ACTIVE
    else:
        pattern = Pattern.SETTLING_IN if settled else Pattern.PASSING_THROUGH
    minutes = None if silent_s is None else round(silent_s / MINUTE, 1)
    return TemporalAbstraction(minutes, counts, density, pattern, time_of_day)


def _density(triggers: int, window_min: int) -> str:
    if triggers >= FREQUENT[window_min]:
        return "frequent"
    return "sparse" if triggers else "none"
