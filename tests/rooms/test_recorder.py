"""Learning from what the recorder already holds."""

import asyncio

from homeassistant.components.recorder.util import session_scope
import pytest
from pytest_homeassistant_custom_component.components.recorder.common import (
    async_wait_recording_done,
)
from sqlalchemy import text

from custom_components.jeeves.diagnostics import async_get_config_entry_diagnostics


async def test_a_new_room_is_trained_and_its_history_refilled(recorder_mock, house, hass, kitchen):
    for _ in range(15):
        await kitchen.move()
        await house.wait(minutes=3)
    await async_wait_recording_done(hass)
    await house.start()
    for _ in range(200):  # Each round lets one of the recorder's queries finish.
        await recorder_mock.async_add_executor_job(lambda: None)
        await hass.async_add_executor_job(lambda: None)
        room = (await async_get_config_entry_diagnostics(hass, house.entry))["rooms"][kitchen.id]
        if len(room["last_hour"]) >= 30:
            break
        await async_wait_recording_done(hass)
    assert len(room["last_hour"]) >= 30
    assert room["learned"]["silences"] == 14


async def start_and_catch_up(house, room):
    """Start Jeeves, and return what a room has learned once the recorder has been read."""
    hass = house.hass
    await async_wait_recording_done(hass)
    await house.start()
    await asyncio.gather(*(task for task in asyncio.all_tasks() if "catch up" in task.get_name()))
    diagnostics = await async_get_config_entry_diagnostics(hass, house.entry)
    return diagnostics["rooms"][room.id]["learned"]


@pytest.mark.usefixtures("recorder_mock")
async def test_nothing_is_learned_from_when_everybody_was_away(house, hass, kitchen):
    for whereabouts in ("not_home", "home"):
        hass.states.async_set("person.robin", whereabouts)
        await house.wait(hours=2)
        for _ in range(6):
            await kitchen.move()
            await house.wait(minutes=3)
    assert (await start_and_catch_up(house, kitchen))["silences"] == 5


async def test_rooms_work_when_the_recorder_cannot_be_read(recorder_mock, house, kitchen, caplog):
    def damage():
        with session_scope(hass=house.hass) as session:
            session.execute(text("ALTER TABLE states RENAME COLUMN state TO lost"))

    await kitchen.move()
    await house.wait(minutes=20)
    await async_wait_recording_done(house.hass)
    recorder_mock.set_enable(False)
    await recorder_mock.async_add_executor_job(damage)
    assert (await start_and_catch_up(house, kitchen))["silences"] == 0
    assert "Could not read the recorder" in caplog.text
    await kitchen.move()
    assert kitchen.lamp.level
