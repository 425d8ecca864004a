"""The smart-home role's answers about what happened, and why."""

from datetime import datetime
from typing import Any

from homeassistant.core import State

from ...collector.parsing import number
from ...home.explanation import why_lit
from ..devices.reading import Measurement, is_in
from ..intents import Intent
from ..reply import Item, Reply
from ..request import ContextType, Request, Wh
from ..turn import Gathered, Handler, Turn
from .clarification import obstacle

type _Changes = list[dict[str, Any]]


async def async_history(request: Request, turn: Turn, gathered: Gathered) -> Reply:
    """Say when something last changed, how often, or what it read."""
    if reply := obstacle(request, turn):
        return reply
    if not (history := gathered.get(ContextType.HISTORY)):
        return turn.refuse("no_context")
    facts = [
        Item(_history_fact(request, state, changes, turn), target=entity_id)
        for entity_id, changes in history["changes"].items()
        if (state := turn.situation.state_of(entity_id))
    ]
    return turn.present("listing", facts) if facts else turn.refuse("problem.no_such_device")


def _history_fact(request: Request, state: State, changes: _Changes, turn: Turn) -> str:
    speech, devices = turn.speech, turn.speech.devices([state.entity_id])
    if state.domain == "sensor" and (readings := _readings(state, changes, turn)):
        return readings
    wanted = next(iter(request.query.states), None)
    past = [State(state.entity_id, change["state"], state.attributes) for change in changes]
    fits = [not wanted or is_in(wanted, earlier) for earlier in past]
    entered = [
        i
        for i, change in enumerate(changes)
        if fits[i] and not change["earlier"] and not (wanted and i and fits[i - 1])
    ]
    words = (
        speech.state(past[entered[-1]]) if entered else speech.word("states", wanted or "changed")
    )
    if request.query.wh is Wh.COUNT:
        return speech.phrase("history.count", devices=devices, state=words, count=len(entered))
    if request.query.wh is Wh.HOW_LONG and changes and fits[-1]:
        since = datetime.fromisoformat(changes[entered[-1] if entered else 0]["time"])
        length = speech.duration((turn.situation.now - since).total_seconds())
        return speech.phrase(
            "history.since", devices=devices, state=speech.state(state), duration=length
        )
    if not entered:
        return speech.phrase("history.never", devices=devices, state=words, now=speech.state(state))
    when = speech.moment(datetime.fromisoformat(changes[entered[-1]]["time"]))
    return speech.phrase("history.last", devices=devices, state=words, when=when)


def _readings(state: State, changes: _Changes, turn: Turn) -> str | None:
    """Say the range of a sensor that reads numbers."""
    values = [v for c in changes if (v := number(c["state"])) is not None]
    if not values:
        return None
    speech, unit = turn.speech, state.attributes.get("unit_of_measurement") or ""
    low, high = (speech.measure(Measurement(value, unit)) for value in (min(values), max(values)))
    key = "history.value" if low == high else "history.range"
    return speech.phrase(key, devices=speech.devices([state.entity_id]), low=low, high=high)


async def async_why(request: Request, turn: Turn, _: Gathered) -> Reply:
    """Give the reason for a room's lights, or else say who last changed a device."""
    if reply := obstacle(request, turn):
        return reply
    home, speech = turn.deps.home, turn.speech
    for each in turn.situation.states(request.targets):
        if rule := turn.deps.traces.rule_behind(each):
            devices, when = speech.devices([each.entity_id]), speech.moment(each.last_changed)
            return turn.say(
                "rules.why", devices=devices, state=speech.state(each), when=when, rule=rule
            )
    if rooms := home.room_ids_lit_by(request.targets):
        states = (home.states[room_id] for room_id in rooms[:2])
        return Reply(" ".join(why_lit(room, turn.speech.phrasebook) for room in states))
    if not (state := turn.situation.state_of(request.targets[0]) if request.targets else None):
        return turn.refuse("problem.no_such_device")
    cause = "unknown"
    if state.context.user_id:
        cause = "person"
    elif state.context.parent_id:
        cause = "automation"
    return turn.say(
        f"why.{cause}",
        devices=speech.devices([state.entity_id]),
        state=speech.state(state),
        when=speech.moment(state.last_changed),
    )


INTENTS: dict[Intent, Handler] = {Intent.HISTORY: async_history, Intent.WHY: async_why}
