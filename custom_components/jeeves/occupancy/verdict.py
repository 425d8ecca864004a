"""Put a room's state of occupancy together with its confidence and its reason."""

from dataclasses import dataclass

from ..const import MINUTE
from ..wording import Reason
from .stay import Method, Occupancy, Silence, Stay

ON_ENTRY, WHILE_SENSED = 0.9, 0.97
NOBODY_SEEN = Occupancy(
    occupied=False, confidence=0.9, reason=Reason("nobody_seen"), method=Method.NO_EVIDENCE
)
ENTERED = Occupancy(
    occupied=True,
    confidence=ON_ENTRY,
    reason=Reason("sensed"),
    method=Method.INITIAL_MOTION,
    sensed=True,
)
# The least that a sign which holds a room is worth; the histograms know only motion.
_SIGN_WORTH = {Method.EXTENDED: 0.7, Method.ASLEEP: 0.9}


@dataclass(frozen=True, slots=True)
class Deadline:
    """When a silent room empties, and the key of the reason that it is held until then."""

    time: float
    method: Method
    key: str


def vacant(silence: Silence, now: float, last_seen: float | None, still_there: float) -> Occupancy:
    """Describe a room whose hold has run out."""
    key = "emptied_left" if silence.left else "emptied"
    return Occupancy(
        occupied=False,
        confidence=round(1 - still_there, 2),
        reason=Reason(key, {"count": _minutes(now - silence.start)}),
        method=silence.method,
        since=now,
        last_seen=last_seen,
    )


def sensed(stay: Stay, *, kept: bool) -> Occupancy:
    """Describe a room that a sensor, or the switch, says is in use."""
    if kept:
        return _occupied(stay, 1.0, Reason("kept"), Method.KEPT)
    if stay.asleep_since is not None:
        return _occupied(stay, WHILE_SENSED, Reason("held_asleep"), Method.ASLEEP)
    if stay.last_trigger == stay.since:
        return _occupied(stay, ON_ENTRY, Reason("sensed"), Method.INITIAL_MOTION)
    return _occupied(stay, WHILE_SENSED, Reason("sensed"), Method.SENSOR)


def held(stay: Stay, silence: Silence, deadline: Deadline, still_there: float) -> Occupancy:
    """Describe a room whose sensors have cleared."""
    chance = max(still_there, _SIGN_WORTH.get(deadline.method, 0))
    reason = Reason(f"held_{deadline.key}", {"count": _minutes(deadline.time - silence.start)})
    left_at = silence.start if silence.left else None
    return _occupied(stay, round(chance, 2), reason, deadline.method, deadline.time, left_at)


def _occupied(
    stay: Stay,
    confidence: float,
    reason: Reason,
    method: Method,
    until: float | None = None,
    left_at: float | None = None,
) -> Occupancy:
    return Occupancy(
        occupied=True,
        confidence=confidence,
        reason=reason,
        method=method,
        since=stay.since,
        until=until,
        last_seen=stay.last_seen if until else None,
        last_trigger=stay.last_trigger,
        sensed=stay.sensed,
        asleep_since=stay.asleep_since,
        left_at=left_at,
        out_since=stay.out_since,
        gone_since=stay.gone_since,
    )


def _minutes(seconds: float) -> int:
    return max(1, round(seconds / MINUTE))
