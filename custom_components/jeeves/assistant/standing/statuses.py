"""What a rule's test comes to in this home."""

from dataclasses import replace

from homeassistant.const import STATE_HOME, STATE_OFF, STATE_ON, Platform
from homeassistant.core import State

from ...behavior.episode import Activity
from ...own_entities import async_own_entity_id
from ...rules.rule import Scope, Status
from ...rules.upkeep import async_household
from ..devices.reading import Measurement, attribute_of, measure
from ..devices.watching import watch_for
from ..intents import Intent, Topic
from ..reply import RefusedError
from ..request import Request
from ..resolve.commands import converted
from ..resolve.premises import SPEAKER, RuleState
from ..turn import Turn

JUST_SHORT = 0.001  # core's levels have to be passed, and "reaches" needs only to be met


def status_of(test: Request, turn: Turn) -> Status:
    """Return the entities and the states that a test stands for."""
    if test.intent is Intent.PRESENCE:
        status = _of_people(test, turn)
    elif test.intent is Intent.OCCUPANCY:
        status = _of_rooms(test, turn)
    else:
        status = _of_devices(test, turn)
    scope = Scope.EACH if test.query.of_any else Scope.ALL
    if Topic.HOUSEHOLD in test.topics and status.word == RuleState.HOME:
        scope = Scope.FIRST
    if status.word == RuleState.EMPTY and len(status.area_ids) == 1:
        scope = Scope.ALL  # of the room's sensors
    return replace(status, scope=scope, for_s=test.when.length_s or status.for_s)


def _of_people(test: Request, turn: Turn) -> Status:
    household = async_household(turn.deps.hass)
    speaker = turn.speaker.person or next(iter(household), "")
    people = [speaker if person == SPEAKER else person for person in test.people] or household
    if not people or not set(people) <= set(household):
        raise RefusedError("rules.cannot_see")
    word = test.query.states[0]
    return Status(
        people, word, [STATE_HOME], inverted=word == RuleState.AWAY, of_anyone=not test.people
    )


def _of_rooms(test: Request, turn: Turn) -> Status:
    """Go by what Jeeves makes of a room, or else by the area's own sensors."""
    word, names = test.query.states[0], turn.situation.names
    of_sleep = word in (RuleState.ASLEEP, RuleState.AWAKE)
    bedrooms = [room.id for room in turn.deps.home.states.values() if room.type.slept_in]
    sensors: dict[str, list[str]] = {}
    for area_id in test.areas or (bedrooms if len(bedrooms) == 1 else ()):
        if own := _own_sensor(area_id, turn, of_sleep=of_sleep):
            sensors[area_id] = [own]
        elif not of_sleep and (others := names.by_kind["motion"] & names.in_areas([area_id])):
            sensors[area_id] = sorted(others)
    if not sensors:
        raise RefusedError("rules.cannot_see")
    entity_ids = [entity_id for own in sensors.values() for entity_id in own]
    state = STATE_ON if word == RuleState.OCCUPIED else STATE_OFF
    states = [Activity.SLEEPING.value if of_sleep else state]
    return Status(
        entity_ids, word, states, inverted=word == RuleState.AWAKE, area_ids=list(sensors)
    )


def _own_sensor(area_id: str, turn: Turn, *, of_sleep: bool) -> str | None:
    if not (room := turn.deps.home.states.get(area_id)):
        return None
    if of_sleep:
        return async_own_entity_id(turn.deps.hass, Platform.SENSOR, room.subentry_id, "activity")
    return async_own_entity_id(
        turn.deps.hass, Platform.BINARY_SENSOR, room.subentry_id, "occupancy"
    )


def _of_devices(test: Request, turn: Turn) -> Status:
    query, states = test.query, turn.situation.states(test.targets)
    each = [
        _of_a_level(test, state, turn) if query.compares else watch_for(query.states[0], state)
        for state in states
    ]
    known = list(filter(None, each))
    kinds = {(s.inverted, s.attribute, s.above, s.below) for s in known}
    if len(kinds) != 1 or (query.negated and (known[0].is_numeric or not known[0].states)):
        raise RefusedError("rules.cannot_see")
    return replace(
        known[0],
        entity_ids=[status.entity_ids[0] for status in known],
        states=list(dict.fromkeys(state for status in known for state in status.states)),
        inverted=known[0].inverted != query.negated,
        negated=query.negated,
    )


def _of_a_level(test: Request, state: State, turn: Turn) -> Status | None:
    query = test.query
    if not (reading := measure(query.prop, state)):
        return None
    attribute, factor = attribute_of(query.prop, state)
    unit = turn.situation.temperature_unit if reading.unit == "°" else reading.unit
    above, below = (
        converted(bound, unit) if bound else None for bound in (query.above, query.below)
    )
    level = above if above is not None else below or 0
    word, margin = "above" if above is not None else "below", 0.0
    if RuleState.REACHES in query.states:
        is_falling = above is None or (below is not None and (reading.number or 0) > level)
        above, below = (None, level) if is_falling else (level, None)
        word, margin = "falls_to" if is_falling else "rises_to", JUST_SHORT
    elif above is not None and below is not None:
        return None
    return Status(
        [state.entity_id],
        word,
        attribute=attribute,
        above=None if above is None else above / factor - margin,
        below=None if below is None else below / factor + margin,
        value=turn.speech.measure(Measurement(level, reading.unit)),
    )
