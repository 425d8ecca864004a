"""Flood the mirror from an outside publisher, with a real Mosquitto and Redis.

Usage: python -m benchmarks.mirror [SECONDS [MESSAGES_PER_SECOND]]
"""

import asyncio
from datetime import UTC, datetime
import json
import multiprocessing
from multiprocessing.queues import Queue
from pathlib import Path
import socket
from statistics import median, quantiles
import sys
from tempfile import TemporaryDirectory
import time
from typing import Any

from paho.mqtt.client import Client, MQTTMessage
from paho.mqtt.enums import CallbackAPIVersion

from custom_components.jeeves.const import MQTT_INPUTS
from script import servers

from .harness import Harness, running_home

ROOMS, ENTRIES = 20, 200
_STREAMS = (
    ("motion", "state"),
    ("illuminance", "value"),
    ("temperature", "value"),
    ("pressure", "value"),
)


def _flood(
    port: int, rooms: list[str], seconds: float, rate: float, results: Queue[list[float]]
) -> None:
    """Publish at a steady rate, in a process of its own, and time each message's trigger."""
    delays_ms: list[float] = []

    def triggered(_: Client, __: Any, message: MQTTMessage) -> None:
        if sent := json.loads(message.payload)["data"].get("sent"):
            delays_ms.append((time.perf_counter() - sent) * 1000)

    client = Client(CallbackAPIVersion.VERSION2)
    client.on_message = triggered
    client.connect("127.0.0.1", port)
    client.socket().setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # type: ignore[union-attr]
    client.subscribe("automation/sensor/#")
    client.loop_start()
    time.sleep(0.5)
    began = time.perf_counter()
    for number in range(round(seconds * rate)):
        time.sleep(max(0, began + number / rate - time.perf_counter()))
        turn, room = divmod(number, len(rooms))
        cycle, stream = divmod(turn, len(_STREAMS))
        kind, field = _STREAMS[stream]
        value = ("on", "off")[cycle % 2] if kind == "motion" else 20 + cycle % 7
        client.publish(
            f"automation/raw/{kind}/{rooms[room]}",
            json.dumps({field: value, "sent": time.perf_counter()}),
        )
    time.sleep(3)
    results.put(delays_ms)


async def _entry_ms(home: Harness) -> float:
    """Return the median time from motion to a lamp's command."""
    times = []
    for _ in range(ENTRIES // ROOMS):
        for room in home.rooms:
            began = time.perf_counter()
            room.motion.report(is_on=True)
            await asyncio.sleep(0.01)
            times += [(room.lamp.commanded_at - began) * 1000] * (room.lamp.commanded_at > began)
            room.motion.report(is_on=False)
        for _ in range(12):  # in leaps, with time for the servers to answer
            await asyncio.sleep(0.05)
            home.clock.skip(600)
    return median(times)


async def _run(seconds: float, rate: float, broker: servers.Server, redis: servers.Server) -> None:
    async with running_home(ROOMS, start=datetime(2027, 1, 11, 17, tzinfo=UTC)) as home:
        entries = home.hass.config_entries
        Path(home.hass.config.path("configuration.yaml")).touch()  # noqa: ASYNC240
        without_ms = await _entry_ms(home)
        form = await entries.flow.async_init("mqtt", context={"source": "user"})
        await entries.flow.async_configure(form["flow_id"], servers.mqtt_answers(broker.port))
        mirror = {
            "mqtt": True,
            "mqtt_inputs": list(MQTT_INPUTS),
            "redis_url": f"redis://127.0.0.1:{redis.port}",
        }
        entries.async_update_entry(home.entry, options={**home.entry.options, **mirror})
        await asyncio.sleep(4)
        with_ms = await _entry_ms(home)
        print(f"entry: {without_ms:.3f} ms with the mirror off, {with_ms:.3f} ms with it on")
        await asyncio.sleep(4)
        context = multiprocessing.get_context("spawn")
        results = context.Queue()
        rooms = list(home.entry.runtime_data.home.states)
        publisher = context.Process(
            target=_flood, args=(broker.port, rooms, seconds, rate, results)
        )
        publisher.start()
        began_cpu = time.process_time()
        delays_ms = await asyncio.to_thread(results.get)
        cpu_ms = (time.process_time() - began_cpu) * 1000 / (seconds * rate)
        cuts = quantiles(delays_ms, n=100)
        print(f"sent {round(seconds * rate)}, triggered {len(delays_ms)}")
        print(f"raw to trigger: median {cuts[49]:.1f} ms, 95th percentile {cuts[94]:.1f} ms")
        print(f"Home Assistant's processor time: {cpu_ms:.2f} ms a message")
        print(home.entry.runtime_data.mirror.describe(), *home.errors[:1])


if __name__ == "__main__":
    length_s, per_second, *_ = [*map(float, sys.argv[1:]), *[60.0, 1000.0][len(sys.argv) - 1 :]]
    with (
        TemporaryDirectory() as tmp,
        servers.mosquitto(Path(tmp)) as mosquitto,
        servers.redis(Path(tmp)) as store,
    ):
        asyncio.run(_run(length_s, per_second, mosquitto, store))
