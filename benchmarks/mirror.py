"""Flood the mirror from an outside publisher, with a real Mosquitto and Redis."""

import argparse
import asyncio
import json
from pathlib import Path
import socket
from tempfile import TemporaryDirectory
import time
from typing import Any

from custom_components.jeeves.const import MQTT_INPUTS
from script import servers

from .harness import HOUR, WINTER_EVENING, Harness, running_home
from .load import entry_ms
from .soak.servers import subscribe
from .timing import Times, in_new_process

ROOMS, ENTRIES = 20, 200
KINDS = ("motion", "illuminance", "temperature", "pressure")


async def _flood(port: int, rooms: list[str], count: int, rate: float) -> Times:
    """Publish at a steady rate, and time each message's trigger."""
    delays = Times()

    def triggered(trigger: Any) -> None:
        if sent := trigger["data"].get("sent"):
            delays.append((time.perf_counter() - sent) * 1000)

    client: Any = subscribe(port, "automation/sensor/#", triggered)
    client.socket().setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    began = time.perf_counter()
    for number in range(count):
        await asyncio.sleep(began + number / rate - time.perf_counter())
        turn, room = divmod(number, len(rooms))
        cycle, kind = divmod(turn, len(KINDS))
        reading = {"value": 20 + cycle % 7} if kind else {"state": ("on", "off")[cycle % 2]}
        payload = json.dumps({**reading, "sent": time.perf_counter()})
        client.publish(f"automation/raw/{KINDS[kind]}/{rooms[room]}", payload)
    await asyncio.sleep(3)
    return delays


async def _entries(home: Harness) -> Times:
    """Enter each room every two hours, and time motion to the lamp's command."""
    times = Times()
    for _ in range(ENTRIES // ROOMS):
        for room in home.rooms.values():
            if not room.lamp.is_on:  # or else it is still held from the last time
                times.append(await entry_ms(home, room))
            await asyncio.sleep(0.01)
            room.motion.report(is_on=False)
        for _ in range(12):  # in leaps, with time for the servers to answer
            await asyncio.sleep(0.05)
            home.clock.skip(600)
    return times


async def _run(count: int, rate: float, broker_port: int, redis_port: int) -> None:
    async with running_home(ROOMS, start=WINTER_EVENING - 2 * HOUR) as home:
        print(f"entry with the mirror off: {await _entries(home)}")
        await home.add_mqtt(broker_port)
        redis_url = f"redis://127.0.0.1:{redis_port}"
        await home.set_options(mqtt=True, mqtt_inputs=list(MQTT_INPUTS), redis_url=redis_url)
        await asyncio.sleep(4)
        print(f"entry with the mirror on: {await _entries(home)}")
        await asyncio.sleep(4)
        rooms, began = list(home.entry.runtime_data.home.states), time.process_time()
        delays = await asyncio.to_thread(in_new_process, _flood, broker_port, rooms, count, rate)
        processor_ms = (time.process_time() - began) * 1000 / count
        print(f"sent {count}, triggered {len(delays)}; raw to trigger: {delays}")
        print(f"Home Assistant's processor time: {processor_ms:.2f} ms a message")
        print(home.entry.runtime_data.mirror.describe())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seconds", type=float, nargs="?", default=60)
    parser.add_argument("rate", type=float, nargs="?", default=1000, help="messages a second")
    args = parser.parse_args()
    with (
        TemporaryDirectory() as folder,
        servers.mosquitto(Path(folder)) as broker,
        servers.redis(Path(folder)) as redis,
    ):
        asyncio.run(_run(round(args.seconds * args.rate), args.rate, broker.port, redis.port))
