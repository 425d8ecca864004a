"""The state of one conversation."""

from collections import Counter, deque
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import StrEnum
import logging
from typing import Any

from ...const import MINUTE
from ..speech import SPOKEN_AT_ONCE
from ..steps import RoleName, Step
from ..turn import Asking, Item, Reply, Undo
from ..understanding.situation import Shared

_LOGGER = logging.getLogger(__name__)

BUCKET_LIFE_S = 30 * MINUTE
REFERENCE_LIFE_S = 10 * MINUTE
CONFIRM_WITHIN_S = 30
ANSWER_WITHIN_S = 5 * MINUTE
TURNS_KEPT = 5
MOST_THREADS = 200
# Talk about the conversation itself leaves it with the role that had it.
_ASIDES = frozenset(
    {"yes", "no", "never_mind", "give_up", "undo", "ask_again", "unknown"}
    | {"more", "repeat", "pick", "smalltalk", "remark", "ask_level"}
)
_CALLING_OFF = frozenset({"no", "never_mind", "give_up", "undo"})
_HANDED_OVER = ("intent", "areas", "when", "person")


class Stage(StrEnum):
    """How far a role has come."""

    GREETING = "greeting"
    DISCOVERY = "discovery"
    REFINEMENT = "refinement"
    PRESENTING = "presenting"
    TRANSACTION = "transaction"


@dataclass(slots=True)
class Bucket:
    """What one role knows of this conversation. Its typed slots are its last step's."""

    stage: Stage = Stage.GREETING
    step: Step | None = None
    last_active: float = 0.0
    turns: deque[tuple[str, str]] = field(default_factory=lambda: deque(maxlen=TURNS_KEPT))
    results: list[Item] = field(default_factory=list)
    spoken: int = 0

    @property
    def result_count(self) -> int:
        """Count the results of the last answer."""
        return len(self.results)

    @property
    def has_more_results(self) -> bool:
        """Tell whether some are still unspoken."""
        return self.spoken < len(self.results)

    @property
    def slots(self) -> dict[str, Any]:
        """Return what has been collected."""
        return dict(self.step.describe()["parameters"]) if self.step else {}


@dataclass(slots=True)
class Question:
    """What Jeeves has asked, and the steps that wait on the answer."""

    asking: Asking
    step: Step
    rest: list[Step]
    words: str
    asked_at: float
    misses: int = 0


@dataclass(slots=True)
class Thread:
    """One speaker's side of one conversation."""

    id: str
    counts: Counter[str] = field(default_factory=Counter)
    role: RoleName | None = None
    buckets: dict[RoleName, Bucket] = field(default_factory=dict)
    shared: Shared = field(default_factory=Shared)
    question: Question | None = None
    undo: deque[Undo] = field(default_factory=lambda: deque(maxlen=TURNS_KEPT))
    acted_last: bool = False
    last_intent: str = ""
    jobs: tuple[str, ...] = ()  # the ids of the timers or reminders that were just spoken of
    facts: tuple[str, ...] = ()  # the words of what was just stated or recalled
    handoff: str = ""
    last_speech: str = ""
    claimed_person: str | None = None
    last_active: float = 0.0

    @property
    def bucket(self) -> Bucket:
        """Return the current role's bucket."""
        return self.buckets.get(self.role, Bucket()) if self.role else Bucket()

    def expire(self, now: float) -> None:
        """Drop whatever is too old to be meant."""
        if question := self.question:
            life_s = CONFIRM_WITHIN_S if question.asking is Asking.CONFIRMATION else ANSWER_WITHIN_S
            self.question = question if now - question.asked_at <= life_s else None
        if now - self.last_active > REFERENCE_LIFE_S:
            self.end_session()
        self.buckets = {
            role: b for role, b in self.buckets.items() if now - b.last_active <= BUCKET_LIFE_S
        }

    def end_session(self) -> None:
        """Forget what "it" and "I" mean, and what could be taken back."""
        self.shared, self.question, self.claimed_person, self.role = Shared(), None, None, None
        self.jobs, self.facts, self.acted_last = (), (), False
        self.undo.clear()

    def forget_words(self) -> None:
        """Drop every copy of what was said, so that a forgotten fact can't be repeated."""
        self.undo.clear()
        self.shared, self.last_speech = replace(self.shared, listed=()), ""
        self.facts, self.acted_last = (), False
        self.buckets.clear()

    def hand_to(self, step: Step) -> None:
        """Give a step's role the floor, with a hand-off if another had it."""
        if step.intent in _ASIDES or step.role is self.role:
            return
        if self.role:
            self._hand_off(step.role)
        self.role = step.role

    def _hand_off(self, to: RoleName) -> None:
        before, shared = self.bucket, self.shared
        slots = {name: value for name, value in before.slots.items() if name in _HANDED_OVER}
        self.handoff = f"Before this, {self.role} was {before.stage} with {slots}."
        self.counts.update(["handoffs", f"handoffs.{self.role}.{to}"])
        carried = {"targets": shared.targets, "areas": shared.areas, "when": shared.when.describe()}
        _LOGGER.info("[%s] Agent handoff: %s → %s, shared=%s", self.id, self.role, to, carried)

    def note(self, text: str | None, step: Step, reply: Reply, now: float) -> None:
        """Record a step and its reply in its role's bucket; with no text, without the words."""
        self.last_intent = step.intent
        if step.intent in _CALLING_OFF and not self.acted_last:
            self.bucket.step = None  # so that no fragment takes up what was dropped
        if step.intent in _ASIDES:
            self.facts = reply.facts or self.facts
            return
        added = tuple(job.id for job in reply.undo.added_jobs) if reply.undo else ()
        self.jobs = added or tuple(item.job_id for item in reply.results if item.job_id)
        self.facts = reply.facts
        bucket = self.buckets.setdefault(step.role, Bucket())
        bucket.stage = _stage_after(step, reply)
        bucket.step, bucket.last_active = step, now
        bucket.results, bucket.spoken = reply.results, SPOKEN_AT_ONCE
        if text is not None:
            bucket.turns.append((text, reply.speech))
        self.counts[f"stages.{bucket.stage}"] += 1
        self.counts["slots"] += len(bucket.slots.keys() - {"intent"})


def _stage_after(step: Step, reply: Reply) -> Stage:
    if reply.asking is Asking.CONFIRMATION or reply.undo is not None:
        return Stage.TRANSACTION
    if reply.asking:
        return Stage.DISCOVERY
    return Stage.REFINEMENT if step.has("continued") else Stage.PRESENTING


class Threads:
    """Every conversation's thread. Two speakers never share one, even under one id."""

    def __init__(self) -> None:
        """Start with none."""
        self.counts: Counter[str] = Counter()
        self.listeners: list[Callable[[], None]] = []
        self._threads: dict[tuple[str, str | None, str | None], Thread] = {}

    def __len__(self) -> int:
        """Count the threads."""
        return len(self._threads)

    def count_turn(self) -> None:
        """Note that a turn is over."""
        self.counts["turns"] += 1
        for listener in self.listeners:
            listener()

    def forget_words(self) -> None:
        """Clear every thread of what was said."""
        for thread in self._threads.values():
            thread.forget_words()

    def get(
        self, conversation_id: str, user_id: str | None, device_id: str | None, now: float
    ) -> Thread:
        """Return a speaker's thread, as it stands now."""
        key = (conversation_id, user_id, device_id)
        thread = self._threads.pop(key, None) or Thread(
            conversation_id, self.counts, last_active=now
        )
        for old_key, old in list(self._threads.items()):
            if now - old.last_active <= BUCKET_LIFE_S and len(self._threads) < MOST_THREADS:
                break
            del self._threads[old_key]
        self._threads[key] = thread
        thread.expire(now)
        thread.last_active = now
        return thread
