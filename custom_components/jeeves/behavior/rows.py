"""An episode as the database keeps it."""

from dataclasses import dataclass
from datetime import tzinfo
from typing import Any, NamedTuple

from ..storage import Timestamp
from .documents import document
from .episode import Episode


class Outline(NamedTuple):
    """The little of an episode that routines are found from."""

    area_id: str
    start: float
    end: float
    activity: str
    played: str | None = None


@dataclass(frozen=True, slots=True)
class Row:
    """The document, and the columns that it is looked up by."""

    uid: str
    started_at: Timestamp
    ended_at: Timestamp | None
    last_seen_at: Timestamp
    activity: str
    guests: bool
    played: str | None
    jsonld: dict[str, Any]

    @property
    def progress(self) -> tuple[float, bool]:
        """What tells the later of two copies of an episode."""
        return self.last_seen_at, self.ended_at is not None

    @classmethod
    def of(cls, episode: Episode, zone: tzinfo) -> Row:
        """Freeze an episode as it stands."""
        named = [spell for spell in episode.media if spell.artist or spell.title]
        longest = max(
            named, key=lambda spell: (spell.end or episode.last_seen) - spell.start, default=None
        )
        played = longest.artist or longest.title if longest else None
        return cls(
            episode.id,
            episode.start,
            episode.end,
            episode.last_seen,
            episode.activity.value,
            episode.guests,
            played,
            document(episode, zone),
        )
