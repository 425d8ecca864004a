"""The timer role: listing, changing and cancelling what is set, delayed actions too."""

from dataclasses import replace
from datetime import date, timedelta
import time

from homeassistant.util import dt as dt_util

from ...language.when import When
from ...reminders import places
from ...reminders.jobs import Job, JobKind
from ..due import when_due
from ..intents import Intent, Topic
from ..policy import Risk
from ..reply import Asking, Reply
from ..request import Evidence, Request, Wh
from ..resolve.search import MOST_NAMED_IN_AN_ANSWER
from ..turn import Gathered, Handler, Turn
from .clarification import needs_a_yes
from .timer_choice import days_meant, is_own, is_singled_out, meant
from .timer_jobs import async_save, status, title
from .timer_moves import moved


async def async_list(request: Request, turn: Turn, _: Gathered) -> Reply:
    """Say what is set, or how long is left."""
    jobs, speech = meant(request, turn, request.when), turn.speech
    if not jobs:
        is_narrowed = request.when or request.areas or request.people
        if is_narrowed and meant(Request(request.intent, job=request.job), turn, When()):
            return turn.say("timer.none_such", kind=_kind(request, turn))
        return turn.say("timer.none_set", kind=_kind(request, turn))
    if _is_beyond_a_bedroom(jobs, request, turn, request.when):
        return turn.say("timer.none_here", kind=_kind(request, turn))
    reply = turn.present("listing", [status(job, turn) for job in jobs])
    if request.query.wh is Wh.HOW_LONG and jobs[0].due and jobs[0].kind is JobKind.ALARM:
        left = speech.duration(jobs[0].left_s(time.time()))
        reply.speech += " " + speech.say("timer.that_is_in", duration=left)
    return reply


async def async_cancel(request: Request, turn: Turn, _: Gathered) -> Reply:
    """Cancel jobs. Of one that repeats, only the days that were meant."""
    jobs = meant(request, turn, request.when)
    if not jobs and (jobs := _if_the_words_are_idle(request, turn)) and not request.confirmed:
        key = "timer.skip" if jobs[0].repeat and request.when.first else "timer.cancel"
        action = turn.speech.phrase(key, titles=status(jobs[0], turn).words)
        return turn.ask(Asking.CONFIRMATION, "ask.confirm", action=action)
    if doubt := _doubt(jobs, request, turn, request.when):
        return doubt
    kept, sentences, whole = list[Job](), list[str](), list[str]()
    for job in jobs:
        rest, days = _without_days(job, request, turn)
        if not rest:
            whole.append(
                status(job, turn).words if job.label == JobKind.ALARM else title(job, turn)
            )
            continue
        kept.append(rest)
        if days:
            sentences.append(_skipped(rest, days, turn))
        else:
            sentences.append(turn.speech.say("timer.now", status=status(rest, turn).words))
    if whole:
        sentences.insert(0, turn.speech.say("timer.cancelled", titles=turn.speech.first_few(whole)))
    return await async_save(Reply(" ".join(sentences)), turn, kept, jobs)


def _if_the_words_are_idle(request: Request, turn: Turn) -> list[Job]:
    """Return the speaker's one nameless alarm or timer, which "my work alarm" may well mean."""
    if not request.job or request.areas or request.people:
        return []
    jobs = meant(replace(request, text="", subject=()), turn, request.when)
    is_the_one = len(jobs) == 1 and jobs[0].rings and not jobs[0].message
    return jobs if is_the_one and is_own(jobs[0], turn) else []


def _without_days(job: Job, request: Request, turn: Turn) -> tuple[Job | None, list[date]]:
    """Return what is left of a job, and the single days that it has lost."""
    when, now, zone = request.when, turn.situation.now, dt_util.get_default_time_zone()
    if not job.repeat or Topic.FOR_GOOD in request.topics:
        return None, []
    if when.repeats_on is not None:  # "on Fridays" comes out of an alarm for more days
        left = [day for day in job.weekdays if day not in (when.repeats_on or job.weekdays)]
        repeat = replace(job.repeat, weekdays=left)
        return job.following(repeat, now.timestamp(), zone) if left else None, []
    this_once = Topic.THIS_ONCE in request.topics
    names_days = when.first or when.last or when.once or when.length_s
    if not (this_once or names_days):
        return None, []
    is_soon = when.first and when.first <= now.date() + timedelta(days=1)
    if (
        when.first
        and len(job.weekdays) == 1
        and not (this_once or is_soon or when.first != when.last)
    ):
        return None, []  # "my Saturday alarm" is its name
    if when.length_s:  # "for a week"
        when = When(last=(now + timedelta(seconds=when.length_s)).date())
    elif when.last and not when.first:  # "until Monday", on which it rings again
        when = When(last=when.last - timedelta(days=1))
    days = days_meant(job, when, now)
    return job.skipping(days, now.timestamp(), zone), days


def _skipped(job: Job, days: list[date], turn: Turn) -> str:
    speech = turn.speech
    following = job.next_on_the_clock(dt_util.get_default_time_zone())
    return speech.say(
        "timer.skipped",
        title=title(job, turn),
        days=speech.days(days),
        when=speech.moment(following) if following else "",
    )


async def async_pause(request: Request, turn: Turn, _: Gathered) -> Reply:
    """Stop a timer's countdown. The end of a while can't wait, as its device runs on."""
    timers = [job for job in meant(request, turn, request.when) if job.kind is JobKind.TIMER]
    jobs = [job for job in timers if job.due and job.left_s(time.time())]
    paused = [replace(job, due=None, paused_with_s=job.left_s(time.time())) for job in jobs]
    return await _async_alter(request, turn, jobs, paused)


async def async_resume(request: Request, turn: Turn, _: Gathered) -> Reply:
    """Let a paused timer go on, or give a repeat back the days that it skips."""
    now, zone = time.time(), dt_util.get_default_time_zone()
    found = meant(request, turn, When(length_s=request.when.length_s))
    jobs, resumed = list[Job](), list[Job]()
    for job in found:
        again = None
        if job.paused_with_s:
            again = replace(job, due=now + job.left_s(now), paused_with_s=None)
        elif job.repeat and job.repeat.skipped:
            still = [day for day in job.repeat.skipped if not request.when.takes_in(day)]
            again = job.following(replace(job.repeat, skipped=still), now, zone)
        if again:
            jobs.append(job)
            resumed.append(again)
    if found and not jobs:
        return turn.present("listing", [status(job, turn) for job in found])
    return await _async_alter(request, turn, jobs, resumed)


async def async_extend(request: Request, turn: Turn, _: Gathered) -> Reply:
    """Add time to a timer or a delay, or take some off."""
    shorter = Topic.SOONER in request.topics
    seconds = (request.when.length_s or 0) * (-1 if shorter else 1)
    jobs = [job for job in meant(request, turn, When()) if not job.on_arrival and not job.repeat]
    if not request.job:
        jobs = [job for job in jobs if job.counts_down] or jobs
    altered = [
        replace(job, due=job.due + seconds)
        if job.due
        else replace(job, paused_with_s=max(1, job.left_s(time.time()) + seconds))
        for job in jobs
    ]
    return await _async_alter(request, turn, jobs, altered)


async def async_move(request: Request, turn: Turn, _: Gathered) -> Reply:
    """Give a job another time. Of two clock times or two days, the first says which job."""
    said = request.when
    which = When(clocks=said.clocks[:-1], either_half=len(said.clocks) > 1)
    day = said.instead_of or said.first
    jobs = meant(request, turn, replace(which, first=day, last=day)) if day else []
    if not jobs and not said.instead_of:
        jobs = meant(request, turn, which)
    if said.repeats_on:  # "my weekend alarm"
        jobs = [job for job in jobs if set(job.weekdays) == set(said.repeats_on)] or jobs
    if doubt := _doubt(jobs, request, turn, which):
        return doubt
    altered = [each for job in jobs for each in moved(job, request, turn)]
    return await _async_tell(request, turn, jobs, altered)


async def async_reword(request: Request, turn: Turn, _: Gathered) -> Reply:
    """Give a reminder other words, or a timer or an alarm another name."""
    jobs = meant(replace(request, text=""), turn, request.when)
    jobs = [job for job in jobs if job.kind is not JobKind.ACTION]
    message = turn.deps.memory.statements.said_back(request.text)
    return await _async_alter(request, turn, jobs, [replace(job, message=message) for job in jobs])


async def _async_alter(request: Request, turn: Turn, jobs: list[Job], altered: list[Job]) -> Reply:
    return _doubt(jobs, request, turn, When()) or await _async_tell(request, turn, jobs, altered)


async def _async_tell(request: Request, turn: Turn, jobs: list[Job], altered: list[Job]) -> Reply:
    if any(job.due and job.due <= time.time() for job in altered):
        return turn.refuse("time_has_passed")
    if not request.confirmed and (guarded := [job for job in altered if _is_guarded(job, turn)]):
        speech = turn.speech
        plans = [
            speech.phrase("action_when", action=job.message, when=when_due(speech, job))
            for job in guarded
        ]
        return turn.ask(Asking.CONFIRMATION, "ask.confirm", action=speech.join(plans))
    reply = turn.present("listing", [status(job, turn) for job in altered])
    return await async_save(reply, turn, altered, jobs)


def _is_guarded(job: Job, turn: Turn) -> bool:
    """Tell a job that was agreed to for its own time, and for no other."""
    calls = [call.as_call() for call in job.calls]
    return bool(turn.deps.executor.needing_a_yes(calls, Evidence.LITERAL))


def _doubt(jobs: list[Job], request: Request, turn: Turn, at: When) -> Reply | None:
    """Return what to say when a change fits no job, or several, or somebody else's."""
    speech = turn.speech
    if not jobs:
        return turn.refuse("timer.not_found", kind=_kind(request, turn))
    if _is_beyond_a_bedroom(jobs, request, turn, at):
        return turn.refuse("timer.none_here", kind=_kind(request, turn))
    names = [
        title(job, turn) if job.kind is JobKind.TIMER else status(job, turn).words for job in jobs
    ]
    is_for_some_days = request.intent is Intent.CANCEL_JOB and at.first != at.last
    if len(jobs) > 1 and not (request.mention.several or is_for_some_days):
        options = speech.join(names[:MOST_NAMED_IN_AN_ANSWER], "or")
        return turn.ask(Asking.SUBJECT, "ask.which", options=options)
    if not (others := [job for job in jobs if not is_own(job, turn)]):
        return None
    is_an_alarm = any(job.kind is JobKind.ALARM for job in others)
    is_vague = not is_singled_out(request, at) and (is_an_alarm or Topic.OWN in request.topics)
    if request.confirmed or not (is_vague or needs_a_yes(request, Risk.CONSEQUENTIAL)):
        return None
    key = "timer.cancel" if request.intent is Intent.CANCEL_JOB else "timer.change"
    action = speech.phrase(key, titles=speech.first_few(names))
    return turn.ask(Asking.CONFIRMATION, "ask.confirm", action=action)


def _is_beyond_a_bedroom(jobs: list[Job], request: Request, turn: Turn, at: When) -> bool:
    """Tell "my alarm", said in a bedroom that has none: that is never somebody else's."""
    return (
        Topic.OWN in request.topics
        and not is_singled_out(request, at)
        and places.is_slept_in(turn.deps.home, turn.heard_in)
        and not any(is_own(job, turn) or not job.rings for job in jobs)
    )


def _kind(request: Request, turn: Turn) -> str:
    return turn.speech.word("timer.kinds", request.job or "any")


INTENTS: dict[Intent, Handler] = {
    Intent.LIST_JOBS: async_list,
    Intent.CANCEL_JOB: async_cancel,
    Intent.PAUSE_TIMER: async_pause,
    Intent.RESUME_TIMER: async_resume,
    Intent.EXTEND_JOB: async_extend,
    Intent.MOVE_JOB: async_move,
    Intent.REWORD_JOB: async_reword,
}
