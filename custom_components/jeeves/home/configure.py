"""Change rooms' settings. The form, the panel and the action all come through here."""

from collections.abc import Collection, Mapping
from typing import Any

from homeassistant.config_entries import ConfigEntry, ConfigSubentry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import area_registry as ar

from ..const import SUBENTRY_ROOM
from ..errors import refusal
from ..rooms.discovery import async_default_settings, room_subentry
from ..rooms.schema import FIELDS
from ..rooms.validation import async_changed_settings


def subentry_of(entry: ConfigEntry, area_id: str) -> ConfigSubentry | None:
    """Return the subentry that makes an area a room, if there is one."""
    rooms = entry.get_subentries_of_type(SUBENTRY_ROOM)
    return next((room for room in rooms if room.unique_id == area_id), None)


def chosen_settings(stored: Mapping[str, Any]) -> dict[str, Any]:
    """Return the settings that a room has been given. One that is left out has its default."""
    return {field: stored[field] for field in FIELDS if field in stored}


@callback
def async_configure_rooms(
    hass: HomeAssistant, entry: ConfigEntry, area_ids: Collection[str], changes: Mapping[str, Any]
) -> dict[str, dict[str, Any]]:
    """Change some areas' settings, making rooms of them if need be. One refusal changes none."""
    areas = ar.async_get(hass)
    results: dict[str, tuple[ar.AreaEntry, dict[str, Any]]] = {}
    for area_id in area_ids:
        if not (area := areas.async_get_area(area_id)):
            raise refusal("unknown_area", id=area_id)
        subentry = subentry_of(entry, area_id)
        stored = subentry.data if subentry else async_default_settings(hass, area)
        results[area_id] = (area, async_changed_settings(hass, area.name, stored, changes))
    for area, settings in results.values():
        _async_store(hass, entry, area, settings)
    # A part of an open space is lit with the rest, which takes its being a room.
    for _, settings in results.values() if changes.get("joined") else ():
        for area in filter(None, map(areas.async_get_area, settings["joined"])):
            async_add_room(hass, entry, area)
    return {area_id: chosen_settings(settings) for area_id, (_, settings) in results.items()}


@callback
def async_add_room(hass: HomeAssistant, entry: ConfigEntry, area: ar.AreaEntry) -> None:
    """Make an area a room on its defaults, unless it is one."""
    if not subentry_of(entry, area.id):
        _async_store(hass, entry, area, async_default_settings(hass, area))


def _async_store(
    hass: HomeAssistant, entry: ConfigEntry, area: ar.AreaEntry, settings: dict[str, Any]
) -> None:
    if subentry := subentry_of(entry, area.id):
        hass.config_entries.async_update_subentry(entry, subentry, data=settings)
    else:
        hass.config_entries.async_add_subentry(entry, room_subentry(area, settings))
