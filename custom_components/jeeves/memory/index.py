"""Find memories by their words."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from heapq import nlargest
from itertools import islice
import math

from .entries import Entry, Kind
from .statements import Statements

MOST_CANDIDATES = 100


@dataclass(frozen=True, slots=True)
class Match:
    """A memory, and the share of the query that it covers, weighted by how rare each word is."""

    entry: Entry
    coverage: float


class Index:
    """Every memory, oldest first, with an inverted index of their terms."""

    def __init__(self, statements: Statements, entries: Iterable[Entry]) -> None:
        """Index the entries. For many of them, this blocks."""
        self.statements = statements
        self.entries: dict[str, Entry] = {}
        self._terms: dict[str, frozenset[str]] = {}
        self._postings: dict[str, dict[str, None]] = defaultdict(dict)
        for entry in entries:
            self.add(entry)

    def add(self, entry: Entry) -> None:
        """Index a memory."""
        self.entries[entry.id] = entry
        self._terms[entry.id] = self.statements.terms(entry.text)
        for term in self._terms[entry.id]:
            self._postings[term][entry.id] = None

    def remove(self, entry: Entry) -> None:
        """Drop a memory, and every trace of its words."""
        self.entries.pop(entry.id, None)
        for term in self._terms.pop(entry.id, ()):
            del self._postings[term][entry.id]
            if not self._postings[term]:
                del self._postings[term]

    def terms_of(self, entry: Entry) -> frozenset[str]:
        """Return the terms of a memory that is in the index."""
        return self._terms[entry.id]

    def search(
        self, terms: frozenset[str], wanted: Callable[[Entry], bool], limit: int
    ) -> list[Match]:
        """Return the best matches: by coverage, then facts before moments, then the newest."""
        weights = self._weights(terms)
        total = sum(weights.values())
        matches = (
            Match(entry, round(sum(weights[t] for t in terms & self._terms[entry.id]) / total, 3))
            for entry in islice(
                filter(wanted, self._candidates(terms)), max(limit, MOST_CANDIDATES)
            )
        )
        return nlargest(limit, matches, key=_rank)

    def _weights(self, terms: frozenset[str]) -> dict[str, float]:
        """Weigh terms by rarity. One that no memory has weighs as the rarest that one has."""
        known = {
            term: math.log(2 + len(self.entries) / (1 + len(self._postings[term])))
            for term in terms
            if term in self._postings
        }
        return dict.fromkeys(terms, max(known.values(), default=1)) | known

    def _candidates(self, terms: frozenset[str]) -> Iterator[Entry]:
        """Yield the memories with every term that is known, then the rest by their rarest."""
        known = frozenset(term for term in terms if term in self._postings)
        seen = set()
        for entry in self._having(known):
            seen.add(entry.id)
            yield entry
        for ids in sorted((self._postings[term] for term in sorted(known)), key=len):
            for entry_id in reversed(ids):
                if entry_id not in seen:
                    seen.add(entry_id)
                    yield self.entries[entry_id]

    def _having(self, terms: frozenset[str]) -> Iterator[Entry]:
        """Yield the memories that have all of some terms, newest first."""
        rarest = min((self._postings.get(term, {}) for term in terms), key=len, default={})
        return (self.entries[key] for key in reversed(rarest) if terms <= self._terms[key])

    def contradicted_by(self, fact: Entry) -> list[Entry]:
        """Return the facts that a new one replaces."""
        topic = self.statements.topic(fact.text)
        # Where a thing is holds for everybody, whoever says so; the rest is each person's own.
        shared = topic.shape == "place" and not topic.owned and not fact.private_to
        return [
            old
            for old in self._having(frozenset(topic.words))
            if old.kind is Kind.FACT
            and (shared or old.person == fact.person)
            and _may_replace(fact, old)
            and topic.replaces(self.statements.topic(old.text))
        ]


def _rank(match: Match) -> tuple[float, bool, float]:
    return match.coverage, match.entry.kind is Kind.FACT, match.entry.created


def _may_replace(fact: Entry, old: Entry) -> bool:
    """Keep others from touching a private fact, and a private one from hiding the household's."""
    return old.private_to == fact.private_to or (old.private_to is None and old.person is not None)
