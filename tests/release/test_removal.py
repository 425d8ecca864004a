"""Removing Jeeves leaves nothing of it, on a real disk."""

from pathlib import Path

from homeassistant.const import EVENT_HOMEASSISTANT_FINAL_WRITE
from homeassistant.helpers import device_registry as dr, entity_registry as er, issue_registry as ir
import pytest

from tests.rooms.conftest import hall, house, kitchen
from tests.rooms.devices import motion

__all__ = ["hall", "house", "kitchen"]

WRONG_SHAPE = '{"version": 1, "key": "jeeves.rooms", "data": {"rooms": "none"}}'


@pytest.fixture
def hass_storage():
    """Let stores reach the disk."""
    return {}


@pytest.fixture
def hass_config_dir(tmp_path):
    return str(tmp_path)


def files(hass):
    return sorted(path.name for path in Path(hass.config.config_dir).rglob("jeeves*"))


async def remove(hass, house):
    """Remove Jeeves, and let any write that was put off happen."""
    assert await hass.config_entries.async_remove(house.entry.entry_id) == {
        "require_restart": False
    }
    await house.wait(hours=2)
    hass.bus.async_fire(EVENT_HOMEASSISTANT_FINAL_WRITE)
    await house.settle()


async def test_a_used_jeeves_leaves_no_file_entity_or_device(hass, house, hall, kitchen):
    await house.start()
    await house.act("remember", text="The spare key is under the blue pot")
    await house.act("remind", message="Call the vet", at="20:00")
    await hall.leave_for(kitchen)
    await house.restart()
    await hass.services.async_call("jeeves", "get_episodes", blocking=True, return_response=True)
    assert {"jeeves.jobs", "jeeves.memory", "jeeves.rooms", "jeeves_episodes.db"} <= {*files(hass)}
    await kitchen.leave_for(hall)

    await remove(hass, house)

    assert not files(hass)
    assert not er.async_entries_for_config_entry(er.async_get(hass), house.entry.entry_id)
    assert not dr.async_entries_for_config_entry(dr.async_get(hass), house.entry.entry_id)


async def test_events_that_waited_for_the_broker_go_too(hass, house, hall, tmp_path):
    await house.start()
    await hass.config_entries.async_unload(house.entry.entry_id)
    (tmp_path / ".storage" / "jeeves.outbox").touch()
    await remove(hass, house)
    assert not files(hass)


async def test_the_journal_of_an_interrupted_write_goes_too(hass, house, hall, tmp_path):
    await house.start()
    await hass.config_entries.async_unload(house.entry.entry_id)
    (tmp_path / "jeeves_episodes.db-journal").touch()
    await remove(hass, house)
    assert not files(hass)


async def test_so_does_the_log_that_a_database_browser_can_leave(hass, house, hall, tmp_path):
    await house.start()
    await hass.config_entries.async_unload(house.entry.entry_id)
    for suffix in ("wal", "shm"):
        (tmp_path / f"jeeves_episodes.db-{suffix}").touch()
    await remove(hass, house)
    assert not files(hass)


@pytest.mark.parametrize("damage", [WRONG_SHAPE, "{cut off"], ids=["wrong shape", "not JSON"])
async def test_a_file_that_was_set_aside_goes_with_its_issue(hass, house, hall, tmp_path, damage):
    (tmp_path / ".storage").mkdir(exist_ok=True)
    (tmp_path / ".storage" / "jeeves.rooms").write_text(damage)
    await house.start()
    assert any(".corrupt." in name for name in files(hass))
    assert ir.async_get(hass).issues

    await remove(hass, house)

    assert not files(hass)
    assert not ir.async_get(hass).issues


async def test_an_offered_room_is_withdrawn(hass, house, hall):
    await house.start()
    await house.room("Study", motion())
    await house.settle()
    assert house.repairs == ["new_room"]
    await remove(hass, house)
    assert not house.repairs


async def test_a_faulty_sensors_issue_is_withdrawn(hass, house, hall):
    await house.start()
    hall.motion.set("on")
    await house.wait(hours=3)
    assert house.repairs == ["sensor_stuck"]
    await remove(hass, house)
    assert not house.repairs
