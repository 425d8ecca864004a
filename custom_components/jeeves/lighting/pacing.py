"""Send only what differs, not too often, and not to every room at once."""

from dataclasses import dataclass, replace
import math

from ..collector.readings import Shine
from .lamp import Lamp

LEVEL_BAND_PCT = 7
KELVIN_BAND = 120
DWELL_S = 10
SPACING_S = 0.15
ENTRY_FADE_S, ADJUST_FADE_S, OFF_FADE_S = 0.5, 3, 3


@dataclass(frozen=True, slots=True)
class Command:
    """One call to one lamp."""

    entity_id: str
    shine: Shine
    fade_s: float


class Mesh:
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

    def __init__(self, mesh: Mesh) -> None:
        """Start with nothing waiting."""
        self.wake_at = math.inf
        self._mesh = mesh
        self._adjust_at: float | None = None
        self._turn: float | None = None

    def commands(
        self, wanted: dict[Lamp, Shine], now: float, *, urgent: bool, dwell: bool
    ) -> list[Command]:
        """Return what to send now. Switching on, and all that is `urgent`, goes at once."""
        changes = {
            lamp: shine for lamp, shine in wanted.items() if _differs(lamp, shine, urgent=urgent)
        }
        switching = {lamp for lamp, shine in changes.items() if not lamp.lit or not shine.on}
        if urgent or any(changes[lamp].on for lamp in switching):
            self._adjust_at = self._turn = None
            ready = changes
        else:
            ready = self._when_due(changes, now, dwell=dwell and not switching)
        commands = []
        for lamp, shine in wanted.items():
            if lamp in ready or now >= lamp.resend_at:
                fade_s = fade_for(lamp, shine, urgent=urgent)
                commands.append(Command(lamp.entity_id, _difference(lamp, shine), fade_s))
                lamp.note_sent(shine, now, fade_s, retry=lamp not in ready and lamp.unanswered)
        waits = (self._turn or self._adjust_at or math.inf, *(lamp.resend_at for lamp in wanted))
        self.wake_at = min(waits)
        return commands

    def _when_due(
        self, changes: dict[Lamp, Shine], now: float, *, dwell: bool
    ) -> dict[Lamp, Shine]:
        if not changes:
            self._adjust_at = self._turn = None
            return {}
        if dwell:
            self._adjust_at = self._adjust_at or now + DWELL_S
            if now < self._adjust_at:
                return {}
        self._turn = self._turn or self._mesh.reserve(len(changes), now)
        if now < self._turn:
            return {}
        self._adjust_at = self._turn = None
        return changes


def _level_differs(a: Shine, b: Shine) -> bool:
    if a.brightness_pct is None or b.brightness_pct is None:
        return False
    band = min(LEVEL_BAND_PCT, max(a.brightness_pct, b.brightness_pct) / 3)
    return abs(a.brightness_pct - b.brightness_pct) >= band


def _colour_differs(have: Shine, want: Shine) -> bool:
    return bool(want.kelvin) and abs((have.kelvin or 0) - (want.kelvin or 0)) >= KELVIN_BAND


def _differs(lamp: Lamp, shine: Shine, *, urgent: bool) -> bool:
    if (expected := lamp.expected) is None:
        return False
    if expected.on != shine.on:
        return True
    if lamp.unanswered and not urgent:
        return False  # a lamp that doesn't answer is not nagged with adjustments
    return shine.on and (_level_differs(expected, shine) or _colour_differs(expected, shine))


def _difference(lamp: Lamp, shine: Shine) -> Shine:
    """Leave out the colour that a lit lamp already has."""
    expected = lamp.expected
    if (
        shine.on
        and expected
        and expected.on
        and not lamp.unanswered
        and expected.kelvin == shine.kelvin
    ):
        return replace(shine, kelvin=None)
    return shine


def fade_for(lamp: Lamp, shine: Shine, *, urgent: bool) -> float:
    """Return how many seconds a change should take. A bare "on" stays bare."""
    if not lamp.abilities.fades or shine == Shine(on=True):
        return 0
    if not shine.on:
        return OFF_FADE_S
    return ENTRY_FADE_S if urgent or not lamp.lit else ADJUST_FADE_S
