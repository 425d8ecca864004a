"""The smart-home role's commands, and taking them back."""

from contextlib import suppress
from dataclasses import replace
import time

from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.intent import IntentResponse

from ...home.live_room import LiveRoom
from .. import native
from ..devices import plan
from ..devices.calls import Call
from ..executor import Outcome
from ..steps import Problem, Step
from ..turn import Gathered, Handler, Reply, Turn, Undo, replying
from .devices_present import holds
from .obstacles import obstacle
from .outcomes import report
from .timed_control import async_drop_ends, async_for_a_while, async_later


async def async_control(step: Step, turn: Turn, _: Gathered) -> Reply:
    """Change some devices."""
    if rooms := _rooms_handed_back(step, turn):
        for live in rooms:
            turn.parts.home.async_resume(live)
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


def _rooms_handed_back(step: Step, turn: Turn) -> list[LiveRoom]:
    """Read "put the lights back to automatic", which is a mode of no lamp's."""
    if not step.change or step.change.mode != "auto" or step.when or step.condition:
        return []
    rooms = turn.parts.home.rooms_lit_by(step.targets)
    return rooms if step.problem is Problem.UNABLE else []


def planned(step: Step, turn: Turn) -> list[Call]:
    """Return the calls for a step. "Dimmer" leaves alone the lights that are off, if any is on."""
    states = turn.situation.states(step.targets)
    calls = [call for state in states if step.change for call in plan(step.change, state) or ()]
    lit = [call for call in calls if call.outcome in ("dimmer", "brighter", "at_full")]
    if lit and step.change and not step.change.complaint:
        return [call for call in calls if call.outcome not in ("dimmed_on", "on")]
    return calls


async def async_now(calls: list[Call], step: Step, turn: Turn) -> Reply:
    """Make the calls at once, for good."""
    outcome = await turn.parts.executor.async_run(calls, turn.context, confirmed=step.confirmed)
    reply = report(outcome, turn)
    if reply.undo is not None:
        with suppress(HomeAssistantError):  # the devices have moved, and the reply has to say so
            await async_drop_ends(outcome.done, reply.undo, turn)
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
    if outcome.failed or outcome.refused:
        return replace(report(outcome, turn), undo=None)
    return turn.say("undone" if undo.calls or not undo.added_jobs else "cancelled")


async def async_native(step: Step, turn: Turn, _: Gathered) -> Reply:
    """Run one of Home Assistant's own matches, behind the gate."""
    hass, match = turn.parts.hass, step.value("native")
    if not turn.spoken:
        return turn.refuse("unknown")
    spoken, log = step.value("spoken"), turn.spoken[1]
    preview = native.async_preview(hass, match)
    if native.async_is_beyond(hass, match, preview):
        return turn.refuse(
            "problem.unable", devices=turn.speech.devices([c.entity_id for c in preview])
        )
    response, outcome = await turn.parts.executor.async_run_native(
        preview,
        turn.context,
        lambda context: native.async_run(hass, spoken, log, match, context),
        confirmed=step.confirmed,
    )
    if not response:
        return turn.refuse("refused" if outcome.refused else "problem.no_such_device")
    return _native_reply(response, outcome, undoable=not native.is_custom(match))


def _native_reply(response: IntentResponse, outcome: Outcome, *, undoable: bool) -> Reply:
    moved = {result.id for result in response.success_results}
    undo = Undo([call for call in outcome.undo if undoable and call.entity_id in moved])
    targets = tuple(call.entity_id for call in outcome.done if call.entity_id in moved)
    return Reply(
        response.speech.get("plain", {}).get("speech", ""),
        undo=undo if outcome.done else None,
        native=response,
        shares={"targets": targets} if targets else {},
    )


async def async_announce(step: Step, turn: Turn, _: Gathered) -> Reply:
    """Say something where people are."""
    delivery = await turn.parts.announcer.async_announce(step.text, context=turn.context)
    return turn.say("announced" if delivery.satellites else "announced_in_writing")


INTENTS: dict[str, Handler] = {
    "control": async_control,
    "undo": async_undo,
    "native": async_native,
    "announce": async_announce,
    "decline_negated": replying(Turn.say, "left_alone"),
    "decline_conditional": replying(Turn.refuse, "cannot_wait_for"),
    "explain_how": replying(Turn.refuse, "just_ask"),
    "unclear": replying(Turn.refuse, "unclear"),
}
