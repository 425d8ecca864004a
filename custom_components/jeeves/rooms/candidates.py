"""What the registries say about an entity that could be a member, and why it may be no good."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from homeassistant.const import ATTR_DEVICE_CLASS, ATTR_ENTITY_ID, ATTR_GROUP_ENTITIES
from homeassistant.core import HomeAssistant, State, split_entity_id
from homeassistant.helpers import device_registry as dr, entity_registry as er

from . import guesses
from .room import MemberRole, Room

_MACHINE_DOMAINS = {"vacuum", "lawn_mower"}
_MACHINE_PLATFORMS = {
    "bambu_lab", "brother", "elegoo_printer", "ipp", "mobile_app", "moonraker", "octoprint",
    "prusalink",
}  # fmt: skip
# A device with one of these is there for something else, and its light only shows what it does.
_APPLIANCE_DOMAINS = {"assist_satellite", "camera", "climate", "humidifier", "water_heater"}
_APPLIANCE_PLATFORMS = {"home_connect", "lg_thinq", "miele", "whirlpool"}
_SENSOR_CLASSES = {"motion", "occupancy", "presence"}
_GROUP_FLAGS = ("is_deconz_group", "is_hue_group", "is_group")
_GROUP_MODELS = {"group", "room", "zone"}


class LeftOut(StrEnum):
    """Why an entity in a room's area is no member."""

    EXCLUDED = "excluded"
    HIDDEN = "hidden"
    SETTING = "setting"
    MACHINE = "machine"
    OWN_LIGHT = "own_light"
    DOORBELL = "doorbell"
    NOT_PEOPLE = "not_people"
    LOOKS_OUTSIDE = "looks_outside"
    NOT_A_ROOM_DOOR = "not_a_room_door"
    GROUP = "group"
    OTHER_ROOMS = "other_rooms"
    NOT_INCLUDED = "not_included"  # a switch or a motion event, which counts only when included


@dataclass(frozen=True, slots=True)
class Candidate:
    """An entity, with its device and that device's other entities."""

    entity_id: str
    state: State | None
    entry: er.RegistryEntry | None
    device: dr.AnyDeviceEntry | None
    siblings: list[er.RegistryEntry]

    @classmethod
    def look_up(cls, hass: HomeAssistant, entity_id: str) -> Self:
        """Read the registries."""
        entities = er.async_get(hass)
        entry = entities.async_get(entity_id)
        device, siblings = None, []
        if entry and entry.device_id:
            device = dr.async_get(hass).async_get(entry.device_id)
            siblings = er.async_entries_for_device(
                entities, entry.device_id, include_disabled_entities=True
            )
        return cls(entity_id, hass.states.get(entity_id), entry, device, siblings)

    @property
    def domain(self) -> str:
        """Return the entity's domain."""
        return split_entity_id(self.entity_id)[0]

    @property
    def device_class(self) -> str | None:
        """Return the class that the user or the integration gave it."""
        registered = self.entry and _device_class(self.entry)
        return registered or (self.state and self.state.attributes.get(ATTR_DEVICE_CLASS)) or None

    @property
    def name(self) -> str:
        """Return its full name, which includes its device's."""
        return self.state.name if self.state else split_entity_id(self.entity_id)[1]

    @property
    def parts(self) -> list[str]:
        """Return the entities that it stands for, if it is a group that says so."""
        attributes = self.state.attributes if self.state else {}
        parts = attributes.get(ATTR_GROUP_ENTITIES) or attributes.get(ATTR_ENTITY_ID)
        return list(parts) if isinstance(parts, list | tuple | set) else []

    @property
    def is_master(self) -> bool:
        """Tell whether it is a group of its own device's lights, as a strip's master is."""
        own = {sibling.entity_id for sibling in self.siblings}
        return self.domain == "light" and bool(self.parts) and own.issuperset(self.parts)

    @property
    def is_unlisted_group(self) -> bool:
        """Tell whether it is a gateway's group that doesn't say what is in it."""
        attributes = self.state.attributes if self.state else {}
        model = self.device.model if isinstance(self.device, dr.DeviceEntry) else None
        marked = any(map(attributes.get, _GROUP_FLAGS)) or (model or "").lower() in _GROUP_MODELS
        return self.domain == "light" and marked and not self.parts

    @property
    def is_for_people(self) -> bool:
        """Tell whether it is a camera's sensor for people, which often has no class."""
        on_a_camera = self.domain == "binary_sensor" and "camera" in self._sibling_domains
        return on_a_camera and guesses.names_a_person(self._label)

    @property
    def compares_pictures(self) -> bool:
        """Tell whether it is a camera's sensor for any change in the picture."""
        return "camera" in self._sibling_domains and not guesses.names_a_person(self._label)

    @property
    def means_lately(self) -> bool:
        """Tell whether it is a thermostat's sensor, which stays on for half an hour."""
        maker = self.device.manufacturer if isinstance(self.device, dr.DeviceEntry) else None
        thermostat = "climate" in self._sibling_domains or "ecobee" in (maker or "").lower()
        return thermostat and self.device_class == "occupancy"

    def objection(self, role: MemberRole, room: Room) -> LeftOut | None:
        """Return why it should not be taken from the area unasked."""
        entry = self.entry
        if entry and entry.hidden:
            return LeftOut.HIDDEN
        if entry and entry.entity_category:
            return LeftOut.SETTING
        if self._platform in _MACHINE_PLATFORMS or self._sibling_domains & _MACHINE_DOMAINS:
            return LeftOut.MACHINE
        if role is MemberRole.LIGHT and self._is_a_devices_own_light(room):
            return LeftOut.OWN_LIGHT
        if role in (MemberRole.DOOR, MemberRole.OUTSIDE_DOOR) and not self._is_a_room_door(room):
            return LeftOut.NOT_A_ROOM_DOOR
        return self._objection_to_sensor(room) if role.sees_people else None

    @property
    def _platform(self) -> str | None:
        return self.entry.platform if self.entry else None

    @property
    def _label(self) -> str:
        return _label(self.entry) if self.entry else self.name

    @property
    def _device_name(self) -> str:
        return (self.device and (self.device.name_by_user or self.device.name)) or ""

    @property
    def _sibling_domains(self) -> set[str]:
        return {sibling.domain for sibling in self.siblings}

    def _sensors(self) -> Iterator[er.RegistryEntry]:
        return (entry for entry in self.siblings if entry.domain in ("binary_sensor", "event"))

    def _is_a_devices_own_light(self, room: Room) -> bool:
        if self._platform in _APPLIANCE_PLATFORMS or self._sibling_domains & _APPLIANCE_DOMAINS:
            return True
        if guesses.names_an_appliance(guesses.own_name(self.name, room.name)):
            return True
        senses = any(_device_class(entry) in _SENSOR_CLASSES for entry in self._sensors())
        return senses and guesses.names_a_sensors_light(self._device_name, self._label)

    def _is_a_room_door(self, room: Room) -> bool:
        on_a_car = "device_tracker" in self._sibling_domains
        on_an_appliance = self._platform in _APPLIANCE_PLATFORMS
        return not on_a_car and not on_an_appliance and guesses.is_room_door(self.name, room.name)

    def _objection_to_sensor(self, room: Room) -> LeftOut | None:
        if guesses.names_a_setting(self._label):
            return LeftOut.SETTING
        if guesses.names_a_doorbell(f"{self._device_name} {self._label}"):
            return LeftOut.DOORBELL
        # Frigate gives each zone of a picture a device of its own, with no camera.
        if "camera" not in self._sibling_domains and self._platform != "frigate":
            return None
        if any(guesses.names_a_doorbell(_label(entry)) for entry in self._sensors()):
            return LeftOut.DOORBELL
        if room.indoors and guesses.names_the_outdoors(self._device_name):
            return LeftOut.LOOKS_OUTSIDE
        if guesses.names_a_person(self._label):
            return None
        working = (entry for entry in self._sensors() if not entry.disabled)
        knows_people = any(guesses.names_a_person(_label(entry)) for entry in working)
        return LeftOut.NOT_PEOPLE if knows_people or self.device_class != "motion" else None


def _device_class(entry: er.RegistryEntry) -> str | None:
    return entry.device_class or entry.original_device_class


def _label(entry: er.RegistryEntry) -> str:
    """Return the integration's own words for an entity, whose key is the same in any language."""
    words = (entry.translation_key, entry.original_name, _device_class(entry))
    return " ".join(filter(None, words))
