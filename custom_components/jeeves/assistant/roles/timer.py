"""The timer role: setting timers, alarms and reminders."""

from dataclasses import replace
from datetime import datetime, timedelta
import time

from homeassistant.util import dt as dt_util

from ...const import MINUTE
from ...language.when import When
from ...reminders.jobs import Job, JobKind
from ..intents import Intent, Topic
from ..parse.lexicon import Piece
from ..reply import Asking, Reply
from ..request import Request
from ..turn import Gathered, Handler, Turn
from . import timer_changes
from .timer_jobs import async_save, has_passed, is_a_delay

SNOOZE_S = 9 * MINUTE


async def async_start(request: Request, turn: Turn, _: Gathered) -> Reply:
    """Start a timer."""
    if not (seconds := request.when.length_s or request.when.delay_s):
        return turn.ask(Asking.WHEN, "ask.how_long")
    job = _new(JobKind.TIMER, time.time() + seconds, request.text, request, turn)
    name = turn.speech.phrase(f"timer.title.{job.label}", message=job.message)
    reply = turn.say("timer.started", name=name, duration=turn.speech.duration(seconds))
    return await async_save(reply, turn, [replace(job, length_s=seconds)], [])


async def async_alarm(request: Request, turn: Turn, _: Gathered) -> Reply:
    """Set an alarm. One for several days comes round every week."""
    request = replace(request, when=replace(request.when, once=False))
    return await _async_set(JobKind.ALARM, request.text, request, turn)


async def async_snooze(request: Request, turn: Turn, _: Gathered) -> Reply:
    """Ring again in a few minutes."""
    soon = replace(request, when=When(delay_s=request.when.length_s or SNOOZE_S))
    return await _async_set(JobKind.ALARM, "", soon, turn)


async def async_remind(request: Request, turn: Turn, _: Gathered) -> Reply:
    """Set a reminder."""
    if Topic.PRIVATE in request.topics:
        return turn.refuse("timer.never_private")
    if not (message := _message(request, turn)):
        return turn.ask(Asking.TEXT, "ask.remind_of_what")
    lexicon = turn.situation.lexicon  # a date that exists would have been read as the time
    if not request.when.first and lexicon.fits(Piece.BAD_DATE, lexicon.language.sentence(message)):
        return turn.refuse("no_such_date")
    return await _async_set(JobKind.REMINDER, message, request, turn)


async def async_remind_on_arrival(request: Request, turn: Turn, _: Gathered) -> Reply:
    """Set a reminder for somebody's coming home."""
    if not _message(request, turn):
        return turn.refuse("cannot_wait_for")
    if not turn.parts.hass.states.async_entity_ids_count("person"):
        return turn.refuse("timer.nobody_to_arrive")
    job = replace(
        _new(JobKind.REMINDER, None, _message(request, turn), request, turn), on_arrival=True
    )
    who, when = _addressee(request, turn), turn.speech.due(job)
    reply = turn.say("timer.reminder_set", who=who, when=when, message=job.message)
    return await async_save(reply, turn, [job], [])


def _addressee(request: Request, turn: Turn) -> str:
    other = request.person if request.person != turn.speaker.person else None
    return turn.situation.names.person_names.get(other or "") or turn.speech.phrase("timer.you")


def _message(request: Request, turn: Turn) -> str:
    """Return what to remind of: the speaker's words, or whatever they pointed back at."""
    said = turn.parts.memory.statements.said_back(request.text)
    return said or turn.speech.first_few(request.items)


async def _async_set(kind: JobKind, message: str, request: Request, turn: Turn) -> Reply:
    is_alarm = kind is JobKind.ALARM
    if not (moments := _moments(request, turn, waking=is_alarm)):
        return turn.ask(Asking.WHEN, "ask.what_time" if request.when or is_alarm else "ask.when")
    if has_passed(moments, turn):
        return turn.refuse("time_has_passed")
    jobs = []
    for moment in moments:
        job = _new(kind, moment.timestamp(), message, request, turn)
        job = job.repeating(request.when.repeats_on, dt_util.get_default_time_zone(), moment)
        jobs.append(replace(job, delayed=is_a_delay(request.when)))
    when = turn.speech.join([turn.speech.due(job, request.when) for job in jobs])
    reply = turn.say(f"timer.{kind}_set", who=_addressee(request, turn), when=when, message=message)
    return await async_save(reply, turn, jobs, [])


def _moments(request: Request, turn: Turn, *, waking: bool) -> list[datetime]:
    """Return the times that were said, or "an hour before" the one that was last spoken of."""
    now, spoken_of = turn.situation.now, turn.situation.shared.when
    if offset := request.when.offset_s:
        return [moment + timedelta(seconds=offset) for moment in spoken_of.moments(now)]
    when = request.when
    if when.length_s and not when.is_later:
        when = When(delay_s=when.length_s)
    return when.moments(now, waking=waking)


def _new(kind: JobKind, due: float | None, message: str, request: Request, turn: Turn) -> Job:
    job = Job(
        kind,
        due,
        message,
        person=request.person or turn.speaker.person,
        user_id=turn.context.user_id,
        area_id=turn.heard_in,
    )
    return job.repeating(request.when.repeats_on, dt_util.get_default_time_zone())


INTENTS: dict[Intent, Handler] = {
    Intent.START_TIMER: async_start,
    Intent.SET_ALARM: async_alarm,
    Intent.SNOOZE: async_snooze,
    Intent.REMIND: async_remind,
    Intent.REMIND_ON_ARRIVAL: async_remind_on_arrival,
    **timer_changes.INTENTS,
}
