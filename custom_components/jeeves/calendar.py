"""Timers, alarms, reminders and delayed actions, as a calendar."""

from dataclasses import replace
from datetime import datetime, timedelta
from itertools import islice
import time
from typing import Any, override

from homeassistant.components.calendar import (
    EVENT_RRULE,
    EVENT_START,
    EVENT_SUMMARY,
    CalendarEntity,
    CalendarEntityFeature,
    CalendarEvent,
)
from homeassistant.core import HomeAssistant
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now

from .entity import HomeEntity
from .errors import refusal
from .reminders import edits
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

    _attr_supported_features = (
        CalendarEntityFeature.DELETE_EVENT | CalendarEntityFeature.UPDATE_EVENT
    )

    def __init__(self, entry: JeevesConfigEntry) -> None:
        """Show the entry's schedule."""
        super().__init__(entry, "reminders")
        self._schedule = entry.runtime_data.assistant.deps.schedule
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
        start, end = start_date.timestamp(), end_date.timestamp()
        zone = dt_util.get_default_time_zone()
        events = [
            self._event(job, due)
            for job in self._schedule.upcoming()
            for due in islice(job.times(start, end, zone), MOST_REPEATS)
        ]
        return sorted(events, key=lambda event: event.start)

    @override
    async def async_delete_event(
        self, uid: str, recurrence_id: str | None = None, recurrence_range: str | None = None
    ) -> None:
        job = self._schedule.job(uid)
        await self._schedule.async_change(_rest(job, recurrence_id, recurrence_range), [job])

    @override
    async def async_update_event(
        self,
        uid: str,
        event: dict[str, Any],
        recurrence_id: str | None = None,
        recurrence_range: str | None = None,
    ) -> None:
        job, start = self._schedule.job(uid), event[EVENT_START]
        summary = event[EVENT_SUMMARY].strip()
        changed = edits.reworded(job, "" if summary == self._kind(job) else summary)
        if not isinstance(start, datetime):
            raise refusal("needs_a_time")
        is_one_day = bool(job.repeat and recurrence_id and not recurrence_range)
        rule = None if is_one_day else event.get(EVENT_RRULE)
        changed = edits.retimed(changed, start, edits.repeat_of(rule, start) if rule else None)
        if rest := _rest(job, recurrence_id, recurrence_range):
            changed = replace(changed, id=ulid_now())
        await self._schedule.async_change([*rest, changed], [job])

    def _kind(self, job: Job) -> str:
        return self._phrasebook.say(f"replies.timer.labels.{job.kind}")

    def _event(self, job: Job, due: float) -> CalendarEvent:
        start = dt_util.as_local(dt_util.utc_from_timestamp(int(due)))
        area = ar.async_get(self.hass).async_get_area(job.area_id or "")
        return CalendarEvent(
            start,
            start + timedelta(minutes=1),
            job.message or self._kind(job),
            self._kind(job),
            location=area.name if area else None,
            uid=job.id,
            recurrence_id=f"{start:%Y%m%dT%H%M%S}" if job.repeat else None,
            rrule=job.repeat.rule if job.repeat else None,
        )


def _rest(job: Job, recurrence_id: str | None, recurrence_range: str | None) -> list[Job]:
    """Return what is left of a job without one of its days, or without all from that day on."""
    if not job.repeat or not recurrence_id:
        return []
    if not (moment := dt_util.parse_datetime(recurrence_id)):
        raise refusal("unknown_job")
    edits.check_year(moment)
    now, zone = time.time(), dt_util.get_default_time_zone()
    if recurrence_range:
        until = moment.date() - timedelta(days=1)
        rest = job.following(replace(job.repeat, until=until), now, zone)
    else:
        rest = job.skipping([moment.date()], now, zone)
    return [rest] if rest else []
