"""Keep Redis up to date: pipelined, off the entry path, and whatever state it is in."""

import asyncio
from collections import Counter, deque
from collections.abc import Callable, Collection
from contextlib import suppress
from hashlib import sha256
from itertools import batched, count, product
import time
from typing import TYPE_CHECKING, Any

from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.importlib import async_import_module
from homeassistant.requirements import RequirementsNotFound

from ..collector.readings import Illuminance, Motion, Reading, Temperature
from ..const import CONF_REDIS_PREFIX, CONF_REDIS_URL, DOMAIN, MINUTE
from ..faults import ServerError
from ..home.home import Home
from ..home.state import RoomState
from ..memory.book import Memory
from ..reminders.schedule import Schedule
from ..rules.book import Rulebook, RuleOrTeaching
from ..servers import Outage, async_require
from . import backups, keys
from .messages import sample_of
from .payloads import RawSample
from .shared_state import Memories, Overrides

if TYPE_CHECKING:
    from .connection import ServerLink

LIBRARY = "redis>=7.2,<9"
MOST_WAITING = 10_000
AT_ONCE = 100
GATHER_FOR_S = 0.002  # a round trip costs several times as much as one more reading in it
LOOK_EVERY_S, MEMORIES_EVERY_S, BACK_UP_EVERY_S = 2, 10, 10 * MINUTE
LONGEST_RETRY_S = 15
STILL_NEWS_S = 10


async def async_connect(hass: HomeAssistant, url: str, prefix: str) -> ServerLink:
    """Return a link. The library is installed and imported only now."""
    await async_require(hass, LIBRARY)
    module = await async_import_module(hass, f"{__package__}.connection")
    link: ServerLink = await hass.async_add_executor_job(module.ServerLink, url, prefix)
    return link


class Writer:
    """Samples wait in a bounded queue. All else is copied from the present state."""

    def __init__(
        self,
        home: Home,
        memory: Memory,
        schedule: Schedule,
        rulebook: Rulebook,
        counts: Counter[str],
        stored: Callable[[RawSample], None],
    ) -> None:
        """Follow the home. `stored` is told of each sample once it is in Redis."""
        self.outage = Outage(home.hass, "redis", LONGEST_RETRY_S)
        self._home, self._memory, self._schedule = home, memory, schedule
        self._rulebook = rulebook
        self._counts = counts
        self._stored = stored
        self._url: str = home.entry.options[CONF_REDIS_URL]
        self._install = sha256(home.entry.entry_id.encode()).hexdigest()[:8]
        self._overrides = Overrides(home, counts)
        self._memories = Memories(home, memory, self._install, counts)
        self._samples: deque[RawSample] = deque(maxlen=MOST_WAITING)
        self._sequence = count(1)
        self._trimmed: set[str] = set()  # since the last look
        self._rooms = set(home.states)
        self._jobs_changed = self._rules_changed = True
        self._due = dict.fromkeys(("look", "memories", "backup"), 0.0)
        self._link: ServerLink | None = None
        self._work = asyncio.Event()
        self._lock = asyncio.Lock()
        home.entry.async_on_unload(home.async_follow(self._room_changed))
        home.entry.async_on_unload(schedule.async_listen(self._schedule_changed))
        home.entry.async_on_unload(rulebook.async_listen(self._rulebook_changed))

    @callback
    def async_store(self, sample: RawSample) -> None:
        """Queue a sample. When the queue is full the oldest goes, and is counted."""
        self._counts["redis_dropped"] += len(self._samples) == MOST_WAITING
        self._samples.append(sample)
        self._work.set()

    def _room_changed(self, before: RoomState | None, room: RoomState | None) -> None:
        if room and (not before or before.occupancy != room.occupancy):
            self._rooms.add(room.id)
            self._work.set()

    def _schedule_changed(self) -> None:
        self._jobs_changed = True

    def _rulebook_changed(self, entries: Collection[RuleOrTeaching]) -> None:
        self._rules_changed |= bool(entries)

    async def async_stop(self) -> None:
        """Hang up."""
        self.outage.async_clear()
        if self._link:
            await self._link.async_close()

    async def async_restore(self) -> dict[str, Any]:
        """Restore an earlier install's copy."""
        async with self._lock:
            try:
                link = await self._async_link()
                return await backups.async_restore(
                    link, self._install, self._home, self._memory, self._schedule, self._rulebook
                )
            except (ServerError, RequirementsNotFound) as error:
                cause = {"cause": ServerError.of(error).async_words(self._home.hass)}
                raise HomeAssistantError(
                    translation_domain=DOMAIN,
                    translation_key="redis_down",
                    translation_placeholders=cause,
                ) from None
            finally:
                self._due = dict.fromkeys(self._due, 0)

    async def async_run(self) -> None:
        """Write for as long as Jeeves runs. Redis doesn't say when others write, so it is asked."""
        while True:
            self._work.clear()
            try:
                async with self._lock:
                    await self._async_catch_up(await self._async_link())
            except (ServerError, HomeAssistantError, ValueError) as error:
                self.outage.async_failed(ServerError.of(error))
                self._rooms = set(self._home.states)
                self._due = dict.fromkeys(self._due, 0)
                self._jobs_changed = self._rules_changed = True
                await asyncio.sleep(self.outage.retry_s)
                continue
            self.outage.async_recovered()
            await asyncio.sleep(GATHER_FOR_S)
            if not self._samples:
                with suppress(TimeoutError):
                    async with asyncio.timeout(LOOK_EVERY_S):
                        await self._work.wait()

    async def _async_link(self) -> ServerLink:
        prefix = self._home.entry.options.get(CONF_REDIS_PREFIX, "")
        self._link = self._link or await async_connect(self._home.hass, self._url, prefix)
        return self._link

    def _is_due(self, chore: str, every_s: float) -> bool:
        if due := (now := time.monotonic()) >= self._due[chore]:
            self._due[chore] = now + every_s
        return due

    async def _async_catch_up(self, link: ServerLink) -> None:
        if self._is_due("look", LOOK_EVERY_S):
            self._trimmed.clear()
            if await link.async_run([("ZSCORE", backups.INSTALLS, self._install)]) == [None]:
                await self._async_refill(link)
            await self._overrides.async_sync(link)
            if self._is_due("memories", MEMORIES_EVERY_S) or self._memories.changed:
                await self._memories.async_sync(link)
            if self._jobs_changed:
                self._jobs_changed = False
                await link.async_run(backups.jobs(self._schedule, self._install))
            if self._rules_changed:
                self._rules_changed = False
                await link.async_run(backups.rules(self._rulebook, self._install))
            if self._is_due("backup", BACK_UP_EVERY_S):
                await link.async_run(backups.rooms(self._home, self._install))
        await self._async_write(link)

    async def _async_refill(self, link: ServerLink) -> None:
        """Fill a Redis that has started empty with the last day's readings, and all the state."""
        self._overrides.start_over()
        self._rooms, self._jobs_changed = set(self._home.states), True
        self._rules_changed = True
        self._due |= {"memories": 0, "backup": 0}
        queued_from = self._samples[0].time if self._samples else time.time()
        kinds: tuple[type[Reading], ...] = (Motion, Illuminance, Temperature)
        for room_id, kind in product(self._home.states, kinds):
            readings = (
                r
                for r in self._home.collector.history[room_id].since(kind, 0)
                if r.time < queued_from
            )
            for some in batched(
                filter(None, (sample_of(reading, None) for reading in readings)),
                AT_ONCE,
                strict=False,
            ):
                commands = [command for sample in some for command in keys.store(sample, 0)]
                await link.async_run([*commands, *keys.trim(commands, time.time(), set())])

    async def _async_write(self, link: ServerLink) -> None:
        now = time.time()
        room_ids = [self._rooms.pop() for _ in range(min(AT_ONCE, len(self._rooms)))]
        samples = [self._samples.popleft() for _ in range(min(AT_ONCE, len(self._samples)))]
        each = [keys.store(sample, next(self._sequence)) for sample in samples]
        commands = [own[0] for own in each] + [command for own in each for command in own[1:]]
        commands += list(keys.trim(commands, now, self._trimmed))
        for room in filter(None, map(self._home.states.get, room_ids)):
            predictions = self._home.recent_motion(room.id).predictions
            commands += keys.occupancy(room.id, room.occupancy, predictions, now)
        try:
            results = await link.async_run(commands)
        except ServerError:
            self._samples.extendleft(reversed(samples[: MOST_WAITING - len(self._samples)]))
            raise
        for sample, result in zip(samples, results, strict=False):
            if isinstance(result, TypeError):
                self._counts["redis_wrong_type"] += 1
            elif now - sample.time <= STILL_NEWS_S:
                self._stored(sample)
