"""What to say when a step has no clear target."""

from homeassistant.helpers.intent import IntentResponseErrorCode

from ..steps import Problem, Step
from ..turn import Asking, Reply, Turn
from ..understanding.search import MOST_NAMED_IN_AN_ANSWER

_NAMING = ("kind", "name", "word", "place", "prop")


def obstacle(step: Step, turn: Turn) -> Reply | None:
    """Return the refusal or the question that has to come first, if there is one."""
    if step.problem:
        said = " ".join(word for tag in step.tags if tag.kind in _NAMING for word in tag.words)
        key = step.problem.value
        if step.problem is Problem.NO_DEVICE and (not said or step.subject):
            key = "no_such_device"
        speech = turn.speech.say(
            f"problem.{key}", said=said, devices=turn.speech.devices(step.targets)
        )
        return Reply(speech, IntentResponseErrorCode.NO_VALID_TARGETS)
    if not step.choices:
        return None
    choice = step.choices[0]
    if choice.by_room or len(choice.options) > MOST_NAMED_IN_AN_ANSWER:
        return turn.ask(Asking.CHOICE, "ask.which_room" if choice.by_room else "ask.which_of_many")
    options = [turn.speech.devices([option]) for option in choice.options]
    return turn.ask(Asking.CHOICE, "ask.which", options=turn.speech.join(options, "or"))
