"""Blinds and the garage door."""

from typing import ClassVar

from homeassistant.components.cover import (
    CoverDeviceClass,
    CoverEntityFeature,
)
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .devices.appliances import Cover
from .devices.fake import features
from .entity import HouseDevice
from .house import HouseEntry
from .plan import GARAGE, ROOMS

BLINDS = {
    "device_class": CoverDeviceClass.BLIND,
    "supported_features": features(CoverEntityFeature, "OPEN CLOSE SET_POSITION"),
    "current_cover_position": 100,
}
GARAGE_DOOR = {
    "device_class": CoverDeviceClass.GARAGE,
    "supported_features": features(CoverEntityFeature, "OPEN CLOSE"),
}


async def async_setup_entry(
    hass: HomeAssistant, entry: HouseEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the covers."""
    house = entry.runtime_data
    async_add_entities(
        HouseCover(house, room.blinds, room, **BLINDS) for room in ROOMS if room.blinds
    )
    async_add_entities([HouseCover(house, "Garage door", GARAGE, **GARAGE_DOOR)])


class HouseCover(HouseDevice, Cover):
    """Blinds keep daylight from their room's sensor."""

    kept: ClassVar[dict[str, str]] = {"position": "current_cover_position"}
    usual = (("current_cover_position", 0),)
