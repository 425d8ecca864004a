"""Follow one member of one room, and turn what it does into readings."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
import time

from homeassistant.core import (
    Event,
    EventStateChangedData,
    EventStateReportedData,
    HomeAssistant,
    State,
    callback,
)
from homeassistant.helpers.event import (
    async_track_state_change_event,
    async_track_state_report_event,
)
from homeassistant.util import dt as dt_util

from ..const import MINUTE
from ..rooms.room import MemberRole
from .attribution import Attribution
from .parsing import parse
from .readings import Cause, Light, Motion, Reading

REPEAT_LUX_AFTER_S = 5 * MINUTE
EVENT_LASTS_S = 30  # as long as a motion sensor would stay on
FRESH_EVENT_S = 5  # an older one was restored, after a restart or a drop-out
_WATCHED_ATTRIBUTE = {MemberRole.MEDIA: "media_title", MemberRole.COVER: "current_position"}


class Watch:
    """Listens until it is stopped."""

    def __init__(
        self,
        hass: HomeAssistant,
        room_id: str,
        entity_id: str,
        role: MemberRole,
        attribution: Attribution,
        submit: Callable[[Reading], None],
    ) -> None:
        """Start listening."""
        self.role = role
        self._hass = hass
        self._room_id = room_id
        self._entity_id = entity_id
        self._attribution = attribution
        self._submit = submit
        self._read_at = 0.0
        self._clears: asyncio.TimerHandle | None = None
        self._stops = [async_track_state_change_event(hass, entity_id, self._changed)]
        if role is MemberRole.ILLUMINANCE:
            self._stops.append(async_track_state_report_event(hass, entity_id, self._repeated))

    @callback
    def async_read(self) -> None:
        """Read the member as it stands."""
        state = self._hass.states.get(self._entity_id)
        dated = state and self.role is MemberRole.ILLUMINANCE
        when = state.last_reported_timestamp if state and dated else time.time()
        self._submit(self._parse(state, when, Cause.AUTOMATION))

    @callback
    def async_stop(self) -> None:
        """Stop listening."""
        for stop in self._stops:
            stop()
        if self._clears:
            self._clears.cancel()

    def _parse(self, state: State | None, when: float, cause: Cause = Cause.DEVICE) -> Reading:
        return parse(self._room_id, self._entity_id, self.role, state, when, cause)

    @callback
    def _changed(self, event: Event[EventStateChangedData]) -> None:
        old, new = event.data["old_state"], event.data["new_state"]
        now = self._read_at = time.time()
        if self.role.shines:
            call = self._attribution.behind(self._entity_id, event.context)
            reading = self._parse(new, now, call.cause)
            if isinstance(reading, Light):
                self._submit(replace(reading, bare=call.bare, scene=call.scene, told_off=call.off))
        elif not self._differs(old, new):
            return
        elif self.role is MemberRole.MOTION_EVENT and _is_fresh(new, now):
            self._pulse(now)
        else:
            self._submit(self._parse(new, now))

    @callback
    def _repeated(self, event: Event[EventStateReportedData]) -> None:
        if (now := time.time()) - self._read_at > REPEAT_LUX_AFTER_S:
            self._read_at = now
            self._submit(self._parse(event.data["new_state"], now))

    def _differs(self, old: State | None, new: State | None) -> bool:
        """Tell a change that matters from a battery level or a playback position."""
        if not old or not new or old.state != new.state:
            return True
        watched = _WATCHED_ATTRIBUTE.get(self.role, "")
        return old.attributes.get(watched) != new.attributes.get(watched)

    def _pulse(self, now: float) -> None:
        """Stand in for a motion sensor, as an event never says that the movement has stopped."""
        if self._clears:
            self._clears.cancel()
        self._clears = self._hass.loop.call_later(EVENT_LASTS_S, self.async_read)
        self._submit(Motion(self._room_id, self._entity_id, now, on=True))


def _is_fresh(state: State | None, now: float) -> bool:
    fired = dt_util.parse_datetime(state.state) if state else None
    return fired is not None and abs(now - fired.timestamp()) <= FRESH_EVENT_S
