"""A room's settings: what each does, what is refused, and that changing one disturbs nothing."""

from homeassistant.const import EVENT_STATE_CHANGED
from homeassistant.core import Context
from homeassistant.exceptions import ServiceValidationError, Unauthorized
from homeassistant.helpers import area_registry as ar, device_registry as dr
import pytest
from pytest_homeassistant_custom_component.common import async_capture_events

from .devices import Binary, Lamp, Lux, motion, radar, tv


async def test_a_limit_shows_at_once_and_a_person_may_pass_it(house, kitchen):
    await house.start()
    await kitchen.move()
    await kitchen.configure(brightest_pct=96)
    await kitchen.configure(brightest_pct=45)
    kitchen.lamp.by_hand(85)
    await kitchen.move(minutes=5)
    assert kitchen.lamp.levels == [100, 96, 45, 85]


async def test_only_the_glow_and_the_warning_go_under_the_dimmest(house, hall):
    study = await house.room("Study", motion(), Lamp(share=10), Lux(daylight=300))
    await house.start("2027-02-02 12:00")
    await study.configure(dimmest_pct=50, glow_pct=4, windowless=True)
    await study.leave_for(hall)
    await house.wait(minutes=20)
    study.lux.daylight(0)
    await house.wait(hours=12)
    await study.move()
    assert study.lamp.levels == [50, 20, 0, 4]


async def test_the_shortest_hold_stands_when_somebody_is_seen_leaving(house, hall, kitchen):
    await house.start()
    await hall.configure(shortest_hold={"minutes": 12})
    await hall.leave_for(kitchen)
    await house.wait(minutes=12)
    assert "held for at least 12 minutes" in hall.state("occupancy").attributes["reasoning"]
    await house.wait(minutes=1)
    assert not hall.occupied


async def test_the_longest_hold_outranks_a_television(house):
    den = await house.room("Den", radar(), tv(), Lamp())
    await house.start()
    await den.configure(longest_hold="00:03:00")
    den.tv.set("playing")
    den.radar.set("on")
    await house.wait(minutes=20)
    den.radar.set("off")
    await house.wait(seconds=175)
    assert den.occupied
    await house.wait(seconds=10)
    assert not den.occupied


async def test_a_room_has_its_own_night(house, hass, hall, kitchen):
    porch = await house.room("Lobby", motion(), Lamp())
    hass.states.async_set("input_boolean.asleep", "on")
    await house.start("2027-02-02 20:00")
    await hall.configure(night_start="19:30")
    await porch.configure(night_entity="input_boolean.asleep")
    for room in (hall, porch, kitchen):
        await room.move()
    assert (hall.lamp.level, porch.lamp.level, kitchen.lamp.level) == (12, 12, 100)


async def test_null_restores_one_default_and_the_rest_stay(house, hall):
    await house.start()
    await hall.configure(brightest_pct=30, glow_pct=5, type="garage")
    assert await hall.configure(brightest_pct=None, type=None) == {"type": "hall", "glow_pct": 5}


@pytest.mark.parametrize(
    ("settings", "key"),
    [
        ({"dimmest_pct": 70}, "dimmest_over_brightest"),
        ({"brightest_pct": 0}, "out_of_range"),
        ({"target_lux": "nan"}, "out_of_range"),
        ({"glow_pct": [5]}, "out_of_range"),
        ({"shortest_hold": 600, "longest_hold": 60}, "shortest_over_longest"),
        ({"shortest_hold": "inf"}, "bad_hold"),
        ({"longest_hold": {"days": 3}}, "bad_hold"),
        ({"night_start": "bedtime"}, "bad_field"),
        ({"type": "dungeon"}, "bad_field"),
        ({"brightness": 5}, "bad_field"),
        ({"include": True}, "bad_field"),
        (
            {"main_lights": "light.hall_lamp", "night_lights": "light.hall_lamp"},
            "lamp_in_two_roles",
        ),
        ({"accent_lights": ["light.kitchen_lamp"]}, "not_a_lamp_here"),
        ({"extends_only": ["binary_sensor.kitchen_motion"]}, "not_a_sensor_here"),
        ({"evening_scene": "scene.gone"}, "unknown_entity"),
        ({"evening_scene": "light.hall_lamp"}, "bad_field"),
        ({"joined": ["attic"]}, "unknown_area"),
        ({"neighbours": ["hall"]}, "beside_itself"),
        ({"include": ["sensor.price"]}, "unusable_member"),
        ({"include": ["binary_sensor.kitchen_jeeves_occupancy"]}, "unusable_member"),
        ({"include": "light.hall_lamp", "exclude": "light.hall_lamp"}, "included_and_excluded"),
    ],
)
async def test_a_bad_setting_is_named_and_changes_nothing(
    house, hass, hall, kitchen, settings, key
):
    hass.states.async_set("sensor.price", "3")
    await house.start()
    before = await hall.configure(brightest_pct=60)
    with pytest.raises(ServiceValidationError) as raised:
        await hall.configure(windowless=True, **settings)
    assert raised.value.translation_key == key
    assert await hall.configure() == before


async def test_a_scene_that_has_gone_blocks_no_other_change(house, hass, hall):
    hass.states.async_set("scene.dusk", "unknown")
    await house.start()
    await hall.configure(evening_scene="scene.dusk")
    hass.states.async_remove("scene.dusk")
    await hall.configure(brightest_pct=70)
    await hall.move()
    assert hall.lamp.level == 70


async def test_settings_take_an_admin(house, hall, hass_read_only_user):
    await house.start()
    with pytest.raises(Unauthorized):
        await house.act("configure_room", Context(hass_read_only_user.id), area_id=hall.id)


async def test_rooms_come_change_and_go_without_disturbing_another(house, hass, hall, kitchen):
    attic = await house.room("Attic", Binary("hatch", "door"), Lamp())
    await house.start()
    await kitchen.move(minutes=1)
    kitchen.lamp.by_hand(30)
    await house.wait()
    changes = async_capture_events(hass, EVENT_STATE_CHANGED)

    await attic.configure(windowless=True)
    await hall.configure(type="garage")
    ar.async_get(hass).async_update(hall.id, name="Lobby")
    await house.settle()
    assert house.rooms == ["Attic", "Kitchen", "Lobby"]
    assert attic.state("lighting").state == "idle"
    assert hall.state("occupancy").name == "Jeeves Lobby Occupancy"
    hass.config_entries.async_remove_subentry(house.entry, hall.subentry.subentry_id)
    await house.settle()

    assert not [event for event in changes if "kitchen" in event.data["entity_id"]]
    assert not [state for state in hass.states.async_all() if "hall_jeeves" in state.entity_id]
    await hall.move()
    assert hall.lamp.calls == []


async def test_a_name_that_a_room_was_given_is_kept(house, hass, hall):
    await house.start()
    hass.config_entries.async_update_subentry(house.entry, hall.subentry, title="Downstairs")
    ar.async_get(hass).async_update(hall.id, icon="mdi:door")
    await house.settle()
    await house.restart()
    assert house.rooms == ["Downstairs"]
    devices = dr.async_entries_for_area(dr.async_get(hass), hall.id)
    assert [device.name for device in devices] == ["Jeeves Downstairs"]


async def test_a_lamp_that_is_left_out_while_lit_is_put_out_once(house, hall, kitchen):
    await house.start()
    await kitchen.move()
    await kitchen.configure(exclude=[kitchen.lamp.entity_id])
    await kitchen.move(minutes=3)
    assert kitchen.lamp.level == 100
    await kitchen.leave_for(hall)
    await house.wait(minutes=20)
    await kitchen.move(minutes=1)
    assert kitchen.lamp.levels == [100, 40, 0]


async def test_a_lamp_that_is_left_out_is_not_daylight(house):
    study = await house.room("Study", motion(), Lamp(), Lamp("desk", share=800), Lux(daylight=10))
    await house.start("2027-02-02 10:00")
    await study.configure(exclude=[study.desk.entity_id])
    await study.move(minutes=2)
    study.desk.by_hand(100)
    await study.move(minutes=10)
    assert study.lamp.level > 90
    assert study.desk.calls == []
