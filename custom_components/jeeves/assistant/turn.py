"""One turn of a conversation: what a role is given, and what it gives back."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from enum import StrEnum
from itertools import chain
from typing import TYPE_CHECKING, Any

from homeassistant.components.conversation import ChatLog, ConversationInput
from homeassistant.core import Context
from homeassistant.helpers.intent import IntentResponse, IntentResponseErrorCode

from ..language.when import When
from ..memory.entries import Entry, Speaker
from ..reminders.jobs import Job
from .devices.calls import Call
from .speech import Speech
from .steps import ContextType, Step
from .understanding.situation import Situation

if TYPE_CHECKING:
    from .dialogue.thread import Thread
    from .parts import Parts


class Asking(StrEnum):
    """What Jeeves needs an answer to."""

    CONFIRMATION = "confirmation"
    CHOICE = "choice"
    WHEN = "when"
    TEXT = "text"
    LEVEL = "level"  # what to do with a device that was only named
    SUBJECT = "subject"  # which of several timers or reminders


@dataclass(frozen=True, slots=True)
class Item:
    """One of a list that is spoken, and what "it" then means."""

    words: str
    name: str = ""
    target: str | None = None
    when: When | None = None
    job_id: str | None = None


@dataclass(slots=True)
class Undo:
    """How to take a turn back."""

    calls: list[Call] = field(default_factory=list)
    added_jobs: list[Job] = field(default_factory=list)
    removed_jobs: list[Job] = field(default_factory=list)
    added_memories: list[Entry] = field(default_factory=list)
    removed_memories: list[Entry] = field(default_factory=list)

    @classmethod
    def of_all(cls, undos: Sequence[Undo]) -> Undo:
        """Return how to take several steps back, the last first."""
        lists = ([getattr(undo, f.name) for undo in reversed(undos)] for f in fields(cls))
        return cls(*([*chain(*parts)] for parts in lists))

    def __bool__(self) -> bool:
        """Tell whether there is anything to take back."""
        return any(getattr(self, f.name) for f in fields(self))


@dataclass(slots=True)
class Reply:
    """A role's answer to one step."""

    speech: str
    error: IntentResponseErrorCode | None = None
    asking: Asking | None = None
    about: Step | None = None  # the step that the question is about, if not the one served
    undo: Undo | None = None  # set, even if empty, by whatever acted
    done: list[str] = field(default_factory=list)
    failed: list[str] = field(default_factory=list)
    results: list[Item] = field(default_factory=list)
    shares: dict[str, Any] = field(default_factory=dict)  # fields of `Shared` to update
    native: IntentResponse | None = None
    streamed: bool = False
    facts: tuple[str, ...] = ()  # the memories that "that" then means, by their words


@dataclass(slots=True)
class Turn:
    """Who is speaking, from where, and what there is to answer with."""

    parts: Parts
    situation: Situation
    speech: Speech
    thread: Thread
    speaker: Speaker
    context: Context
    text: str = ""
    language: str = "en"
    fluent: bool = True  # the parser has words for the language
    device_id: str | None = None
    heard_in: str | None = None  # the satellite's area
    spoken: tuple[ConversationInput, ChatLog] | None = None
    confidential: bool = False  # its words are not kept, but by the memory role

    def say(self, key: str, /, **values: object) -> Reply:
        """Answer with a sentence from `replies/`."""
        return Reply(self.speech.say(key, **values))

    def refuse(self, key: str, /, **values: object) -> Reply:
        """Answer that something can't be done."""
        return Reply(self.speech.say(key, **values), IntentResponseErrorCode.FAILED_TO_HANDLE)

    def ask(self, asking: Asking, key: str, /, **values: object) -> Reply:
        """Answer with a question."""
        return Reply(self.speech.say(key, **values), asking=asking)

    def present(self, key: str, results: list[Item], /, **values: object) -> Reply:
        """Answer with the first few of a list."""
        listed = self.speech.first_few([item.words for item in results])
        return Reply(
            self.speech.say(key, items=listed, count=len(results), **values), results=results
        )


type Gathered = Mapping[ContextType, Any]
type Handler = Callable[[Step, Turn, Gathered], Awaitable[Reply]]


def replying(manner: Callable[[Turn, str], Reply], key: str) -> Handler:
    """Return a handler that always answers with one sentence, by `Turn.say` or `Turn.refuse`."""

    async def reply(step: Step, turn: Turn, _: Gathered) -> Reply:
        return manner(turn, key)

    return reply
