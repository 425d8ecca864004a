"""What a lighting decision rests on, and what it says."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from ..collector.readings import LightSetting
from ..illuminance.meter import Daylight
from ..occupancy.stay import Occupancy
from ..wording import Reason
from .daylight_gate import DaylightGate

type Settings = dict[str, LightSetting]  # by lamp; one that is left out is left alone
# A scene's settings: none if it is gone, and None if it doesn't say what it does.
type SceneReader = Callable[[str], Mapping[str, LightSetting] | None]


class Action(StrEnum):
    """What a decision does to the lamps."""

    ON = "on"
    OFF = "off"
    MAINTAIN = "maintain"


class LightingStatus(StrEnum):
    """What Jeeves is doing with a room's lights."""

    IDLE = "idle"
    LIT = "lit"
    GLOW = "glow"
    DAYLIGHT = "daylight"
    WARNING = "warning"
    ASLEEP = "asleep"
    MANUAL = "manual"
    OVERRIDE = "override"
    WATCHING = "watching"


@dataclass(frozen=True, slots=True)
class Decision:
    """A decision, which may be not to act. Its level and colour are its brightest lamp's."""

    status: LightingStatus
    action: Action
    reason: Reason
    brightness_pct: float | None = None
    kelvin: int | None = None
    confidence: float = field(default=1.0, compare=False)
    time: float = field(default=0.0, compare=False)
    settings: Settings = field(default_factory=dict, compare=False)
    scene: str | None = None  # one that can't be read, and so has to be activated


@dataclass(frozen=True, slots=True)
class LightingInputs:
    """Everything but the room and its lamps that a decision depends on."""

    now: float
    occupancy: Occupancy
    daylight: Daylight
    gate: DaylightGate
    since: float  # when the room began to need light
    read_scene: SceneReader
    hands_off: Decision | None = None
    watching: bool = False
    warning_ends: float = 0.0
    active_scene: str | None = None
