"""Finding, naming and saving jobs, for the timer role."""

from dataclasses import replace
from datetime import datetime
import time

from ...language.when import HALF_DAY_H, When
from ...reminders.jobs import Job, JobKind
from ..intents import Intent
from ..reply import Item, Reply, Undo
from ..request import Request
from ..turn import Turn


async def async_save(reply: Reply, turn: Turn, put: list[Job], old: list[Job]) -> Reply:
    """Write a change, and keep the satellites' countdowns in request with it."""
    timers = turn.parts.satellite_timers
    devices = [timers.async_hide(job.id) for job in old]
    await turn.parts.schedule.async_change(put, old)
    for job, device_id in zip(put, devices or [None] * len(put), strict=False):
        if job.kind is JobKind.TIMER and job.due:
            left_s = job.due - time.time()
            timers.async_show(job.id, left_s, job.message, device_id or turn.device_id)
    return replace(reply, undo=Undo(added_jobs=put, removed_jobs=old))


def has_passed(moments: list[datetime], turn: Turn) -> bool:
    """Compare instants: as datetimes, the hour that the clocks repeat sorts as one."""
    return any(moment.timestamp() <= turn.situation.now.timestamp() for moment in moments)


def is_a_delay(when: When) -> bool:
    """Tell "in ten minutes" from a time on the clock."""
    return bool(when.delay_s or when.length_s) and not (when.clocks or when.hours)


def title(job: Job, turn: Turn) -> str:
    """Name a job. A timer without a name goes by its length."""
    speech = turn.speech
    if job.length_s and not job.message:
        return speech.phrase("timer.title.timer_for", duration=speech.duration(job.length_s))
    return speech.phrase(f"timer.title.{job.label}", message=job.message)


def status(job: Job, turn: Turn) -> Item:
    """Say when a job is due, or how long a timer has left."""
    speech, name = turn.speech, title(job, turn)
    if job.kind is JobKind.TIMER:
        left = speech.duration(job.left_s(time.time()))
        key = "timer.left" if job.due else "timer.paused_with"
        words = speech.phrase(key, title=name, duration=left)
    else:
        words = speech.phrase("timer.status", title=name, when=speech.due(job))
    return Item(words, job.message, job_id=job.id)


def meant(request: Request, turn: Turn, at: When) -> list[Job]:
    """Return the jobs that a request's kind, words and position describe, and are due `at`."""
    jobs = [job for job in turn.parts.schedule.upcoming() if request.job in (None, job.kind)]
    if request.job_ids:
        jobs = [job for job in jobs if job.id in request.job_ids]
    if terms := turn.parts.memory.statements.terms(" ".join([request.text, *request.subject])):
        # A question may have words to spare, as in "any timers ticking?".
        jobs = _called(terms, jobs, turn) or (jobs if request.intent is Intent.LIST_JOBS else [])
    if at:
        jobs = [job for job in jobs if _is_at(job, at, turn.situation.now)]
    return jobs[:1] if request.mention.upcoming else request.mention.pick(jobs)


def _called(terms: frozenset[str], jobs: list[Job], turn: Turn) -> list[Job]:
    """Return the jobs whose messages have the most of some terms."""
    upcoming = turn.parts.schedule.upcoming()
    # "Cancel the fan timer" may well mean a delayed action.
    for pool in (jobs, [job for job in upcoming if job.kind is JobKind.ACTION]):
        shared = [_likeness(terms, turn.parts.memory.statements.terms(j.message)) for j in pool]
        if most := max(shared, default=0):
            return [job for job, count in zip(pool, shared, strict=True) if count == most]
    return []


def _likeness(said: frozenset[str], message: frozenset[str]) -> int:
    """Count the shared terms, but not the "call" of "call the vet" and "call the bank"."""
    shared = len(said & message)
    return shared if message <= said or 2 * shared > len(said) else 0


def _is_at(job: Job, when: When, now: datetime) -> bool:
    if when.length_s:
        return job.length_s == when.length_s
    if job.due is None:
        return False
    due = datetime.fromtimestamp(job.due, now.tzinfo)
    dial_h = HALF_DAY_H if when.either_half else 2 * HALF_DAY_H
    clocks = {(clock.hour % dial_h, clock.minute) for clock in when.clocks}
    if clocks and (due.hour % dial_h, due.minute) not in clocks:
        return False
    if when.weekdays and not set(when.weekdays) & set(job.weekdays):
        return False
    if not when.first or not (span := replace(when, clocks=()).span(now)):
        return True
    return span[0] <= due < span[1] or span[0].weekday() in job.weekdays
