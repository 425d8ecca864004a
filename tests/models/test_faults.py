"""Whatever goes wrong: a short apology, no action, and ordinary commands as ever."""

import asyncio
import json
import logging

from aiohttp import web
from homeassistant.helpers import issue_registry as ir
import pytest

from custom_components.jeeves.diagnostics import async_get_config_entry_diagnostics

from .conftest import FILM, KEY, MURK
from .server import Pause, completion, plan, routed

APOLOGY = "Sorry, I couldn't work that out just now."
GOOD = routed("turn on the kitchen light")
SERVER_FAULTS = {
    "unauthorized": lambda _: web.Response(status=401, reason=f"Bad {KEY}", text=KEY),
    "broken": lambda _: web.Response(status=500),
    "redirect": lambda _: web.Response(status=307, headers={"Location": "/v1/elsewhere"}),
    "web page": lambda _: web.Response(text="<html>"),
    "no choices": lambda _: web.json_response({"choices": []}),
    "error body": lambda _: web.json_response({"error": {"message": KEY}}),
}
BAD_ANSWERS = (
    completion('{"route": "smart_'),
    completion(None, refusal="I won't."),
    completion(json.dumps(GOOD), "length"),
    completion(None),
    completion("[]"),
    GOOD | {"confidence": 97},
    GOOD | {"route": "shell"},
    GOOD | {"parameters": None},
    GOOD | {"service": "lock.unlock"},
)


def outage(home):
    return ir.async_get(home.hass).async_get_issue("jeeves", "quick_model_down")


@pytest.mark.parametrize("fault", SERVER_FAULTS)
async def test_a_failing_server_is_left_alone_for_a_while(home, server, skip, caplog, fault):
    caplog.set_level(logging.DEBUG, "custom_components.jeeves")
    server.will(route=SERVER_FAULTS[fault])
    for _ in range(2):
        answer = await home.say(MURK)
        assert (answer.speech, answer.commanded) == (APOLOGY, set())
    assert server.tasks == ["route"]
    diagnostics = await async_get_config_entry_diagnostics(home.hass, home.entry)
    assert outage(home)
    assert KEY not in f"{caplog.text}{diagnostics}{outage(home)}"

    skip(3)
    server.will(route=GOOD)
    assert (await home.say(MURK)).changed == {"light.kitchen": "on"}
    assert not outage(home)


async def test_a_bad_answer_is_no_outage(home, server):
    for bad in BAD_ANSWERS:
        server.will(route=bad)
        answer = await home.say(MURK)
        assert (answer.speech, answer.commanded) == (APOLOGY, set())
    assert len(server.tasks) == len(BAD_ANSWERS)
    assert not outage(home)


async def test_one_bad_step_spoils_the_plan(home, server):
    for bad in (
        [("light.invented", "on")],
        [("99", "on")],
        [("Floor Lamp", "set_level", "900")],
        [("Floor Lamp", "set_level")],
        [("Floor Lamp", "dock")],
        [("Floor Lamp", "explode")],
        [("Thermostat", "set_level", "100")],
        [("Floor Lamp", "off")] * 8,
    ):
        server.will(
            route=routed("film", kinds=["light", "climate"]),
            steps=plan(("Kitchen Light", "on"), *bad),
        )
        answer = await home.say(FILM)
        assert (answer.speech, answer.commanded) == (APOLOGY, set()), bad


async def test_a_hang_ends_at_the_deadline_and_holds_nothing_up(home, server, skip):
    server.will(route=(pause := Pause()))
    waiting = asyncio.create_task(home.say(MURK))
    await pause.reached.wait()
    assert (await home.say("turn off the hall light", room="Hall")).changed == {"light.hall": "off"}
    assert not waiting.done()
    skip(15)
    assert (await waiting).speech == APOLOGY
    assert "15 s" in outage(home).translation_placeholders["cause"]


async def test_a_rate_limit_is_honoured(home, server, skip):
    server.will(route=web.Response(status=429, headers={"Retry-After": "60"}))
    server.will(route=GOOD)
    await home.say(MURK)
    skip(50)
    assert (await home.say(MURK)).speech == APOLOGY
    skip(11)
    assert (await home.say(MURK)).changed


async def test_thoughts_and_fences_around_json_are_dropped(home, server):
    server.will(route=completion(f"<think>hm</think>\n```json\n{json.dumps(GOOD)}\n```"))
    assert (await home.say(MURK)).changed
