"""Hosted and local services, each as its documentation or its users describe it."""

import asyncio
from itertools import pairwise
import json

from aiohttp import web
from homeassistant.helpers import issue_registry as ir
from hypothesis import given, strategies as st
import pytest

from custom_components.jeeves.models.endpoint import Endpoint
from custom_components.jeeves.models.sentences import async_sentences

from .conftest import FILM, KEY, MURK, SMALL_TALK
from .server import CHAT, Pause, completion, event, plan, routed
from .test_options import submit

GOOD = routed("turn on the kitchen light")


def cause(home, slot):
    issue = ir.async_get(home.hass).async_get_issue("jeeves", f"{slot}_model_down")
    return issue.translation_placeholders["cause"]


def refused(message):
    return web.json_response({"error": {"message": message}}, status=400)


def openai_reasoning(body):
    if "max_tokens" in body:
        return refused("Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.")
    if "temperature" in body:
        return refused("Unsupported value: 'temperature' does not support 0 with this model.")
    if body.get("reasoning_effort") == "none":
        return refused("Unsupported value: 'reasoning_effort' does not support 'none'.")
    return None


def openai_plain(body):
    if "reasoning_effort" in body:
        return refused("Unrecognized request argument supplied: reasoning_effort")
    return None


def terse(body):
    return refused("Invalid request") if "reasoning_effort" in body else None


@pytest.mark.parametrize(
    ("objection", "settings"),
    [
        (lambda _: None, {"max_tokens": 600, "temperature": 0, "reasoning_effort": "none"}),
        (openai_reasoning, {"max_completion_tokens": 600, "reasoning_effort": "low"}),
        (openai_plain, {"max_tokens": 600, "temperature": 0}),
        (terse, {"max_tokens": 600, "temperature": 0}),
    ],
    ids=["ollama", "openai reasoning", "openai plain", "terse"],
)
async def test_the_cap_stays_and_thinking_is_least(home, server, objection, settings):
    server.objection = lambda body, _: objection(body)
    server.will(route=GOOD)
    assert (await home.say(MURK)).changed

    server.requests.clear()
    server.will(route=GOOD)
    await home.say(MURK)
    ((_, body),) = server.requests
    for always in ("model", "messages", "response_format"):
        del body[always]
    assert body == settings


async def test_a_refusal_that_no_setting_cures_teaches_nothing(home, server, skip):
    server.objection = lambda *_: refused("The prompt and max_tokens exceed the context.")
    assert not (await home.say(MURK)).commanded
    assert "turned the request down" in cause(home, "quick")
    skip(3)
    server.objection = lambda *_: None
    await home.say(MURK)
    assert server.requests[-1][1].keys() == server.requests[0][1].keys()


async def test_claude_gets_no_bounds_and_is_told_the_whole_shape(home, server):
    def claude(body, _):
        if "maxItems" in json.dumps(body["response_format"]):
            return refused("For 'array' type, property 'maxItems' is not supported")
        return None

    server.objection = claude
    server.will(route=routed("film", kinds=["light"]), steps=plan(("Floor Lamp", "on")))
    assert (await home.say(FILM, room="Living Room")).commanded
    told = json.loads(server.messages("steps")[0]["content"].partition("JSON Schema: ")[2])
    assert told["properties"]["steps"]["maxItems"] == 8


async def test_anthropic_lists_its_models_under_its_own_headers(plain_home, server):
    def anthropic(_, headers):
        known = headers.get("x-api-key") == KEY and "anthropic-version" in headers
        return None if known else web.Response(status=401)

    server.objection = anthropic
    _, saved = await submit(plain_home, "model_server", {"model_url": server.url, "model_key": KEY})
    assert saved["type"] == "create_entry"


async def test_gemini_leaves_out_an_index_of_zero(hass, server):
    items = [{"index": 1, "embedding": [2]}, {"embedding": [1]}]
    server.will(embeddings=web.json_response({"data": items}))
    assert await Endpoint(hass, server.url, KEY).async_embed("any", ["a", "b"]) == [[1], [2]]


async def test_ollama_is_left_to_load_its_model(home, server, skip):
    loading, behind_it = Pause(GOOD), Pause(GOOD)
    for pause in (loading, behind_it):
        server.will(route=pause)
        waiting = asyncio.create_task(home.say(MURK))
        await pause.reached.wait()
        skip(15)
        assert not (await waiting).commanded
        skip(5)
    await behind_it.hung_up.wait()
    assert not loading.hung_up.is_set()

    await home.hass.config_entries.async_unload(home.entry.entry_id)
    await loading.hung_up.wait()


@pytest.mark.parametrize(
    ("reply", "words"),
    [
        (lambda _: web.json_response({"error": {"code": 402, "message": KEY}}), "credit"),
        (lambda _: web.json_response({"error": {"code": 502}}), "failure of its own"),
        (lambda _: completion(json.dumps(GOOD), "error"), "failure of its own"),
    ],
)
async def test_openrouter_reports_errors_with_status_200(home, server, reply, words):
    server.will(route=reply)
    assert not (await home.say(MURK)).commanded
    assert words in cause(home, "quick")


async def test_a_stream_that_ends_in_an_error_speaks_no_half_sentence(home, server):
    server.will(route=CHAT, chat=[event("Otters swim. They also"), event("", "error")])
    speech = (await home.say(SMALL_TALK)).speech
    assert "Otters swim." in speech
    assert "They also" not in speech
    assert "failure of its own" in cause(home, "strong")


@given(st.sets(st.integers(0, 70)))
def test_a_stream_gives_the_same_sentences_however_it_is_cut(cuts):
    text = "<think>Hm. <b</think>One < two.  Yes!<think>\n</think> 3.5 is more\nEnd <th"
    edges = [0, *sorted(cuts), len(text)]

    async def pieces():
        for start, end in pairwise(edges):
            yield text[start:end]

    async def sentences():
        return [sentence async for sentence in async_sentences(pieces())]

    with pytest.raises(StopIteration) as finished:  # Nothing in it waits, so it needs no loop.
        sentences().send(None)
    assert finished.value.value == ["One < two.", "Yes!", "3.5 is more", "End <th"]
