"""The household's episodes and routines, for the rest of Jeeves."""

import asyncio
from collections.abc import Collection
from datetime import datetime, timedelta
import time
from typing import Any, Self

from homeassistant.const import EVENT_HOMEASSISTANT_STOP
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.util import dt as dt_util

from ..collector.readings import Reading
from ..const import DAY, EVENT_ROUTINE_MISSED, HOUR, MINUTE
from ..home.home import Home
from ..home.live_room import LiveRoom
from ..lighting.lamp import Report
from . import watch
from .archive import Archive
from .coordinator import ActivityCoordinator
from .documents import Document
from .episode import Episode
from .events import EpisodeEvents
from .routines import Finder, Routine
from .rows import Outline, Row
from .store import ArchiveRecord, EpisodeStore

ROUTINES_FROM_S = 56 * DAY
ROUTINES_FRESH_S = HOUR
SAVE_WITHIN_S = 15 * MINUTE
FIRST_WATCH_AFTER_S = 5 * MINUTE
LOOK_AGAIN_AFTER = timedelta(hours=6)
TRY_AGAIN_AFTER_S = 5 * MINUTE
LONGEST_RESTART_S = HOUR


def behavior_store(hass: HomeAssistant) -> EpisodeStore:
    """Return the files for open episodes, and those that wait for the database."""
    return EpisodeStore(hass)


class Behavior:
    """Every room's diary, and the archive behind them."""

    def __init__(self, home: Home, store: EpisodeStore, record: ArchiveRecord) -> None:
        """Start following the rooms."""
        hass, entry = home.hass, home.entry
        self.archive = Archive(hass, entry, record, self._async_keep_waiting)
        # After a long stop, nobody knows how a stay went on or what was done meanwhile.
        stopped_long = record.saved_at and time.time() - record.saved_at > LONGEST_RESTART_S
        self._watching_since = time.time() if stopped_long else 0
        self._reported: dict[tuple[object, ...], float] = {}
        events = EpisodeEvents(hass, entry)
        self.rooms = {
            room_id: ActivityCoordinator(home, live, record.latest.get(room_id), self._keep, events)
            for room_id, live in home.rooms.items()
        }
        self._home = home
        self._store = store
        self._routines: tuple[float, list[Routine]] = (0, [])
        for room_id in record.latest.keys() - self.rooms.keys():
            if (orphan := record.latest.pop(room_id)).end is None:
                orphan.close("room_removed")
                self.archive.async_put(Row.of(orphan, home.household.time_zone))
                events.async_closed(orphan)
        for coordinator in self.rooms.values():
            if stopped_long:
                coordinator.async_interrupt()
            coordinator.async_review()
        entry.async_on_unload(home.async_listen(self._heard))
        entry.async_on_unload(self._async_stop)
        entry.async_on_unload(hass.bus.async_listen(EVENT_HOMEASSISTANT_STOP, self._async_stop))
        entry.async_create_background_task(hass, self._async_watch_forever(), "watch routines")

    @classmethod
    async def async_start(cls, home: Home) -> Self:
        """Load what was kept. The database is not touched until it is needed."""
        store = behavior_store(home.hass)
        return cls(home, store, await store.async_read())

    async def async_page(
        self,
        areas: Collection[str] | None,
        start: float,
        end: float,
        after: tuple[float, int] | None,
        limit: int,
    ) -> list[tuple[float, int, Document]]:
        """Return episodes that overlap a period, oldest first."""
        self._keep_open_episodes()
        return await self.archive.async_read(
            lambda database: database.page(areas, start, end, after, limit)
        )

    async def async_outlines(self, start: float, end: float) -> list[Outline]:
        """Return where people were in a period, oldest first."""
        self._keep_open_episodes()
        last = min(end, time.time())
        return await self.archive.async_read(
            lambda database: database.outlines(start, last, guests=True)
        )

    async def async_routines(
        self, start: float | None = None, end: float | None = None
    ) -> list[Routine]:
        """Return the routines of a period, by default the last eight weeks."""
        now, zone = time.time(), self._home.household.time_zone
        usual = start is None and end is None
        if usual and self._routines[1] and 0 <= now - self._routines[0] < ROUTINES_FRESH_S:
            return self._routines[1]
        last = now if end is None else min(end, now)
        first = last - ROUTINES_FROM_S if start is None else start
        episodes = await self.archive.async_read(
            lambda database: database.outlines(first, last, guests=False)
        )
        found = await self._home.hass.async_add_executor_job(
            lambda: Finder(episodes, zone).routines()
        )
        if usual:
            self._routines = (now, found)
        return found

    @callback
    def _heard(self, live: LiveRoom, reading: Reading, report: Report | None) -> None:
        self.rooms[live.room.id].async_sense(reading, report)
        # So that a power cut loses only the last minutes of an open episode.
        if self.rooms[live.room.id].diary.open:
            self._save_soon()

    def _keep(self, episode: Episode) -> None:
        self.archive.record.latest[episode.area_id] = episode
        self.archive.async_put(Row.of(episode, self._home.household.time_zone))

    def _keep_open_episodes(self) -> None:
        for coordinator in self.rooms.values():
            if episode := coordinator.diary.open:
                self._keep(episode)

    def _snapshot(self) -> ArchiveRecord:
        return self._store.snapshot(self.archive.record, time.time())

    def _save_soon(self) -> None:
        self._store.async_write_within(SAVE_WITHIN_S, self._snapshot)

    async def _async_keep_waiting(self) -> None:
        await self._store.async_journal(self.archive.record)
        self._save_soon()

    async def _async_stop(self, *_: Any) -> None:
        for coordinator in self.rooms.values():
            if coordinator.diary.open:
                coordinator.async_review()
        await self._store.async_save(self._snapshot())
        self.archive.async_close()

    async def _async_watch_forever(self) -> None:
        await asyncio.sleep(FIRST_WATCH_AFTER_S)
        checked_to = dt_util.now() - timedelta(seconds=FIRST_WATCH_AFTER_S)
        while True:
            try:
                checked_to = await self._async_watch(checked_to)
            except HomeAssistantError:
                await asyncio.sleep(TRY_AGAIN_AFTER_S)

    async def _async_watch(self, after: datetime) -> datetime:
        """Wait for the next routines to be overdue, check them, and return when that was."""
        routines = await self.async_routines() if self.rooms else []
        checks = [
            (when, routine) for routine in routines if (when := watch.next_check(routine, after))
        ]
        due = min([after + LOOK_AGAIN_AFTER, *(when for when, _ in checks)])
        await asyncio.sleep(due.timestamp() - time.time() + 1)
        overdue = [routine for when, routine in checks if when == due]
        watched = due.timestamp() - watch.LOOKS_BACK_S >= self._watching_since
        recent = time.time() - due.timestamp() <= HOUR
        if overdue and watched and recent and self._home.household.learning:
            await self._async_report(overdue, due.timestamp())
        return due

    async def _async_report(self, routines: list[Routine], due: float) -> None:
        episodes = await self.async_outlines(due - DAY, time.time())
        for routine in routines:
            # Found afresh, a routine can move by some minutes and fall due again.
            key = (routine.kind, routine.areas, routine.activity)
            if due - self._reported.get(key, 0) > HOUR and watch.was_missed(routine, episodes, due):
                self._reported[key] = due
                self._home.hass.bus.async_fire(
                    EVENT_ROUTINE_MISSED, routine.describe() | {"area_id": routine.areas[0]}
                )
