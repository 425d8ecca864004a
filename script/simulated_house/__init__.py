"""A simulated house to develop Jeeves against. It is written for the newest Home Assistant."""

from datetime import timedelta

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers import area_registry as ar, floor_registry as fr
from homeassistant.helpers.event import async_track_time_interval

from .house import House, HouseEntry
from .plan import FLOORS, ROOMS

PLATFORMS = (
    Platform.ASSIST_SATELLITE,
    Platform.BINARY_SENSOR,
    Platform.BUTTON,
    Platform.CALENDAR,
    Platform.CLIMATE,
    Platform.COVER,
    Platform.DEVICE_TRACKER,
    Platform.LIGHT,
    Platform.LOCK,
    Platform.MEDIA_PLAYER,
    Platform.SELECT,
    Platform.SENSOR,
    Platform.STT,
    Platform.SWITCH,
    Platform.TEXT,
    Platform.TODO,
    Platform.TTS,
    Platform.WEATHER,
    "timer_list",  # not a `Platform` in 2026.10, where the tests import this package
)


async def async_setup_entry(hass: HomeAssistant, entry: HouseEntry) -> bool:
    """Build the house and start its clock."""
    house = entry.runtime_data = House(hass)
    await house.async_load()
    if not fr.async_get(hass).async_list_floors():
        _lay_out_areas(hass)
    await hass.config_entries.async_forward_entry_setups(entry, PLATFORMS)
    entry.async_on_unload(
        async_track_time_interval(hass, house.tick, timedelta(seconds=1), cancel_on_shutdown=True)
    )
    return True


async def async_unload_entry(hass: HomeAssistant, entry: HouseEntry) -> bool:
    """Take the house down."""
    return await hass.config_entries.async_unload_platforms(entry, PLATFORMS)


def _lay_out_areas(hass: HomeAssistant) -> None:
    areas = ar.async_get(hass)
    floors = [fr.async_get(hass).async_create(name, level=n) for n, name in enumerate(FLOORS)]
    for room in ROOMS:
        area = areas.async_get_or_create(room.name)
        areas.async_update(area.id, floor_id=floors[room.level].floor_id, icon=room.icon)
