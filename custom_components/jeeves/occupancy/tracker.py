"""One room's occupancy: entry at once, then a hold after its sensors clear."""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace
import math

from ..collector.readings import Commanded, Door, Motion, Reading, Removed, Touch, Warned
from ..const import MINUTE
from ..rooms.room import Room
from . import defaults, verdict
from .abstraction import TemporalAbstraction, abstract
from .extensions import Extensions
from .movement import Movement
from .neighbours import Neighbours
from .record import OccupancyRecord
from .sensors import Sensors
from .silences import Silences
from .sleep import Sleep
from .stabilization import HYSTERESIS_S, Prediction, Stabilizer
from .stay import Method, Occupancy, Silence, SilenceKind, Stay
from .verdict import Deadline

WAKES_AFTER_S = MINUTE
TOUCH_HOLD_S = 5 * MINUTE
MAX_TRIGGERS = 120


class Tracker:
    """Feed it readings, and `advance` it at `wake_at`."""

    def __init__(self, room: Room, movement: Movement, record: OccupancyRecord, now: float) -> None:
        """Take up where the record left off."""
        self.record = record
        self.sensors = Sensors(room, movement, record)
        self.extensions = Extensions(room, record, now)
        self.stabilizer = Stabilizer()
        self.neighbours = movement.neighbours[room.id] = Neighbours(lambda: record.learned.moves)
        self.wake_at = math.inf
        self._room = room
        self._movement = movement
        self._household = movement.household
        self._silences = Silences(room, movement, record, self.stabilizer, now)
        self._sleep = Sleep(room, movement.household, record, self.sensors, self.extensions)
        self._triggers: deque[float] = deque(maxlen=MAX_TRIGGERS)
        self._deadline: Deadline | None = None
        self._vacant = verdict.NOBODY_SEEN
        if (silence := record.silence) and silence.emptied_at:
            self._vacant = self._emptied(silence, silence.emptied_at, last_seen=None)
        if record.stay and not record.silence:
            self._fall_silent(record.stay, now, learnable=False)
        elif record.silence and record.silence.current_kind is SilenceKind.LAST:
            movement.wait(room.id, self._moved_elsewhere)

    def sense(self, reading: Reading) -> None:
        """Take a reading."""
        now, record = reading.time, self.record
        if now >= self.wake_at:
            self.advance(now)
        match reading:
            case Motion():
                if self.sensors.observe(reading):
                    self._trigger(reading.source, now)
            case Commanded():
                self.sensors.lamp_changed(reading)
                return
            case Door(outside=True):
                self._movement.outside_door(reading)
            case Touch():
                self._touch(reading)
            case Warned():
                self._sleep.warned_at = now
                if record.silence and not record.stay:
                    record.silence.warned_at = now
            case _:
                if isinstance(reading, Removed):
                    self.sensors.known.pop(reading.source, None)
                    self._movement.forget_door(reading.source)
                self.extensions.observe(reading)
        self.advance(now, cleared=isinstance(reading, Motion) and reading.on is False)

    def advance(self, now: float, *, cleared: bool = False) -> None:
        """Bring the room up to date with the time and the household."""
        record = self.record
        if now >= self.sensors.review_at or self._household.away:
            for source in self.sensors.review(now):
                self._trigger(source, now)
        active = self._room.indoors and self.sensors.active(extending=False)
        self._movement.set_active(self._room.id, now, active=active)
        self.wake_at, self._deadline = self.sensors.review_at, None
        if record.kept:
            stay = record.stay or self._enter(now, sensed=True)
            stay.sensed, stay.last_seen, record.silence = True, now, None
        elif record.stay:
            self._hold(record.stay, now, cleared=cleared)
        self.wake_at = min(self.wake_at, self._sleep.review_bedtime(now))

    def occupancy(self, now: float) -> Occupancy:
        """Return the verdict as it stands."""
        occupancy, bedtime = self._verdict(now), self.record.bedtime
        return replace(occupancy, put_dark=True) if bedtime and bedtime.by_hand else occupancy

    def _verdict(self, now: float) -> Occupancy:
        stay, silence = self.record.stay, self.record.silence
        if not stay:
            return self._vacant
        if silence and self._deadline:
            still_there = self._silences.still_there(silence, now)
            return verdict.held(stay, silence, self._deadline, still_there)
        return verdict.sensed(stay, kept=self.record.kept)

    def abstraction(self, now: float) -> TemporalAbstraction:
        """Describe the recent motion."""
        silence = self.record.silence
        silent_s = 0.0 if self.record.stay else None
        if silence:
            silent_s = now - silence.start
        part = self._room.night.part_of_day(now)
        return abstract(
            self._triggers, silent_s, part, now, settled=bool(silence and silence.settled)
        )

    def advise(self, opinion: Prediction) -> bool:
        """Offer a second opinion on the running hold, and tell whether it was taken."""
        stay, silence = self.record.stay, self.record.silence
        if not stay or not silence or not self._silences.advise(silence, opinion):
            return False
        self.advance(opinion.time)
        return True

    def _trigger(self, source: str, now: float) -> None:
        stay, silence = self.record.stay, self.record.silence
        starts = not self.sensors.only_extends(source)
        if not starts and (not stay or now - stay.last_trigger > defaults.LONGEST_HOLD_S):
            return
        movement, room = self._movement, self._room
        arrival = movement.active_elsewhere(room.id, now)
        walked_in = arrival and room.type.slept_in and movement.active_next_door(room.id, now)
        came_from = None if stay else movement.came_from(room.id, now)
        if silence and starts:
            self._silences.end(silence, now, arrival=movement.could_have_walked_to(room.id, now))
        if silence or not stay:
            self._silences.active_since = now
        if starts and room.indoors:
            rested = now - silence.start > WAKES_AFTER_S if silence else not stay
            movement.triggered(room.id, now, woke=rested)
        if stay:
            self._sleep.stirred(stay, self._triggers, now, arrival=walked_in)
        else:
            stay = self._enter(now, sensed=True)
            self._sleep.entered(stay, arrival=walked_in)
        if came_from and room.indoors and not stay.asleep_since and self._household.learning:
            self.neighbours.entered_from(came_from)
            if room.night.active:
                movement.neighbours[came_from].left_at_night_for(room.id)
        if starts:
            stay.sensed, stay.last_trigger = True, now
            stay.out_since = silence.start if silence and silence.ends_in_return(now) else None
            stay.gone_since = silence.gone_since(stay) if silence and arrival else None
            self._triggers.append(now)

    def _touch(self, touch: Touch) -> None:
        record, now = self.record, touch.time
        if not (stay := record.stay):
            if touch.lights_out:
                return
            if record.silence and record.silence.warned_at is not None:
                self._silences.end(record.silence, now, arrival=True)
            stay = self._enter(now, sensed=False)
            self._fall_silent(stay, now, learnable=False)
        self._sleep.touched(stay, touch)
        if not touch.lights_out:
            stay.touched_at = stay.last_seen = now
        elif not stay.sensed:
            stay.touched_at, stay.asleep_since = 0, None  # the only sign has been taken back

    def _enter(self, now: float, *, sensed: bool) -> Stay:
        self.record.stay = Stay(since=now, last_seen=now, last_trigger=now, sensed=sensed)
        self.stabilizer.predictions.append(Prediction(now, occupied=True, confidence=0.9))
        return self.record.stay

    def _hold(self, stay: Stay, now: float, *, cleared: bool) -> None:
        """Keep a stay while a sensor is on, and then until its last deadline."""
        record = self.record
        if self.sensors.active(extending=True):
            stay.last_seen, record.silence = now, None
        elif not record.silence:
            stay.last_seen = now
            self._fall_silent(stay, now, learnable=cleared)
        self.wake_at = min(self.wake_at, self._sleep.review(stay, record.silence, now))
        if not (silence := record.silence):
            return
        self._deadline = self._last_deadline(stay, silence)
        if now < self._deadline.time:
            silence.held_until = self._deadline.time
            self.wake_at = min(self.wake_at, self._deadline.time)
        else:
            self._leave(stay, silence, now)

    def _last_deadline(self, stay: Stay, silence: Silence) -> Deadline:
        """Return when the room empties. Its own settings outrank all evidence but a sleeper."""
        deadline = max(self._deadlines(stay, silence), key=lambda each: each.time)
        shortest, longest = self._room.settings.shortest_hold, self._room.settings.longest_hold
        if shortest and stay.sensed and deadline.time < silence.start + shortest:
            return Deadline(silence.start + shortest, silence.method, "shortest")
        if longest and deadline.method is not Method.ASLEEP:
            latest = max(silence.start, stay.touched_at) + longest
            if deadline.time > latest:
                return Deadline(latest, silence.method, "longest")
        return deadline

    def _deadlines(self, stay: Stay, silence: Silence) -> Iterator[Deadline]:
        """Go through the times until which something holds a silent room."""
        household = self._household
        earliest, latest = defaults.bounds(self._room.type, silence, household)
        held = max(min(silence.hold_until, latest), earliest, stay.since + HYSTERESIS_S)
        key = "left" if silence.left else silence.current_kind.value
        yield Deadline(
            held if stay.sensed else 0, silence.method, "away" if household.away else key
        )
        if not (silence.left and stay.touched_at < silence.start):
            yield Deadline(stay.touched_at + TOUCH_HOLD_S, Method.EXTENDED, "touched")
        if not household.away:
            yield from self.extensions.deadlines(stay, silence)
            if asleep := self._sleep.deadline(stay, silence):
                yield asleep

    def _leave(self, stay: Stay, silence: Silence, now: float) -> None:
        self.record.stay, silence.emptied_at = None, now
        self.wake_at = self.sensors.review_at
        self._vacant = self._emptied(silence, now, stay.last_seen)
        confidence = self._vacant.confidence
        self.stabilizer.predictions.append(Prediction(now, occupied=False, confidence=confidence))

    def _emptied(self, silence: Silence, when: float, last_seen: float | None) -> Occupancy:
        return verdict.vacant(silence, when, last_seen, self._silences.still_there(silence, when))

    def _fall_silent(self, stay: Stay, now: float, *, learnable: bool) -> None:
        self.record.silence = self._silences.begin(
            stay, self._triggers, self.sensors.tail_s, now, learnable=learnable
        )
        if self.record.silence.kind is SilenceKind.LAST:
            self._movement.wait(self._room.id, self._moved_elsewhere)

    def _moved_elsewhere(self, now: float) -> None:
        if now >= self.wake_at:
            self.advance(now)
        if (silence := self.record.silence) and silence.current_kind is SilenceKind.LAST:
            self._silences.moved_elsewhere(silence, now)
            if self.record.stay:
                self.advance(now)
