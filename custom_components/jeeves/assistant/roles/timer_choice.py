"""Which jobs a request means: by their kind, words, room, owner and time."""

from collections.abc import Iterator
from datetime import date, datetime, timedelta
from itertools import islice

from homeassistant.util import dt as dt_util

from ...language.numbers import Words
from ...language.when import HALF_DAY_H, WEEK, When
from ...reminders import places
from ...reminders.jobs import Job, JobKind
from ..intents import Intent
from ..mention import Where
from ..parse.names import HomeNames
from ..request import Request
from ..turn import Turn

MOST_DAYS = 400


def meant(request: Request, turn: Turn, at: When) -> list[Job]:
    """Return the jobs that a request describes and that are due `at`: the speaker's, if any are."""
    jobs = [job for job in turn.deps.schedule.upcoming() if request.job in (None, job.kind)]
    if request.job_ids:
        jobs = [job for job in jobs if job.id in request.job_ids]
    jobs = _described(jobs, request, turn)
    if at:
        jobs = [job for job in jobs if _is_at(job, at, turn.situation.now)]
    if not _reaches_beyond_the_room(request):
        own = [job for job in jobs if is_own(job, turn) or not _has_an_owner(job, request)]
        jobs = own or jobs
    return jobs[:1] if request.mention.upcoming else request.mention.pick(jobs)


def is_own(job: Job, turn: Turn) -> bool:
    """Tell whether a job is the speaker's, or this room's, or nobody's in particular."""
    if job.area_id and job.area_id == turn.heard_in:
        return True
    if job.person:
        return job.person == turn.speaker.person
    return not job.area_id or bool(job.user_id and job.user_id == turn.context.user_id)


def is_singled_out(request: Request, at: When) -> bool:
    """Tell whether a request says which job, and not merely of what kind."""
    says_whose = request.areas or request.people or request.mention.where is Where.EVERYWHERE
    says_which = request.job_ids or request.subject or request.text or at.clocks
    return bool(says_whose or says_which)


def own_words(request: Request, names: HomeNames) -> list[str]:
    """Return the words that name a job, less those that only say where or whose it is."""
    words = request.text.split()
    keys = [" ".join(names.lexicon.language.tokenize.keys(word)) for word in words]
    taken = {index for run in _places_and_people(tuple(keys), names) for index in run}
    return [word for index, word in enumerate(words) if index not in taken]


def days_meant(job: Job, when: When, now: datetime) -> list[date]:
    """Return the days of a job that some time takes in: one day, a week, or up to a day."""
    today, zone = now.date(), dt_util.get_default_time_zone()
    first, last = when.first or today, when.last
    if when.by_weekday or (when.once and when.weekdays):  # the next of each
        first, last = today, today + timedelta(WEEK)
    ahead = islice(job.times(now.timestamp(), float("inf"), zone), MOST_DAYS if last else 1)
    days = [datetime.fromtimestamp(due, zone).date() for due in ahead]
    days = [day for day in days if first <= day <= (last or day)]
    weekdays = when.weekdays if when.once else None
    if when.by_weekday:
        weekdays = (first.weekday(),)
    if not weekdays:
        return days
    return sorted({day.weekday(): day for day in days[::-1] if day.weekday() in weekdays}.values())


def _reaches_beyond_the_room(request: Request) -> bool:
    says_whose = request.areas or request.people or request.job_ids
    return bool(says_whose) or request.mention.where is Where.EVERYWHERE


def _has_an_owner(job: Job, request: Request) -> bool:
    """Tell what rings in one room from what anybody may ask about."""
    if request.intent is Intent.LIST_JOBS:
        return job.rings and request.job is not None
    return job.rings or (
        job.kind is JobKind.REMINDER and bool(job.person) and request.mention.several
    )


def _places_and_people(keys: Words, names: HomeNames) -> Iterator[range]:
    for start in range(len(keys)):
        for end in range(start + 1, len(keys) + 1):
            if keys[start:end] in names.places or keys[start:end] in names.people:
                yield range(start, end)


def _described(jobs: list[Job], request: Request, turn: Turn) -> list[Job]:
    """Go by a job's words, or else by the room or the person that was named."""
    terms = turn.deps.memory.statements.terms
    said = terms(" ".join([request.text, *request.subject]))
    if said and (called := _called(said, jobs, turn)):
        return _there(called, request, turn) or called
    if request.areas or request.people:
        jobs = _there(jobs, request, turn)
        said = terms(" ".join(own_words(request, turn.situation.names)))
    if not said:
        return jobs
    # A question may have words to spare, as in "any timers ticking?".
    return _called(said, jobs, turn) or (jobs if request.intent is Intent.LIST_JOBS else [])


def _there(jobs: list[Job], request: Request, turn: Turn) -> list[Job]:
    """Return the jobs of the rooms and the people that were named."""
    own_rooms = (places.own_room(turn.deps.home, person) for person in request.people)
    areas = {*request.areas, *filter(None, own_rooms)}
    return [job for job in jobs if job.area_id in areas or job.person in request.people]


def _called(terms: frozenset[str], jobs: list[Job], turn: Turn) -> list[Job]:
    """Return the jobs whose messages have the most of some terms."""
    upcoming = turn.deps.schedule.upcoming()
    # "Cancel the fan timer" may well mean a delayed action.
    for pool in (jobs, [job for job in upcoming if job.kind is JobKind.ACTION]):
        shared = [_likeness(terms, turn.deps.memory.statements.terms(j.message)) for j in pool]
        if most := max(shared, default=0):
            return [job for job, count in zip(pool, shared, strict=True) if count == most]
    return []


def _likeness(said: frozenset[str], message: frozenset[str]) -> int:
    """Count the shared terms, but not the "call" of "call the vet" and "call the bank"."""
    shared = len(said & message)
    return shared if message <= said or 2 * shared > len(said) else 0


def _is_at(job: Job, when: When, now: datetime) -> bool:
    if when.length_s and job.kind is not JobKind.ALARM:
        return job.length_s == when.length_s
    if not (due := job.next_on_the_clock(dt_util.get_default_time_zone())):
        return False
    dial_h = HALF_DAY_H if when.either_half else 2 * HALF_DAY_H
    clocks = {(clock.hour % dial_h, clock.minute) for clock in when.clocks}
    if clocks and (due.hour % dial_h, due.minute) not in clocks:
        return False
    if not when.is_in_part(due.hour):
        return False
    if when.repeats_on and not set(when.repeats_on) & set(job.weekdays):
        return False
    return not (when.first or when.once) or bool(days_meant(job, when, now))
