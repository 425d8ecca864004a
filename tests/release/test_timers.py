"""Timers and messages on satellites with real pipelines, in the newest Home Assistant."""

import asyncio

from script.launcher import Instance, add_house, add_jeeves, speak
from script.launcher.check import zone_where_it_is_evening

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


async def a_message_cuts_no_conversation_off(client):
    assert "For how long" in (await speak(client, "bedroom", "Set a timer"))["message"]
    await client.wait_for("assist_satellite.bedroom_satellite", "listening")
    said = await speak(client, "kitchen", "Announce that supper is ready")
    assert "as soon as" in said["message"]
    await client.wait_for("sensor.living_room_satellite_said", "supper is ready", within_s=0)
    assert "10 minutes" in (await speak(client, "bedroom", "Ten minutes"))["message"]
    await client.wait_for("sensor.bedroom_satellite_said", "supper is ready")


async def test_satellites_with_real_pipelines(socket_enabled, tmp_path):
    async with Instance(tmp_path) as home, home.connect() as client:
        await add_house(client, zone_where_it_is_evening())
        await add_jeeves(client)
        (entry,) = await client.send("config_entries/get", domain="jeeves")
        rooms = (WITH_A_LIST, WITH_A_HANDLER)
        for room in rooms:
            await timers_are_set_changed_cancelled_and_rung(client, room)

        await speak(client, "kitchen", "Set a timer for ten minutes")
        await a_message_cuts_no_conversation_off(client)
        for disabled_by, timers in (("user", 0), (None, 1)):
            await client.send(
                "config_entries/disable", entry_id=entry["entry_id"], disabled_by=disabled_by
            )
            assert [await counting(client, room) for room in rooms] == [timers, timers]
    assert not home.problems()
