"""Somebody who walks from room to room, and what sensors would make of it."""

from collections.abc import Callable
import math
import random

from .plan import AWAY, ROOMS_BY_NAME, Room, route

CROSSING_S = 4
MOTION_HOLD_S = 15
DOOR_SWING_S = 3
FIDGET_S = (5, 40)
OUTING_S = (60, 120)


class Resident:
    """Where the resident is and when they last moved. Times are monotonic seconds."""

    wanders: Callable[[], bool]
    keeps_still: Callable[[], bool]

    def __init__(self, place: str, now: float) -> None:
        """Start in a place, about to move."""
        self.place = place
        self._now = now
        self._route: list[str] = []
        self._next_step = now
        self._next_fidget = now
        self._restless_at = now + OUTING_S[0] / 2
        self._moved_at: dict[str, float] = {}
        self._front_door_used_at = -math.inf

    @property
    def destination(self) -> str:
        """Where the walk ends."""
        return self._route[-1] if self._route else self.place

    def walk_to(self, place: str) -> None:
        """Set off, through the rooms in between."""
        self._route = route(self.place, place)

    def advance(self, now: float) -> None:
        """Do whatever is due."""
        self._now = now
        if self.wanders() and not self._route and now >= self._restless_at:
            self.walk_to(random.choice([p for p in (*ROOMS_BY_NAME, AWAY) if p != self.place]))
        if self._route and now >= self._next_step:
            self._step(now)
        elif not self.keeps_still() and now >= self._next_fidget:
            self._moved_at[self.place] = now
            self._next_fidget = now + random.uniform(*FIDGET_S)

    def trips_motion(self, room: Room) -> bool:
        """Return whether a motion sensor in the room would still be on."""
        return self._now - self._moved_at.get(room.name, -math.inf) < MOTION_HOLD_S

    def has_door_open(self, room: Room) -> bool:
        """Return whether the door is open: the front door in passing, others unless in use."""
        if room.way_out == AWAY:
            return self._now - self._front_door_used_at < DOOR_SWING_S
        return self.place != room.name or bool(self._route) or self._now < self._next_step

    def _step(self, now: float) -> None:
        left, self.place = self.place, self._route.pop(0)
        self._moved_at[left] = self._moved_at[self.place] = now
        if AWAY in (left, self.place):
            self._front_door_used_at = now
        stay_s = OUTING_S if self.place == AWAY else ROOMS_BY_NAME[self.place].stay_s
        self._restless_at = now + random.uniform(*stay_s)
        self._next_step = now + CROSSING_S
        # Settling in takes a last movement, after any door has shut.
        self._next_fidget = self._next_step + 1
