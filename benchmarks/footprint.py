"""Measure what Jeeves costs a ten-room home in a day: memory and processor time, or disk wear.

Run it twice for memory, and go by the second: compiling Python leaves megabytes of slack, and an
install has its bytecode cached. For wear, keep the temporary directory on a real disk.
"""

import argparse
import asyncio
from collections.abc import Awaitable
from pathlib import Path
import random
from time import process_time

import psutil

from .harness import DATABASE, DAY, HOUR, Harness, resident_mb, running_home

ROOMS, VISIT_S = 10, 600
REQUESTS = ("turn on the {} light", "is anybody in the {}", "turn off the {} light")
WEAR_CASES = ("ordinary", "driven-lamp", "damaged-database", "fast-motion", "fast-lux")
DRIVE_A_LAMP = {
    "triggers": {"trigger": "time_pattern", "seconds": "/4"},
    "actions": {
        "action": "light.turn_on",
        "entity_id": "light.kitchen_1_light",
        "data": {"brightness_pct": "{{ 20 + (now().timestamp() / 4) | int % 8 * 10 }}"},
    },
}


async def _ordinary_day(home: Harness) -> None:
    """Pay 144 visits of one to eight minutes, each to any room."""
    chance, rooms = random.Random(int(home.clock.time() // DAY)), list(home.rooms.values())
    for _ in range(DAY // VISIT_S):
        room, ends = chance.choice(rooms), home.clock.time() + VISIT_S
        for _ in range(chance.randint(1, 8)):
            room.motion.report(is_on=True)
            await home.advance(30)
            room.lux.report(native_value=3 + room.lamp.output)
            room.motion.report(is_on=False)
            await home.advance(30)
        await home.advance(ends - home.clock.time())
        for each in rooms:
            each.lux.report(native_value=3 + each.lamp.output)


async def _hour_at_ten_hertz(home: Harness, case: str) -> None:
    room = home.rooms["Kitchen 1"]
    for tick in range(10 * HOUR):
        if case == "fast-motion":
            room.motion.report(is_on=bool(tick % 2))
        else:
            room.lux.report(native_value=100 + tick * 37 % 200)
        await home.advance(0.1)


async def _processor_s(home: Harness, *, talk: bool) -> float:
    began = process_time()
    for room in home.rooms if talk else ():
        for request in REQUESTS:
            await home.converse(request.format(room))
    await _ordinary_day(home)
    return process_time() - began


async def measure_footprint() -> None:
    """Live one day without Jeeves, and then two with it."""
    async with running_home(ROOMS, jeeves=False) as home:
        plain_s, plain_mb = await _processor_s(home, talk=False), resident_mb()
        await home.add_jeeves()
        await _processor_s(home, talk=True)
        added_s = await _processor_s(home, talk=True) - plain_s
        print(f"Memory: {resident_mb() - plain_mb:.1f} MB above Home Assistant's {plain_mb:.0f}")
        print(f"Processor: {added_s:.1f} s a day, or {added_s / DAY:.4%} of a core")


async def _wear(home: Harness, living: Awaitable[None]) -> tuple[int, int]:
    """Return the bytes that Linux counts as bound for the disk, and the rows for a recorder."""
    before = psutil.Process().io_counters().write_bytes
    with home.counting_writes() as writes:
        await living
    return psutil.Process().io_counters().write_bytes - before, writes.total()


async def measure_wear(case: str) -> None:
    """Measure the third day, when the files have something in them."""
    async with running_home(ROOMS) as home:
        for _ in range(2):
            await _ordinary_day(home)
        if case == "driven-lamp":
            await home.set_up("automation", [DRIVE_A_LAMP])
        elif case == "damaged-database":
            await home.stop()
            database = Path(home.hass.config.path(DATABASE))
            await asyncio.to_thread(database.write_bytes, b"not a database" * 1000)
            await home.start()
        if case.startswith("fast"):
            # The second hour stands for the rest, as the first also spends what had been saved up.
            first, second = [await _wear(home, _hour_at_ten_hertz(home, case)) for _ in range(2)]
            written, rows = (a + 23 * b for a, b in zip(first, second, strict=True))
        else:
            written, rows = await _wear(home, _ordinary_day(home))
        print(f"{case}: {written / 1e6:.1f} MB and {rows:,} rows a day", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wear", nargs="*", choices=WEAR_CASES, help="all of them by default")
    if (cases := parser.parse_args().wear) is None:
        asyncio.run(measure_footprint())
    else:
        for name in cases or WEAR_CASES:
            asyncio.run(measure_wear(name))
