"""Each room's occupancy."""

from typing import Any, override

from homeassistant.components.binary_sensor import (
    BinarySensorDeviceClass,
    BinarySensorEntity,
    BinarySensorEntityDescription,
)
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .entity import RoomEntity, async_add_to_each_room
from .home.state import RoomState
from .runtime import JeevesConfigEntry

PARALLEL_UPDATES = 0

OCCUPANCY = BinarySensorEntityDescription(
    key="occupancy", device_class=BinarySensorDeviceClass.OCCUPANCY
)


async def async_setup_entry(
    hass: HomeAssistant,
    entry: JeevesConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add a sensor for each room."""
    home = entry.runtime_data.home
    await async_add_to_each_room(
        home, async_add_entities, lambda room: [OccupancySensor(home, room, OCCUPANCY)]
    )


class OccupancySensor(RoomEntity, BinarySensorEntity):
    """Whether a room is in use."""

    _unrecorded_attributes = frozenset({"confidence", "reasoning", "method"})

    @override
    def shown(self, room: RoomState) -> object:
        occupancy = room.occupancy
        return (occupancy.occupied, occupancy.confidence, occupancy.reason, occupancy.method)

    @override
    def awaited(self, room: RoomState) -> object:
        return room.occupancy.occupied

    @property
    @override
    def is_on(self) -> bool:
        return self.room.occupancy.occupied

    @property
    @override
    def extra_state_attributes(self) -> dict[str, Any]:
        occupancy = self.room.occupancy
        return {
            "confidence": occupancy.confidence,
            "reasoning": self.home.phrasebook.sentence(occupancy.reason),
            "method": occupancy.method,
        }
