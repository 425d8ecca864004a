"""Devices, and abilities of devices, that the fake home lacks."""

from homeassistant.components.climate import ClimateEntityFeature
from homeassistant.components.cover import CoverEntityFeature
from homeassistant.components.media_player import MediaPlayerEntityFeature
from homeassistant.components.vacuum import VacuumEntityFeature
from homeassistant.components.water_heater import WaterHeaterEntity, WaterHeaterEntityFeature
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component
import pytest

from script.simulated_house.devices.domains import FAKES
from script.simulated_house.devices.fake import Fake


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


async def test_a_thermostat_with_only_a_band_is_set_and_put_back(home):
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
    for sentence, ends in (("Set the thermostat to 21", (21, 23)), ("Undo", (18, 22))):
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


@pytest.fixture
async def nest(home):
    """Replace the thermostats with one that, like Nest's, has a band only in `heat_cool`."""
    for entity_id in ("climate.thermostat", "climate.office"):
        home.expose(entity_id, exposed=False)
    await home.add(
        "climate.nest",
        name="Nest",
        area="Kitchen",
        supported_features=ClimateEntityFeature.TARGET_TEMPERATURE
        | ClimateEntityFeature.TARGET_TEMPERATURE_RANGE,
        hvac_mode="heat_cool",
        hvac_modes=["off", "heat", "cool", "heat_cool"],
        current_temperature=22,
        target_temperature_low=20,
        target_temperature_high=26,
        target_temperature_step=0.5,
        max_temp=32,
    )
    return home.devices["climate.nest"]


@pytest.mark.parametrize(
    ("text", "band"),
    [
        ("Set the heating to 21", (21, 26)),
        ("Set the heating to 21.4", (21.5, 26)),
        ("Set the air conditioning to 24", (20, 24)),
        ("Set the air conditioning to 19", (17, 19)),
        ("Set the Nest to 31", (30, 32)),
        ("Turn the Nest up by 2 degrees", (22, 28)),
    ],
)
async def test_heating_and_cooling_move_their_own_ends_of_a_band(say, nest, text, band):
    await say(text)
    assert (nest.target_temperature_low, nest.target_temperature_high) == band


async def test_a_band_is_told_and_a_new_mode_takes_its_own_target(say, nest):
    told = (await say("What is the Nest set to?")).speech
    assert told == "The Nest is set to heat to 20 degrees and cool to 26 degrees."
    await say("Set the Nest to heat at 22 degrees")
    assert (nest.hvac_mode, nest.target_temperature) == ("heat", 22)


async def test_a_blind_that_only_tilts_is_worked_by_its_slats(home):
    features = CoverEntityFeature.OPEN_TILT | CoverEntityFeature.SET_TILT_POSITION
    await home.add("cover.slats", name="Study Blind", supported_features=features)
    for text, tilt in (("Close the {}", 0), ("Set the {} to 40%", 40), ("Open the {}", 100)):
        await home.say(text.format("study blind"))
        assert home.devices["cover.slats"].current_cover_tilt_position == tilt


@pytest.mark.parametrize(
    ("fault", "word"), [({"is_jammed": True}, "jammed"), ({"available": False}, "unavailable")]
)
async def test_a_lock_in_doubt_is_never_passed_over(home, fault, word):
    home.devices["lock.back"].report(**fault)
    for text in (
        "Are any doors unlocked?",
        "Are all the doors locked?",
        "Is the back door unlocked?",
    ):
        assert f"Back Door is {word}" in (await home.say(text, new=True)).speech


async def test_a_limit_or_a_setting_of_zero_is_taken_as_it_is(home):
    limits = {"hvac_mode": "cool", "hvac_modes": ["cool"], "min_temp": 0, "max_temp": 12}
    await home.add(
        "climate.cellar",
        name="Cellar Cooler",
        target_temperature=0,
        current_temperature=9,
        **limits,
    )
    await home.say("Turn the cellar cooler up")
    assert home.devices["climate.cellar"].target_temperature == 1
