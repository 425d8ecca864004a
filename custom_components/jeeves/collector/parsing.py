"""Turn Home Assistant's states into readings. Anything unusable is read as unavailable."""

from collections.abc import Mapping
import math
from typing import Any

from homeassistant.components.light import (
    ColorMode,
    LightEntityFeature,
    brightness_supported,
    color_supported,
    color_temp_supported,
)
from homeassistant.const import STATE_UNAVAILABLE, STATE_UNKNOWN, UnitOfTemperature
from homeassistant.core import State
from homeassistant.util.unit_conversion import TemperatureConverter

from ..rooms.room import MemberRole
from .readings import (
    Abilities,
    Cause,
    Cover,
    Door,
    Illuminance,
    Light,
    LightSetting,
    Media,
    Motion,
    Reading,
    Temperature,
)

MAX_LUX = 200_000
CELSIUS_RANGE = (-90, 150)
KELVIN_RANGE = (1000, 40_000)
MAX_TEXT = 255
_SWITCHED = {"on": True, "off": False}
_VIDEO = {"video", "movie", "tvshow", "episode", "channel"}


def number(value: object, low: float = -1e15, high: float = 1e15) -> float | None:
    """Return a value as a number, if it is one and lies within bounds."""
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        return None
    try:
        result = float(value)
    except ValueError, OverflowError:
        return None
    return result if math.isfinite(result) and low <= result <= high else None


def text(value: object) -> str | None:
    """Return a value as text of bounded length, if it is text."""
    return value[:MAX_TEXT] if isinstance(value, str) and value else None


def parse(
    room_id: str, source: str, role: MemberRole, state: State | None, time: float, cause: Cause
) -> Reading:
    """Read a member's state."""
    value, attributes = (state.state, state.attributes) if state else (STATE_UNAVAILABLE, {})
    head = (room_id, source, time)
    match role:
        case MemberRole.MOTION | MemberRole.PRESENCE:
            return Motion(*head, _SWITCHED.get(value), role is MemberRole.PRESENCE)
        case MemberRole.MOTION_EVENT:  # its state is only the time of the last movement
            return Motion(*head, None if value == STATE_UNAVAILABLE else False)
        case MemberRole.DOOR | MemberRole.OUTSIDE_DOOR:
            return Door(*head, _SWITCHED.get(value), role is MemberRole.OUTSIDE_DOOR)
        case MemberRole.ILLUMINANCE:
            return Illuminance(*head, number(value, 0, MAX_LUX))
        case MemberRole.TEMPERATURE:
            return Temperature(*head, _celsius(value, attributes))
        case MemberRole.COVER:
            position = number(attributes.get("current_position"), 0, 100)
            known = {"open": 1.0, "closed": 0.0}.get(value)
            return Cover(*head, known if position is None else position / 100)
        case MemberRole.MEDIA:
            return _media(head, value, attributes)
        case MemberRole.LIGHT | MemberRole.OTHER_LIGHT:
            return Light(*head, light_setting(value, attributes), _abilities(attributes), cause)


def _celsius(value: str, attributes: Mapping[str, Any]) -> float | None:
    unit = attributes.get("unit_of_measurement", UnitOfTemperature.CELSIUS)
    degrees = number(value, -500, 1000)
    if degrees is None or unit not in TemperatureConverter.VALID_UNITS:
        return None
    celsius = TemperatureConverter.convert(degrees, unit, UnitOfTemperature.CELSIUS)
    return number(round(celsius, 1), *CELSIUS_RANGE)


def _media(head: tuple[str, str, float], value: str, attributes: Mapping[str, Any]) -> Media:
    content_type = text(attributes.get("media_content_type"))
    on_tv = attributes.get("device_class") == "tv" and content_type != "music"
    return Media(
        *head,
        state=None if value in (STATE_UNAVAILABLE, STATE_UNKNOWN) else value,
        video=on_tv or content_type in _VIDEO,
        title=text(attributes.get("media_playlist") or attributes.get("media_title")),
        artist=text(attributes.get("media_artist")),
        content_id=text(attributes.get("media_content_id")),
        content_type=content_type,
    )


def light_setting(value: str, attributes: Mapping[str, Any]) -> LightSetting | None:
    """Read how a lamp is set, or how a scene would set it."""
    if (on := _SWITCHED.get(value)) is None:
        return None
    if not on:
        return LightSetting(on=False)
    brightness = number(attributes.get("brightness"), 1, 255)
    level = brightness and round(brightness / 2.55, 1)
    colour = attributes.get("hs_color")
    if attributes.get("color_mode") != ColorMode.COLOR_TEMP and isinstance(colour, list | tuple):
        hue, saturation = (number(part, 0, 360) for part in (*colour, None, None)[:2])
        if hue is not None and saturation is not None:
            return LightSetting(on, level, hue=hue, saturation=saturation)
    return LightSetting(on, level, _kelvin(attributes.get("color_temp_kelvin")))


def _kelvin(value: object) -> int | None:
    kelvin = number(value, *KELVIN_RANGE)
    return round(kelvin) if kelvin else None


def _abilities(attributes: Mapping[str, Any]) -> Abilities:
    modes = attributes.get("supported_color_modes") or ()
    whites = attributes if color_temp_supported(modes) else {}
    features = int(number(attributes.get("supported_features"), 0, 2**32) or 0)
    return Abilities(
        dims=brightness_supported(modes),
        colours=color_supported(modes),
        fades=bool(features & LightEntityFeature.TRANSITION),
        min_kelvin=_kelvin(whites.get("min_color_temp_kelvin")),
        max_kelvin=_kelvin(whites.get("max_color_temp_kelvin")),
    )
