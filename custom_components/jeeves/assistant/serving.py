"""Serve a turn's steps in order: context, then the role, until one has to ask."""

from dataclasses import dataclass, field, replace
import logging
import time
from typing import Any

from homeassistant.auth.permissions.const import POLICY_CONTROL, POLICY_READ
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError, Unauthorized

from ..const import DOMAIN
from . import context
from .devices.calls import Call, OutOfRangeError, UnavailableError
from .dialogue.heard import Route
from .dialogue.sharing import shared_by
from .dialogue.thread import Question
from .executor import UnconfirmedError
from .permissions import AGENT, CALENDAR, Permissions, Subject
from .roles import HANDLERS
from .roles.outcomes import confirmation
from .steps import RoleName, Step
from .turn import Gathered, Reply, Turn, Undo

_LOGGER = logging.getLogger(__name__)

_SUBJECTS = {RoleName.TIMER: CALENDAR, RoleName.MEMORY: AGENT}
_UNDO = Step(RoleName.SMART_HOME, "undo")


@dataclass(slots=True)
class Served:
    """The replies of a turn, and a record of each step for the debug trace."""

    replies: list[Reply] = field(default_factory=list)
    trace: list[dict[str, Any]] = field(default_factory=list)

    @property
    def speech(self) -> str:
        """Return all that is to be said. A brief "Done." is said once."""
        return " ".join(dict.fromkeys(reply.speech for reply in self.replies if reply.speech))


async def async_serve(route: Route, turn: Turn) -> Served:
    """Serve the steps. If one of several names nothing, none is served."""
    served, thread = Served(), turn.thread
    steps = [step for step in route.steps if step.problem][:1] or route.steps
    overridden, held_up = await _async_take_back(steps, turn) if route.takes_back else ([], None)
    if route.takes_back:  # the mistake is no part of "them"
        thread.shared = replace(thread.shared, targets=(), several=())
    if overridden:  # "just for five minutes" has to end in the state from before the mistake
        thread.undo.append(Undo(overridden))
    for index, step in enumerate(steps):
        if (reply := await _async_step(step, turn, served)).asking:
            _wait_for(reply, reply.about or step, steps[index + 1 :], turn)
            break
    if thread.undo and thread.undo[-1].calls is overridden:
        thread.undo.pop()
    undos = [reply.undo for reply in served.replies if reply.undo is not None]
    if undos:
        thread.undo.append(Undo.of_all([Undo(overridden), *undos]))
    if not all(step.intent in ("smalltalk", "repeat") for step in steps):
        thread.acted_last = bool(undos)
    if held_up and not thread.question:
        if undos:  # a yes takes back the mistake, not its correction
            thread.undo[-2], thread.undo[-1] = thread.undo[-1], thread.undo[-2]
        served.replies.append(held_up)
        _wait_for(held_up, _UNDO, [], turn)
    thread.counts["fragments"] += route.guarded
    return served


def _wait_for(reply: Reply, step: Step, rest: list[Step], turn: Turn) -> None:
    if reply.asking:
        waiting = replace(step, confirmed=False)
        turn.thread.question = Question(reply.asking, waiting, rest, reply.speech, time.time())


async def _async_take_back(steps: list[Step], turn: Turn) -> tuple[list[Call], Reply | None]:
    """Undo the last turn, but for what the steps are about to set anyway, so nothing flickers.

    Return the calls that were spared, and the question if the way back has to be confirmed.
    """
    if not turn.thread.undo:
        return [], None
    mistake = turn.thread.undo[-1]
    set_anyway = {target for step in steps if _overrides(step) for target in step.targets}
    spared = [call for call in mistake.calls if call.entity_id in set_anyway]
    mistake.calls = [call for call in mistake.calls if call not in spared]
    reply = await _async_step(_UNDO, turn, Served())
    return spared, reply if reply.asking else None


def _overrides(step: Step) -> bool:
    """Tell a command whose outcome doesn't depend on how things stand."""
    change, when = step.change, step.when
    if not change or change.direction or change.act == "toggle" or when.is_later:
        return False
    return not when.length_s or (change.act in ("on", "off") and change.amount is None)


async def _async_step(step: Step, turn: Turn, served: Served) -> Reply:
    thread, began = turn.thread, time.perf_counter()
    handed_from = thread.role
    thread.hand_to(step)
    gathered = await context.async_gather(step.context, step, turn) if step.context else {}
    gathered_at = time.perf_counter()
    reply = await _async_handle(step, turn, gathered)
    renewed = shared_by(step, reply, turn.situation.names, thread.shared)
    thread.shared = replace(thread.shared, **renewed)
    thread.note(None if turn.confidential else turn.text, step, reply, time.time())
    served.replies.append(reply)
    switched = handed_from not in (None, thread.role)
    served.trace.append(
        step.describe()
        | {
            "context": [kind.value for kind in gathered],
            "handoff": f"{handed_from} → {thread.role}" if switched else None,
            "context_ms": round((gathered_at - began) * 1000, 2),
            "role_ms": round((time.perf_counter() - gathered_at) * 1000, 2),
        }
    )
    return reply


async def _async_handle(step: Step, turn: Turn, gathered: Gathered) -> Reply:
    """Have a step's role serve it, and put whatever stops it into words."""
    try:
        if needed := _permission_for(step):
            (await Permissions.async_of(turn.parts.home, turn.context)).require(*needed)
        return await HANDLERS[step.role][step.intent](step, turn, gathered)
    except UnconfirmedError as error:
        return confirmation(error.calls, turn)
    except OutOfRangeError as error:
        return turn.refuse("out_of_range", low=f"{error.low:g}", high=f"{error.high:g}")
    except UnavailableError as error:
        return turn.refuse("failed.unreachable", devices=turn.speech.devices(error.entity_ids))
    except Unauthorized:
        return turn.refuse("not_allowed")
    except HomeAssistantError as error:
        return _went_wrong(error, turn)


def _permission_for(step: Step) -> tuple[Subject, str] | None:
    """Return what a step needs of its speaker. The executor checks devices one by one."""
    if step.intent == "announce":
        return AGENT, POLICY_CONTROL
    if step.role not in _SUBJECTS or step.intent == "identify":
        return None
    only_reads = step.intent in ("list", "recall")
    return _SUBJECTS[step.role], POLICY_READ if only_reads else POLICY_CONTROL


def _went_wrong(error: HomeAssistantError, turn: Turn) -> Reply:
    """Say why, but only in words that were written to be heard."""
    is_plain = isinstance(error, ServiceValidationError) or error.translation_key == "database_down"
    if error.translation_domain == DOMAIN and is_plain:
        return turn.refuse("sentence", text=str(error).rstrip("."))
    _LOGGER.warning("Could not serve a request: %s", error)
    unsaved = error.translation_key == "store_not_written"
    return turn.refuse("not_saved" if unsaved else "went_wrong")
