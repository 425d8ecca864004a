"""Timers, alarms, reminders and delayed actions, as a calendar."""

from datetime import datetime, timedelta
from typing import override

from homeassistant.components.calendar import CalendarEntity, CalendarEntityFeature, CalendarEvent
from homeassistant.core import HomeAssistant
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.util import dt as dt_util

from .entity import HomeEntity
from .reminders.jobs import Job
from .runtime import JeevesConfigEntry

PARALLEL_UPDATES = 0
MOST_REPEATS = 400


async def async_setup_entry(
    hass: HomeAssistant,
    entry: JeevesConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add the calendar."""
    async_add_entities([JobsCalendar(entry)])


class JobsCalendar(HomeEntity, CalendarEntity):
    """Each job that has a time is an event of one minute."""

    _attr_supported_features = CalendarEntityFeature.DELETE_EVENT

    def __init__(self, entry: JeevesConfigEntry) -> None:
        """Show the entry's schedule."""
        super().__init__(entry, "reminders")
        self._schedule = entry.runtime_data.assistant.parts.schedule
        self._phrasebook = entry.runtime_data.home.phrasebook

    @override
    async def async_added_to_hass(self) -> None:
        await super().async_added_to_hass()
        self.async_on_remove(self._schedule.async_listen(self.async_write_ha_state))

    @property
    @override
    def event(self) -> CalendarEvent | None:
        return next(
            (self._event(job, job.due) for job in self._schedule.upcoming() if job.due), None
        )

    @override
    async def async_get_events(
        self, hass: HomeAssistant, start_date: datetime, end_date: datetime
    ) -> list[CalendarEvent]:
        events, zone = [], dt_util.get_default_time_zone()
        for job in self._schedule.upcoming():
            due = job.due
            if due and due < start_date.timestamp():
                due = job.next_due(start_date.timestamp() - 1, zone)
            for _ in range(MOST_REPEATS):
                if not due or due >= end_date.timestamp():
                    break
                events.append(self._event(job, due))
                due = job.next_due(due, zone)
        return sorted(events, key=lambda event: event.start)

    @override
    async def async_delete_event(
        self, uid: str, recurrence_id: str | None = None, recurrence_range: str | None = None
    ) -> None:
        await self._schedule.async_change(
            remove=[job for job in self._schedule.upcoming() if job.id == uid]
        )

    def _event(self, job: Job, due: float) -> CalendarEvent:
        start = dt_util.as_local(dt_util.utc_from_timestamp(int(due)))
        kind = self._phrasebook.say(f"replies.timer.labels.{job.kind}")
        area = ar.async_get(self.hass).async_get_area(job.area_id or "")
        return CalendarEvent(
            start,
            start + timedelta(minutes=1),
            job.message or kind,
            kind,
            location=area.name if area else None,
            uid=job.id,
        )
