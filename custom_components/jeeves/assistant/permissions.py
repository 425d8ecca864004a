"""What a login may do, which is the same by action, speech, panel and model.

Jeeves's own things go by the permissions on the entity that stands for them. Automations and
satellites have no login, and may do all of it.
"""

from dataclasses import dataclass
from typing import Self

from homeassistant.auth.models import User
from homeassistant.auth.permissions.const import POLICY_CONTROL
from homeassistant.const import Platform
from homeassistant.core import Context
from homeassistant.exceptions import Unauthorized
from homeassistant.helpers import entity_registry as er

from ..const import DOMAIN
from ..home.home import Home

type Subject = tuple[Platform, str]

AGENT: Subject = (Platform.CONVERSATION, "conversation")  # memories, turns and announcements
CALENDAR: Subject = (Platform.CALENDAR, "reminders")  # timers, alarms and other jobs


@dataclass(frozen=True, slots=True)
class Permissions:
    """The permissions of whoever is behind a context."""

    home: Home
    context: Context
    user: User | None

    @classmethod
    async def async_of(cls, home: Home, context: Context) -> Self:
        """Look the context's login up."""
        user = await home.hass.auth.async_get_user(context.user_id) if context.user_id else None
        return cls(home, context, user)

    def on_entity(self, entity_id: str, policy: str) -> bool:
        """Tell whether an entity may be read or controlled. A login that has gone may not."""
        if self.user is None:
            return not self.context.user_id
        return self.user.is_active and self.user.permissions.check_entity(entity_id, policy)

    def on(self, subject: Subject, policy: str) -> bool:
        """Tell whether one of Jeeves's own things may be read or changed."""
        platform, key = subject
        unique_id = f"{self.home.entry.entry_id}_{key}"
        entity_id = er.async_get(self.home.hass).async_get_entity_id(platform, DOMAIN, unique_id)
        return self.on_entity(entity_id or f"{platform}.{DOMAIN}", policy)

    def on_room(self, room_id: str) -> bool:
        """Tell whether a room's lighting may be handed back, as its switch may be controlled."""
        device_id = self.home.async_device_of(room_id) or ""
        entries = er.async_entries_for_device(er.async_get(self.home.hass), device_id)
        switches = (each for each in entries if each.translation_key == "automatic_lights")
        switch = next((each.entity_id for each in switches), f"{Platform.SWITCH}.{DOMAIN}")
        return self.on_entity(switch, POLICY_CONTROL)

    def require(self, subject: Subject, policy: str) -> None:
        """Raise unless the permission is there."""
        if not self.on(subject, policy):
            raise Unauthorized(context=self.context, permission=policy)
