"""Time Jeeves's turns beside the built-in agent's, in homes of three sizes."""

import argparse
import asyncio
from concurrent.futures import ProcessPoolExecutor
from itertools import cycle, islice, product
import statistics
from time import perf_counter

from .harness import Extra, Harness, running_home

AGENTS = ("built-in", "Jeeves")
ROOMS = ("Kitchen", "Hall", "Lounge", "Bathroom", "Office", "Attic", "Cellar", "Porch")
ENTITIES_PER_ROOM = 3
MATERIALS = ("Oak", "Brass", "Glass", "Copper", "Slate", "Ivory", "Walnut", "Marble", "Linen")
SPOTS = ("Corner", "Shelf", "Desk", "Mirror", "Table", "Alcove", "Bench", "Stair", "Beam")
SHAPES = ("Globe", "Lantern", "Pendant", "Uplighter", "Beacon", "Candle", "Torch", "Dome")
# No sentence is said twice, so that neither agent answers from a cache.
TEMPLATES = (
    "turn on the {room} light",
    "is the {extra} on",
    "set the {room} light to 35 percent",
    "could you please switch the {room} light off for me",
    "who made the {extra}",
)


def _extras(size: int) -> list[Extra]:
    names = product(MATERIALS, SPOTS, SHAPES, ROOMS)
    count = size - ENTITIES_PER_ROOM * len(ROOMS)
    return [Extra("switch", " ".join(name), area=name[-1]) for name in islice(names, count)]


async def _turn_ms(home: Harness, text: str) -> float:
    began = perf_counter()
    await home.converse(text)
    took_ms = (perf_counter() - began) * 1000
    await home.settle()
    return took_ms


async def _time_turns(agent: str, size: int) -> list[float]:
    extras, jeeves = _extras(size), agent == "Jeeves"
    sentences = [
        template.format(room=room, extra=extra.name).lower()
        for (room, template), extra in zip(product(ROOMS, TEMPLATES), cycle(extras))
    ]
    async with running_home(ROOMS, extras=extras, jeeves=jeeves) as home:
        return [await _turn_ms(home, text) for text in sentences]


def _measure(agent: str, size: int) -> list[float]:
    return asyncio.run(_time_turns(agent, size))


def main() -> None:
    """Print a table. Each row has a process of its own, so that its first turn is cold."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--entities", type=int, nargs="+", default=[100, 1000, 5000])
    print("| Entities | Agent | First turn, ms | Median, ms | p95, ms |\n|---|---|---|---|---|")
    for size, agent in product(parser.parse_args().entities, AGENTS):
        with ProcessPoolExecutor(1) as pool:
            first, *rest = pool.submit(_measure, agent, size).result()
        median, p95 = statistics.median(rest), statistics.quantiles(rest, n=20)[-1]
        print(f"| {size} | {agent} | {first:.0f} | {median:.1f} | {p95:.1f} |", flush=True)


if __name__ == "__main__":
    main()
