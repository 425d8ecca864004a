"""Cut a sentence into clauses that can each stand as a request."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from ..change import Act
from ..intents import ABOUT_DEVICES, Intent, RoleName, Topic
from ..parse.tags import Label
from ..request import Grasp, Mood, Problem, Request
from ..resolve.situation import Situation
from .reader import Reader

MOST_CLAUSES = 6
_ENDINGS = (Act.OFF, Act.CLOSE, Act.STOP)


class Joint(NamedTuple):
    """Where one clause could end and the next begin."""

    cut: int
    resume: int
    in_turn: bool = False  # "and then"


def joints(reader: Reader, span: range, *labels: str) -> list[Joint]:
    """Return the pauses within some words, and the phrases that have one of some labels."""
    found = []
    for index, spans in list(reader.lattice.spans(span).items())[1:]:
        joining = [each for each in spans if each.tags[0].label in labels]
        if longest := max(joining, key=lambda each: each.end, default=None):
            found.append(Joint(index, longest.end, longest.tags[0].value == "then"))
        elif reader.sentence.tokens[index].after_pause:
            found.append(Joint(index, index))
    return [joint for joint in found if joint.resume < span.stop]


def read_clauses(reader: Reader, span: range, situation: Situation) -> list[Request]:
    """Return the clauses if they are all whole, or else nothing."""
    requests = _cut(reader, span, joints(reader, span, Label.AND), situation)
    return [request for request in requests if not _is_courtesy(request)] or requests[-1:]


def _cut(reader: Reader, span: range, ahead: list[Joint], situation: Situation) -> list[Request]:
    """Take the shortest whole clause off the front after which the rest can be read too."""
    for joint in [each for each in ahead if each.cut > span.start][:MOST_CLAUSES]:
        own = range(span.start, joint.cut)
        if not is_whole(first := reader.clause(own, situation)):
            continue
        after, others = _following(first, situation), range(joint.resume, span.stop)
        last = reader.clause(others, after)
        rest = [last] if is_whole(last) else _another(first, others, reader, after)
        if not rest or last.problem or last.role is RoleName.LISTS:
            rest = _cut(reader, others, ahead, after) or rest
        is_set_off = joint.resume > joint.cut or reader.sentence.text.count(
            "?", 0, reader.sentence.tokens[joint.cut].start
        )
        if rest and (
            not first.is_question
            or all(_can_follow_a_question(r, set_off=bool(is_set_off)) for r in rest)
        ):
            return _timed_together(first, rest, in_turn=joint.in_turn)
    return []


def _another(first: Request, span: range, reader: Reader, situation: Situation) -> list[Request]:
    """Read the second alarm of "at seven on weekdays and nine at weekends", or a second timer."""
    if first.intent not in (Intent.SET_ALARM, Intent.START_TIMER) or not first.when:
        return []
    for fragment in reader.fragments(span, situation):
        when = fragment.when
        is_a_time = when.clocks if first.intent is Intent.SET_ALARM else when.length_s
        is_bare = not (fragment.change or fragment.areas or fragment.mention.says_what)
        if fragment.grasp is Grasp.WHOLE and is_a_time and is_bare:
            return [replace(first, when=when)]
    return []


def _can_follow_a_question(request: Request, *, set_off: bool) -> bool:
    """Tell an order from the end of "is it shut and the light off?" or "should it rain, ..."."""
    if request.intent is not Intent.CONTROL:
        return True
    is_aimed = request.mentions or (request.change and request.change.prop)
    return set_off and request.mood is Mood.ORDER and bool(is_aimed)


def _following(first: Request, situation: Situation) -> Situation:
    """Let the next clause's "it" and "there" point at what the first named."""
    areas = first.areas or situation.names.one_area(first.targets)
    return situation.speaking_of(first.targets or situation.shared.targets, areas)


def _timed_together(first: Request, rest: list[Request], *, in_turn: bool) -> list[Request]:
    """Let "lights off and lock up at ten" put both off, as acting early can't be taken back."""
    if first.intent is not Intent.CONTROL:
        return [first, *rest]
    if first.when.length_s and not first.when.is_later:
        return [first, *_once_over(first, rest, in_turn=in_turn)]
    timed = [each for each in (first, *rest) if each.change and each.when.is_later]
    # "Turn it on, and off in ten minutes" shares nothing.
    if not timed or (timed[0] is not first and (in_turn or timed[0].targets == first.targets)):
        return [first, *rest]
    when = replace(timed[0].when, length_s=None)
    return [
        replace(each, when=each.when.updated(when))
        if each.change and not each.when.is_later
        else each
        for each in (first, *rest)
    ]


def _once_over(first: Request, rest: list[Request], *, in_turn: bool) -> Iterator[Request]:
    """Hold back what follows "for ten minutes, then". Its own end is scheduled already."""
    for request in rest:
        same = request.targets == first.targets
        if not request.change or request.when.is_later or not (in_turn or same):
            yield request
        elif not (same and request.change.act in _ENDINGS):
            yield replace(request, when=replace(request.when, delay_s=first.when.length_s))


def is_whole(request: Request) -> bool:
    """Tell whether a clause can stand beside others. Spare words might have been a "don't"."""
    if request.intent is Intent.CONTROL:
        is_named = not request.missing or bool(request.missing.kinds or request.missing.is_named)
        return is_named and request.problem is not Problem.NO_REFERENT
    if (
        request.role in (RoleName.WEATHER, RoleName.PLANNING)
        and request.intent is not Intent.ADD_EVENT
    ):
        return request.grasp > Grasp.UNSERVABLE and request.mood is not Mood.PLAIN
    if request.role is RoleName.CHAT:
        return request.intent is Intent.SMALLTALK
    return request.grasp >= Grasp.PARTIAL and not is_a_statement(request)


def is_a_statement(request: Request) -> bool:
    """Tell "the hall light is on", which is answered as a question only if it stands alone."""
    return request.intent in ABOUT_DEVICES and not request.is_question


def _is_courtesy(request: Request) -> bool:
    return request.role is RoleName.CHAT and not request.topics & {Topic.TIME, Topic.DATE}
