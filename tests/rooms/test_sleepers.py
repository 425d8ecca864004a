"""Nobody who is in bed gets a light on them."""

from homeassistant.core import Context
import pytest

from custom_components.jeeves.rooms.guesses import guess_room_type

from .devices import Lamp, motion, radar


@pytest.fixture
async def child(house):
    return await house.room("Noor's Room", motion(), Lamp(), Lamp("night light"))


async def put_to_bed(house, child, hall):
    await hall.leave_for(child)
    await child.move(minutes=5)
    child.lamp.by_hand(0)
    await child.leave_for(hall)
    await house.wait(minutes=30)


async def test_turning_over_lights_nothing_and_nor_does_a_parent_looking_in(house, child, hall):
    await house.start()
    await put_to_bed(house, child, hall)
    await child.move()
    assert child.state("lighting").state == "asleep"
    await house.wait(minutes=20)
    await hall.leave_for(child)
    await child.leave_for(hall)
    await house.wait(minutes=30)
    await child.move()
    assert (child.lamp.levels, child.night_light.levels) == ([100, 0], [])


async def test_whoever_put_the_light_out_and_left_gets_it_back(house, child, hall):
    await house.start()
    await put_to_bed(house, child, hall)
    await hall.leave_for(child)
    assert child.lamp.levels == [100, 0, 100]


async def test_only_a_neighbour_can_be_come_from(house, child, hall, kitchen):
    await house.start()
    await hall.configure(neighbours=[child.id])
    await put_to_bed(house, child, hall)
    await kitchen.leave_for(child)
    assert child.lamp.levels == [100, 0]


async def test_neighbours_are_learned_from_who_comes_in_from_where(house, child, hall, kitchen):
    await house.start("2027-02-02 13:00")
    for _ in range(9):
        await hall.leave_for(child)
        await child.leave_for(hall)
        await house.wait(minutes=35)
    assert (await child.explain())["learned"]["neighbours"] == [hall.id]
    await put_to_bed(house, child, hall)
    await kitchen.leave_for(child)
    assert not child.lamp.level


async def test_a_night_lamp_that_was_left_on_burns_until_the_sleeper_is_up(house, child, hall):
    await house.start("2027-02-02 21:30")
    await child.move(minutes=2)
    child.night_light.by_hand(8)
    await put_to_bed(house, child, hall)
    await hall.leave_for(child)
    await house.wait(hours=9)
    assert (child.lamp.level, child.night_light.levels) == (0, [8])
    await child.move(minutes=3)
    await child.leave_for(hall)
    await house.wait(minutes=20)
    assert not child.night_light.level


async def test_a_hand_on_the_switch_ends_a_bedtime(house, child, hall):
    await house.start()
    await put_to_bed(house, child, hall)
    await child.move()
    child.lamp.by_hand(70)
    await child.move(minutes=2)
    assert (child.state("occupancy").attributes["method"], child.lamp.level) == ("sensor", 70)


async def test_a_radar_that_goes_on_seeing_somebody_in_the_dark_sees_a_sleeper(house, hall):
    bedroom = await house.room("Bedroom", radar(), Lamp())
    await house.start()
    bedroom.radar.set("on")
    await house.wait(minutes=5)
    bedroom.lamp.by_hand(0)
    await house.wait(minutes=11)
    assert bedroom.state("occupancy").attributes["method"] == "asleep"


async def test_a_bedtime_survives_a_restart(house, child, hall):
    await house.start()
    await put_to_bed(house, child, hall)
    await house.restart()
    await child.move()
    assert child.lamp.levels == [100, 0]


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("Guest Suite", "bedroom"),
        ("Guest's room", "bedroom"),
        ("Noor\N{RIGHT SINGLE QUOTATION MARK}s Room", "bedroom"),
        ("Noors Zimmer", "bedroom"),
        ("Kamer van Noor", "bedroom"),
        ("Ada", "bedroom"),
        ("Adas room", "bedroom"),
        ("Ada's Office", "office"),
        ("Ada's playroom", "living"),
        ("Kueche", "kitchen"),
        ("Salle de douche", "bathroom"),
        ("Salle à manger", "living"),
        ("Garden Office", "office"),
        ("Garden room", "other"),
        ("Kitchen garden", "outdoor"),
        ("Camera cupboard", "other"),
        ("Camera da letto", "bedroom"),
    ],
)
def test_a_rooms_type_is_guessed_from_its_name(name, kind):
    assert guess_room_type(name, people=["Ada Byron"]) == kind


async def test_a_lamp_lit_from_a_phone_in_the_night_lasts_while_they_read(
    house, bedroom, hass_owner_user
):
    await house.start("2027-02-02 23:10")
    await bedroom.move(minutes=5)
    await house.wait(hours=2)
    phone = Context(user_id=hass_owner_user.id)
    await house.turn(bedroom.reading_lamp.entity_id, True, phone, brightness_pct=20)
    for _ in range(6):
        await house.wait(minutes=9)
        await bedroom.move()
    assert bedroom.reading_lamp.levels[-2:] == [0, 20]
    await house.wait(minutes=35)
    assert not bedroom.reading_lamp.level
