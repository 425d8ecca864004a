"""The thermostat."""

from typing import Any, ClassVar, override

from homeassistant.components.climate import (
    ATTR_HVAC_MODE,
    ClimateEntity,
    ClimateEntityFeature,
    HVACMode,
)
from homeassistant.const import ATTR_TEMPERATURE, UnitOfTemperature
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .entity import HouseEntity
from .house import HouseEntry, Memory
from .plan import LIVING_ROOM


async def async_setup_entry(
    hass: HomeAssistant, entry: HouseEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the thermostat."""
    house = entry.runtime_data
    async_add_entities([Thermostat(house, "Thermostat", LIVING_ROOM)])


class Thermostat(HouseEntity, ClimateEntity):
    """Keeps a target, and heats nothing."""

    _attr_native_current_temperature = LIVING_ROOM.temperature_c
    _attr_hvac_modes = [HVACMode.OFF, HVACMode.HEAT]  # noqa: RUF012 - core declares it per instance
    _attr_supported_features = (
        ClimateEntityFeature.TARGET_TEMPERATURE
        | ClimateEntityFeature.TURN_ON
        | ClimateEntityFeature.TURN_OFF
    )
    _attr_native_temperature_unit = UnitOfTemperature.CELSIUS
    defaults: ClassVar[Memory] = {"mode": HVACMode.HEAT, "target": 21}

    @property
    @override
    def hvac_mode(self) -> HVACMode:
        return HVACMode(self.memory["mode"])

    @property
    @override
    def native_target_temperature(self) -> float:
        return float(self.memory["target"])

    @override
    async def async_set_hvac_mode(self, hvac_mode: HVACMode) -> None:
        self.remember(mode=hvac_mode)

    @override
    async def async_set_temperature(self, **kwargs: Any) -> None:
        self.remember(
            target=kwargs[ATTR_TEMPERATURE], mode=kwargs.get(ATTR_HVAC_MODE, self.hvac_mode)
        )
