"""One lamp: what it was told, what it reported, and who is behind each report."""

from dataclasses import dataclass, replace
from enum import StrEnum
import math

from ..collector.readings import Abilities, Cause, Light, Shine
from ..const import MINUTE
from .colour import same_colour

SAME_LEVEL_PCT = 3
RETRY_AFTER_S = (15, MINUTE, 5 * MINUTE, 30 * MINUTE)
ECHO_WITHIN_S = 10 * MINUTE
SETTLES_S = 2  # after its fade, a lamp may go on reporting steps of it
GLITCH_S = 4
BOUNCE_S = 30  # some lamps report a false "on" this soon after going off
REPEAT_OFF_AFTER_S = MINUTE  # by when the hand on the switch has finished


class Report(StrEnum):
    """What a lamp's report turned out to be."""

    NOTHING_NEW = "nothing_new"
    ECHO = "echo"
    POWER_ON = "power_on"
    AUTOMATION = "automation"
    PERSON = "person"


@dataclass(slots=True)
class ManualHold:
    """Somebody else's setting, which Jeeves leaves alone."""

    by: Report
    since: float
    shine: Shine
    at_wall: bool = False
    seen: bool = False  # a sensor has seen somebody in the room since
    until_morning: bool = False
    until: float = 0.0  # it was asked for until then, whoever is in the room
    in_sleep: bool = False  # nothing has moved since it began, in a sleeping room
    lesson: Shine | None = None  # what Jeeves had wanted, if this corrected it
    part_of_day: str = ""
    restoring: bool = False  # Jeeves is putting it back for somebody who has returned


@dataclass(slots=True)
class LampRecord:
    """What a lamp keeps across a restart."""

    last_known: Shine | None = None
    hold: ManualHold | None = None
    chosen: ManualHold | None = None  # a hold that has ended, kept for a return
    chosen_until: float = 0.0
    before_warning: Shine | None = None
    doubted: bool = False  # its "on" may be false, and any level sent would make it true
    repeat_at: float | None = None  # from when its report is sent back, in case it was false


@dataclass(slots=True)
class Sent:
    """A command, and how the lamp has answered it."""

    shine: Shine
    start: Shine
    time: float
    fade_s: float
    attempt: int
    confirmed: bool = False


def same_level(a: Shine, b: Shine) -> bool:
    """Compare on, off and brightness, allowing for rounding."""
    if a.on != b.on:
        return False
    if a.brightness_pct is None or b.brightness_pct is None:
        return True
    return abs(a.brightness_pct - b.brightness_pct) <= SAME_LEVEL_PCT


def same(a: Shine, b: Shine) -> bool:
    """Compare two settings, allowing for rounding."""
    return same_level(a, b) and same_colour(a, b)


class Lamp:
    """A lamp, as far as Jeeves can know it."""

    def __init__(self, entity_id: str, record: LampRecord) -> None:
        """Start unavailable, until the first report."""
        self.entity_id = entity_id
        self.record = record
        self.abilities = Abilities()
        self.shine: Shine | None = None
        self.sent: list[Sent] = []
        self._settled: Shine | None = record.last_known  # where it last came to rest
        self._went_off_at = -math.inf
        self._before_change: tuple[float, Shine | None, ManualHold | None] = (-math.inf, None, None)

    @property
    def expected(self) -> Shine | None:
        """Return how the lamp is, or will be once it obeys."""
        if not self.shine or not self.sent:
            return self.shine
        return self.sent[-1].shine

    @property
    def retry_at(self) -> float:
        """Return when an unanswered command is due again."""
        if not self.shine or not self.sent or (last := self.sent[-1]).confirmed:
            return math.inf
        if last.attempt >= len(RETRY_AFTER_S):
            return math.inf
        return last.time + last.fade_s + RETRY_AFTER_S[last.attempt]

    @property
    def resend_at(self) -> float:
        """Return when the lamp is due a command even though nothing differs."""
        return min(self.retry_at, self.record.repeat_at or math.inf)

    @property
    def unanswered(self) -> bool:
        """Tell whether the last command has had no echo."""
        return bool(self.sent) and not self.sent[-1].confirmed

    @property
    def ignores_us(self) -> bool:
        """Tell whether a retry has gone unanswered too."""
        return self.unanswered and self.sent[-1].attempt > 0

    @property
    def lit(self) -> bool:
        """Tell whether the lamp is on, or has been told to be."""
        return bool(self.expected and self.expected.on)

    @property
    def settable(self) -> bool:
        """Tell whether a level may be sent: its "on" is believed, or is to be made true."""
        return not self.record.doubted or self.record.repeat_at is not None

    def fit(self, shine: Shine) -> Shine:
        """Keep to what the lamp can do."""
        can, kelvin = self.abilities, shine.kelvin
        if kelvin and can.min_kelvin and can.max_kelvin:
            kelvin = min(can.max_kelvin, max(can.min_kelvin, kelvin))
        elif not can.colours:
            kelvin = None
        return replace(
            shine, brightness_pct=shine.brightness_pct if can.dims else None, kelvin=kelvin
        )

    def note_sent(self, shine: Shine, now: float, fade_s: float, *, retry: bool) -> None:
        """Expect a command's echo."""
        attempt = self.sent[-1].attempt + 1 if retry else 0
        start = self.shine or Shine(on=False)
        awaited = [s for s in self.sent[-3:] if not s.confirmed and now - s.time <= ECHO_WITHIN_S]
        self.record.doubted &= not shine.on
        self.record.repeat_at = None
        self.sent = [*awaited, Sent(shine, start, now, fade_s, attempt, same_level(start, shine))]

    def drop_commands(self) -> None:
        """Expect no echo and send nothing again, as a person's command is on its way."""
        self.sent, self.record.repeat_at = [], None

    def hear(self, reading: Light, *, off_is_meant: bool) -> Report:
        """Take a report, and say what it was. An off that is meant is never taken for a glitch."""
        returning, before, shine = self.shine is None, self._settled, reading.shine
        self.shine = shine
        if shine is None:
            return Report.NOTHING_NEW
        if before and before.on and not shine.on:
            self._went_off_at = reading.time
        self.abilities, self.record.last_known = reading.abilities, shine
        if reading.cause is Cause.DEVICE or returning:
            if self._confirms(shine, reading.time):
                self._settled = shine
                return Report.ECHO
            if not returning and self._on_the_way(shine, reading.time):
                return Report.ECHO
        if before and same(before, shine):
            if returning and self.unanswered:
                self.sent[-1].attempt = 0  # it could not hear the earlier tries
            return Report.NOTHING_NEW
        self._settled, self.sent = shine, []
        unasked = reading.cause is Cause.DEVICE
        unasked_off = unasked and not shine.on and not returning
        self.record.repeat_at = reading.time + REPEAT_OFF_AFTER_S if unasked_off else None
        self.record.doubted = unasked and shine.on and reading.time - self._went_off_at <= BOUNCE_S
        if returning:
            return Report.POWER_ON if before else Report.AUTOMATION
        maybe_glitch = unasked and (shine.on or not off_is_meant)
        if maybe_glitch and self._takes_back(shine, reading.time):
            return Report.NOTHING_NEW
        self._before_change = (reading.time, before, self.record.hold)
        return Report.AUTOMATION if reading.cause is Cause.AUTOMATION else Report.PERSON

    def stopped_short(self) -> bool:
        """Tell whether what looked like a fade has stopped elsewhere: a hand got there first."""
        if not self.shine or not self._settled or same_level(self.shine, self._settled):
            return False
        self._settled, self.sent = self.shine, []
        return True

    def _confirms(self, shine: Shine, now: float) -> bool:
        """Match a report to a command. A first answer may be in any colour, as lamps clamp it."""
        for index, sent in reversed(list(enumerate(self.sent))):
            fading = now <= sent.time + sent.fade_s + SETTLES_S
            if same(sent.shine, shine) or (
                (fading or not sent.confirmed) and same_level(sent.shine, shine)
            ):
                sent.confirmed = True
                del self.sent[:index]
                return True
        return False

    def _on_the_way(self, shine: Shine, now: float) -> bool:
        """Tell whether a report is a step of a fade, or an "on" that precedes its level."""
        if not self.sent or (last := self.sent[-1]).confirmed or not shine.on:
            return False
        if last.shine.on and not last.start.on:
            return now <= last.time + last.fade_s + RETRY_AFTER_S[0]
        low, high = sorted((last.start.output, last.shine.output))
        return now <= last.time + last.fade_s + SETTLES_S and low <= shine.output <= high

    def _takes_back(self, shine: Shine, now: float) -> bool:
        """Undo the hold of a false report, which the lamp has at once corrected."""
        changed_at, before, hold = self._before_change
        if now - changed_at > GLITCH_S or not before or not same(before, shine):
            return False
        self.record.hold, self._before_change = hold, (-math.inf, None, None)
        return True
