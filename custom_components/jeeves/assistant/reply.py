"""What a role gives back: its words, its question, and the way to take it back."""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from enum import StrEnum
from itertools import chain
from typing import Any

from homeassistant.helpers.intent import IntentResponse, IntentResponseErrorCode

from ..call import Call
from ..language.when import When
from ..memory.entries import Entry
from ..reminders.jobs import Job
from ..rules.book import RuleOrTeaching
from .request import Request


class RefusedError(Exception):
    """A request can't be served, for a reason that is a key of the replies."""

    def __init__(self, key: str, /, **values: object) -> None:
        """Keep the key, and what fills its sentence."""
        super().__init__(key)
        self.key = key
        self.values = values


class ReplyLength(StrEnum):
    """How a command that worked in the speaker's own room is answered."""

    FULL = "full"
    BRIEF = "brief"
    SILENT = "silent"


class Asking(StrEnum):
    """What Jeeves needs an answer to."""

    CONFIRMATION = "confirmation"
    CHOICE = "choice"
    WHEN = "when"
    TEXT = "text"
    LEVEL = "level"  # what to do with a device that was only named
    SUBJECT = "subject"  # which of several timers or reminders
    RULE = "rule"  # what a rule or a teaching still lacks


@dataclass(frozen=True, slots=True)
class Item:
    """One of a list that is spoken, and what "it" then means."""

    words: str
    name: str = ""
    target: str | None = None
    when: When | None = None
    job_id: str | None = None
    entry_id: str | None = None  # a rule's, or some taught words'


@dataclass(slots=True)
class Undo:
    """How to take a turn back."""

    calls: list[Call] = field(default_factory=list)
    added_jobs: list[Job] = field(default_factory=list)
    removed_jobs: list[Job] = field(default_factory=list)
    added_memories: list[Entry] = field(default_factory=list)
    removed_memories: list[Entry] = field(default_factory=list)
    added_entries: list[RuleOrTeaching] = field(default_factory=list)
    removed_entries: list[RuleOrTeaching] = field(default_factory=list)
    parts: list[Undo] = field(default_factory=list)  # by request, if the turn had several

    @classmethod
    def of_all(cls, undos: Sequence[Undo]) -> Undo:
        """Return how to take several requests back, the last first."""
        lists = ([getattr(undo, f.name) for undo in reversed(undos)] for f in fields(cls))
        return cls(*([*chain(*parts)] for parts in lists))

    def __bool__(self) -> bool:
        """Tell whether there is anything to take back."""
        return any(getattr(self, f.name) for f in fields(self))


@dataclass(slots=True)
class Reply:
    """A role's answer to one request."""

    speech: str
    error: IntentResponseErrorCode | None = None
    asking: Asking | None = None
    about: Request | None = None  # the request that the question is about, if not the one served
    undo: Undo | None = None  # set, even if empty, by whatever acted
    done: list[str] = field(default_factory=list)
    failed: list[str] = field(default_factory=list)
    results: list[Item] = field(default_factory=list)
    shares: dict[str, Any] = field(default_factory=dict)  # fields of `References` to update
    native: IntentResponse | None = None
    streamed: bool = False
    facts: tuple[str, ...] = ()  # the memories that "that" then means, by their words
