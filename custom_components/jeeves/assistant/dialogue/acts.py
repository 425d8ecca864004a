"""What a dialogue act comes to when it is said alone: "undo", "never mind", "a bit more"."""

from dataclasses import replace

from ...language.when import When
from ..change import Act, Change, Prop
from ..intents import Intent, RoleName, Talk
from ..request import Evidence, Grasp, Request
from ..thread import Thread
from ..understanding.utterance import Utterance
from .route import Route

_UNDO = Route([Request(Intent.UNDO)], follows_on=True)
_WAYS: dict[Act | None, int] = {Act.OPEN: 1, Act.CLOSE: -1}
HALF_A_STEP = 0.5


def as_talk(heard: Utterance, thread: Thread) -> Route:
    """Return what follows from a turn that has no request of its own, or only seems to."""
    own = None if heard.is_withdrawn else heard.request
    if own and own.grasp >= Grasp.PARTIAL and _is_about_what_was_just_said(own, thread):
        return Route([own], follows_on=True)
    if route := _taken_back(heard, thread) or _gone_on(heard, thread):
        return route
    if heard.says(Talk.NO, Talk.CANCEL, Talk.CLOSE) and not _moves_something(own, heard):
        return Route.to(Intent.NEVER_MIND)
    if heard.says(Talk.REPEAT):
        return Route.to(Intent.REPEAT)
    if own and (own.intent is Intent.SMALLTALK or _moves_something(own, heard)):
        return Route([own])
    if heard.says(Talk.MORE):
        return Route.to(Intent.MORE)
    if heard.says(Talk.YES):
        return Route.to(Intent.YES)
    if heard.says(Talk.ASIDE, Talk.HESITATE, Talk.AMEND):
        return Route.to(Intent.SMALLTALK)
    return Route([Request(Intent.UNKNOWN, Grasp.NONE)])


def _is_about_what_was_just_said(request: Request, thread: Thread) -> bool:
    """Tell "cancel it" after a timer, and "forget that" after a fact."""
    if request.intent is Intent.FORGET_LAST:
        return bool(thread.facts)
    # After "on for ten minutes", to cancel only its end would leave the device running.
    return request.role is RoleName.TIMER and bool(request.job_ids) and not thread.moved_devices


def _moves_something(request: Request | None, heard: Utterance) -> bool:
    """Tell "stop" and "next", when there is something to stop, from "cool" and a bare "more"."""
    if not request or not request.change or request.problem or heard.says(Talk.ASIDE):
        return False
    if heard.says(Talk.CANCEL) and request.change.act is not Act.NEXT:  # "skip it" is both
        return False
    return bool(request.targets or request.choices) and not request.change.direction


def _taken_back(heard: Utterance, thread: Thread) -> Route | None:
    last = thread.bucket.request if thread.acted_last else None
    if heard.says(Talk.UNDO):
        return _UNDO
    if thread.last_intent is Intent.UNDO:
        return _UNDO if heard.says(Talk.AGAIN, Talk.BACK) else None
    if heard.says(Talk.TAKE_OFF) and thread.facts:
        return Route([Request(Intent.FORGET_LAST)], follows_on=True)
    if not last:
        return None
    on_a_player = any(target.startswith("media_player.") for target in last.targets)
    if heard.says(Talk.BACK) and last.intent is Intent.CONTROL and not on_a_player:
        return _UNDO
    if heard.says(Talk.TAKE_OFF) and last.intent in (Intent.ADD_ITEM, Intent.OFFER_ITEM):
        return _UNDO
    if heard.says(Talk.CANCEL) and thread.facts:  # "forget it" may only mean never mind
        return Route([Request(Intent.FORGET_LAST, evidence=Evidence.INFERRED)], follows_on=True)
    # "Never mind" calls off what was just put off until later. It moves no device.
    thinks_better = heard.says(Talk.NO) and heard.says(Talk.AMEND, Talk.HESITATE) and last.change
    if thread.put_off and not heard.says(Talk.NOW) and (heard.says(Talk.CANCEL) or thinks_better):
        return _UNDO
    return None


def _gone_on(heard: Utterance, thread: Thread) -> Route | None:
    """Read "a bit more", "not that much" and "do it now", of the last command."""
    bucket = thread.bucket
    if heard.says(Talk.MORE, Talk.AGAIN) and bucket.has_more_results:
        return Route([Request(Intent.MORE)], follows_on=True)
    last = bucket.request
    change = last.change if last else None
    if not last or not change or last.choices:
        return Route.to(Intent.MORE) if heard.says(Talk.MORE) and bucket.results else None
    last = replace(
        last, confirmed=False, continues=True, evidence=min(last.evidence, Evidence.INFERRED)
    )
    if last.intent is not Intent.CONTROL or last.problem:
        return None
    if last.when:
        if not heard.says(Talk.NOW) or not thread.put_off or last.when.weekdays:
            return None
        now = replace(last, when=When(length_s=last.when.length_s))
        return Route([now], takes_back=True, follows_on=True)
    if heard.says(Talk.AGAIN) and (further := _further(change, last.heading)):
        return Route([replace(last, change=further)], follows_on=True)
    if heard.says(Talk.TOO_FAR) and thread.acted_last and (back := _back(change, heard.request)):
        return Route([replace(last, change=back, heading=back.direction)], follows_on=True)
    return None


def _further(change: Change, heading: int) -> Change | None:
    """Return the change that goes on the way that the last one went."""
    if change.direction or change.act in (Act.NEXT, Act.PREVIOUS):
        return change
    # "Lower it halfway" set a level, but still said which way.
    if change.amount is None or not (way := heading or _WAYS.get(change.act)):
        return None
    return Change(prop=change.prop, direction=way, scale=HALF_A_STEP)


def _back(change: Change, said: Request) -> Change | None:
    """Return half a step back. After a level, only the words can say which way: "not so loud"."""
    if change.direction:
        return replace(change, direction=-change.direction, amount=None, scale=HALF_A_STEP)
    return said.change if said.change and said.change.prop is not Prop.TARGET else None
