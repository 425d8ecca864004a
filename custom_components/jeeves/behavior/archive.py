"""Get episodes into the database and out again, off the loop, whatever state it is in."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
import logging
from pathlib import Path
import time
from typing import TYPE_CHECKING
from urllib.parse import parse_qsl, urlsplit

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.importlib import async_import_module
from homeassistant.util.hass_dict import HassKey

from ..const import CONF_DATABASE_URL, CONF_KEEP_DAYS, DAY, DOMAIN
from ..servers import Outage, async_require, cause_of
from .episode import Episode
from .rows import Row

if TYPE_CHECKING:
    from .database import Database

_LOGGER = logging.getLogger(__name__)

DRIVER = "psycopg[binary]>=3.2,<4"
FILE_NAME = "jeeves_episodes.db"
POSTGRES_PORT = 5432
DEFAULT_KEEP_DAYS = 365
MOST_WAITING = 5_000
ROWS_AT_ONCE = 200
GATHER_FOR_S = 2
SERVER_DEADLINE_S = 30
FIRST_TIDY_AFTER_S = 60
GIVE_UP_MOVING_AFTER_S = 7 * DAY
# Kept outside the entry, which may be reloaded in the middle of a backup.
_BACKING_UP = HassKey[bool](f"{DOMAIN}_backing_up")


@dataclass(slots=True)
class ArchiveRecord:
    """What has yet to reach the database, and where the earlier episodes are."""

    latest: dict[str, Episode] = field(default_factory=dict)  # each room's, by area
    waiting: dict[str, Row] = field(default_factory=dict)
    dropped: int = 0
    url: str = ""  # empty for the file
    earlier: dict[str, float] = field(default_factory=dict)  # URLs to move from, and since when
    saved_at: float = 0.0


def is_postgres_url(url: str) -> bool:
    """Tell whether a URL names a PostgreSQL database."""
    try:
        parts = urlsplit(url)
        _ = parts.port
    except ValueError:
        return False
    # An @ after the host means that a password's / or ? has cut the URL in the wrong place.
    whole = url.count("@") == parts.netloc.count("@")
    return whole and parts.scheme in ("postgres", "postgresql") and len(parts.path) > 1


def _place(url: str) -> tuple[object, ...]:
    """Return what tells one database from another. A new password leads to the same one."""
    parts = urlsplit(url)
    query = dict(parse_qsl(parts.query))
    port = parts.port or query.get("port") or POSTGRES_PORT
    return parts.hostname or query.get("host"), str(port), parts.path


@callback
def async_set_backing_up(hass: HomeAssistant, *, running: bool) -> None:
    """Note whether a backup is copying the configuration directory."""
    hass.data[_BACKING_UP] = running


def remove_file(hass: HomeAssistant) -> None:
    """Delete the SQLite file. This blocks."""
    for suffix in ("", "-journal", "-wal", "-shm"):
        Path(hass.config.path(FILE_NAME + suffix)).unlink(missing_ok=True)


async def async_open(hass: HomeAssistant, url: str) -> Database:
    """Connect. SQLAlchemy is imported, and the driver installed, only now."""
    if url:
        await async_require(hass, "psycopg", DRIVER)
    module = await async_import_module(hass, f"{__package__}.database")
    database: Database = await hass.async_add_executor_job(
        module.Database, url or f"sqlite:///{hass.config.path(FILE_NAME)}"
    )
    return database


class Archive:
    """Episodes wait in a bounded queue, which is kept across a restart, until they are saved."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        record: ArchiveRecord,
        changed: Callable[[], None],
    ) -> None:
        """Start the writer. `changed` is told when the record should be saved."""
        self.record = record
        self.outage = Outage(hass, "database")
        self._lock = asyncio.Lock()
        self._hass = hass
        self._url: str = entry.options.get(CONF_DATABASE_URL, "")
        self._keep_s = entry.options.get(CONF_KEEP_DAYS, DEFAULT_KEEP_DAYS) * DAY
        self._changed = changed
        self._database: Database | None = None
        self._work = asyncio.Event()
        self._tidy_at = time.time() + FIRST_TIDY_AFTER_S
        self._failed_read: Callable[[Database], object] | None = None
        self._moved: dict[str, int] = {}  # the last row copied from each earlier database
        record.earlier = {
            url: since
            for url, since in (record.earlier | {record.url: time.time()}).items()
            if _place(url) != _place(self._url)
        }
        record.url = self._url
        if record.waiting or record.earlier:
            self._work.set()
        entry.async_create_background_task(hass, self._async_write_forever(), "save episodes")

    @property
    def _frozen(self) -> bool:
        return not self._url and self._hass.data.get(_BACKING_UP, False)

    async def async_close(self) -> None:
        """Let the database go."""
        self.outage.async_clear()
        await self._async_disconnect()

    @callback
    def async_put(self, row: Row) -> None:
        """Queue an episode. When the queue is full the oldest goes, and is counted."""
        waiting = self.record.waiting
        waiting[row.uid] = row
        if len(waiting) > MOST_WAITING:
            del waiting[next(iter(waiting))]
            self.record.dropped += 1
        self._work.set()

    async def async_read[T](self, read: Callable[[Database], T]) -> T:
        """Save what is waiting, then run a query, or raise a translated error."""

        async def work(database: Database) -> T:
            await self._async_flush(database)
            # A damaged file may open and take writes, so only this read can show a recovery.
            self._failed_read = read
            result = await self._hass.async_add_executor_job(read, database)
            self._failed_read = None
            return result

        return await self._async_use(work)

    async def async_freeze(self) -> None:
        """Leave the file unchanged until `async_thaw`, so that a backup copies it whole."""
        async with self._lock:
            async_set_backing_up(self._hass, running=True)

    @callback
    def async_thaw(self) -> None:
        """Go on writing."""
        async_set_backing_up(self._hass, running=False)
        self._work.set()

    async def _async_use[T](self, work: Callable[[Database], Awaitable[T]]) -> T:
        async with self._lock:
            try:
                self._database = self._database or await async_open(self._hass, self._url)
                # A frozen server still acknowledges packets, so the driver would wait for ever.
                async with asyncio.timeout(SERVER_DEADLINE_S if self._url else None):
                    return await work(self._database)
            except Exception as error:  # noqa: BLE001 - drivers raise all kinds, and may quote the URL
                cause = cause_of(error, self._url, *self.record.earlier)
                self.outage.async_failed(cause)
                self._work.set()
                await self._async_disconnect()
                raise HomeAssistantError(
                    translation_domain=DOMAIN,
                    translation_key="database_down",
                    translation_placeholders={"cause": cause},
                ) from None

    async def _async_disconnect(self) -> None:
        database, self._database = self._database, None
        if database:
            await self._hass.async_add_executor_job(database.close)

    async def _async_write_forever(self) -> None:
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(max(GATHER_FOR_S, self._tidy_at - time.time())):
                    await self._work.wait()
            await asyncio.sleep(self.outage.retry_s or GATHER_FOR_S)
            self._work.clear()
            with suppress(HomeAssistantError):
                await self._async_use(self._async_catch_up)
                for url in list(self.record.earlier):
                    await self._async_move_in(url)
                self.outage.async_recovered()
            self._changed()

    async def _async_catch_up(self, database: Database) -> None:
        await self._async_flush(database)
        if read := self._failed_read:
            await self._hass.async_add_executor_job(read, database)
            self._failed_read = None
        if self._frozen:
            return
        if (now := time.time()) >= self._tidy_at:
            still_open = [
                episode.id for episode in self.record.latest.values() if episode.end is None
            ]
            await self._hass.async_add_executor_job(database.tidy, now - self._keep_s, still_open)
            self._tidy_at = now + DAY

    async def _async_flush(self, database: Database) -> None:
        waiting = self.record.waiting
        while not self._frozen and (rows := list(islice(waiting.values(), ROWS_AT_ONCE))):
            await self._hass.async_add_executor_job(database.save, rows)
            for row in rows:
                if waiting.get(row.uid) is row:
                    del waiting[row.uid]

    async def _async_move_in(self, url: str) -> None:
        """Copy an earlier database's episodes, and let questions and backups in between batches."""
        run, earlier = self._hass.async_add_executor_job, None

        async def move_some(database: Database) -> bool:
            nonlocal earlier
            if self._hass.data.get(_BACKING_UP):
                return False
            earlier = earlier or await self._async_open_earlier(url)
            if earlier and (batch := await run(earlier.batch, self._moved.get(url, 0))):
                await run(database.merge, [row for _, row in batch])
                self._moved[url] = batch[-1][0]
                return True
            if earlier and not url:
                await run(remove_file, self._hass)
            del self.record.earlier[url]
            return False

        try:
            while await self._async_use(move_some):
                pass
        finally:
            if earlier:
                await run(earlier.close)

    async def _async_open_earlier(self, url: str) -> Database | None:
        """Return None for one that is gone for good."""
        try:
            return await async_open(self._hass, url)
        except Exception as error:  # noqa: BLE001 - as above
            cause = cause_of(error, url)
        if time.time() - self.record.earlier[url] < GIVE_UP_MOVING_AFTER_S:
            raise HomeAssistantError(
                f"the earlier one can't be read, to move its episodes: {cause}"
            )
        _LOGGER.warning("Leaving the episodes in the earlier database: %s", cause)
        return None
