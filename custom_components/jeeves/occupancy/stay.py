"""A stay, its silences, and the verdict that other packages read."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from ..storage import Timestamp
from ..wording import Reason

WALKING_BACK_S = 30


class SilenceKind(StrEnum):
    """What the rest of the home was doing when a room's sensors cleared."""

    LAST = "last"  # nothing has moved anywhere since
    HANDED = "handed"  # another room or an outside door was active at the time
    LATER = "later"  # something moved elsewhere afterwards


class Method(StrEnum):
    """What a verdict rests on."""

    INITIAL_MOTION = "initial_motion"
    SENSOR = "sensor"
    UNTRAINED_HOLD = "untrained_hold"
    LEARNED_HOLD = "learned_hold"
    EXTENDED = "extended"
    ASLEEP = "asleep"
    KEPT = "kept"
    MODEL = "model"
    NO_EVIDENCE = "no_evidence"


@dataclass(slots=True)
class Stay:
    """One unbroken spell of occupancy."""

    since: Timestamp
    last_seen: Timestamp
    last_trigger: Timestamp
    sensed: bool  # by a sensor, not only at a switch or by voice
    touched_at: Timestamp = 0.0
    stirred_at: Timestamp = 0.0  # the last sign of somebody awake, in a room that is slept in
    out_since: Timestamp | None = None  # when the silence began, if the last trigger was a return
    gone_since: Timestamp | None = None  # when they were seen leaving, if they were seen both ways
    asleep_since: Timestamp | None = None


@dataclass(slots=True)
class Bedtime:
    """Somebody has gone to bed here. It outlasts the stay, as a sleeper can be too still to see."""

    since: Timestamp
    by_hand: bool = False  # the lights were put out, and it was not merely that all went still
    sleeper: bool = False  # there has been a sign that somebody is really in bed
    left: bool = False  # somebody was seen leaving afterwards


@dataclass(frozen=True, slots=True)
class Expectation:
    """A room is lit for somebody whom none of its sensors has seen. It is no stay."""

    reason: str
    since: Timestamp
    renewed_at: Timestamp
    until: Timestamp


@dataclass(slots=True)
class Silence:
    """The time since a room's sensors cleared. It outlasts the stay, until a trigger labels it."""

    start: Timestamp
    kind: SilenceKind
    settled: bool
    lingered: bool  # the last pulse was longer than one trigger makes it
    left: bool  # another room or an outside door woke just as this one cleared
    busy_before_s: float
    learnable: bool
    moved_at: Timestamp | None = None
    woke_at: Timestamp | None = None  # when that room or door woke, if `left`
    hold_until: Timestamp = 0.0  # as chosen from motion alone
    proven_s: float = 0.0  # how long people are known to sit through silences like it
    held_until: Timestamp = 0.0  # with the bounds and every other sign
    method: Method = Method.UNTRAINED_HOLD
    emptied_at: Timestamp | None = None
    warned_at: Timestamp | None = None

    @property
    def current_kind(self) -> SilenceKind:
        """Return the kind as it stands now."""
        return self.kind if self.moved_at is None else SilenceKind.LATER

    @property
    def counted_from(self) -> float:
        """Return the moment that the current kind's hold runs from."""
        return self.start if self.moved_at is None else self.moved_at

    def ends_in_return(self, now: float) -> bool:
        """Tell whether a trigger follows close on the first movement in a still home."""
        return self.moved_at is not None and now - self.moved_at <= WALKING_BACK_S

    def gone_since(self, stay: Stay) -> float | None:
        """Return when somebody was seen leaving, if nobody has shown themselves here since."""
        return self.woke_at if self.woke_at and stay.touched_at < self.woke_at else None

    def keys(self, kind: SilenceKind) -> list[str]:
        """Name the histograms that describe this silence as that kind, from broad to narrow."""
        traits = [kind.value]
        if kind is SilenceKind.HANDED:
            traits.append("left" if self.left else "busy")
        traits.append("settled" if self.settled else "passing")
        if kind is not SilenceKind.LATER:
            traits.append("long" if self.lingered else "short")
        return ["/".join(traits[:depth]) for depth in range(1, len(traits) + 1)]

    def shift(self, seconds: float) -> None:
        """Leave out time during which nobody was watching."""
        self.start += seconds
        self.hold_until += seconds
        self.held_until += seconds
        self.learnable = False
        if self.moved_at is not None:
            self.moved_at += seconds
        if self.emptied_at is not None:
            self.emptied_at += seconds


@dataclass(frozen=True, slots=True)
class Spell:
    """The part of a finished silence that was of one kind."""

    kind: SilenceKind
    seconds: float
    stayed: float  # the probability that somebody sat through it


@dataclass(frozen=True, slots=True)
class Occupancy:
    """Whether a room is in use, and why Jeeves thinks so."""

    occupied: bool
    confidence: float  # the probability that `occupied` is right
    reason: Reason
    method: Method
    since: float | None = None
    until: float | None = None
    last_seen: float | None = None
    last_trigger: float | None = None
    sensed: bool = False
    asleep_since: float | None = None
    left_at: float | None = None  # when the sensors cleared, if somebody was seen leaving
    out_since: float | None = None  # when they had cleared, if somebody was seen coming back
    gone_since: float | None = None  # when they were seen leaving, if they were seen both ways
    put_dark: bool = False  # the lights were put out for somebody's bedtime
    stands_in: bool = False  # it is not what the room's own sensors say, and only lamps go by it

    @property
    def awake(self) -> bool:
        """Tell whether a sensor has seen somebody here who isn't in bed."""
        return self.occupied and self.sensed and not self.in_bed

    @property
    def in_bed(self) -> bool:
        """Tell whether somebody is asleep here, or has put the lights out in order to be."""
        return self.asleep_since is not None or self.put_dark


def fullest(occupancies: Iterable[Occupancy]) -> Occupancy:
    """Return the one that stands for several rooms: the one in use most surely and most lately."""
    return max(
        occupancies,
        key=lambda each: (each.awake, each.occupied, each.until is None, each.last_trigger or 0),
    )
