"""A room's motion and presence sensors, taken together."""

import math

from ..collector.readings import Commanded, Motion
from ..const import MINUTE
from ..rooms.room import Room
from .health import Sensor, SensorFault, plausible_s
from .movement import Movement
from .record import OccupancyRecord

SEES_LAMPS_WITHIN_S = 6  # a fade, and a camera's lag
DOUBTED_FOR_S = MINUTE


class Sensors:
    """Levels, triggers and faults."""

    def __init__(self, room: Room, movement: Movement, record: OccupancyRecord) -> None:
        """Take up where the record left off; each level is unknown until it is read again."""
        self.known = record.sensors
        self.review_at = math.inf
        self._room = room
        self._movement = movement
        self._record = record
        self._dimmed_at = self._put_out_at = -math.inf
        self._unprompted: set[str] = set()  # sensors whose pulse nothing led up to
        self._echoed = set(self.known)  # those that fired when the lamps last went out
        for sensor in self.known.values():
            sensor.on = None

    @property
    def faults(self) -> dict[str, SensorFault]:
        """Return the discounted sensors."""
        return {source: sensor.fault for source, sensor in self.known.items() if sensor.fault}

    @property
    def see_movement(self) -> bool:
        """Tell whether a working motion sensor would notice somebody awake."""
        return any(not s.presence and s.on is not None and not s.fault for s in self.known.values())

    @property
    def moving(self) -> bool:
        """Tell whether a believed motion sensor is on."""
        return any(sensor.active and not sensor.presence for sensor in self.known.values())

    @property
    def tail_s(self) -> float:
        """Return how long the room's sensors take to clear after the last movement."""
        return max((sensor.tail_s for sensor in self.known.values()), default=0)

    def only_extends(self, source: str) -> bool:
        """Tell whether a sensor may keep a stay going, but not start one."""
        slow = len(self.known) > 1 and self.known[source].habits.means_lately
        return slow or self._room.only_extends(source)

    def active(self, *, extending: bool) -> bool:
        """Tell whether a believed sensor is on; an extends-only one counts when `extending`."""
        return any(
            sensor.active and (extending or not self.only_extends(source))
            for source, sensor in self.known.items()
        )

    def would_start_a_stay(self, reading: Motion) -> bool:
        """Tell, before a reading is taken, whether it is surely a trigger that counts."""
        sensor = self.known.get(reading.source)
        if not reading.on or not sensor or sensor.on is not False or sensor.fault:
            return False
        return not self.only_extends(reading.source) and not self._doubts(reading, sensor)

    def lamp_changed(self, command: Commanded) -> None:
        """Note that Jeeves is darkening an empty room, which a camera will take for movement."""
        if self._record.stay or command.repeat:
            return
        self._dimmed_at = command.time
        if command.setting.on or command.time - self._put_out_at <= SEES_LAMPS_WITHIN_S:
            return
        for source in self.known.keys() - self._echoed:
            self.known[source].habits.lamp_echoes = 0
        self._echoed.clear()
        self._put_out_at = command.time

    def observe(self, reading: Motion) -> bool:
        """Take a reading, and tell whether it is a trigger."""
        sensor = self.known.get(reading.source)
        if sensor is None:
            sensor = self.known[reading.source] = Sensor(reading.presence)
        sensor.presence = reading.presence
        was_active, was_on = sensor.active, sensor.was_on
        if reading.on and not was_on:
            self._begin_pulse(reading, sensor)
        elif reading.on is False and was_on:
            self._end_pulse(reading, sensor)
        sensor.observe(reading.time, on=reading.on)
        self._judge(reading.time)
        # A sensor that is read again, still on, after a restart or a drop-out has seen nothing new.
        return sensor.active and not was_active and not (was_on and self._record.stay)

    def review(self, now: float) -> list[str]:
        """Judge each sensor, and return those whose doubted pulse has lasted long enough."""
        lasted = []
        for source, sensor in self.known.items():
            if sensor.doubted_until and now >= sensor.doubted_until:
                sensor.doubted_until = None
                lasted.append(source)
        self._judge(now)
        return [source for source in lasted if self.known[source].active]

    def _judge(self, now: float) -> None:
        """Judge each sensor against the others."""
        self.review_at = math.inf
        touched_at = self._record.stay.touched_at if self._record.stay else 0
        for sensor in self.known.values():
            others = [s for s in self.known.values() if s is not sensor and not s.fault]
            alone = all(other.on is not False for other in others)
            limit_s = plausible_s(sensor, self._room.type, self._movement.household, alone=alone)
            corroborated_at = max([touched_at, *(other.level_since for other in others)])
            due = sensor.review(now, limit_s, corroborated_at)
            self.review_at = min(self.review_at, due, sensor.doubted_until or math.inf)

    def _begin_pulse(self, reading: Motion, sensor: Sensor) -> None:
        now, household = reading.time, self._movement.household
        unexplained = household.away and not household.vacuuming and self._room.indoors
        sensor.habits.note_trigger(now, household.away_since if unexplained else None)
        if self._doubts(reading, sensor):
            sensor.doubted_until = now + DOUBTED_FOR_S
        if sensor.presence and self._comes_from_nowhere(now):
            self._unprompted.add(reading.source)
        if (lag_s := now - self._put_out_at) <= SEES_LAMPS_WITHIN_S:
            sensor.habits.note_lamp_echo(lag_s)
            self._echoed.add(reading.source)

    def _end_pulse(self, reading: Motion, sensor: Sensor) -> None:
        unprompted = reading.source in self._unprompted
        self._unprompted.discard(reading.source)
        sensor.doubted_until = None
        if sensor.on:  # or else its end was missed, and its length is unknown
            borne_out = not unprompted or self._saw_movement_since(sensor.level_since)
            sensor.habits.note_pulse(reading.time - sensor.level_since, borne_out=borne_out)

    def _doubts(self, reading: Motion, sensor: Sensor) -> bool:
        """Tell whether a pulse that is beginning is likely to be one of the sensor's habits."""
        now, member = reading.time, self._room.members.get(reading.source)
        if member and member.sees_lamps and now - self._dimmed_at <= SEES_LAMPS_WITHIN_S:
            return True
        if sensor.habits.sees_lamps and now - self._put_out_at <= SEES_LAMPS_WITHIN_S:
            return True
        return sensor.habits.sees_ghosts and self._comes_from_nowhere(now)

    def _comes_from_nowhere(self, now: float) -> bool:
        """Tell whether neither the room's motion sensor nor any other room has seen anybody."""
        stay = self._record.stay
        if not self.see_movement or self._room.type.slept_in or (stay and stay.touched_at):
            return False
        seen_here = self._saw_movement_since(stay.since if stay else now)
        return not seen_here and not self._movement.active_elsewhere(self._room.id, now)

    def _saw_movement_since(self, since: float) -> bool:
        motion = (sensor for sensor in self.known.values() if not sensor.presence)
        return any(sensor.on or sensor.level_since >= since for sensor in motion)
