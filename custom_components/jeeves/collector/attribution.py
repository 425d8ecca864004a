"""Say who is behind a lamp's report, from its context and from the calls that led up to it."""

from collections import OrderedDict
from collections.abc import Mapping
from dataclasses import dataclass, replace
import time
from typing import Any

from homeassistant.const import (
    ATTR_DOMAIN,
    ATTR_SERVICE,
    ATTR_SERVICE_DATA,
    EVENT_CALL_SERVICE,
    SERVICE_TURN_OFF,
    Platform,
)
from homeassistant.core import Context, Event, HomeAssistant, callback
from homeassistant.helpers import config_validation as cv, entity_registry as er
from homeassistant.helpers.target import TargetSelection, async_extract_referenced_entity_ids

from ..const import HOUR
from ..rooms.candidates import Candidate
from .parsing import number
from .readings import Cause

REMEMBERED_CONTEXTS = 500
SLOWEST_LAMP_S = 15
_BARE_FIELDS = {"transition", *map(str, cv.TARGET_SERVICE_FIELDS)}
_DOMAINS = (Platform.LIGHT, Platform.SWITCH, Platform.SCENE)


@dataclass(frozen=True, slots=True)
class LampCall:
    """Somebody else's call to a lamp."""

    cause: Cause = Cause.DEVICE
    bare: bool = False  # it named no level or colour
    scene: bool = False
    off: bool = False
    fades_until: float = 0.0


class Attribution:
    """Notes each call, as a timed automation's context alone looks just like a wall switch's."""

    def __init__(self, hass: HomeAssistant) -> None:
        """Start listening."""
        self._hass = hass
        self._contexts: OrderedDict[str, LampCall] = OrderedDict()
        self._awaited: dict[str, LampCall] = {}  # by lamp
        self.async_stop = hass.bus.async_listen(EVENT_CALL_SERVICE, self._called, _bears_on_lamps)

    @callback
    def async_attribute(self, context: Context, cause: Cause) -> LampCall:
        """Say who is behind a context, before it is used. The first word on it stands."""
        call = self._contexts.setdefault(context.id, LampCall(cause))
        if len(self._contexts) > REMEMBERED_CONTEXTS:
            self._contexts.popitem(last=False)
        return call

    def forget(self, entity_id: str) -> None:
        """Await no answer to an earlier call, as Jeeves has made a later one."""
        self._awaited.pop(entity_id, None)

    def behind(self, entity_id: str, context: Context) -> LampCall:
        """Return the call that a report answers. A slow lamp's comes after its context lapsed."""
        now = time.time()
        call = self._awaited.pop(entity_id, None)
        if not call or now > call.fades_until + SLOWEST_LAMP_S:
            call = LampCall()
        elif now < call.fades_until:
            self._awaited[entity_id] = call  # more steps of the fade are to come
        if known := self._contexts.get(context.id):
            return replace(call, cause=known.cause)
        if context.user_id:
            return replace(call, cause=Cause.USER)
        return replace(call, cause=Cause.AUTOMATION) if context.parent_id else call

    @callback
    def _called(self, event: Event) -> None:
        context, data = event.context, event.data[ATTR_SERVICE_DATA]
        is_scene = event.data[ATTR_DOMAIN] == Platform.SCENE
        cause = Cause.USER if context.user_id else Cause.AUTOMATION
        known = self.async_attribute(context, cause)
        if known.cause is Cause.DEVICE:
            return
        if is_scene:
            known = self._contexts[context.id] = replace(known, scene=True)
        call = replace(
            known,
            bare=not known.scene and data.keys() <= _BARE_FIELDS,
            off=event.data[ATTR_SERVICE] == SERVICE_TURN_OFF,
            fades_until=time.time() + (number(data.get("transition"), 0, HOUR) or 0),
        )
        targets = self._targets(data)
        self._awaited.update(dict.fromkeys(targets.union(*map(self._set_by_radio, targets)), call))

    def _targets(self, data: dict[str, Any]) -> set[str]:
        selected = async_extract_referenced_entity_ids(self._hass, TargetSelection(data))
        return selected.referenced | selected.indirectly_referenced

    def _set_by_radio(self, entity_id: str) -> set[str]:
        """Return the lamps that a gateway's scene or group may set, with no call to each.

        One that doesn't list them is taken to set its area's.
        """
        target = Candidate.look_up(self._hass, entity_id)
        is_scene = target.domain == Platform.SCENE
        if target.parts:
            return set() if is_scene or target.is_master else set(target.parts)
        if not target.entry or not (is_scene or target.is_unlisted_group):
            return set()
        area_id = er.async_get_effective_area_id(self._hass, target.entry)
        return self._targets({"area_id": area_id}) if area_id else set()


@callback
def _bears_on_lamps(data: Mapping[str, Any]) -> bool:
    return data[ATTR_DOMAIN] in _DOMAINS
