"""Devices with the habits of real ones."""

from homeassistant.components.event import EventEntity
from homeassistant.components.light import ColorMode
from homeassistant.components.scene import Scene

from script.simulated_house.devices.appliances import Switch

from .devices import Device, Lamp, later


class Feeder(Lamp):
    """A wall relay with smart bulbs behind it, which join at full and are missed when cut off."""

    def __init__(self, *bulbs):
        super().__init__("relay", ColorMode.ONOFF, share=0)
        self._bulbs = bulbs
        for bulb in bulbs:
            bulb._attr_available = False  # noqa: SLF001

    def _shine(self, level):
        changed = level != self.level
        super()._shine(level)
        for bulb in self._bulbs if changed else ():
            later(self, 4, lambda bulb=bulb: self._power(bulb))

    def _power(self, bulb):
        bulb.by_hand(self.level)
        bulb.set_available(bool(self.level))


class Relay(Device, Switch):
    """A switch, with whatever behind it."""

    domain = "switch"


class MotionEvent(Device, EventEntity):
    """Says that something moved, and never that it has stopped."""

    domain = "event"

    def __init__(self):
        super().__init__("camera motion", "motion")
        self._attr_event_types = ["motion"]

    def fire(self):
        self._trigger_event("motion")
        self.async_write_ha_state()


class GatewayScene(Device, Scene):
    """Sets its lamps over the radio, and tells Home Assistant nothing of how."""

    domain = "scene"

    def __init__(self, levels):
        super().__init__("relax")
        self.levels = levels
        self.activations = 0

    async def async_activate(self, **kwargs):
        self.activations += 1
        for lamp, level in self.levels.items():
            later(self, 1, lambda lamp=lamp, level=level: lamp.by_hand(level))


class GatewayGroup(Lamp):
    """As deCONZ's groups: it sets its lamps over the radio, and doesn't say which they are."""

    def __init__(self, *lamps):
        super().__init__("all", share=0)
        self._attr_extra_state_attributes = {"is_deconz_group": True}
        self._lamps = lamps

    def _shine(self, level):
        super()._shine(level)
        for lamp in self._lamps:
            later(self, 1, lambda lamp=lamp: lamp.by_hand(level))
