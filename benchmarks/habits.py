"""Play labelled homes through Jeeves, and score its `sleeping` and the glow ahead of people.

An entry is a stay that begins at night in a room that nobody sleeps in. A glow is wasted if it
goes out again with no entry. Neighbours are learned from nothing, so the first week's glow isn't
scored. Usage: python -m benchmarks.habits HOME...
"""

import asyncio
from collections.abc import AsyncIterator
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
import sys

from custom_components.jeeves.home.state import RoomState
from custom_components.jeeves.rooms.room import MemberRole

from .harness import DAY, MINUTE, Clock, Harness, running_home
from .replay.labelled import read_home
from .replay.recording import Recording
from .replay.times import Spelling
from .replay.truth import KNOWN, Presence, Span, Truth

BEDROOM = "bedroom"
LEARNS_FOR_S = 7 * DAY


@dataclass(slots=True)
class Glow:
    """Follows the rooms, and counts."""

    clock: Clock
    scored_from: float
    entries: int = 0
    already_glowing: int = 0
    wasted_s: float = 0.0
    _glowing_since: dict[str, float] = field(default_factory=dict)

    def room_changed(self, before: RoomState | None, room: RoomState | None) -> None:
        """Take a change to a room."""
        now, since = self.clock.time(), self._glowing_since
        if not before or not room or now < self.scored_from:
            return
        if room.occupancy.occupied:
            glowed = since.pop(room.id, None) is not None
            if not before.occupancy.occupied and room.night.active and not room.type.slept_in:
                self.entries += 1
                self.already_glowing += glowed
        elif room.lit and room.lighting.reason.key == "way_ahead":
            since.setdefault(room.id, now)
        elif not room.lit:
            self.wasted_s += now - since.pop(room.id, now)


async def _sleeps(home: Harness, since: float) -> AsyncIterator[Span]:
    query = {"area_id": BEDROOM, "start": datetime.fromtimestamp(since, UTC), "limit": 2000}
    while True:
        page = await home.act("get_episodes", **query)
        for episode in page["episodes"]:
            if episode["adl:activity"]["name"] == "sleeping" and "jeeves:endedAt" in episode:
                start = datetime.fromisoformat(episode["jeeves:startedAt"])
                end = datetime.fromisoformat(episode["jeeves:endedAt"])
                yield start.timestamp(), end.timestamp()
        if not page["cursor"]:
            return
        query["cursor"] = page["cursor"]


def _score_sleep(truth: Truth, sleeps: list[Span]) -> str:
    if not (right := sum(truth.seconds(Presence.ASLEEP, span) for span in sleeps)):
        return "F1 0.00"
    found = sum(truth.seconds(presence, span) for presence in KNOWN for span in sleeps)
    asleep = truth.seconds(Presence.ASLEEP)
    precision, recall = right / found, right / asleep
    return f"F1 {2 * right / (found + asleep):.2f} (precision {precision:.2f}, recall {recall:.2f})"


async def _run(recording: Recording) -> None:
    motion = [sensor for sensor in recording.sensors if sensor.role is MemberRole.MOTION]
    changes = sorted((time, each.room, bool(on)) for each in motion for time, on in each.changes)
    async with running_home(recording.rooms, start=recording.start) as home:
        glow = Glow(home.clock, recording.start + LEARNS_FOR_S)
        home.entry.runtime_data.home.async_follow(glow.room_changed)
        for time, room, on in changes:
            await home.advance(time - home.clock.time())
            home.rooms[room].motion.report(is_on=on)
        sleeps = [span async for span in _sleeps(home, recording.start)]
        print(f"{recording.name}: sleeping {_score_sleep(recording.truth[BEDROOM], sleeps)}")
        if (nights := (recording.end - glow.scored_from) / DAY) > 0:
            print(f"    {glow.already_glowing} of {glow.entries} entries were already glowing")
            print(f"    {glow.wasted_s / MINUTE / nights:.1f} minutes of glow were wasted a night")
        for routine in (await home.act("get_routines"))["routines"]:
            print("   ", *(value for name, value in routine.items() if name != "strong"))


if __name__ == "__main__":
    for folder in sys.argv[1:] or sys.exit(__doc__):
        asyncio.run(_run(read_home(Path(folder), UTC, Spelling(UTC), learn_days=0)))
