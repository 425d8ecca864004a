"""Light and temperature sensors, and what each satellite last said."""

from typing import Any, ClassVar, override

from homeassistant.components.sensor import SensorDeviceClass, SensorEntity, SensorStateClass
from homeassistant.const import LIGHT_LUX, MAX_LENGTH_STATE_STATE, EntityCategory, UnitOfTemperature
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .entity import HouseEntity
from .house import House, HouseEntry, Memory
from .plan import ROOMS, Room

OVERFLOW_LUX = 65_534


async def async_setup_entry(
    hass: HomeAssistant, entry: HouseEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the sensors that each room has."""
    house = entry.runtime_data
    async_add_entities(Illuminance(house, room) for room in ROOMS if room.daylight_factor)
    async_add_entities(Temperature(house, room) for room in ROOMS if room.temperature_c)
    async_add_entities(
        Said(house, room.satellite, room, part="Said") for room in ROOMS if room.satellite
    )


class Illuminance(HouseEntity, SensorEntity):
    """Sees daylight and the room's own lamps."""

    _attr_device_class = SensorDeviceClass.ILLUMINANCE
    _attr_native_unit_of_measurement = LIGHT_LUX
    _attr_state_class = SensorStateClass.MEASUREMENT

    def __init__(self, house: House, room: Room) -> None:
        """Watch one room."""
        super().__init__(house, f"{room.name} illuminance", room)
        self._room = room

    @property
    @override
    def native_value(self) -> int:
        if self._room.overflows and self.house.is_night and not self.house.lux(self._room):
            return OVERFLOW_LUX
        # Two significant digits, so that the moving sun doesn't cause a report every second.
        return round(float(f"{self.house.lux(self._room):.2g}"))


class Temperature(HouseEntity, SensorEntity):
    """A steady temperature."""

    _attr_device_class = SensorDeviceClass.TEMPERATURE
    _attr_native_unit_of_measurement = UnitOfTemperature.CELSIUS
    _attr_state_class = SensorStateClass.MEASUREMENT

    def __init__(self, house: House, room: Room) -> None:
        """Watch one room."""
        super().__init__(house, f"{room.name} temperature", room)
        self._attr_native_value = room.temperature_c


class Said(HouseEntity, SensorEntity):
    """A satellite's last words. The attributes hold them uncut, and count repeats."""

    _attr_entity_category = EntityCategory.DIAGNOSTIC
    _attr_icon = "mdi:message-text"
    defaults: ClassVar[Memory] = {"message": "", "count": 0}

    @property
    @override
    def native_value(self) -> str:
        return str(self.memory["message"])[:MAX_LENGTH_STATE_STATE]

    @property
    @override
    def extra_state_attributes(self) -> dict[str, Any]:
        return dict(self.memory)
