"""Voice satellites, whose announcements show in a sensor."""

from typing import override

from homeassistant.components.assist_pipeline import PipelineEvent
from homeassistant.components.assist_satellite import (
    AssistSatelliteAnnouncement,
    AssistSatelliteConfiguration,
    AssistSatelliteEntity,
    AssistSatelliteEntityFeature,
)
from homeassistant.components.intent import TimerEventType, TimerInfo, async_register_timer_handler
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .entity import HouseEntity
from .house import House, HouseEntry
from .plan import ROOMS, Room


async def async_setup_entry(
    hass: HomeAssistant, entry: HouseEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the satellites."""
    house = entry.runtime_data
    async_add_entities(Satellite(house, room.satellite, room) for room in ROOMS if room.satellite)


class Satellite(HouseEntity, AssistSatelliteEntity):
    """A satellite with no microphone; its text entity stands in for one."""

    _attr_supported_features = AssistSatelliteEntityFeature.ANNOUNCE

    def __init__(self, house: House, name: str, room: Room) -> None:
        """Stand in a room."""
        super().__init__(house, name, room)
        self._has_timer_list = room.timer_list

    @property
    @override
    def extra_state_attributes(self) -> dict[str, int]:
        """How many timers it shows."""
        return {"timers": len(self.house.timers[self.key])}

    @property
    @override
    def reading(self) -> object:
        return self.state, self.extra_state_attributes

    @override
    async def async_added_to_hass(self) -> None:
        await super().async_added_to_hass()
        if self.device_entry and not self._has_timer_list:
            self.async_on_remove(
                async_register_timer_handler(self.hass, self.device_entry.id, self._timer_changed)
            )

    @callback
    def _timer_changed(self, event: TimerEventType, timer: TimerInfo) -> None:
        self.house.hear_of_timer(self.key, timer.id, event)

    @override
    async def async_announce(self, announcement: AssistSatelliteAnnouncement) -> None:
        self.house.speak(self.key, announcement.message)

    @override
    def async_get_configuration(self) -> AssistSatelliteConfiguration:
        return AssistSatelliteConfiguration([], [], 0)

    @override
    async def async_set_configuration(self, config: AssistSatelliteConfiguration) -> None:
        """Do nothing: there are no wake words to choose."""

    @override
    def on_pipeline_event(self, event: PipelineEvent) -> None:
        """Do nothing: no audio is ever sent."""
