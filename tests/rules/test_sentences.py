"""What is read back for a sentence, and that nothing is done before a yes."""

from pathlib import Path
import random

import yaml

from custom_components.jeeves.language.language import load_language

from .conftest import listed

TABLES = yaml.safe_load(Path(__file__).with_name("sentences.yaml").read_text(encoding="utf-8"))
QUESTION = " Shall I set that up?"


async def test_each_rule_is_read_back_in_words_that_mean_the_same_again(home):
    faults = {}
    for said, expected in TABLES["rules"].items():
        for text in (said, expected) if expected.count(".") == 1 else (said,):
            answer = await home.say(text, new=True)
            if answer.speech != expected + QUESTION or answer.commanded:
                faults[text] = answer.speech
    assert not faults, yaml.safe_dump(faults)
    assert await listed(home) == []


async def test_a_rule_is_completed_corrected_and_managed_in_talk(home):
    for dialogue in TABLES["dialogues"]:
        home.reset()
        for said, expected in dialogue:
            answer = await home.say(said)
            assert expected in answer.speech, said
            assert not answer.commanded, said


async def test_what_is_unsafe_unclear_or_no_request_makes_no_rule(home):
    for said in TABLES["declined"]:
        answer = await home.say(said, new=True)
        assert (answer.listening, answer.commanded) == (False, set()), f"{said}: {answer.speech}"


async def test_no_jumble_of_a_rule_fails_or_acts_at_once(home, caplog):
    chance = random.Random(1)
    sentences = [sentence.split() for sentence in TABLES["rules"]]
    for _ in range(60):
        first, second = chance.sample(sentences, 2)
        words = first[: chance.randrange(len(first))] + second[chance.randrange(len(second)) :]
        answer = await home.say("Whenever " + " ".join(words), new=True)
        assert not answer.commanded, words
        if answer.speech.endswith(QUESTION):
            assert not (await home.say("Yes")).commanded
    assert await listed(home)
    assert [record.message for record in caplog.records if record.levelname == "ERROR"] == []


def test_every_template_fits_its_example():
    language = load_language("en")
    unfit = [
        template
        for section in ("messages", "requests")
        for templates in language.files["rules"][section].values()
        for template, example in templates.items()
        if not language.grammar.compile(template).fullmatch(language.sentence(example).line)
    ]
    assert unfit == []


async def test_a_question_that_ends_like_a_command_makes_no_rule(home):
    await home.say("Mach das Flurlicht an", language="de")
    answer = await home.say("Was steht am Wochenende an", language="de")
    assert "Lunch with Morgan" in answer.speech
