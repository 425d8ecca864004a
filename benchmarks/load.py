"""Measure Jeeves under load, beside native automations in the same Home Assistant."""

import argparse
import asyncio
from collections.abc import Iterable
import gc
from itertools import cycle
import json
import math
from time import perf_counter

from tabulate import tabulate

from .harness import DAY, HOUR, FakeRoom, Harness, running_home
from .timing import Times, in_new_process, watching_stalls

GIVE_UP_S = 1

type Figures = dict[str, float]


def _during(phase: str, stalls: Figures) -> Figures:
    return {f"{phase}: {name}": ms for name, ms in stalls.items()}


async def _add_twins(home: Harness) -> list[FakeRoom]:
    """Give each room a twin in no area, which an automation lights."""
    twins = [await home.add_room(f"Twin {n}", in_area=False) for n in range(len(home.rooms))]
    automations = [
        {
            "triggers": [{"trigger": "state", "entity_id": twin.motion.entity_id, "to": "on"}],
            "actions": [{"action": "light.turn_on", "target": {"entity_id": twin.lamp.entity_id}}],
        }
        for twin in twins
    ]
    await home.set_up("automation", automations)
    await home.settle()
    return twins


async def entry_ms(home: Harness, room: FakeRoom) -> float:
    """Return the time from motion to the lamp's command."""
    began = perf_counter()
    room.motion.report(is_on=True)
    while room.lamp.commanded_at < began:
        if perf_counter() - began > GIVE_UP_S:
            raise RuntimeError(f"{room.lamp.name} was not lit on entry")
        await asyncio.sleep(0)
    await home.settle()
    return (room.lamp.commanded_at - began) * 1000


async def _entries(home: Harness, twins: list[FakeRoom], trials: int) -> Figures:
    """Enter every room once an evening, so that each entry finds it dark and empty."""
    ours, native, pairs = Times(), Times(), list(zip(home.rooms.values(), twins, strict=True))
    for _ in range(math.ceil(trials / len(twins))):
        for room, twin in pairs:
            ours.append(await entry_ms(home, room))
            native.append(await entry_ms(home, twin))
        await home.advance(30)
        for room, twin in pairs:
            room.motion.report(is_on=False)
            twin.motion.report(is_on=False)
            await twin.lamp.async_turn_off()
            await home.settle()
        await home.advance(DAY - 30)
    figures: Figures = {}
    for name, percent in (("median", 50), ("p99", 99)):
        ours_ms, native_ms = ours.percentile(percent), native.percentile(percent)
        figures[f"motion to command, {name}: Jeeves, ms"] = ours_ms
        figures[f"motion to command, {name}: automation, ms"] = native_ms
        figures[f"motion to command, {name}: ratio"] = ours_ms / native_ms
    return figures


async def _idle_night(home: Harness) -> Figures:
    """Count what Jeeves does from midnight to 05:00, with nobody moving."""
    await home.advance(-home.clock.time() % DAY)
    before = sum(room.lamp.commands for room in home.rooms.values())
    with home.counting_writes() as writes:
        await home.advance(5 * HOUR)
    await home.advance(14 * HOUR)
    return {
        "idle night: commands": sum(room.lamp.commands for room in home.rooms.values()) - before,
        "idle night: state writes": writes.total(),
    }


async def _events_per_s(home: Harness, rooms: Iterable[FakeRoom], seconds: float) -> float:
    """Flip one motion sensor in each turn of the loop, and wait for the backlog too."""
    began, events, sensors = perf_counter(), 0, cycle(room.motion for room in rooms)
    while perf_counter() - began < seconds:
        motion = next(sensors)
        motion.report(is_on=not motion.is_on)
        events += 1
        await asyncio.sleep(0)
    await home.settle()
    return events / (perf_counter() - began)


async def _measure(rooms: int, trials: int, flood_s: float) -> Figures:
    async with running_home(rooms, jeeves=False) as home:
        twins = await _add_twins(home)
        with watching_stalls() as stalls:
            await home.add_jeeves()
            await home.advance(60)
        figures = {"first set-up with imports, s": home.setup_s} | _during("set-up", stalls)
        # Otherwise every full collection walks all of Home Assistant, with or without Jeeves.
        gc.collect()
        gc.freeze()
        with watching_stalls() as stalls:
            figures |= await _entries(home, twins, trials)
            await home.advance(HOUR)
            figures |= await _idle_night(home)
        figures |= _during("daily use", stalls)
        for side, flooded in (("Jeeves", home.rooms.values()), ("automation", twins)):
            with watching_stalls() as stalls:
                figures[f"flood, {side}: events/s"] = await _events_per_s(home, flooded, flood_s)
            figures |= _during(f"flood, {side}", stalls)
        await home.restart()
        figures["set-up after a restart without imports, s"] = home.setup_s
    return figures | {"errors logged": 0}  # or else the home would have raised


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks.load", description=__doc__)
    parser.add_argument("--rooms", type=int, nargs="+", default=[10, 100])
    parser.add_argument("--trials", type=int, default=300, help="entries on each side")
    parser.add_argument("--flood", type=float, default=2, metavar="SECONDS")
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    if min(*args.rooms, args.trials) <= 1:
        parser.error("--rooms and --trials must be 2 or more")
    sizes = {n: in_new_process(_measure, n, args.trials, args.flood) for n in args.rooms}
    rows = [[name, *(each[name] for each in sizes.values())] for name in sizes[args.rooms[0]]]
    table = tabulate(rows, ["rooms", *map(str, sizes)], floatfmt=",.2f")
    print(json.dumps(sizes, indent=2) if args.json else table)
