"""Automations' sentence triggers, which core shows to nobody else."""

from collections.abc import Callable
from typing import Any

from homeassistant.components.conversation import ConversationInput, UserContent, chat_log
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers import chat_session

from .native import async_default_agent

_THEIR_AGENT = "sentence_trigger"


async def async_matching(hass: HomeAssistant, spoken: ConversationInput) -> str | None:
    """Return the trigger's sentence that some words match, and run nothing."""
    agent = async_default_agent(hass)
    result = await agent.async_recognize_sentence_trigger(spoken) if agent else None
    return (result.sentence_template or result.sentence) if result else None


@callback
def async_overhear(
    hass: HomeAssistant, heard: Callable[[str, str, str | None], None]
) -> CALLBACK_TYPE:
    """Hear the words, the reply and the user of each that a pipeline answers before its agent."""

    @callback
    def logged(_conversation_id: str, _kind: object, data: dict[str, Any]) -> None:
        reply, log = data.get("content", {}), chat_log.current_chat_log.get()
        if reply.get("agent_id") != _THEIR_AGENT or not log:
            return
        said = [each.content for each in log.content if isinstance(each, UserContent)]
        user_id = getattr(chat_session.current_session.get(), "user_id", None)  # since 2026.12
        heard("".join(said[-1:]), reply.get("content", ""), user_id)

    return chat_log.async_subscribe_chat_logs(hass, logged)
