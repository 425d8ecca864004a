"""What every fake device does."""

from collections.abc import Callable, Mapping
from copy import deepcopy
from enum import IntFlag
from typing import Any

from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.entity import Entity

type Values = tuple[tuple[str, Any], ...]


class Fake(Entity):
    """A device whose `_attr_` values are its class's `usual` ones, then those that it is given."""

    _attr_should_poll = False
    usual: Values = ()
    broken = False
    on_report: Callable[[], None] | None = None

    def __init__(self, entity_id: str, name: str, values: Mapping[str, Any]) -> None:
        """Describe it."""
        self.entity_id = self._attr_unique_id = entity_id
        self._attr_name = name
        self._initial = {**dict(self.usual), **values}
        self.reset()

    def reset(self) -> None:
        """Go back to how it began."""
        self.broken = False
        self.report(**deepcopy(self._initial))

    def value(self, name: str) -> Any:
        """Return one of its values, whatever it has reported."""
        return getattr(self, f"_attr_{name}", None)

    def become(self, **values: Any) -> None:
        """Change, and tell nobody yet."""
        for name, value in values.items():
            setattr(self, f"_attr_{name}", value)

    def report(self, **values: Any) -> None:
        """Change by itself, or by somebody's hand."""
        self.become(**values)
        if self.hass:
            self.async_write_ha_state()
        if self.on_report:
            self.on_report()

    def obey(self, **values: Any) -> None:
        """Change on command."""
        self.answer()
        self.report(**values)

    def answer(self) -> None:
        """Take a command, unless it is broken."""
        if self.broken:
            raise HomeAssistantError("No answer")


def command(*names: str, **fixed: Any) -> Any:
    """Make a method that keeps its arguments under `names`, and the `fixed` values."""

    async def method(self: Fake, *args: Any, **kwargs: Any) -> None:
        self.obey(**dict(zip(names, (*args, *kwargs.values()), strict=False)), **fixed)

    return method


def features[T: IntFlag](enum: type[T], names: str) -> T:
    """Combine some flags by name."""
    return enum(sum(enum[name] for name in names.split()))
