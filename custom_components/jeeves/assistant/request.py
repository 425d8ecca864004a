"""What understanding yields: typed requests, which change nothing by themselves."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from enum import IntEnum, StrEnum, auto
from typing import Any

from ..const import CONF_CONTEXT
from ..language.when import When
from ..reminders.jobs import JobKind
from ..rules.book import RuleOrTeaching
from ..rules.rule import Moment, Period, Rule
from .change import Change, Prop, Quantity
from .intents import Intent, RoleName, Topic
from .mention import Mention, Where
from .sums.arithmetic import Draw, Sum
from .sums.measures import Conversion


class ContextType(StrEnum):
    """What can be gathered for a request."""

    LOCATION = auto()
    RECENT_MEMORY = auto()
    ENVIRONMENT = auto()
    PRESENCE = auto()
    SCHEDULE = auto()
    DEVICES = auto()
    HISTORY = auto()

    def is_on(self, options: Mapping[str, Any]) -> bool:
        """Tell whether the user lets it be gathered."""
        return self in options.get(CONF_CONTEXT, ContextType)


class Evidence(IntEnum):
    """How a reading was come by, from the surest."""

    CONFIRMED = auto()  # it was read back, and the answer was yes
    LITERAL = auto()  # every word is known
    INFERRED = auto()  # an indirect wish, a homophone, a remark set aside, "everything"
    GUESSED = auto()  # a word was skipped, or taken for one that sounds like it


class Grasp(IntEnum):
    """How much of a sentence a reading accounts for, from the least."""

    NONE = auto()
    HINT = auto()  # enough to say why nothing is done
    UNSERVABLE = auto()  # understood, but nothing in the home can do it
    LOOSE = auto()  # "remove the milk" is about a list only if nothing else fits
    TOPIC = auto()  # a word gives the subject away
    PARTIAL = auto()  # a request, with words left over that say what it is about
    WHOLE = auto()


class Mood(StrEnum):
    """What the form of a sentence says that it is."""

    ORDER = auto()
    QUESTION = auto()
    PLAIN = auto()  # a statement, or too few words to tell


class Problem(StrEnum):
    """Why a request that was understood can't be served."""

    NO_DEVICE = auto()
    UNABLE = auto()
    NO_REFERENT = auto()
    NO_LIST = auto()
    TOO_FAR = auto()


class Wh(StrEnum):
    """What a question asks for."""

    WHAT = auto()
    WHICH = auto()
    COUNT = auto()
    HOW = auto()
    HOW_LONG = auto()
    HOWTO = auto()
    WHEN = auto()
    WHERE = auto()
    WHO = auto()
    WHY = auto()
    TELL = auto()
    WHETHER = auto()


@dataclass(frozen=True, slots=True)
class Query:
    """What is asked."""

    wh: Wh | None = None
    prop: Prop | None = None
    states: tuple[str, ...] = ()  # as in `devices/reading.py`, in the order spoken
    above: Quantity | None = None
    below: Quantity | None = None
    extreme: int = 0  # 1 for the highest, -1 for the lowest
    negated: bool = False
    of_any: bool = False
    either: bool = False  # "open or closed?"
    past: bool = False
    ahead: bool = False  # "will it"

    @property
    def compares(self) -> bool:
        """Tell whether a reading is held against a number."""
        return bool(self.above or self.below)


@dataclass(frozen=True, slots=True)
class Choice:
    """Devices that fit equally well, for the speaker to choose from."""

    options: tuple[str, ...]
    by_room: bool = False
    together: bool = False  # all of them in the room that is named


@dataclass(frozen=True, slots=True)
class Draft:
    """As much of a rule as was said. Its event and its conditions are yes-or-no questions."""

    actions: tuple[Request, ...] = ()
    event: Request | None = None
    moments: tuple[Moment, ...] = ()
    conditions: tuple[Request, ...] = ()
    periods: tuple[Period, ...] = ()
    when: When = When()  # noqa: RUF009 - its days, and a delay or a length for its actions
    standing: bool | None = None  # "whenever", where "when" runs once
    is_asked_for: bool = False  # "set up a rule", whatever else is missing
    base: Rule | None = None  # which has whatever wasn't said
    adds: bool = False  # its actions come after the base's

    @property
    def parts(self) -> list[Request]:
        """Return the requests in it."""
        return [*filter(None, [self.event]), *self.conditions, *self.actions]

    @property
    def has_a_cause(self) -> bool:
        """Tell whether it says what sets it off."""
        return bool(self.event or self.moments or self.base)

    def with_part(self, old: Request, new: Request) -> Draft:
        """Return it with one of its requests in the place of another."""
        return replace(
            self,
            event=new if self.event is old else self.event,
            conditions=tuple(new if each is old else each for each in self.conditions),
            actions=tuple(new if each is old else each for each in self.actions),
        )

    def updated(self, newer: Draft) -> Draft:
        """Let what was said later win. Conditions add up."""
        cause = newer if newer.event or newer.moments else self
        return Draft(
            (*self.actions, *newer.actions) if newer.adds else newer.actions or self.actions,
            cause.event,
            cause.moments,
            (*self.conditions, *newer.conditions),
            newer.periods or self.periods,
            self.when.updated(newer.when),
            self.standing if newer.standing is None else newer.standing,
            self.is_asked_for or newer.is_asked_for,
            self.base,
            self.adds or newer.adds,
        )


@dataclass(frozen=True, slots=True)
class Request:
    """One thing that was asked for."""

    intent: Intent
    grasp: Grasp = Grasp.WHOLE
    evidence: Evidence = Evidence.LITERAL
    mood: Mood = Mood.PLAIN
    context: tuple[ContextType, ...] = ()

    # What was said
    mentions: tuple[Mention, ...] = ()
    excepted: tuple[Mention, ...] = ()
    change: Change | None = None
    quantity: Quantity | None = None  # the change's amount, as it was said
    heading: int = 0  # which way was said, even if a level was too: "dim it to 20"
    query: Query = Query()
    when: When = When()  # noqa: RUF009 - it is frozen
    minutes_past: float | None = None  # a fragment's "quarter past"; "quarter to" is negative
    drafts: tuple[Draft, ...] = ()
    condition: Request | None = None
    topics: frozenset[Topic] = frozenset()
    job: JobKind | None = None
    people: tuple[str, ...] = ()
    called: str = ""  # whom it is for, if that is none of Home Assistant's people
    areas: tuple[str, ...] = ()
    subject: tuple[str, ...] = ()  # the words that say what it is about, where no frame knows them
    text: str = ""
    items: tuple[str, ...] = ()
    sum: Sum | Conversion | Draw | None = None

    # What that comes to in this home and this conversation
    targets: tuple[str, ...] = ()
    choices: tuple[Choice, ...] = ()
    problem: Problem | None = None
    missing: Mention | None = None  # what the home doesn't have
    job_ids: tuple[str, ...] = ()
    entries: tuple[RuleOrTeaching, ...] = ()  # the rules or taught words that it is about
    continues: bool = False  # it was a fragment of the last request
    confirmed: bool = False
    match: Any = None  # one of Home Assistant's own, which only `native.py` looks into

    @property
    def role(self) -> RoleName:
        """Return who serves it."""
        return self.intent.role

    @property
    def person(self) -> str | None:
        """Return the first person that it names."""
        return self.people[0] if self.people else None

    @property
    def is_for_everybody(self) -> bool:
        """Tell whether its words are for whoever hears them, if it names no person and no room."""
        is_for_many = not self.topics.isdisjoint((Topic.EVERYBODY, Topic.CHILDREN))
        is_everywhere = self.intent is Intent.ANNOUNCE or self.mention.where is Where.EVERYWHERE
        return is_for_many or is_everywhere or bool(self.called)

    @property
    def mention(self) -> Mention:
        """Return the first thing that it mentions."""
        return self.mentions[0] if self.mentions else Mention()

    @property
    def grounds(self) -> Evidence:
        """Return the evidence that the policy goes by."""
        return Evidence.CONFIRMED if self.confirmed else self.evidence

    @property
    def is_question(self) -> bool:
        """Tell whether it has the form of a question."""
        return self.mood is Mood.QUESTION

    @property
    def is_complete(self) -> bool:
        """Tell a request that stands alone, whatever was said before."""
        if self.intent is Intent.CONTROL and self.problem:
            return any(mention.kinds or mention.named for mention in self.mentions)
        if self.intent is Intent.QUERY and not (self.is_question or self.query.wh or self.mentions):
            return False  # "another two degrees"
        return self.grasp >= (Grasp.LOOSE if self.is_question else Grasp.PARTIAL)

    def describe(self) -> dict[str, Any]:
        """Return the router's result."""
        parameters: dict[str, Any] = {
            "intent": self.intent.verb,
            "evidence": self.evidence.name.lower(),
            "targets": list(self.targets),
            "areas": list(self.areas),
            "options": [option for choice in self.choices for option in choice.options],
            "text": self.text,
            "items": list(self.items),
            "subject": " ".join(self.subject),
            "person": self.person,
            "problem": self.problem,
            "missing": self.missing and self.missing.said,
            "when": self.when.describe(),
            "rules": [[part.describe() for part in draft.parts] for draft in self.drafts],
            "condition": self.condition and self.condition.describe()["parameters"],
            "change": self.change and _said(self.change),
        }
        return {
            "route": self.role.value,
            "confidence": min(_SHOWN_FOR_GRASP[self.grasp], _SHOWN_FOR_EVIDENCE[self.evidence]),
            "parameters": {name: value for name, value in parameters.items() if value},
            "context_requirements": [kind.value for kind in self.context],
        }


def _said(change: Change) -> dict[str, Any]:
    values = ((field, getattr(change, field.name)) for field in fields(change))
    said = {field.name: value for field, value in values if value != field.default}
    return said | {"title": change.title.words} if change.title else said


# `jeeves.route` reports a confidence. Nothing is decided by it.
_SHOWN_FOR_GRASP = dict(zip(Grasp, (0, 0.4, 0.6, 0.65, 0.7, 0.85, 0.95), strict=True))
_SHOWN_FOR_EVIDENCE = dict(zip(Evidence, (1, 1, 0.8, 0.5), strict=True))
