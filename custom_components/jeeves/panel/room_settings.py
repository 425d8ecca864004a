"""A room's settings and members, with all that its page needs in order to change them."""

from collections.abc import Iterable
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers import area_registry as ar

from ..home.configure import chosen_settings
from ..home.home import Home
from ..home.state import RoomState
from ..rooms.candidates import Candidate
from ..rooms.members import async_membership, role_of
from ..rooms.room import MemberRole, Room
from ..rooms.schema import MEMBER_DOMAINS, NIGHT_DOMAINS
from ..rooms.settings import LampRole, LightMode, RoomType


def describe_settings(home: Home, room: RoomState) -> dict[str, Any]:
    """Describe a room to an admin."""
    hass, settings = home.hass, room.settings
    membership = async_membership(hass, Room(room.id, room.name, settings))
    members = {
        entity_id: member
        for entity_id, member in membership.members.items()
        if member.role is not MemberRole.OTHER_LIGHT
    }
    known = members.keys() | membership.left_out.keys()
    others = [other for other in home.states.values() if other.id != room.id]
    return {
        "id": room.id,
        "settings": chosen_settings(home.entry.subentries[room.subentry_id].data),
        "in_force": {
            "brightest_pct": settings.brightest_pct,
            "dimmest_pct": settings.dimmest_pct,
            "glow_pct": settings.glow_pct,
            "target_lux": round(room.light_level.daylight.target_lux),
            "night_start": room.night.hours.start.isoformat(),
            "night_end": room.night.hours.end.isoformat(),
        },
        "members": [
            entity
            | {
                "role": members[entity["id"]].role,
                "lamp_role": members[entity["id"]].lamp_role,
                "extends_only": members[entity["id"]].extends_only,
            }
            for entity in _named(hass, members)
        ],
        "left_out": [
            entity | {"why": membership.left_out[entity["id"]]}
            for entity in _named(hass, membership.left_out)
        ],
        "named_by": {
            "joined": [other.id for other in others if room.id in other.settings.joined],
            "neighbours": [other.id for other in others if room.id in other.settings.neighbours],
        },
        "choices": {
            "type": list(RoomType),
            "light_mode": list(LightMode),
            "lamp_role": list(LampRole),
            "scenes": _named(hass, hass.states.async_entity_ids("scene")),
            "night_entities": _named(hass, _night_entities(hass)),
            "members": _named(hass, _includable(hass, known)),
            "areas": [
                {"id": area.id, "name": area.name}
                for area in sorted(ar.async_get(hass).async_list_areas(), key=lambda a: a.name)
                if area.id != room.id
            ],
        },
    }


def _named(hass: HomeAssistant, entity_ids: Iterable[str]) -> list[dict[str, Any]]:
    named = [{"id": each, "name": Candidate.look_up(hass, each).name} for each in entity_ids]
    return sorted(named, key=lambda entity: entity["name"].casefold())


def _includable(hass: HomeAssistant, known: set[str]) -> list[str]:
    ids = (each for each in hass.states.async_entity_ids(MEMBER_DOMAINS) if each not in known)
    return [each.entity_id for each in _everyday(hass, ids) if role_of(each, included=True)]


def _night_entities(hass: HomeAssistant) -> list[str]:
    """Leave out the sensors that have a class: a door or a leak says nothing of the night."""
    found = _everyday(hass, hass.states.async_entity_ids(NIGHT_DOMAINS))
    return [
        each.entity_id for each in found if each.domain != "binary_sensor" or not each.device_class
    ]


def _everyday(hass: HomeAssistant, entity_ids: Iterable[str]) -> list[Candidate]:
    """Look entities up, and pass over those that are only a device's settings."""
    found = (Candidate.look_up(hass, entity_id) for entity_id in entity_ids)
    return [each for each in found if not (each.entry and each.entry.entity_category)]
