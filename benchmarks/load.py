"""Measure Jeeves under load, beside native automations in the same Home Assistant."""

import argparse
import asyncio
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
import gc
from itertools import cycle
import json
import math
import statistics
from time import perf_counter, thread_time
from typing import Any
from unittest.mock import patch

from .harness import DOMAIN, FakeRoom, Harness, running_home

HOUR, DAY = 3600, 86_400
GIVE_UP_S = 1

type Figures = dict[str, float]


@dataclass(slots=True)
class Stalls:
    """The longest turn of the loop, and the longest garbage collection, in seconds."""

    wall_s: float = 0.0
    work_s: float = 0.0  # processor time less collections, so other programs don't count
    collection_s: float = 0.0

    def figures(self, phase: str) -> Figures:
        """Name the figures of a phase."""
        return {
            f"{phase}: longest turn, ms": self.wall_s * 1000,
            f"{phase}: longest turn without GC, CPU ms": self.work_s * 1000,
            f"{phase}: longest GC pause, CPU ms": self.collection_s * 1000,
        }


@contextmanager
def watching_stalls() -> Iterator[Stalls]:
    """Time the loop from each wake-up to its next look at the selector."""
    stalls, loop = Stalls(), asyncio.get_running_loop()
    selector = vars(loop)["_selector"]
    select, woke, woke_cpu = selector.select, perf_counter(), thread_time()
    collecting_since = collected_s = 0.0

    def collection(phase: str, _: object) -> None:
        nonlocal collecting_since, collected_s
        if phase == "start":
            collecting_since = thread_time()
            return
        pause_s = thread_time() - collecting_since
        stalls.collection_s = max(stalls.collection_s, pause_s)
        collected_s += pause_s

    def timed_select(timeout: float | None) -> Any:
        nonlocal woke, woke_cpu, collected_s
        stalls.wall_s = max(stalls.wall_s, perf_counter() - woke)
        stalls.work_s = max(stalls.work_s, thread_time() - woke_cpu - collected_s)
        ready = select(timeout)
        woke, woke_cpu, collected_s = perf_counter(), thread_time(), 0.0
        return ready

    gc.callbacks.append(collection)
    try:
        with patch.object(selector, "select", timed_select):
            yield stalls
    finally:
        gc.callbacks.remove(collection)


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


async def _entry_ms(home: Harness, room: FakeRoom) -> float:
    began = perf_counter()
    room.motion.report(is_on=True)
    while room.lamp.commanded_at < began:
        if perf_counter() - began > GIVE_UP_S:
            raise RuntimeError(f"{room.name} was not lit on entry: {home.errors}")
        await asyncio.sleep(0)
    await home.settle()
    return (room.lamp.commanded_at - began) * 1000


async def _entries(home: Harness, twins: list[FakeRoom], trials: int) -> Figures:
    """Enter every room once an evening, so that each entry finds it dark and empty."""
    samples: dict[str, list[float]] = {"Jeeves": [], "automation": []}
    for _ in range(math.ceil(trials / len(twins))):
        for room, twin in zip(home.rooms, twins, strict=True):
            samples["Jeeves"].append(await _entry_ms(home, room))
            samples["automation"].append(await _entry_ms(home, twin))
        await home.advance(30)
        for room, twin in zip(home.rooms, twins, strict=True):
            room.motion.report(is_on=False)
            twin.motion.report(is_on=False)
            await twin.lamp.async_turn_off()
            await home.settle()
        await home.advance(DAY - 30)
    figures: Figures = {}
    for name, index in (("median", 49), ("p99", 98)):
        cuts = {
            side: statistics.quantiles(times, n=100, method="inclusive")[index]
            for side, times in samples.items()
        }
        figures |= {f"motion to command, {name}: {side}, ms": ms for side, ms in cuts.items()}
        figures[f"motion to command, {name}: ratio"] = cuts["Jeeves"] / cuts["automation"]
    return figures


async def _idle_night(home: Harness) -> Figures:
    """Count what Jeeves does from midnight to 05:00, with nobody moving."""
    await home.advance(-home.clock.time() % DAY)
    before = sum(room.lamp.commands for room in home.rooms)
    with home.counting_writes() as writes:
        await home.advance(5 * HOUR)
    await home.advance(14 * HOUR)
    return {
        "idle night: commands": sum(room.lamp.commands for room in home.rooms) - before,
        "idle night: state writes": writes.total(),
    }


async def _events_per_s(home: Harness, rooms: list[FakeRoom], seconds: float) -> float:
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
        figures = {"first set-up with imports, s": home.setup_s} | stalls.figures("set-up")
        # Otherwise every full collection walks all of Home Assistant, with or without Jeeves.
        gc.collect()
        gc.freeze()
        with watching_stalls() as stalls:
            figures |= await _entries(home, twins, trials)
            await home.advance(HOUR)
            figures |= await _idle_night(home)
        figures |= stalls.figures("daily use")
        for side, flooded in (("Jeeves", home.rooms), ("automation", twins)):
            with watching_stalls() as stalls:
                figures[f"flood, {side}: events/s"] = await _events_per_s(home, flooded, flood_s)
            figures |= stalls.figures(f"flood, {side}")
        await home.restart()
        figures["set-up after a restart without imports, s"] = home.setup_s
        figures["errors logged"] = sum(DOMAIN in error for error in home.errors)
    return figures


def measure(rooms: int, trials: int, flood_s: float) -> Figures:
    """Measure one size of home. Call it in a new process, or set-up has nothing to import."""
    return asyncio.run(_measure(rooms, trials, flood_s))


def _at_least_two(text: str) -> int:
    if (value := int(text)) <= 1:
        raise argparse.ArgumentTypeError("must be 2 or more")
    return value


def main() -> None:
    """Print a column of figures for each size of home."""
    parser = argparse.ArgumentParser(prog="python -m benchmarks.load", description=__doc__)
    parser.add_argument("--rooms", type=_at_least_two, nargs="+", default=[10, 100])
    parser.add_argument("--trials", type=_at_least_two, default=300, help="entries on each side")
    parser.add_argument("--flood", type=float, default=2, metavar="SECONDS")
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
        sizes = {n: pool.submit(measure, n, args.trials, args.flood).result() for n in args.rooms}
    if args.json:
        print(json.dumps(sizes, indent=2))
        return
    print(f"{'rooms':<52}", *(f"{rooms:>10}" for rooms in sizes))
    for name in sizes[args.rooms[0]]:
        print(f"{name:<52}", *(f"{figures[name]:>10,.2f}" for figures in sizes.values()))


if __name__ == "__main__":
    main()
