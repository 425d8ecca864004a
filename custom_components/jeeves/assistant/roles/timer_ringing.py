"""The timer role: stopping and snoozing what rings."""

from dataclasses import replace
import time

from homeassistant.components.media_player.const import MediaPlayerState

from ...call import described
from ...reminders.jobs import Job, JobKind
from ...reminders.ringer import SNOOZE_S, Ring, Sound
from ..intents import Intent
from ..reply import Reply, Undo
from ..request import Request
from ..turn import Gathered, Handler, Turn
from .timer_jobs import async_save


async def async_stop(request: Request, turn: Turn, _: Gathered) -> Reply:
    """End the ringing. A repeat goes on as it was."""
    rings = _meant(request, turn)
    if any(_is_out_of_reach(ring, turn) for ring in rings):
        return turn.refuse("timer.rings_by_itself")
    for ring in rings:
        await _async_silence(ring, request, turn)
    return turn.say("timer.stopped")


async def async_snooze(request: Request, turn: Turn, _: Gathered) -> Reply:
    """Ring again in a few minutes. With nothing ringing, that is a short alarm."""
    when, rings = request.when, _meant(request, turn)
    seconds = when.length_s or when.delay_s or SNOOZE_S
    if when.clocks:
        seconds = when.moments(turn.situation.now)[0].timestamp() - time.time()
    if request.job is JobKind.REMINDER and not rings:
        return turn.refuse("timer.nothing_rings")
    if any(_is_out_of_reach(ring, turn) for ring in rings):
        return turn.refuse("timer.rings_by_itself")
    reply = turn.say("timer.snoozed", duration=turn.speech.duration(seconds))
    if not rings:
        alarm = Job(
            JobKind.ALARM,
            None,
            person=turn.speaker.person,
            area_id=turn.heard_in,
            device_id=turn.device_id,
            language=turn.job_language,
        )
        return await async_save(reply, turn, [alarm.snoozed(seconds, time.time())], [])
    again = await turn.deps.ringer.async_snooze(rings[0], seconds)
    for ring in rings:
        await _async_silence(ring, request, turn)
    return replace(reply, undo=Undo(added_jobs=[again]))


def _meant(request: Request, turn: Turn) -> list[Ring]:
    """Return what was pointed at, or else what is sounding here, or else what last did."""
    lately = [ring for ring in turn.deps.ringer.lately() if request.job in (None, ring.job.kind)]
    named = [ring for ring in lately if ring.job.id in request.job_ids]
    if named:
        return named
    here = [ring for ring in lately if ring.is_in(turn.heard_in, turn.device_id)]
    return [ring for ring in here if ring.is_sounding(time.time())] or here[:1]


def _is_out_of_reach(ring: Ring, turn: Turn) -> bool:
    """Tell a satellite's own ringing in another room, which Home Assistant has no way to end."""
    is_own = ring.sound is Sound.SATELLITE and ring.is_sounding(time.time())
    return is_own and not ring.is_in(turn.heard_in, turn.device_id)


async def _async_silence(ring: Ring, request: Request, turn: Turn) -> None:
    is_state = turn.deps.hass.states.is_state
    playing = [player for player in ring.players if is_state(player, MediaPlayerState.PLAYING)]
    pauses = [described(player, "media_pause") for player in playing]
    await turn.deps.executor.async_run(pauses, turn.context, evidence=request.grounds)
    await turn.deps.ringer.async_stop(ring)


INTENTS: dict[Intent, Handler] = {Intent.STOP_RINGING: async_stop, Intent.SNOOZE: async_snooze}
