"""Recent turns, and a sentence tried without acting."""

from dataclasses import replace
import time
from typing import Any

from homeassistant.auth.permissions.const import POLICY_READ
from homeassistant.helpers import area_registry as ar
import voluptuous as vol

from ...assistant.recent import RecentTurn
from .request import AGENT, ID, Request, command


def _named(request: Request, step: dict[str, Any]) -> dict[str, Any]:
    """Add the names of the devices and rooms that a step is about."""
    parameters, registry = step["parameters"], ar.async_get(request.hass)
    entity_ids = [*parameters.get("targets", ()), *parameters.get("options", ())]
    areas = filter(None, map(registry.async_get_area, parameters.get("areas", ())))
    readable = [e for e in entity_ids if request.user.permissions.check_entity(e, POLICY_READ)]
    return step | {"names": [*map(request.name_of, readable)] or [area.name for area in areas]}


def _wordless(turn: RecentTurn) -> RecentTurn:
    steps = [step | {"parameters": {"intent": step["parameters"]["intent"]}} for step in turn.steps]
    return replace(turn, text=None, speech=None, steps=steps)


@command("turns")
async def recent(request: Request) -> dict[str, Any]:
    """Return the user's own turns. An admin also gets the satellites', and others' in outline."""
    request.require(AGENT, POLICY_READ)
    user = request.user
    turns = [
        turn if turn.user_id in (None, user.id) else _wordless(turn)
        for turn in reversed(request.jeeves.assistant.recent.turns)
        if user.is_admin or turn.user_id == user.id
    ]
    return {
        "turns": [
            {
                "time": turn.time,
                "text": turn.text,
                "speech": turn.speech,
                "milliseconds": turn.milliseconds,
                "steps": [_named(request, step) for step in turn.steps],
            }
            for turn in turns
        ]
    }


@command("try", {vol.Required("text"): str, vol.Optional("area_id"): ID})
async def dry_run(request: Request) -> dict[str, Any]:
    """Route a sentence as if it were said in a room."""
    request.require(AGENT, POLICY_READ)
    began, language = time.perf_counter(), request.hass.config.language
    area_id = request.data["area_id"] if request.data.get("area_id") and request.room() else None
    device_id = request.jeeves.home.async_device_of(area_id)
    steps = await request.jeeves.assistant.async_dry_run(
        request.data["text"], language, request.context, device_id
    )
    return {
        "steps": [_named(request, step.describe()) for step in steps],
        "milliseconds": round((time.perf_counter() - began) * 1000, 2),
    }


COMMANDS = (recent, dry_run)
