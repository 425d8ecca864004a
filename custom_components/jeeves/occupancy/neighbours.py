"""Which rooms adjoin one, and where people go from it at night."""

from collections.abc import Callable
from dataclasses import dataclass, field

DECAY = 0.98  # per move, so that some fifty are remembered
FORGOTTEN = 0.1
KNOWN_AFTER_MOVES = 8
NEIGHBOUR_SHARE = 0.2
USUAL_AFTER_NIGHT_MOVES = 2.5  # three, less their decay
USUAL_SHARE = 0.3


@dataclass(slots=True)
class Moves:
    """Decaying counts of the moves into a room, and out of it at night, by the other room."""

    entered_from: dict[str, float] = field(default_factory=dict)
    left_at_night_for: dict[str, float] = field(default_factory=dict)


class Neighbours:
    """One room's neighbours. Those that were named need no history, and outrank it."""

    def __init__(self, moves: Callable[[], Moves]) -> None:
        """Count in whichever record `moves` returns, as learning can be replaced."""
        self.named: frozenset[str] = frozenset()
        self.named_with_sensors: frozenset[str] = frozenset()
        self._moves = moves

    @property
    def learned(self) -> frozenset[str]:
        """Return the rooms that people commonly come in from."""
        return _common(self._moves().entered_from, KNOWN_AFTER_MOVES, NEIGHBOUR_SHARE)

    @property
    def sensed(self) -> frozenset[str]:
        """Return the rooms in which anybody on their way here would be seen, if they are known."""
        return self.named_with_sensors or self.learned

    @property
    def ways_at_night(self) -> frozenset[str]:
        """Return where somebody who is here at night is likely to go next."""
        counts = self._moves().left_at_night_for
        usual = _common(counts, USUAL_AFTER_NIGHT_MOVES, USUAL_SHARE)
        return usual if sum(counts.values()) >= KNOWN_AFTER_MOVES else usual | self.named

    def entered_from(self, room_id: str) -> None:
        """Count a move into this room."""
        _count(self._moves().entered_from, room_id)

    def left_at_night_for(self, room_id: str) -> None:
        """Count a move out of this room at night."""
        _count(self._moves().left_at_night_for, room_id)


def _count(counts: dict[str, float], room_id: str) -> None:
    for other, count in list(counts.items()):
        counts[other] = round(count * DECAY, 3)
        if count < FORGOTTEN:
            del counts[other]
    counts[room_id] = counts.get(room_id, 0) + 1


def _common(counts: dict[str, float], enough: float, share: float) -> frozenset[str]:
    if (total := sum(counts.values())) < enough:
        return frozenset()
    return frozenset(room_id for room_id, count in counts.items() if count >= share * total)
