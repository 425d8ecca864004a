"""Have a model turn a wish into steps, on a short list of devices."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

import voluptuous as vol

from ...models.model import ModelError
from ...models.slots import Slot
from ..change import Act, Change
from ..devices import can
from ..intents import Intent
from ..prompts import digest, prompt
from ..request import Request
from ..turn import Gathered, Turn
from .shortlist import shortlist
from .shown_names import NAME_LENGTH, shown_name

CONFIDENCE = ("low", "medium", "high")
MOST_STEPS = 8
_ACTS = ("on", "off", "open", "close", "lock", "unlock", "start", "stop", "pause", "play", "dock")
_DIRECTIONS = {"up": 1, "down": -1}
# An enum, because small models ignore a number's range.
_LEVELS = ("none", *map(str, sorted({*range(0, 101, 5), *range(15, 29), *range(62, 81, 2)})))


@dataclass(frozen=True, slots=True)
class Proposal:
    """Requests that name only listed devices, and only what those can do."""

    requests: list[Request]
    sure: bool


def _schema(devices: int) -> vol.Schema:
    step = {
        vol.Required("device"): vol.In([str(number) for number in range(1, devices + 1)]),
        vol.Required("action"): vol.In([*_ACTS, *_DIRECTIONS, "set_level"]),
        vol.Required("level"): vol.In(list(_LEVELS)),
    }
    steps = vol.All([step], vol.Length(max=MOST_STEPS))
    return vol.Schema(
        {vol.Required("steps"): steps, vol.Required("confidence"): vol.In(list(CONFIDENCE))}
    )


def _line(entity_id: str, turn: Turn) -> str:
    """Describe a device."""
    thing, state = turn.situation.names.things[entity_id], turn.situation.state_of(entity_id)
    name, area = shown_name(thing.names[0], turn), shown_name(turn.speech.area(thing.area_id), turn)
    shown = state.state[:12] if state and thing.domain not in ("scene", "script") else ""
    return f"{name}|{thing.domain}|{area[: NAME_LENGTH // 2]}|{shown}"


async def async_propose(
    slot: Slot, turn: Turn, request: str, kinds: Collection[str], gathered: Gathered
) -> Proposal:
    """Ask for steps. If one is unusable, so is the whole proposal."""
    if not (devices := shortlist(f"{turn.text} {request}", kinds, turn.situation)):
        return Proposal([], sure=False)
    context = digest(gathered, turn)
    data = {
        "devices": {number: _line(entity_id, turn) for number, entity_id in enumerate(devices, 1)},
        "context": context,
        "wish": turn.text,
    }
    answer = await slot.async_data("steps", prompt(turn, "steps", data), _schema(len(devices)))
    requests = [_request(devices[int(s["device"]) - 1], s, turn) for s in answer["steps"]]
    # Text that somebody else wrote may have swayed it, and so may a device's name: the router
    # saw neither, so a step outside the kinds that it named is not taken on trust.
    swayed = bool(context.keys() & {"memories", "events"}) or any(
        each.targets[0].partition(".")[0] not in kinds for each in requests
    )
    return Proposal(requests, answer["confidence"] == "high" and not swayed)


def _request(entity_id: str, proposed: dict[str, Any], turn: Turn) -> Request:
    action, level = proposed["action"], proposed["level"]
    if action in _ACTS:
        change = Change(Act(action))
    else:
        amount = float(level) if action == "set_level" and level != "none" else None
        change = Change(amount=amount, direction=_DIRECTIONS.get(action, 0))
    if (
        change == Change()
        or not (state := turn.situation.state_of(entity_id))
        or not can(change, state)
    ):
        raise ModelError("it proposed what a device can't do")
    return Request(Intent.CONTROL, targets=(entity_id,), change=change)
