"""The dialogues of `situations/`, each of which may first change the home.

A turn has the fields of `dialogues.yaml`, where `moves` may give attributes for a state, and:

    given: `_attr_` values of devices; `can` names all of a device's features
    add: new devices, as in `home.yaml`      hide: entities that are no longer exposed
    states: states of entities with no fake  options: Jeeves's options
"""

from pathlib import Path

from homeassistant.helpers.config_validation import ensure_list
import pytest
import yaml

from tests.reminders.clock import wait

SITUATIONS = {
    f"{path.stem}: {name}": turns
    for path in sorted(Path(__file__).parent.glob("situations/*.yaml"))
    for name, turns in yaml.safe_load(path.read_text(encoding="utf-8")).items()
}


def _report(device, can=None, **values):
    if can is not None:
        features = type(device.supported_features)
        values["supported_features"] = features(sum(features[name] for name in can.split()))
    device.report(**values)


async def _arrange(home, turn):
    states = home.hass.states
    for entity_id, spec in turn.get("add", {}).items():
        await home.add(entity_id, **spec)
    for entity_id, values in turn.get("given", {}).items():
        _report(home.devices[entity_id], **values)
    for entity_id in turn.get("hide", ()):
        home.expose(entity_id, exposed=False)
    for entity_id, state in turn.get("states", {}).items():
        states.async_set(entity_id, state, (old := states.get(entity_id)) and old.attributes)
    if "options" in turn:
        await home.set_options(**turn["options"])
    await home.hass.async_block_till_done()


def _reads_as(state, expected):
    if isinstance(expected, dict):
        return {name: state.attributes.get(name) for name in expected}
    return state.state


@pytest.mark.parametrize("name", SITUATIONS)
async def test_situation(hass, freezer, home, name):
    faults = []
    for text, turn in SITUATIONS[name]:
        await wait(hass, freezer, minutes=turn.get("wait", 0))
        await _arrange(home, turn)
        if not text:
            continue
        answer, moves = (
            await home.say(text, room=turn.get("room", "Kitchen")),
            turn.get("moves", {}),
        )
        moved = {e: _reads_as(hass.states.get(e), moves.get(e)) for e in answer.commanded}
        if (
            (moved, answer.listening) != (moves, turn.get("asks", False))
            or not all(words in answer.speech for words in ensure_list(turn.get("has")))
            or any(words in answer.speech for words in ensure_list(turn.get("lacks")))
        ):
            faults.append(f"{text} → {answer.speech} {moved}")
    assert not faults, "\n".join(faults)
