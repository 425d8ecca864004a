"""Send only what differs, not too often, and not to every room at once."""

from dataclasses import dataclass, replace
from enum import Enum, auto
import math

from ..collector.readings import LightSetting
from .colour import same_colour
from .lamp import Lamp
from .link import LampHabit

LEVEL_BAND_PCT, EXACT_BAND_PCT = 7, 1.5
KELVIN_BAND = 120
DWELL_S = 10
SPACING_S = 0.15
ENTRY_FADE_S, ADJUST_FADE_S, OFF_FADE_S = 0.5, 3, 3


class Urgency(Enum):
    """How soon a change should reach the lamps. Switching one on never waits."""

    AFTER_A_DWELL = auto()  # the daylight may change back
    IN_TURN = auto()
    AT_ONCE = auto()
    EXACTLY = auto()  # at once, and however small: somebody is watching for it


@dataclass(frozen=True, slots=True)
class LampCommand:
    """One call to one lamp."""

    entity_id: str
    setting: LightSetting
    fade_s: float
    keeps_colour: bool = False  # the lamp has the setting's colour already
    repeat: bool = False


class CommandSpacer:
    """Hands out turns for commands that can wait, so that a radio mesh isn't flooded."""

    def __init__(self) -> None:
        """Start free."""
        self._free_at = 0.0

    def reserve(self, commands: int, now: float) -> float:
        """Return when so many commands may go."""
        turn = max(now, self._free_at)
        self._free_at = turn + commands * SPACING_S
        return turn


class Pacer:
    """Turns the wanted settings of one room's lamps into commands."""

    def __init__(self, spacer: CommandSpacer) -> None:
        """Start with nothing waiting."""
        self._spacer = spacer
        self._adjust_at: float | None = None
        self._turn: float | None = None

    def commands(
        self, wanted: dict[Lamp, LightSetting], now: float, urgency: Urgency
    ) -> list[LampCommand]:
        """Return what to send now."""
        changes = {lamp for lamp, setting in wanted.items() if _differs(lamp, setting, urgency)}
        urgent = urgency in (Urgency.AT_ONCE, Urgency.EXACTLY)
        switching = {lamp for lamp in changes if lamp.lit != wanted[lamp].on}
        dwell = urgency is Urgency.AFTER_A_DWELL and not switching
        lights_one = any(wanted[lamp].on for lamp in switching)
        if not changes or urgent or lights_one or self._is_due(len(changes), now, dwell=dwell):
            self._adjust_at = self._turn = None
        else:
            changes = set()
        return [
            command_for(lamp, setting, urgent=urgent, repeat=lamp not in changes)
            for lamp, setting in wanted.items()
            if lamp in changes or now >= lamp.link.resend_at
        ]

    @property
    def wake_at(self) -> float:
        """Return when a change that is waiting may go."""
        return self._turn or self._adjust_at or math.inf

    def _is_due(self, commands: int, now: float, *, dwell: bool) -> bool:
        if dwell:
            self._adjust_at = self._adjust_at or now + DWELL_S
            if now < self._adjust_at:
                return False
        self._turn = self._turn or self._spacer.reserve(commands, now)
        return now >= self._turn


def command_for(
    lamp: Lamp, setting: LightSetting, *, urgent: bool, repeat: bool = False
) -> LampCommand:
    """Return the command that gives a lamp a setting, allowing for its habits."""
    link = lamp.link
    has = link.expected if lamp.lit and not link.unanswered else None
    keeps_colour = has is not None and _colour_of(has) == _colour_of(setting)
    fade_s = _fade_s(lamp, setting, urgent=urgent)
    if setting.on and not keeps_colour and LampHabit.DROPS_LEVEL in link.record.habits:
        fade_s = 0
    return LampCommand(lamp.entity_id, setting, fade_s, keeps_colour, repeat)


def _colour_of(setting: LightSetting) -> LightSetting:
    return replace(setting, brightness_pct=None)


def _fade_s(lamp: Lamp, setting: LightSetting, *, urgent: bool) -> float:
    """Return how many seconds a change should take. A bare "on" stays bare."""
    if not lamp.link.abilities.fades or setting == LightSetting(on=True):
        return 0
    if not setting.on:
        return 0 if LampHabit.FORGETS_LEVEL in lamp.link.record.habits else OFF_FADE_S
    return ENTRY_FADE_S if urgent or not lamp.lit else ADJUST_FADE_S


def _differs(lamp: Lamp, setting: LightSetting, urgency: Urgency) -> bool:
    if (expected := lamp.link.expected) is None:
        return False
    if expected.on != setting.on:
        return True
    if lamp.link.unanswered and urgency in (Urgency.AFTER_A_DWELL, Urgency.IN_TURN):
        return False  # a lamp that doesn't answer is not nagged with adjustments
    band = EXACT_BAND_PCT if urgency is Urgency.EXACTLY else LEVEL_BAND_PCT
    return _level_differs(expected, setting, band) or _colour_differs(expected, setting)


def _level_differs(have: LightSetting, want: LightSetting, band: float) -> bool:
    if have.brightness_pct is None or want.brightness_pct is None:
        return False
    band = min(band, max(have.brightness_pct, want.brightness_pct) / 3)
    return abs(have.brightness_pct - want.brightness_pct) >= band


def _colour_differs(have: LightSetting, want: LightSetting) -> bool:
    if want.kelvin and have.hue is None:
        return abs((have.kelvin or 0) - want.kelvin) >= KELVIN_BAND
    return not same_colour(have, want)
