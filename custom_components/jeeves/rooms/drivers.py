"""Find what else switches a room's lamps on, so that Jeeves doesn't start by fighting it."""

from collections.abc import Iterator, Mapping
from typing import Any

from homeassistant.components import automation
from homeassistant.const import ATTR_ENTITY_ID, CONF_ACTION, CONF_DOMAIN, CONF_TARGET, CONF_TYPE
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import config_validation as cv, entity_registry as er
from homeassistant.helpers.target import TargetSelection, async_extract_referenced_entity_ids

from ..sequences import async_entity_of

ADAPTIVE_LIGHTING = "adaptive_lighting"
_LIGHTING_ACTIONS = (
    "light.turn_on",
    "light.toggle",
    "homeassistant.turn_on",
    "homeassistant.toggle",
)


@callback
def async_light_drivers(hass: HomeAssistant) -> dict[str, str]:
    """Name the automation or Adaptive Lighting switch that drives each lamp that has one."""
    drivers: dict[str, str] = {}
    for entity_id in hass.states.async_entity_ids(automation.DOMAIN):
        entity = async_entity_of(hass, entity_id)
        if isinstance(entity, automation.AutomationEntity) and entity.is_on:
            for step in _steps(entity.action_script.sequence):
                drivers |= dict.fromkeys(_lit_by(hass, step), str(entity.name))
    for entry in hass.config_entries.async_entries(ADAPTIVE_LIGHTING, include_disabled=False):
        lamps = {**entry.data, **entry.options}.get("lights", ())
        drivers |= dict.fromkeys(lamps, f"Adaptive Lighting ({entry.title})")
    return drivers


def _steps(config: Any) -> Iterator[Mapping[str, Any]]:
    """Go through a script's steps, however deeply its choices and loops are nested."""
    if isinstance(config, Mapping):
        yield config
        config = list(config.values())
    if isinstance(config, list):
        for item in config:
            yield from _steps(item)


def _lit_by(hass: HomeAssistant, step: Mapping[str, Any]) -> set[str]:
    """Return the entities that one step switches on, as far as it names them outright."""
    if step.get(CONF_DOMAIN) == "light" and step.get(CONF_TYPE) in ("turn_on", "toggle"):
        entity_id = er.async_resolve_entity_id(er.async_get(hass), step.get(ATTR_ENTITY_ID, ""))
        return {entity_id} if entity_id else set()
    if step.get(CONF_ACTION) not in _LIGHTING_ACTIONS:
        return set()
    named = {
        field: [value for value in cv.ensure_list(place[field]) if isinstance(value, str)]
        for place in (step, step.get("data"), step.get(CONF_TARGET))
        if isinstance(place, Mapping)
        for field in map(str, cv.TARGET_SERVICE_FIELDS)
        if field in place
    }
    selected = async_extract_referenced_entity_ids(hass, TargetSelection(named))
    return selected.referenced | selected.indirectly_referenced
