"""Fit the ways of tagging a clause to the frames, and rank the fits against the live home."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import groupby, product
from operator import attrgetter
import re

from ...language.templates import Sentence
from ..intents import Intent
from ..mention import Count, Mention
from ..parse.frames import Frame, load_frames
from ..parse.lattice import Lattice, Path
from ..parse.lexicon import RARE_COST
from ..parse.mentions import NAMING
from ..parse.requests import make_request
from ..parse.tags import Label, Tag, Tags
from ..request import Evidence, Grasp, Problem, Request
from ..resolve import resolve
from ..resolve.situation import Situation
from .free_text import template_requests
from .lists import lists_meant

# However a sentence is cut up, no more words than this are read, so none holds the loop up.
WORD_BUDGET = 170
LONGEST_GUESS = 18  # words
_SENTENCE_END = re.compile(r"[.!?](?!\w)")
_ASKED = (Tag(Label.QUESTION), Tag(Label.QUESTION_MARK))
_MISHEARD_VERB = f"{Label.GUESSED}.{Label.VERB}"
_UNREAD = Request(Intent.UNKNOWN, Grasp.NONE)


class Reader:
    """Reads any stretch of one sentence."""

    def __init__(self, sentence: Sentence, situation: Situation, *, as_rule: bool = False) -> None:
        """Look the words up."""
        self.sentence = sentence
        self.lattice = Lattice(sentence, situation.names, as_rule=as_rule)
        self._words_left = WORD_BUDGET
        self._read: dict[range, tuple[Situation, Request]] = {}

    def words(self, span: range) -> Sentence:
        """Return some of the words."""
        return self.sentence.part(span.start, span.stop)

    def words_of(self, request: Request) -> str:
        """Return the words that were read as a request, if it is just as `clause` gave it."""
        spans = (span for span, (_, read) in self._read.items() if read is request)
        return self.words(next(spans, range(0))).spoken

    def likeliest(self, span: range) -> Path:
        """Return the likeliest tagging of some words."""
        return self._paths(span)[0]

    def afford(self, span: range) -> bool:
        """Take some words out of the budget, and tell whether it had room for them."""
        self._words_left -= len(span)
        return bool(span) and self._words_left >= 0

    def clause(self, span: range, situation: Situation) -> Request:
        """Return the best reading of some words as one request."""
        if (before := self._read.get(span)) and before[0] is situation:
            return before[1]
        if not self.afford(span):
            return _UNREAD
        paths = self._paths(span)
        readings = [*template_requests(self.lattice, span, situation)]
        if all(reading.grasp < Grasp.WHOLE for reading in readings):
            readings.append(self._best_request(paths, situation) or _UNREAD)
        if all(reading.grasp < Grasp.TOPIC for reading in readings):
            readings.append(self._fallback(paths, span, situation))
        best = max(readings, key=lambda reading: (reading.grasp, reading is not _UNREAD))
        self._read[span] = (situation, best)
        return best

    def guess(self, span: range, situation: Situation) -> Request | None:
        """Return the command that some words would be, had a few been misheard or unsaid."""
        frames = load_frames().guesses
        if not 0 < len(span) <= LONGEST_GUESS:
            return None
        # A misheard verb can look like a question word, but not like a whole question.
        likeliest = self.likeliest(span).labels
        held_back = likeliest if Label.BE in likeliest else likeliest - {Label.QUESTION, Label.WH}
        if any(frame.bars & held_back for frame in frames):
            return None
        for path in self._marked(self.lattice.guessed_paths(span), span):
            if Label.SPAN in likeliest - path.labels:
                continue  # the "half" of "half an hour" is no level
            for frame, _ in _in_order(frames, [path]):
                if (guess := self._fit(frame, path, situation)) and _is_worth_asking(
                    guess, path, situation
                ):
                    return replace(
                        guess, grasp=Grasp.WHOLE, evidence=Evidence.GUESSED, subject=(), text=""
                    )
        return None

    def fragments(self, span: range, situation: Situation) -> list[Request]:
        """Return the partial requests that some words could be, likeliest first."""
        paths = self._paths(span) if self.afford(span) else []
        fits = (self._fit(*pair, situation) for pair in _in_order(load_frames().fragments, paths))
        return sorted(filter(None, fits), key=lambda fragment: -fragment.grasp)

    def _best_request(self, paths: list[Path], situation: Situation) -> Request | None:
        """Return the fullest reading; of equals the likeliest tagging's, then the first frame's."""
        best: Request | None = None
        names: list[Tag] = []
        for frame, path in _in_order(load_frames().requests, paths):
            if _takes_apart(names, path) or not (request := self._fit(frame, path, situation)):
                continue
            if request.evidence is Evidence.GUESSED and not request.problem:
                continue
            if best and best.grasp is Grasp.WHOLE:  # only what is at hand beats a far-off choice
                is_alike = (request.change, request.when) == (best.change, best.when)
                if is_alike and not request.problem and _is_at_hand(request.targets, situation):
                    return request
                continue
            options = [option for choice in request.choices for option in choice.options]
            if request.grasp is Grasp.WHOLE and (not options or _is_at_hand(options, situation)):
                return request
            if request.problem is Problem.UNABLE:
                names += path.tags.of(Label.NAME)
            if not best or request.grasp > best.grasp:
                best = request
        return best

    def _fallback(self, paths: list[Path], span: range, situation: Situation) -> Request:
        """Return the first topic or hint that fits, or else what little is known."""
        for frame in load_frames().fallbacks:
            for _, path in _in_order([frame], paths):
                if request := self._fit(frame, path, situation):
                    if request.intent is not Intent.READ_LIST:
                        return request
                    lists = lists_meant(path.tags, situation, exactly=False)
                    return replace(request, targets=tuple(lists))
        unknown = make_request(_UNREAD, paths[0].tags, Tags(), self.lattice, situation.now)
        return replace(unknown or _UNREAD, text=self.words(span).spoken)

    def _fit(self, frame: Frame, path: Path, situation: Situation) -> Request | None:
        if (spare := frame.left_over(path.tags)) is None:
            return None
        grasp = min(frame.grasp, Grasp.PARTIAL) if spare else frame.grasp
        blank = Request(frame.intent, grasp, context=frame.context)
        tags = Tags((*path.tags, *frame.implies))
        request = make_request(blank, tags, spare, self.lattice, situation.now)
        return request and resolve(request, situation)

    def _paths(self, span: range) -> list[Path]:
        return self._marked(self.lattice.paths(span), span)

    def _marked(self, paths: list[Path], span: range) -> list[Path]:
        """Let a question mark make a question of what isn't worded as an order."""
        is_asked_for = any(self.lattice.ends(index, Label.RULE) for index in range(span.start))
        if is_asked_for or not self.has_question_mark(span):
            return paths
        labels = {tag.label for tag in _ASKED}
        return [
            path
            if path.labels & {Label.ORDER, Label.REQUEST}
            else Path(Tags((*path.tags, *_ASKED)), path.cost, path.labels | labels)
            for path in paths
        ]

    def has_question_mark(self, span: range) -> bool:
        """Tell whether some words are in a sentence that ends in one."""
        after = self.sentence.tokens[span.stop - 1].end if span else 0
        mark = _SENTENCE_END.search(self.sentence.text, after)
        return bool(mark and mark[0] == "?")


def _in_order(frames: list[Frame], paths: list[Path]) -> Iterator[tuple[Frame, Path]]:
    """Yield each frame with each path that has what it needs, the likeliest paths first."""
    present = frozenset().union(*(path.labels for path in paths))
    frames = [frame for frame in frames if frame.could_fit(present)]
    for cost, group in groupby(paths, key=attrgetter("cost")) if frames else ():
        # A rarer reading of a word is no way around a frame's bars.
        if round(cost - paths[0].cost, 2) >= RARE_COST:
            frames = [frame for frame in frames if frame.bars.isdisjoint(paths[0].labels)]
        for frame, path in product(frames, group):
            if frame.bars.isdisjoint(path.labels) and frame.could_fit(path.labels):
                yield frame, path


def _is_at_hand(entity_ids: Collection[str], situation: Situation) -> bool:
    """Tell whether any of some devices is in the speaker's room."""
    return bool(situation.area_id and situation.names.in_areas([situation.area_id]) & {*entity_ids})


def _takes_apart(names: list[Tag], path: Path) -> bool:
    """Tell "the movie, at night" from a scene called Movie Night, which can't be turned off."""
    return any(
        name.start <= tag.start < name.end and tag.words and tag.label not in NAMING
        for name in names
        for tag in path.tags
    )


def _has_its_own_name(mention: Mention, situation: Situation) -> bool:
    places = situation.names.places
    return bool(mention.named) or any((word,) not in places for word in mention.words)


def _is_worth_asking(guess: Request, path: Path, situation: Situation) -> bool:
    """Tell a guess that is about devices which were named, and never widens to the whole house."""
    mentions = guess.mentions
    if guess.problem or guess.choices or not guess.targets:
        return False
    # A skipped word may have been the thing itself: "the bathroom jacuzzi", "the beach machine".
    is_sure_of_what = any(
        mention.kinds
        or (Label.GUESSED not in path.labels and _has_its_own_name(mention, situation))
        for mention in mentions
    )
    has_a_prop = guess.change and guess.change.prop
    skipped = guess.grasp < Grasp.WHOLE
    if skipped and not (is_sure_of_what or has_a_prop or _MISHEARD_VERB in path.labels):
        return False
    if _MISHEARD_VERB in path.labels and not any(m.is_named for m in mentions):
        return False
    if Label.GUESSED not in path.labels and any(m.count is Count.ALL for m in mentions):
        return True
    areas = {situation.names.things[target].area_id for target in guess.targets}
    return len(areas) <= max(1, len(mentions)) or any(m.places for m in mentions)
