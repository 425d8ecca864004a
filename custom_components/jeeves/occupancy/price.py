"""What a stay cut short costs in minutes of wasted light, fitted to this home."""

from dataclasses import dataclass
import math

from ..const import MINUTE
from .stay import Spell

TIMEOUT_S = 10 * MINUTE
# Spend this share of what a ten-minute timeout would waste, on keeping people out of the dark.
WASTE_BUDGET = 0.68
MIN_PRICE, MAX_PRICE = 6, 30
STEP = 0.02
DECAY = 0.999


@dataclass(slots=True)
class Price:
    """The price rises while the home's holds waste little, and falls when they waste much."""

    minutes: float = 12.0
    wasted_s: float = 300.0 * MINUTE
    timeout_wasted_s: float = 500.0 * MINUTE

    def observe(self, spells: list[Spell], held_s: float) -> None:
        """Take account of one labelled silence."""
        self.wasted_s = self.wasted_s * DECAY + _wasted_s(spells, held_s)
        self.timeout_wasted_s = self.timeout_wasted_s * DECAY + _wasted_s(spells, TIMEOUT_S)
        spare = WASTE_BUDGET - self.wasted_s / max(self.timeout_wasted_s, 1)
        self.minutes = min(MAX_PRICE, max(MIN_PRICE, self.minutes * math.exp(STEP * spare)))


def _wasted_s(spells: list[Spell], hold_s: float) -> float:
    wasted_s = 0.0
    for spell in spells:
        lit_s = min(spell.seconds, hold_s)
        wasted_s += (1 - spell.stayed) * lit_s
        hold_s -= lit_s
    return wasted_s
