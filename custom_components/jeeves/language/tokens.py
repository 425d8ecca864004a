"""Split text into normalized words, with numbers as digits however they were said."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
import re
from sys import intern
from typing import Any, NamedTuple

from .numbers import NUMBER, ORDINAL_MARK, Numbers, Words
from .spelling import Spelling, without_accents

LONGEST_NUMBER = 12  # words
_LETTERS = r"[^\W\d_½¼¾]+(?:['\u2019][^\W\d_]+)*"
# Only between numbers, and a minus only with spaces: "Disney+" and "555-1234" have no signs.
_SIGN = r"(?:(?<=[\d%])|(?<=[\d%] )|^)[+*\u00d7÷/^](?= ?\d|$)|(?:(?<=\d )|^)-(?= \d|$)"
_PLAIN = re.compile(r"[a-zà-öø-ÿœ ]*")
_WITHIN_A_PHRASE = re.compile(r"[\s'\u2019-]+")
_PAUSE = re.compile(r"[,;.!?¡¿:(\u2013\u2014]")


class Token(NamedTuple):
    """One word. Its `key` is its singular without accents, by which names are compared."""

    word: str
    key: str
    start: int
    end: int
    after_pause: bool = False


def _any_of(choices: Iterable[str]) -> str:
    return "|".join(choices) or "(?!)"


def _lower(word: str) -> str:
    return word.casefold().replace("\u2019", "'")


class Tokenizer:
    """One language's spelling rules, from its `spelling.yaml`."""

    def __init__(self, language: str, rules: Mapping[str, Any], written: str = "") -> None:
        """Prepare the rules, given all that is `written` in the language's files. This blocks."""
        numbers = rules["numbers"]
        self._spelling = Spelling(rules, written)
        beginnings: dict[str, str] = rules["contracted_beginnings"]
        self._respellings = self._spelling.respellings | beginnings
        phrases = [words.split() for words in self._respellings if " " in words]
        elided = (beginning.replace("'", "['\u2019]") for beginning in beginnings)
        self._has_compounds = "compounds" in rules
        self._thousands = numbers["thousands_mark"]
        self._pattern = re.compile(
            r"\d{1,2}:\d\d|[1-3]/[2-4]\b"
            rf"|(?P<grouped>\d{{1,3}}(?:{re.escape(self._thousands)}\d{{3}})+)(?!\d)"
            rf"|(?P<ordinal>\d{{1,4}})(?:{'|'.join(numbers['ordinal_endings'])})\b"
            r"|(?P<number>(?:(?<![\w-])-)?\d+(?:[.,]\d+)?)"
            rf"|(?P<phrase>{_any_of(map(_WITHIN_A_PHRASE.pattern.join, phrases))})\b"
            rf"|{_any_of(elided)}|{_LETTERS}|[%°&½¼¾]|{_SIGN}",
            re.IGNORECASE,
        )
        self._endings: dict[str, str] = rules["contracted_endings"]
        self._possessive, self._copula = rules["possessive"], rules["copula"]
        self._after_copula = set(rules["after_copula"])
        self._predicates = set(rules["predicates"])
        self._plurals = [(re.compile(ending), singular) for ending, singular in rules["plurals"]]
        self.singular = lru_cache(maxsize=2048)(self._singular)
        self._numbers = Numbers(language, numbers, self._split)
        self._in_context = self._numbers.first_words | {words[-1] for words in phrases}

    def __call__(self, text: str) -> list[Token]:
        """Tokenize."""
        return list(self._with_numbers(list(self._tokens(text))))

    def words(self, text: str) -> Words:
        """Return just the words. Most of a lexicon's thousands of phrases are so already."""
        if _PLAIN.fullmatch(text) and self._in_context.isdisjoint(words := text.split()):
            if self._has_compounds:
                words = [
                    word[slice(*part)] for word in words for part in self._spelling.parts(word)
                ]
            respelled = " ".join(map(self._word, words)).split()
            if self._in_context.isdisjoint(respelled):
                return tuple(map(intern, respelled))
        return tuple(token.word for token in self(text))

    def keys(self, text: str) -> Words:
        """Return just the keys."""
        return tuple(token.key for token in self(text))

    def _singular(self, word: str) -> str:
        for ending, singular in self._plurals:
            if ending.search(word):
                return intern(without_accents(ending.sub(singular, word)))
        return intern(without_accents(word))

    def _split(self, text: str) -> Words:
        return tuple(token.word for token in self._tokens(text))

    def _matches(self, text: str) -> Iterator[re.Match[str]]:
        """Find the words. Each part of a compound is one, so that it can be spoken back alone."""
        for match in self._pattern.finditer(text):
            if not self._has_compounds or not match[0].isalpha():
                yield match
                continue
            for start, end in self._spelling.parts(match[0]):
                yield from self._pattern.finditer(text, match.start() + start, match.start() + end)

    def _tokens(self, text: str) -> Iterator[Token]:
        matches, end = list(self._matches(text)), 0
        for index, match in enumerate(matches):
            following = [_lower(later[0]) for later in matches[index + 1 : index + 3]]
            paused = bool(index and _PAUSE.search(text, end, match.start()))
            end = match.end()
            for word in self._respelled(match, following).split():
                # Interned, as the lexicon and the home's names repeat a few words many times over.
                yield Token(intern(word), self.singular(word), match.start(), end, paused)
                paused = False

    def _respelled(self, match: re.Match[str], following: list[str]) -> str:
        word = _lower(match[0])
        match match.lastgroup:
            case "grouped":
                return word.replace(self._thousands, "")
            case "ordinal":
                return f"{int(match['ordinal'])}{ORDINAL_MARK}"
            case "number":
                return word.replace(",", ".")
            case "phrase":
                word = _WITHIN_A_PHRASE.sub(" ", word)
        is_contracted = "'" in word and word not in self._respellings
        return self._uncontracted(word, following) if is_contracted else self._word(word)

    def _word(self, word: str) -> str:
        if word in self._respellings:
            return self._respellings[word]
        return self._spelling.without_clitics(word)

    def _uncontracted(self, word: str, following: list[str]) -> str:
        if word.endswith(self._possessive):
            owner = word.removesuffix(self._possessive)
            is_predicate = len(following) == 1 and following[0] in self._predicates
            states = is_predicate or self._after_copula.intersection(following[:1])
            return f"{owner} {self._copula}" if states else owner
        for ending, meaning in self._endings.items():
            if word.endswith(ending):
                return f"{word.removesuffix(ending)} {meaning}"
        return word.replace("'", "")

    def _with_numbers(self, tokens: list[Token]) -> Iterator[Token]:
        index = 0
        while index < len(tokens):
            token, taken = tokens[index], 1
            if token.word in self._numbers.first_words or NUMBER.fullmatch(token.word):
                run = [token.word]
                for later in tokens[index + 1 : index + LONGEST_NUMBER]:
                    if later.after_pause:
                        break
                    run.append(later.word)
                digits, taken = self._numbers.read(tuple(run))
                token = token._replace(word=digits, key=digits, end=tokens[index + taken - 1].end)
            yield token
            index += taken
