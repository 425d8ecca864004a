"""What a lamp's report turned out to be, and comparing settings as lamps round them."""

from enum import StrEnum

from ..collector.readings import LightSetting
from .colour import same_colour

SAME_LEVEL_PCT = 3


class Report(StrEnum):
    """Who is behind a report."""

    NOTHING_NEW = "nothing_new"
    ECHO = "echo"
    POWER_ON = "power_on"
    AUTOMATION = "automation"
    PERSON = "person"

    @property
    def by_others(self) -> bool:
        """Tell whether it is a change that Jeeves did not ask for."""
        return self not in (Report.NOTHING_NEW, Report.ECHO)


def same_level(a: LightSetting, b: LightSetting) -> bool:
    """Compare on, off and brightness."""
    if a.on != b.on:
        return False
    if a.brightness_pct is None or b.brightness_pct is None:
        return True
    return abs(a.brightness_pct - b.brightness_pct) <= SAME_LEVEL_PCT


def same(a: LightSetting, b: LightSetting) -> bool:
    """Compare two settings."""
    return same_level(a, b) and same_colour(a, b)
