"""Measure what a day of ten rooms writes to an SD card, and how many rows it gives the recorder.

Usage: python -m benchmarks.wear [CASE...]

Bytes are those that Linux counts as bound for the disk, in whole pages, Home Assistant's own
included. Keep the temporary directory on a real disk.
"""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
import sys

from custom_components.jeeves.behavior.connection import FILE_NAME
from custom_components.jeeves.const import HOUR

from .harness import DOMAIN, FakeRoom, Harness, running_home
from .ordinary_day import ROOMS, live_a_day

DAYS_LIVED_FIRST = 2  # so that the files have something in them
FAST_SENSOR_FOR_S = 2 * HOUR


@dataclass(slots=True)
class Wear:
    """What a stretch of time cost."""

    megabytes: float = 0.0
    rows: int = 0


def _written() -> int:
    counts = dict(line.split(": ") for line in Path("/proc/self/io").read_text().splitlines())
    return int(counts["write_bytes"])


@contextmanager
def _measuring(home: Harness) -> Iterator[Wear]:
    wear, before = Wear(), _written()
    with home.counting_writes() as writes:
        yield wear
    wear.megabytes, wear.rows = (_written() - before) / 1e6, writes.total()


async def _ordinary(home: Harness) -> Wear:
    with _measuring(home) as wear:
        await live_a_day(home)
    return wear


async def _driven_lamp(home: Harness) -> Wear:
    """Have an automation set one lamp every four seconds, all through an ordinary day."""
    level = "{{ 20 + (now().timestamp() / 4) | int % 8 * 10 }}"
    automation = {
        "triggers": {"trigger": "time_pattern", "seconds": "/4"},
        "actions": {
            "action": "light.turn_on",
            "entity_id": home.rooms[0].lamp.entity_id,
            "data": {"brightness_pct": level},
        },
    }
    await home.set_up("automation", [automation])
    return await _ordinary(home)


async def _damaged_database(home: Harness) -> Wear:
    await home.stop()
    database = Path(home.hass.config.path(FILE_NAME))
    await asyncio.to_thread(database.write_bytes, b"not a database" * 1000)
    await home.start()
    return await _ordinary(home)


async def _at_ten_hertz(home: Harness, report: Callable[[FakeRoom, int], None]) -> Wear:
    """Scale the second of two hours to a day, as the first also spends what entities had saved."""
    hours = []
    for _ in range(FAST_SENSOR_FOR_S // HOUR):
        with _measuring(home) as wear:
            for tick in range(10 * HOUR):
                report(home.rooms[0], tick)
                await home.advance(0.1)
        hours.append(wear)
    first, last = hours
    return Wear(first.megabytes + 23 * last.megabytes, first.rows + 23 * last.rows)


CASES: dict[str, Callable[[Harness], Awaitable[Wear]]] = {
    "ordinary": _ordinary,
    "driven-lamp": _driven_lamp,
    "damaged-database": _damaged_database,
    "fast-motion": lambda home: _at_ten_hertz(
        home, lambda room, tick: room.motion.report(is_on=bool(tick % 2))
    ),
    "fast-lux": lambda home: _at_ten_hertz(
        home, lambda room, tick: room.lux.report(native_value=100 + tick * 37 % 200)
    ),
}


async def _run(case: str) -> None:
    async with running_home(ROOMS) as home:
        for _ in range(DAYS_LIVED_FIRST):
            await live_a_day(home)
        wear = await CASES[case](home)
        print(f"{case}: {wear.megabytes:.1f} MB and {wear.rows:,} rows a day", flush=True)
        if errors := [error for error in home.errors if DOMAIN in error]:
            sys.exit(errors[0])


if __name__ == "__main__":
    if not set(sys.argv[1:]) <= CASES.keys():
        sys.exit(f"The cases are {', '.join(CASES)}")
    for name in sys.argv[1:] or CASES:
        asyncio.run(_run(name))
