"""What a call can reach, and which of that is guarded."""

from homeassistant.core import HomeAssistant, callback

from ...call import Call
from .guarded import async_is_guarded
from .reach import async_reach


@callback
def async_guarded_effects(hass: HomeAssistant, call: Call) -> list[Call]:
    """Return the guarded things that a call could do, itself or through what it sets off."""
    return [effect for effect in async_reach(hass, call) if async_is_guarded(hass, effect)]
