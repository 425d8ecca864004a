"""The timer role: setting timers, alarms and reminders."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime, timedelta
import time

from ...language.when import When
from ...reminders import places
from ...reminders.jobs import Job, JobKind
from ..due import when_due
from ..intents import Intent, Topic
from ..parse.lexicon import Piece
from ..reply import Asking, RefusedError, Reply
from ..request import Request
from ..turn import Gathered, Handler, Turn
from . import timer_changes, timer_ringing
from .timer_choice import own_words
from .timer_jobs import async_save, placed, timed
from .timer_waking import async_with_music, with_lamps


async def async_start(request: Request, turn: Turn, _: Gathered) -> Reply:
    """Start a timer."""
    if Topic.STOPWATCH in request.topics:
        return turn.refuse("timer.no_stopwatch")
    if not (seconds := request.when.length_s or request.when.delay_s):
        return turn.ask(Asking.WHEN, "ask.how_long")
    speech, due = turn.speech, time.time() + seconds
    jobs = [
        replace(job, due=due, length_s=seconds) for job in _ringers(JobKind.TIMER, request, turn)
    ]
    name = speech.phrase(f"timer.title.{jobs[0].label}", message=jobs[0].message)
    names = speech.join([placed(name, job, turn) for job in jobs])
    reply = turn.say("timer.started", name=names, duration=speech.duration(seconds))
    return await async_save(reply, turn, jobs, [])


async def async_alarm(request: Request, turn: Turn, _: Gathered) -> Reply:
    """Set an alarm. One for several days comes round every week."""
    when, speech = replace(request.when, once=False), turn.speech
    if not (moments := _moments(when, turn, waking=True)):
        return turn.ask(Asking.WHEN, "ask.what_time")
    alarms = [
        await async_with_music(with_lamps(alarm, request, turn), request, turn)
        for alarm in _ringers(JobKind.ALARM, request, turn)
    ]
    jobs = [timed(alarm.twin(), moment, when) for alarm in alarms for moment in moments]
    name = speech.phrase(f"timer.title.{alarms[0].label}", message=alarms[0].message)
    reply = turn.say(
        "timer.alarm_set",
        name=speech.join([placed(name, alarm, turn) for alarm in alarms]),
        when=speech.join([when_due(speech, job, when) for job in jobs[: len(moments)]]),
    )
    if alarms[0].lamps:
        reply.speech += " " + speech.say("timer.lamps_rise", count=len(alarms[0].lamps))
    if alarms[0].calls:
        said = request.change and request.change.title
        music = said.words if said else speech.phrase("timer.music")
        reply.speech += " " + speech.say("timer.music_plays", music=music)
    return await async_save(reply, turn, jobs, [])


async def async_remind(request: Request, turn: Turn, _: Gathered) -> Reply:
    """Set a reminder."""
    if Topic.PRIVATE in request.topics:
        return turn.refuse("timer.never_private")
    if not (message := _message(request, turn)):
        return turn.ask(Asking.TEXT, "ask.remind_of_what")
    lexicon = turn.situation.lexicon  # a date that exists would have been read as the time
    if not request.when.first and lexicon.fits(Piece.BAD_DATE, lexicon.language.sentence(message)):
        return turn.refuse("no_such_date")
    return await async_set_reminder(message, request, turn)


async def async_set_reminder(message: str, request: Request, turn: Turn) -> Reply:
    """Have some words said later, to whomever a request names."""
    when, speech = request.when, turn.speech
    if not (moments := _moments(when, turn, waking=False)):
        return turn.ask(Asking.WHEN, "ask.what_time" if when else "ask.when")
    message = speech.message("to_remind", message, request.called)
    reminders = _reminders(message, request, turn)
    jobs = [timed(job.twin(), moment, when) for job in reminders for moment in moments]
    due = speech.join([when_due(speech, job, when) for job in jobs[: len(moments)]])
    reply = turn.say("timer.reminder_set", who=_whom(reminders, turn), when=due, message=message)
    return await async_save(reply, turn, jobs, [])


async def async_remind_on_arrival(request: Request, turn: Turn, _: Gathered) -> Reply:
    """Set a reminder for somebody's coming home."""
    if not (message := _message(request, turn)):
        return turn.refuse("cannot_wait_for")
    if not turn.deps.hass.states.async_entity_ids_count("person"):
        return turn.refuse("timer.nobody_to_arrive")
    message = turn.speech.message("to_remind", message)
    job = replace(_new(JobKind.REMINDER, message, request.person, turn), on_arrival=True)
    who, when = _whom([job], turn), when_due(turn.speech, job)
    reply = turn.say("timer.reminder_set", who=who, when=when, message=message)
    return await async_save(reply, turn, [job], [])


def _new(kind: JobKind, message: str, person: str | None, turn: Turn) -> Job:
    return Job(
        kind,
        None,
        message,
        person=person or turn.speaker.person,
        user_id=turn.context.user_id,
        area_id=turn.heard_in,
        device_id=turn.device_id,
        language=turn.job_language,
    )


def _in_room(job: Job, area_id: str, turn: Turn) -> Job:
    device_id = job.device_id if area_id == turn.heard_in else None
    return replace(job.twin(), area_id=area_id, for_area=True, device_id=device_id)


def _ringers(kind: JobKind, request: Request, turn: Turn) -> list[Job]:
    """Return a timer or an alarm for each room that it is to ring in, as yet with no time."""
    rooms = _timer_rooms(request, turn) if kind is JobKind.TIMER else _alarm_rooms(request, turn)
    name = request.text  # "a timer for the garden", where there is no satellite, is called so
    if rooms or kind is JobKind.ALARM:
        name = " ".join(own_words(request, turn.situation.names))
    if request.topics & {Topic.LAMPS, Topic.MUSIC}:
        name = ""
    job = _new(kind, name, request.person if kind is JobKind.ALARM else None, turn)
    return [_in_room(job, area_id, turn) for area_id in rooms] or [job]


def _timer_rooms(request: Request, turn: Turn) -> list[str]:
    """Return the rooms that were named. A timer for Jack's bath rings where it was set."""
    named = (area for place in request.mention.places if not place.partial for area in place.areas)
    return _with_satellites(sorted(named), turn)


def _alarm_rooms(request: Request, turn: Turn) -> list[str]:
    """Return the rooms that were named, or those of the people who are to be woken."""
    home, others = turn.deps.home, set(request.people) - {turn.speaker.person}
    own_rooms = (places.own_room(home, person) for person in request.people)
    named = list(request.areas or filter(None, own_rooms))
    if Topic.CHILDREN in request.topics:
        named = places.rooms_of_their_own(home)
    rooms = _with_satellites(named, turn)
    if request.areas and not rooms:
        raise RefusedError("message.no_satellite", rooms=turn.speech.rooms(named))
    if len(rooms) > 1 and any(
        place.partial and place.areas >= set(rooms) for place in request.mention.places
    ):
        rooms = [room for room in rooms if room == turn.heard_in]  # "the bedroom", of several
    is_for_another = named or others or Topic.CHILDREN in request.topics
    if is_for_another and not rooms and not places.is_slept_in(home, turn.heard_in):
        raise RefusedError("timer.say_which_room")
    return rooms


def _with_satellites(area_ids: Iterable[str], turn: Turn) -> list[str]:
    return [area_id for area_id in area_ids if turn.deps.announcer.satellites.in_area(area_id)]


def _reminders(message: str, request: Request, turn: Turn) -> list[Job]:
    """Return a reminder for each person or room that was named."""
    job = _new(JobKind.REMINDER, message, None, turn)
    if request.areas:
        rooms = _with_satellites(request.areas, turn) or request.areas[:1]
        return [_in_room(replace(job, person=None), area_id, turn) for area_id in rooms]
    if request.people:
        return [replace(job, person=person) for person in request.people]
    if request.is_for_everybody:
        return [replace(job, person=None, everywhere=True)]
    return [job]


def _whom(reminders: list[Job], turn: Turn) -> str:
    speech, first = turn.speech, reminders[0]
    if first.everywhere:
        return speech.phrase("timer.everybody")
    if first.for_area:
        rooms = speech.rooms([job.area_id for job in reminders if job.area_id])
        return speech.phrase("timer.whoever_is_in", rooms=rooms)
    others = (job.person for job in reminders if job.person != turn.speaker.person)
    names = [turn.situation.names.person_names.get(person or "", "") for person in others]
    return speech.join(names) or speech.phrase("timer.you")


def _message(request: Request, turn: Turn) -> str:
    """Return what to remind of: the speaker's words, or whatever they pointed back at."""
    said = turn.deps.memory.statements.said_back(request.text)
    return said or turn.speech.first_few(request.items)


def _moments(when: When, turn: Turn, *, waking: bool) -> list[datetime]:
    """Return the times that were said, or "an hour before" the one that was last spoken of."""
    now, spoken_of = turn.situation.now, turn.situation.shared.when
    if when.cycle and when.cycle.is_within_a_day:
        raise RefusedError("timer.cannot_repeat")
    if when.offset_s:
        return [moment + timedelta(seconds=when.offset_s) for moment in spoken_of.moments(now)]
    if when.length_s and not when.is_later:
        when = When(delay_s=when.length_s)
    return when.moments(now, waking=waking)


INTENTS: dict[Intent, Handler] = {
    Intent.START_TIMER: async_start,
    Intent.SET_ALARM: async_alarm,
    Intent.REMIND: async_remind,
    Intent.REMIND_ON_ARRIVAL: async_remind_on_arrival,
    **timer_changes.INTENTS,
    **timer_ringing.INTENTS,
}
