"""Run labelled homes through Jeeves, print their routines, and score `sleeping` against the truth.

Usage: python -m benchmarks.habits HOME...
"""

import asyncio
from datetime import UTC, datetime
from pathlib import Path
import sys
from typing import Any

from custom_components.jeeves.rooms.room import MemberRole

from .harness import Harness, running_home
from .replay.labelled import read_home
from .replay.recording import Recording
from .replay.times import Spelling
from .replay.truth import Presence

BEDROOM = "bedroom"


async def _episodes(home: Harness, start: datetime) -> list[dict[str, Any]]:
    episodes: list[dict[str, Any]] = []
    paging: dict[str, str] = {}
    while True:
        page = await home.act("get_episodes", area_id=BEDROOM, start=start, limit=2000, **paging)
        episodes += page["episodes"]
        if not page["cursor"]:
            return episodes
        paging = {"cursor": page["cursor"]}


def _sleep_f1(recording: Recording, episodes: list[dict[str, Any]]) -> str:
    truth, found, right = recording.truth[BEDROOM], 0.0, 0.0
    for episode in episodes:
        if episode["adl:activity"]["name"] == "sleeping" and "jeeves:endedAt" in episode:
            start, end = (
                datetime.fromisoformat(episode[f"jeeves:{edge}At"]).timestamp()
                for edge in ("started", "ended")
            )
            right += truth.seconds(Presence.ASLEEP, (start, end))
            found += sum(
                truth.seconds(p, (start, end)) for p in Presence if p is not Presence.UNKNOWN
            )
    asleep = truth.seconds(Presence.ASLEEP)
    if not right:
        return "F1 0.00"
    precision, recall = right / found, right / asleep
    return f"F1 {2 * right / (found + asleep):.2f} (precision {precision:.2f}, recall {recall:.2f})"


async def _run(recording: Recording) -> None:
    start = datetime.fromtimestamp(recording.start, UTC)
    motion = [sensor for sensor in recording.sensors if sensor.role is MemberRole.MOTION]
    changes = sorted(
        (time, sensor.room, bool(on)) for sensor in motion for time, on in sensor.changes
    )
    async with running_home(recording.rooms, start=start) as home:
        rooms = {room.name: room for room in home.rooms}
        for time, room, on in changes:
            await home.advance(time - home.clock.time())
            rooms[room].motion.report(is_on=on)
        print(f"{recording.name}: sleeping {_sleep_f1(recording, await _episodes(home, start))}")
        for routine in (await home.act("get_routines"))["routines"]:
            print("   ", *(value for name, value in routine.items() if name != "strong"))
        if home.errors:
            sys.exit(home.errors[0])


if __name__ == "__main__":
    for folder in sys.argv[1:] or sys.exit(__doc__):
        asyncio.run(_run(read_home(Path(folder), UTC, Spelling(UTC), learn_days=0)))
