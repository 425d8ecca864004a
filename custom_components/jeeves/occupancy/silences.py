"""A room's silences: how each begins, how long it is held, and what its end teaches."""

from collections.abc import Collection

from ..rooms.room import Room
from . import defaults
from .abstraction import has_settled
from .learning import SilenceForecast, chance_stayed, evidently_stayed, spells_of
from .movement import Movement
from .record import OccupancyRecord
from .stabilization import Prediction, Stabilizer
from .stay import Method, Silence, SilenceKind, Stay

CROSSING_S = 5  # the time that it takes to cross a room
LEFT_WITHIN_S = 30
SECOND_OPINION_FACTOR = 2


class Silences:
    """Chooses the hold that motion alone would give, and learns from the outcome."""

    def __init__(
        self,
        room: Room,
        movement: Movement,
        record: OccupancyRecord,
        stabilizer: Stabilizer,
        now: float,
    ) -> None:
        """Take up where the record left off."""
        self.active_since = now  # when the spell of motion before the silence began
        self._room = room
        self._movement = movement
        self._record = record
        self._stabilizer = stabilizer
        self._forecast: SilenceForecast | None = None

    def begin(
        self, stay: Stay, triggers: Collection[float], tail_s: float, now: float, *, learnable: bool
    ) -> Silence:
        """Describe the silence that starts as the room's sensors clear."""
        movement, pulse_s = self._movement, tail_s + CROSSING_S
        left = movement.woke_at > max(stay.last_trigger, now - pulse_s)
        handed = left or movement.active_elsewhere(self._room.id, now)
        silence = Silence(
            start=now,
            kind=SilenceKind.HANDED if handed else SilenceKind.LAST,
            settled=has_settled(triggers, stay.since, now),
            lingered=now - self.active_since > pulse_s,
            left=left,
            woke_at=movement.woke_at if left else None,
            busy_before_s=movement.busy_s(now),
            learnable=learnable and movement.household.learning,
        )
        self._choose_hold(silence, now)
        return silence

    def moved_elsewhere(self, silence: Silence, now: float) -> None:
        """Take the first movement in the rest of the home since the silence began."""
        silence.moved_at = now
        silence.left = now - silence.start <= LEFT_WITHIN_S and self._movement.woke_at == now
        silence.woke_at = now if silence.left else None
        if self._record.stay:
            self._choose_hold(silence, now)

    def advise(self, silence: Silence, opinion: Prediction) -> bool:
        """Let a second opinion that passes the gates halve or double the hold, once."""
        if silence.method is Method.MODEL:
            return False
        required = self._stabilizer.required_confidence(opinion.time, changing=not opinion.occupied)
        self._stabilizer.predictions.append(opinion)
        if opinion.confidence < required:
            return False
        factor = SECOND_OPINION_FACTOR if opinion.occupied else 1 / SECOND_OPINION_FACTOR
        silence.hold_until = silence.start + (silence.hold_until - silence.start) * factor
        silence.method = Method.MODEL
        return True

    def still_there(self, silence: Silence, now: float) -> float:
        """Return the probability that somebody is in the room."""
        if not self._forecast or self._forecast.silence is not silence:
            self._forecast = self._look_up(silence)
        return self._forecast.probability(now)

    def end(self, silence: Silence, now: float, *, arrival: bool) -> None:
        """Learn from a silence that a sign of life has ended."""
        movement, learned = self._movement, self._record.learned
        if not silence.learnable or not movement.household.learning:
            return
        stayed = chance_stayed(silence, now, movement.busy_s(now), arrival=arrival)
        evident = evidently_stayed(silence, now, stayed, arrival=arrival)
        room = self._room
        spells = spells_of(silence, now, stayed, room.type)
        learned.add(silence, spells, evident)
        silent_s, held_s = now - silence.start, (silence.emptied_at or now) - silence.start
        if room.type.slept_in and (room.night.active or held_s > defaults.LONGEST_HOLD_S):
            return  # holding a sleeper's dark room wastes no light
        movement.price.observe(spells, held_s)
        learned.report_card.add(now, silence.start - self.active_since, silent_s, held_s, evident)

    def _choose_hold(self, silence: Silence, now: float) -> None:
        forecast = self._forecast = self._look_up(silence)
        required = self._stabilizer.required_confidence(now, changing=True)
        silence.hold_until = forecast.hold_until(self._movement.price.minutes, required)
        silence.proven_s = forecast.proven_s
        silence.method = forecast.method

    def _look_up(self, silence: Silence) -> SilenceForecast:
        return SilenceForecast.of(
            silence, self._record.learned, self._room.type, self._movement.household
        )
