"""The page's websocket commands. It changes rooms through Jeeves's actions and switches."""

from homeassistant.components import websocket_api
from homeassistant.core import HomeAssistant, callback

from . import live, memories, reminders, rooms, rules, turns


@callback
def async_register(hass: HomeAssistant) -> None:
    """Register every command."""
    for module in (live, memories, reminders, rooms, rules, turns):
        for command in module.COMMANDS:
            websocket_api.async_register_command(hass, command)
