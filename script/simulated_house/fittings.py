"""The fakes that do more in the house than the tests ask of them."""

from datetime import timedelta
from typing import Any, override
from uuid import uuid4

from homeassistant.components.calendar import CalendarEntityFeature, CalendarEvent
from homeassistant.components.climate import HVACMode
from homeassistant.components.media_player import MediaPlayerEntityFeature
from homeassistant.components.todo import TodoListEntityFeature
from homeassistant.util import dt as dt_util

from .devices.appliances import Climate
from .devices.fake import features
from .devices.planners import Calendar, TodoList
from .devices.players import SPEAKER_FEATURES, MediaPlayer, Speaker

TITLES = ("Morning Light", "The Long Corridor", "Tea at Four")


class Thermostat(Climate):
    """The fake, under the names that the newest Home Assistant has for temperatures."""

    usual = (
        ("hvac_modes", [HVACMode.OFF, HVACMode.HEAT]),
        ("hvac_mode", HVACMode.HEAT),
        ("native_target_temperature", 21),
        ("native_temperature_unit", "°C"),
    )

    @override
    async def async_set_temperature(self, **kwargs: Any) -> None:
        mode = kwargs.get("hvac_mode", self.hvac_mode)
        self.obey(native_target_temperature=kwargs["temperature"], hvac_mode=mode)


class Player(MediaPlayer):
    """Goes round a short playlist, until it is given something else."""

    @property
    @override
    def media_title(self) -> str:
        return self._attr_media_title or TITLES[(self.media_track or 0) % len(TITLES)]


class MusicPlayer(Player, Speaker):
    """Has a small library to search, too."""

    _attr_supported_features = SPEAKER_FEATURES | features(
        MediaPlayerEntityFeature, "TURN_ON TURN_OFF"
    )


class Diary(Calendar):
    """Can be written to, and shows its next event. Nothing recurs."""

    _attr_supported_features = features(CalendarEntityFeature, "CREATE_EVENT DELETE_EVENT")

    @property
    @override
    def event(self) -> CalendarEvent | None:
        to_come = (each for each in self._attr_created if each.end_datetime_local > dt_util.now())
        return min(to_come, key=lambda each: each.start_datetime_local, default=None)

    def fill(self, *events: tuple[str, int, int]) -> None:
        """Add events, each a summary, days from today and an hour, unless one is still to come."""
        for summary, days, hour in () if self.event else events:
            start = dt_util.start_of_local_day() + timedelta(days=days, hours=hour)
            end = start + timedelta(hours=1)
            self._attr_created.append(CalendarEvent(start, end, summary, uid=uuid4().hex))


class DatedList(TodoList):
    """Its items can have dates and descriptions."""

    _attr_supported_features = features(
        TodoListEntityFeature,
        "CREATE_TODO_ITEM UPDATE_TODO_ITEM DELETE_TODO_ITEM SET_DUE_DATE_ON_ITEM "
        "SET_DESCRIPTION_ON_ITEM",
    )
