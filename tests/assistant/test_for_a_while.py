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
    speech = (await home.say(text)).speech
    assert "already" in speech
    assert speech.endswith("Nothing will change afterwards.")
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


async def test_cancelling_a_while_takes_all_of_it_back_and_not_just_its_end(home):
    for words in ("Cancel that", "Scrap it"):
        await home.say("Turn on the sprinklers for ten minutes")
        answer = await home.say(words)
        assert (answer.changed, home.kept) == ({"valve.sprinklers": "closed"}, set()), words


async def test_another_time_for_a_guarded_action_takes_another_yes(hass, freezer, home):
    for words in ("Lock the back door for three hours", "Yes", "Any delayed actions?"):
        await home.say(words)
    question = await home.say("Move it to 6:05 pm")
    assert question.speech == "Shall I unlock the Back Door at 6:05 pm?"
    assert (await home.say("Yes")).speech == '"unlock the Back Door" at 6:05 pm.'
    await wait(hass, freezer, minutes=6)
    assert hass.states.is_state("lock.back", "unlocked")
