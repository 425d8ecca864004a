"""How rooms bear on each other's light: open spaces, rooms with no sensor, and the way ahead."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace
import math

from ..collector.readings import Door
from ..const import HOUR, MINUTE
from ..rooms.household import Household
from ..rooms.room import MemberRole, Room
from ..wording import Reason
from . import defaults
from .stay import Expectation, Method, Occupancy, fullest
from .tracker import Tracker

WAY_AHEAD_S = MINUTE
DOOR_LEFT_OPEN_S = HOUR
# Somebody with no phone may have stayed behind, so a room that was in use is not put out at once.
LEFT_BEHIND_S = 10 * MINUTE


class Spaces:
    """Says what occupancy each room's lamps go by. It never changes what a room believes."""

    def __init__(self, household: Household) -> None:
        """Start with no rooms."""
        self._household = household
        self._rooms: Mapping[str, Room] = {}
        self._trackers: Mapping[str, Tracker] = {}
        self._joined: dict[str, frozenset[str]] = {}
        self._own: dict[str, Occupancy] = {}
        self._doors: dict[tuple[str, str], bool | None] = {}

    def arrange(self, rooms: Mapping[str, Room], trackers: Mapping[str, Tracker]) -> None:
        """Work out which rooms are joined and which adjoin, after any has changed."""
        self._rooms, self._trackers = rooms, trackers
        self._own = {key: own for key, own in self._own.items() if key in rooms}
        joins = _both_ways(rooms, ((room.id, room.settings.joined) for room in rooms.values()))
        named = _both_ways(rooms, ((room.id, room.settings.neighbours) for room in rooms.values()))
        self._joined = {room_id: _reach(room_id, joins) - {room_id} for room_id in joins}
        for room_id, tracker in trackers.items():
            neighbours = tracker.neighbours
            neighbours.named = frozenset(named.get(room_id, ()))
            ways_in = neighbours.named | self.joined_to(room_id) if neighbours.named else ()
            neighbours.named_with_sensors = frozenset(filter(self.has_sensor, ways_in))

    def joined_to(self, room_id: str) -> frozenset[str]:
        """Return the other rooms of a room's open space."""
        return self._joined.get(room_id, frozenset())

    def has_sensor(self, room_id: str) -> bool:
        """Tell whether a room can see people for itself."""
        members = self._rooms[room_id].members.values()
        sensed = any(member.role.sees_people and not member.extends_only for member in members)
        known = self._trackers[room_id].sensors.known
        return sensed or any(source not in self._rooms[room_id].members for source in known)

    def is_blind(self, room_id: str) -> bool:
        """Tell whether nothing could show that somebody is in a room, or on the way there."""
        beside = self.joined_to(room_id) | self._trackers[room_id].neighbours.named
        roles = {member.role for member in self._rooms[room_id].members.values()}
        has_door = bool(roles & {MemberRole.DOOR, MemberRole.OUTSIDE_DOOR})
        return not has_door and not any(map(self.has_sensor, {room_id, *beside}))

    def note(self, room_id: str, occupancy: Occupancy, now: float) -> set[str]:
        """Take a room's own occupancy, and return the other rooms whose light that bears on."""
        before = self._own.get(room_id)
        own = self._own[room_id] = self._unless_away(room_id, occupancy)
        if own == before:
            return set()
        moved = set(self.joined_to(room_id))
        if before and own.awake and own.last_trigger != before.last_trigger:
            moved |= self._light_passages(room_id, now)
            if not before.occupied and not self._rooms[room_id].type.slept_in:
                moved |= self._light_the_way(room_id, now)
        return moved

    def door_moved(self, door: Door) -> set[str]:
        """Take a door's position, and return the other rooms whose light that bears on."""
        room, now = self._rooms[door.room_id], door.time
        was_open = self._doors.get((room.id, door.source))
        self._doors[room.id, door.source] = door.open
        if None in (was_open, door.open) or was_open == door.open:
            return set()
        if not self.has_sensor(room.id):
            seconds = max(DOOR_LEFT_OPEN_S, _hold_s(room)) if door.open else _hold_s(room)
            self._expect(room.id, "door_opened", now, now + seconds, shorten=True)
            return set(self.joined_to(room.id))
        gets_up = door.open and room.type.slept_in and self._trackers[room.id].record.stay
        return self._light_the_way(room.id, now) if gets_up else set()

    def for_lamps(self, room_id: str, now: float) -> Occupancy:
        """Return the occupancy that a room's lamps go by."""
        own = self._own[room_id]
        if own.in_bed:
            return own
        best = own if own.awake else self._expected(room_id, now) or own
        for other_id in self.joined_to(room_id):
            other = self._own.get(other_id)
            other = other if other and other.awake else self._expected(other_id, now)
            if other and fullest((best, other)) is other:
                reason = Reason("joined", {"name": self._rooms[other_id].name})
                best = replace(other, reason=reason, stands_in=True)
        return best

    def wake_at(self, room_id: str, now: float) -> float:
        """Return when an expectation that bears on a room's lamps next ends."""
        rooms = (room_id, *self.joined_to(room_id))
        expectations = (self._trackers[each].record.expectation for each in rooms)
        return min((e.until for e in expectations if e and e.until > now), default=math.inf)

    def _unless_away(self, room_id: str, occupancy: Occupancy) -> Occupancy:
        """Take movement in a home that should be empty for a pet's or a vacuum's."""
        away_since = self._household.away_since
        if not self._household.away or not away_since or not self._rooms[room_id].indoors:
            return occupancy
        if not occupancy.awake or occupancy.method is Method.KEPT:
            return occupancy
        was_in_use = (occupancy.since or 0) <= away_since
        if was_in_use and (occupancy.last_trigger or 0) <= away_since + LEFT_BEHIND_S:
            return occupancy
        return Occupancy(
            occupied=False,
            confidence=occupancy.confidence,
            reason=Reason("away"),
            method=Method.NO_EVIDENCE,
            stands_in=True,
        )

    def _light_passages(self, room_id: str, now: float) -> set[str]:
        """Light the neighbours that have no sensor, as stairs are lit from either end."""
        named = self._trackers[room_id].neighbours.named
        unsensed = (other for other in named if not self.has_sensor(other))
        passages = {other for other in unsensed if not self._rooms[other].type.slept_in}
        for other in passages:
            self._expect(other, "next_door", now, now + _hold_s(self._rooms[other]))
        return passages.union(*map(self.joined_to, passages))

    def _light_the_way(self, room_id: str, now: float) -> set[str]:
        """Start the glow where somebody who is up at night is likely to go next."""
        ahead = set()
        for other_id in self._trackers[room_id].neighbours.ways_at_night & self._rooms.keys():
            other = self._rooms[other_id]
            if other.night.active and other.indoors and not other.type.slept_in:
                self._expect(other_id, "way_ahead", now, now + WAY_AHEAD_S)
                ahead |= {other_id, *self.joined_to(other_id)}
        return ahead

    def _expect(
        self, room_id: str, reason: str, now: float, until: float, *, shorten: bool = False
    ) -> None:
        record = self._trackers[room_id].record
        running = record.expectation if self._expected(room_id, now) else None
        if running and not shorten:
            until = max(until, running.until)
        record.expectation = Expectation(reason, running.since if running else now, now, until)

    def _expected(self, room_id: str, now: float) -> Occupancy | None:
        expectation = self._trackers[room_id].record.expectation
        if not expectation or now >= expectation.until:
            return None
        return stand_in(expectation)


def stand_in(expectation: Expectation) -> Occupancy:
    """Return the occupancy that lamps go by for somebody who is only expected."""
    return Occupancy(
        occupied=True,
        confidence=0.5,
        reason=Reason(expectation.reason),
        method=Method.NO_EVIDENCE,
        since=expectation.since,
        until=expectation.until,
        last_trigger=expectation.renewed_at,
        sensed=True,
        stands_in=True,
    )


def _hold_s(room: Room) -> float:
    return room.settings.within_holds(defaults.unseen_hold_s(room.type))


def _both_ways(
    rooms: Mapping[str, Room], links: Iterable[tuple[str, frozenset[str]]]
) -> dict[str, set[str]]:
    """Return each room's links. Naming one from either side is enough."""
    found: dict[str, set[str]] = defaultdict(set)
    for room_id, others in links:
        for other in others & (rooms.keys() - {room_id}) if others else ():
            found[room_id].add(other)
            found[other].add(room_id)
    return dict(found)


def _reach(start: str, links: Mapping[str, set[str]]) -> frozenset[str]:
    reached, frontier = {start}, [start]
    while frontier:
        new = links[frontier.pop()] - reached
        reached |= new
        frontier.extend(new)
    return frozenset(reached)
