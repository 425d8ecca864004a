"""Which lamps are lit when: roles, films, scenes, and the way into and out of the night."""

from itertools import pairwise

from homeassistant.components.light import ColorMode
from homeassistant.core import Context
from homeassistant.setup import async_setup_component
import pytest

from .awkward import GatewayScene
from .devices import Lamp, Lux, motion, radar, tv


@pytest.fixture
async def den(house):
    lamps = (Lamp("ceiling"), Lamp("mood light"), Lamp("night light"))
    return await house.room("Den", motion(), tv(), *lamps, Lux(daylight=20))


def levels(room):
    return (room.ceiling.level, room.mood_light.level, room.night_light.level)


async def make_scenes(hass, **scenes):
    config = [
        {"name": name, "entities": {lamp.entity_id: setting for lamp, setting in lamps.items()}}
        for name, lamps in scenes.items()
    ]
    assert await async_setup_component(hass, "scene", {"scene": config})
    await hass.async_block_till_done()


def at(level, **more):
    return {"state": "on", "brightness": round(level * 2.55), **more}


@pytest.mark.parametrize(
    ("when", "lit"), [("12:00", (95, 0, 0)), ("19:00", (95, 95, 0)), ("03:00", (0, 0, 12))]
)
async def test_each_role_has_its_time(house, den, when, lit):
    await house.start(f"2027-02-02 {when}")
    await den.move()
    assert levels(den) == lit


async def test_a_rooms_only_lamp_is_main_whatever_it_is_called(house):
    loft = await house.room("Loft", motion(), Lamp("fairy lights"), Lux())
    await house.start("2027-02-02 12:00")
    await loft.move()
    assert loft.fairy_lights.level


async def test_a_manual_lamp_is_not_lit_even_for_somebody_who_comes_straight_back(house, den, hall):
    await house.start()
    await den.configure(manual_lights=[den.mood_light.entity_id])
    await den.move(minutes=1)
    den.mood_light.by_hand(60)
    await den.leave_for(hall)
    await house.wait(minutes=16)
    await den.move(minutes=1)
    assert den.mood_light.levels == [60, 24, 0]


@pytest.mark.parametrize("dimmer_works", [True, False])
async def test_the_glow_uses_a_plain_lamp_only_if_no_other_answers(house, dimmer_works):
    wc = await house.room("WC", motion(), Lamp("plain", ColorMode.ONOFF), Lamp("dimmer"))
    wc.dimmer.deaf = not dimmer_works
    await house.start("2027-02-03 02:00")
    await wc.move(minutes=1)
    assert bool(wc.plain.level) != dimmer_works


async def test_a_film_leaves_the_accent_lamp_and_a_pause_changes_nothing(house, den):
    await house.start()
    await den.move()
    den.tv.set("playing")
    await den.move(minutes=1)
    assert levels(den) == (0, 25, 0)
    den.tv.set("paused")
    await den.move(minutes=4)
    assert levels(den) == (0, 25, 0)
    await den.move(minutes=2)
    assert levels(den) == (95, 95, 0)


async def test_a_film_changes_nothing_in_a_room_with_only_main_lamps(house):
    snug = await house.room("Snug", motion(), tv(), Lamp())
    await house.start()
    snug.tv.set("playing")
    await snug.move(minutes=2)
    assert snug.lamp.levels == [100]


async def test_a_scene_sets_the_lamps_within_the_limits_and_nothing_else(house, hass, den, hall):
    supper = {den.ceiling: "off", den.mood_light: at(80, color_temp_kelvin=2400), hall.lamp: at(50)}
    await make_scenes(hass, supper=supper)
    await house.start()
    await den.configure(evening_scene="scene.supper", brightest_pct=70)
    await den.move(minutes=2)
    assert (levels(den), den.mood_light.kelvin, hall.lamp.level) == ((0, 70, 0), 2400, 0)
    assert den.state("lighting").state == "lit"


async def test_a_change_of_hue_alone_is_sent(house, hass):
    den = await house.room("Den", motion(), tv(), Lamp(mode=ColorMode.HS))
    red, blue = at(50, rgb_color=[255, 0, 0]), at(50, hs_color=[240, 100])
    await make_scenes(hass, red={den.lamp: red}, blue={den.lamp: blue})
    await house.start()
    await den.configure(evening_scene="scene.red", watching_scene="scene.blue")
    await den.move()
    den.tv.set("playing")
    await den.move(minutes=1)
    assert [call["hs_color"] for call in den.lamp.calls] == [(0, 100), (240, 100)]


async def test_whoever_is_still_up_keeps_the_evenings_scene(house, hass, den):
    await make_scenes(hass, supper={den.ceiling: at(60)}, snack={den.ceiling: at(5)})
    await house.start("2027-02-02 22:55")
    await den.configure(evening_scene="scene.supper", night_scene="scene.snack")
    await den.move(minutes=10)
    assert den.ceiling.levels == [60]


async def test_a_gateways_scene_is_activated_and_its_echoes_are_no_hand(house, hass, den, hall):
    await make_scenes(hass)
    scene = GatewayScene({den.ceiling: 90, den.mood_light: 30})
    scene.entity_id = "scene.relax"
    await hass.data["scene"].async_add_entities([scene])
    await house.start()
    await den.configure(evening_scene="scene.relax", brightest_pct=60)
    await den.move(minutes=3)
    assert (levels(den), scene.activations) == ((60, 30, 0), 1)
    assert (await den.explain())["manual_holds"] == {}
    await den.leave_for(hall)
    await house.wait(minutes=16)
    assert levels(den) == (0, 0, 0)


async def test_a_correction_teaches_one_lamp_and_a_scene_none(
    house, hass, den, hall, hass_admin_user
):
    await make_scenes(hass, low={den.mood_light: at(10)})
    await house.start("2027-02-02 17:30")
    person = Context(hass_admin_user.id)
    for _ in range(3):
        await den.move(minutes=1)
        den.ceiling.by_hand(40)
        await house.turn("scene.low", True, Context(person.user_id))
        await den.leave_for(hall)
        await house.wait(minutes=48)
    await den.move()
    assert levels(den) == (40, 95, 0)


async def test_the_evening_eases_down_to_a_third(house):
    study = await house.room("Study", radar(), Lamp())
    await house.start("2027-02-02 20:50")
    study.radar.set("on")
    await house.wait(hours=2, minutes=45)
    assert study.lamp.levels[0] == 100
    assert 35 <= study.lamp.level < 42
    assert all(0 < a - b < 10 for a, b in pairwise(study.lamp.levels))


async def test_a_dark_morning_eases_up(house, kitchen):
    await house.start("2027-02-02 06:00")
    await kitchen.move(minutes=35)
    assert kitchen.lamp.levels[0] < 30
    assert kitchen.lamp.level > 93
    assert all(0 < b - a < 15 for a, b in pairwise(kitchen.lamp.levels))
