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
    included, result = _widened(included or [Mention()], excluded), Found()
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


def _widened(included: list[Mention], excluded: list[Mention]) -> list[Mention]:
    """Take an exception to imply several things, and one by place the whole home."""
    if not excluded:
        return included
    by_place = any(m.places for m in excluded) and not any(m.places for m in included)
    return [mention.plus([Tag("everywhere" if by_place else "plural")]) for mention in included]


def _first_that_fits(readings: Sequence[Mention], wish: Wish, situation: Situation) -> Found:
    for mention in readings:
        if not (found := Search(mention, wish, situation).run()).problem:
            break
    return found
