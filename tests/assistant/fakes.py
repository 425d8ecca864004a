"""Devices that obey at once, on Home Assistant's real entity classes."""

from copy import deepcopy
from dataclasses import replace
from datetime import datetime, time, timedelta
from uuid import uuid4

from homeassistant.components import (
    alarm_control_panel as panel,
    binary_sensor,
    calendar,
    climate,
    cover,
    fan,
    humidifier,
    lawn_mower,
    light,
    lock,
    media_player,
    sensor,
    switch,
    todo,
    vacuum,
    valve,
    weather,
)
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.entity import Entity
from homeassistant.util import dt as dt_util


def _command(*names, **fixed):
    """Make a method that keeps its arguments under `names`, and the `fixed` values."""

    async def method(self, *args, **kwargs):
        self.obey(**dict(zip(names, (*args, *kwargs.values()), strict=False)), **fixed)

    return method


def _features(enum, names):
    return enum(sum(enum[name] for name in names.split()))


def _in_days(days, clock):
    now = dt_util.now()
    return datetime.combine(now.date() + timedelta(days), time.fromisoformat(clock), now.tzinfo)


class Fake(Entity):
    """A device whose `_attr_` values are its class's `usual` ones, then those of `home.yaml`."""

    _attr_should_poll = False
    usual = ()
    broken = False

    def __init__(self, entity_id, name, values):
        self.entity_id, self._attr_unique_id, self._attr_name = entity_id, entity_id, name
        self._initial = dict(self.usual) | values
        self.reset()

    def reset(self):
        self.broken = False
        self.report(**deepcopy(self._initial))

    def report(self, **values):
        """Change by itself, or by somebody's hand."""
        for name, value in values.items():
            setattr(self, f"_attr_{name}", value)
        if self.hass:
            self.async_write_ha_state()

    def obey(self, **values):
        if self.broken:
            raise HomeAssistantError("No answer")
        self.report(**values)


class Switch(Fake, switch.SwitchEntity):
    usual = (("is_on", False),)
    async_turn_on, async_turn_off = _command(is_on=True), _command(is_on=False)


class BinarySensor(Fake, binary_sensor.BinarySensorEntity):
    usual = (("is_on", False),)


class Sensor(Fake, sensor.SensorEntity):
    pass


class Light(Fake, light.LightEntity):
    usual = (
        ("is_on", False),
        ("brightness", 153),
        ("color_mode", "brightness"),
        ("color_temp_kelvin", 3000),
        ("hs_color", (0, 0)),
    )
    _attr_min_color_temp_kelvin, _attr_max_color_temp_kelvin = 2000, 6500
    async_turn_off = _command(is_on=False)

    @property
    def color_mode(self):
        return light.ColorMode(self._attr_color_mode)

    @property
    def supported_color_modes(self):
        return {self.color_mode}

    async def async_turn_on(self, **kwargs):
        self.obey(is_on=True, **kwargs)


class Fan(Fake, fan.FanEntity):
    usual = (("percentage", 0), ("oscillating", False))
    _attr_supported_features = _features(
        fan.FanEntityFeature, "TURN_ON TURN_OFF SET_SPEED OSCILLATE"
    )
    async_turn_off = _command(percentage=0)
    async_set_percentage, async_oscillate = _command("percentage"), _command("oscillating")

    async def async_turn_on(self, percentage=None, preset_mode=None, **kwargs):
        self.obey(percentage=percentage or 100)


class Cover(Fake, cover.CoverEntity):
    usual = (("current_cover_position", 0), ("current_cover_tilt_position", 50))
    _attr_supported_features = _features(
        cover.CoverEntityFeature, "OPEN CLOSE SET_POSITION STOP OPEN_TILT SET_TILT_POSITION"
    )
    async_open_cover_tilt = _command(current_cover_tilt_position=100)
    async_set_cover_tilt_position = _command("current_cover_tilt_position")
    async_open_cover = _command(current_cover_position=100)
    async_close_cover = _command(current_cover_position=0)
    async_set_cover_position, async_stop_cover = _command("current_cover_position"), _command()

    @property
    def is_closed(self):
        return not self.current_cover_position


class Valve(Fake, valve.ValveEntity):
    usual = (("current_valve_position", 0), ("reports_position", True))
    _attr_supported_features = _features(valve.ValveEntityFeature, "OPEN CLOSE SET_POSITION")
    async_set_valve_position = _command("current_valve_position")


class Lock(Fake, lock.LockEntity):
    usual = (("is_locked", True),)
    async_lock, async_unlock = _command(is_locked=True), _command(is_locked=False)


class AlarmPanel(Fake, panel.AlarmControlPanelEntity):
    usual = (("alarm_state", "disarmed"), ("code_arm_required", False))
    _attr_supported_features = _features(
        panel.AlarmControlPanelEntityFeature, "ARM_AWAY ARM_HOME ARM_NIGHT"
    )
    async_alarm_disarm = _command(alarm_state="disarmed")
    async_alarm_arm_away = _command(alarm_state="armed_away")
    async_alarm_arm_home = _command(alarm_state="armed_home")
    async_alarm_arm_night = _command(alarm_state="armed_night")


class Vacuum(Fake, vacuum.StateVacuumEntity):
    usual = (("activity", "docked"),)
    _attr_supported_features = _features(
        vacuum.VacuumEntityFeature, "STATE START STOP PAUSE RETURN_HOME"
    )
    async_start, async_stop = _command(activity="cleaning"), _command(activity="idle")
    async_pause, async_return_to_base = _command(activity="paused"), _command(activity="returning")


class Mower(Fake, lawn_mower.LawnMowerEntity):
    usual = (("activity", "docked"),)
    _attr_supported_features = _features(
        lawn_mower.LawnMowerEntityFeature, "START_MOWING PAUSE DOCK"
    )
    async_start_mowing, async_pause = _command(activity="mowing"), _command(activity="paused")
    async_dock = _command(activity="docked")


class Humidifier(Fake, humidifier.HumidifierEntity):
    usual = (("is_on", False), ("target_humidity", 45))
    async_turn_on, async_turn_off = _command(is_on=True), _command(is_on=False)
    async_set_humidity = _command("target_humidity")


class Climate(Fake, climate.ClimateEntity):
    usual = (("temperature_unit", "°C"),)
    _attr_supported_features = _features(
        climate.ClimateEntityFeature, "TARGET_TEMPERATURE TURN_ON TURN_OFF"
    )
    async_set_hvac_mode = _command("hvac_mode")

    async def async_set_temperature(self, **kwargs):
        if "temperature" in kwargs:
            self.obey(target_temperature=kwargs["temperature"])
        else:
            low, high = kwargs["target_temp_low"], kwargs["target_temp_high"]
            self.obey(target_temperature_low=low, target_temperature_high=high)


class MediaPlayer(Fake, media_player.MediaPlayerEntity):
    usual = (
        ("state", "off"),
        ("volume_level", 0.4),
        ("is_volume_muted", False),
        ("media_track", 5),
        ("source", None),
    )
    _attr_supported_features = _features(
        media_player.MediaPlayerEntityFeature,
        "TURN_ON TURN_OFF PLAY PAUSE STOP VOLUME_SET VOLUME_MUTE NEXT_TRACK PREVIOUS_TRACK "
        "SELECT_SOURCE",
    )
    async_turn_on = async_media_stop = _command(state="idle")
    async_media_play, async_media_pause = _command(state="playing"), _command(state="paused")
    async_turn_off, async_select_source = _command(state="off"), _command("source")
    async_set_volume_level = _command("volume_level")
    async_mute_volume = _command("is_volume_muted")

    async def async_media_next_track(self):
        self.obey(media_track=self.media_track + 1)

    async def async_media_previous_track(self):
        self.obey(media_track=self.media_track - 1)


class Speaker(MediaPlayer):
    """A Music Assistant player. Its search gives artists first, however poorly they fit."""

    usual = (*MediaPlayer.usual, ("state", "idle"), ("shuffle", False), ("repeat", "off"))
    usual += (("media_title", None), ("media_content_id", None), ("group_members", ()))
    _attr_supported_features = _features(
        media_player.MediaPlayerEntityFeature,
        "PLAY PAUSE STOP VOLUME_SET VOLUME_MUTE NEXT_TRACK PREVIOUS_TRACK SEEK PLAY_MEDIA "
        "SEARCH_MEDIA SHUFFLE_SET REPEAT_SET GROUPING",
    )
    async_set_shuffle, async_set_repeat = _command("shuffle"), _command("repeat")
    async_media_seek = _command("media_position")
    library = (
        *(("artist", name) for name in ("Nina Simone", "Blue Sky Riders", "Simon and Garfunkel")),
        ("album", "Fleetwood Mac - Rumours"),
        *(("track", f"Various - {name}") for name in ("Mr Blue Sky", "Rumours", "Stop", "Rain")),
        *(("track", f"Various - {name}") for name in ("Turn Off the Light", "Crazy in Love")),
        *(("track", f"Various - {name}") for name in ("When Doves Cry", "Dancing in the Dark")),
        *(("playlist", name) for name in ("Jazz", "Road Trip", "Daily Mix")),
        ("radio", "BBC Radio 3"),
        ("podcast", "In Our Time"),
    )

    async def async_search_media(self, query):
        self.obey()
        wanted = set(query.search_query.lower().split())
        found = [
            media_player.BrowseMedia(
                media_class="music",
                media_content_id=title,
                media_content_type=kind,
                title=title,
                can_play=True,
                can_expand=False,
            )
            for kind, title in self.library
            if query.media_content_type in (None, kind) and wanted & set(title.lower().split())
        ]
        return media_player.SearchMedia(result=found)

    async def async_play_media(self, media_type, media_id, **_):
        title = media_id.rpartition(" - ")[2]
        for player in self._players(self.group_members or [self.entity_id]):
            player.obey(state="playing", media_title=title, media_content_id=media_id)

    async def async_join_players(self, group_members):
        group = [self.entity_id, *group_members]
        for player in self._players(group):
            player.obey(group_members=group, state=self.state, media_title=self.media_title)

    async def async_unjoin_player(self):
        self.obey(group_members=(), state="idle")

    def _players(self, entity_ids):
        return [self.platform.entities[entity_id] for entity_id in entity_ids]


class Weather(Fake, weather.WeatherEntity):
    """Its `days`, from today on, are each a condition, a high, a low and a chance of rain."""

    usual = (("native_temperature_unit", "°C"),)
    _attr_supported_features = weather.WeatherEntityFeature.FORECAST_DAILY

    async def async_forecast_daily(self):
        self.obey()
        return [
            weather.Forecast(
                datetime=_in_days(ahead, "12:00").isoformat(),
                condition=condition,
                native_temperature=high,
                native_templow=low,
                precipitation_probability=chance,
            )
            for ahead, (condition, high, low, chance) in enumerate(self._attr_days)
        ]


class Calendar(Fake, calendar.CalendarEntity):
    """Its `agenda` lists hour-long events: days from today, time, summary and place."""

    usual = (("created", []),)
    event = None

    async def async_get_events(self, hass, start_date, end_date):
        self.obey()
        events = [
            calendar.CalendarEvent(start, start + timedelta(hours=1), summary, location=place)
            for days, clock, summary, place in self._attr_agenda
            for start in [_in_days(days, clock)]
        ]
        return [
            event
            for event in events + self._attr_created
            if event.start_datetime_local < end_date and event.end_datetime_local > start_date
        ]

    async def async_create_event(self, **kwargs):
        event = calendar.CalendarEvent(kwargs["dtstart"], kwargs["dtend"], kwargs["summary"])
        self.obey(created=[*self._attr_created, event])


class TodoList(Fake, todo.TodoListEntity):
    """It starts with the summaries in `open`, and shows those that are open as an attribute."""

    _attr_supported_features = _features(
        todo.TodoListEntityFeature, "CREATE_TODO_ITEM UPDATE_TODO_ITEM DELETE_TODO_ITEM"
    )

    def reset(self):
        to_do = todo.TodoItemStatus.NEEDS_ACTION
        self._initial["todo_items"] = [todo.TodoItem(s, s, to_do) for s in self._initial["open"]]
        super().reset()

    @property
    def extra_state_attributes(self):
        return {"open": [item.summary for item in self.todo_items if item.status != "completed"]}

    async def async_create_todo_item(self, item):
        self.obey(todo_items=[*self.todo_items, replace(item, uid=uuid4().hex)])

    async def async_update_todo_item(self, item):
        self.obey(todo_items=[item if old.uid == item.uid else old for old in self.todo_items])

    async def async_delete_todo_items(self, uids):
        self.obey(todo_items=[item for item in self.todo_items if item.uid not in uids])


FAKES = {
    "alarm_control_panel": AlarmPanel,
    "binary_sensor": BinarySensor,
    "calendar": Calendar,
    "climate": Climate,
    "cover": Cover,
    "fan": Fan,
    "humidifier": Humidifier,
    "lawn_mower": Mower,
    "light": Light,
    "lock": Lock,
    "media_player": MediaPlayer,
    "sensor": Sensor,
    "switch": Switch,
    "todo": TodoList,
    "vacuum": Vacuum,
    "valve": Valve,
    "weather": Weather,
}
