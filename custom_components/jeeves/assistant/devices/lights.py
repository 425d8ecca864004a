"""Lights."""

from typing import Any

from homeassistant.components.light import (
    brightness_supported,
    color_supported,
    color_temp_supported,
)
from homeassistant.const import STATE_ON
from homeassistant.core import State

from ...call import Call
from ..change import Act, Change
from .calls import OutOfRangeError, attribute, new_level, only_acts, percent

STEP_PCT = 25
DIMMED_FROM_OFF_PCT = 30
STEP_KELVIN, USUAL_KELVIN, WHITE_KELVIN = 800, 3500, 4000
KELVIN_RANGE = (1500, 9000)
_SWITCHING = {"on": "turn_on", "start": "turn_on", "off": "turn_off"}


def plan(change: Change, state: State) -> list[Call] | None:
    """Switch, dim or colour a light."""
    light, act = state.entity_id, change.act
    if act is Act.TOGGLE:
        act = Act.OFF if state.state == STATE_ON else Act.ON
    unadorned = change.amount is None and not change.direction and change.prop == "brightness"
    if only_acts(change) or (unadorned and not change.colour and not change.kelvin):
        service = _SWITCHING.get(act or "")
        return [Call(light, service, service.removeprefix("turn_"))] if service else None
    if act not in (None, "on") or change.mode:
        return None
    if change.prop == "temperature":
        return _warmth(change, state)
    if change.prop not in (None, "brightness") or (colour := _colour(change, state)) is None:
        return None
    data, words = colour
    if change.amount is None and not change.direction:
        return [Call(light, "turn_on", "set", data, words)]
    return _level(change, state, data, words)


def _level(change: Change, state: State, data: dict[str, Any], words: str) -> list[Call] | None:
    light, is_on = state.entity_id, state.state == STATE_ON
    if change.amount == 0 and not change.direction:
        return [Call(light, "turn_off", "off")]
    if not is_on and change.direction < 0 and change.complaint:
        return []
    if not brightness_supported(state.attributes.get("supported_color_modes")):
        if change.direction > 0 or change.amount == 100:  # noqa: PLR2004
            return [] if is_on else [Call(light, "turn_on", "on")]
        return None
    current = (attribute(state, "brightness") or 255) / 2.55
    if change.direction > 0 and not is_on:
        return [Call(light, "turn_on", "on", data)]
    if change.direction < 0 and not is_on:
        level, outcome = DIMMED_FROM_OFF_PCT, "dimmed_on"
    else:
        step = min(STEP_PCT, current / 2) if change.direction < 0 else STEP_PCT
        level = round(new_level(change, current, step, 1 if change.direction else 0))
        outcome = {1: "brighter", -1: "dimmer", 0: "set"}[change.direction]
        if change.direction > 0 and level == round(current):
            outcome = "at_full"
    words = f"{words} {percent(level)}".strip()
    return [Call(light, "turn_on", outcome, data | {"brightness_pct": level}, words)]


def _colour(change: Change, state: State) -> tuple[dict[str, Any], str] | None:
    """Return the data for the colour that was asked for and its name, or None if it can't be."""
    modes = state.attributes.get("supported_color_modes")
    kelvin = change.kelvin
    if change.colour and color_supported(modes):
        return {"color_name": change.colour}, change.colour
    if change.colour:
        if change.colour != "white":
            return None
        kelvin = WHITE_KELVIN
    if not kelvin:
        return {}, ""
    if not color_supported(modes) and not color_temp_supported(modes):
        return None
    if not KELVIN_RANGE[0] <= kelvin <= KELVIN_RANGE[1]:
        raise OutOfRangeError(*KELVIN_RANGE)
    return {"color_temp_kelvin": kelvin}, ""


def _warmth(change: Change, state: State) -> list[Call] | None:
    """Make a light warmer or cooler; warmer is fewer kelvin."""
    modes = state.attributes.get("supported_color_modes")
    tunable = color_temp_supported(modes) or color_supported(modes)
    if not change.direction or change.complaint or not tunable:
        return None
    current = attribute(state, "color_temp_kelvin") or USUAL_KELVIN
    low = attribute(state, "min_color_temp_kelvin") or 2000
    high = attribute(state, "max_color_temp_kelvin") or 6500
    kelvin = round(min(high, max(low, current - change.direction * change.scale * STEP_KELVIN)))
    outcome = "warmer" if change.direction > 0 else "cooler"
    return [Call(state.entity_id, "turn_on", outcome, {"color_temp_kelvin": kelvin})]
