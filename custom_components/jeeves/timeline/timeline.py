"""Follow the rooms, and keep their days across a restart."""

from dataclasses import dataclass, field
import sys
import time
from typing import Self

from homeassistant.const import EVENT_HOMEASSISTANT_STOP
from homeassistant.core import HomeAssistant, callback

from ..collector.readings import Commanded, Light, LightSetting, Reading
from ..const import DOMAIN, HOUR
from ..home.explanation import cause
from ..home.home import Home
from ..home.state import RoomState
from ..lighting.decision import LightingStatus
from ..lighting.report import Report
from ..storage import RecordStore, Timestamp
from .day import UNKNOWN, Day, Mark, Presence, Series

SAVE_WITHIN_S = 6 * HOUR
# These are worth a mark even though no lamp changes: they are why none did.
_HOLDING_BACK = (LightingStatus.DAYLIGHT, LightingStatus.WATCHING, LightingStatus.OVERRIDE)


@dataclass(slots=True)
class TimelineRecord:
    """Every room's day, by area id."""

    saved_at: Timestamp = 0.0
    days: dict[str, Day] = field(default_factory=dict)


def timeline_store(hass: HomeAssistant) -> RecordStore[TimelineRecord]:
    """Return the file that the days are kept in."""
    return RecordStore(hass, "timeline", TimelineRecord, version=1, large=True)


def level_pct(setting: LightSetting | None) -> int:
    """Return a lamp's level, which is above 0 whenever it is on."""
    return max(int(setting.on), round(setting.output * 100)) if setting else UNKNOWN


class Timeline:
    """Listens to each room after it has acted, so it is never between a person and a light."""

    def __init__(
        self, home: Home, store: RecordStore[TimelineRecord], record: TimelineRecord
    ) -> None:
        """Take up where the record left off."""
        self.days = {room_id: record.days.get(room_id) or Day() for room_id in home.states}
        self._home = home
        self._store = store
        self._marked: dict[str, dict[str, int]] = {}  # each room's levels at its last mark
        for room in home.states.values():
            self.days[room.id].interrupt(record.saved_at)
            self._room_changed(None, room)
            # The rooms started first, and may have acted already.
            if any(lamp.expected != lamp.reported for lamp in room.lamps.values()):
                self._note_command(room)
        for stop in (
            home.async_follow(self._room_changed),
            home.async_listen(self._heard),
            home.hass.bus.async_listen(EVENT_HOMEASSISTANT_STOP, self._async_save),
            self._async_save,
        ):
            home.entry.async_on_unload(stop)

    @classmethod
    async def async_start(cls, home: Home) -> Self:
        """Load what was kept."""
        store = timeline_store(home.hass)
        return cls(home, store, await store.async_read() or TimelineRecord())

    @callback
    def _room_changed(self, before: RoomState | None, room: RoomState | None) -> None:
        if not room:
            self.days.pop(before.id if before else "", None)
            return
        if (day := self.days.get(room.id)) is None:
            day = self.days[room.id] = Day()
        now, occupancy = time.time(), room.occupancy
        presence = Presence.ASLEEP if occupancy.asleep_since else Presence(occupancy.occupied)
        day.occupancy.note(now, presence.value)
        day.note_motion(now, on=room.motion)
        if not before or before.lamps is not room.lamps:
            day.lamps = {lamp: day.lamps.get(lamp) or Series() for lamp in room.lamps}
            for entity_id, lamp in room.lamps.items():
                day.lamps[entity_id].note(now, level_pct(lamp.reported), brief_s=1)
        if not before or before.light_level is not room.light_level:
            level = room.light_level
            lamplight = max(0, level.lux - level.daylight.lux) if level.lamps_lit else 0
            day.note_light(now, level.daylight.lux, lamplight)
        status = room.lighting.status
        if before and before.lighting.status is not status and status in _HOLDING_BACK:
            self._note_decision(room, None)

    @callback
    def _heard(self, reading: Reading, report: Report | None) -> None:
        if isinstance(reading, Commanded) and not reading.repeat:
            self._note_command(self._home.states[reading.room_id])
        elif isinstance(reading, Light) and report and report.by_others:
            level = level_pct(reading.setting)
            change = Mark(int(reading.time), report.value, level, lamp=reading.source)
            self.days[reading.room_id].note_change(change)
            self._marked.pop(reading.room_id, None)
        self._store.async_write_within(SAVE_WITHIN_S, self._snapshot)

    def _note_command(self, room: RoomState) -> None:
        """Mark a decision that changed a level, once, however many lamps it went to."""
        levels = {entity_id: level_pct(lamp.expected) for entity_id, lamp in room.lamps.items()}
        if levels != self._marked.get(room.id):
            self._marked[room.id] = levels
            ours = (levels[key] for key, lamp in room.lamps.items() if not lamp.owner.manual)
            self._note_decision(room, max([0, *ours]) if room.lighting.settings else None)

    def _note_decision(self, room: RoomState, level: int | None) -> None:
        decision = room.lighting
        if decision.status is LightingStatus.MANUAL:  # somebody's own level is being put back
            level = max(level_pct(lamp.expected) for lamp in room.lamps.values())
        reason = sys.intern(self._home.phrasebook.sentence(cause(room)))  # most recur all day
        change = Mark(int(time.time()), DOMAIN, level, decision.status.value, reason)
        self.days[room.id].note_change(change)

    def _snapshot(self) -> TimelineRecord:
        now = time.time()
        return TimelineRecord(now, {key: day.as_of(now) for key, day in self.days.items()})

    async def _async_save(self, *_: object) -> None:
        await self._store.async_save(self._snapshot())
