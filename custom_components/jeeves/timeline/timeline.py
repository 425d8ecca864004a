"""Follow the rooms, and keep their days across a restart."""

from dataclasses import dataclass, field
from functools import partial
import sys
import time
from typing import Self

from homeassistant.const import EVENT_HOMEASSISTANT_STOP
from homeassistant.core import HomeAssistant, callback

from ..collector.readings import Light, Motion, Reading, Removed, Shine
from ..const import DOMAIN, HOUR
from ..home.explanation import lighting_reason
from ..home.home import Home
from ..home.live_room import LiveRoom
from ..lighting.decision import Action, Status
from ..lighting.lamp import Report
from ..storage import RecordStore
from .day import UNKNOWN, Change, Day, Presence, Series

SAVE_WITHIN_S = HOUR


@dataclass(slots=True)
class TimelineRecord:
    """Every room's day, by area id."""

    saved_at: float = 0.0
    days: dict[str, Day] = field(default_factory=dict)


def timeline_store(hass: HomeAssistant) -> RecordStore[TimelineRecord]:
    """Return the file that the days are kept in."""
    return RecordStore(hass, "timeline", TimelineRecord, version=1, large=True)


def level_pct(shine: Shine | None) -> int:
    """Return a lamp's level, which is above 0 whenever it is on."""
    return max(int(shine.on), round(shine.output * 100)) if shine else UNKNOWN


class Timeline:
    """Listens to each room after it has acted, so it is never between a person and a light."""

    def __init__(
        self, home: Home, store: RecordStore[TimelineRecord], record: TimelineRecord
    ) -> None:
        """Take up where the record left off."""
        self.days = {room_id: record.days.get(room_id) or Day() for room_id in home.rooms}
        self._home = home
        self._store = store
        self._decided: dict[str, tuple[Status, str]] = {}
        for live in home.rooms.values():
            self.days[live.room.id].interrupt(record.saved_at)
            self._follow(live)
        for stop in (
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

    def _follow(self, live: LiveRoom) -> None:
        day, lamps = self.days[live.room.id], live.lighting.director.lamps.by_id
        day.lamps = {lamp: series for lamp, series in day.lamps.items() if lamp in lamps}
        for entity_id, lamp in lamps.items():
            day.lamps.setdefault(entity_id, Series()).note(time.time(), level_pct(lamp.shine))
        self._note_motion(live)
        for coordinator, note in (
            (live.occupancy, self._note_occupancy),
            (live.illuminance, self._note_light),
            (live.lighting, self._note_decision),
        ):
            note(live)
            self._home.entry.async_on_unload(coordinator.async_add_listener(partial(note, live)))

    @callback
    def _heard(self, live: LiveRoom, reading: Reading, report: Report | None) -> None:
        if isinstance(reading, Light):
            self._note_lamp(reading, report)
        elif isinstance(reading, Motion | Removed):
            self.days[live.room.id].lamps.pop(reading.source, None)
            self._note_motion(live)
        self._store.async_write_within(SAVE_WITHIN_S, self._snapshot)

    def _note_motion(self, live: LiveRoom) -> None:
        sensors = live.occupancy.tracker.sensors.known.values()
        self.days[live.room.id].note_motion(time.time(), on=any(sensor.on for sensor in sensors))

    def _note_lamp(self, reading: Light, report: Report | None) -> None:
        day, level = self.days[reading.room_id], level_pct(reading.shine)
        day.lamps.setdefault(reading.source, Series()).note(reading.time, level, brief_s=1)
        if report not in (Report.PERSON, Report.AUTOMATION, Report.POWER_ON):
            return
        day.note_change(Change(int(reading.time), report.value, level, lamp=reading.source))

    def _note_occupancy(self, live: LiveRoom) -> None:
        occupancy = live.occupancy.data
        presence = Presence.ASLEEP if occupancy.asleep_since else Presence(occupancy.occupied)
        self.days[live.room.id].occupancy.note(time.time(), presence.value)

    def _note_light(self, live: LiveRoom) -> None:
        level, lit = live.illuminance.data, any(live.illuminance.meter.lamps.outputs.values())
        lamplight = max(0, level.lux - level.daylight.lux) if lit else 0
        self.days[live.room.id].note_light(time.time(), level.daylight.lux, lamplight)

    def _note_decision(self, live: LiveRoom) -> None:
        decision = live.lighting.data
        gist = (decision.status, decision.reason.key)
        before, self._decided[live.room.id] = self._decided.get(live.room.id), gist
        # Yielding to somebody is already there, as their own change.
        if before in (None, gist) or decision.status is Status.MANUAL:
            return
        level = round(decision.brightness_pct) if decision.brightness_pct else None
        level = 0 if decision.action is Action.OFF else level
        reason = sys.intern(lighting_reason(self._home, live))  # most recur all day
        self.days[live.room.id].note_change(
            Change(int(time.time()), DOMAIN, level, decision.status.value, reason)
        )

    def _snapshot(self) -> TimelineRecord:
        now = time.time()
        return TimelineRecord(now, {key: day.as_of(now) for key, day in self.days.items()})

    async def _async_save(self, *_: object) -> None:
        await self._store.async_save(self._snapshot())
