"""The household's memory, on disk and in an index."""

import asyncio
from collections.abc import Callable, Collection
from copy import copy
from dataclasses import dataclass, field, replace
from heapq import nsmallest
from itertools import product
import time
from typing import Self

from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback

from ..const import DAY
from ..errors import refusal
from ..storage import RecordStore
from .entries import Entry, Kind, Speaker
from .index import Index, Match
from .statements import Statements, load_statements

MAX_FACTS, MAX_MOMENTS, MAX_LENGTH = 20_000, 2_000, 1_000
KEEP_ABOVE = 0.3
NEAREST = 20
INDEXED_AT_ONCE = 100
MOMENT_LIFE_S = 30 * DAY * 2  # times its importance

type MemoryListener = Callable[[Collection[Entry], Collection[Entry]], None]


@dataclass(slots=True)
class MemoryRecord:
    """Every memory, oldest first."""

    entries: list[Entry] = field(default_factory=list)


def memory_store(hass: HomeAssistant) -> RecordStore[MemoryRecord]:
    """Return the file that memories are kept in."""
    return RecordStore(hass, "memory", MemoryRecord, version=1, large=True)


def _index(language: str, entries: list[Entry]) -> Index:
    return Index(load_statements(language), entries)


class Memory:
    """Nothing is taken to be remembered or forgotten until the file says so."""

    def __init__(self, hass: HomeAssistant, store: RecordStore[MemoryRecord], index: Index) -> None:
        """Wrap what was loaded."""
        self.index = index
        self._indexes = {index.statements.language.code: index}
        self._hass = hass
        self._store = store
        self._lock = asyncio.Lock()
        self._listeners: list[MemoryListener] = []

    @classmethod
    async def async_load(cls, hass: HomeAssistant, language: str) -> Self:
        """Read the file and index it, off the loop."""
        store = memory_store(hass)
        record = await store.async_read() or MemoryRecord()
        return cls(hass, store, await hass.async_add_executor_job(_index, language, record.entries))

    async def async_in_language(self, code: str) -> Self:
        """Return the same memory, read by another language's rules."""
        if code not in self._indexes:
            async with self._lock:
                entries = list(self.index.entries.values())
                index = await self._hass.async_add_executor_job(_index, code, entries)
                self._indexes.setdefault(code, index)
        view = copy(self)
        view.index = self._indexes[code]
        return view

    @property
    def statements(self) -> Statements:
        """Return the reader of statements."""
        return self.index.statements

    @callback
    def async_listen(self, listener: MemoryListener) -> CALLBACK_TYPE:
        """Hear of the entries that were added and removed."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    def entries(self, speaker: Speaker) -> list[Entry]:
        """Return all that somebody may hear, newest first."""
        now = time.time()
        return [
            e
            for e in reversed(self.index.entries.values())
            if e.visible_to(speaker) and e.is_alive(now)
        ]

    def fact(self, text: str, speaker: Speaker, *, private: bool = False) -> Entry:
        """Return a statement as a fact: the speaker's if it is about them, else the household's.

        It is private if it is on the subject of one of their private facts, in whatever words.
        """
        private = private or self._is_on_a_private_subject(text, speaker)
        return self.with_privacy(Entry(text, time.time()), speaker, private=private)

    def with_privacy(self, fact: Entry, speaker: Speaker, *, private: bool) -> Entry:
        """Return one of the speaker's facts, or the household's, as private or as open."""
        own = private or self.statements.is_personal(fact.text)
        return replace(
            fact,
            person=speaker.person if own else None,
            private_to=speaker.user_id if private else None,
        )

    def _is_on_a_private_subject(self, text: str, speaker: Speaker) -> bool:
        if not speaker.user_id:
            return False
        if self.touches_a_secret(text, speaker):
            return True
        secrets = self.index.search(
            self.statements.terms(text), lambda entry: entry.private_to == speaker.user_id, NEAREST
        )
        return any(self.statements.is_about(text, match.entry.text) for match in secrets)

    def touches_a_secret(self, text: str, speaker: Speaker) -> bool:
        """Tell whether a statement would replace one of the speaker's private facts."""
        older = self.index.contradicted_by(self.fact(text, speaker, private=True))
        return any(entry.private_to for entry in older)

    def concerning(self, person: str) -> Callable[[Entry], bool]:
        """Return a test for what a person said of themselves, or anybody said of them."""
        name = self._name_terms(person)
        return lambda e: e.person == person or not name.isdisjoint(self.index.terms_of(e))

    def _name_terms(self, person: str | None) -> frozenset[str]:
        state = self._hass.states.get(person) if person else None
        return self.statements.terms(state.name) if state else frozenset()

    def recall(
        self, query: str, speaker: Speaker, *, about: str | None = None, limit: int = 3
    ) -> list[Match]:
        """Return the best matches. "My" means the speaker's, and `about` that person's."""
        now, terms = time.time(), self.statements.terms(query)
        own = about is None and self.statements.is_personal(query)
        concerns = self.concerning(about) if about else None

        def wanted(entry: Entry) -> bool:
            if not entry.visible_to(speaker) or not entry.is_alive(now):
                return False
            if concerns:
                return concerns(entry)
            return not own or entry.person in (None, speaker.person)

        matches = self.index.search(terms - self._name_terms(about) or terms, wanted, limit)
        if own and any(m.entry.person and m.coverage == matches[0].coverage for m in matches):
            return [match for match in matches if match.entry.person]
        return matches

    def described_by(
        self, query: str, speaker: Speaker, *, about: str | None = None
    ) -> list[Entry]:
        """Return every memory that has all the words of a query, for forgetting."""
        terms = self.statements.terms(query)
        if about and terms <= self._name_terms(about):
            return list(filter(self.concerning(about), self.entries(speaker))) if terms else []
        matches = self.recall(query, speaker, about=about, limit=MAX_FACTS + MAX_MOMENTS)
        return [match.entry for match in matches if match.coverage == 1]

    async def async_remember(
        self, entry: Entry, *, instead_of: Collection[Entry] = ()
    ) -> list[Entry]:
        """Keep a memory, and return those that it replaced."""
        if not entry.text.strip() or len(entry.text) > MAX_LENGTH:
            raise refusal("memory_length", limit=str(MAX_LENGTH))
        async with self._lock:
            if gone := [old for old in instead_of if old.id not in self.index.entries]:
                raise refusal("unknown_memory", id=gone[0].id)
            replaced = [*instead_of]
            replaced += [old for old in self._making_way_for(entry) if old not in instead_of]
            await self._async_commit([entry], replaced)
        return replaced

    def _making_way_for(self, entry: Entry) -> list[Entry]:
        """Return what a new memory displaces. No fact is ever dropped to make room."""
        same_kind = [old for old in self.index.entries.values() if old.kind is entry.kind]
        if entry.kind is Kind.MOMENT:
            excess = len(same_kind) + 1 - MAX_MOMENTS
            return nsmallest(excess, same_kind, key=lambda moment: moment.expires or 0)
        contradicted = self.index.contradicted_by(entry)
        if len(same_kind) - len(contradicted) >= MAX_FACTS:
            raise refusal("memory_full", limit=str(MAX_FACTS))
        return contradicted

    async def async_change(
        self, added: Collection[Entry] = (), removed: Collection[Entry] = ()
    ) -> None:
        """Add and remove entries as they are, without looking for contradictions."""
        async with self._lock:
            await self._async_commit(added, removed)

    async def async_expire(self, *_: object) -> None:
        """Drop the moments whose time is up."""
        now = time.time()
        if expired := [e for e in self.index.entries.values() if not e.is_alive(now)]:
            await self.async_change(removed=expired)

    async def _async_commit(self, added: Collection[Entry], removed: Collection[Entry]) -> None:
        gone = {entry.id for entry in (*removed, *added)}
        kept = [entry for entry in self.index.entries.values() if entry.id not in gone]
        await self._store.async_write(MemoryRecord([*kept, *added]))
        for index, entry in product(self._indexes.values(), (*removed, *added)):
            index.remove(entry)
        for count, (index, entry) in enumerate(product(self._indexes.values(), added), 1):
            index.add(entry)
            if not count % INDEXED_AT_ONCE:
                await asyncio.sleep(0)
        for listener in self._listeners:
            listener(added, removed)
