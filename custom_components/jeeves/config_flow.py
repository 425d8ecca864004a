"""Set Jeeves up, on one form."""

from typing import Any, override

from homeassistant.config_entries import (
    ConfigEntry,
    ConfigFlow,
    ConfigFlowResult,
    ConfigSubentryData,
    ConfigSubentryFlow,
    OptionsFlow,
)
from homeassistant.core import callback
from homeassistant.helpers import area_registry as ar, selector
import voluptuous as vol

from .const import CONF_OFFERED_AREAS, DOMAIN, SUBENTRY_ROOM
from .flows.options import NIGHT_HOURS, JeevesOptionsFlow
from .flows.room import RoomFlow
from .rooms.discovery import async_default_settings, async_sensed_areas
from .rooms.drivers import async_light_drivers
from .rooms.settings import CONF_DRIVEN_BY, CONF_WATCH_ONLY
from .wording import load_phrasebook

CONF_ROOMS = "rooms"
CONF_CONTROL_LIGHTS = "control_lights"


class JeevesConfigFlow(ConfigFlow, domain=DOMAIN):
    """Offer every area that has a sensor as a room."""

    VERSION = 1

    @staticmethod
    @callback
    @override
    def async_get_options_flow(config_entry: ConfigEntry) -> OptionsFlow:
        return JeevesOptionsFlow()

    @classmethod
    @callback
    @override
    def async_get_supported_subentry_types(
        cls, config_entry: ConfigEntry
    ) -> dict[str, type[ConfigSubentryFlow]]:
        return {SUBENTRY_ROOM: RoomFlow}

    @override
    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        areas = async_sensed_areas(self.hass)
        if user_input is not None:
            return self._create(areas, user_input)
        if not areas:
            return await self.async_step_voice_only()
        words = await self.hass.async_add_executor_job(load_phrasebook, self.hass.config.language)
        choices, drivers = [], async_light_drivers(self.hass)
        for area in areas:
            driver = async_default_settings(self.hass, area, drivers).get(CONF_DRIVEN_BY)
            label = (
                words.say("reasons.offered_watch_only", room=area.name, name=driver)
                if driver
                else area.name
            )
            choices.append(selector.SelectOptionDict(value=area.id, label=label))
        rooms = selector.SelectSelectorConfig(
            options=choices, multiple=True, mode=selector.SelectSelectorMode.LIST
        )
        schema: dict[Any, Any] = {
            vol.Optional(CONF_ROOMS, default=[area.id for area in areas]): selector.SelectSelector(
                rooms
            ),
            vol.Required(CONF_CONTROL_LIGHTS, default=True): selector.BooleanSelector(),
            **NIGHT_HOURS,
        }
        return self.async_show_form(step_id="user", data_schema=vol.Schema(schema))

    async def async_step_voice_only(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Ask only for the night, in a home with no sensors."""
        if user_input is None:
            return self.async_show_form(step_id="voice_only", data_schema=vol.Schema(NIGHT_HOURS))
        return self._create([], user_input)

    def _create(self, offered: list[ar.AreaEntry], answers: dict[str, Any]) -> ConfigFlowResult:
        chosen = answers.pop(CONF_ROOMS, [])
        watching = {} if answers.pop(CONF_CONTROL_LIGHTS, True) else {CONF_WATCH_ONLY: True}
        drivers = async_light_drivers(self.hass)
        rooms = [
            ConfigSubentryData(
                data=async_default_settings(self.hass, area, drivers) | watching,
                subentry_type=SUBENTRY_ROOM,
                title=area.name,
                unique_id=area.id,
            )
            for area in offered
            if area.id in chosen
        ]
        data = {CONF_OFFERED_AREAS: [area.id for area in offered]}
        return self.async_create_entry(title="Jeeves", data=data, options=answers, subentries=rooms)
