"""Put the rooms together, and run them."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial
import time

from homeassistant.config_entries import ConfigEntry, ConfigSubentry
from homeassistant.core import CALLBACK_TYPE, Context, HomeAssistant, callback
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers.sun import get_astral_observer

from ..collector.coordinator import Collector
from ..collector.household import HouseholdWatcher
from ..collector.readings import Cause, Commanded, Reading, Touch
from ..const import DAY, DOMAIN, MINUTE, MQTT_SOURCE, SUBENTRY_ROOM
from ..illuminance.coordinator import IlluminanceCoordinator
from ..illuminance.meter import Meter
from ..illuminance.sky import Sky
from ..lighting.coordinator import LightingCoordinator
from ..lighting.director import Director
from ..lighting.lamp import Report
from ..lighting.lamps import LightingRecord
from ..lighting.pacing import Mesh
from ..occupancy.coordinator import OccupancyCoordinator
from ..occupancy.house import House
from ..occupancy.tracker import Tracker
from ..rooms.household import Household
from ..rooms.members import async_members
from ..rooms.room import Room
from ..storage import RecordStore
from ..wording import Phrasebook
from .live_room import LiveRoom
from .records import HomeRecord, RoomRecord
from .state import RoomState
from .turns import Turns

SAVE_LEARNING_WITHIN_S = 10 * MINUTE
SAVE_WISHES_WITHIN_S = 3

type ReadingListener = Callable[[LiveRoom, Reading, Report | None], None]


class Home:
    """Every room, and what they share."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        store: RecordStore[HomeRecord],
        record: HomeRecord,
        phrasebook: Phrasebook,
    ) -> None:
        """Build the rooms from their subentries and what they kept."""
        self.hass = hass
        self.entry = entry
        self.record = record
        self.phrasebook = phrasebook
        self.household = Household(guests=record.guests, paused=record.paused)
        if time.time() - record.night_changed_at < DAY:
            self.household.night = record.night
            self.household.night_changed_at = record.night_changed_at
        self.collector = Collector(hass, self._deliver)
        self.watcher = HouseholdWatcher(
            hass, entry.options, self.household, self.collector, self.async_wake_all
        )
        self.house = House(self.household, record.price)
        self._store = store
        self._sky = Sky(get_astral_observer(hass))
        self._sky.cloud = self.watcher.cloud
        self._mesh = Mesh()
        self._turns = Turns(hass.loop, self._wake)
        self._listeners: list[ReadingListener] = []
        self._started: set[str] = set()
        self._stopped = False
        rooms = map(self._build, entry.get_subentries_of_type(SUBENTRY_ROOM))
        self.rooms = {live.room.id: live for live in rooms}
        record.rooms = {room_id: live.record for room_id, live in self.rooms.items()}

    def _build(self, subentry: ConfigSubentry) -> LiveRoom:
        hass, entry, now = self.hass, self.entry, time.time()
        room = Room.from_settings(subentry.title, subentry.data)
        record = self.record.rooms.get(room.id) or RoomRecord(
            lighting=LightingRecord(automatic=not room.starts_watch_only)
        )
        record.occupancy.resume(self.record.saved_at, now)
        tracker = Tracker(room, self.house, record.occupancy, now)
        meter = Meter(room, self._sky, self.household, record.illuminance)
        director = Director(room, self.household, self._mesh, record.lighting)
        return LiveRoom(
            room,
            subentry.subentry_id,
            record,
            OccupancyCoordinator(hass, entry, room, tracker, now),
            IlluminanceCoordinator(hass, entry, room, meter, self._sky, now),
            LightingCoordinator(hass, entry, room, director, self.collector, self.phrasebook),
        )

    @callback
    def async_start_room(self, live: LiveRoom) -> None:
        """Read all of a room's members, and only then let it decide."""
        members = async_members(self.hass, live.room)
        record = live.record
        for known in (
            record.occupancy.sensors,
            record.illuminance.lamp_shares,
            record.lighting.lamps,
        ):
            for gone in known.keys() - members.keys():
                if not gone.startswith(MQTT_SOURCE):
                    del known[gone]
        self.collector.async_set_members(live.room.id, members)
        self._started.add(live.room.id)
        self._wake(live.room.id)

    async def async_stop(self) -> None:
        """Stop listening, and save."""
        if self._stopped:
            return
        self._stopped = True
        self._turns.stop()
        self.watcher.async_stop()
        self.collector.async_stop()
        await self._store.async_save(self._snapshot())

    @callback
    def async_device_of(self, area_id: str | None) -> str | None:
        """Return the id of a room's device, if the area is a room."""
        if not (live := self.rooms.get(area_id or "")):
            return None
        device = dr.async_get(self.hass).async_get_device_by_identifier(
            (DOMAIN, live.subentry_id), self.entry.entry_id
        )
        return device.id if device else None

    @property
    def states(self) -> dict[str, RoomState]:
        """Return every room as it stands, by area id."""
        return {
            room_id: RoomState(room_id, live.room.name, live.room.type, live.occupancy.data)
            for room_id, live in self.rooms.items()
        }

    async def async_hand_back(self, entity_ids: Collection[str]) -> None:
        """End the overrides and manual control in the rooms that have any of these lamps."""
        for live in self.rooms_lit_by(entity_ids):
            self.async_resume(live)

    def room_ids_lit_by(self, entity_ids: Collection[str]) -> list[str]:
        """Return the ids of the rooms that have any of these lamps."""
        return [live.room.id for live in self.rooms_lit_by(entity_ids)]

    def rooms_lit_by(self, entity_ids: Collection[str]) -> list[LiveRoom]:
        """Return the rooms that have any of these lamps."""
        rooms = self.rooms.values()
        return [live for live in rooms if live.lighting.director.lamps.by_id.keys() & entity_ids]

    @callback
    def async_listen(self, listener: ReadingListener) -> CALLBACK_TYPE:
        """Hear every reading, after its room has acted on it."""
        self._listeners.append(listener)
        return partial(self._listeners.remove, listener)

    @callback
    def async_changed(self, live: LiveRoom | None = None) -> None:
        """Act on, and save, a wish that was written to a room's record or to the household."""
        self._store.async_write_within(SAVE_WISHES_WITHIN_S, self._snapshot)
        if live:
            self._wake(live.room.id)
        else:
            self.async_wake_all()

    @callback
    def async_wake_all(self) -> None:
        """Have every room look at the household again."""
        self._sky.cloud = self.watcher.cloud
        for room_id, live in self.rooms.items():
            live.lighting.async_drop_entry()
            self._turns.wake_soon(room_id)

    @callback
    def async_set_override(self, live: LiveRoom, seconds: float) -> None:
        """Keep Jeeves's hands off a room's lights for a while."""
        live.record.lighting.override_until = time.time() + seconds
        self.async_changed(live)

    @callback
    def async_resume(self, live: LiveRoom) -> None:
        """End a room's override and its manual holds."""
        live.record.lighting.override_until = 0
        live.lighting.director.lamps.release()
        self.async_changed(live)

    @callback
    def async_reset_learning(self, live: LiveRoom) -> None:
        """Forget what a room has learned, and don't relearn it from the recorder."""
        self.async_adopt_learning(live, RoomRecord())

    @callback
    def async_adopt_learning(self, live: LiveRoom, source: RoomRecord) -> None:
        """Replace all that a room has learned."""
        record = live.record
        record.occupancy.learned = replace(source.occupancy.learned, from_history=True)
        record.illuminance.lamp_shares.clear()
        record.illuminance.lamp_shares.update(source.illuminance.lamp_shares)
        record.illuminance.usual = source.illuminance.usual
        record.lighting.preferences = source.lighting.preferences
        self.async_changed(live)

    @callback
    def async_heard_speech(self, area_id: str) -> None:
        """Take speech to a room's satellite as a sign of life."""
        self.collector.async_submit(Touch(area_id, DOMAIN, time.time(), spoken=True))

    @callback
    def async_claim_lights(self, entity_ids: set[str], context: Context, *, on: bool) -> None:
        """Count a spoken command, about to be sent with this context, as a person's."""
        self.collector.async_attribute(context, Cause.USER)
        for live in self.rooms.values():
            if claimed := entity_ids & live.lighting.director.lamps.by_id.keys():
                for entity_id in claimed:
                    live.lighting.async_claim(entity_id, live.occupancy.data, time.time(), on=on)
                self.async_changed(live)

    @callback
    def async_keep_lit(self, entity_ids: set[str], until: float) -> None:
        """Let the holds of lamps that were asked for until a time outlast an empty room."""
        for live in self.rooms.values():
            for entity_id in entity_ids & live.record.lighting.lamps.keys():
                if (hold := live.record.lighting.lamps[entity_id].hold) and hold.shine.on:
                    hold.until = until
                    self.async_changed(live)

    def _deliver(self, reading: Reading) -> None:
        if self._stopped or not (live := self.rooms.get(reading.room_id)):
            return
        report = live.async_sense(reading)
        if isinstance(reading, Commanded):
            return
        if reading.room_id in self._started:
            self._run(live, advance=False)
        if report in (Report.PERSON, Report.AUTOMATION):
            self._store.async_write_within(SAVE_WISHES_WITHIN_S, self._snapshot)
        self._store.async_write_within(SAVE_LEARNING_WITHIN_S, self._snapshot)
        for listener in self._listeners:
            listener(live, reading, report)

    def _wake(self, room_id: str) -> None:
        if room_id in self._started and not self._stopped:
            self.collector.async_submit(partial(self._run, self.rooms[room_id], advance=True))

    def _run(self, live: LiveRoom, *, advance: bool) -> None:
        self._turns.wake_at(live.room.id, live.async_run(time.time(), advance=advance))
        while self.house.changed:
            self._turns.wake_soon(self.house.changed.pop())

    def _snapshot(self) -> HomeRecord:
        record, household = self.record, self.household
        record.saved_at, record.guests, record.paused = (
            time.time(),
            household.guests,
            household.paused,
        )
        record.night, record.night_changed_at = household.night, household.night_changed_at
        return record
