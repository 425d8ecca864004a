"""List, add, edit and delete jobs, for those who may read and control their calendar."""

from contextlib import suppress
from dataclasses import asdict, replace
from datetime import datetime
import time
from typing import Any

from homeassistant.auth.permissions.const import POLICY_CONTROL, POLICY_READ
from homeassistant.helpers import area_registry as ar, config_validation as cv
from homeassistant.util import dt as dt_util
import voluptuous as vol

from ...errors import refusal
from ...memory.entries import async_speaker_of
from ...reminders import edits
from ...reminders.jobs import Job, JobKind
from ...reminders.repeats import Repeat
from ...reminders.schedule import FIRST_YEAR, LAST_YEAR, Schedule
from .request import CALENDAR, ID, PanelRequest, command


def _date_and_time(value: Any) -> datetime:
    """Read a moment. A time alone is today's, from which a repeat can start."""
    with suppress(vol.Invalid):
        edits.check_year(at := cv.datetime(value))
        return dt_util.as_local(at)
    with suppress(vol.Invalid):
        now = dt_util.now()
        return datetime.combine(now.date(), cv.time(value), now.tzinfo)
    raise refusal("bad_time", first=str(FIRST_YEAR), last=str(LAST_YEAR))


_JOB = {vol.Required("job_id"): ID}
_FIELDS = {
    vol.Optional("message"): vol.All(str, vol.Strip),
    vol.Optional("rrule"): vol.Maybe(ID),
    vol.Optional("area_id"): vol.Maybe(ID),
}


def _schedule(request: PanelRequest) -> Schedule:
    return request.jeeves.assistant.deps.schedule


def _job_to_change(request: PanelRequest) -> Job:
    request.require(CALENDAR, POLICY_CONTROL)
    return _schedule(request).job(request.data["job_id"])


def _edited(job: Job, request: PanelRequest) -> Job:
    """Return a job with the fields that were given."""
    data = request.data
    job = edits.reworded(job, data.get("message", job.message))
    if (area_id := data.get("area_id", job.area_id)) != job.area_id:
        if area_id and not ar.async_get(request.hass).async_get_area(area_id):
            raise refusal("unknown_room", id=area_id)
        job = replace(
            job, area_id=area_id, for_area=bool(area_id), everywhere=False, device_id=None
        )
    if "at" not in data and "rrule" not in data:
        return job
    if not (at := data.get("at") or job.next_on_the_clock(dt_util.get_default_time_zone())):
        raise refusal("needs_a_time")
    return edits.retimed(job, at, _repeat(job, at, data))


def _repeat(job: Job, at: datetime, data: dict[str, Any]) -> Repeat | None:
    """Return the repeat that was given. Without one, a job keeps its days from that day on."""
    if "rrule" in data:
        return edits.repeat_of(data["rrule"], at) if data["rrule"] else None
    return replace(job.repeat, start=at.replace(tzinfo=None)) if job.repeat else None


def _row(job: Job, request: PanelRequest) -> dict[str, Any]:
    return job.describe() | {
        "person": request.name_of(job.person),
        "repeat": asdict(job.repeat) if job.repeat else None,
        "for_area": job.for_area or job.rings,
        "lamps": [request.name_of(lamp) for lamp in job.lamps],
        "music": job.rings and bool(job.calls),
        "ringing": bool(request.jeeves.assistant.deps.ringer.ringing(job)),
        "editable": job.kind in edits.EDITABLE,
    }


@command("reminders")
async def upcoming(request: PanelRequest) -> dict[str, Any]:
    """Return every job, the next first."""
    request.require(CALENDAR, POLICY_READ)
    satellites = request.jeeves.assistant.deps.announcer.satellites.all()
    speaking = {satellite.area_id for satellite in satellites}
    areas = sorted(ar.async_get(request.hass).async_list_areas(), key=lambda area: area.name)
    return {
        "reminders": [_row(job, request) for job in _schedule(request).upcoming()],
        "areas": [{"id": a.id, "name": a.name, "speaks": a.id in speaking} for a in areas],
        "may_change": request.may(CALENDAR, POLICY_CONTROL),
    }


@command(
    "reminders/add",
    {vol.Required("kind"): vol.In(edits.EDITABLE), vol.Required("at"): _date_and_time, **_FIELDS},
)
async def add(request: PanelRequest) -> None:
    """Set a reminder or an alarm."""
    request.require(CALENDAR, POLICY_CONTROL)
    person = async_speaker_of(request.hass, request.user.id).person
    job = Job(JobKind(request.data["kind"]), None, person=person, user_id=request.user.id)
    if job.kind is JobKind.REMINDER and not request.data.get("message"):
        raise refusal("reminder_needs_words")
    await _schedule(request).async_change([_edited(job, request)])


@command("reminders/edit", {**_JOB, vol.Optional("at"): _date_and_time, **_FIELDS})
async def edit(request: PanelRequest) -> None:
    """Change the words, the time, the days or the room of a reminder or an alarm."""
    await _schedule(request).async_change([_edited(_job_to_change(request), request)])


@command("reminders/skip", _JOB)
async def skip(request: PanelRequest) -> None:
    """Leave out a job's next time."""
    job, zone = _job_to_change(request), dt_util.get_default_time_zone()
    next_time = job.next_on_the_clock(zone)
    rest = job.skipping([next_time.date()], time.time(), zone) if next_time else None
    await _schedule(request).async_change([rest] if rest else [], [job])


@command("reminders/unskip", _JOB)
async def unskip(request: PanelRequest) -> None:
    """Bring back the days that a job skips."""
    job, zone = _job_to_change(request), dt_util.get_default_time_zone()
    if job.repeat and (whole := job.following(replace(job.repeat, skipped=[]), time.time(), zone)):
        await _schedule(request).async_change([whole])


@command("reminders/stop", _JOB)
async def stop(request: PanelRequest) -> None:
    """End a job's ringing, if nobody else has yet."""
    ringer = request.jeeves.assistant.deps.ringer
    if ring := ringer.ringing(_job_to_change(request)):
        await ringer.async_stop(ring)


@command("reminders/snooze", _JOB)
async def snooze(request: PanelRequest) -> None:
    """Have what is ringing ring again in a few minutes."""
    ringer = request.jeeves.assistant.deps.ringer
    if ring := ringer.ringing(_job_to_change(request)):
        await ringer.async_snooze(ring)


@command("reminders/delete", _JOB)
async def delete(request: PanelRequest) -> None:
    """Cancel a job."""
    await _schedule(request).async_change(remove=[_job_to_change(request)])


COMMANDS = (upcoming, add, edit, skip, unskip, stop, snooze, delete)
