"""A SQLite file and a real PostgreSQL, and the ways in which each can fail."""

from contextlib import closing, contextmanager
import os
from pathlib import Path
import shutil
import signal
import sqlite3
import subprocess
from urllib.parse import quote

import psycopg
import sqlalchemy as sa

PASSWORD = "c0rrect@h/rse"
UNPRIVILEGED = "nobody"


class Server:
    """Listens only on a socket in its own directory."""

    def __init__(self, directory: Path) -> None:
        self.directory = directory
        self._data = directory / "data"
        # PostgreSQL refuses to run as root.
        self._user = {"user": UNPRIVILEGED, "extra_groups": []} if os.geteuid() == 0 else {}
        if self._user:
            shutil.chown(directory, UNPRIVILEGED)
        secret = directory / "password"
        secret.write_text(PASSWORD)
        secret.chmod(0o644)
        options = "--username=jeeves --auth=scram-sha-256 --encoding=UTF8 --locale=C --no-sync"
        self._run("initdb", *options.split(), f"--pwfile={secret}")

    def _run(self, *command: str) -> None:
        arguments = [*command, "-D", self._data]
        subprocess.run(arguments, check=True, capture_output=True, cwd=self.directory, **self._user)

    def start(self) -> None:
        options = f"-c listen_addresses='' -c fsync=off -k {self.directory}"
        self._run("pg_ctl", "start", "-l", str(self.directory / "log"), "-o", options)

    def stop(self) -> None:
        self._run("pg_ctl", "stop", "-m", "fast")

    def url(self, name: str, password: str = PASSWORD, user: str = "jeeves") -> str:
        return f"postgresql://{user}:{quote(password, safe='')}@/{name}?host={self.directory}"


class Postgres:
    """An empty database on the server."""

    def __init__(self, server: Server, name: str) -> None:
        self.server, self.name, self.url = server, name, server.url(name)
        with psycopg.connect(server.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")

    def sql(self, statement: str) -> list[tuple]:
        with psycopg.connect(self.url) as connection:
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else []

    @contextmanager
    def down(self):
        self.server.stop()
        try:
            yield "connection"
        finally:
            self.server.start()

    @contextmanager
    def locked(self):
        with psycopg.connect(self.url) as connection:
            connection.execute("LOCK TABLE behavioral_episodes")
            yield "locked"

    @contextmanager
    def frozen(self):
        """Stop the process that serves Jeeves. Its socket stays open."""
        ((pid,),) = self.sql(
            "SELECT pid FROM pg_stat_activity WHERE datname = current_database() "
            "AND backend_type = 'client backend' AND pid != pg_backend_pid()"
        )
        os.kill(pid, signal.SIGSTOP)
        try:
            yield "no answer"
        finally:
            os.kill(pid, signal.SIGCONT)

    def full(self):
        return self._raising("disk_full")

    def corrupt(self):
        return self._raising("data_corrupted")

    @contextmanager
    def _raising(self, condition: str):
        """Have the server answer writes with an error that a test can't cause for real."""
        self.sql(
            f"CREATE FUNCTION fail() RETURNS trigger AS 'BEGIN RAISE {condition}; END' "
            "LANGUAGE plpgsql; "
            "CREATE TRIGGER fail BEFORE INSERT ON behavioral_episodes EXECUTE FUNCTION fail()"
        )
        yield condition.partition("_")[2]
        self.sql("DROP FUNCTION fail CASCADE")


class File:
    """The default database."""

    url = ""

    def __init__(self, config_dir: Path) -> None:
        self.path = config_dir / "jeeves_episodes.db"

    def sql(self, statement: str) -> list[tuple]:
        with closing(sqlite3.connect(self.path, autocommit=True)) as connection:
            return connection.execute(statement).fetchall()

    @contextmanager
    def down(self):
        aside = self.path.rename(self.path.with_suffix(".aside"))
        self.path.mkdir()
        yield "unable to open"
        self.path.rmdir()
        aside.rename(self.path)

    @contextmanager
    def locked(self):
        with closing(sqlite3.connect(self.path, autocommit=True)) as connection:
            connection.execute("BEGIN EXCLUSIVE")
            yield "locked"

    @contextmanager
    def full(self):
        def forbid_growth(connection, _):
            connection.execute("PRAGMA max_page_count = 1")

        sa.event.listen(sa.Engine, "connect", forbid_growth)
        try:
            yield "full"
        finally:
            sa.event.remove(sa.Engine, "connect", forbid_growth)

    @contextmanager
    def corrupt(self):
        whole = self.path.read_bytes()
        self.path.write_bytes(b"rubbish" * 1000)
        yield "not a database"
        assert self.path.read_bytes() == b"rubbish" * 1000
        self.path.write_bytes(whole)
