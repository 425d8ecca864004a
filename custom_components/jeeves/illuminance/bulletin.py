"""Keep a room's published light level, renewing it when there is something new to say."""

from dataclasses import replace
import math

from ..const import MINUTE
from .meter import LightLevel, Meter
from .sky import TWILIGHT_DEGREES, Sky

RENEW_AFTER_S = 5 * MINUTE
SUN_STEP_DEGREES = 5
TREND_SETTLES_S = 11 * MINUTE


class Bulletin:
    """One room's light level, as it was last worked out."""

    def __init__(self, meter: Meter, sky: Sky, now: float) -> None:
        """Start from what the meter knows."""
        self.level = meter.light_level(now)
        self._meter = meter
        self._sky = sky
        self._renewed_at = -math.inf
        self._due_at = now

    @property
    def wake_at(self) -> float:
        """Return when the level can next change without a reading."""
        return min(self._due_at, self._meter.lamps.wake_at)

    def update(self, now: float, *, news: bool) -> None:
        """Renew it after a reading, when the sun has moved, or when five minutes have passed."""
        if not news and now < self._due_at and now - self._renewed_at < RENEW_AFTER_S:
            return
        level = self._meter.light_level(now)
        if news or _is_news(level, self.level):
            self.level = level
        self._renewed_at, self._due_at = now, self._sky.next_change(now)
        if now < (awaited_until := self._meter.awaits_sensor_until):
            self._due_at = min(self._due_at, awaited_until)
        statistics = self.level.statistics
        if news or statistics.min_10min != statistics.max_10min:
            self._due_at = min(self._due_at, now + TREND_SETTLES_S)


def _is_news(level: LightLevel, before: LightLevel) -> bool:
    """Tell whether more has changed than the sun's height by a few degrees, or in the dark."""
    heights = sorted(max(TWILIGHT_DEGREES, each.daylight.sun_elevation) for each in (level, before))
    unmoved = replace(level.daylight, sun_elevation=before.daylight.sun_elevation)
    but_for_the_sun = replace(
        level, daylight=unmoved, outdoor_lux=before.outdoor_lux, time_of_day=before.time_of_day
    )
    return but_for_the_sun != before or heights[1] - heights[0] >= SUN_STEP_DEGREES
