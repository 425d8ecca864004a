"""Time queries, routines and start-up with ten years of episodes in the SQLite file.

Usage: python -m benchmarks.episodes [COUNT]
"""

import asyncio
from datetime import UTC, datetime
from itertools import batched
import random
from statistics import median
import sys
import time
from typing import Any

from custom_components.jeeves.behavior.archive import FILE_NAME
from custom_components.jeeves.behavior.database import Database
from custom_components.jeeves.behavior.episode import Activity, Episode
from custom_components.jeeves.behavior.rows import Row
from custom_components.jeeves.const import DAY
from custom_components.jeeves.rooms.settings import RoomType

from .harness import Harness, running_home

TEN_YEARS_S = 3650 * DAY
ROOMS = ("kitchen", "hall", "lounge", "office", "bedroom")


def _fill(path: str, count: int, now: float) -> None:
    chance, database = random.Random(0), Database(f"sqlite:///{path}")
    for indexes in batched(range(count), 20_000, strict=False):
        rows = []
        for index in indexes:
            start = now - TEN_YEARS_S * (1 - index / count)
            episode = Episode(
                chance.choice(ROOMS), RoomType.OTHER, start, start + chance.expovariate(1 / 900)
            )
            episode.activity = chance.choice(list(Activity))
            episode.close("occupancy_empty")
            rows.append(Row.of(episode, UTC))
        database.save(rows)
    database.close()


async def _timed(home: Harness, action: str, **data: Any) -> tuple[float, float, Any]:
    """Return an action's milliseconds, the loop's longest stall meanwhile, and the response."""
    began, stall = time.perf_counter(), 0.0
    call = asyncio.create_task(home.act(action, **data))
    while not call.done():
        before = time.perf_counter()
        await asyncio.wait([call], timeout=0.001)
        stall = max(stall, time.perf_counter() - before)
    return (time.perf_counter() - began) * 1000, stall * 1000, call.result()


async def _run(count: int) -> None:
    async with running_home(ROOMS) as home:
        await home.set_options(keep_days=4000)
        await home.restart()
        empty_s = home.setup_s
        _fill(home.hass.config.path(FILE_NAME), count, home.clock.time())
        await home.restart()
        full_s = home.setup_s
        print(f"set-up: {empty_s * 1000:.0f} ms empty, {full_s * 1000:.0f} ms with {count:,}")
        await _timed(home, "get_episodes")
        for label, data in (
            ("first page", {}),
            ("one room", {"area_id": "office", "limit": 2000}),
            ("whole", {"limit": 2000}),
        ):
            ends = (
                datetime.fromtimestamp(home.clock.time() - n * 300 * DAY, UTC) for n in range(11)
            )
            runs = [await _timed(home, "get_episodes", end=end, **data) for end in ends]
            took, found = median(run[0] for run in runs), len(runs[0][2]["episodes"])
            print(f"a week, {label}: {took:.1f} ms for {found} episodes")
        took, stall, _ = await _timed(home, "get_routines")
        print(f"routines: {took:.0f} ms, longest stall {stall:.1f} ms")


if __name__ == "__main__":
    asyncio.run(_run(int(sys.argv[1]) if sys.argv[1:] else 1_000_000))
