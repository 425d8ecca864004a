"""The timers of the satellite that keeps them as ESPHome does."""

from typing import override

from homeassistant.components.timer_list import InMemoryTimerListEntity, TimerListEvent
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .entity import HouseEntity
from .house import House, HouseEntry
from .plan import ROOMS, Room


async def async_setup_entry(
    hass: HomeAssistant, entry: HouseEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the lists."""
    house = entry.runtime_data
    async_add_entities(
        Timers(house, room.satellite, room) for room in ROOMS if room.satellite and room.timer_list
    )


class Timers(HouseEntity, InMemoryTimerListEntity):
    """Counts down in Home Assistant, and tells its satellite of each change."""

    def __init__(self, house: House, satellite: str, room: Room) -> None:
        """Belong to a satellite."""
        HouseEntity.__init__(self, house, satellite, room, part="Timers")
        InMemoryTimerListEntity.__init__(self)
        self._satellite = satellite

    @override
    async def async_added_to_hass(self) -> None:
        await super().async_added_to_hass()
        self.async_on_remove(self.async_subscribe_updates(self._changed))

    @callback
    def _changed(self, event: TimerListEvent) -> None:
        self.house.hear_of_timer(self._satellite, event.item.timer_id, event.event_type)
