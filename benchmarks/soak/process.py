"""One Home Assistant process, from its start to the next restart or power cut."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
import logging
from multiprocessing.connection import Connection
from operator import methodcaller
import sys
from typing import override

from homeassistant import runner

# Before the clock is shifted, as the broker holds the client to its keep-alive in real time.
import paho.mqtt.client  # noqa: F401

from benchmarks.harness import DAY, simulation

from .home import Brief, Home
from .schedule import TICK_S, steps_of

# A Monday, and far ahead, as Redis expires keys by the real clock.
FIRST_MIDNIGHT = datetime(2046, 3, 5, tzinfo=UTC).timestamp()
_MQTT_CLIENT = ("homeassistant.components.mqtt.client", "paho.mqtt.client")


class _Recorder(logging.Handler):
    """Calls the record's methods, in the process that keeps it, and counts logged errors there."""

    def __init__(self, pipe: Connection) -> None:
        super().__init__()
        self._pipe = pipe

    def __call__(self, method: str, *arguments: object) -> None:
        with self.lock:  # type: ignore[union-attr]
            self._pipe.send(methodcaller(method, *arguments))
            self._pipe.recv()

    @override
    def emit(self, record: logging.LogRecord) -> None:
        about_broker = record.name in _MQTT_CLIENT and not record.exc_info
        self("count", "broker errors" if about_broker else "errors", self.format(record))


async def _live(brief: Brief, record: _Recorder) -> None:
    workers = ThreadPoolExecutor(runner.MAX_EXECUTOR_WORKERS, "SyncWorker")
    asyncio.get_running_loop().set_default_executor(workers)
    with simulation(FIRST_MIDNIGHT + brief.start, record) as clock:
        home = Home(brief, clock, record)
        await home.start()
        if not brief.start:
            await home.install()
        for day in range(int(brief.start // DAY), brief.days):
            for time, do, *arguments in steps_of(day, brief.days, with_jeeves=home.with_jeeves):
                if brief.start <= time < (day + 1) * DAY:
                    await home.pace.until(FIRST_MIDNIGHT + time // TICK_S * TICK_S)
                    await do(home, *arguments)
        await home.stop()
        home.exit()


if __name__ == "__main__":
    connection = Connection(int(sys.argv[1]))
    asyncio.run(_live(connection.recv(), _Recorder(connection)))
