"""Read a request that comes with a remark: "I'm off to the garage, put the light on".

A remark is set aside only if it is of a sort that `remarks.yaml` knows to be harmless. Any other
statement makes the request a guess, which is asked about.
"""

from collections.abc import Iterator
from dataclasses import replace

from ..change import Act
from ..intents import Intent, RoleName
from ..parse.frames import load_frames
from ..parse.lattice import Path
from ..parse.mentions import mentions_in
from ..parse.tags import Label
from ..request import ContextType, Evidence, Request
from ..resolve.search import TargetFilter
from ..resolve.situation import Situation
from ..resolve.targets import find
from .clauses import MOST_CLAUSES, is_whole, joints, read_clauses
from .reader import Reader

# The sections of `remarks.yaml`.
ANYWHERE, BEFORE, ON_THE_WAY, BEINGS, PURPOSES, OCCASIONS = (
    "anywhere", "before", "on_the_way", "about_a_being", "purposes", "occasions",
)  # fmt: skip
_NAMING = frozenset({Label.KIND, Label.NAME, Label.PLACE})
SHORTEST_REMINDER = 3  # words


def read_with_remark(reader: Reader, span: range, situation: Situation) -> list[Request]:
    """Return the requests, if the other words only give their reason."""
    readings = []
    for remark, rest in _divisions(reader, span):
        if not reader.afford(remark):
            break
        read = _remark_first if remark.start < rest.start else _remark_last
        if requests := read(reader, remark, rest, situation):
            if requests[0].evidence is not Evidence.GUESSED:
                return requests
            readings.append(requests)
    return next(iter(readings), [])


def _divisions(reader: Reader, span: range) -> Iterator[tuple[range, range]]:
    """Yield the words that could be the remark, and those that would be the request."""
    sentence, remarks = reader.sentence, reader.lattice.names.lexicon.remarks
    openers = [each for sort, each in remarks.likely_in(sentence) if sort in (PURPOSES, OCCASIONS)]
    cuts = {joint.cut: joint.resume for joint in joints(reader, span, Label.SO, Label.AND)}
    for index in span[1:]:
        is_a_fresh_start = reader.lattice.ends(index, Label.REQUEST, Label.POLITE) or any(
            sentence.has_at(pattern, index) for pattern in openers
        )
        if is_a_fresh_start:
            cuts.setdefault(index, index)
    for cut, resume in sorted(cuts.items())[:MOST_CLAUSES]:
        first, second = range(span.start, cut), range(resume, span.stop)
        yield first, second
        yield second, first


def _remark_first(
    reader: Reader, remark: range, rest: range, situation: Situation
) -> list[Request]:
    path, sorts = reader.likeliest(remark), _sorts(reader, remark)
    is_set_off = reader.sentence.tokens[remark.stop].after_pause
    if is_set_off and len(remark) >= SHORTEST_REMINDER and Label.QUESTION not in path.labels:
        reminder = reader.clause(rest, situation)  # "the bins go out tonight, remind me at eight"
        if (
            reminder.intent is Intent.REMIND
            and not reminder.text
            and not path.labels & {Label.IF, Label.TRIGGER}
        ):
            return [replace(reminder, text=reader.words(remark).spoken, items=())]
    if not (
        evidence := _evidence(path, harmless=bool(sorts & {ANYWHERE, BEFORE}), set_off=is_set_off)
    ):
        return []
    requests = _read(reader, rest, _following(path, sorts, reader, situation), evidence)
    # "I'm going to the bedroom, lights off" may mean the room that is being left.
    is_leaving = ON_THE_WAY in sorts and Label.PLACE in path.labels
    if is_leaving and any(
        _is_for_here(r) and r.change and r.change.act is Act.OFF for r in requests
    ):
        return []
    return requests


def _remark_last(reader: Reader, remark: range, rest: range, situation: Situation) -> list[Request]:
    path, sorts = reader.likeliest(remark), _sorts(reader, remark)
    if path.labels & _NAMING:
        return []  # "lights off, the hall is staying on"
    is_set_off = reader.sentence.tokens[remark.start].after_pause
    harmless = bool(sorts & {ANYWHERE, PURPOSES, OCCASIONS})
    if not (evidence := _evidence(path, harmless=harmless, set_off=is_set_off)):
        return []
    requests = _read(reader, rest, situation, evidence)
    # In "the light for the shed", the shed may be what tells which.
    if sorts == {OCCASIONS} and any(
        r.intent is not Intent.CONTROL or _is_for_here(r) for r in requests
    ):
        return []
    return requests


def _sorts(reader: Reader, remark: range) -> set[str]:
    """Return the sections of `remarks.yaml` that some words fit, but for their courtesies."""
    start = remark.start
    while ends := [end for end in reader.lattice.ends(start, Label.POLITE) if end < remark.stop]:
        start = max(ends)
    words = reader.words(range(start, remark.stop))
    remarks = reader.lattice.names.lexicon.remarks.likely_in(words)
    return {sort for sort, pattern in remarks if pattern.fullmatch(words.line)}


def _evidence(remark: Path, *, harmless: bool, set_off: bool) -> Evidence | None:
    """Return what setting a remark aside leaves of the evidence, or None if it can't be."""
    if remark.labels & load_frames().groups["qualifying"]:
        return None
    if harmless:
        return Evidence.INFERRED
    is_plain = not remark.labels & {Label.NEGATION, Label.QUESTION, Label.ORDER}
    return Evidence.GUESSED if set_off and is_plain and "statement" in remark.labels else None


def _read(reader: Reader, span: range, situation: Situation, evidence: Evidence) -> list[Request]:
    request = reader.clause(span, situation)
    requests = [request] if is_whole(request) else read_clauses(reader, span, situation)
    if all(each.role is RoleName.CHAT for each in requests):
        return []
    if Label.THEN in reader.likeliest(span).labels:
        return []  # the remark may say when
    return [replace(each, evidence=max(each.evidence, evidence)) for each in requests]


def _is_for_here(request: Request) -> bool:
    return ContextType.LOCATION in request.context


def _following(remark: Path, sorts: set[str], reader: Reader, situation: Situation) -> Situation:
    """Let "it" be the thing that the remark names, and "the light" be in the room that it does."""
    tags, targets = remark.tags, situation.shared.targets
    if tags.has(Label.KIND, Label.NAME) or (tags.has(Label.ARTICLE) and BEINGS not in sorts):
        things = [m for m in mentions_in(tags, reader.lattice) if m.kinds or m.is_named]
        found = find(things, TargetFilter(), situation) if things else None
        targets = tuple(found.targets) if found and not any(m.unknown for m in things) else ()
    areas = tuple(sorted({area for place in tags.values(Label.PLACE) for area in place.areas}))
    if not areas:
        return situation if targets == situation.shared.targets else situation.speaking_of(targets)
    return replace(situation.speaking_of(targets, areas), area_id=None if areas[1:] else areas[0])
