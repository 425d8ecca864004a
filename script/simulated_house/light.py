"""Lamps of four kinds, some with the habits of real ones."""

from typing import ClassVar

from homeassistant.components.light import (
    ColorMode,
    LightEntityFeature,
)
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .devices.lights import Light
from .entity import HouseDevice
from .house import House, HouseEntry
from .plan import ROOMS, Lamp, Room


async def async_setup_entry(
    hass: HomeAssistant, entry: HouseEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add every room's lamps."""
    house = entry.runtime_data
    async_add_entities(HouseLight(house, room, lamp) for room in ROOMS for lamp in room.lamps)


class HouseLight(HouseDevice, Light):
    """A lamp that its room's sensor sees."""

    kept: ClassVar[dict[str, str]] = {
        "on": "is_on",
        "brightness": "brightness",
        "kelvin": "color_temp_kelvin",
        "hs": "hs_color",
    }
    _attr_min_color_temp_kelvin = 2200

    def __init__(self, house: House, room: Room, lamp: Lamp) -> None:
        """Support only the lamp's own colour mode."""
        super().__init__(house, lamp.name, room, color_mode=lamp.mode, brightness=255)
        self.quirk = lamp.quirk
        house.lamps[lamp.name] = self
        if lamp.mode is not ColorMode.ONOFF:
            self._attr_supported_features = LightEntityFeature.TRANSITION
