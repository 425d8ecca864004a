"""The lists role: shopping and to-do lists."""

from collections import defaultdict
from dataclasses import replace
from typing import Any, cast

from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.exceptions import HomeAssistantError

from ..devices.calls import Call, UnavailableError
from ..steps import Problem, Step
from ..turn import Asking, Gathered, Handler, Item, Reply, Turn
from .obstacles import obstacle
from .outcomes import report

MOST_ITEMS_AT_ONCE = 200

type _Entry = dict[str, Any]


async def _async_open_items(list_ids: tuple[str, ...], turn: Turn) -> list[_Entry]:
    states = turn.situation.states(list_ids)
    if silent := [state.entity_id for state in states if state.state == STATE_UNAVAILABLE]:
        raise UnavailableError(silent)
    data = {"entity_id": list(list_ids), "status": "needs_action"}
    response = await turn.parts.hass.services.async_call(
        "todo", "get_items", data, blocking=True, return_response=True
    )
    found = cast("dict[str, Any]", response)
    return [item | {"list": list_id} for list_id in list_ids for item in found[list_id]["items"]]


def _best_fits(said: str, entries: list[_Entry], turn: Turn, *, whole: bool) -> list[_Entry]:
    """Return the entries that have the most of the words said; with `whole`, all of them."""
    if same := [entry for entry in entries if entry["summary"].casefold() == said.casefold()]:
        return same[-1:]  # the newest, for "no, not the eggs"
    terms = turn.parts.memory.statements.terms
    wanted = terms(said)
    scores = [
        len(wanted & terms(f"{e['summary']} {'' if whole else e.get('description') or ''}"))
        for e in entries
    ]
    best = len(wanted) if whole else max(scores, default=0)
    return [entry for entry, score in zip(entries, scores, strict=True) if score and score == best]


def _in_the_way(step: Step, turn: Turn) -> Reply | None:
    return obstacle(
        step if step.targets or step.choices else replace(step, problem=Problem.NO_LIST), turn
    )


async def _async_act(calls: list[Call], turn: Turn) -> Reply:
    """Make the calls, and name the items together: "added milk and eggs"."""
    outcome = await turn.parts.executor.async_run(calls, turn.context)
    merged: dict[str, list[Call]] = {}
    for call in outcome.done:
        merged.setdefault(call.entity_id, []).append(call)
    outcome.done = [
        replace(own[0], value=turn.speech.first_few([call.value for call in own]))
        for own in merged.values()
    ]
    return replace(report(outcome, turn), shares={"list_id": calls[0].entity_id})


async def async_add(step: Step, turn: Turn, _: Gathered) -> Reply:
    """Add items."""
    if reply := _in_the_way(step, turn):
        return reply
    if not step.items:
        return turn.ask(Asking.TEXT, "ask.add_what")
    list_ids, items = step.targets[:1], step.items[:MOST_ITEMS_AT_ONCE]
    before = await _async_open_items(list_ids, turn)
    if step.has("if_absent"):
        items = tuple(item for item in items if not _best_fits(item, before, turn, whole=True))
    if not items:
        there = [Item(item) for item in step.items]
        return turn.present("lists.has", there, devices=turn.speech.devices(list_ids))
    calls = [
        Call(list_ids[0], "add_item", "add", {"item": item[:1].upper() + item[1:]}, item)
        for item in items
    ]
    reply = await _async_act(calls, turn)
    if reply.undo:
        reply.undo.calls = await _async_by_id(reply.undo.calls, before, turn)
    return reply


async def _async_by_id(removals: list[Call], before: list[_Entry], turn: Turn) -> list[Call]:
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


async def async_offer(step: Step, turn: Turn, gathered: Gathered) -> Reply:
    """Answer "we're out of rice" by offering to add it."""
    if step.confirmed or not step.targets:
        return await async_add(step, turn, gathered)
    items, devices = turn.speech.join(step.items), turn.speech.devices(step.targets)
    return turn.ask(Asking.CONFIRMATION, "ask.add_this", items=items, devices=devices)


async def async_take_off(step: Step, turn: Turn, _: Gathered) -> Reply:
    """Remove items, or tick them off."""
    if reply := _in_the_way(step, turn):
        return reply
    if not step.items:
        return turn.ask(Asking.TEXT, "ask.which_item")
    entries, calls = await _async_open_items(step.targets, turn), []
    for said in step.items:
        if not (fits := _best_fits(said, entries, turn, whole=True)):
            return turn.refuse("lists.not_found", item=said)
        if len(fits) > 1:
            return turn.ask(
                Asking.TEXT,
                "ask.which",
                options=turn.speech.join([fit["summary"] for fit in fits[:4]], "or"),
            )
        calls.append(_taking_off(fits[0], tick=step.intent == "complete"))
    return await _async_act(calls, turn)


def _taking_off(entry: _Entry, *, tick: bool) -> Call:
    data = {"item": entry.get("uid") or entry["summary"]}  # a finished item may have its words
    if tick:
        return Call(
            entry["list"], "update_item", "tick", data | {"status": "completed"}, entry["summary"]
        )
    return Call(entry["list"], "remove_item", "remove", data, entry["summary"])


async def async_clear(step: Step, turn: Turn, _: Gathered) -> Reply:
    """Empty a list, after asking."""
    if reply := _in_the_way(step, turn):
        return reply
    devices, entries = (
        turn.speech.devices(step.targets),
        await _async_open_items(step.targets, turn),
    )
    if not entries:
        return turn.say("lists.empty", devices=devices)
    if not step.confirmed:
        return turn.ask(Asking.CONFIRMATION, "ask.clear_list", devices=devices, count=len(entries))
    return await _async_act(
        [_taking_off(entry, tick=False) for entry in entries[:MOST_ITEMS_AT_ONCE]], turn
    )


async def async_has(step: Step, turn: Turn, gathered: Gathered) -> Reply:
    """Say whether something is on a list."""
    if reply := _in_the_way(step, turn):
        return reply
    entries = await _async_open_items(step.targets, turn)
    if not any(map(turn.parts.memory.statements.terms, step.items)):
        return await async_read(step, turn, gathered)
    fits = [fit for said in step.items for fit in _best_fits(said, entries, turn, whole=False)]
    devices = turn.speech.devices(list(dict.fromkeys(fit["list"] for fit in fits)) or step.targets)
    if not fits:
        return turn.say("lists.lacks", devices=devices, item=turn.speech.join(step.items, "or"))
    return turn.present("lists.has", [Item(fit["summary"]) for fit in fits], devices=devices)


async def async_read(step: Step, turn: Turn, _: Gathered) -> Reply:
    """Read a list, count it, or pick out what was asked about."""
    if reply := _in_the_way(step, turn):
        return reply
    entries = await _async_open_items(step.targets, turn)
    names = {
        key
        for target in step.targets
        for key in turn.situation.names.keys(turn.speech.name(target))
    }
    subject = " ".join(word for word in step.subject if word not in names)
    entries = _best_fits(subject, entries, turn, whole=False) or entries
    lists = list(dict.fromkeys(entry["list"] for entry in entries))
    devices, items = (
        turn.speech.devices(lists or step.targets),
        [Item(entry["summary"]) for entry in entries],
    )
    if step.has("wh", "count"):
        reply = turn.say("lists.count", devices=devices, count=len(entries))
    else:
        reply = (
            turn.present("lists.items", items, devices=devices)
            if items
            else turn.say("lists.empty", devices=devices)
        )
    return replace(reply, shares={"list_id": step.targets[0]} if len(step.targets) == 1 else {})


INTENTS: dict[str, Handler] = {
    "add": async_add,
    "offer": async_offer,
    "remove": async_take_off,
    "complete": async_take_off,
    "clear": async_clear,
    "has": async_has,
    "read": async_read,
}
