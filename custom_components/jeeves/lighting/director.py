"""One room's lighting: from occupancy and daylight to a decision, and commands for each lamp."""

from collections import deque
from dataclasses import replace
import math

from ..collector.readings import Light, Shine
from ..const import MINUTE
from ..illuminance.meter import Daylight
from ..occupancy.stay import Occupancy
from ..rooms.household import Household
from ..rooms.room import LightMode, Room, RoomType
from ..wording import Reason
from . import manual
from .decision import GLOW, Action, Decision, Need, Status, glows, wanted_shine
from .lamp import Lamp, Report, same_level
from .lamps import Lamps, LightingRecord
from .pacing import Command, Mesh, Pacer

WARNING_S = 20
BRIEF_DIP_S = 10
FOLLOW_THE_DAY_S = 2 * MINUTE
JOURNAL_LENGTH = 100
OFF = Shine(on=False)

type _Wanted = dict[Lamp, Shine]


class Director:
    """Tell it what lamps report, and ask it to `decide` after any change and at `wake_at`."""

    def __init__(
        self, room: Room, household: Household, mesh: Mesh, record: LightingRecord
    ) -> None:
        """Take up where the record left off."""
        self.record = record
        self.lamps = Lamps(room, household, record)
        self.decision = _leave_alone(Status.IDLE, "no_lamps")
        self.journal: deque[Decision] = deque(maxlen=JOURNAL_LENGTH)
        self.wake_at = math.inf
        self._room = room
        self._household = household
        self._mode = LightMode.OFF_ONLY if room.type is RoomType.NURSERY else room.light_mode
        self._pacer = Pacer(mesh)
        self._need = Need(room)
        self._lighting = False
        self._warning_ends: float | None = None

    def hear(self, reading: Light, occupancy: Occupancy) -> Report:
        """Take a lamp's report."""
        lamp = self.lamps.by_id.get(reading.source)
        if reading.shine and reading.shine.on and not (lamp and lamp.shine):
            self._need.linger()  # a lamp that comes back lit goes off only after the dwell
        return self.lamps.hear(reading, occupancy)

    def decide(
        self, occupancy: Occupancy, daylight: Daylight, now: float, *, playing: bool
    ) -> list[Command]:
        """Update the decision, and return the commands that are due."""
        lamps, wanted = self.lamps, dict[Lamp, Shine]()
        self.wake_at, lamps.wanted = lamps.review(occupancy, now, playing=playing), None
        if lamps.left_after_trigger != occupancy.last_trigger:
            lamps.left_after_trigger = None
        hands_off = self._hands_off(now)
        lighting = not hands_off and occupancy.awake and lamps.left_after_trigger is None
        entering, self._lighting = lighting and not self._lighting, lighting
        if entering:
            self._need.begin(daylight, lit=any(lamp.lit for lamp in lamps.free))
        # Lamps that are held in the middle of a warning would otherwise stay dipped.
        overridden = hands_off is not None and hands_off.status is Status.OVERRIDE
        if reprieved := overridden and self.decision.status is Status.WARNING:
            self._undo_dips(wanted)
        if hands_off or occupancy.awake:
            self._warning_ends = None
        if hands_off:
            decision = hands_off
        elif lighting:
            decision = self._unless_held(self._light(wanted, occupancy, daylight, now), wanted)
        elif occupancy.awake:
            decision = _leave_alone(Status.IDLE, "off_on_leaving")
        else:
            decision = self._unless_held(self._darken(wanted, occupancy, now), wanted)
        commands = self._pacer.commands(wanted, now, urgent=entering or reprieved, dwell=lighting)
        self._wake(self._pacer.wake_at)
        self._note(decision, occupancy.confidence, now)
        return commands

    def plan_entry(
        self, daylight: Daylight, now: float
    ) -> tuple[Decision, dict[Lamp, Shine]] | None:
        """Work out, changing nothing, what an entry into this empty room would get.

        Only the plain case is planned: dark, every lamp off, and nobody's wishes to weigh.
        """
        room, household, lamps = self._room, self._household, list(self.lamps)
        plain = self.decision.status is Status.IDLE and self._mode is not LightMode.OFF_ONLY
        if not plain or not lamps or (room.type.slept_in and household.night):
            return None
        if any(lamp.lit or lamp.record.hold or now < lamp.record.chosen_until for lamp in lamps):
            return None
        need = Need(room)
        need.begin(daylight, lit=False)
        if not need.short:
            return None
        decision, shine = self._lit(need, daylight, now, now)
        return decision, {lamp: lamp.fit(shine) for lamp in lamps}

    def _wake(self, time: float) -> None:
        self.wake_at = min(self.wake_at, time)

    def _note(self, decision: Decision, confidence: float, now: float) -> None:
        if decision == (before := self.decision):
            return
        self.decision = replace(decision, confidence=confidence, time=now)
        if before.status is not decision.status or before.reason.key != decision.reason.key:
            self.journal.append(self.decision)

    def _hands_off(self, now: float) -> Decision | None:
        if self._household.paused:
            return _leave_alone(Status.WATCHING, "paused")
        if not self.record.automatic:
            if driver := self._room.driven_by:
                return _leave_alone(Status.WATCHING, "driven_by", name=driver)
            return _leave_alone(Status.WATCHING, "watch_only")
        if now < (until := self.record.override_until):
            self._wake(until)
            return _leave_alone(
                Status.OVERRIDE, "override", time=f"{self._household.local(until):%H:%M}"
            )
        return None if self.lamps.by_id else _leave_alone(Status.IDLE, "no_lamps")

    def _light(
        self, wanted: _Wanted, occupancy: Occupancy, daylight: Daylight, now: float
    ) -> Decision:
        """Decide for a room that somebody is awake in."""
        if self._mode is LightMode.OFF_ONLY:
            self._undo_dips(wanted)
            return _leave_alone(Status.IDLE, "off_only")
        self._need.update(daylight, now)
        self._wake(self._need.wake_at)
        if not self._need.short:
            # An "off" is not repeated here, where it could cross with a hand on the switch.
            free = (lamp for lamp in self.lamps.free if lamp.lit or not lamp.record.repeat_at)
            wanted.update(dict.fromkeys(free, OFF))
            return Decision(Status.DAYLIGHT, Action.OFF, self._need.reason)
        decision, shine = self._lit(self._need, daylight, occupancy.since or now, now)
        self.lamps.wanted = shine
        self._wake(now + FOLLOW_THE_DAY_S)
        for lamp in self.lamps:
            adjustable = lamp.settable if lamp.lit else not self._need.lingering
            if adjustable and (own := self._setting(lamp, shine, now)):
                wanted[lamp] = own
        return decision

    def _lit(
        self, need: Need, daylight: Daylight, since: float, now: float
    ) -> tuple[Decision, Shine]:
        preferences = self.record.preferences
        shine = wanted_shine(self._room, self._household, daylight, preferences, since, now)
        glow = self._mode is LightMode.AUTOMATIC and glows(self._room, self._household, since)
        status, reason = (Status.GLOW, Reason("night_glow")) if glow else (Status.LIT, need.reason)
        return Decision(status, Action.ON, reason, shine.brightness_pct, shine.kelvin), shine

    def _setting(self, lamp: Lamp, shine: Shine, now: float) -> Shine | None:
        """Return what to set a lamp to in a room that needs light, unless it is held."""
        record = lamp.record
        record.before_warning = None
        if record.chosen and now < record.chosen_until and not record.hold:
            manual.restore(lamp, record.chosen, now)
        if not (hold := record.hold) or hold.by is Report.POWER_ON:
            return lamp.fit(shine)
        if hold.restoring or (record.repeat_at and hold.shine.on):
            return hold.shine if self._mode is LightMode.AUTOMATIC else shine
        return None

    def _darken(self, wanted: _Wanted, occupancy: Occupancy, now: float) -> Decision:
        """Decide for a room that is empty or asleep: dip as a warning, then off."""
        asleep, lamps = occupancy.asleep_since is not None, self.lamps.free
        if asleep:
            self._spare_the_sleeper(wanted)
        for lamp in self.lamps:
            if (hold := lamp.record.hold) and hold.restoring and not hold.at_wall and lamp.lit:
                wanted[lamp] = hold.shine  # it was asked for from elsewhere, and came on dipped
        # A dip would light a lamp whose "on" was a false report.
        if not (lit := [lamp for lamp in lamps if lamp.lit and not lamp.record.doubted]):
            self._warning_ends = None
        elif self._warning_ends is None:
            self._warning_ends = now + WARNING_S
        if self._warning_ends is None or now >= self._warning_ends:
            wanted.update(dict.fromkeys(lamps, OFF))
            if asleep:
                return Decision(Status.ASLEEP, Action.OFF, Reason("asleep"))
            return Decision(
                Status.IDLE, Action.OFF, Reason("unsensed" if occupancy.occupied else "empty")
            )
        self._wake(self._warning_ends)
        dips = self._dips(lit, self._warning_ends, now)
        wanted.update(dips)
        key = "warning_undipped" if not dips else "warning_asleep" if asleep else "warning"
        return Decision(Status.WARNING, Action.ON, Reason(key))

    def _dips(self, lit: list[Lamp], warning_ends: float, now: float) -> _Wanted:
        """Return the levels for a warning. A nursery is never sent an "on", of any level."""
        if self._mode is LightMode.ON_OFF or self._room.type is RoomType.NURSERY:
            return {}
        dip_ends = warning_ends
        if self._mode is LightMode.OFF_ONLY:
            # A lamp comes on as it went off, and here Jeeves won't be the one to switch it on.
            dip_ends -= WARNING_S - BRIEF_DIP_S
        if now < dip_ends:
            self._wake(dip_ends)
        levels = {}
        for lamp in lit:
            full = lamp.record.before_warning = lamp.record.before_warning or lamp.expected
            if full and full.brightness_pct:
                levels[lamp] = manual.dipped(full) if now < dip_ends else full
        return levels

    def _undo_dips(self, wanted: _Wanted) -> None:
        """Give lit lamps the level that they had before the warning."""
        for lamp in self.lamps.free:
            if not (full := lamp.record.before_warning) or not lamp.lit or not lamp.shine:
                continue
            if lamp.unanswered or not same_level(lamp.shine, full):
                wanted[lamp] = full
            else:
                lamp.record.before_warning = None

    def _spare_the_sleeper(self, wanted: _Wanted) -> None:
        """Bring a lamp that came on with the power down to a glow."""
        for lamp in self.lamps if self._mode is LightMode.AUTOMATIC else ():
            if (hold := lamp.record.hold) and hold.by is Report.POWER_ON:
                wanted[lamp] = lamp.fit(GLOW)

    def _unless_held(self, decision: Decision, wanted: _Wanted) -> Decision:
        """Name the real cause when the lamps are somebody else's, or don't answer."""
        lamps = list(self.lamps)
        if not lamps:
            return _leave_alone(Status.IDLE, "lamps_unavailable")
        if holds := [lamp.record.hold for lamp in lamps if lamp.record.hold]:
            hold = max(holds, key=lambda hold: (hold.shine.on, hold.since))
            if decision.action is Action.ON:
                decisive = len(holds) == len(lamps) and hold.by is not Report.POWER_ON
            else:
                decisive = len(holds) == len(lamps) or hold.shine.on
            if decisive:
                return Decision(
                    Status.MANUAL, Action.MAINTAIN, manual.reason(hold, self._household)
                )
        if decision.action is Action.ON and wanted and all(lamp.ignores_us for lamp in wanted):
            return replace(decision, reason=Reason("no_answer"))
        return decision


def _leave_alone(status: Status, key: str, **values: str) -> Decision:
    return Decision(status, Action.MAINTAIN, Reason(key, values))
