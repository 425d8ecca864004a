"""Commands that are put off until later, or last for a while."""

from collections.abc import Collection
from dataclasses import replace
from datetime import datetime
import time

from homeassistant.util.ulid import ulid_now

from ...language.when import WEEK
from ...reminders.jobs import Job, JobKind, StoredCall
from ..devices.calls import Call
from ..devices.restoring import reverse
from ..steps import Step
from ..turn import Asking, Reply, Turn, Undo
from .outcomes import report, worded

_ENDS_WITH = {
    "turn_on": "turn_off",
    "turn_off": "turn_on",
    "open_valve": "close_valve",
    "start": "return_to_base",
}
_ENDING_OUTCOMES = {"turn_off": "off", "unlock": "unlock"}


async def async_for_a_while(calls: list[Call], length_s: float, step: Step, turn: Turn) -> Reply:
    """Make the calls. Their end is on disk first, so that nothing is left running without one."""
    executor, schedule = turn.parts.executor, turn.parts.schedule
    if not (ending := _ending(calls, turn)):
        return turn.refuse("cannot_end")
    await executor.async_vet(calls + ending, turn.context, confirmed=step.confirmed)
    # Its length is what tells the end of a while from a delayed action.
    until = time.time() + length_s
    end = replace(_job(ending, until, step, turn), length_s=length_s)
    await schedule.async_change([end])
    reply = report(await executor.async_run(calls, turn.context, confirmed=step.confirmed), turn)
    begun = [call for call in ending if call.entity_id in reply.done]
    if not begun or reply.undo is None:
        await schedule.async_change(remove=[end])
        return reply
    if begun != ending:
        end = _with_calls(begun, end, turn)
        await schedule.async_change([end])
    await async_drop_ends(begun, reply.undo, turn, but=end)
    turn.parts.home.async_keep_lit({call.entity_id for call in begun}, until)
    reply.undo.added_jobs.append(end)
    reply.speech += " " + turn.speech.say("for_a_while", duration=turn.speech.duration(length_s))
    return reply


async def async_drop_ends(
    calls: Collection[Call], undo: Undo, turn: Turn, *, but: Job | None = None
) -> None:
    """Take calls out of the ends of earlier whiles, as they were just made or put off again."""
    stored, schedule = list(map(_stored, calls)), turn.parts.schedule
    ends = (j for j in schedule.upcoming() if j.kind is JobKind.ACTION and j.length_s and j != but)
    if not (overtaken := [job for job in ends if any(call in stored for call in job.calls)]):
        return
    remainders = [
        replace(_with_calls(left, job, turn), id=ulid_now())
        for job in overtaken
        if (left := [_ending_call(call) for call in job.calls if call not in stored])
    ]
    await schedule.async_change(remainders, overtaken)
    undo.added_jobs += remainders
    undo.removed_jobs += overtaken


async def async_later(calls: list[Call], step: Step, turn: Turn) -> Reply:
    """Schedule the calls, and their end if they have one."""
    now, length_s = turn.situation.now, step.when.length_s
    if not (moments := step.when.moments(now)):
        return turn.ask(Asking.WHEN, "ask.what_time")
    if min(moments) <= now:
        return turn.refuse("time_has_passed")
    ending = _ending(calls, turn) if length_s else []
    if length_s and not ending:
        return turn.refuse("cannot_end")
    executor, zone = turn.parts.executor, turn.parts.home.household.time_zone
    if (await executor.async_vet(calls + ending, turn.context, confirmed=step.confirmed)).refused:
        return turn.refuse("refused")
    jobs = []
    for moment in moments:
        start = _job(calls, moment.timestamp(), step, turn)
        jobs.append(start.repeating(step.when.weekdays, zone, moment))
        if length_s:
            end = datetime.fromtimestamp(moment.timestamp() + length_s, zone)
            days_on = (end.date() - moment.date()).days
            weekdays = tuple(sorted((day + days_on) % WEEK for day in jobs[-1].weekdays)) or None
            jobs.append(_job(ending, end.timestamp(), step, turn).repeating(weekdays, zone))
    await turn.parts.schedule.async_change(jobs)
    reply = turn.say("scheduled", action=jobs[0].message, when=turn.speech.due(jobs[0], step.when))
    return replace(reply, undo=Undo(added_jobs=jobs))


def _ending(calls: list[Call], turn: Turn) -> list[Call]:
    """Return what ends "for ten minutes". What is switched on goes off, even if it was on."""
    ending = []
    for call in calls:
        before = turn.situation.state_of(call.entity_id)
        if not (back := before and reverse(call, before)):
            continue
        restores_a_level = back.data and back.service != call.service
        if call.service in _ENDS_WITH and not call.data and not restores_a_level:
            back = Call(call.entity_id, _ENDS_WITH[call.service], "restored")
        ending.append(_ending_call(back))
    return ending


def _ending_call(call: Call | StoredCall) -> Call:
    outcome = _ENDING_OUTCOMES.get(call.service, "restored")
    return Call(call.entity_id, call.service, outcome, call.data)


def _stored(call: Call) -> StoredCall:
    return StoredCall(call.entity_id, call.service, call.data)


def _job(calls: list[Call], due: float, step: Step, turn: Turn) -> Job:
    job = Job(
        JobKind.ACTION,
        due,
        confirmed=step.confirmed,
        user_id=turn.context.user_id,
        area_id=turn.heard_in,
    )
    return _with_calls(calls, job, turn)


def _with_calls(calls: list[Call], job: Job, turn: Turn) -> Job:
    """Return a job with just these calls."""
    return replace(job, message=worded(calls, turn, "to_do"), calls=list(map(_stored, calls)))
