"""What a room's occupancy keeps across a restart."""

from dataclasses import dataclass, field

from ..storage import Timestamp
from .health import Sensor
from .learning import Learned
from .stay import Bedtime, Expectation, Silence, Stay


@dataclass(slots=True)
class OccupancyRecord:
    """A room's learning, its sensors' health, and the stay in progress."""

    learned: Learned = field(default_factory=Learned)
    sensors: dict[str, Sensor] = field(default_factory=dict)
    shut_since: dict[str, Timestamp | None] = field(default_factory=dict)  # None for an open door
    stay: Stay | None = None
    silence: Silence | None = None
    bedtime: Bedtime | None = None
    expectation: Expectation | None = None
    kept: bool = False

    def resume(self, saved_at: float, now: float) -> None:
        """Give the hold back the time that it had left."""
        if self.silence:
            self.silence.shift(max(0, now - saved_at))
        elif self.stay:
            self.stay.last_seen = saved_at
