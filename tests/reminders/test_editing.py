"""Adding and changing jobs in the calendar and in the panel, and opening those of a release."""

import json

from homeassistant.helpers import entity_registry as er
import pytest

from script.release.fixture import FIXTURES
from tests.panel.conftest import RefusedError

from .clock import restart

WEEKDAYS = "FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR"


class Diary:
    """Jeeves's calendar, used as Home Assistant's own page uses it."""

    def __init__(self, home, page):
        self.page = page
        self._hass = home.hass
        entries = er.async_entries_for_config_entry(er.async_get(home.hass), home.entry.entry_id)
        (self._calendar,) = (entry.entity_id for entry in entries if entry.domain == "calendar")

    async def starts(self, days=7):
        data = {"entity_id": self._calendar, "duration": {"days": days}}
        found = await self._hass.services.async_call(
            "calendar", "get_events", data, blocking=True, return_response=True
        )
        return [event["start"][8:16] for event in found[self._calendar]["events"]]

    async def jobs(self):
        return (await self.page.ask("reminders"))["reminders"]

    async def send(self, verb, **data):
        message = {"entity_id": self._calendar, "uid": (await self.jobs())[0]["id"], **data}
        await self.page.socket.send_json_auto_id({"type": f"calendar/event/{verb}", **message})
        return await self.page.socket.receive_json()


def event(start, **more):
    return {"summary": "Alarm", "dtstart": f"{start}:00", "dtend": f"{start}:59", **more}


@pytest.fixture
async def diary(home, log_in):
    """Return the calendar, with an alarm at seven on weekdays."""
    page = await log_in("user")
    await page.ask("reminders/add", kind="alarm", at="07:00", rrule=WEEKDAYS, area_id="bedroom")
    return Diary(home, page)


async def test_deleting_one_day_keeps_the_others(home, diary, freezer):
    await diary.send("delete", recurrence_id="20260306T070000")
    await restart(home, freezer)
    assert await diary.starts() == ["05T07:00", "09T07:00", "10T07:00", "11T07:00"]


async def test_deleting_from_a_day_on_ends_the_repeat(diary):
    await diary.send("delete", recurrence_id="20260309T070000", recurrence_range="THISANDFUTURE")
    assert await diary.starts(60) == ["05T07:00", "06T07:00"]
    await diary.send("delete")
    assert not await diary.jobs()


async def test_moving_one_day_keeps_the_repeat(diary):
    moved = event("2026-03-05T08:30", rrule=WEEKDAYS)
    await diary.send("update", recurrence_id="20260305T070000", event=moved)
    assert await diary.starts(5) == ["05T08:30", "06T07:00", "09T07:00"]
    assert [(job["message"], job["area_id"]) for job in await diary.jobs()] == [("", "bedroom")] * 2


async def test_moving_from_a_day_on_leaves_the_days_before(diary):
    moved = event("2026-03-09T06:15", rrule="FREQ=WEEKLY;BYDAY=MO,WE")
    await diary.send(
        "update", recurrence_id="20260309T070000", recurrence_range="THISANDFUTURE", event=moved
    )
    assert await diary.starts() == ["05T07:00", "06T07:00", "09T06:15", "11T06:15"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (event("2026-03-01T07:00"), "already passed"),
        (event("2026-03-05T07:00", rrule="FREQ=YEARLY;BYWEEKNO=3"), "repeats by days"),
        ({"summary": "Alarm", "dtstart": "2026-03-05", "dtend": "2026-03-06"}, "time of day"),
    ],
)
async def test_a_bad_move_loses_nothing(diary, change, cause):
    before = await diary.jobs()
    assert cause in (await diary.send("update", event=change))["error"]["message"]
    assert await diary.jobs() == before


async def test_the_panel_changes_days_and_rooms_and_skips(diary):
    ask, job_id = diary.page.ask, (await diary.jobs())[0]["id"]
    await ask("reminders/edit", job_id=job_id, rrule="FREQ=WEEKLY;BYDAY=TH,SA", area_id="office")
    await ask("reminders/skip", job_id=job_id)
    assert await diary.starts() == ["07T07:00"]
    await ask("reminders/unskip", job_id=job_id)
    assert await diary.starts() == ["05T07:00", "07T07:00"]
    assert (await diary.jobs())[0]["area_id"] == "office"
    await ask("reminders/edit", job_id=job_id, rrule=None)
    assert await diary.starts(30) == ["05T07:00"]


@pytest.mark.parametrize(
    ("fields", "refusal"),
    [
        ({"kind": "action"}, "bad_field"),
        ({"kind": "reminder"}, "reminder_needs_words"),
        ({"area_id": "moon"}, "unknown_room"),
        ({"rrule": "FREQ=NEVER"}, "bad_repeat"),
        ({"rrule": "FREQ=DAILY;UNTIL=20200101"}, "time_has_passed"),
    ],
)
async def test_the_panel_adds_nothing_unsound(diary, fields, refusal):
    with pytest.raises(RefusedError, match=refusal):
        await diary.page.ask("reminders/add", **{"kind": "alarm", "at": "20:00"} | fields)
    assert len(await diary.jobs()) == 1


async def test_the_first_releases_jobs_keep_their_times(home, diary, freezer, hass_storage):
    stored = json.loads((FIXTURES / "0.1.0/storage/jeeves.jobs").read_text())
    stored["data"]["jobs"] = [job for job in stored["data"]["jobs"] if job["clock"]]
    await home.hass.config.async_set_time_zone("Australia/Brisbane")
    stored["data"]["jobs"][0]["due"] -= 3600  # 06:45 on Monday there, and still Sunday in UTC
    stored["data"]["jobs"][1]["due"] -= 3600
    assert await home.hass.config_entries.async_unload(home.entry.entry_id)
    hass_storage["jeeves.jobs"] = stored
    freezer.move_to("2026-12-27 12:00+00:00")
    assert await home.hass.config_entries.async_setup(home.entry.entry_id)
    await home.hass.async_block_till_done()
    assert await diary.starts(12) == [
        *("28T06:45", "29T06:45", "30T06:45", "31T06:45", "31T17:00", "01T06:45"),
        *("04T06:45", "05T06:45", "06T06:45", "07T06:45", "07T17:00", "08T06:45"),
    ]
