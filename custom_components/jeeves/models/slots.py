"""The quick and the strong model, each with a deadline, validation and back-off."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator, Sequence
from contextlib import aclosing, asynccontextmanager
from dataclasses import dataclass
import time
from typing import TYPE_CHECKING, Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.helpers.importlib import async_import_module
import voluptuous as vol

from ..const import (
    CONF_EMBEDDING_MODEL,
    CONF_MODEL_DEADLINE,
    CONF_QUICK_MODEL,
    CONF_STRONG_MODEL,
)
from ..faults import Fault, ServerError
from ..servers import Outage
from .model import ChatMessage, Model, ModelError
from .sentences import async_sentences

if TYPE_CHECKING:
    from .endpoint import Endpoint

DEFAULT_DEADLINE_S = 15
MOST_SENTENCES = 30


class Guard:
    """Gives a server's calls a deadline, and leaves it alone for a while after it fails."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry, name: str) -> None:
        """Start with the server taken to be up."""
        self.outage = Outage(hass, name)
        self._deadline_s: float = entry.options.get(CONF_MODEL_DEADLINE, DEFAULT_DEADLINE_S)
        self._resting_until = 0.0
        entry.async_on_unload(self.outage.async_clear)

    @asynccontextmanager
    async def call(self) -> AsyncIterator[None]:
        """Run one call, or refuse it at once while backing off."""
        if time.monotonic() < self._resting_until:
            raise ModelError(self.outage.cause or "")
        try:
            async with asyncio.timeout(self._deadline_s):
                yield
        except TimeoutError:
            late = ServerError(Fault.SLOW_MODEL, seconds=f"{self._deadline_s:g}")
            raise self._failed(late) from None
        except ServerError as error:
            raise self._failed(error) from None
        self.outage.async_recovered()

    def _failed(self, error: ServerError) -> ModelError:
        cause = self.outage.async_failed(error)
        self._resting_until = time.monotonic() + self.outage.retry_s
        return ModelError(cause)


@dataclass(frozen=True, slots=True)
class Slot:
    """A model that is safe to call."""

    model: Model
    guard: Guard

    async def async_data(
        self, task: str, messages: Sequence[ChatMessage], schema: vol.Schema
    ) -> Any:
        """Return data that does fit the schema. No back end can be relied on to check."""
        async with self.guard.call():
            data = await self.model.async_data(task, messages, schema)
        try:
            return schema(data)
        except vol.Invalid:
            raise ModelError("its answer does not fit the schema") from None

    async def async_sentences(self, messages: Sequence[ChatMessage]) -> AsyncGenerator[str]:
        """Yield a reply. Each sentence has the deadline, so a flow isn't cut but a trickle is."""
        async with (
            aclosing(self.model.async_words(messages)) as pieces,
            aclosing(async_sentences(pieces)) as sentences,
        ):
            for _ in range(MOST_SENTENCES):
                async with self.guard.call():
                    sentence = await anext(sentences, None)
                if sentence is None:
                    return
                yield sentence


@dataclass(frozen=True, slots=True)
class Embedder:
    """An embedding model that is safe to call."""

    endpoint: Endpoint
    name: str
    guard: Guard

    async def async_embed(self, texts: Sequence[str]) -> list[list[float]]:
        """Return a vector for each text."""
        async with self.guard.call():
            return await self.endpoint.async_embed(self.name, texts)


@dataclass(frozen=True, slots=True)
class Models:
    """Whatever the user has set up. With only one model, it fills both slots."""

    quick: Slot | None = None
    strong: Slot | None = None
    embedder: Embedder | None = None


async def async_load_models(hass: HomeAssistant, entry: ConfigEntry) -> Models:
    """Return the models in the options."""
    if not any(map(entry.options.get, (CONF_QUICK_MODEL, CONF_STRONG_MODEL, CONF_EMBEDDING_MODEL))):
        return Models()
    clients = await async_import_module(hass, f"{__package__}.clients")
    models: Models = clients.models_of(hass, entry)
    return models
