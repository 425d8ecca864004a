"""Change rooms' settings. The form, the panel and the action all come through here."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

from homeassistant.config_entries import ConfigEntry, ConfigSubentry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import area_registry as ar

from ..const import SUBENTRY_ROOM
from ..errors import refusal
from ..rooms.discovery import (
    async_area_members,
    async_default_settings,
    async_guess_type,
    notices_people,
    room_subentry,
)
from ..rooms.schema import FIELDS
from ..rooms.settings import RoomType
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
    adjoining: list[ar.AreaEntry] = []
    for area_id in area_ids:
        if not (area := areas.async_get_area(area_id)):
            raise refusal("unknown_area", id=area_id)
        subentry = subentry_of(entry, area_id)
        stored = subentry.data if subentry else async_default_settings(hass, area)
        settings = async_changed_settings(hass, area.name, stored, changes)
        results[area_id] = (area, settings)
        adjoining += _newly_lit_with(hass, stored, settings)
    for area, settings in results.values():
        _async_store(hass, entry, area, settings)
    for area in adjoining:
        async_add_room(hass, entry, area)
    return {area_id: chosen_settings(settings) for area_id, (_, settings) in results.items()}


@callback
def async_add_room(hass: HomeAssistant, entry: ConfigEntry, area: ar.AreaEntry) -> None:
    """Make an area a room on its defaults, unless it is one."""
    if not subentry_of(entry, area.id):
        _async_store(hass, entry, area, async_default_settings(hass, area))


def _newly_lit_with(
    hass: HomeAssistant, before: Mapping[str, Any], after: Mapping[str, Any]
) -> list[ar.AreaEntry]:
    """Return the areas that a change would have lit with a room, which takes their being rooms.

    Those are the parts of its open space, and the passages beside it that have no sensor.
    """

    def added(field: str) -> Iterator[ar.AreaEntry]:
        ids = (each for each in after.get(field, ()) if each not in before.get(field, ()))
        return filter(None, map(ar.async_get(hass).async_get_area, ids))

    passages = (
        area
        for area in added("neighbours")
        if async_guess_type(hass, area.name) is RoomType.HALL
        and not notices_people(async_area_members(hass, area))
    )
    return [*added("joined"), *passages]


def _async_store(
    hass: HomeAssistant, entry: ConfigEntry, area: ar.AreaEntry, settings: dict[str, Any]
) -> None:
    if subentry := subentry_of(entry, area.id):
        hass.config_entries.async_update_subentry(entry, subentry, data=settings)
    else:
        hass.config_entries.async_add_subentry(entry, room_subentry(area, settings))
