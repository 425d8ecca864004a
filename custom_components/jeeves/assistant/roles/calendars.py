"""The planning role's calendars: by day, person or subject, and adding to them."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

from homeassistant.auth.permissions.const import POLICY_READ
from homeassistant.components.calendar.const import CalendarEntityFeature
from homeassistant.util import dt as dt_util

from ...call import Call
from ...language.when import When
from ...reminders.jobs import JobKind
from ..context.schedule import begins
from ..devices.calls import supports
from ..due import when_due
from ..intents import Intent, Topic
from ..permissions import CALENDAR, Permissions
from ..reply import Asking, Item, Reply
from ..request import Choice, ContextType, Grasp, Request, Wh
from ..turn import Gathered, Handler, Turn
from .clarification import obstacle
from .control import async_now
from .weather import now_in_words

USUAL_LENGTH = timedelta(hours=1)
LONGEST_NOTE = 160

type _CalendarEvent = dict[str, Any]


def _item(event: _CalendarEvent, turn: Turn, *, dated: bool, details: bool) -> Item:
    speech, start = turn.speech, begins(event)
    if event["all_day"]:
        when = speech.day(start.date()) if dated else speech.phrase("calendar.all_day")
    else:
        when = speech.moment(start) if dated else speech.phrase("day.at", time=speech.clock(start))
        if details:
            when += speech.phrase("calendar.until", time=speech.clock(begins(event, "end")))
    words = speech.phrase("calendar.event", summary=event["summary"], when=when)
    if details and event.get("location"):
        words += speech.phrase("calendar.location", location=event["location"])
    if details and event.get("description"):
        words += speech.phrase(
            "calendar.note", note=event["description"][:LONGEST_NOTE].rstrip(". ")
        )
    clocks = () if event["all_day"] else (start.time(),)
    return Item(
        words, event["summary"], when=When(first=start.date(), last=start.date(), clocks=clocks)
    )


def _about(
    events: list[_CalendarEvent], request: Request, turn: Turn
) -> list[_CalendarEvent] | None:
    """Return the events that the subject or person fits best, or None if neither was said."""
    terms = turn.deps.memory.statements.terms
    wanted = terms(
        " ".join(
            [*request.subject, turn.situation.names.person_names.get(request.person or "", "")]
        )
    )
    if not wanted:
        return None
    texts = (
        " ".join(event.get(key) or "" for key in ("summary", "location", "description", "calendar"))
        for event in events
    )
    scores = [
        len(wanted & terms(text)) + len(wanted & terms(event["summary"])) / 2
        for text, event in zip(texts, events, strict=True)
    ]
    best = max(scores, default=0)
    return [event for event, score in zip(events, scores, strict=True) if best and score == best]


async def async_agenda(request: Request, turn: Turn, gathered: Gathered) -> Reply:
    """Say what is on, or when and where something is."""
    if not (schedule := gathered.get(ContextType.SCHEDULE)):
        return turn.refuse("no_context")
    if not schedule["calendars"]:
        return turn.refuse(
            "unknown_answer" if request.grasp is Grasp.HINT else "calendar.none_exposed"
        )
    reply = _answer(schedule["events"], request, turn)
    if schedule["silent"]:
        reply.speech += " " + turn.speech.say(
            "calendar.silent", names=turn.speech.join(schedule["silent"])
        )
    return reply


def _answer(everything: list[_CalendarEvent], request: Request, turn: Turn) -> Reply:
    speech, matching = turn.speech, _about(everything, request, turn)
    is_dated = request.when.span(turn.situation.now)
    period = speech.period(request.when) if is_dated else speech.phrase("calendar.coming_up")
    if matching == [] and request.grasp is Grasp.HINT:  # nothing but its form said "calendar"
        return turn.refuse("unknown_answer")
    if matching == [] and (not request.when or request.person or not everything):
        return turn.say(
            "calendar.nothing_about" if everything else "calendar.nothing", period=period
        )
    events = matching or everything
    if request.query.wh is Wh.COUNT:
        count = speech.say("calendar.count", count=len(events), period=period)
        return Reply(count, results=_items(events, request, turn))
    events = _singled_out(events, request, turn, by_subject=bool(matching))
    yes_or_no = (
        request.is_question and not request.query.wh and Topic.FREE_TIME not in request.topics
    )
    if not events:
        return turn.say("calendar.no_nothing" if yes_or_no else "calendar.nothing", period=period)
    items = _items(events, request, turn)
    if matching == []:
        return turn.present("calendar.nothing_about_but", items, period=period)
    one_day = request.when.first and request.when.first == request.when.last
    key = "calendar.on_day" if one_day else "listing"
    return turn.present("calendar.yes" if yes_or_no else key, items, period=period)


def _singled_out(
    events: list[_CalendarEvent], request: Request, turn: Turn, *, by_subject: bool
) -> list[_CalendarEvent]:
    """Return the next, the last or the second event, if only that was asked for."""
    if request.mention.upcoming or (
        by_subject and not request.when and request.query.wh is Wh.WHEN
    ):
        return [event for event in events if begins(event) > turn.situation.now][:1] or events[:1]
    return request.mention.pick(events)


def _items(events: list[_CalendarEvent], request: Request, turn: Turn) -> list[Item]:
    one_day = bool(request.when.first) and request.when.first == request.when.last
    details = len(events) == 1 or request.query.wh in (Wh.WHERE, Wh.WHO, Wh.HOW_LONG)
    return [_item(event, turn, dated=not one_day, details=details) for event in events]


async def async_add_event(request: Request, turn: Turn, _: Gathered) -> Reply:
    """Put an event in a calendar."""
    if not request.targets and not request.choices:
        if not (options := _writable(request, turn)):
            return turn.refuse("calendar.none_writable")
        tied = len(options) > 1
        request = (
            replace(request, choices=(Choice(options),))
            if tied
            else replace(request, targets=options)
        )
    if not request.text:
        return replace(turn.ask(Asking.TEXT, "ask.called_what"), about=request)
    moments = request.when.moments(turn.situation.now)
    if not moments and not request.when.first:
        return replace(turn.ask(Asking.WHEN, "ask.when"), about=request)
    if reply := obstacle(request, turn):
        return replace(reply, about=request)
    return await async_now([_creation(request, moments, turn)], request, turn)


def _writable(request: Request, turn: Turn) -> tuple[str, ...]:
    """Return the calendars that take events: those that were named, if any was."""
    situation, feature = turn.situation, CalendarEntityFeature.CREATE_EVENT
    writable = [state for state in situation.all_of("calendar") if supports(state, feature)]
    named = [s for s in writable if set(request.subject) & set(situation.names.keys(s.name))]
    return tuple(state.entity_id for state in named or writable)


def _creation(request: Request, moments: Sequence[datetime], turn: Turn) -> Call:
    data: dict[str, Any] = {"summary": request.text[:1].upper() + request.text[1:]}
    if moments:
        length = timedelta(seconds=request.when.length_s) if request.when.length_s else USUAL_LENGTH
        data |= {"start_date_time": moments[0], "end_date_time": moments[0] + length}
        when = turn.speech.moment(moments[0])
    elif day := request.when.first:
        data |= {"start_date": day, "end_date": day + timedelta(days=1)}
        when = turn.speech.day(day)
    value = turn.speech.phrase("calendar.event", summary=data["summary"], when=when)
    return Call(request.targets[0], "create_event", "add", data, value)


async def async_briefing(request: Request, turn: Turn, gathered: Gathered) -> Reply:
    """Run through the day ahead: weather, events and reminders."""
    speech, now, sentences = turn.speech, turn.situation.now, []
    start, end = request.when.span(now) or (now, now.replace(hour=23, minute=59))
    if (weather := gathered.get(ContextType.ENVIRONMENT)) and start <= now:
        sentences.append(speech.say("sentence", text=now_in_words(weather, turn)))
    events = [
        e for e in gathered.get(ContextType.SCHEDULE, {}).get("events", ()) if begins(e) < end
    ]
    items = [
        _item(event, turn, dated=end - start > timedelta(days=1), details=False) for event in events
    ]
    period = speech.period(request.when)
    sentences.append(
        turn.present("calendar.on_day", items, period=period).speech
        if items
        else speech.say("calendar.nothing", period=period)
    )
    permissions = await Permissions.async_of(turn.deps.home, turn.context)
    if permissions.on(CALENDAR, POLICY_READ) and (reminders := _reminders(start, end, turn)):
        sentences.append(speech.say("calendar.reminders", items=speech.first_few(reminders)))
    return Reply(" ".join(sentences), results=items)


def _reminders(start: datetime, end: datetime, turn: Turn) -> list[str]:
    period = (start.timestamp(), end.timestamp(), dt_util.get_default_time_zone())
    return [
        f"{job.message} {when_due(turn.speech, job)}"
        for job in turn.deps.schedule.upcoming()
        if job.kind is JobKind.REMINDER and any(job.times(*period))
    ]


INTENTS: dict[Intent, Handler] = {
    Intent.AGENDA: async_agenda,
    Intent.FIND_EVENT: async_agenda,
    Intent.ADD_EVENT: async_add_event,
    Intent.BRIEFING: async_briefing,
}
