"""What each release stored opens whole, and its entities and actions still work.

This drives a real process from outside, with its clock set to just after the release stopped.
"""

import json

import pytest

from script.launcher import Instance, jeeves_entity, walk_to
from script.release.fixture import ANSWERS, FIXTURES, restore
from script.release.survey import survey

DOWN_FOR_S = 5


def losses(old, new, path=""):
    """Yield each part of the old answers that is gone or changed. More may have been added."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            yield from losses(value, new.get(key, "missing"), f"{path}/{key}")
    elif isinstance(old, list) and isinstance(new, list) and len(old) <= len(new):
        for index, value in enumerate(old):
            yield from losses(value, new[index], f"{path}/{index}")
    elif old != new:
        yield f"{path}: {old!r} is now {new!r}"


async def use_the_rooms(client):
    await client.call("jeeves.clear_override", area_id="garage")
    await walk_to(client, "Landing")
    await client.wait_for("light.landing_light", "on", within_s=20)
    await client.wait_for(await jeeves_entity(client, "occupancy", "landing"), "on")

    await client.call("jeeves.set_override", area_id="hall", duration={"minutes": 5})
    await client.wait_for(await jeeves_entity(client, "lighting", "hall"), "override")
    await client.call("jeeves.reset_learning", area_id="kitchen")
    pause = await jeeves_entity(client, "pause")
    await client.call("switch.turn_on", entity_id=pause)
    await client.wait_for(pause, "on")


async def use_the_assistant(client):
    async def ask(action, **data):
        return await client.call(f"jeeves.{action}", response=True, **data)

    assert "washing machine" in (await client.say("Where is the stopcock?")).speech
    await client.say("Turn on the floor lamp")
    await client.wait_for("light.floor_lamp", "on")
    assert (await ask("route", text="Turn off the hall light"))["steps"][0]["route"] == "smart_home"
    assert "devices" in await ask("get_context", types=["devices"])
    assert "5082" in (await ask("recall", query="bike lock"))["entries"][0]["text"]
    assert len((await ask("forget", query="oat milk", person="person.sam"))["entries"]) == 1
    assert (await ask("remember", text="The fuses are under the stairs"))["entries"]
    assert (await ask("remind", message="Book the sweep", at="2099-04-01 10:00"))["id"]
    assert "satellites" in await ask("announce", message="Supper is ready")
    assert await ask("get_routines") == {"routines": []}


@pytest.mark.parametrize("version", sorted(path.name for path in FIXTURES.iterdir()))
async def test_a_release_upgrades(socket_enabled, tmp_path, version):
    left = json.loads((FIXTURES / version / ANSWERS).read_text())
    restore(FIXTURES / version, tmp_path)
    home = Instance(tmp_path, clock=left["stopped_at"] + DOWN_FOR_S)
    async with home, home.connect() as client:
        await client.send("config/core/update", internal_url=client.url)
        assert list(losses(left["answers"], await survey(client))) == []
        await use_the_rooms(client)
        await use_the_assistant(client)
        issues = (await client.send("repairs/list_issues"))["issues"]
        assert [issue for issue in issues if issue["domain"] == "jeeves"] == []
    assert not list(tmp_path.glob(".storage/*.corrupt.*"))
    assert not home.problems()
