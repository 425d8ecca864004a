"""Run recorded homes through Jeeves, and score the glow that it lights ahead of people at night.

Usage: python -m benchmarks.way_ahead HOME...

An entry is a stay that begins at night in a room that nobody sleeps in. A glow is wasted if it
goes out again with no entry. Neighbours are learned from nothing; the first week isn't scored.
"""

import asyncio
from dataclasses import dataclass, field
from datetime import UTC, datetime
import math
from pathlib import Path
import sys

from custom_components.jeeves.const import DAY, MINUTE
from custom_components.jeeves.home.state import RoomState
from custom_components.jeeves.rooms.room import MemberRole

from .harness import Clock, running_home
from .replay.labelled import read_home
from .replay.recording import Recording
from .replay.times import Spelling

LEARNS_FOR_S = 7 * DAY


@dataclass(slots=True)
class Tally:
    """Follows the rooms, and counts."""

    clock: Clock
    entries: int = 0
    already_glowing: int = 0
    wasted_s: float = 0.0
    _glowing_since: dict[str, float] = field(default_factory=dict)

    def room_changed(self, before: RoomState | None, room: RoomState | None) -> None:
        """Take a change to a room."""
        if not before or not room:
            return
        now, since = self.clock.time(), self._glowing_since
        if room.occupancy.occupied:
            glowed = since.pop(room.id, None) is not None
            if not before.occupancy.occupied and room.night.active and not room.type.slept_in:
                self.entries += 1
                self.already_glowing += glowed
        elif room.lit and room.lighting.reason.key == "way_ahead":
            since.setdefault(room.id, now)
        elif not room.lit:
            self.wasted_s += now - since.pop(room.id, now)


async def _run(recording: Recording) -> str:
    motion = [sensor for sensor in recording.sensors if sensor.role is MemberRole.MOTION]
    changes = sorted((time, each.room, bool(on)) for each in motion for time, on in each.changes)
    start, scored_from = (
        datetime.fromtimestamp(recording.start, UTC),
        recording.start + LEARNS_FOR_S,
    )
    async with running_home(sorted({sensor.room for sensor in motion}), start=start) as home:
        await home.hass.config.async_update(time_zone=str(recording.time_zone))
        rooms, tally = {room.name: room for room in home.rooms}, Tally(home.clock)
        for time, room, on in changes:
            await home.advance(time - home.clock.time())
            if time >= scored_from:
                home.entry.runtime_data.home.async_follow(tally.room_changed)
                scored_from = math.inf
            rooms[room].motion.report(is_on=on)
        if home.errors:
            sys.exit(home.errors[0])
    nights = (recording.end - recording.start - LEARNS_FOR_S) / DAY
    return (
        f"{recording.name}: {tally.already_glowing} of {tally.entries} entries were glowing, "
        f"and {tally.wasted_s / MINUTE / nights:.1f} minutes of glow were wasted a night"
    )


if __name__ == "__main__":
    for folder in sys.argv[1:] or sys.exit(__doc__):
        print(asyncio.run(_run(read_home(Path(folder), UTC, Spelling(UTC), learn_days=0))))
