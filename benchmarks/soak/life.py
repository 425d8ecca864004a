"""One Home Assistant process, from its start to the next restart or power cut."""

import asyncio
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
import logging
from multiprocessing.connection import Connection
import os
import sys
import threading
from typing import override

from homeassistant import runner

# Before the clock is shifted, as the broker holds the client to its keep-alive in real time.
import paho.mqtt.client  # noqa: F401

from benchmarks.harness import Clock, simulation

from . import gauges
from .happenings import DAY, FIRST_MIDNIGHT, MINUTE, Happening, What
from .home import SoakedHome
from .household import STEP_S, day_of_life
from .notes import Audit, Brief, Census, Seen, Sighting
from .pace import Pace
from .talk import THINGS, day_of_talk
from .trials import day_of_trials

UNLOADED_FOR_S = 6 * MINUTE  # long enough for core's own delayed saves and chat sessions to end
_MQTT_CLIENT = ("homeassistant.components.mqtt.client", "paho.mqtt.client")
_SENTENCES = {
    What.SAY: "{0}",
    What.REMEMBER: "remember that the {0} is in the {1}",
    What.FORGET: "forget where the {0} is",
    What.REMIND: "remind me to {0} in {2} minutes",
}


class _Line(logging.Handler):
    """The way to the process that keeps the records. Logged errors take it too."""

    def __init__(self, pipe: Connection) -> None:
        super().__init__(logging.ERROR)
        self._pipe = pipe
        self._sending = threading.Lock()

    def tell(self, note: object) -> None:
        with self._sending:
            self._pipe.send(note)
            self._pipe.recv()

    @override
    def emit(self, record: logging.LogRecord) -> None:
        about_broker = record.name in _MQTT_CLIENT and not record.exc_info
        self.tell(Sighting(Seen.BROKER_ERROR if about_broker else Seen.ERROR, self.format(record)))


def _happenings(brief: Brief) -> Iterator[Happening]:
    for day in range(int(brief.start // DAY), brief.days):
        talk = day_of_talk(day, brief.days) if brief.options else ()
        for happening in sorted([*day_of_life(day), *talk, *day_of_trials(day, brief.days)]):
            if brief.start <= happening.time < (day + 1) * DAY:
                yield happening


class _Life:
    def __init__(self, brief: Brief, clock: Clock, line: _Line) -> None:
        self._brief = brief
        self._clock = clock
        self._tell = line.tell
        self._home = SoakedHome(brief, clock, line.tell)
        self._pace = Pace(clock)
        self._pace.hung = brief.hung

    async def run(self) -> None:
        await self._home.start()
        if not self._brief.start:
            await self._home.install()
        for happening in _happenings(self._brief):
            await self._pace.until(FIRST_MIDNIGHT.timestamp() + happening.time // STEP_S * STEP_S)
            if happening.what is What.POWER_CUT:
                self._tell(happening)
                return
            if happening.what is What.RESTART:
                self._tell(happening)
                break
            await self._do(happening)
        await self._home.stop()

    async def _do(self, happening: Happening) -> None:
        home, with_jeeves = self._home, bool(self._brief.options)
        match happening.what:
            case What.KILL | What.HANG | What.MEND:
                await self._pace.quiet()
                self._tell(happening)
                self._pace.hung = happening.what is What.HANG
            case What.RELOAD if with_jeeves:
                await home.hass.config_entries.async_reload(home.entry.entry_id)
                self._tell(happening)
            case What.CENSUS if with_jeeves:
                await self._take_census()
            case What.AUDIT:
                await self._audit(THINGS if with_jeeves else ())
            case what if what in _SENTENCES:
                # Not awaited, as a hung server's deadline needs the clock to move.
                home.hass.async_create_background_task(self._say(happening), "say")
                await self._pace.quiet()
            case _:
                await home.work_device(happening)

    async def _say(self, happening: Happening) -> None:
        minutes = happening.value // MINUTE if happening.what is What.REMIND else None
        text = _SENTENCES[happening.what].format(happening.subject, happening.value, minutes)
        self._tell(Sighting(Seen.TURN, text))
        taken, reply = await self._home.say(text)
        if taken or happening.what is What.SAY:
            self._tell(happening)
        else:
            self._tell(Sighting(Seen.REFUSAL, f"{text}: {reply}"))

    async def _take_census(self) -> None:
        hass, entry_id = self._home.hass, self._home.entry.entry_id
        await hass.config_entries.async_unload(entry_id)
        await self._pace.until(self._clock.time() + UNLOADED_FOR_S)
        self._tell(Census(gauges.census(hass)))
        await hass.config_entries.async_setup(entry_id)

    async def _audit(self, things: tuple[str, ...]) -> None:
        home = self._home
        home.read_notifications()
        recalled = {thing: await home.facts_about(thing) for thing in things}
        await home.ask_for_episodes()
        self._tell(Audit(gauges.resident_mb(), recalled, home.outages()))


async def _live(pipe: Connection) -> None:
    brief, line = pipe.recv(), _Line(pipe)
    workers = ThreadPoolExecutor(runner.MAX_EXECUTOR_WORKERS, "SyncWorker")
    asyncio.get_running_loop().set_default_executor(workers)
    with simulation(FIRST_MIDNIGHT + timedelta(seconds=brief.start), line) as clock:
        await _Life(brief, clock, line).run()
        os._exit(0)  # at once, as a thread may still be waiting for a hung server


if __name__ == "__main__":
    asyncio.run(_live(Connection(int(sys.argv[1]))))
