"""Which of an area's entities a room takes, and for what."""

from homeassistant.helpers import device_registry as dr, entity_registry as er
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry

from .devices import Binary, Lamp, door, motion


async def members(house, room):
    """Return the members that the room's form lists."""
    flows = house.hass.config_entries.subentries
    form = await flows.async_init(
        (house.entry.entry_id, "room"),
        context={"source": "reconfigure", "subentry_id": room.subentry.subentry_id},
    )
    flows.async_abort(form["flow_id"])
    return set(form["description_placeholders"]["members"].replace("`", "").split(", "))


def add_appliance(hass, room, platform, *domains):
    """Put a device in a room, with an entity in each domain."""
    owner = MockConfigEntry(domain=platform)
    owner.add_to_hass(hass)
    devices = dr.async_get(hass)
    device = devices.async_get_or_create(
        config_entry_id=owner.entry_id, identifiers={(platform, "appliance")}
    )
    devices.async_update_device(device.id, area_id=room.id)
    for domain in domains:
        er.async_get(hass).async_get_or_create(
            domain, platform, "appliance", device_id=device.id, suggested_object_id="appliance"
        )


@pytest.mark.parametrize(
    ("platform", "other_domain", "taken"),
    [
        ("test", "sensor", True),
        ("test", "assist_satellite", False),
        ("test", "vacuum", False),
        ("octoprint", "sensor", False),
    ],
)
async def test_a_satellites_or_a_machines_light_is_no_lamp(
    house, hall, platform, other_domain, taken
):
    add_appliance(house.hass, hall, platform, "light", other_domain)
    await house.start()
    assert ("light.appliance" in await members(house, hall)) == taken


async def test_a_fridges_door_is_not_the_rooms(house):
    kitchen = await house.room("Kitchen", motion(), door(), door("fridge door"))
    await house.start()
    assert await members(house, kitchen) == {kitchen.motion.entity_id, kitchen.door.entity_id}


async def test_a_group_of_the_rooms_lamps_is_left_out(house, hall):
    group = Lamp("group")
    group._attr_extra_state_attributes = {"entity_id": [hall.lamp.entity_id]}  # noqa: SLF001
    await hall.add(group)
    await house.start()
    await hall.move()
    assert hall.lamp.level
    assert group.calls == []


async def test_an_included_sensor_with_no_class_counts_as_presence(house, hall):
    attic = await house.room("Attic", Binary("mat"))
    await house.start()
    await hall.configure(include=[attic.mat.entity_id])
    attic.mat.set("on")
    await house.wait(minutes=20)
    assert hall.occupied
    assert hall.lamp.level


@pytest.mark.parametrize(
    ("name", "setting", "held"),
    [
        ("door", None, True),
        ("door", "outside_doors", False),
        ("side door", None, False),
        ("side door", "inside_doors", True),
    ],
)
async def test_only_an_inside_door_shuts_somebody_in(house, hall, name, setting, held):
    bathroom = await house.room("Bathroom", motion(), way := door(name), Lamp())
    await house.start()
    if setting:
        await bathroom.configure(**{setting: [way.entity_id]})
    way.set("on")
    way.set("off")
    await bathroom.move(minutes=3)
    await hall.move(minutes=30)
    assert bathroom.occupied == held


async def test_a_lamp_that_is_carried_to_another_room_goes_by_that_room(house, hass, hall, kitchen):
    await house.start()
    er.async_get(hass).async_update_entity(hall.lamp.entity_id, area_id=kitchen.id)
    await house.settle()
    await hall.move()
    assert hall.lamp.calls == []
    await kitchen.move()
    assert hall.lamp.level
