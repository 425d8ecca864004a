"""Serve a match of Home Assistant's own templates, under the same rules as Jeeves's own."""

from dataclasses import replace
import time

from homeassistant.auth.permissions.const import POLICY_READ
from homeassistant.helpers.intent import IntentResponse

from ...call import Call
from ...reminders.jobs import Job, JobKind, SpokenCommand
from .. import native
from ..executor import Outcome
from ..intents import Intent
from ..permissions import Permissions
from ..reply import Reply, Undo
from ..request import Request
from ..turn import Gathered, Handler, Turn


async def async_native(request: Request, turn: Turn, _: Gathered) -> Reply:
    """Run a match now or, if it puts a command off, keep that as a job."""
    hass, match = turn.deps.hass, request.match.delayed or request.match.result
    if not turn.spoken:
        return turn.refuse("unknown")
    spoken, log = request.match.spoken, turn.spoken[1]
    preview = native.async_preview(hass, match)
    permissions = await Permissions.async_of(turn.deps.home, turn.context)
    if not preview and (needed := native.permission_for(match)):
        permissions.require(*needed)
    if native.async_is_beyond(hass, match, preview):
        devices = turn.speech.devices([call.entity_id for call in preview])
        return turn.refuse("problem.unable", devices=devices)
    if request.match.delayed:
        return await _async_later(preview, request, turn)
    response, outcome = await turn.deps.executor.async_run_native(
        preview,
        turn.context,
        lambda context: native.async_run(hass, spoken, log, match, context),
        evidence=request.grounds,
    )
    if not response:
        return turn.refuse("refused" if outcome.refused else "problem.no_such_device")
    told_of = (*response.matched_states, *response.unmatched_states)
    if not all(permissions.on_entity(state.entity_id, POLICY_READ) for state in told_of):
        return turn.refuse("not_allowed")
    return _reply(response, outcome, undoable=not native.is_custom(match))


async def _async_later(preview: list[Call], request: Request, turn: Turn) -> Reply:
    """Keep the delay ourselves: core's timer would run it as nobody, and lose it at a restart."""
    match, spoken = request.match.result, request.match.spoken
    vetted = await turn.deps.executor.async_vet(preview, turn.context, evidence=request.grounds)
    if vetted.refused:
        return turn.refuse("refused")
    command, delay_s = native.delayed_command(match) or ("", 0)
    job = Job(
        JobKind.ACTION,
        time.time() + delay_s,
        command,
        delayed=True,
        command=SpokenCommand(spoken.language, spoken.device_id, spoken.satellite_id),
        confirmed=request.confirmed,
        user_id=turn.context.user_id,
        area_id=turn.heard_in,
    )
    speech = await native.async_acknowledgement(turn.deps.hass, match, spoken.language)
    reply = Reply(speech) if speech else turn.say("done_briefly")
    await turn.deps.schedule.async_change([job])
    return replace(reply, undo=Undo(added_jobs=[job]))


def _reply(response: IntentResponse, outcome: Outcome, *, undoable: bool) -> Reply:
    moved = {result.id for result in response.success_results}
    undo = Undo([call for call in outcome.undo if undoable and call.entity_id in moved])
    targets = tuple(call.entity_id for call in outcome.done if call.entity_id in moved)
    return Reply(
        response.speech.get("plain", {}).get("speech", ""),
        undo=undo if outcome.done else None,
        native=response,
        shares={"targets": targets} if targets else {},
    )


INTENTS: dict[Intent, Handler] = {Intent.NATIVE: async_native}
