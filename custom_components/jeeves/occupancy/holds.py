"""Learn how long to hold a room from how its past silences ended."""

from bisect import bisect_left
from dataclasses import dataclass, field
from itertools import pairwise
import math

from ..const import MINUTE

# The holds to choose from. A last bin takes every longer silence.
EDGES_S = tuple(
    minutes * MINUTE
    for minutes in (0.5, 1, 1.5, 2, 3, 4, 6, 8, 11, 15, 20, 30, 45, 60, 90, 120, 180, 240, 360)
)
_MIDDLES_S = tuple((low + high) / 2 for low, high in pairwise((0, *EDGES_S)))
BINS = len(EDGES_S) + 1
FIRST_RELEASE_BINS = 18  # its longest hold was three hours

DECAY = 0.997  # per silence, so a histogram remembers about 330 of them
BORROWED_SAMPLES = 50  # how much a narrow histogram leans on the broader one
BORROWED_STAYS = 5
# With somebody else about, half of those who sat still stir just as the other does.
EVIDENT_SHARE = 0.5
FIRST_TRUSTED, FULLY_TRUSTED = 10, 30
PROVING_STAYS = 1.5  # two, less their decay
# Stays too rare to have been seen yet, so that a short record doesn't argue for a short hold.
UNSEEN_STAYS, UNSEEN_STAY_S = 3, 10 * MINUTE
_UNSEEN = tuple(UNSEEN_STAYS * math.exp(-edge / UNSEEN_STAY_S) for edge in EDGES_S)


@dataclass(slots=True)
class Histogram:
    """Past silences by length: those that somebody sat through, and those spent elsewhere."""

    stayed: list[float] = field(default_factory=lambda: [0.0] * BINS)
    absent: list[float] = field(default_factory=lambda: [0.0] * BINS)
    evident: float = 0.0  # how many of the stays there was evidence of

    def __post_init__(self) -> None:
        """Widen a histogram that the first release stored, and refuse any other shape."""
        for counts in (self.stayed, self.absent):
            counts[:] = [count or 0.0 for count in counts]  # most are empty, and share one zero
            if len(counts) == FIRST_RELEASE_BINS:
                counts[-1:-1] = [0.0] * (BINS - FIRST_RELEASE_BINS)
        if len(self.stayed) != BINS or len(self.absent) != BINS:
            raise TypeError("a histogram has the wrong number of bins")

    @property
    def samples(self) -> float:
        """Return how many silences it still remembers."""
        return sum(self.stayed) + sum(self.absent)

    def add(self, seconds: float, stayed: float, evident: float) -> None:
        """Count a silence, with the probability that somebody sat through it."""
        index = bisect_left(EDGES_S, seconds)
        self.stayed = _counted(self.stayed, index, stayed)
        self.absent = _counted(self.absent, index, 1 - stayed)
        self.evident = self.evident * DECAY + evident


@dataclass(frozen=True, slots=True)
class Outlook:
    """How a silence is likely to end, as shares of all silences like it."""

    stayed: list[float]
    absent: list[float]
    samples: float
    borne_out: float  # the share of `stayed` that is likely to be real

    @property
    def trust(self) -> float:
        """Return how far this replaces the untrained hold, from 0 to 1."""
        return min(1, max(0, (self.samples - FIRST_TRUSTED) / (FULLY_TRUSTED - FIRST_TRUSTED)))

    def cheapest_hold_s(self, price_min: float) -> float:
        """Return the hold with the least `price x stays cut short + minutes wasted`."""
        cut_short, still_absent, wasted_s = sum(self.stayed), sum(self.absent), 0.0
        costs = []
        for index, hold_s in enumerate(EDGES_S):
            cut_short -= self.stayed[index]
            still_absent -= self.absent[index]
            wasted_s += self.absent[index] * _MIDDLES_S[index]
            risk = cut_short + _UNSEEN[index] / self.samples
            costs.append(price_min * risk + (wasted_s + still_absent * hold_s) / MINUTE)
        return EDGES_S[costs.index(min(costs))]

    def proven_hold_s(self, share: float) -> float:
        """Return the longest silence that people have sat through, in that share of cases."""
        stayed, outlasting = 0.0, self.absent[-1]
        for index in reversed(range(len(EDGES_S))):
            stayed += self.stayed[index] * self.borne_out
            outlasting += self.stayed[index] + self.absent[index]
            if stayed * self.samples >= PROVING_STAYS and stayed >= share * outlasting:
                return EDGES_S[index]
        return 0

    def still_there(self, silent_s: float, prior: float) -> float:
        """Return the probability that somebody is in the room after so long a silence."""
        index = bisect_left(EDGES_S, silent_s + 1)
        stayed, absent = sum(self.stayed[index:]), sum(self.absent[index:])
        return (stayed * self.samples + 2 * prior) / ((stayed + absent) * self.samples + 2)


def outlook(histograms: dict[str, Histogram], keys: list[str]) -> Outlook | None:
    """Blend the histograms under `keys`, from broad to narrow, or None with too few samples."""
    broad = histograms.get(keys[0])
    if broad is None or (samples := broad.samples) <= FIRST_TRUSTED:
        return None
    stayed = [count / samples for count in broad.stayed]
    absent = [count / samples for count in broad.absent]
    borne_out = _borne_out(broad, 1)
    for narrow in filter(None, map(histograms.get, keys[1:])):
        borne_out = _borne_out(narrow, borne_out)
        total = narrow.samples + BORROWED_SAMPLES
        stayed = _lean(narrow.stayed, stayed, total)
        absent = _lean(narrow.absent, absent, total)
    return Outlook(stayed, absent, samples, borne_out)


def _counted(counts: list[float], index: int, share: float) -> list[float]:
    """Decay the counts and add to one. They are rounded, as they are most of what is stored."""
    decayed = [count and round(count * DECAY, 5) for count in counts]
    decayed[index] = round(counts[index] * DECAY + share, 5)
    return decayed


def _borne_out(histogram: Histogram, prior: float) -> float:
    real = histogram.evident / EVIDENT_SHARE + BORROWED_STAYS * prior
    return min(1, real / (sum(histogram.stayed) + BORROWED_STAYS))


def _lean(counts: list[float], shares: list[float], total: float) -> list[float]:
    return [(n + BORROWED_SAMPLES * share) / total for n, share in zip(counts, shares, strict=True)]
