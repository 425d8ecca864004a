"""List, edit and delete jobs, for those who may read and control their calendar."""

from contextlib import suppress
from dataclasses import replace
from datetime import datetime
import time
from typing import Any

from homeassistant.auth.permissions.const import POLICY_CONTROL, POLICY_READ
from homeassistant.helpers import config_validation as cv
from homeassistant.util import dt as dt_util
import voluptuous as vol

from ...errors import refusal
from ...reminders.jobs import Job, JobKind
from ...reminders.schedule import FIRST_YEAR, LAST_YEAR
from .request import CALENDAR, ID, Request, command

# A timer counts down on its satellite, and an action was confirmed for the time that was said.
_EDITABLE = (JobKind.REMINDER, JobKind.ALARM)


def _date_and_time(value: Any) -> datetime:
    """Refuse the years near which the arithmetic of time zones overflows."""
    with suppress(vol.Invalid):
        if FIRST_YEAR <= (at := cv.datetime(value)).year <= LAST_YEAR:
            return at
    raise refusal("bad_time", first=str(FIRST_YEAR), last=str(LAST_YEAR))


def _job(request: Request) -> Job:
    if not (job := request.jeeves.assistant.parts.schedule.jobs.get(request.data["job_id"])):
        raise refusal("unknown_job")
    return job


def _moved(job: Job, at: datetime) -> Job:
    """Give a job another time. One that repeats keeps its days, and starts on or after that day."""
    at, zone = dt_util.as_local(at), dt_util.get_default_time_zone()
    moved = replace(job, due=at.timestamp(), on_arrival=False, delayed=False)
    if job.clock:
        moved = moved.repeating(tuple(job.weekdays), zone, at)
        return replace(moved, due=moved.next_due(max(time.time(), at.timestamp() - 1), zone))
    if at.timestamp() <= time.time():
        raise refusal("time_has_passed", time=f"{at:%Y-%m-%d %H:%M}")
    return moved


@command("reminders")
async def upcoming(request: Request) -> dict[str, Any]:
    """Return every job, the next first."""
    request.require(CALENDAR, POLICY_READ)
    jobs = [
        job.describe() | {"person": request.name_of(job.person), "editable": job.kind in _EDITABLE}
        for job in request.jeeves.assistant.parts.schedule.upcoming()
    ]
    return {"reminders": jobs, "may_change": request.may(CALENDAR, POLICY_CONTROL)}


@command(
    "reminders/edit",
    {
        vol.Required("job_id"): ID,
        vol.Optional("message"): vol.All(str, vol.Strip),
        vol.Optional("at"): _date_and_time,
    },
)
async def edit(request: Request) -> None:
    """Change the words or the time of a reminder or an alarm."""
    request.require(CALENDAR, POLICY_CONTROL)
    if (old := _job(request)).kind not in _EDITABLE:
        raise refusal("not_editable")
    job = replace(old, message=request.data.get("message", old.message))
    if job.kind is JobKind.REMINDER and old.message and not job.message:
        raise refusal("reminder_needs_words")
    if at := request.data.get("at"):
        job = _moved(job, at)
    await request.jeeves.assistant.parts.schedule.async_change([job])


@command("reminders/delete", {vol.Required("job_id"): ID})
async def delete(request: Request) -> None:
    """Cancel a job."""
    request.require(CALENDAR, POLICY_CONTROL)
    await request.jeeves.assistant.parts.schedule.async_change(remove=[_job(request)])


COMMANDS = (upcoming, edit, delete)
