"""A Redis connection with a key prefix. Importing this imports `redis`."""

import asyncio
from collections.abc import AsyncIterator, Collection, Mapping, Sequence
from contextlib import asynccontextmanager
from ssl import SSLContext
from typing import Any, override

from homeassistant.util.ssl import get_default_context
from redis.asyncio import ConnectionPool, Redis
from redis.asyncio.connection import Connection, SSLConnection, parse_url
from redis.exceptions import RedisError, ResponseError

from ..faults import Fault, ServerError
from .keys import Command

TIMEOUT_S = 3
SCAN_STEP, MOST_KEYS = 1_000, 100_000


class _PreparedTLS(Connection):
    """Is handed its TLS context, as the library's own class would read files on the loop."""

    def __init__(self, *, tls: SSLContext, **settings: Any) -> None:
        super().__init__(**settings)
        self._tls = tls

    @override
    def _connection_arguments(self) -> Mapping[str, Any]:
        return {**super()._connection_arguments(), "ssl": self._tls}


def _pool(url: str) -> ConnectionPool:
    settings: dict[str, Any] = {
        **parse_url(url),
        "socket_timeout": None,
        "socket_connect_timeout": TIMEOUT_S,
        "protocol": 2,
        "driver_info": None,
    }
    if settings.get("connection_class") is SSLConnection:
        own = {name: settings.pop(name) for name in list(settings) if name.startswith("ssl_")}
        settings["connection_class"] = _PreparedTLS
        settings["tls"] = (
            SSLConnection(**own, driver_info=None).ssl_context.get()
            if own
            else get_default_context()
        )
    pool = ConnectionPool(**settings)
    pool.connection_class(**pool.connection_kwargs)  # refuses a setting that it doesn't know
    return pool


@asynccontextmanager
async def _round_trip() -> AsyncIterator[None]:
    """Set one deadline. The library's own would set a timer for each reply in a pipeline."""
    try:
        async with asyncio.timeout(TIMEOUT_S):
            yield
    except (RedisError, OSError) as error:
        raise ServerError.of(error) from None


class ServerLink:
    """Raises `ServerError` for whatever means that Redis can't be used."""

    def __init__(self, url: str, prefix: str) -> None:
        """Prepare to connect. This blocks."""
        try:
            self._redis: Any = Redis.from_pool(_pool(url))
        except OSError:
            raise ServerError(Fault.TLS_FILE) from None
        except RedisError, TypeError, ValueError:
            raise ServerError(Fault.ADDRESS) from None
        self._prefix = prefix

    async def async_close(self) -> None:
        """Hang up."""
        await self._redis.aclose()

    async def async_run(self, commands: Sequence[Command]) -> list[Any]:
        """Run commands in one round trip. A key of the wrong type gives a TypeError."""
        pipeline = self._redis.pipeline(transaction=False)
        for name, key, *arguments in commands:
            pipeline.execute_command(name, self._prefix + key, *arguments)
        async with _round_trip():
            results = await pipeline.execute(raise_on_error=False)
        for result in results:
            if isinstance(result, ResponseError) and "WRONGTYPE" not in str(result):
                # The message begins with the command, which may hold anybody's words.
                said = str(result).rpartition("caused error: ")[2]
                raise ServerError.of(type(result)(said))
        return [TypeError() if isinstance(result, ResponseError) else result for result in results]

    async def async_any_exists(self, keys: Collection[str]) -> bool:
        """Tell whether at least one of some keys is there."""
        async with _round_trip():
            return bool(keys and await self._redis.exists(*(self._prefix + key for key in keys)))

    async def async_scan(self, pattern: str) -> set[str]:
        """Return the keys that match, without the prefix."""
        found: set[str] = set()
        cursor = None
        while cursor != 0 and len(found) < MOST_KEYS:
            async with _round_trip():
                cursor, keys = await self._redis.scan(
                    cursor or 0, self._prefix + pattern, SCAN_STEP
                )
            found |= {key.decode(errors="replace").removeprefix(self._prefix) for key in keys}
        return found
