"""The sun and the clouds, and the daylight that they should give indoors."""

from datetime import UTC, datetime
import math

from astral import Observer
from astral.sun import elevation

from ..const import MINUTE
from ..rooms.household import Household
from ..rooms.room import Room
from ..rooms.settings import RoomType

ZENITH_LUX = 120_000
BRIGHTEST_LAMPS_LUX = 10_000
FASTEST_DEGREES_PER_S = 0.25 / MINUTE
DAYTIME_STEP_S = 10 * MINUTE
TWILIGHT_DEGREES = -6
# The share of outdoor light that reaches the middle of a room.
_DAYLIGHT_FACTOR = {
    RoomType.OUTDOOR: 1,
    RoomType.HALL: 0.007,
    RoomType.BATHROOM: 0.007,
    RoomType.GARAGE: 0.002,
}
DEFAULT_DAYLIGHT_FACTOR = 0.015
THROUGH_SHUT_COVERS = 0.05


class Sky:
    """The sky over the home."""

    def __init__(self, observer: Observer, household: Household) -> None:
        """Go by the household's weather."""
        self._household = household
        self._observer = observer
        self._cached = (math.nan, 0.0)

    def elevation(self, now: float) -> float:
        """Return the sun's height in degrees. Unlike sunrise, it exists at any latitude."""
        if (minute := now // MINUTE) != self._cached[0]:
            moment = datetime.fromtimestamp(minute * MINUTE, UTC)
            self._cached = (minute, elevation(self._observer, moment))
        return self._cached[1]

    def outdoor_lux(self, now: float) -> float:
        """Return the light outdoors under a clear sky."""
        return max(0, ZENITH_LUX * math.sin(math.radians(self.elevation(now))))

    def indoor_lux(self, now: float, room: Room, openness: float) -> float:
        """Estimate a room's daylight, given how far its covers are open."""
        if room.settings.windowless:
            return 0
        through_cloud = 1 - 0.75 * math.pow(self._household.cloud, 3.4)  # Kasten and Czeplak, 1980
        through_covers = max(THROUGH_SHUT_COVERS, openness)
        factor = _DAYLIGHT_FACTOR.get(room.type, DEFAULT_DAYLIGHT_FACTOR)
        return self.outdoor_lux(now) * through_cloud * through_covers * factor

    def most_lux(self, now: float) -> float:
        """Return the most that a sensor could truly read. More is an overflow, or a fault."""
        return BRIGHTEST_LAMPS_LUX + 2 * self.outdoor_lux(now)

    def next_change(self, now: float) -> float:
        """Return when to look again: often by day, and at night not before dawn could begin."""
        to_twilight_s = (TWILIGHT_DEGREES - self.elevation(now)) / FASTEST_DEGREES_PER_S
        return now + max(DAYTIME_STEP_S, to_twilight_s)
