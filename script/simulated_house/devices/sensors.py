"""Devices that only report."""

from homeassistant.components import binary_sensor, sensor

from .fake import Fake


class BinarySensor(Fake, binary_sensor.BinarySensorEntity):
    """A motion sensor, a radar or a contact."""

    usual = (("is_on", False),)


class Sensor(Fake, sensor.SensorEntity):
    """Any reading."""
