"""Timing, naming and saving jobs, for the roles that make them."""

from dataclasses import replace
from datetime import datetime
import time

from homeassistant.util import dt as dt_util

from ...language.when import Cycle, When
from ...reminders.jobs import Job, JobKind
from ...reminders.repeats import Frequency, Repeat
from ..due import when_due
from ..reply import Item, RefusedError, Reply, Undo
from ..turn import Turn


async def async_save(reply: Reply, turn: Turn, put: list[Job], old: list[Job]) -> Reply:
    """Write a change, and return its reply with the way to take it back."""
    await turn.deps.schedule.async_change(put, old)
    return replace(reply, undo=Undo(added_jobs=put, removed_jobs=old))


def timed(job: Job, moment: datetime, when: When) -> Job:
    """Return a job that is due at a moment, or from then on as often as was said."""
    now, zone = time.time(), dt_util.get_default_time_zone()
    due: Job | None = replace(job, due=moment.timestamp(), repeat=None, delayed=when.is_a_delay)
    if when.repeats_on is not None:
        due = job.following(_repeat(moment, when), now, zone)
    if not due or not due.left_s(now):
        raise RefusedError("time_has_passed")
    return due


def _repeat(start: datetime, when: When) -> Repeat:
    cycle = when.cycle or Cycle()
    try:
        repeat = Repeat.of(
            start,
            Frequency(cycle.period),
            cycle.interval,
            when.repeats_on or (),
            cycle.position,
            cycle.month_day,
        )
    except ValueError:
        raise RefusedError("timer.cannot_repeat") from None
    return replace(repeat, until=when.last if when.last != when.first else None)


def title(job: Job, turn: Turn) -> str:
    """Name a job, with its room if it rings in another. A timer may go by its length."""
    speech = turn.speech
    name = speech.phrase(f"timer.title.{job.label}", message=job.message)
    if job.length_s and not job.message:
        name = speech.phrase("timer.title.timer_for", duration=speech.duration(job.length_s))
    return placed(name, job, turn)


def placed(words: str, job: Job, turn: Turn) -> str:
    """Add a job's room to some words, unless it goes without saying."""
    if not job.area_id or job.area_id == turn.heard_in or not (job.rings or job.for_area):
        return words
    return turn.speech.phrase("timer.in_room", title=words, room=turn.speech.room(job.area_id))


def status(job: Job, turn: Turn) -> Item:
    """Say when a job is due, or how long a timer has left."""
    speech, name = turn.speech, title(job, turn)
    if turn.deps.ringer.ringing(job):
        words = speech.phrase("timer.ringing", title=name)
    elif job.kind is JobKind.TIMER:
        left = speech.duration(job.left_s(time.time()))
        key = "timer.left" if job.due else "timer.paused_with"
        words = speech.phrase(key, title=name, duration=left)
    else:
        words = speech.phrase("timer.status", title=name, when=when_due(speech, job))
    return Item(words, job.message, job_id=job.id)
