"""Time things, and sum the times up."""

import asyncio
from collections.abc import Callable, Coroutine, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
import gc
from statistics import quantiles
from time import perf_counter, thread_time
from typing import Any, override
from unittest.mock import patch

TURN = "longest turn, ms"
WORK = "longest turn without GC, CPU ms"  # so other programs don't count
PAUSE = "longest GC pause, CPU ms"


class Times(list[float]):
    """Durations, in milliseconds."""

    @contextmanager
    def timing(self) -> Iterator[None]:
        """Add the time that a block takes."""
        began = perf_counter()
        yield
        self.append((perf_counter() - began) * 1000)

    def percentile(self, percent: int) -> float:
        """Return a percentile, which for a few times is at most the longest."""
        return min(quantiles(self, n=100)[percent - 1], max(self))

    @override
    def __str__(self) -> str:
        return f"median {self.percentile(50):.2f} ms, 95th percentile {self.percentile(95):.2f} ms"


@contextmanager
def watching_stalls() -> Iterator[dict[str, float]]:
    """Time the loop from each wake-up to its next look at the selector, and each collection."""
    stalls = dict.fromkeys((TURN, WORK, PAUSE), 0.0)
    selector = vars(asyncio.get_running_loop())["_selector"]
    select, woke, woke_cpu = selector.select, perf_counter(), thread_time()
    collecting_since = collected_s = 0.0

    def collection(phase: str, _: object) -> None:
        nonlocal collecting_since, collected_s
        if phase == "start":
            collecting_since = thread_time()
            return
        pause_s = thread_time() - collecting_since
        stalls[PAUSE] = max(stalls[PAUSE], pause_s * 1000)
        collected_s += pause_s

    def end_turn() -> None:
        stalls[TURN] = max(stalls[TURN], (perf_counter() - woke) * 1000)
        stalls[WORK] = max(stalls[WORK], (thread_time() - woke_cpu - collected_s) * 1000)

    def timed_select(timeout: float | None) -> Any:
        nonlocal woke, woke_cpu, collected_s
        end_turn()
        ready = select(timeout)
        woke, woke_cpu, collected_s = perf_counter(), thread_time(), 0.0
        return ready

    gc.callbacks.append(collection)
    with patch.object(selector, "select", timed_select):
        yield stalls
    end_turn()
    gc.callbacks.remove(collection)


def in_new_process[T](measure: Callable[..., Coroutine[Any, Any, T]], *arguments: object) -> T:
    """Measure where nothing has been imported or cached yet."""
    with ProcessPoolExecutor(1) as pool:
        return pool.submit(_run, measure, *arguments).result()


def _run[T](measure: Callable[..., Coroutine[Any, Any, T]], *arguments: object) -> T:
    return asyncio.run(measure(*arguments))
