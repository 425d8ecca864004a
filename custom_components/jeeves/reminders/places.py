"""Where a person is to be found, and where Jeeves has to keep quiet."""

from homeassistant.const import STATE_HOME, STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.helpers import area_registry as ar
from homeassistant.util import slugify

from ..home.home import Home
from ..rooms.discovery import async_guess_type
from ..rooms.guesses import names_somebodys_room
from ..rooms.settings import RoomType


def is_away(home: Home, person: str | None) -> bool:
    """Tell whether a person is known to be out."""
    state = home.hass.states.get(person or "")
    return bool(state and state.state not in (STATE_HOME, STATE_UNKNOWN, STATE_UNAVAILABLE))


def seen_in(home: Home, person: str | None) -> str | None:
    """Return the room that a person's own sensor puts them in."""
    return home.watcher.whereabouts.get(person or "")


def own_room(home: Home, person: str | None) -> str | None:
    """Return the area that has a person's first name in its own, a bedroom before any other."""
    if not (state := home.hass.states.get(person or "")):
        return None
    first = slugify(state.name).partition("_")[0]
    named = [
        area.id
        for area in ar.async_get(home.hass).async_list_areas()
        for title in (area.name, *area.aliases)
        if {first, f"{first}s"} & set(slugify(title).split("_"))
    ]
    return min(named, key=lambda area_id: not is_slept_in(home, area_id), default=None)


def likely_room(home: Home, person: str | None) -> str | None:
    """Return where a person is seen, or else their own room."""
    return seen_in(home, person) or own_room(home, person)


def rooms_of_their_own(home: Home) -> list[str]:
    """Return the bedrooms that are named for somebody, as children's are."""
    areas = ar.async_get(home.hass).async_list_areas()
    people = [state.name for state in home.hass.states.async_all("person")]
    return [area.id for area in areas if names_somebodys_room(area.name, people)]


def is_slept_in(home: Home, area_id: str | None) -> bool:
    """Tell a bedroom or a nursery."""
    return _type(home, area_id).slept_in


def occupied(home: Home) -> list[str]:
    """Return the rooms that are in use."""
    return [room.id for room in home.states.values() if room.occupancy.occupied]


def is_seen_empty(home: Home, area_id: str) -> bool:
    """Tell whether a room's sensors say that nobody is there."""
    room = home.states.get(area_id)
    return bool(room and room.sees_people and not room.occupancy.occupied)


def must_be_quiet(home: Home, area_id: str | None) -> bool:
    """Tell a nursery, or a room where somebody is asleep or, for all Jeeves can see, may be."""
    if (room_type := _type(home, area_id)) is RoomType.NURSERY:
        return True
    room = home.states.get(area_id or "")
    if room and (room.occupancy.in_bed or room.occupancy.awake):
        return room.occupancy.in_bed
    return room_type.slept_in and (room.night.active if room else home.household.night)


def _type(home: Home, area_id: str | None) -> RoomType:
    if room := home.states.get(area_id or ""):
        return room.type
    area = ar.async_get(home.hass).async_get_area(area_id or "")
    return async_guess_type(home.hass, area.name) if area else RoomType.OTHER
