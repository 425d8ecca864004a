"""What a room's light should be, when it needs any."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
import math

from ..collector.readings import Shine
from ..const import MINUTE
from ..illuminance.meter import Daylight
from ..rooms.household import Household, time_of_day
from ..rooms.room import LightMode, Room, RoomType
from ..wording import Reason
from .colour import circadian_kelvin
from .preferences import Preference

FLOOR_PCT = 20
GLOW_PCT, GLOW_KELVIN = 12, 2200
GLOW = Shine(on=True, brightness_pct=GLOW_PCT, kelvin=GLOW_KELVIN)
LATE_PCT, WIND_DOWN_S = 35, 30 * MINUTE
EASED_OVER_S = range(0, 30 * MINUTE, 4 * MINUTE)
LOWEST_PCT, WARMEST_KELVIN = 2, 2000
NOON = 12
DUSK_DEGREES, DAWN_DEGREES = -2, 0
# Lamps come on below the first share of the target, and go off above the second.
SHORT_SHARE, ENOUGH_SHARE, DARK_SHARE = 0.8, 1.05, 0.25
ENOUGH_FOR_S, SHORT_FOR_S = 5 * MINUTE, MINUTE
# Daylight that fails again this soon was a gap in the clouds, so the next must last longer.
GAP_IN_THE_CLOUDS_S, ENOUGH_AFTER_A_GAP_S = 30 * MINUTE, 30 * MINUTE


class Action(StrEnum):
    """What a decision does to the lamps."""

    ON = "on"
    OFF = "off"
    MAINTAIN = "maintain"


class Status(StrEnum):
    """What Jeeves is doing with a room's lights."""

    IDLE = "idle"
    LIT = "lit"
    GLOW = "glow"
    DAYLIGHT = "daylight"
    WARNING = "warning"
    ASLEEP = "asleep"
    MANUAL = "manual"
    OVERRIDE = "override"
    WATCHING = "watching"


@dataclass(frozen=True, slots=True)
class Decision:
    """A decision, which may be not to act."""

    status: Status
    action: Action
    reason: Reason
    brightness_pct: float | None = None
    kelvin: int | None = None
    confidence: float = field(default=1.0, compare=False)
    time: float = field(default=0.0, compare=False)


class Need:
    """Whether an occupied room is short of daylight, with a band and a dwell against hunting."""

    def __init__(self, room: Room) -> None:
        """Start with no opinion."""
        self.short = False
        self.lingering = False  # there is daylight enough, but some lamp was already lit
        self.wake_at = math.inf
        self.reason = Reason("was_lit")
        self._outdoor = room.type is RoomType.OUTDOOR
        self._enough_for_s = ENOUGH_FOR_S
        self._faded_at = -math.inf

    def begin(self, daylight: Daylight, *, lit: bool) -> None:
        """Decide at once, for somebody coming in."""
        self._enough_for_s = ENOUGH_FOR_S
        self._settle(daylight, short=self._too_little(daylight))
        if lit:
            self.linger()

    def linger(self) -> None:
        """Let a lamp that is lit in daylight stay so for the dwell, without the others."""
        if not self.short:
            self.short, self.lingering, self.wake_at = True, True, math.inf
            self.reason = Reason("was_lit")

    def update(self, daylight: Daylight, now: float) -> None:
        """Change over once the daylight has been across the band for long enough."""
        if self.lingering and self._too_little(daylight):
            self._settle(daylight, short=True)
        if self.short:
            crossed, dwell_s = self._enough(daylight), self._enough_for_s
        else:
            dark = daylight.lux < DARK_SHARE * daylight.target_lux
            crossed, dwell_s = self._too_little(daylight), 5 if dark else SHORT_FOR_S
        self.wake_at = min(self.wake_at, now + dwell_s) if crossed else math.inf
        if now < self.wake_at:
            self._follow_target(daylight)
            return
        if self.short:
            self._faded_at = now
        else:
            gap = now - self._faded_at < GAP_IN_THE_CLOUDS_S
            self._enough_for_s = ENOUGH_AFTER_A_GAP_S if gap else ENOUGH_FOR_S
        self._settle(daylight, short=not self.short)

    def _settle(self, daylight: Daylight, *, short: bool) -> None:
        self.short, self.lingering, self.wake_at = short, False, math.inf
        self.reason = self._why(daylight)

    def _follow_target(self, daylight: Daylight) -> None:
        """Restate a reason whose target has moved, as it does when a late sensor first reports."""
        if self.reason.values.get("target") in (None, round(daylight.target_lux)):
            return
        if self.short and daylight.lux >= daylight.target_lux:
            self.reason = Reason("was_lit")
        elif self.short or not self._too_little(daylight):
            self.reason = self._why(daylight)

    def _why(self, daylight: Daylight) -> Reason:
        if self._outdoor:
            return Reason("after_dusk" if self.short else "before_dusk")
        figures = {"lux": round(daylight.lux), "target": round(daylight.target_lux)}
        return Reason("too_dark" if self.short else "enough_daylight", figures)

    def _too_little(self, daylight: Daylight) -> bool:
        if self._outdoor:
            return daylight.sun_elevation < DUSK_DEGREES
        return daylight.lux < SHORT_SHARE * daylight.target_lux

    def _enough(self, daylight: Daylight) -> bool:
        if self._outdoor:
            return daylight.sun_elevation > DAWN_DEGREES
        return daylight.lux >= ENOUGH_SHARE * daylight.target_lux


def part_of_day(household: Household, now: float) -> str:
    """Name the part of the day that a preference belongs to, now or a little earlier."""
    if household.night == (now >= household.night_changed_at):
        return "night"
    local = household.local(now)
    part = time_of_day(local)
    return part if part != "night" else "evening" if local.hour >= NOON else "morning"


def glows(room: Room, household: Household, stay_since: float) -> bool:
    """Tell whether a stay began at night, and so gets only a glow."""
    indoors = room.type is not RoomType.OUTDOOR
    return indoors and household.night and stay_since >= household.night_changed_at


def wanted_shine(
    room: Room,
    household: Household,
    daylight: Daylight,
    preferences: Mapping[str, Preference],
    stay_since: float,
    now: float,
) -> Shine:
    """Return the level and colour for an occupied room that is short of daylight."""
    if room.light_mode is not LightMode.AUTOMATIC:
        return Shine(on=True)
    level = max(FLOOR_PCT, 100 * (1 - daylight.lux / daylight.target_lux))
    kelvin: float = circadian_kelvin(household.local(now))
    if glows(room, household, stay_since):
        level, kelvin = GLOW_PCT, GLOW_KELVIN
    elif household.night and room.type is not RoomType.OUTDOOR:
        # Whoever is still up is eased down, not dropped into a glow on the hour.
        progress = min(1, (now - household.night_changed_at) / WIND_DOWN_S)
        level -= max(0, level - LATE_PCT) * progress
    # A stay that runs into another part of the day is eased from one preference to the next.
    for ago_s in EASED_OVER_S if preferences else ():
        if liked := preferences.get(part_of_day(household, max(stay_since, now - ago_s))):
            level += liked.level_pct.offset / len(EASED_OVER_S)
            kelvin += liked.kelvin.offset / len(EASED_OVER_S)
    return Shine(
        on=True,
        brightness_pct=round(min(100, max(LOWEST_PCT, level))),
        kelvin=round(max(WARMEST_KELVIN, kelvin) / 10) * 10,
    )
