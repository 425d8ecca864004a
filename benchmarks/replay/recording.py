"""A home's sensors over time, whichever kind of file they came from."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import tzinfo
from itertools import groupby, pairwise
from operator import itemgetter

from custom_components.jeeves.const import DAY
from custom_components.jeeves.rooms.room import MemberRole

from .table import Cell
from .times import Spelling, read_times, require_seconds
from .truth import Span, Truth, joined

MAX_DAYS = 400
_LEVELS = {
    **dict.fromkeys(("on", "true", "1", "detected", "open"), True),
    **dict.fromkeys(("off", "false", "0", "clear", "closed"), False),
    **dict.fromkeys(("unavailable", "unknown"), None),
}

type Change = tuple[float, bool | None]


@dataclass(frozen=True, slots=True)
class Sensor:
    """One sensor's changes, in order. None is unavailable."""

    id: str
    room: str
    role: MemberRole
    changes: list[Change]

    def pulses(self, end: float) -> list[Span]:
        """Return the spans for which it was on."""
        steps = pairwise([*self.changes, (end, None)])
        return joined((start, stop) for (start, on), (stop, _) in steps if on)


@dataclass(frozen=True, slots=True)
class Recording:
    """All that a replay needs. Only a labelled home has truth."""

    name: str
    start: float
    end: float
    time_zone: tzinfo
    rooms: list[str]
    sensors: list[Sensor]
    people: dict[str, list[Change]] = field(default_factory=dict)  # on is at home
    truth: dict[str, Truth] = field(default_factory=dict)
    left_out: list[str] = field(default_factory=list)


def level(state: Cell) -> bool | None:
    """Read a binary sensor's state."""
    if (word := state.text.lower()) not in _LEVELS:
        raise state.error("is not a binary sensor's state: on, off, unavailable or unknown")
    return _LEVELS[word]


def read_changes(
    rows: Sequence[tuple[str, bool | None, Cell]], spelling: Spelling
) -> dict[str, list[Change]]:
    """Sort rows of source, level and time into each source's changes."""
    cells = [cell for _, _, cell in rows]
    times = read_times(cells, spelling)
    require_seconds(cells)
    if max(times) - min(times) > MAX_DAYS * DAY:
        first, last = (cells[times.index(pick(times))] for pick in (min, max))
        raise last.error(f"is over {MAX_DAYS} days after {first.text!r} on line {first.line}")
    found: dict[str, list[Change]] = defaultdict(list)
    for (source, on, _), time in zip(rows, times, strict=True):
        found[source].append((time, on))
    return {source: _in_order(found[source]) for source in sorted(found)}


def _in_order(changes: Iterable[Change]) -> list[Change]:
    """Sort by time. Rows may have been shuffled, so ties are settled by what they must mean.

    Each row is a change: an on and an off in the same instant end where they began.
    """
    ordered: list[Change] = []
    for time, tied in groupby(sorted(changes, key=itemgetter(0)), itemgetter(0)):
        levels, before = [on for _, on in tied], bool(ordered and ordered[-1][1])
        surplus = levels.count(True) - levels.count(False)
        last = surplus > 0 if surplus else before
        steps = [on for on in (None, not last, last) if on in levels]
        ordered.extend((time, on) for on in steps if not ordered or ordered[-1][1] != on)
    return ordered
