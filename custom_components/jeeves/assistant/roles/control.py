"""The smart-home role's commands, and taking them back."""

from contextlib import suppress
from dataclasses import replace
import time

from homeassistant.core import State
from homeassistant.exceptions import HomeAssistantError

from ..devices import plan
from ..devices.calls import Call
from ..devices.setpoints import END_FOR_MODE
from ..permissions import Permissions
from ..steps import Problem, Step
from ..turn import Gathered, Handler, Reply, Turn, replying
from ..understanding.lexicon import kind_of
from .devices_present import holds
from .obstacles import obstacle
from .outcomes import report
from .timed_control import async_drop_ends, async_for_a_while, async_later


async def async_control(step: Step, turn: Turn, _: Gathered) -> Reply:
    """Change some devices."""
    if rooms := _rooms_handed_back(step, turn):
        permissions = await Permissions.async_of(turn.parts.home, turn.context)
        if not all(map(permissions.on_room, rooms)):
            return turn.refuse("refused")
        await turn.parts.home.async_hand_back(step.targets)
        return turn.say("handed_back")
    if reply := obstacle(step, turn):
        return reply
    if step.condition and not holds(step.condition, turn):
        return turn.say("condition_not_met")
    if not (calls := planned(step, turn)):
        return turn.say("nothing_to_change")
    if step.when.is_later:
        return await async_later(calls, step, turn)
    if step.when.length_s:
        return await async_for_a_while(calls, step.when.length_s, step, turn)
    return await async_now(calls, step, turn)


def _rooms_handed_back(step: Step, turn: Turn) -> list[str]:
    """Read "put the lights back to automatic", which is a mode of no lamp's."""
    if not step.change or step.change.mode != "auto" or step.when or step.condition:
        return []
    rooms = turn.parts.home.room_ids_lit_by(step.targets)
    return rooms if step.problem is Problem.UNABLE else []


def planned(step: Step, turn: Turn) -> list[Call]:
    """Return the calls for a step. "Dimmer" leaves alone the lights that are off, if any is on."""
    states = turn.situation.states(step.targets)
    calls = [call for state in states for call in _planned_for(state, step, turn)]
    lit = [call for call in calls if call.outcome in ("dimmer", "brighter", "at_full")]
    if lit and step.change and not step.change.complaint:
        return [call for call in calls if call.outcome not in ("dimmed_on", "on")]
    return calls


def _planned_for(state: State, step: Step, turn: Turn) -> list[Call]:
    """Plan for one device. "The heating" and "the cooling" are the two ends of a band."""
    if not (change := step.change):
        return []
    if state.domain == "climate" and change.prop in (None, "temperature"):
        kinds = (turn.situation.lexicon.kinds[kind_of(kind)] for kind in step.values("kind"))
        modes = (mode for kind in kinds for mode in kind.get("modes", ()))
        change = replace(change, prop=END_FOR_MODE.get(next(modes, None), change.prop))
    return plan(change, state) or []


async def async_now(calls: list[Call], step: Step, turn: Turn) -> Reply:
    """Make the calls at once, for good."""
    outcome = await turn.parts.executor.async_run(calls, turn.context, confirmed=step.confirmed)
    reply = report(outcome, turn)
    if reply.undo is not None:
        with suppress(HomeAssistantError):  # the devices have moved, and the reply has to say so
            await async_drop_ends([*outcome.done, *outcome.under_way], reply.undo, turn)
    return reply


async def async_undo(step: Step, turn: Turn, _: Gathered) -> Reply:
    """Take the last change back. The way back passes the gate like any other."""
    parts, stack = turn.parts, turn.thread.undo
    if not stack:
        return turn.refuse("nothing_to_undo")
    if not (undo := stack[-1]):
        stack.pop()
        return turn.refuse("cannot_undo")
    outcome = await parts.executor.async_run(undo.calls, turn.context, confirmed=step.confirmed)
    stack.pop()
    if undo.added_jobs or undo.removed_jobs:
        now = time.time()
        ahead = [job for job in undo.removed_jobs if job.due is None or job.due >= now or job.clock]
        await parts.schedule.async_change(ahead, undo.added_jobs)
    if undo.added_memories or undo.removed_memories:
        await parts.memory.async_change(undo.removed_memories, undo.added_memories)
    if outcome.failed or outcome.refused or outcome.under_way:
        return replace(report(outcome, turn), undo=None)
    return turn.say("undone" if undo.calls or not undo.added_jobs else "cancelled")


async def async_announce(step: Step, turn: Turn, _: Gathered) -> Reply:
    """Say something where people are."""
    delivery = await turn.parts.announcer.async_announce(step.text, context=turn.context)
    return turn.say("announced" if delivery.satellites else "announced_in_writing")


INTENTS: dict[str, Handler] = {
    "control": async_control,
    "undo": async_undo,
    "announce": async_announce,
    "decline_negated": replying(Turn.say, "left_alone"),
    "decline_conditional": replying(Turn.refuse, "cannot_wait_for"),
    "explain_how": replying(Turn.refuse, "just_ask"),
    "unclear": replying(Turn.refuse, "unclear"),
}
