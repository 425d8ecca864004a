"""All that dialogue gets to know of a sentence: its dialogue acts, its requests, its fragments."""

from dataclasses import replace
from enum import StrEnum, auto
from functools import cached_property

from ..intents import ABOUT_DEVICES, Intent, RoleName, Talk
from ..parse.frames import load_frames
from ..parse.requests import make_request
from ..parse.spans import Span
from ..parse.tags import IDLE, MARKERS, Label, Tag, Tags
from ..request import Draft, Grasp, Mood, Problem, Request
from ..resolve.situation import Situation
from .clauses import is_a_statement, read_clauses
from .conditions import read_conditional
from .free_text import without_times
from .lists import items_in, lists_meant
from .reader import Reader
from .remarks import read_with_remark
from .rule_requests import read_rule_request
from .rules import read_amendment, read_rule

MOST_SLIPS = 3
LONGEST_ITEM = 6  # words
_FRESH_STARTS = (*MARKERS, Label.POLITE, Label.REQUEST, Label.VERB, Label.WH, Label.AND)
_HARMLESS = frozenset({Talk.YES, Talk.ASIDE, Talk.AMEND, Talk.HESITATE})
_WITHDRAWING = frozenset({Talk.NO, Talk.CANCEL, Talk.HESITATE})
_CORRECTING = frozenset({Talk.NO, Talk.REPLACE, Talk.AMEND, Talk.HESITATE})


class Caution(StrEnum):
    """Words that a reader who is less careful would drop. Each is a group of the frames."""

    HOLDING_BACK = auto()
    EXCEPTING = auto()
    TIMING = auto()
    DATING = auto()


class Utterance:
    """Some words of a turn. Each way of reading them is worked out when it is first needed."""

    def __init__(self, reader: Reader, span: range, situation: Situation) -> None:
        """Take the dialogue acts off both ends."""
        self.situation = situation
        self._reader = reader
        self._span = span
        self._spans = reader.lattice.spans(span)
        self._starts, self._opening, bare_start = self._lead(span.start)
        end, self._closing = self._tail(bare_start)
        self._core = range(self._starts[-1], end)
        self._bare = range(bare_start, end)  # without its courtesies too

    @classmethod
    def of(cls, text: str, situation: Situation) -> Utterance:
        """Hear a sentence."""
        sentence = situation.lexicon.language.sentence(text)
        half = len(sentence) // 2
        if half > 1 and sentence.words[:half] == sentence.words[half:]:  # said twice, to be sure
            sentence = sentence.part(half)
        return cls(Reader(sentence, situation), range(len(sentence)), situation)

    @property
    def request(self) -> Request:
        """Return the first of the requests."""
        return self.requests[0]

    @property
    def requests(self) -> list[Request]:
        """Return what the words ask for, taken alone. If any clause is unclear, none is served."""
        return self._reading[0]

    @cached_property
    def talk(self) -> frozenset[Talk]:
        """Return the dialogue acts. A request that is withdrawn in the same breath only closes."""
        if not self._closing or self._reading[1]:
            return self._opening
        if self._closing & _WITHDRAWING and self.request.is_complete:
            return frozenset({Talk.CLOSE})
        return self._opening | self._closing

    def says(self, *acts: Talk) -> bool:
        """Tell whether it has any of some dialogue acts."""
        return not self.talk.isdisjoint(acts)

    @property
    def is_only_talk(self) -> bool:
        """Tell whether nothing is left of it but its dialogue acts."""
        return not self._bare or self.is_withdrawn

    @property
    def is_withdrawn(self) -> bool:
        """Tell "lock the door, no, wait"."""
        return bool(self._closing & {*_WITHDRAWING, Talk.UNDO}) and not self._reading[1]

    @property
    def text(self) -> str:
        """Return the words as they were said, without their dialogue acts."""
        return self._reader.words(self._bare).spoken

    @property
    def has_question_mark(self) -> bool:
        """Tell whether it ends in one, and isn't a request by its words."""
        asks = any(Label.REQUEST in span.labels for each in self._spans.values() for span in each)
        return self._reader.has_question_mark(self._span) and not asks

    @cached_property
    def cautions(self) -> frozenset[Caution]:
        """Return what it has that must not be dropped."""
        groups = load_frames().groups
        return frozenset(caution for caution in Caution if groups[caution] & self._labels)

    @property
    def is_foreign(self) -> bool:
        """Tell whether no word of it is known."""
        return self._labels <= {*IDLE, Label.UNKNOWN, Label.STRANGER}

    @cached_property
    def fragments(self) -> list[Request]:
        """Return the partial requests that it could be. One with words to spare is `PARTIAL`."""
        return self._reader.fragments(self._bare, self.situation)

    @cached_property
    def guess(self) -> Request | None:
        """Return a command to ask about, if nothing surer was found."""
        first = self.request
        is_sure = first.grasp >= Grasp.PARTIAL and not is_a_statement(first)
        if is_sure or first.problem is Problem.UNABLE or first.intent is Intent.KEEP:
            return None
        for span in dict.fromkeys((self._core, range(self._span.start, self._core.stop))):
            guess = self._reader.guess(span, self.situation)
            if guess and (first.grasp is not Grasp.TOPIC or guess.mood is Mood.ORDER):
                return guess
        return None

    @cached_property
    def slip(self) -> tuple[Request, Utterance] | None:
        """Return both halves of "turn on the hall light, no wait, the porch"."""
        cuts = [i for i in self._bare[1:] if _acts(self._markers(i, Label.LEAD)) & _CORRECTING]
        cuts = [cut for cut in cuts if not self._goes_on(cut)]
        if not cuts or self.request.grasp is Grasp.WHOLE:
            return None
        for cut in cuts[:MOST_SLIPS]:
            first = self._reader.clause(range(self._core.start, cut), self.situation)
            if first.is_complete and first.role is not RoleName.CHAT:
                situation = self.situation.speaking_of(first.targets)
                return first, Utterance(self._reader, range(cut, self._span.stop), situation)
        return None

    def as_amendment(self, draft: Draft) -> Draft | None:
        """Read it as what a rule still lacks, or as what is to be different in it."""
        spans = dict.fromkeys((self._core, range(self._span.start, self._core.stop)))
        amendments = (read_amendment(self._reader, span, draft, self.situation) for span in spans)
        return next(filter(None, amendments), None)

    def about_rules(self, *, following_up: bool) -> Request | None:
        """Read it as a request about rules, or as words to be learned."""
        for span in dict.fromkeys((self._core, self._span)):
            read = read_rule_request(self._reader, span, self.situation, following_up=following_up)
            if read:
                return read
        return None

    @property
    def steers(self) -> bool:
        """Tell whether it is no more than a yes, a no or a taking back."""
        return self.is_only_talk and self.says(Talk.YES, Talk.UNDO, Talk.CLOSE, *_WITHDRAWING)

    @property
    def unknown_words(self) -> list[Tag]:
        """Return the words that mean nothing in this home."""
        return [*self._reader.likeliest(self._span).tags.of(Label.UNKNOWN, Label.STRANGER)]

    @property
    def words_for_a_calendar(self) -> set[str]:
        """Return the "diary" of "the work diary", which doesn't tell one from another."""
        nouns = self._reader.likeliest(self._bare).tags.of(Label.CALENDAR)
        return {tag.words[0] for tag in nouns if len(tag.words) == 1 and not tag.value}

    def as_task(self, reminder: Request) -> Request:
        """Read it as what to remind of, with any time at its ends."""
        text, times = without_times(self._reader.lattice, self._bare)
        lattice, now = self._reader.lattice, self.situation.now
        timed = make_request(Request(Intent.FRAGMENT), Tags(times), Tags(), lattice, now)
        when = reminder.when.updated(timed.when) if timed else reminder.when
        return replace(reminder, text=self._reader.words(text).spoken, when=when)

    @property
    def opens_like_a_task(self) -> bool:
        """Tell "to lock the door" from an order to."""
        return without_times(self._reader.lattice, self._bare)[0].start > self._bare.start

    def as_items(self, intent: Intent) -> tuple[str, ...]:
        """Read it as items for a list."""
        return items_in(self._bare, self._reader.lattice, self.situation, intent)

    @property
    def could_be_items(self) -> bool:
        """Tell "kitchen roll" from "the kitchen lights", and from the start of something else."""
        path, groups = self._reader.likeliest(self._bare), load_frames().groups
        if not (said := path.tags.without(*IDLE, Label.ORDER)):
            return False
        is_a_device = said[-1].label in (Label.NAME, Label.KIND, Label.PLACE) and (
            said[0].label == Label.PLACE or "article.definite" in path.labels
        )
        steers = (
            path.labels & groups["not_in_an_item"] or said[0].label in groups["not_opening_an_item"]
        )
        items = self.as_items(Intent.ADD_ITEM)
        return not (is_a_device or steers) and all(len(i.split()) <= LONGEST_ITEM for i in items)

    @property
    def denied(self) -> tuple[str, Utterance] | None:
        """Return the words of "not the eggs", and whatever follows them after a pause."""
        tags = self._reader.likeliest(self._bare).tags
        if not tags or tags[0].label not in (Label.NEGATION, Label.EXCEPT):
            return None
        pause = self._first_pause(tags)
        rest = Utterance(self._reader, range(pause, self._bare.stop), self.situation)
        return self._reader.words(range(tags[0].end, pause)).spoken, rest

    def _first_pause(self, tags: Tags) -> int:
        return next((tag.start for tag in tags[1:] if tag.after_pause), self._bare.stop)

    @property
    def goes_on_about_the_home(self) -> bool:
        """Tell whether a device or a place is named after a pause."""
        tags = self._reader.likeliest(self._bare).tags
        pause = self._first_pause(tags)
        return any(tag.start >= pause for tag in tags.of(Label.KIND, Label.NAME, Label.PLACE))

    def as_lists(self, *, exactly: bool) -> list[str]:
        """Read it as the name of a list."""
        tags = self._reader.likeliest(self._bare).tags.without(Label.ONE)
        return lists_meant(tags, self.situation, exactly=exactly) if tags.without(*IDLE) else []

    @cached_property
    def _labels(self) -> frozenset[str]:
        return self._reader.likeliest(self._span).labels

    @cached_property
    def _reading(self) -> tuple[list[Request], bool]:
        """Return the requests, and whether they take in the words that looked like a closing.

        "Stop" and "next" are dialogue acts only if they are no part of a request.
        """
        stop, core = self._span.stop, self._core
        for start in dict.fromkeys((self._span.start, *self._starts[-3:])):
            if (span := range(start, stop)) != core:
                whole = self._reader.clause(span, self.situation)
                if whole.grasp is Grasp.WHOLE or (not self._bare and whole.grasp > Grasp.HINT):
                    return _read(self._reader, span, self.situation), True
                if rule := read_rule(self._reader, span, whole, self.situation):
                    return [rule], True
        return _read(self._reader, core, self.situation), False

    def _markers(self, start: int, label: Label) -> list[Span]:
        """Return the longest dialogue acts at a position, unless another phrase is longer still."""
        found = [
            span
            for span in self._spans[start]
            if span.tags[0].label == Label.POLITE
            or span.tags[0].label == label
            or (span.tags[0].label == Label.TALK and self._stands_alone(span))
        ]
        end = max((span.end for span in found), default=0)
        others = (span for span in self._spans[start] if span.tags[0].label not in MARKERS)
        if any(span.end > end and span.cost <= 1 for span in others):
            return []
        return [span for span in found if span.end == end]

    def _stands_alone(self, span: Span) -> bool:
        if span.end == self._span.stop or self._reader.sentence.tokens[span.end].after_pause:
            return True
        # Without a pause, "do not" and "I'd rather not" are about the words that follow them.
        first, ends = span.tags[0], self._reader.lattice.ends
        if first.value in _HARMLESS:
            return bool(ends(span.end, *_FRESH_STARTS))
        closes = self._span.stop in ends(span.end, Label.POLITE)
        return closes or (len(first.words) == 1 and bool(ends(span.end, *MARKERS)))

    def _goes_on(self, index: int) -> bool:
        """Tell the "one minute" of "a timer for one minute" from a hesitation."""
        if self._reader.sentence.tokens[index].after_pause:
            return False
        before = self._spans.get(index - 1, ())
        return any(s.cost <= 1 and s.tags[0].label in (Label.NEGATION, Label.IN) for s in before)

    def _lead(self, position: int) -> tuple[list[int], frozenset[Talk], int]:
        """Return where each opening act ends, the acts, and where the courtesies end too."""
        starts, acts = [position], frozenset[Talk]()
        while position < self._span.stop and (markers := self._markers(position, Label.LEAD)):
            position = markers[0].end
            alone = [span for span in markers if Label.TALK in span.labels]
            if said := _acts(alone or markers):
                starts.append(position)
                acts |= said
        return starts, acts, position

    def _tail(self, start: int) -> tuple[int, frozenset[Talk]]:
        """Return where the closing acts begin, and the acts."""
        tails = {self._span.stop: frozenset[Talk]()}
        for index in reversed(range(start + 1, self._span.stop)):
            for span in self._spans[index]:
                first = span.tags[0]
                closes = first.label == Label.TAIL or "polite.closing" in span.labels
                if first.label == Label.TALK:
                    is_a_second_thought = first.value in _CORRECTING | _WITHDRAWING
                    closes = first.after_pause or (is_a_second_thought and not self._goes_on(index))
                if closes and span.end in tails:
                    tails[index] = tails.get(index, frozenset()) | tails[span.end] | _acts([span])
        end = min(tails)
        return end, tails[end]


def _acts(spans: list[Span]) -> frozenset[Talk]:
    return frozenset(Talk(tag.value) for span in spans for tag in span.tags if tag.label in MARKERS)


def _read(reader: Reader, span: range, situation: Situation) -> list[Request]:
    """Read some words as one clause, as several, or as a request with a condition or a remark."""
    whole = reader.clause(span, situation)
    if rule := read_rule(reader, span, whole, situation):
        return [rule]
    is_settled = whole.grasp is Grasp.WHOLE and not is_a_statement(whole)
    # A question about devices and a list's free text can each hide a second clause.
    hides_more = whole.role is RoleName.LISTS or whole.intent in ABOUT_DEVICES
    if whole.change and whole.change.title and is_settled:
        return _after_a_title(reader, span, situation) or [whole]
    if not span or (is_settled and not hides_more):
        return [whole]
    if conditional := read_conditional(reader, span, situation):
        return [conditional]
    if requests := read_clauses(reader, span, situation):
        return requests
    return [whole] if is_settled else read_with_remark(reader, span, situation) or [whole]


def _after_a_title(reader: Reader, span: range, situation: Situation) -> list[Request]:
    """Tell "play jazz and dim the lights" from "play Twist and Shout" and "When Doves Cry"."""
    conditional = read_conditional(reader, span, situation)
    if conditional and conditional.condition:
        return [conditional]
    requests = read_clauses(reader, span, situation)
    is_plain = all(each.mood is not Mood.PLAIN and not each.missing for each in requests[1:])
    return requests if requests[1:] and is_plain else []
