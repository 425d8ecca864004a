"""Measure hand-offs on the conversations of `dialogue.yaml`: `python -m benchmarks.dialogue`."""

import asyncio
from collections import defaultdict
from io import StringIO
import logging
from pathlib import Path
from typing import Any

import yaml

from .harness import Harness, running_home

ROOMS = ("Kitchen", "Hall", "Office", "Bathroom")

type Tally = dict[str, list[bool]]


async def _play(home: Harness, turns: list[Any], log: StringIO, tally: Tally) -> None:
    conversation_id, floor, faults = None, None, 0
    for text, role, expected in turns:
        log.truncate(0)
        result = await home.converse(text, conversation_id)
        conversation_id = result.conversation_id
        threads = home.entry.runtime_data.assistant.threads
        thread = threads.get(conversation_id, None, None, home.clock.time())
        served, slots = thread.role, str(thread.bucket.slots)
        right = served == role and expected.get("slots", expected.get("carried", "")) in slots
        tally["slots right"].append(right)
        if "carried" in expected:
            tally["context kept over a hand-off"].append(right)
        if expected.get("fragment"):
            tally["unintended switches prevented"].append(served == role)
        elif floor and role != floor:
            tally["complete requests trapped"].append(served != role)
        if floor and served != floor:
            tally["hand-offs logged"].append("handoff" in log.getvalue())
        if not right:
            print(f"missed: {text!r} went to {served} with {slots}")
        floor, faults = served, faults + (not right)
    tally["conversations that need a repeat"].append(faults > 0)


async def measure(conversations: list[Any]) -> None:
    """Print each measure."""
    log, tally = StringIO(), defaultdict[str, list[bool]](list)
    logger = logging.getLogger("custom_components.jeeves.assistant")
    logger.setLevel(logging.INFO)
    logger.addHandler(logging.StreamHandler(log))
    async with running_home(ROOMS) as home:
        for turns in conversations:
            await _play(home, turns, log, tally)
    for name, outcomes in tally.items():
        print(f"{name:34} {sum(outcomes):2} of {len(outcomes):2}")


if __name__ == "__main__":
    asyncio.run(measure(yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text("utf-8"))))
