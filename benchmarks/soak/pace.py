"""Let a month pass in minutes, while real servers still get the time to answer."""

import asyncio
from time import perf_counter
from typing import Any

from benchmarks.harness import Clock

LONGEST_LEAP_S = 120
PATIENCE_S, PATIENCE_WITH_A_HUNG_SERVER_S = 20, 0.03
_RESTING = {f.__code__ for f in (asyncio.sleep, asyncio.Event.wait, asyncio.Lock.acquire)}


def _is_resting(task: asyncio.Task[Any]) -> bool:
    innermost: Any = task.get_coro()
    while hasattr(innermost.cr_await, "cr_await"):
        innermost = innermost.cr_await
    return innermost.cr_code in _RESTING


class Pace:
    """Moves the clock in leaps. Timers that fall due within a leap run at its end."""

    def __init__(self, clock: Clock, *, hung: bool) -> None:
        """Stand between the running loop and its selector."""
        self.hung = hung
        self._clock = clock
        self._quiet = asyncio.Event()
        self._give_up_at: float | None = None
        selector = vars(asyncio.get_running_loop())["_selector"]
        self._real_select, selector.select = selector.select, self._select

    async def until(self, timestamp: float) -> None:
        """Let time pass."""
        while (left_s := timestamp - self._clock.time()) > 0:
            await self.quiet()
            self._clock.skip(min(left_s, LONGEST_LEAP_S))
            await self.quiet()

    async def quiet(self) -> None:
        """Return when every task waits only for time to pass, or for a hung server."""
        patience_s = PATIENCE_WITH_A_HUNG_SERVER_S if self.hung else PATIENCE_S
        self._give_up_at = perf_counter() + patience_s
        self._quiet.clear()
        await self._quiet.wait()

    def _select(self, timeout: float | None) -> Any:
        if self._give_up_at is None or timeout == 0:
            return self._real_select(timeout)
        left_s = self._give_up_at - perf_counter()
        if left_s > 0 and not all(map(_is_resting, asyncio.all_tasks())):
            return self._real_select(min(timeout or left_s, left_s))
        if not (events := self._real_select(0)):
            self._give_up_at = None
            self._quiet.set()
        return events
