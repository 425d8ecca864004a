"""Two calendars that can be written to."""

from datetime import date, datetime, timedelta
from typing import Any, override
from uuid import uuid4

from homeassistant.components.calendar import (
    CalendarEntityFeature,
    CalendarEvent,
)
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.util import dt as dt_util

from .devices.planners import Calendar
from .entity import HouseDevice
from .house import House, HouseEntry, Memory

# Summary, days from today and hour.
FIRST_EVENTS = {
    "Family": (("Dinner with Sam", 0, 19), ("Dentist", 1, 9), ("Swimming", 3, 17)),
    "Work": (("Planning meeting", 1, 11), ("Design review", 2, 14)),
}


async def async_setup_entry(
    hass: HomeAssistant, entry: HouseEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the calendars."""
    house = entry.runtime_data
    async_add_entities(HouseCalendar(house, name) for name in FIRST_EVENTS)


def _pack(event: CalendarEvent) -> Memory:
    details = {key: getattr(event, key) for key in ("uid", "summary", "description", "location")}
    return details | {"start": event.start.isoformat(), "end": event.end.isoformat()}


def _unpack(event: Memory) -> CalendarEvent:
    parse = datetime.fromisoformat if "T" in event["start"] else date.fromisoformat
    fields: Memory = event | {"start": parse(event["start"]), "end": parse(event["end"])}
    return CalendarEvent(**fields)


class HouseCalendar(HouseDevice, Calendar):
    """Single events; nothing recurs."""

    _attr_supported_features = (
        CalendarEntityFeature.CREATE_EVENT | CalendarEntityFeature.DELETE_EVENT
    )

    def __init__(self, house: House, name: str) -> None:
        """Fill the next few days, unless something is still to come."""
        super().__init__(house, name)
        for summary, days, hour in () if self.event else FIRST_EVENTS[name]:
            start = dt_util.start_of_local_day() + timedelta(days=days, hours=hour)
            end = start + timedelta(hours=1)
            self._attr_created.append(CalendarEvent(start, end, summary, uid=uuid4().hex))
        self.memory.update(self.to_keep())

    @property
    @override
    def event(self) -> CalendarEvent | None:
        to_come = (each for each in self._attr_created if each.end_datetime_local > dt_util.now())
        return min(to_come, key=lambda each: each.start_datetime_local, default=None)

    @override
    def recalled(self) -> dict[str, Any]:
        return {"created": list(map(_unpack, self.memory.get("events", ())))}

    @override
    def to_keep(self) -> Memory:
        return {"events": list(map(_pack, self._attr_created))}
