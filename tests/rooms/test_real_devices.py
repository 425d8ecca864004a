"""Lamps and sensors that misbehave as real ones do. Each cure is learned, and needs no brand."""

from homeassistant.components.light import ColorMode
from homeassistant.setup import async_setup_component

from script.simulated_house.devices.quirks import Bouncing, ColourFirst, Forgetful, MidFade

from .awkward import (
    Feeder,
    GatewayGroup,
    MotionEvent,
    Relay,
)
from .devices import Lamp, Lux, later, motion, radar


async def visit(house, room, hall, minutes=1):
    await room.move(minutes=minutes)
    await room.leave_for(hall)
    await house.wait(minutes=16)


async def test_a_bulb_that_drops_a_level_is_caught_once(house, hall):
    study = await house.room("Study", motion(), Lamp(quirk=ColourFirst()))
    await house.start("2027-02-03 05:00")
    await study.move()
    await house.wait(seconds=3)
    assert study.lamp.levels == [100, 12]
    await visit(house, study, hall)
    await house.wait(minutes=80)
    await study.move()
    assert study.lamp.level == 100
    assert "transition" not in study.lamp.calls[-1]


async def test_a_dimmer_that_stops_reporting_half_way_off_is_lit_again(house, hall):
    study = await house.room("Study", motion(), Lamp(quirk=MidFade(None)))
    await house.start()
    await visit(house, study, hall)
    await study.move()
    assert study.lamp.levels == [100, 40, 0, 100]


async def test_a_dimmer_that_stops_half_way_to_somebodys_off_lights_no_sleeper(house):
    bedroom = await house.room("Bedroom", radar(), Lamp(quirk=MidFade(None)))
    await house.start("2027-02-02 22:00")
    bedroom.radar.set("on")
    await house.wait(minutes=10)
    await house.turn(bedroom.lamp.entity_id, on=False)
    await house.wait(hours=4)
    await house.restart()
    await house.wait(hours=3)
    assert bedroom.lamp.levels[1:] == [0]


async def test_a_dimmer_that_says_off_as_it_comes_on_puts_nobody_to_bed(house):
    bedroom = await house.room("Bedroom", motion(), Lamp(quirk=Bouncing()))
    await house.start()
    await bedroom.move(minutes=5)
    assert (bedroom.lamp.levels, bedroom.state("lighting").state) == ([100], "lit")


async def test_a_bulb_that_forgets_its_level_gets_it_back_and_no_more_fades(house, hall):
    study = await house.room("Study", motion(), Lamp(quirk=Forgetful()))
    await house.start()
    await visit(house, study, hall)
    study.lamp.report(is_on=True)
    await study.move(minutes=1)
    assert study.lamp.level == 100
    await visit(house, study, hall)
    assert study.lamp.calls[-1] == {}


async def test_a_forgetful_bulb_is_not_faded_where_jeeves_sets_no_level(house, hall):
    study = await house.room("Study", motion(), Lamp(quirk=Forgetful()))
    await house.start()
    await study.configure(light_mode="on_off")
    await visit(house, study, hall)
    await study.move()
    assert study.lamp.levels == [100, 0, 100]


async def test_an_automation_that_sets_a_gateways_group_is_no_hand(house, hall):
    await hall.add(group := GatewayGroup(hall.lamp))
    await house.start()
    await house.turn(group.entity_id, on=True)
    await house.wait(seconds=10)
    assert hall.lamp.level
    assert not hall.occupied


async def test_a_false_on_is_not_made_true_on_a_child(house, hall):
    bedroom = await house.room("Bedroom", motion(), Lamp())
    await house.start()
    await bedroom.move(minutes=5)
    bedroom.lamp.by_hand(0)
    await hall.move(minutes=30)
    await house.wait(minutes=10)
    await bedroom.move()
    await house.wait(hours=1)
    bedroom.lamp.claim(80)
    await house.wait(minutes=3)
    await bedroom.move()
    await house.wait(hours=4)
    assert bedroom.lamp.levels == [100, 0]


async def test_a_relay_is_switched_on_for_the_bulb_behind_it(house, hall):
    bulb = Lamp("bulb")
    study = await house.room("Study", motion(), bulb, Feeder(bulb))
    await house.start("2027-02-03 02:00")
    for _ in range(2):
        await study.move(minutes=3)
        assert (study.relay.level, bulb.level) == (100, 12)
        await visit(house, study, hall)
    assert study.relay.levels == [100, 0, 100, 0]


async def test_a_strips_master_is_on_at_full_for_its_segments(house, hall):
    master, segment = Lamp("master", ColorMode.BRIGHTNESS), Lamp("segment")
    master._attr_extra_state_attributes = {"group_entities": ["light.study_segment"]}  # noqa: SLF001
    study = await house.room("Study", motion())
    await study.add_device("Strip", master, segment)
    await house.start("2027-02-03 02:00")
    await visit(house, study, hall)
    assert (master.levels, segment.levels) == ([100, 0], [12, 5, 0])


async def test_an_automations_slow_fade_is_no_hand(house, kitchen):
    await house.start()
    kitchen.lamp.deaf = True
    await house.turn(kitchen.lamp.entity_id, True, brightness_pct=90, transition=60)
    for level in (15, 30, 45, 60, 75, 90):
        await house.wait(seconds=10)
        kitchen.lamp.by_hand(level)
    await house.wait()
    assert not kitchen.occupied


async def test_an_included_switch_is_a_lamp_and_no_other_is_touched(house, hass, hall):
    assert await async_setup_component(hass, "switch", {})
    shed = await house.room("Shed", motion(), Relay("lights"), Relay("freezer", state="on"))
    await house.start()
    await shed.configure(include=[shed.lights.entity_id])
    await shed.move()
    assert shed.lights.is_on
    await visit(house, shed, hall)
    assert (shed.lights.is_on, shed.freezer.is_on) == (False, True)


async def test_an_included_event_is_motion_but_not_when_it_is_restored(house, hall):
    drive = await house.room("Drive", MotionEvent(), Lamp())
    await house.start()
    await drive.configure(include=[drive.camera_motion.entity_id])
    drive.camera_motion.fire()
    await house.wait(minutes=15)
    drive.camera_motion.set_available(False)
    drive.camera_motion.set_available(True)
    await house.restart()
    assert drive.lamp.levels == [100, 40, 0]


async def test_a_sensor_that_sees_the_lamp_go_out_is_found_out(house):
    class Seen(Lamp):
        async def async_turn_off(self, **kwargs):
            await super().async_turn_off(**kwargs)
            later(self, 1, lambda: house.pulse(drive.motion))

    drive = await house.room("Drive", motion(), Seen())
    await house.start()
    await drive.move()
    await house.wait(hours=2)
    assert drive.lamp.levels.count(100) == 4
    await drive.move()
    assert drive.lamp.level


async def test_a_radars_lone_blips_stop_counting_but_somebody_who_stays_does(house, hall):
    study = await house.room("Study", motion(), radar(), Lamp())
    await house.start()
    for _ in range(5):
        house.pulse(study.radar)
        await house.wait(minutes=25)
    assert study.lamp.levels.count(100) == 3
    study.radar.set("on")
    await house.wait(seconds=61)
    assert study.lamp.level


async def test_a_sensor_that_stays_on_for_half_an_hour_comes_to_only_extend(house, hall):
    study = await house.room("Study", motion(), radar(), Lamp())
    await house.start("2027-02-02 17:30")
    for _ in range(3):
        study.radar.set("on")
        await house.wait(minutes=30)
        study.radar.set("off")
        await hall.move()
        await house.wait(minutes=20)
    study.radar.set("on")
    await house.wait(minutes=2)
    assert not study.occupied


async def test_an_overflow_after_dark_is_not_daylight(house):
    study = await house.room("Study", motion(), Lamp(), Lux())
    await house.start()
    study.lux.set(65_534)
    await study.move()
    assert study.lamp.level == 100
