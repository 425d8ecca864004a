"""Versioned files of dataclasses, which are never overwritten when they can't be read."""

from collections.abc import Callable
from functools import partial, reduce
import logging
import math
from operator import getitem
from pathlib import Path
from typing import Annotated, Any, override

from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import (
    ConfigEntryError,
    ConfigEntryNotReady,
    HomeAssistantError,
    UnsupportedStorageVersionError,
)
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.json import json_bytes, json_fragment, save_json
from homeassistant.helpers.storage import Store
from homeassistant.util import dt as dt_util
from homeassistant.util.file import WriteError
from probatio import DataclassSchema, Invalid, MultipleInvalid, Range

from .const import DOMAIN

_LOGGER = logging.getLogger(__name__)

LATEST_TIME = 32_503_680_000  # the year 3000; any time of today's in milliseconds is later

# Seconds since 1970. Not a `type` statement, which the schema would not look into.
Timestamp = Annotated[float, Range(min=0, max=LATEST_TIME)]

type _Keys = tuple[Any, ...]


def salvage[T](kind: type[T], data: Any) -> tuple[T, list[dict[str, Any]]]:
    """Read a dataclass, less the records in it that can't be used. Return those too."""
    schema = DataclassSchema(kind)
    damaged: list[dict[str, Any]] = []
    while True:
        try:
            return schema(data), damaged
        except MultipleInvalid as invalid:
            if not all(error.path for error in invalid.errors):
                raise
            paths = {_record_at(data, tuple(error.path)) for error in invalid.errors}
        # From the end, so that taking one item out of a list moves no other that is to go.
        for path in sorted(paths, reverse=True):
            parent = reduce(getitem, path[:-1], data)
            damaged.append({"path": path, "value": parent.pop(path[-1])})


def _record_at(data: Any, path: _Keys) -> _Keys:
    """Return what a bad value costs: the outermost item of a list, or the innermost record."""
    record = path[:1]
    for depth, key in enumerate(path, 1):
        if isinstance(data, dict) and key not in data:
            break
        data = data[key]
        if isinstance(data, dict) or isinstance(key, int):
            record = path[:depth]
            if isinstance(key, int):
                break
    return record


def _compact(record: object) -> json_fragment:
    """Serialize without indents, which treble the size of lists of numbers."""
    try:
        return json_fragment(json_bytes(record))
    except TypeError as error:
        raise WriteError(error) from error


class RecordStore[T](Store[Any]):
    """One dataclass, kept in `.storage/jeeves.<name>`."""

    def __init__(
        self, hass: HomeAssistant, name: str, kind: type[T], *, version: int, large: bool = False
    ) -> None:
        """Describe the file. A `large` record is serialized in a thread, so must not change."""
        super().__init__(
            hass,
            version,
            f"{DOMAIN}.{name}",
            private=True,
            atomic_writes=True,
            serialize_in_event_loop=not large,
        )
        self._kind = kind
        self._save_due: float | None = None
        self._written_at = -math.inf
        self._write_error: WriteError | None = None

    async def async_read(self) -> T | None:
        """Return the record. What is damaged is set aside; a newer release's file stops set-up."""
        try:
            if (data := await self.async_load()) is None:
                return None
            record, damaged = await self.hass.async_add_executor_job(salvage, self._kind, data)
        except UnsupportedStorageVersionError as error:
            raise ConfigEntryError(
                translation_domain=DOMAIN,
                translation_key="store_too_new",
                translation_placeholders={"file": self.key},
            ) from error
        except Invalid, HomeAssistantError, KeyError, TypeError, NotImplementedError:
            await self._async_set_aside(Path(self.path).rename)
            return None
        if damaged:
            await self._async_set_aside(lambda path: save_json(str(path), damaged, private=True))
            await self.async_save(record)
        return record

    async def _async_set_aside(self, keep_at: Callable[[Path], object]) -> None:
        aside = Path(f"{self.path}.corrupt.{dt_util.utcnow():%Y%m%d%H%M%S}")
        _LOGGER.warning("Could not read all of %s; what was damaged is in %s", self.path, aside)
        try:
            await self.hass.async_add_executor_job(keep_at, aside)
        except (OSError, WriteError) as error:
            raise ConfigEntryNotReady(
                translation_domain=DOMAIN,
                translation_key="store_not_written",
                translation_placeholders={"file": aside.name, "error": str(error)},
            ) from error
        ir.async_create_issue(
            self.hass,
            DOMAIN,
            f"store_damaged_{self.key}",
            is_fixable=True,
            is_persistent=True,
            severity=ir.IssueSeverity.ERROR,
            translation_key="store_damaged",
            translation_placeholders={"file": self.key, "path": str(aside)},
        )

    @callback
    def async_write_within(
        self, seconds: float, snapshot: Callable[[], T], *, rest_s: float = 0
    ) -> None:
        """Save soon, but no sooner than `rest_s` after the last time, to spare an SD card.

        Unlike with `async_delay_save`, steady changes never put the write off.
        """
        now = self.hass.loop.time()
        due = max(now + seconds, self._written_at + rest_s)
        if self._save_due is None or due < self._save_due:
            self._save_due = due
            self.async_delay_save(snapshot, due - now)

    async def async_write(self, record: T) -> None:
        """Save now, and raise if the record did not reach the disk."""
        await self.async_save(record)
        if error := self._write_error:
            raise HomeAssistantError(
                translation_domain=DOMAIN,
                translation_key="store_not_written",
                translation_placeholders={"file": self.key, "error": str(error)},
            ) from error

    @override
    async def async_remove(self) -> None:
        """Remove the file, and any damaged ones that were set aside."""
        await super().async_remove()
        await self.hass.async_add_executor_job(self._remove_set_aside)
        # Core sets aside a file that isn't JSON, under an issue of its own.
        for domain, issue_id in list(ir.async_get(self.hass).issues):
            if issue_id.startswith(f"storage_corruption_{self.key}_"):
                ir.async_delete_issue(self.hass, domain, issue_id)

    def _remove_set_aside(self) -> None:
        for aside in Path(self.path).parent.glob(f"{self.key}.corrupt.*"):
            aside.unlink()

    @override
    async def _async_write_data(self, data: dict[str, Any]) -> None:
        """Write compactly, and note a failure.

        The method is private, but nothing public tells of a failure, which `Store` only logs.
        Writing the file by hand instead would leave core's cache of it stale.
        """
        self._save_due, self._written_at = None, self.hass.loop.time()
        record = data.pop("data_func")() if "data_func" in data else data.pop("data")
        try:
            await super()._async_write_data(data | {"data_func": partial(_compact, record)})
        except WriteError as error:
            self._note_write(error)
            raise
        self._note_write(None)

    def _note_write(self, error: WriteError | None) -> None:
        """Keep a repair issue open for as long as the file can't be written."""
        before, self._write_error = self._write_error, error
        if error:
            ir.async_create_issue(
                self.hass,
                DOMAIN,
                f"store_not_written_{self.key}",
                is_fixable=False,
                severity=ir.IssueSeverity.ERROR,
                translation_key="store_not_written",
                translation_placeholders={"file": self.key, "error": str(error)},
            )
        elif before:
            ir.async_delete_issue(self.hass, DOMAIN, f"store_not_written_{self.key}")
