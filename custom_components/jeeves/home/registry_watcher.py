"""Follow the registries: members come and go, areas are renamed, and new rooms are offered."""

import asyncio
import logging
from typing import Any

from homeassistant.const import EVENT_HOMEASSISTANT_STOP, STATE_UNAVAILABLE, Platform
from homeassistant.core import CoreState, Event, callback
from homeassistant.helpers import (
    area_registry as ar,
    device_registry as dr,
    entity_registry as er,
    issue_registry as ir,
)
from homeassistant.helpers.debounce import Debouncer
from homeassistant.helpers.start import async_at_started

from ..collector.readings import Light, Reading
from ..const import CONF_OFFERED_AREAS, DOMAIN
from ..lighting.report import Report
from ..rooms.discovery import async_area_members, async_guess_type, lamps_among, notices_people
from ..rooms.drivers import async_light_drivers
from ..rooms.room import MemberRole
from ..rooms.settings import CONF_DRIVEN_BY, CONF_WATCH_ONLY, RoomType
from .home import Home
from .state import RoomState

_LOGGER = logging.getLogger(__name__)

SETTLES_S = 1
OFFER = "new_room_"
# However few areas it has named, a home has this many places to be in.
FEWEST_PLACES = 4
_ABOUT_A_DRIVER = (CONF_DRIVEN_BY, CONF_WATCH_ONLY)


class RegistryWatcher:
    """Looks the home over again after its registries change."""

    def __init__(self, home: Home) -> None:
        """Start following."""
        hass, entry = self._hass, self._entry = home.hass, home.entry
        self._home = home
        lamps = hass.states.async_all(Platform.LIGHT)
        self._lamps_seen = {lamp.entity_id for lamp in lamps if lamp.state != STATE_UNAVAILABLE}
        self._area_names = {area.id: area.name for area in ar.async_get(hass).async_list_areas()}
        self._later = Debouncer(
            hass, _LOGGER, cooldown=SETTLES_S, immediate=False, function=self.async_review
        )
        for stop in (
            self._later.async_shutdown,
            hass.bus.async_listen(
                EVENT_HOMEASSISTANT_STOP, callback(lambda _: self._later.async_shutdown())
            ),
            hass.bus.async_listen(er.EVENT_ENTITY_REGISTRY_UPDATED, self._entity_changed),
            hass.bus.async_listen(dr.EVENT_DEVICE_REGISTRY_UPDATED, self._schedule),
            hass.bus.async_listen(ar.EVENT_AREA_REGISTRY_UPDATED, self._schedule),
            async_at_started(hass, self._schedule),
            home.async_listen(self._heard),
            home.async_follow(self._room_changed),
        ):
            entry.async_on_unload(stop)

    @callback
    def _schedule(self, *_: object) -> None:
        self._later.async_schedule_call()

    @callback
    def _heard(self, reading: Reading, report: Report | None) -> None:
        """Look again when a lamp first answers, as only then can it be told from a group."""
        if (
            isinstance(reading, Light)
            and reading.setting
            and reading.source not in self._lamps_seen
        ):
            self._lamps_seen.add(reading.source)
            self._home.async_review_members(reading.room_id)

    @callback
    def _room_changed(self, before: RoomState | None, after: RoomState | None) -> None:
        if not before or not after or before.settings is not after.settings:
            self._schedule()

    @callback
    def _entity_changed(self, event: Event[er.EventEntityRegistryUpdatedData]) -> None:
        data = event.data
        if data["action"] == "update" and (old := data.get("old_entity_id")):
            self._follow_rename(old, data["entity_id"])
        self._schedule()

    def _follow_rename(self, old: str, new: str) -> None:
        entries = self._hass.config_entries
        self._home.knowledge.follow_rename(old, new)
        for subentry in list(self._entry.subentries.values()):
            entries.async_update_subentry(
                self._entry, subentry, data=_renamed(dict(subentry.data), old, new)
            )
        entries.async_update_entry(
            self._entry, options=_renamed(dict(self._entry.options), old, new)
        )

    async def async_review(self) -> None:
        """Bring members, names, offers, doors and coverage up to date, an area at a time."""
        home = self._home
        places, sensed, offers = 0, 0, {}
        doors: set[str] = set()
        for area in list(ar.async_get(self._hass).async_list_areas()):
            await asyncio.sleep(0)
            home.async_review_members(area.id)
            if room := home.states.get(area.id):
                if room.type is not RoomType.OUTDOOR:
                    places += 1
                    sensed += room.sees_people
                continue
            members = async_area_members(self._hass, area)
            doors |= {
                key for key, member in members.items() if member.role is MemberRole.OUTSIDE_DOOR
            }
            if lamps_among(members):
                places += async_guess_type(self._hass, area.name) is not RoomType.OUTDOOR
            if notices_people(members) and area.id not in self._entry.data[CONF_OFFERED_AREAS]:
                offers[OFFER + area.id] = area
        home.household.coverage = sensed / max(places, FEWEST_PLACES)
        home.async_review_entrances(doors)
        self._offer(offers)
        self._follow_areas()
        self._note_offered()

    def _offer(self, offers: dict[str, ar.AreaEntry]) -> None:
        for domain, issue_id in list(ir.async_get(self._hass).issues):
            if domain == DOMAIN and issue_id.startswith(OFFER) and issue_id not in offers:
                ir.async_delete_issue(self._hass, DOMAIN, issue_id)
        for issue_id, area in offers.items():
            ir.async_create_issue(
                self._hass,
                DOMAIN,
                issue_id,
                is_fixable=True,
                severity=ir.IssueSeverity.WARNING,
                translation_key="new_room",
                translation_placeholders={"area": area.name},
            )

    def _follow_areas(self) -> None:
        """Rename and remove rooms with their areas. A name that a room was given is kept."""
        entries, areas = self._hass.config_entries, ar.async_get(self._hass)
        for room in list(self._home.states.values()):
            if not (subentry := self._entry.subentries.get(room.subentry_id)):
                continue
            if not (area := areas.async_get_area(room.id)):
                entries.async_remove_subentry(self._entry, room.subentry_id)
                continue
            title = area.name if room.name == self._area_names.get(room.id) else room.name
            data = self._with_current_driver(room, dict(subentry.data))
            entries.async_update_subentry(self._entry, subentry, title=title, data=data)
        self._area_names = {area.id: area.name for area in areas.async_list_areas()}

    def _with_current_driver(self, room: RoomState, data: dict[str, Any]) -> dict[str, Any]:
        """Stop naming an automation that has gone. Until Home Assistant is up, none is known."""
        if CONF_DRIVEN_BY not in data or self._hass.state is not CoreState.running:
            return data
        drivers = async_light_drivers(self._hass)
        if driven := room.lamps.keys() & drivers.keys():
            return data | {CONF_DRIVEN_BY: drivers[min(driven)]}
        return {key: value for key, value in data.items() if key not in _ABOUT_A_DRIVER}

    def _note_offered(self) -> None:
        """See that a room that is removed is not offered again, unless its area is made anew."""
        entry = self._entry
        offered = {*entry.data[CONF_OFFERED_AREAS], *self._home.states} & self._area_names.keys()
        data = {**entry.data, CONF_OFFERED_AREAS: sorted(offered)}
        self._hass.config_entries.async_update_entry(entry, data=data)


def _renamed(value: Any, old: str, new: str) -> Any:
    """Replace an entity id wherever it stands in settings."""
    if isinstance(value, dict):
        return {key: _renamed(item, old, new) for key, item in value.items()}
    if isinstance(value, list):
        return [_renamed(item, old, new) for item in value]
    return new if value == old else value
