"""Recall by meaning, for a question that shares no word with its answer."""

from array import array
import asyncio
from collections.abc import Collection
from contextlib import suppress
from itertools import batched
import math
from operator import itemgetter

from homeassistant.core import callback

from ..home.home import Home
from ..memory.book import Memory
from ..memory.entries import Entry, Kind, Speaker
from ..models.model import ModelError
from ..models.slots import Embedder
from .request import ContextType

BATCH = 32
SIMILAR_FROM = 0.3  # all-MiniLM-L6-v2 puts a paraphrase with no word in common just above this


class RecallByMeaning:
    """A vector for each fact that isn't private. They are not stored, but made at each start."""

    def __init__(self, home: Home, memory: Memory, embedder: Embedder) -> None:
        """Follow the memory."""
        self._home = home
        self._memory = memory
        self._embedder = embedder
        self._vectors: dict[str, array[float]] = {}
        self._task: asyncio.Task[None] | None = None
        home.entry.async_on_unload(memory.async_listen(self._changed))
        self._changed((), ())

    @callback
    def _changed(self, added: Collection[Entry], removed: Collection[Entry]) -> None:
        for entry in (*added, *removed):
            self._vectors.pop(entry.id, None)
        allowed = ContextType.RECENT_MEMORY.is_on(self._home.entry.options)
        if allowed and (not self._task or self._task.done()):
            self._task = self._home.entry.async_create_background_task(
                self._home.hass, self._async_catch_up(), "embed memories"
            )

    def _missing(self) -> list[Entry]:
        entries = self._memory.index.entries.values()
        return [
            e
            for e in entries
            if e.kind is Kind.FACT and not e.private_to and e.id not in self._vectors
        ]

    async def _async_catch_up(self) -> None:
        with suppress(ModelError):
            while missing := self._missing():
                for entries in batched(missing, BATCH, strict=False):
                    vectors = await self._embedder.async_embed([entry.text for entry in entries])
                    for entry, vector in zip(entries, vectors, strict=True):
                        if entry.id in self._memory.index.entries:
                            self._vectors[entry.id] = _unit(vector)

    async def async_nearest(self, question: str, speaker: Speaker) -> Entry | None:
        """Return the speaker's or the household's fact that is closest, if it is close."""
        self._changed((), ())
        facts = [
            (e, self._vectors[e.id])
            for e in self._memory.entries(speaker)
            if e.id in self._vectors and e.person in (None, speaker.person)
        ]
        try:
            asked = _unit((await self._embedder.async_embed([question]))[0]) if facts else None
        except ModelError:
            return None
        return (
            await self._home.hass.async_add_executor_job(_nearest, asked, facts) if asked else None
        )


def _unit(vector: list[float]) -> array[float]:
    length = math.hypot(*vector) or 1
    return array("f", (x / length for x in vector))


def _nearest(asked: array[float], facts: list[tuple[Entry, array[float]]]) -> Entry | None:
    scored = [
        (math.sumprod(asked, vector), entry) for entry, vector in facts if len(vector) == len(asked)
    ]
    similarity, entry = max(scored, key=itemgetter(0), default=(0, None))
    return entry if similarity >= SIMILAR_FROM else None
