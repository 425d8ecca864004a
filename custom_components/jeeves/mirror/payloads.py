"""Read what outside agents send. Anything may arrive, so everything is checked."""

from dataclasses import dataclass
from typing import Any

from homeassistant.util import slugify
from homeassistant.util.json import json_loads

from ..collector.parsing import CELSIUS_RANGE, KELVIN_RANGE, MAX_LUX, number, text
from ..collector.readings import (
    Abilities,
    Cause,
    Illuminance,
    Light,
    LightSetting,
    Media,
    Motion,
    Reading,
    Temperature,
)
from ..const import MQTT_SOURCE

MAX_PAYLOAD, MAX_SEGMENT = 8_192, 64
LAMP = f"{MQTT_SOURCE}light"
LAMP_ABILITIES = Abilities(dims=True, min_kelvin=2000, max_kelvin=6500)
_LEVELS = {"on": True, "true": True, "1": True, "off": False, "false": False, "0": False}
_CAUSES = {"automated": Cause.AUTOMATION, "external": Cause.AUTOMATION}
# These would reach keys that aren't a generic sensor's.
_RESERVED = ("environmental",)


class BadPayloadError(ValueError):
    """A message that can't be used. Its argument is the name that it is counted under."""


@dataclass(frozen=True, slots=True)
class RawSample:
    """A sensor's message, checked, with its numbers as numbers."""

    type: str
    location: str
    data: dict[str, Any]
    time: float
    topic: str


def segment(name: str) -> str:
    """Make a name safe for one part of a topic or a key."""
    slug = slugify(name) if 0 < len(name) <= MAX_SEGMENT else ""
    if not slug or (slug == "unknown" and name.lower() != slug):
        raise BadPayloadError("bad_topic")
    return slug


def read_data(payload: bytes | bytearray | str) -> dict[str, Any]:
    """Return a payload's `data` object, or the payload itself if it has none."""
    if len(payload) > MAX_PAYLOAD:
        raise BadPayloadError("oversized")
    try:
        message = json_loads(payload)
    except ValueError:
        raise BadPayloadError("malformed") from None
    if not isinstance(message, dict):
        raise BadPayloadError("malformed")
    return data if isinstance(data := message.get("data"), dict) else message


def checked(kind: str, data: dict[str, Any]) -> dict[str, Any]:
    """Return data of a known type in its proper form. Other types pass as they are."""
    match kind:
        case "motion" | "light" | "lighting":
            if (on := _LEVELS.get(str(data.get("state")).lower())) is None:
                raise BadPayloadError("bad_value")
            return data | {"state": "on" if on else "off"}
        case "illuminance":
            return data | {
                "value": _number(data.get("value", data.get(kind)), 0, MAX_LUX),
                "unit": "lux",
            }
        case "temperature":
            degrees = _number(data.get("value", data.get(kind)), -200, 400)
            celsius = (degrees - 32) / 1.8 if data.get("unit") in ("°F", "F") else degrees
            return data | {"value": _number(round(celsius, 2), *CELSIUS_RANGE), "unit": "°C"}
        case "media" if not text(data.get("state")):
            raise BadPayloadError("bad_value")
    if kind in _RESERVED:
        raise BadPayloadError("bad_topic")
    return data


def _number(value: object, low: float, high: float) -> float:
    if (result := number(value, low, high)) is None:
        raise BadPayloadError("bad_value")
    return result


def reading_of(sample: RawSample, room_id: str) -> Reading | None:
    """Return what a sample tells a room, if anything."""
    data, head = sample.data, (room_id, f"{MQTT_SOURCE}{sample.type}", sample.time)
    match sample.type:
        case "motion":
            source = f"{MQTT_SOURCE}{text(data.get('entity_id')) or 'motion'}"
            return Motion(
                room_id, source if source != LAMP else head[1], sample.time, data["state"] == "on"
            )
        case "illuminance":
            return Illuminance(*head, data["value"])
        case "temperature":
            return Temperature(*head, data["value"])
        case "media":
            video = data.get("media_type") in ("video", "tv", "movie", "tvshow")
            return Media(
                *head, text(data["state"]), video, text(data.get("title")), text(data.get("artist"))
            )
        case "light" | "lighting":
            kelvin = number(data.get("color_temp"), *KELVIN_RANGE)
            lit = LightSetting(
                on=True,
                brightness_pct=number(data.get("brightness"), 1, 100),
                kelvin=round(kelvin) if kelvin else None,
            )
            cause = _CAUSES.get(str(data.get("source")), Cause.DEVICE)
            return Light(
                room_id,
                LAMP,
                sample.time,
                lit if data["state"] == "on" else LightSetting(on=False),
                LAMP_ABILITIES,
                cause,
            )
    return None
