"""The two pages of options."""

from aiohttp import web

from script.servers import free_port

from .conftest import KEY, MURK
from .server import routed


async def submit(home, page, *answers):
    """Open a page and give it each answer in turn. Return every result, the blank form first."""
    flows = home.hass.config_entries.options
    flow_id = (await flows.async_init(home.entry.entry_id))["flow_id"]
    results = [await flows.async_configure(flow_id, a) for a in ({"next_step_id": page}, *answers)]
    await home.hass.async_block_till_done()
    return results


async def test_a_server_is_tried_and_its_models_are_offered(plain_home, server):
    await submit(plain_home, "model_server", {"model_url": f"{server.url}/", "model_key": KEY})
    assert server.tasks == ["models"]
    plain_home.hass.states.async_set("ai_task.mine", "unknown")
    form, _ = await submit(plain_home, "models", {"quick_model": "small"})
    offered = form["data_schema"].schema["quick_model"].config["options"]
    assert [option["value"] for option in offered] == ["ai_task.mine", "large", "small"]
    assert not plain_home.entry.options["second_opinion"]
    assert not plain_home.entry.options["llm_api"]
    server.will(route=routed("turn on the kitchen light"))
    assert (await plain_home.say(MURK)).changed


async def test_a_bad_server_is_refused_without_quoting_the_key(plain_home, server):
    server.objection = lambda *_: web.Response(status=401, reason=f"Bad {KEY}")
    _, refused, *malformed = await submit(
        plain_home,
        "model_server",
        {"model_url": server.url, "model_key": f"{KEY}\n"},
        {"model_url": "not an address"},
        {"model_url": "http://["},
    )
    assert refused["errors"] == {"model_url": "cannot_connect"}
    assert refused["description_placeholders"]["cause"] == "It doesn't accept the key."
    assert [form["errors"] for form in malformed] == [{"model_url": "not_a_web_url"}] * 2
    assert "model_url" not in plain_home.entry.options


async def test_a_server_that_cannot_be_reached_is_described_plainly(plain_home, server):
    for url, words in {
        f"http://127.0.0.1:{free_port()}/v1": "Nothing accepts a connection",
        server.url.replace("http:", "https:"): "A secure connection could not be agreed",
        server.url.removesuffix("/v1"): "usually ends in /v1",
    }.items():
        _, refused = await submit(plain_home, "model_server", {"model_url": url})
        assert words in refused["description_placeholders"]["cause"]


async def test_an_agent_that_controls_devices_is_warned_of_once(plain_home):
    plain_home.hass.states.async_set("conversation.bold", "unknown", {"supported_features": 1})
    bold = {"chat_agent": "conversation.bold"}
    _, itself, warned, saved = await submit(
        plain_home, "models", {"chat_agent": plain_home.agent_id}, bold, bold
    )
    assert itself["errors"] == {"chat_agent": "agent_is_jeeves"}
    assert warned["errors"] == {"chat_agent": "agent_controls_devices"}
    assert saved["data"]["chat_agent"] == "conversation.bold"
