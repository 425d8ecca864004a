"""Names as homes have them: groups, model numbers, and words that mean something else too."""

from homeassistant.helpers import area_registry as ar
import pytest

LAMPS = ["light.floor_lamp", "light.reading_lamp"]


@pytest.fixture
async def grouped(home):
    """Add a room's group, as Hue makes one."""
    attributes = {"entity_id": LAMPS}
    await home.add(
        "light.lounge", name="Lounge Group", area="Living Room", extra_state_attributes=attributes
    )
    return home


async def test_an_exception_is_not_reached_through_its_group(grouped):
    answer = await grouped.say("Turn off the lights except the floor lamp", room="Living Room")
    assert answer.commanded == {"light.reading_lamp"}


async def test_a_group_is_not_counted_beside_its_members(grouped):
    grouped.devices["light.lounge"].report(is_on=True)
    assert (await grouped.say("How many lights are on in the living room?")).speech.startswith("1 ")


async def test_undoing_a_group_lights_only_what_was_lit(grouped):
    await grouped.say("Turn off the lounge group")
    assert (await grouped.say("Undo")).changed == {"light.floor_lamp": "on"}


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("Right Bedside Light", "turn on the right bedside light"),
        ("Night Light", "turn on the night light"),
        ("Sump Pump", "turn on the pump"),
        ("Hi-Fi Shelf", "turn on the hifi shelf"),
        ("Lower Landing", "turn on the lower landing"),
        ("Blue Lantern", "turn on the blue lantern"),
    ],
)
async def test_a_word_keeps_its_place_in_a_name(home, name, said):
    await home.add("light.named", name=name, area="Guest Room")
    assert (await home.say(said)).changed == {"light.named": "on"}


async def test_a_thermostat_called_after_its_floor_takes_a_bare_level(home):
    values = {"hvac_mode": "heat", "hvac_modes": ["off", "heat"], "target_temperature": 18}
    await home.add("climate.up", name="Upstairs", area="Bedroom", **values)
    assert (await home.say("Set upstairs to 20")).commanded == {"climate.up"}
    assert "climate.up" not in (await home.say("Turn off upstairs", new=True)).commanded


async def test_a_model_number_is_not_spoken(home):
    await home.add("light.bulb", name="Hue LCT015", area="Hall")
    answer = await home.say("Turn on the hue")
    assert answer.speech == "Turned on the light in the Hall."


async def test_a_room_is_answered_for_by_its_own_thermometer(hass, home):
    reading = {"device_class": "temperature", "native_unit_of_measurement": "°C"}
    await home.add("sensor.cold", name="Minibar Fridge", area="Bedroom", native_value=5, **reading)
    assert "5" not in (await home.say("How warm is the bedroom?")).speech
    await home.add("sensor.wall", name="Wall Unit", area="Bedroom", native_value=19, **reading)
    ar.async_get(hass).async_update("bedroom", temperature_entity_id="sensor.wall")
    assert (await home.say("How warm is the bedroom?")).speech == "The Wall Unit is 19 degrees."
