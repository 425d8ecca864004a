"""The actions that are aimed at rooms."""

from datetime import timedelta
from typing import Any

from homeassistant.const import ATTR_AREA_ID
from homeassistant.core import (
    HomeAssistant,
    ServiceCall,
    ServiceResponse,
    SupportsResponse,
    callback,
)
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.service import async_register_admin_service
from homeassistant.helpers.target import TargetSelection
import voluptuous as vol

from ..const import DOMAIN
from ..home.configure import async_configure_rooms
from ..home.explanation import explain, explain_past
from ..rooms.schema import FIELDS
from ..runtime import async_get_jeeves
from .schemas import fields
from .targets import async_selected_rooms, async_target_rooms

TARGET = fields({**cv.TARGET_SERVICE_FIELDS})
SET_OVERRIDE = fields(
    {
        **cv.TARGET_SERVICE_FIELDS,
        vol.Optional("duration", default={"minutes": 30}): vol.All(
            cv.time_period, vol.Range(min=timedelta(seconds=1), max=timedelta(days=30))
        ),
    }
)
# The settings are checked with the room that they are for.
CONFIGURE_ROOM = fields({**cv.TARGET_SERVICE_FIELDS, **dict.fromkeys(FIELDS, object)})


@callback
def async_register(hass: HomeAssistant) -> None:
    """Register the actions."""
    hass.services.async_register(DOMAIN, "set_override", _set_override, SET_OVERRIDE)
    hass.services.async_register(DOMAIN, "clear_override", _clear_override, TARGET)
    hass.services.async_register(DOMAIN, "explain", _explain, TARGET, SupportsResponse.ONLY)
    async_register_admin_service(hass, DOMAIN, "reset_learning", _reset_learning, TARGET)
    async_register_admin_service(
        hass, DOMAIN, "configure_room", _configure_room, CONFIGURE_ROOM, SupportsResponse.OPTIONAL
    )


async def _set_override(call: ServiceCall) -> None:
    home = async_get_jeeves(call.hass).home
    rooms = await async_target_rooms(call, changing=True)
    await home.async_set_override(
        [room.id for room in rooms], call.data["duration"].total_seconds()
    )


async def _clear_override(call: ServiceCall) -> None:
    home = async_get_jeeves(call.hass).home
    rooms = await async_target_rooms(call, changing=True)
    await home.async_resume([room.id for room in rooms])


async def _explain(call: ServiceCall) -> ServiceResponse:
    """Explain rooms. Their past shows where people were, so it is for admins and automations."""
    home, user_id = async_get_jeeves(call.hass).home, call.context.user_id
    user = await call.hass.auth.async_get_user(user_id) if user_id else None
    explained: dict[str, Any] = {}
    for room in await async_target_rooms(call, changing=False):
        explained[room.id] = explain(home, room)
        if not user or user.is_admin:
            explained[room.id] |= explain_past(home, room)
    return {"rooms": explained}


async def _reset_learning(call: ServiceCall) -> None:
    home = async_get_jeeves(call.hass).home
    for room in await async_target_rooms(call, changing=True):
        home.knowledge.reset(room.id)


async def _configure_room(call: ServiceCall) -> ServiceResponse:
    """Change rooms' settings. Only an area that is named outright is made a room."""
    home = async_get_jeeves(call.hass).home
    changes = {field: value for field, value in call.data.items() if field in FIELDS}
    # Core would read the setting `exclude` as a part of the target.
    target = {field: value for field, value in call.data.items() if field not in FIELDS}
    if named := TargetSelection(target).area_ids:
        rooms = async_selected_rooms(home, TargetSelection({**target, ATTR_AREA_ID: []}))
    else:
        aimed = ServiceCall(call.hass, call.domain, call.service, target, call.context)
        rooms = await async_target_rooms(aimed, changing=True)
    area_ids = sorted(named | {room.id for room in rooms})
    settings: dict[str, Any] = async_configure_rooms(call.hass, home.entry, area_ids, changes)
    home.async_follow_subentries()
    return {"rooms": settings}
