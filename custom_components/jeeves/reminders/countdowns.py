"""Keep each running timer on its satellite, which shows it and rings it."""

import time

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import EVENT_HOMEASSISTANT_STOP
from homeassistant.core import HomeAssistant, callback

from ..compat import Countdown, async_start_countdown
from .jobs import Job, JobKind
from .satellites import Satellites
from .schedule import Schedule


class Countdowns:
    """Follows the schedule, so that a change, an undo and a restart all come out right."""

    def __init__(
        self, hass: HomeAssistant, entry: ConfigEntry, schedule: Schedule, satellites: Satellites
    ) -> None:
        """Follow the timers and the satellites for as long as the entry is loaded."""
        self._hass = hass
        self._schedule = schedule
        self._satellites = satellites
        self._shown: dict[str, tuple[Job, Countdown]] = {}  # by the job's id
        self._stopped = False
        for stop in (
            schedule.async_listen(self._review),
            satellites.async_listen(self._review),
            hass.bus.async_listen(EVENT_HOMEASSISTANT_STOP, self._stop),
            self._stop,
        ):
            entry.async_on_unload(stop)

    @callback
    def async_hand_over(self, job: Job) -> str | None:
        """Return the device that is ringing a timer which is due, if one is."""
        _, countdown = self._shown.pop(job.id, (job, None))
        if countdown and countdown.async_rings():
            return countdown.device_id
        if countdown:
            countdown.async_cancel()
        return None

    @callback
    def _stop(self, *_: object) -> None:
        """Take the timers off, or each satellite would show them twice after the restart."""
        self._stopped = True
        self._review()

    @callback
    def _review(self) -> None:
        jobs = {} if self._stopped else self._schedule.jobs
        timers = {job.id: job for job in jobs.values() if job.kind is JobKind.TIMER and job.due}
        for job_id, (job, countdown) in list(self._shown.items()):
            if timers.get(job_id) != job or countdown.device_id not in self._devices(job):
                del self._shown[job_id]
                countdown.async_cancel()
        for job in timers.values():
            if job.id not in self._shown and (left_s := job.left_s(time.time())):
                self._show(job, left_s)

    def _show(self, job: Job, left_s: float) -> None:
        for device_id in self._devices(job):
            if countdown := async_start_countdown(self._hass, device_id, left_s, job.message):
                self._shown[job.id] = job, countdown
                return

    def _devices(self, job: Job) -> list[str]:
        """Return the devices that could have a timer now: its own, then the room's others."""
        satellites = self._satellites.in_area(job.area_id, first=job.device_id)
        devices = [one.device_id for one in satellites if one.device_id and one.available]
        if job.device_id and all(one.device_id != job.device_id for one in satellites):
            return [job.device_id, *devices]  # a phone
        return devices
