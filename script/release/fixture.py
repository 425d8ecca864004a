"""Run a release, and keep what it stores as a fixture for the upgrade test."""

import argparse
import asyncio
from io import BytesIO
import json
from pathlib import Path
import shutil
import subprocess
import tarfile
from tempfile import TemporaryDirectory
import time

from script.launcher import Client, Instance, device_of, jeeves_entity, walk_to
from script.launcher.check import set_up
from script.launcher.client import Json
from script.launcher.config_dir import MARKER, NEWEST, ROOT
from script.launcher.entries import set_options

from .survey import survey

FIXTURES = ROOT / "tests" / "release" / "stored"
ANSWERS = "answers.json"
EPISODES_FILE = "jeeves_episodes.db"
SOURCES = ("custom_components/jeeves", "script/simulated_house")
KEPT = (
    "jeeves.*",
    "assist_pipeline.pipelines",
    "auth*",
    "core.config*",
    "core.*_registry",
    "homeassistant.exposed_entities",
    "onboarding",
    "person",
    "simulated_house",
)
RELOAD_S, STAY_S = 4, 25
WALK = ("Kitchen", "Bathroom", "Kitchen", "Bedroom", "Living Room", "Office")
SENTENCES = (
    "Set a pasta timer for ten hours",
    "Pause the pasta timer",
    "Set a timer for twenty hours",
    "Wake me at 6:45 every weekday",
    "Remind me to water the basil every Thursday at 5 pm",
    "Remind me to check the post when I get home",
    "Turn off the counter light in five hours",
)


def restore(fixture: Path, directory: Path) -> None:
    """Make a configuration folder of a fixture."""
    shutil.copytree(fixture / "storage", directory / ".storage")
    shutil.copy(fixture / EPISODES_FILE, directory)
    (directory / MARKER).touch()


def main() -> None:
    """Write the fixture, in a folder named for the release's version."""
    parser = argparse.ArgumentParser(prog="python -m script.release.fixture", description=__doc__)
    parser.add_argument("commit", help="the release's commit or tag")
    parser.add_argument(
        "--environment", type=Path, default=NEWEST, help="of a Home Assistant that it runs on"
    )
    args = parser.parse_args()
    command = ["git", "archive", args.commit, *SOURCES]
    archive = subprocess.run(command, check=True, cwd=ROOT, stdout=subprocess.PIPE).stdout
    with TemporaryDirectory() as name, tarfile.open(fileobj=BytesIO(archive)) as sources:
        folder = Path(name)
        sources.extractall(folder, filter="data")
        integrations = [folder / source for source in SOURCES]
        version = json.loads((integrations[0] / "manifest.json").read_text())["version"]
        instance = Instance(folder / "config", 0, integrations, args.environment.absolute())
        answers = asyncio.run(_run(instance))
        _keep(instance.directory, FIXTURES / version, answers)


async def _run(instance: Instance) -> Json:
    async with instance, instance.connect() as client:
        await set_up(client)
        await _configure(client)
        await _live(client)
        await _talk(client)
        answers = await survey(client)
    return {"stopped_at": time.time(), "answers": answers}


async def _configure(client: Client) -> None:
    sam = {
        "person": "person.sam",
        "devices": [await device_of(client, "assist_satellite.bedroom_satellite")],
    }
    pages: dict[str, Json] = {
        "household": {"night_start": "23:30:00", "night_end": "05:45:00", "people": [sam]},
        "assistant": {"context": ["location", "recent_memory", "devices"]},
        "episodes": {"keep_days": 400},
        "models": {"model_deadline": 25, "llm_api": True},
    }
    for page, answers in pages.items():
        await set_options(client, page, answers)
        await asyncio.sleep(RELOAD_S)


async def _live(client: Client) -> None:
    """Leave episodes, learning, a manual hold, an override and some switches behind."""
    for room in WALK:
        await walk_to(client, room)
        await asyncio.sleep(STAY_S)
    await client.call("light.turn_on", entity_id="light.desk_lamp", brightness_pct=20)
    await client.call("jeeves.set_override", area_id="garage", duration={"hours": 6})
    automatic = await jeeves_entity(client, "automatic_lights", "bathroom")
    await client.call("switch.turn_off", entity_id=automatic)
    kept = await jeeves_entity(client, "keep_occupied", "bedroom")
    await client.call("switch.turn_on", entity_id=kept)
    await client.wait_for("light.hall_light", "off", within_s=300)


async def _talk(client: Client) -> None:
    await client.call("jeeves.remember", text="The stopcock is behind the washing machine")
    await client.call("jeeves.remember", text="Sam takes oat milk", person="person.sam")
    await client.call("jeeves.remember", text="My bike lock is 5082", private=True)
    await client.call("jeeves.remind", message="Renew the passports", at="2099-03-01 10:00")
    for sentence in SENTENCES:
        print(f"{sentence}: {(await client.say(sentence)).speech}")
    await client.call("switch.turn_on", entity_id=await jeeves_entity(client, "guest_mode"))


def _keep(directory: Path, fixture: Path, answers: Json) -> None:
    storage = fixture / "storage"
    storage.mkdir(parents=True)
    for pattern in KEPT:
        for path in (directory / ".storage").glob(pattern):
            shutil.copyfile(path, storage / path.name)
    shutil.copyfile(directory / EPISODES_FILE, fixture / EPISODES_FILE)
    # The login stays, since a private memory belongs to it, but none of its tokens.
    auth = json.loads((storage / "auth").read_text())
    auth["data"]["refresh_tokens"] = []
    (storage / "auth").write_text(json.dumps(auth))
    (fixture / ANSWERS).write_text(json.dumps(answers, sort_keys=True, ensure_ascii=False))


if __name__ == "__main__":
    main()
