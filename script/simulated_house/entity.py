"""What the simulated entities share."""

from typing import Any, ClassVar, override

from homeassistant.core import callback
from homeassistant.helpers.device_registry import DeviceInfo
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.entity import Entity
from homeassistant.util import slugify

from .devices.fake import Fake
from .house import CHANGED, House, Memory
from .plan import DOMAIN, Room


class HouseEntity(Entity):
    """A view of the house that, like a real device, reports only when it changes."""

    _attr_has_entity_name = True
    _attr_should_poll = False
    defaults: ClassVar[Memory] = {}

    def __init__(
        self, house: House, name: str, room: Room | None = None, *, part: str | None = None
    ) -> None:
        """Be the device of that name in a room, or one part of it."""
        self.house = house
        self.key = f"{name} {part}" if part else name
        self._reported: object = None
        house.memory[self.key] = self.defaults | house.memory[self.key]
        self._attr_unique_id = slugify(self.key)
        # Tests name these entities, so their ids don't follow the user's naming pattern.
        platform = type(self).__module__.rpartition(".")[2]
        self.entity_id = f"{platform}.{self._attr_unique_id}"
        self._attr_name = part if room else name
        if room:
            self._attr_device_info = DeviceInfo(
                identifiers={(DOMAIN, slugify(name))},
                name=name,
                manufacturer="Simulated house",
                suggested_area=room.name,
            )

    @property
    def memory(self) -> Memory:
        """What this device remembers."""
        return self.house.memory[self.key]

    @property
    def reading(self) -> object:
        """Something that differs whenever there is news to report."""
        return self.state, dict(self.memory)

    @callback
    def remember(self, **changes: Any) -> None:
        """Change what this device remembers."""
        self.house.remember(self.key, **changes)

    @override
    async def async_added_to_hass(self) -> None:
        """Follow the house."""
        await super().async_added_to_hass()
        self._reported = self.reading
        self.async_on_remove(async_dispatcher_connect(self.hass, CHANGED, self._report))

    @callback
    def _report(self) -> None:
        if (current := self.reading) != self._reported:
            self._reported = current
            self.async_write_ha_state()


class HouseDevice(HouseEntity, Fake):
    """One of the fake devices, which remembers its `kept` values over a restart."""

    kept: ClassVar[dict[str, str]] = {}  # the name in memory of each, to the device's own

    def __init__(self, house: House, name: str, room: Room | None = None, **values: Any) -> None:
        """Start with some values, unless it remembers others."""
        Fake.__init__(self, "", name, values)
        HouseEntity.__init__(self, house, name, room)
        self.become(**self.recalled())
        self.memory.update(self.to_keep())

    @property
    @override
    def reading(self) -> None:
        """Have no news from the house, as it reports by itself."""

    def recalled(self) -> dict[str, Any]:
        """Return the values that it remembers."""
        return {own: self.memory[key] for key, own in self.kept.items() if key in self.memory}

    def to_keep(self) -> Memory:
        """Return what there is to remember."""
        return {key: getattr(self, f"_attr_{own}") for key, own in self.kept.items()}

    @override
    def report(self, **values: Any) -> None:
        super().report(**values)
        if self.hass:
            self.remember(**self.to_keep())
