"""What to say or ask before a request can be served."""

from homeassistant.helpers.intent import IntentResponseErrorCode

from ..policy import Risk, Verdict, decide
from ..reply import Asking, Reply
from ..request import Problem, Request
from ..resolve.search import MOST_NAMED_IN_AN_ANSWER
from ..turn import Turn


def obstacle(request: Request, turn: Turn) -> Reply | None:
    """Return the refusal or the question that has to come first, if there is one."""
    if request.problem:
        return Reply(_problem(request, turn), IntentResponseErrorCode.NO_VALID_TARGETS)
    if not request.choices:
        return None
    choice = request.choices[0]
    if choice.by_room or len(choice.options) > MOST_NAMED_IN_AN_ANSWER:
        return turn.ask(Asking.CHOICE, "ask.which_room" if choice.by_room else "ask.which_of_many")
    options = [turn.speech.devices([option]) for option in choice.options]
    return turn.ask(Asking.CHOICE, "ask.which", options=turn.speech.join(options, "or"))


def _problem(request: Request, turn: Turn) -> str:
    """Say what was missing, in the speaker's own words."""
    speech, missing = turn.speech, request.missing
    if request.problem is not Problem.NO_DEVICE:
        return speech.say(f"problem.{request.problem}", devices=speech.devices(request.targets))
    if not missing or not missing.says_what or not missing.said:
        return speech.say("problem.no_such_device")
    if missing.several:
        return speech.say("problem.no_devices", said=missing.said)
    return speech.say("problem.no_device", said=speech.indefinite(missing.said))


def needs_a_yes(request: Request, risk: Risk) -> bool:
    """Tell whether the policy wants a yes for something that is no call to a device."""
    return decide(request.grounds, risk) is not Verdict.ACT
