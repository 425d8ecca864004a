"""The entities of scenes, scripts and automations, whose states don't show what they would do."""

from homeassistant.core import DOMAIN as HOMEASSISTANT, HomeAssistant, callback, split_entity_id
from homeassistant.helpers.entity import Entity
from homeassistant.helpers.entity_platform import async_get_platforms


@callback
def async_entity_of(hass: HomeAssistant, entity_id: str) -> Entity | None:
    """Return one that Home Assistant runs itself, or None for a gateway's."""
    domain, _ = split_entity_id(entity_id)
    for platform in async_get_platforms(hass, HOMEASSISTANT if domain == "scene" else domain):
        if entity := platform.entities.get(entity_id):
            return entity
    return None
