"""Rooms that bear on each other: open spaces, shared lamps, passages and the way ahead."""

import pytest

from .devices import Lamp, door, motion


@pytest.fixture
async def bathroom(house):
    return await house.room("Bathroom", motion(), Lamp())


async def test_a_chain_of_joins_is_one_space_even_where_a_part_has_no_sensor(house, hall, kitchen):
    nook = await house.room("Nook", Lamp())
    den = await house.room("Den", motion(), Lamp())
    await house.start()
    await kitchen.configure(joined=[nook.id])
    await den.configure(joined=[nook.id])
    await kitchen.move(minutes=20)
    assert "somebody is in Kitchen" in (await den.explain())["summary"]
    assert not den.occupied
    await kitchen.leave_for(hall)
    await house.wait(minutes=16)
    assert kitchen.lamp.levels == nook.lamp.levels == den.lamp.levels == [100, 40, 0]


async def test_a_lamp_put_out_by_hand_stays_out_while_the_space_is_in_use(house, kitchen):
    den = await house.room("Den", motion(), Lamp())
    await house.start()
    await kitchen.configure(joined=[den.id])
    await kitchen.move(minutes=1)
    den.lamp.by_hand(0)
    await kitchen.move(minutes=30)
    assert den.lamp.levels == [100, 0]


async def test_a_sleeper_is_not_lit_from_a_room_that_is_open_to_theirs(house, bedroom, bathroom):
    await house.start("2027-02-02 23:30")
    await bedroom.configure(joined=[bathroom.id])
    await bedroom.move(minutes=3)
    await house.wait(hours=1)
    await bathroom.move(minutes=2)
    assert (bedroom.lamp.level, bathroom.lamp.level) == (0, 12)


@pytest.mark.parametrize("watch_only", [False, True])
async def test_a_lamp_in_two_rooms_burns_while_either_needs_it(house, hall, kitchen, watch_only):
    landing = await house.room("Landing", motion())
    await house.start()
    await landing.configure(include=[hall.lamp.entity_id])
    await landing.switch("automatic_lights", not watch_only)
    await hall.leave_for(landing)
    await landing.move(minutes=15)
    assert hall.lamp.levels == [100]
    await landing.leave_for(kitchen)
    await house.wait(minutes=5)
    assert not hall.lamp.level


async def test_a_hand_on_a_shared_lamp_holds_while_either_room_is_in_use(house, hall):
    landing = await house.room("Landing", motion())
    await house.start()
    await landing.configure(include=[hall.lamp.entity_id])
    await hall.move()
    hall.lamp.by_hand(30)
    await hall.leave_for(landing)
    await landing.move(minutes=15)
    assert hall.lamp.levels == [100, 30]


async def test_stairs_are_lit_by_their_neighbours_and_are_never_occupied(house, hall, kitchen):
    stairs = await house.room("Stairs", Lamp())
    await house.start()
    await stairs.configure(neighbours=[hall.id])
    await kitchen.move()
    assert not stairs.lamp.level
    await hall.move()
    assert (stairs.lamp.level, stairs.occupied) == (100, False)
    await house.wait(minutes=3)
    assert not stairs.lamp.level


async def test_a_door_lights_a_room_with_no_sensor_across_a_restart(house, hall):
    larder = await house.room("Larder", door(), Lamp())
    await house.start()
    await larder.configure(longest_hold=120)
    larder.door.set("on")
    await house.wait(minutes=10)
    larder.door.set("off")
    await house.restart()
    assert larder.lamp.levels == [100]
    await house.wait(minutes=3)
    assert not larder.lamp.level


async def test_the_way_ahead_glows_at_night_and_is_no_stay(house, hall, bathroom, bedroom):
    await house.start("2027-02-03 02:00")
    await hall.configure(neighbours=[bathroom.id, bedroom.id])
    await hall.move()
    assert (bathroom.lamp.level, bathroom.occupied, bedroom.lamp.level) == (12, False, 0)
    await house.wait(minutes=2)
    assert not bathroom.lamp.level
    assert bathroom.state("activity").state == "empty"


async def test_nothing_is_lit_ahead_in_the_evening(house, hall, bathroom):
    await house.start()
    await hall.configure(neighbours=[bathroom.id])
    await hall.move()
    assert bathroom.lamp.calls == []


async def test_the_usual_way_is_learned_in_three_trips(house, hall, bathroom, kitchen):
    await house.start("2027-02-03 00:30")
    glowed = []
    for _ in range(4):
        await hall.move()
        await house.wait(seconds=8)
        glowed.append(bool(bathroom.lamp.level))
        await bathroom.move()
        await house.wait(minutes=40)
    assert glowed == [False, False, False, True]
    assert kitchen.lamp.calls == []


async def test_stairs_are_lit_when_named_from_beside_them_but_no_bedroom_is(house, hall):
    stairs, den = await house.room("Stairs", Lamp()), await house.room("Den", Lamp())
    spare = await house.room("Spare room", Lamp())
    await house.start()
    await spare.configure()
    form, neighbours = await hall.form(), [stairs.id, den.id, spare.id]
    answers = {"type": "hall", "spaces": {"neighbours": neighbours}}
    await house.hass.config_entries.subentries.async_configure(form["flow_id"], answers)
    await house.settle()
    await hall.move()
    assert (stairs.lamp.level, den.lamp.level, spare.lamp.level) == (100, 0, 0)
