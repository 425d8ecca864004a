"""Commands for a while, when a device doesn't answer."""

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
