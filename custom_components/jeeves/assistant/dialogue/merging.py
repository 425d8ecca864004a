"""Make a new step from the last one and whatever a fragment says anew."""

from collections.abc import Sequence
from dataclasses import replace

from ..steps import RoleName, Step, Tag
from ..understanding.fitting import when_of
from ..understanding.frames import COMPLETE
from ..understanding.mentions import PLACES
from ..understanding.parser import read_tags
from ..understanding.situation import Situation
from .heard import kinds_of

WHAT = frozenset({"kind", "name", "word", "ref", "plural", "other", "ordinal", "having"})
LEVEL = frozenset(
    {"amount", "level", "step", "number", "dir", "degree", "extreme", "colour", "white"}
)
CONTINUED = Tag("continued")
# Within each of these, saying one takes the place of the others.
_MOMENTS = frozenset({"clock", "bare_clock", "delay", "before_that", "after_that"})
_LENGTHS = frozenset({"length", "span"})


def as_level(tag: Tag) -> Tag:
    """Take a bare number for a level."""
    return replace(tag, kind="amount") if tag.kind == "number" else tag


def retimed(last: Step, new: Sequence[Tag], situation: Situation) -> Step:
    """Return a step with a new time, person, place or topic."""
    new = [_as_said_before(tag, last) for tag in new]
    replaced = _times_replaced(kinds_of(new), last)
    tags = (*(tag for tag in last.tags if tag.kind not in replaced), *new, CONTINUED)
    said = replace(last, tags=tuple(new))
    return replace(
        last,
        tags=tags,
        when=when_of(tags, situation, past=last.intent in ("recap", "time_spent")),
        person=said.value("person") or last.person,
        areas=tuple(a for place in said.values("place") for a in sorted(place.areas)) or last.areas,
        confirmed=False,
    )


def _as_said_before(tag: Tag, last: Step) -> Tag:
    """After "in an hour", "five minutes" is a delay too."""
    said = [kind for kind in ("length", "delay") if last.has(kind)]
    return replace(tag, kind=said[0]) if tag.kind == "span" and said else tag


def _times_replaced(kinds: set[str], last: Step) -> set[str]:
    replaced = set(kinds)
    if kinds & {"day", "then"}:
        replaced |= {"day", "then", "delay"}
        if last.role in (RoleName.WEATHER, RoleName.PLANNING):
            replaced.add("part")
    if "delay" in kinds:
        replaced |= {"day", "part"} | (_LENGTHS if last.role is RoleName.TIMER else set())
    if kinds & _LENGTHS and last.intent == "start":
        replaced |= _MOMENTS
    return replaced.union(*(rivals for rivals in (_MOMENTS, _LENGTHS) if kinds & rivals))


def retargeted(last: Step, new: Sequence[Tag], situation: Situation) -> Step | None:
    """Swap a fragment into the last request about devices, and read it again."""
    if not last.tags or (last.change and last.change.option):
        return None
    new = [as_level(_as_said_before(tag, last)) for tag in new]
    kept = _kept(last, new, situation)
    step = _read_again([*kept, *new], situation)
    if (not step or step.problem) and "word" in kinds_of(new):  # "and the pump", after a light
        other = _read_again([*(t for t in kept if t.kind not in WHAT | {"like"}), *new], situation)
        step = other if other and not other.problem else step
    if step and len(step.choices) == 1:  # "and the fan" is the one in the room just spoken of
        nearby = situation.names.in_areas(situation.shared.areas) & set(step.choices[0].options)
        if len(nearby) == 1 and not kinds_of(new) & (PLACES | {"other"}):
            step = replace(step, targets=(*step.targets, *nearby), choices=())
    if step and step.intent == last.intent and (step.confidence >= COMPLETE or step.problem):
        return replace(step, tags=(*step.tags, CONTINUED))
    return None


def _read_again(tags: Sequence[Tag], situation: Situation) -> Step | None:
    return read_tags([replace(tag, after_pause=False) for tag in tags], situation)


def _kept(last: Step, new: Sequence[Tag], situation: Situation) -> list[Tag]:
    """Return the tags of the last request that still hold."""
    old, kinds = [tag for tag in last.tags if tag != CONTINUED], kinds_of(new)
    if new[0].kind == "except":
        return old
    replaced = _times_replaced(kinds, last)
    if kinds & (LEVEL | {"act"}) and last.intent == "control":
        replaced |= LEVEL | {"act", "mode", "purpose"}
        if kinds <= {"step", "extreme"}:  # "another two degrees" goes the same way
            replaced -= {"dir", "act"} if kinds == {"extreme"} else {"dir"}
    if "act" in kinds and last.intent == "query":
        replaced |= {"act", "state"}
    if kinds & (WHAT | PLACES):
        old = [tag for tag in _without_exceptions(old) if tag.kind != "and"]
        replaced |= PLACES | {"all"}
        if kinds & {"kind", "name"} or (kinds & (WHAT - {"plural"}) and "word" not in kinds):
            replaced |= WHAT | {"one", "like"}
        else:
            old = _generalized(old, last, situation)
    return [tag for tag in old if tag.kind not in replaced]


def _without_exceptions(tags: list[Tag]) -> list[Tag]:
    cut = next((index for index, tag in enumerate(tags) if tag.kind == "except"), len(tags))
    return tags[:cut] + [tag for tag in tags[cut:] if tag.kind not in PLACES | WHAT | {"except"}]


def _generalized(tags: list[Tag], last: Step, situation: Situation) -> list[Tag]:
    """Turn "the kitchen light" into "the light", so that it can be looked for elsewhere."""
    rest = [tag for tag in tags if tag.kind not in ("name", "word", "ref", "ordinal")]
    if (
        kinds_of(rest) & {"kind", "prop"}
        or not last.targets
        or (last.intent == "query" and rest == tags)
    ):
        return rest
    target = last.targets[0]
    kinds = (
        Tag("kind", kind)
        for kind, members in situation.names.by_kind.items()
        if target in members and kind != "everything"
    )
    return [*rest, next(kinds, Tag("like", frozenset([target])))]
