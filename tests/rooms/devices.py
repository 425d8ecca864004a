"""The fake devices as a room's story uses them: named within their room, with levels in percent."""

from homeassistant.components.light import ColorMode, LightEntityFeature
from homeassistant.core import HassJob, callback
from homeassistant.helpers.event import async_call_later

from script.simulated_house.devices.fake import Fake
from script.simulated_house.devices.lights import Light
from script.simulated_house.devices.quirks import Slow
from script.simulated_house.devices.sensors import BinarySensor


class Device(Fake):
    """Something in an area, whose state a test sets. Its room gives it its ids."""

    domain: str

    def __init__(self, name, device_class=None, state="off"):
        self.label = name
        own = {"device_class": device_class, "state": state, "is_on": state == "on"}
        self.become(**dict(self.usual) | own)

    def set(self, value):
        self.report(state=str(value), is_on=value == "on")

    def set_available(self, available):
        self.become(available=available)
        self.async_write_ha_state()


class Binary(Device, BinarySensor):
    domain = "binary_sensor"


class Player(Device):
    domain = "media_player"


class Lux(Device):
    """Reads the daylight plus its room's lamps, `lag` seconds late."""

    domain = "sensor"
    _attr_unit_of_measurement = "lx"

    def __init__(self, daylight: float = 2, lag: float = 1) -> None:
        super().__init__("lux", "illuminance", str(daylight))
        self.lamps: list[Lamp] = []
        self.frozen = False
        self._daylight, self._lag = daylight, lag

    def daylight(self, lux: float) -> None:
        self._daylight = lux
        self.measure()

    def measure(self) -> None:
        lux = round(self._daylight + sum(lamp.share * lamp.level / 100 for lamp in self.lamps))
        if not self.frozen:
            later(self, self._lag, lambda: self.set(lux))


class Lamp(Device, Light):
    """It has a hundred steps, counts in mireds, and reports `delay` seconds late."""

    domain = "light"
    _attr_supported_features = LightEntityFeature.TRANSITION
    _attr_min_color_temp_kelvin = 2200

    def __init__(self, name="lamp", mode=ColorMode.COLOR_TEMP, delay=0, share=150, quirk=None):
        self.level, self.share = 0, share  # what it really gives, and its lux at full
        self.comes_on_at = None if quirk else 100
        self.quirk = quirk or Slow(delay)
        self.deaf = False
        self.calls = []
        self.levels = []  # each new level, in order
        self.sensor = None
        super().__init__(name)
        self.become(color_mode=mode, brightness=255, color_temp_kelvin=4000, hs_color=None)

    @property
    def kelvin(self):
        return self._attr_color_temp_kelvin

    @property
    def brightness(self):
        return _brightness(_percent(super().brightness))

    @property
    def color_temp_kelvin(self):
        return 1_000_000 // (1_000_000 // self.kelvin)

    def by_hand(self, level):
        self.report(is_on=level > 0, brightness=_brightness(level) or self._attr_brightness)

    def claim(self, level):
        """Tell Home Assistant a level, whether or not it is true."""
        self.report(claim=_brightness(level))

    def become(self, **values):
        super().become(**values)
        if "is_on" in values and self.hass:
            self._shine(_percent(self.output))

    def carry_out(self, level, call):
        self.calls.append(call)
        if level and not self.level and self.comes_on_at and "brightness" not in call:
            level = _brightness(self.comes_on_at)
        if self.broken or not self.deaf:
            super().carry_out(level, call)

    def _shine(self, level: int) -> None:
        if level != self.level:
            self.level = level
            self.levels.append(level)
            if self.sensor:
                self.sensor.measure()


def _percent(brightness):
    return max(round(brightness / 2.55), min(brightness, 1))


def _brightness(percent):
    return round(percent * 2.55)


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
