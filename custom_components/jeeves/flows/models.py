"""The forms for models."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from homeassistant.components.conversation import ConversationEntityFeature
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import config_validation as cv, entity_registry as er, selector
from homeassistant.helpers.importlib import async_import_module
import voluptuous as vol

from ..const import (
    CONF_CHAT_AGENT,
    CONF_EMBEDDING_MODEL,
    CONF_LLM_API,
    CONF_MODEL_DEADLINE,
    CONF_MODEL_KEY,
    CONF_MODEL_URL,
    CONF_QUICK_MODEL,
    CONF_SECOND_OPINION,
    CONF_STRONG_MODEL,
    DOMAIN,
    PACKAGE,
)
from ..faults import ServerError
from ..models.slots import DEFAULT_DEADLINE_S
from .connections import SECRET, Refusal

LISTING_DEADLINE_S = 10

SERVER = vol.Schema(
    {
        vol.Optional(CONF_MODEL_URL): selector.TextSelector(
            selector.TextSelectorConfig(type=selector.TextSelectorType.URL)
        ),
        vol.Optional(CONF_MODEL_KEY): SECRET,
    }
)


async def _async_listed(hass: HomeAssistant, options: Mapping[str, Any]) -> list[str]:
    clients = await async_import_module(hass, f"{PACKAGE}.models.clients")
    if not (endpoint := clients.endpoint_of(hass, options)):
        return []
    async with asyncio.timeout(LISTING_DEADLINE_S):
        return list(await endpoint.async_models())


async def async_try_server(hass: HomeAssistant, answers: dict[str, Any]) -> Refusal | None:
    """Ask the server for its models."""
    try:
        if url := answers.get(CONF_MODEL_URL):
            cv.url(url)
        await _async_listed(hass, answers)
    except vol.Invalid, ValueError:
        return Refusal(CONF_MODEL_URL, "not_a_web_url")
    except (ServerError, TimeoutError) as error:
        return Refusal(CONF_MODEL_URL, "cannot_connect", ServerError.of(error).async_words(hass))
    return None


@callback
def async_try_agent(hass: HomeAssistant, answers: dict[str, Any]) -> Refusal | None:
    """Refuse Jeeves as its own chat agent, and warn of one that can act without its gate."""
    if not (agent := answers.get(CONF_CHAT_AGENT)):
        return None
    if (entry := er.async_get(hass).async_get(agent)) and entry.platform == DOMAIN:
        return Refusal(CONF_CHAT_AGENT, "agent_is_jeeves")
    state = hass.states.get(agent)
    if state and state.attributes.get("supported_features", 0) & ConversationEntityFeature.CONTROL:
        return Refusal(CONF_CHAT_AGENT, "agent_controls_devices", state.name)
    return None


def _one_of(options: list[selector.SelectOptionDict]) -> selector.SelectSelector:
    config = selector.SelectSelectorConfig(
        options=options, custom_value=True, mode=selector.SelectSelectorMode.DROPDOWN
    )
    return selector.SelectSelector(config)


async def async_choices(hass: HomeAssistant, options: Mapping[str, Any]) -> vol.Schema:
    """Return the form that offers the server's models and the AI Task entities."""
    served = []
    with suppress(ServerError, TimeoutError):
        served = [
            selector.SelectOptionDict(value=name, label=name)
            for name in await _async_listed(hass, options)
        ]
    tasks = [
        selector.SelectOptionDict(value=s.entity_id, label=s.name)
        for s in hass.states.async_all("ai_task")
    ]
    seconds = selector.NumberSelectorConfig(
        min=1, max=120, unit_of_measurement="s", mode=selector.NumberSelectorMode.BOX
    )
    return vol.Schema(
        {
            vol.Optional(CONF_QUICK_MODEL): _one_of(tasks + served),
            vol.Optional(CONF_STRONG_MODEL): _one_of(tasks + served),
            vol.Optional(CONF_EMBEDDING_MODEL): _one_of(served),
            vol.Required(CONF_MODEL_DEADLINE, default=DEFAULT_DEADLINE_S): selector.NumberSelector(
                seconds
            ),
            vol.Optional(CONF_CHAT_AGENT): selector.EntitySelector(
                selector.EntitySelectorConfig(domain="conversation")
            ),
            vol.Required(CONF_SECOND_OPINION, default=False): selector.BooleanSelector(),
            vol.Required(CONF_LLM_API, default=False): selector.BooleanSelector(),
        }
    )
