"""Look up every meaning of every stretch of a sentence, in the lexicon and the home's names."""

from collections.abc import Iterator
from itertools import product
from typing import Any, NamedTuple

from ...language.numbers import Words
from ...language.sounds import likeness
from ...language.templates import Sentence
from ..mention import KindWord
from .frames import labels_of
from .lexicon import Meaning
from .names import HomeNames
from .tags import MARKERS, Label, Tag

LONGEST_NAME, LONGEST_GAP, LONGEST_MISHEARD = 8, 5, 3  # words
# What a span costs. One phrase is cheaper than two, so the longest reading comes first.
GAPPED_COST = 0.9
PARTIAL_PLACE_COST = 1.2
PLACE_NAME_COST = 1.3  # a device that is called what a place is
WORD_COST = 1.5
MARKER_COST = 1.5  # a word: within a clause, a dialogue act is only ever the last resort
PLURAL_NAME_COST = 2.6
UNKNOWN_COST = 3
RESPELLING_COST = 0.1
RULE_WORD_GAIN = 0.05
MISHEARD_COST = 2  # and more, the less alike they are
# How alike a word has to be. Before a kind of device there are fewer to choose from, and words
# with an "of" or an "in" among them are no name as they stand.
SAME_WORD, NEAR_MISS, NEAR_MISS_BEFORE_A_KIND, NEAR_MISS_OF_NONSENSE = 0.8, 0.8, 0.72, 0.58
NEAR_VERB = 0.65
SHORTEST_SLIP = 6  # letters: a shorter homophone is too often a word of its own
_VERBS = frozenset({Label.VERB, Label.ACT, Label.DIR})


class Span(NamedTuple):
    """One meaning of some words, with the labels by which frames and senses know it."""

    end: int
    tags: tuple[Tag, ...]
    cost: float
    labels: frozenset[str]

    @classmethod
    def of(cls, end: int, tags: tuple[Tag, ...], cost: float) -> Span:
        """Work out the labels."""
        return cls(end, tags, cost, frozenset().union(*map(labels_of, tags)))

    def plus(self, *tags: Tag, cost: float = 0) -> Span:
        """Return it with more tags, which own no words."""
        implied = (tag._replace(start=self.tags[0].start) for tag in tags)
        return Span.of(self.end, (*self.tags, *implied), self.cost + cost)


class Finder:
    """Finds the spans of one sentence."""

    def __init__(self, sentence: Sentence, names: HomeNames, *, as_rule: bool = False) -> None:
        """Keep the sentence. Read `as_rule`, it may have the words that only rules have."""
        self._as_rule = as_rule
        self._sentence = sentence
        self._names = names
        self._lexicon = names.lexicon
        self._likely_patterns = names.lexicon.patterns.likely_in(sentence)

    def known(self) -> list[list[Span]]:
        """Return the spans that start at each word."""
        found = [
            [*self._phrases(start), *self._patterns(start), *self._home_words(start)]
            for start in range(len(self._sentence))
        ]
        for start, spans in enumerate(found):
            for verb, particle in self._gapped(start):
                spans.append(verb)
                found[particle.end - 1].append(particle)
            for name in [span for span in spans if Label.NAME in span.labels]:
                # "Turn on the sound machine" is not about the sound.
                for earlier in found[:start]:
                    earlier[:] = [span for span in earlier if not start < span.end < name.end]
            spans.extend(self._respelled(start, is_known=any(s.end == start + 1 for s in spans)))
        return found

    def rule_labels(self) -> set[str]:
        """Return the labels that the words could have in a rule, and nowhere else."""
        return {
            tag.label
            for start in range(len(self._sentence))
            for _, meaning in self._lexicon.rule_phrases.opening(self._sentence.words[start:])
            for tag in meaning.tags
        }

    def unknown(self, start: int) -> Span:
        """Return the span of a word that has no meaning. A figure is never passed over as one."""
        key = self._sentence.keys[start]
        label = Label.FIGURE if key[0].isdigit() else Label.UNKNOWN
        return self._span(start, start + 1, label, key, UNKNOWN_COST)

    def misheard(self, start: int, end: int, kinds: list[KindWord]) -> Iterator[Span]:
        """Yield the name that some words sound like, given the kinds of device that follow them."""
        names, heard = self._names, self._sentence.words[start:end]
        of_the_kind = set().union(*(names.by_kind[word.kind] for word in kinds))

        def is_possible(key: str) -> bool:
            if not kinds:  # "the garbage light" may be the garage's, but "the garbage" is no door
                return (key,) not in self._lexicon.kind_words
            place = names.places.get((key,))
            there = names.in_areas(place.areas) if place else set()
            return not of_the_kind.isdisjoint(there | names.with_words([key]))

        key, score = names.sounds.nearest(heard, is_possible)
        needed = NEAR_MISS_BEFORE_A_KIND if kinds else NEAR_MISS
        if kinds and heard[1:] and heard[-1] in self._lexicon.steering:
            needed = NEAR_MISS_OF_NONSENSE
        if score >= needed and key not in self._sentence.keys[start:end]:
            for span in self._named(start, end, (key,)):
                if Label.KIND not in span.labels:
                    yield span.plus(Tag(Label.GUESSED), cost=MISHEARD_COST - score)

    def misheard_verb(self, start: int) -> Iterator[Span]:
        """Yield the verb that a word sounds like."""
        verb, score = self._lexicon.verbs.nearest(self._sentence.words[start : start + 1])
        if score >= NEAR_VERB and verb != self._sentence.words[start]:
            for meaning in self._lexicon.phrases[verb,]:
                span = self._meaning(start, start + 1, meaning)
                yield span.plus(Tag(Label.GUESSED, Label.VERB), cost=MISHEARD_COST - score)

    def _phrases(self, start: int) -> Iterator[Span]:
        words = self._sentence.words[start:]
        for length, meaning in self._lexicon.phrases.opening(words):
            yield self._meaning(start, start + length, meaning)
        if self._as_rule:
            for length, meaning in self._lexicon.rule_phrases.opening(words):
                yield self._meaning(start, start + length, meaning).plus(cost=-RULE_WORD_GAIN)

    def _gapped(self, start: int) -> Iterator[tuple[Span, Span]]:
        """Yield a verb and its particle, where only their object stands between them."""
        words = self._sentence.words[start:]
        for length, (particle, meaning) in self._lexicon.gapped.opening(words):
            if (index := self._position_of(particle, start + length)) is not None:
                verb = self._meaning(start, start + length, meaning).plus(Tag(Label.GAPPED))
                after = self._span(index, index + 1, Label.PARTICLE, None, GAPPED_COST)
                yield verb._replace(cost=meaning.cost * GAPPED_COST), after

    def _position_of(self, particle: str, start: int) -> int | None:
        """Look no further than an "and", or if particles come last, than a verb after one."""
        is_last, is_joined = self._lexicon.particle_last, False
        stop = None if is_last else start + LONGEST_GAP + 1
        for index, token in enumerate(self._sentence.tokens[start:stop], start):
            if token.word == particle and not token.after_pause:
                return index
            labels = {each.tags[0].label for each in self._lexicon.phrases.get((token.word,), ())}
            is_joined = is_joined or Label.AND in labels
            if token.after_pause or (is_joined and (not is_last or labels & _VERBS)):
                break
        return None

    def _patterns(self, start: int) -> Iterator[Span]:
        """Yield each pattern's longest match, and the next, as a last number may be another's."""
        sentence, offset = self._sentence, self._sentence.offsets[start]
        for meaning, pattern in self._likely_patterns:
            if not (longest := pattern.match(sentence.line, offset)):
                continue
            cut = sentence.offsets[sentence.index_at(longest.end()) - 1]
            for match in filter(None, (longest, pattern.match(sentence.line, offset, cut))):
                slots = {name: words.strip() for name, words in match.groupdict().items() if words}
                if self._lexicon.times.makes_sense(slots):
                    yield self._meaning(start, sentence.index_at(match.end()), meaning, slots)

    def _home_words(self, start: int) -> Iterator[Span]:
        keys = self._sentence.keys
        for end in range(start + 1, min(len(keys), start + LONGEST_NAME) + 1):
            if not self._names.knows(keys[end - 1]):
                return
            yield from self._named(start, end, keys[start:end])

    def _named(self, start: int, end: int, keys: Words) -> Iterator[Span]:
        """Yield what some words are, if they stand for these keys."""
        names, words = self._names, self._sentence.words[start:end]
        kinds, place = self._lexicon.kind_words.get(keys, ()), names.places.get(keys)
        for word in kinds:
            # "The garage" is a place first, and its door only if nothing else fits.
            yield self._span(start, end, Label.KIND, word, PLACE_NAME_COST if place else 1)
        if place:
            cost = PARTIAL_PLACE_COST if place.partial else 1
            yield self._span(start, end, Label.PLACE, place, cost)
        if person := names.people.get(keys):
            yield self._span(start, end, Label.PERSON, person, 1)
        if (entity_ids := names.with_name(keys)) and not kinds:
            cost = PLACE_NAME_COST if place else 1
            # "The kitchen lights" are all of them, even if one is called "Kitchen Light".
            if self._lexicon.is_plural(words) and words not in names.plural_names:
                cost = PLURAL_NAME_COST
            yield self._span(start, end, Label.NAME, frozenset(entity_ids), cost)
        if len(keys) == 1 and names.has_word(keys[0]) and keys[0] not in self._lexicon.steering:
            part = self._span(start, end, Label.WORD, keys[0], WORD_COST)
            is_plural = part.tags[0].plural and words[0] not in names.written_words  # "the Sonos"
            yield part._replace(tags=(part.tags[0]._replace(plural=is_plural),))

    def _respelled(self, start: int, *, is_known: bool) -> Iterator[Span]:
        """Yield names that were written apart, together or otherwise: "bed room", "kitchin"."""
        names, words, keys = self._names, self._sentence.words, self._sentence.keys
        if start + 1 < len(words) and words[start] not in self._lexicon.steering:
            for span in self._named(start, start + 2, (words[start] + keys[start + 1],)):
                yield span.plus(cost=RESPELLING_COST)
        for pair in names.compounds(keys[start]):
            yield from self._compound(start, pair, is_known=is_known)
        if is_known or len(keys[start]) < SHORTEST_SLIP:
            return
        if (same := names.sounds.homophone(keys[start])) and likeness(
            same, keys[start]
        ) >= SAME_WORD:
            for span in self._named(start, start + 1, (same,)):
                if Label.KIND not in span.labels:
                    yield span.plus(Tag(Label.INDIRECT), cost=RESPELLING_COST)

    def _compound(self, start: int, pair: Words, *, is_known: bool) -> Iterator[Span]:
        """Yield a word as two: of one name, or a place and a kind as in "Flurlicht"."""
        if self._names.with_words(pair):
            word = self._span(start, start + 1, Label.WORD, pair[1], WORD_COST)
            yield word.plus(Tag(Label.WORD, pair[0]))
        if not is_known:
            yield from self._named(start, start + 1, pair)
            for part, head in product(*(self._named(start, start + 1, (key,)) for key in pair)):
                yield head.plus(part.tags[0]._replace(words=()), cost=part.cost)

    def _meaning(
        self, start: int, end: int, meaning: Meaning, slots: dict[str, str] | None = None
    ) -> Span:
        first, *implied = (tag._replace(start=start) for tag in meaning.tags)
        words, paused = self._sentence.words[start:end], self._sentence.tokens[start].after_pause
        first = first._replace(words=words, after_pause=paused, slots=slots or first.slots)
        if first.label == Label.KIND:  # its object picks the device: "water the lawn"
            keys = self._sentence.keys[end - 1 : end]
            first = first._replace(value=KindWord(first.value.kind, keys, narrows=True))
        elif first.label == Label.JOB:
            first = first._replace(plural=self._lexicon.is_plural(words))
        cost = MARKER_COST * len(words) if first.label in MARKERS else meaning.cost
        return Span.of(end, (first, *implied), cost)

    def _span(self, start: int, end: int, label: str, value: Any, cost: float) -> Span:
        words, paused = self._sentence.words[start:end], self._sentence.tokens[start].after_pause
        plural = self._lexicon.is_plural(words)
        tag = Tag(label, value, words=words, start=start, plural=plural, after_pause=paused)
        return Span.of(end, (tag,), cost)
