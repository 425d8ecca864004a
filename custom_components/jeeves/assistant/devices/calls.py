"""What every kind of device needs to make calls of a change."""

from collections.abc import Iterable

from homeassistant.core import State

from ...call import Call
from ..change import Change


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


def attribute_or(state: State, name: str, default: float) -> float:
    """Return an attribute that may well be zero, or a default if it is no number."""
    value = attribute(state, name)
    return default if value is None else value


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
