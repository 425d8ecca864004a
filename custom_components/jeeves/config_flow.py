"""Set Jeeves up, on one form."""

from typing import Any, override

from homeassistant.config_entries import (
    ConfigEntry,
    ConfigFlow,
    ConfigFlowResult,
    ConfigSubentry,
    ConfigSubentryData,
    ConfigSubentryFlow,
    OptionsFlow,
)
from homeassistant.core import callback
from homeassistant.helpers import selector
import voluptuous as vol

from .const import CONF_OFFERED_AREAS, DOMAIN, SUBENTRY_ROOM
from .flows.options import NIGHT_HOURS, JeevesOptionsFlow
from .flows.room import RoomFlow
from .rooms.discovery import async_possible_rooms
from .rooms.settings import CONF_AREA, CONF_DRIVEN_BY, CONF_WATCH_ONLY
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
        offered = await async_possible_rooms(self.hass)
        if user_input is not None:
            return self._create(offered, user_input)
        if not offered:
            return await self.async_step_voice_only()
        words = await self.hass.async_add_executor_job(load_phrasebook, self.hass.config.language)
        choices = []
        for room in offered:
            label = room.title
            if driver := room.data.get(CONF_DRIVEN_BY):
                label = words.say("reasons.offered_watch_only", room=room.title, name=driver)
            choices.append(selector.SelectOptionDict(value=room.data[CONF_AREA], label=label))
        rooms = selector.SelectSelectorConfig(
            options=choices, multiple=True, mode=selector.SelectSelectorMode.LIST
        )
        schema: dict[Any, Any] = {
            vol.Optional(CONF_ROOMS, default=_area_ids(offered)): selector.SelectSelector(rooms),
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

    def _create(self, offered: list[ConfigSubentry], answers: dict[str, Any]) -> ConfigFlowResult:
        chosen = answers.pop(CONF_ROOMS, [])
        watching = {} if answers.pop(CONF_CONTROL_LIGHTS, True) else {CONF_WATCH_ONLY: True}
        rooms = [
            ConfigSubentryData(
                data={**room.data, **watching},
                subentry_type=SUBENTRY_ROOM,
                title=room.title,
                unique_id=room.unique_id,
            )
            for room in offered
            if room.unique_id in chosen
        ]
        data = {CONF_OFFERED_AREAS: _area_ids(offered)}
        return self.async_create_entry(title="Jeeves", data=data, options=answers, subentries=rooms)


def _area_ids(rooms: list[ConfigSubentry]) -> list[str]:
    return [room.data[CONF_AREA] for room in rooms]
