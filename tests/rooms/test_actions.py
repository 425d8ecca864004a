"""The room actions, and the other ways in which Jeeves explains itself."""

import logging

from homeassistant.core import Context
from homeassistant.exceptions import ServiceValidationError, Unauthorized
from homeassistant.helpers.json import json_dumps
import pytest
from pytest_homeassistant_custom_component.common import async_capture_events

from custom_components.jeeves.diagnostics import async_get_config_entry_diagnostics
from custom_components.jeeves.logbook import async_describe_events


async def test_an_override_lasts_until_it_ends_or_is_cleared(house, hall, kitchen):
    await house.start()
    await house.act("set_override", entity_id="all", duration={"minutes": 5})
    await hall.move()
    assert not hall.lamp.level
    await hall.act("clear_override")
    assert hall.lamp.level
    await kitchen.move(minutes=4)
    assert not kitchen.lamp.level
    await kitchen.move(minutes=2)
    assert kitchen.lamp.level


@pytest.mark.parametrize(
    ("data", "error"),
    [
        ({}, "no_target"),
        ({"area_id": "nowhere"}, "not_a_room"),
        ({"area_id": "hall", "duration": "a while"}, "bad_field"),
        ({"area_id": "hall", "duration": "inf"}, "bad_field"),
        ({"entity_id": True}, "bad_field"),
        ({"area_id": "hall", "duration": {"minutes": -1}}, "bad_field"),
    ],
)
async def test_bad_input_gets_a_translated_error(house, hall, data, error):
    await house.start()
    with pytest.raises(ServiceValidationError) as raised:
        await house.act("set_override", **data)
    assert raised.value.translation_key == error


@pytest.mark.parametrize("action", ["set_override", "clear_override", "reset_learning"])
async def test_a_read_only_user_may_only_ask(house, hall, hass_read_only_user, action):
    await house.start()
    context = Context(hass_read_only_user.id)
    assert await house.act("explain", context)
    with pytest.raises(Unauthorized):
        await house.act(action, context, area_id=hall.id)


async def test_a_rooms_past_is_explained_only_to_admins(
    house, hall, hass_read_only_user, hass_admin_user
):
    await house.start()
    for user, shown in ((hass_read_only_user, set()), (hass_admin_user, {"journal", "learned"})):
        explained = (await house.act("explain", Context(user.id)))["rooms"][hall.id]
        assert explained.keys() & {"journal", "learned"} == shown


async def test_the_logbook_names_jeeves_as_the_cause(house, hass, hall):
    await house.start()
    events, describers = async_capture_events(hass, "jeeves_lighting"), {}
    async_describe_events(hass, lambda _, kind, describe: describers.update({kind: describe}))
    await hall.move()
    assert hass.states.get(hall.lamp.entity_id).context == events[0].context
    assert "Hall lights because somebody" in describers["jeeves_lighting"](events[0])["message"]


async def test_the_debug_log_tells_a_stays_story(house, hall, caplog):
    await house.start()
    with caplog.at_level(logging.DEBUG, "custom_components.jeeves"):
        await hall.move()
        hall.lamp.by_hand(30)
        await house.wait(minutes=15)
    for line in (
        "hall: sent LampCommand(entity_id='light.hall_lamp'",
        "hall is occupied",
        "light.hall_lamp was set by person",
        "light.hall_lamp is now remembered",
        "hall is empty",
    ):
        assert line in caplog.text


async def test_diagnostics_hold_the_readings_and_no_people(house, hass, hall):
    await house.start()
    await house.set_options(people=[{"person": "person.ada"}])
    await hall.move(minutes=1)
    diagnostics = await async_get_config_entry_diagnostics(hass, house.entry)
    assert {"Motion", "Light"} <= {r["kind"] for r in diagnostics["rooms"][hall.id]["last_hour"]}
    assert "person.ada" not in json_dumps(diagnostics)
