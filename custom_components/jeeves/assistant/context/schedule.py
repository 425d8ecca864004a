"""Calendar events: those of the time that was asked about, or else the next three."""

import asyncio
from datetime import datetime, timedelta
from typing import Any, cast

from homeassistant.exceptions import HomeAssistantError
from homeassistant.util import dt as dt_util

from ..intents import Intent
from ..request import Request
from ..turn import Turn

NEXT_EVENTS = 3
LOOK_AHEAD = timedelta(days=31)
SEARCH_AHEAD = timedelta(days=366)
MOST_EVENTS = 500


async def async_gather(request: Request, turn: Turn) -> dict[str, Any]:
    """Return the exposed calendars' events in order, and the calendars that didn't answer."""
    situation, now = turn.situation, turn.situation.now
    calendars = [state.entity_id for state in situation.all_of("calendar")]
    searching = bool(
        request.subject or request.person or request.intent in (Intent.AGENDA, Intent.FIND_EVENT)
    )
    span = request.when.span(now)
    if not span and request.query.past:
        span = (now - LOOK_AHEAD, now + LOOK_AHEAD)
    start, end = span or (now, now + (SEARCH_AHEAD if request.subject else LOOK_AHEAD))
    found = await asyncio.gather(
        *(_async_events(turn, calendar, start, end) for calendar in calendars)
    )
    events = sorted((event for events in found for event in events or ()), key=begins)
    return {
        "calendars": len(calendars),
        "silent": [
            turn.speech.name(c)
            for c, events in zip(calendars, found, strict=True)
            if events is None
        ],
        "events": events[: MOST_EVENTS if span or searching else NEXT_EVENTS],
    }


def begins(event: dict[str, Any], edge: str = "start") -> datetime:
    """Return when an event starts or ends, in local time."""
    return dt_util.as_local(datetime.fromisoformat(event[edge]))


async def _async_events(
    turn: Turn, calendar: str, start: datetime, end: datetime
) -> list[dict[str, Any]] | None:
    data = {"entity_id": calendar, "start_date_time": start, "end_date_time": end}
    try:
        response = await turn.deps.hass.services.async_call(
            "calendar", "get_events", data, blocking=True, return_response=True
        )
    except HomeAssistantError:
        return None
    events = cast("dict[str, Any]", response)[calendar]["events"]
    return [
        event | {"calendar": turn.speech.name(calendar), "all_day": "T" not in event["start"]}
        for event in events
    ]
