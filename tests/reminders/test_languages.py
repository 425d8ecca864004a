"""A home with two pipelines."""

import pytest

from .clock import wait


async def test_a_reminder_is_spoken_in_the_language_that_it_was_set_in(hass, say, ears, freezer):
    await say("Erinnere mich in zehn Minuten an die Wäsche", language="de")
    await wait(hass, freezer, minutes=10)
    assert {words for _, words in ears.spoken} == {"Zur Erinnerung: Wäsche."}


async def test_so_are_a_snooze_and_a_rules_later_message(hass, say, ears, freezer):
    rule = "Wenn das Office Window zugeht, erinnere mich nach 2 Minuten an die Wäsche"
    for sentence in ("Schlummern", rule, "Ja"):
        await say(sentence, language="de")
    hass.states.async_set("binary_sensor.window", "off", {"device_class": "window"})
    await hass.async_block_till_done()
    for minutes in (2, 7):
        await wait(hass, freezer, minutes=minutes)
    spoken = {words for _, words in ears.spoken}
    assert spoken == {"Zur Erinnerung: Wäsche.", "Dein Wecker klingelt."}


async def test_a_german_clause_is_never_left_standing_alone(hass, say, ears, freezer):
    await say("Sag oben Bescheid, dass das Essen fertig ist", language="de")
    await say("Erinnere mich in zehn Minuten daran, dass ich gehen muss", language="de")
    await wait(hass, freezer, minutes=10)
    assert {words for _, words in ears.spoken} == {
        "ich soll ausrichten, dass das Essen fertig ist",
        "Zur Erinnerung: denk daran, dass du gehen musst.",
    }


async def test_nor_is_a_fact_or_a_rules_message(say):
    kept = await say("Merk dir, dass der Schlüssel im Keller liegt", language="de")
    assert kept.speech == "Ich habe mir gemerkt, dass der Schlüssel im Keller liegt."
    recalled = await say("Wo ist der Schlüssel?", language="de")
    assert recalled.speech == "Ich weiß, dass der Schlüssel im Keller liegt."
    rule = await say("Wenn das Office Window zugeht, sag mir, dass es zu ist", language="de")
    assert "ausrichten, dass es zu ist" in rule.speech


@pytest.mark.parametrize(
    ("sentence", "words"),
    [
        ("Onthoud dat de fiets buiten staat", "Ik heb onthouden dat de fiets buiten staat."),
        ("Herinner me er over een uur aan dat ik moet gaan", "denk eraan dat je moet gaan"),
        ("Als de Office Window dichtgaat, waarschuw me dat het dicht is", "doorgeven dat het"),
    ],
)
async def test_nor_is_a_dutch_clause(say, sentence, words):
    assert words in (await say(sentence, language="nl")).speech
