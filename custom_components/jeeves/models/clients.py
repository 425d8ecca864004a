"""Make the clients that the options name. This is imported only by a home that has a model."""

from collections.abc import Mapping
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant

from ..const import (
    CONF_EMBEDDING_MODEL,
    CONF_MODEL_KEY,
    CONF_MODEL_URL,
    CONF_QUICK_MODEL,
    CONF_STRONG_MODEL,
)
from .chat import ChatModel
from .endpoint import Endpoint
from .slots import Embedder, Guard, Models, Slot
from .task_entity import TaskModel

TASK_PREFIX = "ai_task."


def endpoint_of(hass: HomeAssistant, options: Mapping[str, Any]) -> Endpoint | None:
    """Return the endpoint in the options, if there is one."""
    url = options.get(CONF_MODEL_URL)
    return Endpoint(hass, url, options.get(CONF_MODEL_KEY)) if url else None


def models_of(hass: HomeAssistant, entry: ConfigEntry) -> Models:
    """Read the options. Nothing is contacted until it is needed."""
    endpoint = endpoint_of(hass, entry.options)
    if endpoint:
        entry.async_on_unload(endpoint.async_close)

    def slot(key: str) -> Slot | None:
        name: str = entry.options.get(key, "")
        if name.startswith(TASK_PREFIX):
            return Slot(TaskModel(hass, name), Guard(hass, entry, key))
        return (
            Slot(ChatModel(endpoint, name), Guard(hass, entry, key)) if endpoint and name else None
        )

    quick, strong = slot(CONF_QUICK_MODEL), slot(CONF_STRONG_MODEL)
    embedder = None
    if endpoint and (name := entry.options.get(CONF_EMBEDDING_MODEL)):
        embedder = Embedder(endpoint, name, Guard(hass, entry, CONF_EMBEDDING_MODEL))
    return Models(quick or strong, strong or quick, embedder)
