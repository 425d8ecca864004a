"""The household's episodes and routines, for the rest of Jeeves."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Collection
from datetime import datetime, timedelta
from functools import partial
import time
from typing import Any, Self

from homeassistant.const import EVENT_HOMEASSISTANT_STOP
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.util import dt as dt_util

from ..collector.readings import Reading
from ..const import DAY, EVENT_ROUTINE_MISSED, HOUR, MINUTE
from ..home.home import Home
from ..home.state import RoomState
from ..lighting.report import Report
from . import watch
from .archive import Archive
from .diarist import Diarist
from .documents import Document
from .episode import Activity, Episode
from .events import EpisodeEvents
from .routines import Routine, RoutineFinder
from .rows import Outline, Row
from .store import ArchiveRecord, EpisodeStore

ROUTINES_FROM_S = 56 * DAY
ROUTINES_FRESH_S = HOUR
SAVE_WITHIN_S = 30 * MINUTE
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
        self._events = EpisodeEvents(hass, entry)
        self._home = home
        self._store = store
        self._routines: tuple[float, list[Routine]] = (0, [])
        self._listeners: dict[str | None, list[Callable[[str], None]]] = defaultdict(list)
        self._diarists = {room.id: self._new_diarist(room) for room in home.states.values()}
        for room_id in record.latest.keys() - self._diarists.keys():
            self._close_for_good(room_id)
        for diarist in self._diarists.values():
            if stopped_long:
                diarist.async_interrupt()
            diarist.async_review()
        entry.async_on_unload(home.async_follow(self._room_changed))
        entry.async_on_unload(home.async_listen(self._heard))
        entry.async_on_unload(self._async_stop)
        entry.async_on_unload(hass.bus.async_listen(EVENT_HOMEASSISTANT_STOP, self._async_stop))
        entry.async_create_background_task(hass, self._async_watch_forever(), "watch routines")

    @classmethod
    async def async_start(cls, home: Home) -> Self:
        """Load what was kept. The database is not touched until it is needed."""
        store = behavior_store(home.hass)
        return cls(home, store, await store.async_read())

    def activity_in(self, room_id: str) -> Activity | None:
        """Return what somebody seems to be doing in a room, or None if it is empty."""
        diarist = self._diarists.get(room_id)
        return diarist.activity if diarist else None

    @callback
    def async_follow(
        self, listener: Callable[[str], None], room_id: str | None = None
    ) -> CALLBACK_TYPE:
        """Hear the id of one room, or of any, when its activity changes."""
        self._listeners[room_id].append(listener)
        return partial(self._listeners[room_id].remove, listener)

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
            lambda: RoutineFinder(episodes, zone).routines()
        )
        if usual:
            self._routines = (now, found)
        return found

    @callback
    def _room_changed(self, before: RoomState | None, room: RoomState | None) -> None:
        if before and not room:
            self._diarists.pop(before.id).async_stop()
            self._close_for_good(before.id)
        elif room:
            if not before:
                self._diarists[room.id] = self._new_diarist(room)
            diarist = self._diarists[room.id]
            diarist.diary.room = room
            if not before or before.occupancy != room.occupancy:
                diarist.async_review()

    @callback
    def _heard(self, reading: Reading, report: Report | None) -> None:
        if not (diarist := self._diarists.get(reading.room_id)):
            return  # the room is still starting, and its history will be read
        diarist.async_sense(reading, report)
        # So that a power cut loses only the last minutes of an open episode.
        if diarist.diary.open:
            self._save_soon()

    def _new_diarist(self, room: RoomState) -> Diarist:
        latest = self.archive.record.latest.get(room.id)
        return Diarist(self._home, room, latest, self._keep, self._events, self._activity_changed)

    def _activity_changed(self, room_id: str) -> None:
        for listener in (*self._listeners[None], *self._listeners[room_id]):
            listener(room_id)

    def _close_for_good(self, room_id: str) -> None:
        """End the episode of a room that has been removed."""
        episode = self.archive.record.latest.pop(room_id, None)
        if episode and episode.end is None:
            episode.close("room_removed")
            self.archive.async_put(Row.of(episode, self._home.household.time_zone))
            self._events.async_closed(episode)

    def _keep(self, episode: Episode) -> None:
        self.archive.record.latest[episode.area_id] = episode
        self.archive.async_put(Row.of(episode, self._home.household.time_zone))

    def _keep_open_episodes(self) -> None:
        for diarist in self._diarists.values():
            if episode := diarist.diary.open:
                self._keep(episode)

    def _snapshot(self) -> ArchiveRecord:
        return self._store.snapshot(self.archive.record, time.time())

    def _save_soon(self) -> None:
        self._store.async_write_within(SAVE_WITHIN_S, self._snapshot)

    async def _async_keep_waiting(self) -> None:
        await self._store.async_journal(self.archive.record)
        self._save_soon()

    async def _async_stop(self, *_: Any) -> None:
        for diarist in self._diarists.values():
            if diarist.diary.open:
                diarist.async_review()
            diarist.async_stop()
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
        routines = await self.async_routines() if self._diarists else []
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
