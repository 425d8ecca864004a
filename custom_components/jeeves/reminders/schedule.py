"""Keep jobs on disk, and fire each one once."""

import asyncio
from collections.abc import Awaitable, Callable, Collection
from dataclasses import dataclass, field, replace
import logging
import time

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import STATE_HOME, STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.core import (
    CALLBACK_TYPE,
    Event,
    EventStateChangedData,
    HomeAssistant,
    State,
    callback,
)
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError
from homeassistant.helpers.event import (
    TrackStates,
    async_track_point_in_utc_time,
    async_track_state_change_filtered,
)
from homeassistant.helpers.start import async_at_started
from homeassistant.util import dt as dt_util

from ..const import DOMAIN
from ..storage import RecordStore
from .jobs import Job, JobKind

_LOGGER = logging.getLogger(__name__)

MAX_JOBS, MAX_MESSAGE = 1_000, 1_000
FIRST_YEAR, LAST_YEAR = 2000, 2999  # well clear of where the arithmetic of time zones overflows


@dataclass(slots=True)
class JobsRecord:
    """Every job."""

    jobs: list[Job] = field(default_factory=list)


def jobs_store(hass: HomeAssistant) -> RecordStore[JobsRecord]:
    """Return the file that jobs are kept in."""
    return RecordStore(hass, "jobs", JobsRecord, version=1, large=True)


class Schedule:
    """One timer, set for the next job."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        store: RecordStore[JobsRecord],
        record: JobsRecord,
    ) -> None:
        """Wrap what was loaded. Nothing fires before `async_start`."""
        self.jobs = {job.id: job for job in record.jobs}
        self._hass = hass
        self._entry = entry
        self._store = store
        self._lock = asyncio.Lock()
        self._fire: Callable[[Job], Awaitable[None]] | None = None
        self._firing: set[str] = set()
        self._away: set[str] = set()
        self._arrived: set[str] = set()  # kept until firing begins
        self._stop_timer: CALLBACK_TYPE | None = None
        self._listeners: list[CALLBACK_TYPE] = []

    @callback
    def async_start(self, fire: Callable[[Job], Awaitable[None]]) -> None:
        """Begin firing, once Home Assistant has started and its devices are there."""

        @callback
        def started(_: HomeAssistant) -> None:
            self._fire = fire
            self._review()
            self._greet_arrivals()

        for state in self._hass.states.async_all("person"):
            self._note_whereabouts(state)
        people = TrackStates(all_states=False, entities=set(), domains={"person"})
        tracker = async_track_state_change_filtered(self._hass, people, self._person_changed)
        for stop in (async_at_started(self._hass, started), tracker.async_remove, self._stop):
            self._entry.async_on_unload(stop)

    @callback
    def async_listen(self, listener: CALLBACK_TYPE) -> CALLBACK_TYPE:
        """Hear of every change."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    def upcoming(self) -> list[Job]:
        """Return the jobs, the next first."""
        return sorted(self.jobs.values(), key=lambda job: job.due or float("inf"))

    async def async_change(self, put: Collection[Job] = (), remove: Collection[Job] = ()) -> None:
        """Add or replace some jobs, and remove others. It returns once that is on disk."""
        async with self._lock:
            gone = {job.id for job in remove}
            jobs = {key: job for key, job in self.jobs.items() if key not in gone}
            jobs |= {job.id: job for job in put}
            if len(jobs) > MAX_JOBS or any(len(job.message) > MAX_MESSAGE for job in put):
                raise ServiceValidationError(
                    translation_domain=DOMAIN,
                    translation_key="job_limits",
                    translation_placeholders={"jobs": str(MAX_JOBS), "length": str(MAX_MESSAGE)},
                )
            await self._store.async_write(JobsRecord(list(jobs.values())))
            self.jobs = jobs
        self._review()

    @callback
    def _stop(self) -> None:
        self._fire = None
        self._review()

    @callback
    def _review(self, *_: object) -> None:
        if self._stop_timer:
            self._stop_timer()
            self._stop_timer = None
        if not self._fire:
            return
        for job in self.upcoming():
            if job.due is not None and job.due > time.time():
                due = dt_util.utc_from_timestamp(job.due)
                self._stop_timer = async_track_point_in_utc_time(self._hass, self._review, due)
                break
            if job.due is not None:
                self._begin(job)
        for listener in self._listeners:
            listener()

    @callback
    def _person_changed(self, event: Event[EventStateChangedData]) -> None:
        if state := event.data["new_state"]:
            self._note_whereabouts(state)
            self._greet_arrivals()

    def _note_whereabouts(self, state: State) -> None:
        """Count an arrival even if the tracker was unavailable on the way."""
        if state.state not in (STATE_HOME, STATE_UNKNOWN, STATE_UNAVAILABLE):
            self._away.add(state.entity_id)
        elif state.state == STATE_HOME and state.entity_id in self._away:
            self._away.remove(state.entity_id)
            self._arrived.add(state.entity_id)

    def _greet_arrivals(self) -> None:
        while self._fire and self._arrived:
            person = self._arrived.pop()
            for job in self.upcoming():
                if job.on_arrival and job.person in (None, person):
                    self._begin(replace(job, person=person))

    def _begin(self, job: Job) -> None:
        if self._fire and job.id not in self._firing:
            self._firing.add(job.id)
            self._entry.async_create_task(
                self._hass, self._async_run(job, self._fire), eager_start=False
            )

    async def _async_run(self, job: Job, fire: Callable[[Job], Awaitable[None]]) -> None:
        """Across a crash, a device is better not moved twice, and a reminder better not lost."""
        try:
            if job.kind is not JobKind.ACTION:
                await fire(job)
                await self._async_finish(job)
            elif await self._async_finish(job):
                await fire(job)
        finally:
            self._firing.discard(job.id)
        self._review()

    async def _async_finish(self, job: Job) -> bool:
        """Drop a job or set its next time. Return False if it was changed meanwhile."""
        async with self._lock:
            if (current := self.jobs.get(job.id)) is None or current.due != job.due:
                return False
            if due := job.next_due(max(time.time(), job.due or 0), dt_util.get_default_time_zone()):
                self.jobs[job.id] = replace(current, due=due)
            else:
                del self.jobs[job.id]
            try:
                await self._store.async_write(JobsRecord(list(self.jobs.values())))
            except HomeAssistantError:
                _LOGGER.warning("A job that has fired may fire again after a restart")
        return True
