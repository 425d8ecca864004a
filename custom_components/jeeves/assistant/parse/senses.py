"""Let a word's sense depend on its neighbours. A language's `senses.yaml` explains the fields."""

from collections.abc import Mapping, Set as AbstractSet
from dataclasses import dataclass
from typing import Any

from ...language.language import Language
from ...language.numbers import Words
from .tags import Tags, written_tags


@dataclass(frozen=True, slots=True)
class Sense:
    """When one reading of some words is ruled out, becomes another, or says more."""

    labels: frozenset[str]
    words: frozenset[Words]
    also: frozenset[str]
    after: frozenset[str]
    not_after: frozenset[str]
    before: frozenset[str]
    not_before: frozenset[str]
    becomes: str | None
    adds: Tags

    @classmethod
    def of(cls, entry: Mapping[str, Any], language: Language) -> Sense:
        """Read an entry."""

        def labels(field: str) -> frozenset[str]:
            return frozenset(entry.get(field, ()))

        return cls(
            labels=labels("of"),
            words=frozenset(map(language.tokenize.words, entry.get("words", ()))),
            also=labels("also"),
            after=labels("after"),
            not_after=labels("not_after"),
            before=labels("before"),
            not_before=labels("not_before"),
            becomes=entry.get("becomes"),
            adds=written_tags(entry.get("adds", "")),
        )

    def applies(
        self, words: Words, same: AbstractSet[str], left: AbstractSet[str], right: AbstractSet[str]
    ) -> bool:
        """Judge by the labels that the same words, and those on either side, can have."""
        return (
            (not self.words or words in self.words)
            and not (self.also and self.also.isdisjoint(same))
            and not (self.after and self.after.isdisjoint(left))
            and not (self.before and self.before.isdisjoint(right))
            and self.not_after.isdisjoint(left)
            and self.not_before.isdisjoint(right)
        )
