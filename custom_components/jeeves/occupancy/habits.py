"""The ways in which a sensor that works can still mislead, learned from what it does."""

from dataclasses import dataclass, field

from ..const import DAY, HOUR, MINUTE
from ..storage import Timestamp

CONVINCING = 3  # how often a thing has to happen to be a habit
BLIP_S = MINUTE
MOST_BLIPS, FORGIVEN_BLIPS = 6, 0.1
SAME_LAG_S = 0.5
HALF_HOUR_S = (28 * MINUTE, 35 * MINUTE)
HOMECOMING_S = 20 * MINUTE  # a phone can be this late in saying that its owner is back
SAME_PROWL_S, PET_FORGOTTEN_S = 12 * HOUR, 30 * DAY


@dataclass(slots=True)
class SensorHabits:
    """What one sensor has been caught at."""

    blips: float = 0.0  # short pulses that nothing led up to and nothing bore out
    lamp_echoes: int = 0  # triggers in a row that came just as long after the lamps went out
    lamp_lag_s: float = 0.0
    half_hours: int | None = 0  # pulses of half an hour, until a shorter one clears it for good
    prowls: list[Timestamp] = field(default_factory=list)  # of movement in an empty home
    prowling_since: Timestamp = 0.0

    @property
    def sees_ghosts(self) -> bool:
        """Tell whether a short pulse of its own, out of nowhere, means nothing."""
        return self.blips >= CONVINCING

    @property
    def sees_lamps(self) -> bool:
        """Tell whether it takes the lamps going out for movement."""
        return self.lamp_echoes >= CONVINCING

    @property
    def means_lately(self) -> bool:
        """Tell whether it stays on for a fixed half hour, and so only extends a stay."""
        return (self.half_hours or 0) >= CONVINCING

    @property
    def sees_a_pet(self) -> bool:
        """Tell whether something keeps setting it off while everybody is away."""
        return len(self.prowls) >= CONVINCING

    @property
    def names(self) -> list[str]:
        """Name the habits that it has."""
        found = {
            "sees_ghosts": self.sees_ghosts,
            "sees_lamps": self.sees_lamps,
            "means_lately": self.means_lately,
            "sees_a_pet": self.sees_a_pet,
        }
        return [name for name, has in found.items() if has]

    def note_trigger(self, now: float, empty_since: float | None) -> None:
        """Take a trigger, and since when there has been nobody at home to cause it."""
        self.prowls = [prowl for prowl in self.prowls if now - prowl < PET_FORGOTTEN_S]
        if empty_since is None:
            self.prowling_since = 0
        elif self.prowling_since < empty_since:
            self.prowling_since = now
        elif now - self.prowling_since > HOMECOMING_S and not self._prowled_lately(now):
            self.prowls = [*self.prowls, now][-CONVINCING:]

    def note_pulse(self, seconds: float, *, borne_out: bool) -> None:
        """Take a pulse that has ended."""
        if borne_out:
            self.blips = round(max(0, self.blips - FORGIVEN_BLIPS), 1)
        elif seconds < BLIP_S:
            self.blips = min(MOST_BLIPS, self.blips + 1)
        shortest, longest = HALF_HOUR_S
        if seconds < shortest:
            self.half_hours = None
        elif seconds <= longest and self.half_hours is not None:
            self.half_hours += 1

    def note_lamp_echo(self, lag_s: float) -> None:
        """Take a trigger just after the lamps went out. No person is this punctual."""
        punctual = abs(lag_s - self.lamp_lag_s) <= SAME_LAG_S
        self.lamp_echoes = self.lamp_echoes + 1 if punctual else 1
        self.lamp_lag_s = round(lag_s, 1)

    def _prowled_lately(self, now: float) -> bool:
        return any(now - prowl < SAME_PROWL_S for prowl in self.prowls)
