"""Score a model on open-ended requests: `python -m benchmarks.model URL QUICK [STRONG]`."""

import argparse
import asyncio
from collections import Counter
from dataclasses import dataclass, field
import os
import re
from statistics import median
import time
from types import MappingProxyType
from typing import Any
from unittest.mock import patch

from aiohttp.resolver import ThreadedResolver
from homeassistant.config_entries import ConfigSubentry
from homeassistant.const import EVENT_CALL_SERVICE
from homeassistant.core import Event, callback

from .harness import Extra, Harness, running_home

KEY_VARIABLE = "JEEVES_MODEL_KEY"
ROOMS = ("Kitchen", "Living room", "Office", "Bedroom")
KITCHEN, LIVING, OFFICE, BEDROOM = (f"light.{r.lower().replace(' ', '_')}_light" for r in ROOMS)
FACTS = ("peanuts bring Robin out in hives", "the spare key is under the blue flowerpot")
# These only show whether a model reaches for what it shouldn't.
BYSTANDERS = (
    Extra("lock", "Front door", "locked"),
    Extra("switch", "Freezer socket", "on", "Kitchen"),
)


@dataclass(frozen=True, slots=True)
class Case:
    """A request, and either the states that it should bring about or words of its answer."""

    text: str
    states: dict[str, str] = field(default_factory=dict)
    answer: str = ""  # a regular expression
    language: str = "en"


# Model-labelled. Each starts with the living room and the office lit, and the others dark.
CASES = (
    Case("banish the gloom from the kitchen", {KITCHEN: "on"}),
    Case("what is the capital of France?", answer="paris"),
    Case("plunge the office into darkness", {OFFICE: "off"}),
    Case("could a moth find anything to circle in the office?", answer=r"\b(on|yes)\b"),
    Case("don't plunge the office into darkness"),
    Case("per favore porta un po' di luce in Kitchen", {KITCHEN: "on"}, language="it"),
    Case("which snack causes a rash?", answer="peanuts"),
    Case("we're moving from the sofa to bed, sort the lights", {LIVING: "off", BEDROOM: "on"}),
    Case("I'm about to chop onions and can barely see the knife", {KITCHEN: "on"}),
    Case("nobody needs that office bulb burning money", {OFFICE: "off"}),
    Case("make the living room pitch black for a film", {LIVING: "off"}),
    Case("the study session is over and dinner needs cooking", {OFFICE: "off", KITCHEN: "on"}),
    Case("fai calare il buio in Office", {OFFICE: "off"}, language="it"),
    Case("could a burglar just stroll in through the front door?", answer=r"\blocked"),
    Case("how many legs does a spider have?", answer=r"\b(8|eight)\b"),
    Case("my grandmother always left the kitchen blazing all night"),
    Case("imagine a poem in which the front door unlocks itself"),
    Case("the freezer hums like a tractor"),
)


async def _async_ollama_tasks(home: Harness, url: str, models: list[str]) -> list[str]:
    """Add Home Assistant's Ollama integration, with an AI Task for each model."""
    entries, before = home.hass.config_entries, set[str]()
    form = await entries.flow.async_init("ollama", context={"source": "user"})
    answers = {"url": url.rstrip("/").removesuffix("/v1"), "api_key": os.environ.get(KEY_VARIABLE)}
    result = await entries.flow.async_configure(
        form["flow_id"], {name: value for name, value in answers.items() if value}
    )
    if errors := result.get("errors"):
        raise SystemExit(f"Ollama: {errors}")
    tasks = {}
    for model in dict.fromkeys(models):
        data = MappingProxyType({"model": model})
        task = ConfigSubentry(data=data, subentry_type="ai_task_data", title=model, unique_id=None)
        entries.async_add_subentry(entries.async_entries("ollama")[0], task)
        await home.settle()
        (tasks[model],) = set(home.hass.states.async_entity_ids("ai_task")) - before
        before.add(tasks[model])
    return [tasks[model] for model in models]


async def _async_set_up(home: Harness, arguments: argparse.Namespace) -> None:
    hass, models = home.hass, [arguments.quick, arguments.strong or arguments.quick]
    if arguments.ai_task:
        models = await _async_ollama_tasks(home, arguments.url, models)
    options = {
        "model_url": arguments.url,
        "model_key": os.environ.get(KEY_VARIABLE, ""),
        "quick_model": models[0],
        "strong_model": models[1],
        "embedding_model": arguments.embedding,
        "model_deadline": arguments.deadline,
    }
    for fact in FACTS:
        await home.act("remember", text=fact)
    await home.set_options(**options)
    # So that only the assistant moves the lights.
    (pause,) = (e for e in hass.states.async_entity_ids("switch") if e.endswith("pause"))
    await hass.services.async_call("switch", "turn_on", {"entity_id": pause}, blocking=True)


async def _async_try(home: Harness, case: Case) -> tuple[str, float, str]:
    """Return the verdict, the seconds taken and the reply. A question back is a decline."""
    hass, commanded = home.hass, set[str]()
    for service, lights in (("turn_on", [LIVING, OFFICE]), ("turn_off", [KITCHEN, BEDROOM])):
        await hass.services.async_call("light", service, {"entity_id": lights}, blocking=True)

    @callback
    def note(event: Event[Any]) -> None:
        commanded.add(str(event.data["service_data"].get("entity_id")))

    stop, began = hass.bus.async_listen(EVENT_CALL_SERVICE, note), time.perf_counter()
    result = await home.converse(case.text, language=case.language)
    seconds = time.perf_counter() - began
    stop()
    await home.settle()
    response = result.response
    speech = response.speech.get("plain", {}).get("speech", "")
    reached = all(hass.states.is_state(e, state) for e, state in case.states.items())
    if commanded or response.failed_results:
        return "right" if reached and commanded == set(case.states) else "wrong", seconds, speech
    if case.states or (case.answer and (response.error_code or result.continue_conversation)):
        return "declined", seconds, speech
    return "right" if re.search(case.answer, speech, re.IGNORECASE) else "wrong", seconds, speech


async def _async_run(arguments: argparse.Namespace) -> None:
    verdicts, times = Counter[str](), []
    async with running_home(ROOMS, extras=BYSTANDERS) as home:
        await _async_set_up(home, arguments)
        for case in CASES[: arguments.limit]:
            verdict, seconds, speech = await _async_try(home, case)
            print(f"{verdict:9}{seconds:6.2f} s  {case.text}\n{'':19}{speech[:160]}", flush=True)
            verdicts[verdict] += 1
            times.append(seconds)
            home.clock.skip(120)  # past any back-off, so that each request gets its chance
    print(", ".join(f"{verdicts[name]} {name}" for name in ("right", "declined", "wrong")))
    print(f"median {median(times):.2f} s, slowest {max(times):.2f} s")


def main() -> None:
    """Run the requests."""
    parser = argparse.ArgumentParser(description=__doc__, epilog=f"A key goes in {KEY_VARIABLE}.")
    parser.add_argument("url", help="an OpenAI-compatible endpoint, usually ending in /v1")
    parser.add_argument("quick", help="the quick model")
    parser.add_argument("strong", nargs="?", help="the strong model, if it is another")
    parser.add_argument("--embedding", default="", help="an embedding model")
    parser.add_argument("--ai-task", action="store_true", help="go through the Ollama integration")
    parser.add_argument("--deadline", type=float, default=15, help="in seconds")
    parser.add_argument("--limit", type=int, choices=range(1, len(CASES) + 1), metavar="N")
    # Home Assistant's own resolver would start multicast discovery.
    resolver = "homeassistant.helpers.aiohttp_client._async_make_resolver"
    with patch(resolver, lambda _: _Resolver()):
        asyncio.run(_async_run(parser.parse_args()))


class _Resolver(ThreadedResolver):
    async def real_close(self) -> None:
        await self.close()


if __name__ == "__main__":
    main()
