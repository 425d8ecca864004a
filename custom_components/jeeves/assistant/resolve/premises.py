"""Find what a rule's test is about: some people, some rooms or some devices."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from enum import StrEnum, auto

from homeassistant.core import State

from ..change import Prop
from ..devices.reading import classes_with, measure
from ..devices.watching import is_a_machine, watch_for
from ..intents import Intent
from ..mention import Count, Mention, Where
from ..request import Problem, Request
from .search import TargetFilter
from .situation import Situation
from .targets import find

SPEAKER = "me"  # among a test's people, until it is known who that is


class RuleState(StrEnum):
    """The states that only rules speak of."""

    HOME = auto()
    AWAY = auto()
    OCCUPIED = auto()
    EMPTY = auto()
    ASLEEP = auto()
    AWAKE = auto()
    FINISHED = auto()
    REACHES = auto()
    RAINING = auto()


_OF_A_ROOM: dict[str, str] = {RuleState.HOME: RuleState.OCCUPIED, RuleState.AWAY: RuleState.EMPTY}
_OF_THE_HOME: dict[str, str] = {room: home for home, room in _OF_A_ROOM.items()}
_OF_PEOPLE = (*_OF_A_ROOM, *_OF_THE_HOME, RuleState.ASLEEP, RuleState.AWAKE)


def watched(test: Request, situation: Situation, *, of_anyone: bool = False) -> Request | None:
    """Complete a test, or return None if it makes no sense. An "it" is left for later."""
    word, mention = next(iter(test.query.states), ""), test.mention
    if word in _OF_PEOPLE and not mention.says_what:
        return _about_people(test, word, situation, of_anyone=of_anyone)
    if word == RuleState.EMPTY and mention.is_of("motion"):  # "the motion sensor is clear"
        test = replace(test, query=replace(test.query, states=("off",)))
    elif word in _OF_PEOPLE or set(test.people) - {SPEAKER}:
        return None
    test = replace(test, people=())  # who it is that opens a door can't be told
    if word == RuleState.RAINING:
        skies = tuple(state.entity_id for state in situation.all_of("weather")[:1])
        return replace(test, targets=skies, problem=None if skies else Problem.NO_DEVICE)
    if not (mention.says_what or test.query.compares):
        return test if mention.refers and not mention.says_where else None
    return on_devices(test, situation)


def on_devices(test: Request, situation: Situation) -> Request:
    """Find a test's devices."""
    query = test.query
    bounds = filter(None, (query.above, query.below))
    if not query.prop and query.states == ("low",):
        query = replace(query, prop=Prop.BATTERY)
    mention = test.mention
    is_of_the_air = (
        query.compares and not mention.says_what and (mention.says_where or not mention.refers)
    )
    if not query.prop and (is_of_the_air or any(bound.is_temperature for bound in bounds)):
        query = replace(query, prop=Prop.TEMPERATURE)
    test = replace(test, query=query)
    attempts = [find(mentions, wanted, situation) for mentions, wanted in _ways(test, situation)]
    return next((found for found in attempts if not found.problem), attempts[-1]).fill(test)


def _ways(test: Request, situation: Situation) -> Iterator[tuple[list[Mention], TargetFilter]]:
    """Yield where to look, the likeliest first."""
    query, names = test.query, situation.names
    word = next(iter(query.states), "")
    mentions = [_widened(mention, test) for mention in test.mentions or [Mention()]]
    # A machine's status and a lock's battery are other entities, with its name in their own.
    keys = tuple(key for key in names.keys(test.mention.said) if names.has_word(key))
    siblings = (
        [Mention(words=keys)] if keys and len(mentions) == 1 and not test.mention.unknown else []
    )

    def can_tell(state: State) -> bool:
        if query.compares:
            value = measure(query.prop, state)
            return value is not None and (value.number is not None or bool(value.unit))
        return watch_for(word, state) is not None

    wanted = TargetFilter(
        able=can_tell,
        usual=classes_with(query.prop) if query.prop else (),
        ambient=query.prop in (Prop.TEMPERATURE, Prop.HUMIDITY),
    )
    if word == RuleState.FINISHED and siblings:
        tiers: tuple[Callable[[State], bool], ...] = (
            is_a_machine,
            lambda s: s.domain == "sensor" and can_tell(s),
        )
        yield from ((siblings, replace(wanted, able=tier)) for tier in tiers)
    yield mentions, wanted
    if siblings and (query.prop or query.compares):
        yield siblings, wanted
        yield mentions, wanted  # again, as the last one's problem is the one to tell of


def _widened(mention: Mention, test: Request) -> Mention:
    """Take "motion in the hall" for all of its sensors, and "any window" for every one."""
    if test.query.prop and mention.says_where:
        mention = replace(mention, refers=False)  # the "it" of "it is over 25 in here"
    if mention.says_what:
        mention = replace(mention, refers=False)
    if mention.is_of("motion", "leak", "smoke") and not mention.is_named and mention.says_where:
        return replace(mention, count=Count.SEVERAL)
    return mention


def _about_people(
    test: Request, word: str, situation: Situation, *, of_anyone: bool
) -> Request | None:
    """Tell who is at home from who is in a room, where nobody can be known by name."""
    where, areas = test.mention.where, test.areas
    if where is Where.HERE and situation.area_id:
        areas = (situation.area_id,)
    points_back = where is Where.THERE or (test.mention.refers and word in _OF_THE_HOME)
    if areas or points_back or word in (RuleState.ASLEEP, RuleState.AWAKE):
        if set(test.people) - {SPEAKER}:
            return None
        query = replace(test.query, states=(_OF_A_ROOM.get(word, word),))
        return replace(test, intent=Intent.OCCUPANCY, query=query, areas=areas, people=())
    if not (test.people or of_anyone or where is Where.EVERYWHERE):
        return None
    query = replace(test.query, states=(_OF_THE_HOME.get(word, word),))
    return replace(test, intent=Intent.PRESENCE, query=query)
