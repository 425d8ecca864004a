"""A simulated house to develop Jeeves against. It is written for the newest Home Assistant."""

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.helpers.importlib import async_import_module


async def async_setup_entry(hass: HomeAssistant, entry: ConfigEntry) -> bool:
    """Build the house. It is imported only now, so that older releases can import `devices`."""
    furnishing = await async_import_module(hass, f"{__name__}.furnishing")
    await furnishing.async_build(hass, entry)
    return True


async def async_unload_entry(hass: HomeAssistant, entry: ConfigEntry) -> bool:
    """Let the house go, which has left its clearing up with the entry."""
    return True
