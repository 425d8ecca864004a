"""Jeeves's tools for other agents."""

from homeassistant.core import Context
from homeassistant.helpers import llm
from probatio import to_openapi
import pytest


async def instance(hass, user=None):
    context = llm.LLMContext("test", Context(user_id=user and user.id), "en", "conversation", None)
    return await llm.async_get_api(hass, "jeeves", context)


@pytest.fixture
async def use(plain_home):
    await plain_home.set_options(llm_api=True)

    async def use(tool, user=None, **arguments):
        api = await instance(plain_home.hass, user)
        return await api.async_call_tool(llm.ToolInput(f"jeeves__{tool}", arguments))

    return use


async def test_the_api_is_there_only_when_opted_in(plain_home):
    for options, offered in (({}, False), ({"llm_api": True}, True), ({"llm_api": False}, False)):
        await plain_home.set_options(**options)
        assert any(api.id == "jeeves" for api in llm.async_get_apis(plain_home.hass)) == offered


async def test_each_tool_works(plain_home, use):
    assert all(to_openapi(tool.parameters) for tool in (await instance(plain_home.hass)).tools)
    assert (await use("rooms")).data["Kitchen"]["occupied"] is False
    assert list((await use("explain", room="kitchen")).data) == ["Kitchen"]
    assert (await use("routines")).data == {"routines": []}
    await use("remember", text="the bins go out on Friday")
    assert "Friday" in str((await use("recall", query="bins")).data)
    assert "Bins" in str((await use("remind", message="Bins", at="2026-03-05 07:00")).data)


async def test_bad_arguments_are_errors(use):
    for result in (
        await use("explain", room="Dungeon"),
        await use("explain"),
        await use("recall", query=["x"]),
        await use("recall", query="code", person="Priya"),
        await use("remind", message="Bins", at="2020-01-01 07:00"),
        await use("remind", message="Bins", at="soon"),
    ):
        assert result.error


async def test_tools_are_scoped_to_the_caller(
    plain_home, use, hass_admin_user, hass_read_only_user
):
    await plain_home.ask("remember", text="the code is 4711", private=True, user=hass_admin_user)
    for user in (None, hass_read_only_user, hass_admin_user):
        found = str((await use("recall", user, query="code")).data)
        assert ("4711" in found) == (user is hass_admin_user)
    assert (await use("routines", hass_read_only_user)).error
    assert (await use("explain", hass_read_only_user, room="kitchen")).data["Kitchen"]["lights"]
