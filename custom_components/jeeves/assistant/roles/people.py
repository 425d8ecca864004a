"""The planning role's people: who is home, and where."""

from typing import Any

from homeassistant.const import STATE_HOME, STATE_NOT_HOME, STATE_UNAVAILABLE, STATE_UNKNOWN

from ..intents import Intent, Topic
from ..reply import Reply
from ..request import ContextType, Request, Wh
from ..turn import Gathered, Handler, Turn

_LOST = (STATE_UNKNOWN, STATE_UNAVAILABLE)
# A person's state, to its key in the replies. Any other is the name of a zone.
_PLACES = {STATE_HOME: "home", STATE_NOT_HOME: "out", **dict.fromkeys(_LOST, "unknown")}


async def async_presence(request: Request, turn: Turn, gathered: Gathered) -> Reply:
    """Say who is home, or where somebody is."""
    if not (presence := gathered.get(ContextType.PRESENCE)):
        return turn.refuse("no_context")
    named = set(request.people)
    people = [person for person in presence["people"] if not named or person["person"] in named]
    if not people:
        return turn.refuse("people.none_exposed")
    fitting = [person for person in people if _fits(person, request)]
    if named or request.query.wh is Wh.WHERE:
        fact = turn.speech.join([_whereabouts(person, turn) for person in people])
    else:
        fact = _roll_call(fitting, "out" if Topic.AWAY in request.topics else "home", turn)
    lost = any(person["state"] in _LOST for person in people)
    is_unsure = lost or (request.areas and not fitting)
    if request.query.wh or (named and is_unsure):
        return turn.say("sentence", text=fact)
    agreed = fitting == people if named or Topic.EVERYBODY in request.topics else bool(fitting)
    return turn.say("yes_because" if agreed else "no_because", fact=fact)


def _fits(person: dict[str, Any], request: Request) -> bool:
    if request.person and request.areas:
        return person["area_id"] in request.areas
    if Topic.AWAY in request.topics:
        return person["state"] not in (STATE_HOME, *_LOST)
    return bool(person["state"] == STATE_HOME)


def _roll_call(people: list[dict[str, Any]], where: str, turn: Turn) -> str:
    if not people:
        return turn.speech.phrase(f"people.nobody_{where}")
    names = turn.speech.join([person["name"] for person in people])
    return turn.speech.phrase(f"people.{where}", names=names, count=len(people))


def _whereabouts(person: dict[str, Any], turn: Turn) -> str:
    state = person["state"]
    if state == STATE_HOME and person["area_id"]:
        return turn.speech.phrase(
            "people.in_room", names=person["name"], room=turn.speech.area(person["area_id"])
        )
    key = _PLACES.get(state, "at")
    return turn.speech.phrase(f"people.{key}", names=person["name"], count=1, zone=state)


INTENTS: dict[Intent, Handler] = {Intent.PRESENCE: async_presence}
