"""Each language's data: every template, pattern, remark and sense has an example, and it works."""

from copy import copy
from pathlib import Path
import re

from homeassistant.core import Context
import pytest
import yaml

from custom_components.jeeves.assistant.parse.frames import labels_of, load_frames
from custom_components.jeeves.assistant.parse.lattice import END, PAUSE, START, Lattice
from custom_components.jeeves.assistant.parse.lexicon import Meaning, Piece, load_lexicon
from custom_components.jeeves.assistant.parse.tags import Label
from custom_components.jeeves.assistant.thread import Thread
from custom_components.jeeves.language.language import available_languages, load_language
from custom_components.jeeves.language.templates import Templates
from custom_components.jeeves.wording import load_phrasebook
from script.languages import faults

SOURCE = Path(__file__).parents[2] / "custom_components/jeeves/assistant"
MOST_PIECES_KNOWN_TO_PYTHON = 14
WITH_EXAMPLES = ("templates", "patterns", "remarks", "titles")


@pytest.fixture(params=available_languages())
def code(request):
    return request.param


def examples(code, file):
    sections = load_language(code).files[file].items()
    return [(key, *entry) for key, entries in sections for entry in entries.items()]


def test_every_language_has_the_keys_and_placeholders_of_english(code):
    assert sorted(faults(code)) == []


@pytest.fixture
async def names(home, code):
    await home.add("switch.pump", name="Pond Pump", area="Garden")
    await home.add("switch.smart", name="Old Smart Socket", area="Garden")
    assistant = home.entry.runtime_data.assistant
    return (await assistant.async_turn("", code, Context(), Thread(""))).situation.names


@pytest.mark.parametrize("file", WITH_EXAMPLES)
def test_every_template_fits_its_example(code, file):
    language = load_language(code)
    unfit = [
        template
        for _, template, example in examples(code, file)
        if not language.grammar.compile(template).fullmatch(language.sentence(example).line)
    ]
    assert unfit == []


def test_no_template_is_passed_over_for_words_that_it_fits(code):
    language = load_language(code)
    entries = [entry for file in WITH_EXAMPLES for entry in examples(code, file)]
    patterns = {template: language.grammar.compile(template) for _, template, _ in entries}
    templates = Templates(language.grammar, zip(patterns, patterns, strict=True))
    for _, _, example in entries:
        sentence = language.sentence(example)
        fitting = {each for each, pattern in patterns.items() if pattern.match(sentence.line)}
        assert fitting <= dict(templates.likely_in(sentence)).keys(), example


async def test_every_example_of_a_template_is_routed_to_its_intent(home, code):
    astray = {}
    for key, _, example in examples(code, "templates"):
        step = (await home.ask("route", text=example, language=code))["steps"][0]
        if (intent := f"{step['route']}.{step['parameters']['intent']}") != key.rstrip("~").split()[
            0
        ]:
            astray[example] = intent
    assert not astray, yaml.safe_dump(astray, allow_unicode=True)


async def test_every_example_of_a_pattern_is_tagged_whole(names, code):
    untagged = []
    for key, _, example in examples(code, "patterns"):
        lattice = Lattice(names.lexicon.language.sentence(example), names)
        if len(lattice.sentence) not in lattice.ends(0, Meaning.of(key).tags[0].label):
            untagged.append(example)
    assert untagged == []


async def test_every_sense_changes_how_its_example_is_tagged(names, code):
    def taggings(text, senses):
        altered = copy(names)
        altered.lexicon = copy(names.lexicon)
        altered.lexicon.senses = senses
        sentence = names.lexicon.language.sentence(text)
        return [path.tags for path in Lattice(sentence, altered).paths(range(len(sentence)))]

    senses, idle = names.lexicon.senses, []
    for sense, entry in zip(senses, load_language(code).files["senses"], strict=True):
        others = [other for other in senses if other is not sense]
        if taggings(entry["example"], senses) == taggings(entry["example"], others):
            idle.append(entry["example"])
    assert not idle, yaml.safe_dump(idle)


def test_no_label_is_misspelled(code):
    lexicon, frames = load_lexicon(code), load_frames()
    phrases = (*lexicon.phrases.values(), *lexicon.rule_phrases.values())
    meanings = [each for meanings in phrases for each in meanings]
    meanings += map(Meaning.of, lexicon.language.files["patterns"])
    tags = [tag for meaning in meanings for tag in meaning.tags]
    tags += [tag for sense in lexicon.senses for tag in sense.adds]
    given = {label for tag in tags for label in labels_of(tag)}
    given |= {sense.becomes for sense in lexicon.senses}
    asked = set().union(*frames.groups.values())
    for frame in (*frames.requests, *frames.fallbacks, *frames.guesses, *frames.fragments):
        asked |= frame.allows | frame.bars
    for sense in lexicon.senses:
        asked |= sense.labels | sense.after | sense.before | sense.not_after | sense.not_before
    from_the_home = ("kind", "name", "place", "several")
    unknown = asked - given - {*Label, START, END, PAUSE}
    assert {label for label in unknown if not label.startswith(from_the_home)} == set()
    assert {tag.label for tag in tags} - {label.partition(".")[0] for label in asked} <= {*Label}


def test_python_knows_few_pieces_by_name():
    source = "".join(path.read_text(encoding="utf-8") for path in SOURCE.rglob("*.py"))
    assert len(Piece) <= MOST_PIECES_KNOWN_TO_PYTHON
    assert re.findall(r'"<\w+>"', source) == []


def test_every_reply_that_is_asked_for_exists():
    asking = re.compile(
        r'(?:turn|speech)\.(?:say|refuse|present|phrase|ask)\(\s*(?:Asking\.\w+,\s*)?"([\w.]+)"'
    )
    source = "".join(path.read_text(encoding="utf-8") for path in SOURCE.rglob("*.py"))
    keys = set(asking.findall(source))
    assert len(keys) > 100
    assert {key for key in keys if load_phrasebook("en").get(f"replies.{key}") is None} == set()
