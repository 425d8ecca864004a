"""Find the devices that a question is about."""

from dataclasses import replace

from ..change import Prop
from ..devices.reading import applies, classes_with, measure
from ..mention import Count, KindWord, Mention, Where
from ..request import Grasp, Problem, Query, Request, Wh
from .search import TargetFilter
from .situation import Situation
from .targets import find

_USUAL_FOR_STATE = {
    "open": "opening",
    "closed": "opening",
    "locked": "lock",
    "unlocked": "lock",
    "playing": "player",
}
_AMBIENT = (Prop.TEMPERATURE, Prop.HUMIDITY)


def question(request: Request, situation: Situation) -> Request | None:
    """Complete a question about how devices are, were, or came to be."""
    request = replace(request, query=_in_full(request))
    query = request.query
    if not (request.is_question or query.wh):  # "I'd like the curtains opened" is a command first
        request = replace(request, grasp=min(request.grasp, Grasp.PARTIAL))
    if not _is_about_devices(request, situation):
        return None
    if is_a_survey(request) and not request.mention.refers:
        situation = situation.speaking_of(())
    mentions = [_as_implied(mention, request) for mention in request.mentions or [Mention()]]
    wanted = _wanted(request, situation)
    found = find(mentions, wanted, situation, request.excepted)
    if found.problem and query.prop and request.mention.named:
        # A lock's battery is another entity, which has the lock's name in its own.
        words = [w for w in situation.names.keys(mentions[0].said) if situation.names.has_word(w)]
        sibling = find([Mention(words=tuple(words))], wanted, situation) if words else found
        found = found if sibling.problem else sibling
    elif found.problem is Problem.UNABLE and not query.prop:
        anything = replace(wanted, able=lambda state: state.domain != "scene")
        found = find(mentions, anything, situation, request.excepted)
        if query.states:  # a lock can be asked if it is open, but the door's own sensor fits better
            request = replace(request, grasp=min(request.grasp, Grasp.PARTIAL))
    return found.fill(request)


def is_a_survey(request: Request) -> bool:
    """Tell "which lights are on?" and "what is open?" from a question about one device."""
    query, mention = request.query, request.mention
    if query.of_any or query.extreme or query.wh in (Wh.WHICH, Wh.COUNT):
        return True
    return query.wh is Wh.WHAT and bool(query.states) and not (mention.named or mention.refers)


def _in_full(request: Request) -> Query:
    """Add the property or the state that a question leaves unsaid."""
    query = request.query
    bounds = filter(None, (query.above, query.below))
    if not query.prop and "low" in query.states:
        return replace(query, prop=Prop.BATTERY)
    if not query.prop and (query.extreme or any(bound.is_temperature for bound in bounds)):
        return replace(query, prop=Prop.TEMPERATURE)
    if query.states or query.compares or query.extreme:
        return query
    if query.prop is Prop.BATTERY and request.subject and is_a_survey(request):
        return replace(query, states=("low",))  # "which batteries are flagging?"
    detects = any(mention.is_of("motion", "leak", "smoke") for mention in request.mentions)
    return replace(query, states=("on",)) if detects and not (query.wh or query.prop) else query


def _is_about_devices(request: Request, situation: Situation) -> bool:
    mentions, query = request.mentions, request.query
    if query.prop or any(mention.kinds or mention.named for mention in mentions):
        return True
    if request.subject or any(mention.unknown for mention in mentions):
        return False
    if not request.is_question and any(mention.vague for mention in mentions):
        return False  # "we're going out", and a blackout blind
    if any(mention.refers and mention.places for mention in mentions):
        return False  # "what is it like in the garden?"
    words = [word for mention in mentions for word in mention.words]
    if words and all((word,) in situation.names.people for word in words):
        return False  # "is Sam back?" is not about Sam's lamp
    return bool(words or request.areas or query.states or situation.shared.targets)


def _as_implied(mention: Mention, request: Request) -> Mention:
    """Return a mention with the kind and the number that the question implies."""
    query, surveying = request.query, is_a_survey(request)
    implied = _USUAL_FOR_STATE.get(next(iter(query.states), ""))
    if implied and mention.is_of("everything"):  # "is everything locked?" is about the locks
        mention = replace(mention, kinds=())
    if query.prop and (mention.places or mention.where is Where.HERE):
        mention = replace(mention, refers=False)  # the "it" of "how warm is it in here?"
    if surveying and not mention.several:
        mention = replace(mention, refers=False, count=Count.SEVERAL)
    implied = implied or ("everything" if surveying else None)
    if query.prop or mention.says_what or mention.refers or not implied:
        return mention
    count = mention.count if mention.every else Count.SEVERAL
    return replace(mention, kinds=(KindWord(implied),), count=count)


def _wanted(request: Request, situation: Situation) -> TargetFilter:
    prop, states, surveying = request.query.prop, request.query.states, is_a_survey(request)
    usual, names = classes_with(prop) if prop else (), situation.names
    if prop is Prop.TEMPERATURE and not (surveying or request.areas):
        nearby = names.in_areas([situation.area_id]) & names.of_class(usual)
        has_its_own = nearby - names.by_kind["appliance"]
        usual = usual if has_its_own else ("climate", *usual)  # the house's is the thermostat's
    return TargetFilter(
        able=lambda s: bool(measure(prop, s)) if prop else any(applies(w, s) for w in states),
        usual=usual,
        busy=("playing",) if prop in (Prop.TRACK, Prop.VOLUME) else (),
        asking=True,
        ambient=prop in _AMBIENT,
        everywhere=surveying,
    )
