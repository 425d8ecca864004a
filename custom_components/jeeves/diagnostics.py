"""Diagnostics: enough to explain any decision, and nothing that people said or played."""

from dataclasses import asdict, fields
import time
from typing import Any

from homeassistant.components.diagnostics import async_redact_data
from homeassistant.core import HomeAssistant

from .collector.readings import Door, Illuminance, Light, Media, Motion, Reading, Touch
from .const import (
    CONF_DATABASE_URL,
    CONF_MODEL_KEY,
    CONF_MODEL_URL,
    CONF_PEOPLE,
    CONF_REDIS_URL,
    HOUR,
)
from .home.explanation import describe_decision, explain, explain_past
from .home.home import Home
from .home.state import RoomState
from .rooms.household import Household
from .rooms.night import Night
from .runtime import JeevesConfigEntry

TO_REDACT = {CONF_PEOPLE, CONF_DATABASE_URL, CONF_MODEL_URL, CONF_MODEL_KEY, CONF_REDIS_URL}


async def async_get_config_entry_diagnostics(
    hass: HomeAssistant, entry: JeevesConfigEntry
) -> dict[str, Any]:
    """Describe the home and each room."""
    home, assistant = entry.runtime_data.home, entry.runtime_data.assistant
    archive = entry.runtime_data.behavior.archive
    return {
        "options": async_redact_data(entry.options, TO_REDACT),
        "household": _describe_household(home.household),
        "assistant": {
            "counts": dict(assistant.threads.counts),
            "threads": len(assistant.threads),
            "memories": len(assistant.deps.memory.index.entries),
            "jobs": len(assistant.deps.schedule.jobs),
            "rules": len(assistant.deps.rulebook.rules),
            "taught_words": len(assistant.deps.rulebook.teachings),
        },
        "episodes": {
            "waiting": len(archive.record.waiting),
            "dropped": archive.record.dropped,
            "outage": archive.outage.cause,
        },
        "mirror": mirror.describe() if (mirror := entry.runtime_data.mirror) else None,
        "price": asdict(home.snapshot().price),
        "rooms": {room.id: _room(home, room) for room in home.states.values()},
    }


def _describe_household(household: Household) -> dict[str, Any]:
    conditions = {field.name: getattr(household, field.name) for field in fields(household)}
    del conditions["home_night"]
    return (
        conditions | _describe_night(household.home_night) | {"time_zone": str(household.time_zone)}
    )


def _describe_night(night: Night) -> dict[str, Any]:
    return {"night": night.active, "night_changed_at": night.changed_at}


def _room(home: Home, room: RoomState) -> dict[str, Any]:
    now, recent = time.time(), home.recent_motion(room.id)
    history = home.collector.history[room.id]
    kinds: tuple[type[Reading], ...] = (Motion, Door, Illuminance, Light, Touch)
    readings = [
        {"kind": kind.__name__, **asdict(reading)}
        for kind in kinds
        for reading in history.since(kind, now - HOUR)
    ]
    readings += [
        {"kind": "Media", "source": media.source, "time": media.time, "state": media.state}
        for media in history.since(Media, now - HOUR)
    ]
    return {
        **explain(home, room),
        **explain_past(home, room),
        **_describe_night(room.night),
        "settings": dict(home.entry.subentries[room.subentry_id].data),
        "members": {entity_id: member.role for entity_id, member in room.members.items()},
        "abstraction": asdict(recent.abstraction),
        "predictions": [asdict(prediction) for prediction in recent.predictions],
        "unsteady": recent.unsteady,
        "light_level": asdict(room.light_level),
        "journal": [describe_decision(home.phrasebook, each) for each in home.journal(room.id)],
        "record": asdict(home.snapshot().rooms[room.id]),
        "last_hour": sorted(readings, key=lambda reading: reading["time"]),
    }
