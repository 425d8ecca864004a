"""Thermostats, water heaters, humidifiers and fans."""

from dataclasses import replace

from homeassistant.components.climate.const import ClimateEntityFeature
from homeassistant.components.fan import FanEntityFeature
from homeassistant.const import STATE_OFF
from homeassistant.core import State

from ...call import Call
from ..change import Change
from . import setpoints, simple
from .calls import attribute, new_level, only_acts, percent, sets_level, supports

FAN_STEP_PCT, HUMIDITY_STEP_PCT = 25, 5
MOST_NUMBERED_SPEEDS = 9
_MODES_FOR = {
    "heat": ("heat", "heat_cool", "auto"),
    "cool": ("cool", "heat_cool", "auto"),
    "auto": ("auto", "heat_cool"),
    "on": ("heat_cool", "auto", "heat", "cool"),
    "start": ("heat_cool", "auto", "heat", "cool"),
    "stop": ("off",),
}


def plan(change: Change, state: State) -> list[Call] | None:
    """Set a thermostat's mode, its temperature, or both."""
    mode = _mode(change, state) if change.mode or change.act else []
    if mode is None or (mode and change.amount is None and not change.direction):
        return mode
    new_mode = mode[0].data.get("hvac_mode") if mode else None
    setting = setpoints.plan(change, state, new_mode)
    return None if setting is None else mode + setting


def _mode(change: Change, state: State) -> list[Call] | None:
    wanted, offered = change.mode or change.act or "", state.attributes.get("hvac_modes") or ()
    mode = next((mode for mode in _MODES_FOR.get(wanted, (wanted,)) if mode in offered), None)
    if mode is None:
        return None
    if wanted in ("on", "start") and state.state != STATE_OFF and state.state in offered:
        mode = state.state
    elif wanted == "on" and supports(state, ClimateEntityFeature.TURN_ON):
        return [Call(state.entity_id, "turn_on", "on")]  # it remembers its last mode
    outcome = "set" if change.mode else "on"
    if mode == STATE_OFF:
        outcome = "off"
    words = mode.replace("_", " ")
    return [Call(state.entity_id, "set_hvac_mode", outcome, {"hvac_mode": mode}, words)]


def _whole_steps(change: Change) -> Change:
    """Make "a bit" a whole step, for a device that has nothing smaller."""
    return replace(change, scale=max(1, change.scale))


def plan_water_heater(change: Change, state: State) -> list[Call] | None:
    """Switch a water heater, or set its temperature."""
    return simple.switch(change, state) if only_acts(change) else setpoints.plan(change, state)


def plan_humidifier(change: Change, state: State) -> list[Call] | None:
    """Switch a humidifier, or set its humidity."""
    if not sets_level(change, "humidity"):
        return simple.switch(change, state)
    low, high = attribute(state, "min_humidity") or 0, attribute(state, "max_humidity") or 100
    level = round(
        new_level(change, attribute(state, "humidity") or low, HUMIDITY_STEP_PCT, low, high)
    )
    return [Call(state.entity_id, "set_humidity", "set", {"humidity": level}, percent(level))]


def plan_fan(change: Change, state: State) -> list[Call] | None:
    """Switch a fan, set its speed, or have it swing."""
    if change.act in ("oscillate", "steady"):
        call = Call(
            state.entity_id, "oscillate", change.act, {"oscillating": change.act == "oscillate"}
        )
        return [call] if supports(state, FanEntityFeature.OSCILLATE) else None
    if not sets_level(change, "speed"):
        return simple.switch(change, state)
    if not supports(state, FanEntityFeature.SET_SPEED):
        return None
    notch, current = attribute(state, "percentage_step") or 1, attribute(state, "percentage") or 0
    if change.amount and change.amount <= round(100 / notch) <= MOST_NUMBERED_SPEEDS:
        change = replace(change, amount=min(100, int(change.amount * notch)))  # "speed 2" of 3
    level = round(new_level(_whole_steps(change), current, max(FAN_STEP_PCT, notch)))
    return [Call(state.entity_id, "set_percentage", "set", {"percentage": level}, percent(level))]
