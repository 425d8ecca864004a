"""The calls that put a device back as it was."""

from homeassistant.components.cover import CoverEntityFeature
from homeassistant.components.media_player.const import MediaPlayerEntityFeature
from homeassistant.const import ATTR_ASSUMED_STATE, ATTR_ENTITY_ID, ATTR_GROUP_ENTITIES
from homeassistant.core import State

from ...call import Call, described
from .calls import supports

_SWITCHED = (
    "switch",
    "input_boolean",
    "siren",
    "remote",
    "automation",
    "fan",
    "humidifier",
    "light",
    "water_heater",
)
# An action, to the attribute that it changes and the field that sets it.
_SETTERS = {
    "set_percentage": ("percentage", "percentage"),
    "oscillate": ("oscillating", "oscillating"),
    "set_humidity": ("humidity", "humidity"),
    "volume_set": ("volume_level", "volume_level"),
    "set_cover_position": ("current_position", "position"),
    "set_valve_position": ("current_position", "position"),
    "select_source": ("source", "source"),
    "shuffle_set": ("shuffle", "shuffle"),
    "repeat_set": ("repeat", "repeat"),
    "select_sound_mode": ("sound_mode", "sound_mode"),
    "set_preset_mode": ("preset_mode", "preset_mode"),
    "set_fan_mode": ("fan_mode", "fan_mode"),
    "set_mode": ("mode", "mode"),
    "set_fan_speed": ("fan_speed", "fan_speed"),
    "set_operation_mode": ("operation_mode", "operation_mode"),
}
# Some devices can't report, and a group is on if any of its members is.
_NOT_THE_WHOLE_TRUTH = (ATTR_ASSUMED_STATE, ATTR_ENTITY_ID, ATTR_GROUP_ENTITIES)
_STARTS_A_FAN = ("set_percentage", "set_preset_mode")
_FROM_STATE = {"set_hvac_mode": "hvac_mode", "set_value": "value", "select_option": "option"}
_OPPOSITES = {
    "media_next_track": "media_previous_track",
    "media_previous_track": "media_next_track",
    "volume_up": "volume_down",
    "volume_down": "volume_up",
}
# A domain and the state that it was in, to the action that leads back there.
_BACK_TO = {
    "lock": {"locked": "lock", "unlocked": "unlock"},
    "cover": {"open": "open_cover", "closed": "close_cover"},
    "valve": {"open": "open_valve", "closed": "close_valve"},
    "media_player": {
        "playing": "media_play",
        "paused": "media_pause",
        "off": "turn_off",
        "on": "turn_on",
        "idle": "media_stop",
    },
    "vacuum": {"cleaning": "start", "docked": "return_to_base", "idle": "stop", "paused": "pause"},
    "lawn_mower": {"mowing": "start_mowing", "docked": "dock", "paused": "pause"},
}


def reverse(call: Call, before: State) -> Call | None:
    """Return the call that takes one back, or None if nothing can, as with a script."""
    if call.service in ("join", "unjoin", "media_seek"):
        return None
    if "tilt" in call.service:
        found = _tilt(before)
    elif before.domain == "fan" and before.state == "off" and call.service in _STARTS_A_FAN:
        found = _state(call, before)  # it may show the speed that it last had
    else:
        found = _setting(call, before) or _state(call, before)
    return described(call.entity_id, *found) if found else None


def _tilt(before: State) -> tuple[str, dict[str, object]] | None:
    position = before.attributes.get("current_tilt_position")
    if position is not None and supports(before, CoverEntityFeature.SET_TILT_POSITION):
        return "set_cover_tilt_position", {"tilt_position": position}
    service = {0: "close_cover_tilt", 100: "open_cover_tilt"}.get(position or 0)
    return (service, {}) if service and position is not None else None


def _setting(call: Call, before: State) -> tuple[str, dict[str, object]] | None:
    service, attributes = call.service, before.attributes
    if service in _SETTERS:
        name, field = _SETTERS[service]
        return (service, {field: attributes[name]}) if attributes.get(name) is not None else None
    if service in _FROM_STATE:
        return service, {_FROM_STATE[service]: before.state}
    if service == "set_temperature":
        old = {field: attributes.get(field) for field in call.data}
        return None if None in old.values() else (service, old)
    if service == "volume_mute":
        return service, {"is_volume_muted": bool(attributes.get("is_volume_muted"))}
    position = attributes.get("current_position")
    if before.domain in ("cover", "valve") and position not in (None, 0, 100):
        return f"set_{before.domain}_position", {"position": position}
    return (_OPPOSITES[service], {}) if service in _OPPOSITES else None


def _state(call: Call, before: State) -> tuple[str, dict[str, object]] | None:
    domain, value = before.domain, before.state
    if domain == "todo":
        return _list_item(call)
    if domain == "climate":
        return "set_hvac_mode", {"hvac_mode": value}
    if domain == "alarm_control_panel":
        arming = "alarm_disarm" if value == "disarmed" else f"alarm_{value.replace('armed', 'arm')}"
        return (arming, {}) if "armed" in value else None
    if domain == "media_player" and (found := _player(call, before)):
        return found
    if domain in _SWITCHED and value in ("on", "off"):
        return ("turn_on", _look(before)) if value == "on" else ("turn_off", {})
    service = _BACK_TO.get(domain, {}).get(value)
    return (service, {}) if service else None


def _player(call: Call, before: State) -> tuple[str, dict[str, object]] | None:
    """Take a new title back with silence, as what it pushed out is gone."""
    if call.service == "play_media":
        stops = supports(before, MediaPlayerEntityFeature.STOP)
        return "media_stop" if stops else "media_pause", {}
    return ("turn_on", {}) if call.service == "turn_off" and before.state != "off" else None


def _list_item(call: Call) -> tuple[str, dict[str, object]] | None:
    match call.service:
        case "add_item":
            return "remove_item", call.data
        case "remove_item":
            return "add_item", {"item": call.value}
        case "update_item":
            return "update_item", call.data | {"status": "needs_action"}
    return None


def _look(before: State) -> dict[str, object]:
    colour = (
        "color_temp_kelvin" if before.attributes.get("color_mode") == "color_temp" else "hs_color"
    )
    names = {"light": ("brightness", colour), "fan": ("percentage",)}.get(before.domain, ())
    return {name: before.attributes[name] for name in names if before.attributes.get(name)}


def changes_nothing(call: Call, back: Call) -> bool:
    """Tell whether a call's way back is the call itself, as the device is so already."""
    return back.service == call.service and call.data.items() <= back.data.items()


def is_so(call: Call, state: State | None) -> bool:
    """Tell whether a device is known to be as a call would leave it."""
    if not state or any(map(state.attributes.get, _NOT_THE_WHOLE_TRUTH)):
        return False
    back = reverse(call, state)
    return back is not None and changes_nothing(call, back)
