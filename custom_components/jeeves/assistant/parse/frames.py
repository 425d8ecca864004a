"""Declarative frames, which fill from tags in any order. `frame_tables/` explains the fields."""

from collections.abc import Iterable, Mapping, Set as AbstractSet
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from ...wording import read_yaml
from ..intents import Intent
from ..mention import KindWord, Place
from ..request import ContextType, Grasp
from .tags import Label, Tag, Tags, written_tags

type Groups = Mapping[str, frozenset[str]]


def labels_of(tag: Tag) -> tuple[str, ...]:
    """Return the names by which a frame or a sense can ask for a tag."""
    match tag.value:
        case str() if tag.label not in (Label.WORD, Label.UNKNOWN):
            return tag.label, f"{tag.label}.{tag.value}"
        case KindWord(kind=kind):
            return tag.label, f"{tag.label}.{kind}", "several" if tag.plural else tag.label
        case Place() as place:
            traits = {"indoors": not place.outdoors, "wide": place.wide, "owner": place.by_owner}
            return tag.label, *(f"{tag.label}.{name}" for name, is_so in traits.items() if is_so)
        case frozenset() if len(domains := {e.partition(".")[0] for e in tag.value}) == 1:
            return tag.label, f"{tag.label}.{domains.pop()}"
    return (tag.label,)


@dataclass(frozen=True, slots=True)
class Frame:
    """One thing that a set of tags can mean."""

    intent: Intent
    grasp: Grasp
    needs: tuple[frozenset[str], ...]
    allows: frozenset[str]
    bars: frozenset[str]
    spare: int
    spare_from: frozenset[str]
    implies: Tags
    context: tuple[ContextType, ...]

    def could_fit(self, labels: AbstractSet[str]) -> bool:
        """Tell whether all that it needs is there."""
        return not any(map(labels.isdisjoint, self.needs))

    def left_over(self, tags: Tags) -> Tags | None:
        """Return the tags that it doesn't account for, or None if it can't spare them."""
        spare: list[Tag] = []
        for tag in tags:
            if tag.label in self.allows or not self.allows.isdisjoint(labels_of(tag)):
                continue
            if len(spare) == self.spare or (self.spare_from and tag.label not in self.spare_from):
                return None
            spare.append(tag)
        return Tags(spare)


@dataclass(frozen=True, slots=True)
class Frames:
    """The sections of the frame tables."""

    groups: Groups
    requests: list[Frame]
    fallbacks: list[Frame]  # the topics, then the hints
    guesses: list[Frame]
    fragments: list[Frame]


@cache
def load_frames() -> Frames:
    """Read the frame tables. This blocks."""
    paths = sorted(Path(__file__).with_name("frame_tables").glob("*.yaml"))
    tables = list(map(read_yaml, paths))
    groups: dict[str, frozenset[str]] = {}
    for table in tables:
        for name, labels in table.get("groups", {}).items():
            groups[name] = _expanded(labels, groups)

    def section(name: str, grasp: Grasp) -> list[Frame]:
        return [_frame(entry, grasp, groups) for table in tables for entry in table.get(name, ())]

    requests = section("requests", Grasp.WHOLE)
    fallbacks = section("topics", Grasp.TOPIC) + section("hints", Grasp.HINT)
    guesses, fragments = section("guesses", Grasp.WHOLE), section("fragments", Grasp.WHOLE)
    return Frames(groups, requests, fallbacks, guesses, fragments)


def _expanded(labels: Iterable[str], groups: Groups) -> frozenset[str]:
    return frozenset().union(*(groups[each[1:]] if each[0] == "$" else [each] for each in labels))


def _frame(entry: Mapping[str, Any], grasp: Grasp, groups: Groups) -> Frame:
    needs = tuple(_expanded(need.split("|"), groups) for need in entry["needs"])
    spare = int(entry.get("spare", 0))
    allows = ["$always", *entry.get("allows", ()), *(["in", "request"] if spare else [])]
    return Frame(
        intent=Intent(entry["intent"]),
        grasp=grasp,
        needs=needs,
        allows=_expanded(allows, groups).union(*needs),
        bars=_expanded(entry.get("bars", ()), groups),
        spare=spare,
        spare_from=_expanded(entry.get("spare_from", ()), groups),
        implies=written_tags(entry.get("implies", "")),
        context=tuple(map(ContextType, entry.get("context", ()))),
    )
