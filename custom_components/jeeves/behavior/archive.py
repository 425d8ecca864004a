"""Get episodes into the database and out again, whatever state it is in."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from itertools import batched, islice
import logging
from operator import methodcaller
from pathlib import Path
import time
from typing import TYPE_CHECKING

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.util.hass_dict import HassKey

from ..const import CONF_DATABASE_URL, CONF_KEEP_DAYS, DAY, DOMAIN, HOUR
from ..faults import Fault, ServerError
from ..servers import Outage
from .connection import FILE_NAME, Connection, is_usable, place_of
from .rows import Row
from .store import ArchiveRecord

if TYPE_CHECKING:
    from .database import Database

_LOGGER = logging.getLogger(__name__)

DEFAULT_KEEP_DAYS = 365
MOST_WAITING = 5_000
ROWS_AT_ONCE = 200
GATHER_FOR_S = 2
# SQLite writes some 40 kB to save one episode, and far less for each of a batch. To spare an SD
# card they gather in the journal, but not the first ones, so that a fault shows soon after a start.
FILE_RESTS_S = 6 * HOUR
WRITES_BEFORE_RESTING = 20
ANSWER_WITHIN_S = 4
SILENCE_STANDS_S = 10  # so that a reply that takes several queries waits only once
FIRST_TIDY_AFTER_S = 60
GIVE_UP_MOVING_AFTER_S = 7 * DAY
# Kept outside the entry, which may be reloaded in the middle of a backup.
_BACKING_UP = HassKey[bool](f"{DOMAIN}_backing_up")


@callback
def async_set_backing_up(hass: HomeAssistant, *, running: bool) -> None:
    """Note whether a backup is copying the configuration directory."""
    hass.data[_BACKING_UP] = running


def remove_file(hass: HomeAssistant) -> None:
    """Delete the SQLite file. This blocks."""
    for suffix in ("", "-journal", "-wal", "-shm"):
        Path(hass.config.path(FILE_NAME + suffix)).unlink(missing_ok=True)


class Archive:
    """Episodes wait in a bounded queue, which is kept across a restart, until they are saved."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        record: ArchiveRecord,
        keep_waiting: Callable[[], Awaitable[None]],
    ) -> None:
        """Start the writer. `keep_waiting` is to put on disk whatever is left in the queue."""
        url: str = entry.options.get(CONF_DATABASE_URL, "")
        self.record = record
        self.outage = Outage(hass, "database")
        self._hass = hass
        self._connection = Connection(hass, url)
        self._keep_s = entry.options.get(CONF_KEEP_DAYS, DEFAULT_KEEP_DAYS) * DAY
        self._keep_waiting = keep_waiting
        self._work = asyncio.Event()
        self._tidy_at = time.time() + FIRST_TIDY_AFTER_S
        self._failed_read: Callable[[Database], object] | None = None
        self._no_reads_until = 0.0
        self._writes = 0
        self._rested_at = 0.0
        self._moved: dict[str, int] = {}  # the last row copied from each earlier database
        if is_usable(url):
            used = record.earlier | {record.url: time.time()}
            record.earlier = {old: at for old, at in used.items() if place_of(old) != place_of(url)}
            record.url = url
        self._drop_excess()
        if record.waiting or record.earlier:
            self._work.set()
        entry.async_create_background_task(hass, self._async_write_forever(), "save episodes")

    @property
    def _backing_up(self) -> bool:
        return self._hass.data.get(_BACKING_UP, False)

    @property
    def _frozen(self) -> bool:
        return self._connection.is_file and self._backing_up

    @callback
    def async_close(self) -> None:
        """Let the database go."""
        self.outage.async_clear()
        self._connection.async_close()

    @callback
    def async_put(self, row: Row) -> None:
        """Queue an episode. When the queue is full the oldest goes, and is counted."""
        self.record.waiting[row.uid] = row
        self.record.dropped += self._drop_excess()
        self._work.set()

    def _drop_excess(self) -> int:
        waiting = self.record.waiting
        excess = list(islice(waiting, max(0, len(waiting) - MOST_WAITING)))
        for uid in excess:
            del waiting[uid]
        return len(excess)

    async def async_read[T](self, read: Callable[[Database], T]) -> T:
        """Save what is waiting, then run a query, or raise a translated error."""
        if self.outage.cause and time.monotonic() < self._no_reads_until:
            raise _down(self.outage.cause)
        try:
            async with asyncio.timeout(None if self._connection.is_file else ANSWER_WITHIN_S):
                await self._async_flush()
                return await self._connection.async_run(read)
        except TimeoutError:
            error = ServerError(Fault.SILENT, retry_after_s=SILENCE_STANDS_S)
        except ServerError as failure:
            error = failure
        # A damaged file may open and take writes, so only this read can show a recovery.
        self._failed_read = read
        raise _down(self._failed(error))

    async def async_freeze(self) -> None:
        """Leave the file unchanged until `async_thaw`, so that a backup copies it whole."""
        async_set_backing_up(self._hass, running=True)
        if self._connection.is_file:
            await self._connection.async_wait_until_idle()

    @callback
    def async_thaw(self) -> None:
        """Go on writing."""
        async_set_backing_up(self._hass, running=False)
        self._work.set()

    def _failed(self, error: ServerError) -> str:
        self._no_reads_until = max(self._no_reads_until, time.monotonic() + error.retry_after_s)
        self._work.set()
        return self.outage.async_failed(error)

    @property
    def _rest_s(self) -> float:
        """How long the file is yet to be left alone, unless somebody asks for episodes."""
        if not self._connection.is_file or self.outage.cause or self.record.earlier:
            return 0
        # Each question starts a new rest, which could put the tidying off for ever.
        return max(0, min(self._rested_at - time.monotonic(), self._tidy_at - time.time()))

    async def _async_write_forever(self) -> None:
        while True:
            idle_s = 0 if self.record.waiting else self._tidy_at - time.time()
            with suppress(TimeoutError):
                async with asyncio.timeout(max(GATHER_FOR_S, idle_s, self._rest_s)):
                    await self._work.wait()
            await asyncio.sleep(self.outage.retry_s or GATHER_FOR_S)
            self._work.clear()
            if not self._rest_s:
                try:
                    await self._async_catch_up()
                except ServerError as error:
                    self._failed(error)
                else:
                    self.outage.async_recovered()
            await self._keep_waiting()

    async def _async_catch_up(self) -> None:
        await self._async_flush()
        if read := self._failed_read:
            await self._connection.async_run(read)
            self._failed_read = None
        if not self._frozen and (now := time.time()) >= self._tidy_at:
            still_open = [each.id for each in self.record.latest.values() if each.end is None]
            await self._connection.async_run(
                lambda database: database.tidy(now - self._keep_s, still_open)
            )
            self._tidy_at = now + DAY
        for url in list(self.record.earlier):
            await self._async_move_in(url)

    async def _async_flush(self) -> None:
        """Save what waits now. Chasing what comes meanwhile would keep a slow disk from resting."""
        waiting = self.record.waiting
        for uids in batched(list(waiting), ROWS_AT_ONCE, strict=False):
            rows = [waiting[uid] for uid in uids if uid in waiting]
            if self._frozen or not rows:
                continue
            await self._connection.async_run(methodcaller("save", rows))
            self._writes += 1
            if self._writes >= WRITES_BEFORE_RESTING:
                self._rested_at = time.monotonic() + FILE_RESTS_S
            for row in rows:
                if waiting.get(row.uid) is row:
                    del waiting[row.uid]

    async def _async_move_in(self, url: str) -> None:
        """Copy an earlier database's episodes, and let questions and backups in between batches."""
        earlier = Connection(self._hass, url)
        try:
            while batch := await self._async_next_batch(earlier, url):
                if self._backing_up:
                    return
                await self._connection.async_run(methodcaller("merge", [row for _, row in batch]))
                self._moved[url] = batch[-1][0]
        finally:
            earlier.async_close()

    async def _async_next_batch(self, earlier: Connection, url: str) -> list[tuple[int, Row]]:
        """Return what is next to move. At the end, or if it is gone for good, be done with it."""
        after = self._moved.get(url, 0)
        try:
            batch = await earlier.async_run(lambda database: database.batch(after))
        except ServerError as error:
            cause = error.async_words(self._hass)
            if time.time() - self.record.earlier[url] < GIVE_UP_MOVING_AFTER_S:
                raise ServerError(
                    Fault.EARLIER, retry_after_s=error.retry_after_s, cause=cause
                ) from None
            _LOGGER.warning("Leaving the episodes in the earlier database: %s", cause)
            del self.record.earlier[url]
            return []
        if not batch and not self._backing_up:
            if earlier.is_file:
                await self._hass.async_add_executor_job(remove_file, self._hass)
            del self.record.earlier[url]
        return batch


def _down(cause: str) -> HomeAssistantError:
    return HomeAssistantError(
        translation_domain=DOMAIN,
        translation_key="database_down",
        translation_placeholders={"cause": cause},
    )
