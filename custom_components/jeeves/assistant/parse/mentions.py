"""Split a clause's tags into the things that it mentions, and those that it leaves out."""

from itertools import pairwise
from typing import NamedTuple

from ...language.numbers import NUMBER
from ..mention import LAST, Count, Mention, Where
from .lattice import Lattice
from .tags import IDLE, Label, Tag, Tags

_THINGS = (Label.KIND, Label.NAME, Label.WORD, Label.STRANGER, Label.REF, Label.ONE)
_PLACES = (Label.PLACE, Label.WHERE)
_MODIFIERS = (Label.ALL, Label.PLURAL, Label.OTHER, Label.HAVING, Label.ORDINAL, Label.LAST)
NAMING = frozenset({*_THINGS, *_PLACES, *_MODIFIERS})
_LEAVING = "leave"  # an exception with a state of its own: "but leave the lamp on"


class Halves(NamedTuple):
    """A clause's own tags, and those of what it leaves out."""

    kept: Tags
    excepted: Tags


def halves(tags: Tags) -> Halves | None:
    """Take the exception out of a clause. Return None if it would leave out a change."""
    if not (marks := tags.of(Label.EXCEPT)):
        return Halves(tags, Tags())
    start, end = tags.index(marks[0]), len(tags)
    if not Tags(tags[:start]).without(*IDLE, Label.REQUEST, Label.AND, Label.ORDER):
        # "Except the lamp, turn off the lights" and "not the hall but the porch".
        later = list(enumerate(tags))[start + 2 :]
        verbs = [i for i, tag in later if tag.label in (Label.VERB, Label.EXCEPT)]
        end = next(iter(verbs or [i for i, tag in later if tag.after_pause][-1:]), end)
    exception = Tags(tags[start + 1 : end])
    first = next(iter(exception.without(*IDLE)), None)
    if not first or first.label in (Label.ACT, Label.DIR, Label.VERB):
        return None  # "all off but dim the lamp"
    stray = exception.without(*NAMING, Label.IN, Label.AND)
    if marks[0].value == _LEAVING:
        stray = stray.without(Label.ACT, Label.STATE)
    return Halves(Tags((*tags[:start], *stray, *tags[end:])), exception)


def mentions_in(tags: Tags, lattice: Lattice) -> tuple[Mention, ...]:
    """Return each thing in a list of them, whether its commas were written or not."""
    groups, paused = [list[Tag]()], False
    for tag in tags:
        paused = tag.label != Label.IN and (paused or tag.after_pause)
        if tag.label == Label.AND:
            groups.append([])
        elif tag.label in NAMING:
            if _starts_another(Tags(groups[-1]), tag, paused=paused):
                groups.append([])
            groups[-1].append(tag)
            paused = False
    definite = {after.start for tag, after in pairwise(tags) if tag.label == Label.ARTICLE}
    return tuple(mention_of(Tags(group), lattice, definite) for group in groups if group)


def _starts_another(group: Tags, tag: Tag, *, paused: bool) -> bool:
    if paused and (group.has(*_THINGS) or tag.label == Label.PLACE):
        return True
    if tag.label == Label.PLACE and not (tag.value.wide or tag.value.partial):
        return any(not (place.wide or place.partial) for place in group.values(Label.PLACE))
    return tag.label == Label.NAME and group.has(Label.NAME)


def mention_of(tags: Tags, lattice: Lattice, definite: set[int] | None = None) -> Mention:
    """Make one mention of some tags. `definite` has the positions that follow an article."""
    things, places, names = tags.of(*_THINGS), tags.of(*_PLACES), lattice.names
    is_common = [
        tag.label == Label.WORD
        and (
            (tag.value,) in names.people
            or (tag.words in names.lexicon.phrases and tag.start not in (definite or ()))
        )
        for tag in things.without(Label.REF)
    ]
    return Mention(
        said=_said(tags, lattice),
        kinds=tuple(tags.values(Label.KIND)),
        named=tags.value(Label.NAME) or frozenset(),
        words=tuple(tags.values(Label.WORD)),
        unknown=tuple(word for tag in tags.of(Label.STRANGER) for word in tag.words),
        places=tuple(tags.values(Label.PLACE)),
        where=Where(where) if (where := tags.value(Label.WHERE)) else None,
        count=_count(tags),
        having=tags.value(Label.HAVING),
        position=_position(tags),
        upcoming=tags.has(Label.NEXT),
        refers=tags.has(Label.REF),
        one=tags.has(Label.ONE),
        other=tags.has(Label.OTHER),
        vague=bool(is_common) and all(is_common),
        place_trails=bool(things and places) and places[0].start > things[0].start,
    )


def _said(tags: Tags, lattice: Lattice) -> str:
    """Return the speaker's own words for it."""
    own = [tag for tag in tags.of(*_THINGS, Label.PLACE).without(Label.REF) if tag.words]
    return lattice.sentence.part(own[0].start, own[-1].end).spoken if own else ""


def _count(tags: Tags) -> Count:
    if tags.has(Label.ALL):
        return Count(tags.value(Label.ALL) or Count.ALL)
    nouns = tags.of(*_THINGS, Label.JOB)
    heads = nouns.of(Label.KIND, Label.NAME, Label.JOB) or nouns
    return Count.SEVERAL if tags.has(Label.PLURAL) or (heads and heads[-1].plural) else Count.ONE


def _position(tags: Tags) -> int | None:
    for tag in tags.of(Label.ORDINAL):
        if digits := NUMBER.match(tag.slots["n"]):
            return max(0, int(float(digits[0])))
    # "When was the door last opened?" is not about the last of several.
    is_of_a_thing = tags.has(Label.KIND, Label.NAME, Label.WORD, Label.REF, Label.PLACE)
    return LAST if tags.has(Label.LAST) and not is_of_a_thing else None
