"""Split text into normalized words, with numbers as digits however they were said."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
import re
from sys import intern
from typing import Any
import unicodedata

from unicode_rbnf import FormatPurpose, RbnfEngine

_WORD = re.compile(
    r"\d{1,2}:\d\d|(?:(?<![\w-])-)?\d+(?:\.\d+)?(?:(?:st|nd|rd|th)\b)?|[^\W\d_]+(?:['\u2019][^\W\d_]+)*|[%°&]",
    re.IGNORECASE,
)
_PLAIN = re.compile(r"[a-z ]*")
_PAUSE = re.compile(r"[,;.!?:]")
_NUMBER = re.compile(r"-?[0-9]{1,12}(?:\.[0-9]+)?")
_ORDINAL = re.compile(r"([0-9]{1,4})(?:st|nd|rd|th)")
TEN, HUNDRED, THOUSAND = 10, 100, 1000


@dataclass(frozen=True, slots=True)
class Token:
    """One word. Its `key` is its singular, by which names are compared."""

    word: str
    key: str
    start: int
    end: int
    after_pause: bool = False
    misheard: bool = False  # the key is a guess

    @property
    def number(self) -> float | None:
        """Return the word's value, if it is a number."""
        return float(self.word) if _NUMBER.fullmatch(self.word) else None


def _fold(word: str) -> str:
    word = word.casefold().replace("\u2019", "'")
    if word.isascii():
        return word
    return "".join(c for c in unicodedata.normalize("NFKD", word) if not unicodedata.combining(c))


class Tokenizer:
    """One language's spelling rules, from its `spelling.yaml`."""

    def __init__(self, language: str, rules: Mapping[str, Any]) -> None:
        """Prepare the rules. This blocks."""
        self._respellings: dict[str, str] = rules["respellings"]
        self._endings: dict[str, str] = rules["contracted_endings"]
        self._possessive, self._copula = rules["possessive"], rules["copula"]
        self._after_copula = set(rules["after_copula"])
        self._predicates = set(rules["predicates"])
        self._plurals: list[tuple[re.Pattern[str], str]] = [
            (re.compile(pattern), singular) for pattern, singular in rules["plurals"]
        ]
        self._joiners: dict[str, str] = rules["number_words"]
        self._numbers = dict(_spelled_numbers(language))
        self._never_compound = set(rules["never_compound"])
        self._rewritten = {*self._respellings, *self._numbers, *self._joiners}

    def singular(self, word: str) -> str:
        """Strip a plural ending."""
        for pattern, singular in self._plurals:
            if pattern.search(word):
                return pattern.sub(singular, word)
        return word

    def __call__(self, text: str) -> list[Token]:
        """Tokenize."""
        return self._join_numbers(list(self._words(text)))

    def words(self, text: str) -> tuple[str, ...]:
        """Return just the words. Most of a lexicon's thousands of phrases are so already."""
        if _PLAIN.fullmatch(text) and self._rewritten.isdisjoint(words := text.split()):
            return tuple(map(intern, words))
        return tuple(token.word for token in self(text))

    def keys(self, text: str) -> tuple[str, ...]:
        """Return just the keys."""
        return tuple(token.key for token in self(text))

    def _words(self, text: str) -> Iterator[Token]:
        matches, end = list(_WORD.finditer(text)), 0
        for index, match in enumerate(matches):
            following = _fold(matches[index + 1][0]) if index + 1 < len(matches) else ""
            is_predicate = index + 2 == len(matches) and following in self._predicates
            states = is_predicate or following in self._after_copula
            paused = bool(index and _PAUSE.search(text, end, match.start()))
            end = match.end()
            for word in self._expand(_fold(match[0]), states=states).split():
                # Interned, as the lexicon and the home's names repeat a few words many times over.
                yield Token(intern(word), intern(self.singular(word)), match.start(), end, paused)
                paused = False

    def _expand(self, word: str, *, states: bool) -> str:
        """Respell a word. With `states`, what follows it shows a possessive ending to be "is"."""
        if word in self._respellings:
            return self._respellings[word]
        if ordinal := _ORDINAL.fullmatch(word):
            return f"{int(ordinal[1])}th"
        if "'" not in word:
            return word
        if word.endswith(self._possessive):
            owner = word.removesuffix(self._possessive)
            return f"{owner} {self._copula}" if states else owner
        for ending, meaning in self._endings.items():
            if word.endswith(ending):
                return f"{word.removesuffix(ending)} {meaning}"
        return word.replace("'", "")

    def _join_numbers(self, tokens: list[Token]) -> list[Token]:
        joined, index = [], 0
        while index < len(tokens):
            token = tokens[index]
            if token.word in self._numbers or self._joiners.get(token.word) in ("100", "1000"):
                digits, index = self._read_number(tokens, index)
                token = replace(token, word=digits, key=digits, end=tokens[index - 1].end)
            else:
                index += 1
            joined.append(token)
        return joined

    def _read_number(self, tokens: Sequence[Token], start: int) -> tuple[str, int]:
        """Read as many words as make one number: "seven thirty" is two, "thirty seven" one."""
        total, value, room, index = 0, 0, HUNDRED, start
        while index < len(tokens) and not (index > start and tokens[index].after_pause):
            word, joiner = tokens[index].word, self._joiners.get(tokens[index].word)
            after = self._numbers.get(tokens[index + 1].word) if index + 1 < len(tokens) else None
            if word in self._numbers and (index == start or word not in self._never_compound):
                part, ordinal = self._numbers[word]
                if part >= room:
                    break
                value, room = value + part, TEN if part > TEN and not part % TEN else 0
                if ordinal:
                    return f"{total + value}th", index + 1
            elif joiner == "100" and value < HUNDRED:
                value, room = (value or 1) * HUNDRED, HUNDRED
            elif joiner == "1000" and not total:
                total, value, room = (value or 1) * THOUSAND, 0, HUNDRED
            elif joiner == "." and after and after[0] < TEN:
                return f"{total + value}.{after[0]}", index + 2
            elif not (joiner == "+" and room == HUNDRED and after):
                break
            index += 1
        return str(total + value), index


def _spelled_numbers(language: str) -> Iterator[tuple[str, tuple[int, bool]]]:
    """Yield each one-word number below a hundred, with its value and whether it is an ordinal."""
    engine = RbnfEngine.for_language(language)
    for value in (*range(20), *range(20, HUNDRED, TEN)):
        for purpose in (FormatPurpose.CARDINAL, FormatPurpose.ORDINAL):
            word = _fold(engine.format_number(value, purpose).text)
            yield word, (value, purpose is FormatPurpose.ORDINAL)
