"""Signs that extend a stay without motion, and never start one."""

from collections.abc import Iterator

from ..collector.readings import Door, Media, PersonNearby, Reading, Removed
from ..const import MINUTE
from ..rooms.room import Room
from ..rooms.settings import RoomType
from .defaults import LONGEST_HOLD_S
from .record import OccupancyRecord
from .stay import Method, Silence, Stay
from .verdict import Deadline

VIDEO_S, AUDIO_S, AFTER_LEAVING_S = 170 * MINUTE, 60 * MINUTE, 40 * MINUTE
SHUT_IN_S = 60 * MINUTE
GRACE_S = 4 * MINUTE
# Shutting a door on the way out trips the sensor, which then takes minutes to clear.
DOOR_SWING_S, SENSOR_TAIL_S = 5, 5 * MINUTE


class Extensions:
    """A room's players, doors and people's own room sensors."""

    def __init__(self, room: Room, record: OccupancyRecord, now: float) -> None:
        """Start with no signs, and give those from before a restart time to come back."""
        self._room = room
        self._record = record
        self._playing: dict[str, bool] = {}  # whether it is video
        self._nearby: set[str] = set()
        self._doors: set[str] = set()  # those whose position is known
        self._grace_until = 0.0
        if record.stay:
            self._grace_until = now + GRACE_S
            if record.silence:
                self._grace_until = min(self._grace_until, record.silence.held_until)

    @property
    def playing(self) -> bool:
        """Tell whether there is something to watch or hear."""
        return bool(self._playing)

    def observe(self, reading: Reading) -> None:
        """Take a reading. A sign that lapses leaves a few minutes in which to move."""
        stay, silence = self._record.stay, self._record.silence
        if stay and silence:
            held_until = max((sign.time for sign in self._signs(stay, silence)), default=0)
            if held_until > reading.time:
                self._grace_until = min(held_until, reading.time + GRACE_S)
        source, shut_since = reading.source, self._record.shut_since
        match reading:
            case Media(playing=True):
                self._playing[source] = reading.video
            case PersonNearby(here=True):
                self._nearby.add(source)
            case Door(open=True):
                self._doors.add(source)
                shut_since[source] = None
            case Door(open=False):
                self._doors.add(source)
                # A door first seen shut has been so for an unknown time.
                if shut_since.setdefault(source, 0.0) is None:
                    shut_since[source] = reading.time
            case Media() | PersonNearby() | Door() | Removed():
                self._playing.pop(source, None)
                self._nearby.discard(source)
                self._doors.discard(source)
                if isinstance(reading, Removed):
                    shut_since.pop(source, None)

    def deadlines(self, stay: Stay, silence: Silence) -> Iterator[Deadline]:
        """Go through the times until which each sign holds the room."""
        yield from self._signs(stay, silence)
        if self._grace_until > silence.start:
            yield Deadline(self._grace_until, Method.EXTENDED, "sign_lapsed")

    def _signs(self, stay: Stay, silence: Silence) -> Iterator[Deadline]:
        if self._playing:
            seconds = VIDEO_S if any(self._playing.values()) else AUDIO_S
            if silence.left and not silence.settled:
                seconds = AFTER_LEAVING_S
            yield Deadline(silence.start + seconds, Method.EXTENDED, "media")
        if self._nearby:
            yield Deadline(silence.start + LONGEST_HOLD_S, Method.EXTENDED, "person_nearby")
        if self._shut_in(stay, silence):
            yield Deadline(silence.start + SHUT_IN_S, Method.EXTENDED, "door_shut")

    def _shut_in(self, stay: Stay, silence: Silence) -> bool:
        doors = [self._record.shut_since[door] for door in self._doors]
        has_own_doors = self._room.type not in (RoomType.HALL, RoomType.OUTDOOR)
        if not has_own_doors or not doors or None in doors:
            return False
        # A door that has never been seen to move, or not in this visit, shut nobody in.
        shut_at = max(time or 0 for time in doors)
        if silence.start - shut_at > LONGEST_HOLD_S * 2:
            return False
        return stay.last_trigger > shut_at + DOOR_SWING_S or silence.start > shut_at + SENSOR_TAIL_S
