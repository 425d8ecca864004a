"""All that can be named in a home, whatever the language."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from .places import Area, Floor

# No command or question about devices can mean these.
_NO_DEVICES = ("todo", "calendar", "weather", "person", "zone", "conversation", "assist_satellite")

type Index[K] = dict[K, tuple[str, ...]]


def index_of[K](pairs: Iterable[tuple[K, str]]) -> Index[K]:
    """Group entity ids by key. Sets would take five times the memory of these tuples."""
    groups: dict[K, list[str]] = defaultdict(list)
    for key, entity_id in pairs:
        groups[key].append(entity_id)
    return {key: tuple(entity_ids) for key, entity_ids in groups.items()}


@dataclass(frozen=True, slots=True)
class Thing:
    """An exposed entity."""

    entity_id: str
    names: tuple[str, ...]
    device_class: str | None = None
    area_id: str | None = None
    members: tuple[str, ...] = ()  # of a group
    of_a_satellite: bool = False

    @property
    def domain(self) -> str:
        """Return the entity's domain."""
        return self.entity_id.partition(".")[0]

    @property
    def is_a_device(self) -> bool:
        """Tell whether a command or a question about devices can mean it."""
        return self.domain not in _NO_DEVICES


@dataclass(frozen=True)
class Inventory:
    """A home's things, places and people. Every language's names share one."""

    things: dict[str, Thing]
    areas: dict[str, Area]
    floors: list[Floor]
    people: Mapping[str, str]  # names, by entity id

    @cached_property
    def by_area(self) -> Index[str | None]:
        """Return the devices in each area."""
        devices = (thing for thing in self.things.values() if thing.is_a_device)
        return index_of((thing.area_id, thing.entity_id) for thing in devices)

    @cached_property
    def by_class(self) -> Index[str]:
        """Return the things of each `domain`, and of each `domain.class`."""
        return index_of(self._classes())

    def _classes(self) -> Iterator[tuple[str, str]]:
        for entity_id, thing in self.things.items():
            yield thing.domain, entity_id
            yield f"{thing.domain}.{thing.device_class or 'none'}", entity_id
