"""The forms for MQTT and Redis."""

import re
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers import selector
from homeassistant.helpers.importlib import async_import_module
from homeassistant.requirements import RequirementsNotFound
import voluptuous as vol

from ..const import (
    CONF_MQTT,
    CONF_MQTT_COMMANDS,
    CONF_MQTT_INPUTS,
    CONF_MQTT_PREFIX,
    CONF_REDIS_PREFIX,
    CONF_REDIS_URL,
    DEFAULT_MQTT_PREFIX,
    MQTT_INPUTS,
    PACKAGE,
)
from ..faults import Fault, ServerError
from .connections import SECRET, Refusal

_TOPIC_PREFIX = re.compile(r"[\w-]{1,64}(?:/[\w-]{1,64}){0,4}")
_KEY_PREFIX = re.compile(r"[\w.:-]{0,64}")

MQTT = vol.Schema(
    {
        vol.Required(CONF_MQTT, default=False): selector.BooleanSelector(),
        vol.Required(CONF_MQTT_PREFIX, default=DEFAULT_MQTT_PREFIX): selector.TextSelector(),
        vol.Optional(CONF_MQTT_INPUTS): selector.SelectSelector(
            selector.SelectSelectorConfig(
                options=list(MQTT_INPUTS),
                multiple=True,
                mode=selector.SelectSelectorMode.LIST,
                translation_key=CONF_MQTT_INPUTS,
            )
        ),
        vol.Required(CONF_MQTT_COMMANDS, default=False): selector.BooleanSelector(),
    }
)
REDIS = vol.Schema(
    {vol.Optional(CONF_REDIS_URL): SECRET, vol.Optional(CONF_REDIS_PREFIX): selector.TextSelector()}
)


async def async_try_mqtt(hass: HomeAssistant, answers: dict[str, Any]) -> Refusal | None:
    """Check the prefix, and that Home Assistant is connected to a broker."""
    if not _TOPIC_PREFIX.fullmatch(answers.get(CONF_MQTT_PREFIX, DEFAULT_MQTT_PREFIX)):
        return Refusal(CONF_MQTT_PREFIX, "bad_prefix")
    if not answers.get(CONF_MQTT):
        return None
    if not hass.config_entries.async_loaded_entries("mqtt"):
        return Refusal(CONF_MQTT, "no_mqtt")
    mqtt = await async_import_module(hass, "homeassistant.components.mqtt")
    return None if mqtt.is_connected(hass) else Refusal(CONF_MQTT, "no_mqtt")


async def async_try_redis(hass: HomeAssistant, answers: dict[str, Any]) -> Refusal | None:
    """Connect, and read a key."""
    url, prefix = answers.get(CONF_REDIS_URL), answers.get(CONF_REDIS_PREFIX, "")
    if not _KEY_PREFIX.fullmatch(prefix):
        return Refusal(CONF_REDIS_PREFIX, "bad_prefix")
    if not url:
        return None
    writer = await async_import_module(hass, f"{PACKAGE}.mirror.writer")
    try:
        link = await writer.async_connect(hass, url, prefix)
        try:
            await link.async_run([("EXISTS", "jeeves:installs")])
        finally:
            await link.async_close()
    except (ServerError, RequirementsNotFound) as failure:
        error = ServerError.of(failure)
        if error.fault is Fault.ADDRESS:
            return Refusal(CONF_REDIS_URL, "not_a_redis_url")
        return Refusal(CONF_REDIS_URL, "cannot_connect", error.async_words(hass))
    return None
