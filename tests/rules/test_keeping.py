"""Rules on disk, through changes to the home, by action and as automations."""

import asyncio
from unittest.mock import patch

from homeassistant.core import Context
from homeassistant.exceptions import ServiceValidationError, Unauthorized
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component
from homeassistant.util.file import WriteError
import pytest

from tests.panel.conftest import RefusedError
from tests.reminders.clock import restart, wait

from .conftest import DOOR_RULE, agree, happen, listed, repairs, state


async def call(home, action, user=None, **data):
    context = Context(user_id=user and user.id)
    await home.hass.services.async_call("jeeves", action, data, blocking=True, context=context)
    await home.hass.async_block_till_done()


async def test_a_rule_is_on_disk_before_jeeves_says_so(home, hass_storage):
    await home.say(DOOR_RULE)
    with patch(
        "homeassistant.helpers.storage.Store._async_write_data", side_effect=WriteError("full")
    ):
        assert "couldn't save" in (await home.say("Yes")).speech
    assert await listed(home) == []

    await agree(home, DOOR_RULE)
    await agree(home, DOOR_RULE)
    assert len(hass_storage["jeeves.rules"]["data"]["rules"]) == 1


async def test_a_damaged_rule_costs_no_other(home, hass, hass_storage):
    await agree(home, DOOR_RULE)
    await agree(home, "Every day at 9 pm, close the curtains")
    await hass.config_entries.async_unload(home.entry.entry_id)
    hass_storage["jeeves.rules"]["data"]["rules"][1]["moments"][0]["clock"] = "25:61"
    with patch("custom_components.jeeves.storage.save_json"):
        assert await hass.config_entries.async_setup(home.entry.entry_id)
    assert len(await listed(home)) == 1


async def test_a_rule_follows_a_renamed_entity_even_while_jeeves_is_stopped(home, hass, freezer):
    registry = er.async_get(hass)
    await agree(home, DOOR_RULE)
    registry.async_update_entity(
        "binary_sensor.back", new_entity_id="binary_sensor.yard", name="Yard Door"
    )
    await hass.async_block_till_done()
    await hass.config_entries.async_unload(home.entry.entry_id)
    registry.async_update_entity("light.patio", new_entity_id="light.terrace")
    await hass.config_entries.async_setup(home.entry.entry_id)
    await hass.async_block_till_done()

    await happen(home, "binary_sensor.yard", "on")

    assert state(home, "light.terrace") == "on"
    await restart(home, freezer)
    assert await listed(home) == ["Whenever the Yard Door opens, turn on the Patio Light."]
    assert await listed(home, "last_run") == ["2026-03-04T18:00:00+00:00"]


async def test_a_rule_is_paused_for_as_long_as_its_device_is_gone(home, hass, freezer):
    await agree(home, DOOR_RULE)
    er.async_get(hass).async_remove("light.patio")
    await hass.async_block_till_done()
    await restart(home, freezer)
    assert (await listed(home, "paused"), repairs(home)) == (["device_gone"], ["rule_device_gone"])
    assert "light.patio, which has gone" in (await home.say("Resume the back door rule")).speech

    await home.add("light.patio", name="Patio Light", area="Garden")
    await hass.async_block_till_done()
    await happen(home, "binary_sensor.back", "on")
    assert (state(home, "light.patio"), repairs(home)) == ("on", [])


async def test_a_rule_for_tonight_is_gone_tomorrow(home, hass, freezer):
    await agree(home, "If the back door opens tonight, turn on the patio light")
    await wait(hass, freezer, hours=8)
    await happen(home, "binary_sensor.back", "on")
    assert state(home, "light.patio") == "on"
    await wait(hass, freezer, hours=4)
    assert await listed(home) == []


async def test_the_actions_make_change_and_delete(home):
    await home.ask("set_rule", text=DOOR_RULE, preview=True)
    assert await listed(home) == []
    (rule,) = (await home.ask("set_rule", text=DOOR_RULE))["rules"]
    await home.ask("set_rule", id=rule["id"], text="only after dark")
    assert await listed(home) == [
        "Whenever the Back Door opens after dark, turn on the Patio Light."
    ]
    await home.ask("set_rule", id=rule["id"], text="Whenever the doorbell rings, pause the TV")
    await call(home, "pause_rule", id=rule["id"])
    assert await listed(home, "paused") == ["by_hand"]
    await call(home, "delete_rule", id=rule["id"])

    for action, data, complaint in (
        ("resume_rule", {"id": rule["id"]}, "no such rule"),
        ("set_rule", {"text": "Turn on the patio light"}, "Nothing was kept"),
        ("set_rule", {"text": "Whenever the back door opens"}, "What shall I do"),
        ("set_rule", {"text": "Every day at 7 am unlock the front door"}, "let somebody in"),
        ("set_rule", {"text": "when " * 200}, "too long"),
        ("teach", {"phrase": "snug", "meaning": "frobnicate"}, "wouldn't understand"),
    ):
        with pytest.raises(ServiceValidationError, match=complaint):
            await call(home, action, **data)
    assert (await listed(home), state(home, "light.patio")) == ([], "off")


async def test_a_user_sees_and_changes_only_what_they_could_by_hand(home, log_in):
    await agree(home, DOOR_RULE)
    await agree(home, "Whenever the front door opens, turn on the porch light")
    (rule_id, _) = await listed(home, "id")
    reader = await log_in("read_only")
    policy = {
        "conversation.jeeves": True,
        "binary_sensor.back": {"read": True},
        "light.patio": {"read": True},
    }
    limited = await log_in("user", {"entities": {"entity_ids": policy | {home.agent_id: True}}})

    assert [rule["may_change"] for rule in (await limited.ask("rules"))["rules"]] == [False]
    assert "isn't allowed" in (await home.say("Pause the back door rule", user=limited.user)).speech
    assert "aren't allowed" in (await home.say(DOOR_RULE, user=limited.user)).speech
    lesson = await home.say("When I say hello, turn on the patio light", user=limited.user)
    assert "aren't allowed" in lesson.speech
    with pytest.raises(ServiceValidationError):
        await call(home, "delete_rule", limited.user, id=rule_id)
    with pytest.raises(Unauthorized):
        await call(home, "pause_rule", reader.user, id=rule_id)
    with pytest.raises(RefusedError, match="not_allowed"):
        await reader.ask("rules/automation", rule_id=rule_id)


async def test_an_automation_does_what_its_rule_did(home, hass, freezer, log_in):
    admin = await log_in("admin")
    for sentence in (
        f"{DOOR_RULE} for five minutes if Robin is home",
        "When the doorbell rings, announce that {{ 7 * 7 }} is here",
        "Whenever nobody is home between sunset and 2 am, dim the floor lamp",
        "Every weekday half an hour before sunrise, tell me the weather",
    ):
        await agree(home, sentence)
    rule_ids = await listed(home, "id")
    with pytest.raises(RefusedError, match="automation_not_loaded"):
        await admin.ask("rules/hand_over", rule_id=rule_ids[0])
    made = [await admin.ask("rules/automation", rule_id=rule_id) for rule_id in rule_ids]
    config = {"automation": [each["config"] | {"id": each["id"]} for each in made]}
    assert await async_setup_component(hass, "automation", config)
    with patch("homeassistant.config.load_yaml_config_file", return_value=config):
        for rule_id in rule_ids:
            await admin.ask("rules/hand_over", rule_id=rule_id)
    assert await listed(home) == []

    await happen(home, "binary_sensor.bell", "on", "off", "on")
    assert [each["message"] for each in hass.data["persistent_notification"].values()] == [
        r"7 \* 7 }} is here"
    ]
    brightness = hass.states.get("light.floor_lamp").attributes["brightness"]
    await happen(home, "person.robin", "not_home", "home")
    assert hass.states.get("light.floor_lamp").attributes["brightness"] < brightness
    hass.states.async_set("binary_sensor.back", "on")
    for _ in range(100):  # the automation is left waiting, so the loop can't be drained
        await asyncio.sleep(0)
    assert state(home, "light.patio") == "on"
    await wait(hass, freezer, minutes=5)
    assert state(home, "light.patio") == "off"
    await hass.services.async_call("automation", "turn_off", {"entity_id": "all"}, blocking=True)
