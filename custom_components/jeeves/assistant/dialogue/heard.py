"""A sentence as dialogue looks at it, and the route that it is given."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from ...language.templates import Sentence
from ..steps import RoleName, Step, Tag
from ..turn import Turn
from ..understanding.frames import COMPLETE, UNSERVABLE
from ..understanding.parser import understand
from ..understanding.situation import Situation
from ..understanding.tagging import Lattice
from ..understanding.times import TIME_KINDS
from .thread import Thread

type Tags = tuple[Tag, ...]

DEVICE_WORDS = frozenset({"kind", "name", "word", "place"})
POSITIONS = frozenset({"ordinal", "last"})
_MORE_THAN_CALLING_OFF = (
    DEVICE_WORDS
    | TIME_KINDS
    | {"negation", "wh", "job", "list", "calendar", "weather", "amount", "ordinal", "other"}
)


@dataclass(frozen=True, slots=True)
class Route:
    """The steps of a turn."""

    steps: list[Step]
    takes_back: bool = False  # "no, I meant" undoes the last action first
    guarded: bool = False  # a fragment was kept with its role


@dataclass(frozen=True)
class Heard:
    """Some words of a turn. Each way of reading them is worked out when it is first needed."""

    words: Sentence
    turn: Turn

    @property
    def situation(self) -> Situation:
        """Return what the words are read against."""
        return self.turn.situation

    @property
    def thread(self) -> Thread:
        """Return the conversation so far."""
        return self.turn.thread

    @cached_property
    def steps(self) -> list[Step]:
        """Return what the words ask for, taken alone."""
        return understand(self.words, self.situation)

    @property
    def step(self) -> Step:
        """Return the first of the steps."""
        return self.steps[0]

    @cached_property
    def taggings(self) -> list[Tags]:
        """Return the ways of tagging the words, likeliest first. There is at least one."""
        return [path.tags for path in self.lattice.paths()] or [()]

    @cached_property
    def lattice(self) -> Lattice:
        """Return every meaning of the words."""
        return Lattice(self.words, self.situation.lexicon, self.situation.names)

    @property
    def is_complete(self) -> bool:
        """Tell a request that stands alone, which the guard never keeps from its role."""
        step = self.step
        if step.confidence >= COMPLETE:
            return True
        if step.intent == "control":
            return step.has("kind") or step.has("name")
        return step.confidence > UNSERVABLE and step.has("question") and not step.has("also")

    @property
    def has_free_text(self) -> bool:
        """Tell a request with words that are kept as they were said."""
        step = self.step
        return self.is_complete and bool(step.items or (step.text and not step.subject))

    @property
    def calls_off(self) -> bool:
        """Tell "oh, scrap that plan": a word for giving up, and nothing that it could be about."""
        kinds = kinds_of(self.taggings[0])
        # "Cancel that subscription" opens with the words of "cancel that".
        if "unknown" in kinds and ("never_mind" not in kinds or self.fits("<cancelling_a_thing>")):
            return False
        gives_up = "never_mind" in kinds or "undo" in kinds
        return gives_up and kinds.isdisjoint(_MORE_THAN_CALLING_OFF)

    def means(self, *intents: str) -> bool:
        """Tell whether the words are one step, with one of these intents."""
        return len(self.steps) == 1 and self.step.intent in intents

    def fits(self, template: str) -> bool:
        """Tell whether all of the words fit a template."""
        return self.slots(template) is not None

    def slots(self, template: str) -> dict[str, Heard] | None:
        """Return what a template captures, or None if the words don't fit it."""
        match = self.situation.lexicon.language.grammar.compile(template).fullmatch(self.words.line)
        if not match:
            return None
        return {name: Heard(words, self.turn) for name, words in self.words.slots(match).items()}

    def rest_of(self, template: str) -> Heard | None:
        """Return what a template's `{rest}` captures."""
        return (self.slots(template) or {}).get("rest")

    def phrases(self) -> list[Heard]:
        """Return the stretches between pauses."""
        cuts = [i for i, token in enumerate(self.words.tokens) if i and token.after_pause]
        edges = pairwise((0, *cuts, len(self.words)))
        return [Heard(self.words.part(start, end), self.turn) for start, end in edges]

    def reading(self, text: str) -> Heard:
        """Return other words, as if they had been said in this turn."""
        return Heard(self.situation.lexicon.language.sentence(text), self.turn)


def kinds_of(tags: Iterable[Tag]) -> set[str]:
    """Return the kinds of some tags."""
    return {tag.kind for tag in tags}


def position_in(tags: Iterable[Tag]) -> Tag | None:
    """Return the tag of "the second" or "the last"."""
    return next((tag for tag in tags if tag.kind in POSITIONS), None)


def chat(intent: str, confidence: float = 1.0) -> Route:
    """Return the route of a turn that is only talk."""
    return Route([Step(RoleName.CHAT, intent, confidence)])
