"""Resolve all that a clause mentions: several things, and those that it leaves out."""

from collections.abc import Collection, Iterable, Sequence

from ..steps import Problem, Tag
from . import mentions
from .description import Description
from .mentions import Mention
from .search import Found, Search, Wish
from .situation import Situation


def find(tags: Iterable[Tag], wish: Wish, situation: Situation) -> Found:
    """Return a clause's devices. If any mention fits nothing, there are none."""
    included, excluded = mentions.split(tags)
    included, result = _widened(included or [Mention()], excluded, situation), Found()
    for index in range(len(included)):
        found = _first_that_fits(mentions.readings(included, index), wish, situation)
        if found.problem:
            return found
        result.add(found)
    for mention in excluded:
        left_out = Description(mention, situation).fitting()
        if result.choices or not left_out:
            return Found(problem=Problem.NO_DEVICE)
        result.targets = [target for target in result.targets if target not in left_out]
    return result


def narrow(tags: Iterable[Tag], options: Collection[str], situation: Situation) -> set[str]:
    """Return the options that an answer to "which one?" describes."""
    described = (Description(mention, situation).fitting() for mention in mentions.split(tags)[0])
    return set(options) & set().union(*described)


def _widened(
    included: list[Mention], excluded: list[Mention], situation: Situation
) -> list[Mention]:
    """Take an exception to imply several things, and one beyond the room the whole home."""
    if not excluded:
        return included
    beyond = any(m.places or _is_elsewhere(m, included[0], situation) for m in excluded)
    wide = beyond and not any(m.places or m.of("ref") for m in included)
    return [mention.plus([Tag("everywhere" if wide else "plural")]) for mention in included]


def _is_elsewhere(exception: Mention, among: Mention, situation: Situation) -> bool:
    """Tell an exception that would count, were it in the speaker's room."""
    left_out = Description(exception, situation).fitting() & Description(among, situation).fitting()
    near = situation.names.in_areas([situation.area_id])
    return bool(situation.area_id and left_out) and near.isdisjoint(left_out)


def _first_that_fits(readings: Sequence[Mention], wish: Wish, situation: Situation) -> Found:
    for mention in readings:
        if not (found := Search(mention, wish, situation).run()).problem:
            break
    return found
