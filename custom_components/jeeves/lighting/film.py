"""Whether something is being watched in a room. A pause changes nothing for a few minutes."""

import math

from ..collector.readings import Media, Reading, Removed
from ..const import MINUTE

PAUSE_S = 5 * MINUTE
_ENDED = ("off", "standby")


class Film:
    """Follows a room's players."""

    def __init__(self) -> None:
        """Start with nothing playing."""
        self._until: dict[str, float] = {}  # by player

    def sense(self, reading: Reading) -> None:
        """Take a reading. A player that stops, or drops out, is given a pause's time."""
        source = reading.source
        match reading:
            case Media(playing=True, video=True):
                self._until[source] = math.inf
            case Media(playing=False, state=state) if state not in _ENDED:
                if source in self._until:
                    self._until[source] = min(self._until[source], reading.time + PAUSE_S)
            case Media() | Removed():
                self._until.pop(source, None)

    @property
    def until(self) -> float:
        """Return when the watching ends, if nothing changes."""
        return max(self._until.values(), default=0)
