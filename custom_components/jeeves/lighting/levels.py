"""The level and colour that a room's light usually has, from the daylight and the hour."""

from dataclasses import replace

from ..collector.readings import LightSetting
from ..const import MINUTE
from ..illuminance.meter import Daylight
from ..rooms.night import EVENING_EASES_S, Night
from ..rooms.room import Room
from ..rooms.settings import RoomSettings
from .colour import circadian_kelvin

FLOOR_PCT = 20
GLOW_KELVIN, LATE_KELVIN, WARMEST_KELVIN = 2200, 2700, 2000
LATE_SHARE, EARLY_SHARE = 0.35, 0.25
INTO_THE_NIGHT_S = 20 * MINUTE
UNANNOUNCED_NIGHT_S = 30 * MINUTE
MORNING_EASES_S = 30 * MINUTE
WARNING_SHARE = 0.4


def usual(room: Room, daylight: Daylight, now: float) -> LightSetting:
    """Return the setting for a room that is short of daylight, before anybody's preference."""
    level = max(FLOOR_PCT, 100 * (1 - daylight.lux / daylight.target_lux))
    kelvin = circadian_kelvin(now, room.night.time_zone)
    top = room.settings.brightest_pct
    if room.indoors:
        lateness = _lateness(room.night, now)
        top *= min(_between(1, LATE_SHARE, lateness), _morning_share(room.night, now))
        kelvin = min(kelvin, _between(kelvin, LATE_KELVIN, lateness))
    return LightSetting(on=True, brightness_pct=min(level, top), kelvin=round(kelvin))


def steady_for_s(night: Night, now: float) -> float:
    """Return for how long the usual setting stays close to what it is now."""
    return 2 * MINUTE if _morning_share(night, now) < 1 else 10 * MINUTE


def glow(settings: RoomSettings) -> LightSetting:
    """Return the night's setting."""
    return LightSetting(on=True, brightness_pct=settings.glow_pct, kelvin=GLOW_KELVIN)


def dip(full: LightSetting, settings: RoomSettings) -> LightSetting:
    """Return a setting's warning level."""
    if not full.brightness_pct:
        return full
    level = min(full.brightness_pct * WARNING_SHARE, settings.brightest_pct)
    return LightSetting(on=True, brightness_pct=max(1, round(level)), kelvin=full.kelvin)


def limited(setting: LightSetting, settings: RoomSettings, *, glowing: bool) -> LightSetting:
    """Keep a setting within a room's limits. A glow may go under the lower one."""
    level, kelvin = setting.brightness_pct, setting.kelvin
    if level is not None:
        lowest = 1 if glowing else settings.dimmest_pct
        level = round(min(settings.brightest_pct, max(lowest, level)))
    if kelvin:
        kelvin = round(max(WARMEST_KELVIN, kelvin), -1)
    return replace(setting, brightness_pct=level, kelvin=kelvin)


def _lateness(night: Night, now: float) -> float:
    """Return how far the evening has eased down, from 0 to 1."""
    if night.expected_at is not None:
        return _progress(
            now - night.expected_at + EVENING_EASES_S, EVENING_EASES_S + INTO_THE_NIGHT_S
        )
    return _progress(now - night.changed_at, UNANNOUNCED_NIGHT_S) if night.active else 0


def _morning_share(night: Night, now: float) -> float:
    if night.active:
        return 1
    return _between(EARLY_SHARE, 1, _progress(now - night.changed_at, MORNING_EASES_S))


def _progress(elapsed_s: float, whole_s: float) -> float:
    return min(1, max(0, elapsed_s / whole_s))


def _between(start: float, end: float, progress: float) -> float:
    return start + (end - start) * progress
