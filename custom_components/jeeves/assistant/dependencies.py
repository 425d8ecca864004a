"""What the assistant works with."""

from dataclasses import dataclass, field
from typing import Any

from homeassistant.core import HomeAssistant

from ..behavior.behavior import Behavior
from ..home.home import Home
from ..memory.book import Memory
from ..models.slots import Models
from ..reminders.announcer import Announcer
from ..reminders.ringer import Ringer
from ..reminders.schedule import Schedule
from ..rules.book import Rulebook
from ..rules.traces import Traces
from .executor import Executor
from .meaning import RecallByMeaning


@dataclass(slots=True)
class Dependencies:
    """The home, and the stores and services that roles and context sources use."""

    hass: HomeAssistant
    home: Home
    behavior: Behavior
    memory: Memory
    schedule: Schedule
    announcer: Announcer
    executor: Executor
    ringer: Ringer
    models: Models
    meaning: RecallByMeaning | None
    rulebook: Rulebook
    traces: Traces
    forecasts: dict[tuple[str, str], tuple[float, list[dict[str, Any]]]] = field(
        default_factory=dict
    )
