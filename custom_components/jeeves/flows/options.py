"""The options, a page for each subject."""

from typing import Any

from homeassistant.config_entries import ConfigFlowResult, OptionsFlow
from homeassistant.helpers import selector
import voluptuous as vol

from ..assistant.reply import ReplyLength
from ..assistant.request import ContextType
from ..behavior.archive import DEFAULT_KEEP_DAYS
from ..const import (
    CONF_CONTEXT,
    CONF_DATABASE_URL,
    CONF_DEVICES,
    CONF_KEEP_DAYS,
    CONF_NIGHT_END,
    CONF_NIGHT_ENTITY,
    CONF_NIGHT_START,
    CONF_PEOPLE,
    CONF_PERSON,
    CONF_REPLY_LENGTH,
    CONF_ROOM_SENSOR,
    DEFAULT_NIGHT_END,
    DEFAULT_NIGHT_START,
)
from . import mirror, models
from .connections import SECRET, Refusal, async_try_database

NIGHT_HOURS = {
    vol.Required(CONF_NIGHT_START, default=DEFAULT_NIGHT_START): selector.TimeSelector(),
    vol.Required(CONF_NIGHT_END, default=DEFAULT_NIGHT_END): selector.TimeSelector(),
}
HOUSEHOLD = vol.Schema(
    {
        **NIGHT_HOURS,
        vol.Optional(CONF_NIGHT_ENTITY): selector.EntitySelector(
            selector.EntitySelectorConfig(
                domain=["binary_sensor", "input_boolean", "schedule", "sun", "switch"]
            )
        ),
        vol.Optional(CONF_PEOPLE): selector.ObjectSelector(
            selector.ObjectSelectorConfig(
                multiple=True,
                label_field=CONF_PERSON,
                translation_key=CONF_PEOPLE,
                fields={
                    CONF_PERSON: {"required": True, "selector": {"entity": {"domain": "person"}}},
                    CONF_ROOM_SENSOR: {
                        "selector": {"entity": {"domain": ["sensor", "input_select"]}}
                    },
                    CONF_DEVICES: {"selector": {"device": {"multiple": True}}},
                },
            )
        ),
    }
)
_CONTEXT_TYPES = [kind.value for kind in ContextType]
ASSISTANT = vol.Schema(
    {
        vol.Required(CONF_CONTEXT, default=_CONTEXT_TYPES): selector.SelectSelector(
            selector.SelectSelectorConfig(
                options=_CONTEXT_TYPES,
                multiple=True,
                mode=selector.SelectSelectorMode.LIST,
                translation_key="context_type",
            )
        ),
        vol.Required(CONF_REPLY_LENGTH, default=ReplyLength.FULL.value): selector.SelectSelector(
            selector.SelectSelectorConfig(
                options=[length.value for length in ReplyLength], translation_key=CONF_REPLY_LENGTH
            )
        ),
    }
)
EPISODES = vol.Schema(
    {
        vol.Optional(CONF_DATABASE_URL): SECRET,
        vol.Required(CONF_KEEP_DAYS, default=DEFAULT_KEEP_DAYS): selector.NumberSelector(
            selector.NumberSelectorConfig(min=1, max=36_500, mode=selector.NumberSelectorMode.BOX)
        ),
    }
)


class JeevesOptionsFlow(OptionsFlow):
    """Each page saves its own fields and leaves the rest."""

    _warned_of: str | None = None

    async def async_step_init(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Offer the pages."""
        return self.async_show_menu(
            step_id="init",
            menu_options=[
                "household",
                "assistant",
                "episodes",
                "model_server",
                "models",
                "mqtt",
                "redis",
            ],
        )

    async def async_step_household(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Set the night, and who is who."""
        return self._page("household", HOUSEHOLD, user_input)

    async def async_step_assistant(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Choose what the assistant may look up, and how much it says."""
        return self._page("assistant", ASSISTANT, user_input)

    async def async_step_episodes(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Choose where episodes are kept, and for how long."""
        return self._page(
            "episodes", EPISODES, user_input, await async_try_database(self.hass, user_input or {})
        )

    async def async_step_model_server(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Name an OpenAI-compatible server."""
        return self._page(
            "model_server",
            models.SERVER,
            user_input,
            await models.async_try_server(self.hass, user_input or {}),
        )

    async def async_step_models(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Choose the models, and what they are used for."""
        schema = await models.async_choices(self.hass, self.config_entry.options)
        refusal = models.async_try_agent(self.hass, user_input or {})
        if refusal and refusal.error == "agent_controls_devices":
            # It is a warning: the same answer, given again, stands.
            accepted, self._warned_of = self._warned_of == refusal.cause, refusal.cause
            refusal = None if accepted else refusal
        return self._page("models", schema, user_input, refusal)

    async def async_step_mqtt(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Choose what goes out on MQTT, and what comes in."""
        return self._page(
            "mqtt",
            mirror.MQTT,
            user_input,
            await mirror.async_try_mqtt(self.hass, user_input or {}),
        )

    async def async_step_redis(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Name a Redis server."""
        return self._page(
            "redis",
            mirror.REDIS,
            user_input,
            await mirror.async_try_redis(self.hass, user_input or {}),
        )

    def _page(
        self,
        step_id: str,
        schema: vol.Schema,
        user_input: dict[str, Any] | None,
        refusal: Refusal | None = None,
    ) -> ConfigFlowResult:
        options = self.config_entry.options
        if user_input is not None and not refusal:
            others = {key: value for key, value in options.items() if key not in schema.schema}
            return self.async_create_entry(data=others | user_input)
        filled = self.add_suggested_values_to_schema(schema, user_input or options)
        return self.async_show_form(
            step_id=step_id,
            data_schema=filled,
            errors={refusal.field: refusal.error} if refusal else None,
            description_placeholders={"cause": refusal.cause if refusal else ""},
        )
