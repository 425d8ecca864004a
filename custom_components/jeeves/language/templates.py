"""Templates, compiled to regular expressions over normalized words or spelled out as phrases.

`(a|b)` is a choice, `[a]` is optional and `<name>` is a named piece. `{slot}` captures any words
and `{slot:name}` those of a piece. `*` is any words, `_` any one word, `#` a number, `#th` an
ordinal and `#:#` a clock time. `!<name>` says that a piece doesn't come next.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property
from itertools import accumulate
import re

from .numbers import NUMBER, ORDINAL_MARK, Words
from .spelling import without_accents
from .tokens import Token, Tokenizer

MOST_SPLITS = 4
_SYMBOL = re.compile(r"[()\[\]|]|!?<\w+>|\{[\w:]+\}|[^\s()\[\]|]+")
_FIXED = {
    "(": "(?:",
    ")": ")",
    "[": "(?:",
    "]": ")?",
    "|": "|",
    "*": r"(?:\S++ )+?",
    "_": r"\S++ ",
    "#": f"{NUMBER.pattern} ",
    "#th": f"[0-9]{{1,2}}{ORDINAL_MARK} ",
    "#:#": r"[0-9]{1,2}[:.][0-9]{2} ",
}


class Sentence:
    """Tokens laid out for matching: each word, then a space."""

    def __init__(self, text: str, tokens: Sequence[Token]) -> None:
        """Lay out `tokens`, which came from `text`."""
        self.text = text
        self.tokens = tokens
        self.line = "".join(f"{token.word} " for token in tokens)

    def __len__(self) -> int:
        """Count the words."""
        return len(self.tokens)

    @cached_property
    def offsets(self) -> list[int]:
        """Return where each word starts in the line, and where the last ends."""
        return [0, *accumulate(len(token.word) + 1 for token in self.tokens)]

    @cached_property
    def words(self) -> Words:
        """Return the normalized words."""
        return tuple(token.word for token in self.tokens)

    @cached_property
    def keys(self) -> Words:
        """Return the words as names are compared."""
        return tuple(token.key for token in self.tokens)

    @property
    def spoken(self) -> str:
        """Return the words as they were written. A bracket that they open is closed."""
        if not self.tokens:
            return ""
        end = self.tokens[-1].end
        said = self.text[self.tokens[0].start : end]
        is_open = said.count("(") > said.count(")") and self.text[end:].startswith(")")
        return f"{said})" if is_open else said

    def part(self, start: int, end: int | None = None) -> Sentence:
        """Return some of the words."""
        return Sentence(self.text, self.tokens[start:end])

    def index_at(self, offset: int) -> int:
        """Return the index of the word at an offset into the line."""
        return self.offsets.index(offset)

    def skip(self, pattern: re.Pattern[str], start: int = 0) -> int:
        """Return the index after what a pattern matches at `start`, or else `start`."""
        match = pattern.match(self.line, self.offsets[start])
        return self.index_at(match.end()) if match else start

    def has_at(self, pattern: re.Pattern[str], start: int) -> bool:
        """Tell whether a pattern matches at `start`, even if it only looks ahead."""
        return bool(pattern.match(self.line, self.offsets[start]))

    def spans(self, match: re.Match[str]) -> dict[str, range]:
        """Return where the words are that a template captured."""
        return {
            name: range(*map(self.index_at, match.span(name)))
            for name, words in match.groupdict().items()
            if words
        }

    def slots(self, match: re.Match[str]) -> dict[str, Sentence]:
        """Return what a template captured."""
        return {name: self.part(span.start, span.stop) for name, span in self.spans(match).items()}

    def splits(self, pattern: re.Pattern[str], span: range) -> Iterator[dict[str, range]]:
        """Yield each way in which some words fit a template, shortest first slot first.

        "Add go to the bank to my list" can be split at either "to".
        """
        line, start, end = self.line, self.offsets[span.start], self.offsets[span.stop]
        for _ in range(MOST_SPLITS):
            if not (match := pattern.fullmatch(line, start, end)):
                return
            yield (slots := self.spans(match))
            joint = min((slot.stop for slot in slots.values()), default=span.stop)
            if joint == span.stop:
                return
            # With the word after the slot blotted out, the slot has to reach past it.
            offset = self.offsets[joint]
            line = f"{line[:offset]}~{line[offset + 1 :]}"


class Grammar:
    """Compiles templates against one language's named pieces."""

    def __init__(self, tokenizer: Tokenizer, pieces: Mapping[str, str]) -> None:
        """Keep the pieces."""
        self._tokenizer = tokenizer
        self._pieces = pieces
        self._sources: dict[str, str] = {}
        self._compiled: dict[str, re.Pattern[str]] = {}
        self._symbol_needs = cache(self._needs_of_symbol)

    def compile(self, template: str) -> re.Pattern[str]:
        """Compile a template."""
        if template not in self._compiled:
            self._compiled[template] = re.compile(self._source(template))
        return self._compiled[template]

    def phrases(self, template: str) -> list[str]:
        """Spell out a template that has no slots and no wildcards."""
        return self._choice(iter(_SYMBOL.findall(template)))

    def _choice(self, symbols: Iterator[str]) -> list[str]:
        """Spell out the symbols up to the bracket that closes this choice."""
        done, heads = list[str](), [""]
        for symbol in symbols:
            if symbol in ")]":
                break
            if symbol == "|":
                done, heads = done + heads, [""]
                continue
            if symbol in "([":
                tails = self._choice(symbols) + ([""] if symbol == "[" else [])
            else:
                tails = self.phrases(self._pieces[symbol[1:-1]]) if symbol[0] == "<" else [symbol]
            heads = [f"{head} {tail}".strip() for head in heads for tail in tails]
        return done + heads

    def needs(self, template: str) -> list[Words]:
        """Return groups of words. Whatever fits a template has a word of each."""
        return self._choice_needs(iter(_SYMBOL.findall(template)))

    def _choice_needs(self, symbols: Iterator[str]) -> list[Words]:
        """Return what the symbols need, up to the bracket that closes this choice."""
        branches: list[list[Words]] = [[]]
        for symbol in symbols:
            if symbol in ")]":
                break
            if symbol == "|":
                branches.append([])
            elif symbol == "(":
                branches[-1] += self._choice_needs(symbols)
            elif symbol == "[":
                self._choice_needs(symbols)  # passed over, as it may be left out
            else:
                branches[-1] += self._symbol_needs(symbol)
        if len(branches) == 1:
            return branches[0]
        if not all(branches):
            return []
        return [tuple({word for branch in branches for word in _rarest(branch)})]

    def _needs_of_symbol(self, symbol: str) -> list[Words]:
        if symbol in _FIXED or symbol.startswith("!<"):
            return []
        if symbol.startswith("<"):
            return self.needs(self._pieces[symbol[1:-1]])
        if symbol.startswith("{"):
            _, _, piece = symbol[1:-1].partition(":")
            return self._symbol_needs(f"<{piece}>") if piece else []
        return [self._spellings(word) for word in self._tokenizer.words(symbol)]

    def _source(self, template: str) -> str:
        if template not in self._sources:
            self._sources[template] = f"(?:{''.join(map(self._symbol, _SYMBOL.findall(template)))})"
        return self._sources[template]

    def _symbol(self, symbol: str) -> str:
        if symbol in _FIXED:
            return _FIXED[symbol]
        if symbol.startswith("!<"):
            return f"(?!{self._symbol(symbol[1:])})"
        if symbol.startswith("<"):
            return self._source(self._pieces[symbol[1:-1]])
        if symbol.startswith("{"):
            name, _, piece = symbol[1:-1].partition(":")
            return f"(?P<{name}>{self._source(self._pieces[piece] if piece else '*')})"
        return "".join(map(self._word, self._tokenizer.words(symbol)))

    def _word(self, word: str) -> str:
        choices = "|".join(map(re.escape, spellings := self._spellings(word)))
        return f"(?:{choices}) " if spellings[1:] else f"{choices} "

    def _spellings(self, word: str) -> Words:
        """Return a word, and the other word that it becomes if its accents are left out."""
        plain = without_accents(word)
        is_one = plain == word or self._tokenizer.words(plain) == (word,)
        return (word,) if is_one else (word, plain)


def _rarest(groups: list[Words]) -> Words:
    """Choose the group that says most about a sentence. Long words are the rarer."""
    return max(groups, key=lambda words: min(map(len, words)))


class Templates[T]:
    """Some templates and what each stands for.

    Compiling hundreds would take most of a language's loading time and a megabyte. So each waits
    for the first sentence that has the words which it needs.
    """

    def __init__(self, grammar: Grammar, entries: Iterable[tuple[T, str]]) -> None:
        """Work out what each template needs. This blocks."""
        self._grammar = grammar
        self._entries = [(each, template, grammar.needs(template)) for each, template in entries]

    def likely_in(self, sentence: Sentence) -> list[tuple[T, re.Pattern[str]]]:
        """Return those that could fit some of a sentence, in order."""
        lacks = set(sentence.words).isdisjoint
        return [
            (each, self._grammar.compile(template))
            for each, template, needs in self._entries
            if not any(map(lacks, needs))
        ]
