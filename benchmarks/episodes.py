"""Time queries, routines and start-up with ten years of episodes in the SQLite file.

Usage: python -m benchmarks.episodes [COUNT]
"""

import asyncio
from datetime import UTC, datetime
from itertools import batched
import random
import sys

from custom_components.jeeves.behavior.database import Database
from custom_components.jeeves.behavior.episode import Activity, Episode
from custom_components.jeeves.behavior.rows import Row
from custom_components.jeeves.rooms.settings import RoomType

from .harness import DATABASE, DAY, running_home
from .timing import TURN, Times, watching_stalls

TEN_YEARS_S = 3650 * DAY
ROOMS = ("kitchen", "hall", "lounge", "office", "bedroom")
QUERIES: dict[str, dict[str, object]] = {
    "first page": {},
    "one room": {"area_id": "office", "limit": 2000},
    "whole": {"limit": 2000},
}


def _fill(path: str, count: int, now: float) -> None:
    chance, database = random.Random(0), Database(f"sqlite:///{path}")
    for indexes in batched(range(count), 20_000, strict=False):
        rows = []
        for index in indexes:
            start = now - TEN_YEARS_S * (1 - index / count)
            room, end = chance.choice(ROOMS), start + chance.expovariate(1 / 900)
            episode = Episode(room, RoomType.OTHER, start, end)
            episode.activity = chance.choice(list(Activity))
            episode.close("occupancy_empty")
            rows.append(Row.of(episode, UTC))
        database.save(rows)
    database.close()


async def _run(count: int) -> None:
    async with running_home(ROOMS) as home:
        await home.set_options(keep_days=4000)
        await home.restart()
        print(f"set-up with no episodes: {home.setup_s * 1000:.0f} ms")
        _fill(home.hass.config.path(DATABASE), count, home.clock.time())
        await home.restart()
        print(f"set-up with {count:,}: {home.setup_s * 1000:.0f} ms")
        await home.act("get_episodes")
        for label, query in QUERIES.items():
            times = Times()
            for days_ago in range(3000, -1, -300):
                end = datetime.fromtimestamp(home.clock.time() - days_ago * DAY, UTC)
                with times.timing():
                    found = await home.act("get_episodes", end=end, **query)
            print(f"a week, {label}, {len(found['episodes'])} episodes: {times}")
        with watching_stalls() as stalls, (times := Times()).timing():
            await home.act("get_routines")
        print(f"routines: {times[0]:.0f} ms, longest stall {stalls[TURN]:.1f} ms")


if __name__ == "__main__":
    asyncio.run(_run(int(sys.argv[1]) if sys.argv[1:] else 1_000_000))
