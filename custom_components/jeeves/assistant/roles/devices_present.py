"""The smart-home role's answers about how things are."""

from dataclasses import replace

from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.core import State

from ..devices.reading import Measure, applies, is_in, is_in_doubt, is_opening, measure
from ..devices.setpoints import band
from ..speech import SPOKEN_AT_ONCE, Speech
from ..steps import ContextType, Step
from ..turn import Gathered, Handler, Item, Reply, Turn
from ..understanding.changes import converted
from ..understanding.lexicon import kind_of
from ..understanding.questions import property_asked, states_asked
from ..understanding.situation import Situation
from .obstacles import obstacle

_PEOPLE_SENSORS = ("binary_sensor.motion", "binary_sensor.occupancy", "binary_sensor.presence")


def _passes(step: Step, state: State, turn: Turn) -> bool:
    """Tell whether a device is as a question supposes."""
    if bounds := [tag for tag in step.tags if tag.kind in ("above", "below")]:
        value = measure(property_asked(step), state)
        if not value or (number := value.number) is None:
            return False
        unit = turn.situation.temperature_unit if value.unit == "°" else value.unit
        limits = ((bound.kind, converted(bound.value, unit)) for bound in bounds)
        return all(number > limit if side == "above" else number < limit for side, limit in limits)
    wanted = states_asked(step)
    if wanted[:1] in (["on"], ["off"]) and _is_in_another_mode(step, state, turn):
        return (wanted[0] == "off") != step.has("negation")
    return bool(wanted) and is_in(wanted[0], state) != step.has("negation")


def _is_in_another_mode(step: Step, state: State, turn: Turn) -> bool:
    """Tell that "the air conditioning" is off while its thermostat is heating."""
    kinds = (turn.situation.lexicon.kinds[kind_of(kind)] for kind in step.values("kind"))
    modes = [mode for kind in kinds for mode in kind.get("modes", ())]
    return state.domain == "climate" and bool(modes) and state.state not in modes


def holds(test: Step, turn: Turn) -> bool:
    """Check a command's condition."""
    verdicts = [_passes(test, state, turn) for state in turn.situation.states(test.targets)]
    return any(verdicts) if test.has("any") else bool(verdicts) and all(verdicts)


async def async_query(step: Step, turn: Turn, gathered: Gathered) -> Reply:
    """Answer yes or no, which, how many, or how much."""
    if ContextType.DEVICES not in gathered:
        return turn.refuse("no_context")
    if reply := obstacle(step, turn):
        return reply
    states, wanted = turn.situation.states(step.targets), states_asked(step)
    compares = step.has("above") or step.has("below")
    testable = compares or (
        len(wanted) == 1 and not step.has("or") and any(applies(wanted[0], s) for s in states)
    )
    if step.has("most"):
        return _extreme(step, states, turn)
    if not testable:
        if step.has("wh", "count"):
            return turn.say("there_are", count=len(states))
        return _describe(step, states, turn)
    surveying = step.value("wh") in ("which", "count", "what") or step.has("any")
    if len(states) == 1 and not step.has("wh", "count"):
        asks_which = step.value("wh") in ("which", "what")
        if not asks_which or _passes(step, states[0], turn):
            return _yes_or_no(step, states[0], turn)
    return _with_doubts(_survey(step, states, turn, surveying=surveying), step, states, turn)


def _with_doubts(reply: Reply, step: Step, states: list[State], turn: Turn) -> Reply:
    """Add the devices that can't be vouched for: doors always, and others if "none" was said."""
    named = {item.target for item in reply.results}
    facts = [
        _fact(step, state, turn)
        for state in states
        if is_in_doubt(state)
        and state.entity_id not in named
        and (not named or state.domain == "lock" or is_opening(state))
    ]
    if not facts:
        return reply
    doubts = turn.speech.say("but", facts=turn.speech.first_few(facts))
    return replace(reply, speech=f"{reply.speech} {doubts}")


def _yes_or_no(step: Step, state: State, turn: Turn) -> Reply:
    """Answer about one device. Where a yes or a no could mislead, give only the fact."""
    fact, unknown = _fact(step, state, turn), is_in_doubt(state)
    if unknown or step.has("negation") or step.value("wh") in ("which", "what"):
        reply = turn.say("sentence", text=fact)
    else:
        reply = turn.say("yes_because" if _passes(step, state, turn) else "no_because", fact=fact)
    return replace(reply, results=[_item(state, turn)])


def _item(state: State, turn: Turn, words: str | None = None) -> Item:
    return Item(
        words or turn.speech.devices([state.entity_id]),
        turn.speech.name(state.entity_id),
        state.entity_id,
    )


def _survey(step: Step, states: list[State], turn: Turn, *, surveying: bool) -> Reply:
    """Answer about several devices."""
    matching = [state for state in states if _passes(step, state, turn)]
    wanted = states_asked(step)
    condition = turn.speech.word("states", wanted[0]) if wanted else turn.speech.phrase("like_that")
    if step.has("negation"):
        condition = turn.speech.phrase("not", state=condition)
    yes_or_no = not step.has("wh") or step.value("wh") in ("tell", "whether")
    if step.has("wh", "count"):
        items = [_item(state, turn) for state in matching]
        if 0 < len(items) <= SPOKEN_AT_ONCE:
            return turn.present("count_these", items, state=condition)
        return replace(turn.say("count", count=len(items), state=condition), results=items)
    if not matching:
        return turn.say("no_none" if yes_or_no else "none", state=condition)
    if yes_or_no and not surveying:
        if len(matching) == len(states):
            return turn.say("yes_all", state=condition)
        if step.has("all") or wanted[:1] in (["locked"], ["closed"], ["off"]):
            others = [state for state in states if state not in matching]
            return turn.present(
                "no_because_these", [_item(s, turn, _fact(step, s, turn)) for s in others]
            )
    key = "yes_these" if yes_or_no else "these"
    plural = turn.speech.is_plural([state.entity_id for state in matching])
    return turn.present(
        f"{key}_{'are' if plural else 'is'}", [_item(s, turn) for s in matching], state=condition
    )


def _fact(step: Step, state: State, turn: Turn) -> str:
    """Say how one device is, in the respect that was asked about."""
    speech, prop = turn.speech, property_asked(step)
    devices, value = speech.devices([state.entity_id]), measure(prop, state)
    title, artist = state.attributes.get("media_title"), state.attributes.get("media_artist")
    if prop == "track" and title and state.state == "playing":
        key = "fact.track_by" if artist else "fact.track"
        return speech.phrase(key, devices=devices, title=title, artist=artist)
    if prop == "target" and (ends := _band(state, speech)):
        return speech.phrase("fact.target", devices=devices, value=ends)
    if prop and value and _has_a_reading(state, value):
        return speech.phrase(f"fact.{prop}", devices=devices, value=speech.measure(value))
    key = "fact.are" if speech.is_plural([state.entity_id]) else "fact.is"
    return speech.phrase(key, devices=devices, state=_condition(step, state, speech))


def _band(state: State, speech: Speech) -> str | None:
    if not (ends := band(state)):
        return None
    low, high = (speech.measure(Measure(end, "°")) for end in ends)
    return speech.phrase("fact.band", low=low, high=high)


def _has_a_reading(state: State, value: Measure) -> bool:
    """Tell whether a number is something other than the device's state itself."""
    is_the_state = state.domain in ("sensor", "number", "input_number")
    return value.number is not None and not is_the_state and state.state != STATE_UNAVAILABLE


def _condition(step: Step, state: State, speech: Speech) -> str:
    if property_asked(step) == "colour" and state.state == "on":
        return speech.colour(state)
    if "muted" in states_asked(step):
        return speech.word("states", "muted" if is_in("muted", state) else "unmuted")
    words = speech.state(state)
    if (value := measure(None, state)) and _has_a_reading(state, value):
        words = speech.phrase("fact.state_and_value", state=words, value=speech.measure(value))
        if ends := _band(state, speech):
            return speech.phrase("fact.and_band", state=words, value=ends)
        if (target := measure("target", state)) and target.number is not None:
            return speech.phrase("fact.and_target", state=words, value=speech.measure(target))
    return words


def _describe(step: Step, states: list[State], turn: Turn) -> Reply:
    if not states:
        return turn.say("none", state=turn.speech.phrase("like_that"))
    if len(states) > SPOKEN_AT_ONCE and not step.has("prop") and not step.has("wh", "how"):
        states = sorted(states, key=lambda state: not is_in("on", state))
    return turn.present(
        "listing", [_item(state, turn, _fact(step, state, turn)) for state in states]
    )


def _extreme(step: Step, states: list[State], turn: Turn) -> Reply:
    """Answer "which room is the warmest?"."""
    values = {
        s.entity_id: v.number
        for s in states
        if (v := measure(property_asked(step), s)) and v.number is not None
    }
    known = sorted(
        (s for s in states if s.entity_id in values), key=lambda state: values[state.entity_id]
    )
    return _describe(step, known[-1:] if step.has("most", "highest") else known[:1], turn)


async def async_occupancy(step: Step, turn: Turn, gathered: Gathered) -> Reply:
    """Say whether anybody is in a room, or which rooms are in use."""
    if not (presence := gathered.get(ContextType.PRESENCE)):
        return turn.refuse("no_context")
    speech, asked = turn.speech, _rooms_asked(step, turn.situation) or tuple(presence["rooms"])
    if not (known := _occupied(asked, presence["rooms"], turn.situation)):
        return turn.refuse("occupancy.no_sensor")
    rooms = {used: [speech.area(a) for a in known if known[a] == used] for used in (True, False)}
    who = [person["name"] for person in presence["people"] if person["area_id"] in asked]
    if who and step.has("wh", "who"):
        return turn.say("occupancy.who", names=speech.join(who), count=len(who))
    vacant = step.has("occupied", "no")
    if vacant and step.has("rooms"):
        key = "occupancy.empty" if rooms[False] else "none"
        return turn.say(key, rooms=speech.join(rooms[False]), state=speech.word("states", "empty"))
    where = speech.join(rooms[True] or rooms[False], "and" if rooms[True] else "or")
    fact = speech.phrase("occupancy.somebody" if rooms[True] else "occupancy.nobody", rooms=where)
    if step.has("wh"):
        return turn.say("sentence", text=fact)
    return turn.say("yes_because" if bool(rooms[True]) != vacant else "no_because", fact=fact)


def _rooms_asked(step: Step, situation: Situation) -> tuple[str, ...]:
    earlier = situation.shared.areas if step.has_any("there", "ref") else ()
    here = (situation.area_id,) if step.has("here") and situation.area_id else ()
    return step.areas or earlier or here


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


INTENTS: dict[str, Handler] = {"query": async_query, "occupancy": async_occupancy}
