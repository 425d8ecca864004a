"""Route what the parser declined. The model's reading goes back through the parser."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

import voluptuous as vol

from ...models.model import ModelError
from ...models.slots import Models
from .. import context
from ..devices.calls import OutOfRangeError
from ..roles.control import planned
from ..roles.outcomes import confirmation
from ..steps import ContextType, RoleName, Step
from ..turn import Turn
from ..understanding.frames import UNSERVABLE
from ..understanding.parser import understand
from ..understanding.times import TIME_KINDS
from .prompts import MAX_REQUEST, prompt
from .proposals import CONFIDENCE, async_propose
from .shortlist import KINDS
from .trust import is_harmless

_CONTEXT = [
    kind.value for kind in ContextType if kind not in (ContextType.DEVICES, ContextType.HISTORY)
]
# Every list has a limit, as a small model repeats items for as long as it may.
_ROUTING = vol.Schema(
    {
        vol.Required("route"): vol.In([role.value for role in RoleName]),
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
# What a model may lead to without the person having asked for an action.
_READING = {
    RoleName.SMART_HOME: ("query", "history", "why", "occupancy"),
    RoleName.TIMER: ("list",),
    RoleName.WEATHER: ("report", "sun"),
    RoleName.PLANNING: ("agenda", "find", "briefing", "presence", "recap", "time_spent", "routine"),
    RoleName.LISTS: ("read", "has"),
    RoleName.MEMORY: ("recall", "list"),
}
# Words that rule an action out, whatever a model makes of them.
_NO_ACTION = ("negation", "no", "past", "condition", "question")
_QUESTION_MARKS = ("?", "\uff1f", "\u061f")
# A plan has no time, so it would be carried out now, and for good.
_TIMED = TIME_KINDS - {"day", "part"}


def talk(declined: Step, asked_for: Collection[ContextType] = ()) -> Step:
    """Return the step for open conversation."""
    wanted = tuple(sorted({*asked_for, ContextType.RECENT_MEMORY}))
    asking = tuple(tag for tag in declined.tags if tag.kind == "question")
    return Step(RoleName.CHAT, "talk", CONFIDENCE["medium"], wanted, asking)


async def async_route(models: Models, turn: Turn, declined: Step) -> list[Step]:
    """Return the steps that a model sees in a turn, or an apology."""
    if not models.quick or len(turn.text) > MAX_REQUEST:
        return [declined]
    earlier = [said for said, _ in turn.thread.bucket.turns][-1:]
    try:
        data = {"said_before": [said[:MAX_REQUEST] for said in earlier], "said": turn.text}
        routing = await models.quick.async_data("route", prompt(turn, "route", data), _ROUTING)
        return await _async_steps(routing, models, turn, declined)
    except ModelError, OutOfRangeError:
        return [Step(RoleName.CHAT, "no_answer", 0)]


async def _async_steps(
    routing: dict[str, Any], models: Models, turn: Turn, declined: Step
) -> list[Step]:
    parameters, confidence = routing["parameters"], CONFIDENCE[routing["confidence"]]
    asked_for = list(map(ContextType, routing["context_requirements"]))
    if routing["route"] == RoleName.CHAT:
        return [talk(declined, asked_for)]
    request, wanted = parameters["request"][:MAX_REQUEST], parameters["wants"] == "action"
    steps = [replace(s, confidence=min(s.confidence, confidence)) for s in _parsed(request, turn)]
    if steps and all(map(_only_reads, steps)):
        return steps
    if not wanted or _rules_out_action(declined, turn):
        return [declined if wanted or steps else talk(declined, asked_for)]
    # An exception is easily lost on the way.
    sure = routing["confidence"] == "high" and not declined.has("except")
    if not steps:
        return await _async_plan(routing, models, turn, declined, sure=sure) or [declined]
    lost_the_time = declined.has_any(*TIME_KINDS) and not any(step.when for step in steps)
    if sure and not lost_the_time and all(_only_reads(s) or is_harmless(s, turn) for s in steps):
        return steps
    return [_check(turn.speech.say("models.did_you_mean", request=request.rstrip(".!? "))), *steps]


async def _async_plan(
    routing: dict[str, Any], models: Models, turn: Turn, declined: Step, *, sure: bool
) -> list[Step]:
    """Have the strong model choose the devices for a wish that no one sentence covers."""
    about_devices = routing["route"] in (RoleName.SMART_HOME, RoleName.PLANNING)
    if not about_devices or not models.strong or declined.has_any(*_TIMED):
        return []
    asked_for = {*map(ContextType, routing["context_requirements"]), ContextType.LOCATION}
    gathered = await context.async_gather(asked_for, Step(RoleName.SMART_HOME, "wish"), turn)
    request, kinds = routing["parameters"]["request"][:MAX_REQUEST], routing["parameters"]["kinds"]
    proposal = await async_propose(models.strong, turn, request, kinds, gathered)
    if not (calls := [call for step in proposal.steps for call in planned(step, turn)]):
        return []
    if sure and proposal.sure and not declined.has_any(*TIME_KINDS):
        return proposal.steps
    return [_check(confirmation(calls, turn).speech), *proposal.steps]


def _only_reads(step: Step) -> bool:
    return step.intent in _READING.get(step.role, ())


def _rules_out_action(declined: Step, turn: Turn) -> bool:
    if turn.fluent:
        return declined.has_any(*_NO_ACTION)
    return turn.text.rstrip().endswith(_QUESTION_MARKS)


def _parsed(request: str, turn: Turn) -> list[Step]:
    """Parse a model's wording. Talk about the conversation, such as "yes", is not its to supply."""
    steps = understand(turn.situation.lexicon.language.sentence(request), turn.situation)
    usable = all(
        step.confidence > UNSERVABLE
        and step.role is not RoleName.CHAT
        and step.intent not in ("undo", "identify")
        for step in steps
    )
    return steps if usable else []


def _check(question: str) -> Step:
    """Return a step that asks before those that follow it are served."""
    return Step(RoleName.CHAT, "check", CONFIDENCE["low"], text=question)
