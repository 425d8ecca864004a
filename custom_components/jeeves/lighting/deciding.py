"""The one function that gives a setting for each of a room's lamps. It changes nothing."""

from dataclasses import replace

from ..collector.readings import LightSetting
from ..occupancy.stay import Occupancy
from ..rooms.room import Room
from ..rooms.settings import LampRole, LightMode, RoomType
from ..wording import Reason
from . import levels
from .decision import Action, Decision, LightingInputs, LightingStatus, Settings
from .lamp import Lamp
from .lamps import Lamps
from .link import FULL, OFF
from .ownership import Ownership, OwnerState
from .plan import ON, Plan, plan
from .report import Report

WARNING_S = 20
BRIEF_DIP_S = 10


def decide(room: Room, lamps: Lamps, inputs: LightingInputs) -> Decision:
    """Return what the lamps should be, and why."""
    if inputs.hands_off:
        return replace(inputs.hands_off, settings=_undipped(lamps))
    if not lamps.by_id:
        return leave_alone(LightingStatus.IDLE, "no_lamps")
    if not any(lamps):
        return leave_alone(LightingStatus.IDLE, "lamps_unavailable")
    if not inputs.occupancy.awake:
        decision = _darken(room, lamps, inputs)
    elif room.settings.mode is LightMode.OFF_ONLY:
        decision = replace(leave_alone(LightingStatus.IDLE, "off_only"), settings=_undipped(lamps))
    elif inputs.gate.short:
        decision = _light(room, lamps, inputs)
    else:
        decision = _leave_to_daylight(room, lamps, inputs)
    return _with_real_cause(decision, room, lamps)


def leave_alone(status: LightingStatus, key: str, **values: str) -> Decision:
    """Return a decision not to act."""
    return Decision(status, Action.MAINTAIN, Reason(key, values))


def to_put_out(lamps: Lamps, occupancy: Occupancy) -> list[Lamp]:
    """Return the lamps that go off in a room that is empty or asleep."""
    kept = {lamp for lamp in lamps if lamp.owner.manual}
    if occupancy.in_bed:
        kept |= {lamp for lamp in lamps if lamps.role_of(lamp) is LampRole.NIGHT and lamp.lit}
    kept |= {feeder for lamp in kept if lamp.lit for feeder in lamps.feeders_of(lamp)}
    return [lamp for lamp in lamps if lamp not in kept]


def _light(room: Room, lamps: Lamps, inputs: LightingInputs) -> Decision:
    """Decide for a room that somebody is awake in, and that is short of daylight."""
    planned = plan(room, lamps, inputs)
    settings: Settings = {}
    for lamp in lamps.by_id.values():
        if setting := _setting_when_lit(lamp, planned.settings.get(lamp.entity_id), room, inputs):
            settings[lamp.entity_id] = setting
    _supply(settings, room, lamps)
    lit = (setting for setting in planned.settings.values() if setting.on)
    brightest = max(lit, key=lambda setting: setting.brightness_pct or 0, default=ON)
    automatic = room.settings.light_mode is LightMode.AUTOMATIC
    return Decision(
        LightingStatus.GLOW if planned.glowing and automatic else LightingStatus.LIT,
        Action.ON,
        _why_lit(room, planned, inputs),
        brightest.brightness_pct,
        brightest.kelvin,
        settings=settings,
        scene=planned.scene,
    )


def _setting_when_lit(
    lamp: Lamp, planned: LightSetting | None, room: Room, inputs: LightingInputs
) -> LightSetting | None:
    """Return what to set one lamp to, given whose it is."""
    owner = lamp.owner
    if lamp.lit and not lamp.link.settable:
        return None
    if not lamp.lit and inputs.gate.lingering and not owner.restoring:
        return None
    if owner.lit_by_others and owner.by is Report.POWER_ON:
        return planned if planned and planned.on else None
    if owner.lit_by_others and (owner.restoring or lamp.link.record.repeat_at):
        return owner.setting if room.settings.light_mode is LightMode.AUTOMATIC else ON
    if owner.manual or lamp.is_in(OwnerState.PUT_OUT_ON_LEAVING):
        return None
    if planned == OFF and not _may_repeat_off(lamp):
        return None
    return planned or (lamp.record.before_warning if lamp.dipped else None)


def _supply(settings: Settings, room: Room, lamps: Lamps) -> None:
    """Switch on the masters and relays that lit lamps need, and put out a master that none does."""
    full = FULL if room.settings.light_mode is LightMode.AUTOMATIC else ON
    needed: set[Lamp] = set()
    for lamp in lamps.by_id.values():
        setting = settings.get(lamp.entity_id)
        if setting.on if setting else lamp.lit:
            needed.update(lamps.feeders_of(lamp))
    for lamp in lamps:
        if lamp.owner.manual or lamp.is_in(OwnerState.PUT_OUT_ON_LEAVING):
            continue
        if lamp in needed and lamps.role_of(lamp) is not LampRole.MANUAL:
            settings[lamp.entity_id] = lamp.fit(full)
        elif lamps.is_master(lamp):
            settings[lamp.entity_id] = OFF


def _why_lit(room: Room, planned: Plan, inputs: LightingInputs) -> Reason:
    daylight = inputs.daylight
    if inputs.occupancy.stands_in:
        return inputs.occupancy.reason
    if planned.for_a_film:
        return Reason("film")
    if planned.glowing and room.settings.light_mode is LightMode.AUTOMATIC:
        return Reason("night_glow")
    if inputs.gate.lingering or (room.indoors and daylight.lux >= daylight.target_lux):
        return Reason("was_lit")
    return _about_daylight("too_dark", inputs) if room.indoors else Reason("after_dusk")


def _leave_to_daylight(room: Room, lamps: Lamps, inputs: LightingInputs) -> Decision:
    settings = _undipped(lamps)
    for lamp in to_put_out(lamps, inputs.occupancy):
        if lamps.role_of(lamp) is not LampRole.MANUAL and _may_repeat_off(lamp):
            settings[lamp.entity_id] = OFF
    reason = _about_daylight("enough_daylight", inputs) if room.indoors else Reason("before_dusk")
    return Decision(LightingStatus.DAYLIGHT, Action.OFF, reason, settings=settings)


def _about_daylight(key: str, inputs: LightingInputs) -> Reason:
    daylight = inputs.daylight
    return Reason(key, {"lux": round(daylight.lux), "target": round(daylight.target_lux)})


def _may_repeat_off(lamp: Lamp) -> bool:
    """Tell whether an off is safe with somebody there, where it could cross with their hand."""
    return lamp.lit or not lamp.link.record.repeat_at


def _undipped(lamps: Lamps) -> Settings:
    """Give lit lamps the level that they had before Jeeves lowered it."""
    settings = {}
    for lamp in lamps:
        full = lamp.owner.setting if lamp.owner.restoring and lamp.lit else None
        if full := full or (lamp.record.before_warning if lamp.dipped else None):
            settings[lamp.entity_id] = full
    return settings


def _darken(room: Room, lamps: Lamps, inputs: LightingInputs) -> Decision:
    """Decide for a room that is empty or asleep: dip as a warning, then off."""
    occupancy, going = inputs.occupancy, to_put_out(lamps, inputs.occupancy)
    settings = _for_lamps_of_others(room, lamps, inputs)
    if inputs.now < inputs.warning_ends:
        dips = _dips(room, lamps, going, inputs)
        key = "warning_asleep" if occupancy.in_bed else "warning"
        reason = Reason(key if dips else "warning_undipped")
        return Decision(LightingStatus.WARNING, Action.ON, reason, settings=settings | dips)
    settings |= dict.fromkeys((lamp.entity_id for lamp in going), OFF)
    if occupancy.asleep_since is not None:
        return Decision(LightingStatus.ASLEEP, Action.OFF, Reason("asleep"), settings=settings)
    if occupancy.stands_in:
        reason = occupancy.reason
    elif occupancy.put_dark:
        reason = Reason("put_dark")
    else:
        reason = Reason("unsensed" if occupancy.occupied else "empty")
    return Decision(LightingStatus.IDLE, Action.OFF, reason, settings=settings)


def _for_lamps_of_others(room: Room, lamps: Lamps, inputs: LightingInputs) -> Settings:
    """Return the few settings that are due to somebody else's lamps with nobody awake there."""
    settings = {}
    spare_a_sleeper = inputs.occupancy.in_bed and room.settings.mode is LightMode.AUTOMATIC
    for lamp in lamps:
        owner = lamp.owner
        if not owner.lit_by_others or not lamp.lit:
            continue
        if owner.by is Report.POWER_ON and spare_a_sleeper:
            glow = levels.limited(levels.glow(room.settings), room.settings, glowing=True)
            settings[lamp.entity_id] = lamp.fit(glow)
        elif owner.restoring and not owner.at_wall and owner.setting:
            settings[lamp.entity_id] = owner.setting  # it was asked for, and came on dipped
    return settings


def _dips(room: Room, lamps: Lamps, going: list[Lamp], inputs: LightingInputs) -> Settings:
    """Return the levels for a warning. A nursery is never sent an "on", of any level."""
    mode = room.settings.mode
    if mode is LightMode.ON_OFF or room.type is RoomType.NURSERY:
        return {}
    # A lamp comes on as it went off, and where Jeeves won't switch it on, the dip ends early.
    over = mode is LightMode.OFF_ONLY and inputs.now >= inputs.warning_ends - BRIEF_DIP_S
    dips = {}
    for lamp in going:
        # A dip would light a lamp whose "on" was a false report.
        if not lamp.lit or lamp.link.record.doubted or lamps.is_master(lamp):
            continue
        full = lamp.record.before_warning or lamp.link.expected
        if full and full.brightness_pct:
            dips[lamp.entity_id] = full if over else levels.dip(full, room.settings)
    return dips


def _with_real_cause(decision: Decision, room: Room, lamps: Lamps) -> Decision:
    """Name the real cause when the lamps are somebody else's, or don't answer."""
    told = [lamps.by_id[key] for key, setting in decision.settings.items() if setting.on]
    owners = [lamp.owner for lamp in lamps if lamp.owner.manual]
    lighting = decision.status in (LightingStatus.LIT, LightingStatus.GLOW)
    if owners:
        owner = max(owners, key=lambda each: (each.lit_by_others, each.since))
        if decision.action is Action.ON:
            decisive = all(lamp.owner.manual for lamp in told) and owner.by is not Report.POWER_ON
            decisive &= lighting
        else:
            decisive = owner.lit_by_others or all(lamp.owner.manual for lamp in lamps)
        if decisive:
            reason = _about_owner(owner, room)
            return Decision(
                LightingStatus.MANUAL, Action.MAINTAIN, reason, settings=decision.settings
            )
    if lighting and not told and any(lamp.is_in(OwnerState.PUT_OUT_ON_LEAVING) for lamp in lamps):
        return replace(
            leave_alone(LightingStatus.IDLE, "off_on_leaving"), settings=decision.settings
        )
    if lighting and told and all(lamp.link.ignores_us for lamp in told):
        return replace(decision, reason=Reason("no_answer"))
    return decision


def _about_owner(owner: Ownership, room: Room) -> Reason:
    """Say who set a lamp, and when."""
    if owner.restoring:
        key = "restored"
    elif owner.state is OwnerState.PUT_OUT_FOR_THE_NIGHT:
        key = "off_for_the_night"
    else:
        who = "person" if owner.by is Report.PERSON else "other"
        key = f"{who}_on" if owner.lit_by_others else f"{who}_off"
    return Reason(key, {"time": room.night.clock_time(owner.since)})
