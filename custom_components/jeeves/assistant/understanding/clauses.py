"""Read one clause by the frames and the templates, and cut a sentence into several."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from ..steps import Problem, RoleName, Step, Tag
from .fitting import ABOUT_DEVICES, best_fit
from .frames import COMPLETE, UNSERVABLE
from .free_text import template_steps
from .mentions import PLACES, THINGS
from .situation import Situation
from .tagging import Lattice, Path

MOST_CLAUSES = 6
_ENDINGS = ("off", "close", "stop")
_OPENS_A_QUESTION = ("wh", "be", "aux", "past")
_OPENS_AN_ORDER = ("verb", "act", "dir", "request")


def not_understood(text: str = "") -> Step:
    """Return the step for what nothing fits."""
    return Step(RoleName.CHAT, "unknown", 0, text=text)


def read_clause(lattice: Lattice, span: range, situation: Situation) -> Step:
    """Return the surest reading of some of a sentence's words."""
    words = lattice.sentence.part(span.start, span.stop)
    question_mark = words.text.rstrip().endswith("?")
    paths = [
        _marked(path, question_mark=question_mark) for path in lattice.paths(span.start, span.stop)
    ]
    readings = [*template_steps(words, situation), best_fit(paths, situation, words)]
    unknown = replace(not_understood(words.spoken), tags=paths[0].tags if paths else ())
    return max(filter(None, readings), key=lambda step: step.confidence, default=unknown)


def _marked(path: Path, *, question_mark: bool) -> Path:
    """Add the tags that come from word order and punctuation."""
    first, kinds = _opening(path.tags), {tag.kind for tag in path.tags}
    if question_mark and first not in _OPENS_AN_ORDER and not {"request", "also"} & kinds:
        return Path((*path.tags, Tag("question"), Tag("question_mark")), path.cost)
    return Path((*path.tags, Tag("question")), path.cost) if first in _OPENS_A_QUESTION else path


def read_clauses(lattice: Lattice, situation: Situation) -> list[Step]:
    """Cut a sentence into clauses that are all whole, or return nothing."""
    grammar = situation.lexicon.language.grammar
    if grammar.compile("<an_inverted_if>").fullmatch(lattice.sentence.line):
        return []  # "should the gate be open, put the light on"
    steps = _share_time(_cut(lattice, 0, situation, MOST_CLAUSES))
    return [step for step in steps if not _is_courtesy(step)] or steps[-1:]


def _cut(lattice: Lattice, start: int, situation: Situation, most: int) -> list[Step]:
    """Take the longest whole clause off the front, and read the rest."""
    end = len(lattice.sentence)
    joints = [(cut, resume) for cut, resume in lattice.joints() if start < cut and resume < end]
    for cut, resume in reversed(joints[:MOST_CLAUSES]) if most > 1 else ():
        if not is_whole(first := read_clause(lattice, range(start, cut), situation)):
            continue
        after = _following(first, situation)
        last = read_clause(lattice, range(resume, end), after)
        rest = [last] if is_whole(last) else []
        if not rest or last.problem:
            rest = _cut(lattice, resume, after, most - 1) or rest
        if first.has("question") and not all(map(_is_no_part_of_a_question, rest)):
            continue
        then = situation.lexicon.language.grammar.compile("<and_then>")
        in_turn = lattice.sentence.skip(then, cut) > cut
        return [first, *_once_over(first, rest, in_turn=in_turn)] if rest else []
    return []


def _is_no_part_of_a_question(step: Step) -> bool:
    """Tell an order from the end of "is the door shut and the light off?"."""
    if step.intent != "control":
        return True
    return _opening(step.tags) in _OPENS_AN_ORDER and step.has_any(*THINGS, *PLACES, "prop")


def _opening(tags: Iterable[Tag]) -> str | None:
    return next((tag.kind for tag in tags if tag.kind not in ("filler", "and", "then")), None)


def _once_over(first: Step, rest: list[Step], *, in_turn: bool) -> Iterator[Step]:
    """Hold back what follows "for ten minutes, then". Its own end is scheduled already."""
    wait_s = first.when.length_s if first.intent == "control" and not first.when.is_later else None
    for step in rest:
        same = step.targets == first.targets
        if not wait_s or not step.change or step.when.is_later or not (in_turn or same):
            yield step
        elif not (same and step.change.act in _ENDINGS):
            when = replace(step.when, delay_s=wait_s)
            yield replace(step, when=when, tags=(*step.tags, Tag("then")))


def _following(first: Step, situation: Situation) -> Situation:
    """Let the next clause's "it" and "there" point at what the first named."""
    after = situation.speaking_of(first.targets or situation.shared.targets)
    areas = first.areas or situation.names.one_area(first.targets) or situation.shared.areas
    return replace(after, shared=replace(after.shared, areas=areas))


def is_whole(step: Step) -> bool:
    """Tell whether a clause can stand beside others. Spare words might have been a "don't"."""
    if step.intent == "control":
        return step.confidence >= UNSERVABLE and step.problem is not Problem.NO_REFERENT
    if step.role in (RoleName.WEATHER, RoleName.PLANNING):
        return step.confidence > UNSERVABLE and step.has("question")
    if step.role is RoleName.CHAT:
        return step.intent in ("smalltalk", "yes")
    return step.confidence >= COMPLETE and not is_a_statement(step)


def is_a_statement(step: Step) -> bool:
    """Tell "the hall light is on", which is answered as a question only if it stands alone."""
    return step.intent in ABOUT_DEVICES and not step.has("question")


def _is_courtesy(step: Step) -> bool:
    return step.role is RoleName.CHAT and step.value("chat") not in ("time", "date")


def _share_time(steps: list[Step]) -> list[Step]:
    """Let "lights off and lock up at ten" put both off, as acting early can't be taken back."""
    commands = [step for step in steps if step.intent == "control"]
    timed = [step for step in commands if step.when.is_later]
    if len(timed) != 1 or any(step.has("then") for step in steps):
        return steps
    if timed[0] is not commands[0] and timed[0].targets == commands[0].targets:
        return steps  # "turn it on, and off in ten minutes"
    when = replace(timed[0].when, length_s=None)
    return [replace(s, when=s.when.updated(when)) if s.intent == "control" else s for s in steps]
