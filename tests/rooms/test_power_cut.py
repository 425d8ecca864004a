"""A real Home Assistant, killed the moment that it has acknowledged a wish."""

from script.launcher import Instance, add_house, add_jeeves, jeeves_entity


async def test_a_switch_and_an_override_survive_sigkill(socket_enabled, tmp_path):
    async with Instance(tmp_path) as home:
        async with home.connect() as client:
            await add_house(client)
            await add_jeeves(client)
        await home.stop()  # Core saves its registries late.
        await home.start()
        async with home.connect() as client:
            guests = await jeeves_entity(client, "guest_mode")
            automatic = await jeeves_entity(client, "automatic_lights", "hall")
            lighting = await jeeves_entity(client, "lighting", "kitchen")
            await client.call("switch.turn_on", entity_id=guests)
            await client.call("switch.turn_off", entity_id=automatic)
            await client.call("jeeves.set_override", area_id="kitchen", duration={"hours": 2})
            await home.kill()
        await home.start()
        async with home.connect() as client:
            states = [(await client.state(each))["state"] for each in (guests, automatic, lighting)]
    assert states == ["on", "off", "override"]
    assert not home.problems()
