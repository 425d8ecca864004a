"""Devices, and abilities of devices, that the fake home lacks."""

from homeassistant.components.climate import ClimateEntityFeature
from homeassistant.components.cover import CoverEntityFeature
from homeassistant.components.media_player import MediaPlayerEntityFeature
from homeassistant.components.vacuum import VacuumEntityFeature
from homeassistant.components.water_heater import WaterHeaterEntity, WaterHeaterEntityFeature
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component

from .fakes import FAKES, Fake


class WaterHeater(Fake, WaterHeaterEntity):
    usual = (("current_operation", "off"), ("target_temperature", 50), ("temperature_unit", "°C"))
    _attr_supported_features = (
        WaterHeaterEntityFeature.ON_OFF | WaterHeaterEntityFeature.TARGET_TEMPERATURE
    )

    async def async_turn_on(self, **kwargs):
        self.obey(current_operation="electric")

    async def async_set_temperature(self, **kwargs):
        self.obey(target_temperature=kwargs["temperature"])


def teach(device, features, **methods):
    """Give a device just these features, and methods that turn their arguments into values."""
    for name, values in methods.items():

        async def method(*args, values=values, **kwargs):
            device.obey(**values(*args, **kwargs))

        setattr(device, f"async_{name}", method)
    device.report(supported_features=features)
    return device


async def test_a_water_heater_is_switched_and_set(hass, home, monkeypatch):
    monkeypatch.setitem(FAKES, "water_heater", WaterHeater)
    assert await async_setup_component(hass, "water_heater", {})
    await home.add("water_heater.tank", name="Tank", area="Garage")
    assert (await home.say("Turn on the hot water")).changed == {"water_heater.tank": "electric"}
    await home.say("Set the water heater to 55 degrees")
    assert home.devices["water_heater.tank"].target_temperature == 55


async def test_a_number_is_set_and_stepped_within_its_range(hass, home):
    number = {"name": "Pond Flow", "min": 0, "max": 50, "step": 5, "initial": 10}
    assert await async_setup_component(hass, "input_number", {"input_number": {"pond": number}})
    home.expose("input_number.pond")
    for sentence, value in (
        ("Set the pond flow to 30", 30),
        ("Increase the pond flow", 35),
        ("Set the pond flow to 80", 35),
        ("Lock the pond flow", 35),
    ):
        answer = await home.say(sentence)
        assert float(hass.states.get("input_number.pond").state) == value, answer.speech


async def test_a_thermostat_with_a_range_keeps_its_width(home):
    thermostat = home.devices["climate.thermostat"]
    thermostat.report(target_temperature_low=18, target_temperature_high=22)
    teach(
        thermostat,
        ClimateEntityFeature.TARGET_TEMPERATURE_RANGE,
        set_temperature=lambda **data: {
            "target_temperature_low": data["target_temp_low"],
            "target_temperature_high": data["target_temp_high"],
        },
    )
    for sentence, ends in (("Set the thermostat to 22", (20, 24)), ("Undo", (18, 22))):
        await home.say(sentence, room="Hall")
        assert (thermostat.target_temperature_low, thermostat.target_temperature_high) == ends


async def test_a_player_with_only_volume_buttons_is_stepped(home):
    speaker = home.devices["media_player.kitchen"]
    teach(
        speaker,
        MediaPlayerEntityFeature.VOLUME_STEP,
        volume_up=lambda: {"volume_level": speaker.volume_level + 1 / 8},
        volume_down=lambda: {"volume_level": speaker.volume_level - 1 / 8},
    ).report(volume_level=1 / 2)
    for sentence, eighths in (("Turn it up", 5), ("Undo", 4), ("Turn the music down", 3)):
        await home.say(sentence)
        assert speaker.volume_level == eighths / 8, sentence


async def test_slats_that_only_open_and_shut_are_put_back(home):
    blinds = teach(
        home.devices["cover.blinds"],
        CoverEntityFeature.OPEN_TILT | CoverEntityFeature.CLOSE_TILT,
        close_cover_tilt=lambda: {"current_cover_tilt_position": 0},
    )
    blinds.report(current_cover_tilt_position=100)
    for sentence, tilt in (("Tilt the blinds shut", 0), ("Undo", 100)):
        await home.say(sentence)
        assert blinds.current_cover_tilt_position == tilt, sentence


async def test_a_vacuum_that_knows_the_rooms_is_sent_to_one(hass, home):
    dusty = teach(
        home.devices["vacuum.dusty"],
        VacuumEntityFeature.STATE | VacuumEntityFeature.START | VacuumEntityFeature.CLEAN_AREA,
        clean_segments=lambda segment_ids: {"extra_state_attributes": {"segments": segment_ids}},
    )
    er.async_get(hass).async_update_entity_options(
        dusty.entity_id, "vacuum", {"area_mapping": {"office": ["3"], "hall": ["4"]}}
    )
    answer = await home.say("Vacuum the office")
    assert hass.states.get(dusty.entity_id).attributes.get("segments") == ["3"], answer.speech
