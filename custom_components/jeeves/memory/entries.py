"""A memory, and who is asking."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from homeassistant.core import HomeAssistant, callback
from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now

from ..storage import Timestamp


class Kind(StrEnum):
    """A fact lasts until it is replaced or forgotten; a moment expires."""

    FACT = "fact"
    MOMENT = "moment"


@dataclass(frozen=True, slots=True)
class Speaker:
    """Who is talking. Only a login proves it, so only `user_id` unlocks anything."""

    person: str | None = None
    user_id: str | None = None
    login_person: str | None = None  # whose the login is, whoever is claimed or asked about

    def claiming(self, person: str | None) -> Speaker:
        """Return the speaker after "this is Sam". A login that has a person keeps it."""
        return self if self.login_person else replace(self, person=person)


@callback
def async_speaker_of(hass: HomeAssistant, user_id: str | None) -> Speaker:
    """Return a login as a speaker, with the person that it belongs to."""
    people = hass.states.async_all("person") if user_id else ()
    own = (state.entity_id for state in people if state.attributes.get("user_id") == user_id)
    person = next(own, None)
    return Speaker(person, user_id, person)


@dataclass(frozen=True, slots=True)
class Entry:
    """One memory, in the person's own words."""

    text: str
    created: Timestamp
    kind: Kind = Kind.FACT
    id: str = field(default_factory=ulid_now)
    person: str | None = None  # None is the household
    private_to: str | None = None  # a user's id
    importance: float = 1.0
    expires: Timestamp | None = None
    area_id: str | None = None
    reply: str = ""

    def visible_to(self, speaker: Speaker) -> bool:
        """Tell whether somebody may hear it. A moment is not on show to other people's logins."""
        is_anothers = self.person not in (None, speaker.login_person)
        if self.kind is Kind.MOMENT and speaker.user_id and is_anothers:
            return False
        return self.private_to is None or self.private_to == speaker.user_id

    def is_alive(self, now: float) -> bool:
        """Tell whether it has yet to expire."""
        return self.expires is None or now < self.expires

    def describe(self) -> dict[str, Any]:
        """Put it into plain data."""
        return {
            "id": self.id,
            "kind": self.kind.value,
            "text": self.text,
            "person": self.person,
            "private": self.private_to is not None,
            "importance": self.importance,
            "created": dt_util.utc_from_timestamp(self.created).isoformat(timespec="seconds"),
        }
