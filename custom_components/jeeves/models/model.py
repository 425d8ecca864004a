"""What Jeeves asks of a model, whichever back end serves it."""

from collections.abc import AsyncGenerator, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Protocol

import voluptuous as vol


@dataclass(frozen=True, slots=True)
class ChatMessage:
    """One message. A prompt begins with a system message that never changes, so it caches."""

    role: Literal["system", "user", "assistant"]
    content: str


class ModelError(Exception):
    """A model gave no usable answer."""


class Model(Protocol):
    """A back end. It has no deadline of its own, and its answers are not to be trusted.

    It raises `ServerError` when its server fails, and `ModelError` for just one bad answer.
    """

    async def async_data(
        self, task: str, messages: Sequence[ChatMessage], schema: vol.Schema
    ) -> Any:
        """Return data that should fit the schema."""

    def async_words(self, messages: Sequence[ChatMessage]) -> AsyncGenerator[str]:
        """Yield a reply, piece by piece."""
