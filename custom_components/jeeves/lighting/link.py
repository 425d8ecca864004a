"""What a lamp was told and what it said: telling its echoes from somebody else's changes."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
import math

from ..collector.readings import Abilities, Cause, Light, LightSetting
from ..const import MINUTE
from ..storage import Timestamp
from .colour import same_colour
from .report import Report, same, same_level

RETRY_AFTER_S = (15, MINUTE, 5 * MINUTE, 30 * MINUTE)
ECHO_WITHIN_S = 10 * MINUTE
SLOWEST_ECHO_S = 15
SETTLES_S = 2  # after its fade, a lamp may go on reporting steps of it
GLITCH_S = 4
LATE_AFTER_A_START_S = MINUTE
BOUNCE_S = 30  # some lamps report a false "on" this soon after going off
REPEAT_OFF_AFTER_S = MINUTE  # by when the hand on the switch has finished
OFF = LightSetting(on=False)
FULL = LightSetting(on=True, brightness_pct=100)


class LampHabit(StrEnum):
    """A way in which a lamp has been caught doing other than it was told."""

    DROPS_LEVEL = "drops_level"  # told to fade its level and its colour at once, it does the colour
    FORGETS_LEVEL = "forgets_level"  # after a fade to off, it comes back at its lowest


@dataclass(slots=True)
class LinkRecord:
    """What is known of a lamp across a restart."""

    last_known: LightSetting | None = None
    last_lit: LightSetting | None = None
    doubted: bool = False  # its "on" may be false, and any level sent would make it true
    repeat_at: Timestamp | None = None  # from when its report is sent back, in case it was false
    stands_for_off: LightSetting | None = None  # where its reports stopped, on the way to off
    habits: list[LampHabit] = field(default_factory=list)


@dataclass(slots=True)
class Sent:
    """A command, and how the lamp has answered it."""

    setting: LightSetting
    start: LightSetting
    old_level: LightSetting | None  # what it would show if it took no level
    time: float
    fade_s: float
    attempt: int
    confirmed: bool = False
    answered_at: float | None = None

    @property
    def settles_at(self) -> float:
        """Return when the lamp should have come to rest."""
        return self.time + self.fade_s + SETTLES_S


class Link:
    """A lamp, as far as Jeeves can know it."""

    def __init__(self, record: LinkRecord) -> None:
        """Start unavailable, until the first report."""
        self.record = record
        self.abilities = Abilities()
        self.reported: LightSetting | None = None
        self.came_on_at = -math.inf
        self.took_back = False  # the last report undid the one before, which was false
        self._first_heard_at: float | None = None
        self._sent: list[Sent] = []
        self._settled = record.last_known  # where it last came to rest
        self._went_off_at = -math.inf
        self._told_on_at = -math.inf
        self._free_until = -math.inf
        self._correction_due: tuple[float, LightSetting] | None = None

    @property
    def expected(self) -> LightSetting | None:
        """Return how the lamp is, or will be once it obeys."""
        return self._sent[-1].setting if self.reported and self._sent else self.reported

    @property
    def lit(self) -> bool:
        """Tell whether the lamp is on, or has been told to be."""
        return bool(self.expected and self.expected.on)

    @property
    def unanswered(self) -> bool:
        """Tell whether the last command has had no echo."""
        return bool(self._sent) and not self._sent[-1].confirmed

    @property
    def ignores_us(self) -> bool:
        """Tell whether a retry has gone unanswered too."""
        return self.unanswered and self._sent[-1].attempt > 0

    @property
    def settable(self) -> bool:
        """Tell whether a level may be sent: its "on" is believed, or is to be made true."""
        return not self.record.doubted or self.record.repeat_at is not None

    @property
    def retry_at(self) -> float:
        """Return when an unanswered command is due again."""
        if not self.reported or not self.unanswered:
            return math.inf
        last = self._sent[-1]
        if last.attempt >= len(RETRY_AFTER_S):
            return math.inf
        if not last.attempt and self._dropped_the_level(last):
            return last.settles_at
        return last.time + last.fade_s + RETRY_AFTER_S[last.attempt]

    @property
    def resend_at(self) -> float:
        """Return when the lamp is due a command even though nothing differs."""
        return min(self.retry_at, self.record.repeat_at or math.inf)

    def is_only_late(self, now: float) -> bool:
        """Tell whether the lamp was lit before a restart, and may yet say that it still is."""
        was_lit = bool(self.record.last_known and self.record.last_known.on)
        return was_lit and now - (self._first_heard_at or now) < LATE_AFTER_A_START_S

    def learn(self, habit: LampHabit) -> None:
        """Note a habit."""
        if habit not in self.record.habits:
            self.record.habits.append(habit)

    def note_sent(self, setting: LightSetting, now: float, fade_s: float, *, retry: bool) -> None:
        """Expect a command's echo."""
        attempt = self._sent[-1].attempt + 1 if retry else 0
        start = self.reported or OFF
        if setting.on and not self.lit:
            self.came_on_at = self._told_on_at = now
            self.record.stands_for_off = None
        elif not setting.on:
            self._told_on_at = -math.inf
        self.record.doubted &= not setting.on
        self.record.repeat_at = None
        awaited = [s for s in self._sent[-3:] if not s.confirmed and now - s.time <= ECHO_WITHIN_S]
        sent = Sent(setting, start, self.record.last_lit, now, fade_s, attempt)
        sent.confirmed = same_level(start, setting)
        self._sent = [*awaited, sent]

    def expect_anything(self, now: float) -> None:
        """Take whatever the lamp says next for an echo, as after a scene that can't be read."""
        self.drop_commands()
        self._free_until = now + SLOWEST_ECHO_S

    def drop_commands(self) -> None:
        """Expect no echo and send nothing again, as somebody else's command is on its way."""
        self._sent, self.record.repeat_at = [], None

    def as_meant(self, reading: Light) -> Light:
        """Take a level on the way to somebody's "off" for off, as it may be the last word."""
        record, setting = self.record, reading.setting
        if not setting:
            return reading
        fading = reading.told_off and record.last_lit and setting.output < record.last_lit.output
        if setting.on and (fading or setting == record.stands_for_off):
            record.stands_for_off = setting
            return replace(reading, setting=OFF)
        record.stands_for_off = None
        return reading

    def hear(self, reading: Light, *, off_is_meant: bool) -> Report:
        """Take a report, and say what it was. An off that is meant is never taken for a glitch."""
        returning, before, setting = self.reported is None, self._settled, reading.setting
        self.reported, self.took_back = setting, False
        self._first_heard_at = self._first_heard_at or reading.time
        if setting or reading.abilities.dims:
            self.abilities = reading.abilities
        if setting is None:
            return Report.NOTHING_NEW
        now, unasked = reading.time, reading.cause is Cause.DEVICE
        self._note_state(before, setting, now)
        if (unasked or returning) and self._is_echo(setting, now, returning=returning):
            return Report.ECHO
        if before and same(before, setting):
            if returning and self.unanswered:
                self._sent[-1].attempt = 0  # it could not hear the earlier tries
            return Report.NOTHING_NEW
        correction = self._correction(before, now)
        self._settled, self._sent = setting, []
        unasked_off = unasked and not setting.on and not returning
        self.record.repeat_at = now + REPEAT_OFF_AFTER_S if unasked_off else None
        bounced = now - self._went_off_at <= BOUNCE_S and now - self._told_on_at > SLOWEST_ECHO_S
        self.record.doubted = unasked and setting.on and bounced
        if returning:
            return Report.POWER_ON if before else Report.AUTOMATION
        if setting.on and not (before and before.on):
            self.came_on_at = now
        if unasked and (setting.on or not off_is_meant) and self._takes_back(setting, now):
            return Report.NOTHING_NEW
        self._correction_due = correction
        return Report.AUTOMATION if reading.cause is Cause.AUTOMATION else Report.PERSON

    def overtaken(self, now: float) -> bool:
        """Tell whether what looked like a fade has stopped elsewhere: a hand got there first."""
        if now < self.retry_at or not self.reported or not self._settled:
            return False
        last = self._sent[-1]
        if self._dropped_the_level(last):
            self.learn(LampHabit.DROPS_LEVEL)
            return False
        # Many a dimmer's last word on going off is a level on the way, so an off is sent again.
        if not last.setting.on or same_level(self.reported, self._settled):
            return False
        self._settled, self._sent = self.reported, []
        return True

    def _note_state(self, before: LightSetting | None, setting: LightSetting, now: float) -> None:
        if before and before.on and not setting.on:
            self._went_off_at = now
        self.record.last_known = setting
        if setting.on:
            self.record.last_lit = setting

    def _is_echo(self, setting: LightSetting, now: float, *, returning: bool) -> bool:
        if now <= self._free_until or self._confirms(setting, now):
            self._settled = setting
            return True
        if returning or not self._on_the_way(setting, now):
            return False
        self._sent[-1].answered_at = now
        return True

    def _confirms(self, setting: LightSetting, now: float) -> bool:
        """Match a report to a command. A first answer may be in any colour, as lamps clamp it."""
        for index, sent in reversed(list(enumerate(self._sent))):
            any_colour = now <= sent.settles_at or not sent.confirmed
            if same(sent.setting, setting) or (any_colour and same_level(sent.setting, setting)):
                sent.confirmed = True
                del self._sent[:index]
                return True
        return False

    def _on_the_way(self, setting: LightSetting, now: float) -> bool:
        """Tell whether a report is a step of a fade, or an "on" that precedes its level."""
        if not self.unanswered or not setting.on:
            return False
        last = self._sent[-1]
        if last.setting.on and not last.start.on:
            return now <= last.time + last.fade_s + SLOWEST_ECHO_S
        if same_level(last.start, setting) and same_colour(last.setting, setting):
            return now <= last.time + last.fade_s + SLOWEST_ECHO_S
        low, high = sorted((last.start.output, last.setting.output))
        return now <= last.settles_at and low <= setting.output <= high

    def _dropped_the_level(self, sent: Sent) -> bool:
        """Tell whether the lamp has answered in the right colour, at the level that it had."""
        if not self.reported or sent.answered_at is None or not sent.setting.on:
            return False
        if not same_colour(self.reported, sent.setting):
            return False
        if sent.old_level:
            return same_level(self.reported, sent.old_level)
        return same_level(self.reported, FULL) or sent.answered_at <= sent.settles_at

    def _correction(
        self, before: LightSetting | None, now: float
    ) -> tuple[float, LightSetting] | None:
        """Return by when the lamp would put a false report right, and to what."""
        if self._sent and now - self._sent[-1].time <= SLOWEST_ECHO_S:
            return (now + SLOWEST_ECHO_S, self._sent[-1].setting)  # it is still obeying
        return (now + GLITCH_S, before) if before else None

    def _takes_back(self, setting: LightSetting, now: float) -> bool:
        """Tell whether the lamp has at once corrected a false report."""
        if not self._correction_due:
            return False
        until, correct = self._correction_due
        self.took_back = now <= until and same(correct, setting)
        if self.took_back:
            self._correction_due = None
        return self.took_back
