"""Run the rooms: deliver each reading, wake each room when it is due, and publish the results."""

from collections.abc import Callable
from functools import partial
import time

from homeassistant.config_entries import ConfigEntry, ConfigSubentry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.sun import get_astral_observer

from ..collector.collector import Collector
from ..collector.household_watcher import night_hours
from ..collector.night_watcher import NightWatcher
from ..collector.readings import Commanded, Door, Light, Reading, Touch
from ..const import MQTT_SOURCE
from ..illuminance.sky import Sky
from ..lighting.lamps import LightingRecord
from ..lighting.report import Report
from ..lighting.scenes import async_read_scene
from ..lighting.sender import Sender
from ..occupancy.away import AwayWatch
from ..occupancy.movement import Movement
from ..occupancy.spaces import Spaces
from ..rooms.household import Household
from ..rooms.members import async_membership
from ..rooms.night import Night
from ..rooms.room import Room
from ..rooms.settings import CONF_AREA, RoomSettings
from .common import Common
from .entrances import Entrances
from .live_room import LiveRoom
from .records import HomeRecord, RoomRecord
from .state import RoomState
from .wake_queue import WakeQueue

_WHOLE_HOME = ""  # no area has this id


class RoomEngine:
    """Every running room. Adding, changing or removing one disturbs no other."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        record: HomeRecord,
        household: Household,
        collector: Collector,
        sender: Sender,
        publish: Callable[[str, RoomState | None], None],
    ) -> None:
        """Start with no rooms."""
        self.rooms: dict[str, LiveRoom] = {}
        self.common = Common(
            entry.entry_id,
            household,
            collector,
            Movement(household, record.price),
            Spaces(household),
            Sky(get_astral_observer(hass), household),
            record.evenings,
            sender,
            partial(async_read_scene, hass),
        )
        self.entrances = Entrances(hass, collector, self._entrance_moved)
        self._hass = hass
        self._entry = entry
        self._record = record
        self._publish = publish
        self._away = AwayWatch(household, self.common.movement, time.time())
        self._queue = WakeQueue(hass.loop, self.wake)
        self._nights: dict[str, NightWatcher] = {}
        self._started: set[str] = set()

    @callback
    def async_add(self, subentry: ConfigSubentry) -> None:
        """Build a room from its subentry and what it kept. It waits to be started."""
        settings = RoomSettings.from_stored(subentry.data)
        room = Room(subentry.data[CONF_AREA], subentry.title, settings)
        if room.id not in self._record.rooms:
            automatic = not settings.starts_watch_only and not self._only_watches()
            self._record.rooms[room.id] = RoomRecord(lighting=LightingRecord(automatic))
        record = self._record.rooms[room.id]
        room.members = async_membership(self._hass, room).members
        room.night = Night(record.night, record.night_changed_at)
        self._watch_night(room)
        self.rooms[room.id] = LiveRoom(room, subentry.subentry_id, record, self.common, time.time())

    @callback
    def async_arrange(self) -> None:
        """Work out afresh how the rooms bear on each other."""
        self.common.spaces.arrange(
            {room_id: live.room for room_id, live in self.rooms.items()},
            {room_id: live.tracker for room_id, live in self.rooms.items()},
        )

    @callback
    def async_start(self, room_id: str) -> None:
        """Read all of a room's members, and only then let it decide."""
        live = self.rooms[room_id]
        members, record = live.room.members, live.record
        for known in (
            record.occupancy.sensors,
            record.illuminance.lamp_shares,
            record.lighting.lamps,
        ):
            for gone in known.keys() - members.keys():
                if not gone.startswith(MQTT_SOURCE):
                    del known[gone]
        for gone in record.lighting.film.ends.keys() - members.keys():
            del record.lighting.film.ends[gone]
        self.common.collector.async_follow(room_id, members)
        self._started.add(room_id)
        self.wake(room_id)

    @callback
    def async_change(self, room_id: str, subentry: ConfigSubentry) -> None:
        """Give a running room its new name or settings."""
        live = self.rooms[room_id]
        room, settings = live.room, RoomSettings.from_stored(subentry.data)
        if (room.name, room.settings) == (subentry.title, settings):
            return
        were_joined = self.common.spaces.joined_to(room_id)
        room.name, room.settings = subentry.title, settings
        self._watch_night(room)
        self.async_arrange()
        live.lights.director.settings_changed()
        self.async_review_members(room_id)
        for each in (room_id, *were_joined | self.common.spaces.joined_to(room_id)):
            self.wake(each)

    @callback
    def async_review_members(self, room_id: str) -> None:
        """Bring one room's members up to date."""
        room = self.rooms[room_id].room
        if (members := async_membership(self._hass, room).members) != room.members:
            room.members = members
            self.async_arrange()
            self.common.collector.async_follow(room_id, members)
            self.wake(room_id)

    @callback
    def async_review_entrances(self, outside_doors: set[str]) -> None:
        """Follow those of the home's outside doors that no room has taken."""
        taken = {member for live in self.rooms.values() for member in live.room.members}
        for gone in self.entrances.entity_ids - outside_doors - taken:
            self.common.movement.forget_door(gone)
        self.entrances.async_follow(outside_doors - taken)

    @callback
    def async_remove(self, room_id: str) -> None:
        """Stop a room, and forget it. Its lamps stay as they are."""
        live, common = self.rooms[room_id], self.common
        sharing = {other for lamp in live.lights.lamps.by_id.values() for other in lamp.rooms}
        bereft = (sharing | common.spaces.joined_to(room_id)) - {room_id}
        self._stop_room(room_id)
        del self._record.rooms[room_id]
        common.evenings.forget(room_id)
        for source in live.room.members:
            common.movement.forget_door(source)
        self.async_arrange()
        self._publish(room_id, None)
        for other in bereft:
            self.wake(other)

    @callback
    def async_stop(self) -> None:
        """Stop every room, leaving their records as they stand."""
        self._queue.stop()
        self.entrances.async_follow(set())
        for room_id in list(self.rooms):
            self._stop_room(room_id)

    @callback
    def async_household_changed(self) -> None:
        """Have every room look at the household again."""
        for room_id, live in self.rooms.items():
            if night := self._nights.get(room_id):
                night.async_review()
            else:
                self._set_night(live.room, self.common.household.home_night)
            live.lights.reconsider()
            self._queue.wake_soon(room_id)
        self._queue.wake_soon(_WHOLE_HOME)

    def deliver(self, reading: Reading) -> Report | None:
        """Let a room act on a reading. For a lamp's report, return what it turned out to be."""
        live = self.rooms[reading.room_id]
        report = live.sense(reading)
        if isinstance(reading, Touch) and not reading.lights_out:
            self._review_away(touched=True)
        if isinstance(reading, Light):
            # Behind the touch, if the report was one, as that may begin or end a bedtime.
            self.common.collector.async_submit(partial(self._run, reading.room_id, advance=False))
        elif not isinstance(reading, Commanded):
            self._run(reading.room_id, advance=False)
        return report

    def wake(self, room_id: str) -> None:
        """Have a room look again, as soon as whatever is under way has finished."""
        work = partial(self._run, room_id, advance=True)
        self.common.collector.async_submit(self._review_away if room_id == _WHOLE_HOME else work)

    def _run(self, room_id: str, *, advance: bool) -> None:
        if room_id not in self._started:
            return
        live = self.rooms[room_id]
        self._queue.wake_at(room_id, live.run(time.time(), advance=advance))
        while live.affected:
            self.wake(live.affected.pop())
        self._follow_movement()
        self._publish(room_id, live.state())

    def _entrance_moved(self, door: Door) -> None:
        self.common.movement.outside_door(door)
        self._follow_movement()

    def _follow_movement(self) -> None:
        while changed := self.common.movement.changed:
            self._queue.wake_soon(changed.pop())
        self._review_away()

    def _review_away(self, *, touched: bool = False) -> None:
        household = self.common.household
        if household.away_since is None or not self._started:
            return
        before, now = household.somebody_in, time.time()
        if touched:
            self._away.touched(now)
        stays = (live.record.occupancy.stay for live in self.rooms.values() if live.room.indoors)
        self._queue.wake_at(_WHOLE_HOME, self._away.review(now, occupied=any(stays)))
        if household.somebody_in != before:
            self.async_household_changed()

    def _only_watches(self) -> bool:
        """Tell whether the household chose at set-up to have Jeeves watch, and has kept to it."""
        free = [live for live in self.rooms.values() if not live.room.settings.driven_by]
        chosen = any(live.room.settings.starts_watch_only for live in free)
        return chosen and not any(live.record.lighting.automatic for live in free)

    def _watch_night(self, room: Room) -> None:
        if earlier := self._nights.pop(room.id, None):
            earlier.async_stop()
        if not room.settings.has_own_night:
            self._set_night(room, self.common.household.home_night)
            return

        def changed() -> None:
            self._set_night(room, watcher.night)
            self.wake(room.id)

        hours = room.settings.night_hours(night_hours(self._entry.options))
        watcher = NightWatcher(self._hass, hours, room.settings.night_entity, room.night, changed)
        self._nights[room.id] = watcher
        self._set_night(room, watcher.night)

    def _set_night(self, room: Room, night: Night) -> None:
        room.night, record = night, self._record.rooms[room.id]
        record.night, record.night_changed_at = night.active, night.changed_at

    def _stop_room(self, room_id: str) -> None:
        self.rooms.pop(room_id).lights.lamps.let_go()
        self._started.discard(room_id)
        self.common.collector.async_drop_room(room_id)
        self.common.movement.forget(room_id, time.time())
        if night := self._nights.pop(room_id, None):
            night.async_stop()
