"""Devices whose acts are a table: switches, locks, scenes, vacuums, mowers, alarm panels."""

from homeassistant.components.vacuum.const import VacuumEntityFeature as Vacuum
from homeassistant.core import State
from homeassistant.util import slugify

from ...call import Call
from ...collector.parsing import number
from ..change import Act, Change, Prop
from . import media
from .calls import attribute, attribute_or, first_way, new_level, only_acts, sets_level, supports

_SWITCHES = ("switch", "input_boolean", "siren", "remote", "automation")
_SWITCHING = {"on": "on", "start": "on", "heat": "on", "cool": "on", "off": "off", "stop": "off"}
_RUN = ("turn_on", "run")
_PRESS = dict.fromkeys(("press", "on", "start"), ("press", "press"))
_MOW = ("start_mowing", "start")
# Domain and act, to the action and its outcome.
_ACTS: dict[str, dict[str, tuple[str, str]]] = {
    "lock": {"lock": ("lock", "lock"), "unlock": ("unlock", "unlock")},
    "scene": dict.fromkeys(("on", "start", "play"), ("turn_on", "scene")),
    "script": {
        "on": _RUN,
        "start": _RUN,
        "play": _RUN,
        "off": ("turn_off", "stop"),
        "stop": ("turn_off", "stop"),
    },
    "button": _PRESS,
    "input_button": _PRESS,
    "lawn_mower": {
        "on": _MOW,
        "start": _MOW,
        "play": _MOW,
        "pause": ("pause", "pause"),
        "stop": ("pause", "stop"),
        "off": ("dock", "dock"),
        "dock": ("dock", "dock"),
    },
}
_START, _DOCK = (Vacuum.START, "start", "start"), (Vacuum.RETURN_HOME, "return_to_base", "dock")
_STOP, _PAUSE = (Vacuum.STOP, "stop", "stop"), (Vacuum.PAUSE, "pause", "pause")
_VACUUM_WAYS = {
    **dict.fromkeys(("on", "start", "play", "clean"), (_START,)),
    "dock": (_DOCK,),
    "off": (_STOP, _DOCK),
    "stop": (_STOP, _PAUSE, _DOCK),
    "pause": (_PAUSE, _STOP),
    "locate": ((Vacuum.LOCATE, "locate", "locate"),),
}
_ARM_FEATURES = {"away": 2, "home": 1, "night": 4, "vacation": 32}
# The attribute that lists a device's options, the action that picks one, and its field.
_OPTIONS = (
    ("source_list", "select_source", "source"),
    ("sound_mode_list", "select_sound_mode", "sound_mode"),
    ("preset_modes", "set_preset_mode", "preset_mode"),
    ("fan_modes", "set_fan_mode", "fan_mode"),
    ("available_modes", "set_mode", "mode"),
    ("operation_list", "set_operation_mode", "operation_mode"),
    ("fan_speed_list", "set_fan_speed", "fan_speed"),
    ("effect_list", "turn_on", "effect"),
    ("options", "select_option", "option"),
)


def plan(change: Change, state: State) -> list[Call] | None:
    """Look an act up."""
    if state.domain in _SWITCHES:
        return switch(change, state)
    way = _ACTS.get(state.domain, {}).get(change.act or "") if only_acts(change) else None
    return [Call(state.entity_id, *way)] if way else None


def switch(change: Change, state: State) -> list[Call] | None:
    """Turn something on or off."""
    if not only_acts(change) and change != Change(Act.ON, Prop.BRIGHTNESS):
        return None
    act = change.act
    if act is Act.TOGGLE:
        act = Act.ON if state.state == "off" else Act.OFF
    outcome = _SWITCHING.get(act or "")
    return [Call(state.entity_id, f"turn_{outcome}", outcome)] if outcome else None


def plan_vacuum(change: Change, state: State) -> list[Call] | None:
    """Start, stop or dock a vacuum, or send it to some rooms."""
    if change.areas and supports(state, Vacuum.CLEAN_AREA):
        return [
            Call(state.entity_id, "clean_area", "start", {"cleaning_area_id": list(change.areas)})
        ]
    return first_way(state, _VACUUM_WAYS.get(change.act or "", ())) if only_acts(change) else None


def plan_alarm_panel(change: Change, state: State) -> list[Call] | None:
    """Arm or disarm. "Turn off the alarm" is about the panel only while it is set."""
    if change.act == "disarm" or (change.act == "off" and state.state != "disarmed"):
        return [Call(state.entity_id, "alarm_disarm", "disarm")]
    if change.act not in ("arm", "on") and not (change.mode and change.act is None):
        return None
    modes = [change.mode] if change.mode else list(_ARM_FEATURES)
    mode = next((mode for mode in modes if supports(state, _ARM_FEATURES.get(mode, 0))), None)
    return [Call(state.entity_id, f"alarm_arm_{mode}", "arm", value=mode)] if mode else None


def plan_number(change: Change, state: State) -> list[Call] | None:
    """Set a number."""
    if not sets_level(change, change.prop or "") or change.act:
        return None
    current = number(state.state) or 0
    low, high = attribute_or(state, "min", 0), attribute_or(state, "max", 100)
    value = new_level(change, current, attribute(state, "step") or 1, low, high)
    return [Call(state.entity_id, "set_value", "set", {"value": value}, f"{value:g}")]


def plan_option(said: str, state: State) -> list[Call] | None:
    """Pick a source, preset or mode that the device itself lists."""
    for listing, service, field in _OPTIONS if state.domain != "sensor" else ():
        options = [str(option) for option in state.attributes.get(listing) or ()]
        if option := _option_called(said, options, in_part=field == "source"):
            waking = media.waking(state) if state.domain == "media_player" else []
            return [*waking, Call(state.entity_id, service, "set", {field: option}, option)]
    return None


def _option_called(said: str, options: list[str], *, in_part: bool) -> str | None:
    """Return the option with a name, or `in_part` the only one that has it: "iPlayer"."""
    for option in options:
        if slugify(option, separator="") == slugify(said, separator=""):
            return option
    having = [option for option in options if f"_{slugify(said)}_" in f"_{slugify(option)}_"]
    return having[0] if in_part and len(having) == 1 else None
