"""What a request leaves in the shared context, for every role to refer back to."""

from typing import Any

from ..intents import Intent, RoleName
from ..parse.names import HomeNames
from ..reply import Asking, Reply
from ..request import Problem, Request
from ..resolve.situation import References


def shared_by(
    request: Request, reply: Reply, names: HomeNames, before: References
) -> dict[str, Any]:
    """Return the fields of `References` that a request and its reply renew."""
    said: dict[str, Any] = {
        "when": request.when if request.when.is_later else None,
        "person": request.person,
        "listed": request.items,
    }
    if request.role is RoleName.SMART_HOME and reply.asking is not Asking.CHOICE:
        things = [names.things[target] for target in request.targets if target in names.things]
        said |= {"targets": request.targets, "listed": tuple(thing.names[0] for thing in things)}
    if reply.results:
        said["listed"] = tuple(item.name or item.words for item in reply.results)
        said["targets"] = tuple(item.target for item in reply.results if item.target)
        said["when"] = reply.results[0].when or said["when"]
    said["areas"] = request.areas or names.one_area(said.get("targets", ()))
    said["several"] = _several(request, said.get("targets", ()), before)
    lost = {"targets": ()} if _names_something_else(request, reply) else {}
    return lost | {name: value for name, value in said.items() if value} | reply.shares


def _several(request: Request, targets: tuple[str, ...], before: References) -> tuple[str, ...]:
    """Return what "them" and "both" mean: after a command to one device, the one before too."""
    is_one = len(targets) == 1 and not request.mention.several
    if request.intent is not Intent.CONTROL or not targets or not (is_one or request.continues):
        return targets
    earlier = before.them if request.continues or targets == before.targets else before.targets
    return tuple(dict.fromkeys((*earlier, *targets)))


def _names_something_else(request: Request, reply: Reply) -> bool:
    """Tell whether "it" is no longer the last device, though no other was found."""
    mention, is_unread = request.mention, request.intent in (Intent.UNKNOWN, Intent.UNCLEAR)
    if is_unread and mention.places:
        return True  # it may have narrowed them down
    if mention.refers or (request.role is not RoleName.SMART_HOME and not is_unread):
        return False
    unsettled = request.problem is Problem.NO_DEVICE or reply.asking is Asking.CHOICE
    return unsettled or request.intent is Intent.NATIVE or bool(mention.kinds or mention.named)
