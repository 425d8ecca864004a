"""The state of one conversation."""

from collections import Counter, deque
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import StrEnum
import logging
from typing import Any

from ..const import MINUTE
from .intents import Intent, RoleName
from .reply import Asking, Item, Reply, Undo
from .request import Request
from .resolve.situation import References
from .speech import SPOKEN_AT_ONCE

_LOGGER = logging.getLogger(__name__)

BUCKET_LIFE_S = 30 * MINUTE
REFERENCE_LIFE_S = 10 * MINUTE
CONFIRM_WITHIN_S = 30
ANSWER_WITHIN_S = 5 * MINUTE
TURNS_KEPT = 5
MOST_THREADS = 200
# Talk about the conversation itself leaves it with the role that had it.
_CALLING_OFF = frozenset({Intent.NEVER_MIND, Intent.GIVE_UP, Intent.UNDO})
_ASIDES = _CALLING_OFF | {
    *(Intent.YES, Intent.ASK_AGAIN, Intent.UNKNOWN, Intent.MORE, Intent.REPEAT, Intent.PICK),
    *(Intent.SMALLTALK, Intent.REMARK, Intent.ASK_LEVEL),
}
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
    """What one role knows of this conversation. Its typed slots are its last request's."""

    stage: Stage = Stage.GREETING
    request: Request | None = None
    asked: Request | None = None  # as it was when "which one?" was asked of it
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
        return self.spoken < self.result_count

    @property
    def slots(self) -> dict[str, Any]:
        """Return what has been collected."""
        return dict(self.request.describe()["parameters"]) if self.request else {}


@dataclass(slots=True)
class Question:
    """What Jeeves has asked, and the requests that wait on the answer."""

    asking: Asking
    request: Request
    rest: list[Request]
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
    shared: References = field(default_factory=References)
    question: Question | None = None
    undo: deque[Undo] = field(default_factory=lambda: deque(maxlen=TURNS_KEPT))
    acted_last: bool = False
    last_intent: Intent | None = None
    facts: tuple[str, ...] = ()  # the words of what was just stated or recalled
    handoff: str = ""
    last_speech: str = ""
    claimed_person: str | None = None
    last_active: float = 0.0

    @property
    def bucket(self) -> Bucket:
        """Return the current role's bucket."""
        return self.buckets.get(self.role, Bucket()) if self.role else Bucket()

    @property
    def put_off(self) -> bool:
        """Tell whether the last turn did nothing but set something for later."""
        undo = self.undo[-1] if self.acted_last and self.undo else Undo()
        return bool(undo.added_jobs) and not undo.calls and not undo.removed_jobs

    @property
    def moved_devices(self) -> bool:
        """Tell whether the last turn did something to a device that can be taken back."""
        return self.acted_last and bool(self.undo and self.undo[-1].calls)

    def set_last_request_apart(self) -> None:
        """Let the last request of several be taken back alone, as a correction redoes only that."""
        if self.undo and self.undo[-1].parts:
            *earlier, last = self.undo.pop().parts
            self.undo.extend([Undo.of_all(earlier), last])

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
        self.shared, self.question, self.claimed_person, self.role = References(), None, None, None
        self.facts, self.acted_last = (), False
        self.undo.clear()

    def forget_words(self) -> None:
        """Drop every copy of what was said, so that a forgotten fact can't be repeated."""
        self.undo.clear()
        self.shared, self.last_speech = replace(self.shared, listed=()), ""
        self.facts, self.acted_last = (), False
        self.buckets.clear()

    def hand_to(self, request: Request) -> None:
        """Give a request's role the floor, with a hand-off if another had it."""
        if request.intent in _ASIDES or request.role is self.role:
            return
        if self.role:
            self._hand_off(request.role)
        self.role = request.role

    def _hand_off(self, to: RoleName) -> None:
        before, shared = self.bucket, self.shared
        slots = {name: value for name, value in before.slots.items() if name in _HANDED_OVER}
        self.handoff = f"Before this, {self.role} was {before.stage} with {slots}."
        self.counts.update(["handoffs", f"handoffs.{self.role}.{to}"])
        carried = {"targets": shared.targets, "areas": shared.areas, "when": shared.when.describe()}
        _LOGGER.info("[%s] Agent handoff: %s → %s, shared=%s", self.id, self.role, to, carried)

    def note(self, text: str | None, request: Request, reply: Reply, now: float) -> None:
        """Record a request and its reply in its role's bucket; with no text, without the words."""
        self.last_intent = request.intent
        if request.intent in _CALLING_OFF and not self.acted_last:
            self.bucket.request = None  # so that no fragment takes up what was dropped
        if request.intent in _ASIDES:
            self.facts = reply.facts or self.facts
            return
        added = tuple(job.id for job in reply.undo.added_jobs) if reply.undo else ()
        job_ids = added or tuple(item.job_id for item in reply.results if item.job_id)
        self.shared = replace(self.shared, job_ids=job_ids)
        self.facts = reply.facts
        bucket = self.buckets.setdefault(request.role, Bucket())
        if reply.asking is Asking.CHOICE:
            bucket.asked = reply.about or request
        elif bucket.asked and bucket.asked.mentions != request.mentions:
            bucket.asked = None
        bucket.stage = _stage_after(request, reply)
        bucket.request, bucket.last_active = request, now
        bucket.results, bucket.spoken = reply.results, SPOKEN_AT_ONCE
        if text is not None:
            bucket.turns.append((text, reply.speech))
        self.counts[f"stages.{bucket.stage}"] += 1
        self.counts["slots"] += len(bucket.slots.keys() - {"intent"})


def _stage_after(request: Request, reply: Reply) -> Stage:
    if reply.asking is Asking.CONFIRMATION or reply.undo is not None:
        return Stage.TRANSACTION
    if reply.asking:
        return Stage.DISCOVERY
    return Stage.REFINEMENT if request.continues else Stage.PRESENTING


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
