"""The lists role: shopping and to-do lists."""

from collections import defaultdict
from dataclasses import replace
from typing import Any, cast

from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.exceptions import HomeAssistantError

from ...call import Call
from ..devices.calls import UnavailableError
from ..intents import Intent, Topic
from ..reply import Asking, Item, Reply
from ..request import Problem, Request, Wh
from ..turn import Gathered, Handler, Turn
from .clarification import obstacle
from .outcomes import report

MOST_ITEMS_AT_ONCE = 200

type _TodoItem = dict[str, Any]


async def _async_open_items(list_ids: tuple[str, ...], turn: Turn) -> list[_TodoItem]:
    states = turn.situation.states(list_ids)
    if silent := [state.entity_id for state in states if state.state == STATE_UNAVAILABLE]:
        raise UnavailableError(silent)
    data = {"entity_id": list(list_ids), "status": "needs_action"}
    response = await turn.deps.hass.services.async_call(
        "todo", "get_items", data, blocking=True, return_response=True
    )
    found = cast("dict[str, Any]", response)
    return [item | {"list": list_id} for list_id in list_ids for item in found[list_id]["items"]]


def _best_fits(said: str, entries: list[_TodoItem], turn: Turn, *, whole: bool) -> list[_TodoItem]:
    """Return the entries that have the most of the words said; with `whole`, all of them."""
    if same := [entry for entry in entries if entry["summary"].casefold() == said.casefold()]:
        return same[-1:]  # the newest, for "no, not the eggs"
    terms = turn.deps.memory.statements.terms
    wanted = terms(said)
    scores = [
        len(wanted & terms(f"{e['summary']} {'' if whole else e.get('description') or ''}"))
        for e in entries
    ]
    best = len(wanted) if whole else max(scores, default=0)
    return [entry for entry, score in zip(entries, scores, strict=True) if score and score == best]


def _in_the_way(request: Request, turn: Turn) -> Reply | None:
    if not request.targets and not request.choices:
        request = replace(request, problem=Problem.NO_LIST)
    return obstacle(request, turn)


async def _async_act(calls: list[Call], request: Request, turn: Turn) -> Reply:
    """Make the calls, and name the items together: "added milk and eggs"."""
    outcome = await turn.deps.executor.async_run(calls, turn.context, evidence=request.grounds)
    merged: dict[str, list[Call]] = {}
    for call in outcome.done:
        merged.setdefault(call.entity_id, []).append(call)
    outcome.done = [
        replace(own[0], value=turn.speech.first_few([call.value for call in own]))
        for own in merged.values()
    ]
    return replace(report(outcome, turn), shares={"list_id": calls[0].entity_id})


async def async_add(request: Request, turn: Turn, _: Gathered) -> Reply:
    """Add items."""
    if reply := _in_the_way(request, turn):
        return reply
    if not request.items:
        return turn.ask(Asking.TEXT, "ask.add_what")
    list_ids, items = request.targets[:1], request.items[:MOST_ITEMS_AT_ONCE]
    before = await _async_open_items(list_ids, turn)
    if Topic.IF_ABSENT in request.topics:
        items = tuple(item for item in items if not _best_fits(item, before, turn, whole=True))
    if not items:
        there = [Item(item) for item in request.items]
        return turn.present("lists.has", there, devices=turn.speech.devices(list_ids))
    calls = [
        Call(list_ids[0], "add_item", "add", {"item": item[:1].upper() + item[1:]}, item)
        for item in items
    ]
    reply = await _async_act(calls, request, turn)
    if reply.undo:
        reply.undo.calls = await _async_by_id(reply.undo.calls, before, turn)
    return reply


async def _async_by_id(removals: list[Call], before: list[_TodoItem], turn: Turn) -> list[Call]:
    """Aim the way back at the new entries. By name, it could hit an older or a finished one."""
    try:
        after = await _async_open_items(tuple({call.entity_id for call in removals}), turn)
    except HomeAssistantError, UnavailableError:
        return removals
    old, new = {entry.get("uid") for entry in before}, defaultdict(list)
    for entry in after:
        if entry.get("uid") and entry["uid"] not in old:
            new[entry["summary"]].append(entry["uid"])
    return [
        replace(call, data={"item": uids.pop()}) if (uids := new[call.data["item"]]) else call
        for call in removals
    ]


async def async_offer(request: Request, turn: Turn, gathered: Gathered) -> Reply:
    """Answer "we're out of rice" by offering to add it."""
    if request.confirmed or not request.targets:
        return await async_add(request, turn, gathered)
    items, devices = turn.speech.join(request.items), turn.speech.devices(request.targets)
    return turn.ask(Asking.CONFIRMATION, "ask.add_this", items=items, devices=devices)


async def async_take_off(request: Request, turn: Turn, _: Gathered) -> Reply:
    """Remove items, or tick them off."""
    if reply := _in_the_way(request, turn):
        return reply
    if not request.items:
        return turn.ask(Asking.TEXT, "ask.which_item")
    entries, calls = await _async_open_items(request.targets, turn), []
    for said in request.items:
        if not (fits := _best_fits(said, entries, turn, whole=True)):
            return turn.refuse("lists.not_found", item=said)
        if len(fits) > 1:
            return turn.ask(
                Asking.TEXT,
                "ask.which",
                options=turn.speech.join([fit["summary"] for fit in fits[:4]], "or"),
            )
        calls.append(_taking_off(fits[0], tick=request.intent is Intent.COMPLETE_ITEM))
    return await _async_act(calls, request, turn)


def _taking_off(entry: _TodoItem, *, tick: bool) -> Call:
    data = {"item": entry.get("uid") or entry["summary"]}  # a finished item may have its words
    if tick:
        return Call(
            entry["list"], "update_item", "tick", data | {"status": "completed"}, entry["summary"]
        )
    return Call(entry["list"], "remove_item", "remove", data, entry["summary"])


async def async_clear(request: Request, turn: Turn, _: Gathered) -> Reply:
    """Empty a list, after asking."""
    if reply := _in_the_way(request, turn):
        return reply
    devices = turn.speech.devices(request.targets)
    entries = await _async_open_items(request.targets, turn)
    if not entries:
        return turn.say("lists.empty", devices=devices)
    if not request.confirmed:
        return turn.ask(Asking.CONFIRMATION, "ask.clear_list", devices=devices, count=len(entries))
    return await _async_act(
        [_taking_off(entry, tick=False) for entry in entries[:MOST_ITEMS_AT_ONCE]], request, turn
    )


async def async_has(request: Request, turn: Turn, gathered: Gathered) -> Reply:
    """Say whether something is on a list."""
    if reply := _in_the_way(request, turn):
        return reply
    entries = await _async_open_items(request.targets, turn)
    if not any(map(turn.deps.memory.statements.terms, request.items)):
        return await async_read(request, turn, gathered)
    fits = [fit for said in request.items for fit in _best_fits(said, entries, turn, whole=False)]
    devices = turn.speech.devices(
        list(dict.fromkeys(fit["list"] for fit in fits)) or request.targets
    )
    if not fits:
        return turn.say("lists.lacks", devices=devices, item=turn.speech.join(request.items, "or"))
    return turn.present("lists.has", [Item(fit["summary"]) for fit in fits], devices=devices)


async def async_read(request: Request, turn: Turn, _: Gathered) -> Reply:
    """Read a list, count it, or pick out what was asked about."""
    if reply := _in_the_way(request, turn):
        return reply
    entries = await _async_open_items(request.targets, turn)
    names = {
        key
        for target in request.targets
        for key in turn.situation.names.keys(turn.speech.name(target))
    }
    subject = " ".join(word for word in request.subject if word not in names)
    entries = _best_fits(subject, entries, turn, whole=False) or entries
    lists = list(dict.fromkeys(entry["list"] for entry in entries))
    devices = turn.speech.devices(lists or request.targets)
    if request.query.wh is Wh.COUNT:
        reply = turn.say("lists.count", devices=devices, count=len(entries))
    elif items := [Item(entry["summary"]) for entry in entries]:
        reply = turn.present("lists.items", items, devices=devices)
    else:
        reply = turn.say("lists.empty", devices=devices)
    if len(request.targets) == 1:
        reply.shares = {"list_id": request.targets[0]}
    return reply


INTENTS: dict[Intent, Handler] = {
    Intent.ADD_ITEM: async_add,
    Intent.OFFER_ITEM: async_offer,
    Intent.REMOVE_ITEM: async_take_off,
    Intent.COMPLETE_ITEM: async_take_off,
    Intent.CLEAR_LIST: async_clear,
    Intent.HAS_ITEM: async_has,
    Intent.READ_LIST: async_read,
}
