"""What survives a restart, and what happens when the store can't be read."""

from pathlib import Path

from homeassistant.config_entries import ConfigEntryState
import pytest

from .devices import Lamp, Lux, door, motion, tv

STORE = "jeeves.rooms"


async def test_a_hand_set_level_survives(house, kitchen):
    await house.start()
    await kitchen.move(minutes=1)
    kitchen.lamp.by_hand(25)
    await house.restart()
    await kitchen.move(minutes=5)
    assert kitchen.lamp.levels == [100, 25]


async def test_a_shut_door_still_holds_its_room(house, hall):
    bathroom = await house.room("Bathroom", motion(), door(), Lamp())
    await house.start()
    bathroom.door.set("on")
    bathroom.door.set("off")
    await bathroom.move(minutes=3)
    await hall.move(minutes=20)
    await house.restart()
    await house.wait(minutes=10)
    assert bathroom.lamp.level
    await house.wait(minutes=40)
    assert not bathroom.lamp.level


async def test_an_empty_room_keeps_its_reason(house, hall):
    await house.start()
    await hall.move()
    await house.wait(minutes=15)
    before = (await hall.explain())["summary"]
    await house.restart()
    assert "nothing moved there" in before
    assert (await hall.explain())["summary"] == before


@pytest.mark.parametrize(("lux", "reason"), [(50, "50 lux, short of 300"), (350, "already lit")])
async def test_the_reason_follows_the_target_when_a_sensor_is_late(house, lux, reason):
    study = await house.room("Study", motion(), Lamp(share=100), Lux(daylight=600))
    await house.start("2027-02-02 12:00")
    await house.wait(days=2, hours=7)
    study.lux.daylight(0)
    await house.wait(minutes=1)
    await study.move(minutes=1)
    study.lux.frozen = True
    study.lux.set("unavailable")
    await study.move(minutes=15)
    await house.restart()
    await study.move()
    assert "short of 400" in study.state("lighting").attributes["reason"]
    study.lux.set(lux + 100)
    await house.wait()
    assert study.state("daylight").attributes["target"] == 300
    assert reason in study.state("lighting").attributes["reason"]


async def test_nothing_is_sent_after_unloading(house, hass, hall):
    await house.start()
    assert await hass.config_entries.async_unload(house.entry.entry_id)
    await hall.move(minutes=1)
    assert hall.lamp.calls == []


async def test_a_damaged_store_is_set_aside(house, hass, hass_storage, hall):
    file = Path(hass.config.path(".storage", STORE))
    await hass.async_add_executor_job(lambda: file.parent.mkdir(exist_ok=True))
    await hass.async_add_executor_job(file.touch)
    hass_storage[STORE] = {"version": 1, "key": STORE, "data": {"rooms": "none"}}
    await house.start()
    await hall.move()
    assert hall.lamp.level
    assert house.repairs == ["store_damaged"]


async def test_a_newer_releases_store_is_left_alone(house, hass_storage, hall):
    hass_storage[STORE] = {"version": 99, "key": STORE, "data": {}}
    await house.start()
    assert house.entry.state is ConfigEntryState.SETUP_ERROR
    assert hass_storage[STORE]["version"] == 99


@pytest.mark.parametrize("bond", ["joined", "include"])
async def test_no_lamp_dips_that_another_room_is_using(house, hall, kitchen, bond):
    await house.start()
    await kitchen.configure(**{bond: [hall.id if bond == "joined" else hall.lamp.entity_id]})
    await kitchen.move(minutes=3)
    await house.restart()
    assert hall.lamp.levels == [100]


async def test_a_light_sensor_that_is_late_to_return_lights_nothing(house):
    study = await house.room("Study", motion(), Lamp(), Lux(daylight=900))
    await house.start("2027-02-02 15:30")
    await study.move(minutes=2)
    study.lux.set("unavailable")
    await house.restart()
    await study.move(minutes=2)
    assert not study.lamp.levels
    await study.move(minutes=3)
    assert study.lamp.level


@pytest.mark.parametrize("late", ["tv", "mood_light"])
async def test_a_device_that_is_late_to_return_does_not_end_the_film(house, late):
    lounge = await house.room("Lounge", motion(), tv(), Lamp(), Lamp("mood light"))
    await house.start()
    lounge.tv.set("playing")
    await lounge.move(minutes=2)
    await house.hass.config_entries.async_unload(house.entry.entry_id)
    getattr(lounge, late).set_available(False)
    await house.hass.config_entries.async_setup(house.entry.entry_id)
    await lounge.move()
    await house.wait(seconds=40)
    assert not lounge.lamp.levels
