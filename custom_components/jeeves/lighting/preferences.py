"""Repeated corrections become a lamp's preference for that part of the day."""

from dataclasses import dataclass, field, replace

from ..collector.readings import LightSetting
from ..rooms.night import PartOfDay

LEVEL_NOTICED_PCT, KELVIN_NOTICED = 4, 150
# How much of the way an offset moves at the first, second and third correction in one direction.
STEPS = (0, 0.5, 1)


@dataclass(frozen=True, slots=True)
class Lesson:
    """What Jeeves would have set with no preference, when somebody chose otherwise."""

    part_of_day: PartOfDay
    usual: LightSetting


@dataclass(slots=True)
class Offset:
    """A difference from the usual, which one correction alone doesn't move."""

    offset: float = 0.0
    streak: int = 0  # corrections in a row; negative for those downwards

    def correct(self, wanted: float) -> None:
        """Take one correction, as the offset that would have made it needless."""
        direction = 1 if wanted > self.offset else -1
        earlier = min(max(0, self.streak * direction), len(STEPS) - 1)
        self.offset = round(self.offset + STEPS[earlier] * (wanted - self.offset), 1)
        self.streak = direction * (earlier + 1) if earlier < len(STEPS) - 1 else 0


@dataclass(slots=True)
class Preference:
    """How a lamp is liked. A level is raised by points, and lowered by a share of itself."""

    level_pct: Offset = field(default_factory=Offset)
    kelvin: Offset = field(default_factory=Offset)

    def applied_to(self, usual: LightSetting) -> LightSetting:
        """Return the usual setting as it is liked."""
        level, offset = usual.brightness_pct, self.level_pct.offset
        if level:
            level = level + offset if offset > 0 else level * (1 + offset / 100)
        kelvin = usual.kelvin and round(usual.kelvin + self.kelvin.offset)
        return replace(usual, brightness_pct=level, kelvin=kelvin)

    def correct(self, usual: LightSetting, chosen: LightSetting) -> None:
        """Learn from one stay's correction."""
        liked = self.applied_to(usual)
        level, chosen_level = usual.brightness_pct, chosen.brightness_pct
        if level and _differ(min(100, liked.brightness_pct or 0), chosen_level, LEVEL_NOTICED_PCT):
            points = (chosen_level or 0) - level
            self.level_pct.correct(points if points > 0 else 100 * points / level)
        if usual.kelvin and chosen.kelvin and _differ(liked.kelvin, chosen.kelvin, KELVIN_NOTICED):
            self.kelvin.correct(chosen.kelvin - usual.kelvin)


def _differ(given: float | None, chosen: float | None, noticed: float) -> bool:
    return given is not None and chosen is not None and abs(chosen - given) >= noticed
