"""One room through Home Assistant's own MQTT entities, on a real Mosquitto."""

import asyncio
from contextlib import closing
import os
import time

import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry

from script import servers

from .house import Room
from .zigbee2mqtt import Bridge

LOOKS, REAL_PAUSE_S = 2000, 0.01


@pytest.fixture
async def bridge(hass, house, socket_enabled, tmp_path):
    broker = servers.mosquitto(tmp_path)
    if not broker.installed:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("mosquitto is not installed")
    (tmp_path / "configuration.yaml").touch()
    with broker, closing(Bridge(broker.port, "Study")) as bridge:
        bridge.add_motion_sensor("sensor")
        bridge.add_bulb("ceiling")
        bridge.add_bulb("desk")
        bridge.add_group("both", "ceiling", "desk")
        address = {"broker": "127.0.0.1", "port": broker.port, "protocol": "5"}
        entry = MockConfigEntry(domain="mqtt", data=address, version=2)
        entry.add_to_hass(hass)
        assert await hass.config_entries.async_setup(entry.entry_id)
        yield bridge
        await hass.config_entries.async_unload(entry.entry_id)


async def test_a_room_is_lit_yields_to_a_remote_and_goes_dark(hass, house, bridge):
    def shown(entity_id):
        state = hass.states.get(entity_id)
        return state and (state.attributes.get("brightness") or state.state)

    async def until(entity_id, value, meanwhile=lambda: None):
        """Wait for the broker, which keeps real time, while the house's clock all but stands."""
        for _ in range(LOOKS):
            if shown(entity_id) == value:
                return
            meanwhile()
            await asyncio.to_thread(time.sleep, REAL_PAUSE_S)
            await house.wait(seconds=REAL_PAUSE_S)
        raise AssertionError(f"{entity_id} is {shown(entity_id)}, and not {value}")

    for entity_id in (
        "binary_sensor.sensor_occupancy",
        "light.ceiling",
        "light.desk",
        "light.both",
    ):
        await until(entity_id, "off", lambda: bridge.set_online(True))
    await house.start()
    study = Room(house, "study")
    await study.configure(brightest_pct=60, longest_hold=5)

    bridge.report("sensor", occupancy=True)
    await until("light.ceiling", 153)
    await until("light.desk", 153)
    assert study.state("lighting").state == "lit"

    await house.wait(seconds=6)
    bridge.report("desk", brightness=254)  # from a remote that is bound to the bulb
    await until("light.desk", 255)
    bridge.set_online(False)
    await until("light.desk", "unavailable")
    bridge.set_online(True)
    await until("light.desk", 255)
    bridge.report("sensor", illuminance=180)
    await until("sensor.sensor_illuminance", "180")
    await house.wait(seconds=11)
    assert [name for name, _ in bridge.commands].count("desk") == 1

    bridge.report("sensor", occupancy=False)
    await until("binary_sensor.sensor_occupancy", "off")
    await house.wait(seconds=6)
    await until("light.ceiling", 61)
    await house.wait(seconds=21)
    await until("light.both", "off")
    assert "both" not in dict(bridge.commands)
