"""Show Jeeves and its reason, or its rule, as the cause of each change."""

from collections.abc import Callable
from typing import Any

from homeassistant.core import HomeAssistant, callback

from .const import DOMAIN, EVENT_LIGHTING, EVENT_RULE


@callback
def async_describe_events(
    hass: HomeAssistant,
    async_describe_event: Callable[[str, str, Callable[[Any], dict[str, str]]], None],
) -> None:
    """Describe Jeeves's events."""

    @callback
    def describe(event: Any) -> dict[str, str]:
        message = event.data.get("message") or event.data.get("rule", "")
        return {"name": "Jeeves", "message": message, "icon": "mdi:bow-tie"}

    async_describe_event(DOMAIN, EVENT_LIGHTING, describe)
    async_describe_event(DOMAIN, EVENT_RULE, describe)
