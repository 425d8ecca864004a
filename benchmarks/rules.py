"""Measure what a thousand rules cost a state change that none of them watches."""

import argparse
import asyncio
from statistics import median
from time import thread_time

from .harness import Harness, running_home
from .timing import Times

ROUNDS, CHANGES = 15, 2_000
DOORS = 250
SENTENCES = (
    "Whenever door {n} opens, turn on the hall 1 light",
    "Whenever door {n} closes after dark, turn off the hall 1 light",
    "Whenever door {n} has been open for ten minutes, tell me",
    "Every day at 3:{minute:02} am if door {n} is open, tell me",
)


async def change_cost_us(home: Harness) -> float:
    """Return the processor time of one change to a sensor that nothing watches."""
    began = thread_time()
    for value in range(CHANGES):
        home.hass.states.async_set("sensor.unrelated", str(value))
        await asyncio.sleep(0)
    return (thread_time() - began) / CHANGES * 1e6


async def measure(count: int) -> None:
    """Compare in turns, without the rules and with them, so that drift hits both alike."""
    async with running_home(["Hall 1"]) as home:
        for n in range(DOORS):
            attributes = {"device_class": "door", "friendly_name": f"Door {n}"}
            home.hass.states.async_set(f"binary_sensor.door_{n}", "off", attributes)
        for index in range(count):
            n, kind = divmod(index, len(SENTENCES))
            text = SENTENCES[kind].format(n=n % DOORS, minute=index % 60)
            await home.act("set_rule", text=text)
        book = home.entry.runtime_data.assistant.deps.rulebook
        rules = list(book.rules.values())
        without_us, with_us, attaching = [], [], Times()
        for _ in range(ROUNDS):
            await book.async_change(remove=rules)
            await home.settle()
            without_us.append(await change_cost_us(home))
            with attaching.timing():
                await book.async_change(rules)
                await home.settle()
            with_us.append(await change_cost_us(home))
    added = median(b / a - 1 for a, b in zip(without_us, with_us, strict=True))
    print(f"No rules: {median(without_us):.1f} µs a change")
    print(f"{len(rules)} rules: {median(with_us):.1f} µs a change, or {added:+.1%}")
    print(f"Saving and attaching them all: {attaching}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", type=int, default=1_000)
    asyncio.run(measure(parser.parse_args().rules))
