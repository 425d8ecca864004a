"""Voice timers on both kinds of satellite, in a real process of the newest Home Assistant."""

import asyncio

from script.launcher import Instance, add_house, add_jeeves, device_of

WITH_A_LIST, WITH_A_HANDLER = "kitchen_satellite", "bedroom_satellite"
RINGING = "(A timer rings)"


async def test_timers_are_set_changed_cancelled_and_rung(socket_enabled, tmp_path):
    async with Instance(tmp_path) as home, home.connect() as client:
        await add_house(client)
        await add_jeeves(client)
        (entry,) = await client.send("config_entries/get", domain="jeeves")

        async def counting(satellite):
            return (await client.state(f"assist_satellite.{satellite}"))["attributes"]["timers"]

        for satellite in (WITH_A_LIST, WITH_A_HANDLER):
            device = await device_of(client, f"assist_satellite.{satellite}")
            for sentence, timers in (
                ("Set a timer for five minutes", 1),
                ("Add two minutes", 1),
                ("Cancel the timer", 0),
            ):
                reply = await client.say(sentence, device_id=device)
                assert reply.response_type != "error"
                assert await counting(satellite) == timers, (satellite, reply.speech)

            await client.say("Set a timer for one second", device_id=device)
            await client.wait_for(f"sensor.{satellite}_said", RINGING)
            await asyncio.sleep(1)  # long enough for Jeeves to announce it too, which it mustn't
            assert (await client.state(f"sensor.{satellite}_said"))["attributes"]["count"] == 1

        for satellite in (WITH_A_LIST, WITH_A_HANDLER):
            device = await device_of(client, f"assist_satellite.{satellite}")
            await client.say("Set a timer for ten minutes", device_id=device)
            assert await counting(satellite) == 1
        await client.send("config_entries/disable", entry_id=entry["entry_id"], disabled_by="user")
        assert [await counting(WITH_A_LIST), await counting(WITH_A_HANDLER)] == [0, 0]
    assert not home.problems()
