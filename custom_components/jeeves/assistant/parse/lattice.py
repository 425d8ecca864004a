"""Find the few likeliest ways of tagging every word of a clause."""

from collections.abc import Iterator
from functools import cached_property
from heapq import nsmallest
from operator import itemgetter
from typing import NamedTuple

from ...language.templates import Sentence
from .frames import load_frames
from .names import HomeNames
from .spans import LONGEST_MISHEARD, UNKNOWN_COST, Finder, Span
from .tags import IDLE, Label, Tag, Tags

BEAM = 16
# What senses see at a clause's edges, and at a comma.
START, END, PAUSE = "start", "end", "pause"
RULED_OUT = "nothing"
_BEFORE_THE_START = frozenset({Label.FILLER, Label.POLITE, Label.AND, Label.LEAD})

type _Trail = tuple[float, Span | None, _Trail | None]


class Path(NamedTuple):
    """One way of reading some words."""

    tags: Tags
    cost: float
    labels: frozenset[str]


class Lattice:
    """Every meaning of every stretch of a sentence."""

    def __init__(self, sentence: Sentence, names: HomeNames, *, as_rule: bool = False) -> None:
        """Look the words up."""
        self.sentence = sentence
        self.names = names
        self.as_rule = as_rule
        self._finder = Finder(sentence, names, as_rule=as_rule)
        self._spans = self._finder.known()
        for start, spans in enumerate(self._spans):
            if all(span.end > start + 1 for span in spans):
                spans.append(self._finder.unknown(start))
        self._sensed_spans: dict[range, dict[int, list[Span]]] = {}
        self._paths: dict[range, list[Path]] = {}

    @cached_property
    def _labels(self) -> tuple[list[set[str]], list[set[str]], dict[tuple[int, int], set[str]]]:
        """Return the labels that end and that start at each position, and each stretch's own."""
        ending = [set[str]() for _ in range(len(self.sentence) + 1)]
        starting = [set[str]() for _ in range(len(self.sentence) + 1)]
        same: dict[tuple[int, int], set[str]] = {}
        for start, spans in enumerate(self._spans):
            for span in spans:
                same.setdefault((start, span.end), set()).update(span.labels)
                starting[start] |= span.labels
                ending[span.end] |= span.labels
                if Label.ARTICLE in span.labels and Label.IN in ending[start]:
                    ending[span.end].add(Label.IN)  # "in the" is as good as "in"
        for index, token in enumerate(self.sentence.tokens):
            if token.after_pause:  # words on either side of one are no neighbours
                ending[index], starting[index] = {PAUSE}, {PAUSE}
        return ending, starting, same

    def spans(self, clause: range) -> dict[int, list[Span]]:
        """Return the meanings of the words from each position, by their senses in a clause."""
        if clause not in self._sensed_spans:
            edges = self._edges(clause)
            self._sensed_spans[clause] = {i: self._sensed(i, clause, *edges) for i in clause}
        return self._sensed_spans[clause]

    def ends(self, start: int, *labels: str) -> list[int]:
        """Return where the spans from a position end that can have one of some labels."""
        spans = self._spans[start] if start < len(self._spans) else ()
        return [span.end for span in spans if span.tags[0].label in labels]

    def paths(self, clause: range) -> list[Path]:
        """Return the cheapest ways through a clause, cheapest first. There is at least one."""
        if clause not in self._paths:
            self._paths[clause] = self._cheapest(self.spans(clause), clause)
        return self._paths[clause]

    def paths_of(self, labels: frozenset[str], part: range, clause: range) -> list[Path]:
        """Return the cheapest ways through a part of a clause that have none but some labels."""
        spans = {
            start: [
                span
                for span in self.spans(clause)[start]
                if span.end <= part.stop and all(tag.label in labels for tag in span.tags)
            ]
            for start in part
        }
        return self._cheapest(spans, part)

    @cached_property
    def may_be_a_rule(self) -> bool:
        """Tell whether any word is one that a rule opens with."""
        labels = self._finder.rule_labels().union(*(s.labels for at in self._spans for s in at))
        return not labels.isdisjoint(load_frames().groups["opening_a_rule"])

    def guessed_paths(self, clause: range) -> list[Path]:
        """Return the cheapest ways through a clause if some of its words were misheard."""
        spans = {start: list(own) for start, own in self.spans(clause).items()}
        likeliest, never = self.paths(clause)[0].tags, load_frames().groups["never_misheard"]
        fixed = {i for tag in likeliest if tag.label in never for i in range(tag.start, tag.end)}
        unknown = {tag.start for tag in likeliest.of(Label.UNKNOWN, Label.STRANGER)}
        for start in clause:
            for end in range(start + 1, min(start + LONGEST_MISHEARD, clause.stop) + 1):
                if end - 1 in fixed:
                    break
                kinds = [
                    s.tags[0].value for s in spans.get(end, ()) if s.tags[0].label == Label.KIND
                ]
                if kinds or unknown.intersection(range(start, end)):
                    spans[start] += self._finder.misheard(start, end, kinds)
            if any(Label.WORD in span.labels for span in spans[start]) and self.ends(
                start + 1, Label.PLACE
            ):
                spans[start].append(
                    self._finder.unknown(start)
                )  # "the front porch", and a Front Door
        spans[clause.start] += self._finder.misheard_verb(clause.start)
        return self._cheapest(spans, clause)

    def _edges(self, clause: range) -> tuple[set[int], set[int]]:
        """Return the positions that only idle words part from a clause's start, and its end."""
        first, last = {clause.start}, {clause.stop}
        for start in clause:
            if start in first:
                first.update(self.ends(start, *_BEFORE_THE_START))
        for start in reversed(clause):
            if last.intersection(self.ends(start, *IDLE)):
                last.add(start)
        return first, last

    def _sensed(self, start: int, clause: range, first: set[int], last: set[int]) -> list[Span]:
        ending, starting, same = self._labels
        left = ending[start] if start > clause.start else set()
        left = left | {START} if start in first else left
        kept: list[Span] = []
        for span in self._spans[start]:
            if span.end <= clause.stop:
                right = starting[span.end] if span.end < clause.stop else set()
                right = right | {END} if span.end in last else right
                kept += self._by_senses(span, same[start, span.end], left, right)
        if all(span.end > start + 1 for span in kept):
            unknown = self._finder.unknown(start)
            kept += self._by_senses(unknown, set(), left, starting[start + 1])
        return kept

    def _by_senses(
        self, span: Span, same: set[str], left: set[str], right: set[str]
    ) -> Iterator[Span]:
        first, added = span.tags[0], list[Tag]()
        for sense in self.names.lexicon.senses:
            if sense.labels.isdisjoint(span.labels):
                continue
            if not sense.applies(first.words, same, left, right):
                continue
            added += sense.adds
            if sense.becomes == RULED_OUT:
                return
            if sense.becomes:
                cost = UNKNOWN_COST if sense.becomes == Label.STRANGER else span.cost
                span = Span.of(span.end, (first._replace(label=sense.becomes, value=None),), cost)
                break
        yield span.plus(*added) if added else span

    def _cheapest(self, spans: dict[int, list[Span]], clause: range) -> list[Path]:
        reached: dict[int, list[_Trail]] = {clause.start: [(0, None, None)]}
        for start in clause:
            best = nsmallest(BEAM, reached.pop(start, ()), key=itemgetter(0))
            for span in spans[start]:
                longer = [(trail[0] + span.cost, span, trail) for trail in best]
                reached.setdefault(span.end, []).extend(longer)
        paths = list(map(_path, nsmallest(BEAM, reached.get(clause.stop, ()), key=itemgetter(0))))
        # A verb and its particle are read together or not at all.
        paired = [p for p in paths if (Label.GAPPED in p.labels) == (Label.PARTICLE in p.labels)]
        return paired or paths


def _path(end: _Trail) -> Path:
    spans: list[Span] = []
    trail: _Trail | None = end
    while trail and (span := trail[1]):
        spans.append(span)
        trail = trail[2]
    tags = Tags(tag for span in reversed(spans) for tag in span.tags)
    return Path(tags, round(end[0], 2), frozenset().union(*(span.labels for span in spans)))
