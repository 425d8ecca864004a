"""What is kept of episodes outside the database: each room's latest, and those that wait.

The record is rewritten every few minutes, so it has to stay small. Closed episodes that wait
for the database go into a journal beside it, where each is written once.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
import os
from pathlib import Path
from typing import Annotated, Literal, override

from homeassistant.core import HomeAssistant
from homeassistant.helpers.json import json_bytes
from homeassistant.util.file import WriteError, write_utf8_file_atomic
from homeassistant.util.json import json_loads
from probatio import DataclassSchema, Invalid

from ..storage import RecordStore, Timestamp
from .connection import is_usable
from .episode import Episode
from .rows import Row

MOST_LINES = 10_000  # twice the queue, so that a full one is rewritten once in 5,000 episodes


def _usable(url: str) -> str:
    if not is_usable(url):
        raise Invalid("not a database's URL")
    return url


_Url = Annotated[str, _usable]


@dataclass(slots=True)
class ArchiveRecord:
    """What has yet to reach the database, and where the earlier episodes are."""

    latest: dict[str, Episode] = field(default_factory=dict)  # each room's, by area
    waiting: dict[str, Row] = field(default_factory=dict)
    dropped: int = 0
    url: _Url = ""  # empty for the file
    earlier: dict[_Url, Timestamp] = field(default_factory=dict)  # to move from, and since when
    saved_at: Timestamp = 0.0


@dataclass(frozen=True, slots=True)
class _Line:
    version: Literal[1]
    row: Row


class EpisodeStore(RecordStore[ArchiveRecord]):
    """`.storage/jeeves.episodes`, and its journal."""

    def __init__(self, hass: HomeAssistant) -> None:
        """Describe the files."""
        super().__init__(hass, "episodes", ArchiveRecord, version=1, large=True)
        self._journal = Path(f"{self.path}.waiting")
        self._journalled: dict[str, Row] = {}
        self._lines = 0

    @override
    async def async_read(self) -> ArchiveRecord:
        """Return the record, with all that waits in it, oldest first."""
        record = await super().async_read() or ArchiveRecord()
        rows, damaged = await self.hass.async_add_executor_job(self._read_journal)
        self._journalled, self._lines = {row.uid: row for row in rows}, len(rows)
        waiting = dict(self._journalled)
        for uid, row in record.waiting.items():
            waiting[uid] = max(waiting.get(uid, row), row, key=lambda copy: copy.progress)
        record.waiting = waiting
        if damaged:
            await self._async_set_aside(lambda aside: self._set_aside(damaged, aside, rows))
        return record

    def snapshot(self, record: ArchiveRecord, now: float) -> ArchiveRecord:
        """Return a copy to save, less what the journal has."""
        return replace(
            record,
            latest=dict(record.latest),
            waiting={row.uid: row for row in self._unjournalled(record)},
            earlier=dict(record.earlier),
            saved_at=now,
        )

    async def async_journal(self, record: ArchiveRecord) -> None:
        """Add the closed episodes that wait to the journal, or delete it when none does."""
        run = self.hass.async_add_executor_job
        closed = {uid: row for uid, row in record.waiting.items() if row.ended_at is not None}
        new = [row for row in self._unjournalled(record) if row.uid in closed]
        try:
            if self._lines and (not closed or self._lines + len(new) > MOST_LINES):
                await run(self._rewrite, closed.values())
                self._lines = len(closed)
            elif new:
                await run(self._append, new)
                self._lines += len(new)
        except OSError, WriteError:
            return  # They stay in the record, whose own write reports a full disk.
        self._journalled = closed

    @override
    async def async_remove(self) -> None:
        await super().async_remove()
        await self.hass.async_add_executor_job(self._rewrite, [])

    def _unjournalled(self, record: ArchiveRecord) -> list[Row]:
        return [row for uid, row in record.waiting.items() if self._journalled.get(uid) is not row]

    def _read_journal(self) -> tuple[list[Row], list[bytes]]:
        rows: list[Row] = []
        damaged: list[bytes] = []
        if self._journal.exists():
            schema = DataclassSchema(_Line)
            for line in filter(None, self._journal.read_bytes().splitlines()):
                try:
                    rows.append(schema(json_loads(line)).row)
                except Invalid, ValueError:
                    damaged.append(line)
        return rows, damaged

    def _set_aside(self, damaged: list[bytes], aside: Path, rest: list[Row]) -> None:
        write_utf8_file_atomic(f"{aside}.waiting", b"\n".join(damaged), private=True, mode="wb")
        self._rewrite(rest)

    def _rewrite(self, rows: Iterable[Row]) -> None:
        if lines := _lines(rows):
            write_utf8_file_atomic(str(self._journal), lines, private=True, mode="wb")
        else:
            self._journal.unlink(missing_ok=True)

    def _append(self, rows: Iterable[Row]) -> None:
        self._journal.parent.mkdir(exist_ok=True)
        self._journal.touch(mode=0o600)
        with self._journal.open("ab") as journal:
            journal.write(_lines(rows))
            journal.flush()
            os.fsync(journal.fileno())


def _lines(rows: Iterable[Row]) -> bytes:
    # The break comes first, so that a line that a power cut tore doesn't spoil the next.
    return b"".join(b"\n" + json_bytes(_Line(1, row)) for row in rows)
