"""The timer role: setting timers, alarms and reminders."""

from dataclasses import replace
from datetime import datetime, timedelta
import time

from homeassistant.util import dt as dt_util

from ...const import MINUTE
from ...language.when import When
from ...reminders.jobs import Job, JobKind
from ..dialogue.merging import retimed
from ..steps import Step, Tag
from ..turn import Asking, Gathered, Handler, Reply, Turn
from . import timer_changes
from .timer_jobs import async_save, has_passed, is_a_delay, offset_s

SNOOZE_S = 9 * MINUTE


async def async_start(step: Step, turn: Turn, _: Gathered) -> Reply:
    """Start a timer. A number alone is minutes."""
    seconds = step.when.length_s or step.when.delay_s
    if not seconds and (number := step.value("bare_clock")) and "minute" not in number:
        seconds = float(number["hour"]) * MINUTE
    if not seconds and (number := step.value("number")):
        seconds = max(0, float(number["n"]) * MINUTE)
    if not seconds:
        return turn.ask(Asking.WHEN, "ask.how_long")
    job = _new(JobKind.TIMER, time.time() + seconds, step.text, step, turn)
    name = turn.speech.phrase(f"timer.title.{job.label}", message=job.message)
    reply = turn.say("timer.started", name=name, duration=turn.speech.duration(seconds))
    return await async_save(reply, turn, [replace(job, length_s=seconds)], [])


async def async_alarm(step: Step, turn: Turn, _: Gathered) -> Reply:
    """Set an alarm."""
    return await _async_set(JobKind.ALARM, step.text, step, turn)


async def async_snooze(step: Step, turn: Turn, _: Gathered) -> Reply:
    """Ring again in a few minutes."""
    soon = replace(step, when=When(delay_s=step.when.length_s or SNOOZE_S))
    return await _async_set(JobKind.ALARM, "", soon, turn)


async def async_remind(step: Step, turn: Turn, _: Gathered) -> Reply:
    """Set a reminder."""
    step = _on_the_eve(_with_leading_hour(step, turn), turn)
    if not (message := _message(step, turn)):
        return replace(turn.ask(Asking.TEXT, "ask.remind_of_what"), about=step)
    # A date that exists would have been read as the time.
    language = turn.situation.lexicon.language
    ends_in_a_date = language.grammar.compile("<ending_in_a_date>")
    if not step.when.first and ends_in_a_date.fullmatch(language.sentence(message).line):
        return turn.refuse("no_such_date")
    return await _async_set(JobKind.REMINDER, message, step, turn)


async def async_remind_on_arrival(step: Step, turn: Turn, _: Gathered) -> Reply:
    """Set a reminder for somebody's coming home."""
    if not turn.parts.hass.states.async_entity_ids_count("person"):
        return turn.refuse("timer.nobody_to_arrive")
    job = replace(_new(JobKind.REMINDER, None, _message(step, turn), step, turn), on_arrival=True)
    who, when = _addressee(step, turn), turn.speech.due(job)
    reply = turn.say("timer.reminder_set", who=who, when=when, message=job.message)
    return await async_save(reply, turn, [job], [])


def _addressee(step: Step, turn: Turn) -> str:
    other = step.person if step.person != turn.speaker.person else None
    return turn.situation.names.person_names.get(other or "") or turn.speech.phrase("timer.you")


def _with_leading_hour(step: Step, turn: Turn) -> Step:
    """Read the eight of "a reminder for eight tonight" as an hour, not as the message."""
    language = turn.situation.lexicon.language
    words = language.sentence(step.text)
    match = language.grammar.compile("<hour_then_task>").fullmatch(words.line)
    if not match or step.when.clocks or step.when.delay_s:
        return step
    slots = words.slots(match)
    timed = retimed(step, [Tag("clock", {"hour": slots["hour"].line.strip()})], turn.situation)
    return replace(timed, text=slots["task"].spoken if "task" in slots else "")


def _on_the_eve(step: Step, turn: Turn) -> Step:
    """Read "the evening before", of the day that was last spoken of."""
    lexicon, day = turn.situation.lexicon, turn.situation.shared.when.first
    words = lexicon.language.sentence(step.text)
    orders = map(lexicon.language.grammar.compile, ("<the_eve>", "<the_eve_first>"))
    match = next(filter(None, (order.fullmatch(words.line) for order in orders)), None)
    if not match or not day:
        return step
    eve = day - timedelta(days=1)
    evening = lexicon.times.when([Tag("part", {"part": "evening"})], turn.situation.now)
    when = replace(evening, first=eve, last=eve).updated(step.when)
    task = words.slots(match).get("task")
    text = task.spoken if task else turn.speech.first_few(turn.situation.shared.listed)
    return replace(step, when=when, text=text)


def _message(step: Step, turn: Turn) -> str:
    """Return what to remind of. "That", or nothing but "an hour before", is what was last said."""
    language, listed = turn.situation.lexicon.language, turn.situation.shared.listed
    points_back = language.grammar.compile("<them>").fullmatch(language.sentence(step.text).line)
    if points_back or (not step.text and offset_s(step, turn)):
        return turn.speech.first_few(listed)
    return turn.parts.memory.statements.said_back(step.text)


async def _async_set(kind: JobKind, message: str, step: Step, turn: Turn) -> Reply:
    is_alarm = kind is JobKind.ALARM
    if not (moments := _moments(step, turn, waking=is_alarm)):
        return turn.ask(Asking.WHEN, "ask.what_time" if step.when or is_alarm else "ask.when")
    if has_passed(moments, turn):
        return turn.refuse("time_has_passed")
    jobs = []
    for moment in moments:
        job = _new(kind, moment.timestamp(), message, step, turn)
        job = job.repeating(step.when.weekdays, dt_util.get_default_time_zone(), moment)
        jobs.append(replace(job, delayed=is_a_delay(step.when)))
    when = turn.speech.join([turn.speech.due(job, step.when) for job in jobs])
    reply = turn.say(f"timer.{kind}_set", who=_addressee(step, turn), when=when, message=message)
    return await async_save(reply, turn, jobs, [])


def _moments(step: Step, turn: Turn, *, waking: bool) -> list[datetime]:
    """Return the times that were said, or "an hour before" the one that was last spoken of."""
    now, spoken_of = turn.situation.now, turn.situation.shared.when
    if offset := offset_s(step, turn):
        return [moment + timedelta(seconds=offset) for moment in spoken_of.moments(now)]
    when = spoken_of.updated(step.when) if step.has("then") else step.when
    if when.length_s and not when.is_later:
        when = When(delay_s=when.length_s)
    return when.moments(now, waking=waking)


def _new(kind: JobKind, due: float | None, message: str, step: Step, turn: Turn) -> Job:
    job = Job(
        kind,
        due,
        message,
        person=step.person or turn.speaker.person,
        user_id=turn.context.user_id,
        area_id=turn.heard_in,
    )
    return job.repeating(step.when.weekdays, dt_util.get_default_time_zone())


INTENTS: dict[str, Handler] = {
    "start": async_start,
    "alarm": async_alarm,
    "snooze": async_snooze,
    "remind": async_remind,
    "remind_on_arrival": async_remind_on_arrival,
    **timer_changes.INTENTS,
}
