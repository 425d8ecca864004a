"""A small home with the mirror on, a real Mosquitto and a real Redis. The clock is real too."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field
import inspect
import json
import os

from homeassistant.components import mqtt
from homeassistant.core import callback
from homeassistant.helpers import area_registry as ar, entity_registry as er, issue_registry as ir
from homeassistant.setup import async_setup_component
import pytest
from redis.asyncio import Redis

from custom_components.jeeves.const import MQTT_INPUTS
from custom_components.jeeves.diagnostics import async_get_config_entry_diagnostics
from script import servers

PASSWORD = "open-sesame"


async def eventually(check):
    """Wait until a check passes, and return what it gave. What it looks up may be yet to come."""
    async with asyncio.timeout(30):
        while True:
            with suppress(LookupError):
                result = check()
                if result := await result if inspect.isawaitable(result) else result:
                    return result
            await asyncio.sleep(0.02)


@dataclass
class Mirrored:
    hass: object
    broker: servers.Server
    server: servers.Server
    redis: Redis
    heard: list = field(default_factory=list)

    @property
    def url(self):
        return f"redis://:{PASSWORD}@127.0.0.1:{self.server.port}/0"

    @property
    def entry(self):
        return self.hass.config_entries.async_entries("jeeves")[0]

    def on(self, topic):
        return [json.loads(payload) for heard, payload in self.heard if heard == topic]

    def state(self, key, area="study"):
        for entry in er.async_entries_for_config_entry(
            er.async_get(self.hass), self.entry.entry_id
        ):
            if (
                entry.translation_key == key
                and er.async_get_effective_area_id(self.hass, entry) == area
            ):
                return self.hass.states.get(entry.entity_id).state
        return None

    def issue(self, name):
        return ir.async_get(self.hass).async_get_issue("jeeves", name)

    async def publish(self, topic, payload, *, retain=False):
        payload = json.dumps(payload) if isinstance(payload, dict) else payload
        await mqtt.async_publish(self.hass, topic, payload, retain=retain)

    async def counts(self):
        return (await async_get_config_entry_diagnostics(self.hass, self.entry))["mirror"]["counts"]

    async def call(self, action, *, response=True, **data):
        return await self.hass.services.async_call(
            "jeeves", action, data, blocking=True, return_response=response
        )

    async def options(self, page, answers):
        flows = self.hass.config_entries.options
        menu = await flows.async_init(self.entry.entry_id)
        await flows.async_configure(menu["flow_id"], {"next_step_id": page})
        result = await flows.async_configure(menu["flow_id"], answers)
        await self.hass.async_block_till_done()
        return result

    async def install(self):
        flows = self.hass.config_entries.flow
        form = await flows.async_init("jeeves", context={"source": "user"})
        await flows.async_configure(
            form["flow_id"], {"night_start": "00:00:00", "night_end": "00:00:00"}
        )
        await self.hass.async_block_till_done()
        await self.options("redis", {"redis_url": self.url})
        await self.options(
            "mqtt", {"mqtt": True, "mqtt_inputs": list(MQTT_INPUTS), "mqtt_commands": True}
        )
        await eventually(self._is_listening)

    async def _is_listening(self):
        await self.publish("automation/raw/ping/study", {})
        return "mqtt_received" in await self.counts() and self.on("automation/sensor/ping/study")


@pytest.fixture
async def mirrored(hass, socket_enabled, tmp_path):
    broker, server = servers.mosquitto(tmp_path), servers.redis(tmp_path, PASSWORD)
    for each in (broker, server):
        if not each.installed:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(
                f"{each.command[0]} is not installed"
            )
    hass.config.config_dir = str(tmp_path)
    (tmp_path / "configuration.yaml").touch()
    with broker, server:
        home = Mirrored(
            hass,
            broker,
            server,
            Redis(host="127.0.0.1", port=server.port, password=PASSWORD, decode_responses=True),
        )
        assert await async_setup_component(hass, "homeassistant", {})
        form = await hass.config_entries.flow.async_init("mqtt", context={"source": "user"})
        await hass.config_entries.flow.async_configure(
            form["flow_id"], servers.mqtt_answers(broker.port)
        )
        await eventually(lambda: mqtt.is_connected(hass))
        await mqtt.async_subscribe(
            hass, "#", callback(lambda m: home.heard.append((m.topic, m.payload))), encoding=None
        )
        for name in ("Study", "Café Corner"):
            area = ar.async_get(hass).async_create(name)
            sensor = er.async_get(hass).async_get_or_create(
                "binary_sensor",
                "test",
                area.id,
                suggested_object_id=area.id,
                original_device_class="motion",
            )
            er.async_get(hass).async_update_entity(sensor.entity_id, area_id=area.id)
            hass.states.async_set(sensor.entity_id, "off")
        try:
            await home.install()
            yield home
        finally:
            server.hang(hanging=False)
            for domain in ("jeeves", "mqtt"):
                entry = hass.config_entries.async_entries(domain)[0]
                await hass.config_entries.async_unload(entry.entry_id)
            await home.redis.aclose()
