"""Telling daylight from lamplight."""

from homeassistant.helpers import entity_registry as er
import pytest

from .devices import Lamp, Lux, motion, radar


@pytest.mark.parametrize("lag", [1, 45])
async def test_a_lamp_that_floods_its_sensor_is_not_daylight(house, hall, lag):
    study = await house.room("Study", motion(), Lamp(share=800), Lux(daylight=0, lag=lag))
    await house.start()
    await study.move(minutes=15)
    assert study.state("daylight").state == "0"
    assert study.state("light_level").state == "very_bright"
    await study.leave_for(hall)
    await house.wait(minutes=16)
    assert study.lamp.levels == [100, 40, 0]


async def test_broken_cloud_does_not_keep_switching_the_lamp(house):
    study = await house.room("Study", radar(), Lamp(), Lux(daylight=900))
    await house.start("2027-04-10 11:00")
    study.radar.set("on")
    for _ in range(8):
        study.lux.daylight(200)
        await house.wait(minutes=3)
        study.lux.daylight(900)
        await house.wait(minutes=8)
    assert study.lamp.levels.count(0) == 1
    await house.wait(minutes=30)
    assert not study.lamp.level


@pytest.mark.parametrize(
    ("latitude", "noon", "lit"), [(56, "2027-06-15 13:00", False), (80, "2027-12-21 12:00", True)]
)
async def test_with_no_sensor_the_sun_decides(house, hass, kitchen, latitude, noon, lit):
    hass.config.latitude = latitude
    await house.start(noon)
    await kitchen.move()
    assert bool(kitchen.lamp.level) is lit


@pytest.mark.parametrize("value", ["unknown", "unavailable", "bright", "nan", "inf", "-5"])
async def test_an_unusable_reading_falls_back_to_the_sun(house, value):
    study = await house.room("Study", motion(), Lamp(), Lux(daylight=900))
    await house.start()
    study.lux.set(value)
    await study.move()
    assert study.state("daylight").attributes["data_source"] == "daylight_calculation"
    assert study.lamp.level


async def switch_on_by_hand(house, study, report_at, readings):
    """Have the lamp's report and the sensor's readings come at given seconds."""
    study.lux.frozen = True
    for second in range(60):
        if second == report_at:
            study.lamp.by_hand(100)
        if second in readings:
            study.lux.set(readings[second])
        await house.wait(seconds=1)


@pytest.mark.parametrize(
    ("report_at", "readings"),
    [
        pytest.param(0, {1: 320}, id="report first"),
        pytest.param(1, {0: 320}, id="reading first"),
        pytest.param(12, {0: 320}, id="slow lamp"),
        pytest.param(3, {0: 150, 1: 320}, id="fade"),
        pytest.param(3, {0: 321, 1: 320}, id="jitter"),
        pytest.param(3, {0: 21, 40: 320}, id="drift, then a slow sensor"),
    ],
)
async def test_a_lamps_share_is_the_same_whichever_is_heard_first(house, report_at, readings):
    study = await house.room("Study", motion(), Lamp(), Lux(daylight=20))
    await house.start()
    await switch_on_by_hand(house, study, report_at, readings)
    share = (await study.explain())["learned"]["lamp_lux"][study.lamp.entity_id]
    assert share == pytest.approx(300, abs=1)


@pytest.mark.parametrize(("report_at", "read_at"), [(0, 1), (1, 0)])
async def test_a_reading_from_noon_teaches_nothing_at_night(house, report_at, read_at):
    study = await house.room("Study", motion(), Lamp(), Lux(daylight=200))
    await house.start("2027-02-02 12:00")
    study.lux.set(201)
    await house.wait(hours=7)
    await switch_on_by_hand(house, study, report_at, {read_at: 300})
    assert (await study.explain())["learned"]["lamp_lux"] == {}


async def test_lamplight_that_is_read_first_does_not_raise_the_target(house):
    study = await house.room("Study", motion(), Lamp(), Lux(daylight=100))
    await house.start("2027-02-02 12:00")
    await house.wait(days=2)
    study.lux.set(101)
    await house.wait(minutes=1)
    await switch_on_by_hand(house, study, 2, {0: 700})
    assert study.state("daylight").attributes["target"] == 50


async def test_the_share_of_a_lamp_that_has_left_the_room_is_forgotten(house):
    study = await house.room("Study", motion(), Lamp(), Lux())
    await house.start()
    await study.move(minutes=1)
    assert (await study.explain())["learned"]["lamp_lux"]
    er.async_get(house.hass).async_update_entity(study.lamp.entity_id, area_id=None)
    await house.settle()
    assert (await study.explain())["learned"]["lamp_lux"] == {}


async def test_a_lamp_with_no_power_does_not_unlearn_its_share(house, hall):
    study = await house.room("Study", motion(), Lamp(share=800), Lux())
    await house.start()
    for visit in range(4):
        await study.leave_for(hall)
        study.lux.daylight(3 + visit % 2)
        await house.wait(minutes=16)
        study.lamp.deaf = True
    share = (await study.explain())["learned"]["lamp_lux"][study.lamp.entity_id]
    assert share == pytest.approx(800, abs=5)


async def test_a_lamp_that_answers_but_misses_the_sensor_has_no_share(house):
    study = await house.room("Study", motion(), Lamp(share=0), Lux())
    await house.start()
    await study.move()
    study.lux.daylight(1)
    await house.wait(minutes=1)
    assert (await study.explain())["learned"]["lamp_lux"] == {study.lamp.entity_id: 0}


async def test_a_curtain_opened_on_coming_in_is_not_lamplight(house, hall):
    study = await house.room("Study", motion(), Lamp(), Lux())
    await house.start()
    await study.leave_for(hall)
    await house.wait(minutes=10)
    await study.move()
    await house.wait(seconds=8)
    study.lux.daylight(900)
    await study.move(minutes=7)
    share = (await study.explain())["learned"]["lamp_lux"][study.lamp.entity_id]
    assert share == pytest.approx(150, abs=5)
    assert not study.lamp.level


async def test_a_much_brighter_bulb_is_learned(house, hall):
    study = await house.room("Study", motion(), Lamp(), Lux())
    await house.start()
    for _ in range(6):
        await study.leave_for(hall)
        await house.wait(minutes=16)
        study.lamp.share = 900
    share = (await study.explain())["learned"]["lamp_lux"][study.lamp.entity_id]
    assert share == pytest.approx(900, rel=0.1)


@pytest.mark.parametrize("repeats", [True, False])
async def test_a_steady_reading_is_believed_after_dusk_only_if_it_is_repeated(house, repeats):
    study = await house.room("Study", motion(), Lamp(), Lux(daylight=900))
    await house.start("2027-02-02 14:00")
    for _ in range(24):
        await house.wait(minutes=10)
        if repeats:
            study.lux.set(900)
    await study.move()
    assert bool(study.lamp.level) != repeats
