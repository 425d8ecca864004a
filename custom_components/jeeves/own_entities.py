"""Find one of Jeeves's own entities, whatever the user has renamed it to."""

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er

from .const import DOMAIN


def unique_id_of(owner_id: str, key: str) -> str:
    """Return the unique id of an entity of the config entry's, or of a room's subentry."""
    return f"{owner_id}_{key}"


@callback
def async_own_entity_id(
    hass: HomeAssistant, platform: Platform, owner_id: str, key: str
) -> str | None:
    """Return the entity's id, if it is registered."""
    return er.async_get(hass).async_get_entity_id(platform, DOMAIN, unique_id_of(owner_id, key))


@callback
def async_agent_id(hass: HomeAssistant, entry_id: str) -> str | None:
    """Return the entity id of the conversation agent."""
    return async_own_entity_id(hass, Platform.CONVERSATION, entry_id, "conversation")


@callback
def async_room_switch(hass: HomeAssistant, subentry_id: str) -> str | None:
    """Return the entity id of a room's `automatic_lights` switch."""
    return async_own_entity_id(hass, Platform.SWITCH, subentry_id, "automatic_lights")
