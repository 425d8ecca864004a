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

from ..const import DOMAIN
from ..home.home import Home
from ..own_entities import async_own_entity_id, async_room_switch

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
        entity_id = async_own_entity_id(self.home.hass, platform, self.home.entry.entry_id, key)
        return self.on_entity(entity_id or f"{platform}.{DOMAIN}", policy)

    def on_room(self, room_id: str) -> bool:
        """Tell whether a room's lighting may be handed back, as its switch may be controlled."""
        switch = async_room_switch(self.home.hass, self.home.states[room_id].subentry_id)
        return self.on_entity(switch or f"{Platform.SWITCH}.{DOMAIN}", POLICY_CONTROL)

    def require(self, subject: Subject, policy: str) -> None:
        """Raise unless the permission is there."""
        if not self.on(subject, policy):
            raise Unauthorized(context=self.context, permission=policy)
