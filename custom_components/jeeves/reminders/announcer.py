"""Say something where people are, and never lose it."""

import asyncio
from collections.abc import Iterator
from dataclasses import dataclass, field
import logging

from homeassistant.components import persistent_notification
from homeassistant.const import STATE_HOME, STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.core import Context
from homeassistant.helpers import area_registry as ar, entity_registry as er
from homeassistant.util import slugify

from ..home.home import Home
from ..rooms.guesses import guess_room_type
from ..rooms.room import RoomType
from ..wording import as_markdown_text

_LOGGER = logging.getLogger(__name__)

SATELLITE = "assist_satellite"
MOBILE_APP = "mobile_app"
ANNOUNCES = 1  # the feature flag; importing it would load the whole voice stack
DEADLINE_S = 60


@dataclass(slots=True)
class Delivery:
    """Where a message went."""

    satellites: list[str] = field(default_factory=list)
    areas: list[str] = field(default_factory=list)
    phones: list[str] = field(default_factory=list)
    notification: bool = False


class Announcer:
    """Tries the person's room, then the occupied rooms, then phones and a notification."""

    def __init__(self, home: Home) -> None:
        """Speak in this home."""
        self._home = home
        self._hass = home.hass

    async def async_announce(
        self,
        message: str,
        *,
        person: str | None = None,
        asked_in: str | None = None,
        there_first: bool = False,
        context: Context | None = None,
    ) -> Delivery:
        """Deliver a message. An alarm or a timer rings `there_first`, where it was asked for."""
        delivery, satellites = Delivery(), self._satellites()
        for areas, heard in self._places(person, asked_in, there_first=there_first):
            allowed = [a for a in areas if a == asked_in or not self._must_be_quiet(a)]
            untried = {area: satellites.pop(area) for area in allowed if area in satellites}
            spoken = await asyncio.gather(
                *(self._async_speak(group, message, context) for group in untried.values())
            )
            for area_id, satellite in zip(untried, spoken, strict=True):
                if satellite:
                    delivery.areas.append(area_id)
                    delivery.satellites.append(satellite)
            if delivery.satellites and heard:
                return delivery
        for phone in self._phones(person):
            if await self._async_call("notify", phone, {"message": message}, context):
                delivery.phones.append(phone)
        persistent_notification.async_create(self._hass, as_markdown_text(message), "Jeeves")
        delivery.notification = True
        return delivery

    def _places(
        self, person: str | None, asked_in: str | None, *, there_first: bool
    ) -> Iterator[tuple[list[str], bool]]:
        """Yield areas to try, and whether speaking there means that somebody heard."""
        home, state = self._home, self._hass.states.get(person or "")
        if there_first and asked_in:
            yield [asked_in], True
        if state and state.state not in (STATE_HOME, STATE_UNKNOWN, STATE_UNAVAILABLE):
            return
        if area_id := home.watcher.whereabouts.get(person or ""):
            yield [area_id], True
        yield [room.id for room in home.states.values() if room.occupancy.occupied], True
        if asked_in and asked_in not in home.states:
            yield [asked_in], False

    def _must_be_quiet(self, area_id: str) -> bool:
        if room := self._home.states.get(area_id):
            return room.type is RoomType.NURSERY or room.occupancy.asleep_since is not None
        area = ar.async_get(self._hass).async_get_area(area_id)
        room_type = guess_room_type(area.name) if area else RoomType.OTHER
        return room_type is RoomType.NURSERY or (room_type.slept_in and self._home.household.night)

    def _satellites(self) -> dict[str, list[str]]:
        by_area: dict[str, list[str]] = {}
        for state in self._hass.states.async_all(SATELLITE):
            entry = er.async_get(self._hass).async_get(state.entity_id)
            able = (
                state.state != STATE_UNAVAILABLE
                and state.attributes.get("supported_features", 0) & ANNOUNCES
            )
            if entry and able and (area_id := er.async_get_effective_area_id(self._hass, entry)):
                by_area.setdefault(area_id, []).append(state.entity_id)
        return by_area

    def _phones(self, person: str | None) -> list[str]:
        """Return the notify actions of a person's phones, or of everybody's."""
        registry, entries = er.async_get(self._hass), self._hass.config_entries
        trackers = (
            registry.async_get(tracker)
            for state in self._hass.states.async_all("person")
            if person in (None, state.entity_id)
            for tracker in state.attributes.get("device_trackers", ())
        )
        apps = (entries.async_get_entry(t.config_entry_id or "") for t in trackers if t)
        names = {app.data.get("device_name") for app in apps if app and app.domain == MOBILE_APP}
        return sorted(slugify(f"{MOBILE_APP}_{name}") for name in names)

    async def _async_speak(
        self, satellites: list[str], message: str, context: Context | None
    ) -> str | None:
        """Speak through the first of a room's satellites that is free."""
        for satellite in satellites:
            if await self._async_call(
                SATELLITE, "announce", {"entity_id": satellite, "message": message}, context
            ):
                return satellite
        return None

    async def _async_call(
        self, domain: str, service: str, data: dict[str, str], context: Context | None
    ) -> bool:
        try:
            async with asyncio.timeout(DEADLINE_S):
                await self._hass.services.async_call(
                    domain, service, data, blocking=True, context=context
                )
        except Exception as error:  # noqa: BLE001 - whatever a device raises, try the next
            _LOGGER.info("Could not reach %s: %r", data.get("entity_id", service), error)
            return False
        return True
