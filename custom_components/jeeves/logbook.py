"""Show Jeeves and its reason as the cause of each change to a light."""

from collections.abc import Callable
from typing import Any

from homeassistant.core import HomeAssistant, callback

from .const import DOMAIN, EVENT_LIGHTING


@callback
def async_describe_events(
    hass: HomeAssistant,
    async_describe_event: Callable[[str, str, Callable[[Any], dict[str, str]]], None],
) -> None:
    """Describe Jeeves's events."""

    @callback
    def describe(event: Any) -> dict[str, str]:
        return {"name": "Jeeves", "message": event.data.get("message", ""), "icon": "mdi:bow-tie"}

    async_describe_event(DOMAIN, EVENT_LIGHTING, describe)
