"""A room's lamps together: which are Jeeves's to set, and which are somebody else's."""

from collections.abc import Iterator
from dataclasses import dataclass, field
import logging
import math

from ..collector.readings import Cause, Light, Shine
from ..occupancy.stay import Occupancy
from ..rooms.household import Household
from ..rooms.room import LightMode, Room
from . import manual
from .decision import part_of_day
from .lamp import Lamp, LampRecord, ManualHold, Report, same_level
from .preferences import Preference

_LOGGER = logging.getLogger(__name__)


@dataclass(slots=True)
class LightingRecord:
    """What a room's lighting keeps across a restart."""

    automatic: bool = True
    override_until: float = 0.0
    lamps: dict[str, LampRecord] = field(default_factory=dict)
    preferences: dict[str, Preference] = field(default_factory=dict)


class Lamps:
    """Hears every report, and keeps the manual holds."""

    def __init__(self, room: Room, household: Household, record: LightingRecord) -> None:
        """Take up where the record left off."""
        self.by_id: dict[str, Lamp] = {}
        self.wanted: Shine | None = None  # what Jeeves would set, for a correction to teach
        self.left_after_trigger: float | None = None  # set while off on the way out
        self._room = room
        self._household = household
        self._record = record

    def __iter__(self) -> Iterator[Lamp]:
        """Go through the lamps that are available."""
        return (lamp for lamp in self.by_id.values() if lamp.shine)

    @property
    def free(self) -> list[Lamp]:
        """Return the lamps that nobody holds."""
        return [lamp for lamp in self if not lamp.record.hold]

    @property
    def _bedtime(self) -> bool:
        return self._room.type.slept_in and self._household.night

    def hear(self, reading: Light, occupancy: Occupancy) -> Report:
        """Take a lamp's report, and yield to it unless it is Jeeves's own doing."""
        if (lamp := self.by_id.get(reading.source)) is None:
            record = self._record.lamps.setdefault(reading.source, LampRecord())
            lamp = self.by_id[reading.source] = Lamp(reading.source, record)
        before, shine = lamp.record.last_known, reading.shine
        report = lamp.hear(reading, off_is_meant=self._bedtime or not occupancy.awake)
        if report in (Report.NOTHING_NEW, Report.ECHO) or not shine:
            return report
        if (not before or report is Report.POWER_ON) and not shine.on:
            lamp.record.hold = None
            return Report.NOTHING_NEW
        adjusted = before and before.on and shine.on
        if (
            adjusted
            and report is Report.AUTOMATION
            and self._room.light_mode is not LightMode.AUTOMATIC
        ):
            return Report.NOTHING_NEW  # the level is left to the likes of Adaptive Lighting
        full = lamp.record.before_warning
        hold = self.yield_to(lamp, report, shine, occupancy, reading.time)
        hold.at_wall = reading.cause is Cause.DEVICE
        level_unchosen = reading.bare or (hold.at_wall and not occupancy.occupied)
        if level_unchosen and not adjusted and full and same_level(shine, manual.dipped(full)):
            # The lamp has remembered the warning's level, which nobody chose.
            hold.shine, hold.restoring, lamp.record.doubted = full, True, False
        return report

    def yield_to(
        self, lamp: Lamp, by: Report, shine: Shine, occupancy: Occupancy, now: float
    ) -> ManualHold:
        """Hold a lamp as somebody else has set it."""
        early_night = by is Report.PERSON and manual.early_night(self._room, self._household, now)
        hold = manual.begin(lamp, by, shine, now, bedtime=self._bedtime or early_night)
        hold.in_sleep = occupancy.asleep_since is not None
        if by is Report.PERSON and shine.on:
            hold.lesson = self.wanted and lamp.fit(self.wanted)
            hold.part_of_day = part_of_day(self._household, now)
            if occupancy.asleep_since is not None:
                manual.keep_dark(self.free, now, bedtime=self._bedtime)
        return hold

    def remove(self, entity_id: str) -> None:
        """Forget a lamp that has left the room."""
        self.by_id.pop(entity_id, None)
        self._record.lamps.pop(entity_id, None)

    def release(self) -> None:
        """End every manual hold."""
        self.left_after_trigger = None
        for record in self._record.lamps.values():
            record.hold, record.chosen, record.doubted = None, None, False

    def review(self, occupancy: Occupancy, now: float, *, playing: bool) -> float:
        """End the holds that are over, and return when the next one will be."""
        next_end, lessons = math.inf, {}
        for lamp in self.by_id.values():
            self._reconsider(lamp, occupancy, now)
            if not (hold := lamp.record.hold):
                continue
            manual.observe(hold, occupancy, self._household)
            if not playing and manual.left_after(hold, occupancy):
                lamp.record.hold, self.left_after_trigger = None, occupancy.last_trigger
            elif not playing and (
                manual.came_back_after(hold, occupancy)
                or manual.put_out_from_elsewhere(hold, occupancy)
            ):
                lamp.record.hold = None
            elif now < (ends_at := manual.ends_at(hold, self._room, occupancy, self._household)):
                next_end = min(next_end, ends_at)
            else:
                manual.end(lamp, now)
                if hold.lesson and self._household.learning:
                    lessons[hold.part_of_day] = (hold.lesson, hold.shine)
            if not lamp.record.hold:
                _LOGGER.debug("%s: %s is no longer held", self._room.id, lamp.entity_id)
        # A room's lamps are corrected together, and that is one lesson.
        for part, lesson in lessons.items():
            self._record.preferences.setdefault(part, Preference()).correct(*lesson)
        return next_end

    def _reconsider(self, lamp: Lamp, occupancy: Occupancy, now: float) -> None:
        """Think again about a report that what has happened since casts doubt on."""
        if now >= lamp.retry_at and lamp.shine and lamp.stopped_short():
            manual.begin(lamp, Report.AUTOMATION, lamp.shine, now, bedtime=False)
        hold = lamp.record.hold
        if hold and not self._bedtime and manual.unwitnessed(hold, occupancy, now):
            lamp.record.repeat_at = now
