"""Jeeves's actions."""

from homeassistant.core import HomeAssistant, callback

from . import assistant, behavior, mirror, rooms, rules


@callback
def async_setup_services(hass: HomeAssistant) -> None:
    """Register every action."""
    rooms.async_register(hass)
    behavior.async_register(hass)
    mirror.async_register(hass)
    assistant.async_register(hass)
    rules.async_register(hass)
