"""Remember how recent evenings were lit, so as to light one like them while everybody is away."""

from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta, tzinfo
import random

from ..const import HOUR, MINUTE
from ..rooms.room import Room
from ..rooms.settings import RoomType

EVENING_BEGINS, EVENING_S = time(15), 10 * HOUR
EVENINGS_KEPT = 7
SHORTEST_GAP_S = 5 * MINUTE
MOST_SPELLS = 20
SHIFT_S, JITTER_S = 20 * MINUTE, 4 * MINUTE

type LitSpell = tuple[float, float]
# For a home that has not yet been seen to spend an evening: from half past five to half past ten.
_PLAIN_EVENING = {RoomType.LIVING: [[9000, 27000]], RoomType.KITCHEN: [[9000, 16200]]}


@dataclass(slots=True)
class Evenings:
    """By date and then by room, the spells for which it was lit, in seconds into the evening."""

    spells: dict[str, dict[str, list[list[int]]]] = field(default_factory=dict)

    def note(self, room_id: str, lit: LitSpell, zone: tzinfo) -> None:
        """Keep the part of a spell that lies in the evening in which it ended."""
        day, begins = _evening_of(lit[1], zone)
        start, end = max(0, round(lit[0] - begins)), min(EVENING_S, round(lit[1] - begins))
        if start >= end:
            return
        spells = self.spells.setdefault(day.isoformat(), {}).setdefault(room_id, [])
        if spells and start - spells[-1][1] < SHORTEST_GAP_S:
            spells[-1][1] = end
        elif len(spells) < MOST_SPELLS:
            spells.append([start, end])
        for old in sorted(self.spells)[:-EVENINGS_KEPT]:
            del self.spells[old]

    def forget(self, room_id: str) -> None:
        """Drop all that is known of one room."""
        for rooms in self.spells.values():
            rooms.pop(room_id, None)

    def next_spell(self, room: Room, now: float, seed: str) -> LitSpell:
        """Return the spell that is running or is next; an empty one if only tomorrow has any."""
        zone = room.night.time_zone
        day, begins = _evening_of(now, zone)
        for start, end in self._tonight(room, day, f"{seed} {day}"):
            if now < begins + end and start < end:
                return (begins + start, begins + end)
        tomorrow = datetime.combine(day + timedelta(days=1), EVENING_BEGINS, zone).timestamp()
        return (tomorrow, tomorrow)

    def _tonight(self, room: Room, today: date, seed: str) -> list[LitSpell]:
        """Take one evening for the whole home, and move it a little. The seed alone decides."""
        whole_home = random.Random(seed)  # noqa: S311
        this_room = random.Random(f"{seed} {room.id}")  # noqa: S311
        if evenings := self._evenings_before(today):
            spells = whole_home.choice(evenings).get(room.id, [])
        else:
            spells = _PLAIN_EVENING.get(room.type, [])
        shift_s = whole_home.uniform(-SHIFT_S, SHIFT_S)
        moved = []
        for start, end in spells:
            offset_s = shift_s + this_room.uniform(-JITTER_S, JITTER_S)
            moved.append((start + offset_s, end + offset_s + this_room.uniform(0, JITTER_S)))
        return moved

    def _evenings_before(self, today: date) -> list[dict[str, list[list[int]]]]:
        """Return the evenings to choose from, without those that were mostly spent elsewhere."""
        evenings = [self.spells[day] for day in sorted(self.spells) if day < today.isoformat()]
        lit_s = [
            sum(end - start for spells in evening.values() for start, end in spells)
            for evening in evenings
        ]
        enough_s = max(HOUR, max(lit_s, default=0) / 2)
        return [evening for evening, s in zip(evenings, lit_s, strict=True) if s >= enough_s]


def _evening_of(when: float, zone: tzinfo) -> tuple[date, float]:
    """Return the latest evening to have begun, and when it did."""
    moment = datetime.fromtimestamp(when, zone)
    day = moment.date() - timedelta(days=1 if moment.time() < EVENING_BEGINS else 0)
    return day, datetime.combine(day, EVENING_BEGINS, zone).timestamp()
