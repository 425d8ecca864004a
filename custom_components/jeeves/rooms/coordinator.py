"""The base of the coordinators that publish one aspect of one room."""

import logging
from typing import override

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.update_coordinator import DataUpdateCoordinator

from .room import Room

_LOGGER = logging.getLogger(__name__)


class RoomCoordinator[T](DataUpdateCoordinator[T]):
    """Push-driven: the room's pass hands it each new snapshot."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry, room: Room, first: T) -> None:
        """Start from a first snapshot."""
        super().__init__(hass, _LOGGER, config_entry=entry, name=f"{room.id} {type(self).__name__}")
        self.room = room
        self.data = first

    @callback
    def async_publish(self, snapshot: T) -> None:
        """Tell the listeners, if anything has changed."""
        if snapshot != self.data:
            # Not `async_set_updated_data`, whose line for each update would bury the debug log.
            self.data = snapshot
            self.async_update_listeners()

    @override
    async def _async_update_data(self) -> T:
        return self.data
