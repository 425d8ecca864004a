"""No follow-up overwrites, exposes or deletes a fact by accident."""

import pytest


async def heard_by_others(home):
    return [entry["text"] for entry in (await home.ask("recall", limit=100))["entries"]]


@pytest.mark.parametrize(
    "turns",
    [
        ["Remember privately", "My locker code is 6021"],
        ["Remember that my locker code is 6021 (private)"],
        ["Remember that my locker code is 6021", "Keep that private"],
        ["Remember that my locker code is 6021", "Make it private"],
    ],
)
async def test_each_way_of_asking_for_privacy_keeps_a_fact_private(home, hass_admin_user, turns):
    for text in turns:
        await home.say(text, user=hass_admin_user)
    assert await heard_by_others(home) == []
    assert "6021" in (await home.say("What is my locker code?", user=hass_admin_user)).speech


async def test_privacy_without_a_login_is_refused_and_changes_nothing(home):
    await home.say("Remember that the locker code is 6021")
    assert "logged in" in (await home.say("Make that private")).speech
    assert await heard_by_others(home) == ["the locker code is 6021"]


async def test_a_private_fact_is_not_copied_to_a_list(home, hass_admin_user):
    await home.say("Remember privately that the present is a kite", user=hass_admin_user)
    await home.say("What is the present?", user=hass_admin_user)
    assert not (await home.say("Add that to the shopping list", user=hass_admin_user)).commanded


async def test_a_private_reminder_is_refused(home, hass_admin_user):
    answer = await home.say("Remind me privately to wrap the kite at 9 pm", user=hass_admin_user)
    assert "can't keep a reminder private" in answer.speech
    assert not home.kept


@pytest.mark.parametrize("slip", ["Forget it", "No, the shed", "Actually, sorry, the shed"])
@pytest.mark.parametrize("asked", [True, False])
async def test_a_fact_outlives_a_slip(home, slip, asked):
    await home.say("Remember that the locker code is 6021")
    if asked:
        await home.say("What is the locker code?", new=True)
    await home.say(slip)
    assert await heard_by_others(home) == ["the locker code is 6021"]


async def test_forget_it_forgets_after_a_yes(home):
    await home.say("Remember that the locker code is 6021")
    assert (await home.say("Forget it")).listening
    await home.say("Yes")
    assert await heard_by_others(home) == []


async def test_a_closing_bracket_is_kept(home):
    await home.say("Remember that the fuse is in the shed (top shelf)")
    assert await heard_by_others(home) == ["the fuse is in the shed (top shelf)"]
