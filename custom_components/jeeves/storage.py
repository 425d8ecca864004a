"""Versioned files of dataclasses, which are never overwritten when they can't be read."""

from collections.abc import Callable
from functools import partial
import logging
from pathlib import Path
from typing import Any, override

from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import (
    ConfigEntryError,
    HomeAssistantError,
    UnsupportedStorageVersionError,
)
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.json import json_bytes, json_fragment
from homeassistant.helpers.storage import Store
from homeassistant.util import dt as dt_util
from homeassistant.util.file import WriteError
from probatio import DataclassSchema, Invalid

from .const import DOMAIN

_LOGGER = logging.getLogger(__name__)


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
        self._write_error: WriteError | None = None

    async def async_read(self) -> T | None:
        """Return the record. A damaged file is set aside; a newer release's stops set-up."""
        try:
            if (data := await self.async_load()) is None:
                return None
            return await self.hass.async_add_executor_job(self._parse, data)
        except UnsupportedStorageVersionError as error:
            raise ConfigEntryError(
                translation_domain=DOMAIN,
                translation_key="store_too_new",
                translation_placeholders={"file": self.key},
            ) from error
        except (Invalid, HomeAssistantError, KeyError, TypeError, NotImplementedError) as error:
            await self._async_set_aside(error)
            return None

    def _parse(self, data: Any) -> T:
        record: T = DataclassSchema(self._kind)(data)
        return record

    async def _async_set_aside(self, error: Exception) -> None:
        path = Path(self.path)
        aside = path.with_name(f"{path.name}.corrupt.{dt_util.utcnow():%Y%m%d%H%M%S}")
        await self.hass.async_add_executor_job(path.rename, aside)
        _LOGGER.warning("Could not read %s (%s); moved it to %s", path, type(error).__name__, aside)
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
    def async_write_within(self, seconds: float, snapshot: Callable[[], T]) -> None:
        """Save soon. Unlike `async_delay_save`, steady changes never put the write off."""
        due = self.hass.loop.time() + seconds
        if self._save_due is None or due < self._save_due:
            self._save_due = due
            self.async_delay_save(snapshot, seconds)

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
        """Write compactly, and note a failure, which the base class only logs."""
        self._save_due = None
        record = data.pop("data_func")() if "data_func" in data else data.pop("data")
        try:
            await super()._async_write_data(data | {"data_func": partial(_compact, record)})
        except WriteError as error:
            self._write_error = error
            raise
        self._write_error = None
