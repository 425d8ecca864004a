"""What Jeeves sends: its own readings as samples, and each room's context."""

from dataclasses import asdict
from datetime import UTC, datetime
from typing import Any

from ..collector.readings import (
    Door,
    Illuminance,
    Light,
    LightSetting,
    Media,
    Motion,
    Reading,
    Temperature,
)
from ..home.home import Home
from ..home.state import RoomState
from ..lighting.decision import Decision
from ..lighting.report import Report
from ..wording import Phrasebook
from .payloads import RawSample

NEVER_MINUTES = 999

type MqttMessage = dict[str, Any]


def stamp(timestamp: float) -> str:
    """Write a time in RFC 3339."""
    return (
        datetime.fromtimestamp(timestamp, UTC)
        .isoformat(timespec="milliseconds")
        .replace("+00:00", "Z")
    )


def sample_of(reading: Reading, report: Report | None) -> RawSample | None:
    """Put one of Home Assistant's readings as an outside sensor would have."""
    data: dict[str, Any]
    match reading:
        case Motion(on=bool() as on):
            kind, data = "motion", {"state": "on" if on else "off"}
        case Illuminance(lux=float() as lux):
            kind, data = "illuminance", {"value": lux, "unit": "lux"}
        case Temperature(celsius=float() as celsius):
            kind, data = "temperature", {"value": celsius, "unit": "°C"}
        case Door(open=bool() as is_open):
            kind, data = "door", {"state": "open" if is_open else "closed"}
        case Media(state=str() as state):
            kind, media_type = "media", "video" if reading.video else "audio"
            data = {"state": state, "media_type": media_type, "title": reading.title}
        case Light(setting=LightSetting() as setting) if report is not Report.NOTHING_NEW:
            kind, source = "lighting", "manual" if report is Report.PERSON else "automated"
            data = {"state": "on" if setting.on else "off", **_levels(setting), "source": source}
        case _:
            return None
    return RawSample(kind, reading.room_id, data | {"entity_id": reading.source}, reading.time, "")


def _levels(setting: LightSetting | Decision) -> MqttMessage:
    return {"brightness": round(setting.brightness_pct or 0), "color_temp": setting.kelvin}


def trigger(sample: RawSample, now: float) -> MqttMessage:
    """Say that a sample is stored."""
    return {"data": sample.data, "original_topic": sample.topic, "stored_at": stamp(now)}


def _context(source: str, kind: str, room: RoomState, state: str, now: float) -> MqttMessage:
    return {
        "source": source,
        "type": kind,
        "location": room.id,
        "state": state,
        "timestamp": stamp(now),
    }


def occupancy(home: Home, room: RoomState, now: float) -> MqttMessage:
    """Describe a room's occupancy, both at the top level and under `data`."""
    verdict, recent = room.occupancy, home.recent_motion(room.id).abstraction
    data = {
        "occupied": verdict.occupied,
        "confidence": verdict.confidence,
        "reasoning": home.phrasebook.sentence(verdict.reason),
        "method": verdict.method,
        "minutes_since_motion": NEVER_MINUTES
        if recent.minutes_since_motion is None
        else recent.minutes_since_motion,
        "motion_last_2min": recent.triggers[2],
        "motion_last_8min": recent.triggers[8] - recent.triggers[2],
    }
    head = _context(
        "temporal-occupancy-agent",
        "occupancy",
        room,
        "occupied" if verdict.occupied else "empty",
        now,
    )
    return head | data | {"message": data["reasoning"], "data": data}


def illuminance(home: Home, room: RoomState, now: float) -> MqttMessage:
    """Describe a room's light."""
    level = room.light_level
    data = {
        "current_lux": level.lux,
        "current_label": level.label,
        **asdict(level.statistics),
        "relative_to_typical": level.relative_to_typical,
        "likely_sources": level.likely_sources,
        "is_daytime": level.daylight.sun_elevation > 0,
        "solar_elevation": round(level.daylight.sun_elevation, 1),
        "theoretical_outdoor_lux": level.outdoor_lux,
        "time_of_day": level.time_of_day,
        "data_source": level.data_source,
        "daylight_lux": round(level.daylight.lux),
    }
    head = _context("illuminance-agent", "illuminance", room, level.label, now)
    return head | {"message": f"{level.label} ({level.lux:g} lux)", "data": data}


def lighting(home: Home, room: RoomState, now: float) -> MqttMessage:
    """Describe a room's lamps, and the reason for them."""
    decision = room.lighting
    lit = [lamp.expected for lamp in room.lamps.values() if lamp.expected and lamp.expected.on]
    message = _context("light-agent", "lighting", room, "on" if lit else "off", now) | {
        **_levels(lit[0] if lit else LightSetting(on=False)),
        "status": decision.status,
        "reason": home.phrasebook.sentence(decision.reason),
        "confidence": decision.confidence,
    }
    return (
        message | {"illuminating": True, "automated": decision.action == "on"} if lit else message
    )


def command(
    setting: LightSetting, decision: Decision, words: Phrasebook, now: float
) -> MqttMessage:
    """Tell a light that exists only on MQTT what to do."""
    return {
        "action": "on" if setting.on else "off",
        "brightness": round(100 * setting.output),
        "color_temp": setting.kelvin,
        "reason": words.sentence(decision.reason),
        "confidence": decision.confidence,
        "timestamp": stamp(now),
    }


CONTEXTS = {"occupancy": occupancy, "illuminance": illuminance, "lighting": lighting}
