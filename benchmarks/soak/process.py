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
from time import perf_counter
from typing import Any, override

from homeassistant import runner
from homeassistant.util import slugify

# Before the clock is shifted, as the broker holds the client to its keep-alive in real time.
import paho.mqtt.client  # noqa: F401

from benchmarks.harness import Clock, resident_mb, simulation

from .home import SoakedHome, census
from .messages import (
    DAY,
    FIRST_MIDNIGHT,
    MINUTE,
    Action,
    Audit,
    Brief,
    Census,
    Observation,
    Seen,
    Step,
)
from .schedule import THINGS, TICK_S, steps_of

LONGEST_LEAP_S = 120
PATIENCE_S, PATIENCE_WITH_A_HUNG_SERVER_S = 20, 0.03
_RESTING = {f.__code__ for f in (asyncio.sleep, asyncio.Event.wait, asyncio.Lock.acquire)}

UNLOADED_FOR_S = 6 * MINUTE  # long enough for core's own delayed saves and chat sessions to end
_MQTT_CLIENT = ("homeassistant.components.mqtt.client", "paho.mqtt.client")
_SENTENCES = {
    Action.SAY: "{0}",
    Action.SAY_IN_FRENCH: "{0}",
    Action.SET_ALARM: "set an alarm for {0}",
    Action.REMEMBER: "remember that the {0} is in the {1}",
    Action.FORGET: "forget where the {0} is",
    Action.REMIND: "remind me to {0} in {2} minutes",
}


def _is_resting(task: asyncio.Task[Any]) -> bool:
    innermost: Any = task.get_coro()
    while hasattr(innermost.cr_await, "cr_await"):
        innermost = innermost.cr_await
    return innermost.cr_code in _RESTING


class Pace:
    """Moves the clock in leaps. Timers that fall due within a leap run at its end."""

    def __init__(self, clock: Clock) -> None:
        """Stand between the running loop and its selector."""
        self.hung = False
        self._clock = clock
        self._quiet = asyncio.Event()
        self._give_up_at: float | None = None
        selector = vars(asyncio.get_running_loop())["_selector"]
        self._real_select, selector.select = selector.select, self._select

    async def until(self, timestamp: float) -> None:
        """Let time pass."""
        while (left_s := timestamp - self._clock.time()) > 0:
            await self.quiet()
            self._clock.skip(min(left_s, LONGEST_LEAP_S))
            await self.quiet()

    async def quiet(self) -> None:
        """Return when every task waits only for time to pass, or for a hung server."""
        patience_s = PATIENCE_WITH_A_HUNG_SERVER_S if self.hung else PATIENCE_S
        self._give_up_at = perf_counter() + patience_s
        self._quiet.clear()
        await self._quiet.wait()

    def _select(self, timeout: float | None) -> Any:
        if self._give_up_at is None or timeout == 0:
            return self._real_select(timeout)
        left_s = self._give_up_at - perf_counter()
        if left_s > 0 and not all(map(_is_resting, asyncio.all_tasks())):
            return self._real_select(min(timeout or left_s, left_s))
        if not (events := self._real_select(0)):
            self._give_up_at = None
            self._quiet.set()
        return events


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
        self.tell(
            Observation(Seen.BROKER_ERROR if about_broker else Seen.ERROR, self.format(record))
        )


def _steps(brief: Brief) -> Iterator[Step]:
    for day in range(int(brief.start // DAY), brief.days):
        for step in steps_of(day, brief.days, with_jeeves=bool(brief.options)):
            if brief.start <= step.time < (day + 1) * DAY:
                yield step


class _Process:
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
        for step in _steps(self._brief):
            await self._pace.until(FIRST_MIDNIGHT.timestamp() + step.time // TICK_S * TICK_S)
            if step.action is Action.POWER_CUT:
                self._tell(step)
                return
            if step.action is Action.RESTART:
                self._tell(step)
                break
            await self._do(step)
        await self._home.stop()

    async def _do(self, step: Step) -> None:
        home, with_jeeves = self._home, bool(self._brief.options)
        match step.action:
            case Action.KILL | Action.HANG | Action.MEND:
                await self._pace.quiet()
                self._tell(step)
                self._pace.hung = step.action is Action.HANG
            case Action.RELOAD if with_jeeves:
                await home.hass.config_entries.async_reload(home.entry.entry_id)
                self._tell(step)
            case Action.CENSUS if with_jeeves:
                await self._take_census()
            case Action.SET_RULE:
                await home.set_rule(step.subject)
            case Action.CHANGE_SETTING:
                await home.act(
                    "configure_room", area_id=slugify(step.subject), target_lux=step.value
                )
                self._tell(step)
            case Action.AUDIT:
                await self._audit(THINGS if with_jeeves else ())
            case action if action in _SENTENCES:
                # Not awaited, as a hung server's deadline needs the clock to move.
                home.hass.async_create_background_task(self._say(step), "say")
                await self._pace.quiet()
            case _:
                await home.work_device(step)

    async def _say(self, step: Step) -> None:
        minutes = step.value // MINUTE if step.action is Action.REMIND else None
        text = _SENTENCES[step.action].format(step.subject, step.value, minutes)
        self._tell(Observation(Seen.TURN, text))
        taken, reply = await self._home.say(
            text, "fr" if step.action is Action.SAY_IN_FRENCH else "en"
        )
        if taken or step.action in (Action.SAY, Action.SAY_IN_FRENCH):
            self._tell(step)
        else:
            self._tell(Observation(Seen.REFUSAL, f"{text}: {reply}"))

    async def _take_census(self) -> None:
        hass, entry_id = self._home.hass, self._home.entry.entry_id
        await hass.config_entries.async_unload(entry_id)
        await self._pace.until(self._clock.time() + UNLOADED_FOR_S)
        self._tell(Census(census(hass)))
        await hass.config_entries.async_setup(entry_id)

    async def _audit(self, things: tuple[str, ...]) -> None:
        home = self._home
        home.read_notifications()
        recalled = {thing: await home.facts_about(thing) for thing in things}
        await home.ask_for_episodes()
        rule_ids = set(await home.rule_ids() if things else ())
        self._tell(Audit(resident_mb(), recalled, rule_ids, home.target_lux(), home.outages()))


async def _live(pipe: Connection) -> None:
    brief, line = pipe.recv(), _Line(pipe)
    workers = ThreadPoolExecutor(runner.MAX_EXECUTOR_WORKERS, "SyncWorker")
    asyncio.get_running_loop().set_default_executor(workers)
    with simulation(FIRST_MIDNIGHT + timedelta(seconds=brief.start), line) as clock:
        await _Process(brief, clock, line).run()
        os._exit(0)  # at once, as a thread may still be waiting for a hung server


if __name__ == "__main__":
    asyncio.run(_live(Connection(int(sys.argv[1]))))
