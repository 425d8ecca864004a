"""Jobs when the clock is set, the zone changes, or the file holds nonsense."""

import asyncio
from datetime import timedelta

from homeassistant.helpers import issue_registry as ir
from homeassistant.util import dt as dt_util
import pytest
from pytest_homeassistant_custom_component.common import async_capture_events

from custom_components.jeeves.const import EVENT_JOB

from .clock import restart, wait


@pytest.fixture
def fired(hass):
    """Return a way to read the local times at which jobs fired."""
    events = async_capture_events(hass, EVENT_JOB)
    return lambda: [f"{dt_util.as_local(event.time_fired):%d %H:%M}" for event in events]


@pytest.fixture
def set_clock(hass, freezer, monkeypatch):
    """Return a way to step the wall clock, and not the loop's."""

    def step(**length):
        loop_time, seconds = hass.loop.time, timedelta(**length).total_seconds()
        freezer.tick(seconds)
        monkeypatch.setattr(hass.loop, "time", lambda: loop_time() - seconds)

    return step


@pytest.fixture
def folder(hass, tmp_path):
    """Give damaged records somewhere to be set aside."""
    hass.config.config_dir = str(tmp_path)
    (tmp_path / ".storage").mkdir()


async def let_pass(hass, freezer, minutes, each=1):
    """Let the loop's own timers run, which `wait` would judge by the wall clock."""
    for _ in range(minutes // each):
        freezer.tick(60 * each + 0.01)
        for _ in range(3):
            await asyncio.sleep(0)
        await hass.async_block_till_done()


@pytest.mark.parametrize("hours", [8, -3])
async def test_an_alarm_is_on_time_after_a_step(hass, say, freezer, fired, set_clock, hours):
    await say("Wake me at 7 am")
    set_clock(hours=hours)
    await let_pass(hass, freezer, (14 - hours) * 60, each=10)
    assert fired() == ["05 07:00"]


@pytest.mark.parametrize("hours", [8, -3])
@pytest.mark.parametrize(
    "text",
    [
        "Set a timer for five minutes",
        "Remind me to stretch in five minutes",
        "Turn on the sprinklers for five minutes",
    ],
)
async def test_a_countdown_keeps_its_length(hass, say, freezer, fired, set_clock, hours, text):
    await say(text)
    set_clock(hours=hours)
    await let_pass(hass, freezer, 4)
    assert not fired()
    await let_pass(hass, freezer, 1)
    assert len(fired()) == 1


async def test_a_reminder_is_on_time_after_a_boot_in_the_past(
    hass, home, freezer, fired, set_clock
):
    await home.say("Remind me to stretch in ten minutes")
    set_clock(days=-400)
    await restart(home, freezer)
    set_clock(days=400)
    await let_pass(hass, freezer, 15)
    assert fired() == ["04 18:10"]


@pytest.mark.parametrize("running", [True, False])
async def test_alarms_follow_the_time_zone_and_timers_do_not(hass, home, freezer, fired, running):
    await home.say("Wake me at 7 am every day")
    await home.say("Remind me to ring the vet tomorrow at 9 am")
    await home.say("Set a timer for two hours")
    if running:
        await hass.config.async_update(time_zone="America/New_York")
        await hass.async_block_till_done()
    else:
        await hass.config.async_set_time_zone("America/New_York")
        await restart(home, freezer)
    for _ in range(24):
        await wait(hass, freezer, hours=1)
    assert fired() == ["04 15:00", "05 07:00", "05 09:00"]


@pytest.mark.parametrize(
    "text",
    [
        "Remind me to stretch in 20 minutes",
        "Snooze for 20 minutes",
        "Turn off the hall light in 20 minutes",
    ],
)
async def test_a_delay_crosses_the_hour_that_the_clocks_repeat(hass, say, freezer, fired, text):
    freezer.move_to("2026-10-25 00:50+00:00")
    await say(text)
    await wait(hass, freezer, minutes=20)
    assert fired() == ["25 01:10"]


@pytest.mark.parametrize(
    "damage",
    [
        {"due": 1.8e12},
        {"repeat": {"start": "25:61"}},
        {"repeat": {"start": "2026-03-04T07:00", "weekdays": [9]}},
        {"length_s": -5},
    ],
)
@pytest.mark.usefixtures("folder")
async def test_an_absurd_job_costs_only_itself(hass, home, freezer, hass_storage, damage):
    await home.ask("remind", message="ring the vet", at="20:00")
    await home.ask("remind", message="stretch", at="21:00")
    hass_storage["jeeves.jobs"]["data"]["jobs"][0] |= damage
    await restart(home, freezer)
    assert (await home.say("Any reminders?")).speech == 'The reminder "stretch" at 9 pm.'
    assert any("jeeves.jobs" in issue_id for _, issue_id in ir.async_get(hass).issues)


@pytest.mark.usefixtures("folder")
async def test_an_absurd_memory_costs_only_itself(home, freezer, hass_storage):
    await home.ask("remember", text="the tent is in the loft")
    await home.ask("remember", text="the saw is in the shed")
    hass_storage["jeeves.memory"]["data"]["entries"][0]["created"] *= 1000
    await restart(home, freezer)
    (entry,) = (await home.ask("recall"))["entries"]
    assert entry["text"] == "the saw is in the shed"
