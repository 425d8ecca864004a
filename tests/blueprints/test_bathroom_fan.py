"""The fan runs for a visit or for damp air, and stops a while after both have gone."""

import pytest

from tests.rooms.devices import Lamp, motion

HUMIDITY = "sensor.humidity"


@pytest.fixture
async def bathroom(hass, house, hall, add):
    room = await house.room("Bathroom", motion(), Lamp())
    room.fan = await add("fan.extractor", "Extractor", room)
    hass.states.async_set(HUMIDITY, "55")
    await house.start()
    return room


@pytest.fixture
async def fan(bathroom, use):
    await use("bathroom_fan", room=bathroom.id, fan=bathroom.fan.entity_id, humidity=[HUMIDITY])
    return bathroom.fan


async def leave(house, bathroom, hall):
    await bathroom.leave_for(hall)
    await house.wait_until(lambda: not bathroom.occupied, within_min=15)


async def test_a_visit_starts_it_and_it_runs_on(house, bathroom, hall, use):
    fan = bathroom.fan
    await use("bathroom_fan", room=bathroom.id, fan=fan.entity_id)
    await bathroom.move(minutes=4)
    assert fan.is_on
    await leave(house, bathroom, hall)
    await house.wait(minutes=9)
    assert fan.is_on
    await house.wait(minutes=2)
    assert not fan.is_on


async def test_washing_hands_does_not(house, bathroom, hall, fan):
    await leave(house, bathroom, hall)
    assert not fan.is_on


async def test_at_night_only_damp_air_does(hass, house, bathroom, fan):
    await house.wait(hours=7)
    await bathroom.move(minutes=10)
    assert not fan.is_on
    hass.states.async_set(HUMIDITY, "85")
    await house.wait()
    assert fan.is_on


@pytest.mark.parametrize(
    ("later", "stops_after_min"), [("60", 10), ("unavailable", 10), ("90", 40)]
)
async def test_it_dries_the_air_but_not_for_ever(hass, house, fan, later, stops_after_min):
    hass.states.async_set(HUMIDITY, "85")
    await house.wait(minutes=30)
    hass.states.async_set(HUMIDITY, later)
    await house.wait(minutes=stops_after_min - 1)
    assert fan.is_on
    await house.wait(minutes=2)
    assert not fan.is_on


async def test_switched_off_by_hand_it_stays_off_for_the_visit(hass, house, bathroom, fan):
    await bathroom.move(minutes=4)
    await house.turn(fan.entity_id, on=False)
    hass.states.async_set(HUMIDITY, "85")
    await bathroom.move(minutes=10)
    assert not fan.is_on


async def test_one_that_was_left_running_is_stopped(house, bathroom, use):
    await house.turn(bathroom.fan.entity_id, on=True)
    await use("bathroom_fan", room=bathroom.id, fan=bathroom.fan.entity_id)
    await house.wait(minutes=11)
    assert not bathroom.fan.is_on
