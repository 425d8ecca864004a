"""Fix flows: taking on a room that was offered."""

from typing import Any

from homeassistant.components.repairs import ConfirmRepairFlow, RepairsFlow, RepairsFlowResult
from homeassistant.core import HomeAssistant
from homeassistant.helpers import area_registry as ar
import voluptuous as vol

from .const import DOMAIN, MQTT_OFFER
from .home.configure import async_add_room
from .home.registry_watcher import OFFER


class AddRoomFlow(RepairsFlow):
    """Add an area that has gained a sensor, or a location that exists only on MQTT."""

    def __init__(self, location: str, *, create_area: bool) -> None:
        """Name the area, or the location."""
        self._location = location
        self._create_area = create_area

    async def async_step_init(self, user_input: dict[str, Any] | None = None) -> RepairsFlowResult:
        """Ask first."""
        return await self.async_step_confirm()

    async def async_step_confirm(
        self, user_input: dict[str, Any] | None = None
    ) -> RepairsFlowResult:
        """Add the room on its defaults."""
        areas = ar.async_get(self.hass)
        area = areas.async_get_area(self._location)
        name = area.name if area else self._location.replace("_", " ").capitalize()
        if user_input is None:
            return self.async_show_form(
                step_id="confirm",
                data_schema=vol.Schema({}),
                description_placeholders={"area": name},
            )
        if not area and self._create_area:
            area = areas.async_get_or_create(name)
        for entry in self.hass.config_entries.async_entries(DOMAIN):
            if area:
                async_add_room(self.hass, entry, area)
        return self.async_create_entry(data={})


async def async_create_fix_flow(
    hass: HomeAssistant, issue_id: str, data: dict[str, Any] | None
) -> RepairsFlow:
    """Return the flow for an issue."""
    for prefix in (OFFER, MQTT_OFFER):
        if issue_id.startswith(prefix):
            return AddRoomFlow(issue_id.removeprefix(prefix), create_area=prefix == MQTT_OFFER)
    return ConfirmRepairFlow()
