"""The thermostat."""

from typing import Any, ClassVar, override

from homeassistant.components.climate import (
    ATTR_HVAC_MODE,
    HVACMode,
)
from homeassistant.const import ATTR_TEMPERATURE, UnitOfTemperature
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .devices.appliances import Climate
from .entity import HouseDevice
from .house import HouseEntry
from .plan import LIVING_ROOM


async def async_setup_entry(
    hass: HomeAssistant, entry: HouseEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the thermostat."""
    house = entry.runtime_data
    async_add_entities([Thermostat(house, "Thermostat", LIVING_ROOM)])


class Thermostat(HouseDevice, Climate):
    """The fake, under the names that the newest Home Assistant has for temperatures."""

    kept: ClassVar[dict[str, str]] = {"mode": "hvac_mode", "target": "native_target_temperature"}
    usual = (
        ("hvac_modes", [HVACMode.OFF, HVACMode.HEAT]),
        ("hvac_mode", HVACMode.HEAT),
        ("native_current_temperature", LIVING_ROOM.temperature_c),
        ("native_target_temperature", 21),
        ("native_temperature_unit", UnitOfTemperature.CELSIUS),
    )

    @override
    async def async_set_temperature(self, **kwargs: Any) -> None:
        mode = kwargs.get(ATTR_HVAC_MODE, self.hvac_mode)
        self.obey(native_target_temperature=kwargs[ATTR_TEMPERATURE], hvac_mode=mode)
