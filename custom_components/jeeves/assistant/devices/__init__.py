"""What a change comes to for each kind of device. Nothing here acts."""

from collections.abc import Callable

from homeassistant.core import State

from ...call import Call
from ..change import Change
from . import climate, covers, lights, media, simple
from .calls import OutOfRangeError

type _Planner = Callable[[Change, State], list[Call] | None]

_PLANNERS: dict[str, _Planner] = {
    "light": lights.plan,
    "fan": climate.plan_fan,
    "climate": climate.plan,
    "water_heater": climate.plan_water_heater,
    "humidifier": climate.plan_humidifier,
    "cover": covers.plan,
    "valve": covers.plan,
    "media_player": media.plan,
    "vacuum": simple.plan_vacuum,
    "alarm_control_panel": simple.plan_alarm_panel,
    "number": simple.plan_number,
    "input_number": simple.plan_number,
}


def plan(change: Change, state: State) -> list[Call] | None:
    """Return the calls that make a change; none if it is made already, None if it can't be."""
    if change.option is not None:
        return simple.plan_option(change.option, state)
    if calls := _PLANNERS.get(state.domain, simple.plan)(change, state):
        return calls
    return simple.plan_option(change.mode, state) if calls is None and change.mode else calls


def can(change: Change, state: State) -> bool:
    """Tell whether a change is of a kind that a device can make."""
    try:
        return plan(change, state) is not None
    except OutOfRangeError:
        return True
