"""Manual holds: when somebody else's setting begins, and when it ends."""

from collections.abc import Collection
import math

from ..collector.readings import Shine
from ..const import HOUR, MINUTE
from ..occupancy.stay import Occupancy
from ..rooms.household import Household
from ..rooms.room import Room, RoomType
from ..wording import Reason
from .lamp import Lamp, ManualHold, Report

UNSEEN_FOR_S = 30 * MINUTE
CHOSEN_FOR_S = 30 * MINUTE
THROUGH_THE_WARNING_S = MINUTE
ON_THE_WAY_OUT_S = 3 * MINUTE
REACHING_FOR_THE_SWITCH_S = 5
SITTING_UP_S = MINUTE
SEEN_WITHIN_S = 20  # whoever really pressed a switch is seen by then
WARNING_SHARE = 0.4
EARLIEST_BEDTIME_H, LONGEST_EVENING_S = 21, 6 * HOUR


def begin(lamp: Lamp, by: Report, shine: Shine, now: float, *, bedtime: bool) -> ManualHold:
    """Hold a lamp as it was set."""
    record = lamp.record
    record.chosen = record.before_warning = None
    until = record.hold.until if record.hold and shine.on else 0
    record.hold = ManualHold(by, now, shine, until_morning=bedtime and not shine.on, until=until)
    return record.hold


def early_night(room: Room, household: Household, now: float) -> bool:
    """Tell whether lights out may be somebody going to bed before the household's night."""
    return room.type.slept_in and household.local(now).hour >= EARLIEST_BEDTIME_H


def observe(hold: ManualHold, occupancy: Occupancy, household: Household) -> None:
    """Note what the room's sensors have seen since a hold began."""
    last_seen = math.inf if occupancy.last_seen is None else occupancy.last_seen
    hold.seen |= occupancy.awake and last_seen >= hold.since - REACHING_FOR_THE_SWITCH_S
    hold.in_sleep &= (occupancy.last_trigger or 0) < hold.since - SITTING_UP_S
    came_back = occupancy.out_since is not None and occupancy.out_since >= hold.since
    nobody_there = not occupancy.occupied and not hold.seen
    if not household.night and (occupancy.left_at or came_back or nobody_there):
        hold.until_morning = False  # it was no early night


def unwitnessed(hold: ManualHold, occupancy: Occupancy, now: float) -> bool:
    """Tell whether somebody has just come in to a lamp that said "on" with nobody there."""
    by_itself = hold.at_wall and hold.by is Report.PERSON and hold.shine.on and not hold.seen
    return by_itself and occupancy.awake and now - hold.since > SEEN_WITHIN_S


def ends_at(hold: ManualHold, room: Room, occupancy: Occupancy, household: Household) -> float:
    """Return when a hold ends if nothing changes; the past if it is over."""
    if not hold.shine.on:
        return _off_ends_at(hold, occupancy, household)
    if room.type is RoomType.NURSERY and household.night:
        return math.inf  # a night light, for a sleeper too small for the sensor
    asleep_since = occupancy.asleep_since
    if occupancy.occupied and asleep_since is None:
        return math.inf
    if asleep_since is not None and hold.since > asleep_since and hold.by is not Report.POWER_ON:
        return math.inf  # such as a wake-up light
    return hold.until or (0 if hold.seen else hold.since + UNSEEN_FOR_S)


def _off_ends_at(hold: ManualHold, occupancy: Occupancy, household: Household) -> float:
    if not hold.until_morning:
        if occupancy.occupied:
            return math.inf
        # A sensor may catch the hand only after the switch has.
        return hold.since + REACHING_FOR_THE_SWITCH_S if hold.by is Report.PERSON else 0
    if household.night:
        return math.inf if household.night_changed_at < hold.since + LONGEST_EVENING_S else 0
    return hold.since + LONGEST_EVENING_S if household.night_changed_at <= hold.since else 0


def left_after(hold: ManualHold, occupancy: Occupancy) -> bool:
    """Tell whether a lamp was put out at the wall by somebody who was then seen leaving."""
    no_trigger_since = (occupancy.last_trigger or 0) <= hold.since + REACHING_FOR_THE_SWITCH_S
    return no_trigger_since and _on_the_way_out(hold, occupancy.left_at)


def came_back_after(hold: ManualHold, occupancy: Occupancy) -> bool:
    """Tell whether whoever put a lamp out at the wall left unseen, and has been seen returning."""
    out_since = occupancy.out_since
    return out_since is not None and out_since >= hold.since and _on_the_way_out(hold, out_since)


def put_out_from_elsewhere(hold: ManualHold, occupancy: Occupancy) -> bool:
    """Tell whether a person put a lamp out between being seen leaving and seen returning."""
    if hold.by is not Report.PERSON or hold.shine.on or hold.until_morning:
        return False
    gone_since = occupancy.gone_since
    return gone_since is not None and gone_since <= hold.since < (occupancy.last_trigger or 0)


def _on_the_way_out(hold: ManualHold, cleared_at: float | None) -> bool:
    if not hold.at_wall or hold.shine.on or hold.until_morning or cleared_at is None:
        return False
    return cleared_at - hold.since <= ON_THE_WAY_OUT_S


def end(lamp: Lamp, now: float) -> None:
    """End a hold. A person's level waits for a return, and an automation's outlasts the dip."""
    record = lamp.record
    hold, record.hold = record.hold, None
    if not hold or not hold.shine.on:
        return
    record.doubted |= hold.at_wall and (hold.in_sleep or not hold.seen)
    if hold.seen and hold.by is not Report.POWER_ON:
        kept_s = CHOSEN_FOR_S if hold.by is Report.PERSON else THROUGH_THE_WARNING_S
        record.chosen, record.chosen_until = hold, now + kept_s


def restore(lamp: Lamp, ended: ManualHold, now: float) -> None:
    """Take a hold up again, for somebody who has come straight back."""
    begin(lamp, ended.by, ended.shine, now, bedtime=False).restoring = True


def dipped(full: Shine) -> Shine:
    """Return a setting's warning level."""
    level = full.brightness_pct and max(1, round(full.brightness_pct * WARNING_SHARE))
    return Shine(on=True, brightness_pct=level, kelvin=full.kelvin)


def keep_dark(lamps: Collection[Lamp], now: float, *, bedtime: bool) -> None:
    """Hold the unlit lamps off: a sleeper who reaches for one lamp doesn't want the rest."""
    for lamp in lamps:
        if lamp.shine and not lamp.shine.on:
            begin(lamp, Report.PERSON, lamp.shine, now, bedtime=bedtime)


def reason(hold: ManualHold, household: Household) -> Reason:
    """Say who set a lamp, and when."""
    who = "person" if hold.by is Report.PERSON else "other"
    key = f"{who}_{'on' if hold.shine.on else 'off'}"
    if hold.restoring:
        key = "restored"
    elif hold.until_morning and household.night:
        key = "off_for_the_night"
    return Reason(key, {"time": f"{household.local(hold.since):%H:%M}"})
