"""Devices that are switched, opened or set."""

from typing import Any, override

from homeassistant.components import (
    alarm_control_panel as panel,
    climate,
    cover,
    fan,
    humidifier,
    lawn_mower,
    lock,
    select,
    switch,
    vacuum,
    valve,
)

from .fake import Fake, Values, command, features


class Switch(Fake, switch.SwitchEntity):
    """A socket or a relay."""

    usual = (("is_on", False),)
    async_turn_on = command(is_on=True)
    async_turn_off = command(is_on=False)


class Select(Fake, select.SelectEntity):
    """A choice among its `options`."""

    async_select_option = command("current_option")


class Fan(Fake, fan.FanEntity):
    """A fan with speeds."""

    usual = (("percentage", 0), ("oscillating", False))
    _attr_supported_features = features(
        fan.FanEntityFeature, "TURN_ON TURN_OFF SET_SPEED OSCILLATE"
    )
    async_turn_off = command(percentage=0)
    async_set_percentage = command("percentage")
    async_oscillate = command("oscillating")

    @override
    async def async_turn_on(
        self, percentage: int | None = None, preset_mode: str | None = None, **kwargs: Any
    ) -> None:
        self.obey(percentage=percentage or 100)


class Cover(Fake, cover.CoverEntity):
    """A blind or a door, which gets there at once."""

    usual: Values = (("current_cover_position", 0), ("current_cover_tilt_position", 50))
    _attr_supported_features = features(
        cover.CoverEntityFeature, "OPEN CLOSE SET_POSITION STOP OPEN_TILT SET_TILT_POSITION"
    )
    async_open_cover_tilt = command(current_cover_tilt_position=100)
    async_set_cover_tilt_position = command("current_cover_tilt_position")
    async_open_cover = command(current_cover_position=100)
    async_close_cover = command(current_cover_position=0)
    async_set_cover_position = command("current_cover_position")
    async_stop_cover = command()

    @property
    @override
    def is_closed(self) -> bool:
        return not self.current_cover_position


class Valve(Fake, valve.ValveEntity):
    """A valve with positions."""

    usual = (("current_valve_position", 0), ("reports_position", True))
    _attr_supported_features = features(valve.ValveEntityFeature, "OPEN CLOSE SET_POSITION")
    async_set_valve_position = command("current_valve_position")


class Lock(Fake, lock.LockEntity):
    """A lock that never jams."""

    usual = (("is_locked", True),)
    async_lock = command(is_locked=True)
    async_unlock = command(is_locked=False)


class AlarmPanel(Fake, panel.AlarmControlPanelEntity):
    """A burglar alarm with no code."""

    usual = (("alarm_state", "disarmed"), ("code_arm_required", False))
    _attr_supported_features = features(
        panel.AlarmControlPanelEntityFeature, "ARM_AWAY ARM_HOME ARM_NIGHT"
    )
    async_alarm_disarm = command(alarm_state="disarmed")
    async_alarm_arm_away = command(alarm_state="armed_away")
    async_alarm_arm_home = command(alarm_state="armed_home")
    async_alarm_arm_night = command(alarm_state="armed_night")


class Vacuum(Fake, vacuum.StateVacuumEntity):
    """A robot cleaner."""

    usual = (("activity", "docked"),)
    _attr_supported_features = features(
        vacuum.VacuumEntityFeature, "STATE START STOP PAUSE RETURN_HOME"
    )
    async_start = command(activity="cleaning")
    async_stop = command(activity="idle")
    async_pause = command(activity="paused")
    async_return_to_base = command(activity="returning")


class Mower(Fake, lawn_mower.LawnMowerEntity):
    """A robot mower."""

    usual = (("activity", "docked"),)
    _attr_supported_features = features(
        lawn_mower.LawnMowerEntityFeature, "START_MOWING PAUSE DOCK"
    )
    async_start_mowing = command(activity="mowing")
    async_pause = command(activity="paused")
    async_dock = command(activity="docked")


class Humidifier(Fake, humidifier.HumidifierEntity):
    """Keeps a target."""

    usual = (("is_on", False), ("target_humidity", 45))
    async_turn_on = command(is_on=True)
    async_turn_off = command(is_on=False)
    async_set_humidity = command("target_humidity")


class Climate(Fake, climate.ClimateEntity):
    """Keeps a target, and heats nothing."""

    usual: Values = (("temperature_unit", "°C"),)
    _attr_supported_features = features(
        climate.ClimateEntityFeature, "TARGET_TEMPERATURE TURN_ON TURN_OFF"
    )
    async_set_hvac_mode = command("hvac_mode")

    @override
    async def async_set_temperature(self, **kwargs: Any) -> None:
        if "temperature" in kwargs:
            self.obey(target_temperature=kwargs["temperature"])
        else:
            low, high = kwargs["target_temp_low"], kwargs["target_temp_high"]
            self.obey(target_temperature_low=low, target_temperature_high=high)
