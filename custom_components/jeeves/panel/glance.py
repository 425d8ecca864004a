"""A room as its card shows it."""

from typing import Any

from homeassistant.auth.models import User
from homeassistant.auth.permissions.const import POLICY_CONTROL, POLICY_READ
from homeassistant.helpers import area_registry as ar, floor_registry as fr

from ..home.explanation import lighting_reason
from ..home.live_room import LiveRoom
from ..runtime import Jeeves
from ..services.targets import async_may, async_room_switch
from ..timeline.timeline import level_pct


def glance(jeeves: Jeeves, live: LiveRoom, user: User) -> dict[str, Any]:
    """Describe a room to somebody who may read it."""
    home, hass = jeeves.home, jeeves.home.hass
    occupancy, daylight = live.occupancy.data, live.illuminance.data.daylight
    area = ar.async_get(hass).async_get_area(live.room.id)
    floor = fr.async_get(hass).async_get_floor(area.floor_id) if area and area.floor_id else None
    switch = async_room_switch(hass, live)
    return {
        "id": live.room.id,
        "name": area.name if area else live.room.name,
        "type": live.room.type,
        "icon": area and area.icon,
        "floor": floor and {"name": floor.name, "level": floor.level},
        "occupancy": {
            "occupied": occupancy.occupied,
            "asleep": occupancy.asleep_since is not None,
            "until": occupancy.until,
            "confidence": occupancy.confidence,
            "reason": home.phrasebook.sentence(occupancy.reason),
        },
        "activity": jeeves.behavior.rooms[live.room.id].data,
        "daylight": {
            "lux": round(daylight.lux),
            "target": round(daylight.target_lux),
            "measured": daylight.measured,
        },
        "lighting": {
            "status": live.lighting.data.status,
            "reason": lighting_reason(home, live),
            "automatic": live.record.lighting.automatic,
            "override_until": live.record.lighting.override_until,
        },
        "lamps": [
            {
                "id": entity_id,
                "name": state.name if (state := hass.states.get(entity_id)) else entity_id,
                "level_pct": level_pct(lamp.shine),
                "held": lamp.record.hold is not None,
            }
            for entity_id, lamp in live.lighting.director.lamps.by_id.items()
            if user.permissions.check_entity(entity_id, POLICY_READ)
        ],
        "faults": len(live.occupancy.tracker.sensors.faults),
        "switch": switch if switch and hass.states.get(switch) else None,  # it may be disabled
        "may_control": async_may(hass, user, live, POLICY_CONTROL),
    }
