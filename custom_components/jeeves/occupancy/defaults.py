"""The holds that a room starts with, and the bounds that only its own evidence overrules."""

from dataclasses import dataclass
import math

from ..const import MINUTE
from ..rooms.household import Household
from ..rooms.settings import RoomType
from .stay import Silence, SilenceKind

SETTLED_FLOOR_S = 4 * MINUTE
LONGEST_HOLD_S = 175 * MINUTE
POOR_COVERAGE_FLOOR_S = 10 * MINUTE
PASSING_SHARE = 0.4
SAT_IN = (RoomType.LIVING, RoomType.OFFICE)
OVERRULING_SHARE = 0.7


@dataclass(frozen=True, slots=True)
class Holds:
    """A room type's holds after a settled stay, in minutes."""

    left: float  # somebody was seen leaving
    company: float  # something moved elsewhere, which may have been somebody else
    alone: float  # nothing has moved anywhere
    longest_left: float
    longest: float


_HOLDS = {
    RoomType.HALL: Holds(1.5, 2, 6, 2.75, 9.5),
    RoomType.OUTDOOR: Holds(4, 5, 6, 14.5, 20),
    RoomType.BATHROOM: Holds(5, 10, 20, 14.5, 60),
    RoomType.KITCHEN: Holds(5, 8, 20, 14.5, 60),
    RoomType.GARAGE: Holds(5, 8, 15, 14.5, 60),
    RoomType.OTHER: Holds(5, 10, 25, 14.5, 90),
    RoomType.LIVING: Holds(10, 14, 60, 14.5, 175),
    RoomType.OFFICE: Holds(10, 14, 60, 14.5, 175),
    RoomType.BEDROOM: Holds(8, 14, 90, 14.5, 175),
    RoomType.NURSERY: Holds(8, 14, 90, 14.5, 175),
}


def untrained_hold_s(room_type: RoomType, silence: Silence, household: Household) -> float:
    """Return the hold for a room that has learned nothing."""
    holds = _HOLDS[room_type]
    if silence.current_kind is SilenceKind.LAST:
        hold_s = _trusting(holds.alone * MINUTE, household)
    else:
        hold_s = (holds.left if silence.left else holds.company) * MINUTE
    return hold_s if silence.settled else hold_s * PASSING_SHARE


def unseen_hold_s(room_type: RoomType) -> float:
    """Return how long a room with no sensor is lit for somebody who may have gone in."""
    return _HOLDS[room_type].company * MINUTE


def untrained_presence(silence: Silence, silent_s: float, hold_s: float) -> float:
    """Guess the probability that somebody is still there, falling to a fifth at the hold."""
    start = 0.3 if silence.left else 0.6
    if silence.current_kind is SilenceKind.LAST:
        start = 0.9
    return float(start * (0.2 / start) ** (silent_s / hold_s))


def bounds(room_type: RoomType, silence: Silence, household: Household) -> tuple[float, float]:
    """Return the earliest and the latest time at which a hold may end."""
    holds, kind = _HOLDS[room_type], silence.current_kind
    hall = room_type is RoomType.HALL
    if kind is SilenceKind.LAST:
        latest = silence.start + _trusting(holds.longest * MINUTE, household)
    else:
        latest = silence.start + holds.longest * MINUTE
        if kind is SilenceKind.HANDED or silence.left or hall:
            latest = min(latest, silence.counted_from + holds.longest_left * MINUTE)
    latest = max(latest, silence.counted_from + silence.proven_s)
    if household.away:
        latest = min(latest, silence.start + SETTLED_FLOOR_S)
    if silence.settled and not (hall and (silence.left or kind is SilenceKind.HANDED)):
        earliest = silence.start + SETTLED_FLOOR_S
        return earliest, max(earliest, latest)
    return silence.start, latest


def overruling_share(room_type: RoomType, household: Household) -> float:
    """Return the share of long silences that must have been stays, to outlast the bounds.

    Where people seldom sit, a long stay is more often a return from a room with no sensor.
    """
    if room_type in SAT_IN:
        return 0
    return OVERRULING_SHARE / household.coverage**2 if household.coverage else math.inf


def _trusting(hold_s: float, household: Household) -> float:
    """Shorten a hold that rests on "nothing has moved", where much could move unseen."""
    return max(min(hold_s, POOR_COVERAGE_FLOOR_S), hold_s * max(0.3, household.coverage**2))
