"""Use an installed Jeeves: set it up, light a room, talk, add its servers, and remove it."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

from script import servers
from script.launcher import Client, check
from script.launcher.check import CheckError, passed
from script.launcher.entries import JEEVES, entries, remove_entry, set_options

from .fixture import EPISODES_FILE
from .installs import Site

SETTLE_S = 10  # for the reload, and then for the episodes to move


async def try_out(site: Site) -> None:
    """Raise unless everything works, from the first boot to the shutdown after removal."""
    instance = site.instance
    async with instance, instance.connect() as client:
        await check.set_up(client)
        await check.walk_through_the_hall(client)
        await check.talk(client)
        await client.call("jeeves.remember", text="The spare key is under the blue pot")
        await client.call("jeeves.remind", message="Call the vet", at="09:00")
        await _read_episodes(client)
        await _add_redis(site, client)
        await _add_postgres(site, client)
    async with instance, instance.connect() as client:
        await _read_episodes(client)
        passed(f"after a restart it has its episodes, and keeps {', '.join(_stored(site))}")
        await _remove(client)
    if left := _stored(site):
        raise CheckError(f"removal left {', '.join(left)}")
    passed("removal left no file, entity or repair issue")
    await check.see_a_clean_end(instance)


async def _read_episodes(client: Client) -> None:
    if not (await client.call("jeeves.get_episodes", response=True))["episodes"]:
        raise CheckError("the walk left no episode")


async def _add_redis(site: Site, client: Client) -> None:
    _expect_missing(site, "redis")
    with TemporaryDirectory() as folder, servers.redis(Path(folder)) as redis:
        await _configure(client, "redis", redis_url=f"redis://127.0.0.1:{redis.port}")
        await _expect_no_issue(client)
        await _configure(client, "redis")
    passed("redis was installed on demand, and connected")


async def _add_postgres(site: Site, client: Client) -> None:
    _expect_missing(site, "psycopg")
    with TemporaryDirectory() as folder, servers.postgres(Path(folder)) as postgres:
        url = f"postgresql://postgres@127.0.0.1:{postgres.port}/postgres"
        for answers in ({"database_url": url}, {}):
            await _configure(client, "episodes", **answers)
            await _read_episodes(client)
            await _expect_no_issue(client)
            if answers and (site.config / EPISODES_FILE).exists():
                raise CheckError("the episodes didn't move to PostgreSQL")
    passed("psycopg was installed on demand, and the episodes moved to PostgreSQL and back")


async def _configure(client: Client, page: str, **answers: str) -> None:
    await set_options(client, page, answers)
    await asyncio.sleep(SETTLE_S)


async def _remove(client: Client) -> None:
    (entry,) = await entries(client, JEEVES)
    await remove_entry(client, entry)
    await _expect_no_issue(client)
    if any(e["platform"] == JEEVES for e in await client.send("config/entity_registry/list")):
        raise CheckError("removal left entities")


def _expect_missing(site: Site, module: str) -> None:
    if site.has(module):
        raise CheckError(f"{module} was installed before it was needed")


async def _expect_no_issue(client: Client) -> None:
    issues = (await client.send("repairs/list_issues"))["issues"]
    if ours := [issue for issue in issues if issue["domain"] == JEEVES]:
        raise CheckError(f"there are repair issues: {ours}")


def _stored(site: Site) -> list[str]:
    paths = (*site.config.glob(f"{JEEVES}*"), *site.config.glob(f".storage/{JEEVES}*"))
    return sorted(path.name for path in paths)
