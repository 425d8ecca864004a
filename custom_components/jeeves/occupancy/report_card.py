"""An estimate of how a room's holds did, against a ten-minute timeout."""

from dataclasses import dataclass, field
from statistics import fmean

from ..const import DAY, MINUTE
from .price import TIMEOUT_S

DAYS_KEPT = 14
TELLING_DAYS = 3


@dataclass(slots=True)
class Tally:
    """Stays cut short and minutes on, for Jeeves and for the timeout."""

    cut_short: float = 0.0
    minutes_on: float = 0.0
    timeout_cut_short: float = 0.0
    timeout_minutes_on: float = 0.0


@dataclass(slots=True)
class ReportCard:
    """Two weeks of tallies. Nobody knows who really stayed, so the labels stand in."""

    days: dict[str, Tally] = field(default_factory=dict)

    def add(
        self, now: float, active_s: float, silent_s: float, held_s: float, stayed: float
    ) -> None:
        """Count one spell of motion and the silence after it."""
        today = int(now // DAY)
        if str(today) not in self.days:
            self.days = {day: t for day, t in self.days.items() if int(day) > today - DAYS_KEPT}
        tally = self.days.setdefault(str(today), Tally())
        tally.cut_short += stayed * (silent_s > held_s)
        tally.minutes_on += (active_s + min(silent_s, held_s)) / MINUTE
        tally.timeout_cut_short += stayed * (silent_s > TIMEOUT_S)
        tally.timeout_minutes_on += (active_s + min(silent_s, TIMEOUT_S)) / MINUTE

    @property
    def misses_a_day(self) -> float:
        """Return how often the sensors lose somebody for longer than the timeout, once known."""
        if len(self.days) < TELLING_DAYS:
            return 0
        return fmean(tally.timeout_cut_short for tally in self.days.values())

    def per_day(self) -> dict[str, float | bool]:
        """Return the daily means."""
        days = self.days.values()
        means = {
            name: round(sum(getattr(tally, name) for tally in days) / max(len(days), 1), 1)
            for name in Tally.__dataclass_fields__
        }
        return {"estimate": True, "days": len(days), **means}
