"""Route what the parser declined. The model's reading goes back through the parser."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

import voluptuous as vol

from ...models.model import ModelError
from ...wording import FALLBACK_LANGUAGE
from .. import context
from ..devices.calls import OutOfRangeError
from ..gate.risk import async_risk
from ..intents import READ_ONLY, Intent, RoleName
from ..policy import Risk, Verdict, decide
from ..prompts import MAX_REQUEST, prompt
from ..request import ContextType, Evidence, Grasp, Request
from ..roles.control import planned
from ..roles.outcomes import confirmation
from ..turn import Turn
from ..understanding.utterance import Caution, Utterance
from .proposals import CONFIDENCE, async_propose
from .shortlist import KINDS

_CONTEXT = [
    kind.value for kind in ContextType if kind not in (ContextType.DEVICES, ContextType.HISTORY)
]
# Every list has a limit, as a small model repeats items for as long as it may.
_ROUTING = vol.Schema(
    {
        vol.Required("route"): vol.In(
            [role.value for role in RoleName if role is not RoleName.RULES]
        ),
        vol.Required("confidence"): vol.In(list(CONFIDENCE)),
        vol.Required("parameters"): {
            vol.Required("wants"): vol.In(["action", "answer", "nothing"]),
            vol.Required("request"): str,
            vol.Required("kinds"): vol.All([vol.In(list(KINDS))], vol.Length(max=len(KINDS))),
        },
        vol.Required("context_requirements"): vol.All(
            [vol.In(_CONTEXT)], vol.Length(max=len(_CONTEXT))
        ),
    }
)
_QUESTION_MARKS = ("?", "\uff1f", "\u061f")
# These only add something, which is easily taken off again.
_ADDING = (
    *(Intent.START_TIMER, Intent.SET_ALARM, Intent.REMIND, Intent.REMIND_ON_ARRIVAL),
    *(Intent.ADD_ITEM, Intent.ADD_EVENT),
)

type _Cautions = frozenset[Caution]


def talk(declined: Request, asked_for: Collection[ContextType] = ()) -> Request:
    """Return the request for open conversation."""
    wanted = tuple(sorted({*asked_for, ContextType.RECENT_MEMORY}))
    return Request(Intent.TALK, Grasp.LOOSE, mood=declined.mood, context=wanted)


async def async_route(turn: Turn, declined: Request, cautions: _Cautions | None) -> list[Request]:
    """Return the requests that a model sees in a turn, or an apology.

    With no `cautions`, the parser doesn't know the language.
    """
    if not (quick := turn.deps.models.quick) or len(turn.text) > MAX_REQUEST:
        return [declined]
    if cautions is None:
        asks = turn.text.rstrip().endswith(_QUESTION_MARKS)
        cautions = frozenset({Caution.HOLDING_BACK} if asks else ())
    earlier = [said for said, _ in turn.thread.bucket.turns][-1:]
    try:
        data = {"said_before": [said[:MAX_REQUEST] for said in earlier], "said": turn.text}
        extra, code = list[str](), turn.situation.lexicon.language.code
        if code != FALLBACK_LANGUAGE:  # its wording is read by this language's lexicon
            extra, data = ["route_in"], {"language": code, **data}
        routing = await quick.async_data("route", prompt(turn, "route", data, *extra), _ROUTING)
        return await _async_requests(routing, turn, declined, cautions)
    except ModelError, OutOfRangeError:
        return [Request(Intent.NO_ANSWER, Grasp.NONE)]


async def _async_requests(
    routing: dict[str, Any], turn: Turn, declined: Request, cautions: _Cautions
) -> list[Request]:
    parameters = routing["parameters"]
    asked_for = list(map(ContextType, routing["context_requirements"]))
    if routing["route"] == RoleName.CHAT:
        return [talk(declined, asked_for)]
    wording, wanted = parameters["request"][:MAX_REQUEST], parameters["wants"] == "action"
    requests = _parsed(wording, turn)
    if requests and all(request.intent in READ_ONLY for request in requests):
        return [replace(request, evidence=Evidence.INFERRED) for request in requests]
    if not wanted or Caution.HOLDING_BACK in cautions:
        return [declined if wanted or requests else talk(declined, asked_for)]
    # An exception is easily lost on the way, and so is a time.
    has_a_time = bool(cautions & {Caution.TIMING, Caution.DATING})
    lost_the_time = has_a_time and not any(request.when for request in requests)
    sure = (
        routing["confidence"] == "high" and not lost_the_time and Caution.EXCEPTING not in cautions
    )
    if requests:
        question = turn.speech.say("models.did_you_mean", request=wording.rstrip(".!? "))
        return _by_the_policy(requests, question, turn, sure=sure)
    # A plan has no time, so it would be carried out now, and for good.
    planned_for = [] if Caution.TIMING in cautions else await _async_plan(routing, turn, sure=sure)
    return planned_for or [declined]


async def _async_plan(routing: dict[str, Any], turn: Turn, *, sure: bool) -> list[Request]:
    """Have the strong model choose the devices for a wish that no one sentence covers."""
    about_devices = routing["route"] in (RoleName.SMART_HOME, RoleName.PLANNING)
    if not about_devices or not (strong := turn.deps.models.strong):
        return []
    asked_for = {*map(ContextType, routing["context_requirements"]), ContextType.LOCATION}
    gathered = await context.async_gather(asked_for, Request(Intent.CONTROL), turn)
    wording, kinds = routing["parameters"]["request"][:MAX_REQUEST], routing["parameters"]["kinds"]
    proposal = await async_propose(strong, turn, wording, kinds, gathered)
    if not (calls := [call for request in proposal.requests for call in planned(request, turn)]):
        return []
    question = confirmation(calls, turn).speech
    return _by_the_policy(proposal.requests, question, turn, sure=sure and proposal.sure)


def _by_the_policy(
    requests: list[Request], question: str, turn: Turn, *, sure: bool
) -> list[Request]:
    """Weigh a model's requests. If any has to be asked about, one question comes first."""
    weighed = [
        replace(each, evidence=max(each.evidence, _evidence(each, turn, sure=sure)))
        for each in requests
    ]
    if all(decide(each.evidence, _risk(each, turn)) is not Verdict.ASK for each in weighed):
        return weighed
    check = Request(Intent.CHECK, evidence=Evidence.GUESSED, text=question)
    return [check, *(replace(each, evidence=Evidence.LITERAL) for each in requests)]


def _evidence(request: Request, turn: Turn, *, sure: bool) -> Evidence:
    """Take a model's word as literal only for the devices that the speaker named."""
    if not sure:
        return Evidence.GUESSED
    names = turn.situation.names
    said = set(names.keys(turn.text)) - names.lexicon.steering

    def is_named(entity_id: str) -> bool:
        keys = map(names.keys, names.things[entity_id].names)
        return any(2 * len(said.intersection(name)) >= len(name) > 0 for name in keys)

    is_literal = request.change and request.targets and not request.choices
    return (
        Evidence.LITERAL
        if is_literal and all(map(is_named, request.targets))
        else Evidence.INFERRED
    )


def _risk(request: Request, turn: Turn) -> Risk:
    if request.intent is Intent.CONTROL:
        risks = (async_risk(turn.deps.home, call) for call in planned(request, turn))
        return max(risks, default=Risk.FORGIVING)
    is_harmless = request.intent in READ_ONLY or request.intent in _ADDING
    return Risk.FORGIVING if is_harmless else Risk.CONSEQUENTIAL


def _parsed(wording: str, turn: Turn) -> list[Request]:
    """Parse a model's wording. Talk about the conversation, such as "yes", is not its to supply."""
    heard = Utterance.of(wording, turn.situation)
    usable = not heard.is_only_talk and all(
        request.grasp > Grasp.UNSERVABLE
        and request.role is not RoleName.CHAT
        and request.intent is not Intent.IDENTIFY
        for request in heard.requests
    )
    return heard.requests if usable else []
