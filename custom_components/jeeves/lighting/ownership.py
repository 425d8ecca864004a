"""Who owns a lamp: one state machine, which only `after` moves.

    JEEVES -- somebody lights it --> LIT_UNSEEN or LIT_IN_SLEEP -- somebody is seen --> LIT
    LIT -- the room empties --> REMEMBERED -- somebody comes back --> LIT
    JEEVES -- somebody puts it out --> PUT_OUT or PUT_OUT_FOR_THE_NIGHT
    PUT_OUT -- they are seen leaving --> PUT_OUT_ON_LEAVING

Somebody else's change starts afresh from any state, and every state ends in JEEVES.
"""

from dataclasses import dataclass, replace
from enum import StrEnum
import math

from ..collector.readings import LightSetting
from ..const import MINUTE
from ..occupancy.stay import Occupancy
from ..rooms.night import Night
from ..rooms.settings import RoomType
from ..storage import Timestamp
from .preferences import Lesson
from .report import Report

UNSEEN_FOR_S = 30 * MINUTE
REMEMBERED_FOR_S = 30 * MINUTE
THROUGH_THE_WARNING_S = MINUTE
ON_THE_WAY_OUT_S = 3 * MINUTE
REACHING_FOR_THE_SWITCH_S = 5
SITTING_UP_S = MINUTE
ENDED_BY_THE_ASKER_S = 5  # whoever asked for a while gets to end it first


class OwnerState(StrEnum):
    """How a lamp came to be as it is."""

    JEEVES = "jeeves"
    REMEMBERED = "remembered"  # Jeeves's again, with the chosen level kept for a return
    LIT_UNSEEN = "lit_unseen"
    LIT_IN_SLEEP = "lit_in_sleep"  # nothing has moved since, in a sleeping room
    LIT = "lit"
    PUT_OUT = "put_out"
    PUT_OUT_FOR_THE_NIGHT = "put_out_for_the_night"
    PUT_OUT_ON_LEAVING = "put_out_on_leaving"  # the next entry lights it


_PUT_OUT = (OwnerState.PUT_OUT, OwnerState.PUT_OUT_FOR_THE_NIGHT)


@dataclass(frozen=True, slots=True)
class Ownership:
    """A lamp's state, and the change that led to it."""

    state: OwnerState = OwnerState.JEEVES
    by: Report = Report.ECHO
    since: Timestamp = 0.0
    setting: LightSetting | None = None
    at_wall: bool = False
    until: Timestamp = 0.0  # a lit lamp was asked for, or a level is remembered, until then
    restoring: bool = False  # it is for Jeeves to put the setting on the lamp
    lesson: Lesson | None = None

    @property
    def manual(self) -> bool:
        """Tell whether the lamp is somebody else's, whether on or off."""
        return self.lit_by_others or self.state in _PUT_OUT

    @property
    def lit_by_others(self) -> bool:
        """Tell whether somebody else wants the lamp on."""
        return self.state in (OwnerState.LIT_UNSEEN, OwnerState.LIT_IN_SLEEP, OwnerState.LIT)


JEEVES = Ownership()


@dataclass(frozen=True, slots=True)
class Circumstances:
    """What the lamp's room is doing."""

    now: float
    occupancy: Occupancy
    room_type: RoomType
    night: Night
    playing: bool = False  # whoever puts the lights out for a film has not left
    may_light: bool = False  # a remembered level could be put back now

    @property
    def sleeping_hours(self) -> bool:
        """Tell whether it is night in a room that is slept in."""
        return self.room_type.slept_in and self.night.active


@dataclass(frozen=True, slots=True)
class Changed:
    """Somebody else has set the lamp, or is about to."""

    by: Report
    setting: LightSetting
    at_wall: bool = False
    in_sleep: bool = False  # nothing but other lamps' reports says that the sleeper has woken
    restoring: bool = False
    lesson: Lesson | None = None


@dataclass(frozen=True, slots=True)
class AskedUntil:
    """Whoever lit the lamp wants it until then, even in an empty room."""

    time: float


@dataclass(frozen=True, slots=True)
class Retracted:
    """The last change was a false report, or the lamp was handed back."""

    to: Ownership = JEEVES


@dataclass(frozen=True, slots=True)
class Reviewed:
    """Time has passed, or the room's occupancy has changed."""


type Happening = Changed | AskedUntil | Retracted | Reviewed


def after(owner: Ownership, happening: Happening, room: Circumstances) -> Ownership:
    """Return who owns a lamp once something has happened."""
    match happening:
        case Changed():
            return _changed(owner, happening, room)
        case AskedUntil(time=time):
            return (
                replace(owner, until=time + ENDED_BY_THE_ASKER_S) if owner.lit_by_others else owner
            )
        case Retracted(to=earlier):
            return earlier
        case Reviewed():
            owner = _witnessed(owner, room)
            return owner if room.now < ends_at(owner, room) else _ended(owner, room)


def ends_at(owner: Ownership, room: Circumstances) -> float:
    """Return when a state ends if nothing changes; the past if it is over."""
    occupancy = room.occupancy
    match owner.state:
        case OwnerState.JEEVES:
            return math.inf
        case OwnerState.REMEMBERED:
            return owner.until
        case OwnerState.PUT_OUT_FOR_THE_NIGHT:
            return room.night.morning_after(owner.since)
        case OwnerState.PUT_OUT_ON_LEAVING:
            return math.inf if occupancy.occupied and _still_since(owner, occupancy) else 0
        case OwnerState.PUT_OUT if occupancy.occupied:
            return 0 if not room.playing and _went_and_came_back(owner, occupancy) else math.inf
        case OwnerState.PUT_OUT:
            # A sensor may catch the hand only after the switch has.
            return owner.since + REACHING_FOR_THE_SWITCH_S if owner.by is Report.PERSON else 0
        case OwnerState.LIT_UNSEEN | OwnerState.LIT_IN_SLEEP | OwnerState.LIT:
            return _lit_until(owner, room)


def _changed(owner: Ownership, change: Changed, room: Circumstances) -> Ownership:
    if not change.setting.on:
        for_the_night = room.sleeping_hours or _is_an_early_night(change, room)
        state = OwnerState.PUT_OUT_FOR_THE_NIGHT if for_the_night else OwnerState.PUT_OUT
    elif room.occupancy.in_bed or change.in_sleep:
        state = OwnerState.LIT_IN_SLEEP
    else:
        state = OwnerState.LIT_UNSEEN
    return Ownership(
        state,
        change.by,
        room.now,
        change.setting,
        change.at_wall,
        until=owner.until if owner.lit_by_others and change.setting.on else 0,
        restoring=change.restoring,
        lesson=change.lesson,
    )


def _is_an_early_night(change: Changed, room: Circumstances) -> bool:
    in_a_bedroom = room.room_type.slept_in and room.occupancy.occupied
    return change.by is Report.PERSON and in_a_bedroom and room.night.is_near(room.now)


def _witnessed(owner: Ownership, room: Circumstances) -> Ownership:
    """Move on by what the room's sensors have seen."""
    occupancy = room.occupancy
    match owner.state:
        case OwnerState.LIT_UNSEEN if _seen_since(owner, occupancy):
            return replace(owner, state=OwnerState.LIT)
        case OwnerState.LIT_IN_SLEEP if _seen_since(owner, occupancy) and _sat_up(owner, occupancy):
            return replace(owner, state=OwnerState.LIT)
        case OwnerState.REMEMBERED if occupancy.awake and room.may_light and room.now < owner.until:
            return Ownership(OwnerState.LIT, owner.by, room.now, owner.setting, restoring=True)
        case OwnerState.PUT_OUT_FOR_THE_NIGHT if not room.night.active and _went_out(
            owner, occupancy
        ):
            # It was no early night after all.
            return _witnessed(replace(owner, state=OwnerState.PUT_OUT), room)
        case OwnerState.PUT_OUT if not room.playing and _left_straight_after(owner, occupancy):
            return replace(owner, state=OwnerState.PUT_OUT_ON_LEAVING)
    return owner


def _ended(owner: Ownership, room: Circumstances) -> Ownership:
    """End a state. A person's level waits for a return, and an automation's outlasts the dip."""
    if owner.state is not OwnerState.LIT or owner.by is Report.POWER_ON:
        return JEEVES
    kept_s = REMEMBERED_FOR_S if owner.by is Report.PERSON else THROUGH_THE_WARNING_S
    return Ownership(
        OwnerState.REMEMBERED, owner.by, owner.since, owner.setting, until=room.now + kept_s
    )


def _lit_until(owner: Ownership, room: Circumstances) -> float:
    occupancy = room.occupancy
    if room.room_type is RoomType.NURSERY and room.night.active:
        return math.inf  # a night light, for a sleeper too small for the sensor
    if occupancy.occupied and occupancy.asleep_since is None:
        return math.inf
    lit_for_a_sleeper = occupancy.asleep_since is not None and owner.since > occupancy.asleep_since
    if lit_for_a_sleeper and owner.by is not Report.POWER_ON:
        return math.inf  # such as a wake-up light
    return owner.until or (0 if owner.state is OwnerState.LIT else owner.since + UNSEEN_FOR_S)


def _seen_since(owner: Ownership, occupancy: Occupancy) -> bool:
    last_seen = math.inf if occupancy.last_seen is None else occupancy.last_seen
    return occupancy.awake and last_seen >= owner.since - REACHING_FOR_THE_SWITCH_S


def _sat_up(owner: Ownership, occupancy: Occupancy) -> bool:
    return (occupancy.last_trigger or 0) >= owner.since - SITTING_UP_S


def _still_since(owner: Ownership, occupancy: Occupancy) -> bool:
    return (occupancy.last_trigger or 0) <= owner.since + REACHING_FOR_THE_SWITCH_S


def _went_out(owner: Ownership, occupancy: Occupancy) -> bool:
    return occupancy.left_at is not None or (occupancy.out_since or 0) >= owner.since


def _left_straight_after(owner: Ownership, occupancy: Occupancy) -> bool:
    return _still_since(owner, occupancy) and _on_the_way_out(owner, occupancy.left_at)


def _went_and_came_back(owner: Ownership, occupancy: Occupancy) -> bool:
    """Tell whether the lamp was put out by somebody leaving, or gone, who has now returned."""
    out_since, gone_since = occupancy.out_since, occupancy.gone_since
    if out_since is not None and out_since >= owner.since and _on_the_way_out(owner, out_since):
        return True
    if owner.by is not Report.PERSON or gone_since is None:
        return False
    return gone_since <= owner.since < (occupancy.last_trigger or 0)


def _on_the_way_out(owner: Ownership, cleared_at: float | None) -> bool:
    return owner.at_wall and cleared_at is not None and cleared_at - owner.since <= ON_THE_WAY_OUT_S
