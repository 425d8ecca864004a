"""The actions that list, make and change rules and taught words."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from homeassistant.auth.permissions.const import POLICY_CONTROL, POLICY_READ
from homeassistant.core import (
    HomeAssistant,
    ServiceCall,
    ServiceResponse,
    SupportsResponse,
    callback,
)
from homeassistant.helpers import config_validation as cv
import voluptuous as vol

from ..assistant.permissions import AGENT
from ..assistant.router import MAX_LENGTH
from ..assistant.standing.desk import Desk
from ..const import DOMAIN
from ..runtime import async_get_jeeves
from .schemas import fields

type _DeskHandler = Callable[[Desk, dict[str, Any]], Awaitable[ServiceResponse]]

_TEXT = vol.All(cv.string, vol.Strip, vol.Length(min=1, max=MAX_LENGTH))
_ID = {vol.Required("id"): cv.string}
_SET_RULE = {
    vol.Required("text"): _TEXT,
    vol.Optional("id"): cv.string,
    vol.Optional("preview", default=False): cv.boolean,
}
_TEACH = {vol.Required("phrase"): _TEXT, vol.Required("meaning"): _TEXT}


@callback
def async_register(hass: HomeAssistant) -> None:
    """Register the actions."""
    actions: tuple[tuple[str, _DeskHandler, dict[Any, Any], SupportsResponse], ...] = (
        ("list_rules", _list, {}, SupportsResponse.ONLY),
        ("set_rule", _set, _SET_RULE, SupportsResponse.OPTIONAL),
        ("teach", _teach, _TEACH, SupportsResponse.OPTIONAL),
        ("pause_rule", _pause, _ID, SupportsResponse.NONE),
        ("resume_rule", _resume, _ID, SupportsResponse.NONE),
        ("delete_rule", _delete, _ID, SupportsResponse.NONE),
    )
    for name, handler, schema, response in actions:
        policy = POLICY_READ if response is SupportsResponse.ONLY else POLICY_CONTROL
        serve = partial(_serve, handler, policy)
        hass.services.async_register(DOMAIN, name, serve, fields(schema), response)


async def _serve(handler: _DeskHandler, policy: str, call: ServiceCall) -> ServiceResponse:
    desk = await Desk.async_open(async_get_jeeves(call.hass).assistant, call.context)
    desk.permissions.require(AGENT, policy)
    return await handler(desk, call.data)


async def _list(desk: Desk, data: dict[str, Any]) -> ServiceResponse:
    return await desk.async_listing()


async def _set(desk: Desk, data: dict[str, Any]) -> ServiceResponse:
    rules = await desk.async_draft(data["text"], data.get("id"))
    if not data["preview"]:
        await desk.async_keep(rules)
    return {"rules": [desk.describe(rule) for rule in rules]}


async def _teach(desk: Desk, data: dict[str, Any]) -> ServiceResponse:
    await desk.async_keep([phrase := desk.phrase(data["phrase"], data["meaning"])])
    return desk.describe(phrase)


async def _pause(desk: Desk, data: dict[str, Any]) -> None:
    await desk.async_pause(data["id"])


async def _resume(desk: Desk, data: dict[str, Any]) -> None:
    await desk.async_resume(data["id"])


async def _delete(desk: Desk, data: dict[str, Any]) -> None:
    await desk.async_delete(data["id"])
