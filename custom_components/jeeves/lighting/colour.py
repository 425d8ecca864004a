"""The day's colour curve, and comparing the colours that lamps report."""

import cmath
from datetime import datetime, tzinfo
from itertools import pairwise
import math

from homeassistant.util.color import color_temperature_to_hs

from ..collector.readings import LightSetting

# Hour and kelvin. The curve eases from each to the next.
_ANCHORS = (
    (0, 2700),
    (5, 2700),
    (8, 4500),
    (12, 5000),
    (16, 5000),
    (19.5, 3500),
    (22, 2700),
    (24, 2700),
)
SAME_MIREDS = 12
SAME_CHROMA = 10


def circadian_kelvin(now: float, time_zone: tzinfo) -> float:
    """Return the colour temperature for a time of day."""
    moment = datetime.fromtimestamp(now, time_zone)
    hour = moment.hour + moment.minute / 60
    (start, low), (end, high) = next(pair for pair in pairwise(_ANCHORS) if hour < pair[1][0])
    return low + (high - low) * (1 - math.cos(math.pi * (hour - start) / (end - start))) / 2


def same_colour(a: LightSetting, b: LightSetting) -> bool:
    """Compare colours, allowing for rounding and for a reply in another colour mode."""
    if a.kelvin and b.kelvin:
        return abs(1e6 / a.kelvin - 1e6 / b.kelvin) <= SAME_MIREDS
    first, second = _chroma(a), _chroma(b)
    return first is None or second is None or abs(first - second) <= SAME_CHROMA


def _chroma(setting: LightSetting) -> complex | None:
    """Place a colour on the hue wheel, where nearly white colours lie close together."""
    hue, saturation = setting.hue, setting.saturation
    if setting.kelvin:
        hue, saturation = color_temperature_to_hs(setting.kelvin)
    return None if hue is None or saturation is None else cmath.rect(saturation, math.radians(hue))
