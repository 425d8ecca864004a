"""Notice motion and presence sensors that can't be believed."""

from dataclasses import dataclass, field
from enum import StrEnum
import math

from ..const import DAY, HOUR, MINUTE
from ..rooms.household import Household
from ..rooms.settings import RoomType
from ..storage import Timestamp
from .habits import SensorHabits

# How long a presence sensor may stay on with no other sign of life; a motion sensor gets half.
_PLAUSIBLE_H = {
    RoomType.HALL: 2,
    RoomType.OUTDOOR: 6,
    RoomType.BATHROOM: 3,
    RoomType.KITCHEN: 6,
    RoomType.GARAGE: 6,
    RoomType.BEDROOM: 18,
    RoomType.NURSERY: 18,
}
DEFAULT_PLAUSIBLE_H = 12
WHILE_AWAY_S = HOUR
DEAD_AFTER_S = DAY
BLIP_S = 2 * MINUTE
RUN_ENDS_AFTER_S = 3 * MINUTE
CHATTER_AFTER_S = HOUR
CHATTER_EVERY_S = 12
TAIL_DRIFT, LONGEST_TAIL_S = 1.02, 5 * MINUTE


class SensorFault(StrEnum):
    """Why a sensor is discounted."""

    STUCK = "stuck"
    CHATTERING = "chattering"
    DEAD = "dead"


@dataclass(slots=True)
class Sensor:
    """One sensor's level and how it has behaved. A run is a spell of triggers with no rest."""

    presence: bool
    on: bool | None = None
    was_on: bool = False  # its last known level
    level_since: Timestamp = 0.0
    unavailable_since: Timestamp | None = None
    run_since: Timestamp = 0.0
    run_triggers: int = 0
    stale: bool = False  # it came back still on after more than a blip, which is no new motion
    fault: SensorFault | None = None
    tail_s: float = 45.0  # how long it stays on after the last movement: its shortest pulse
    doubted_until: Timestamp | None = None  # this pulse counts only if it lasts until then
    habits: SensorHabits = field(default_factory=SensorHabits)

    @property
    def active(self) -> bool:
        """Tell whether it is on, and believed."""
        return bool(self.on) and not (self.fault or self.stale or self.doubted_until)

    def observe(self, now: float, *, on: bool | None) -> None:
        """Take a reading."""
        returning, self.on = self.unavailable_since is not None, on
        if on is None:
            self.unavailable_since = self.unavailable_since or now
            return
        gone_s, self.unavailable_since = now - (self.unavailable_since or now), None
        if self.fault is SensorFault.DEAD or (self.fault is SensorFault.STUCK and not on):
            self.fault = None
        if on == self.was_on:
            self.stale |= on and gone_s > BLIP_S and not self.presence
            return
        if on:
            if now - self.level_since > RUN_ENDS_AFTER_S:
                self.run_since, self.run_triggers = now, 0
            self.run_triggers += 1
        elif not returning:
            self.tail_s = min(now - self.level_since, self.tail_s * TAIL_DRIFT + 1, LONGEST_TAIL_S)
        self.was_on, self.level_since, self.stale = on, now, False

    def review(self, now: float, plausible_s: float, corroborated_at: float) -> float:
        """Update the fault, and return when it could next change without a reading."""
        if self.unavailable_since is not None:
            return self._fails_at(self.unavailable_since + DEAD_AFTER_S, SensorFault.DEAD, now)
        if self.fault is SensorFault.CHATTERING:
            if now < (rested_at := self.level_since + RUN_ENDS_AFTER_S):
                return rested_at
            self.fault, self.run_triggers = None, 0
        if not self.on or self.fault:
            return math.inf
        run_s = self.level_since - self.run_since
        frantic = run_s > CHATTER_AFTER_S and run_s / max(self.run_triggers, 1) < CHATTER_EVERY_S
        if frantic or (self.run_triggers > 1 and run_s > DAY):
            self.fault = SensorFault.CHATTERING
            return self.level_since + RUN_ENDS_AFTER_S
        return self._fails_at(
            max(self.level_since, corroborated_at) + plausible_s, SensorFault.STUCK, now
        )

    def _fails_at(self, deadline: float, fault: SensorFault, now: float) -> float:
        if now < deadline:
            return deadline
        self.fault = fault
        return math.inf


def plausible_s(sensor: Sensor, room_type: RoomType, household: Household, *, alone: bool) -> float:
    """Return how long a sensor may stay on while nothing else in its room stirs."""
    seconds: float = _PLAUSIBLE_H.get(room_type, DEFAULT_PLAUSIBLE_H) * HOUR
    if not room_type.slept_in and not (sensor.presence and alone):
        seconds /= 2
    if household.away and household.away_since is not None:
        return min(seconds, max(0, household.away_since - sensor.level_since) + WHILE_AWAY_S)
    return seconds
