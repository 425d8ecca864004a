"""What every command shares: who is asking, what they may do, and how they are refused."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from homeassistant.auth.models import User
from homeassistant.components import websocket_api
from homeassistant.core import Context, HomeAssistant
from homeassistant.exceptions import HomeAssistantError
import voluptuous as vol

from ...assistant.permissions import AGENT, CALENDAR, Permissions, Subject
from ...const import DOMAIN
from ...errors import refusal
from ...home.state import RoomState
from ...runtime import Jeeves, async_get_jeeves
from ...services.schemas import fields

__all__ = ["AGENT", "CALENDAR", "ID", "PanelRequest", "command"]

ID = vol.All(str, vol.Length(max=255))


@dataclass(frozen=True, slots=True)
class PanelRequest:
    """One command, from one user."""

    hass: HomeAssistant
    jeeves: Jeeves
    user: User
    context: Context
    data: dict[str, Any]

    def may(self, subject: Subject, policy: str) -> bool:
        """Tell whether the user has a permission on one of Jeeves's own things."""
        return Permissions(self.jeeves.home, self.context, self.user).on(subject, policy)

    def require(self, subject: Subject, policy: str) -> None:
        """Refuse a user who lacks a permission."""
        if not self.may(subject, policy):
            raise refusal("not_allowed")

    def room(self) -> RoomState:
        """Return the room that the field `area_id` names."""
        if not (room := self.jeeves.home.states.get(area_id := self.data["area_id"])):
            raise refusal("unknown_room", id=area_id)
        return room

    def name_of(self, entity_id: str | None) -> str | None:
        """Return an entity's name, or its id if it has gone."""
        state = self.hass.states.get(entity_id or "")
        return state.name if state else entity_id


type _PanelHandler = Callable[[PanelRequest], Awaitable[Any]]


def command(
    name: str, schema: dict[Any, Any] | None = None, *, admin: bool = False
) -> Callable[[_PanelHandler], websocket_api.WebSocketCommandHandler]:
    """Make a handler the command `jeeves/<name>`, whose result is what it returns."""
    # The fields are checked here, as core would log a bad one, with its perhaps private words.
    envelope = vol.All(vol.Schema({"type": f"{DOMAIN}/{name}"}, extra=vol.ALLOW_EXTRA))
    validate = fields({"id": int, "type": str, **(schema or {})})

    def decorate(handler: _PanelHandler) -> websocket_api.WebSocketCommandHandler:
        @websocket_api.websocket_command(envelope)
        @websocket_api.async_response
        async def serve(
            hass: HomeAssistant, connection: websocket_api.ActiveConnection, msg: dict[str, Any]
        ) -> None:
            try:
                if admin and not connection.user.is_admin:
                    raise refusal("not_allowed")
                jeeves, context = async_get_jeeves(hass), connection.context(msg)
                result = await handler(
                    PanelRequest(hass, jeeves, connection.user, context, validate(msg))
                )
            except HomeAssistantError as error:
                _send_error(connection, msg["id"], error)
            else:
                connection.send_result(msg["id"], result)

        return serve

    return decorate


def _send_error(
    connection: websocket_api.ActiveConnection, message_id: int, error: HomeAssistantError
) -> None:
    """Answer without logging, as a user's slip is no fault of the system's."""
    forbidden = error.translation_key == "not_allowed"
    connection.send_error(
        message_id,
        websocket_api.ERR_UNAUTHORIZED if forbidden else websocket_api.ERR_HOME_ASSISTANT_ERROR,
        str(error),
        translation_domain=error.translation_domain,
        translation_key=error.translation_key,
        translation_placeholders=error.translation_placeholders,
    )
