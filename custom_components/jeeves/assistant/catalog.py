"""Keep the index of the home's names in step with Home Assistant."""

import asyncio
from collections.abc import Collection
from typing import Any

from homeassistant.components.conversation import DOMAIN as ASSISTANT
from homeassistant.components.homeassistant.exposed_entities import (
    async_listen_entity_updates,
    async_should_expose,
)
from homeassistant.const import (
    ATTR_DEVICE_CLASS,
    ATTR_ENTITY_ID,
    ATTR_GROUP_ENTITIES,
    EVENT_STATE_CHANGED,
    Platform,
)
from homeassistant.core import EventStateChangedData, State, callback
from homeassistant.helpers import (
    area_registry as ar,
    device_registry as dr,
    entity_registry as er,
    floor_registry as fr,
    intent,
)
from homeassistant.util.event_type import EventType

from ..const import DOMAIN
from ..home.home import Home
from ..rooms.guesses import guess_room_type
from ..rooms.room import RoomType
from ..rules.book import Rulebook, RuleOrTeaching
from ..rules.teaching import Taught, Teaching
from .parse.inventory import Inventory, Thing
from .parse.lexicon import load_lexicon
from .parse.names import HomeNames
from .parse.places import Area, Floor

STATES_PER_TURN = 100
_GROUPED = ("light", "switch", "fan", "cover", "lock", "valve")
_REGISTRY_EVENTS: tuple[EventType[Any], ...] = (
    er.EVENT_ENTITY_REGISTRY_UPDATED,
    dr.EVENT_DEVICE_REGISTRY_UPDATED,
    ar.EVENT_AREA_REGISTRY_UPDATED,
    fr.EVENT_FLOOR_REGISTRY_UPDATED,
)


class Catalog:
    """Builds the names when they are first needed, and again after anything is renamed."""

    def __init__(self, home: Home, rulebook: Rulebook) -> None:
        """Start following."""
        hass, entry = home.hass, home.entry
        self._home = home
        self._hass = hass
        self._rulebook = rulebook
        self._taught = self._taught_names()
        self._inventory = Inventory({}, {}, [], {})
        self._names: dict[str, HomeNames] = {}
        self._lock = asyncio.Lock()
        self._changes = 0
        self._version_read: tuple[int, dict[str, RoomType]] | None = None
        self._reading = False
        entry.async_on_unload(self._let_go)
        entry.async_on_unload(async_listen_entity_updates(hass, ASSISTANT, self._note_change))
        entry.async_on_unload(
            hass.bus.async_listen(EVENT_STATE_CHANGED, self._note_change, _is_new_name)
        )
        entry.async_on_unload(rulebook.async_listen(self._rulebook_changed))
        for event_type in _REGISTRY_EVENTS:
            entry.async_on_unload(hass.bus.async_listen(event_type, self._note_change))

    @callback
    def _rulebook_changed(self, entries: Collection[RuleOrTeaching]) -> None:
        if any(isinstance(entry, Teaching) and entry.kind is Taught.NAME for entry in entries):
            self._taught = self._taught_names()
            self._note_change()

    def _taught_names(self) -> dict[str | None, list[str]]:
        """Return the names that are no aliases, by what they are for."""
        names: dict[str | None, list[str]] = {}
        for each in self._rulebook.teachings.values():
            if each.kind is Taught.NAME and not each.is_alias:
                names.setdefault(each.entity or each.area_id, []).append(each.said)
        return names

    @callback
    def _note_change(self, *_: object) -> None:
        if not self._reading:
            self._changes += 1

    @callback
    def _let_go(self) -> None:
        """Free the indexes at once, or a reload would hold two until a full collection."""
        self._inventory = Inventory({}, {}, [], {})
        self._names.clear()
        self._version_read = None

    async def async_names(self, language: str) -> HomeNames:
        """Return the exposed entities, the places and the people."""
        async with self._lock:
            await self._async_take_stock()
            if language not in self._names:
                self._names[language] = await self._hass.async_add_executor_job(
                    _index, language, self._inventory
                )
            return self._names[language]

    async def _async_take_stock(self) -> None:
        """Read the home again if need be. Most changes, such as new firmware, rename nothing."""
        version = (self._changes, {room.id: room.type for room in self._home.states.values()})
        if version == self._version_read:
            return
        things = await self._async_things()
        self._version_read = version
        inventory = Inventory(things, self._areas(), self._floors(), self._people())
        if inventory != self._inventory:
            self._inventory = inventory
            self._names.clear()

    async def _async_things(self) -> dict[str, Thing]:
        things: dict[str, Thing] = {}
        satellites = self._satellite_names()
        for count, state in enumerate(self._hass.states.async_all(), 1):
            # Asking whether a new entity is exposed records the answer, which is no change.
            self._reading = True
            try:
                if thing := self._thing(state, satellites):
                    things[thing.entity_id] = thing
            finally:
                self._reading = False
            if not count % STATES_PER_TURN:
                await asyncio.sleep(0)
        return things

    def _satellite_names(self) -> set[str | None]:
        """Return the satellites' devices by name, as Music Assistant makes a twin of each."""
        entries = map(
            er.async_get(self._hass).async_get,
            self._hass.states.async_entity_ids(Platform.ASSIST_SATELLITE),
        )
        return set(map(self._device_name, entries)) - {None}

    def _device_name(self, entry: er.RegistryEntry | None) -> str | None:
        device_id = entry.device_id if entry else None
        device = dr.async_get(self._hass).async_get(device_id) if device_id else None
        return device.name if device else None

    def _thing(self, state: State, satellites: set[str | None]) -> Thing | None:
        hass, entry = self._hass, er.async_get(self._hass).async_get(state.entity_id)
        if (entry and entry.platform == DOMAIN) or not async_should_expose(
            hass, ASSISTANT, state.entity_id
        ):
            return None
        names = intent.async_get_entity_aliases(hass, entry, state=state, allow_empty=False)
        area_id = er.async_get_effective_area_id(hass, entry) if entry else None
        return Thing(
            state.entity_id,
            (
                *(names or [state.name]),
                *self._taught.get(entry.id if entry else state.entity_id, ()),
            ),
            state.attributes.get(ATTR_DEVICE_CLASS),
            area_id,
            _members(state),
            of_a_satellite=self._device_name(entry) in satellites,
        )

    def _areas(self) -> dict[str, Area]:
        return {
            area.id: Area(
                area.id,
                (area.name, *area.aliases, *self._taught.get(area.id, ())),
                area.floor_id,
                self._type_of(area) is RoomType.OUTDOOR,
                tuple(filter(None, (area.temperature_entity_id, area.humidity_entity_id))),
            )
            for area in ar.async_get(self._hass).async_list_areas()
        }

    def _type_of(self, area: ar.AreaEntry) -> RoomType:
        room = self._home.states.get(area.id)
        return room.type if room else guess_room_type(area.name)

    def _floors(self) -> list[Floor]:
        floors = fr.async_get(self._hass).async_list_floors()
        return [
            Floor(floor.floor_id, (floor.name, *floor.aliases), floor.level) for floor in floors
        ]

    def _people(self) -> dict[str, str]:
        return {state.entity_id: state.name for state in self._hass.states.async_all("person")}


def _members(state: State) -> tuple[str, ...]:
    """Return a group's members. A scene lists its entities the same way, and is none."""
    listed = state.attributes.get(ATTR_GROUP_ENTITIES) or state.attributes.get(ATTR_ENTITY_ID)
    if state.domain not in _GROUPED or not isinstance(listed, list | tuple | set | frozenset):
        return ()
    return tuple(sorted(member for member in map(str, listed) if member != state.entity_id))


@callback
def _is_new_name(data: EventStateChangedData) -> bool:
    old, new = data["old_state"], data["new_state"]
    if not old or not new:
        return True
    return old.attributes is not new.attributes and (old.name, _members(old)) != (
        new.name,
        _members(new),
    )


def _index(language: str, inventory: Inventory) -> HomeNames:
    """Do all of a language's blocking work, so that a turn has none."""
    return HomeNames(load_lexicon(language), inventory)
