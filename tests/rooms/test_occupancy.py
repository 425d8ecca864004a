"""When a room is in use, and when it has emptied."""

from homeassistant.helpers import entity_registry as er
import pytest

from custom_components.jeeves.const import DAY
from custom_components.jeeves.occupancy.habits import SensorHabits
from custom_components.jeeves.occupancy.holds import Histogram
from custom_components.jeeves.storage import salvage

from .devices import Lamp, door, motion, radar, tv


async def test_entry_is_immediate_and_says_why(house, hall):
    await house.start()
    assert not hall.occupied
    await hall.move()
    assert hall.occupied
    assert hall.state("occupancy").attributes["reasoning"] == "A sensor sees somebody."


async def test_a_hall_empties_soon_after_somebody_is_seen_leaving(house, hall, kitchen):
    await house.start()
    await hall.move(minutes=6)
    await hall.leave_for(kitchen)
    await kitchen.move(minutes=4)
    assert not hall.occupied
    assert kitchen.occupied


@pytest.mark.parametrize("name", ["Bathroom", "Lounge", "Study", "Bedroom", "Garage", "Attic"])
async def test_a_settled_stay_survives_4_minutes_and_ends_within_15(house, hall, name):
    room = await house.room(name, motion())
    await house.start()
    await room.move(minutes=5)
    await room.leave_for(hall)
    await house.wait(minutes=4, seconds=20)
    assert room.occupied
    await house.wait(minutes=11)
    assert not room.occupied


async def test_a_still_home_holds_the_last_room_longer_as_confidence_falls(house, hall, kitchen):
    lounge = await house.room("Lounge", motion())
    await house.start()
    await lounge.move(minutes=5)
    await house.wait(minutes=1)
    at_first = lounge.state("occupancy").attributes["confidence"]
    await house.wait(minutes=20)
    assert lounge.occupied
    assert lounge.state("occupancy").attributes["confidence"] < at_first
    await house.wait(hours=3)
    assert not lounge.occupied


async def test_movement_outdoors_says_nothing_about_indoors(house):
    lounge, garden = await house.room("Lounge", motion()), await house.room("Garden", motion())
    await house.start()
    await lounge.move(minutes=5)
    await lounge.leave_for(garden)
    await house.wait(minutes=1)
    assert "Nothing has moved anywhere else" in lounge.state("occupancy").attributes["reasoning"]


async def test_the_front_door_is_a_sign_of_leaving(house):
    hall = await house.room("Hall", motion(), door("front door"))
    await house.start()
    await hall.move()
    await house.wait(seconds=5)
    hall.front_door.set("on")
    await house.wait(minutes=2)
    assert not hall.occupied
    assert "seen leaving" in hall.state("occupancy").attributes["reasoning"]


@pytest.mark.parametrize("fate", ["stays", "joins a room", "is removed"])
async def test_a_front_door_counts_where_the_hall_has_no_sensor(house, hass, kitchen, fate):
    lobby = await house.room("Lobby", door("front door"))
    await house.start()
    if fate == "joins a room":
        await kitchen.configure(include=[lobby.front_door.entity_id])
    elif fate == "is removed":
        er.async_get(hass).async_update_entity(lobby.front_door.entity_id, area_id=None)
    await house.settle()
    await kitchen.move(minutes=5)
    await house.wait(seconds=10)
    lobby.front_door.set("on")
    await house.wait(minutes=7)
    assert kitchen.occupied is (fate == "is removed")


async def test_whoever_comes_in_by_a_door_in_no_room_is_lit_at_once(house, hass, kitchen):
    lobby = await house.room("Lobby", door("front door"))
    await house.start()
    hass.states.async_set("person.ada", "not_home")
    await house.wait(minutes=15)
    lobby.front_door.set("on")
    await kitchen.move()
    assert kitchen.lamp.level


async def test_a_television_extends_a_stay_and_never_starts_one(house, hall):
    lounge = await house.room("Lounge", motion(), tv())
    await house.start()
    lounge.tv.set("playing")
    await house.wait(minutes=1)
    assert not lounge.occupied
    await lounge.move(minutes=3)
    await hall.move(minutes=60)
    assert lounge.occupied
    lounge.tv.set("off")
    await house.wait(minutes=3)
    assert lounge.occupied
    await house.wait(minutes=2)
    assert not lounge.occupied


@pytest.mark.parametrize("moves_after_shutting", [True, False])
async def test_a_shut_door_holds_only_somebody_who_moved_behind_it(
    house, hall, moves_after_shutting
):
    bathroom = await house.room("Bathroom", motion(), door())
    await house.start()
    bathroom.door.set("on")
    await bathroom.move(minutes=3)
    bathroom.door.set("off")
    await house.wait(minutes=1)
    if moves_after_shutting:
        await bathroom.move()
    await hall.move(minutes=30)
    assert bathroom.occupied is moves_after_shutting


async def test_a_persons_room_sensor_extends_a_stay(house, hass, hall, kitchen):
    await house.start()
    await house.set_options(people=[{"person": "person.ada", "room_sensor": "sensor.ada_room"}])
    hass.states.async_set("sensor.ada_room", "Kitchen")
    await house.wait(minutes=1)
    assert not kitchen.occupied
    await kitchen.leave_for(hall)
    await house.wait(hours=1)
    assert kitchen.occupied
    hass.states.async_set("sensor.ada_room", "not_home")
    await house.wait(minutes=5)
    assert not kitchen.occupied


async def test_the_sensor_that_sees_the_cat_only_extends(house):
    lounge = await house.room("Lounge", motion(), motion("floor"))
    await house.start()
    await lounge.configure(extends_only=[lounge.floor.entity_id])
    lounge.floor.set("on")
    await house.wait(minutes=1)
    assert not lounge.occupied
    await lounge.move()
    await house.wait(hours=1)
    assert lounge.occupied


@pytest.mark.parametrize("guests", [True, False])
async def test_everybody_away_shortens_a_hold_unless_there_are_guests(house, hass, guests):
    lounge = await house.room("Lounge", motion(), tv())
    await house.start()
    await house.switch("guest_mode", guests)
    lounge.tv.set("playing")
    await lounge.move(minutes=5)
    hass.states.async_set("person.ada", "not_home")
    await house.wait(minutes=6)
    assert lounge.occupied is guests


async def test_keep_occupied_holds_a_room_until_it_is_switched_off(house, kitchen):
    await house.start()
    await kitchen.switch("keep_occupied", True)
    await house.wait(hours=3)
    assert kitchen.occupied
    assert kitchen.lamp.level
    await kitchen.switch("keep_occupied", False)
    await house.wait(minutes=30)
    assert not kitchen.lamp.level


async def test_a_sensor_that_comes_back_still_on_is_not_motion(house, hall):
    await house.start()
    hall.motion.set("on")
    hall.motion.set_available(False)
    await house.wait(minutes=15)
    assert not hall.occupied
    hall.motion.set_available(True)
    await house.wait(minutes=1)
    assert not hall.occupied


async def test_a_stuck_radar_is_discounted_until_it_clears(house):
    hall = await house.room("Hall", radar(), Lamp())
    await house.start()
    hall.radar.set("on")
    await house.wait(hours=2, minutes=30)
    assert not hall.lamp.level
    assert house.repairs == ["sensor_stuck"]
    hall.radar.set("off")
    await house.wait(minutes=1)
    assert house.repairs == []
    hall.radar.set("on")
    await house.wait()
    assert hall.lamp.level


async def test_a_chattering_sensor_is_discounted_until_it_rests(house):
    hall = await house.room("Hall", motion())
    await house.start()
    for value in ["on", "off"] * 460:
        hall.motion.set(value)
        await house.wait(seconds=4)
    assert house.repairs == ["sensor_chattering"]
    await house.wait(minutes=4)
    assert house.repairs == []


async def test_a_sensor_that_is_gone_for_a_day_is_reported(house, hall):
    await house.start()
    hall.motion.set_available(False)
    await house.wait(hours=25)
    assert house.repairs == ["sensor_dead"]
    hall.motion.set_available(True)
    await house.wait()
    assert house.repairs == []


@pytest.mark.parametrize(("guests", "learns"), [(False, True), (True, False)])
async def test_a_room_learns_that_its_people_sit_still(house, guests, learns):
    garage = await house.room("Garage", motion())
    await house.start()
    await house.switch("guest_mode", guests)
    for _ in range(35):
        await garage.move()
        await house.wait(minutes=14)
    assert garage.occupied is learns
    await garage.act("reset_learning")
    assert (await garage.explain())["learned"]["silences"] == 0


@pytest.mark.parametrize(("long_films", "held"), [(1, False), (3, True)])
async def test_long_films_overrule_the_longest_hold_but_not_a_setting(house, long_films, held):
    lounge = await house.room("Lounge", motion())
    await house.start("2027-02-02 08:00")
    await lounge.move(minutes=30)
    for _ in range(long_films):
        await house.wait(hours=3.5)
        await lounge.move()
    await house.wait(hours=3.25)
    assert lounge.occupied is held
    await lounge.configure(longest_hold={"hours": 2})
    assert not lounge.occupied


async def test_a_busy_first_evening_is_no_evidence_of_long_stays(house, hall):
    lounge = await house.room("Lounge", motion())
    await house.start()
    for _ in range(40):
        await lounge.leave_for(hall)
        await house.wait(seconds=40)
    await house.wait(minutes=15)
    assert not lounge.occupied


@pytest.mark.parametrize("every_room_sensed", [True, False])
async def test_sitting_in_a_kitchen_is_believed_where_nobody_can_come_back_unseen(
    house, hall, kitchen, every_room_sensed
):
    await house.room("Garage", motion())
    await house.room("Pantry", motion() if every_room_sensed else Lamp())
    await house.start("2027-02-02 08:00")
    for _ in range(31):
        await kitchen.leave_for(hall)
        await house.wait(minutes=19)
    assert kitchen.occupied is every_room_sensed


async def test_a_cat_that_keeps_walking_in_does_not_teach_that_the_sofa_is_empty(house, hall):
    lounge = await house.room("Lounge", motion())
    await house.start("2027-02-02 08:00")
    await lounge.move()
    for _ in range(31):
        await house.wait(minutes=19)
        occupied = lounge.occupied
        await hall.leave_for(lounge)
    assert occupied
    assert (await lounge.explain())["learned"]["hold_minutes"]["last"] >= 20


@pytest.mark.parametrize(
    ("moves_for_min", "vacuum", "pet"),
    [(30, "docked", True), (30, "cleaning", False), (10, "docked", False)],
)
async def test_a_pet_is_what_keeps_moving_while_everybody_is_out(
    house, hass, kitchen, moves_for_min, vacuum, pet
):
    hass.states.async_set("vacuum.robot", vacuum)
    await house.start("2027-02-02 08:00")
    for _ in range(3):
        hass.states.async_set("person.ada", "not_home")
        await house.wait(hours=1)
        await kitchen.move()
        await house.wait(minutes=moves_for_min)
        await kitchen.move()
        hass.states.async_set("person.ada", "home")
        await house.wait(hours=12)
    await house.restart()
    habits = (await kitchen.explain())["learned"]["sensor_habits"]
    assert habits == ({kitchen.motion.entity_id: ["sees_a_pet"]} if pet else {})


def test_a_pet_that_has_gone_is_forgotten():
    habits = SensorHabits(prowls=[1 * DAY, 2 * DAY, 3 * DAY])
    habits.note_trigger(30 * DAY, None)
    assert habits.sees_a_pet
    habits.note_trigger(32 * DAY, None)
    assert not habits.sees_a_pet


def test_the_first_releases_longest_silences_still_outlast_every_hold():
    stored = {"stayed": [*[1.0] * 17, 5.0], "absent": [*[0.0] * 17, 7.0], "evident": 3.0}
    histogram, damaged = salvage(Histogram, stored)
    assert not damaged
    assert histogram.stayed == [*[1] * 17, 0, 0, 5]
    assert histogram.absent[-3:] == [0, 0, 7]


@pytest.mark.parametrize("sits_still", [True, False])
async def test_confidence_and_the_report_card_count_only_evident_stays(house, hall, sits_still):
    garage = await house.room("Garage", motion())
    await house.start("2027-02-02 08:00")
    for _ in range(35):
        await garage.move()
        await house.wait(minutes=11)
        if not sits_still:
            await hall.move()
            await house.wait(seconds=5)
    await garage.move()
    await house.wait(minutes=1)
    confidence = garage.state("occupancy").attributes["confidence"]
    cut_short = (await garage.explain())["learned"]["report_card"]["timeout_cut_short"]
    if sits_still:
        assert (confidence > 0.9, cut_short) == (True, 35)
    else:
        assert (confidence < 0.1, cut_short) == (True, 0)


async def test_a_sensor_that_stays_on_through_a_blip_is_still_believed(house, kitchen):
    await house.start()
    kitchen.motion.set("on")
    await house.wait(minutes=5)
    kitchen.motion.set_available(False)
    await house.wait(seconds=20)
    kitchen.motion.set_available(True)
    await house.wait(minutes=90)
    assert kitchen.lamp.levels == [100]
