"""Label a silence when the next trigger ends it, and choose holds from the labels."""

from dataclasses import dataclass, field

from ..const import MINUTE
from ..rooms.household import Household
from ..rooms.settings import RoomType
from . import defaults
from .holds import EDGES_S, Histogram, Outlook, outlook
from .movement import Movement
from .neighbours import Moves
from .report_card import ReportCard
from .stabilization import TO_CHANGE
from .stay import Method, Silence, SilenceKind, Spell

REACTS_WITHIN_S = 45
ALWAYS_STAYED = 0.1  # even a clear return may be somebody else passing the door
COINCIDENCE = 2  # an arrival by chance is about twice as likely as the home is busy
SAT_ON = 0.9
IGNORED_WARNING = 0.3
UNSEEN_RETURN_S = 20 * MINUTE
MANY_MISSES_A_DAY = 4


@dataclass(slots=True)
class Learned:
    """All that a room has learned about holding."""

    histograms: dict[str, Histogram] = field(default_factory=dict)
    report_card: ReportCard = field(default_factory=ReportCard)
    moves: Moves = field(default_factory=Moves)
    from_history: bool = False

    @property
    def samples(self) -> float:
        """Return how many silences it remembers."""
        return sum(self.histograms[kind].samples for kind in SilenceKind if kind in self.histograms)

    def add(self, silence: Silence, spells: list[Spell], evident: float) -> None:
        """Count a finished silence under each kind that it has been."""
        for spell in spells:
            for key in silence.keys(spell.kind):
                if key not in self.histograms:
                    self.histograms[key] = Histogram()
                self.histograms[key].add(spell.seconds, spell.stayed, evident)


def chance_stayed(silence: Silence, now: float, busy_s: float, *, arrival: bool) -> float:
    """Return the probability that whoever just moved had been here all along.

    An `arrival` had another room active just before. That means less the more of the silence
    something else was moving anyway, which is how a second person or a pet is allowed for.
    """
    silent_s = now - silence.start
    if _reacted(silence, now):
        return 1.0
    if not arrival:
        return 1.0 if silence.warned_at is None else IGNORED_WARNING
    busy = min(1, (busy_s - silence.busy_before_s) / silent_s) if silent_s > MINUTE else 0
    odds = COINCIDENCE * busy
    return ALWAYS_STAYED + (1 - ALWAYS_STAYED) * odds / (1 + odds)


def spells_of(silence: Silence, now: float, stayed: float, room_type: RoomType) -> list[Spell]:
    """Split a finished silence at the first movement elsewhere.

    Where people sit, somebody who was not seen leaving was there until then, however it ended:
    what moved was a pet, somebody else, or they themselves, getting up unseen.
    """
    if silence.moved_at is None:
        return [Spell(silence.kind, now - silence.start, stayed)]
    sat_on = room_type in defaults.SAT_IN and not silence.left and not _ignored_warning(silence)
    at_first = max(stayed, SAT_ON) if sat_on else stayed
    return [
        Spell(silence.kind, silence.moved_at - silence.start, at_first),
        Spell(SilenceKind.LATER, now - silence.moved_at, stayed),
    ]


def evidently_stayed(silence: Silence, now: float, stayed: float, *, arrival: bool) -> float:
    """Return a label without the benefit of the doubt, for figures that people read.

    Holds do best when an arrival counts a little as a stay, but it is no evidence of one. And the
    longer others have been about, the likelier it is that a return went unseen.
    """
    if _reacted(silence, now) or (silence.current_kind is SilenceKind.LAST and not arrival):
        return stayed
    return 0 if arrival else stayed / (1 + (now - silence.start) / UNSEEN_RETURN_S)


def _ignored_warning(silence: Silence) -> bool:
    """Tell whether the lamps dipped, and nobody stirred, before anything moved elsewhere."""
    if silence.warned_at is None or silence.moved_at is None:
        return False
    return silence.moved_at - silence.warned_at > REACTS_WITHIN_S


def _reacted(silence: Silence, now: float) -> bool:
    return silence.warned_at is not None and now - silence.warned_at <= REACTS_WITHIN_S


@dataclass(frozen=True, slots=True)
class SilenceForecast:
    """What to expect of a silence as it now stands."""

    silence: Silence
    untrained_s: float
    outlook: Outlook | None
    overruling_share: float

    @classmethod
    def of(
        cls, silence: Silence, learned: Learned, room_type: RoomType, household: Household
    ) -> SilenceForecast:
        """Look a silence up."""
        return cls(
            silence,
            defaults.untrained_hold_s(room_type, silence, household),
            outlook(learned.histograms, silence.keys(silence.current_kind)),
            defaults.overruling_share(room_type, household),
        )

    @property
    def method(self) -> Method:
        """Say whether learning has a part in the hold."""
        return Method.LEARNED_HOLD if self.outlook else Method.UNTRAINED_HOLD

    @property
    def proven_s(self) -> float:
        """Return how long the room's own evidence lets a hold last, whatever its bounds."""
        return self.outlook.proven_hold_s(self.overruling_share) if self.outlook else 0

    def probability(self, now: float) -> float:
        """Return the probability that somebody is in the room."""
        return self._still_there(now) * (self.outlook.borne_out if self.outlook else 1)

    def _still_there(self, now: float) -> float:
        """Return the same with the benefit of the doubt, which is what ending a hold goes by."""
        silent_s = max(0, now - self.silence.counted_from)
        prior = defaults.untrained_presence(self.silence, silent_s, self.untrained_s)
        return self.outlook.still_there(silent_s, prior) if self.outlook else prior

    def hold_until(self, price_min: float, required_confidence: float) -> float:
        """Return when the cheapest hold ends, put off until leaving is certain enough."""
        start, hold_s = self.silence.counted_from, self.untrained_s
        if self.outlook:
            trust = self.outlook.trust
            hold_s = hold_s ** (1 - trust) * self.outlook.cheapest_hold_s(price_min) ** trust
        for candidate_s in (hold_s, *(edge for edge in EDGES_S if hold_s < edge <= 2 * hold_s)):
            if 1 - self._still_there(start + candidate_s) >= required_confidence:
                return start + candidate_s
        return start + 2 * hold_s


def misses_a_day(learned: Learned, room_type: RoomType, household: Household) -> int:
    """Return how often a room's sensors lose somebody, if that is often and to be believed."""
    misses = learned.report_card.misses_a_day
    believable = defaults.overruling_share(room_type, household) <= 1
    return round(misses) if believable and misses >= MANY_MISSES_A_DAY else 0


def usual_holds_s(learned: Learned, room_type: RoomType, movement: Movement) -> dict[str, float]:
    """Return the hold that a settled stay would get now, for each kind of silence."""
    holds = {}
    for kind in SilenceKind:
        left = kind is SilenceKind.HANDED
        silence = Silence(
            0, kind, settled=True, lingered=True, left=left, busy_before_s=0, learnable=False
        )
        forecast = SilenceForecast.of(silence, learned, room_type, movement.household)
        silence.proven_s = forecast.proven_s
        earliest, latest = defaults.bounds(room_type, silence, movement.household)
        holds[kind.value] = max(
            earliest, min(latest, forecast.hold_until(movement.price.minutes, TO_CHANGE))
        )
    return holds
