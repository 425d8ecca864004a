"""Serve a turn's requests in order: context, then the role, until one has to ask."""

from dataclasses import dataclass, field, replace
import logging
import time
from typing import Any

from homeassistant.auth.permissions.const import POLICY_CONTROL, POLICY_READ
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError, Unauthorized

from ..call import Call
from ..const import DOMAIN
from . import context
from .change import Act
from .devices.calls import OutOfRangeError, UnavailableError
from .dialogue.route import Route
from .dialogue.sharing import shared_by
from .executor import UnconfirmedError
from .intents import READ_ONLY, Intent, RoleName
from .permissions import AGENT, CALENDAR, Permissions, Subject
from .policy import Risk
from .reply import Asking, RefusedError, Reply, Undo
from .request import Problem, Request
from .resolve import FURTHEST_DAYS
from .roles import HANDLERS
from .roles.clarification import needs_a_yes
from .roles.outcomes import confirmation
from .thread import Question
from .turn import Gathered, Turn

_LOGGER = logging.getLogger(__name__)

_SUBJECTS = {RoleName.TIMER: CALENDAR, RoleName.MEMORY: AGENT, RoleName.RULES: AGENT}
_UNDO = Request(Intent.UNDO)


@dataclass(slots=True)
class Served:
    """The replies of a turn, and a record of each request for the debug trace."""

    replies: list[Reply] = field(default_factory=list)
    trace: list[dict[str, Any]] = field(default_factory=list)

    @property
    def speech(self) -> str:
        """Return all that is to be said. A brief "Done." is said once."""
        return " ".join(dict.fromkeys(reply.speech for reply in self.replies)).strip()

    def undo(self, overridden: list[Call]) -> Undo:
        """Return how to take the turn back, to before the mistake that it overrode."""
        parts = [Undo(overridden), *(reply.undo or Undo() for reply in self.replies)]
        whole = Undo.of_all(parts)
        return replace(whole, parts=parts) if whole and self.replies[1:] else whole


async def async_serve(route: Route, turn: Turn) -> Served:
    """Serve the requests. If one of several names nothing, none is served."""
    served, thread = Served(), turn.thread
    requests = [request for request in route.requests if request.problem][:1] or route.requests
    overridden, held_up = list[Call](), None
    if route.takes_back:
        overridden, held_up = await _async_take_back(requests, turn, only_last=route.follows_on)
        # The mistake is no part of "them".
        thread.shared = replace(thread.shared, targets=(), several=())
    if overridden:  # "just for five minutes" has to end in the state from before the mistake
        thread.undo.append(Undo(overridden))
    for index, request in enumerate(requests):
        if (reply := await _async_request(request, turn, served)).asking:
            _wait_for(reply, reply.about or request, requests[index + 1 :], turn)
            break
    if thread.undo and thread.undo[-1].calls is overridden:
        thread.undo.pop()
    if acted := any(reply.undo is not None for reply in served.replies):
        thread.undo.append(served.undo(overridden))
    if not all(request.intent in (Intent.SMALLTALK, Intent.REPEAT) for request in requests):
        thread.acted_last = acted
    if held_up and not thread.question:
        if acted:  # a yes takes back the mistake, not its correction
            thread.undo[-2], thread.undo[-1] = thread.undo[-1], thread.undo[-2]
        served.replies.append(held_up)
        _wait_for(held_up, _UNDO, [], turn)
    thread.counts["fragments"] += route.follows_on
    return served


def _wait_for(reply: Reply, request: Request, rest: list[Request], turn: Turn) -> None:
    if reply.asking:
        waiting = replace(request, confirmed=False)
        turn.thread.question = Question(reply.asking, waiting, rest, reply.speech, time.time())


async def _async_take_back(
    requests: list[Request], turn: Turn, *, only_last: bool
) -> tuple[list[Call], Reply | None]:
    """Undo the last turn, but for what the requests are about to set anyway, so nothing flickers.

    Return the calls that were spared, and the question if the way back has to be confirmed.
    """
    if not turn.thread.undo:
        return [], None
    if only_last:
        turn.thread.set_last_request_apart()
    mistake = turn.thread.undo[-1]
    set_anyway = {
        target for request in requests if _overrides(request) for target in request.targets
    }
    spared = [call for call in mistake.calls if call.entity_id in set_anyway]
    mistake.calls = [call for call in mistake.calls if call not in spared]
    reply = await _async_request(_UNDO, turn, Served())
    return spared, reply if reply.asking else None


def _overrides(request: Request) -> bool:
    """Tell a command whose outcome doesn't depend on how things stand."""
    change, when = request.change, request.when
    if not change or change.direction or change.act is Act.TOGGLE or when.is_later:
        return False
    return not when.length_s or (change.act in (Act.ON, Act.OFF) and change.amount is None)


async def _async_request(request: Request, turn: Turn, served: Served) -> Reply:
    thread, began = turn.thread, time.perf_counter()
    handed_from = thread.role
    thread.hand_to(request)
    gathered = await context.async_gather(request.context, request, turn) if request.context else {}
    gathered_at = time.perf_counter()
    reply = await _async_handle(request, turn, gathered)
    renewed = shared_by(request, reply, turn.situation.names, thread.shared)
    thread.shared = replace(thread.shared, **renewed)
    thread.note(None if turn.confidential else turn.text, request, reply, time.time())
    served.replies.append(reply)
    switched = handed_from not in (None, thread.role)
    served.trace.append(
        request.describe()
        | {
            "context": [kind.value for kind in gathered],
            "handoff": f"{handed_from} → {thread.role}" if switched else None,
            "context_ms": round((gathered_at - began) * 1000, 2),
            "role_ms": round((time.perf_counter() - gathered_at) * 1000, 2),
        }
    )
    return reply


async def _async_handle(request: Request, turn: Turn, gathered: Gathered) -> Reply:
    """Have a request's role serve it, and put whatever stops it into words."""
    try:
        if needed := _permission_for(request):
            (await Permissions.async_of(turn.deps.home, turn.context)).require(*needed)
        if request.problem is Problem.TOO_FAR:
            return turn.refuse("problem.too_far", days=FURTHEST_DAYS)
        changes = needed and needed[1] == POLICY_CONTROL and request.role is not RoleName.RULES
        if changes and needs_a_yes(request, Risk.FORGIVING):  # a rule is read back in any case
            action = turn.speech.phrase(f"go_ahead.{request.role}")
            return turn.ask(Asking.CONFIRMATION, "ask.confirm", action=action)
        return await HANDLERS[request.intent](request, turn, gathered)
    except UnconfirmedError as error:
        return confirmation(error.calls, turn)
    except RefusedError as error:
        return turn.refuse(error.key, **error.values)
    except OutOfRangeError as error:
        return turn.refuse("out_of_range", low=f"{error.low:g}", high=f"{error.high:g}")
    except UnavailableError as error:
        return turn.refuse("failed.unreachable", devices=turn.speech.devices(error.entity_ids))
    except Unauthorized:
        return turn.refuse("not_allowed")
    except HomeAssistantError as error:
        return _went_wrong(error, turn)


def _permission_for(request: Request) -> tuple[Subject, str] | None:
    """Return what a request needs of its speaker. The executor checks devices one by one."""
    if request.intent is Intent.ANNOUNCE:
        return AGENT, POLICY_CONTROL
    if request.role not in _SUBJECTS or request.intent is Intent.IDENTIFY:
        return None
    only_reads = request.intent in READ_ONLY
    return _SUBJECTS[request.role], POLICY_READ if only_reads else POLICY_CONTROL


def _went_wrong(error: HomeAssistantError, turn: Turn) -> Reply:
    """Say why, but only in words that were written to be heard."""
    is_plain = isinstance(error, ServiceValidationError) or error.translation_key == "database_down"
    if error.translation_domain == DOMAIN and is_plain:
        return turn.refuse("sentence", text=str(error).rstrip("."))
    _LOGGER.warning("Could not serve a request: %s", error)
    unsaved = error.translation_key == "store_not_written"
    return turn.refuse("not_saved" if unsaved else "went_wrong")
