"""Time Jeeves's turns beside the built-in agent's, in homes of three sizes."""

import argparse
from itertools import cycle, islice, product

from .harness import Extra, running_home
from .timing import Times, in_new_process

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


async def _time_turns(agent: str, size: int) -> str:
    names = islice(product(MATERIALS, SPOTS, SHAPES, ROOMS), size - ENTITIES_PER_ROOM * len(ROOMS))
    extras, turns = [Extra("switch", " ".join(name), area=name[-1]) for name in names], Times()
    async with running_home(ROOMS, extras=extras, jeeves=agent == "Jeeves") as home:
        for (room, template), extra in zip(product(ROOMS, TEMPLATES), cycle(extras)):
            with turns.timing():
                await home.converse(template.format(room=room, extra=extra.name).lower())
            await home.settle()
    return f"first turn {turns[0]:.0f} ms, then {Times(turns[1:])}"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--entities", type=int, nargs="+", default=[100, 1000, 5000])
    for size, agent in product(parser.parse_args().entities, AGENTS):
        print(f"{size} entities, {agent}: {in_new_process(_time_turns, agent, size)}", flush=True)
