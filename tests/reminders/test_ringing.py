"""Alarms and timers ring until they are stopped, in the right room, or else on a phone."""

from homeassistant.helpers import area_registry as ar
import pytest

from .clock import restart, wait


@pytest.fixture
def pass_time(hass, freezer):
    """Return a way to let minutes pass, in steps that are as short as a ring's."""

    async def minutes(count):
        for _ in range(count * 3):
            await wait(hass, freezer, seconds=20)

    return minutes


@pytest.fixture
async def ringing(hass, say, ears, freezer):
    """Have a daily alarm begin to ring in the bedroom."""
    await say("Wake me at 7 pm every day", room="Bedroom")
    await wait(hass, freezer, hours=1)
    assert ears.rooms() == ["bedroom"]


@pytest.mark.usefixtures("ringing")
@pytest.mark.parametrize(
    "words", ["Stop", "Turn off the alarm", "Cancel the alarm", "Okay, I'm up", "Shut up", "Thanks"]
)
async def test_stopping_never_ends_the_repeat(hass, say, ears, freezer, pass_time, words):
    await pass_time(1)
    assert ears.rooms() == ["bedroom"] * 3
    answer = await say(words, room="Bedroom", new=True)
    assert (answer.commanded, answer.listening) == (set(), False)
    await pass_time(1)
    assert not ears.rooms()
    await wait(hass, freezer, hours=23, minutes=58)
    assert ears.rooms() == ["bedroom"]


@pytest.mark.usefixtures("ringing")
async def test_other_words_leave_it_ringing(say, ears, pass_time):
    assert (await say("Turn on the bedside lamp", room="Bedroom")).commanded == {"light.bedside"}
    assert (await say("Stop", room="Kitchen")).commanded == {"media_player.kitchen"}
    await pass_time(1)
    assert ears.rooms() == ["bedroom"] * 3
    await say("Stop the alarm in the bedroom", room="Kitchen")
    await pass_time(1)
    assert not ears.rooms()


@pytest.mark.usefixtures("ringing")
@pytest.mark.parametrize(("words", "minutes"), [("Snooze", 9), ("Five more minutes", 5)])
async def test_a_snooze_rings_again(hass, say, ears, freezer, pass_time, words, minutes):
    await say(words, room="Bedroom", new=True)
    await pass_time(minutes - 1)
    assert not ears.rooms()
    await pass_time(2)
    assert ears.rooms() == ["bedroom"] * 4


@pytest.mark.usefixtures("ringing")
async def test_unanswered_it_goes_to_a_phone_and_gives_up(ears, pass_time):
    phone = ears.give_phone("Robin")
    await pass_time(2)
    assert not phone
    await pass_time(13)
    assert [call.data["message"] for call in phone] == ["This is your alarm."]
    ears.rooms()
    await pass_time(1)
    assert not ears.rooms()


@pytest.mark.usefixtures("ringing")
async def test_it_rings_on_after_a_restart_but_never_into_a_turn(home, ears, freezer, pass_time):
    await restart(home, freezer, seconds=30)
    assert ears.rooms() == ["bedroom"]
    ears.set("bedroom", "listening")
    await pass_time(1)
    assert not ears.rooms()


@pytest.mark.usefixtures("ringing")
@pytest.mark.parametrize("command", ["stop", "snooze", "skip", "delete"])
async def test_the_panel_silences_it(ears, log_in, pass_time, command):
    page = await log_in("user")
    (job,) = (await page.ask("reminders"))["reminders"]
    assert job["ringing"]
    await page.ask(f"reminders/{command}", job_id=job["id"])
    await pass_time(1)
    assert not ears.rooms()


async def test_an_unplugged_satellite_gives_way_to_the_phone(hass, say, ears, freezer, pass_time):
    ar.async_get(hass).async_update("guest_room", name="Robin's Room")
    phone, timers = ears.give_phone("Robin"), ears.give_timers("Guest Room")
    await hass.async_block_till_done()
    await say("Wake Robin at 7 pm")
    ears.set("guest_room", "unavailable")
    await wait(hass, freezer, hours=1)
    assert ([call.data["data"]["channel"] for call in phone], timers) == (["alarm_stream"], [])
    ears.set("guest_room", "idle")
    await pass_time(1)
    assert ears.rooms()[-3:] == ["guest_room"] * 3


async def test_a_satellite_with_timers_rings_an_alarm_itself(hass, say, ears, freezer, pass_time):
    timers = ears.give_timers("Bedroom")
    await say("Wake me at 7 pm every day", room="Bedroom")
    await wait(hass, freezer, hours=1)
    await pass_time(1)
    assert (timers, ears.spoken) == (["started", "finished"], [])
    assert "own room" in (await say("Stop the bedroom alarm")).speech
    await say("What time is it?", room="Bedroom")
    await say("Turn off the alarm", room="Bedroom")
    assert "every day at 7 pm." in (await say("When is my alarm?", room="Bedroom")).speech


async def test_a_timer_is_back_on_its_satellite(hass, home, ears, freezer):
    timers = ears.give_timers("Kitchen")
    await home.say("Set a timer for ten minutes")
    ears.set("kitchen", "unavailable")
    await restart(home, freezer, minutes=2)
    assert timers == ["started", "cancelled"]
    ears.set("kitchen", "idle")
    await hass.async_block_till_done()
    await wait(hass, freezer, minutes=8)
    await wait(hass, freezer, seconds=1)
    assert (timers[2:], ears.spoken) == (["started", "finished"], [])


async def test_an_alarm_that_is_long_overdue_wakes_nobody(home, ears, freezer, pass_time):
    await home.say("Wake me at 7 pm", room="Bedroom")
    await restart(home, freezer, hours=8)
    await pass_time(1)
    assert "late; it was due at 19:00" in str(ears.spoken + ears.shown)
    assert "bedroom" not in ears.rooms()


async def test_lamps_rise_until_somebody_puts_them_out(hass, home, ears, freezer):
    await home.say("Wake me at 6:20 pm every day with the lights", room="Bedroom")
    levels = []
    for _ in range(20):
        await wait(hass, freezer, minutes=1)
        levels.append(hass.states.get("light.bedside").attributes["brightness"])
    assert levels[:4] == [None] * 4
    assert (levels[4], levels[-1], sorted(levels[4:])) == (1, 255, levels[4:])
    assert ears.rooms() == ["bedroom"]

    await home.say("Stop", room="Bedroom")
    await home.say("Turn off the lights", room="Bedroom")
    await wait(hass, freezer, hours=23, minutes=50)
    assert hass.states.is_state("light.bedside", "on")
    await home.say("Turn off the lights", room="Bedroom")
    await wait(hass, freezer, minutes=5)
    assert hass.states.is_state("light.bedside", "off")


@pytest.mark.parametrize("plays", [True, False])
async def test_music_wakes_and_if_it_fails_the_alarm_rings(hass, home, ears, freezer, plays):
    speaker = home.devices["media_player.kitchen"]
    speaker.report(state="paused")
    await home.say("Wake me at 7 pm with music")
    await wait(hass, freezer, hours=1)
    assert hass.states.is_state(speaker.entity_id, "playing")
    speaker.report(state="playing" if plays else "idle")
    await wait(hass, freezer, seconds=20)
    assert ears.rooms() == ([] if plays else ["kitchen"])
    await home.say("Snooze")
    assert not hass.states.is_state(speaker.entity_id, "playing")
    await wait(hass, freezer, minutes=9)
    assert hass.states.is_state(speaker.entity_id, "playing")
