"""The floor plan: which rooms there are, how they join and what is in them."""

from dataclasses import dataclass, field

from homeassistant.components.light import ColorMode

from .devices.quirks import Bouncing, ColourFirst, Forgetful, MidFade, Quirk

DOMAIN = "simulated_house"
AWAY = "Away"
FLOORS = ("Ground floor", "Upstairs")


@dataclass(frozen=True)
class Lamp:
    """A light, and what it adds to the room's sensor at full brightness."""

    name: str
    mode: ColorMode
    lux: int
    quirk: Quirk = field(default_factory=Quirk)


@dataclass(frozen=True, kw_only=True)
class Room:
    """An area and its devices."""

    name: str
    icon: str
    level: int
    way_out: str
    lamps: tuple[Lamp, ...]
    # The share of outdoor light that reaches the room's sensor; None for a room without one.
    daylight_factor: float | None
    overflows: bool = False  # its light sensor reads its highest in pitch darkness
    stay_s: tuple[int, int]
    radar: bool = False  # in place of a motion sensor
    door: str | None = None
    blinds: str | None = None
    satellite: str | None = None
    timer_list: bool = False  # as ESPHome has; other satellites register a timer handler
    temperature_c: float | None = None


HALL = Room(
    name="Hall",
    icon="mdi:coat-rack",
    level=0,
    way_out=AWAY,
    lamps=(Lamp("Hall light", ColorMode.BRIGHTNESS, 140),),
    daylight_factor=0.012,
    stay_s=(10, 20),
    door="Front door contact",
)
LIVING_ROOM = Room(
    name="Living Room",
    icon="mdi:sofa",
    level=0,
    way_out="Hall",
    lamps=(
        Lamp("Living room ceiling light", ColorMode.COLOR_TEMP, 220),
        Lamp("Floor lamp", ColorMode.HS, 80),
    ),
    daylight_factor=0.03,
    stay_s=(120, 300),
    blinds="Living room blinds",
    satellite="Living room satellite",
    temperature_c=20.8,
)
KITCHEN = Room(
    name="Kitchen",
    icon="mdi:stove",
    level=0,
    way_out="Hall",
    lamps=(
        Lamp("Kitchen ceiling light", ColorMode.COLOR_TEMP, 300),
        Lamp("Counter light", ColorMode.ONOFF, 70),
    ),
    daylight_factor=0.025,
    stay_s=(60, 180),
    satellite="Kitchen satellite",
    timer_list=True,
    temperature_c=21.4,
)
GARAGE = Room(
    name="Garage",
    icon="mdi:garage",
    level=0,
    way_out="Kitchen",
    lamps=(Lamp("Garage light", ColorMode.ONOFF, 200),),
    daylight_factor=None,
    stay_s=(20, 60),
)
ROOMS = (
    HALL,
    LIVING_ROOM,
    KITCHEN,
    GARAGE,
    Room(
        name="Landing",
        icon="mdi:stairs",
        level=1,
        way_out="Hall",
        lamps=(Lamp("Landing light", ColorMode.BRIGHTNESS, 120, MidFade(asked_again_after_s=5)),),
        daylight_factor=0.012,
        stay_s=(10, 20),
    ),
    Room(
        name="Bedroom",
        icon="mdi:bed",
        level=1,
        way_out="Landing",
        lamps=(
            Lamp("Bedroom ceiling light", ColorMode.COLOR_TEMP, 180),
            Lamp("Bedside lamp", ColorMode.HS, 50, Forgetful()),
        ),
        daylight_factor=0.02,
        stay_s=(60, 180),
        blinds="Bedroom blinds",
        satellite="Bedroom satellite",
        temperature_c=18.6,
    ),
    Room(
        name="Bathroom",
        icon="mdi:shower",
        level=1,
        way_out="Landing",
        lamps=(Lamp("Bathroom light", ColorMode.COLOR_TEMP, 250, ColourFirst()),),
        daylight_factor=0.012,
        overflows=True,
        stay_s=(40, 120),
        door="Bathroom door",
    ),
    Room(
        name="Office",
        icon="mdi:desk",
        level=1,
        way_out="Landing",
        lamps=(
            Lamp("Office ceiling light", ColorMode.COLOR_TEMP, 260),
            Lamp("Desk lamp", ColorMode.BRIGHTNESS, 120, Bouncing()),
        ),
        daylight_factor=0.025,
        stay_s=(120, 300),
        radar=True,
        door="Office door",
        temperature_c=20.1,
    ),
)
ROOMS_BY_NAME = {room.name: room for room in ROOMS}


def route(start: str, end: str) -> list[str]:
    """Return the places on the way, without the start and with the end."""
    outward, inward = _way_outside(start), _way_outside(end)
    turn = next(place for place in outward if place in inward)
    return outward[1 : outward.index(turn) + 1] + inward[: inward.index(turn)][::-1]


def _way_outside(place: str) -> list[str]:
    if place == AWAY:
        return [AWAY]
    return [place, *_way_outside(ROOMS_BY_NAME[place].way_out)]
