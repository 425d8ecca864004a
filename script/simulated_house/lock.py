"""The front door's lock."""

from typing import ClassVar

from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .devices.appliances import Lock
from .entity import HouseDevice
from .house import HouseEntry
from .plan import HALL


async def async_setup_entry(
    hass: HomeAssistant, entry: HouseEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the lock."""
    house = entry.runtime_data
    async_add_entities([DoorLock(house, "Front door", HALL)])


class DoorLock(HouseDevice, Lock):
    """The house's lock."""

    kept: ClassVar[dict[str, str]] = {"locked": "is_locked"}
