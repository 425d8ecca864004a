"""The last 24 hours of a room's readings, in bounded memory."""

from collections import defaultdict, deque
from itertools import takewhile
from typing import cast

from ..const import DAY, MINUTE
from .readings import Illuminance, Reading, Temperature

MAX_PER_KIND = 1000
# A measurement can arrive every second. Keeping the last of each period lets a day's fit.
_THINNED_TO_S: dict[type, int] = {Illuminance: 2 * MINUTE, Temperature: 10 * MINUTE}


class History:
    """One room's readings, by kind, oldest first."""

    def __init__(self) -> None:
        """Start empty."""
        self._readings: dict[type, deque[Reading]] = defaultdict(lambda: deque(maxlen=MAX_PER_KIND))

    def add(self, reading: Reading) -> None:
        """Keep a reading, and drop those that are too old."""
        kept = self._readings[type(reading)]
        period_s = _THINNED_TO_S.get(type(reading))
        if period_s and kept and kept[-1].time // period_s == reading.time // period_s:
            kept.pop()
        kept.append(reading)
        while kept[0].time < reading.time - DAY:
            kept.popleft()

    def prepend(self, earlier: History) -> None:
        """Put another history's older readings before those that are already here."""
        for kind, older in earlier._readings.items():
            kept = self._readings[kind]
            while kept and older and older[-1].time >= kept[0].time:
                older.pop()
            older.extend(kept)
            self._readings[kind] = older

    def since[R: Reading](self, kind: type[R], start: float) -> list[R]:
        """Return the readings of one kind from a time onwards."""
        newest_first = reversed(self._readings.get(kind, ()))
        recent = list(takewhile(lambda reading: reading.time >= start, newest_first))
        return cast("list[R]", recent[::-1])
