"""Read a request that comes with a remark: "I'm off to the garage, put the light on"."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import takewhile

from ...language.templates import Sentence
from ..steps import ContextType, RoleName, Step, Tag
from .clauses import MOST_CLAUSES, is_whole, read_clause, read_clauses
from .free_text import without_courtesies
from .search import Wish
from .situation import Situation
from .tagging import Lattice
from .targets import find

# A remark with one of these may say when, whether or where not to act, so it is never passed over.
_QUALIFYING = frozenset(
    {"condition", "except", "only", "or", "no", "never_mind", "undo", "hearsay", "wh"}
    | {"sometime", "until", "delay", "length", "span", "clock", "day", "repeat", "amount", "step"}
)
_NAMING = frozenset({"kind", "name", "place"})

type _Tags = tuple[Tag, ...]


@dataclass(frozen=True, slots=True)
class Request:
    """What is left of a sentence without its remark, and what the remark means for it."""

    words: Sentence
    situation: Situation
    suits: Callable[[Step], bool] = lambda _: True


def read_with_remark(lattice: Lattice, situation: Situation) -> list[Step]:
    """Return the steps of the request, if the other words only give its reason."""
    for request in requests_in(lattice, situation):
        if (steps := _read(request.words, request.situation)) and all(map(request.suits, steps)):
            return steps
    return []


def requests_in(lattice: Lattice, situation: Situation) -> Iterator[Request]:
    """Yield each way of setting a remark aside."""
    for remark, rest in _divisions(lattice, situation):
        words, paths = _words(lattice, remark), lattice.paths(remark.start, remark.stop)
        if not paths or any(tag.kind in _QUALIFYING for tag in paths[0].tags):
            continue
        read = _before if remark.start else _after
        if request := read(_words(lattice, rest), words, paths[0].tags, situation):
            yield request


def _after(rest: Sentence, remark: Sentence, tags: _Tags, situation: Situation) -> Request | None:
    """Return a request that follows its remark."""
    if not _is_a_remark(remark, tags, situation):
        return None
    request = Request(rest, _following(remark, tags, situation))
    # "I'm going to the bedroom, lights off" may mean the room that is being left.
    if any(tag.kind == "place" for tag in tags) and _fits("<on_the_way>", remark, situation):
        return replace(request, suits=lambda s: not (_is_for_here(s) and s.has("act", "off")))
    return request


def _before(rest: Sentence, remark: Sentence, tags: _Tags, situation: Situation) -> Request | None:
    """Return a request that its remark follows."""
    if any(tag.kind in _NAMING and tag.words for tag in tags):
        return None  # "lights off, the hall is staying on"
    if _is_a_remark(remark, tags, situation) or _fits("<a_purpose>", remark, situation):
        return Request(rest, situation)
    if not _fits("<an_occasion>", remark, situation) or any(tag.kind == "part" for tag in tags):
        return None
    # In "the light for the shed", the shed may be what tells which.
    return Request(rest, situation, lambda s: s.intent == "control" and not _is_for_here(s))


def _is_for_here(step: Step) -> bool:
    return ContextType.LOCATION in step.context


def _words(lattice: Lattice, span: range) -> Sentence:
    return lattice.sentence.part(span.start, span.stop)


def _fits(template: str, words: Sentence, situation: Situation) -> bool:
    return bool(situation.lexicon.language.grammar.compile(template).fullmatch(words.line))


def _divisions(lattice: Lattice, situation: Situation) -> Iterator[tuple[range, range]]:
    """Yield the words that could be the remark, and those that would be the request."""
    words, rule = lattice.sentence, situation.lexicon.language.grammar.compile
    cuts = [
        (index, resume)
        for index, token in enumerate(words.tokens[1:], 1)
        if (resume := words.skip(rule("<remark_joint>"), index)) < len(words)
        if resume > index or token.after_pause or words.skip(rule("<a_new_start>"), index) > index
    ]
    for cut, resume in cuts[:MOST_CLAUSES]:
        yield range(cut), range(resume, len(words))
        yield range(resume, len(words)), range(cut)


def _is_a_remark(words: Sentence, tags: _Tags, situation: Situation) -> bool:
    words = without_courtesies(words, situation.lexicon)
    kinds = [tag.kind for tag in tags]
    if _fits("<unfinished>", words, situation):
        return False
    if "negation" in kinds:
        return _fits("<a_hardship>", words, situation)
    subject = set(takewhile(lambda kind: kind != "be", kinds)) - {"filler"}
    states = "be" in kinds and subject and subject <= _NAMING | {"person", "word", "unknown"}
    return bool(states) or _fits("<a_remark>", words, situation)


def _following(words: Sentence, tags: _Tags, situation: Situation) -> Situation:
    """Let "it" be the thing that the remark names, and "the light" be in the room that it does."""
    a_thing = _fits("<names_a_thing>", words, situation)
    a_thing = a_thing and not _fits("<about_a_being>", words, situation)
    if a_thing or any(tag.kind in ("name", "kind") for tag in tags):
        named = [tag for tag in tags if tag.kind in _NAMING | {"word", "here", "and"} and tag.words]
        is_known = any(tag.kind in ("kind", "name", "word") for tag in named)
        found = find(named, Wish(lambda _: True), situation) if is_known else None
        situation = situation.speaking_of(tuple(found.targets) if found else ())
    areas = {area for tag in tags if tag.kind == "place" for area in tag.value.areas}
    if not areas:
        return situation
    shared = replace(situation.shared, areas=tuple(sorted(areas)))
    return replace(situation, shared=shared, area_id=areas.pop() if len(areas) == 1 else None)


def _read(words: Sentence, situation: Situation) -> list[Step]:
    lattice = Lattice(words, situation.lexicon, situation.names)
    step = read_clause(lattice, range(len(lattice.sentence)), situation)
    steps = [step] if is_whole(step) else read_clauses(lattice, situation)
    return steps if any(step.role is not RoleName.CHAT for step in steps) else []
