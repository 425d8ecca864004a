"""Each form names what it refuses, and can then be put right."""

from unittest.mock import patch

from homeassistant.requirements import RequirementsNotFound

from tests.rooms.conftest import hall, house

__all__ = ["hall", "house"]


async def answer(house, page, **answers):
    flows = house.hass.config_entries.options
    menu = await flows.async_init(house.entry.entry_id)
    await flows.async_configure(menu["flow_id"], {"next_step_id": page})
    return await flows.async_configure(menu["flow_id"], answers)


async def test_a_page_saves_its_own_options_and_leaves_the_rest(house):
    await house.start(night_start="22:00:00")
    await answer(house, "assistant", context=["location"])
    await house.settle()
    assert house.entry.options == {
        "night_start": "22:00:00",
        "night_end": "06:00:00",
        "context": ["location"],
        "reply_length": "full",
    }


async def test_a_rooms_form_names_what_it_refuses_and_saves_the_rest(hass, house, hall):
    await house.start()
    await hall.configure(brightest_pct=50, glow_pct=5)
    flows, lamp = hass.config_entries.subentries, [hall.lamp.entity_id]
    flow_id = (await hall.form())["flow_id"]
    answers = {"type": "hall", "levels": {}, "members": {"include": lamp, "exclude": lamp}}
    refused = await flows.async_configure(flow_id, answers)
    assert refused["errors"] == {"base": "refused"}
    assert "both included and left out" in refused["description_placeholders"]["problem"]
    await flows.async_configure(flow_id, answers | {"members": {"exclude": lamp}})
    assert await hall.configure() == {
        "type": "hall",
        "light_mode": "automatic",
        "glow_pct": 5,
        "exclude": lamp,
    }


async def test_a_rooms_form_still_takes_settings_outside_their_sections(hass, house, hall):
    await house.start()
    flow_id = (await hall.form())["flow_id"]
    await hass.config_entries.subentries.async_configure(
        flow_id, {"type": "hall", "target_lux": 90}
    )
    assert hall.subentry.data["target_lux"] == 90


async def test_mqtt_needs_the_mqtt_integration(house):
    await house.start()
    assert (await answer(house, "mqtt", mqtt=True))["errors"] == {"mqtt": "no_mqtt"}


async def test_redis_is_refused_when_its_driver_cannot_be_downloaded(house):
    await house.start()
    failure = RequirementsNotFound("jeeves", ["redis"])
    with patch("custom_components.jeeves.mirror.writer.async_require", side_effect=failure):
        refused = await answer(house, "redis", redis_url="redis://127.0.0.1")
    assert refused["errors"] == {"redis_url": "cannot_connect"}
    assert "redis" in refused["description_placeholders"]["cause"]


async def test_an_agent_that_only_talks_needs_no_warning(hass, house):
    await house.start()
    hass.states.async_set("conversation.meek", "unknown")
    saved = await answer(house, "models", chat_agent="conversation.meek")
    await house.settle()
    assert saved["data"]["chat_agent"] == "conversation.meek"


async def test_the_form_for_a_home_without_sensors_can_be_shown_again(hass, house):
    form = await hass.config_entries.flow.async_init("jeeves", context={"source": "user"})
    again = await hass.config_entries.flow.async_configure(form["flow_id"])
    assert again["step_id"] == "voice_only"


async def test_only_one_jeeves_can_be_added(hass, house):
    await house.start()
    again = await hass.config_entries.flow.async_init("jeeves", context={"source": "user"})
    assert again["reason"] == "single_instance_allowed"
