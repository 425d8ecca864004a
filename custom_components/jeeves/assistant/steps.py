"""What understanding yields: typed steps, which change nothing by themselves."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from ..const import CONF_CONTEXT
from ..language.when import When


class RoleName(StrEnum):
    """Who serves a step."""

    SMART_HOME = "smart_home"
    TIMER = "timer"
    WEATHER = "weather"
    PLANNING = "planning"
    LISTS = "lists"
    MEMORY = "memory"
    CHAT = "chat"


class ContextType(StrEnum):
    """What can be gathered for a step."""

    LOCATION = "location"
    RECENT_MEMORY = "recent_memory"
    ENVIRONMENT = "environment"
    PRESENCE = "presence"
    SCHEDULE = "schedule"
    DEVICES = "devices"
    HISTORY = "history"

    def is_on(self, options: Mapping[str, Any]) -> bool:
        """Tell whether the user lets it be gathered."""
        return self in options.get(CONF_CONTEXT, ContextType)


class Problem(StrEnum):
    """Why a step that was understood can't be served."""

    NO_DEVICE = "no_device"
    UNABLE = "unable"
    NO_REFERENT = "no_referent"
    NO_LIST = "no_list"


@dataclass(frozen=True, slots=True)
class Tag:
    """One meaning of some words."""

    kind: str
    value: Any = None
    words: tuple[str, ...] = ()
    start: int = 0
    after_pause: bool = False
    plural: bool = False
    loose: bool = False  # a near miss

    @property
    def span(self) -> range:
        """Return the positions of its words."""
        return range(self.start, self.start + len(self.words))


@dataclass(frozen=True, slots=True)
class Change:
    """What a command asks of a device."""

    act: str | None = None
    prop: str | None = None
    amount: float | None = None  # a level, or with `direction` the size of a step
    direction: int = 0
    scale: float = 1  # "a bit" is half a step
    share: float = 0  # "by half" is a step of that much of the present level
    colour: str | None = None
    kelvin: int | None = None
    mode: str | None = None
    option: str | None = None
    areas: tuple[str, ...] = ()  # where a vacuum is to clean
    complaint: bool = False


@dataclass(frozen=True, slots=True)
class Choice:
    """Devices that fit equally well, for the speaker to choose from."""

    options: tuple[str, ...]
    by_room: bool = False
    together: bool = False  # all of them in the room that is named


@dataclass(frozen=True, slots=True)
class Step:
    """One thing that was asked for."""

    role: RoleName
    intent: str
    confidence: float = 1.0
    context: tuple[ContextType, ...] = ()
    tags: tuple[Tag, ...] = field(default=(), repr=False)
    subject: tuple[str, ...] = ()  # the words that no tag accounts for
    text: str = ""
    items: tuple[str, ...] = ()
    targets: tuple[str, ...] = ()
    areas: tuple[str, ...] = ()
    person: str | None = None
    when: When = field(default_factory=When)
    change: Change | None = None
    choices: tuple[Choice, ...] = ()
    problem: Problem | None = None
    condition: Step | None = None
    confirmed: bool = False

    def has(self, kind: str, value: str | None = None) -> bool:
        """Tell whether a tag is among the step's."""
        return any(tag.kind == kind and value in (None, tag.value) for tag in self.tags)

    def has_any(self, *kinds: str) -> bool:
        """Tell whether the step has a tag of any of these kinds."""
        return any(tag.kind in kinds for tag in self.tags)

    def values(self, kind: str) -> list[Any]:
        """Return the values of the tags of one kind, in the order spoken."""
        return [tag.value for tag in self.tags if tag.kind == kind]

    def value(self, kind: str) -> Any:
        """Return the value of the last tag of one kind, or None."""
        return next(reversed(self.values(kind)), None)

    def describe(self) -> dict[str, Any]:
        """Return the router's result."""
        parameters: dict[str, Any] = {
            "intent": self.intent,
            "targets": list(self.targets),
            "areas": list(self.areas),
            "options": [option for choice in self.choices for option in choice.options],
            "text": self.text,
            "items": list(self.items),
            "subject": " ".join(self.subject),
            "person": self.person,
            "problem": self.problem,
            "when": self.when.describe(),
            "condition": self.condition and self.condition.describe()["parameters"],
        }
        if change := self.change:
            values = {name: getattr(change, name) for name in Change.__dataclass_fields__}
            parameters["change"] = {k: v for k, v in values.items() if v != getattr(Change(), k)}
        return {
            "route": self.role.value,
            "confidence": round(self.confidence, 2),
            "parameters": {name: value for name, value in parameters.items() if value},
            "context_requirements": [kind.value for kind in self.context],
        }
