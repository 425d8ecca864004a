"""Recent turns, those that failed, and a sentence tried without acting."""

from dataclasses import asdict, replace
import time
from typing import Any

from homeassistant.auth.permissions.const import POLICY_CONTROL, POLICY_READ
from homeassistant.components.conversation import DOMAIN as ASSISTANT
from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.helpers import area_registry as ar
import voluptuous as vol

from ...assistant.misses import Miss, miss_of
from ...assistant.recent import RecentTurn
from ...assistant.router import is_too_long
from ...assistant.sentence_triggers import async_matching
from ...assistant.standing.desk import Desk
from ...assistant.standing.learning import key_of
from .request import AGENT, ID, PanelRequest, command

MISSES_SHOWN = 20


def _named(request: PanelRequest, step: dict[str, Any]) -> dict[str, Any]:
    """Add the names of the devices and rooms that a step is about."""
    parameters, registry = step["parameters"], ar.async_get(request.hass)
    entity_ids = [*parameters.get("targets", ()), *parameters.get("options", ())]
    areas = filter(None, map(registry.async_get_area, parameters.get("areas", ())))
    readable = [e for e in entity_ids if request.user.permissions.check_entity(e, POLICY_READ)]
    return step | {"names": [*map(request.name_of, readable)] or [area.name for area in areas]}


def _wordless(turn: RecentTurn) -> RecentTurn:
    steps = [step | {"parameters": {"intent": step["parameters"]["intent"]}} for step in turn.steps]
    return replace(turn, text=None, speech=None, steps=steps, miss=None)


def _explained(request: PanelRequest, miss: Miss | None) -> dict[str, Any] | None:
    """Add the name of a device that the words fit, but that isn't exposed. That is for an admin."""
    if not miss:
        return None
    hass, said = request.hass, miss.missing.casefold()
    states = hass.states.async_all() if said and request.user.is_admin else ()
    alike = (state for state in states if said == state.name.casefold())
    hidden = (
        each.name for each in alike if not async_should_expose(hass, ASSISTANT, each.entity_id)
    )
    return asdict(miss) | {"hidden": next(hidden, None)}


async def _async_misses(request: PanelRequest) -> list[dict[str, Any]]:
    """Return the sentences that failed and have not been taught since, the most frequent first."""
    user, assistant = request.user, request.jeeves.assistant
    desk = await Desk.async_open(assistant, request.context)
    taught = {each.key for each in assistant.deps.rulebook.teachings.values()}
    alike: dict[str, list[RecentTurn]] = {}
    for turn in reversed(assistant.recent.misses):
        is_theirs = turn.user_id == user.id or (user.is_admin and turn.user_id is None)
        if not is_theirs:
            continue
        key = key_of(turn.text or "", desk.turn)
        if key and key not in taught:
            alike.setdefault(key, []).append(turn)
    return [
        {"text": last.text, "time": last.time, "count": 1 + len(earlier)}
        | (_explained(request, last.miss) or {})
        for last, *earlier in sorted(alike.values(), key=len, reverse=True)[:MISSES_SHOWN]
    ]


@command("turns")
async def recent(request: PanelRequest) -> dict[str, Any]:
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
                "miss": _explained(request, turn.miss),
                "trigger": turn.trigger,
                "steps": [_named(request, step) for step in turn.steps],
            }
            for turn in turns
        ],
        "misses": await _async_misses(request),
        "may_teach": request.may(AGENT, POLICY_CONTROL),
    }


@command("try", {vol.Required("text"): str, vol.Optional("area_id"): ID})
async def dry_run(request: PanelRequest) -> dict[str, Any]:
    """Route a sentence as if it were said in a room."""
    request.require(AGENT, POLICY_READ)
    began, language = time.perf_counter(), request.hass.config.language
    area_id = request.data["area_id"] if request.data.get("area_id") and request.room() else None
    device_id = request.jeeves.home.async_device_of(area_id)
    steps, turn = await request.jeeves.assistant.async_dry_run(
        request.data["text"], language, request.context, device_id
    )
    spoken = turn.spoken[0] if turn.spoken and not is_too_long(turn) else None
    return {
        "steps": [_named(request, step.describe()) for step in steps],
        "miss": _explained(request, miss_of(steps, turn)),
        "trigger": await async_matching(request.hass, spoken) if spoken else None,
        "milliseconds": round((time.perf_counter() - began) * 1000, 2),
    }


COMMANDS = (recent, dry_run)
