"""What happens when a job is due."""

from datetime import datetime
import time

from homeassistant.components.conversation import ChatLog, ConversationInput
from homeassistant.core import Context
from homeassistant.exceptions import HomeAssistantError
from homeassistant.util import dt as dt_util

from ..call import Call
from ..const import DOMAIN, EVENT_JOB, HOUR, MINUTE
from ..reminders import phones
from ..reminders.announcer import Message
from ..reminders.jobs import Job, JobKind, SpokenCommand
from ..wording import Phrasebook, load_phrasebook
from . import native
from .dependencies import Dependencies
from .executor import UnconfirmedError
from .request import Evidence
from .standing.commands import async_command

LATE_AFTER_S = 2 * MINUTE
RINGS_WITHIN_S = HOUR
STALE_AFTER_S = 15 * MINUTE
# However late, water is better shut off than left running.
_NEVER_STALE = ("close_valve",)


async def async_fire(deps: Dependencies, job: Job) -> bool:
    """Speak a job, ring it or carry it out. Tell whether it goes on ringing."""
    late_s = time.time() - job.due if job.due else 0
    is_late = late_s > LATE_AFTER_S
    deps.hass.bus.async_fire(EVENT_JOB, job.describe() | {"late": is_late})
    if job.kind is JobKind.ACTION:
        await _async_act(deps, job, late_s)
        return False
    phrasebook = await _async_phrasebook(deps, job)
    words = phrasebook.say(f"replies.due.{job.label}", message=job.message)
    if is_late:
        words = phrasebook.say("replies.due.late", message=words, time=f"{_due(job):%H:%M}")
    if job.rings and late_s < RINGS_WITHIN_S:
        players = await _async_play(deps, job)
        return await deps.ringer.async_ring(job, words, in_words=is_late, players=players)
    await _async_say(deps, job, words)
    return False


async def _async_phrasebook(deps: Dependencies, job: Job) -> Phrasebook:
    if not job.language:
        return deps.home.phrasebook
    return await deps.hass.async_add_executor_job(load_phrasebook, job.language)


async def _async_play(deps: Dependencies, job: Job) -> list[str]:
    """Start an alarm's music, and return the players that took it. If none does, it rings."""
    calls = [call.as_call() for call in job.calls]
    try:
        context = Context(user_id=job.user_id)
        outcome = await deps.executor.async_run(calls, context, evidence=_grounds(job))
    except UnconfirmedError, HomeAssistantError:
        return []
    return sorted({call.entity_id for call in (*outcome.done, *outcome.under_way)})


async def _async_say(deps: Dependencies, job: Job, words: str) -> None:
    """Say it once. An alarm that is long overdue may wake nobody."""
    asked_for = [job.area_id] if job.area_id and not (job.rings or job.everywhere) else []
    message = Message(words, job.person, asked_for, patient=True)
    if job.everywhere:
        delivery = await deps.announcer.async_to_everybody(message)
    else:
        delivery = await deps.announcer.async_where_people_are(message, there_first=job.for_area)
    deps.ringer.async_note_reminder(job, delivery.areas)


def _due(job: Job) -> datetime:
    return dt_util.as_local(dt_util.utc_from_timestamp(job.due or 0))


async def _async_act(deps: Dependencies, job: Job, late_s: float) -> None:
    try:
        if job.command:
            problem = await _async_obey(deps, job, job.command, late_s)
        else:
            problem = await _async_call(deps, job, late_s)
    except UnconfirmedError, HomeAssistantError:
        problem = "failed"
    if problem:
        await _async_report(deps, job, problem)


async def _async_call(deps: Dependencies, job: Job, late_s: float) -> str | None:
    """Make a job's calls, as whoever asked for them. Return the key of what went wrong."""
    calls = [call.as_call() for call in job.calls]
    if _is_stale(calls, late_s):
        return "stale"
    if job.rule:
        deps.traces.async_begin(job.rule, own := Context(parent_id=Context().id))
        worked = await async_command(deps, calls, job.user_id, _grounds(job), job.rule, own)
        return None if worked else "failed"
    context = Context(user_id=job.user_id)
    outcome = await deps.executor.async_run(calls, context, evidence=_grounds(job))
    return "failed" if outcome.failed or outcome.refused else None


async def _async_obey(
    deps: Dependencies, job: Job, said: SpokenCommand, late_s: float
) -> str | None:
    """Run a job's words through core's templates, as whoever said them."""
    hass, context = deps.hass, Context(user_id=job.user_id)
    spoken = ConversationInput(
        job.message, context, None, said.device_id, said.satellite_id, said.language, DOMAIN
    )
    log = ChatLog(hass, job.id)
    if not (match := await native.async_recognize(hass, spoken, log)):
        return "failed"
    preview = native.async_preview(hass, match)
    if _is_stale(preview, late_s):
        return "stale"
    response, _ = await deps.executor.async_run_native(
        preview,
        context,
        lambda own: native.async_run(hass, spoken, log, match, own),
        evidence=_grounds(job),
    )
    return "failed" if not response or response.error_code or response.failed_results else None


def _grounds(job: Job) -> Evidence:
    """Whatever doubt there was about a job's words was settled when it was set."""
    return Evidence.CONFIRMED if job.confirmed else Evidence.LITERAL


def _is_stale(calls: list[Call], late_s: float) -> bool:
    only_shuts_off = bool(calls) and all(call.service in _NEVER_STALE for call in calls)
    return late_s > STALE_AFTER_S and not only_shuts_off


async def _async_report(deps: Dependencies, job: Job, key: str) -> None:
    phrasebook = await _async_phrasebook(deps, job)
    message = phrasebook.say(f"replies.due.{key}", message=job.message, time=f"{_due(job):%H:%M}")
    phones.async_show(deps.hass, message)
