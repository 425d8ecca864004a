"""A home with two pipelines."""

from .clock import wait


async def test_a_reminder_is_spoken_in_the_language_that_it_was_set_in(hass, say, ears, freezer):
    await say("Erinnere mich in zehn Minuten an die Wäsche", language="de")
    await wait(hass, freezer, minutes=10)
    assert {words for _, words in ears.spoken} == {"Zur Erinnerung: Wäsche."}
