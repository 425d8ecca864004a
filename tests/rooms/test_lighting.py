"""What Jeeves does with lamps that nobody has touched."""

from itertools import pairwise

from homeassistant.components.light import ColorMode
from homeassistant.const import EVENT_STATE_CHANGED
import pytest
from pytest_homeassistant_custom_component.common import async_capture_events

from .devices import Lamp, Lux, motion, radar


async def test_a_dark_room_is_lit_then_warned_then_put_out(house, hall, kitchen):
    await house.start()
    await hall.leave_for(kitchen)
    await house.wait(minutes=4)
    assert hall.lamp.levels == [100, 40, 0]


async def test_a_wave_during_the_warning_restores_the_light(house, hall, kitchen):
    await house.start()
    await hall.leave_for(kitchen)
    await house.wait_until(lambda: hall.state("lighting").state == "warning", within_min=4)
    await hall.move()
    assert hall.lamp.levels == [100, 40, 100]


async def test_an_override_during_the_warning_restores_the_light(house, hall, kitchen):
    await house.start()
    await hall.leave_for(kitchen)
    await house.wait_until(lambda: hall.lamp.levels == [100, 40], within_min=4)
    await hall.act("set_override", duration={"minutes": 30})
    await house.wait(minutes=20)
    assert hall.lamp.levels == [100, 40, 100]


async def test_each_lamp_is_sent_only_what_it_can_do(house):
    room = await house.room(
        "Kitchen",
        motion(),
        Lamp("relay", ColorMode.ONOFF),
        Lamp("dimmer", ColorMode.BRIGHTNESS),
        Lamp("strip", ColorMode.HS),
        Lamp("white"),
    )
    await house.start()
    await room.move(minutes=5)
    sent = [
        [set(call) - {"transition"} for call in lamp.calls]
        for lamp in (room.relay, room.dimmer, room.strip, room.white)
    ]
    assert sent == [
        [set()],
        [{"brightness"}],
        [{"brightness", "hs_color"}],
        [{"brightness", "color_temp_kelvin"}],
    ]


async def test_the_colour_warms_through_the_evening_in_small_steps(house):
    study = await house.room("Study", radar(), Lamp(), Lux())
    await house.start("2027-02-02 16:00")
    study.radar.set("on")
    await house.wait(hours=6)
    kelvins = [call["color_temp_kelvin"] for call in study.lamp.calls]
    assert kelvins[0] == 5000
    assert kelvins[-1] < 2850
    assert all(0 < a - b < 200 for a, b in pairwise(kelvins))


async def test_on_and_off_only_leaves_level_and_colour_to_others(house, hall, kitchen):
    await house.start()
    await kitchen.configure(light_mode="on_off")
    await kitchen.move()
    assert kitchen.lamp.calls == [{}]
    await house.turn(kitchen.lamp.entity_id, True, brightness_pct=60)
    assert kitchen.state("lighting").state == "lit"
    await kitchen.leave_for(hall)
    await house.wait(minutes=6)
    assert kitchen.lamp.levels == [100, 60, 0]


@pytest.mark.parametrize(
    ("name", "mode", "levels"),
    [("Nursery", "automatic", [70, 0]), ("Study", "off_only", [70, 28, 70, 0])],
)
async def test_some_rooms_are_only_ever_switched_off(house, hall, name, mode, levels):
    room = await house.room(name, motion(), Lamp())
    await house.start()
    await room.configure(light_mode=mode)
    await room.move(minutes=2)
    room.lamp.by_hand(70)
    await room.leave_for(hall)
    await house.wait(minutes=16)
    assert room.lamp.levels == levels


@pytest.mark.parametrize("waves_after_s", [0, 12])
async def test_a_wave_keeps_the_light_in_a_room_that_is_only_switched_off(
    house, hall, kitchen, waves_after_s
):
    await house.start()
    await kitchen.configure(light_mode="off_only")
    kitchen.lamp.by_hand(70)
    await kitchen.leave_for(hall)
    await house.wait_until(lambda: kitchen.lamp.level < 70, within_min=10)
    await house.wait(seconds=waves_after_s)
    await kitchen.move(minutes=5)
    assert kitchen.lamp.levels == [70, 28, 70]


async def test_a_warning_without_a_dip_claims_none(house, hall, kitchen):
    await house.start()
    await hall.configure(light_mode="on_off")
    await hall.leave_for(kitchen)
    await house.wait_until(lambda: hall.state("lighting").state == "warning", within_min=4)
    assert "about to go off" in hall.state("lighting").attributes["reason"]


async def test_outdoors_is_lit_only_after_dusk(house):
    garden = await house.room("Garden", motion(), Lamp())
    await house.start("2027-02-02 16:00")
    await garden.move()
    assert not garden.lamp.level
    await house.wait(hours=2)
    await garden.move()
    assert garden.lamp.level


async def test_pause_and_the_rooms_switch_stop_all_commands(house, hall, kitchen):
    await house.start()
    await hall.switch("automatic_lights", False)
    await hall.move()
    await house.switch("pause", True)
    await kitchen.move()
    assert hall.occupied
    assert hall.lamp.calls == kitchen.lamp.calls == []
    await house.switch("pause", False)
    assert kitchen.lamp.level
    assert hall.lamp.calls == []


async def test_a_lamp_that_never_answers_is_retried_four_times(house):
    study = await house.room("Study", radar(), Lamp())
    study.lamp.deaf = True
    await house.start()
    study.radar.set("on")
    await house.wait(hours=2)
    assert len(study.lamp.calls) == 5
    assert "didn't answer" in (await study.explain())["summary"]


async def test_a_lamp_that_was_given_up_on_is_put_out_when_it_comes_back(house, hall, kitchen):
    await house.start()
    await hall.leave_for(kitchen)
    hall.lamp.deaf = True
    await house.wait(hours=2)
    hall.lamp.set_available(False)
    hall.lamp.deaf = False
    hall.lamp.set_available(True)
    await house.wait(minutes=1)
    assert not hall.lamp.level


async def test_a_failing_lamp_is_logged_once_and_stops_no_other(house, caplog):
    study = await house.room("Study", motion(), Lamp("broken one"), Lamp())
    study.broken_one.broken = True
    await house.start()
    await study.move(minutes=3)
    assert study.lamp.level
    assert len(study.broken_one.calls) > 1
    assert caplog.text.count("did not take a command") == 1


async def test_an_empty_house_at_night_writes_nothing(house, hass, hall, kitchen):
    await house.start("2027-02-03 01:00")
    await house.wait(minutes=15)
    changes = async_capture_events(hass, EVENT_STATE_CHANGED)
    await house.wait(hours=2)
    assert changes == []


async def test_whoever_is_still_up_at_night_is_eased_down(house, kitchen):
    await house.start("2027-02-02 22:50")
    await kitchen.move(minutes=45)
    assert 35 <= kitchen.lamp.level < 42
    assert all(0 < a - b < 15 for a, b in pairwise(kitchen.lamp.levels))
