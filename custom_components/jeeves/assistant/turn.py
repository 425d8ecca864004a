"""One turn of a conversation: what a role is given to answer with."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Any

from homeassistant.components.conversation import ChatLog, ConversationInput
from homeassistant.core import Context
from homeassistant.helpers.intent import IntentResponseErrorCode

from ..memory.entries import Speaker
from .dependencies import Dependencies
from .reply import Asking, Item, Reply
from .request import ContextType, Request
from .resolve.situation import Situation
from .speech import Speech
from .thread import Thread


@dataclass(slots=True)
class Turn:
    """Who is speaking, from where, and what there is to answer with."""

    deps: Dependencies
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

    @property
    def job_language(self) -> str | None:
        """Return the language for a job that is set now; with none, Home Assistant's own."""
        return self.situation.lexicon.language.code if self.fluent else None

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
type Handler = Callable[[Request, Turn, Gathered], Awaitable[Reply]]


def replying(manner: Callable[[Turn, str], Reply], key: str) -> Handler:
    """Return a handler that always answers with one sentence, by `Turn.say` or `Turn.refuse`."""

    async def reply(step: Request, turn: Turn, _: Gathered) -> Reply:
        return manner(turn, key)

    return reply
