"""The states that a rule watches for, when it is told "opens" or "finishes" of a device."""

from homeassistant.core import State

from ...collector.parsing import number
from ...rules.rule import FINISHED, Status
from .reading import LOW_BATTERY_PCT, MOVERS, is_opening

# A machine that is known only by its power is at work above this, and done after a time below it.
WORKING_W, DONE_AFTER_S = 5, 180
_SWITCHED = (
    "binary_sensor",
    "switch",
    "input_boolean",
    "light",
    "fan",
    "humidifier",
    "siren",
    "remote",
)
# What integrations call a machine that isn't at work.
_DONE = ("finished", "finish", "complete", "completed", "done", "end", "ended", "program_ended")
_IDLE = (*_DONE, "idle", "off", "power_off", "stop", "stopped", "ready", "standby", "inactive")
_ARMED = [f"armed_{mode}" for mode in ("away", "home", "night", "vacation", "custom_bypass")]
# A word, to the states that it means in each domain.
_STATES: dict[str, dict[str, list[str]]] = {
    "on": {
        "vacuum": ["cleaning"],
        "lawn_mower": ["mowing"],
        "valve": ["open"],
        "timer": ["active"],
        "alarm_control_panel": _ARMED,
    },
    "off": {
        "media_player": ["off", "standby"],
        "climate": ["off"],
        "water_heater": ["off"],
        "valve": ["closed"],
        "alarm_control_panel": ["disarmed"],
    },
    "locked": {"lock": ["locked"]},
    "unlocked": {"lock": ["unlocked", "open"]},
    "playing": {"media_player": ["playing"]},
    "paused": {domain: ["paused"] for domain in ("media_player", *MOVERS)},
    "docked": {domain: ["docked"] for domain in MOVERS},
    "armed": {"alarm_control_panel": _ARMED},
    "disarmed": {"alarm_control_panel": ["disarmed"]},
    "sounding": {"alarm_control_panel": ["triggered"]},
    "raining": {"weather": ["rainy", "pouring", "lightning-rainy", "snowy-rainy"]},
    FINISHED: {
        "media_player": ["idle", "paused", "off", "standby"],
        "timer": ["idle"],
        "valve": ["closed"],
        **{domain: ["returning", "docked"] for domain in MOVERS},
    },
}
_ON_UNLESS_OFF = ("media_player", "climate", "water_heater")
_DETECTORS = ("smoke", "moisture", "gas", "carbon_monoxide", "motion", "sound", "vibration")
_SAME = {"idle": FINISHED}


def is_a_machine(state: State) -> bool:
    """Tell an entity that says in so many words whether its machine is at work."""
    device_class = state.attributes.get("device_class")
    if state.domain != "sensor":
        return state.domain in MOVERS or device_class == "running"
    is_a_reading = "unit_of_measurement" in state.attributes or number(state.state) is not None
    return device_class in (None, "enum") and not is_a_reading


def watch_for(word: str, state: State) -> Status | None:
    """Return what a word comes to for a device, or None if it can't be said of it."""
    word, own, domain = _SAME.get(word, word), [state.entity_id], state.domain
    device_class = state.attributes.get("device_class")
    if word == "changed" or (word == "on" and domain in ("event", "input_button")):
        return Status(own, "changed", inverted=True)
    if word == "sounding":
        is_a_detector = device_class in _DETECTORS or domain == "siren"
        word = "on" if is_a_detector else word
    if states := _STATES.get(word, {}).get(domain):
        return Status(own, word, states)
    if word == "on" and domain in _ON_UNLESS_OFF:
        return Status(own, word, _STATES["off"][domain], inverted=True)
    if word in ("heating", "cooling") and "hvac_action" in state.attributes:
        return Status(own, word, [word], attribute="hvac_action")
    if word in ("open", "closed"):
        return _open_or_closed(word, state)
    if word == "low" and device_class == "battery":
        return _low_battery(state)
    if word not in ("on", "off", FINISHED):
        return None
    if domain in _SWITCHED:
        return _switched(word, state)
    return _of_a_machine(word, state) if domain == "sensor" else None


def _open_or_closed(word: str, state: State) -> Status | None:
    own, has_no_class = [state.entity_id], not state.attributes.get("device_class")
    if state.domain == "binary_sensor" and (is_opening(state) or has_no_class):
        return Status(own, word, ["on" if word == "open" else "off"])
    return Status(own, word, [word]) if is_opening(state) else None


def _low_battery(state: State) -> Status:
    if state.domain == "sensor":
        return Status([state.entity_id], "low", below=LOW_BATTERY_PCT)
    return Status([state.entity_id], "low", ["on"])


def _switched(word: str, state: State) -> Status:
    device_class, own = state.attributes.get("device_class"), [state.entity_id]
    if device_class in ("motion", "occupancy", "presence"):
        return Status(own, "motion", ["on"]) if word == "on" else Status(own, "still", ["off"])
    return Status(own, word, ["on" if word == "on" else "off"])


def _of_a_machine(word: str, state: State) -> Status | None:
    own = [state.entity_id]
    if is_a_machine(state):
        idle = [*_IDLE, *map(str.capitalize, _IDLE)]
        if offered := state.attributes.get("options"):
            idle = [option for option in offered if str(option).lower() in _IDLE]
        return Status(own, word, idle, inverted=word == "on") if idle else None
    if state.attributes.get("unit_of_measurement") != "W":
        return None
    if word == "on":
        return Status(own, word, above=WORKING_W)
    return Status(own, FINISHED, below=WORKING_W, for_s=DONE_AFTER_S)
