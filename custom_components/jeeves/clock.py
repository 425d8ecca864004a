"""Notice the wall clock being set, which the event loop's timers know nothing of.

A machine with no battery boots in the past, and steps to the present once it is online.
"""

from collections.abc import Callable
from dataclasses import is_dataclass, replace
from datetime import datetime, timedelta
import time
from typing import Any, cast, get_args, get_type_hints

from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers.event import async_track_time_interval

from .storage import Timestamp

LOOK_EVERY = timedelta(minutes=1)
SMALLEST_STEP_S = 2


class ClockWatch:
    """Compares the wall clock with the loop's, which only ever runs forward."""

    def __init__(self, hass: HomeAssistant) -> None:
        """Take the clocks to agree now."""
        self._loop = hass.loop
        self._offset = time.time() - hass.loop.time()

    def step(self) -> float:
        """Return by how many seconds the wall clock was set since the last call, or 0."""
        before, self._offset = self._offset, time.time() - self._loop.time()
        step_s = self._offset - before
        return step_s if abs(step_s) >= SMALLEST_STEP_S else 0


@callback
def async_on_clock_step(hass: HomeAssistant, action: Callable[[float], None]) -> CALLBACK_TYPE:
    """Call `action` with the size of each step, in seconds, within a minute of it."""
    watch = ClockWatch(hass)

    @callback
    def look(_: datetime) -> None:
        if step_s := watch.step():
            action(step_s)

    return async_track_time_interval(hass, look, LOOK_EVERY, cancel_on_shutdown=True)


def shifted[T](record: T, seconds: float) -> T:
    """Return a copy of a stored record with every `Timestamp` in it moved. Zero means never."""
    return cast("T", _shifted(record, seconds, is_time=False))


def _shifted(value: Any, seconds: float, *, is_time: bool) -> Any:
    if is_dataclass(value) and not isinstance(value, type):
        hints = get_type_hints(type(value), include_extras=True)
        moved = {
            name: _shifted(getattr(value, name), seconds, is_time=_holds_times(hint))
            for name, hint in hints.items()
        }
        return replace(value, **moved)
    if isinstance(value, dict):
        return {key: _shifted(item, seconds, is_time=is_time) for key, item in value.items()}
    return max(0, value + seconds) if is_time and value else value


def _holds_times(hint: Any) -> bool:
    return hint == Timestamp or any(map(_holds_times, get_args(hint)))
