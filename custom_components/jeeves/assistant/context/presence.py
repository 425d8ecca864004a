"""Who is home, and which rooms are in use."""

from typing import Any

from homeassistant.const import STATE_HOME

from ..request import Request
from ..turn import Turn


async def async_gather(request: Request, turn: Turn) -> dict[str, Any]:
    """Return the exposed people, the others who are home, and each room's occupancy."""
    home, situation = turn.deps.home, turn.situation
    states = situation.all_of("person")
    people = [
        {
            "person": s.entity_id,
            "name": s.name,
            "state": s.state,
            "area_id": home.watcher.whereabouts.get(s.entity_id),
        }
        for s in states
    ]
    return {
        "people": people,
        "others_home": [
            p["name"]
            for p in people
            if p["state"] == STATE_HOME and p["person"] != turn.speaker.person
        ],
        "rooms": {room.id: room.occupancy.occupied for room in home.states.values()},
    }
