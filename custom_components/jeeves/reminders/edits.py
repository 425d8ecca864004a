"""The changes that the calendar, the panel and the actions make to a job, and what they refuse."""

from dataclasses import replace
from datetime import datetime
import time

from homeassistant.util import dt as dt_util

from ..errors import refusal
from .jobs import Job, JobKind
from .repeats import Repeat
from .schedule import FIRST_YEAR, LAST_YEAR

# A timer counts down on its satellite, and an action was confirmed for the time that was said.
EDITABLE = (JobKind.REMINDER, JobKind.ALARM)


def check_year(moment: datetime) -> None:
    """Refuse the years near which the arithmetic of time zones overflows."""
    if not FIRST_YEAR <= moment.year <= LAST_YEAR:
        raise refusal("bad_time", first=str(FIRST_YEAR), last=str(LAST_YEAR))


def repeat_of(rule: str, start: datetime) -> Repeat:
    """Read an iCalendar rule."""
    check_year(start)
    try:
        return Repeat.from_rule(rule, dt_util.as_local(start))
    except (ValueError, OverflowError) as error:
        raise refusal("bad_repeat") from error


def reworded(job: Job, message: str) -> Job:
    """Give a reminder or an alarm other words."""
    if job.kind not in EDITABLE:
        raise refusal("not_editable")
    if job.kind is JobKind.REMINDER and job.message and not message:
        raise refusal("reminder_needs_words")
    return replace(job, message=message)


def retimed(job: Job, at: datetime, repeat: Repeat | None) -> Job:
    """Make a job due at a time, or else by a repeat. Days that it skips stay skipped."""
    check_year(at)
    at, now = dt_util.as_local(at), time.time()
    moved = None
    if repeat:
        repeat = replace(repeat, skipped=job.repeat.skipped if job.repeat else [])
        moved = job.following(repeat, now, dt_util.get_default_time_zone())
    elif at.timestamp() > now:
        moved = replace(job.once_at(at.timestamp()), id=job.id)
    if not moved:
        raise refusal("time_has_passed", time=f"{at:%Y-%m-%d %H:%M}")
    return moved
