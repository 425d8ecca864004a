"""People and other automations outrank Jeeves."""

from itertools import pairwise

from homeassistant.core import Context
from homeassistant.util import dt as dt_util
import pytest

from .devices import Lamp, motion


async def test_a_lamp_put_out_by_hand_stays_out(house, kitchen):
    await house.start()
    await kitchen.move(minutes=2)
    kitchen.lamp.by_hand(0)
    await kitchen.move(minutes=45)
    assert kitchen.lamp.levels == [100, 0]
    assert "somebody switched them off at 19:02" in (await kitchen.explain())["summary"]


async def test_off_on_the_way_out_is_leaving(house, hall, kitchen):
    await house.start()
    await kitchen.move(minutes=3)
    kitchen.lamp.by_hand(0)
    await kitchen.leave_for(hall)
    await house.wait(minutes=2)
    await hall.leave_for(kitchen)
    assert kitchen.lamp.levels == [100, 0, 100]


@pytest.mark.parametrize(("away_min", "level"), [(20, 30), (50, 100)])
async def test_a_chosen_level_waits_for_whoever_comes_back(house, hall, kitchen, away_min, level):
    await house.start()
    await kitchen.move(minutes=1)
    kitchen.lamp.by_hand(30)
    await kitchen.leave_for(hall)
    await house.wait(minutes=away_min)
    await kitchen.move()
    assert kitchen.lamp.levels[-2:] == [0, level]


async def test_a_slow_lamps_answer_to_an_automation_is_no_hand(house):
    study = await house.room("Study", motion(), Lamp(delay=8))
    await house.start()
    await house.turn(study.lamp.entity_id, True, brightness_pct=50)
    await house.wait(minutes=1)
    assert not study.occupied
    await house.wait(minutes=28)
    assert study.lamp.level == 50
    await house.wait(minutes=2)
    assert not study.lamp.level


async def test_a_false_on_after_a_hand_lights_nothing(house, hall, kitchen):
    await house.start()
    await kitchen.move(minutes=1)
    kitchen.lamp.by_hand(0)
    await house.wait(seconds=2)
    kitchen.lamp.claim(100)
    await kitchen.move(minutes=40)
    await house.wait(minutes=30)
    assert kitchen.lamp.levels == [100, 0]


async def test_a_lamp_that_remembers_the_warning_is_brought_back_up(house, hall, kitchen):
    await house.start()
    await kitchen.leave_for(hall)
    await house.wait(minutes=10)
    kitchen.lamp.by_hand(40)
    await kitchen.move(minutes=1)
    assert kitchen.lamp.level == 100


async def test_repeated_corrections_become_a_preference(house, hall, kitchen, hass_admin_user):
    await house.start("2027-02-02 17:30")
    person, first_levels = hass_admin_user.id, []
    for _ in range(4):
        await kitchen.move(minutes=1)
        first_levels.append(kitchen.lamp.level)
        await house.turn(kitchen.lamp.entity_id, True, Context(person), brightness_pct=30)
        await kitchen.leave_for(hall)
        await house.wait(minutes=45)
    assert first_levels == [100, 100, 65, 30]
    await kitchen.act("reset_learning")
    await kitchen.move()
    assert kitchen.lamp.level == 100


async def test_night_gets_a_glow_and_a_sleeper_none(house, hall, bedroom):
    await house.start("2027-02-02 23:30")
    await hall.leave_for(bedroom)
    assert (hall.lamp.level, hall.lamp.kelvin) == (12, 2200)
    await bedroom.move(minutes=5)
    await house.wait(hours=2)
    await bedroom.move()
    assert bedroom.occupied
    assert bedroom.lamp.levels == [12, 5, 0]


async def test_an_early_night_lasts_until_morning(house, bedroom):
    await house.start("2027-02-02 21:10")
    await bedroom.move(minutes=5)
    bedroom.lamp.by_hand(0)
    for _ in range(3):
        await house.wait(hours=2)
        await bedroom.move()
    assert bedroom.lamp.levels == [95, 0]
    await house.wait(hours=3, minutes=30)
    await bedroom.move(minutes=2)
    assert bedroom.lamp.level


async def test_a_power_cut_does_not_leave_a_sleeper_in_full_light(house, bedroom):
    await house.start("2027-02-02 23:30")
    await bedroom.move(minutes=5)
    await house.wait(hours=1)
    bedroom.lamp.set_available(False)
    bedroom.lamp.by_hand(100)
    bedroom.lamp.set_available(True)
    await house.wait(seconds=2)
    assert bedroom.lamp.level == 12
    await house.wait(minutes=31)
    assert not bedroom.lamp.level


async def test_a_preference_is_eased_in_when_a_stay_runs_into_its_time(house, hall):
    study = await house.room("Study", motion(), Lamp())
    await house.start("2027-12-20 17:10")
    for _ in range(4):
        await study.move(minutes=1)
        study.lamp.by_hand(30)
        await study.leave_for(hall)
        await house.wait(minutes=50)
    await house.wait(hours=20)
    await study.move(minutes=55 - dt_util.now().minute)
    assert (dt_util.now().hour, study.lamp.level) == (16, 100)
    study.lamp.levels.clear()
    await study.move(minutes=20)
    assert 50 < study.lamp.level < 80
    await study.move(minutes=16)
    assert study.lamp.level == 30
    assert all(0 < a - b < 15 for a, b in pairwise([100, *study.lamp.levels]))


async def test_a_lamp_that_falsely_reported_off_still_goes_off(house, hall, kitchen):
    await house.start()
    await kitchen.move(minutes=1)
    kitchen.lamp.claim(0)
    await kitchen.move(minutes=10)
    assert len(kitchen.lamp.calls) == 1
    await kitchen.leave_for(hall)
    await house.wait(hours=1)
    assert (kitchen.lamp.levels, len(kitchen.lamp.calls)) == ([100, 0], 2)


async def test_a_false_on_in_an_empty_room_leaves_nobody_in_the_dark(house, hall, kitchen):
    await house.start()
    kitchen.lamp.claim(80)
    await house.wait(minutes=10)
    assert kitchen.lamp.calls == []
    await kitchen.move(minutes=5)
    assert (kitchen.lamp.levels, len(kitchen.lamp.calls)) == ([80], 1)


@pytest.mark.parametrize("off_after_s", [5, 90])
async def test_off_from_the_app_after_leaving_lights_the_return(
    house, hall, kitchen, hass_admin_user, off_after_s
):
    await house.start()
    await kitchen.move(minutes=3)
    await kitchen.leave_for(hall)
    await house.wait(seconds=off_after_s)
    await house.turn(kitchen.lamp.entity_id, False, Context(hass_admin_user.id))
    await house.wait(minutes=2)
    await hall.leave_for(kitchen)
    assert kitchen.lamp.levels == [100, 0, 100]


@pytest.mark.parametrize("sign", ["off before the other left", "stirs afterwards"])
async def test_off_from_the_app_holds_for_somebody_who_stayed(
    house, hall, kitchen, hass_admin_user, sign
):
    await house.start()
    await kitchen.move(minutes=3)
    if sign == "off before the other left":
        await house.turn(kitchen.lamp.entity_id, False, Context(hass_admin_user.id))
    await kitchen.leave_for(hall)
    await house.wait(minutes=1)
    if sign == "stirs afterwards":
        await house.turn(kitchen.lamp.entity_id, False, Context(hass_admin_user.id))
        await house.wait(seconds=30)
        await kitchen.move()
    await house.wait(minutes=1)
    await hall.leave_for(kitchen)
    assert kitchen.lamp.levels == [100, 0]


async def test_a_false_on_just_after_the_lamp_went_off_leaves_nobody_in_the_dark(
    house, hall, kitchen
):
    await house.start()
    await hall.leave_for(kitchen)
    await house.wait_until(lambda: not hall.lamp.level, within_min=4)
    await house.wait(seconds=10)
    hall.lamp.claim(100)
    await house.wait(minutes=2)
    assert not hall.lamp.level
    await hall.move()
    assert hall.lamp.level == 100


async def test_an_off_is_not_repeated_on_somebody_coming_in(house, hall):
    study = await house.room("Study", motion(), Lamp())
    await house.start("2027-06-15 13:00")
    study.lamp.by_hand(50)
    await study.move(minutes=3)
    study.lamp.by_hand(0)
    await study.leave_for(hall)
    await house.wait(minutes=2)
    await hall.leave_for(study)
    assert study.lamp.calls == []


async def test_a_false_report_that_is_corrected_at_once_holds_nothing(house, kitchen):
    await house.start()
    await kitchen.move(minutes=1)
    kitchen.lamp.claim(0)
    await house.wait(seconds=1)
    kitchen.lamp.claim(100)
    await house.wait()
    assert kitchen.state("lighting").state == "lit"


async def test_a_hand_that_stops_a_fade_short_is_not_overruled(house, kitchen):
    await house.start()
    kitchen.lamp.deaf = True
    await kitchen.move()
    await house.wait(seconds=4)
    kitchen.lamp.by_hand(30)
    kitchen.lamp.deaf = False
    await kitchen.move(minutes=10)
    assert kitchen.lamp.levels == [30]


async def test_a_sleeper_who_reaches_for_one_lamp_gets_no_other(house, bedroom):
    await house.start("2027-02-02 23:30")
    await bedroom.move(minutes=5)
    await house.wait(hours=2)
    bedroom.reading_lamp.by_hand(20)
    await bedroom.move(minutes=5)
    assert (bedroom.lamp.level, bedroom.reading_lamp.level) == (0, 20)


async def test_a_nurserys_night_light_stays_on_until_morning(house, hall):
    nursery = await house.room("Nursery", motion(), Lamp())
    await house.start("2027-02-02 23:30")
    nursery.lamp.by_hand(5)
    await nursery.leave_for(hall)
    await house.wait(hours=6)
    assert nursery.lamp.level == 5
    await house.wait(hours=1)
    assert nursery.lamp.levels == [5, 0]


async def test_resume_takes_back_a_lamp_that_went_off_and_straight_on(house, hall):
    await house.start()
    await hall.move()
    for level in (0, 20):
        await house.wait(seconds=8)
        hall.lamp.by_hand(level)
    await hall.act("clear_override")
    await hall.move(minutes=1)
    assert hall.lamp.level == 100


@pytest.mark.parametrize(("data", "level"), [({}, 100), ({"brightness_pct": 40}, 40)])
async def test_the_dip_is_no_level_of_choice_unless_it_was_named(
    house, hall, kitchen, hass_admin_user, data, level
):
    await house.start()
    await hall.leave_for(kitchen)
    await house.wait(minutes=10)
    hall.lamp.comes_on_at = 40
    await house.turn(hall.lamp.entity_id, True, Context(hass_admin_user.id), **data)
    await house.wait(minutes=1)
    assert hall.lamp.level == level


async def test_a_busy_automation_elsewhere_does_not_hide_a_hand(house, kitchen):
    attic = await house.room("Attic", Lamp())
    await house.start()
    await kitchen.move(minutes=1)
    for count in range(600):
        await house.turn(attic.lamp.entity_id, count % 2 == 0)
    kitchen.lamp.by_hand(25)
    await kitchen.move(minutes=5)
    assert kitchen.lamp.levels == [100, 25]
