"""Keep one night current: the home's, or a room's own."""

from collections.abc import Callable
import time

from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers.event import async_call_later, async_track_state_change_event
from homeassistant.util import dt as dt_util

from ..rooms.night import Night, NightHours

_NIGHT_STATES = {"on": True, "below_horizon": True, "off": False, "above_horizon": False}


class NightWatcher:
    """Goes by an entity, if there is one and it has an opinion, or else by the hours."""

    def __init__(
        self,
        hass: HomeAssistant,
        hours: NightHours,
        entity_id: str | None,
        before: Night,
        changed: Callable[[], None],
    ) -> None:
        """Take up from the night as it was last known."""
        self.night = before
        self._hass = hass
        self._hours = hours
        self._entity_id = entity_id
        self._changed = changed
        self._stop_timer: CALLBACK_TYPE = lambda: None
        self._stop_following = async_track_state_change_event(
            hass, [entity_id] if entity_id else [], self.async_review
        )
        self._read()

    @callback
    def async_stop(self) -> None:
        """Stop following."""
        self._stop_following()
        self._stop_timer()

    @callback
    def async_review(self, *_: object) -> None:
        """Look again, and tell if the night has changed."""
        before = self.night
        self._read()
        if self.night != before:
            self._changed()

    def _read(self) -> None:
        now, zone = time.time(), dt_util.get_default_time_zone()
        night = Night.by_clock(self._hours, zone, now)
        if self._entity_id:
            state = self._hass.states.get(self._entity_id)
            told = _NIGHT_STATES.get(state.state) if state else None
            night = night.as_told(self.night, now, active=night.active if told is None else told)
        self.night = night
        self._stop_timer()
        next_change = self._hours.next_change(dt_util.now())
        self._stop_timer = async_call_later(self._hass, next_change - now, self.async_review)
