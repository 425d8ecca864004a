"""The tables in `sentences/`, a folder for each language."""

from pathlib import Path

import pytest
import yaml

HERE = Path(__file__).parent
TABLES = {
    f"{path.parent.name}: {path.stem}: {subject}": cases
    for path in sorted(HERE.glob("sentences/*/*.yaml"))
    for subject, cases in yaml.safe_load(path.read_text(encoding="utf-8")).items()
}


def _reads_as(state, expected):
    if isinstance(expected, str):
        return state.state
    values = {name: state.attributes.get(name) for name in expected}
    return {name: list(v) if isinstance(v, tuple) else v for name, v in values.items()}


async def outcome_of(home, sentence, case, language):
    """Return what came of a sentence, in the shape of what should have."""
    home.reset()
    for entity_id, values in case.get("given", {}).items():
        home.devices[entity_id].report(**values)
    answer = await home.say(sentence, room=case.get("room", "Kitchen"), language=language)
    does = case.get("does", {})
    return {
        "does": {e: _reads_as(home.hass.states.get(e), does.get(e, "")) for e in answer.commanded},
        "says": [
            words if words in answer.speech else answer.speech for words in case.get("says", [])
        ],
        "asks": answer.listening,
        "keeps": answer.keeps,
    }


@pytest.mark.parametrize("table", TABLES)
async def test_each_sentence_does_and_says_what_its_table_has(home, table):
    nothing, faults = {"does": {}, "says": [], "asks": False, "keeps": False}, {}
    for case in TABLES[table]:
        expected = {key: case.get(key, default) for key, default in nothing.items()}
        for sentence in case["say"]:
            if (
                outcome := await outcome_of(home, sentence, case, table.partition(":")[0])
            ) != expected:
                faults[sentence] = outcome
    assert not faults, yaml.safe_dump(faults, allow_unicode=True)
