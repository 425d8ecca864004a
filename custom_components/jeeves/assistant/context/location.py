"""Where the speaker is."""

from typing import Any

from homeassistant.const import STATE_NOT_HOME
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import device_registry as dr, entity_registry as er

from ...home.home import Home
from ...rooms.room import RoomType
from ..request import Request
from ..turn import Turn


@callback
def async_heard_in(
    hass: HomeAssistant, satellite_id: str | None, device_id: str | None
) -> str | None:
    """Return the area of the satellite, or else of the device, that was spoken to."""
    satellite = er.async_get(hass).async_get(satellite_id) if satellite_id else None
    if satellite and (area_id := er.async_get_effective_area_id(hass, satellite)):
        return area_id
    device = dr.async_get(hass).async_get(device_id) if device_id else None
    return dr.async_get_effective_area_id(hass, device) if device else None


def locate(home: Home, heard_in: str | None, person: str | None) -> str | None:
    """Return the satellite's area, else the speaker's own, else the only occupied room."""
    if area_id := heard_in or home.watcher.whereabouts.get(person or ""):
        return area_id
    state = home.hass.states.get(person or "")
    if state and state.state == STATE_NOT_HOME:
        return None
    indoors = [room for room in home.states.values() if room.type is not RoomType.OUTDOOR]
    occupied = [room.id for room in indoors if room.occupancy.occupied]
    # With one sensor in the home, its room is always the only occupied one.
    return occupied[0] if len(occupied) == 1 < len(indoors) else None


async def async_gather(request: Request, turn: Turn) -> dict[str, Any]:
    """Return the spoken area, or else the speaker's."""
    area_id = request.areas[0] if request.areas else turn.situation.area_id
    return {"area_id": area_id, "name": turn.speech.area(area_id) or None}
