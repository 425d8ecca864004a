"""How SQLAlchemy reaches the file, and a PostgreSQL server."""

from contextlib import closing, suppress
import os
import socket
import threading
from typing import Any

from homeassistant.helpers.json import json_dumps
from homeassistant.util.json import json_loads
import sqlalchemy as sa

from ..faults import Fault, ServerError

CONNECT_TIMEOUT_S, STATEMENT_TIMEOUT_S, LOCK_TIMEOUT_S = 5, 20, 2
# For each transaction, since a pooler such as PgBouncer refuses them as options of a connection.
_LIMITS = (
    f"SET LOCAL statement_timeout = '{STATEMENT_TIMEOUT_S}s';"
    f"SET LOCAL lock_timeout = '{LOCK_TIMEOUT_S}s'"
)
# The cache goes with each transaction's connection, but the thread keeps the memory that it took.
_SMALL_CACHE = "PRAGMA cache_size = -256"  # in kB, for SQLite's 2,000
# Core's JSON is several times as fast as the standard library's, and never writes NaN.
_SHARED: dict[str, Any] = {
    "hide_parameters": True,
    "json_serializer": json_dumps,
    "json_deserializer": json_loads,
}


class File:
    """A SQLite file, which is open only while it is in use."""

    def __init__(self, path: str) -> None:
        """Prepare to open it."""
        self.engine = sa.create_engine(
            sa.URL.create("sqlite", database=path),
            connect_args={"timeout": 1},
            poolclass=sa.NullPool,
            **_SHARED,
        )
        sa.event.listen(self.engine, "begin", lambda begun: begun.exec_driver_sql(_SMALL_CACHE))

    def close(self) -> None:
        """Let it go."""
        self.engine.dispose()


class Server:
    """One connection to PostgreSQL, which another thread can cut."""

    def __init__(self, url: str) -> None:
        """Prepare to connect."""
        # SQLAlchemy would take the rest of a password after an @ for the host, and quote it.
        login, at, place = url.rpartition("@")
        parsed = sa.make_url(login.replace("@", "%40") + at + place)
        self.engine = sa.create_engine(
            parsed.set(drivername="postgresql+psycopg"),
            # A pooler would run a prepared statement on a connection that doesn't have it.
            connect_args={"connect_timeout": CONNECT_TIMEOUT_S, "prepare_threshold": None},
            pool_size=1,
            pool_pre_ping=True,
            **_SHARED,
        )
        self._socket: socket.SocketType | None = None
        self._closed = False
        self._lock = threading.Lock()
        sa.event.listen(self.engine, "do_connect", self._connect)
        sa.event.listen(self.engine, "begin", lambda begun: begun.exec_driver_sql(_LIMITS))

    def close(self) -> None:
        """Hang up for good, without blocking. A statement under way fails at once."""
        self.engine.dispose()
        with self._lock:
            self._closed = True
            self._cut()

    def _connect(self, dialect: sa.Dialect, _: object, args: Any, options: Any) -> Any:
        if self._closed:
            raise ServerError(Fault.HUNG_UP)
        connection: Any = dialect.connect(*args, **options)
        with self._lock:
            self._cut()
            # A copy, because the driver's own number may be closed and given to another file.
            self._socket = socket.SocketType(fileno=os.dup(connection.fileno()))
            if self._closed:
                self._cut()
        return connection

    def _cut(self) -> None:
        if self._socket:
            with closing(self._socket), suppress(OSError):
                self._socket.shutdown(socket.SHUT_RDWR)
            self._socket = None
