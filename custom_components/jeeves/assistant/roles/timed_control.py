"""Commands that are put off until later, or last for a while."""

from collections.abc import Collection
from dataclasses import replace
import time

from homeassistant.util.ulid import ulid_now

from ...call import Call, described
from ...const import MINUTE
from ...reminders.jobs import Job, JobKind, StoredCall
from ..devices.restoring import changes_nothing, reverse
from ..due import when_due
from ..executor import UnconfirmedError
from ..reply import Asking, Reply, Undo
from ..request import Request
from ..turn import Turn
from .outcomes import confirmation, report, worded
from .timer_jobs import timed

_ENDS_WITH = {"turn_on": "turn_off", "open_valve": "close_valve", "start": "return_to_base"}


async def async_for_a_while(
    calls: list[Call], length_s: float, request: Request, turn: Turn
) -> Reply:
    """Make the calls. Their end is on disk first, so that nothing is left running without one."""
    executor, schedule = turn.deps.executor, turn.deps.schedule
    if (ending := _ending(calls, turn)) is None:
        return turn.refuse("cannot_end")
    if held_up := await _async_vet(calls, ending, request, turn):
        return held_up
    # Its length is what tells the end of a while from a delayed action.
    until = time.time() + length_s
    end = replace(_job(ending, until, request, turn), length_s=length_s)
    if ending:
        await schedule.async_change([end])
    reply = report(await executor.async_run(calls, turn.context, evidence=request.grounds), turn)
    begun = [call for call in ending if call.entity_id in reply.done]
    if begun != ending:
        end = _with_calls(begun, end, turn)
        await schedule.async_change([end] if begun else [], [end])
    if reply.undo is None:
        return reply
    await async_drop_ends([*calls, *begun], reply.undo, turn, but=end)
    turn.deps.home.async_keep_lit(set(reply.done), until)
    if begun:
        reply.undo.added_jobs.append(end)
    key = "for_a_while" if begun else "as_it_was"
    said_s = length_s if request.when.unit_s else round(length_s / MINUTE) * MINUTE  # "until 7"
    reply.speech += " " + turn.speech.say(key, duration=turn.speech.duration(said_s))
    return reply


async def _async_vet(
    calls: list[Call], ending: list[Call], request: Request, turn: Turn, when: str | None = None
) -> Reply | None:
    """Return the refusal or the question that comes first. A question tells the whole plan."""
    speech, everything = turn.speech, [*calls, *ending]
    try:
        vetted = await turn.deps.executor.async_vet(
            everything, turn.context, evidence=request.grounds
        )
    except UnconfirmedError as error:
        action = worded(calls, turn, "to_do")
        if when:
            action = speech.phrase("action_when", action=action, when=when)
        if ending:
            action = speech.phrase(
                "action_and_end",
                action=action,
                ending=worded(ending, turn, "to_do"),
                duration=speech.duration(request.when.length_s or 0),
            )
        return confirmation(error.calls, turn, action)
    return turn.refuse("refused") if vetted.refused else None


async def async_drop_ends(
    calls: Collection[Call], undo: Undo, turn: Turn, *, but: Job | None = None
) -> None:
    """Cancel the pending ends that these calls make needless: "off" ends "on for an hour" early."""
    stored, schedule = list(map(StoredCall.of, calls)), turn.deps.schedule
    ends = (job for job in _ends_of_whiles(turn) if job != but)
    overtaken = [job for job in ends if any(call in stored for call in job.calls)]
    if not overtaken:
        return
    remainders = [
        replace(_with_calls(left, job, turn), id=ulid_now())
        for job in overtaken
        if (left := [call.as_call() for call in job.calls if call not in stored])
    ]
    await schedule.async_change(remainders, overtaken)
    undo.added_jobs += remainders
    undo.removed_jobs += overtaken


async def async_later(calls: list[Call], request: Request, turn: Turn) -> Reply:
    """Schedule the calls, and their end if they have one."""
    now, length_s = turn.situation.now, request.when.length_s
    if not (moments := request.when.moments(now)):
        return turn.ask(Asking.WHEN, "ask.what_time")
    if (ending := _ending_later(calls, turn) if length_s else []) is None:
        return turn.refuse("cannot_end")
    jobs = []
    for moment in moments:
        start = timed(_job(calls, moment.timestamp(), request, turn), moment, request.when)
        jobs.append(start)
        if length_s and ending:
            end = _job(ending, (start.due or 0) + length_s, request, turn)
            try:
                jobs.append(replace(end, repeat=start.repeat and start.repeat.later_by(length_s)))
            except ValueError:
                return turn.refuse("cannot_end")
    when = when_due(turn.speech, jobs[0], request.when)
    if held_up := await _async_vet(calls, ending, request, turn, when):
        return held_up
    await turn.deps.schedule.async_change(jobs)
    if length_s and ending:
        ended, duration = worded(ending, turn, "to_do"), turn.speech.duration(length_s)
        when = turn.speech.phrase("action_and_end", action=when, ending=ended, duration=duration)
    reply = turn.say("scheduled", action=jobs[0].message, when=when)
    return replace(reply, undo=Undo(added_jobs=jobs))


def _ends_of_whiles(turn: Turn) -> list[Job]:
    jobs = turn.deps.schedule.upcoming()
    return [job for job in jobs if job.kind is JobKind.ACTION and job.length_s]


def _ending(calls: list[Call], turn: Turn) -> list[Call] | None:
    """Return the calls that bring back the state from before, or None if none can.

    During an earlier while, the state from before is the one that it was to end in. A length
    that is added to the last command goes back to before that command.
    """
    pending = [call.as_call() for job in _ends_of_whiles(turn) for call in job.calls]
    just_done = turn.thread.undo[-1].calls if turn.thread.acted_last and turn.thread.undo else []
    ways_back = [(call, back) for call in calls if (back := _way_back(call, turn))]
    ending = []
    for call, back in ways_back:
        earlier = [
            end
            for end in pending
            if end.entity_id == call.entity_id
            and (end.service == back.service or changes_nothing(call, back))
        ]
        if not earlier and changes_nothing(call, back):
            earlier = [end for end in just_done if end.entity_id == call.entity_id]
        ending += [end for end in earlier or [back] if not changes_nothing(call, end)]
    return ending if ways_back else None


def _ending_later(calls: list[Call], turn: Turn) -> list[Call] | None:
    """End a while that is yet to begin. What it starts is stopped, even if it is running now."""
    starting = [call for call in calls if call.service in _ENDS_WITH and not call.data]
    starting = [call for call in starting if _way_back(call, turn)]
    stopping = [described(call.entity_id, _ENDS_WITH[call.service]) for call in starting]
    others = _ending([call for call in calls if call not in starting], turn)
    return [*stopping, *(others or ())] if stopping else others


def _way_back(call: Call, turn: Turn) -> Call | None:
    before = turn.situation.state_of(call.entity_id)
    return reverse(call, before) if before else None


def _job(calls: list[Call], due: float, request: Request, turn: Turn) -> Job:
    job = Job(
        JobKind.ACTION,
        due,
        delayed=request.when.is_a_delay,
        confirmed=request.confirmed,
        user_id=turn.context.user_id,
        area_id=turn.heard_in,
        language=turn.job_language,
    )
    return _with_calls(calls, job, turn)


def _with_calls(calls: list[Call], job: Job, turn: Turn) -> Job:
    """Return a job with just these calls."""
    return replace(job, message=worded(calls, turn, "to_do"), calls=list(map(StoredCall.of, calls)))
