"""What a sentence is read against: the live home, the speaker, and what was said before."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime

from homeassistant.const import UnitOfTemperature
from homeassistant.core import State

from ...language.when import When
from ...reminders.jobs import Job
from ..parse.lexicon import Lexicon
from ..parse.names import HomeNames


@dataclass(frozen=True, slots=True)
class References:
    """What every role may refer back to."""

    targets: tuple[str, ...] = ()
    areas: tuple[str, ...] = ()
    when: When = field(default_factory=When)
    person: str | None = None
    listed: tuple[str, ...] = ()  # the last list that was spoken, as words
    list_id: str | None = None
    several: tuple[str, ...] = ()  # the targets, with those of the commands just before
    job_ids: tuple[str, ...] = ()  # the timers or reminders of the last turn

    @property
    def them(self) -> tuple[str, ...]:
        """Return what a plural points at."""
        is_current = self.targets and set(self.targets) <= set(self.several)
        return self.several if is_current else self.targets


@dataclass(frozen=True, slots=True)
class Situation:
    """Everything but the words."""

    names: HomeNames
    now: datetime
    state_of: Callable[[str], State | None]  # None for what the speaker may not see
    area_id: str | None = None
    shared: References = field(default_factory=References)
    temperature_unit: str = UnitOfTemperature.CELSIUS
    jobs: Mapping[str, Job] = field(default_factory=dict)

    @property
    def lexicon(self) -> Lexicon:
        """Return the words of the language that the names were indexed in."""
        return self.names.lexicon

    def states(self, entity_ids: Iterable[str]) -> list[State]:
        """Return the states of those entities that the speaker may see."""
        return list(filter(None, map(self.state_of, entity_ids)))

    def all_of(self, domain: str) -> list[State]:
        """Return the states of a domain that the speaker may see."""
        return self.states(sorted(self.names.of_class([domain])))

    def speaking_of(self, targets: tuple[str, ...], areas: tuple[str, ...] = ()) -> Situation:
        """Return the situation in which "it" means these devices, and "there" these areas."""
        areas = areas or self.shared.areas
        return replace(self, shared=replace(self.shared, targets=targets, several=(), areas=areas))
