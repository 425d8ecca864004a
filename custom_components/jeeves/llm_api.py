"""Jeeves's tools for other agents. Each is one of its actions, called as whoever is talking."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, override

from homeassistant.core import Context, HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import llm
import voluptuous as vol

from .collector.household_watcher import async_area_named
from .const import CONF_LLM_API, DOMAIN
from .runtime import JeevesConfigEntry

_READS = llm.ToolAnnotations(read_only=True, destructive=False, idempotent=True, open_world=False)
_WRITES = llm.ToolAnnotations(destructive=False, open_world=False)


def _brief_rooms(response: Any) -> Any:
    return {
        room["name"]: {
            "occupied": room["occupancy"]["occupied"],
            "light_level": room["illuminance"]["label"],
            "lighting": room["lighting"]["status"],
        }
        for room in response["rooms"].values()
    }


def _reasons(response: Any) -> Any:
    return {
        room["name"]: {
            "lights": room["summary"],
            "occupancy": room["occupancy"]["reasoning"],
            "journal": room.get("journal", []),  # which only an admin is given
        }
        for room in response["rooms"].values()
    }


class ActionTool(llm.Tool):
    """A tool that calls one action, so that it can do no more than its caller could."""

    integration = DOMAIN

    def __init__(
        self,
        name: str,
        description: str,
        action: str,
        parameters: dict[Any, Any],
        shape: Callable[[Any], Any] = dict,
    ) -> None:
        """Describe the tool."""
        self.name = f"{DOMAIN}__{name}"
        self.description = description
        self.parameters = vol.Schema(parameters)
        self.annotations = _WRITES if action in ("remember", "remind") else _READS
        self._action = action
        self._shape = shape

    @override
    async def async_call(
        self, hass: HomeAssistant, tool_input: llm.ToolInput, llm_context: llm.LLMContext
    ) -> llm.ToolResult:
        try:
            data = self.parameters(tool_input.tool_args)  # core doesn't check the arguments
            if room := data.pop("room", None):
                data["area_id"] = async_area_named(hass, room) or room
            response = await hass.services.async_call(
                DOMAIN,
                self._action,
                data,
                blocking=True,
                context=llm_context.context or Context(),
                return_response=True,
            )
        except (vol.Invalid, HomeAssistantError) as error:
            return llm.ToolResult({"error": str(error) or type(error).__name__}, error=True)
        return llm.ToolResult(self._shape(response))


_TOOLS: list[llm.Tool] = [
    ActionTool(
        "rooms",
        "List the rooms, with whether each is in use and how it is lit.",
        "explain",
        {},
        _brief_rooms,
    ),
    ActionTool(
        "explain",
        "Say why a room is occupied or not, and why its lights are on or off.",
        "explain",
        {vol.Required("room"): str},
        _reasons,
    ),
    ActionTool(
        "routines",
        "List the household's usual times, sequences of rooms and media.",
        "get_routines",
        {},
    ),
    ActionTool(
        "recall",
        "Look up what the household has asked to be remembered.",
        "recall",
        {vol.Required("query"): str},
    ),
    ActionTool(
        "remember",
        "Keep a fact, in the person's own words.",
        "remember",
        {vol.Required("text"): str},
    ),
    ActionTool(
        "remind",
        "Have a message spoken at a local date and time, given as YYYY-MM-DD HH:MM.",
        "remind",
        {vol.Required("message"): str, vol.Required("at"): str},
    ),
]


@dataclass(slots=True, kw_only=True)
class JeevesAPI(llm.API):
    """An API that an agent or the MCP server has to be given explicitly."""

    prompt: str

    @override
    async def async_get_api_instance(self, llm_context: llm.LLMContext) -> llm.APIInstance:
        return llm.APIInstance(self, self.prompt, llm_context, list(_TOOLS))


@callback
def async_offer_tools(hass: HomeAssistant, entry: JeevesConfigEntry) -> None:
    """Register the API, if the user has opted in."""
    if entry.options.get(CONF_LLM_API):
        prompt = entry.runtime_data.home.phrasebook.get("prompts.api")
        entry.async_on_unload(
            llm.async_register_api(
                hass, JeevesAPI(hass=hass, id=DOMAIN, name="Jeeves", prompt=prompt)
            )
        )
