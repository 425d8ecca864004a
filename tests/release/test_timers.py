"""Timers and messages on satellites with real pipelines, in the newest Home Assistant."""

import asyncio

from script.launcher import Instance, add_house, add_jeeves, speak

WITH_A_LIST, WITH_A_HANDLER = "kitchen", "bedroom"
RINGING = "(A timer rings)"


async def counting(client, room):
    return (await client.state(f"assist_satellite.{room}_satellite"))["attributes"]["timers"]


async def timers_are_set_changed_cancelled_and_rung(client, room):
    for sentence, timers in (
        ("Set a timer for five minutes", 1),
        ("Add two minutes", 1),
        ("Cancel the timer", 0),
    ):
        said = await speak(client, room, sentence)
        assert await counting(client, room) == timers, (room, said)

    before = (await speak(client, room, "Set a timer for two seconds"))["count"]
    await client.wait_for(f"sensor.{room}_satellite_said", RINGING)
    await asyncio.sleep(1)  # long enough for Jeeves to announce it too, which it mustn't
    said = await client.state(f"sensor.{room}_satellite_said")
    assert said["attributes"]["count"] == before + 1


async def test_satellites_with_real_pipelines(socket_enabled, tmp_path):
    async with Instance(tmp_path) as home, home.connect() as client:
        await add_house(client)
        await add_jeeves(client)
        (entry,) = await client.send("config_entries/get", domain="jeeves")
        rooms = (WITH_A_LIST, WITH_A_HANDLER)
        for room in rooms:
            await timers_are_set_changed_cancelled_and_rung(client, room)

        for room in rooms:
            await speak(client, room, "Set a timer for ten minutes")
        await client.send("config_entries/disable", entry_id=entry["entry_id"], disabled_by="user")
        assert [await counting(client, room) for room in rooms] == [0, 0]
    assert not home.problems()
