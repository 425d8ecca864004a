"""Keep the household's conditions current: night, who is home and where, and the weather."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import time as clock_time
import time
from typing import Any

from homeassistant.const import (
    EVENT_CORE_CONFIG_UPDATE,
    STATE_HOME,
    STATE_UNAVAILABLE,
    STATE_UNKNOWN,
)
from homeassistant.core import Event, EventStateChangedData, HomeAssistant, callback
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers.event import (
    TrackStates,
    async_track_state_change_filtered,
)
from homeassistant.util import dt as dt_util, slugify

from ..const import (
    CONF_NIGHT_END,
    CONF_NIGHT_ENTITY,
    CONF_NIGHT_START,
    CONF_PEOPLE,
    CONF_PERSON,
    CONF_ROOM_SENSOR,
    DEFAULT_NIGHT_END,
    DEFAULT_NIGHT_START,
)
from ..rooms.household import Household
from ..rooms.night import NightHours
from .collector import Collector
from .night_watcher import NightWatcher
from .parsing import number
from .readings import PersonNearby

_VACUUMING = ("cleaning", "returning")
_CLOUD = {"sunny": 0, "clear-night": 0, "windy": 0.2, "partlycloudy": 0.6, "exceptional": 0.6}
_NO_VALUE = (STATE_UNAVAILABLE, STATE_UNKNOWN)


def night_hours(options: Mapping[str, Any]) -> NightHours:
    """Read the night's hours from the options."""
    return NightHours(
        clock_time.fromisoformat(options.get(CONF_NIGHT_START, DEFAULT_NIGHT_START)),
        clock_time.fromisoformat(options.get(CONF_NIGHT_END, DEFAULT_NIGHT_END)),
    )


@callback
def async_area_named(hass: HomeAssistant, name: str) -> str | None:
    """Return the id of the area that a name, an alias or an id stands for."""
    areas = ar.async_get(hass)
    area = areas.async_get_area_by_name(name) or areas.async_get_area(slugify(name))
    return next(
        (found.id for found in (area, *areas.async_get_areas_by_alias(name)) if found), None
    )


class HouseholdWatcher:
    """Writes to a `Household`, and says when rooms should look again."""

    def __init__(
        self,
        hass: HomeAssistant,
        options: Mapping[str, Any],
        household: Household,
        collector: Collector,
        changed: Callable[[], None],
    ) -> None:
        """Read the conditions as they stand, and follow them."""
        self.whereabouts: dict[str, str] = {}  # person to area, for those with a room sensor
        self._hass = hass
        self._household = household
        self._collector = collector
        self._changed = changed
        self._room_sensors: dict[str, str] = {
            person[CONF_ROOM_SENSOR]: person[CONF_PERSON]
            for person in options.get(CONF_PEOPLE, ())
            if person.get(CONF_ROOM_SENSOR)
        }
        self._night = NightWatcher(
            hass,
            night_hours(options),
            options.get(CONF_NIGHT_ENTITY),
            household.home_night,
            self._review,
        )
        followed = TrackStates(
            all_states=False,
            entities=set(self._room_sensors),
            domains={"person", "vacuum", "weather"},
        )
        self._tracker = async_track_state_change_filtered(hass, followed, self._state_changed)
        self._stop_zone = hass.bus.async_listen(EVENT_CORE_CONFIG_UPDATE, self.async_reread)
        self._read_household()

    @callback
    def async_reread(self, *_: object) -> None:
        """Look again, after the clock or the time zone has changed."""
        self._night.async_review()
        self._review()

    @callback
    def async_locate_people(self) -> None:
        """Read each person's room sensor."""
        for sensor, person in self._room_sensors.items():
            state = self._hass.states.get(sensor)
            self.async_place(person, async_area_named(self._hass, state.state) if state else None)

    @callback
    def async_repeat_places(self) -> None:
        """Tell rooms that have just started who is in them."""
        for person, area_id in list(self.whereabouts.items()):
            self._collector.async_submit(PersonNearby(area_id, person, time.time(), here=True))

    @callback
    def async_place(self, person: str, area_id: str | None) -> None:
        """Note which area a person is in, if any."""
        if (before := self.whereabouts.pop(person, None)) and before != area_id:
            self._collector.async_submit(PersonNearby(before, person, time.time(), here=False))
        if area_id:
            self.whereabouts[person] = area_id
            if area_id != before:
                self._collector.async_submit(PersonNearby(area_id, person, time.time(), here=True))

    @callback
    def async_stop(self) -> None:
        """Stop following."""
        self._tracker.async_remove()
        self._night.async_stop()
        self._stop_zone()

    @callback
    def _state_changed(self, event: Event[EventStateChangedData]) -> None:
        if event.data["entity_id"] in self._room_sensors:
            self.async_locate_people()
        else:
            self._review()

    def _review(self) -> None:
        before = replace(self._household)
        self._read_household()
        if self._household != before:
            self._changed()

    def _read_household(self) -> None:
        household, states = self._household, self._hass.states
        household.time_zone = dt_util.get_default_time_zone()
        household.home_night = self._night.night
        places = [person.state for person in states.async_all("person")]
        away = places and all(place not in (STATE_HOME, *_NO_VALUE) for place in places)
        household.away_since = (household.away_since or time.time()) if away else None
        if STATE_HOME in places:
            household.somebody_in = False
        household.vacuuming = any(each.state in _VACUUMING for each in states.async_all("vacuum"))
        household.cloud = self._cloud()

    def _cloud(self) -> float:
        for state in self._hass.states.async_all("weather"):
            if state.state not in _NO_VALUE:
                percent = number(state.attributes.get("cloud_coverage"), 0, 100)
                return _CLOUD.get(state.state, 1) if percent is None else round(percent / 100, 1)
        return 0
