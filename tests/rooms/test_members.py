"""Which of an area's entities a room takes, and for what."""

from homeassistant.helpers import entity_registry as er
import pytest

from custom_components.jeeves.diagnostics import async_get_config_entry_diagnostics

from .devices import Binary, Device, Lamp, door, motion


async def members(house, room):
    diagnostics = await async_get_config_entry_diagnostics(house.hass, house.entry)
    return set(diagnostics["rooms"][room.id]["members"])


def part(domain, name="it"):
    device = Device(name)
    device.domain = domain
    return device


def occupancy(name):
    return Binary(name, "occupancy")


@pytest.mark.parametrize(
    ("device", "platform", "parts", "taken"),
    [
        ("Ceiling fan", "test", lambda: [Lamp("light"), part("fan")], ["light"]),
        ("Dimmer", "zwave_js", lambda: [Lamp("light"), motion("pir")], ["light", "pir"]),
        ("Speaker", "esphome", lambda: [Lamp("ring"), part("assist_satellite")], []),
        ("Robot", "test", lambda: [Lamp("light"), occupancy("dock"), part("vacuum")], []),
        ("Prusa", "octoprint", lambda: [Lamp("light")], []),
        ("CN59", "home_connect", lambda: [Lamp("internal light"), door()], []),
        ("EP1", "esphome", lambda: [Lamp("status led"), occupancy("mmwave")], ["mmwave"]),
        ("Estate", "test", lambda: [door("doors"), part("device_tracker")], []),
        ("G4", "unifiprotect", lambda: [occupancy("doorbell"), motion("seen"), part("camera")], []),
        ("Driveway", "reolink", lambda: [motion("person"), part("camera")], []),
        (
            "C1",
            "test",
            lambda: [motion("seen"), motion("motion enabled"), part("camera")],
            ["seen"],
        ),
        (
            "C2",
            "frigate",
            lambda: [occupancy("person"), occupancy("cat"), occupancy("all"), motion("seen")],
            ["person"],
        ),
        (
            "C3",
            "reolink",
            lambda: [Binary("person"), Lamp("floodlight"), part("camera")],
            ["person"],
        ),
        ("Contact", "zha", lambda: [Binary("door", "opening")], ["door"]),
        ("Contact", "zha", lambda: [Binary("window", "opening"), door("fridge door")], []),
    ],
)
async def test_only_what_serves_the_room_is_taken(house, hall, device, platform, parts, taken):
    parts = parts()
    await hall.add_device(device, *parts, platform=platform)
    await house.start()
    found = await members(house, hall)
    assert [each.label for each in parts if each.entity_id in found] == taken


async def test_a_thermostats_occupancy_only_extends_and_makes_no_room(house, hall):
    attic = await house.room("Attic", Lamp())
    await attic.add_device("Stat", occupancy("lately"), part("climate"))
    await hall.add_device("Stat 2", occupancy("lately"), part("climate"))
    await house.start()
    hall.lately.set("on")
    await house.wait(minutes=1)
    assert (house.rooms, hall.occupied) == (["Hall"], False)


async def test_a_camera_does_not_relight_the_lamp_that_it_saw_go_out(house):
    drive = await house.room("Drive", Lamp())
    await drive.add_device("C1", motion(), part("camera"))
    await house.start()
    await drive.move()
    await house.wait_until(lambda: not drive.lamp.level, within_min=10)
    await drive.move()
    await house.wait(minutes=5)
    assert drive.lamp.levels == [100, 40, 0]


@pytest.mark.parametrize("group_of", ["nothing listed", "other rooms"])
async def test_a_gateways_or_a_whole_houses_group_is_left_out(house, hall, kitchen, group_of):
    group = Lamp("group")
    listed = {"entity_id": [kitchen.lamp.entity_id]}
    attributes = listed if group_of == "other rooms" else {"is_deconz_group": True}
    group._attr_extra_state_attributes = attributes  # noqa: SLF001
    await hall.add(group)
    await house.start()
    assert group.entity_id not in await members(house, hall)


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
