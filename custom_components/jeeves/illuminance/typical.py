"""What a room's sensor usually reads: by the hour, and at its brightest."""

from dataclasses import dataclass, field

from ..const import DAY, HOUR
from .windows import NOISE_LUX

DEFAULT_TARGET_LUX, LOWEST_TARGET_LUX = 400, 30
TARGET_SHARE_OF_PEAK = 0.5
PEAK_DAYS, DAYS_NEEDED = 7, 2
HOURLY_GAIN = 0.2


@dataclass(slots=True)
class TypicalLux:
    """The light that a room usually has."""

    lux_by_hour: dict[str, float] = field(default_factory=dict)
    daylight_peaks: dict[str, float] = field(default_factory=dict)
    noted_at: float = 0.0

    def note_hour(self, now: float, hour: int, mean_lux: float) -> None:
        """Fold the past hour's mean in, at most once an hour."""
        if now // HOUR != self.noted_at // HOUR:
            self.noted_at = now
            usual = self.lux_by_hour.get(str(hour), mean_lux)
            self.lux_by_hour[str(hour)] = round(usual + HOURLY_GAIN * (mean_lux - usual), 1)

    def note_daylight(self, now: float, lux: float) -> None:
        """Note a reading made with the sun well up."""
        today, peaks = str(int(now // DAY)), self.daylight_peaks
        peaks[today] = max(peaks.get(today, 0), round(lux))
        if len(peaks) > PEAK_DAYS:
            del peaks[min(peaks, key=int)]

    def compare(self, hour: int, lux: float) -> str:
        """Say how a reading compares with the usual one at this hour."""
        usual = self.lux_by_hour.get(str(hour), lux)
        if lux < usual / 2 - NOISE_LUX:
            return "darker_than_usual"
        return "brighter_than_usual" if lux > usual * 2 + NOISE_LUX else "typical"

    @property
    def target_lux(self) -> float:
        """Return a target that this sensor reaches by day; many on a wall never read 400 lx."""
        if len(self.daylight_peaks) <= DAYS_NEEDED:
            return DEFAULT_TARGET_LUX
        fitted = TARGET_SHARE_OF_PEAK * max(self.daylight_peaks.values())
        return min(DEFAULT_TARGET_LUX, max(LOWEST_TARGET_LUX, fitted))
