"""What is on disk when, what a damaged record costs, and what a step of the clock does."""

from copy import deepcopy
import time
from unittest.mock import patch

from homeassistant.const import EVENT_STATE_CHANGED
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.storage import Store
from homeassistant.util.file import WriteError
import pytest
from pytest_homeassistant_custom_component.common import async_capture_events

from .devices import Lamp, Lux, motion, radar

ROOMS, LEARNING, TIMELINE = "jeeves.rooms", "jeeves.learning", "jeeves.timeline"


async def test_a_switch_or_an_override_is_on_disk_when_it_is_acknowledged(
    house, hass, hass_storage, hall
):
    await house.start()
    for action, data in (
        ("switch.turn_on", {"entity_id": house.entity_id("guest_mode")}),
        ("switch.turn_off", {"entity_id": hall.entity_id("automatic_lights")}),
        ("jeeves.set_override", {"area_id": hall.id}),
    ):
        before = deepcopy(hass_storage.get(ROOMS))
        await hass.services.async_call(*action.split("."), data, blocking=True)
        assert hass_storage[ROOMS] != before
    stored = hass_storage[ROOMS]["data"]
    assert stored["guests"]
    assert not stored["rooms"][hall.id]["lighting"]["automatic"]
    assert stored["rooms"][hall.id]["lighting"]["override_until"] > time.time()


async def test_a_full_disk_is_named_and_the_switch_is_saved_when_there_is_room(
    house, hass_storage, hall
):
    await house.start()
    with patch.object(Store, "_async_write_data", side_effect=WriteError("No space left")):
        with pytest.raises(HomeAssistantError, match="No space left"):
            await house.switch("pause", True)
        await hall.move()
        assert (house.repairs, hall.lamp.calls) == (["store_not_written"], [])
    await house.wait(seconds=2)
    assert hass_storage[ROOMS]["data"]["paused"]
    assert house.repairs == []


@pytest.mark.parametrize("damage", ["stay", "series"])
async def test_an_absurd_value_costs_only_its_record(
    house, hass, hass_storage, tmp_path, hall, damage
):
    (tmp_path / ".storage").mkdir(exist_ok=True)
    await house.start()
    await house.switch("guest_mode", True)
    await hall.move()
    assert await hass.config_entries.async_unload(house.entry.entry_id)
    if damage == "stay":
        hass_storage[ROOMS]["data"]["rooms"][hall.id]["occupancy"]["stay"]["since"] *= 1000
    else:
        hass_storage[TIMELINE]["data"]["days"][hall.id]["motion"]["times"].pop()

    assert await hass.config_entries.async_setup(house.entry.entry_id)

    assert house.repairs == ["store_damaged"]
    assert hass.states.get(house.entity_id("guest_mode")).state == "on"
    assert len(list((tmp_path / ".storage").glob("jeeves.*.corrupt.*"))) == 1


async def test_version_1_keeps_its_holds_its_preferences_and_its_learning(
    house, hass_storage, bedroom
):
    bedroom.lamp.by_hand(25)
    shine = {"on": True, "brightness_pct": 25.1, "kelvin": 4000, "hue": None, "saturation": None}
    hold = {
        "by": "person",
        "since": time.time() - 60,
        "shine": shine,
        "at_wall": True,
        "seen": True,
    }
    idle = {"chosen": None, "chosen_until": 0.0, "before_warning": None, "repeat_at": None}
    lighting = {
        "lamps": {
            bedroom.lamp.entity_id: {"last_known": shine, "hold": hold, "doubted": False, **idle},
            bedroom.reading_lamp.entity_id: {"last_known": None, "hold": None, **idle},
        },
        "preferences": {"evening": {"level_pct": {"offset": -30, "last_correction": -40}}},
    }
    shares = {"lamp_shares": {bedroom.lamp.entity_id: 210.0}}
    rooms = {bedroom.id: {"lighting": lighting, "illuminance": shares}}
    hass_storage[ROOMS] = {"version": 1, "key": ROOMS, "data": {"rooms": rooms}}
    house.pulse(bedroom.motion)

    await house.start()
    await bedroom.move(minutes=2)

    assert (bedroom.lamp.level, bedroom.reading_lamp.level, house.repairs) == (25, 70, [])
    kept = hass_storage[LEARNING]["data"]["rooms"][bedroom.id]
    assert kept["illuminance"]["lamp_shares"] == shares["lamp_shares"]


@pytest.mark.parametrize("step_s", [8 * 3600, -3600])
async def test_a_hold_keeps_its_length_when_the_clock_is_set(house, hall, kitchen, step_s):
    await house.start("2027-02-02 19:30")
    await kitchen.move(minutes=3)
    await kitchen.leave_for(hall)
    await house.wait(minutes=2)
    with house.wall_clock_set_by(step_s):
        await house.wait(minutes=3)
        assert kitchen.occupied
        await house.wait(minutes=1)
        assert not kitchen.occupied


async def test_a_boot_in_the_past_does_not_lengthen_an_override(house, hall):
    await house.start("2027-02-02 21:00")
    await hall.act("set_override", duration={"minutes": 10})
    assert await house.hass.config_entries.async_unload(house.entry.entry_id)
    with house.wall_clock_set_by(-2 * 3600):
        assert await house.hass.config_entries.async_setup(house.entry.entry_id)
        await house.wait(minutes=11)
        await hall.move()
        assert hall.lamp.level


async def test_busy_sensors_are_written_seldom_and_truly_in_the_end(house, hass):
    study = await house.room("Study", radar(), Lamp(), Lux())
    await house.start("2027-02-02 12:00")
    changes = async_capture_events(hass, EVENT_STATE_CHANGED)
    for step in range(600):
        study.radar.set("on" if step % 2 else "off")
        study.lux.set(1000 + step)
        await house.wait(seconds=0.5)
    await house.wait(minutes=2)
    assert sum("jeeves" in event.data["entity_id"] for event in changes) < 90
    assert study.state("daylight").state == "1599"


async def test_a_restart_in_a_silence_relights_no_lamp_that_was_put_out(house, hall):
    study = await house.room("Study", motion(), Lamp())
    await house.start()
    await study.move(minutes=3)
    study.lamp.by_hand(0)
    await study.leave_for(hall)
    await house.wait(minutes=1)
    await house.restart()
    await house.wait(minutes=1)
    assert study.occupied
    assert study.lamp.levels == [100, 0]


async def test_sensors_that_are_still_on_after_a_restart_are_nobody_coming_back(house, hall):
    study = await house.room("Study", radar(), Lamp())
    await house.start()
    hall.motion.set("on")
    study.radar.set("on")
    await house.wait(minutes=3)
    study.lamp.by_hand(0)
    await house.restart()
    assert study.lamp.levels == [100, 0]
