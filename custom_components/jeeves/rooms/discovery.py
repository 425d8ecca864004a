"""Find the areas that could be rooms, and what a new room starts with."""

import asyncio
from collections.abc import Mapping
from types import MappingProxyType
from typing import Any

from homeassistant.config_entries import ConfigSubentry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import area_registry as ar

from ..const import SUBENTRY_ROOM
from .drivers import async_light_drivers
from .guesses import guess_room_type
from .members import async_membership
from .room import MemberRole, Members, Room
from .settings import CONF_AREA, CONF_DRIVEN_BY, CONF_TYPE, CONF_WATCH_ONLY, RoomSettings, RoomType


@callback
def async_guess_type(hass: HomeAssistant, area_name: str) -> RoomType:
    """Return the type that an area's name suggests, given who lives here."""
    return guess_room_type(area_name, [person.name for person in hass.states.async_all("person")])


@callback
def async_area_members(hass: HomeAssistant, area: ar.AreaEntry) -> Members:
    """Return what an area's members would be, with default settings."""
    settings = RoomSettings(async_guess_type(hass, area.name))
    return async_membership(hass, Room(area.id, area.name, settings)).members


def notices_people(members: Members) -> bool:
    """Tell whether any of these members could start a stay."""
    return any(member.role.sees_people and not member.extends_only for member in members.values())


def lamps_among(members: Members) -> set[str]:
    """Return the members that Jeeves would switch."""
    return {entity_id for entity_id, member in members.items() if member.role is MemberRole.LIGHT}


async def async_possible_rooms(hass: HomeAssistant) -> list[ConfigSubentry]:
    """Return a new room for each area that has a motion, occupancy or presence sensor, by name."""
    rooms, drivers = [], async_light_drivers(hass)
    for area in sorted(ar.async_get(hass).async_list_areas(), key=lambda area: area.name):
        if notices_people(async_area_members(hass, area)):
            rooms.append(room_subentry(area, async_default_settings(hass, area, drivers)))
        await asyncio.sleep(0)  # a hundred areas at once would stall the loop
    return rooms


@callback
def async_default_settings(
    hass: HomeAssistant, area: ar.AreaEntry, drivers: Mapping[str, str] | None = None
) -> dict[str, Any]:
    """Return the settings that a new room starts with. For many rooms, find `drivers` once."""
    drivers = async_light_drivers(hass) if drivers is None else drivers
    settings: dict[str, Any] = {
        CONF_AREA: area.id,
        CONF_TYPE: async_guess_type(hass, area.name).value,
    }
    if driven := lamps_among(async_area_members(hass, area)) & drivers.keys():
        settings |= {CONF_DRIVEN_BY: drivers[min(driven)], CONF_WATCH_ONLY: True}
    return settings


def room_subentry(area: ar.AreaEntry, settings: dict[str, Any]) -> ConfigSubentry:
    """Return the subentry that makes an area a room."""
    return ConfigSubentry(
        data=MappingProxyType(settings),
        subentry_type=SUBENTRY_ROOM,
        title=area.name,
        unique_id=area.id,
    )
