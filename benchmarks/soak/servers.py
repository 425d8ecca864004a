"""The servers, and what can be seen of Jeeves from outside its process."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
import json
from pathlib import Path
import sqlite3
import sys
from tempfile import TemporaryDirectory
import threading
import time
from typing import Any, NamedTuple

from paho.mqtt.client import Client
from paho.mqtt.enums import CallbackAPIVersion
import psycopg
from redis import Redis

from benchmarks.harness import DATABASE
from custom_components.jeeves.const import MQTT_INPUTS
from script import servers

KEEP_DAYS = 7  # episodes pile up until their retention, which by default is a year
PASSING_ON_S = 0.5  # what a broker holds as it dies is lost, by no fault of the sender's
_EPISODES = """SELECT 'urn:uuid:' || uid, location, started_at, ended_at,
    length(CAST(jsonld AS text)) FROM behavioral_episodes"""


class StoredEpisode(NamedTuple):
    """A row of the database."""

    id: str
    room: str
    start: float
    end: float | None
    size: int


def subscribe(port: int, topic: str, heard: Callable[[Any], None]) -> Client:
    """Follow a topic as an outside agent would, until the broker goes."""
    subscribed = threading.Event()
    agent = Client(CallbackAPIVersion.VERSION2, reconnect_on_failure=False)
    agent.on_message = lambda _, __, message: heard(json.loads(message.payload))
    agent.on_subscribe = lambda *_: subscribed.set()
    agent.connect("127.0.0.1", port, keepalive=0)
    agent.subscribe(topic)
    agent.loop_start()
    subscribed.wait()
    return agent


class Servers:
    """With none running, Jeeves is as it comes, and keeps its episodes in SQLite."""

    def __init__(self, running: dict[str, servers.Server]) -> None:
        """Take over servers that are running, and work out the options that use them all."""
        self.running = running
        self.hung = False
        self.closed_on_mqtt = Counter[str]()
        self.broker_port = running["mosquitto"].port if running else None
        self.options: dict[str, Any] = {"keep_days": KEEP_DAYS}
        if running:
            address = {name: f"127.0.0.1:{server.port}" for name, server in running.items()}
            self.options |= {
                "database_url": f"postgresql://postgres@{address['postgres']}/postgres",
                "redis_url": f"redis://{address['redis']}",
                "mqtt": True,
                "mqtt_inputs": list(MQTT_INPUTS),
                "model_url": f"http://{address['model']}/v1",
                "quick_model": "small",
                "strong_model": "large",
                "embedding_model": "vectors",
                "second_opinion": True,
            }
            self._follow_episodes()

    def upset(self, how: str, name: str) -> None:
        """Have a server killed, hung or mended."""
        server = self.running[name]
        if how == "killed":
            if name == "mosquitto":
                time.sleep(PASSING_ON_S)
            server.kill()
        elif how == "hung" or self.hung:
            self.hung = how == "hung"
            server.hang(hanging=self.hung)
        else:
            server.start()
            if name == "mosquitto":
                self._follow_episodes()
            elif name == "postgres":
                self._await_recovery()

    def _await_recovery(self) -> None:
        """Wait in real time, as each second that PostgreSQL takes would be hours in the home."""
        deadline = time.monotonic() + servers.START_WITHIN_S
        while time.monotonic() < deadline:
            with suppress(psycopg.OperationalError), psycopg.connect(self.options["database_url"]):
                return
            time.sleep(0.05)

    def _follow_episodes(self) -> None:
        subscribe(
            self.running["mosquitto"].port,
            "automation/behavior/episode/closed",
            lambda episode: self.closed_on_mqtt.update([episode["episode_id"]]),
        )

    def episodes(self, config_dir: Path) -> list[StoredEpisode]:
        """Read the database."""
        url = self.options.get("database_url")
        connection: Any = psycopg.connect(url) if url else sqlite3.connect(config_dir / DATABASE)
        with closing(connection):
            return [StoredEpisode(*row) for row in connection.execute(_EPISODES)]

    def in_redis(self) -> tuple[list[str], int]:
        """Return the memories in Redis, and the bytes that all its data takes."""
        client: Any
        with Redis.from_url(self.options["redis_url"], decode_responses=True) as client:
            memories = client.mget(list(client.scan_iter("memory:*", 1_000)))
            return memories, client.info("memory")["used_memory_dataset"]


@contextmanager
def running_servers(*, wanted: bool) -> Iterator[Servers]:
    """Run Redis, Mosquitto, PostgreSQL and a scripted model on loopback, or none of them."""
    with ExitStack() as stack:
        running = {}
        if wanted:
            for make in (servers.postgres, servers.redis, servers.mosquitto):
                folder = Path(stack.enter_context(TemporaryDirectory()))
                running[make.__name__] = stack.enter_context(make(folder))
            port = servers.free_port()
            command = [sys.executable, "-m", f"{__package__}.model_server", str(port)]
            running["model"] = stack.enter_context(servers.Server(command, port))
        yield Servers(running)
