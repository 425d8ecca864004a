"""What Home Assistant's own agent can do in a language, Jeeves can do too."""

from random import Random

from hassil.expression import Alternative, Group, ListReference, RuleReference
from hassil.intents import Intents, RangeSlotList, TextSlotList
from home_assistant_intents import get_intents
from homeassistant.components import conversation, intent
from homeassistant.core import Context
import pytest
import yaml

from custom_components.jeeves.language.language import available_languages

from .conftest import PLAN

SAMPLES, SEED = 60, 1
ROOM = "Kitchen"
# These need a timer that is running, or a player that can search.
UNSAMPLED = (
    *("HassCancelTimer", "HassCancelAllTimers", "HassIncreaseTimer", "HassDecreaseTimer"),
    *("HassPauseTimer", "HassUnpauseTimer", "HassTimerStatus", "HassMediaSearchAndPlay"),
)
FREE_TEXT = "Rice"


class Sampler:
    """Says one of the sentences of a block of core's templates, with the test home's names."""

    def __init__(self, code):
        self._intents = Intents.from_dict(get_intents(code))
        self._random = Random(SEED)

    def sentences(self):
        """Yield sentences for each intent in turn."""
        intents = [each for name, each in self._intents.intents.items() if name not in UNSAMPLED]
        # An intent with more ways of saying it gets more turns.
        turns = [each for each in intents for _ in range(round(len(each.data) ** 0.5))]
        self._random.shuffle(turns)
        for index in range(SAMPLES):
            block = self._random.choice(turns[index % len(turns)].data)
            template = self._random.choice(block.sentences)
            yield " ".join(self._said(template.expression, block).split())

    def _said(self, part, block):
        match part:
            case Alternative():
                return self._said(self._random.choice(part.items), block)
            case Group():
                return "".join(self._said(item, block) for item in part.items)
            case RuleReference():
                rules = self._intents.expansion_rules | block.expansion_rules
                return self._said(rules[part.rule_name].expression, block)
            case ListReference():
                return self._slot(part.list_name, block)
        return part.text

    def _slot(self, name, block):
        choose = self._random.choice
        match name, (self._intents.slot_lists | block.slot_lists).get(name):
            case "name", _:
                return choose(_names_for(block) or [FREE_TEXT])
            case "area", _:
                return choose([room for rooms in PLAN["floors"].values() for room in rooms])
            case "floor", _:
                return choose(list(PLAN["floors"]))
            case _, TextSlotList(values=values):
                return self._said(choose(values).text_in, block)
            case _, RangeSlotList(start=start, stop=stop):
                return str(
                    choose([n for n in (2, 20, 21, 30, 2700) if start <= n <= stop] or [start])
                )
        return FREE_TEXT


def _names_for(block):
    domains = (block.requires_context or {}).get("domain") or block.slots.get("domain") or ()
    domains = [domains] if isinstance(domains, str) else domains
    return [
        spec["name"]
        for entity_id, spec in PLAN["entities"].items()
        if not domains or entity_id.partition(".")[0] in domains
    ]


def _reset(home):
    """Give each light colours, as core switches on a light that Jeeves says is unable."""
    home.reset()
    for entity_id, device in home.devices.items():
        if entity_id.startswith("light."):
            device.report(color_mode="hs")


async def _changed_by_core(home, text, code):
    """Return the states that core's agent changes, or None if it refuses."""
    hass = home.hass
    before = {entity_id: hass.states.get(entity_id).state for entity_id in home.devices}
    result = await conversation.async_converse(
        hass, text, None, Context(), code, conversation.HOME_ASSISTANT_AGENT, home.satellites[ROOM]
    )
    await hass.async_block_till_done()
    if result.response.error_code:
        return None
    after = {entity_id: hass.states.get(entity_id).state for entity_id in before}
    return dict(after.items() - before.items())


@pytest.mark.parametrize("code", [code for code in available_languages() if code != "en"])
async def test_no_sentence_of_core_stops_working(home, code):
    intent.async_register_timer_handler(home.hass, home.satellites[ROOM], lambda *_: None)
    done, faults = 0, {}
    for text in Sampler(code).sentences():
        _reset(home)
        if (expected := await _changed_by_core(home, text, code)) is None:
            continue
        _reset(home)
        answer = await home.say(text, room=ROOM, language=code)
        done += 1
        # Jeeves may be more choosy among a room's devices.
        does_the_same = not expected or expected.items() & answer.changed.items()
        if not answer.listening and (answer.result.response.error_code or not does_the_same):
            faults[text] = answer.speech
    assert not faults, yaml.safe_dump(faults, allow_unicode=True, width=200)
    assert done > SAMPLES / 4
