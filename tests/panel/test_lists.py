"""Memories, reminders and turns, and who may see and change them."""

import logging

import pytest

from tests.assistant.conftest import home, say

from .conftest import RefusedError

__all__ = ["home", "say"]


async def texts(page, **data):
    return [memory["text"] for memory in (await page.ask("memories", **data))["memories"]]


async def test_a_fact_is_added_found_edited_and_forgotten(say, log_in):
    page = await log_in("user")
    await page.ask("memories/add", text="The tent is in the loft")
    await say("Remember that the bins go out on Tuesday")

    (tent,) = (await page.ask("memories", query="LOF ten"))["memories"]
    await page.ask("memories/edit", memory_id=tent["id"], text="The tent is in the shed")
    assert "shed" in (await say("Where is the tent?")).speech

    (tent,) = (await page.ask("memories", query="tents"))["memories"]
    await page.ask("memories/delete", memory_id=tent["id"])
    assert await texts(page) == ["the bins go out on Tuesday"]


async def test_a_private_memory_reaches_only_its_owner(home, log_in):
    owner, admin = await log_in("user"), await log_in("admin")
    await owner.ask("memories/add", text="My locker code is 4471", private=True)
    (secret,) = (await owner.ask("memories"))["memories"]

    assert (await admin.ask("memories", query="locker"))["total"] == 0
    with pytest.raises(RefusedError, match="unknown_memory"):
        await admin.ask("memories/edit", memory_id=secret["id"], text="Mine now")
    with pytest.raises(RefusedError, match="unknown_memory"):
        await admin.ask("memories/delete", memory_id=secret["id"])

    await owner.ask("memories/edit", memory_id=secret["id"], text="My locker code is 9002")
    assert (await texts(owner), await texts(admin)) == (["My locker code is 9002"], [])


async def test_a_fact_is_made_private_and_open_again(home, log_in):
    owner, other = await log_in("user"), await log_in("admin")
    await owner.ask("memories/add", text="The safe code is 4471")
    for private in (True, False):
        (fact,) = (await owner.ask("memories"))["memories"]
        await owner.ask("memories/edit", memory_id=fact["id"], text=fact["text"], private=private)
        assert await texts(other) == ([] if private else [fact["text"]])


async def test_somebody_elses_fact_cannot_be_made_private(home, log_in):
    page = await log_in("user")
    await home.ask("remember", text="I take oat milk", person="Priya")
    (fact,) = (await page.ask("memories"))["memories"]
    assert not fact["may_hide"]
    with pytest.raises(RefusedError, match="not_your_memory"):
        await page.ask("memories/edit", memory_id=fact["id"], text=fact["text"], private=True)


@pytest.mark.parametrize("text", ["  ", "long " * 300])
async def test_an_edit_that_is_refused_loses_nothing(home, log_in, text):
    page = await log_in("user")
    await page.ask("memories/add", text="The tent is in the loft")
    (tent,) = (await page.ask("memories"))["memories"]

    with pytest.raises(RefusedError, match="memory_length"):
        await page.ask("memories/edit", memory_id=tent["id"], text=text)

    assert await texts(page) == ["The tent is in the loft"]


@pytest.mark.parametrize(
    ("command", "data"),
    [
        ("memories/add", {"text": "x"}),
        ("memories/edit", {"memory_id": "x", "text": "x"}),
        ("memories/delete", {"memory_id": "x"}),
        ("reminders/edit", {"job_id": "x"}),
        ("reminders/delete", {"job_id": "x"}),
    ],
)
async def test_a_read_only_user_changes_nothing(home, log_in, command, data):
    with pytest.raises(RefusedError, match="not_allowed"):
        await (await log_in("read_only")).ask(command, **data)


@pytest.mark.parametrize(
    ("command", "data"),
    [("memories", {}), ("reminders", {}), ("turns", {}), ("try", {"text": "hi"})],
)
async def test_a_user_who_is_kept_to_the_lights_reads_nothing(home, log_in, command, data):
    page = await log_in("user", {"entities": {"domains": {"light": True}}})
    with pytest.raises(RefusedError, match="not_allowed"):
        await page.ask(command, **data)


async def test_a_reminder_is_moved_and_cancelled(say, log_in):
    page = await log_in("user")
    await say("Remind me to ring the vet tomorrow at nine in the morning")
    (job,) = (await page.ask("reminders"))["reminders"]

    with pytest.raises(RefusedError, match="time_has_passed"):
        await page.ask("reminders/edit", job_id=job["id"], at="2026-03-04T17:00")
    await page.ask(
        "reminders/edit", job_id=job["id"], message="ring the bank", at="2026-07-01T10:30"
    )
    (job,) = (await page.ask("reminders"))["reminders"]
    assert (job["message"], job["at"]) == ("ring the bank", "2026-07-01T10:30:00+01:00")

    await page.ask("reminders/delete", job_id=job["id"])
    with pytest.raises(RefusedError, match="unknown_job"):
        await page.ask("reminders/delete", job_id=job["id"])


@pytest.mark.parametrize(
    ("change", "refusal"),
    [
        ({"at": "9999-12-31T23:59:59-12:00"}, "bad_time"),
        ({"at": "0001-01-01T00:00+14:00"}, "bad_time"),
        ({"at": "soon"}, "bad_time"),
        ({"message": " "}, "reminder_needs_words"),
        ({"message": "long " * 300}, "job_limits"),
    ],
)
async def test_a_reminder_survives_a_bad_edit(say, log_in, change, refusal):
    page = await log_in("user")
    await say("Remind me to ring the vet tomorrow at nine in the morning")
    (job,) = (await page.ask("reminders"))["reminders"]

    with pytest.raises(RefusedError, match=refusal):
        await page.ask("reminders/edit", job_id=job["id"], **change)

    assert (await page.ask("reminders"))["reminders"] == [job]


async def test_a_bad_field_is_named_and_never_logged(home, log_in, caplog):
    page = await log_in("admin")
    for command, data in [
        ("memories", {"limit": "all"}),
        ("memories/add", {"text": ["My locker code is 4471"], "private": True}),
        ("memories/delete", {"memory_id": "x" * 10_000}),
        ("room", {}),
        ("try", {"text": None}),
        ("turns", {"extra": 1}),
    ]:
        with pytest.raises(RefusedError, match="bad_field"):
            await page.ask(command, **data)

    assert not [record for record in caplog.records if record.levelno >= logging.ERROR]


async def test_a_moved_alarm_keeps_its_days(say, log_in):
    page = await log_in("user")
    await say("Wake me at seven every weekday")
    (job,) = (await page.ask("reminders"))["reminders"]

    await page.ask("reminders/edit", job_id=job["id"], at="2026-03-07T06:30")  # a Saturday

    (job,) = (await page.ask("reminders"))["reminders"]
    assert (job["at"], job["weekdays"]) == ("2026-03-09T06:30:00+00:00", [0, 1, 2, 3, 4])


async def test_a_confirmed_action_cannot_be_moved(say, log_in):
    page = await log_in("user")
    await say("Unlock the front door in two hours")
    await say("Yes")
    (job,) = (await page.ask("reminders"))["reminders"]

    with pytest.raises(RefusedError, match="not_editable"):
        await page.ask("reminders/edit", job_id=job["id"], at="2026-03-05T03:00")


async def test_the_words_of_a_login_stay_with_it(say, log_in):
    user, admin = await log_in("user"), await log_in("admin")
    await say("What time is it?")
    await say("Is the front door locked?", user=user.user)

    own, all_turns = [(await page.ask("turns"))["turns"] for page in (user, admin)]

    assert [turn["text"] for turn in own] == ["Is the front door locked?"]
    assert [turn["text"] for turn in all_turns] == [None, "What time is it?"]
    assert "door" not in str(all_turns).lower()


async def test_a_sentence_is_tried_without_acting(hass, home, log_in):
    page = await log_in("user")
    before = hass.states.async_all("light")

    (step,) = (await page.ask("try", text="Turn on the lights", area_id="kitchen"))["steps"]

    assert (step["route"], step["parameters"]["change"]) == ("smart_home", {"act": "on"})
    assert step["names"]
    assert hass.states.async_all("light") == before
    assert (await page.ask("turns"))["turns"] == []


async def test_a_moment_is_listed_only_for_whoever_said_it(hass, say, log_in):
    speaker, other = await log_in("user"), await log_in("admin")
    hass.states.async_set("person.kit", "home", {"user_id": speaker.user.id})

    await say(words := "I met the new neighbour today", user=speaker.user)

    assert (await texts(speaker), await texts(other)) == ([words], [])
