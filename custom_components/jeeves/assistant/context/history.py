"""How devices changed: from the recorder, or without one just their last change."""

from datetime import datetime, timedelta
from typing import Any

from homeassistant.const import STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.core import HomeAssistant, State
from homeassistant.helpers.recorder import get_instance
from homeassistant.util import dt as dt_util

from ..request import Request
from ..turn import Turn

LOOK_BACK = timedelta(days=10)
MOST_DEVICES = 20


async def async_gather(request: Request, turn: Turn) -> dict[str, Any]:
    """Return each target's states, oldest first; the first may be from before the period."""
    hass, now = turn.deps.hass, turn.situation.now
    start, end = request.when.span(now) or (now - LOOK_BACK, now)
    current = list(filter(None, map(turn.situation.state_of, request.targets[:MOST_DEVICES])))
    recorded: dict[str, list[State]] = {}
    if current and "recorder" in hass.config.components:
        entity_ids = [state.entity_id for state in current]
        recorded = await get_instance(hass).async_add_executor_job(
            _read, hass, start, min(end, now), entity_ids
        )
    changes = {}
    for state in current:
        # The recorder commits every few seconds, so the present state may not be in it yet.
        states = [
            *recorded.get(state.entity_id, ()),
            *([state] if state.last_changed <= end else []),
        ]
        changes[state.entity_id] = _changes(states, start)
    return {"recorded": bool(recorded), "changes": changes}


def _changes(states: list[State], start: datetime) -> list[dict[str, Any]]:
    """Leave out the gaps of a restart, after which a state is the same but looks new."""
    changes: list[dict[str, Any]] = []
    for state in states:
        if state.state not in (STATE_UNAVAILABLE, STATE_UNKNOWN) and not (
            changes and changes[-1]["state"] == state.state
        ):
            time = dt_util.as_local(state.last_changed)
            changes.append(
                {"time": time.isoformat(), "state": state.state, "earlier": time <= start}
            )
    return changes


def _read(hass: HomeAssistant, start: datetime, end: datetime, entity_ids: list[str]) -> Any:
    from homeassistant.components.recorder import history  # noqa: PLC0415 - it brings in SQLAlchemy

    return history.get_significant_states(
        hass, dt_util.as_utc(start), dt_util.as_utc(end), entity_ids, no_attributes=True
    )
