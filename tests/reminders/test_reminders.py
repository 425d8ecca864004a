"""Jobs as they fall due, and where they are said."""

from itertools import count
from unittest.mock import patch

from homeassistant.exceptions import HomeAssistantError, ServiceValidationError
from homeassistant.helpers import entity_registry as er
from homeassistant.util import dt as dt_util
import pytest

from .clock import restart, wait


async def test_a_reminder_is_said_once_where_people_are(hass, home, say, ears, freezer):
    await say("Remind me to stretch in ten minutes")
    await wait(hass, freezer, minutes=10)
    await restart(home, freezer, minutes=1)
    assert ears.spoken == [("office", "A reminder: stretch.")]
    assert not ears.shown


@pytest.mark.parametrize(
    ("sentence", "name"),
    [
        ("Remind Ben to pack in ten minutes", "Ben"),
        ("Remind Max in ten minutes to pack", "Max"),
        ("Remind mummy to pack in ten minutes", "mummy"),
        ("Remind Robin and Mia to pack in ten minutes", "Robin and Mia"),
    ],
)
async def test_somebody_who_is_no_person_is_called_everywhere(
    hass, say, ears, freezer, sentence, name
):
    assert "remind everybody" in (await say(sentence)).speech
    await wait(hass, freezer, minutes=10)
    assert ("bedroom", f"A reminder: {name}, pack.") in ears.spoken


async def test_a_terse_reminders_words_are_no_name(say):
    answer = await say("Remind dentist in ten minutes")
    assert answer.speech == "I'll remind you in 10 minutes: dentist."
    assert "everybody" not in (await say("Remind meeting at ten with Priya")).speech


async def test_a_rule_calls_them_too(say):
    answer = await say("When the office window closes, remind Ben to pack")
    assert 'announce "Ben, pack"' in answer.speech


async def test_an_alarm_rings_where_it_was_set(hass, say, ears, freezer):
    await say("Wake me in an hour", room="Bedroom")
    await wait(hass, freezer, hours=1)
    assert [room for room, _ in ears.spoken] == ["bedroom"]


@pytest.mark.parametrize("fault", [HomeAssistantError("busy"), RuntimeError("lost")])
async def test_a_failing_satellite_loses_nothing(home, ears, fault):
    ears.faults["office"] = fault
    assert (await home.ask("announce", message="Supper"))["notification"]
    assert ears.shown == ["Supper"]


async def test_somebody_away_is_told_by_phone(hass, home, ears, freezer):
    sent = ears.give_phone("Priya", "not_home")
    await home.ask("remind", message="stamps", at="18:05", person="Priya")
    await wait(hass, freezer, minutes=5)
    assert [call.data["message"] for call in sent] == ["A reminder: stamps."]
    assert not ears.spoken


async def test_after_downtime_a_reminder_is_late_and_an_action_dropped(
    hass, home, say, ears, freezer
):
    await say("Remind me to stretch in ten minutes")
    await say("Turn on the coffee machine in ten minutes")
    await restart(home, freezer, hours=1)
    assert "late; it was due at 18:10" in str(ears.spoken + ears.shown)
    assert "too late now" in str(ears.shown)
    assert hass.states.get("switch.coffee").state == "off"


async def rung_at(hass, say, ears, freezer, hours):
    """Return when an alarm rang, stopping it each time."""
    rung = []
    for _ in range(hours):
        await wait(hass, freezer, hours=1)
        if ears.rooms():
            rung.append(f"{dt_util.now():%d %H:%M%z}")
            await say("Stop", room="Bedroom")
    return rung


async def test_a_repeat_keeps_its_hour_when_the_clocks_change(hass, say, ears, freezer):
    freezer.move_to("2026-03-27 18:00+00:00")
    await say("Wake me at 7 am every day", room="Bedroom")
    rung = await rung_at(hass, say, ears, freezer, 3 * 24)
    assert rung == ["28 07:00+0000", "29 07:00+0100", "30 07:00+0100"]


async def test_a_repeat_first_due_in_the_skipped_hour_keeps_its_own(hass, say, ears, freezer):
    freezer.move_to("2026-03-28 23:30+00:00")
    for text in ("Wake me at 1:30 am every day", "When is my alarm?"):
        assert "every day at 1:30 am" in (await say(text, room="Bedroom")).speech
    assert await rung_at(hass, say, ears, freezer, 28) == ["29 02:30+0100", "30 01:30+0100"]


async def test_an_arrival_reminder_waits_for_its_person(hass, say, ears):
    await say("Remind Priya to water the ferns when she gets home")
    for person, state in (("robin", "work"), ("robin", "home"), ("priya", "unavailable")):
        hass.states.async_set(f"person.{person}", state)
        await hass.async_block_till_done()
    assert not ears.spoken
    for state in ("home", "not_home", "home"):
        hass.states.async_set("person.priya", state)
        await hass.async_block_till_done()
    assert ears.spoken == [("office", "A reminder: water the ferns.")]


async def test_a_satellite_counts_down_its_own_timer(hass, home, say, ears, freezer):
    events = ears.give_timers("Kitchen")
    await say("Set a timer for five minutes")
    await say("Add two minutes")
    await wait(hass, freezer, minutes=7, seconds=1)
    await wait(hass, freezer, seconds=1)
    assert events == ["started", "cancelled", "started", "finished"]
    assert not ears.spoken


async def test_the_calendar_shows_each_repeat(hass, home, say):
    await say("Remind me to put the bins out every Sunday at 7 pm")
    entities = er.async_entries_for_config_entry(er.async_get(hass), home.entry.entry_id)
    (calendar,) = (entity.entity_id for entity in entities if entity.domain == "calendar")
    data = {"entity_id": calendar, "duration": {"days": 14}}
    found = await hass.services.async_call(
        "calendar", "get_events", data, blocking=True, return_response=True
    )
    starts = [event["start"][:16] for event in found[calendar]["events"]]
    assert starts == ["2026-03-08T19:00", "2026-03-15T19:00"]


async def test_a_full_schedule_refuses(home):
    with patch("custom_components.jeeves.reminders.schedule.MAX_JOBS", 1):
        await home.ask("remind", message="one", at="20:00")
        with pytest.raises(ServiceValidationError):
            await home.ask("remind", message="two", at="21:00")


async def test_nothing_is_started_whose_end_cannot_be_kept(say):
    with patch("custom_components.jeeves.reminders.schedule.MAX_JOBS", 0):
        assert not (await say("Turn on the sprinklers for ten minutes")).commanded


async def test_undo_brings_back_a_reminder_that_has_no_time(say):
    await say("Remind me to water the ferns when I get home")
    await say("Cancel all my reminders")
    with patch("time.time", side_effect=count(dt_util.utcnow().timestamp(), 0.001)):
        await say("Undo")
    assert "ferns" in (await say("What reminders are set?")).speech
