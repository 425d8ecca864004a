"""The smart-home role's answers about how things are."""

from dataclasses import replace

from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.core import State

from ..change import Prop
from ..devices.reading import Measurement, applies, is_in, is_in_doubt, is_opening, measure
from ..devices.setpoints import band
from ..intents import Intent, Topic
from ..mention import Where
from ..reply import Item, Reply
from ..request import ContextType, Request, Wh
from ..resolve.commands import converted
from ..resolve.situation import Situation
from ..speech import SPOKEN_AT_ONCE, Speech
from ..turn import Gathered, Handler, Turn
from .clarification import obstacle

_PEOPLE_SENSORS = ("binary_sensor.motion", "binary_sensor.occupancy", "binary_sensor.presence")


def _passes(request: Request, state: State, turn: Turn) -> bool:
    """Tell whether a device is as a question supposes."""
    query = request.query
    if query.compares:
        value = measure(query.prop, state)
        if not value or (number := value.number) is None:
            return False
        unit = turn.situation.temperature_unit if value.unit == "°" else value.unit
        is_above = not query.above or number > converted(query.above, unit)
        return is_above and (not query.below or number < converted(query.below, unit))
    wanted = request.query.states
    if wanted[:1] in (("on",), ("off",)) and _is_in_another_mode(request, state, turn):
        return (wanted[0] == "off") != request.query.negated
    return bool(wanted) and is_in(wanted[0], state) != request.query.negated


def _is_in_another_mode(request: Request, state: State, turn: Turn) -> bool:
    """Tell that "the air conditioning" is off while its thermostat is heating."""
    kinds = (turn.situation.lexicon.kinds[word.kind] for word in request.mention.kinds)
    modes = [mode for kind in kinds for mode in kind.get("modes", ())]
    return state.domain == "climate" and bool(modes) and state.state not in modes


def holds(test: Request, turn: Turn) -> bool:
    """Check a command's condition."""
    verdicts = [_passes(test, state, turn) for state in turn.situation.states(test.targets)]
    return any(verdicts) if test.query.of_any else bool(verdicts) and all(verdicts)


async def async_query(request: Request, turn: Turn, gathered: Gathered) -> Reply:
    """Answer yes or no, which, how many, or how much."""
    if ContextType.DEVICES not in gathered:
        return turn.refuse("no_context")
    if reply := obstacle(request, turn):
        return reply
    states, wanted = turn.situation.states(request.targets), request.query.states
    testable = request.query.compares or (
        len(wanted) == 1 and not request.query.either and any(applies(wanted[0], s) for s in states)
    )
    if request.query.extreme:
        return _extreme(request, states, turn)
    if not testable:
        if request.query.wh is Wh.COUNT:
            return turn.say("there_are", count=len(states))
        return _describe(request, states, turn)
    surveying = request.query.wh in (Wh.WHICH, Wh.COUNT, Wh.WHAT) or request.query.of_any
    if len(states) == 1 and request.query.wh is not Wh.COUNT:
        asks_which = request.query.wh in (Wh.WHICH, Wh.WHAT)
        if not asks_which or _passes(request, states[0], turn):
            return _yes_or_no(request, states[0], turn)
    return _with_doubts(_survey(request, states, turn, surveying=surveying), request, states, turn)


def _with_doubts(reply: Reply, request: Request, states: list[State], turn: Turn) -> Reply:
    """Add the devices that can't be vouched for: doors always, and others if "none" was said."""
    named = {item.target for item in reply.results}
    facts = [
        _fact(request, state, turn)
        for state in states
        if is_in_doubt(state)
        and state.entity_id not in named
        and (not named or state.domain == "lock" or is_opening(state))
    ]
    if not facts:
        return reply
    doubts = turn.speech.say("but", facts=turn.speech.first_few(facts))
    return replace(reply, speech=f"{reply.speech} {doubts}")


def _yes_or_no(request: Request, state: State, turn: Turn) -> Reply:
    """Answer about one device. Where a yes or a no could mislead, give only the fact."""
    fact, unknown = _fact(request, state, turn), is_in_doubt(state)
    if unknown or request.query.negated or request.query.wh in (Wh.WHICH, Wh.WHAT):
        reply = turn.say("sentence", text=fact)
    else:
        reply = turn.say(
            "yes_because" if _passes(request, state, turn) else "no_because", fact=fact
        )
    return replace(reply, results=[_item(state, turn)])


def _item(state: State, turn: Turn, words: str | None = None) -> Item:
    return Item(
        words or turn.speech.devices([state.entity_id]),
        turn.speech.name(state.entity_id),
        state.entity_id,
    )


def _survey(request: Request, states: list[State], turn: Turn, *, surveying: bool) -> Reply:
    """Answer about several devices."""
    matching = [state for state in states if _passes(request, state, turn)]
    wanted = request.query.states
    condition = turn.speech.word("states", wanted[0]) if wanted else turn.speech.phrase("like_that")
    if request.query.negated:
        condition = turn.speech.phrase("not", state=condition)
    yes_or_no = not request.query.wh or request.query.wh in (Wh.TELL, Wh.WHETHER)
    if request.query.wh is Wh.COUNT:
        items = [_item(state, turn) for state in matching]
        if 0 < len(items) <= SPOKEN_AT_ONCE:
            return turn.present("count_these", items, state=condition)
        return replace(turn.say("count", count=len(items), state=condition), results=items)
    if not matching:
        return turn.say("no_none" if yes_or_no else "none", state=condition)
    if yes_or_no and not surveying:
        if len(matching) == len(states):
            return turn.say("yes_all", state=condition)
        if request.mention.every or wanted[:1] in (("locked",), ("closed",), ("off",)):
            others = [state for state in states if state not in matching]
            return turn.present(
                "no_because_these", [_item(s, turn, _fact(request, s, turn)) for s in others]
            )
    key = "yes_these" if yes_or_no else "these"
    plural = turn.speech.is_plural([state.entity_id for state in matching])
    return turn.present(
        f"{key}_{'are' if plural else 'is'}", [_item(s, turn) for s in matching], state=condition
    )


def _fact(request: Request, state: State, turn: Turn) -> str:
    """Say how one device is, in the respect that was asked about."""
    speech, prop = turn.speech, request.query.prop
    devices, value = speech.devices([state.entity_id]), measure(prop, state)
    title, artist = state.attributes.get("media_title"), state.attributes.get("media_artist")
    if prop in (None, Prop.TRACK) and title and state.state == "playing":
        key = "fact.track_by" if artist else "fact.track"
        return speech.phrase(key, devices=devices, title=title, artist=artist)
    if prop is Prop.TARGET and (ends := _band(state, speech)):
        return speech.phrase("fact.target", devices=devices, value=ends)
    if prop and value and _has_a_reading(state, value):
        return speech.phrase(f"fact.{prop}", devices=devices, value=speech.measure(value))
    key = "fact.are" if speech.is_plural([state.entity_id]) else "fact.is"
    return speech.phrase(key, devices=devices, state=_condition(request, state, speech))


def _band(state: State, speech: Speech) -> str | None:
    if not (ends := band(state)):
        return None
    low, high = (speech.measure(Measurement(end, "°")) for end in ends)
    return speech.phrase("fact.band", low=low, high=high)


def _has_a_reading(state: State, value: Measurement) -> bool:
    """Tell whether a number is something other than the device's state itself."""
    is_the_state = state.domain in ("sensor", "number", "input_number")
    return value.number is not None and not is_the_state and state.state != STATE_UNAVAILABLE


def _condition(request: Request, state: State, speech: Speech) -> str:
    if request.query.prop is Prop.COLOUR and state.state == "on":
        return speech.colour(state)
    if "muted" in request.query.states:
        return speech.word("states", "muted" if is_in("muted", state) else "unmuted")
    words = speech.state(state)
    if (value := measure(None, state)) and _has_a_reading(state, value):
        words = speech.phrase("fact.state_and_value", state=words, value=speech.measure(value))
        if ends := _band(state, speech):
            return speech.phrase("fact.and_band", state=words, value=ends)
        if (target := measure("target", state)) and target.number is not None:
            return speech.phrase("fact.and_target", state=words, value=speech.measure(target))
    return words


def _describe(request: Request, states: list[State], turn: Turn) -> Reply:
    if not states:
        return turn.say("none", state=turn.speech.phrase("like_that"))
    if len(states) > SPOKEN_AT_ONCE and not request.query.prop and request.query.wh is not Wh.HOW:
        states = sorted(states, key=lambda state: not is_in("on", state))
    return turn.present(
        "listing", [_item(state, turn, _fact(request, state, turn)) for state in states]
    )


def _extreme(request: Request, states: list[State], turn: Turn) -> Reply:
    """Answer "which room is the warmest?"."""
    values = {
        s.entity_id: v.number
        for s in states
        if (v := measure(request.query.prop, s)) and v.number is not None
    }
    known = sorted(
        (s for s in states if s.entity_id in values), key=lambda state: values[state.entity_id]
    )
    return _describe(request, known[-1:] if request.query.extreme > 0 else known[:1], turn)


async def async_occupancy(request: Request, turn: Turn, gathered: Gathered) -> Reply:
    """Say whether anybody is in a room, or which rooms are in use."""
    if not (presence := gathered.get(ContextType.PRESENCE)):
        return turn.refuse("no_context")
    speech, asked = turn.speech, _rooms_asked(request, turn.situation) or tuple(presence["rooms"])
    if not (known := _occupied(asked, presence["rooms"], turn.situation)):
        return turn.refuse("occupancy.no_sensor")
    rooms = {used: [speech.in_area(a) for a in known if known[a] == used] for used in (True, False)}
    who = [person["name"] for person in presence["people"] if person["area_id"] in asked]
    if who and request.query.wh is Wh.WHO:
        return turn.say("occupancy.who", names=speech.join(who), count=len(who))
    vacant = Topic.VACANT in request.topics
    if vacant and Topic.ROOMS in request.topics:
        key = "occupancy.empty" if rooms[False] else "none"
        return turn.say(
            key, where=speech.join(rooms[False], "or"), state=speech.word("states", "empty")
        )
    where = speech.join(rooms[True] or rooms[False], "and" if rooms[True] else "or")
    fact = speech.phrase("occupancy.somebody" if rooms[True] else "occupancy.nobody", where=where)
    if request.query.wh:
        return turn.say("sentence", text=fact)
    return turn.say("yes_because" if bool(rooms[True]) != vacant else "no_because", fact=fact)


def _rooms_asked(request: Request, situation: Situation) -> tuple[str, ...]:
    mention = request.mention
    earlier = situation.shared.areas if mention.refers or mention.where is Where.THERE else ()
    here = (situation.area_id,) if mention.where is Where.HERE and situation.area_id else ()
    return request.areas or earlier or here


def _occupied(
    area_ids: tuple[str, ...], rooms: dict[str, bool], situation: Situation
) -> dict[str, bool]:
    """Judge each area that is one of Jeeves's rooms, or has an exposed sensor."""
    sensors, known = situation.names.of_class(_PEOPLE_SENSORS), {}
    for area_id in area_ids:
        states = situation.states(sensors & situation.names.in_areas([area_id]))
        if area_id in rooms or states:
            known[area_id] = rooms.get(area_id) or any(state.state == "on" for state in states)
    return known


INTENTS: dict[Intent, Handler] = {Intent.QUERY: async_query, Intent.OCCUPANCY: async_occupancy}
