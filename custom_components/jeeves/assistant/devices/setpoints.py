"""A thermostat's or a water heater's target: one temperature, or a band."""

from dataclasses import dataclass, replace
from typing import Self

from homeassistant.components.climate.const import ClimateEntityFeature, HVACMode
from homeassistant.core import State

from ...call import Call
from ..change import Change, Prop
from .calls import attribute, attribute_or, new_level, sets_level, supports

FAHRENHEIT_FROM = 40  # a room thermostat whose lowest setting is this high is not in Celsius
# As a change's `prop`, each says which end of a band is meant.
HEATING, COOLING = Prop.HEATING, Prop.COOLING
END_FOR_MODE: dict[str | None, Prop] = {HVACMode.HEAT: HEATING, HVACMode.COOL: COOLING}


@dataclass(frozen=True, slots=True)
class _Dial:
    """The temperatures that a device can be set to."""

    lowest: float
    highest: float
    notch: float | None

    @classmethod
    def of(cls, state: State) -> Self:
        return cls(
            attribute_or(state, "min_temp", 5),
            attribute_or(state, "max_temp", 35),
            attribute(state, "target_temp_step"),
        )

    @property
    def step(self) -> float:
        """Return what "warmer" adds."""
        return max(2 if self.lowest >= FAHRENHEIT_FROM else 1, self.notch or 0)

    def nearest(self, level: float) -> float:
        if self.notch:
            level = round(round(level / self.notch) * self.notch, 2)
        return min(self.highest, max(self.lowest, level))

    def turned(self, change: Change, current: float) -> float:
        return self.nearest(new_level(change, current, self.step, self.lowest, self.highest))


def band(state: State) -> tuple[float, float] | None:
    """Return the temperatures that a thermostat heats to and cools to, if it has both."""
    low, high = attribute(state, "target_temp_low"), attribute(state, "target_temp_high")
    if low is None or high is None or attribute(state, "temperature") is not None:
        return None
    return low, high


def plan(change: Change, state: State, new_mode: str | None = None) -> list[Call] | None:
    """Set the target of the mode that the device is in, or is about to be in."""
    if not sets_level(change, "temperature", HEATING, COOLING):
        return None
    dial, change = _Dial.of(state), replace(change, scale=max(1, change.scale))
    if _takes_a_band(state, new_mode):
        end = change.prop if change.prop in (HEATING, COOLING) else None
        end = end or END_FOR_MODE.get(change.mode) or END_FOR_MODE.get(new_mode or state.state)
        return [_move_band(change, state, dial, end)]
    if "temperature" not in state.attributes:
        return None
    measured = attribute_or(state, "current_temperature", dial.lowest)
    level = dial.turned(change, attribute_or(state, "temperature", measured))
    return [Call(state.entity_id, "set_temperature", "set", {"temperature": level}, f"{level:g}°")]


def _takes_a_band(state: State, new_mode: str | None) -> bool:
    if state.domain != "climate":
        return False
    if not supports(state, ClimateEntityFeature.TARGET_TEMPERATURE_RANGE):
        return band(state) is not None
    if not supports(state, ClimateEntityFeature.TARGET_TEMPERATURE):
        return True
    if new_mode in (None, state.state):
        return band(state) is not None
    return new_mode == HVACMode.HEAT_COOL


def _move_band(change: Change, state: State, dial: _Dial, end: str | None) -> Call:
    """Move one end, and the other only as far as it must give way. "Warmer" moves both."""
    low, high = band(state) or (dial.lowest, dial.highest)
    gap = min(high - low, 2 * dial.step)
    if end is None and change.complaint:  # somebody who is cold wants heat, and no less cooling
        end = HEATING if change.direction > 0 else COOLING
    if end is None and change.direction:
        low, high = dial.turned(change, low), dial.turned(change, high)
        outcome, level = "warmer" if change.direction > 0 else "cooler", None
    elif (end or _end_that_gets_there(change, state, (low + high) / 2)) == HEATING:
        low = min(dial.turned(change, low), dial.highest - gap)
        high = max(high, low + gap)
        outcome, level = "heat_to", low
    else:
        high = max(dial.turned(change, high), dial.lowest + gap)
        low = min(low, high - gap)
        outcome, level = "cool_to", high
    data = {"target_temp_low": low, "target_temp_high": high}
    value = "" if level is None else f"{level:g}°"
    return Call(state.entity_id, "set_temperature", outcome, data, value)


def _end_that_gets_there(change: Change, state: State, middle: float) -> str:
    room = attribute(state, "current_temperature")
    return HEATING if (change.amount or 0) >= (middle if room is None else room) else COOLING
