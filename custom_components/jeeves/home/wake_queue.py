"""Wake rooms when they are due, a few in each turn of the loop, however many are waiting."""

import asyncio
from collections.abc import Callable
import math
import time

ROOMS_PER_TURN = 3
SHORTEST_WAIT_S = 0.01


class WakeQueue:
    """One timer per room, and a queue for the rooms whose time has come."""

    def __init__(self, loop: asyncio.AbstractEventLoop, wake: Callable[[str], None]) -> None:
        """Start with nothing due."""
        self._loop = loop
        self._wake = wake
        self._timers: dict[str, tuple[float, asyncio.TimerHandle]] = {}
        self._due: dict[str, None] = {}
        self._next_turn: asyncio.Handle | None = None
        self._stopped = False

    def wake_at(self, room_id: str, when: float) -> None:
        """Wake a room no later than `when`. An earlier timer stands: waking is harmless."""
        due, timer = self._timers.get(room_id, (math.inf, None))
        if when >= due or self._stopped:
            return
        if timer:
            timer.cancel()
        delay = max(SHORTEST_WAIT_S, when - time.time())
        self._timers[room_id] = (when, self._loop.call_later(delay, self._ring, room_id))

    def wake_soon(self, room_id: str) -> None:
        """Wake a room in the next free turn."""
        self._due[room_id] = None
        if not self._next_turn and not self._stopped:
            self._next_turn = self._loop.call_soon(self._take_turn)

    def stop(self) -> None:
        """Wake nothing again."""
        self._stopped = True
        for _, timer in self._timers.values():
            timer.cancel()
        if self._next_turn:
            self._next_turn.cancel()

    def _ring(self, room_id: str) -> None:
        del self._timers[room_id]
        self.wake_soon(room_id)

    def _take_turn(self) -> None:
        for room_id in list(self._due)[:ROOMS_PER_TURN]:
            del self._due[room_id]
            self._wake(room_id)
        self._next_turn = self._loop.call_soon(self._take_turn) if self._due else None
