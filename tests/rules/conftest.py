"""The assistant's home, with a few more things to watch."""

from homeassistant.helpers import issue_registry as ir
import pytest

from tests.assistant.conftest import bare_home  # noqa: F401
from tests.panel.conftest import log_in  # noqa: F401

MORE = {
    "binary_sensor.back": {"name": "Back Door", "area": "Kitchen", "device_class": "door"},
    "binary_sensor.front": {"name": "Front Door", "area": "Hall", "device_class": "door"},
    "binary_sensor.bell": {"name": "Doorbell", "area": "Hall"},
    "light.porch": {"name": "Porch Light", "area": "Garden"},
    "switch.heater": {"name": "Office Heater", "area": "Office"},
}
DOOR_RULE = "Whenever the back door opens, turn on the patio light"


@pytest.fixture
async def home(bare_home):  # noqa: F811
    bare_home.hass.config.latitude, bare_home.hass.config.longitude = 51.5, 0
    for entity_id, spec in MORE.items():
        await bare_home.add(entity_id, **spec)
    await bare_home.add_jeeves()
    return bare_home


async def agree(home, sentence, **speaker):
    """Say something, and yes to its question. Return the question."""
    question = await home.say(sentence, new=True, **speaker)
    assert question.listening, question.speech
    answer = await home.say("Yes", **speaker)
    assert not answer.result.response.error_code, answer.speech
    return question.speech


async def happen(home, entity_id, *states):
    """Have the world give an entity some states in turn."""
    for state in states:
        before = home.hass.states.get(entity_id)
        home.hass.states.async_set(entity_id, state, before and before.attributes)
        await home.hass.async_block_till_done()


async def switch(home, entity_id, service):
    await home.hass.services.async_call(
        entity_id.partition(".")[0], service, {"entity_id": entity_id}, blocking=True
    )
    await home.hass.async_block_till_done()


def state(home, entity_id):
    return home.hass.states.get(entity_id).state


async def listed(home, field="sentence", **caller):
    return [rule[field] for rule in (await home.ask("list_rules", **caller))["rules"]]


def repairs(home):
    issues = ir.async_get(home.hass).issues.values()
    return [each.translation_key for each in issues if each.issue_id.startswith("rule_")]
