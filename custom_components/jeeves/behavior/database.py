"""The `behavioral_episodes` table, in SQLite or PostgreSQL. Everything here blocks."""

from collections.abc import Collection, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from datetime import UTC, datetime
from importlib import import_module
import math
from types import ModuleType
from typing import Any

import sqlalchemy as sa
from sqlalchemy.schema import CreateColumn

from ..const import DAY
from ..faults import Fault, ServerError
from ..storage import LATEST_TIME
from .engines import File, Server
from .rows import Outline, Row

SCHEMA_VERSION = 1
BATCH = 500
LONGEST_EPISODE_S = 3 * DAY
_FILE_SCHEME = "sqlite:///"
_LOCATION = {
    "postgresql": "jsonld->'adl:activity'->'adl:location'->>'name'",
    "sqlite": """json_extract(jsonld, '$."adl:activity"."adl:location".name')""",
}
# SQLAlchemy's own inspection keeps its queries in memory, once more for each new connection.
_FIND_BY_NAME = {
    "postgresql": "SELECT to_regclass(:name)",
    "sqlite": "SELECT name FROM sqlite_master WHERE name = :name",
}


def _sql_of(dialect: str) -> ModuleType:
    """Return a dialect's own types and statements. Only the one in use is imported."""
    return import_module(f"sqlalchemy.dialects.{dialect}")


def _tables(dialect: str) -> tuple[sa.Table, sa.Table]:
    is_server = dialect == "postgresql"
    metadata = sa.MetaData()
    episodes = sa.Table(
        "behavioral_episodes",
        metadata,
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("jsonld", _sql_of(dialect).JSONB if is_server else sa.JSON, nullable=False),
        sa.Column("location", sa.Text, sa.Computed(_LOCATION[dialect], persisted=True)),
        sa.Column("created_at", sa.DateTime, server_default=sa.func.now()),
        # Jeeves's own columns may be null, so that other agents can write only the document.
        sa.Column("uid", sa.Text),
        sa.Column("started_at", sa.Double),
        sa.Column("ended_at", sa.Double),
        sa.Column("last_seen_at", sa.Double),
        sa.Column("activity", sa.Text),
        sa.Column("guests", sa.Boolean),
        sa.Column("played", sa.Text),
        sa.Index("idx_episodes_location", "location"),
        sa.Index("idx_episodes_uid", "uid", unique=True),
        sa.Index("idx_episodes_started", "started_at", "id"),
    )
    only_open: dict[str, Any] = {f"{dialect}_where": episodes.c.ended_at.is_(None)}
    sa.Index("idx_episodes_open", episodes.c.ended_at, **only_open)
    if is_server:
        sa.Index("idx_episodes_jsonld", episodes.c.jsonld, postgresql_using="gin")
    return episodes, sa.Table(
        "jeeves_schema", metadata, sa.Column("version", sa.Integer, nullable=False)
    )


def _create_if_missing(connection: sa.Connection, part: sa.Table | sa.Index) -> None:
    find = sa.text(_FIND_BY_NAME[connection.dialect.name])
    if not connection.scalar(find, {"name": part.name}):
        part.create(connection)


class Database:
    """The few statements that Jeeves needs."""

    def __init__(self, url: str) -> None:
        """Prepare to connect, which the first statement does."""
        is_file = url.startswith(_FILE_SCHEME)
        self._source = File(url.removeprefix(_FILE_SCHEME)) if is_file else Server(url)
        self._engine = self._source.engine
        self._episodes, self._versions = _tables(self._engine.dialect.name)
        self._prepared = False

    def close(self) -> None:
        """Let the connection go. This alone doesn't block, and may be called from any thread."""
        self._source.close()

    def _transaction(self) -> AbstractContextManager[sa.Connection]:
        if not self._prepared:
            self.prepare()
        return self._engine.begin()

    def prepare(self) -> None:
        """Make whatever is missing."""
        table = self._episodes
        with self._engine.begin() as connection:
            _create_if_missing(connection, self._versions)
            version = connection.scalar(sa.select(sa.func.max(self._versions.c.version)))
            if version and version > SCHEMA_VERSION:
                raise ServerError(Fault.NEWER_SCHEMA)
            _create_if_missing(connection, table)
            # Another agent may have made the table, with only the columns that it needs.
            no_rows = sa.select(sa.text("*")).select_from(table).limit(0)
            with connection.execute(no_rows) as result:
                present = set(result.keys())
            for column in table.columns:
                if column.name not in present:
                    definition = CreateColumn(column).compile(connection)
                    connection.execute(sa.text(f"ALTER TABLE {table.name} ADD COLUMN {definition}"))
            for index in table.indexes:
                _create_if_missing(connection, index)
            if not version:
                connection.execute(self._versions.insert().values(version=SCHEMA_VERSION))
        self._prepared = True

    def save(self, rows: Sequence[Row]) -> None:
        """Store episodes. Saving one twice leaves one."""
        self._upsert(rows, only_later=False)

    def merge(self, rows: Sequence[Row]) -> None:
        """Store another database's episodes. Of two copies, the one that runs later stands."""
        self._upsert(rows, only_later=True)

    def _upsert(self, rows: Sequence[Row], *, only_later: bool) -> None:
        names = list(Row.__dataclass_fields__)
        insert = _sql_of(self._engine.dialect.name).insert(self._episodes)
        old, new = self._episodes.c, insert.excluded
        later = (old.last_seen_at < new.last_seen_at) | (
            (old.last_seen_at == new.last_seen_at) & old.ended_at.is_(None)
        )
        statement = insert.on_conflict_do_update(
            index_elements=["uid"],
            set_={name: new[name] for name in names},
            where=later if only_later else None,
        )
        values = [{name: getattr(row, name) for name in names} for row in rows]
        with self._transaction() as connection:
            if values:
                connection.execute(statement, values)

    def tidy(self, keep_from: float, still_open: Collection[str]) -> None:
        """Drop what is too old, and close what a crash left open."""
        c = self._episodes.c
        old = sa.select(c.id).where(c.started_at < keep_from).limit(20 * BATCH)
        deleted = 1
        while deleted:
            with self._transaction() as connection:
                deleted = connection.execute(self._episodes.delete().where(c.id.in_(old))).rowcount
        orphans = self._rows(
            c.ended_at.is_(None) & c.uid.not_in(still_open) & self._is_ours(), limit=None
        )
        self.save([_closed(row) for _, row in orphans])

    def batch(self, after: int) -> list[tuple[int, Row]]:
        """Return the next few of Jeeves's episodes after a row's id, each with its own."""
        c = self._episodes.c
        return self._rows((c.id > after) & self._is_ours(), limit=BATCH)

    def _is_ours(self) -> Any:
        """Pass over other programs' rows, and any whose times have been made absurd."""
        c = self._episodes.c
        times = (c.started_at, c.last_seen_at, sa.func.coalesce(c.ended_at, 0))
        # As expressions, so that the planner doesn't take these for a useful range.
        return sa.and_(c.uid.is_not(None), *((at + 0).between(0, LATEST_TIME) for at in times))

    def _rows(self, condition: Any, limit: int | None) -> list[tuple[int, Row]]:
        c = self._episodes.c
        query = sa.select(c.id, *(c[name] for name in Row.__dataclass_fields__)).where(condition)
        with self._transaction() as connection:
            found = connection.execute(query.order_by(c.id).limit(limit) if limit else query)
            return [(row[0], Row(*row[1:])) for row in found]

    def _overlapping(self, start: float, end: float, began_from: float = -math.inf) -> Any:
        c = self._episodes.c
        return sa.and_(
            c.started_at >= max(began_from, start - LONGEST_EPISODE_S),
            c.started_at < end,
            sa.func.coalesce(c.ended_at, end) >= start,
            self._is_ours(),
        )

    def page(
        self,
        areas: Collection[str] | None,
        start: float,
        end: float,
        after: tuple[float, int] | None,
        limit: int,
    ) -> list[tuple[float, int, dict[str, Any]]]:
        """Return the documents of a period, oldest first, each with its place in that order."""
        c = self._episodes.c
        period = self._overlapping(start, end, after[0] if after else -math.inf)
        query = sa.select(c.started_at, c.id, c.jsonld).where(period)
        if areas is not None:
            # As an expression, so that the planner goes by time and not through a room's years.
            query = query.where((c.location + "").in_(areas))
        if after:
            query = query.where(sa.tuple_(c.started_at, c.id) > after)
        with self._transaction() as connection:
            return [
                tuple(row)
                for row in connection.execute(query.order_by(c.started_at, c.id).limit(limit))
            ]

    def outlines(self, start: float, end: float, *, guests: bool) -> list[Outline]:
        """Return the episodes that overlap a period, oldest first. An open one runs to `end`."""
        c = self._episodes.c
        query = sa.select(
            c.location, c.started_at, sa.func.coalesce(c.ended_at, end), c.activity, c.played
        )
        query = query.where(
            self._overlapping(start, end), sa.true() if guests else sa.not_(c.guests)
        )
        with self._transaction() as connection:
            return [Outline(*row) for row in connection.execute(query.order_by(c.started_at))]


def _closed(row: Row) -> Row:
    ending = {
        "jeeves:endedAt": datetime.fromtimestamp(row.last_seen_at, UTC).isoformat(
            timespec="seconds"
        ),
        "jeeves:duration": f"PT{round(row.last_seen_at - row.started_at)}S",
        "jeeves:endReason": "interrupted",
    }
    return replace(row, ended_at=row.last_seen_at, jsonld=row.jsonld | ending)
