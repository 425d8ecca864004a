"""Which facts take each other's place, and what a replacement inherits."""

import pytest

CONFLICTING = [
    ("the car is blue", "the car is red"),
    ("the car is due for its service in March", "the car is due for its service in June"),
    ("my sister is 34", "my sister is 35"),
    ("the plumber is Lou", "the plumber is Kit"),
    ("the wifi password is pear", "the wifi password is quince"),
    ("my bike code is 1234", "the pin for my bike is 9876"),
    ("my bike code is 1234", "my bike code has changed to 9876"),
    ("Gran takes 2 tablets at 9 am", "Gran takes 3 tablets at 9 am"),
    ("band practice starts at 6 pm on Monday", "band practice starts at 7 pm on Friday"),
    ("the tent is in the loft", "the tent is in the shed"),
]
COMPATIBLE = [
    ("the van is white", "the van is due for its service in March"),
    ("my sister is a nurse", "my sister is 34"),
    ("the dog is a beagle", "the dog is friendly"),
    ("Gran takes 2 tablets at 9 am", "Gran takes 1 tablet at 9 pm"),
    ("the cat gets 40 grams in the morning", "the cat gets 60 grams in the evening"),
    ("the tent is in the loft", "the tent is green"),
]


async def test_only_a_fact_that_cannot_also_be_true_is_replaced(home):
    replacing = []
    for old, new in CONFLICTING + COMPATIBLE:
        for text in (old, new):
            kept = await home.ask("remember", text=text)
        if kept["replaced"]:
            replacing.append((old, new))
        for entry in (await home.ask("recall"))["entries"]:
            await home.ask("forget", id=entry["id"])
    assert replacing == CONFLICTING


async def test_the_reply_says_what_was_stored_and_dropped(say):
    assert (await say("Remember that my tent is in the loft")).speech == (
        "Remembered: your tent is in the loft."
    )
    assert (await say("Remember that my tent is in the shed")).speech == (
        'Remembered: your tent is in the shed, in place of "your tent is in the loft".'
    )


@pytest.mark.parametrize("spoken", [True, False])
@pytest.mark.parametrize(
    "news",
    [
        "my bike code has changed to 9876",
        "the pin for my bike is 9876",
        "I reset my bike combination to 9876",
    ],
)
async def test_news_of_a_private_fact_is_private(home, hass_admin_user, news, spoken):
    await home.ask("remember", text="my bike code is 1234", private=True, user=hass_admin_user)
    if spoken:
        await home.say(f"Remember that {news}", user=hass_admin_user)
    else:
        await home.ask("remember", text=news, user=hass_admin_user)
    assert "9876" in str(await home.ask("recall", user=hass_admin_user))
    assert await home.ask("recall") == {"entries": []}


@pytest.mark.parametrize("subject", ["the shed code", "the loft combination"])
async def test_half_a_match_is_no_answer(home, subject):
    await home.ask("remember", text="the gate code is 1234")
    await home.ask("remember", text="the tent is in the loft")
    assert "don't know" in (await home.say(f"Do you remember {subject}?")).speech
