"""Compare a playback, and fixed timeouts, with the truth."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from statistics import fmean
from typing import Any

from custom_components.jeeves.const import DAY, HOUR, MINUTE

from .playback import Hold, Playback
from .recording import Recording
from .table import InputError
from .truth import KNOWN, Presence, Span, Truth, joined

LONGEST_TIMEOUT_S = 3 * HOUR
BANDS = 10


@dataclass(frozen=True, slots=True)
class Outcome:
    """Per day of known truth, summed over rooms. Sleep counts for nothing either way."""

    false_offs: float
    wasted_min: float
    dark_min: float


class Judge:
    """Scores any way of deciding against one recording's truth."""

    def __init__(self, recording: Recording) -> None:
        """Total the known time, and merge each room's sensors for the timeouts to use."""
        self._truth = recording.truth
        self.days = fmean(sum(map(t.seconds, KNOWN)) for t in self._truth.values()) / DAY
        if not self.days:
            raise InputError(f"{recording.name}: all of the truth after --learn-days is unknown")
        self._pulses: dict[str, list[Span]] = defaultdict(list)
        for sensor in recording.sensors:
            if sensor.role.sees_people:
                self._pulses[sensor.room] += sensor.pulses(recording.end)

    def outcome(self, occupied: Mapping[str, list[Span]]) -> Outcome:
        """Score the spans for which each room was taken to be in use."""
        false_offs, wasted_s, dark_s = 0, 0.0, 0.0
        for room, truth in self._truth.items():
            spans = joined(occupied[room])
            false_offs += sum(truth.at(end) is Presence.AWAKE for _, end in spans)
            wasted_s += sum(truth.seconds(Presence.AWAY, span) for span in spans)
            lit_s = sum(truth.seconds(Presence.AWAKE, span) for span in spans)
            dark_s += max(0, truth.seconds(Presence.AWAKE) - lit_s)
        return Outcome(*(n / self.days for n in (false_offs, wasted_s / MINUTE, dark_s / MINUTE)))

    def timeout(self, seconds: float) -> Outcome:
        """Score a timeout that runs from when a room's sensors clear."""
        return self.outcome(
            {r: [(start, end + seconds) for start, end in self._pulses[r]] for r in self._truth}
        )

    def timeout_wasting(self, wasted_min: float) -> int:
        """Return the shortest timeout, in seconds, that wastes at least so much."""
        low, high = 0, LONGEST_TIMEOUT_S
        while low < high:
            middle = (low + high) // 2
            if self.timeout(middle).wasted_min < wasted_min:
                low = middle + 1
            else:
                high = middle
        return low


def score(recording: Recording, playback: Playback) -> dict[str, Any]:
    """Return Jeeves's figures beside the timeouts'."""
    judge = Judge(recording)
    ours = judge.outcome(playback.occupied)
    matched_s = judge.timeout_wasting(ours.wasted_min)
    matched = judge.timeout(matched_s)
    comparable = matched.false_offs and 0 < matched_s < LONGEST_TIMEOUT_S
    return {
        "estimate": False,
        "scored_days": judge.days,
        "jeeves": asdict(ours),
        "matched_timeout": asdict(matched) | {"minutes": matched_s / MINUTE},
        "ten_minute_timeout": asdict(judge.timeout(10 * MINUTE)),
        "false_off_ratio": ours.false_offs / matched.false_offs if comparable else None,
        "calibration": calibration(playback.holds, recording.truth),
    }


def calibration(holds: list[Hold], truth: Mapping[str, Truth]) -> list[dict[str, float]]:
    """Group holds by their first confidence, and say how often somebody was there."""
    bands: dict[int, list[tuple[float, bool]]] = defaultdict(list)
    for hold in holds:
        if hold.room in truth and (found := truth[hold.room].at(hold.time)) is not Presence.UNKNOWN:
            band = min(int(round(hold.confidence * BANDS, 6)), BANDS - 1)
            bands[band].append((hold.confidence, found is not Presence.AWAY))
    return [
        {
            "from": band / BANDS,
            "to": (band + 1) / BANDS,
            "holds": len(pairs),
            "confidence": fmean(confidence for confidence, _ in pairs),
            "present": fmean(present for _, present in pairs),
        }
        for band, pairs in sorted(bands.items())
    ]
