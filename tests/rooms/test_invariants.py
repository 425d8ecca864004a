"""What must hold on any evening, tried on seeded random ones."""

import random

import pytest

from .devices import Lamp, Lux, motion


@pytest.fixture(params=range(6))
def dice(request):
    return random.Random(request.param)


@pytest.fixture
async def study(house, dice):
    lamp = Lamp(delay=dice.choice([0, 1, 7]), share=dice.uniform(50, 900))
    lux = Lux(daylight=dice.randrange(200), lag=dice.choice([1, 5, 40]))
    return await house.room("Study", motion(), lamp, lux)


async def test_a_person_is_never_undone(house, hall, study, dice):
    await house.start()
    await study.move(minutes=dice.randint(1, 5))
    for level in dice.sample([0, 5, 15, 25, 35], 3):
        study.lamp.by_hand(level)
        calls = len(study.lamp.calls)
        for _ in range(8):
            await house.wait(seconds=dice.uniform(10, 25))
            await study.move()
            study.lux.daylight(dice.uniform(0, 1500))
            if dice.random() < 0.3:
                await hall.move()
        assert len(study.lamp.calls) == calls


async def test_steady_daylight_gives_a_steady_lamp(house, study):
    await house.start()
    await study.move(minutes=60)
    assert len(study.lamp.levels) == 1


async def test_no_lamp_is_left_on_for_ever(house, hall, study, dice):
    await house.start()
    for _ in range(25):
        room, level = dice.choice([hall, study]), dice.choice([0, 30, 100])
        match dice.choice(["move", "move", "hand", "automation", "outage", "restart"]):
            case "move":
                await room.move()
            case "hand":
                room.lamp.by_hand(level)
            case "automation":
                await house.turn(room.lamp.entity_id, True, brightness_pct=level)
            case "outage":
                room.lamp.set_available(False)
                room.lamp.by_hand(level)
                room.lamp.set_available(True)
            case "restart":
                await house.restart()
        await house.wait(seconds=dice.expovariate(1 / 120))
    await house.wait(hours=3)
    assert hall.lamp.level == study.lamp.level == 0


async def test_no_limit_is_ever_passed(house, hall, study, dice):
    await house.start(f"2027-02-02 {dice.choice(['05:30', '15:30', '22:15'])}")
    brightest = dice.randint(20, 90)
    dimmest = dice.randint(5, brightest)
    await study.configure(
        brightest_pct=brightest, dimmest_pct=dimmest, glow_pct=dice.randint(1, 99)
    )
    for _ in range(25):
        await dice.choice([hall, study]).move(minutes=dice.randint(0, 2))
        study.lux.daylight(dice.uniform(0, 500))
        if dice.random() < 0.1:
            await house.restart()
        await house.wait(seconds=dice.expovariate(1 / 200))
        if study.state("lighting").state == "lit":
            assert study.state("lighting").attributes["brightness_pct"] >= dimmest
    assert max(study.lamp.levels) <= brightest


async def test_a_sleeper_is_never_lit(house, hall, kitchen, dice):
    bedroom = await house.room("Bedroom", motion(), Lamp())
    await house.start(f"2027-02-02 {dice.randint(18, 23)}:10")
    await hall.configure(
        neighbours=[bedroom.id, kitchen.id], joined=[bedroom.id][: dice.randint(0, 1)]
    )
    await bedroom.move(minutes=4)
    bedroom.lamp.by_hand(0)
    await house.wait(minutes=dice.randint(3, 40))
    await bedroom.move()
    for _ in range(30):
        match dice.choice([bedroom, bedroom, hall, hall, kitchen, "restart", "settings"]):
            case "restart":
                await house.restart()
            case "settings":
                await bedroom.configure(glow_pct=dice.randint(1, 50))
            case room:
                await room.move()
        await house.wait(seconds=dice.choice([5, 25, 300, 1200]))
    assert bedroom.lamp.levels[1:] == [0]


async def test_a_shared_lamp_is_never_put_out_on_a_room_that_needs_it(house, hall, kitchen, dice):
    landing = await house.room("Landing", motion())
    await house.start("2027-02-02 18:00")
    await landing.configure(include=[hall.lamp.entity_id])
    for _ in range(40):
        if room := dice.choice([hall, landing, kitchen, kitchen, None]):
            await room.move()
        else:
            await house.restart()
        for _ in range(dice.randint(1, 10)):
            await house.wait(seconds=15)
            if hall.occupied or landing.occupied:
                assert hall.lamp.level == 100
