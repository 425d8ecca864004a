"""Say why a room is as it is."""

from typing import Any

from homeassistant.util import dt as dt_util

from ..lighting.decision import Decision
from ..occupancy.learning import usual_holds_s
from ..wording import Phrasebook, Reason
from .home import Home
from .live_room import LiveRoom

RECENT_DECISIONS = 10


def moment(timestamp: float | None) -> str | None:
    """Write a timestamp in ISO 8601, on the home's clock."""
    if not timestamp:
        return None
    return dt_util.as_local(dt_util.utc_from_timestamp(timestamp)).isoformat(timespec="seconds")


def _cause(live: LiveRoom) -> Reason:
    """Return why the lights are as they are. For an empty room, that is why it is empty."""
    reason = live.lighting.data.reason
    return live.occupancy.data.reason if reason.key == "empty" else reason


def lighting_reason(home: Home, live: LiveRoom) -> str:
    """Give the summary's reason alone, for where the room and its lamps are already shown."""
    return home.phrasebook.sentence(_cause(live))


def summary(phrasebook: Phrasebook, live: LiveRoom) -> str:
    """Answer both "why is it on?" and "why didn't it come on?" in one sentence."""
    lamps = live.lighting.director.lamps
    lit = any(lamp.shine and lamp.shine.on for lamp in lamps)
    because = phrasebook.explain(_cause(live))
    return phrasebook.say(
        "reasons.lights_on" if lit else "reasons.lights_off", room=live.room.name, because=because
    )


def why_lit(home: Home, room_id: str) -> str:
    """Say in one sentence why a room's lights are on, or off."""
    return summary(home.phrasebook, home.rooms[room_id])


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


def explain(home: Home, live: LiveRoom) -> dict[str, Any]:
    """Return a room's state, the reasons for it, and what it has learned."""
    words, occupancy, level = home.phrasebook, live.occupancy.data, live.illuminance.data
    director = live.lighting.director
    return {
        "name": live.room.name,
        "summary": summary(words, live),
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
        "lighting": describe_decision(words, director.decision),
        "manual_holds": {
            entity_id: {"by": hold.by, "since": moment(hold.since), "on": hold.shine.on}
            for entity_id, record in director.record.lamps.items()
            if (hold := record.hold)
        },
        "journal": [
            describe_decision(words, d) for d in list(director.journal)[-RECENT_DECISIONS:]
        ],
        "learned": learned(home, live),
    }


def learned(home: Home, live: LiveRoom) -> dict[str, Any]:
    """Return all that `reset_learning` would forget, and the room's report card."""
    record = live.record
    holds = usual_holds_s(record.occupancy.learned, live.room.type, home.house)
    return {
        "silences": round(record.occupancy.learned.samples),
        "hold_minutes": {kind: round(seconds / 60, 1) for kind, seconds in holds.items()},
        "lamp_lux": dict(record.illuminance.lamp_shares),
        "preferences": {
            part: {"brightness_pct": liking.level_pct.offset, "kelvin": liking.kelvin.offset}
            for part, liking in record.lighting.preferences.items()
            if liking.level_pct.offset or liking.kelvin.offset
        },
        "report_card": record.occupancy.learned.report_card.per_day(),
    }
