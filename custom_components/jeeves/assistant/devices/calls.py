"""One action call, with the words for what it does."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from homeassistant.core import State

from ..change import Change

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
    """A call to one entity. `outcome` is a key of `replies.done`, and `value` fills it."""

    entity_id: str
    service: str
    outcome: str
    data: dict[str, Any] = field(default_factory=dict)
    value: str = ""
    others: tuple[str, ...] = ()  # the entities that follow this one, as grouped players do

    @property
    def domain(self) -> str:
        """Return the entity's domain, which is the action's too."""
        return self.entity_id.partition(".")[0]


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
    return replace(call, outcome="adjust") if call.data else call


class OutOfRangeError(ValueError):
    """A level that the device can't take."""

    def __init__(self, low: float, high: float) -> None:
        """Keep the range that it can."""
        super().__init__(low, high)
        self.low, self.high = low, high


class UnavailableError(Exception):
    """Some devices can't be read."""

    def __init__(self, entity_ids: list[str]) -> None:
        """Name them."""
        super().__init__(entity_ids)
        self.entity_ids = entity_ids


def supports(state: State, feature: int) -> bool:
    """Tell whether an entity has a feature."""
    return bool(state.attributes.get("supported_features", 0) & feature)


def attribute(state: State, name: str) -> float | None:
    """Return an attribute, if it is a number."""
    value = state.attributes.get(name)
    return float(value) if isinstance(value, int | float) else None


def only_acts(change: Change) -> bool:
    """Tell whether a change is an act and nothing more."""
    return change == Change(change.act, scale=change.scale)


def sets_level(change: Change, *props: str) -> bool:
    """Tell whether a change sets or steps the level that a device knows by one of these names."""
    plain = not (change.colour or change.kelvin)
    return (
        plain
        and change.prop in (None, *props)
        and (change.amount is not None or bool(change.direction))
    )


def new_level(
    change: Change, current: float, step: float, low: float = 0, high: float = 100
) -> float:
    """Return the level asked for. A step stops at the limits; a level must lie within them."""
    if change.direction:
        usual = current * change.share or step * change.scale
        size = usual if change.amount is None else change.amount
        return min(high, max(low, current + change.direction * size))
    if change.amount is None or not low <= change.amount <= high:
        raise OutOfRangeError(low, high)
    return change.amount


def percent(level: float) -> str:
    """Write a percentage."""
    return f"{round(level)}%"


def first_way(state: State, ways: Iterable[tuple[int, str, str]]) -> list[Call] | None:
    """Return the first call that a device supports, of some features, actions and outcomes."""
    possible = (way for feature, *way in ways if supports(state, feature))
    return next(([Call(state.entity_id, service, outcome)] for service, outcome in possible), None)
