"""Guess what an area, a door, a lamp or a device is from its name."""

from collections.abc import Collection
from functools import lru_cache
import re

from homeassistant.util import slugify

from ..language.names import name_words
from .settings import LampRole, RoomType


def _words(*sections: str, unless_before: str | None = None) -> re.Pattern[str]:
    """Match whole words of a slug."""
    not_before = rf"(?!_(?:{name_words(unless_before)}))" if unless_before else ""
    return re.compile(rf"(?<![a-z])(?:{name_words(*sections)})(?![a-z]){not_before}")


# The first match wins: a "bedroom hall" is a hall, and a "kitchen garden" is outdoors.
_ROOM_NAMES = (
    (RoomType.OTHER, _words("other_room")),
    (RoomType.HALL, _words("hall")),
    (RoomType.BATHROOM, _words("bathroom")),
    (RoomType.OUTDOOR, _words("outdoor", unless_before="indoors")),
    (RoomType.NURSERY, _words("nursery")),
    (RoomType.BEDROOM, _words("bedroom")),
    (RoomType.KITCHEN, _words("kitchen")),
    (RoomType.OFFICE, _words("office")),
    (RoomType.LIVING, _words("living")),
    (RoomType.GARAGE, _words("garage")),
)
_SOMEBODYS_ROOM = _words("somebodys_room")
_JUST_A_ROOM = _words("just_a_room")
_DINING = _words("dining")
_OUTSIDE_DOOR = _words("outside_door")
_DOOR = _words("door")
_APPLIANCE = _words("appliance")
_NOT_A_ROOM_DOOR = _words("appliance", "no_room_door")
_DOORBELL = _words("doorbell")
_PERSON = _words("person")
_SETTING = _words("setting")
_SENSOR = _words("sensor")
_INDICATOR = _words("indicator")
_NIGHT_LAMP = _words("night_lamp")
_ACCENT_LAMP = _words("accent_lamp")


def guess_room_type(name: str, people: Collection[str] = ()) -> RoomType:
    """Return the type that an area's name suggests. One named for a person is a bedroom."""
    slug = slugify(name.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'"))
    for kind, names in _ROOM_NAMES:
        if names.search(slug):
            return kind
    return RoomType.BEDROOM if names_somebodys_room(name, people) else RoomType.OTHER


def names_somebodys_room(name: str, people: Collection[str]) -> bool:
    """Tell "Mia's Room", and a plain "Mia" where somebody of that name lives."""
    slug = slugify(name.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'"))
    owner = _JUST_A_ROOM.sub("", slug).strip("_")
    first_names = {slugify(person).partition("_")[0] for person in people}
    return bool(_SOMEBODYS_ROOM.search(slug) or first_names & {owner, owner.removesuffix("s")})


@lru_cache(maxsize=1024)  # it is asked at every movement
def names_a_dining_room(name: str) -> bool:
    """Tell whether an area's name says that meals are eaten there."""
    return bool(_DINING.search(slugify(name)))


def own_name(name: str, area_name: str) -> str:
    """Return a name without its area's, which is no clue: "Back bedroom door"."""
    return re.sub(rf"(?<![a-z]){slugify(area_name)}(?![a-z])", "", slugify(name), count=1)


def is_outside_door(name: str, area_name: str, room_type: RoomType) -> bool:
    """Tell whether a door leads out."""
    if room_type is RoomType.OUTDOOR:
        return True
    slug = slugify(name) if room_type is RoomType.HALL else own_name(name, area_name)
    return bool(_OUTSIDE_DOOR.search(slug))


def is_room_door(name: str, area_name: str) -> bool:
    """Tell a door that people walk through from a fridge's, or from a window."""
    return not _NOT_A_ROOM_DOOR.search(own_name(name, area_name))


def guess_lamp_role(name: str) -> LampRole:
    """Return the role that a lamp's name suggests, and main when in doubt."""
    if _NIGHT_LAMP.search(slugify(name)):
        return LampRole.NIGHT
    return LampRole.ACCENT if _ACCENT_LAMP.search(slugify(name)) else LampRole.MAIN


def names_an_appliance(name: str) -> bool:
    """Tell whether a name is a fridge's or the like."""
    return bool(_APPLIANCE.search(slugify(name)))


def names_a_doorbell(name: str) -> bool:
    """Tell whether a name is a doorbell's."""
    return bool(_DOORBELL.search(slugify(name)))


def names_a_person(name: str) -> bool:
    """Tell whether one of a camera's sensors is the one for people."""
    return bool(_PERSON.search(slugify(name)))


def names_a_setting(name: str) -> bool:
    """Tell a sensor that shows whether detection is switched on from one that detects."""
    return bool(_SETTING.search(slugify(name)))


def names_a_sensors_light(device_name: str, light_name: str) -> bool:
    """Tell a sensor's own LED from a lamp or a dimmer that has a sensor built in."""
    return bool(_SENSOR.search(slugify(device_name)) or _INDICATOR.search(slugify(light_name)))


def names_the_outdoors(name: str) -> bool:
    """Tell whether a camera's name says that it looks outside."""
    outside_door = _OUTSIDE_DOOR.search(slugify(name)) and _DOOR.search(slugify(name))
    return bool(outside_door) or guess_room_type(name) is RoomType.OUTDOOR
