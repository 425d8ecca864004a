"""One running room. Each change makes one ordered pass: occupancy, illuminance, lighting."""

import logging
import math
import time

from ..collector.readings import (
    Commanded,
    Cover,
    Door,
    Illuminance,
    Light,
    Motion,
    Reading,
    Removed,
    Temperature,
)
from ..const import MINUTE
from ..illuminance.bulletin import Bulletin
from ..illuminance.meter import Meter
from ..lighting.ownership import Circumstances
from ..lighting.report import Report
from ..occupancy.spaces import stand_in
from ..occupancy.stay import Expectation, Occupancy
from ..occupancy.tracker import Tracker
from ..rooms.room import Room
from .common import Common
from .records import RoomRecord
from .room_lights import RoomLights
from .state import RecentMotion, RoomState

_LOGGER = logging.getLogger(__name__)

CONFIDENCE_REFRESH_S = 5 * MINUTE


class LiveRoom:
    """A room's stages. Only this package sees it."""

    def __init__(
        self, room: Room, subentry_id: str, record: RoomRecord, common: Common, now: float
    ) -> None:
        """Take up where the record left off."""
        self.room = room
        self.subentry_id = subentry_id
        self.record = record
        self.tracker = Tracker(room, common.movement, record.occupancy, now)
        self.lights = RoomLights(room, record.lighting, common)
        self.affected: set[str] = set()  # other rooms whose lamps have to look again
        self._common = common
        self._meter = Meter(room, common.sky, common.household, record.illuminance, now)
        self._bulletin = Bulletin(self._meter, common.sky, now)
        self._light_news = False
        self._lit_since: float | None = None
        self.tracker.advance(now)
        self._occupancy = self._for_lamps = self.tracker.occupancy(now)

    @property
    def in_use(self) -> bool:
        """Tell whether somebody is awake in the room, or expected there."""
        expected = self.record.occupancy.expectation
        return self._occupancy.awake or bool(expected and expected.until > time.time())

    def sense(self, reading: Reading) -> Report | None:
        """Let each stage hear a reading. For a lamp's report, return what it turned out to be."""
        if isinstance(reading, Motion):
            if self.tracker.sensors.would_start_a_stay(reading):
                self.lights.light_entry(reading.time)
            self.tracker.sense(reading)
            return None
        if not isinstance(reading, Illuminance | Temperature | Cover | Light):
            self.tracker.sense(reading)
        self._light_news |= self._meter.sense(reading)
        if isinstance(reading, Commanded):
            return None
        self.lights.reconsider()
        self.lights.director.film.sense(reading)
        match reading:
            case Light():
                return self.lights.hear(reading, self._for_lamps)
            case Door():
                self.affected |= self._common.spaces.door_moved(reading)
            case Removed():
                self.lights.lamps.remove(reading.source)
        return None

    def run(self, now: float, *, advance: bool) -> float:
        """Decide and act. Return when the room is next due."""
        tracker, meter, spaces = self.tracker, self._meter, self._common.spaces
        if advance or now >= tracker.wake_at:
            tracker.advance(now)
        occupancy = self._note_occupancy(tracker.occupancy(now))
        self.affected |= spaces.note(self.room.id, occupancy, now)
        self._for_lamps, pretence_changes_at = self._or_pretend(
            spaces.for_lamps(self.room.id, now), now
        )

        news, self._light_news = self._light_news or now >= meter.lamps.wake_at, False
        if advance:
            self.lights.reconsider()
        self.lights.run(
            self._for_lamps,
            meter.daylight(now),
            now,
            playing=tracker.extensions.playing,
            enterable=self._is_enterable(),
        )
        self._bulletin.update(now, news=news)
        self._note_evening(now)

        confidence_falls = occupancy.until and occupancy.asleep_since is None
        return min(
            tracker.wake_at,
            now + CONFIDENCE_REFRESH_S if confidence_falls else math.inf,
            spaces.wake_at(self.room.id, now),
            pretence_changes_at,
            self._bulletin.wake_at,
            self.lights.wake_at,
        )

    def circumstances(self) -> Circumstances:
        """Describe the room for a change to its lamps' ownership."""
        return self.lights.director.circumstances(self._for_lamps, time.time())

    def state(self) -> RoomState:
        """Describe the room as the last pass left it."""
        room, sensors, record = self.room, self.tracker.sensors, self.record
        return RoomState(
            room.id,
            room.name,
            self.subentry_id,
            room.settings,
            room.members,
            room.night,
            self._occupancy,
            self._bulletin.level,
            self.lights.director.decision,
            self.lights.states,
            motion=any(sensor.on for sensor in sensors.known.values()),
            sees_people=any(not sensor.fault for sensor in sensors.known.values()),
            faults=sensors.faults,
            automatic=record.lighting.automatic,
            kept=record.occupancy.kept,
            override_until=record.lighting.override_until,
        )

    def recent_motion(self, now: float) -> RecentMotion:
        """Describe what led up to the room's occupancy."""
        tracker, silence = self.tracker, self.record.occupancy.silence
        return RecentMotion(
            tracker.abstraction(now),
            tuple(tracker.stabilizer.predictions),
            tracker.stabilizer.unsteady(now),
            silence.current_kind if silence else None,
        )

    def _note_occupancy(self, occupancy: Occupancy) -> Occupancy:
        if _LOGGER.isEnabledFor(logging.DEBUG) and occupancy.reason != self._occupancy.reason:
            state = "occupied" if occupancy.occupied else "empty"
            _LOGGER.debug(
                "%s is %s: %s (%s)", self.room.id, state, occupancy.reason, occupancy.method
            )
        self._occupancy = occupancy
        return occupancy

    def _is_enterable(self) -> bool:
        """Tell whether a trigger would surely be somebody who wants light: no sleeper, no pet."""
        room = self.room
        may_be_a_sleeper = room.type.slept_in and (
            room.night.active or self.record.occupancy.bedtime
        )
        return not may_be_a_sleeper and not (self._common.household.away and room.indoors)

    def _or_pretend(self, occupancy: Occupancy, now: float) -> tuple[Occupancy, float]:
        """Stand in for the household while it is away. Also return when that next changes."""
        common = self._common
        if not common.household.away_lights or not common.household.away:
            return occupancy, math.inf
        start, end = common.evenings.next_spell(self.room, now, common.install)
        if now < start:
            return occupancy, start
        if occupancy.awake or occupancy.in_bed:
            return occupancy, end
        return stand_in(Expectation("away_lights", start, start, end)), end

    def _note_evening(self, now: float) -> None:
        household = self._common.household
        lived_in = household.learning and self._for_lamps.awake
        if lived_in and any(lamp.lit for lamp in self.lights.lamps.by_id.values()):
            self._lit_since = self._lit_since or now
        elif self._lit_since:
            self._common.evenings.note(self.room.id, (self._lit_since, now), household.time_zone)
            self._lit_since = None
