"""Say the sentences of `tests/assistant/sentences` to Jeeves and to the built-in agent.

Usage: python -m benchmarks.understanding [LANGUAGE...]

A sentence is judged only by the devices that it commands, and the states that they are left in.
The tables are model-labelled and are Jeeves's own tests, so they favour it.
"""

import asyncio
from collections import Counter
from datetime import datetime
import logging
import sys
from typing import Any

from homeassistant.components.conversation import HOME_ASSISTANT_AGENT

from tests.assistant.conftest import NOW, FakeHome
from tests.assistant.test_sentences import TABLES, outcome_of

from .harness import running_home

START = datetime.fromisoformat(NOW).timestamp()


class _HomeWithoutJeeves(FakeHome):  # type: ignore[misc]
    agent_id = HOME_ASSISTANT_AGENT
    kept = frozenset[str]()


async def _score(cases: list[Any], language: str, *, jeeves: bool) -> Counter[str]:
    """Play one table, in a new home."""
    counts = Counter[str]()
    async with running_home(0, start=START, jeeves=False) as harness:
        home = (FakeHome if jeeves else _HomeWithoutJeeves)(harness.hass)
        await home.build()
        if jeeves:
            await home.add_jeeves()
        for case, sentence in ((each, said) for each in cases for said in each["say"]):
            wanted = case.get("does", {})
            done = (await outcome_of(home, sentence, case, language))["does"]
            kind = "commands" if wanted else "others"
            counts[kind] += 1
            counts[f"{kind} right"] += done == wanted
    return counts


async def _run(languages: list[str]) -> None:
    for language in languages or sorted({name.partition(":")[0] for name in TABLES}):
        tables = [cases for name, cases in TABLES.items() if name.startswith(f"{language}:")]
        if not tables:
            sys.exit(f"There are no tables for {language}")
        for agent in ("Jeeves", "built-in"):
            counts = Counter[str]()
            for cases in tables:
                counts += await _score(cases, language, jeeves=agent == "Jeeves")
            print(
                f"{language}, {agent}: "
                f"{counts['commands right']} of {counts['commands']} commands were carried out, "
                f"and {counts['others right']} of {counts['others']} other sentences moved nothing"
            )


if __name__ == "__main__":
    # The built-in agent logs an error for each request that a device can't serve.
    logging.getLogger("homeassistant").setLevel(logging.CRITICAL)
    asyncio.run(_run(sys.argv[1:]))
