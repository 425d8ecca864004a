"""Read all of a rule but its actions: what sets it off, what must hold, and at which times."""

from dataclasses import dataclass, replace
from functools import cache

from ...language.when import WEEK, When
from ...rules.rule import DARK, DAYLIGHT, Period
from ..intents import Intent, Topic
from ..mention import Count
from ..parse.frames import load_frames
from ..parse.lattice import Lattice
from ..parse.requests import make_request
from ..parse.rule_times import take_times
from ..parse.tags import Label, Tag, Tags
from ..request import Draft, Query, Request
from ..resolve.premises import SPEAKER, RuleState, watched
from ..resolve.situation import Situation

LONGEST_PREMISE = 18  # words
# However a sentence is cut up, no more tags than this are read, so none holds the loop up.
TAG_BUDGET, MOST_PATHS = 4_000, 8
_MARKERS = (Label.TRIGGER, Label.IF, Label.UNLESS)
_THINGS = (Label.KIND, Label.NAME, Label.WORD, Label.STRANGER, Label.PLACE, Label.WHERE, Label.PROP)
_SUBJECTS = (*_THINGS, Label.PERSON, Label.ANYONE)
_PREDICATES = (Label.STATE, Label.ACT, Label.DIR, Label.ABOVE, Label.BELOW, Label.CROSSING)
_LEVELS = (Label.AMOUNT, Label.NUMBER)
_LENGTHS = (Label.SPAN, Label.LENGTH)
_PAIRS = {
    "on": "off",
    "open": "closed",
    "unlocked": "locked",
    RuleState.HOME: RuleState.AWAY,
    RuleState.OCCUPIED: RuleState.EMPTY,
    RuleState.AWAKE: RuleState.ASLEEP,
}
_OPPOSITES = _PAIRS | {second: first for first, second in _PAIRS.items()}
_AT_REST = {*_PAIRS.values(), RuleState.FINISHED}  # said of several, these are said of them all


@dataclass(frozen=True, slots=True)
class Premise:
    """One clause. It has a test, or times, or both."""

    times: Draft
    marker: str | None = None
    test: Request | None = None
    happens: bool = False  # "opens", where "is open" may be a condition
    is_bare: bool = False  # a test that no "when", "if" or "and" leads in

    @property
    def lasts(self) -> bool:
        """Tell "has been open for ten minutes"."""
        return bool(self.test and self.test.when.length_s)


class Premises:
    """Reads any stretch of a clause as premises."""

    def __init__(self, lattice: Lattice, clause: range, situation: Situation) -> None:
        """Find where one premise could end and the next begin."""
        self._lattice = lattice
        self._clause = clause
        self._situation = situation
        self._joints = [
            start
            for start in clause
            if lattice.ends(start, *_MARKERS, Label.AND, Label.STANDING, Label.BOUND)
            or lattice.sentence.tokens[start].after_pause
        ]
        self._tags_left = TAG_BUDGET
        self.of = cache(self._of)
        self._one = cache(self._premise)

    def _of(self, span: range) -> tuple[Premise, ...] | None:
        """Return the premises that account for every one of some words. Fewer are likelier."""
        if not span:
            return ()
        ends = [joint for joint in self._joints if span.start < joint < span.stop]
        unservable = None
        for end in reversed([*ends, span.stop]):
            first = self._one(range(span.start, end))
            rest = self.of(range(end, span.stop)) if first else None
            if first and rest is not None and not (rest and rest[0].is_bare):
                if not (first.test and first.test.problem):
                    return (first, *rest)
                unservable = unservable or (first, *rest)
        return unservable

    def _premise(self, span: range) -> Premise | None:
        """Return the likeliest reading that the home has the devices for, or else the likeliest."""
        if len(span) > LONGEST_PREMISE or self._tags_left < 0:
            return None
        unservable = None
        paths = self._lattice.paths_of(load_frames().groups["premise"], span, self._clause)
        for path in paths[:MOST_PATHS]:
            self._tags_left -= len(path.tags)
            if premise := _read(path.tags, self._lattice, self._situation):
                if not (premise.test and premise.test.problem):
                    return premise
                unservable = unservable or premise
        return unservable


def _read(tags: Tags, lattice: Lattice, situation: Situation) -> Premise | None:
    if not (taken := take_times(tags, lattice.names.lexicon.times, situation.now)):
        return None
    times, rest = taken
    if rest.has(Label.DELAY):  # "it is still open after ten minutes"
        if None in rest.values(Label.HAPPENS):
            return None
        rest = Tags(t._replace(label=Label.LENGTH) if t.label == Label.DELAY else t for t in rest)
    # The lexicon's "unless" is any word that holds a command back, as "while" and "before" do.
    rest = Tags(
        t._replace(label=Label.UNLESS) if (t.label, t.value) == (Label.IF, "not") else t
        for t in rest
    )
    markers, said = rest.of(*_MARKERS), rest.of(*_SUBJECTS, *_PREDICATES, *_LEVELS)
    # What comes before the "if" is no part of the test: "for five minutes if Sam is home".
    is_led = not markers or all(
        tag.start > markers[-1].start for tag in (*said, *rest.of(*_LENGTHS, Label.VERB))
    )
    if not is_led or len({tag.label for tag in markers}) > 1:
        return None
    if standing := [*rest.of(Label.STANDING), *(t for t in markers if t.value == Label.STANDING)]:
        times = replace(times, standing=any(tag.value != "once" for tag in standing))
    marker = markers[0].label if markers else None
    premise = Premise(replace(times, is_asked_for=rest.has(Label.RULE)), marker)
    if not said:
        length = lattice.names.lexicon.times.when(rest.of(Label.LENGTH), situation.now)
        return _without_a_test(premise, rest, length.length_s)
    if not _is_told(rest, is_marked=bool(marker)):
        return None
    if not (test := _test(rest, lattice, situation, reversed_=marker == Label.UNLESS)):
        return None
    is_told_as_an_event = None in rest.values(Label.HAPPENS) or not rest.has(Label.BE)
    return replace(
        premise,
        test=test,
        happens=is_told_as_an_event,
        is_bare=not marker and rest[0].label != Label.AND,
    )


def _is_told(tags: Tags, *, is_marked: bool) -> bool:
    """Tell a test from a command: "I turn on the lamp" and "the blinds close" from "close them"."""
    said = tags.of(*_SUBJECTS, *_PREDICATES, *_LEVELS, Label.VERB)
    within = (tag for tag in tags if said[0].start < tag.start <= said[-1].start)
    if any(tag.after_pause for tag in within) and not tags.has(Label.AND, Label.OR):
        return False
    if tags[-1].label == Label.IN:  # the place that it leads to was left out
        return False
    has_a_doer = tags.has(Label.ME, Label.ANYONE, Label.PERSON)
    if tags.has(Label.VERB):
        return has_a_doer and tags.has(Label.ACT, Label.DIR) and not tags.has(Label.HAPPENS)
    if has_a_doer or tags.has(Label.BE, Label.HAPPENS):
        return True
    return is_marked and said[0].label not in (Label.ACT, Label.DIR)


def _without_a_test(premise: Premise, tags: Tags, length_s: float | None) -> Premise | None:
    """Take "if it's dark", and "always", but no "when" that nothing follows."""
    times = premise.times
    is_reversed = (premise.marker == Label.UNLESS) != tags.has(Label.NEGATION)
    if is_reversed:
        turned = None if length_s or tags.has(Label.SPAN) else _outside(times)
        return replace(premise, times=turned) if turned else None
    if tags.has(Label.SPAN, Label.VERB) or (tags.has(Label.ME) and not tags.has(Label.RULE)):
        return None
    is_of_the_light = times.periods in ((DARK,), (DAYLIGHT,))
    standing = {tag.start for tag in tags.of(Label.STANDING)}  # "every time" can stand alone
    awaits = any(tag.start not in standing for tag in tags.of(*_MARKERS))
    if awaits and not (tags.has(Label.BE) or times.moments or is_of_the_light):
        return None
    says_when = times.moments or times.periods or times.when
    is_a_lead_in = (times.is_asked_for or times.standing is not None) and not tags.has(Label.BE)
    if says_when and not premise.marker:  # "at sunset for two hours"
        return replace(premise, times=replace(times, when=replace(times.when, length_s=length_s)))
    return premise if (says_when or is_a_lead_in) and not length_s else None


def _outside(times: Draft) -> Draft | None:
    """Turn "unless it's dark" and "but not at weekends" round."""
    days = times.when.weekdays
    if days and not times.periods and not times.moments:
        others = tuple(day for day in range(WEEK) if day not in days)
        return replace(times, when=When(weekdays=others)) if others else None
    if len(times.periods) != 1 or times.moments or times.when:
        return None
    return replace(times, periods=(Period(times.periods[0].before, times.periods[0].after),))


def _test(tags: Tags, lattice: Lattice, situation: Situation, *, reversed_: bool) -> Request | None:
    if not (levelled := _with_level(tags)) or len(tags.of(Label.NEGATION)) > 1:
        return None
    tags = levelled
    if not (test := make_request(Request(Intent.QUERY), tags, Tags(), lattice, situation.now)):
        return None
    words = test.query.states or _unsaid(tags, test)
    is_unread = tags.of(Label.ACT) and not test.query.states
    if len(words) > 1 or is_unread or not (words or test.query.compares):
        return None
    if test.query.compares and words not in ((), (RuleState.REACHES,)):
        return None  # two tests, of which one would be lost
    query = replace(test.query, states=words, of_any=_is_of_any(tags, test, words))
    if query.negated:
        is_of_all = test.mention.every or Topic.EVERYBODY in test.topics
        query = replace(_opposite(replace(query, negated=False)), of_any=is_of_all)
    if reversed_:
        query = replace(_opposite(query), of_any=not query.of_any)
    named = situation.names.people_in(lattice.sentence.text)
    if None in test.people and len(set(named)) != 1:  # "she" is whoever the sentence names
        return None
    people = tuple(person or named[0] for person in test.people)
    people = (*people, SPEAKER) if tags.has(Label.ME) else people
    if "indefinite" in tags.values(Label.ARTICLE):  # "a window" is any of them
        test = replace(test, mentions=tuple(replace(m, count=Count.ALL) for m in test.mentions))
    test = replace(test, query=query, people=people)
    return watched(test, situation, of_anyone=tags.has(Label.ANYONE))


def _with_level(tags: Tags) -> Tags | None:
    """Read "reaches 25" and "drops to 16". No other bare number has a place in a test."""
    if not (levels := tags.of(*_LEVELS)):
        return tags
    if len(levels) > 1 or not tags.has(Label.CROSSING, Label.HAPPENS):
        return None
    if tags.has(Label.MINUS):
        levels = Tags(
            [levels[0]._replace(slots={**levels[0].slots, "n": f"-{levels[0].slots['n']}"})]
        )
    sides = [*filter(None, tags.values(Label.CROSSING))][-1:] or [Label.ABOVE, Label.BELOW]
    bounds = [levels[0]._replace(label=side) for side in sides]
    is_met = len(sides) > 1 or levels[0].value == "to"  # where "exceeds" has to be passed
    reaches = [Tag(Label.STATE, RuleState.REACHES)] if is_met else []
    return Tags((*tags.without(*_LEVELS), *bounds, *reaches))


def _unsaid(tags: Tags, test: Request) -> tuple[str, ...]:
    """Return the state of "there is motion", "somebody is in the hall" and "Sam is in"."""
    if test.query.compares:
        return ()
    if test.mentions and all(each.is_of("motion", "leak", "smoke") for each in test.mentions):
        return ("on",)
    is_there = tags.has(Label.BE) and tags.has(Label.IN, Label.WHERE, Label.DANGLING)
    return (
        (RuleState.OCCUPIED,) if is_there and tags.has(Label.ANYONE, Label.ME, Label.PERSON) else ()
    )


def _is_of_any(tags: Tags, test: Request, words: tuple[str, ...]) -> bool:
    """Tell whether one of several will do."""
    if tags.has(Label.ANY, Label.OR) or "indefinite" in tags.values(Label.ARTICLE):
        return True
    is_a_list = len(test.mentions) > 1 or len(tags.of(Label.PERSON, Label.ME)) > 1
    if is_a_list or tags.has(Label.ALL) or Topic.EVERYBODY in test.topics:
        return False
    is_of_somebody = None in tags.values(Label.ANYONE) and not test.mentions
    return is_of_somebody or _AT_REST.isdisjoint(words)


def _opposite(query: Query) -> Query:
    if query.compares:
        return replace(query, above=query.below, below=query.above)
    if opposite := _OPPOSITES.get(query.states[0]):
        return replace(query, states=(opposite,))
    return replace(query, negated=not query.negated)
