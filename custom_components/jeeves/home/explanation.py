"""Say why a room is as it is."""

from typing import Any

from homeassistant.util import dt as dt_util

from ..lighting.decision import Decision
from ..wording import Phrasebook, Reason
from .home import Home
from .state import RoomState

RECENT_DECISIONS = 10


def moment(timestamp: float | None) -> str | None:
    """Write a timestamp in ISO 8601, on the home's clock."""
    if not timestamp:
        return None
    return dt_util.as_local(dt_util.utc_from_timestamp(timestamp)).isoformat(timespec="seconds")


def cause(room: RoomState) -> Reason:
    """Return why the lights are as they are. For an empty room, that is why it is empty."""
    reason = room.lighting.reason
    return room.occupancy.reason if reason.key == "empty" else reason


def why_lit(room: RoomState, words: Phrasebook) -> str:
    """Answer both "why is it on?" and "why didn't it come on?" in one sentence."""
    key = "reasons.lights_on" if room.lit else "reasons.lights_off"
    return words.say(key, room=room.name, because=words.explain(cause(room)))


def describe_decision(phrasebook: Phrasebook, decision: Decision) -> dict[str, Any]:
    """Put a lighting decision into plain data."""
    return {
        "time": moment(decision.time),
        "status": decision.status,
        "action": decision.action,
        "brightness_pct": decision.brightness_pct,
        "kelvin": decision.kelvin,
        "reason": phrasebook.sentence(decision.reason),
        "confidence": decision.confidence,
    }


def explain(home: Home, room: RoomState) -> dict[str, Any]:
    """Return how a room is now, and the reasons for it."""
    words, occupancy, level = home.phrasebook, room.occupancy, room.light_level
    return {
        "name": room.name,
        "summary": why_lit(room, words),
        "occupancy": {
            "occupied": occupancy.occupied,
            "confidence": occupancy.confidence,
            "reasoning": words.sentence(occupancy.reason),
            "method": occupancy.method,
            "since": moment(occupancy.since),
            "until": moment(occupancy.until),
        },
        "illuminance": {
            "label": level.label,
            "lux": level.lux,
            "daylight": round(level.daylight.lux),
            "target": round(level.daylight.target_lux),
            "data_source": level.data_source,
        },
        "lighting": describe_decision(words, room.lighting),
        "manual_holds": {
            entity_id: {"by": owner.by, "since": moment(owner.since), "on": owner.lit_by_others}
            for entity_id, lamp in room.lamps.items()
            if (owner := lamp.owner).manual
        },
    }


def explain_past(home: Home, room: RoomState) -> dict[str, Any]:
    """Return a room's latest decisions and its learning, which show where people were."""
    latest = home.journal(room.id)[-RECENT_DECISIONS:]
    return {
        "journal": [describe_decision(home.phrasebook, decision) for decision in latest],
        "learned": home.knowledge.describe(room.id),
    }
