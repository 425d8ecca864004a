"""Measure the memory and processor time that Jeeves adds to a ten-room home on an ordinary day.

The home lives one day without Jeeves, and then two with it. Run it twice, and go by the second:
compiling Python leaves megabytes of slack, and an install has its bytecode cached.
"""

import asyncio
from time import process_time

from .harness import Harness, resident_mb, running_home
from .ordinary_day import DAY, ROOMS, live_a_day

REQUESTS = ("turn on the {} light", "is anybody in the {}", "turn off the {} light")


async def _day_s(home: Harness, *, talk: bool) -> float:
    began = process_time()
    for room in home.rooms if talk else ():
        for request in REQUESTS:
            await home.converse(request.format(room.name))
    await live_a_day(home)
    return process_time() - began


async def _run() -> None:
    async with running_home(ROOMS, jeeves=False) as home:
        plain_s, plain_mb = await _day_s(home, talk=False), resident_mb()
        await home.add_jeeves()
        await _day_s(home, talk=True)
        added_s = await _day_s(home, talk=True) - plain_s
        print(f"Memory: {resident_mb() - plain_mb:.1f} MB above Home Assistant's {plain_mb:.0f}")
        print(f"Processor: {added_s:.1f} s a day, or {added_s / DAY:.4%} of a core")
        print(f"Errors logged: {len(home.errors)}")


if __name__ == "__main__":
    asyncio.run(_run())
