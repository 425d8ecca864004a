"""The state of the devices that a request is about, or else of those in the speaker's room."""

from typing import Any

from ..request import Request
from ..turn import Turn

MOST_DEVICES = 50


async def async_gather(request: Request, turn: Turn) -> list[dict[str, Any]]:
    """Return each device's name, area and state."""
    situation = turn.situation
    nearby = situation.names.in_areas(filter(None, [situation.area_id]))
    states = filter(
        None, map(situation.state_of, (request.targets or sorted(nearby))[:MOST_DEVICES])
    )
    return [
        {
            "entity_id": state.entity_id,
            "name": turn.speech.name(state.entity_id),
            "area_id": situation.names.things[state.entity_id].area_id,
            "state": turn.speech.state(state),
        }
        for state in states
    ]
