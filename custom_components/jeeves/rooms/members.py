"""Find a room's members: its area's entities, plus and minus the household's lists."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import device_registry as dr, entity_registry as er

from ..const import DOMAIN
from .candidates import Candidate, LeftOut
from .guesses import guess_lamp_role, is_outside_door, own_name
from .room import Member, MemberRole, Members, Room
from .settings import LampRole

_ROLES: dict[tuple[str, str | None], MemberRole] = {
    ("binary_sensor", "motion"): MemberRole.MOTION,
    ("binary_sensor", "occupancy"): MemberRole.PRESENCE,
    ("binary_sensor", "presence"): MemberRole.PRESENCE,
    ("binary_sensor", "door"): MemberRole.DOOR,
    ("binary_sensor", "opening"): MemberRole.DOOR,
    ("binary_sensor", "garage_door"): MemberRole.OUTSIDE_DOOR,
    ("event", "motion"): MemberRole.MOTION_EVENT,
    ("sensor", "illuminance"): MemberRole.ILLUMINANCE,
    ("sensor", "temperature"): MemberRole.TEMPERATURE,
    **{
        ("cover", kind): MemberRole.COVER for kind in ("blind", "curtain", "shade", "shutter", None)
    },
}
_ROLES_BY_DOMAIN = {
    "light": MemberRole.LIGHT,
    "switch": MemberRole.LIGHT,
    "media_player": MemberRole.MEDIA,
}
# What an included entity is taken for when its class says nothing.
_INCLUDED_ROLES = {
    "binary_sensor": MemberRole.PRESENCE,
    "input_boolean": MemberRole.PRESENCE,
    "event": MemberRole.MOTION_EVENT,
}
# A switch may feed a freezer, and events often repeat what a sensor already says.
_ONLY_IF_INCLUDED = ("switch", "event")


@dataclass(frozen=True, slots=True)
class Membership:
    """A room's members, and the entities that were passed over."""

    members: Members
    left_out: dict[str, LeftOut]


@callback
def async_membership(hass: HomeAssistant, room: Room) -> Membership:
    """Sort out everything in a room's area, and everything that its settings name."""
    settings = room.settings
    named = settings.include | settings.outside_doors | settings.inside_doors
    taken: dict[str, tuple[Candidate, MemberRole]] = {}
    left_out: dict[str, LeftOut] = {}
    for entity_id in dict.fromkeys([*_area_entities(hass, room.id), *sorted(named)]):
        candidate = Candidate.look_up(hass, entity_id)
        if not (role := role_of(candidate, included=entity_id in named)):
            continue
        if entity_id not in named and (objection := _objection(hass, candidate, role, room)):
            left_out[entity_id] = objection
        else:
            taken[entity_id] = (candidate, role)

    members: Members = {}
    for entity_id, (candidate, role) in taken.items():
        if entity_id in settings.exclude:
            left_out[entity_id] = LeftOut.EXCLUDED
            if role is MemberRole.LIGHT and not _repeats_others(candidate, taken, included=False):
                members[entity_id] = Member(MemberRole.OTHER_LIGHT)
        elif _repeats_others(candidate, taken, included=entity_id in named):
            left_out[entity_id] = LeftOut.GROUP
        else:
            members[entity_id] = _member(candidate, role, room)
    masters = [each for key, (each, _) in taken.items() if each.is_master and key not in left_out]
    return Membership(_with_a_main_lamp(_behind(masters, members), room), left_out)


def role_of(candidate: Candidate, *, included: bool) -> MemberRole | None:
    """Return what an entity could tell a room, if anything."""
    if candidate.entry and (candidate.entry.platform == DOMAIN or candidate.entry.disabled):
        return None
    domain = candidate.domain
    role = _ROLES_BY_DOMAIN.get(domain) or _ROLES.get((domain, candidate.device_class))
    if not role and candidate.is_for_people:
        return MemberRole.MOTION
    return role or (_INCLUDED_ROLES.get(domain) if included else None)


def _area_entities(hass: HomeAssistant, area_id: str) -> Iterator[str]:
    entities = er.async_get(hass)
    for entry in er.async_entries_for_area(entities, area_id):
        yield entry.entity_id
    for device in dr.async_entries_for_area(dr.async_get(hass), area_id):
        for entry in er.async_entries_for_device(entities, device.id):
            if not entry.area_id:
                yield entry.entity_id


def _objection(
    hass: HomeAssistant, candidate: Candidate, role: MemberRole, room: Room
) -> LeftOut | None:
    if objection := candidate.objection(role, room):
        return objection
    parts = filter(None, map(er.async_get(hass).async_get, candidate.parts))
    areas = {er.async_get_effective_area_id(hass, part) for part in parts}
    if role is not MemberRole.MEDIA and areas - {room.id, None}:
        return LeftOut.OTHER_ROOMS
    return LeftOut.NOT_INCLUDED if candidate.domain in _ONLY_IF_INCLUDED else None


def _repeats_others(
    candidate: Candidate, taken: dict[str, tuple[Candidate, MemberRole]], *, included: bool
) -> bool:
    """Tell whether it is a group that would give lamps two masters."""
    if candidate.is_master:
        return False
    if any(part in taken for part in candidate.parts):
        return True
    if candidate.is_unlisted_group and not included:
        lamps = (other for other, role in taken.values() if role is MemberRole.LIGHT)
        return any(not other.is_unlisted_group for other in lamps)
    return False


def _member(candidate: Candidate, role: MemberRole, room: Room) -> Member:
    entity_id, settings = candidate.entity_id, room.settings
    if entity_id in settings.outside_doors:
        return Member(MemberRole.OUTSIDE_DOOR)
    if entity_id in settings.inside_doors:
        return Member(MemberRole.DOOR)
    if role is MemberRole.DOOR and is_outside_door(candidate.name, room.name, room.type):
        return Member(MemberRole.OUTSIDE_DOOR)
    if role is MemberRole.LIGHT:
        chosen = (kind for kind, lamps in settings.lamps_by_role.items() if entity_id in lamps)
        guessed = guess_lamp_role(own_name(candidate.name, room.name))
        return Member(role, lamp_role=next(chosen, guessed))
    if role.sees_people:
        guessed_slow = candidate.means_lately and entity_id not in settings.include
        return Member(
            role,
            extends_only=entity_id in settings.extends_only or guessed_slow,
            sees_lamps=candidate.compares_pictures,
        )
    return Member(role)


def _behind(masters: list[Candidate], members: Members) -> Members:
    """Tell each of a strip's segments which master it depends on."""
    return members | {
        part: replace(members[part], fed_by=master.entity_id)
        for master in masters
        for part in members.keys() & master.parts
    }


def _with_a_main_lamp(members: Members, room: Room) -> Members:
    """Take back the guess that a lamp is only an accent, if it would leave the room unlit."""
    lamps = {key: member for key, member in members.items() if member.role is MemberRole.LIGHT}
    if any(lamp.lamp_role is LampRole.MAIN for lamp in lamps.values()):
        return members
    return members | {
        entity_id: replace(lamp, lamp_role=LampRole.MAIN)
        for entity_id, lamp in lamps.items()
        if lamp.lamp_role is LampRole.ACCENT and entity_id not in room.settings.accent_lights
    }
