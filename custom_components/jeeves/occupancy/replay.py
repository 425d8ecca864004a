"""Run recorded readings through fresh trackers, with no clock and no Home Assistant."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import tzinfo
import math

from ..collector.readings import Reading
from ..rooms.household import Household
from ..rooms.night import Night, NightHours
from ..rooms.room import Room
from .movement import Movement
from .price import Price
from .record import OccupancyRecord
from .tracker import Tracker


class Replay:
    """A home's occupancy as it would have been, and what it would have learned."""

    def __init__(
        self,
        rooms: Iterable[Room],
        start: float,
        time_zone: tzinfo,
        night: NightHours,
        coverage: float,
    ) -> None:
        """Begin with untrained, empty rooms."""
        self._rooms = [replace(room) for room in rooms]  # each gets the nights of the past
        self._hours = {room.id: room.settings.night_hours(night) for room in self._rooms}
        self._household = Household(time_zone, coverage=coverage)
        self._night_changes_at = start
        self.movement = Movement(self._household, Price())
        self.trackers = {
            r.id: Tracker(r, self.movement, OccupancyRecord(), start) for r in self._rooms
        }
        self.stays: dict[str, list[tuple[float, float]]] = {
            room_id: [] for room_id in self.trackers
        }

    def feed(self, readings: Iterable[Reading]) -> None:
        """Take more readings, in order of time."""
        for reading in readings:
            if reading.time >= self._night_changes_at:
                self.run_until(reading.time)
            # Trackers catch up by themselves, but a stay's end would be noted late.
            for room_id in (reading.room_id, *self.movement.waiting):
                self._catch_up(room_id, reading.time)
            self.trackers[reading.room_id].sense(reading)

    def set_away(self, now: float, *, away: bool) -> None:
        """Note that everybody has left, or that somebody is back."""
        self.run_until(now)
        self._household.away_since = (self._household.away_since or now) if away else None

    def run_until(self, end: float) -> None:
        """Let time pass."""
        while (now := self._night_changes_at) <= end:
            for room_id in self.trackers:
                self._catch_up(room_id, now)
            for room in self._rooms:
                room.night = Night.by_clock(self._hours[room.id], self._household.time_zone, now)
            moment = self._household.local(now)
            self._night_changes_at = min(
                (hours.next_change(moment) for hours in self._hours.values()), default=math.inf
            )
            for room_id in self.trackers:
                self._advance(room_id, now)
        for room_id in self.trackers:
            self._catch_up(room_id, end)

    def _catch_up(self, room_id: str, now: float) -> None:
        while (wake_at := self.trackers[room_id].wake_at) <= now:
            self._advance(room_id, wake_at)

    def _advance(self, room_id: str, now: float) -> None:
        tracker = self.trackers[room_id]
        stay = tracker.record.stay
        tracker.advance(now)
        if stay and not tracker.record.stay:
            self.stays[room_id].append((stay.since, now))
