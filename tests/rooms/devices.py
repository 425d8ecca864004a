"""Fake hardware, on Home Assistant's real entity classes."""

from typing import Any

from homeassistant.components.binary_sensor import BinarySensorEntity
from homeassistant.components.light import ColorMode, LightEntity, LightEntityFeature
from homeassistant.core import HassJob, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.entity import Entity
from homeassistant.helpers.event import async_call_later


class Device(Entity):
    """Something in an area, whose state a test sets."""

    domain: str
    _attr_should_poll = False

    def __init__(self, name: str, device_class: str | None = None, state: str = "off") -> None:
        self.label = name
        self._attr_device_class = device_class
        self._value = state

    def set(self, value: object) -> None:
        self._value = str(value)
        self.async_write_ha_state()

    def set_available(self, available: bool) -> None:
        self._attr_available = available
        self.async_write_ha_state()


class Binary(Device, BinarySensorEntity):
    """A motion sensor, a radar or a door."""

    domain = "binary_sensor"

    @property
    def is_on(self) -> bool:
        return self._value == "on"


class Player(Device):
    """A television or a speaker."""

    domain = "media_player"

    @property
    def state(self) -> str:
        return self._value


class Lux(Device):
    """Reads the daylight plus its room's lamps, `lag` seconds late."""

    domain = "sensor"
    _attr_unit_of_measurement = "lx"

    def __init__(self, daylight: float = 2, lag: float = 1) -> None:
        super().__init__("lux", "illuminance", str(daylight))
        self.lamps: list[Lamp] = []
        self.frozen = False
        self._daylight, self._lag = daylight, lag

    @property
    def state(self) -> str:
        return self._value

    def daylight(self, lux: float) -> None:
        self._daylight = lux
        self.measure()

    def measure(self) -> None:
        lux = round(self._daylight + sum(lamp.share * lamp.level / 100 for lamp in self.lamps))
        if not self.frozen:
            later(self, self._lag, lambda: self.set(lux))


class Lamp(Device, LightEntity):
    """Obeys at once and reports `delay` seconds later. `level` is what it really gives."""

    domain = "light"
    _attr_supported_features = LightEntityFeature.TRANSITION
    _attr_min_color_temp_kelvin = 2200
    _attr_max_color_temp_kelvin = 6500

    def __init__(
        self,
        name: str = "lamp",
        mode: ColorMode = ColorMode.COLOR_TEMP,
        delay: float = 0,
        share: float = 150,
    ) -> None:
        super().__init__(name)
        self.level, self.kelvin, self.share = 0, 4000, share
        self.comes_on_at = 100
        self.deaf = self.broken = False
        self.calls: list[dict[str, Any]] = []
        self.levels: list[int] = []  # each new level, in order
        self.sensor: Lux | None = None
        self._delay = delay
        self._attr_color_mode, self._attr_supported_color_modes = mode, {mode}
        self._attr_is_on = False

    def by_hand(self, level: int) -> None:
        self._shine(level)
        self.report(level)

    def report(self, level: int) -> None:
        """Tell Home Assistant a level, whether or not it is true."""
        self._attr_is_on, self._attr_brightness = level > 0, round(level * 2.55)
        self._attr_color_temp_kelvin = 1_000_000 // (1_000_000 // self.kelvin)
        self.async_write_ha_state()

    async def async_turn_on(self, **kwargs: Any) -> None:
        self.kelvin = kwargs.get("color_temp_kelvin", self.kelvin)
        self._attr_hs_color = kwargs.get("hs_color", self._attr_hs_color)
        own = self.level or self.comes_on_at
        level = round(kwargs["brightness"] / 2.55) if "brightness" in kwargs else own
        self._obey(level, kwargs)

    async def async_turn_off(self, **kwargs: Any) -> None:
        self._obey(0, kwargs)

    def _obey(self, level: int, call: dict[str, Any]) -> None:
        self.calls.append(call)
        if self.broken:
            raise HomeAssistantError("no route to the lamp")
        if self.deaf:
            return
        self._shine(level)
        if self._delay:
            later(self, self._delay, self._report_late)
        else:
            self.report(level)

    def _report_late(self) -> None:
        self.report(self.level)

    def _shine(self, level: int) -> None:
        if level != self.level:
            self.level = level
            self.levels.append(level)
            if self.sensor:
                self.sensor.measure()


def later(device: Device, seconds: float, work) -> None:
    job = HassJob(callback(lambda _: work()), cancel_on_shutdown=True)
    async_call_later(device.hass, seconds, job)


def motion(name: str = "motion") -> Binary:
    return Binary(name, "motion")


def radar() -> Binary:
    return Binary("radar", "occupancy")


def door(name: str = "door") -> Binary:
    return Binary(name, "door")


def tv() -> Player:
    return Player("tv", "tv")
