"""Work out which rooms an action is aimed at, and whether its caller may touch them."""

from homeassistant.auth.models import User
from homeassistant.auth.permissions.const import POLICY_CONTROL, POLICY_READ
from homeassistant.const import ATTR_AREA_ID, ATTR_ENTITY_ID, ENTITY_MATCH_ALL
from homeassistant.core import HomeAssistant, ServiceCall, callback
from homeassistant.exceptions import Unauthorized, UnknownUser
from homeassistant.helpers import device_registry as dr, entity_registry as er
from homeassistant.helpers.target import TargetSelection, async_extract_referenced_entity_ids

from ..errors import refusal
from ..home.home import Home
from ..home.state import RoomState
from ..own_entities import async_room_switch
from ..runtime import async_get_jeeves


async def async_target_rooms(call: ServiceCall, *, changing: bool) -> list[RoomState]:
    """Return the rooms of the target. An action that changes nothing defaults to all of them."""
    home = async_get_jeeves(call.hass).home
    selection = TargetSelection(call.data)
    wants_all = call.data.get(ATTR_ENTITY_ID) == ENTITY_MATCH_ALL
    if wants_all or not (changing or selection.has_any_target):
        rooms = list(home.states.values())
    else:
        rooms = async_selected_rooms(home, selection)
        if not rooms:
            named = {*selection.entity_ids, *selection.device_ids, *call.data.get(ATTR_AREA_ID, ())}
            raise refusal("not_a_room" if named else "no_target", target=", ".join(sorted(named)))
    await _async_check_permission(call, rooms, POLICY_CONTROL if changing else POLICY_READ)
    return rooms


@callback
def async_selected_rooms(home: Home, selection: TargetSelection) -> list[RoomState]:
    """Return the rooms that a target names, or that hold something that it names."""
    area_ids = _areas(home.hass, selection)
    return [
        room
        for room in home.states.values()
        if room.id in area_ids or selection.entity_ids & room.members.keys()
    ]


@callback
def async_may(hass: HomeAssistant, user: User, room: RoomState, policy: str) -> bool:
    """Tell whether a user has the permission that the room's `automatic_lights` switch needs."""
    switch = async_room_switch(hass, room.subentry_id)
    return user.permissions.check_entity(switch, policy) if switch else user.is_admin


def _areas(hass: HomeAssistant, selection: TargetSelection) -> set[str | None]:
    selected = async_extract_referenced_entity_ids(hass, selection, expand_group=True)
    entities = map(
        er.async_get(hass).async_get, selected.referenced | selected.indirectly_referenced
    )
    devices = map(dr.async_get(hass).async_get, selection.device_ids)
    return {
        *selected.referenced_areas,
        *(er.async_get_effective_area_id(hass, entry) for entry in entities if entry),
        *(dr.async_get_effective_area_id(hass, device) for device in devices if device),
    }


async def _async_check_permission(call: ServiceCall, rooms: list[RoomState], policy: str) -> None:
    if not call.context.user_id:
        return
    if not (user := await call.hass.auth.async_get_user(call.context.user_id)):
        raise UnknownUser(context=call.context)
    for room in rooms:
        if not async_may(call.hass, user, room, policy):
            switch = async_room_switch(call.hass, room.subentry_id)
            raise Unauthorized(context=call.context, entity_id=switch, permission=policy)
