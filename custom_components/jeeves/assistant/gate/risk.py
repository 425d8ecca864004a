"""What a mistake with a call would cost, judged on all that it can reach."""

from homeassistant.const import ATTR_DEVICE_CLASS
from homeassistant.core import callback
from homeassistant.helpers import entity_registry as er

from ...call import Call
from ...home.home import Home
from ..policy import Risk
from .guarded import COVERS_TO_WALK_THROUGH, async_is_guarded
from .reach import async_reach

# A mistake with these is seen at once and costs little. A socket may be the freezer's.
_FORGIVING = ("light", "fan", "media_player", "cover", "scene", "todo", "calendar")
_SETPOINTS = ("set_temperature", "set_humidity", "HassClimateSetTemperature")


@callback
def async_risk(home: Home, call: Call) -> Risk:
    """Return the highest risk among a call and what it sets off."""
    effects = async_reach(home.hass, call)
    if any(async_is_guarded(home.hass, effect) for effect in effects):
        return Risk.GUARDED
    return Risk.FORGIVING if all(_forgives(home, e) for e in effects) else Risk.CONSEQUENTIAL


def _forgives(home: Home, call: Call) -> bool:
    if call.domain == "cover" and (state := home.hass.states.get(call.entity_id)):
        return state.attributes.get(ATTR_DEVICE_CLASS) not in COVERS_TO_WALK_THROUGH
    if (call.domain, call.service) == ("light", "turn_on"):
        return not _wakes_somebody(home, call.entity_id)
    return call.domain in _FORGIVING or call.service in _SETPOINTS


def _wakes_somebody(home: Home, light: str) -> bool:
    entry = er.async_get(home.hass).async_get(light)
    area_id = er.async_get_effective_area_id(home.hass, entry) if entry else None
    room = home.states.get(area_id or "")
    return room is not None and room.occupancy.asleep_since is not None
