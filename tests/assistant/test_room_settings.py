"""Keeping a room's lights as they are, changing its settings, and short replies."""

import time

import pytest

TEN_MINUTES = {"hours": 0, "minutes": 10, "seconds": 0}


def settings(home):
    return next(s.data for s in home.entry.subentries.values() if s.unique_id == "office")


@pytest.mark.parametrize(
    ("sentence", "setting", "value"),
    [
        ("Never brighter than half in here", "brightest_pct", 50),
        ("Never let the lights go below 20% in the office", "dimmest_pct", 20),
        ("Set the night glow to 3 percent", "glow_pct", 3),
        ("Night starts at 7 in the office", "night_start", "19:00:00"),
        ("Keep the lights on for at least ten minutes in here", "shortest_hold", TEN_MINUTES),
    ],
)
async def test_only_an_admin_changes_a_setting(home, hass_admin_user, sentence, setting, value):
    assert "administrator" in (await home.say(sentence, room="Office")).speech
    assert setting not in settings(home)
    answer = await home.say(sentence, room="Office", user=hass_admin_user)
    assert answer.speech.startswith("From now on")
    assert (settings(home)[setting], answer.commanded) == (value, set())


async def test_a_setting_that_makes_no_sense_is_refused_with_its_cause(home, hass_admin_user):
    await home.say("Never brighter than 30% in here", room="Office", user=hass_admin_user)
    answer = await home.say("Never dimmer than 60% in here", room="Office", user=hass_admin_user)
    assert "dimmest" in answer.speech.lower()
    assert "dimmest_pct" not in settings(home)


@pytest.mark.parametrize(
    ("sentence", "hours"),
    [
        ("Keep the lights on", 2),
        ("Don't turn the lights off", 2),
        ("Don't turn the lights off for an hour", 1),
        ("Don't turn the lights on", 0),
        ("Don't dim the lights", 0),
    ],
)
async def test_keeping_the_lights_as_they_are_is_an_override(home, sentence, hours):
    answer = await home.say(sentence, room="Office")
    until = home.entry.runtime_data.home.snapshot().rooms["office"].lighting.override_until
    assert max(0, until - time.time()) == pytest.approx(hours * 3600)
    assert answer.commanded == set()


@pytest.mark.parametrize(("length", "reply"), [("brief", "Done."), ("silent", "")])
async def test_a_command_in_the_speakers_own_room_can_be_answered_shortly(home, length, reply):
    await home.set_options(reply_length=length)
    assert (await home.say("Turn on the kitchen light")).speech == reply
    assert (await home.say("Turn off the hall light")).speech == "Turned off the Hall Light."
    home.devices["light.kitchen"].broken = True
    assert "couldn't reach" in (await home.say("Turn off the kitchen light")).speech
