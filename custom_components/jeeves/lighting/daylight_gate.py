"""Whether an occupied room is short of daylight, with a band and a dwell against hunting."""

from dataclasses import dataclass, replace
import math
from typing import Self

from ..const import MINUTE
from ..illuminance.meter import Daylight

DUSK_DEGREES, DAWN_DEGREES = -2, 0
# Lamps come on below the first share of the target, and go off above the second.
SHORT_SHARE, ENOUGH_SHARE, DARK_SHARE = 0.8, 1.05, 0.25
ENOUGH_FOR_S, SHORT_FOR_S, DARK_FOR_S = 5 * MINUTE, MINUTE, 5
# Daylight that fails again this soon was a gap in the clouds, so the next must last longer.
GAP_IN_THE_CLOUDS_S, ENOUGH_AFTER_A_GAP_S = 30 * MINUTE, 30 * MINUTE


@dataclass(frozen=True, slots=True)
class DaylightGate:
    """The answer as it stands."""

    short: bool = False
    lingering: bool = False  # there is daylight enough, but some lamp was already lit
    changes_at: float = math.inf
    enough_for_s: float = ENOUGH_FOR_S
    faded_at: float = -math.inf

    @classmethod
    def on_entry(cls, daylight: Daylight, *, indoors: bool, lit: bool) -> Self:
        """Decide at once, for somebody coming in."""
        gate = cls(short=_too_little(daylight, indoors=indoors))
        return gate.with_a_lit_lamp() if lit else gate

    def with_a_lit_lamp(self) -> Self:
        """Let a lamp that is lit in daylight stay so for the dwell, without the others."""
        return (
            self if self.short else replace(self, short=True, lingering=True, changes_at=math.inf)
        )

    def after(self, daylight: Daylight, now: float, *, indoors: bool) -> Self:
        """Change over once the daylight has been across the band for long enough."""
        too_little = _too_little(daylight, indoors=indoors)
        if self.lingering and too_little:
            return replace(self, lingering=False, changes_at=math.inf)
        if self.short:
            crossed, dwell_s = _enough(daylight, indoors=indoors), self.enough_for_s
        else:
            dark = daylight.lux < DARK_SHARE * daylight.target_lux
            crossed, dwell_s = too_little, DARK_FOR_S if dark else SHORT_FOR_S
        changes_at = min(self.changes_at, now + dwell_s) if crossed else math.inf
        if now < changes_at:
            return self if changes_at == self.changes_at else replace(self, changes_at=changes_at)
        if self.short:
            return type(self)(short=False, faded_at=now)
        was_a_gap = now - self.faded_at < GAP_IN_THE_CLOUDS_S
        return type(self)(
            short=True, enough_for_s=ENOUGH_AFTER_A_GAP_S if was_a_gap else ENOUGH_FOR_S
        )


def after_dusk(daylight: Daylight) -> bool:
    """Tell whether the sun is down."""
    return daylight.sun_elevation < DUSK_DEGREES


def _too_little(daylight: Daylight, *, indoors: bool) -> bool:
    return daylight.lux < SHORT_SHARE * daylight.target_lux if indoors else after_dusk(daylight)


def _enough(daylight: Daylight, *, indoors: bool) -> bool:
    if indoors:
        return daylight.lux >= ENOUGH_SHARE * daylight.target_lux
    return daylight.sun_elevation > DAWN_DEGREES
