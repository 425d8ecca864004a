"""How the spellings of a language come down to the words that its files are written in."""

import pytest

from custom_components.jeeves.language.language import load_language
from custom_components.jeeves.language.spelling import Spelling


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("jusqu'à l\u2019entrée", "jusque à le entrée"),
        ("quatre-vingt-dix pour cent", "90 pourcent"),
        ("un minuteur d'une heure", "un minuteur de 1 heure"),
        ("vingt et un", "21"),
        ("7h30", "7 heure 30"),
        ("eteignez", "éteins"),
        ("allumez allume allumées", "allume allume allumé"),
    ],
)
def test_french_is_normalized(text, words):
    assert load_language("fr").tokenize.words(text) == tuple(words.split())


def test_an_elided_word_is_no_part_of_what_follows():
    assert load_language("fr").sentence("d'appeler Léa").part(1).spoken == "appeler Léa"


def test_only_a_verb_is_parted_from_a_pronoun():
    rules = {"respellings": {}, "forms": {"a ar": "apag"}, "clitics": {"la": "la"}}
    words = map(Spelling(rules, "").without_clitics, ("apágala", "apagarla", "escuela"))
    assert list(words) == ["apaga la", "apaga la", "escuela"]
