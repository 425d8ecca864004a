"""Messages for everybody, a room, a floor or a person, and an honest account of where they went."""

import asyncio
from collections.abc import Awaitable, Iterator
from dataclasses import replace

from ...reminders import places
from ...reminders.announcer import Delivery, Message
from ..intents import Intent
from ..reply import Asking, Reply
from ..request import Request
from ..turn import Gathered, Handler, Turn
from .timer import async_set_reminder


async def async_announce(request: Request, turn: Turn, _: Gathered) -> Reply:
    """Say something in other rooms, now or later."""
    speech, home = turn.speech, turn.deps.home
    if not request.text:
        return turn.ask(Asking.TEXT, "message.ask")
    if request.when.is_later:
        return await async_set_reminder(request.text, request, turn)
    request = replace(request, text=speech.message("to_tell", request.text))
    aimed_at = _aimed_at(request, turn)
    if aimed_at == [turn.heard_in] and not request.people:
        return turn.say("sentence", text=request.text)
    speaking = [area for area in aimed_at if turn.deps.announcer.satellites.in_area(area)]
    quiet = [
        area for area in speaking if area != turn.heard_in and places.must_be_quiet(home, area)
    ]
    if quiet and not request.confirmed:
        return turn.ask(Asking.CONFIRMATION, "message.would_wake", rooms=speech.rooms(quiet))
    if aimed_at and not speaking and aimed_at == list(request.areas):
        return turn.refuse("message.no_satellite", rooms=speech.rooms(aimed_at))
    deliveries = await asyncio.gather(*_sendings(request, turn, aimed_at))
    named = (place.areas for place in request.mention.places if not place.wide)
    mute = sorted(area for areas in named if areas.isdisjoint(speaking) for area in areas)
    sentences = [speech.say("message.no_satellite", rooms=speech.rooms(mute))] if mute else []
    return Reply(" ".join([*sentences, *_account(Delivery.of_all(deliveries), request, turn)]))


def _aimed_at(request: Request, turn: Turn) -> list[str]:
    """Return the rooms that were meant one by one, and not as part of a floor."""
    home = turn.deps.home
    named = [area for place in request.mention.places if not place.wide for area in place.areas]
    at_home = [person for person in request.people if not places.is_away(home, person)]
    likely = (places.likely_room(home, person) for person in at_home)
    return sorted({*named, *filter(None, likely)})


def _sendings(request: Request, turn: Turn, aimed_at: list[str]) -> Iterator[Awaitable[Delivery]]:
    announcer, names = turn.deps.announcer, turn.situation.names

    def message(name: str = "", person: str | None = None) -> Message:
        words = request.text
        if name:
            words = turn.speech.say("message.for", name=name, message=words)
        return Message(words, person, aimed_at, not_on=turn.device_id, context=turn.context)

    for person in request.people:
        yield announcer.async_to_person(message(names.person_names.get(person, ""), person))
    if request.areas:
        yield announcer.async_to_rooms(message(), request.areas)
    if not request.people and not request.areas:
        yield announcer.async_to_everybody(message(request.called))


def _account(delivery: Delivery, request: Request, turn: Turn) -> Iterator[str]:
    """Yield where a message was said, and where it was not."""
    speech = turn.speech
    missed = delivery.asleep or delivery.unreachable or delivery.waiting
    if delivery.areas and (missed or request.people or request.areas):
        yield speech.say("message.said_in", rooms=speech.rooms(delivery.areas))
    elif delivery.areas:
        yield speech.say("message.said")
    for key in ("waiting", "asleep", "unreachable"):
        if rooms := getattr(delivery, key):
            yield speech.say(f"message.{key}", rooms=speech.rooms(rooms))
    if delivery.notification:
        key = "phoned" if delivery.phones else "written"
        yield speech.say(f"message.{key}", count=len(delivery.phones))


INTENTS: dict[Intent, Handler] = {Intent.ANNOUNCE: async_announce}
