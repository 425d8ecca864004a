"""Whether one call to one entity is guarded: by its kind, its label, or else its name."""

from homeassistant.const import ATTR_DEVICE_CLASS
from homeassistant.core import HomeAssistant, State, callback
from homeassistant.helpers import entity_registry as er, intent

from ...call import Call
from . import names
from .labels import GuardLabel, async_label_of

_ALWAYS = ("lock", "alarm_control_panel")
COVERS_TO_WALK_THROUGH = ("garage", "gate", "door")
_RELAYS = ("switch", "input_boolean")
_GUESSED = (*_RELAYS, "button", "input_button", "script", "scene")
_SECURING = ("lock", "close_cover", "stop_cover", "alarm_trigger")


@callback
def async_is_guarded(hass: HomeAssistant, call: Call) -> bool:
    """Tell whether a call could unlock, disarm, open a way in, or move what is labelled so."""
    state = hass.states.get(call.entity_id)
    if state is None or _secures(call):
        return False
    device_class = state.attributes.get(ATTR_DEVICE_CLASS)
    if state.domain in _ALWAYS:
        return True
    if state.domain == "cover" and device_class in COVERS_TO_WALK_THROUGH:
        return True
    if label := async_label_of(hass, call.entity_id):
        return label is GuardLabel.GUARDED
    if state.domain in _GUESSED or (state.domain == "cover" and device_class is None):
        return any(_opens(call, name) for name in _names(hass, state))
    return False


def _secures(call: Call) -> bool:
    if call.service == "set_cover_position":
        return call.data.get("position") == 0
    return call.service in _SECURING or call.service.startswith("alarm_arm")


def _opens(call: Call, name: str) -> bool:
    if not names.is_a_way_in(name, call.domain):
        return False
    if call.service == "turn_off":
        return call.domain in _RELAYS and names.is_a_lock(name)
    return True


def _names(hass: HomeAssistant, state: State) -> list[str]:
    """Return an entity's names. A door's settings, such as "Front door auto-lock", have none."""
    entry = er.async_get(hass).async_get(state.entity_id)
    if entry and entry.entity_category:
        return []
    return [state.name, *intent.async_get_entity_aliases(hass, entry, state=state)]
