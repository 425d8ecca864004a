"""What the devices remember while Home Assistant is stopped, as real ones do."""

from datetime import date, datetime
from typing import Any

from homeassistant.components.calendar import CalendarEvent
from homeassistant.components.todo import TodoItem, TodoItemStatus
from homeassistant.core import split_entity_id

from .devices.fake import Fake

type Memory = dict[str, Any]

# For each domain, the name under which a value is stored, and the device's own name for it.
KEPT = {
    "calendar": {"events": "created"},
    "climate": {"mode": "hvac_mode", "target": "native_target_temperature"},
    "cover": {"position": "current_cover_position"},
    "light": {
        "on": "is_on",
        "brightness": "brightness",
        "kelvin": "color_temp_kelvin",
        "hs": "hs_color",
    },
    "lock": {"locked": "is_locked"},
    "media_player": {
        "state": "state",
        "volume": "volume_level",
        "muted": "is_volume_muted",
        "track": "media_track",
    },
    "select": {"option": "current_option"},
    "sensor": {"message": "message", "count": "count"},  # of what a satellite said
    "switch": {"on": "is_on"},
    "todo": {"items": "todo_items"},
}
DATES = ("start", "end", "due", "completed")


def to_keep(device: Fake) -> Memory:
    """Return what a device has to remember."""
    return {key: device.value(own) for key, own in _names(device).items()}


def recall(device: Fake, memory: Memory) -> None:
    """Give a device the values that it remembers."""
    values = {own: memory[key] for key, own in _names(device).items() if key in memory}
    if "events" in memory:
        values["created"] = [CalendarEvent(**_with_dates(event)) for event in memory["events"]]
    if "items" in memory:
        items = (item | {"status": TodoItemStatus(item["status"])} for item in memory["items"])
        values["todo_items"] = [TodoItem(**_with_dates(item)) for item in items]
    device.become(**values)


def _names(device: Fake) -> dict[str, str]:
    domain, _ = split_entity_id(device.entity_id)
    names = KEPT.get(domain, {})
    return {key: own for key, own in names.items() if device.value(own) is not None}


def _with_dates(record: Memory) -> Memory:
    return record | {key: _date(record[key]) for key in DATES if record.get(key)}


def _date(text: str) -> date:
    return datetime.fromisoformat(text) if "T" in text else date.fromisoformat(text)
