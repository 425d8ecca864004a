"""A PostgreSQL that keeps its connections open and answers nothing."""

import asyncio
import socket

from homeassistant.exceptions import HomeAssistantError
import pytest

from custom_components.jeeves import backup

from .records import choose, count, episodes, start
from .test_storage import cause, pass_through


async def run_on(freezer, seconds):
    """Move the clock without waiting for threads, as one of them is stuck."""
    for _ in range(seconds):
        for _ in range(10):
            await asyncio.sleep(0)
        freezer.tick(1)
    for _ in range(10):
        await asyncio.sleep(0)


async def test_a_question_waits_under_five_seconds_and_only_once(
    house, hass, freezer, postgres, hall
):
    await start(house, postgres)
    await pass_through(house, hall, 1)
    with postgres.frozen() as words:
        question = asyncio.create_task(episodes(house))
        await run_on(freezer, 5)
        assert words in str(question.exception())
        with pytest.raises(HomeAssistantError, match=words):
            await episodes(house)
        assert words in cause(hass)
        await hass.async_block_till_done()  # which would never end if a thread were still stuck
    await pass_through(house, hall, 1)
    assert (house.repairs, count(postgres)) == ([], 2)


async def test_a_stuck_write_holds_up_no_backup_and_no_stop(house, hass, freezer, postgres, hall):
    await start(house, postgres)
    await pass_through(house, hall, 1)
    with postgres.frozen():
        house.pulse(hall.motion)
        await run_on(freezer, 10)
        await backup.async_pre_backup(hass)
        await backup.async_post_backup(hass)
        await hass.config_entries.async_unload(house.entry.entry_id)
        await hass.async_block_till_done()
    await hass.config_entries.async_setup(house.entry.entry_id)
    await house.wait(minutes=12)
    assert (house.repairs, count(postgres)) == ([], 2)


async def test_a_stuck_write_is_given_up_on(house, hass, freezer, postgres, hall):
    await start(house, postgres)
    await pass_through(house, hall, 1)
    with postgres.frozen() as words:
        house.pulse(hall.motion)
        await run_on(freezer, 40)
        assert words in cause(hass)


async def test_a_port_that_nothing_listens_on_is_called_that(house, hall, socket_enabled):
    await house.start()
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        form = await choose(house, f"postgresql://me:e@127.0.0.1:{deaf.getsockname()[1]}/mine")
    assert form["description_placeholders"]["cause"] == (
        "Nothing accepts a connection at that address and port. Check that the server is running."
    )
