"""Whether something is being watched in a room. A pause changes nothing for a few minutes."""

from dataclasses import dataclass, field
import math

from ..collector.readings import Media, Reading, Removed
from ..const import MINUTE
from ..storage import Timestamp

PAUSE_S = 5 * MINUTE
_ENDED = ("off", "standby")


@dataclass(slots=True)
class Film:
    """Follows a room's players. It is kept, as they may come back after the lamps at a restart."""

    ends: dict[str, Timestamp | None] = field(default_factory=dict)  # None while a player plays

    def sense(self, reading: Reading) -> None:
        """Take a reading. A player that stops, or drops out, is given a pause's time."""
        source = reading.source
        match reading:
            case Media(playing=True, video=True):
                self.ends[source] = None
            case Media(playing=False, state=state) if state not in _ENDED:
                if source in self.ends:
                    self.ends[source] = self.ends[source] or reading.time + PAUSE_S
            case Media() | Removed():
                self.ends.pop(source, None)

    @property
    def until(self) -> float:
        """Return when the watching ends, if nothing changes."""
        return max((end or math.inf for end in self.ends.values()), default=0)
