"""What differs between the releases of Home Assistant that Jeeves supports.

A satellite counts a timer down in one of two ways. Phones, Wyoming and VoIP register a handler with
the `intent` integration. ESPHome did the same until 2026.12, and now has a `timer_list` entity.
"""

from abc import ABC, abstractmethod
from contextlib import suppress
from datetime import timedelta
import logging
from typing import Any, override

from homeassistant.components.intent.const import TIMER_DATA
from homeassistant.components.intent.timers import TimerManager
from homeassistant.const import STATE_UNAVAILABLE, Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import entity_registry as er

# Nothing uses these names before 2026.12, since no entity is then of that domain.
with suppress(ImportError):
    from homeassistant.components.timer_list import TimerListEntity, async_get_timer_list_entity

_LOGGER = logging.getLogger(__name__)
_TIMER_LIST = "timer_list"


class Countdown(ABC):
    """A timer that a satellite shows, and rings by itself."""

    device_id: str

    @callback
    @abstractmethod
    def async_cancel(self) -> None:
        """Take it off the satellite, if it is still there."""

    @callback
    @abstractmethod
    def async_rings(self) -> bool:
        """Tell whether the satellite can still be left to ring it."""


@callback
def async_start_countdown(
    hass: HomeAssistant, device_id: str, seconds: float, name: str | None
) -> Countdown | None:
    """Start a timer on a device, or return None if it has no timers."""
    name = name or None
    for entity_id in _entities(hass, device_id, _TIMER_LIST):
        if timer_list := async_get_timer_list_entity(hass, entity_id):
            return _ListedCountdown(hass, device_id, timer_list, round(seconds), name)
    # The public way in is `HassStartTimer`, which gives no id to cancel the timer by.
    manager: TimerManager = hass.data[TIMER_DATA]
    if manager.is_timer_device(device_id):
        return _HandledCountdown(manager, device_id, round(seconds), name)
    return None


class _HandledCountdown(Countdown):
    """A timer of a device that has registered a handler."""

    def __init__(
        self, manager: TimerManager, device_id: str, seconds: int, name: str | None
    ) -> None:
        self.device_id = device_id
        self._manager = manager
        language = manager.hass.config.language
        self._timer_id = manager.start_timer(device_id, None, None, seconds, language, name)

    @override
    def async_cancel(self) -> None:
        if self._timer_id not in self._manager.timers:
            return
        manager: Any = self._manager  # each release has only one of the two methods
        if hasattr(manager, "cancel_timer"):
            manager.cancel_timer(self._timer_id)
        else:
            manager.hass.async_create_task(manager.async_cancel_timer(self._timer_id))

    @override
    def async_rings(self) -> bool:
        return self._manager.is_timer_device(self.device_id)


class _ListedCountdown(Countdown):
    """A timer in a device's timer list."""

    def __init__(
        self,
        hass: HomeAssistant,
        device_id: str,
        timer_list: TimerListEntity,
        seconds: int,
        name: str | None,
    ) -> None:
        self.device_id = device_id
        self._hass = hass
        self._list = timer_list
        self._timer_id: str | None = None
        self._starting = hass.async_create_task(self._async_start(seconds, name))

    @override
    def async_cancel(self) -> None:
        self._hass.async_create_task(self._async_cancel())

    @override
    def async_rings(self) -> bool:
        if not self._is_listed():
            return False
        # A list goes on counting for a satellite that is unplugged.
        satellites = _entities(self._hass, self.device_id, Platform.ASSIST_SATELLITE)
        return not any(self._hass.states.is_state(one, STATE_UNAVAILABLE) for one in satellites)

    async def _async_start(self, seconds: int, name: str | None) -> None:
        duration = timedelta(seconds=seconds)
        try:
            self._timer_id = await self._list.async_create_timer(name=name, duration=duration)
        except HomeAssistantError as error:
            _LOGGER.warning("%s took no timer, so it is announced: %s", self._list.entity_id, error)

    async def _async_cancel(self) -> None:
        await self._starting
        if self._timer_id is not None and self._is_listed():
            await self._list.async_cancel_timer(self._timer_id)

    def _is_listed(self) -> bool:
        # A list is made anew, and empty, when its integration reloads.
        current = async_get_timer_list_entity(self._hass, self._list.entity_id)
        timers = current.timers if current else []
        return any(timer.timer_id == self._timer_id for timer in timers)


def _entities(hass: HomeAssistant, device_id: str, domain: str) -> list[str]:
    entries = er.async_entries_for_device(er.async_get(hass), device_id)
    return [entry.entity_id for entry in entries if entry.domain == domain]
