"""The light in a room, as its sensor reads it."""

from enum import StrEnum
import math

from astral.sun import elevation
from homeassistant.helpers.sun import get_astral_observer
from homeassistant.util import dt as dt_util

from .house import House
from .plan import Room

DAYLIGHT = "Daylight"
NOON_LUX = 60_000
SUNSET_LUX = 400
OVERFLOW_LUX = 65_534
DUSK_DEGREES = 6
SHUT_BLINDS_SHARE = 0.05


class Daylight(StrEnum):
    """What lights the house from outside."""

    SUN = "Follow the sun"
    DARK = "Dark"
    BRIGHT = "Bright"


def illuminance(house: House, room: Room) -> int:
    """Return the daylight through a room's blinds, plus its lamps."""
    sun_degrees = elevation(get_astral_observer(house.hass), dt_util.utcnow())
    outside = house.devices[DAYLIGHT].value("current_option")
    lux = _outdoor_lux(outside, sun_degrees) * (room.daylight_factor or 0)
    if room.blinds:
        position = house.devices[room.blinds].value("current_cover_position")
        lux *= max(SHUT_BLINDS_SHARE, position / 100)
    for lamp in room.lamps:
        if house.devices[lamp.name].value("is_on"):
            lux += lamp.lux * house.devices[lamp.name].value("brightness") / 255
    if room.overflows and not lux and sun_degrees < -DUSK_DEGREES:
        return OVERFLOW_LUX
    # Two significant digits, so that the moving sun doesn't cause a report every second.
    return round(float(f"{lux:.2g}"))


def _outdoor_lux(outside: str, sun_degrees: float) -> float:
    if outside == Daylight.DARK:
        return 0
    if outside == Daylight.BRIGHT:
        return NOON_LUX
    if sun_degrees < 0:
        return SUNSET_LUX * max(0, 1 + sun_degrees / DUSK_DEGREES) ** 2
    return SUNSET_LUX + NOON_LUX * math.sin(math.radians(sun_degrees))
