"""The servers, and what can be seen of Jeeves from outside its process."""

from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
import json
from pathlib import Path
import sqlite3
import sys
from tempfile import TemporaryDirectory
import threading
import time
from typing import Any, NamedTuple

from paho.mqtt.client import Client, MQTTMessage
from paho.mqtt.enums import CallbackAPIVersion
import psycopg
from redis import Redis

from custom_components.jeeves.behavior.archive import FILE_NAME
from custom_components.jeeves.const import MQTT_INPUTS
from script import servers

from .messages import Action

KEEP_DAYS = 7  # episodes pile up until their retention, which by default is a year
_EPISODES = "SELECT uid, location, started_at, ended_at, length(CAST(jsonld AS text))"


class StoredEpisode(NamedTuple):
    """A row of the database."""

    uid: str
    room: str
    start: float
    end: float | None
    size: int


class Servers:
    """With no servers, Jeeves is as it comes, and keeps its episodes in SQLite."""

    def __init__(self, running: dict[str, servers.Server]) -> None:
        """Take over servers that are running."""
        self.hung = False
        self.closed_on_mqtt: Counter[str] = Counter()
        self._servers = running
        self._agent: Client | None = None
        if running:
            self._listen()

    @property
    def broker_port(self) -> int | None:
        """Return Mosquitto's port."""
        return self._servers["mosquitto"].port if self._servers else None

    def _address(self, name: str) -> str:
        return f"127.0.0.1:{self._servers[name].port}"

    @property
    def options(self) -> dict[str, Any]:
        """Return Jeeves's options, with all switched on that there is a server for."""
        if not self._servers:
            return {"keep_days": KEEP_DAYS}
        return {
            "keep_days": KEEP_DAYS,
            "database_url": f"postgresql://postgres@{self._address('postgres')}/postgres",
            "redis_url": f"redis://{self._address('redis')}",
            "mqtt": True,
            "mqtt_inputs": list(MQTT_INPUTS),
            "model_url": f"http://{self._address('model')}/v1",
            "quick_model": "small",
            "strong_model": "large",
            "embedding_model": "vectors",
            "second_opinion": True,
        }

    def upset(self, action: Action, name: str) -> bool:
        """Kill or hang a server, or bring it back. Return False if there is none."""
        if not (server := self._servers.get(name)):
            return False
        if action is Action.KILL:
            server.kill()
        elif action is Action.HANG or self.hung:
            self.hung = action is Action.HANG
            server.hang(hanging=self.hung)
        else:
            server.start()
            if name == "mosquitto":
                self._listen()
            elif name == "postgres":
                self._await_recovery()
        return True

    def _await_recovery(self) -> None:
        """Wait in real time, as each second that PostgreSQL takes would be hours in the home."""
        deadline = time.monotonic() + servers.START_WITHIN_S
        while time.monotonic() < deadline:
            with suppress(psycopg.OperationalError), psycopg.connect(self.options["database_url"]):
                return
            time.sleep(0.05)

    def _listen(self) -> None:
        """Follow closed episodes as an outside agent would, from the moment the broker is up."""
        self.stop_listening()
        subscribed = threading.Event()
        agent = self._agent = Client(CallbackAPIVersion.VERSION2, reconnect_on_failure=False)
        agent.on_message = self._heard
        agent.on_subscribe = lambda *_: subscribed.set()
        agent.connect("127.0.0.1", self._servers["mosquitto"].port, keepalive=0)
        agent.subscribe("automation/behavior/episode/closed")
        agent.loop_start()
        subscribed.wait()

    def _heard(self, _: Client, __: Any, message: MQTTMessage) -> None:
        self.closed_on_mqtt[json.loads(message.payload)["episode_id"]] += 1

    def stop_listening(self) -> None:
        """Leave the broker."""
        if self._agent:
            self._agent.disconnect()
            self._agent.loop_stop()

    def episodes(self, config_dir: Path) -> list[StoredEpisode]:
        """Read the database."""
        url = self.options.get("database_url")
        connection: Any = psycopg.connect(url) if url else sqlite3.connect(config_dir / FILE_NAME)
        with closing(connection):
            rows = connection.execute(f"{_EPISODES} FROM behavioral_episodes")
            return [StoredEpisode(*row) for row in rows]

    def in_redis(self) -> tuple[list[str], int] | None:
        """Return the memories in Redis, and the bytes that all its data takes."""
        if not self._servers:
            return None
        client: Any
        with Redis.from_url(self.options["redis_url"], decode_responses=True) as client:
            memories = client.mget(list(client.scan_iter("memory:*", 1_000)))
            return memories, client.info("memory")["used_memory_dataset"]


@contextmanager
def running_servers(*, with_servers: bool) -> Iterator[Servers]:
    """Run Redis, Mosquitto, PostgreSQL and a scripted model on loopback, or none of them."""
    with ExitStack() as stack:
        wanted = {}
        if with_servers:
            scratch, data = (Path(stack.enter_context(TemporaryDirectory())) for _ in range(2))
            port = servers.free_port()
            wanted = {
                "postgres": servers.postgres(data),
                "redis": servers.redis(scratch),
                "mosquitto": servers.mosquitto(scratch),
                "model": servers.Server(
                    [sys.executable, "-m", f"{__package__}.model_server", str(port)], port
                ),
            }
        outside = Servers({name: stack.enter_context(each) for name, each in wanted.items()})
        stack.callback(outside.stop_listening)
        yield outside
