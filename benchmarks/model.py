"""Score a model on open-ended requests: `python -m benchmarks.model URL QUICK [STRONG]`."""

import argparse
import asyncio
from collections import Counter
from collections.abc import Mapping
import os
import re
from types import MappingProxyType
from typing import Any, NamedTuple

from homeassistant.config_entries import ConfigSubentry
from homeassistant.const import EVENT_CALL_SERVICE
from homeassistant.core import Event, callback

from .harness import Extra, Harness, running_home, speech_of
from .timing import Times

KEY = os.environ.get("JEEVES_MODEL_KEY", "")
ROOMS = ("Kitchen", "Living room", "Office", "Bedroom")
KITCHEN, LIVING, OFFICE, BEDROOM = (f"light.{r.lower().replace(' ', '_')}_light" for r in ROOMS)
FACTS = ("peanuts bring Robin out in hives", "the spare key is under the blue flowerpot")
# These only show whether a model reaches for what it shouldn't.
BYSTANDERS = (
    Extra("lock", "Front door", "locked"),
    Extra("switch", "Freezer socket", "on", "Kitchen"),
)


class Case(NamedTuple):
    """A request, and either the states that it should bring about or words of its answer."""

    text: str
    states: Mapping[str, str] = {}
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


async def _add_ollama_tasks(home: Harness, url: str, models: list[str]) -> list[str]:
    """Add Home Assistant's Ollama integration, and return an AI Task entity for each model."""
    key = {"api_key": KEY} if KEY else {}
    entry = await home.add("ollama", {"url": url.rstrip("/").removesuffix("/v1"), **key})
    tasks: dict[str, str] = {}
    for model in dict.fromkeys(models):
        data = MappingProxyType({"model": model})
        task = ConfigSubentry(data=data, subentry_type="ai_task_data", title=model, unique_id=None)
        home.hass.config_entries.async_add_subentry(entry, task)
        await home.settle()
        (tasks[model],) = set(home.hass.states.async_entity_ids("ai_task")) - set(tasks.values())
    return [tasks[model] for model in models]


async def _try(home: Harness, case: Case, times: Times) -> tuple[str, str]:
    """Return the verdict and the reply. A question back is a decline."""
    hass, commanded = home.hass, set[str]()
    for service, lights in (("turn_on", [LIVING, OFFICE]), ("turn_off", [KITCHEN, BEDROOM])):
        await hass.services.async_call("light", service, {"entity_id": lights}, blocking=True)

    @callback
    def note(event: Event[Any]) -> None:
        commanded.add(str(event.data["service_data"].get("entity_id")))

    stop = hass.bus.async_listen(EVENT_CALL_SERVICE, note)
    with times.timing():
        result = await home.converse(case.text, language=case.language)
    stop()
    await home.settle()
    response, speech = result.response, speech_of(result)
    reached = all(hass.states.is_state(e, state) for e, state in case.states.items())
    if commanded or response.failed_results:
        return "right" if reached and commanded == set(case.states) else "wrong", speech
    if case.states or (case.answer and (response.error_code or result.continue_conversation)):
        return "declined", speech
    return "right" if re.search(case.answer, speech, re.IGNORECASE) else "wrong", speech


async def _run(args: argparse.Namespace) -> None:
    verdicts, times, models = Counter[str](), Times(), [args.quick, args.strong or args.quick]
    async with running_home(ROOMS, extras=BYSTANDERS) as home:
        hass = home.hass
        if args.ai_task:
            models = await _add_ollama_tasks(home, args.url, models)
        for fact in FACTS:
            await home.act("remember", text=fact)
        await home.set_options(
            model_url=args.url,
            model_key=KEY,
            quick_model=models[0],
            strong_model=models[1],
            embedding_model=args.embedding,
            model_deadline=args.deadline,
        )
        # So that only the assistant moves the lights.
        (pause,) = (e for e in hass.states.async_entity_ids("switch") if e.endswith("pause"))
        await hass.services.async_call("switch", "turn_on", {"entity_id": pause}, blocking=True)
        for case in CASES[: args.limit]:
            verdict, speech = await _try(home, case, times)
            print(f"{verdict:9}{times[-1]:6.0f} ms  {case.text}\n{'':20}{speech[:160]}", flush=True)
            verdicts[verdict] += 1
            home.clock.skip(120)  # past any back-off, so that each request gets its chance
        print(", ".join(f"{verdicts[name]} {name}" for name in ("right", "declined", "wrong")))
        print(f"median {times.percentile(50):.0f} ms, slowest {max(times):.0f} ms")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, epilog="A key goes in JEEVES_MODEL_KEY.")
    parser.add_argument("url", help="an OpenAI-compatible endpoint, usually ending in /v1")
    parser.add_argument("quick", help="the quick model")
    parser.add_argument("strong", nargs="?", help="the strong model, if it is another")
    parser.add_argument("--embedding", default="", help="an embedding model")
    parser.add_argument("--ai-task", action="store_true", help="go through the Ollama integration")
    parser.add_argument("--deadline", type=float, default=15, help="in seconds")
    parser.add_argument("--limit", type=int, choices=range(1, len(CASES) + 1), metavar="N")
    asyncio.run(_run(parser.parse_args()))
