"""Read sums and measures by a language's `sums.yaml`. Elsewhere their words mean other things."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
import re
from typing import Any

from ...language.language import Language
from ...language.numbers import NUMBER, Words
from ..sums.arithmetic import Sign, Sum, Term
from ..sums.measures import GAS_MARK, SMALLER, Conversion

_DEGREES = "degrees"  # of whichever scale isn't named
_WRITTEN = re.compile(rf"{NUMBER.pattern}|[0-9]+|[0-9]/[1-9]")


@dataclass(frozen=True, slots=True)
class _Word:
    """What a phrase of a sum stands for: its section of `sums.yaml`, and its key there."""

    section: str
    value: str


class SumWords:
    """One language's words for signs, shares, measures and ingredients."""

    def __init__(self, language: Language) -> None:
        """Index the words. This blocks."""
        file: Mapping[str, Any] = language.files["sums"]
        self._words = {
            language.tokenize.keys(phrase): _Word(section, value)
            for section in ("signs", "shares", "measures", "ingredients", "idle")
            for value, template in file[section].items()
            for phrase in language.grammar.phrases(f"({template})")
        }
        self._longest = max(map(len, self._words))

    def terms(self, keys: Words) -> tuple[Term, ...] | None:
        """Return the terms of some words, if that is all that they are."""
        words = self._look_up(keys)
        return None if words is None else _terms(words)

    def conversion(self, given: Words, wanted: Words, implied: str | None) -> Conversion | None:
        """Read "half a cup of flour" and "grams". With no other wanted, the measure stays."""
        words = self._look_up(given)
        to = [_Word("measures", implied)] if implied else self._look_up(wanted or given)
        if not words or not to or len(measures := _values(to, "measures")) != 1:
            return None
        ingredient = next(iter(_values(words + to, "ingredients")), None)
        amounts = _amounts([word for word in words if word.section != "ingredients"])
        other_scale = "fahrenheit" if measures[0] == "celsius" else "celsius"
        amounts = tuple((n, other_scale if name == _DEGREES else name) for n, name in amounts)
        wanted_in = other_scale if measures[0] == _DEGREES else measures[0]
        return Conversion(amounts, wanted_in, ingredient) if amounts else None

    def _look_up(self, keys: Words) -> list[_Word] | None:
        found = []
        while keys:
            lengths = range(min(len(keys), self._longest), 0, -1)
            if length := next((n for n in lengths if keys[:n] in self._words), 0):
                found.append(self._words[keys[:length]])
            elif _WRITTEN.fullmatch(keys[0]):
                found.append(_Word("numbers", keys[0]))
            else:
                return None
            keys = keys[length or 1 :]
        return [word for word in found if word.section != "idle"]


def _values(words: list[_Word], section: str) -> list[str]:
    return [word.value for word in words if word.section == section]


def _terms(words: list[_Word]) -> tuple[Term, ...] | None:
    """Return a sum's terms. A share multiplies its neighbour: "three quarters", "double 12"."""
    terms, before = list[Term](), None
    for word in words:
        if word.section not in ("signs", "shares", "numbers"):
            return None
        pair = {word.section, before}
        if "shares" in pair and not pair & {"signs", None}:
            terms.append(Sign.TIMES)
        terms.append(Sign(word.value) if word.section == "signs" else _number(word.value))
        before = word.section
    return tuple(terms)


def _number(written: str) -> float:
    return float(Fraction(written) if "/" in written else written)


def _amounts(words: list[_Word]) -> tuple[tuple[float, str], ...]:
    """Read "6 pounds 4 ounces", "five foot ten" and "gas mark 6"."""
    if words[:1] == [_Word("measures", GAS_MARK)]:
        words = [*words[1:], words[0]]
    groups, waiting = list[tuple[list[_Word], str | None]](), list[_Word]()
    for word in words:
        if word.section == "measures":
            groups.append((waiting, word.value))
            waiting = []
        elif waiting or word.section != "signs" or word.value == Sign.MINUS:  # not "of", "and"
            waiting.append(word)
    if waiting and groups:
        is_a_share = bool(_values(waiting, "shares"))  # "a cup and a half"
        groups.append((waiting, groups[-1][1] if is_a_share else SMALLER.get(groups[-1][1] or "")))
    amounts = [(_amount(count), measure) for count, measure in groups]
    known = tuple((n, measure) for n, measure in amounts if n is not None and measure)
    return known if len(known) == len(amounts) else ()


def _amount(words: list[_Word]) -> float | None:
    if words[-1:] == [_Word("signs", Sign.TIMES)]:  # "a quarter of a cup"
        words = words[:-1]
    terms = _terms(words) if words else (1.0,)
    try:
        return Sum(terms).value() if terms and Sum(terms).is_well_formed else None
    except ArithmeticError, ValueError:
        return None
