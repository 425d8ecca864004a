"""Find the few likeliest ways of tagging every word of a sentence."""

from collections.abc import Iterator
from dataclasses import dataclass

from ...language.templates import Sentence
from ..steps import Tag
from .lexicon import Lexicon
from .mending import mend
from .names import HomeNames

BEAM = 16
LONGEST_PHRASE = 8
# What a span costs. One phrase is cheaper than two, so the longest reading comes first.
_PATTERN_COST = {"number": 1.6, "bare_clock": 1.7, "ordinal": 1.5, "span": 1.1, "amount": 1.05}
PARTIAL_PLACE_COST = 1.2
PLACE_NAME_COST = 1.3  # a device that is called what a place is
WORD_COST = 1.5
PLURAL_NAME_COST = 2.6
UNKNOWN_COST = 3


@dataclass(frozen=True, slots=True)
class Path:
    """One way of reading some words."""

    tags: tuple[Tag, ...]
    cost: float


@dataclass(frozen=True, slots=True)
class _Span:
    end: int
    tags: tuple[Tag, ...]
    cost: float


class Lattice:
    """Every meaning of every stretch of a sentence."""

    def __init__(self, sentence: Sentence, lexicon: Lexicon, names: HomeNames) -> None:
        """Look the words up."""
        self._lexicon = lexicon
        self._names = names
        self.sentence = Sentence(sentence.text, mend(sentence.tokens, names))
        self._long_names = list(self._names_of_several_words())
        self._spans = [list(self._starting_at(index)) for index in range(len(self.sentence))]

    def paths(self, start: int = 0, end: int | None = None) -> list[Path]:
        """Return the cheapest ways through some of the words, cheapest first."""
        end = len(self.sentence) if end is None else end
        reached: dict[int, list[Path]] = {start: [Path((), 0)]}
        for index in range(start, end):
            best = sorted(reached.pop(index, ()), key=lambda path: path.cost)[:BEAM]
            for span in self._spans[index]:
                if span.end <= end:
                    longer = (Path(path.tags + span.tags, path.cost + span.cost) for path in best)
                    reached.setdefault(span.end, []).extend(longer)
        return sorted(reached.get(end, ()), key=lambda path: path.cost)[:BEAM]

    def joints(self) -> Iterator[tuple[int, int]]:
        """Yield where one clause could end and the next begin."""
        for index, spans in enumerate(self._spans[1:], 1):
            ends = [span.end for span in spans if span.tags[0].kind == "and"]
            if ends or self.sentence.tokens[index].after_pause:
                yield index, max(ends, default=index)

    def _names_of_several_words(self) -> Iterator[range]:
        keys = self.sentence.keys
        for start in range(len(keys)):
            for end in range(start + 2, min(len(keys), start + LONGEST_PHRASE) + 1):
                if keys[start:end] in self._names.exact:
                    yield range(start, end)

    def _starting_at(self, start: int) -> Iterator[_Span]:
        tokens = self.sentence.tokens
        for end in range(start + 1, min(len(tokens), start + LONGEST_PHRASE) + 1):
            yield from self._phrases(start, end)
            yield from self._home_words(start, end)
        for kind, pattern in self._lexicon.patterns:
            if match := pattern.match(self.sentence.line, self.sentence.offsets[start]):
                slots = {name: words.strip() for name, words in match.groupdict().items() if words}
                if self._lexicon.times.makes_sense(kind, slots):
                    end = self.sentence.index_at(match.end())
                    yield self._span(start, end, kind, slots, _PATTERN_COST.get(kind, 1))
        token = tokens[start]
        if self._describes_a_device(start):
            yield self._span(start, start + 1, "word", token.key, WORD_COST)
        elif token.word not in self._lexicon.steering:
            if token.key in self._names.by_word and not self._is_a_verb(start):
                yield self._span(start, start + 1, "word", token.key, WORD_COST)
            yield self._span(start, start + 1, "unknown", token.key, UNKNOWN_COST)

    def _phrases(self, start: int, end: int) -> Iterator[_Span]:
        tokens = self.sentence.tokens[start:end]
        words = tuple(token.word for token in tokens)
        # "Turn on the sound machine" is not about the sound.
        if any(start < name.start < end < name.stop for name in self._long_names):
            return
        for meaning in self._lexicon.phrases.get(words, ()):
            if meaning.tags[0][0] in ("act", "mode", "state") and self._is_a_noun(start, end):
                continue
            if meaning.tags[0][0] == "act" and self._is_a_preposition(start, end):
                continue
            if meaning.tags[0][0] == "dir" and self._is_of_a_name(start, end):
                continue
            if end == start + 1 and (self._describes_a_device(start) or self._says_which(start)):
                continue
            # Only a phrase's first tag owns its words; the rest are implied.
            tags = tuple(
                Tag(kind, value, () if index else words, start, tokens[0].after_pause)
                for index, (kind, value) in enumerate(meaning.tags)
            )
            yield _Span(end, tags, meaning.cost)

    def _describes_a_device(self, start: int) -> bool:
        """Tell "the reading light" and "the display lamp" from asking for a reading."""
        tokens, lexicon = self.sentence.tokens[start : start + 2], self._lexicon
        meanings = lexicon.phrases.get((tokens[0].word,), ())
        if not any(meaning.tags[0] == ("wh", "tell") for meaning in meanings):
            return False
        keys = tuple(token.key for token in tokens)
        return keys[1:] in lexicon.kind_words and bool(self._names.named(keys))

    def _says_which(self, start: int) -> bool:
        """Tell "the back door", which no other door will do for, from "turn it back on"."""
        sentence, lexicon = self.sentence, self._lexicon
        end = sentence.skip(lexicon.language.grammar.compile("<a_side>"), start)
        after_article = start > 0 and sentence.keys[start - 1] in lexicon.articles
        return end > start and (after_article or sentence.keys[end : end + 1] in lexicon.kind_words)

    def _is_a_noun(self, start: int, end: int) -> bool:
        """Tell "the vacuum" and "vacuum cleaner" from the verb, and "the heating" from the mode."""
        keys, kinds = self.sentence.keys, self._lexicon.kind_words
        if keys[start:end] not in kinds:
            return False
        after_article = start > 0 and keys[start - 1] in self._lexicon.articles
        in_a_compound = end < len(keys) and keys[start : end + 1] in kinds
        return after_article or in_a_compound

    def _is_of_a_name(self, start: int, end: int) -> bool:
        """Tell "the pump" and "the lower blind" from a direction."""
        keys = self.sentence.keys
        after_article = start > 0 and keys[start - 1] in self._lexicon.articles
        return after_article and end == start + 1 and keys[start] in self._names.by_word

    def _is_a_preposition(self, start: int, end: int) -> bool:
        """Tell "and on the landing" from switching it on."""
        sentence, lexicon = self.sentence, self._lexicon
        meanings = lexicon.phrases.get(sentence.keys[start:end], ())
        if all(meaning.tags[0][0] != "in" for meaning in meanings):
            return False
        opens = start == sentence.skip(lexicon.language.grammar.compile("<before_a_preposition>"))
        return opens and not lexicon.articles.isdisjoint(sentence.keys[end : end + 1])

    def _is_a_verb(self, start: int) -> bool:
        """Tell "switch it off" and "please switch off" from the device."""
        sentence, rule = self.sentence, self._lexicon.language.grammar.compile
        word = (sentence.tokens[start].word,)
        meanings = self._lexicon.phrases.get(word, ()) if word in self._lexicon.kind_words else ()
        if all(meaning.tags[0][0] != "verb" for meaning in meanings):
            return False
        opens = start == sentence.skip(rule("<openings>")) or sentence.tokens[start].after_pause
        opens = opens or sentence.skip(rule("<and_or_then>"), start - 1) == start
        return opens or sentence.skip(rule("<an_object>"), start + 1) > start + 1

    def _home_words(self, start: int, end: int) -> Iterator[_Span]:
        names, tokens = self._names, self.sentence.tokens[start:end]
        keys = tuple(token.key for token in tokens)
        kinds, place = self._lexicon.kind_words.get(keys, ()), names.places.get(keys)
        if len(keys) == 1 and self._is_a_verb(start):
            return
        for word in kinds:
            # "The garage" is a place first, and its door only if nothing else fits.
            yield self._span(start, end, "kind", word, PLACE_NAME_COST if place else 1)
        if place:
            yield self._span(start, end, "place", place, PARTIAL_PLACE_COST if place.partial else 1)
        if person := names.people.get(keys):
            yield self._span(start, end, "person", person, 1)
        if (entity_ids := names.exact.get(keys)) and not kinds:
            # "The kitchen lights" are all of them, even if one is called "Kitchen Light".
            pluralized = (
                tokens[-1].word != keys[-1]
                and tuple(t.word for t in tokens) not in names.as_written
            )
            cost = PLURAL_NAME_COST if pluralized else PLACE_NAME_COST if place else 1
            yield self._span(start, end, "name", frozenset(entity_ids), cost)

    def _span(self, start: int, end: int, kind: str, value: object, cost: float) -> _Span:
        tokens = self.sentence.tokens[start:end]
        last = tokens[-1]
        singular = self._lexicon.language.tokenize.singular(last.word)
        tag = Tag(
            kind,
            value,
            tuple(token.word for token in tokens),
            start,
            tokens[0].after_pause,
            plural=last.word != singular or last.word in self._lexicon.mass_nouns,
            loose=any(token.misheard for token in tokens),
        )
        return _Span(end, (tag,), cost)
