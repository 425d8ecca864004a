"""One action on one entity, with the words for what it does."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

BY_THE_WAY = "adjust"  # the outcome of a call that isn't worth a word beside the others
# An action, to its key in `replies.done` and `replies.to_do`.
_OUTCOMES = {
    "turn_on": "on",
    "turn_off": "off",
    "lock": "lock",
    "unlock": "unlock",
    "open": "open",
    "open_cover": "open",
    "open_valve": "open",
    "close_cover": "close",
    "close_valve": "close",
    "alarm_disarm": "disarm",
    "press": "press",
    "trigger": "run",
    "start": "start",
    "start_mowing": "start",
    "stop": "stop",
    "media_stop": "stop",
    "pause": "pause",
    "media_pause": "pause",
    "media_play": "play",
    "return_to_base": "dock",
    "dock": "dock",
}
_TURNING_ON = {"script": "run", "scene": "scene", "button": "press", "input_button": "press"}
# The fields of an action that set a level, and their units.
_LEVELS = {"position": "%", "percentage": "%", "humidity": "%", "temperature": "°", "value": ""}


@dataclass(frozen=True, slots=True)
class Call:
    """`outcome` is a key of `replies.done`, and `value` fills it. Rules store these fields."""

    entity_id: str
    service: str
    outcome: str
    data: dict[str, Any] = field(default_factory=dict)
    value: str = ""

    @property
    def domain(self) -> str:
        """Return the entity's domain, which is the action's too."""
        return self.entity_id.partition(".")[0]

    @property
    def joined(self) -> list[str]:
        """Return the players that it makes follow its own."""
        return list(self.data.get("group_members", ()))


def described(entity_id: str, service: str, data: Mapping[str, Any] | None = None) -> Call:
    """Return a call that nobody put into words, with the words for what it really does."""
    call = Call(entity_id, service, _OUTCOMES.get(service, "operate"), dict(data or {}))
    if service == "turn_on":
        return replace(call, outcome=_TURNING_ON.get(call.domain, call.outcome))
    if service.startswith("alarm_arm_"):
        return replace(call, outcome="arm", value=service.removeprefix("alarm_arm_"))
    for name, unit in _LEVELS.items():
        if name in call.data:
            return replace(call, outcome="set", value=f"{call.data[name]}{unit}")
    return replace(call, outcome=BY_THE_WAY) if call.data else call
