"""A hand on a switch."""

from typing import override

from homeassistant.components.button import ButtonEntity
from homeassistant.const import EntityCategory
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .entity import HouseEntity
from .house import HouseEntry
from .plan import ROOMS_BY_NAME


async def async_setup_entry(
    hass: HomeAssistant, entry: HouseEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the button."""
    house = entry.runtime_data
    async_add_entities([WallSwitch(house, "Alex flips the wall switch")])


class WallSwitch(HouseEntity, ButtonEntity):
    """Toggles the main lamp where the resident is, without an action call to the lamp."""

    _attr_entity_category = EntityCategory.CONFIG
    _attr_icon = "mdi:light-switch"

    @override
    async def async_press(self) -> None:
        if room := ROOMS_BY_NAME.get(self.house.resident.place):
            lamp = self.house.lamps[room.lamps[0].name]
            lamp.report(is_on=not lamp.output)
