"""Use a database off the loop, and never wait on it for ever."""

import asyncio
from collections.abc import Callable
import logging
from typing import TYPE_CHECKING
from urllib.parse import parse_qsl, urlsplit

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.importlib import async_import_module

from ..faults import Fault, ServerError
from ..servers import async_require

if TYPE_CHECKING:
    from .database import Database

_LOGGER = logging.getLogger(__name__)

DRIVER = "psycopg[binary]>=3.2,<4"
FILE_NAME = "jeeves_episodes.db"
POSTGRES_PORT = 5432
SERVER_DEADLINE_S = 30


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


def is_usable(url: str) -> bool:
    """Tell whether a URL names PostgreSQL, or is empty and so stands for the file."""
    return not url or is_postgres_url(url)


def place_of(url: str) -> tuple[object, ...]:
    """Return what tells one database from another. A new password leads to the same one."""
    parts = urlsplit(url)
    query = dict(parse_qsl(parts.query))
    port = parts.port or query.get("port") or POSTGRES_PORT
    return parts.hostname or query.get("host"), str(port), parts.path


class Connection:
    """Runs one piece of work at a time, in the order asked, and connects when it has to."""

    def __init__(self, hass: HomeAssistant, url: str) -> None:
        """Name a PostgreSQL database, or with an empty URL the file."""
        self.is_file = not url
        self._hass = hass
        self._url = url
        self._lock = asyncio.Lock()
        self._database: Database | None = None

    async def async_run[T](self, work: Callable[[Database], T]) -> T:
        """Return what `work` gives, or raise `ServerError`. Cancelling this hangs up."""
        async with self._lock:
            try:
                database = self._database = self._database or await self._async_open()
                # A frozen server still acknowledges packets, so the driver would wait for ever.
                async with asyncio.timeout(None if self.is_file else SERVER_DEADLINE_S):
                    return await self._hass.async_add_executor_job(work, database)
            except asyncio.CancelledError:
                self.async_close()
                raise
            except Exception as error:  # noqa: BLE001 - drivers raise all kinds
                self.async_close()
                _LOGGER.debug("The database failed: %r", getattr(error, "orig", type(error)))
                raise ServerError.of(error) from None

    async def async_wait_until_idle(self) -> None:
        """Return once all the work that has been asked for is done."""
        async with self._lock:
            return

    @callback
    def async_close(self) -> None:
        """Hang up, which frees a thread that is waiting for the server."""
        database, self._database = self._database, None
        if database:
            database.close()

    async def _async_open(self) -> Database:
        """SQLAlchemy is imported, and the driver installed, only now."""
        if not is_usable(self._url):
            raise ServerError(Fault.ADDRESS)
        if not self.is_file:
            await async_require(self._hass, DRIVER)
        module = await async_import_module(self._hass, f"{__package__}.database")
        url = self._url or f"sqlite:///{self._hass.config.path(FILE_NAME)}"
        database: Database = await self._hass.async_add_executor_job(module.Database, url)
        return database
