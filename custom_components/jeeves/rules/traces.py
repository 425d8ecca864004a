"""Which rule last set each device, for the logbook and for "why did that come on?"."""

from collections.abc import Iterable
from dataclasses import dataclass
import time

from homeassistant.core import Context, HomeAssistant, State, callback

from ..const import EVENT_RULE

SLOWEST_DEVICE_S = 30


@dataclass(frozen=True, slots=True)
class _Trace:
    sentence: str
    context_id: str
    time: float


class Traces:
    """Kept in memory only."""

    def __init__(self, hass: HomeAssistant) -> None:
        """Start with none."""
        self._hass = hass
        self._by_entity: dict[str, _Trace] = {}

    @callback
    def async_begin(self, sentence: str, context: Context) -> None:
        """Make a rule the origin of a context, which the logbook then shows as the cause."""
        self._hass.bus.async_fire(EVENT_RULE, {"rule": sentence}, context=context)

    def note(self, entity_ids: Iterable[str], sentence: str, context: Context) -> None:
        """Note that a rule is about to set some devices."""
        self._by_entity |= dict.fromkeys(entity_ids, _Trace(sentence, context.id, time.time()))

    def rule_behind(self, state: State) -> str | None:
        """Return the rule that left a device so. A slow one answers without its context."""
        if not (trace := self._by_entity.get(state.entity_id)):
            return None
        context = state.context
        if context.user_id or context.parent_id:
            return trace.sentence if context.id == trace.context_id else None
        changed_s = state.last_changed_timestamp - trace.time
        return trace.sentence if 0 <= changed_s <= SLOWEST_DEVICE_S else None
