"""Routing, the context types, history and the debug trace."""

import asyncio
from datetime import timedelta

from homeassistant.components.conversation.trace import async_get_traces
import pytest
from pytest_homeassistant_custom_component.components.recorder.common import (
    async_wait_recording_done,
)

from custom_components.jeeves.assistant import context

TYPES = ["location", "recent_memory", "environment", "presence", "schedule", "devices", "history"]


async def test_route_describes_each_step_and_changes_nothing(home):
    response = await home.ask("route", text="turn off the hall light and will it rain tomorrow")
    steps = [(step["route"], step["context_requirements"]) for step in response["steps"]]
    assert steps == [("smart_home", []), ("weather", ["environment"])]
    assert home.hass.states.get("light.hall").state == "on"


async def test_only_the_types_that_were_asked_for_are_gathered(home):
    assert set(await home.ask("get_context", types=TYPES)) == set(TYPES)
    assert set(await home.ask("get_context", types=["presence"])) == {"presence"}


async def test_a_type_that_is_switched_off_is_left_out(home):
    await home.set_options(context=["schedule"])
    assert set(await home.ask("get_context", types=TYPES)) == {"schedule"}
    assert "switched off" in (await home.say("what's the weather")).speech


async def test_a_broken_source_is_left_out(home):
    home.devices["weather.home"].broken = True
    assert "Choir" in (await home.say("how does my day look")).speech


async def test_a_late_source_is_left_out(home, monkeypatch):
    monkeypatch.setattr(context, "DEADLINE_S", 0)
    home.devices["weather.home"].async_forecast_daily = asyncio.Event().wait
    assert set(await home.ask("get_context", types=["environment", "presence"])) == {"presence"}


async def test_a_turn_leaves_its_route_and_context_in_the_debug_trace(say):
    await say("will it rain tomorrow")
    events = async_get_traces()[-1].as_dict()["events"]
    (detail,) = (event["data"] for event in events if event["event_type"] == "agent_detail")
    assert "total_ms" in detail
    assert [(s["route"], s["context"]) for s in detail["steps"]] == [("weather", ["environment"])]


@pytest.mark.usefixtures("recorder_mock")
async def test_history_comes_from_the_recorder_in_local_time(home, freezer):
    await home.hass.config.async_set_time_zone("Europe/Paris")
    for locked in (False, True, False, True):
        freezer.tick(timedelta(minutes=10))
        home.devices["lock.front"].report(is_locked=locked)
    await async_wait_recording_done(home.hass)
    freezer.tick(timedelta(minutes=5))
    assert "7:30 pm" in (await home.say("when was the front door last unlocked")).speech
    assert "2 times" in (await home.say("how many times was the front door unlocked today")).speech
    assert "5 minutes" in (await home.say("how long has the front door been locked")).speech


async def test_a_briefing_has_a_repeating_reminder_that_comes_sooner_too(say):
    await say("Remind me every day at 8 pm to feed the cat")
    assert "feed the cat" in (await say("Give me my briefing for tomorrow")).speech
