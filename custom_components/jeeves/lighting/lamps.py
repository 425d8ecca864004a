"""A room's lamps together: hearing their reports, and keeping track of whose each one is."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
import math

from ..collector.readings import Cause, Light, LightSetting
from ..occupancy.stay import fullest
from ..rooms.household import Household
from ..rooms.room import MemberRole, Room
from ..rooms.settings import LampRole, LightMode
from ..storage import Timestamp
from . import ownership
from .film import Film
from .lamp import Lamp, LampRecord
from .levels import dip
from .link import OFF, LampHabit
from .ownership import (
    AskedUntil,
    Changed,
    Circumstances,
    Ownership,
    OwnerState,
    Retracted,
    Reviewed,
)
from .preferences import Lesson, Preference
from .report import Report, same_level

SEEN_WITHIN_S = 20  # whoever really pressed a switch is seen by then
JOINS_WITHIN_S = 45  # a bulb answers this soon after its relay has given it power
FORGOTTEN_PCT = 2


@dataclass(slots=True)
class LightingRecord:
    """What a room's lighting keeps across a restart."""

    automatic: bool = True
    override_until: Timestamp = 0.0
    lamps: dict[str, LampRecord] = field(default_factory=dict)
    film: Film = field(default_factory=Film)


class Lamps:
    """The lamps of one room."""

    def __init__(
        self, room: Room, household: Household, record: LightingRecord, shared: dict[str, Lamp]
    ) -> None:
        """Take up where the record left off. `shared` has every room's lamps, by entity id."""
        self.by_id: dict[str, Lamp] = {}
        self._room = room
        self._household = household
        self._record = record
        self._shared = shared

    def __iter__(self) -> Iterator[Lamp]:
        """Go through the lamps that are available."""
        return (lamp for lamp in self.by_id.values() if lamp.available)

    def role_of(self, lamp: Lamp) -> LampRole:
        """Return when a lamp is lit. One that was excluded while lit is still to be put out."""
        if not (member := self._room.members.get(lamp.entity_id)):
            return LampRole.MAIN
        return member.lamp_role if member.role is MemberRole.LIGHT else LampRole.MANUAL

    def feeders_of(self, lamp: Lamp) -> list[Lamp]:
        """Return the master or the relays that a lamp gives no light without."""
        member = self._room.members.get(lamp.entity_id)
        names = [member.fed_by] if member and member.fed_by else lamp.record.fed_by
        return [self.by_id[name] for name in names if name in self.by_id]

    def is_master(self, lamp: Lamp) -> bool:
        """Tell whether a lamp only scales others, and gives no light of its own."""
        return any(member.fed_by == lamp.entity_id for member in self._room.members.values())

    def as_meant(self, reading: Light) -> Light:
        """Return a report as its lamp's habits say that it should be read."""
        return lamp.link.as_meant(reading) if (lamp := self._lamp_behind(reading)) else reading

    def hear(self, reading: Light, room: Circumstances, lesson: Lesson | None) -> Report:
        """Take a lamp's report, and yield to it unless it is Jeeves's own doing."""
        if not (lamp := self._lamp_behind(reading)):
            return Report.NOTHING_NEW
        link, setting, room = lamp.link, reading.setting, self._around(lamp, room)
        before, returning = link.record.last_known, not lamp.available
        report = link.hear(reading, off_is_meant=room.sleeping_hours or not room.occupancy.awake)
        if link.took_back:
            lamp.take_back(room)
        is_lit = setting is not None and setting.on
        if is_lit and (feeders := self._just_fed(lamp, room.now, returning=returning)):
            by_jeeves = not any(feeder.owner.manual for feeder in feeders)
            report = Report.ECHO if by_jeeves else Report.POWER_ON
        if report.by_others and setting:
            report = self._yield(lamp, report, reading, before, room, lesson)
        if self._is_excluded(lamp.entity_id) and (report.by_others or setting == OFF):
            self.remove(lamp.entity_id)
        return report

    def claim(self, entity_id: str, room: Circumstances, *, on: bool) -> None:
        """Give a lamp to a person who asked for it aloud, even if it was already as they asked."""
        lamp = self.by_id[entity_id]
        if not (reported := lamp.link.reported):
            return
        undipped = lamp.record.before_warning
        lamp.link.drop_commands()
        setting = reported if reported.on == on else LightSetting(on)
        self._give(lamp, Changed(Report.PERSON, setting), room)
        if not reported.on:
            lamp.record.before_warning = undipped  # it may yet come on dipped

    def keep_lit(self, entity_id: str, until: float, room: Circumstances) -> None:
        """Let a lamp that was asked for until a time outlast an empty room."""
        self.by_id[entity_id].take(AskedUntil(until), room)

    def hand_back(self, room: Circumstances) -> None:
        """Make every lamp Jeeves's."""
        for lamp in self.by_id.values():
            lamp.take(Retracted(), room)
            lamp.link.record.doubted = False

    def remove(self, entity_id: str) -> None:
        """Forget a lamp that has left the room."""
        self._record.lamps.pop(entity_id, None)
        self._let_go(entity_id)

    def let_go(self) -> None:
        """Leave the lamps to whichever other rooms have them."""
        for entity_id in list(self.by_id):
            self._let_go(entity_id)

    def review(self, room: Circumstances) -> float:
        """Bring each lamp's ownership up to date, and return when one next changes by itself."""
        next_change = math.inf
        for lamp in self.by_id.values():
            lamp.rooms[self._room.id] = room.occupancy
            if lamp.link.overtaken(room.now) and lamp.link.reported:
                lamp.take(Changed(Report.AUTOMATION, lamp.link.reported), room)
            if lamp.is_in(OwnerState.JEEVES):
                continue
            may_light = lamp.lit or (room.may_light and self.role_of(lamp) is not LampRole.MANUAL)
            around = replace(self._around(lamp, room), may_light=may_light)
            before = lamp.owner
            lamp.take(Reviewed(), around)
            self._draw_conclusions(lamp, before, around)
            next_change = min(next_change, ownership.ends_at(lamp.owner, around))
        return next_change

    def _lamp_behind(self, reading: Light) -> Lamp | None:
        entity_id = reading.source
        if lamp := self.by_id.get(entity_id):
            return lamp
        if self._is_excluded(entity_id) and entity_id not in self._record.lamps:
            return None
        lamp = Lamp(entity_id, self._record.lamps.get(entity_id) or LampRecord())
        if entity_id in self._room.members:  # a lamp on MQTT has the same name in every room
            lamp = self._shared.setdefault(entity_id, lamp)
        lamp.rooms[self._room.id] = None
        self.by_id[entity_id], self._record.lamps[entity_id] = lamp, lamp.record
        return lamp

    def _let_go(self, entity_id: str) -> None:
        if lamp := self.by_id.pop(entity_id, None):
            del lamp.rooms[self._room.id]
            lamp.wishes.pop(self._room.id, None)
            if not lamp.rooms:
                self._shared.pop(entity_id, None)

    def _is_excluded(self, entity_id: str) -> bool:
        member = self._room.members.get(entity_id)
        return member is not None and member.role is MemberRole.OTHER_LIGHT

    def _around(self, lamp: Lamp, room: Circumstances) -> Circumstances:
        """Take a lamp that two rooms share to be in whichever is more in use."""
        others = [each for key, each in lamp.rooms.items() if each and key != self._room.id]
        return replace(room, occupancy=fullest([room.occupancy, *others])) if others else room

    def _just_fed(self, lamp: Lamp, now: float, *, returning: bool) -> list[Lamp]:
        """Return the relays that a bulb has just come back with, and learn that they feed it."""
        known = self.feeders_of(lamp)
        if known and not any(feeder.lit for feeder in known):
            lamp.record.fed_by = []  # it has lit without them
        if not returning or not lamp.link.abilities.dims:
            return []
        relays = [
            other
            for other in self
            if other.lit
            and not other.link.abilities.dims
            and now - other.link.came_on_at <= JOINS_WITHIN_S
        ]
        relays = [relay for relay in relays if relay in known] or relays
        if relays:
            lamp.record.fed_by = [relay.entity_id for relay in relays]
            lamp.link.drop_commands()
        return relays

    def _yield(
        self,
        lamp: Lamp,
        by: Report,
        reading: Light,
        before: LightSetting | None,
        room: Circumstances,
        lesson: Lesson | None,
    ) -> Report:
        """Give a lamp to whoever changed it, if the change is one to respect."""
        setting = reading.setting or OFF
        if not setting.on and (not before or by is Report.POWER_ON):
            lamp.take(Retracted(), room)
            return Report.NOTHING_NEW
        adjusted = bool(before and before.on and setting.on)
        leaves_levels = self._room.settings.light_mode is not LightMode.AUTOMATIC
        if adjusted and by is Report.AUTOMATION and leaves_levels:
            return Report.NOTHING_NEW  # to the likes of Adaptive Lighting
        in_sleep = any(other.is_in(OwnerState.LIT_IN_SLEEP) for other in self)
        change = Changed(by, setting, at_wall=reading.cause is Cause.DEVICE, in_sleep=in_sleep)
        if not adjusted and (full := self._level_lost_by(lamp, reading, room)):
            change = replace(change, setting=full, restoring=True)
            lamp.link.record.doubted = False
        elif lesson and by is Report.PERSON and setting.on and not reading.scene:
            chose_a_level = adjusted or (reading.cause is Cause.USER and not reading.bare)
            usual = replace(lesson, usual=lamp.fit(lesson.usual))
            change = replace(change, lesson=usual if chose_a_level else None)
        self._give(lamp, change, room)
        return by

    def _level_lost_by(
        self, lamp: Lamp, reading: Light, room: Circumstances
    ) -> LightSetting | None:
        """Return the level that a lamp had, if it has come on at one that Jeeves left it with."""
        full, setting, occupancy = lamp.record.before_warning, reading.setting, room.occupancy
        at_wall = reading.cause is Cause.DEVICE
        chose_no_level = reading.bare or at_wall
        if not (full and setting and setting.on and chose_no_level):
            return None
        if same_level(setting, full):
            return None
        if (setting.brightness_pct or 100) <= FORGOTTEN_PCT and not occupancy.in_bed:
            lamp.link.learn(LampHabit.FORGETS_LEVEL)
            return full
        unchosen = reading.bare or not occupancy.occupied
        return full if unchosen and same_level(setting, dip(full, self._room.settings)) else None

    def _give(self, lamp: Lamp, change: Changed, room: Circumstances) -> None:
        lamp.take(change, room)
        if change.by is Report.PERSON and change.setting.on and room.occupancy.in_bed:
            # A sleeper who reaches for one lamp doesn't want the rest.
            for other in self:
                if not other.owner.manual and other.link.reported == OFF:
                    other.take(Changed(Report.PERSON, OFF), room)

    def _draw_conclusions(self, lamp: Lamp, before: Ownership, room: Circumstances) -> None:
        """Act on what the end of a state shows about the report that began it."""
        if lamp.is_in(before.state) or not before.lit_by_others:
            return
        if lamp.is_in(OwnerState.LIT):
            by_itself = before.at_wall and before.by is Report.PERSON
            if not by_itself or room.now - before.since <= SEEN_WITHIN_S:
                return
            # Nobody was there, so it may be false. Make it true, but never on a sleeper.
            if room.sleeping_hours or before.state is OwnerState.LIT_IN_SLEEP:
                lamp.link.record.doubted = True
            else:
                lamp.link.record.repeat_at = room.now
        elif before.state is not OwnerState.LIT:
            lamp.link.record.doubted |= before.at_wall
        elif before.lesson and before.setting and self._household.learning:
            liking = lamp.record.preferences.setdefault(before.lesson.part_of_day, Preference())
            liking.correct(before.lesson.usual, before.setting)
