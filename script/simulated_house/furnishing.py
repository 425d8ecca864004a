"""Fill the floor plan with devices."""

from functools import partial
from typing import Any

from homeassistant.components.cover import CoverEntityFeature
from homeassistant.components.light import ColorMode, LightEntityFeature
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import EntityCategory
from homeassistant.core import HomeAssistant
from homeassistant.helpers import area_registry as ar, floor_registry as fr

from .daylight import DAYLIGHT, Daylight, illuminance
from .devices.appliances import Cover, Lock, Select
from .devices.fake import features
from .devices.lights import Light
from .devices.sensors import BinarySensor, Sensor
from .fittings import DatedList, Diary, MusicPlayer, Player, Thermostat
from .forecast import add_weather
from .house import House
from .people import add_people
from .plan import FLOORS, GARAGE, HALL, KITCHEN, LIVING_ROOM, ROOMS, Room
from .satellites import add_satellite
from .speech import SilentVoice, TypedWords

type Values = dict[str, Any]

LUX: Values = {"device_class": "illuminance", "native_unit_of_measurement": "lx"}
CELSIUS: Values = {"device_class": "temperature", "native_unit_of_measurement": "°C"}
TV: Values = {"device_class": "tv", "media_content_type": "tvshow", "state": "paused"}
SPEAKER: Values = {"device_class": "speaker", "media_content_type": "music", "state": "paused"}
BLINDS: Values = {
    "device_class": "blind",
    "supported_features": features(CoverEntityFeature, "OPEN CLOSE SET_POSITION"),
    "current_cover_position": 100,
    "current_cover_tilt_position": None,
}
GARAGE_DOOR: Values = {
    "device_class": "garage",
    "supported_features": features(CoverEntityFeature, "OPEN CLOSE"),
    "current_cover_tilt_position": None,
}
OUTSIDE: Values = {
    "options": [option.value for option in Daylight],
    "current_option": Daylight.DARK.value,
    "entity_category": EntityCategory.CONFIG,
    "icon": "mdi:theme-light-dark",
}


async def async_build(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """Lay the house out, furnish it and start its clock."""
    if not fr.async_get(hass).async_list_floors():
        _lay_out_areas(hass)
    house = House(hass, entry)
    await house.async_load()
    for room in ROOMS:
        _add_lighting(house, room)
        _add_sensors(house, room)
        if room.satellite:
            add_satellite(house, room.satellite, room)
    _add_the_rest(house)
    add_people(house)
    add_weather(house)
    await house.async_start()


def _lay_out_areas(hass: HomeAssistant) -> None:
    areas = ar.async_get(hass)
    floors = [fr.async_get(hass).async_create(name, level=n) for n, name in enumerate(FLOORS)]
    for room in ROOMS:
        area = areas.async_get_or_create(room.name)
        areas.async_update(area.id, floor_id=floors[room.level].floor_id, icon=room.icon)


def _add_lighting(house: House, room: Room) -> None:
    for lamp in room.lamps:
        light = house.add(
            Light, lamp.name, room, color_mode=lamp.mode, brightness=255, min_color_temp_kelvin=2200
        )
        light.quirk = lamp.quirk
        if lamp.mode is not ColorMode.ONOFF:
            light.become(supported_features=LightEntityFeature.TRANSITION)
    if room.blinds:
        house.add(Cover, room.blinds, room, **BLINDS)


def _add_sensors(house: House, room: Room) -> None:
    alex, name = house.resident, room.name
    detects = partial(house.add, BinarySensor, room=room)
    measures = partial(house.add, Sensor, room=room, state_class="measurement")
    if room.radar:
        detects(f"{name} radar", device_class="occupancy", is_on=lambda: alex.place == name)
    else:
        detects(f"{name} motion", device_class="motion", is_on=lambda: alex.trips_motion(room))
    if room.door:
        detects(room.door, device_class="door", is_on=lambda: alex.has_door_open(room))
    if room.daylight_factor:
        measures(f"{name} illuminance", **LUX, native_value=lambda: illuminance(house, room))
    if room.temperature_c:
        measures(f"{name} temperature", **CELSIUS, native_value=room.temperature_c)


def _add_the_rest(house: House) -> None:
    house.add(Lock, "Front door", HALL)
    house.add(Cover, "Garage door", GARAGE, **GARAGE_DOOR)
    house.add(Player, "TV", LIVING_ROOM, **TV)
    house.add(MusicPlayer, "Kitchen speaker", KITCHEN, **SPEAKER)
    warmth = LIVING_ROOM.temperature_c
    house.add(Thermostat, "Thermostat", LIVING_ROOM, native_current_temperature=warmth)
    house.add(Select, DAYLIGHT, **OUTSIDE)
    house.add(TypedWords, "Typed words")
    house.add(SilentVoice, "Silent voice")
    house.add(DatedList, "Shopping list", open=("Milk", "Bread", "Light bulbs"))
    house.add(DatedList, "Chores", open=("Water the plants", "Descale the kettle"))
    family, work = house.add(Diary, "Family"), house.add(Diary, "Work")
    family.fill(("Dinner with Sam", 0, 19), ("Dentist", 1, 9), ("Swimming", 3, 17))
    work.fill(("Planning meeting", 1, 11), ("Design review", 2, 14))
