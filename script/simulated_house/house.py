"""Fake devices that are installed in rooms, follow each other and outlive Home Assistant."""

from collections.abc import Callable
from datetime import timedelta
import logging
import time
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.device_registry import DeviceInfo
from homeassistant.helpers.entity_platform import EntityPlatform
from homeassistant.helpers.event import async_track_time_interval
from homeassistant.helpers.storage import Store
from homeassistant.setup import async_setup_component
from homeassistant.util import slugify

from .devices.fake import Fake
from .memory import Memory, recall, to_keep
from .plan import DOMAIN, LIVING_ROOM, Room
from .resident import Resident

TICK = timedelta(seconds=1)


class House:
    """Every device, by name, and the resident."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry) -> None:
        """Start empty."""
        self.hass, self.entry = hass, entry
        self.devices: dict[str, Fake] = {}
        self.resident = Resident(LIVING_ROOM.name, time.monotonic())
        self._readings: list[tuple[Fake, str, Callable[[], object]]] = []
        self._kept: dict[str, Fake] = {}
        self._store = Store[dict[str, Memory]](hass, 1, DOMAIN, atomic_writes=True)
        self._stored: dict[str, Memory] = {}

    async def async_load(self) -> None:
        """Pick up where the last run stopped."""
        self._stored = await self._store.async_load() or {}
        self.resident.place = self._stored.get("Alex", {}).get("place", self.resident.place)

    def add[T: Fake](
        self, fake: type[T], name: str, room: Room | None = None, part: str = "", **values: Any
    ) -> T:
        """Make the device of that name in a room, or one part of it.

        A value that is a function is a reading, which the device reports whenever it changes.
        A device with no readings remembers its state.
        """
        key = f"{name} {part}".strip()
        fixed = {own: value for own, value in values.items() if not callable(value)}
        # Tests name these entities, so their ids don't follow the user's naming pattern.
        device = self.devices[key] = fake(f"{_domain_of(fake)}.{slugify(key)}", name, fixed)
        device.become(unique_id=slugify(key), has_entity_name=True)
        if room:
            device.become(name=part or None, device_info=_device_info(name, room))
        if readings := values.keys() - fixed.keys():
            self._readings += [(device, own, values[own]) for own in readings]
        else:
            recall(device, self._stored.get(key, {}))
            self._kept[key] = device
            device.on_report = self._changed
        return device

    async def async_start(self) -> None:
        """Hand the devices to Home Assistant, and start the clock."""
        self._changed()
        by_domain: dict[str, list[Fake]] = {}
        for device in self.devices.values():
            by_domain.setdefault(_domain_of(type(device)), []).append(device)
        for domain, devices in by_domain.items():
            await async_setup_component(self.hass, domain, {})
            await self._platform(domain).async_add_entities(devices)
        self.entry.async_on_unload(
            async_track_time_interval(self.hass, self._tick, TICK, cancel_on_shutdown=True)
        )

    def _platform(self, domain: str) -> EntityPlatform:
        """Make what core would make of a module for the domain, such as `light.py`."""
        platform = EntityPlatform(
            hass=self.hass,
            logger=logging.getLogger(__name__),
            domain=domain,
            platform_name=DOMAIN,
            platform=None,
            scan_interval=TICK,
            entity_namespace=None,
        )
        platform.config_entry = self.entry
        platform.async_prepare()
        self.entry.async_on_unload(platform.async_destroy)
        return platform

    @callback
    def _tick(self, _: object) -> None:
        place = self.resident.place
        self.resident.advance(time.monotonic())
        if self.resident.place == place:
            self._take_readings()
        else:
            self._changed()

    def _changed(self) -> None:
        self._take_readings()
        self._store.async_delay_save(self._to_keep)

    def _take_readings(self) -> None:
        for device, name, read in self._readings:
            if (value := read()) != device.value(name):
                device.report(**{name: value})

    def _to_keep(self) -> dict[str, Memory]:
        devices = {name: to_keep(device) for name, device in self._kept.items()}
        return devices | {"Alex": {"place": self.resident.place}}


def _domain_of(fake: type[Fake]) -> str:
    modules = (base.__module__ for base in fake.__mro__)
    return next(m for m in modules if m.startswith("homeassistant.components.")).split(".")[2]


def _device_info(name: str, room: Room) -> DeviceInfo:
    return DeviceInfo(
        identifiers={(DOMAIN, slugify(name))},
        name=name,
        manufacturer="Simulated house",
        suggested_area=room.name,
    )
