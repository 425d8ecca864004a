"""Speak to Jeeves and to the built-in agent through real audio, and time each stage.

Piper says each request to a simulated satellite, Whisper hears it, and Piper says the reply.
"""

import argparse
import asyncio
from collections import defaultdict
from pathlib import Path
import re
import statistics
from tempfile import TemporaryDirectory

import yaml

from script.launcher import Client, Instance, add_house, add_jeeves, speak
from script.launcher.check import zone_where_it_is_evening
from script.launcher.client import Json
from script.launcher.household import jeeves_entity, set_pipeline
from script.launcher.voice import Voice, running_voice, set_voice

BUILT_IN = "conversation.home_assistant"
REQUESTS = Path(__file__).with_suffix(".yaml")


async def _succeeds(client: Client, request: Json, said: Json) -> bool:
    if not re.search(request.get("reply", ""), said["message"], re.IGNORECASE):
        return False
    for path, wanted in request.get("then", {}).items():
        entity_id, _, attribute = path.partition("/")
        state = await client.state(entity_id)
        value = state["attributes"].get(attribute) if attribute else state["state"]
        if not re.fullmatch(str(wanted), str(value), re.IGNORECASE):
            return False
    return True


async def _ask_all(client: Client, name: str) -> None:
    requests: list[Json] = yaml.safe_load(await asyncio.to_thread(REQUESTS.read_text))
    seconds, successes = defaultdict[str, list[float]](list), 0
    first = await speak(client, "kitchen", "What is the date?")  # so that everything has loaded
    if not first["heard"]:
        raise SystemExit(f"Whisper heard nothing: {first['message']}")
    for request in requests:
        for action, entity_id in request.get("first", {}).items():
            await client.call(action, entity_id=entity_id)
        said = await speak(client, request["in"], request["say"])
        successes += (worked := await _succeeds(client, request, said))
        if not worked:
            print(f"  {request['say']!r}, heard as {said['heard']!r}: {said['message']!r}")
        for stage, took_s in said["seconds"].items():
            seconds[stage].append(took_s)
    medians = ", ".join(
        f"{s} {statistics.median(took) * 1000:.0f} ms" for s, took in seconds.items()
    )
    share = sum(seconds["agent"]) / sum(map(sum, seconds.values()))
    print(f"{name}: {successes} of {len(requests)}; medians: {medians}; agent's share {share:.1%}")


async def _run(instance: Instance, voice: Voice, name: str, agent: str | None) -> None:
    async with instance, instance.connect() as client:
        await add_house(client, zone_where_it_is_evening())
        await add_jeeves(client)
        await client.call("switch.turn_on", entity_id=await jeeves_entity(client, "pause"))
        await set_voice(client, voice)
        if agent:
            await set_pipeline(client, conversation_engine=agent)
        await _ask_all(client, name)


def main() -> None:
    """Give each agent a new house, and the same requests."""
    argparse.ArgumentParser(description=__doc__).parse_args()
    for name, agent in (("built-in", BUILT_IN), ("Jeeves", None)):
        with TemporaryDirectory() as folder:
            instance = Instance(Path(folder))
            with running_voice(instance) as voice:
                asyncio.run(_run(instance, voice, name, agent))


if __name__ == "__main__":
    main()
