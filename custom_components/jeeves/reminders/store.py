"""The file that jobs are kept in."""

from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, override

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ..const import DAY
from ..storage import RecordStore
from .jobs import Job

VERSION = 2


@dataclass(slots=True)
class JobsRecord:
    """Every job."""

    jobs: list[Job] = field(default_factory=list)
    time_zone: str | None = None  # in which their times were worked out


class JobsStore(RecordStore[JobsRecord]):
    """Timers, alarms, reminders and delayed actions."""

    @override
    async def _async_migrate_func(
        self, old_major_version: int, old_minor_version: int, old_data: Any
    ) -> Any:
        return from_version_1(old_data) if old_major_version == 1 else old_data


def jobs_store(hass: HomeAssistant) -> JobsStore:
    """Return the file."""
    return JobsStore(hass, "jobs", JobsRecord, version=VERSION, large=True)


def from_version_1(data: Any) -> Any:
    """Make a repeat of each clock time and its weekdays. What is damaged is left to be refused."""
    jobs = data.get("jobs") if isinstance(data, dict) else None
    for job in jobs if isinstance(jobs, list) else ():
        with suppress(AttributeError, KeyError, OverflowError, TypeError, ValueError):
            if job.get("clock"):
                eve = dt_util.utc_from_timestamp(job["due"] - DAY).date()  # in any time zone
                job["repeat"] = {"start": f"{eve}T{job['clock']}", "weekdays": job["weekdays"]}
            job.pop("clock", None)
            job.pop("weekdays", None)
    return data
