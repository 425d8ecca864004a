"""A film dims the lights and holds them, and its end hands them back."""

from homeassistant.components.light import ColorMode
from homeassistant.setup import async_setup_component
import pytest

from tests.rooms.devices import Lamp, Lux, motion, tv


@pytest.fixture
async def lounge(house):
    lamps = Lamp(), Lamp("bulb", ColorMode.ONOFF)
    room = await house.room("Lounge", motion(), tv(), Lux(), *lamps)
    await house.start()
    return room


async def play(house, lounge, state="playing", **wait):
    lounge.tv.set(state)
    await house.wait(**wait or {"seconds": 15})


async def test_the_lights_are_held_low_and_handed_back(house, lounge, use):
    await use("film", player=lounge.tv.entity_id)
    await lounge.move(minutes=1)

    await play(house, lounge, hours=1)
    await house.restart()
    await lounge.move()
    await play(house, lounge, "paused", seconds=30)
    await play(house, lounge, minutes=30)
    assert lounge.lamp.levels[1:] == [10]
    assert not lounge.bulb.level

    await play(house, lounge, "off")
    assert lounge.state("lighting").state == "lit"
    assert lounge.lamp.level > 50
    assert lounge.bulb.level


async def test_a_long_pause_brings_them_up_until_it_goes_on(house, lounge, use):
    await use("film", player=lounge.tv.entity_id, brightness=0)
    await lounge.move(minutes=1)
    await play(house, lounge)
    await play(house, lounge, "paused", minutes=4)
    assert not lounge.lamp.level
    await house.wait(seconds=80)
    assert lounge.lamp.level > 50
    await play(house, lounge)
    assert not lounge.lamp.level


async def test_a_hand_on_the_switch_outlasts_a_short_pause(house, lounge, use):
    await use("film", player=lounge.tv.entity_id)
    await lounge.move(minutes=1)
    await play(house, lounge)
    lounge.lamp.by_hand(60)
    await play(house, lounge, "paused")
    await play(house, lounge)
    assert lounge.lamp.level == 60


async def test_a_scene_can_stand_in_for_the_level(hass, house, lounge, use):
    scene = {"name": "Film", "entities": {lounge.lamp.entity_id: {"state": "on", "brightness": 77}}}
    assert await async_setup_component(hass, "scene", {"scene": [scene]})
    await use("film", player=lounge.tv.entity_id, scene="scene.film")
    await lounge.move(minutes=1)
    await play(house, lounge)
    assert (lounge.lamp.level, lounge.bulb.level) == (30, 100)


async def test_nothing_is_switched_on_by_day(house, lounge, use):
    lounge.lux.daylight(900)
    await use("film", player=lounge.tv.entity_id)
    await house.wait(minutes=5)
    await lounge.move(minutes=1)
    await play(house, lounge)
    await play(house, lounge, "off")
    assert not lounge.lamp.levels


async def test_an_empty_room_is_not_held(house, lounge, use):
    await use("film", player=lounge.tv.entity_id)
    await play(house, lounge)
    await lounge.move()
    assert lounge.lamp.level > 50


async def test_music_is_no_film(house, lounge, use):
    await use("film", player=lounge.tv.entity_id)
    await lounge.move(minutes=1)
    lounge.lamp.by_hand(70)
    lounge.tv._attr_extra_state_attributes = {"media_content_type": "music"}  # noqa: SLF001
    await play(house, lounge)
    await play(house, lounge, "off")
    assert lounge.lamp.level == 70


@pytest.mark.parametrize("held_by", ["override", "watching"])
async def test_lights_that_are_not_jeevess_are_left_alone(house, lounge, use, held_by):
    await use("film", player=lounge.tv.entity_id)
    await lounge.move(minutes=1)
    await (lounge.act("set_override") if held_by == "override" else house.switch("pause", True))
    await play(house, lounge)
    await play(house, lounge, "off", minutes=2)
    assert lounge.state("lighting").state == held_by
    assert len(lounge.lamp.levels) == 1
