"""The switches of each room and of the home.

They are config entities, so that "turn off everything in the kitchen" doesn't reach them.
"""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, override

from homeassistant.components.switch import SwitchEntity, SwitchEntityDescription
from homeassistant.const import EntityCategory
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .entity import HomeEntity, RoomEntity, async_add_to_each_room
from .home.home import Home
from .home.state import RoomState
from .rooms.household import Household
from .runtime import JeevesConfigEntry

PARALLEL_UPDATES = 0


@dataclass(frozen=True, kw_only=True)
class RoomSwitchDescription(SwitchEntityDescription):
    """A switch of one room."""

    entity_category: EntityCategory | None = EntityCategory.CONFIG
    is_on_fn: Callable[[RoomState], bool]
    set_fn: Callable[[Home, str, bool], Awaitable[None]]


@dataclass(frozen=True, kw_only=True)
class HomeSwitchDescription(SwitchEntityDescription):
    """A switch of the whole household."""

    entity_category: EntityCategory | None = EntityCategory.CONFIG
    is_on_fn: Callable[[Household], bool]
    set_fn: Callable[[Home, bool], Awaitable[None]]


ROOM_SWITCHES = (
    RoomSwitchDescription(
        key="automatic_lights",
        is_on_fn=lambda room: room.automatic,
        set_fn=lambda home, room_id, on: home.async_set_automatic(room_id, on=on),
    ),
    RoomSwitchDescription(
        key="keep_occupied",
        is_on_fn=lambda room: room.kept,
        set_fn=lambda home, room_id, on: home.async_keep_occupied(room_id, on=on),
    ),
)
HOME_SWITCHES = (
    HomeSwitchDescription(
        key="guest_mode",
        is_on_fn=lambda household: household.guests,
        set_fn=lambda home, on: home.async_set_modes(guests=on),
    ),
    HomeSwitchDescription(
        key="pause",
        is_on_fn=lambda household: household.paused,
        set_fn=lambda home, on: home.async_set_modes(paused=on),
    ),
    HomeSwitchDescription(
        key="away_lights",
        is_on_fn=lambda household: household.away_lights,
        set_fn=lambda home, on: home.async_set_modes(away_lights=on),
    ),
)


async def async_setup_entry(
    hass: HomeAssistant,
    entry: JeevesConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add the switches."""
    home = entry.runtime_data.home
    async_add_entities(HomeSwitch(home, description) for description in HOME_SWITCHES)
    await async_add_to_each_room(
        home,
        async_add_entities,
        lambda room: (RoomSwitch(home, room, description) for description in ROOM_SWITCHES),
    )


class RoomSwitch(RoomEntity, SwitchEntity):
    """A room's switch."""

    entity_description: RoomSwitchDescription

    @override
    def shown(self, room: RoomState) -> bool:
        return self.entity_description.is_on_fn(room)

    @property
    @override
    def is_on(self) -> bool:
        return self.shown(self.room)

    @override
    async def async_turn_on(self, **kwargs: Any) -> None:
        await self.entity_description.set_fn(self.home, self.room.id, True)  # noqa: FBT003

    @override
    async def async_turn_off(self, **kwargs: Any) -> None:
        await self.entity_description.set_fn(self.home, self.room.id, False)  # noqa: FBT003


class HomeSwitch(HomeEntity, SwitchEntity):
    """A switch of the whole household."""

    entity_description: HomeSwitchDescription

    def __init__(self, home: Home, description: HomeSwitchDescription) -> None:
        """Bind the switch to one of the household's modes."""
        super().__init__(home.entry, description.key)
        self.entity_description = description
        self._home = home

    @property
    @override
    def is_on(self) -> bool:
        return self.entity_description.is_on_fn(self._home.household)

    @override
    async def async_turn_on(self, **kwargs: Any) -> None:
        await self._async_set(on=True)

    @override
    async def async_turn_off(self, **kwargs: Any) -> None:
        await self._async_set(on=False)

    async def _async_set(self, *, on: bool) -> None:
        try:
            await self.entity_description.set_fn(self._home, on)
        finally:  # it takes effect even if it can't be saved
            self.async_write_ha_state()
