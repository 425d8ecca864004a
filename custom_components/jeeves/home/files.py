"""The rooms' two files. Learning is large and can wait, so it is apart from what can't."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, override

from homeassistant.core import CALLBACK_TYPE, HassJob, HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.event import async_call_later

from ..const import HOUR, MINUTE
from ..storage import RecordStore
from .migration import from_version_1
from .records import HomeRecord, Learning

VERSION = 2
SOON_S = 3
REST_S = 5 * MINUTE  # between writes, however busy an automation keeps a lamp
STAYS_WITHIN_S = 30 * MINUTE
LEARNING_WITHIN_S = 4 * HOUR
FIRST_RETRY_S, LONGEST_RETRY_S = 1, MINUTE


class RoomsStore(RecordStore[HomeRecord]):
    """Switches, stays, and who owns each lamp."""

    @override
    async def _async_migrate_func(
        self, old_major_version: int, old_minor_version: int, old_data: Any
    ) -> Any:
        return from_version_1(old_data) if old_major_version == 1 else old_data


def rooms_store(hass: HomeAssistant) -> RoomsStore:
    """Return the file for how the rooms stand."""
    return RoomsStore(hass, "rooms", HomeRecord, version=VERSION)


def learning_store(hass: HomeAssistant) -> RecordStore[Learning]:
    """Return the file for what the rooms have learned."""
    return RecordStore(hass, "learning", Learning, version=1)


class RoomFiles:
    """Writes each file as seldom as its contents allow, to spare an SD card."""

    def __init__(self, hass: HomeAssistant) -> None:
        """Name the files."""
        self.snapshot: Callable[[], HomeRecord] = HomeRecord
        self._hass = hass
        self._rooms = rooms_store(hass)
        self._learning = learning_store(hass)
        self._retry_s = FIRST_RETRY_S
        self._cancel_retry: CALLBACK_TYPE = lambda: None

    async def async_read(self) -> HomeRecord:
        """Put the record together."""
        record = await self._rooms.async_read() or HomeRecord()
        if learning := await self._learning.async_read():
            return record.with_learning(learning)
        if record.rooms:
            # Version 1 kept the learning with the rest, and the next write would leave it out.
            await self._learning.async_save(record.learning())
        return record

    @callback
    def async_note_reading(self, *, changed_an_owner: bool) -> None:
        """See that what a reading changed is saved in good time."""
        seconds = SOON_S if changed_an_owner else STAYS_WITHIN_S
        self._rooms.async_write_within(seconds, self._standing, rest_s=REST_S)
        self._learning.async_write_within(LEARNING_WITHIN_S, self._learned)

    @callback
    def async_note_learning(self) -> None:
        """Save soon, as learning has been replaced."""
        self._rooms.async_write_within(SOON_S, self._standing)
        self._learning.async_write_within(SOON_S, self._learned)

    async def async_write_now(self) -> None:
        """Put a wish on disk before it is acknowledged. If that fails, say so and keep trying."""
        self._cancel_retry()
        try:
            await self._rooms.async_write(self._standing())
        except HomeAssistantError:
            job = HassJob(self._async_retry, cancel_on_shutdown=True)
            self._cancel_retry = async_call_later(self._hass, self._retry_s, job)
            self._retry_s = min(2 * self._retry_s, LONGEST_RETRY_S)
            raise
        self._retry_s = FIRST_RETRY_S

    async def async_close(self) -> None:
        """Save everything."""
        self._cancel_retry()
        await self._learning.async_save(self._learned())
        await self._rooms.async_save(self._standing())

    async def _async_retry(self, _: object) -> None:
        with suppress(HomeAssistantError):
            await self.async_write_now()

    def _standing(self) -> HomeRecord:
        return self.snapshot().with_learning(Learning())

    def _learned(self) -> Learning:
        return self.snapshot().learning()
