"""The rooms, as the rest of Jeeves reads them, follows them and asks things of them."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from functools import partial
import time
from typing import Self

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import EVENT_HOMEASSISTANT_STOP
from homeassistant.core import CALLBACK_TYPE, Context, HomeAssistant, callback
from homeassistant.helpers import device_registry as dr

from ..clock import ClockWatch, async_on_clock_step, shifted
from ..collector.collector import Collector
from ..collector.household_watcher import HouseholdWatcher
from ..collector.readings import Cause, Reading, Touch
from ..const import DAY, DOMAIN, SUBENTRY_ROOM
from ..lighting.decision import Decision
from ..lighting.report import Report
from ..lighting.sender import Sender
from ..occupancy.stabilization import Prediction
from ..rooms.household import Household
from ..rooms.night import Night
from ..rooms.settings import CONF_AREA
from ..wording import Phrasebook, load_phrasebook
from .engine import RoomEngine
from .files import RoomFiles
from .knowledge import Knowledge
from .live_room import LiveRoom
from .records import HomeRecord
from .state import RecentMotion, RoomState

SMALLEST_CLOCK_STEP_S = 10

type ReadingListener = Callable[[Reading, Report | None], None]
# Takes a room before and after. A room that is added had no before, and one removed has no after.
type StateListener = Callable[[RoomState | None, RoomState | None], None]


class Home:
    """Every room, and what they share."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        files: RoomFiles,
        record: HomeRecord,
        phrasebook: Phrasebook,
    ) -> None:
        """Take up the household's conditions. There are no rooms until `async_start`."""
        self.hass = hass
        self.entry = entry
        self.phrasebook = phrasebook
        self.states: dict[str, RoomState] = {}
        self.household = Household(
            guests=record.guests,
            paused=record.paused,
            away_lights=record.away_lights,
            somebody_in=record.somebody_in,
        )
        if time.time() - record.night_changed_at < DAY:
            self.household.home_night = Night(record.night, record.night_changed_at)
        self._clock = ClockWatch(hass)
        self.collector = Collector(hass, self._deliver, self._follow_clock)
        self.sender = Sender(hass, self.collector.attribution, phrasebook)
        self.watcher = HouseholdWatcher(
            hass, entry.options, self.household, self.collector, self._household_changed
        )
        self._record = record
        self._files = files
        self._reading_listeners: list[ReadingListener] = []
        self._state_listeners: dict[str | None, list[StateListener]] = defaultdict(list)
        self._stopped = False
        self._engine = self._new_engine()
        files.snapshot = self.snapshot

    @classmethod
    async def async_start(cls, hass: HomeAssistant, entry: ConfigEntry) -> Self:
        """Load what was kept, and start the rooms, one in each turn of the loop."""
        phrasebook = await hass.async_add_executor_job(load_phrasebook, hass.config.language)
        files = RoomFiles(hass)
        home = cls(hass, entry, files, _resumed(await files.async_read(), entry), phrasebook)
        entry.async_on_unload(home.async_stop)
        entry.async_on_unload(hass.bus.async_listen(EVENT_HOMEASSISTANT_STOP, home.async_stop))
        entry.async_on_unload(async_on_clock_step(hass, lambda _: home._follow_clock()))
        for _ in home._start_rooms():
            await asyncio.sleep(0)
        home.watcher.async_locate_people()
        return home

    async def async_stop(self, *_: object) -> None:
        """Stop listening, and save."""
        if self._stopped:
            return
        self._stopped = True
        self._engine.async_stop()
        self.watcher.async_stop()
        self.collector.async_stop()
        await self._files.async_close()

    @callback
    def async_follow_subentries(self) -> None:
        """Add, change and remove rooms so that they are as the config entry has them."""
        if self._stopped:
            return
        engine = self._engine
        subentries = {s.subentry_id: s for s in self.entry.get_subentries_of_type(SUBENTRY_ROOM)}
        for room_id, live in list(engine.rooms.items()):
            if subentry := subentries.pop(live.subentry_id, None):
                engine.async_change(room_id, subentry)
            else:
                engine.async_remove(room_id)
        for subentry in subentries.values():
            engine.async_add(subentry)
            engine.async_arrange()
            engine.async_start(subentry.data[CONF_AREA])
            self.watcher.async_repeat_places()

    @callback
    def async_review_members(self, room_id: str) -> None:
        """Bring one room's members up to date."""
        if room_id in self._engine.rooms:
            self._engine.async_review_members(room_id)

    @callback
    def async_review_entrances(self, outside_doors: set[str]) -> None:
        """Take the outside doors of the areas that are not rooms."""
        if not self._stopped:
            self._engine.async_review_entrances(outside_doors)

    @property
    def entrances(self) -> set[str]:
        """Return the outside doors that belong to no room."""
        return self._engine.entrances.entity_ids

    @callback
    def async_listen(self, listener: ReadingListener) -> CALLBACK_TYPE:
        """Hear every reading, after its room has acted on it."""
        self._reading_listeners.append(listener)
        return partial(self._reading_listeners.remove, listener)

    @callback
    def async_follow(self, listener: StateListener, room_id: str | None = None) -> CALLBACK_TYPE:
        """Hear of each change to one room, or to any."""
        self._state_listeners[room_id].append(listener)
        return partial(self._state_listeners[room_id].remove, listener)

    @callback
    def async_device_of(self, area_id: str | None) -> str | None:
        """Return the id of a room's device, if the area is a room."""
        if not (room := self.states.get(area_id or "")):
            return None
        device = dr.async_get(self.hass).async_get_device_by_identifier(
            (DOMAIN, room.subentry_id), self.entry.entry_id
        )
        return device.id if device else None

    def room_ids_lit_by(self, entity_ids: Collection[str]) -> list[str]:
        """Return the ids of the rooms that have any of these lamps."""
        return [room.id for room in self.states.values() if room.lamps.keys() & entity_ids]

    def recent_motion(self, room_id: str) -> RecentMotion:
        """Describe what led up to a room's occupancy."""
        return self._engine.rooms[room_id].recent_motion(time.time())

    def movement_elsewhere(self, room_id: str) -> bool:
        """Tell whether another room or an outside door is active, or was just before."""
        return self._engine.common.movement.active_elsewhere(room_id, time.time())

    def is_blind(self, room_id: str) -> bool:
        """Tell whether nothing could light a room: no sensor, door, neighbour or open space."""
        return self._engine.common.spaces.is_blind(room_id)

    def journal(self, room_id: str) -> list[Decision]:
        """Return a room's latest lighting decisions, oldest first."""
        return list(self._engine.rooms[room_id].lights.director.journal)

    @property
    def knowledge(self) -> Knowledge:
        """Return the way to see, reset and replace what the rooms have learned."""
        return Knowledge(self._engine, self._record, self._files)

    def snapshot(self) -> HomeRecord:
        """Return all that the rooms keep, as of now."""
        record, household = self._record, self.household
        record.saved_at = time.time()
        record.guests, record.paused = household.guests, household.paused
        record.away_lights, record.somebody_in = household.away_lights, household.somebody_in
        record.night, record.night_changed_at = household.night, household.home_night.changed_at
        return record

    async def async_set_modes(
        self,
        *,
        guests: bool | None = None,
        paused: bool | None = None,
        away_lights: bool | None = None,
    ) -> None:
        """Change the home's switches. Like every wish, it is on disk when this returns."""
        household = self.household
        household.guests = household.guests if guests is None else guests
        household.paused = household.paused if paused is None else paused
        household.away_lights = household.away_lights if away_lights is None else away_lights
        self._household_changed()
        await self._files.async_write_now()

    async def async_set_automatic(self, room_id: str, *, on: bool) -> None:
        """Have Jeeves work a room's lights, or only watch."""
        self._record.rooms[room_id].lighting.automatic = on
        await self._async_granted([room_id])

    async def async_keep_occupied(self, room_id: str, *, on: bool) -> None:
        """Hold a room, or let it go."""
        self._record.rooms[room_id].occupancy.kept = on
        await self._async_granted([room_id])

    async def async_set_override(self, room_ids: Collection[str], seconds: float) -> None:
        """Keep Jeeves's hands off some rooms' lights for a while."""
        for room_id in room_ids:
            self._record.rooms[room_id].lighting.override_until = time.time() + seconds
        await self._async_granted(room_ids)

    async def async_resume(self, room_ids: Collection[str]) -> None:
        """End some rooms' overrides, and the manual control of their lamps."""
        for live in map(self._engine.rooms.__getitem__, room_ids):
            live.record.lighting.override_until = 0
            live.lights.lamps.hand_back(live.circumstances())
        await self._async_granted(room_ids)

    async def async_hand_back(self, entity_ids: Collection[str]) -> None:
        """End the overrides and manual control in the rooms that have any of these lamps."""
        await self.async_resume(self.room_ids_lit_by(entity_ids))

    @callback
    def async_advise(self, room_id: str, opinion: Prediction) -> None:
        """Offer a second opinion on a room's running hold."""
        if self._engine.rooms[room_id].tracker.advise(opinion):
            self._engine.wake(room_id)

    @callback
    def async_heard_speech(self, area_id: str) -> None:
        """Take speech to a room's satellite as a sign of life."""
        self.collector.async_submit(Touch(area_id, DOMAIN, time.time(), spoken=True))

    @callback
    def async_claim_lights(self, entity_ids: set[str], context: Context, *, on: bool) -> None:
        """Count a spoken command, about to be sent with this context, as a person's."""
        self.collector.attribution.async_attribute(context, Cause.USER)
        for live, entity_id in self._lamps(entity_ids):
            live.lights.lamps.claim(entity_id, live.circumstances(), on=on)

    @callback
    def async_keep_lit(self, entity_ids: set[str], until: float) -> None:
        """Let lamps that were asked for until a time outlast an empty room."""
        for live, entity_id in self._lamps(entity_ids):
            live.lights.lamps.keep_lit(entity_id, until, live.circumstances())

    def _lamps(self, entity_ids: set[str]) -> Iterator[tuple[LiveRoom, str]]:
        """Go through some lamps whose owner is changing, and have each room look again after."""
        for room_id in self.room_ids_lit_by(entity_ids):
            live = self._engine.rooms[room_id]
            for entity_id in entity_ids & live.lights.lamps.by_id.keys():
                yield live, entity_id
            self._engine.wake(room_id)
            self._files.async_note_reading(changed_an_owner=True)

    async def _async_granted(self, room_ids: Collection[str]) -> None:
        for room_id in room_ids:
            self._engine.wake(room_id)
        await self._files.async_write_now()

    def _new_engine(self) -> RoomEngine:
        return RoomEngine(
            self.hass,
            self.entry,
            self._record,
            self.household,
            self.collector,
            self.sender,
            self._publish,
        )

    def _start_rooms(self) -> Iterator[None]:
        engine = self._engine
        for subentry in self.entry.get_subentries_of_type(SUBENTRY_ROOM):
            engine.async_add(subentry)
            yield
        engine.async_arrange()
        # Rooms in use go first, or an empty one would dim the lamps that it shares with them.
        for live in sorted(engine.rooms.values(), key=lambda live: not live.in_use):
            engine.async_start(live.room.id)
            yield
        self.watcher.async_repeat_places()

    def _follow_clock(self) -> None:
        """After the clock is set, move every time that the rooms hold, and take up from there."""
        if abs(step_s := self._clock.step()) < SMALLEST_CLOCK_STEP_S or self._stopped:
            return
        entrances = self.entrances
        self._engine.async_stop()
        self._record = shifted(self._record, step_s)
        if self.household.away_since:
            self.household.away_since += step_s
        self._engine = self._new_engine()
        self.watcher.async_reread()
        list(self._start_rooms())
        self.async_review_entrances(entrances)

    def _household_changed(self) -> None:
        self._engine.async_household_changed()

    def _deliver(self, reading: Reading) -> None:
        if reading.room_id not in self._engine.rooms:
            return
        report = self._engine.deliver(reading)
        self._files.async_note_reading(changed_an_owner=report is not None and report.by_others)
        for listener in self._reading_listeners:
            listener(reading, report)

    def _publish(self, room_id: str, state: RoomState | None) -> None:
        if state == (before := self.states.get(room_id)):
            return
        if state:
            self.states[room_id] = state
        else:
            del self.states[room_id]
        for listener in (*self._state_listeners[None], *self._state_listeners[room_id]):
            listener(before, state)


def _resumed(record: HomeRecord, entry: ConfigEntry) -> HomeRecord:
    """Take up a record after a stop, without the rooms that have gone since."""
    kept = {subentry.data[CONF_AREA] for subentry in entry.get_subentries_of_type(SUBENTRY_ROOM)}
    record = replace(record, rooms={key: record.rooms[key] for key in kept & record.rooms.keys()})
    if (now := time.time()) < record.saved_at:  # the machine has booted in the past
        return shifted(record, now - record.saved_at)
    for room in record.rooms.values():
        room.occupancy.resume(record.saved_at, now)
    return record
