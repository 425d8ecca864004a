"""The labels with which a household overrules the gate's guesses."""

from enum import StrEnum

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import (
    device_registry as dr,
    entity_registry as er,
    label_registry as lr,
)


class GuardLabel(StrEnum):
    """A label's name, in any case."""

    GUARDED = "Guarded"
    NOT_GUARDED = "Not guarded"


@callback
def async_label_of(hass: HomeAssistant, entity_id: str) -> GuardLabel | None:
    """Return an entity's own label, or else its device's."""
    entry = er.async_get(hass).async_get(entity_id)
    if entry is None:
        return None
    device = dr.async_get(hass).async_get(entry.device_id) if entry.device_id else None
    for owner in filter(None, (entry, device)):
        for label in GuardLabel:
            registered = lr.async_get(hass).async_get_label_by_name(label)
            if registered and registered.label_id in owner.labels:
                return label
    return None
