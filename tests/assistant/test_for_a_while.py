"""Commands for a while, and how they end."""

import pytest

from script.simulated_house.devices.appliances import Fan
from script.simulated_house.devices.fake import command
from tests.reminders.clock import wait


async def test_what_never_began_is_not_ended(hass, freezer, home):
    garage = home.devices["light.garage"]
    garage.broken = True
    answer = await home.say("Turn on the garage light for ten minutes")
    assert answer.speech == "I couldn't reach the Garage Light."
    garage.broken = False
    garage.report(is_on=True)
    await wait(hass, freezer, minutes=11)
    assert garage.is_on


async def test_only_the_devices_that_answered_are_ended(hass, freezer, home):
    light, strip = home.devices["light.kitchen"], home.devices["light.worktop"]
    strip.broken = True
    await home.say("Turn on the lights for ten minutes")
    assert light.is_on
    strip.broken = False
    strip.report(is_on=True)
    await wait(hass, freezer, minutes=11)
    assert (light.is_on, strip.is_on) == (False, True)


@pytest.mark.parametrize(
    "text", ["Keep the coffee machine off for the next hour", "Keep the hall light on for an hour"]
)
async def test_what_was_so_already_stays_so(hass, freezer, home, text):
    assert "nothing will change afterwards" in (await home.say(text)).speech
    await wait(hass, freezer, hours=2)
    assert not home.devices["switch.coffee"].is_on
    assert home.devices["light.hall"].is_on


async def test_a_second_while_ends_as_the_first_would_have(hass, freezer, home):
    await home.say("Turn on the coffee machine for ten minutes")
    await home.say("Turn on the coffee machine for twenty minutes")
    for still_on in (True, False):
        await wait(hass, freezer, minutes=11)
        assert home.devices["switch.coffee"].is_on is still_on


async def test_the_end_of_a_while_cannot_be_paused_for_good(hass, freezer, home):
    await home.say("Turn on the extractor for ten minutes")
    assert "can't find" in (await home.say("Pause the extractor timer")).speech
    await wait(hass, freezer, minutes=11)
    assert not home.devices["fan.extractor"].is_on


async def test_a_fan_that_shows_its_last_speed_while_off_ends_off(hass, freezer, home):
    class LikeEspHome(Fan):
        usual = (("percentage", 40), ("oscillating", False), ("running", False))
        async_turn_off = command(running=False)
        async_set_percentage = command("percentage", running=True)
        is_on = property(lambda self: self._attr_running)

    await home.add("fan.desk", LikeEspHome, name="Desk Fan", area="Office")
    answer = await home.say("Set the desk fan to 80 percent for ten minutes")
    assert answer.changed == {"fan.desk": "on"}
    await wait(hass, freezer, minutes=11)
    assert hass.states.is_state("fan.desk", "off")
