"""Resolve all that a request mentions: several things, and those that it leaves out."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from ..mention import Count, Mention, Where
from ..request import Problem
from .description import Description
from .search import Found, Search, TargetFilter
from .situation import Situation


def find(
    mentions: Sequence[Mention],
    wanted: TargetFilter,
    situation: Situation,
    excepted: Sequence[Mention] = (),
) -> Found:
    """Return a request's devices. If any mention fits nothing, there are none."""
    mentions, result = _widened(mentions or [Mention()], excepted, situation), Found()
    for index in range(len(mentions)):
        for reading in _readings(mentions, index):
            if not (found := Search(reading, wanted, situation).run()).problem:
                break
        else:
            return found
        result.targets = list(dict.fromkeys([*result.targets, *found.targets]))
        result.choices += found.choices
        result.by_location |= found.by_location
    names = situation.names
    if not wanted.asking or excepted:
        result.targets = names.ungrouped(result.targets)
    for mention in excepted:
        left_out = set(names.ungrouped(Description(mention, situation).fitting()))
        if result.choices or not left_out or mention.unknown:
            return Found(problem=Problem.NO_DEVICE, missing=mention)
        left_out |= {group for group in names.groups if left_out & set(names.things[group].members)}
        result.targets = [target for target in result.targets if target not in left_out]
    return result


def narrow(mentions: Iterable[Mention], options: Collection[str], situation: Situation) -> set[str]:
    """Return those of some devices that the mentions describe."""
    known = (replace(mention, one=False) for mention in mentions if not mention.unknown)
    return set(options) & set().union(*(Description(each, situation).fitting() for each in known))


def _readings(mentions: Sequence[Mention], index: int) -> list[Mention]:
    """Return a mention with what it may borrow from its neighbours, then as it stands.

    "The hall and kitchen lights" lends its kind backwards, and "the lamp and the fan in the
    office" its place.
    """
    mention, before, after = mentions[index], mentions[:index][::-1], mentions[index + 1 :]
    variants = [mention]
    lender = next((other for other in (*after, *before) if other.is_a_thing), None)
    has_a_noun = mention.kinds or mention.named or mention.refers or mention.unknown
    if lender and not has_a_noun:
        like = frozenset() if lender.kinds else lender.named
        count = mention.count if lender.count is Count.ONE else lender.count
        variants.insert(0, replace(mention, kinds=lender.kinds, like=like, count=count, one=False))
    if not (mention.says_where or mention.named or mention.refers):
        lenders = [other for other in after if other.place_trails]
        lenders += [other for other in before if other.says_where]
        for lender in lenders[:1]:
            placed = [replace(v, places=lender.places, where=lender.where) for v in variants]
            variants = placed + variants
    return variants


def _widened(
    mentions: Sequence[Mention], excepted: Sequence[Mention], situation: Situation
) -> Sequence[Mention]:
    """Take an exception to imply several things, and one beyond the room the whole home."""
    if not excepted:
        return mentions
    beyond = any(m.says_where or _is_elsewhere(m, mentions[0], situation) for m in excepted)
    is_bounded = any(m.says_where or m.refers or m.named for m in mentions)
    if beyond and not is_bounded:
        return [replace(mention, where=Where.EVERYWHERE) for mention in mentions]
    return [m if m.several or m.named else replace(m, count=Count.SEVERAL) for m in mentions]


def _is_elsewhere(exception: Mention, among: Mention, situation: Situation) -> bool:
    """Tell an exception that would count, were it in the speaker's room."""
    left_out = Description(exception, situation).fitting() & Description(among, situation).fitting()
    near = situation.names.in_areas([situation.area_id])
    return bool(situation.area_id and left_out) and near.isdisjoint(left_out)
