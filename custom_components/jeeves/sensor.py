"""Each room's light, lighting and activity, and counts of the assistant's work."""

from collections.abc import Callable
from dataclasses import asdict, dataclass
from typing import Any, override

from homeassistant.components.sensor import (
    SensorDeviceClass,
    SensorEntity,
    SensorEntityDescription,
    SensorStateClass,
)
from homeassistant.const import LIGHT_LUX, MATCH_ALL, EntityCategory
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.helpers.typing import StateType

from .behavior.behavior import Behavior
from .behavior.episode import Activity
from .entity import HomeEntity, RoomEntity, async_add_to_each_room
from .home.home import Home
from .home.state import RoomState
from .illuminance.meter import LABELS, LightLevel
from .lighting.decision import Decision, LightingStatus
from .runtime import JeevesConfigEntry

PARALLEL_UPDATES = 0
EMPTY = "empty"
DIALOGUE_COUNTS = ("turns", "handoffs", "fragments", "slots")
SELDOM_WANTED = ("fragments", "slots")


@dataclass(frozen=True, kw_only=True)
class RoomSensorDescription[T](SensorEntityDescription):
    """A sensor that shows one part of a room's state."""

    part_fn: Callable[[RoomState], T]
    state_is_awaited: bool = False  # or else a busy one is written less often
    value_fn: Callable[[T], StateType]
    attributes_fn: Callable[[Home, T], dict[str, Any]]


def _light_level_attributes(home: Home, level: LightLevel) -> dict[str, Any]:
    return {
        "lux": level.lux,
        **asdict(level.statistics),
        "relative_to_typical": level.relative_to_typical,
        "likely_sources": level.likely_sources,
        "sun_elevation": round(level.daylight.sun_elevation, 1),
        "theoretical_outdoor_lux": level.outdoor_lux,
        "data_source": level.data_source,
    }


def _lighting_attributes(home: Home, decision: Decision) -> dict[str, Any]:
    return {
        "reason": home.phrasebook.sentence(decision.reason),
        "action": decision.action,
        "brightness_pct": decision.brightness_pct,
        "kelvin": decision.kelvin,
        "confidence": decision.confidence,
    }


SENSORS: tuple[RoomSensorDescription[Any], ...] = (
    RoomSensorDescription[LightLevel](
        key="light_level",
        device_class=SensorDeviceClass.ENUM,
        options=[label for _, label in LABELS],
        part_fn=lambda room: room.light_level,
        value_fn=lambda level: level.label,
        attributes_fn=_light_level_attributes,
    ),
    RoomSensorDescription[LightLevel](
        key="daylight",
        device_class=SensorDeviceClass.ILLUMINANCE,
        native_unit_of_measurement=LIGHT_LUX,
        state_class=SensorStateClass.MEASUREMENT,
        part_fn=lambda room: room.light_level,
        value_fn=lambda level: round(level.daylight.lux),
        attributes_fn=lambda _, level: {
            "target": round(level.daylight.target_lux),
            "data_source": level.data_source,
        },
    ),
    RoomSensorDescription[Decision](
        key="lighting",
        device_class=SensorDeviceClass.ENUM,
        options=[status.value for status in LightingStatus],
        part_fn=lambda room: room.lighting,
        state_is_awaited=True,
        value_fn=lambda decision: decision.status.value,
        attributes_fn=_lighting_attributes,
    ),
)
ACTIVITY = SensorEntityDescription(
    key="activity",
    device_class=SensorDeviceClass.ENUM,
    options=[EMPTY, *(activity.value for activity in Activity if activity is not Activity.UNKNOWN)],
)


async def async_setup_entry(
    hass: HomeAssistant,
    entry: JeevesConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add the sensors."""
    home, behavior = entry.runtime_data.home, entry.runtime_data.behavior

    def sensors_of(room: RoomState) -> list[RoomEntity]:
        return [
            *(RoomSensor(home, room, each) for each in SENSORS),
            ActivitySensor(home, room, behavior),
        ]

    async_add_entities(DialogueSensor(entry, key) for key in DIALOGUE_COUNTS)
    await async_add_to_each_room(home, async_add_entities, sensors_of)


class RoomSensor[T](RoomEntity, SensorEntity):
    """One aspect of a room."""

    entity_description: RoomSensorDescription[T]
    _unrecorded_attributes = frozenset({MATCH_ALL})

    @override
    def shown(self, room: RoomState) -> T:
        return self.entity_description.part_fn(room)

    @override
    def awaited(self, room: RoomState) -> object:
        description = self.entity_description
        return description.value_fn(self.shown(room)) if description.state_is_awaited else None

    @property
    @override
    def native_value(self) -> StateType:
        return self.entity_description.value_fn(self.shown(self.room))

    @property
    @override
    def extra_state_attributes(self) -> dict[str, Any]:
        return self.entity_description.attributes_fn(self.home, self.shown(self.room))


class ActivitySensor(RoomEntity, SensorEntity):
    """What somebody seems to be doing in a room."""

    def __init__(self, home: Home, room: RoomState, behavior: Behavior) -> None:
        """Show what the room's diary has."""
        super().__init__(home, room, ACTIVITY)
        self._behavior = behavior

    @override
    async def async_added_to_hass(self) -> None:
        self.async_on_remove(
            self._behavior.async_follow(lambda _: self.async_write_ha_state(), self.room.id)
        )

    @property
    @override
    def native_value(self) -> StateType:
        activity = self._behavior.activity_in(self.room.id)
        return None if activity is Activity.UNKNOWN else str(activity or EMPTY)


class DialogueSensor(HomeEntity, SensorEntity):
    """A count since the last start. Hand-offs are broken down by pair of roles, turns by stage."""

    _attr_entity_category = EntityCategory.DIAGNOSTIC
    _attr_state_class = SensorStateClass.TOTAL_INCREASING
    _unrecorded_attributes = frozenset({MATCH_ALL})

    def __init__(self, entry: JeevesConfigEntry, key: str) -> None:
        """Show one of the threads' counts."""
        super().__init__(entry, key)
        self._threads = entry.runtime_data.assistant.threads
        self._key = key
        self._attr_entity_registry_enabled_default = key not in SELDOM_WANTED

    @override
    async def async_added_to_hass(self) -> None:
        self._threads.listeners.append(self.async_write_ha_state)
        self.async_on_remove(lambda: self._threads.listeners.remove(self.async_write_ha_state))

    @property
    @override
    def native_value(self) -> int:
        return self._threads.counts[self._key]

    @property
    @override
    def extra_state_attributes(self) -> dict[str, int]:
        prefix = "stages." if self._key == "turns" else f"{self._key}."
        counts = self._threads.counts.items()
        return {
            name.removeprefix(prefix).replace(".", "_to_"): n
            for name, n in counts
            if name.startswith(prefix)
        }
