"""A room as its card shows it."""

from typing import Any

from homeassistant.auth.models import User
from homeassistant.auth.permissions.const import POLICY_CONTROL, POLICY_READ
from homeassistant.helpers import area_registry as ar, floor_registry as fr

from ..home.explanation import cause
from ..home.state import RoomState
from ..own_entities import async_room_switch
from ..runtime import Jeeves
from ..services.targets import async_may
from ..timeline.timeline import level_pct


def glance(jeeves: Jeeves, room: RoomState, user: User) -> dict[str, Any]:
    """Describe a room to somebody who may read it."""
    home, hass = jeeves.home, jeeves.home.hass
    occupancy, daylight = room.occupancy, room.light_level.daylight
    area = ar.async_get(hass).async_get_area(room.id)
    floor = fr.async_get(hass).async_get_floor(area.floor_id) if area and area.floor_id else None
    switch = async_room_switch(hass, room.subentry_id)
    return {
        "id": room.id,
        "name": room.name,
        "type": room.type,
        "icon": area and area.icon,
        "floor": floor and {"name": floor.name, "level": floor.level},
        "occupancy": {
            "occupied": occupancy.occupied,
            "asleep": occupancy.asleep_since is not None,
            "until": occupancy.until,
            "confidence": occupancy.confidence,
            "reason": home.phrasebook.sentence(occupancy.reason),
        },
        "activity": jeeves.behavior.activity_in(room.id),
        "daylight": {
            "lux": round(daylight.lux),
            "target": round(daylight.target_lux),
            "measured": daylight.measured,
        },
        "lighting": {
            "status": room.lighting.status,
            "reason": home.phrasebook.sentence(cause(room)),
            "automatic": room.automatic,
            "override_until": room.override_until,
        },
        "lamps": [
            {
                "id": entity_id,
                "name": state.name if (state := hass.states.get(entity_id)) else entity_id,
                "level_pct": level_pct(lamp.reported),
                "held": lamp.owner.manual,
            }
            for entity_id, lamp in room.lamps.items()
            if user.permissions.check_entity(entity_id, POLICY_READ)
        ],
        "faults": len(room.faults),
        "blind": jeeves.home.is_blind(room.id),
        "switch": switch if switch and hass.states.get(switch) else None,  # it may be disabled
        "may_control": async_may(hass, user, room, POLICY_CONTROL),
    }
