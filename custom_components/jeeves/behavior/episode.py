"""A stay, with what went on in it."""

from dataclasses import dataclass, field
from enum import StrEnum
import re
from uuid import NAMESPACE_URL, uuid5

from ..collector.readings import LightSetting, Media
from ..rooms.settings import RoomType
from ..storage import Timestamp

MOST_LIGHT_CHANGES, MOST_MEDIA = 60, 30
LAMPS_LAG_S = 5
# Tags in music files can hold these, and PostgreSQL would refuse the episode for ever.
_UNSTORABLE = re.compile(r"[\x00\ud800-\udfff]")


class Activity(StrEnum):
    """What somebody seems to be doing."""

    PASSING_THROUGH = "passing_through"
    COOKING = "cooking"
    EATING = "eating"
    WORKING = "working"
    WATCHING = "watching"
    LISTENING = "listening"
    BATHING = "bathing"
    SLEEPING = "sleeping"
    UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class LightChange:
    """A lamp's new setting."""

    time: Timestamp
    light: str
    shine: LightSetting
    manual: bool


@dataclass(slots=True)
class Played:
    """A spell of playing."""

    player: str
    start: Timestamp
    video: bool
    end: Timestamp | None = None
    title: str | None = None
    artist: str | None = None
    content_id: str | None = None
    content_type: str | None = None


@dataclass(slots=True)
class Episode:
    """A stay, or several with only short breaks between."""

    area_id: str
    room_type: RoomType
    start: Timestamp
    last_seen: Timestamp
    id: str = ""
    end: Timestamp | None = None
    end_reason: str | None = None
    activity: Activity = Activity.UNKNOWN
    guests: bool = False
    breaks: int = 0
    triggers: int = 0
    still_s: float = 0.0
    slept: bool = False
    lit: bool = False
    lux: float | None = None
    light_level: str | None = None
    celsius: float | None = None
    lighting: list[LightChange] = field(default_factory=list)
    media: list[Played] = field(default_factory=list)

    def __post_init__(self) -> None:
        """Name it after its stay, so that one begun again after a power cut isn't stored twice."""
        self.id = self.id or str(uuid5(NAMESPACE_URL, f"jeeves:{self.area_id}/{self.start}"))

    def note_light(self, change: LightChange) -> None:
        """Keep a change. When there are too many, the oldest of Jeeves's own makes room."""
        if len(self.lighting) >= MOST_LIGHT_CHANGES:
            self.lighting.remove(
                next((old for old in self.lighting if not old.manual), self.lighting[0])
            )
        self.lighting.append(change)

    def note_media(self, reading: Media, now: float) -> None:
        """Begin or end a spell. Once there are too many, the last one runs on."""
        title, artist, content_id, content_type = (
            None if text is None else _UNSTORABLE.sub("", str(text))
            for text in (reading.title, reading.artist, reading.content_id, reading.content_type)
        )
        current = next(
            (spell for spell in self.media if spell.player == reading.source and not spell.end),
            None,
        )
        if (
            current
            and reading.playing
            and (current.title == title or len(self.media) >= MOST_MEDIA)
        ):
            return
        if current:
            current.end = now
        if reading.playing:
            del self.media[: len(self.media) >= MOST_MEDIA]
            self.media.append(
                Played(
                    reading.source,
                    now,
                    reading.video,
                    None,
                    title,
                    artist,
                    content_id,
                    content_type,
                )
            )

    def played_s(self, until: float, *, video: bool) -> float:
        """Return how long video, or else audio, has played."""
        return sum(
            max(0, min(spell.end or until, until) - spell.start)
            for spell in self.media
            if spell.video == video
        )

    def close(self, reason: str) -> None:
        """End it when the person left, not when the hold ran out."""
        end = max(self.start, self.last_seen)
        self.end, self.end_reason = end, reason
        # What happened during the hold, such as the warning dip, happened in an empty room.
        self.lighting = [c for c in self.lighting if c.manual or c.time <= end + LAMPS_LAG_S]
        self.media = [spell for spell in self.media if spell.start <= end]
        for spell in self.media:
            spell.end = min(spell.end or end, end)
