"""A room's settings, as its config subentry keeps them."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from datetime import time
from enum import StrEnum
import math
from typing import Any, Final, Self

from homeassistant.helpers import config_validation as cv

from .night import NightHours, PartOfDay

CONF_AREA: Final = "area_id"
CONF_TYPE: Final = "type"
CONF_DRIVEN_BY: Final = "driven_by"
CONF_WATCH_ONLY: Final = "starts_watch_only"

DEFAULT_GLOW_PCT = 12


class RoomType(StrEnum):
    """What a room is for, which sets its defaults."""

    HALL = "hall"
    BATHROOM = "bathroom"
    KITCHEN = "kitchen"
    LIVING = "living"
    BEDROOM = "bedroom"
    OFFICE = "office"
    GARAGE = "garage"
    NURSERY = "nursery"
    OUTDOOR = "outdoor"
    OTHER = "other"

    @property
    def slept_in(self) -> bool:
        """Tell whether stillness at night means sleep."""
        return self in (RoomType.BEDROOM, RoomType.NURSERY)


class LightMode(StrEnum):
    """How much of a room's lighting Jeeves does."""

    AUTOMATIC = "automatic"
    ON_OFF = "on_off"
    OFF_ONLY = "off_only"


class LampRole(StrEnum):
    """When a lamp is lit."""

    MAIN = "main"
    ACCENT = "accent"
    NIGHT = "night"
    MANUAL = "manual"


@dataclass(frozen=True, slots=True)
class RoomSettings:
    """Each field has the name under which it is stored, and holds are in seconds."""

    type: RoomType = RoomType.OTHER
    light_mode: LightMode = LightMode.AUTOMATIC
    target_lux: float | None = None
    windowless: bool = False
    brightest_pct: float = 100
    dimmest_pct: float = 1
    glow_pct: float = DEFAULT_GLOW_PCT
    shortest_hold: float | None = None
    longest_hold: float | None = None
    night_start: time | None = None
    night_end: time | None = None
    night_entity: str | None = None
    include: frozenset[str] = frozenset()
    exclude: frozenset[str] = frozenset()
    extends_only: frozenset[str] = frozenset()
    outside_doors: frozenset[str] = frozenset()
    inside_doors: frozenset[str] = frozenset()
    main_lights: frozenset[str] = frozenset()
    accent_lights: frozenset[str] = frozenset()
    night_lights: frozenset[str] = frozenset()
    manual_lights: frozenset[str] = frozenset()
    morning_scene: str | None = None
    day_scene: str | None = None
    evening_scene: str | None = None
    night_scene: str | None = None
    watching_scene: str | None = None
    joined: frozenset[str] = frozenset()
    neighbours: frozenset[str] = frozenset()
    driven_by: str | None = None
    starts_watch_only: bool = False

    @classmethod
    def from_stored(cls, data: Mapping[str, Any]) -> Self:
        """Read a subentry's data."""
        names = data.keys() & {field.name for field in fields(cls)}
        return cls(**{name: _read(name, data[name]) for name in names if data[name] is not None})

    @property
    def mode(self) -> LightMode:
        """Return how much Jeeves may do. A nursery is never switched on."""
        return LightMode.OFF_ONLY if self.type is RoomType.NURSERY else self.light_mode

    @property
    def lamps_by_role(self) -> dict[LampRole, frozenset[str]]:
        """Return the lamps that were given each role."""
        return {
            LampRole.MAIN: self.main_lights,
            LampRole.ACCENT: self.accent_lights,
            LampRole.NIGHT: self.night_lights,
            LampRole.MANUAL: self.manual_lights,
        }

    @property
    def has_own_night(self) -> bool:
        """Tell whether the room's night differs from the home's."""
        return any((self.night_start, self.night_end, self.night_entity))

    def night_hours(self, home: NightHours) -> NightHours:
        """Return the room's hours of night, with the home's for whichever end isn't set."""
        return NightHours(self.night_start or home.start, self.night_end or home.end)

    def within_holds(self, seconds: float) -> float:
        """Keep a hold within the room's own bounds."""
        return min(max(seconds, self.shortest_hold or 0), self.longest_hold or math.inf)

    def scene_for(self, part: PartOfDay) -> str | None:
        """Return the scene that is named for a part of the day."""
        return {
            PartOfDay.MORNING: self.morning_scene,
            PartOfDay.AFTERNOON: self.day_scene,
            PartOfDay.EVENING: self.evening_scene,
            PartOfDay.NIGHT: self.night_scene,
        }[part]


def _read(name: str, value: Any) -> Any:
    match name:
        case "type":
            return RoomType(value)
        case "light_mode":
            return LightMode(value)
        case "shortest_hold" | "longest_hold":
            return cv.time_period(value).total_seconds()
        case "night_start" | "night_end":
            return time.fromisoformat(value)
    return frozenset(value) if isinstance(value, list | tuple) else value
