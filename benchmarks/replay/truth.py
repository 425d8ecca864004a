"""Who was really in a room, and when."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable
from enum import IntEnum
import math

type Span = tuple[float, float]


class Presence(IntEnum):
    """Where labels overlap, the greatest holds."""

    AWAY = 0
    ASLEEP = 1
    AWAKE = 2
    UNKNOWN = 3


KNOWN = (Presence.AWAY, Presence.ASLEEP, Presence.AWAKE)


def joined(spans: Iterable[Span]) -> list[Span]:
    """Return the same stretches of time, in order and with no two touching."""
    result: list[Span] = []
    for start, end in sorted(spans):
        if not result or result[-1][1] < start:
            result.append((start, end))
        elif result[-1][1] < end:
            result[-1] = (result[-1][0], end)
    return result


class Truth:
    """One room's labels. Within `scored`, unlabelled time is empty; outside, all is unknown."""

    def __init__(self, labels: Iterable[tuple[float, float, Presence]], scored: Span) -> None:
        """Flatten overlapping labels into steps, with running totals."""
        edges = [(scored[0], Presence.UNKNOWN, -1), (scored[1], Presence.UNKNOWN, 1)]
        for start, end, presence in labels:
            edges += [(start, presence, 1), (end, presence, -1)]
        self._times, self._states = [0.0], [Presence.UNKNOWN]
        self._totals = [[0.0] * len(Presence)]
        covering = Counter({Presence.AWAY: 1, Presence.UNKNOWN: 1})
        for time, presence, step in sorted(edges):
            totals = self._totals[-1].copy()
            totals[self._states[-1]] += time - self._times[-1]
            covering[presence] += step
            self._times.append(time)
            self._states.append(max(+covering, default=Presence.AWAY))
            self._totals.append(totals)

    def at(self, time: float) -> Presence:
        """Return the label at a moment."""
        return self._states[bisect_right(self._times, time) - 1]

    def seconds(self, presence: Presence, span: Span = (0, math.inf)) -> float:
        """Return how much of a span, or of all time, has this label."""
        return self._until(presence, span[1]) - self._until(presence, span[0])

    def _until(self, presence: Presence, time: float) -> float:
        step = bisect_right(self._times, time) - 1
        running = time - self._times[step] if self._states[step] is presence else 0
        return self._totals[step][presence] + running
