"""What a job becomes when it is moved. It keeps whatever was not said: its days, or its hour."""

from dataclasses import replace
from datetime import datetime, time, timedelta

from homeassistant.util import dt as dt_util

from ...language.when import HALF_DAY_H, When
from ...reminders.jobs import Job, JobKind
from ...reminders.repeats import Repeat
from ..intents import Topic
from ..reply import RefusedError
from ..request import Request
from ..turn import Turn
from .timer_choice import days_meant
from .timer_jobs import timed


def moved(job: Job, request: Request, turn: Turn) -> list[Job]:
    """Return the job at its new time. One day of a repeat becomes a job of its own, beside it."""
    said, now = request.when, turn.situation.now
    if job.kind is JobKind.TIMER and not said.is_later:  # with no length at all, it starts again
        length_s = said.length_s or job.length_s or 0
        return [replace(job, due=now.timestamp() + length_s, length_s=length_s, paused_with_s=None)]
    job = replace(job, length_s=None, paused_with_s=None, on_arrival=False)
    if not job.repeat and Topic.AS_WELL in request.topics:
        return [job, timed(job.twin(), _new_moment(job, request, now), said)]
    if not job.repeat:
        return [timed(job, _new_moment(job, request, now), _with_delay_kept(job, said))]
    if Topic.AS_WELL in request.topics:  # "add Saturday"
        more = [*(said.weekdays or ()), *([said.first.weekday()] if said.first else ())]
        said = When(weekdays=tuple(sorted({*job.weekdays, *more})))
        request = replace(request, when=said)
    is_one_day = said.first or Topic.THIS_ONCE in request.topics
    if said.repeats_on is None and (is_one_day or (said.delay_s and not _shift_s(request))):
        return _one_day_moved(job, job.repeat, request, now)
    return _repeat_moved(job, job.repeat, request, now)


def _with_delay_kept(job: Job, said: When) -> When:
    """Return a time that counts down only if the job did, and no hour was named."""
    return said if job.delayed else replace(said, delay_s=None, length_s=None)


def _one_day_moved(job: Job, repeat: Repeat, request: Request, now: datetime) -> list[Job]:
    said, zone = request.when, dt_util.get_default_time_zone()
    day = said.instead_of or said.first
    own = When(first=day, last=day, by_weekday=said.by_weekday) if said.instead_of else said
    days = days_meant(job, replace(own, delay_s=None), now) or days_meant(job, When(), now)
    singles = []
    for old in days:
        single = job.once_at(datetime.combine(old, repeat.start.time(), zone).timestamp())
        alone = replace(request, when=replace(said, first=old, last=old)) if days[1:] else request
        singles.append(timed(single, _new_moment(single, alone, now), When()))
    rest = job.skipping(days, now.timestamp(), zone)
    return [*singles, *([rest] if rest else [])]


def _repeat_moved(job: Job, repeat: Repeat, request: Request, now: datetime) -> list[Job]:
    """Give a repeat another hour or other days. Some of its days can get an hour of their own."""
    said, zone = request.when, dt_util.get_default_time_zone()
    clock = _new_clock(repeat.start, request)
    if said.repeats_on is None:
        start = datetime.combine(repeat.start.date(), clock)
        changed = job.following(replace(repeat, start=start), now.timestamp(), zone)
        if not changed:
            raise RefusedError("time_has_passed")
        return [changed]
    first = replace(said, clocks=(clock,), either_half=False).moments(now)[0]
    others = [day for day in job.weekdays if day not in said.repeats_on]
    is_a_part = said.clocks and said.repeats_on and set(said.repeats_on) < set(job.weekdays)
    if is_a_part and (
        rest := job.following(replace(repeat, weekdays=others), now.timestamp(), zone)
    ):
        return [timed(job.twin(), first, said), rest]
    return [timed(job, first, said)]


def _new_clock(old: datetime, request: Request) -> time:
    """Return the new time of day. "To seven" is the seven that is nearer to the old time."""
    said = request.when
    if shift_s := _shift_s(request):
        return (old + timedelta(seconds=shift_s)).time()
    if not said.clocks:
        return old.time()
    if not said.either_half or said.hours:
        clock = When(clocks=said.clocks[-1:], either_half=said.either_half, hours=said.hours)
        return clock.moments(old)[0].time()
    early = old.replace(hour=said.clocks[-1].hour % HALF_DAY_H, minute=said.clocks[-1].minute)
    halves = (early, early + timedelta(hours=HALF_DAY_H))
    return min(halves, key=lambda half: abs(half - old)).time().replace(second=0, microsecond=0)


def _new_moment(job: Job, request: Request, now: datetime) -> datetime:
    said = request.when
    due = datetime.fromtimestamp(job.due, now.tzinfo) if job.due else now
    if shift_s := _shift_s(request):
        return datetime.fromtimestamp(due.timestamp() + shift_s, now.tzinfo)
    if said.delay_s or (said.hours and not said.clocks and not said.is_in_part(due.hour)):
        return said.moments(now)[0]
    when = replace(said, clocks=(_new_clock(due, request),), either_half=False, hours=None)
    if said.first or said.repeats_on is not None:
        return when.moments(now)[0]
    same_day = replace(when, first=due.date()).moments(now)[0]
    if same_day.timestamp() > now.timestamp():
        return same_day
    return replace(when, either_half=said.either_half).moments(now, waking=job.rings)[0]


def _shift_s(request: Request) -> float:
    """Return the seconds of "by ten minutes", "an hour earlier" or "half an hour later"."""
    when = request.when
    if Topic.LATER in request.topics:
        return when.delay_s or 0
    return when.offset_s or (when.length_s or 0) * (-1 if Topic.SOONER in request.topics else 1)
