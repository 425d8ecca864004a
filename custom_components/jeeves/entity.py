"""The bases of Jeeves's entities."""

import asyncio
from collections.abc import Callable, Iterable
from typing import override

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import CALLBACK_TYPE, HassJob, callback
from homeassistant.helpers import area_registry as ar, device_registry as dr
from homeassistant.helpers.device_registry import DeviceEntryType, DeviceInfo
from homeassistant.helpers.entity import Entity, EntityDescription
from homeassistant.helpers.entity_platform import (
    AddConfigEntryEntitiesCallback,
    async_get_current_platform,
)
from homeassistant.helpers.event import async_call_later
from homeassistant.util import slugify

from .const import DOMAIN, MINUTE
from .home.home import Home
from .home.state import RoomState
from .own_entities import unique_id_of

# Each write is a row in the recorder. An entity has a store of them, which refills slowly.
MOST_WRITES_AT_ONCE = 20
ONE_MORE_WRITE_S = 2 * MINUTE


class HomeEntity(Entity):
    """An entity of the whole home."""

    _attr_has_entity_name = True
    _attr_should_poll = False

    def __init__(self, entry: ConfigEntry, key: str) -> None:
        """Attach it to the home's device."""
        self._attr_unique_id = unique_id_of(entry.entry_id, key)
        self._attr_translation_key = key
        self._attr_device_info = DeviceInfo(
            identifiers={(DOMAIN, entry.entry_id)},
            entry_type=DeviceEntryType.SERVICE,
            name="Jeeves",
            model="Home",
        )


class RoomEntity(Entity):
    """An entity of one room."""

    _attr_has_entity_name = True
    _attr_should_poll = False

    def __init__(self, home: Home, room: RoomState, description: EntityDescription) -> None:
        """Attach it to the room's device."""
        area = ar.async_get(home.hass).async_get_area(room.id)
        self.home = home
        self.room = room
        self.entity_description = description
        self._attr_unique_id = unique_id_of(room.subentry_id, description.key)
        self._attr_translation_key = description.key
        self._attr_device_info = DeviceInfo(
            identifiers={(DOMAIN, room.subentry_id)},
            entry_type=DeviceEntryType.SERVICE,
            name=_device_name(room),
            model="Room",
            suggested_area=area.name if area else None,
            configuration_url=f"homeassistant://{DOMAIN}/rooms/{room.id}",
        )
        self._writes_owed_until = 0.0
        self._cancel_late_write: CALLBACK_TYPE | None = None

    def shown(self, room: RoomState) -> object:
        """Return the part of a room that the entity shows."""
        raise NotImplementedError

    def awaited(self, room: RoomState) -> object:
        """Return the part that automations wait on, a change to which is never put off."""
        return self.shown(room)

    @override
    async def async_added_to_hass(self) -> None:
        self.room = self.home.states.get(self.room.id, self.room)
        self.async_on_remove(self.home.async_follow(self._room_changed, self.room.id))

    @override
    async def async_will_remove_from_hass(self) -> None:
        if self._cancel_late_write:
            self._cancel_late_write()

    @callback
    def _room_changed(self, _: RoomState | None, room: RoomState | None) -> None:
        if not room:
            return
        before, self.room = self.room, room
        if self.shown(before) == self.shown(room):
            return
        if self.awaited(before) != self.awaited(room):
            self.async_write_ha_state()
        elif not self._cancel_late_write:
            self._write_when_due()

    @callback
    def _write_when_due(self, *_: object) -> None:
        now, self._cancel_late_write = self.hass.loop.time(), None
        wait_s = self._writes_owed_until - now - MOST_WRITES_AT_ONCE * ONE_MORE_WRITE_S
        if wait_s >= 1:
            job = HassJob(self._write_when_due, cancel_on_shutdown=True)
            self._cancel_late_write = async_call_later(self.hass, wait_s, job)
            return
        self._writes_owed_until = max(now, self._writes_owed_until) + ONE_MORE_WRITE_S
        self.async_write_ha_state()


async def async_add_to_each_room(
    home: Home,
    async_add_entities: AddConfigEntryEntitiesCallback,
    entities_of: Callable[[RoomState], Iterable[RoomEntity]],
) -> None:
    """Add a platform's entities to every room, and to each room that is added later."""
    domain = async_get_current_platform().domain

    def add(room: RoomState) -> None:
        entities = list(entities_of(room))
        for entity in entities:
            # Left to itself, core would name the room twice: as the area, and in the device.
            entity.entity_id = f"{domain}.{slugify(room.name)}_{DOMAIN}_{entity.translation_key}"
        async_add_entities(entities, config_subentry_id=room.subentry_id)

    def changed(before: RoomState | None, after: RoomState | None) -> None:
        if after and not before:
            add(after)

    rooms = list(home.states.values())
    home.entry.async_on_unload(home.async_follow(changed))
    for room in rooms:
        add(room)
        await asyncio.sleep(0)  # a hundred rooms at once would stall the loop


@callback
def async_keep_device_names(home: Home) -> None:
    """Rename a room's device with the room, until Jeeves is unloaded."""

    def changed(before: RoomState | None, after: RoomState | None) -> None:
        if not before or not after or before.name == after.name:
            return
        if device_id := home.async_device_of(after.id):
            dr.async_get(home.hass).async_update_device(device_id, name=_device_name(after))

    home.entry.async_on_unload(home.async_follow(changed))


def _device_name(room: RoomState) -> str:
    return f"Jeeves {room.name}"
