"""Evidence that crosses rooms, kept so that an event costs the same in any size of home."""

from collections.abc import Callable
import math

from ..collector.readings import Door
from ..rooms.household import Household
from .neighbours import Neighbours
from .price import Price

JUST_BEFORE_S = 20
WALK_S = 30


class Movement:
    """Where there is movement, and which rooms are waiting to hear of any."""

    def __init__(self, household: Household, price: Price) -> None:
        """Start with a still house."""
        self.household = household
        self.price = price
        self.woke_at = -math.inf  # when a quiet room last stirred, or an outside door moved
        self.changed: set[str] = set()  # rooms whose holds other rooms have moved
        self.neighbours: dict[str, Neighbours] = {}
        self._active: set[str] = set()
        self._triggered_at: dict[str, float] = {}
        self.waiting: dict[str, Callable[[float], None]] = {}
        self._last_trigger = (-math.inf, "")
        self._last_cleared = (-math.inf, "")
        self._doors: dict[str, bool | None] = {}
        self.door_used_at = -math.inf
        self._busy_s = 0.0
        self._busy_since = 0.0

    @property
    def stirring(self) -> bool:
        """Tell whether any indoor sensor is on."""
        return bool(self._active)

    @property
    def last_trigger_at(self) -> float:
        """Return when an indoor sensor last came on."""
        return self._last_trigger[0]

    @property
    def watches_a_door(self) -> bool:
        """Tell whether any outside door has a working sensor."""
        return any(position is not None for position in self._doors.values())

    def forget(self, room_id: str, now: float) -> None:
        """Drop a room that has been removed."""
        self.set_active(room_id, now, active=False)
        self.waiting.pop(room_id, None)
        self.neighbours.pop(room_id, None)
        self._triggered_at.pop(room_id, None)

    def forget_door(self, source: str) -> None:
        """Drop a door that is no longer an outside door of any room."""
        self._doors.pop(source, None)

    def busy_s(self, now: float) -> float:
        """Return a running total of the time for which any room has been active."""
        return self._busy_s + (now - self._busy_since if self._active else 0)

    def active_elsewhere(self, room_id: str, now: float) -> bool:
        """Tell whether another room or an outside door is active, or was just before."""
        triggered_at, triggered_room = self._last_trigger
        return (
            len(self._active) > (room_id in self._active)
            or now - self.door_used_at <= JUST_BEFORE_S
            or (triggered_room != room_id and now - triggered_at <= JUST_BEFORE_S)
        )

    def could_have_walked_to(self, room_id: str, now: float) -> bool:
        """Tell the same, allowing for a pause on the way where no sensor sees."""
        cleared_at, other = self._last_cleared
        return (
            self.active_elsewhere(room_id, now)
            or now - self.door_used_at <= WALK_S
            or (other != room_id and now - cleared_at <= WALK_S)
        )

    def active_next_door(self, room_id: str, now: float) -> bool:
        """Tell the same of a room's neighbours, or of any room until those are known."""
        if not (neighbours := self.neighbours[room_id].sensed):
            return self.active_elsewhere(room_id, now)
        return any(
            other in self._active or now - self._triggered_at.get(other, -math.inf) <= JUST_BEFORE_S
            for other in neighbours
        )

    def came_from(self, room_id: str, now: float) -> str | None:
        """Return the room that somebody who is entering this one has most likely just left."""
        triggered_at, other = self._last_trigger
        recent = now - triggered_at <= WALK_S or other in self._active
        return other if recent and other != room_id and other in self.neighbours else None

    def set_active(self, room_id: str, now: float, *, active: bool) -> None:
        """Note whether a room's sensors are on."""
        self._busy_s, self._busy_since = self.busy_s(now), now
        if active:
            self._active.add(room_id)
        elif room_id in self._active:
            self._active.remove(room_id)
            self._last_cleared = (now, room_id)

    def wait(self, room_id: str, moved: Callable[[float], None]) -> None:
        """Call back once, when anything moves elsewhere."""
        self.waiting[room_id] = moved

    def triggered(self, room_id: str, now: float, *, woke: bool) -> None:
        """Note new movement in a room."""
        self._last_trigger = (now, room_id)
        self._triggered_at[room_id] = now
        self.waiting.pop(room_id, None)
        self._moved(now, woke=woke)

    def outside_door(self, door: Door) -> None:
        """Take an outside door's position. Opening or shutting it is movement."""
        before, self._doors[door.source] = self._doors.get(door.source), door.open
        if None not in (before, door.open) and before != door.open:
            self.door_used_at = door.time
            self._moved(door.time, woke=True)

    def _moved(self, now: float, *, woke: bool) -> None:
        if woke:
            self.woke_at = now
        while self.waiting:
            room_id, moved = self.waiting.popitem()
            moved(now)
            self.changed.add(room_id)
