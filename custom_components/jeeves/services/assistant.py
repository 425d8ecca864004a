"""The actions that route, gather, remember and speak."""

from collections.abc import Awaitable, Callable
from dataclasses import asdict, replace
from datetime import datetime, time as clock_time
from functools import partial
from typing import Any

from homeassistant.auth.permissions.const import POLICY_CONTROL, POLICY_READ
from homeassistant.core import (
    HomeAssistant,
    ServiceCall,
    ServiceResponse,
    SupportsResponse,
    callback,
)
from homeassistant.helpers import area_registry as ar, config_validation as cv
from homeassistant.util import dt as dt_util
import voluptuous as vol

from ..assistant import context
from ..assistant.dependencies import Dependencies
from ..assistant.intents import Intent
from ..assistant.permissions import AGENT, CALENDAR, Permissions, Subject
from ..assistant.request import ContextType, Request
from ..assistant.thread import Thread
from ..const import CONF_PERSON, DOMAIN
from ..errors import refusal
from ..language.when import When
from ..memory.book import MAX_LENGTH
from ..memory.entries import Speaker, async_speaker_of
from ..reminders import edits
from ..reminders.announcer import Message
from ..reminders.jobs import Job, JobKind
from ..reminders.schedule import MAX_MESSAGE
from ..runtime import async_get_jeeves
from .schemas import fields

type _ActionHandler = Callable[[ServiceCall], Awaitable[ServiceResponse]]

RECALLED_AT_MOST = 100
LONGEST_RULE = 255
_PERSON = {vol.Optional(CONF_PERSON): cv.string}


def _text(longest: int) -> Any:
    return vol.All(cv.string, vol.Strip, vol.Length(min=1, max=longest))


_ROUTE = {
    vol.Required("text"): cv.string,
    vol.Optional("language"): cv.string,
    vol.Optional("device_id"): vol.Any(None, cv.string),
}
_GET_CONTEXT = {vol.Optional("types"): vol.All(cv.ensure_list, [vol.Coerce(ContextType)])}
_REMEMBER = {
    vol.Required("text"): _text(MAX_LENGTH),
    vol.Optional("private", default=False): cv.boolean,
}
_RECALL = {
    vol.Optional("query"): _text(MAX_LENGTH),
    vol.Optional("limit", default=3): vol.All(vol.Coerce(int), vol.Range(1, RECALLED_AT_MOST)),
}
_FORGET = {
    vol.Exclusive("id", "which"): cv.string,
    vol.Exclusive("query", "which"): _text(MAX_LENGTH),
    vol.Exclusive("text", "which"): _text(MAX_LENGTH),
}
_MESSAGE = {vol.Required("message"): _text(MAX_MESSAGE)}
_ANNOUNCE = _MESSAGE | {
    vol.Optional("area_id", default=list): vol.All(cv.ensure_list, [cv.string]),
    vol.Optional("floor_id", default=list): vol.All(cv.ensure_list, [cv.string]),
    vol.Optional("everywhere", default=False): cv.boolean,
}
_REMIND = _MESSAGE | {
    vol.Required("at"): vol.Any(cv.datetime, cv.time),
    vol.Optional("rrule"): _text(LONGEST_RULE),
}


@callback
def async_register(hass: HomeAssistant) -> None:
    """Register the actions."""
    actions: tuple[tuple[str, _ActionHandler, dict[Any, Any], Subject, str], ...] = (
        ("route", _route, _ROUTE, AGENT, POLICY_READ),
        ("get_context", _get_context, {**_GET_CONTEXT, **_PERSON}, AGENT, POLICY_READ),
        ("remember", _remember, {**_REMEMBER, **_PERSON}, AGENT, POLICY_CONTROL),
        ("recall", _recall, {**_RECALL, **_PERSON}, AGENT, POLICY_READ),
        ("forget", _forget, {**_FORGET, **_PERSON}, AGENT, POLICY_CONTROL),
        ("remind", _remind, {**_REMIND, **_PERSON}, CALENDAR, POLICY_CONTROL),
        ("announce", _announce, {**_ANNOUNCE, **_PERSON}, AGENT, POLICY_CONTROL),
    )
    for name, handler, schema, subject, policy in actions:
        hass.services.async_register(
            DOMAIN,
            name,
            partial(_if_permitted, handler, subject, policy),
            fields(schema),
            SupportsResponse.ONLY if policy == POLICY_READ else SupportsResponse.OPTIONAL,
        )


async def _if_permitted(
    handler: _ActionHandler, subject: Subject, policy: str, call: ServiceCall
) -> ServiceResponse:
    permissions = await Permissions.async_of(_deps(call).home, call.context)
    permissions.require(subject, policy)
    return await handler(call)


def _deps(call: ServiceCall) -> Dependencies:
    return async_get_jeeves(call.hass).assistant.deps


def _person(call: ServiceCall) -> str | None:
    """Return the person of the `person` field, given by entity id or by name."""
    if (given := call.data.get(CONF_PERSON)) is None:
        return None
    for state in call.hass.states.async_all("person"):
        if given.casefold() in (state.entity_id, state.name.casefold()):
            return state.entity_id
    raise refusal("unknown_person", person=given)


def _speaker(call: ServiceCall) -> Speaker:
    """Return the caller. The `person` field says whom it concerns, and grants nothing."""
    caller = async_speaker_of(call.hass, call.context.user_id)
    return replace(caller, person=_person(call) or caller.person)


async def _route(call: ServiceCall) -> ServiceResponse:
    language = call.data.get("language", call.hass.config.language)
    assistant = async_get_jeeves(call.hass).assistant
    steps, _ = await assistant.async_dry_run(
        call.data["text"], language, call.context, call.data.get("device_id")
    )
    return {"steps": [step.describe() for step in steps]}


async def _get_context(call: ServiceCall) -> ServiceResponse:
    thread = Thread("", claimed_person=_person(call))
    turn = await async_get_jeeves(call.hass).assistant.async_turn(
        "", call.hass.config.language, call.context, thread
    )
    speaker = _speaker(call)
    area_id = turn.deps.home.watcher.whereabouts.get(speaker.person or "", turn.situation.area_id)
    turn = replace(turn, speaker=speaker, situation=replace(turn.situation, area_id=area_id))
    nearby = turn.situation.names.in_areas(filter(None, [area_id]))
    step = Request(Intent.TALK, targets=tuple(sorted(nearby)))
    gathered = await context.async_gather(call.data.get("types", ContextType), step, turn)
    return {kind.value: value for kind, value in gathered.items()}


async def _remember(call: ServiceCall) -> ServiceResponse:
    memory, speaker, private = _deps(call).memory, _speaker(call), call.data["private"]
    if private and not speaker.user_id:
        raise refusal("private_needs_login")
    entry = memory.fact(call.data["text"], speaker, private=private)
    entry = replace(entry, person=_person(call) or entry.person)
    replaced = await memory.async_remember(entry)
    return {"entries": [entry.describe()], "replaced": [old.describe() for old in replaced]}


async def _recall(call: ServiceCall) -> ServiceResponse:
    memory, speaker = _deps(call).memory, _speaker(call)
    about, limit = _person(call), call.data["limit"]
    if query := call.data.get("query"):
        entries = [match.entry for match in memory.recall(query, speaker, about=about, limit=limit)]
    else:
        entries = [entry for entry in memory.entries(speaker) if about in (None, entry.person)]
    return {"entries": [entry.describe() for entry in entries[:limit]]}


async def _forget(call: ServiceCall) -> ServiceResponse:
    memory, speaker = _deps(call).memory, _speaker(call)
    if query := call.data.get("query") or call.data.get("text"):
        entries = memory.described_by(query, speaker, about=_person(call))
    elif "id" in call.data:
        entries = [entry for entry in memory.entries(speaker) if entry.id == call.data["id"]]
        if not entries:
            raise refusal("unknown_memory", id=call.data["id"])
    else:
        raise refusal("nothing_to_forget")
    await memory.async_change(removed=entries)
    return {"entries": [entry.describe() for entry in entries]}


async def _remind(call: ServiceCall) -> ServiceResponse:
    at: datetime | clock_time = call.data["at"]
    if not isinstance(at, datetime):
        at = When(clocks=(at,)).moments(dt_util.now())[0]
    repeat = edits.repeat_of(call.data["rrule"], at) if "rrule" in call.data else None
    message, user_id = call.data["message"], call.context.user_id
    job = Job(JobKind.REMINDER, None, message, person=_person(call), user_id=user_id)
    job = edits.retimed(job, at, repeat)
    await _deps(call).schedule.async_change([job])
    return job.describe()


async def _announce(call: ServiceCall) -> ServiceResponse:
    announcer, areas = _deps(call).announcer, _areas(call)
    message = Message(call.data["message"], _person(call), areas, context=call.context)
    if rooms := [*areas, *_floors(call)]:
        delivery = await announcer.async_to_rooms(message, rooms)
    elif call.data["everywhere"]:
        delivery = await announcer.async_to_everybody(message)
    else:
        delivery = await announcer.async_where_people_are(message)
    return asdict(delivery)


def _areas(call: ServiceCall) -> list[str]:
    areas: list[str] = call.data["area_id"]
    for area_id in areas:
        if not ar.async_get(call.hass).async_get_area(area_id):
            raise refusal("unknown_room", id=area_id)
    return areas


def _floors(call: ServiceCall) -> list[str]:
    """Return the areas on the floors that were given."""
    areas = []
    for floor_id in call.data["floor_id"]:
        if not (found := ar.async_entries_for_floor(ar.async_get(call.hass), floor_id)):
            raise refusal("unknown_room", id=floor_id)
        areas += [area.id for area in found]
    return areas
