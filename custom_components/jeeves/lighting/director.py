"""One room's lighting as time passes: it keeps the timers, asks for decisions, and paces them."""

from collections import deque
from dataclasses import dataclass, replace
import math

from ..collector.readings import Light, LightSetting
from ..const import MINUTE
from ..illuminance.meter import Daylight
from ..occupancy.stay import Occupancy
from ..rooms.household import Household
from ..rooms.room import Room
from ..rooms.settings import LightMode
from . import deciding
from .daylight_gate import DaylightGate
from .decision import Decision, LightingInputs, LightingStatus, SceneReader
from .lamp import Lamp, Wish
from .lamps import Lamps, LightingRecord
from .ownership import Circumstances, OwnerState
from .pacing import CommandSpacer, LampCommand, Pacer, Urgency, command_for
from .plan import plan
from .preferences import Lesson
from .report import Report

FOLLOW_THE_DAY_S = 2 * MINUTE
JOURNAL_LENGTH = 30


@dataclass(frozen=True, slots=True)
class Orders:
    """What to send for one decision."""

    decision: Decision
    commands: list[LampCommand]
    scene: str | None = None  # to activate


class Director:
    """Tell it what lamps report, and ask it to `decide` after any change and at `wake_at`."""

    def __init__(
        self,
        room: Room,
        household: Household,
        record: LightingRecord,
        lamps: Lamps,
        spacer: CommandSpacer,
        read_scene: SceneReader,
    ) -> None:
        """Take up where the record left off."""
        self.lamps = lamps
        self.film = record.film
        self.decision = deciding.leave_alone(LightingStatus.IDLE, "no_lamps")
        self.journal: deque[Decision] = deque(maxlen=JOURNAL_LENGTH)
        self.wake_at = math.inf
        self._room = room
        self._household = household
        self._record = record
        self._read_scene = read_scene
        self._pacer = Pacer(spacer)
        self._gate = DaylightGate()
        self._inputs: LightingInputs | None = None
        self._needed_since: float | None = None
        self._lighting = False
        self._warning_ends: float | None = None
        self._active_scene: str | None = None
        self._urgency: Urgency | None = None

    def circumstances(self, occupancy: Occupancy, now: float) -> Circumstances:
        """Describe the room for its lamps' ownership."""
        return Circumstances(now, occupancy, self._room.type, self._room.night)

    def hear(self, reading: Light, occupancy: Occupancy) -> Report:
        """Take a lamp's report."""
        lamp = self.lamps.by_id.get(reading.source)
        if reading.setting and reading.setting.on and not (lamp and lamp.available):
            # A lamp that comes back lit gets its level at once, but goes off only after the dwell.
            self._gate, self._urgency = self._gate.with_a_lit_lamp(), Urgency.AT_ONCE
        circumstances = self.circumstances(occupancy, reading.time)
        return self.lamps.hear(reading, circumstances, self._lesson())

    def settings_changed(self) -> None:
        """Have the next decision show on the lamps at once."""
        self._urgency = Urgency.EXACTLY

    def decide(
        self, occupancy: Occupancy, daylight: Daylight, now: float, *, playing: bool
    ) -> Orders | None:
        """Update the decision, and return what is due to be sent."""
        hands_off = self._hands_off(now)
        lighting = occupancy.awake and not hands_off
        urgency = self._take_urgency(lighting=lighting, hands_off=bool(hands_off))
        if lighting:
            self._follow_need(occupancy, daylight, now)
        self._lighting = lighting
        may_light = lighting and self._gate.short and self._room.settings.mode != LightMode.OFF_ONLY
        around = replace(self.circumstances(occupancy, now), playing=playing, may_light=may_light)
        owners_change_at = self.lamps.review(around)

        inputs = self._inputs = self._describe(occupancy, daylight, now, hands_off)
        decision = deciding.decide(self._room, self.lamps, inputs)
        wanted = self._agree(decision, occupancy)
        commands = self._pacer.commands(wanted, now, urgency)
        if self._room.settings.light_mode is LightMode.ON_OFF:
            # After a fade to off, some bulbs answer a bare "on" with their lowest level.
            commands = [replace(command, fade_s=0) for command in commands]
        orders = Orders(decision, commands, self._scene_to_activate(decision, now))
        self.note_sent(orders, now)
        self._note(decision, occupancy, now, acted=any(not each.repeat for each in commands))

        resend_at = min((lamp.link.resend_at for lamp in wanted), default=math.inf)
        self.wake_at = min(owners_change_at, resend_at, self._pacer.wake_at, self._next_look(now))
        return orders if commands or orders.scene else None

    def for_an_entry(self, occupancy: Occupancy, daylight: Daylight, now: float) -> Orders | None:
        """Return what `decide` would send if the room were entered, if that can be known now."""
        lamps = self.lamps.by_id.values()
        if self._needed_since is not None or self._hands_off(now):
            return None
        if any(
            lamp.lit or len(lamp.rooms) > 1 or not lamp.is_in(OwnerState.JEEVES) for lamp in lamps
        ):
            return None  # whose they are, or who else needs them, may turn on the entry itself
        gate = DaylightGate.on_entry(daylight, indoors=self._room.indoors, lit=False)
        watching = now < self.film.until
        inputs = LightingInputs(
            now, occupancy, daylight, gate, now, self._read_scene, None, watching
        )
        decision = deciding.decide(self._room, self.lamps, inputs)
        commands = [
            command_for(lamp, setting, urgent=True)
            for lamp in self.lamps
            if (setting := decision.settings.get(lamp.entity_id)) and setting.on
        ]
        return Orders(decision, commands) if commands else None

    def note_sent(self, orders: Orders, now: float) -> None:
        """Expect the commands' echoes, and keep the level of a lamp that is being darkened."""
        for command in orders.commands:
            lamp = self.lamps.by_id[command.entity_id]
            if command.setting.on and orders.decision.status is not LightingStatus.WARNING:
                lamp.record.before_warning = None
            elif lamp.lit:
                lamp.record.before_warning = lamp.record.before_warning or lamp.link.expected
            retry = command.repeat and lamp.link.unanswered
            lamp.link.note_sent(command.setting, now, command.fade_s, retry=retry)

    def _lesson(self) -> Lesson | None:
        """Return what a correction now would be a correction of."""
        if not self._lighting or not self._gate.short or not self._inputs:
            return None
        if self._room.settings.mode is not LightMode.AUTOMATIC:
            return None
        return plan(self._room, self.lamps, self._inputs).lesson

    def _hands_off(self, now: float) -> Decision | None:
        if self._household.paused:
            return deciding.leave_alone(LightingStatus.WATCHING, "paused")
        if not self._record.automatic:
            if driver := self._room.settings.driven_by:
                return deciding.leave_alone(LightingStatus.WATCHING, "driven_by", name=driver)
            return deciding.leave_alone(LightingStatus.WATCHING, "watch_only")
        if now < (until := self._record.override_until):
            time = self._room.night.clock_time(until)
            return deciding.leave_alone(LightingStatus.OVERRIDE, "override", time=time)
        return None

    def _take_urgency(self, *, lighting: bool, hands_off: bool) -> Urgency:
        asked, self._urgency = self._urgency, None
        if asked is Urgency.EXACTLY:
            return asked
        if asked or hands_off or (lighting and not self._lighting):
            return Urgency.AT_ONCE
        return Urgency.AFTER_A_DWELL if lighting else Urgency.IN_TURN

    def _follow_need(self, occupancy: Occupancy, daylight: Daylight, now: float) -> None:
        indoors = self._room.indoors
        if not self._lighting:
            lit = any(lamp.lit and not lamp.owner.manual for lamp in self.lamps)
            self._gate = DaylightGate.on_entry(daylight, indoors=indoors, lit=lit)
        self._gate = self._gate.after(daylight, now, indoors=indoors)
        if self._needed_since is None:
            was_in_bed = self._inputs is not None and self._inputs.occupancy.in_bed
            self._needed_since = now if was_in_bed else occupancy.since or now

    def _describe(
        self, occupancy: Occupancy, daylight: Daylight, now: float, hands_off: Decision | None
    ) -> LightingInputs:
        """Gather what a decision needs, starting or ending the warning on the way."""
        if occupancy.awake or hands_off or not self._anything_to_warn_of(occupancy):
            self._warning_ends = None
        elif self._warning_ends is None:
            self._warning_ends = now + deciding.WARNING_S
        # Whoever answers the warning has not come in afresh.
        if not self._lighting and now >= (self._warning_ends or 0):
            self._needed_since = None
        return LightingInputs(
            now,
            occupancy,
            daylight,
            self._gate,
            self._needed_since or now,
            self._read_scene,
            hands_off,
            watching=now < self.film.until,
            warning_ends=self._warning_ends or 0,
            active_scene=self._active_scene,
        )

    def _anything_to_warn_of(self, occupancy: Occupancy) -> bool:
        going = deciding.to_put_out(self.lamps, occupancy)
        return any(
            lamp.lit and not lamp.link.record.doubted and not lamp.needed_outside(self._room.id)
            for lamp in going
        )

    def _agree(self, decision: Decision, occupancy: Occupancy) -> dict[Lamp, LightSetting]:
        """Return each lamp's setting, once any other room that has it has had its say."""
        wanted = {}
        for lamp in self.lamps:
            setting = decision.settings.get(lamp.entity_id)
            in_use = occupancy.awake and (not setting or setting.on)
            wish = Wish(setting, needed=in_use or decision.status is LightingStatus.OVERRIDE)
            if agreed := lamp.settle(self._room.id, wish):
                wanted[lamp] = agreed
        return wanted

    def _scene_to_activate(self, decision: Decision, now: float) -> str | None:
        before = self._active_scene
        if decision.status is not LightingStatus.MANUAL:
            self._active_scene = decision.scene
        if not decision.scene or decision.scene == before:
            return None
        for lamp in self.lamps:
            lamp.record.before_warning = None
            lamp.link.expect_anything(now)
        return decision.scene

    def _next_look(self, now: float) -> float:
        """Return when the decision can next change by time alone."""
        times = [self._record.override_until, self.film.until]
        if self._lighting:
            times += [self._gate.changes_at, now + FOLLOW_THE_DAY_S if self._gate.short else 0]
        if self._warning_ends:
            times += [self._warning_ends - deciding.BRIEF_DIP_S, self._warning_ends]
        return min((time for time in times if time > now), default=math.inf)

    def _note(self, decision: Decision, occupancy: Occupancy, now: float, *, acted: bool) -> None:
        """Keep a decision that is news. Its figures stay those that the lamps were last set by."""
        news = _gist(decision) != _gist(self.decision)
        if news or acted:
            self.decision = replace(decision, confidence=occupancy.confidence, time=now)
        if news:
            # Nothing reads a past decision's settings, which are much of its size.
            self.journal.append(replace(self.decision, settings={}))


def _gist(decision: Decision) -> object:
    figures = {key: value for key, value in decision.reason.values.items() if key != "lux"}
    return (decision.status, decision.reason.key, figures)
