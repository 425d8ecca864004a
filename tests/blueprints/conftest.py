"""A house with voice satellites, in which a blueprint can be put to use."""

import asyncio
import json
import logging
from pathlib import Path
import shutil

from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component
import pytest

from script.simulated_house.devices.domains import FAKES
from tests.rooms.conftest import bedroom, hall, house, kitchen

__all__ = ["bedroom", "hall", "house", "kitchen"]

BLUEPRINTS = Path(__file__).parents[2] / "blueprints"
LIKE_A_TEMPLATE = "{{ 6 * 7 }} {% if"


@pytest.fixture(autouse=True)
def until_idle(hass, monkeypatch):
    """Stand in for `async_block_till_done`, which would wait for ever for a script that waits."""
    jobs, run_in_executor = set(), hass.loop.run_in_executor

    def noting(*args):
        jobs.add(job := run_in_executor(*args))
        job.add_done_callback(jobs.discard)
        return job

    async def until_idle():
        while jobs or hass.loop._ready:  # noqa: SLF001
            await (asyncio.wait(jobs) if jobs else asyncio.sleep(0))

    monkeypatch.setattr(hass.loop, "run_in_executor", noting)
    return until_idle


@pytest.fixture
async def use(hass, house, caplog, until_idle):
    """Return a way to make `automation.it` or `script.it`, which must run without complaint."""
    shutil.copytree(BLUEPRINTS, hass.config.path("blueprints"))

    async def use(name, **inputs):
        (path,) = BLUEPRINTS.glob(f"*/jeeves/{name}.yaml")
        domain = path.parents[1].name
        config = {"alias": "It", "use_blueprint": {"path": f"jeeves/{path.name}", "input": inputs}}
        config = {"it": config} if domain == "script" else config
        saved = Path(hass.config.path("configuration.yaml"))
        await hass.async_add_executor_job(saved.write_text, json.dumps({domain: config}))
        assert await async_setup_component(hass, domain, {})
        await hass.services.async_call(domain, "reload", blocking=True)  # as the editor does
        hass.async_block_till_done = until_idle
        await house.wait()
        assert hass.states.get(f"{domain}.it").state != "unavailable"

    yield use
    del hass.async_block_till_done
    for domain in {"automation", "script"} & hass.config.components:
        await hass.services.async_call(domain, "turn_off", {"entity_id": "all"}, blocking=True)
    assert not [
        record.message
        for record in caplog.get_records("call")
        if record.levelno >= logging.WARNING
        and any(part in record.name for part in ("automation", "script", "template"))
        and "No answer" not in record.message  # from a device that the test broke
    ]


@pytest.fixture
async def said(hass, house, kitchen, bedroom):
    """Put satellites in the kitchen and the bedroom, and return where each message was said."""
    messages, registry = [], er.async_get(hass)
    for room in (kitchen, bedroom):
        entry = registry.async_get_or_create("assist_satellite", "test", room.id)
        registry.async_update_entity(entry.entity_id, area_id=room.id)
        hass.states.async_set(entry.entity_id, "idle", {"supported_features": 1})

    async def announce(call):
        entity_id = call.data["entity_id"]
        satellite = registry.async_get(entity_id if isinstance(entity_id, str) else entity_id[0])
        messages.append((satellite.area_id, call.data["message"]))

    hass.services.async_register("assist_satellite", "announce", announce)
    return messages


@pytest.fixture
def add(hass, house):
    """Return a way to add a fake device, exposed to Assist."""

    async def add(entity_id, name, room=None, **values):
        domain = entity_id.partition(".")[0]
        assert await async_setup_component(hass, domain, {})
        device = FAKES[domain](entity_id, name, values)
        await hass.data[domain].async_add_entities([device])
        er.async_get(hass).async_update_entity(entity_id, area_id=room and room.id)
        async_expose_entity(hass, "conversation", entity_id, should_expose=True)
        return device

    return add


def notifications(hass):
    """Return the persistent notifications' messages."""
    return [each["message"] for each in hass.data.get("persistent_notification", {}).values()]
