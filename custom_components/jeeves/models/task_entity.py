"""Any AI Task entity."""

from collections.abc import AsyncGenerator, Sequence
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers.importlib import async_import_module
import voluptuous as vol

from ..faults import Fault, ServerError
from .model import ChatMessage


class TaskModel:
    """An AI Task has one prompt and no streaming, so the messages are laid end to end."""

    def __init__(self, hass: HomeAssistant, entity_id: str) -> None:
        """Name the entity."""
        self._hass = hass
        self._entity_id = entity_id

    async def async_data(
        self, task: str, messages: Sequence[ChatMessage], schema: vol.Schema | None
    ) -> Any:
        """Run a task."""
        if "ai_task" not in self._hass.config.components:
            raise ServerError(Fault.TASK_ENTITY, entity_id=self._entity_id)
        # Imported only now, as it brings in the camera component.
        ai_task = await async_import_module(self._hass, "homeassistant.components.ai_task")
        instructions = "\n\n".join(
            m.content if m.role == "system" else f"{m.role}: {m.content}" for m in messages
        )
        generating = ai_task.async_generate_data(
            self._hass,
            task_name=f"jeeves_{task}",
            entity_id=self._entity_id,
            instructions=instructions,
            structure=schema,
        )
        try:
            # In a task of its own, or it would end the chat session of the turn that awaits it.
            result = await self._hass.async_create_background_task(
                generating, f"jeeves {task}", eager_start=False
            )
        except Exception:  # noqa: BLE001 - another integration can raise anything
            raise ServerError(Fault.TASK_ENTITY, entity_id=self._entity_id) from None
        return result.data

    async def async_words(self, messages: Sequence[ChatMessage]) -> AsyncGenerator[str]:
        """Yield the whole reply at once."""
        words = await self.async_data("chat", messages, None)
        yield words if isinstance(words, str) else ""
