"""Give each of a word's spellings and forms the one that a language's files are read in."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
import re
from typing import Any
import unicodedata

from .numbers import ORDINAL_MARK

_WORD = re.compile(r"[^\W\d_]+")


def without_accents(word: str) -> str:
    """Spell a word as a transcript that lacks accents would."""
    if word.isascii() or word.endswith(ORDINAL_MARK):
        return word
    return "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c))


class Spelling:
    """One language's respellings: those listed, its verbs' forms, and its words without accents."""

    def __init__(self, rules: Mapping[str, Any], written: str) -> None:
        """Work them out, given all that is `written` in the language's files."""
        forms = dict(_forms(rules.get("forms", {})))
        listed: dict[str, str] = forms | rules["respellings"]
        self._clitics: dict[str, str] = rules.get("clitics", {})
        # A joined pronoun moves a verb's accent. Of "apagué" and "apague", it follows the second.
        verbs = sorted(forms, reverse=True) if self._clitics else ()
        self._verbs = {without_accents(verb): listed[verb] for verb in verbs}
        known = {*_WORD.findall(written.casefold()), *listed}
        self.respellings = {
            plain: listed.get(word, self.without_clitics(word))
            for word in sorted(known, reverse=True)
            # Without its accent "apagué" is another word, which is left as it is.
            if (plain := without_accents(word)) not in known
        } | listed
        self._compounds = [re.compile(each, re.IGNORECASE) for each in rules.get("compounds", ())]
        self.parts = lru_cache(maxsize=1024)(self._parts)

    def _parts(self, word: str) -> tuple[tuple[int, int], ...]:
        """Return where each of the words in a compound begins and ends. They may be compounds."""
        for pattern in self._compounds if word.casefold() not in self.respellings else ():
            if not (match := pattern.fullmatch(word)):
                continue
            spans = [match.span(group) for group in range(1, pattern.groups + 1) if match[group]]
            if len(spans) > 1:
                return tuple(
                    (start + first, start + last)
                    for start, end in spans
                    for first, last in self._parts(word[start:end])
                )
        return ((0, len(word)),)

    def without_clitics(self, word: str) -> str:
        """Part a verb of `forms` from the pronouns that are joined to it, as in "apágala"."""
        for ending, pronouns in self._clitics.items():
            stem = without_accents(word.removesuffix(ending)) if word.endswith(ending) else ""
            if verb := self._verbs.get(stem):
                return f"{verb} {pronouns}"
        return word


def _forms(stems_by_endings: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    """Yield each stem with each of its endings, and with the first of them."""
    for endings, stems in stems_by_endings.items():
        usual, *others = (ending.lstrip("-").replace("_", " ") for ending in endings.split())
        for stem in stems.split():
            yield stem + usual, stem + usual
            yield from ((stem + ending, stem + usual) for ending in others)
