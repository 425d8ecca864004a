"""Setting up, and following the home as it changes."""

from homeassistant.helpers import area_registry as ar, entity_registry as er
from homeassistant.setup import async_setup_component
import pytest

from .devices import Lamp, motion


async def test_each_sensed_area_becomes_a_room(house, hall, kitchen):
    await house.room("Attic", Lamp())
    await house.start()
    assert house.rooms == ["Hall", "Kitchen"]
    assert hall.subentry.data["type"] == "hall"


async def test_a_home_without_sensors_gets_no_rooms(house):
    await house.start()
    assert house.rooms == []


async def test_an_unticked_area_is_not_offered_again_but_can_be_added(house, hass, hall, kitchen):
    await house.start(rooms=[hall.id])
    assert (house.rooms, house.repairs) == (["Hall"], [])
    flows = hass.config_entries.subentries
    form = await flows.async_init((house.entry.entry_id, "room"), context={"source": "user"})
    refused = await flows.async_configure(form["flow_id"], {"area_id": hall.id})
    assert refused["errors"] == {"area_id": "already_a_room"}
    await flows.async_configure(form["flow_id"], {"area_id": kitchen.id})
    await house.settle()
    await kitchen.move()
    assert kitchen.lamp.level


async def test_a_room_that_an_automation_drives_starts_watch_only(house, hass, hall):
    automation = {
        "alias": "Hall light",
        "triggers": {"trigger": "event", "event_type": "never"},
        "actions": {"action": "light.turn_on", "target": {"entity_id": hall.lamp.entity_id}},
    }
    assert await async_setup_component(hass, "automation", {"automation": automation})
    await house.start()
    await hall.move()
    assert hall.lamp.calls == []
    assert "Hall light drives them" in (await hall.explain())["summary"]


@pytest.mark.parametrize(
    ("step", "drives"),
    [
        ({"action": "light.turn_on", "target": {"area_id": "hall"}}, True),
        (
            {
                "if": "{{ true }}",
                "then": {"action": "light.toggle", "entity_id": "light.hall_lamp"},
            },
            True,
        ),
        ({"action": "light.turn_off", "target": {"area_id": "hall"}}, False),
        ({"action": "media_player.media_pause", "target": {"area_id": "hall"}}, False),
        ({"action": "light.turn_on", "target": {"entity_id": "{{ lamp }}"}}, False),
    ],
)
async def test_only_an_automation_that_lights_the_lamps_drives_them(
    house, hass, hall, step, drives
):
    automation = {
        "triggers": {"trigger": "state", "entity_id": hall.lamp.entity_id},
        "actions": step,
    }
    assert await async_setup_component(hass, "automation", {"automation": automation})
    await house.start()
    assert hall.state("automatic_lights").state == ("off" if drives else "on")


async def test_an_automation_that_is_deleted_is_no_longer_blamed(house, hass, hall):
    step = {"action": "light.turn_on", "entity_id": hall.lamp.entity_id}
    automation = {"id": "1", "triggers": {"trigger": "event", "event_type": "x"}, "actions": step}
    assert await async_setup_component(hass, "automation", {"automation": automation})
    await house.start()
    er.async_get(hass).async_remove(*hass.states.async_entity_ids("automation"))
    await house.settle()
    assert "automatic lights are off" in (await hall.explain())["summary"]


async def test_a_later_room_only_watches_if_the_rest_were_set_up_so(house, hall):
    await house.start(control_lights=False)
    attic = await house.room("Attic", motion(), Lamp())
    await attic.configure()
    await attic.move()
    assert (attic.occupied, attic.lamp.calls) == (True, [])


async def test_an_area_that_is_deleted_and_made_again_is_offered(house, hass, hall):
    await house.start()
    ar.async_get(hass).async_delete(hall.id)
    await house.settle()
    await house.room("Hall", motion("new sensor"))
    await house.settle()
    assert house.repairs == ["new_room"]


async def test_an_area_that_gains_a_sensor_is_offered(house, hass, hall):
    assert await async_setup_component(hass, "repairs", {})
    await house.start()
    attic = await house.room("Attic", motion(), Lamp())
    await house.settle()
    assert (house.rooms, house.repairs) == (["Hall"], ["new_room"])
    flows = hass.data["repairs"]["flow_manager"]
    form = await flows.async_init("jeeves", data={"issue_id": f"new_room_{attic.id}"})
    await flows.async_configure(form["flow_id"], {})
    await house.settle()
    assert (house.rooms, house.repairs) == (["Attic", "Hall"], [])


async def test_members_come_live_and_an_exclusion_follows_a_rename(house, hass, hall):
    await house.start()
    await hall.configure(exclude=[hall.lamp.entity_id])
    er.async_get(hass).async_update_entity(hall.lamp.entity_id, new_entity_id="light.renamed")
    await hall.add(Lamp("sconce"))
    await house.settle()
    await hall.move()
    assert (hall.lamp.level, hall.sconce.level) == (0, 100)


async def test_rooms_follow_their_areas(house, hass, hall, kitchen):
    await house.start()
    ar.async_get(hass).async_update(hall.id, name="Landing")
    ar.async_get(hass).async_delete(kitchen.id)
    await house.settle()
    assert house.rooms == ["Landing"]
    await hall.move()
    assert hall.lamp.level


async def test_night_can_follow_an_entity(house, hass, hall):
    await house.start()
    await house.set_options(night_entity="input_boolean.night")
    hass.states.async_set("input_boolean.night", "on")
    await house.wait(seconds=1)
    await hall.move()
    assert hall.lamp.level == 12
