"""Read a number however it was said: in digits, in words, or in both."""

from collections.abc import Callable, Iterator, Mapping, Sequence
import re
from typing import Any

from unicode_rbnf import FormatPurpose, RbnfEngine

ORDINAL_MARK = "º"
NUMBER = re.compile(r"-?[0-9]{1,15}(?:\.[0-9]+)?")
HUNDRED = 100
LONGEST_SPELLING = 4  # words, as in "quatre vingt dix neuf"

type Words = tuple[str, ...]


def as_digits(value: float) -> str:
    """Write a number as the tokenizer does."""
    return f"{value:f}".rstrip("0").rstrip(".")


class Numbers:
    """One language's numbers: those below a hundred from RBNF, the rest from `spelling.yaml`."""

    def __init__(
        self, language: str, rules: Mapping[str, Any], split: Callable[[str], Words]
    ) -> None:
        """Spell the numbers out. This blocks."""
        self._scales = {word: int(size) for word, size in rules["scales"].items()}
        self._joiners = set(rules["joiners"])
        self._points = set(rules["points"])
        self._fractions = {split(words): part for words, part in rules["fractions"].items()}
        self._articles = set(rules.get("articles", ()))
        self._counted = set(rules.get("counted", ()))
        self._spelled = {split(words): digits for words, digits in _spellings(language)}
        for words in map(split, rules["not_numbers"]):
            self._spelled.pop(words, None)
        self.first_words = {words[0] for words in self._spelled} | self._scales.keys()

    def read(self, words: Words) -> tuple[str, int]:
        """Return the number that some words open with, and how many of them it takes.

        "Seven thirty" is two numbers, and "thirty seven" one. The French "un" is one only before
        what is counted with it.
        """
        if words[0] in self._articles and self._counted.isdisjoint(words[1:2]):
            return words[0], 1
        digits, taken = (words[0], 1) if NUMBER.fullmatch(words[0]) else _lead(self._spelled, words)
        if digits.endswith(ORDINAL_MARK):
            return digits, taken
        whole, scaled = self._scaled(float(digits or 0), words[taken:])
        if not taken + scaled:
            return words[0], 1
        part, more = self._fraction(words[taken + scaled :])
        if not scaled and not more:
            return digits, taken  # "07" and "7.30" stay as they are, for the clock
        return as_digits(whole + part), taken + scaled + more

    def _scaled(self, group: float, words: Words) -> tuple[float, int]:
        """Go on through "hundred", "thousand" and what follows each."""
        total, taken = 0.0, 0
        while taken < len(words) and (scale := self._scales.get(words[taken])):
            group = (group or 1) * scale
            if scale > HUNDRED:
                total, group = total + group, 0
            taken += 1
            joiner = 1 if self._joiners.intersection(words[taken : taken + 1]) else 0
            digits, length = _lead(self._spelled, words[taken + joiner :])
            if digits.isdigit():
                group += int(digits)
                taken += joiner + length
        return total + group, taken

    def _fraction(self, words: Words) -> tuple[float, int]:
        """Read "and a half", "1/2" or "point five"."""
        if words and words[0] in self._points:
            digits, length = _lead(self._spelled, words[1:])
            return (float(f"0.{digits}"), 1 + length) if digits.isdigit() else (0, 0)
        part, length = _lead(self._fractions, words)
        return float(part or 0), length


def _lead(table: Mapping[Words, str], words: Sequence[str]) -> tuple[str, int]:
    """Look up the longest opening of some words that a table has."""
    for length in range(min(len(words), LONGEST_SPELLING), 0, -1):
        if found := table.get(tuple(words[:length])):
            return found, length
    return "", 0


def _spellings(language: str) -> Iterator[tuple[str, str]]:
    engine = RbnfEngine.for_language(language)
    for purpose, mark in ((FormatPurpose.ORDINAL, ORDINAL_MARK), (FormatPurpose.CARDINAL, "")):
        for value in range(HUNDRED):
            for words in engine.format_number(value, purpose).text_by_ruleset.values():
                yield words.replace("\u00ad", ""), f"{value}{mark}"
