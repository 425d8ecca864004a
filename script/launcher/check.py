"""The demo, unattended: set up, light a room, answer, and leave a clean log."""

import asyncio
from datetime import UTC, datetime
import sys
import time

import aiohttp

from .client import ApiError, Client
from .dashboard import add_dashboard
from .household import add_house, add_jeeves, device_of, jeeves_entity, walk_to
from .instance import Instance, LaunchError

HALL_LAMP = "light.hall_light"
HALL_MOTION = "binary_sensor.hall_motion"
LIGHTS_OUT_WITHIN_S = 240
EVENING_HOUR = 20


class CheckError(Exception):
    """Jeeves didn't do what the demo promises."""


FAILURES = (ApiError, CheckError, LaunchError, OSError, aiohttp.ClientError)


async def check(instance: Instance) -> None:
    """Raise unless everything works, from the first boot to the end of shutdown."""
    if (instance.directory / ".storage").exists():
        raise CheckError(f"the check starts from nothing, and {instance.directory} has been used")
    started = time.monotonic()
    async with instance, instance.connect() as client:
        passed(f"Home Assistant {(await client.send('get_config'))['version']} is running")
        await set_up(client)
        await add_dashboard(client)
        occupancy = await walk_through_the_hall(client)
        async with asyncio.TaskGroup() as group:
            group.create_task(_see_the_hall_go_dark(client, occupancy))
            group.create_task(talk(client))
    await see_a_clean_end(instance)
    passed(f"{time.monotonic() - started:.0f} s in all")


async def set_up(client: Client) -> None:
    """Add the house, on an evening, and Jeeves."""
    await add_house(client, zone_where_it_is_evening())
    await add_jeeves(client)
    passed("the config flow set Jeeves up")


async def see_a_clean_end(instance: Instance) -> None:
    """See that Home Assistant stopped well, and had no trouble on the way."""
    if code := await instance.wait():
        raise CheckError(f"Home Assistant exited with code {code}")
    if instance.problems():
        raise CheckError("the log isn't clean")
    passed("the log is clean")


async def walk_through_the_hall(client: Client) -> str:
    """See the lamp come on, and return the id of the hall's occupancy sensor."""
    occupancy = await jeeves_entity(client, "occupancy", "hall")
    await client.call("select.select_option", entity_id="select.daylight", option="Dark")
    await client.wait_for(HALL_LAMP, "off", within_s=0)
    await walk_to(client, "Kitchen")
    motion = await client.wait_for(HALL_MOTION, "on")
    lamp = await client.wait_for(HALL_LAMP, "on", within_s=3)
    await client.wait_for(occupancy, "on", within_s=3)
    seen, lit = (datetime.fromisoformat(state["last_changed"]) for state in (motion, lamp))
    passed(f"the hall lamp came on {(lit - seen).total_seconds() * 1000:.0f} ms after motion")
    return occupancy


async def _see_the_hall_go_dark(client: Client, occupancy: str) -> None:
    await client.wait_for(HALL_MOTION, "off", within_s=60)
    await client.wait_for(HALL_LAMP, "on", within_s=0)
    cleared = time.monotonic()
    await client.wait_for(HALL_LAMP, "off", within_s=LIGHTS_OUT_WITHIN_S)
    await client.wait_for(occupancy, "off")
    passed(f"the hall lamp went off {time.monotonic() - cleared:.0f} s after its sensor cleared")


async def talk(client: Client) -> None:
    """Speak in the bedroom, where no sensor would switch the lamps."""
    satellite = await device_of(client, "assist_satellite.bedroom_satellite")
    await client.wait_for("light.bedside_lamp", "off", within_s=0)
    for state in ("on", "off"):
        sentence = f"turn {state} the lights"
        reply = await client.say(sentence, device_id=satellite)
        if reply.response_type != "action_done" or reply.processed_locally:
            raise CheckError(f"Jeeves didn't carry out {sentence!r}: {reply}")
        await client.wait_for("light.bedside_lamp", state)
        await client.wait_for("light.bathroom_light", "off", within_s=0)
        passed(f"{sentence!r} in the bedroom: {reply.speech!r}")


def zone_where_it_is_evening() -> str:
    """Keep the result from depending on the hour, since night has rules of its own."""
    hours_ahead = (EVENING_HOUR - datetime.now(UTC).hour + 11) % 24 - 11
    # These zones' signs are the reverse of their offsets.
    return f"Etc/GMT{-hours_ahead:+d}"


def passed(what: str) -> None:
    """Report a step that went well."""
    print(f"ok: {what}", flush=True)


def failed(instance: Instance, *failures: BaseException) -> None:
    """Report what went wrong, after the problems in the log that may explain it."""
    reasons = (f"Failed: {str(failure) or repr(failure)}" for failure in failures)
    print(*instance.problems(), *reasons, sep="\n\n", file=sys.stderr)
