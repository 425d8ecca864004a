"""Lamps of four kinds, some with the habits of real ones."""

import asyncio
from typing import Any, ClassVar, override

from homeassistant.components.light import (
    ATTR_BRIGHTNESS,
    ATTR_COLOR_TEMP_KELVIN,
    ATTR_HS_COLOR,
    ATTR_TRANSITION,
    ColorMode,
    LightEntity,
    LightEntityFeature,
)
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .entity import HouseEntity
from .house import House, HouseEntry, Memory
from .plan import ROOMS, Lamp, Room
from .quirks import Order


async def async_setup_entry(
    hass: HomeAssistant, entry: HouseEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add every room's lamps."""
    house = entry.runtime_data
    async_add_entities(Light(house, room, lamp) for room in ROOMS for lamp in room.lamps)


class Light(HouseEntity, LightEntity):
    """A lamp. It accepts a transition, but gets there at once, whatever it reports."""

    _attr_min_color_temp_kelvin = 2200
    _attr_max_color_temp_kelvin = 6500
    defaults: ClassVar[Memory] = {"on": False, "brightness": 255, "kelvin": 2700, "hs": [30, 50]}

    def __init__(self, house: House, room: Room, lamp: Lamp) -> None:
        """Support only the lamp's own colour mode."""
        super().__init__(house, lamp.name, room)
        self._quirk = lamp.quirk
        self._said = self._level
        self._to_say: list[asyncio.TimerHandle] = []
        self._attr_color_mode = lamp.mode
        self._attr_supported_color_modes = {lamp.mode}
        if lamp.mode is not ColorMode.ONOFF:
            self._attr_supported_features = LightEntityFeature.TRANSITION

    @property
    @override
    def is_on(self) -> bool:
        return bool(self._said)

    @property
    @override
    def brightness(self) -> int:
        return self._said

    @property
    @override
    def color_temp_kelvin(self) -> int:
        return int(self.memory["kelvin"])

    @property
    @override
    def hs_color(self) -> tuple[float, float]:
        hue, saturation = self.memory["hs"]
        return hue, saturation

    @property
    @override
    def reading(self) -> object:
        return self._said, dict(self.memory)

    @property
    def _level(self) -> int:
        return int(self.memory["brightness"]) if self.memory["on"] else 0

    @override
    async def async_turn_on(self, **kwargs: Any) -> None:
        self._obey(kwargs.get(ATTR_BRIGHTNESS) or self.memory["brightness"], kwargs)

    @override
    async def async_turn_off(self, **kwargs: Any) -> None:
        self._obey(0, kwargs)

    @override
    async def async_will_remove_from_hass(self) -> None:
        self._fall_silent()

    def _obey(self, level: int, call: dict[str, Any]) -> None:
        kelvin = call.get(ATTR_COLOR_TEMP_KELVIN, self.color_temp_kelvin)
        kelvin = min(max(kelvin, self.min_color_temp_kelvin), self.max_color_temp_kelvin)
        fades = bool(call.get(ATTR_TRANSITION))
        order = Order(level, self.memory["brightness"], fades, kelvin != self.color_temp_kelvin)
        level = self._quirk.level_after(order)
        self._fall_silent()
        (_, self._said), *later = self._quirk.reports(self._level, level)
        self._to_say = [self.hass.loop.call_later(s, self._say, said) for s, said in later]
        self.remember(
            on=bool(level),
            brightness=self._quirk.comes_back_at(order),
            kelvin=kelvin,
            hs=list(call.get(ATTR_HS_COLOR, self.hs_color)),
        )

    def _say(self, level: int) -> None:
        self._said = level
        self._report()

    def _fall_silent(self) -> None:
        for timer in self._to_say:
            timer.cancel()
