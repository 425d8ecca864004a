"""Play a recording to Jeeves's occupancy rules, and note what they decide."""

from dataclasses import dataclass
import heapq
from operator import attrgetter

from custom_components.jeeves.collector.readings import Door, Motion, PersonNearby, Reading
from custom_components.jeeves.home.registry_watcher import FEWEST_PLACES
from custom_components.jeeves.occupancy.replay import Replay
from custom_components.jeeves.occupancy.stay import Stay
from custom_components.jeeves.rooms.guesses import guess_room_type
from custom_components.jeeves.rooms.night import NightHours
from custom_components.jeeves.rooms.room import MemberRole, Room
from custom_components.jeeves.rooms.settings import RoomSettings, RoomType

from .recording import Recording, Sensor
from .table import InputError
from .truth import Span

MAX_ROOMS = 200


@dataclass(frozen=True, slots=True)
class Hold:
    """The moment that a room's sensors cleared, and Jeeves's belief that somebody was there."""

    room: str
    time: float
    confidence: float


class Playback:
    """One run, from an untrained start."""

    def __init__(self, recording: Recording) -> None:
        """Play the whole recording."""
        self.rooms = {
            sensor.room: Room(sensor.room, sensor.room, RoomSettings(guess_room_type(sensor.room)))
            for sensor in recording.sensors
            if sensor.role.sees_people
        }
        if not 0 < len(self.rooms) <= MAX_ROOMS:
            raise InputError(
                f"{recording.name}: {len(self.rooms)} rooms have a motion or presence sensor, "
                f"and there must be 1 to {MAX_ROOMS}"
            )
        indoors = {r for r in recording.rooms if guess_room_type(r) is not RoomType.OUTDOOR}
        coverage = len(indoors & self.rooms.keys()) / max(len(indoors), FEWEST_PLACES)
        self.replay = Replay(
            self.rooms.values(), recording.start, recording.time_zone, NightHours(), coverage
        )
        self.occupied: dict[str, list[Span]] = {room: [] for room in recording.rooms}
        self.holds: list[Hold] = []
        self._open: dict[str, Stay] = {}
        self._play(recording)

    def _play(self, recording: Recording) -> None:
        at_home = dict.fromkeys(recording.people, True)
        streams = [self._readings(sensor, recording.start) for sensor in recording.sensors]
        for person, changes in recording.people.items():
            streams.append([PersonNearby("", person, time, bool(on)) for time, on in changes])
        for reading in heapq.merge(*streams, key=attrgetter("time")):
            self.replay.run_until(reading.time)
            self._note_stays(reading.time)
            if isinstance(reading, PersonNearby):
                at_home[reading.source] = reading.here
                self.replay.set_away(reading.time, away=not any(at_home.values()))
            else:
                self._sense(reading)
        self.replay.run_until(recording.end)
        self._note_stays(recording.end)
        for room, stay in self._open.items():
            self.occupied[room].append((stay.since, recording.end))

    def _readings(self, sensor: Sensor, start: float) -> list[Reading]:
        changes = sensor.changes
        if not changes or changes[0][0] > start:
            changes = [(start, False), *changes]
        if sensor.role.sees_people:
            presence = sensor.role is MemberRole.PRESENCE
            return [Motion(sensor.room, sensor.id, time, on, presence) for time, on in changes]
        outside = sensor.role is MemberRole.OUTSIDE_DOOR
        if not outside and sensor.room not in self.rooms:
            return []
        # An outside door is evidence for the whole home, so any room can report it.
        room = sensor.room if sensor.room in self.rooms else next(iter(self.rooms))
        return [Door(room, sensor.id, time, on, outside) for time, on in changes]

    def _sense(self, reading: Reading) -> None:
        tracker, now = self.replay.trackers[reading.room_id], reading.time
        before = tracker.record.silence
        self.replay.feed([reading])
        self._note_stays(now)
        if tracker.record.stay and (silence := tracker.record.silence) and silence is not before:
            self.holds.append(Hold(reading.room_id, now, tracker.occupancy(now).confidence))

    def _note_stays(self, now: float) -> None:
        for room, tracker in self.replay.trackers.items():
            stay, silence = tracker.record.stay, tracker.record.silence
            if stay is self._open.get(room):
                continue
            if ended := self._open.pop(room, None):
                self.occupied[room].append((ended.since, (silence and silence.emptied_at) or now))
            if stay:
                self._open[room] = stay
