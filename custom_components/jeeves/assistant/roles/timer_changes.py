"""The timer role: listing, changing and cancelling what is set, delayed actions too."""

from dataclasses import replace
from datetime import datetime, timedelta
import time

from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now

from ...language.when import HALF_DAY_H, When
from ...reminders.jobs import Job, JobKind
from ..intents import Intent, Topic
from ..policy import Risk
from ..reply import Asking, Reply
from ..request import Request
from ..resolve.search import MOST_NAMED_IN_AN_ANSWER
from ..turn import Gathered, Handler, Turn
from .obstacles import needs_a_yes
from .timer_jobs import async_save, meant, status, title


async def async_list(request: Request, turn: Turn, _: Gathered) -> Reply:
    """Say what is set, or how long is left."""
    if not (jobs := meant(request, turn, request.when)):
        return turn.say("timer.none_set", kind=_kind(request, turn))
    return turn.present("listing", [status(job, turn) for job in jobs])


async def async_cancel(request: Request, turn: Turn, _: Gathered) -> Reply:
    """Cancel jobs."""
    jobs = meant(request, turn, request.when)
    if doubt := _doubt(jobs, request, turn):
        return doubt
    # "Stop the alarm" and "cancel tomorrow's" may well mean only this once.
    only_once = request.when.first or Topic.THIS_ONCE in request.topics
    if only_once and not request.confirmed and (repeats := [job for job in jobs if job.clock]):
        listed = turn.speech.first_few([status(job, turn).words for job in repeats])
        action = turn.speech.phrase("to_do.stop", devices=listed)
        return turn.ask(Asking.CONFIRMATION, "ask.confirm", action=action)
    titles = turn.speech.first_few([title(job, turn) for job in jobs])
    is_anothers = any(job.area_id not in (None, turn.heard_in) for job in jobs)
    if needs_a_yes(request, Risk.CONSEQUENTIAL if is_anothers else Risk.FORGIVING):
        action = turn.speech.phrase("timer.cancel", titles=titles)
        return turn.ask(Asking.CONFIRMATION, "ask.confirm", action=action)
    return await async_save(turn.say("timer.cancelled", titles=titles), turn, [], jobs)


async def async_pause(request: Request, turn: Turn, _: Gathered) -> Reply:
    """Stop a timer's countdown."""
    jobs = [job for job in meant(request, turn, request.when) if job.due]
    paused = [replace(job, due=None, paused_with_s=job.left_s(time.time())) for job in jobs]
    return await _async_alter(request, turn, jobs, paused)


async def async_resume(request: Request, turn: Turn, _: Gathered) -> Reply:
    """Let a paused timer go on."""
    now, jobs = (
        time.time(),
        [job for job in meant(request, turn, request.when) if job.paused_with_s],
    )
    running = [replace(job, due=now + job.left_s(now), paused_with_s=None) for job in jobs]
    return await _async_alter(request, turn, jobs, running)


async def async_extend(request: Request, turn: Turn, _: Gathered) -> Reply:
    """Add time to a timer or a delay, or take some off."""
    shorter = Topic.SOONER in request.topics
    seconds = (request.when.length_s or 0) * (-1 if shorter else 1)
    jobs = [job for job in meant(request, turn, When()) if not job.on_arrival and not job.clock]
    altered = [
        replace(job, due=job.due + seconds)
        if job.due
        else replace(job, paused_with_s=max(1, job.left_s(time.time()) + seconds))
        for job in jobs
    ]
    return await _async_alter(request, turn, jobs, altered)


async def async_move(request: Request, turn: Turn, _: Gathered) -> Reply:
    """Give a job another time. With two clock times, the first says which job."""
    which = request.when.clocks[:-1]
    jobs = meant(request, turn, When(clocks=which, either_half=bool(which)))
    return await _async_alter(request, turn, jobs, [_moved(job, request, turn) for job in jobs])


def _moved(job: Job, request: Request, turn: Turn) -> Job:
    weekdays = request.when.weekdays
    if weekdays is None and job.clock and not request.when.first:
        weekdays = tuple(job.weekdays)
    moment = _new_moment(job, request, turn, weekdays)
    moved = replace(
        job,
        due=moment.timestamp(),
        length_s=job.length_s and request.when.length_s,
        paused_with_s=None,
        on_arrival=False,
        delayed=job.delayed and not request.when.clocks,
    )
    return moved.repeating(weekdays, dt_util.get_default_time_zone(), moment)


def _new_moment(
    job: Job, request: Request, turn: Turn, weekdays: tuple[int, ...] | None
) -> datetime:
    """Return a job's new time, which keeps whatever was not said: its day, or its hour."""
    now, said = turn.situation.now, request.when
    due = datetime.fromtimestamp(job.due, now.tzinfo) if job.due else now
    if said.length_s and job.kind is JobKind.TIMER:
        return When(delay_s=said.length_s).moments(now)[0]
    if shift_s := _shift_s(request):
        return due + timedelta(seconds=shift_s)
    if said.delay_s:
        return said.moments(now)[0]
    clocks = said.clocks[-1:] or (() if said.hours else (due.time(),))
    if clocks and said.either_half and not said.hours:
        early = due.replace(hour=clocks[0].hour % HALF_DAY_H, minute=clocks[0].minute, second=0)
        halves = (early, early + timedelta(hours=HALF_DAY_H))
        nearest = min(halves, key=lambda half: (half <= now, abs(half - due)))
        clocks, said = (nearest.time().replace(microsecond=0),), replace(said, either_half=False)
    when = replace(said, clocks=clocks, weekdays=weekdays)
    if not said.first and weekdays is None:
        same_day = replace(when, first=due.date()).moments(now)[0]
        if same_day > now:
            return same_day
    return when.moments(now)[0]


def _shift_s(request: Request) -> float:
    """Return the seconds of "by ten minutes", "an hour earlier" or "half an hour later"."""
    when = request.when
    if Topic.LATER in request.topics:
        return when.delay_s or 0
    return when.offset_s or (when.length_s or 0) * (-1 if Topic.SOONER in request.topics else 1)


async def _async_alter(request: Request, turn: Turn, jobs: list[Job], altered: list[Job]) -> Reply:
    if doubt := _doubt(jobs, request, turn):
        return doubt
    if any(job.due and job.due <= time.time() for job in altered):
        return turn.refuse("time_has_passed")
    # Under a new id, undoing the change also takes the changed countdown off its satellite.
    altered = [replace(job, id=ulid_now()) for job in altered]
    reply = turn.present("listing", [status(job, turn) for job in altered])
    return await async_save(reply, turn, altered, jobs)


def _doubt(jobs: list[Job], request: Request, turn: Turn) -> Reply | None:
    """Return what to say when a change fits no job, or several."""
    if not jobs:
        return turn.refuse("timer.not_found", kind=_kind(request, turn))
    if len(jobs) == 1 or request.mention.several:
        return None
    options = [
        title(job, turn) if job.kind is JobKind.TIMER else status(job, turn).words
        for job in jobs[:MOST_NAMED_IN_AN_ANSWER]
    ]
    return turn.ask(Asking.SUBJECT, "ask.which", options=turn.speech.join(options, "or"))


def _kind(request: Request, turn: Turn) -> str:
    return turn.speech.word("timer.kinds", request.job or "any")


INTENTS: dict[Intent, Handler] = {
    Intent.LIST_JOBS: async_list,
    Intent.CANCEL_JOB: async_cancel,
    Intent.PAUSE_TIMER: async_pause,
    Intent.RESUME_TIMER: async_resume,
    Intent.EXTEND_JOB: async_extend,
    Intent.MOVE_JOB: async_move,
}
