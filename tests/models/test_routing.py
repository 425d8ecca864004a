"""What the parser declines goes to a model, which only proposes."""

import pytest

from .conftest import FILM, KEY, MURK
from .server import plan, routed

FOR_A_FILM = routed("prepare for a film", kinds=["light", "media_player"])
DIM_AND_TV = (("Floor Lamp", "set_level", "20"), ("TV", "on"))


async def test_what_the_parser_understands_reaches_no_model(home, server):
    await home.set_options(embedding_model="vectors")
    for text in (
        "turn on the kitchen light",
        "undo that",
        "is the front door locked?",
        "don't unlock the front door",
        "unlock the front door",
        "no",
        "what's the weather tomorrow?",
        "add milk to the shopping list",
        "remind me to call mum in ten minutes",
        "what's on my calendar tomorrow?",
        "what time is it?",
        "thank you",
    ):
        await home.say(text)
    assert server.tasks == []


async def test_a_reworded_request_is_served_and_can_be_undone(home, server):
    server.will(route=routed("turn on the kitchen light"))
    assert (await home.say(MURK)).changed == {"light.kitchen": "on"}
    assert (await home.say("undo that")).changed == {"light.kitchen": "off"}
    assert server.tasks == ["route"]
    assert server.headers[0]["Authorization"] == f"Bearer {KEY}"


async def test_the_schema_is_closed_and_has_no_free_numbers(home, server):
    def check(schema):
        assert schema["type"] in ("object", "array", "string")
        if schema["type"] == "object":
            assert schema["additionalProperties"] is False
            assert schema["required"] == list(schema["properties"])
        for part in filter(None, [*schema.get("properties", {}).values(), schema.get("items")]):
            check(part)

    server.will(route=FOR_A_FILM, steps=plan())
    await home.say(FILM)
    assert [body["model"] for _, body in server.requests] == ["small", "large"]
    for _, body in server.requests:
        check(body["response_format"]["json_schema"]["schema"])


@pytest.mark.parametrize(("answer", "changed"), [("yes", {"light.kitchen": "on"}), ("no", {})])
async def test_low_confidence_asks(home, server, answer, changed):
    server.will(route=routed("turn on the kitchen light.", confidence="low"))
    asked = await home.say(MURK)
    assert asked.speech == 'Did you mean "turn on the kitchen light"?'
    assert asked.listening
    assert not asked.commanded
    assert (await home.say(answer)).changed == changed


async def test_one_wish_becomes_several_steps(home, server):
    server.will(route=FOR_A_FILM, steps=plan(*DIM_AND_TV))
    answer = await home.say(FILM, room="Living Room")
    assert answer.changed == {"light.floor_lamp": "on", "media_player.tv": "idle"}
    assert server.data("steps")["context"] == {"room": "Living Room"}
    assert (await home.say("undo", room="Living Room")).commanded == set(answer.changed)


async def test_an_unsure_plan_is_read_out_first(home, server):
    server.will(route=FOR_A_FILM, steps=plan(*DIM_AND_TV, confidence="medium"))
    asked = await home.say(FILM, room="Living Room")
    assert "TV" in asked.speech
    assert not asked.commanded
    assert len((await home.say("yes", room="Living Room")).changed) == 2


async def test_a_failed_device_is_reported_as_failed(home, server):
    home.devices["light.kitchen"].broken = True
    server.will(route=routed("turn on the kitchen light"))
    assert (await home.say(MURK)).result.response.error_code


async def test_a_question_is_answered_from_the_home(home, server):
    server.will(route=routed("is the front door locked?", wants="answer"))
    assert "locked" in (await home.say("is the drawbridge hoisted against marauders?")).speech
    assert server.tasks == ["route"]


async def test_a_model_cannot_drop_the_words_that_hold_an_action_back(home, server):
    for text in (
        "is the murk gone from my culinary quarters?",
        "why would anyone banish murk",
        "don't banish the murk from my culinary quarters",
        "I turned on the murk banisher yesterday",
        "banish the murk if the otters arrive",
        "banish the murk from my culinary quarters in ten minutes",
        "banish the murk everywhere except my culinary quarters",
    ):
        server.will(route=routed("turn on the kitchen light"))
        assert not (await home.say(text, new=True)).commanded, text
        server.will(
            route=routed("banish murk", kinds=["light"]), steps=plan(("Kitchen Light", "on"))
        )
        assert not (await home.say(text, new=True)).commanded, text


async def test_the_route_action_acts_on_nothing(home, server):
    server.will(route=routed("turn on the kitchen light"))
    (step,) = (await home.ask("route", text=MURK))["steps"]
    assert step["parameters"]["targets"] == ["light.kitchen"]
    assert home.hass.states.get("light.kitchen").state == "off"


async def test_another_language_is_served_through_english(home, server):
    server.will(route=routed("turn on the kitchen light"))
    answer = await home.say("scaccia le tenebre dai fornelli", language="it")
    assert answer.changed == {"light.kitchen": "on"}
    assert server.tasks == ["route"]

    server.will(
        route=routed("is the front door locked?", wants="answer"), translate={"text": "Sì, chiusa."}
    )
    assert (await home.say("siamo al sicuro dai ladri?", language="it")).speech == "Sì, chiusa."
    assert server.data("translate")["language"] == "it"


async def test_another_language_refuses_what_it_would_have_to_ask(home, server):
    for text, reading in (
        ("fai entrare gli ospiti", routed("unlock the front door")),
        ("scaccia le tenebre", routed("turn on the kitchen light", confidence="low")),
        ("le tenebre sono sparite?", routed("turn on the kitchen light")),
    ):
        server.will(route=reading)
        answer = await home.say(text, language="it")
        assert not answer.commanded
        assert not answer.listening


async def test_a_private_memory_is_not_sent_to_be_translated(home, server, hass_admin_user):
    await home.ask("remember", text="the safe code is 4711", private=True, user=hass_admin_user)
    server.will(route=routed("do you remember the safe code", route="memory", wants="answer"))
    answer = await home.say("e il codice della cassaforte?", language="it", user=hass_admin_user)
    assert "4711" in answer.speech
    assert "4711" not in server.heard


async def test_the_prompt_stays_flat_and_keeps_its_prefix(home, server):
    hass, prompts = home.hass, []
    for topic in ("projector", "popcorn", "sofa"):
        await home.ask("remember", text=f"the film {topic} " + "is rather special " * 20)
    everything = ["location", "recent_memory", "environment", "presence", "schedule"]
    for size in (200, 5000):
        for number in range(hass.states.async_entity_ids_count(), size):
            name = f"Ornamental Chandelier Luminaire {number}"
            hass.states.async_set(f"light.extra_{number}", "off", {"friendly_name": name})
        server.will(route=routed("film", kinds=["light"], context=everything), steps=plan())
        await home.say(f"{FILM} about {size} otters", room="Living Room", new=True)
        assert any("Floor Lamp" in line for line in server.data("steps")["devices"].values())
        assert len(server.data("steps")["context"]["memories"]) == 3
        prompts.append([server.messages("route"), server.messages("steps")])
    for small, large in zip(*prompts, strict=True):
        assert small[0] == large[0]
        assert all(sum(len(m["content"]) for m in each) < 4000 for each in (small, large))


async def test_a_model_rewords_into_the_language_that_will_read_it(home, server):
    server.will(route=routed("mach das Licht im Bad an"))
    answer = await home.say("vertreibe die Finsternis beim Zähneputzen", language="de")
    assert server.data("route")["language"] == "de"
    assert answer.changed == {"light.bathroom": "on"}
