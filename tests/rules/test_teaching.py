"""Phrases, names and wordings, and the sentences that were not understood."""

from homeassistant.components import assist_pipeline
from homeassistant.helpers import area_registry as ar, entity_registry as er
from homeassistant.setup import async_setup_component

from tests.reminders.clock import restart

from .conftest import agree


async def taught(home):
    return [each["said"] for each in (await home.ask("list_rules"))["words"]]


async def test_a_phrase_is_judged_as_if_its_meaning_were_said(home, freezer):
    await agree(home, "When I say goodnight moon turn off the hall light and lock the back door")
    await agree(home, "Open sesame means unlock the front door")
    await restart(home, freezer)

    assert not (await home.say("Don't say goodnight moon")).commanded
    assert (await home.say("Good night, moon, please")).changed == {
        "light.hall": "off",
        "lock.back": "locked",
    }
    question = await home.say("Open sesame")
    assert (question.listening, question.commanded) == (True, set())
    for words in ("yes", "undo", "delete all my rules"):
        assert (
            "already means"
            in (await home.say(f"When I say {words}, turn on the porch light", new=True)).speech
        )


async def test_only_an_admins_name_becomes_an_alias(home, hass, hass_admin_user):
    def aliases(entity_id):
        return er.async_get(hass).async_get(entity_id).aliases

    await agree(home, "Call the desk lamp Gerald")
    await agree(home, "Call the floor lamp the uplighter", user=hass_admin_user)
    await agree(home, "Call the office the den", user=hass_admin_user)
    assert "Gerald" not in aliases("light.desk_lamp")
    assert "uplighter" in aliases("light.floor_lamp")
    assert ar.async_get(hass).async_get_area("office").aliases == {"den"}
    assert (await home.say("Turn off Gerald")).changed == {"light.desk_lamp": "off"}
    assert "already means" in (await home.say("Call the porch light the desk lamp")).speech

    assert "isn't allowed" in (await home.say("Forget the name uplighter")).speech
    await agree(home, "Forget the name uplighter", user=hass_admin_user)
    await agree(home, "Forget the name Gerald")
    assert "uplighter" not in aliases("light.floor_lamp")
    assert not (await home.say("Turn on Gerald")).commanded


async def test_a_yes_teaches_a_wording_and_undo_takes_that_back(home):
    await agree(home, "Bosh the porch light on")
    await home.say("Undo")
    assert await taught(home) == []

    await agree(home, "Bosh the porch light on")
    assert (await home.say("Bosh the patio light on")).changed == {"light.patio": "on"}
    for doubtful in (
        "Bosh the office heater on",
        "Bosh the hall light off",
        "Bosh the front door unlocked",
    ):
        assert not (await home.say(doubtful, new=True)).commanded


async def test_failures_are_explained_the_most_frequent_first(home, log_in):
    admin, user = await log_in("admin"), await log_in("user")
    for sentence in (
        "Turn on the terrarium light",
        "Zap the Zorb!",
        "zap the zorb",
        "Make the patio light red",
    ):
        await home.say(sentence, new=True, room="Living Room")
    await home.say("My own gibberish", user=user.user)

    misses = (await admin.ask("turns"))["misses"]

    assert [(miss["cause"], miss["count"]) for miss in misses] == [
        ("unknown_words", 2),
        ("unable", 1),
        ("no_device", 1),
    ]
    assert misses[0]["parts"] == [["zap", True], [" the ", False], ["zorb", True]]
    assert misses[2]["hidden"] == "Terrarium Light"
    assert [miss["text"] for miss in (await user.ask("turns"))["misses"]] == ["My own gibberish"]
    await home.ask("teach", phrase="zap the zorb", meaning="turn on the porch light")
    assert len((await admin.ask("turns"))["misses"]) == 2
    assert (await home.say("Zap the zorb.")).changed == {"light.porch": "on"}


async def test_sentence_triggers_are_shown(home, hass, log_in):
    trigger = {"trigger": "conversation", "command": "party time"}
    automation = {"triggers": trigger, "actions": {"set_conversation_response": "Woo"}}
    assert await async_setup_component(hass, "automation", {"automation": automation})
    assert await async_setup_component(hass, "assist_pipeline", {})
    pipeline = assist_pipeline.async_get_pipeline(hass)
    await assist_pipeline.async_update_pipeline(hass, pipeline, conversation_engine=home.agent_id)
    admin = await log_in("admin")

    await home.say("Party time")
    run = {"start_stage": "intent", "end_stage": "intent", "input": {"text": "party time!"}}
    speaker = await log_in("admin")
    await speaker.socket.send_json_auto_id({"type": "assist_pipeline/run", **run})
    while (await speaker.socket.receive_json()).get("event", {}).get("type") != "run-end":
        pass

    turns = (await admin.ask("turns"))["turns"]
    assert [(t["text"], t["speech"], t["trigger"]) for t in turns] == [
        ("party time!", "Woo", True),
        ("Party time", "Woo", True),
    ]
    assert (await admin.ask("try", text="party time"))["trigger"] == "party time"
