"""What is true of the whole home at a moment, whichever room is asking."""

from dataclasses import dataclass, field
from datetime import UTC, datetime, tzinfo

from .night import Night


@dataclass(slots=True)
class Household:
    """The conditions that every room's rules read."""

    time_zone: tzinfo = UTC
    home_night: Night = field(default_factory=Night)
    away_since: float | None = None  # since when every tracked person has been out
    somebody_in: bool = False  # and yet somebody has shown themselves
    vacuuming: bool = False
    cloud: float = 0.0  # from 0 to 1
    guests: bool = False
    paused: bool = False
    away_lights: bool = False
    coverage: float = 1.0  # the share of indoor areas that have a working sensor

    @property
    def night(self) -> bool:
        """Tell whether it is the home's night. A room may have its own."""
        return self.home_night.active

    @property
    def away(self) -> bool:
        """Tell whether the home should be empty."""
        return self.away_since is not None and not self.guests and not self.somebody_in

    @property
    def learning(self) -> bool:
        """Tell whether what happens now shows how the household lives."""
        return not self.guests and self.away_since is None

    def local(self, timestamp: float) -> datetime:
        """Return a timestamp on the home's clock."""
        return datetime.fromtimestamp(timestamp, self.time_zone)
