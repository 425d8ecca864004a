"""Read how a scene sets each lamp."""

from collections.abc import Mapping
from typing import Any

from homeassistant.components.homeassistant.scene import HomeAssistantScene
from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.core import HomeAssistant, callback
from homeassistant.util.color import color_RGB_to_hs, color_xy_to_hs

from ..collector.parsing import light_setting
from ..collector.readings import LightSetting
from ..rooms.candidates import Candidate
from ..sequences import async_entity_of


@callback
def async_read_scene(hass: HomeAssistant, entity_id: str) -> dict[str, LightSetting] | None:
    """Return a scene's settings: none if it is gone, and None for a gateway's, which won't say."""
    state = hass.states.get(entity_id)
    if not state or state.state == STATE_UNAVAILABLE:
        return {}
    if not isinstance(entity := async_entity_of(hass, entity_id), HomeAssistantScene):
        return None
    own: dict[str, LightSetting] = {}
    through_groups: dict[str, LightSetting] = {}
    for target, wanted in entity.scene_config.states.items():
        if setting := light_setting(wanted.state, _as_lamps_report(wanted.attributes)):
            own[target] = setting
            group = Candidate.look_up(hass, target)
            through_groups |= dict.fromkeys(() if group.is_master else group.parts, setting)
    return through_groups | own


def _as_lamps_report(attributes: Mapping[str, Any]) -> Mapping[str, Any]:
    """Add the hue and saturation that a lamp would, as a scene in YAML may give any one form."""
    try:
        if "hs_color" not in attributes and (rgb := attributes.get("rgb_color")):
            return {**attributes, "hs_color": color_RGB_to_hs(*rgb)}
        if "hs_color" not in attributes and (xy := attributes.get("xy_color")):
            return {**attributes, "hs_color": color_xy_to_hs(*xy)}
    except TypeError, ValueError:
        pass  # a colour that can't be read leaves the level to go by
    return attributes
