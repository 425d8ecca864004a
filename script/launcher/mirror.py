"""Give the demo a Mosquitto and a Redis of its own."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from script import servers

from .client import Client
from .config_dir import HOST
from .entries import add_entry, entries, remove_entry, set_options

INPUTS = ["motion", "illuminance", "temperature", "light", "media", "generic", "person"]


@dataclass(frozen=True, slots=True)
class Mirror:
    """Where the servers listen."""

    mqtt_port: int
    redis_url: str


@contextmanager
def running_mirror() -> Iterator[Mirror]:
    """Run both servers, on free ports."""
    with (
        TemporaryDirectory() as folder,
        servers.mosquitto(Path(folder)) as broker,
        servers.redis(Path(folder)) as redis,
    ):
        yield Mirror(broker.port, f"redis://{HOST}:{redis.port}")


async def set_mirror(client: Client, mirror: Mirror | None) -> None:
    """Point Jeeves at this run's servers, after undoing what an earlier run set up."""
    for earlier in await entries(client, "mqtt"):
        if earlier["title"] == HOST:
            await set_options(client, "mqtt", {"mqtt": False})
            await set_options(client, "redis", {})
            await remove_entry(client, earlier)
    if mirror:
        await add_entry(client, "mqtt", servers.mqtt_answers(mirror.mqtt_port))
        await set_options(client, "redis", {"redis_url": mirror.redis_url})
        await set_options(client, "mqtt", {"mqtt": True, "mqtt_inputs": INPUTS})
        print(f"\n  MQTT      {HOST}:{mirror.mqtt_port}\n  Redis     {mirror.redis_url}")
