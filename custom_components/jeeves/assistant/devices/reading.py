"""What a device's state says: whether it is on or open, and what it measures."""

from dataclasses import dataclass

from homeassistant.const import STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.core import State

from ...collector.parsing import number
from .calls import attribute

LOW_BATTERY_PCT = 20
_AT_REST = (
    "locked",
    "off",
    "standby",
    "closed",
    "docked",
    "disarmed",
    STATE_UNAVAILABLE,
    STATE_UNKNOWN,
)
_OPENINGS = ("door", "garage_door", "window", "opening")
MOVERS = ("vacuum", "lawn_mower")
# For each property: the domain that has it, its attribute, and what turns that into the unit.
_ATTRIBUTES: dict[str, dict[str, tuple[str, float, str]]] = {
    "temperature": {
        "climate": ("current_temperature", 1, "°"),
        "water_heater": ("current_temperature", 1, "°"),
    },
    "target": {
        "climate": ("temperature", 1, "°"),
        "water_heater": ("temperature", 1, "°"),
        "humidifier": ("humidity", 1, "%"),
        "light": ("brightness", 100 / 255, "%"),
        "fan": ("percentage", 1, "%"),
        "media_player": ("volume_level", 100, "%"),
    },
    "humidity": {
        "climate": ("current_humidity", 1, "%"),
        "humidifier": ("current_humidity", 1, "%"),
    },
    "brightness": {"light": ("brightness", 100 / 255, "%")},
    "volume": {"media_player": ("volume_level", 100, "%")},
    "speed": {"fan": ("percentage", 1, "%")},
    "position": {"cover": ("current_position", 1, "%"), "valve": ("current_position", 1, "%")},
    "tilt": {"cover": ("current_tilt_position", 1, "%")},
}
_SENSOR_CLASSES = {
    "power": ("power", "energy"),
    "energy": ("energy", "power"),
    "pressure": ("pressure", "atmospheric_pressure"),
    "brightness": ("illuminance",),
    "pm25": ("aqi", "pm25", "carbon_dioxide", "volatile_organic_compounds"),
}
_ONLY_FOR = {
    "locked": ("lock",),
    "unlocked": ("lock",),
    "playing": ("media_player",),
    "muted": ("media_player",),
    "paused": ("media_player", *MOVERS),
    "idle": ("media_player", *MOVERS),
    "docked": MOVERS,
    "armed": ("alarm_control_panel",),
    "disarmed": ("alarm_control_panel",),
    "heating": ("climate",),
    "cooling": ("climate",),
}


@dataclass(frozen=True, slots=True)
class Measurement:
    """A property's value; with no number, the device has the property but no value now."""

    number: float | None = None
    unit: str = ""


def classes_with(prop: str) -> tuple[str, ...]:
    """Return the classes of device that have a property, the most direct first."""
    sensors = tuple(f"sensor.{name}" for name in _SENSOR_CLASSES.get(prop, (prop,)))
    domains = {"track": ("media_player",), "colour": ("light",)}.get(prop) or tuple(
        _ATTRIBUTES.get(prop, ())
    )
    return (
        (*domains, *sensors)
        if prop == "brightness"
        else (*sensors, *domains, f"binary_sensor.{prop}")
    )


def measure(prop: str | None, state: State) -> Measurement | None:
    """Read a property, or with none a sensor's own value. None means that it has no such thing."""
    device_class = state.attributes.get("device_class")
    if state.domain in ("sensor", "number", "input_number"):
        if prop and device_class and device_class not in _SENSOR_CLASSES.get(prop, (prop,)):
            return None
        if prop and not device_class and prop not in state.name.lower():
            return None
        return Measurement(number(state.state), state.attributes.get("unit_of_measurement") or "")
    if (state.domain, prop) in (
        ("media_player", "track"),
        ("light", "colour"),
        ("binary_sensor", device_class or ""),
    ):
        return Measurement()
    if not (source := _ATTRIBUTES.get(prop or "temperature", {}).get(state.domain)):
        return None
    name, factor, unit = source
    if name not in state.attributes and state.domain in ("climate", "humidifier"):
        return None
    value = attribute(state, name)
    return Measurement(value if value is None or factor == 1 else round(value * factor), unit)


def attribute_of(prop: str | None, state: State) -> tuple[str | None, float]:
    """Return the attribute that `measure` reads, if not the state, and what it multiplies it by."""
    source = _ATTRIBUTES.get(prop or "temperature", {}).get(state.domain)
    return source[:2] if source else (None, 1)


def is_opening(state: State) -> bool:
    """Tell whether a device is open or closed, rather than on or off."""
    return state.domain in ("cover", "valve") or (
        state.domain == "binary_sensor" and state.attributes.get("device_class") in _OPENINGS
    )


def is_in_doubt(state: State) -> bool:
    """Tell whether a device is neither one way nor the other, as far as anybody knows."""
    return state.state in (STATE_UNAVAILABLE, STATE_UNKNOWN, "jammed")


def applies(wanted: str, state: State) -> bool:
    """Tell whether it makes sense to ask if a device is in some state."""
    if wanted in ("open", "closed"):
        return is_opening(state)
    if wanted == "low":
        return state.attributes.get("device_class") == "battery"
    if wanted in ("on", "off"):
        return state.domain not in ("sensor", "lock", "cover", "scene", "script")
    return wanted not in _ONLY_FOR or state.domain in _ONLY_FOR[wanted]


def is_in(wanted: str, state: State) -> bool:
    """Tell whether a device is in some state."""
    value = state.state
    running = value in ("cleaning", "mowing") if state.domain in MOVERS else value not in _AT_REST
    match wanted:
        case "on" | "open":
            return running
        case "off" | "closed":
            return not running and value not in (STATE_UNAVAILABLE, STATE_UNKNOWN)
        case "low":
            level = number(value, 0, 100)
            return value == "on" if level is None else level <= LOW_BATTERY_PCT
        case "muted":
            return bool(state.attributes.get("is_volume_muted"))
        case "heating" | "cooling":
            return str(state.attributes.get("hvac_action", value + "ing")) == wanted
        case "unlocked":
            return value in ("unlocked", "open")
    return value.partition("_")[0] == wanted
