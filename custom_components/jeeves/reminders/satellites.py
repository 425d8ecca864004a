"""The voice satellites, each with its own queue of things to say.

Core has none: it refuses a second announcement, and cuts a conversation off for the first.
"""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
import logging
import time

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import ATTR_SUPPORTED_FEATURES, STATE_UNAVAILABLE, Platform
from homeassistant.core import (
    CALLBACK_TYPE,
    Context,
    Event,
    EventStateChangedData,
    HomeAssistant,
    State,
    callback,
)
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.event import (
    TrackStates,
    async_track_state_change_event,
    async_track_state_change_filtered,
)

_LOGGER = logging.getLogger(__name__)

DOMAIN = Platform.ASSIST_SATELLITE
ANNOUNCES = 1  # the feature flag; importing it would load the whole voice stack
IN_A_TURN = ("listening", "processing")
BUSY = (*IN_A_TURN, "responding")
PAUSE_S = 2  # between a question and listening for its answer, a satellite is idle
STUCK_AFTER_S = 90  # one that never reports the end of a reply stays "responding"
LONGEST_SPEECH_S = 120
LONGEST_QUEUE = 50
TRIES = 3
_TELEPHONES = ("voip",)
_RING_ONLY_ONCE = (*_TELEPHONES, "wyoming")


@dataclass(frozen=True, slots=True)
class Satellite:
    """A satellite, as it is now."""

    entity_id: str
    device_id: str | None
    area_id: str | None
    platform: str
    available: bool
    announces: bool

    @property
    def is_telephone(self) -> bool:
        """Tell one on which an announcement is a call."""
        return self.platform in _TELEPHONES

    @property
    def rings_in_words(self) -> bool:
        """Tell one that is better spoken through, as its own timer stops by itself."""
        return self.announces and self.platform in _RING_ONLY_ONCE


class Satellites:
    """Has each satellite say one thing at a time, and only between conversations."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry) -> None:
        """Follow the satellites' states for as long as the entry is loaded."""
        self._hass = hass
        self._locks: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._queued: Counter[str] = Counter()
        self._talking: set[str] = set()  # with somebody, as against announcing
        self._free_at: dict[str, float] = {}  # by the loop's clock
        self._listeners: list[Callable[[], None]] = []
        domain = TrackStates(all_states=False, entities=set(), domains={DOMAIN})
        tracker = async_track_state_change_filtered(hass, domain, self._state_changed)
        entry.async_on_unload(tracker.async_remove)

    @callback
    def async_listen(self, listener: Callable[[], None]) -> CALLBACK_TYPE:
        """Hear whenever a satellite comes or goes."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    def all(self) -> list[Satellite]:
        """Return every satellite, even one that is unplugged."""
        registry = er.async_get(self._hass)
        return [
            Satellite(
                entry.entity_id,
                entry.device_id,
                er.async_get_effective_area_id(self._hass, entry),
                entry.platform,
                available=_is_available(state),
                announces=bool(state.attributes.get(ATTR_SUPPORTED_FEATURES, 0) & ANNOUNCES),
            )
            for state in self._hass.states.async_all(DOMAIN)
            if (entry := registry.async_get(state.entity_id))
        ]

    def in_area(self, area_id: str | None, *, first: str | None = None) -> list[Satellite]:
        """Return a room's satellites, beginning with those of the device `first`."""
        found = [
            satellite
            for satellite in self.all()
            if (area_id and satellite.area_id == area_id)
            or (first and satellite.device_id == first)
        ]
        return sorted(found, key=lambda one: (one.device_id != first, one.is_telephone))

    def is_in_use(self, entity_id: str) -> bool:
        """Tell whether somebody is talking with a satellite, or it is speaking."""
        return self._busy_for_s(entity_id) > 0

    async def async_say(self, entity_id: str, message: str, context: Context | None = None) -> bool:
        """Have a satellite say something in its turn, and tell whether it did."""
        if self._queued[entity_id] >= LONGEST_QUEUE:
            return False
        self._queued[entity_id] += 1
        try:
            async with self._locks[entity_id]:
                for _ in range(TRIES):
                    await self._async_until_free(entity_id)
                    if await self._async_announce(entity_id, message, context):
                        return True
                    if not self.is_in_use(entity_id):  # or else somebody got in first
                        break
                return False
        finally:
            self._queued[entity_id] -= 1

    @callback
    def _state_changed(self, event: Event[EventStateChangedData]) -> None:
        entity_id, new = event.data["entity_id"], event.data["new_state"]
        if new and new.state in IN_A_TURN:
            self._talking.add(entity_id)
        elif entity_id in self._talking and not (new and new.state in BUSY):
            self._talking.remove(entity_id)
            self._free_at[entity_id] = self._hass.loop.time() + PAUSE_S
        if _is_available(new) != _is_available(event.data["old_state"]):
            for listener in self._listeners:
                listener()

    def _busy_for_s(self, entity_id: str) -> float:
        """Return how long to wait for a satellite at the most, if its state stays as it is."""
        state = self._hass.states.get(entity_id)
        if state and state.state in BUSY:
            return min(STUCK_AFTER_S, state.last_changed_timestamp + STUCK_AFTER_S - time.time())
        return self._free_at.get(entity_id, 0) - self._hass.loop.time()

    async def _async_until_free(self, entity_id: str) -> None:
        changed = asyncio.Event()
        stop = async_track_state_change_event(
            self._hass, entity_id, callback(lambda _: changed.set())
        )
        try:
            while (wait_s := self._busy_for_s(entity_id)) > 0:
                changed.clear()
                with suppress(TimeoutError):
                    await asyncio.wait_for(changed.wait(), wait_s)
        finally:
            stop()

    async def _async_announce(self, entity_id: str, message: str, context: Context | None) -> bool:
        if not _is_available(self._hass.states.get(entity_id)):
            return False  # core would skip it, and report nothing
        data = {"entity_id": entity_id, "message": message}
        try:
            async with asyncio.timeout(LONGEST_SPEECH_S):
                await self._hass.services.async_call(
                    DOMAIN, "announce", data, blocking=True, context=context
                )
        except Exception as error:  # noqa: BLE001 - a device's integration can raise anything
            _LOGGER.info("Could not reach %s: %r", entity_id, error)
            return False
        return True


def _is_available(state: State | None) -> bool:
    return state is not None and state.state != STATE_UNAVAILABLE
