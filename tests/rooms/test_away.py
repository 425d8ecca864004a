"""With everybody out, a pet lights nothing, a person still does, and evenings can be lit."""

import pytest

from .devices import Lamp, door, motion, radar


@pytest.fixture
async def lobby(house):
    return await house.room("Lobby", motion(), door("front door"), Lamp())


async def everybody_leaves(house):
    house.hass.states.async_set("person.robin", "not_home")
    await house.wait(minutes=15)


async def test_a_cat_lights_nothing_indoors(house, lobby, kitchen):
    garden = await house.room("Garden", motion(), Lamp())
    await house.start()
    await everybody_leaves(house)
    await kitchen.move(minutes=10)
    await garden.move()
    assert (kitchen.lamp.calls, garden.lamp.level) == ([], 100)
    assert "taken for a pet's" in (await kitchen.explain())["summary"]


@pytest.mark.parametrize("sign", ["door", "hand"])
async def test_somebody_with_no_phone_is_lit_until_the_house_is_still(house, lobby, kitchen, sign):
    await house.start()
    await everybody_leaves(house)
    if sign == "door":
        lobby.front_door.set("on")
    else:
        lobby.lamp.by_hand(50)
    await kitchen.move(minutes=3)
    await house.restart()
    await kitchen.move(minutes=20)
    assert kitchen.lamp.levels == [100]
    await house.wait(minutes=45)
    await kitchen.move()
    assert not kitchen.lamp.level


@pytest.mark.parametrize(("vacuum", "lit"), [("docked", True), ("cleaning", False)])
async def test_with_no_door_to_go_by_movement_that_lasts_is_a_person(
    house, hass, kitchen, vacuum, lit
):
    hass.states.async_set("vacuum.robot", vacuum)
    await house.start()
    await everybody_leaves(house)
    await kitchen.move(minutes=2)
    assert not kitchen.lamp.level
    await kitchen.move(minutes=2)
    assert bool(kitchen.lamp.level) == lit


async def test_a_reader_keeps_the_light_when_the_last_phone_leaves(house, lobby):
    study = await house.room("Study", radar(), Lamp())
    await house.start()
    study.radar.set("on")
    await everybody_leaves(house)
    assert study.lamp.levels == [100]


async def test_away_lights_light_an_evening_like_the_households_own(house, hass, lobby):
    study = await house.room("Study", radar(), Lamp())
    den = await house.room("Den", motion(), Lamp())
    await house.start()
    await study.configure(brightest_pct=60)
    study.radar.set("on")
    await house.wait(hours=2)
    study.radar.set("off")
    await lobby.move()
    await house.switch("away_lights", True)
    await everybody_leaves(house)
    learned = (await study.explain())["learned"]

    await house.wait(hours=21)
    den.lamp.calls.clear()  # the first evening had no earlier one to go by
    assert not study.lamp.level
    await house.wait(minutes=105)
    assert (study.lamp.level, study.occupied) == (60, False)
    await house.wait(hours=2)
    assert (study.lamp.level, den.lamp.calls) == (0, [])
    assert (await study.explain())["learned"] == learned
