"""Keep jobs on disk, and fire each one once."""

import asyncio
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
import logging
import time

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import (
    EVENT_CORE_CONFIG_UPDATE,
    STATE_HOME,
    STATE_UNAVAILABLE,
    STATE_UNKNOWN,
)
from homeassistant.core import (
    CALLBACK_TYPE,
    Event,
    EventStateChangedData,
    HomeAssistant,
    State,
    callback,
)
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.event import (
    TrackStates,
    async_track_point_in_utc_time,
    async_track_state_change_filtered,
)
from homeassistant.helpers.start import async_at_started
from homeassistant.util import dt as dt_util

from ..clock import async_on_clock_step
from ..const import DAY
from ..errors import refusal
from ..storage import LATEST_TIME, RecordStore
from .jobs import Job, JobKind
from .store import JobsRecord

_LOGGER = logging.getLogger(__name__)

MAX_JOBS, MAX_MESSAGE = 1_000, 1_000
FIRST_YEAR, LAST_YEAR = 2000, 2999  # well clear of where the arithmetic of time zones overflows


# Returns True if the job goes on ringing. Whoever ends that calls `async_finish`.
type Fire = Callable[[Job], Awaitable[bool]]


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
        self._time_zone = record.time_zone or hass.config.time_zone
        self._deadlines: dict[str, float] = {}  # by the loop's clock, for jobs that count down
        self._hass = hass
        self._entry = entry
        self._store = store
        self._lock = asyncio.Lock()
        self._fire: Fire | None = None
        self._firing: set[str] = set()
        self._away: set[str] = set()
        self._arrived: set[str] = set()  # kept until firing begins
        self._stop_timer: CALLBACK_TYPE | None = None
        self._listeners: list[CALLBACK_TYPE] = []

    @callback
    def async_start(self, fire: Fire) -> None:
        """Begin firing, once Home Assistant has started and its devices are there."""

        async def started(_: HomeAssistant) -> None:
            await self._async_follow_time_zone()
            self._fire = fire
            self._review()
            self._greet_arrivals()

        @callback
        def clock_stepped(step_s: float) -> None:
            self._entry.async_create_task(self._hass, self._async_follow_clock(step_s))

        for state in self._hass.states.async_all("person"):
            self._note_whereabouts(state)
        people = TrackStates(all_states=False, entities=set(), domains={"person"})
        tracker = async_track_state_change_filtered(self._hass, people, self._person_changed)
        for stop in (
            async_at_started(self._hass, started),
            async_on_clock_step(self._hass, clock_stepped),
            self._hass.bus.async_listen(EVENT_CORE_CONFIG_UPDATE, self._async_follow_time_zone),
            tracker.async_remove,
            self._stop,
        ):
            self._entry.async_on_unload(stop)

    @callback
    def async_listen(self, listener: CALLBACK_TYPE) -> CALLBACK_TYPE:
        """Hear of every change."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    def job(self, job_id: str) -> Job:
        """Return a job, or refuse an id that is no job's."""
        if job_id not in self.jobs:
            raise refusal("unknown_job")
        return self.jobs[job_id]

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
                raise refusal("job_limits", jobs=str(MAX_JOBS), length=str(MAX_MESSAGE))
            if any(job.left_s(time.time()) + time.time() > LATEST_TIME for job in put):
                raise refusal("bad_time", first=str(FIRST_YEAR), last=str(LAST_YEAR))
            await self._store.async_write(JobsRecord(list(jobs.values()), self._time_zone))
            self.jobs = jobs
            self._note_deadlines(put)
        self._review()

    async def async_take_back(self, added: Collection[Job], removed: Collection[Job]) -> None:
        """Undo a change. Whatever would have been due meanwhile doesn't ring now."""
        now, zone = time.time(), dt_util.get_default_time_zone()
        restored = [
            job
            if job.due is None or job.due >= now
            else job.repeat and job.following(job.repeat, now, zone)
            for job in removed
        ]
        await self.async_change([job for job in restored if job], added)

    def _note_deadlines(self, put: Collection[Job]) -> None:
        """Note when new countdowns end. One from before a restart has only the wall clock."""
        for job_id in (self._deadlines.keys() - self.jobs.keys()) | {job.id for job in put}:
            self._deadlines.pop(job_id, None)
        for job in put:
            if job.counts_down and job.due is not None:
                self._deadlines[job.id] = self._hass.loop.time() + job.due - time.time()

    async def _async_follow_clock(self, step_s: float) -> None:
        """Set the timer afresh, as the loop's own knows nothing of the wall clock."""
        now, zone = time.time(), dt_util.get_default_time_zone()
        loop_now = self._hass.loop.time()

        def stepped(job: Job) -> Job:
            if job.id in self._deadlines:
                return replace(job, due=now + self._deadlines[job.id] - loop_now)
            if job.repeat and step_s < -DAY:  # its next time was worked out in a false future
                start = job.repeat.start
                start = min(start, datetime.combine(dt_util.now().date(), start.time()))
                return job.following(replace(job.repeat, start=start), now, zone) or job
            return job

        await self._async_retime(stepped)

    async def _async_follow_time_zone(self, *_: object) -> None:
        if self._time_zone == self._hass.config.time_zone:
            return
        name, self._time_zone = self._time_zone, self._hass.config.time_zone
        with suppress(ValueError):  # a stored name that is no zone's
            if old := await dt_util.async_get_time_zone(name):
                new = dt_util.get_default_time_zone()
                await self._async_retime(lambda job: job.rezoned(old, new, time.time()))

    async def _async_retime(self, retimed: Callable[[Job], Job]) -> None:
        """Give the jobs new times, which hold even if the disk won't take them."""
        async with self._lock:
            jobs = {
                key: job if key in self._firing else retimed(job) for key, job in self.jobs.items()
            }
            if jobs != self.jobs:
                self.jobs = jobs
                await self._async_save_or_warn()
        self._review()

    async def _async_save_or_warn(self) -> None:
        try:
            await self._store.async_write(JobsRecord(list(self.jobs.values()), self._time_zone))
        except HomeAssistantError:
            _LOGGER.warning("After a restart, a job may fire again or at its earlier time")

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

    async def _async_run(self, job: Job, fire: Fire) -> None:
        """Across a crash, a device is better not moved twice, and a reminder better not lost."""
        if job.kind is JobKind.ACTION:
            if await self.async_finish(job):
                await fire(job)
            return
        goes_on = False
        try:
            goes_on = await fire(job)
        except Exception:
            _LOGGER.exception("A job of the kind %s failed", job.kind)
        if not goes_on:
            await self.async_finish(job)

    async def async_finish(self, job: Job) -> bool:
        """Drop a job that was due, or set its next time. Return False if it has changed since."""
        async with self._lock:
            current = self.jobs.get(job.id)
            if is_same := current is not None and current.due == job.due:
                self._advance(self.jobs[job.id])
                await self._async_save_or_warn()
            self._firing.discard(job.id)
        self._review()
        return is_same

    def _advance(self, job: Job) -> None:
        now, zone = max(time.time(), job.due or 0), dt_util.get_default_time_zone()
        if job.repeat and (again := job.following(job.repeat, now, zone)):
            self.jobs[job.id] = again
        else:
            del self.jobs[job.id]
