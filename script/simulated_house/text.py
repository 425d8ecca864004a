"""A box to type what would be said to a satellite."""

from typing import override

from homeassistant.components.text import TextEntity
from homeassistant.const import EntityCategory
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .entity import HouseEntity
from .house import House, HouseEntry
from .plan import ROOMS, Room


async def async_setup_entry(
    hass: HomeAssistant, entry: HouseEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add a box for each satellite."""
    house = entry.runtime_data
    async_add_entities(Microphone(house, room.satellite, room) for room in ROOMS if room.satellite)


class Microphone(HouseEntity, TextEntity):
    """Speaks to its satellite, and so from a room and with no user."""

    _attr_entity_category = EntityCategory.CONFIG
    _attr_icon = "mdi:microphone"
    _attr_native_value = ""

    def __init__(self, house: House, satellite: str, room: Room) -> None:
        """Belong to a satellite."""
        super().__init__(house, satellite, room, part="Say")
        self._satellite = satellite

    @override
    async def async_set_value(self, value: str) -> None:
        if value.strip():
            await self.house.microphones[self._satellite](value)
