"""A room's day and settings, and the routines. They take an admin."""

import time
from typing import Any

from homeassistant.helpers import area_registry as ar
import voluptuous as vol

from ...timeline.fixes import fixes
from ..room_settings import describe_settings
from .request import ID, PanelRequest, command


@command("room", {vol.Required("area_id"): ID}, admin=True)
async def room(request: PanelRequest) -> dict[str, Any]:
    """Return a room's last 24 hours, the fixes for its faults, and what it has learned."""
    state = request.room()
    day = request.jeeves.timeline.days[state.id].as_of(time.time())
    return {
        "day": day,
        "fixes": {str(index): fix for index, fix in fixes(day, state.settings).items()},
        "learned": request.jeeves.home.knowledge.describe(state.id),
        "least_well_seen": request.jeeves.home.knowledge.least_well_seen,
    }


@command("room_settings", {vol.Required("area_id"): ID}, admin=True)
async def room_settings(request: PanelRequest) -> dict[str, Any]:
    """Return a room's members and settings."""
    return describe_settings(request.jeeves.home, request.room())


@command("routines", admin=True)
async def routines(request: PanelRequest) -> dict[str, Any]:
    """Return the routines, with their rooms' names."""
    areas = ar.async_get(request.hass)

    def name(area_id: str) -> str:
        return area.name if (area := areas.async_get_area(area_id)) else area_id

    found = await request.jeeves.behavior.async_routines()
    return {"routines": [r.describe() | {"rooms": [*map(name, r.areas)]} for r in found]}


COMMANDS = (room, room_settings, routines)
