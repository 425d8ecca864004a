"""Hold a request against the live home: what exists, what it can do, and where the speaker is."""

from dataclasses import replace

from ...const import DAY
from ...language.when import When
from ..intents import ABOUT_DEVICES, Intent, RoleName
from ..request import Grasp, Problem, Request
from .commands import command, left_alone, on_a_player
from .jobs import about_jobs
from .questions import question
from .situation import Situation

FURTHEST_DAYS = 400


def resolve(request: Request, situation: Situation) -> Request | None:
    """Return a request with its devices and its day, or None if it makes no sense here."""
    if request.intent is Intent.FRAGMENT:
        return request
    if (found := _by_intent(request, situation)) is None:
        return None
    when = found.when.anchored(situation.shared.when, situation.now.date())
    lengths_s = (when.delay_s, when.length_s, when.offset_s)
    if any(abs(length_s or 0) > FURTHEST_DAYS * DAY for length_s in lengths_s):
        return replace(found, when=When(), problem=Problem.TOO_FAR)
    grasp = min(found.grasp, Grasp.UNSERVABLE) if found.problem else found.grasp
    return replace(found, when=when, grasp=grasp)


def _by_intent(request: Request, situation: Situation) -> Request | None:
    if request.intent is Intent.CONTROL:
        return command(request, situation)
    if request.intent in ABOUT_DEVICES:
        return question(request, situation)
    if request.intent in (Intent.KEEP, Intent.NEGATED):
        return left_alone(request, situation)
    if request.intent is Intent.USUAL_MEDIA:
        return on_a_player(request, situation)
    return about_jobs(request, situation) if request.role is RoleName.TIMER else request
