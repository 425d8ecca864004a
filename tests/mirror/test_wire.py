"""What outside agents see, and what they can send."""

import json
import runpy
import time

from homeassistant.components.repairs import repairs_flow_manager
from homeassistant.setup import async_setup_component
from redis import Redis

from .conftest import eventually


async def test_a_sensor_of_home_assistants_is_stored_triggered_and_put_in_context(mirrored):
    mirrored.hass.states.async_set("binary_sensor.study", "on")

    (trigger,) = await eventually(lambda: mirrored.on("automation/sensor/motion/study"))
    assert trigger["data"] == {"state": "on", "entity_id": "binary_sensor.study"}
    member = json.loads((await mirrored.redis.zrange("sensor:motion:study", -1, -1))[0])
    assert member["state"] == "on"
    assert await mirrored.redis.hget("meta:motion:study", "lastMotionTime") == str(
        member["collected_at"]
    )
    assert 0 < await mirrored.redis.ttl("sensor:motion:study") <= 86_400
    assert await mirrored.redis.hget("occupancy:state:study", "current_occupancy") == "true"
    assert json.loads(await mirrored.redis.lindex("occupancy:predictions:study", 0))["occupied"]
    context = await eventually(
        lambda: [m for m in mirrored.on("automation/context/occupancy/study") if m["occupied"]]
    )
    assert context[0]["state"] == "occupied"
    assert context[0]["confidence"] == context[0]["data"]["confidence"] == 0.9
    (started,) = await eventually(lambda: mirrored.on("automation/behavior/episode/started"))
    assert (started["location"], started["trigger_type"]) == ("study", "occupancy_transition")
    assert ("automation/jeeves/status", b"online") in mirrored.heard


async def test_raw_sensors_light_a_lamp_on_mqtt_until_a_hand_switches_it_off(mirrored):
    await mirrored.publish("automation/raw/illuminance/Café Corner", {"value": "4"})
    await mirrored.publish("automation/raw/motion/Café Corner", {"data": {"state": "on"}})

    (command,) = await eventually(lambda: mirrored.on("automation/command/light/cafe_corner"))
    assert (command["action"], command["brightness"]) == ("on", 99)
    await eventually(
        lambda: mirrored.on("automation/context/lighting/cafe_corner")[-1].get("illuminating")
    )
    assert (
        mirrored.on("automation/context/illuminance/cafe_corner")[-1]["source"]
        == "illuminance-agent"
    )
    stored = await eventually(
        lambda: mirrored.redis.zrange("sensor:environmental:cafe_corner", 0, -1)
    )
    assert json.loads(stored[0])["illuminance"] == 4

    await mirrored.publish("automation/raw/light/cafe_corner", {"state": "off", "source": "manual"})
    await eventually(lambda: mirrored.state("lighting", "cafe_corner") == "manual")
    assert len(mirrored.on("automation/command/light/cafe_corner")) == 1
    assert len(mirrored.on("automation/sensor/motion/cafe_corner")) == 1


async def test_a_flood_is_all_triggered_and_its_context_ends_on_the_last_value(mirrored):
    for lux in range(1, 201):
        await mirrored.publish("automation/raw/illuminance/study", {"value": lux})

    def contexts():
        return mirrored.on("automation/context/illuminance/study")

    await eventually(lambda: len(mirrored.on("automation/sensor/illuminance/study")) == 200)
    await eventually(lambda: contexts()[-1]["data"]["current_lux"] == 200)
    assert len(contexts()) < 30
    assert await mirrored.redis.zcard("sensor:environmental:study") == 200


async def test_generic_sensors_media_and_people(mirrored):
    mirrored.hass.states.async_set("person.robin", "home", {"friendly_name": "Robin"})
    await mirrored.publish("automation/raw/pressure/study", {"value": 1013})
    await mirrored.publish("automation/media/playing/study", {"title": "News"})
    await mirrored.publish("homeassistant/person/robin/state", "Study")

    await eventually(lambda: mirrored.on("automation/sensor/media/study"))
    assert json.loads(await mirrored.redis.lindex("sensor:pressure:study", 0))["data"] == {
        "value": 1013
    }
    assert await mirrored.redis.hget("meta:pressure:study", "sensor_type") == "pressure"

    async def located():
        context = await mirrored.call("get_context", types=["location"], person="Robin")
        return context["location"]["area_id"] == "study"

    await eventually(located)
    assert mirrored.state("occupancy") == "off"


async def test_bad_messages_are_counted_and_change_nothing(mirrored):
    await mirrored.redis.set("sensor:environmental:study", "not a set")
    for topic, payload in (
        ("motion/study", b"\xff{"),
        ("motion/study", b"[1]"),
        ("motion/study", {"state": "maybe"}),
        ("motion/study", {"state": "on", "padding": "x" * 9000}),
        ("illuminance/study", {"value": -1}),
        ("motion/%%%", {"state": "on"}),
        ("temperature/study", {"value": 70, "unit": "°F"}),
    ):
        await mirrored.publish(f"automation/raw/{topic}", payload)

    async def counted():
        return "redis_wrong_type" in (counts := await mirrored.counts()) and counts

    counts = await eventually(counted)
    refused = {
        name.removeprefix("refused_"): n for name, n in counts.items() if name.startswith("refused")
    }
    assert refused == {"malformed": 2, "bad_value": 2, "oversized": 1, "bad_topic": 1}
    assert mirrored.state("occupancy") == "off"
    assert not mirrored.on("automation/sensor/temperature/study")
    assert not mirrored.issue("redis_down")


async def test_retained_motion_is_not_fresh_and_inputs_are_opt_in(mirrored):
    await mirrored.options("mqtt", {"mqtt": False})
    await mirrored.publish("elsewhere/raw/motion/study", {"state": "on"}, retain=True)
    await mirrored.options(
        "mqtt", {"mqtt": True, "mqtt_prefix": "elsewhere", "mqtt_inputs": ["motion"]}
    )

    async def counted(name):
        return name in await mirrored.counts()

    await eventually(lambda: counted("refused_retained"))
    await mirrored.publish("elsewhere/raw/illuminance/study", {"value": 5})
    await eventually(lambda: counted("refused_not_enabled"))
    assert mirrored.state("occupancy") == "off"
    assert ("automation/jeeves/status", b"offline") in mirrored.heard


async def test_a_location_that_exists_only_on_mqtt_is_offered_as_a_room(mirrored):
    assert await async_setup_component(mirrored.hass, "repairs", {})
    await mirrored.publish("automation/raw/motion/tool_shed", {"state": "on"})
    await eventually(lambda: mirrored.issue("mqtt_room_tool_shed"))

    flows = repairs_flow_manager(mirrored.hass)
    form = await flows.async_init("jeeves", data={"issue_id": "mqtt_room_tool_shed"})
    await flows.async_configure(form["flow_id"], {})
    await mirrored.hass.async_block_till_done()

    async def occupied():
        await mirrored.publish("automation/raw/motion/tool_shed", {"state": "on"})
        return mirrored.state("occupancy", "tool_shed") == "on"

    await eventually(occupied)


async def test_the_example_agent_finds_each_reading_already_in_redis(mirrored):
    agent = runpy.run_path("docs/wire/outside_agent.py")
    with Redis.from_url(mirrored.url) as redis:
        client = agent["connect"]("127.0.0.1", mirrored.broker.port, redis)
        client.loop_start()
        try:
            await eventually(lambda: mirrored.on("example/status"))
            mirrored.hass.states.async_set("binary_sensor.study", "on")
            assert await eventually(lambda: mirrored.on("example/busy/study")) == [{"movements": 1}]
        finally:
            client.disconnect()
            client.loop_stop()


async def test_overrides_go_both_ways(mirrored):
    await mirrored.call("set_override", response=False, area_id="cafe_corner")
    await mirrored.redis.hset(
        "light:override:study", mapping={"enabled": "true", "expires_at": int(time.time()) + 600}
    )

    await eventually(lambda: mirrored.state("lighting") == "override")
    await eventually(lambda: mirrored.redis.hget("light:override:cafe_corner", "reason"))
    await eventually(lambda: mirrored.redis.hget("light:override:study", "reason"))
    await mirrored.redis.hset("light:override:study", "enabled", "false")
    await eventually(lambda: mirrored.state("lighting") != "override")
    assert mirrored.state("lighting", "cafe_corner") == "override"
