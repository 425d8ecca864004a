"""Exposure, permissions and the gate, for Jeeves's own steps and for Home Assistant's."""

import asyncio
from unittest.mock import patch

from homeassistant.components import assist_pipeline, conversation, persistent_notification, todo
from homeassistant.core import Context, callback
from homeassistant.exceptions import TemplateError
from homeassistant.helpers import issue_registry as ir
from homeassistant.setup import async_setup_component
import pytest


async def test_a_door_is_unlocked_only_after_a_yes(say):
    assert not (await say("unlock the front door")).commanded
    assert (await say("yes")).changed == {"lock.front": "unlocked"}


async def test_an_offered_item_is_added_after_a_yes(say):
    await say("we're out of butter")
    assert (await say("yes please")).changed == {"todo.shopping": "3"}


async def test_a_partial_failure_is_reported(home):
    home.devices["light.worktop"].broken = True
    answer = await home.say("turn on the lights")
    assert answer.speech == "Turned on the Kitchen Light. I couldn't reach the Worktop Strip."


@pytest.mark.parametrize(
    "command",
    ["dim the floor lamp", "close the blinds halfway", "heating off", "pause", "lights on"],
)
async def test_undo_puts_a_device_back(home, command):
    before = {state.entity_id: state for state in home.hass.states.async_all()}
    changed = (await home.say(command)).changed
    assert changed
    await home.say("undo that")
    for state in map(home.hass.states.get, changed):
        was = before[state.entity_id]
        assert (state.state, state.attributes) == (was.state, was.attributes)


async def test_a_change_of_exposure_counts_at_once(home):
    home.expose("light.hall", exposed=False)
    home.expose("light.terrarium")
    assert not (await home.say("turn off the hall light")).commanded
    assert (await home.say("turn off the terrarium light")).changed == {"light.terrarium": "off"}


async def test_a_read_only_user_can_ask_but_not_command(say, hass_read_only_user):
    user = hass_read_only_user
    assert "Yes" in (await say("is the hall light on", user=user)).speech
    assert not (await say("turn off the hall light", user=user)).commanded
    assert not (await say("spegni Hall Light", user=user, language="it")).commanded


async def test_another_language_acts_and_answers_in_that_language(say):
    answer = await say("spegni Hall Light", language="it")
    assert answer.changed == {"light.hall": "off"}
    assert "spento" in answer.speech


@pytest.mark.parametrize(
    "text", ["sblocca Front Door", "apri Garage Door", "spegni Terrarium Light"]
)
async def test_another_language_does_not_get_past_the_gate(say, text):
    assert not (await say(text, language="it")).commanded


async def test_a_sentence_trigger_comes_before_the_parser(home):
    automation = {
        "triggers": {"trigger": "conversation", "command": "turn off the hall light"},
        "actions": {"set_conversation_response": "Mine."},
    }
    assert await async_setup_component(home.hass, "automation", {"automation": automation})
    answer = await home.say("turn off the hall light")
    assert (answer.speech, answer.commanded) == ("Mine.", set())


async def test_custom_sentences_come_before_the_parser_but_pass_the_gate(bare_home, tmp_path):
    hass, folder = bare_home.hass, tmp_path / "custom_sentences/en"
    hass.config.config_dir = str(tmp_path)
    folder.mkdir(parents=True)
    (folder / "own.yaml").write_text(
        "language: en\nintents:\n"
        "  Own: {data: [{sentences: [turn off the hall light]}]}\n"
        "  HassTurnOff: {data: [{sentences: [sesame], slots: {name: Front Door}}]}\n"
    )
    own = {"intent_script": {"Own": {"speech": {"text": "Mine."}}}}
    assert await async_setup_component(hass, "intent_script", own)
    await bare_home.add_jeeves()
    assert (await bare_home.say("turn off the hall light")).speech == "Mine."
    assert not (await bare_home.say("sesame")).commanded
    assert (await bare_home.say("yes")).changed == {"lock.front": "unlocked"}


async def test_a_pipeline_that_prefers_local_handling_gets_a_repair(bare_home):
    hass = bare_home.hass
    assert await async_setup_component(hass, "assist_pipeline", {})
    await bare_home.add_jeeves()
    for prefers in (True, False):
        await assist_pipeline.async_update_pipeline(
            hass,
            assist_pipeline.async_get_pipeline(hass),
            conversation_engine=bare_home.agent_id,
            prefer_local_intents=prefers,
        )
        await hass.async_block_till_done()
        assert bool(ir.async_get(hass).async_get_issue("jeeves", "prefer_local")) is prefers


async def test_another_language_can_add_to_a_list(say):
    answer = await say("aggiungi latte alla lista Hardware Store", language="it")
    assert answer.changed == {"todo.hardware": "2"}


@pytest.mark.parametrize("text", ["Tick off the rice", "Take the rice off the shopping list"])
async def test_an_open_item_is_not_mistaken_for_a_finished_one(home, text):
    statuses = (todo.TodoItemStatus.COMPLETED, todo.TodoItemStatus.NEEDS_ACTION)
    items = [todo.TodoItem("Rice", str(uid), status) for uid, status in enumerate(statuses)]
    home.devices["todo.shopping"].report(todo_items=items)
    assert (await home.say(text)).changed == {"todo.shopping": "0"}
    assert (await home.say("Undo")).changed == {"todo.shopping": "1"}


async def test_a_name_may_have_a_person_and_a_word_for_asking_in_it(home):
    await home.add("light.priya", name="Priya's Display Light", area="Office")
    assert "Priya is" in (await home.say("Is Priya back yet?")).speech
    assert not (await home.say("Priya on")).commanded
    assert (await home.say("Display light on")).changed == {"light.priya": "on"}


@pytest.mark.parametrize("jams", [False, True])
async def test_a_slow_lock_is_left_to_finish(hass, home, freezer, jams):
    lock, bolt_moves, shown = home.devices["lock.back"], asyncio.Event(), []

    async def slowly(**_):
        await asyncio.sleep(0)
        freezer.tick(11)
        await bolt_moves.wait()
        lock.report(is_locked=not jams, is_jammed=jams)

    lock.async_lock = slowly
    persistent_notification.async_register_callback(
        hass, callback(lambda _, notes: shown.extend(n["message"] for n in notes.values()))
    )
    result = await conversation.async_converse(  # `say` would wait for the lock
        hass, "Lock the back door", None, Context(), "en", home.agent_id
    )
    assert "still waiting to lock the Back Door" in result.response.speech["plain"]["speech"]
    bolt_moves.set()
    for _ in range(10):  # it is a background task, which nothing waits for
        await asyncio.sleep(0)
    assert hass.states.get("lock.back").state == ("jammed" if jams else "locked")
    assert shown == (["Back Door is jammed."] if jams else [])


@pytest.mark.parametrize(
    ("entity_id", "values", "text", "speech"),
    [
        ("lock.back", {"code_format": r"\d{4}"}, "Lock the back door", "Back Door needs a code"),
        ("lock.back", {"is_jammed": True}, "Lock the back door", "Back Door is jammed"),
        (
            "alarm_control_panel.house",
            {"code_arm_required": True},
            "Arm the house alarm",
            "House Alarm needs a code",
        ),
    ],
)
async def test_a_failure_is_given_its_real_cause(home, entity_id, values, text, speech):
    home.devices[entity_id].report(**values)
    assert speech in (await home.say(text)).speech


async def test_an_exceptions_text_is_logged_and_not_spoken(home, caplog):
    fault = TemplateError("float got invalid input")
    with patch("homeassistant.helpers.template.Template.async_render", side_effect=fault):
        answer = await home.say("spegni Hall Light", language="it")
    assert answer.speech == "Si è verificato un errore inatteso durante l'elaborazione"
    assert "invalid input" in caplog.text
