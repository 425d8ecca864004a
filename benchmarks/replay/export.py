"""Read the CSV file that Home Assistant's History panel downloads."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import tzinfo
from pathlib import Path
import re

from custom_components.jeeves.rooms.guesses import guess_room_type, is_outside_door, is_room_door
from custom_components.jeeves.rooms.room import MemberRole
from custom_components.jeeves.rooms.settings import RoomType

from .recording import Recording, Sensor, level, read_changes
from .table import Cell, InputError, read_table
from .times import Spelling

_ENTITY_ID = re.compile(r"[a-z0-9_]+\.[a-z0-9_]+")
_ROLE_WORDS = {
    MemberRole.MOTION: {"motion", "pir", "movement", "bewegung", "bewegungsmelder", "beweging"},
    MemberRole.PRESENCE: {"occupancy", "presence", "radar", "mmwave", "prasenz", "belegung"},
    MemberRole.DOOR: {"door", "tur", "deur", "porte", "haustur", "voordeur"},
}
_FILLER = {"sensor", "detector", "detected", "contact", "opening", "state", "status"}.union(
    *_ROLE_WORDS.values()
)
_NOT_EVIDENCE = {"jeeves", "battery", "tamper", "update", "connectivity", "problem", "lock"}


@dataclass(frozen=True, slots=True)
class Placement:
    """What a user says about an entity. With no role, its id is the clue."""

    room: str
    role: MemberRole | None = None


def read_export(
    path: Path,
    zone: tzinfo,
    spelling: Spelling,
    placed: Mapping[str, Placement],
    ignored: Collection[str],
) -> Recording:
    """Read the export, keeping the people and the sensors that can be given a room."""
    table = read_table(path, ("entity_id", "state", "last_changed"))
    for entity, _, _ in table:
        if not _ENTITY_ID.fullmatch(entity.text.lower()):
            raise entity.error("is not an entity id, such as binary_sensor.hall_motion")
    present = {entity.text.lower() for entity, _, _ in table}
    if absent := sorted({*placed, *ignored} - present):
        raise InputError(f"{path}: has no rows for {absent[0]}")
    wanted = present - set(ignored)
    members = _place(wanted, placed)
    if not (rooms := sorted({room for room, role in members.values() if role.sees_people})):
        raise InputError(
            f"{path}: no entity id names both a room and a motion or presence sensor; "
            "place each one with --room ENTITY=ROOM"
        )
    people = {entity_id for entity_id in wanted - members.keys() if entity_id.startswith("person.")}
    rows = [
        (entity_id, _at_home(state) if entity_id in people else level(state), time)
        for entity, state, time in table
        if (entity_id := entity.text.lower()) in members or entity_id in people
    ]
    changes = read_changes(rows, spelling)
    return Recording(
        name=path.name,
        start=min(each[0][0] for each in changes.values()),
        end=max(each[-1][0] for each in changes.values()),
        time_zone=zone,
        rooms=rooms,
        sensors=[Sensor(name, *members[name], changes[name]) for name in sorted(members)],
        people={name: changes[name] for name in sorted(people)},
        left_out=sorted(present - members.keys() - people),
    )


def _at_home(state: Cell) -> bool:
    return state.text.lower() in ("home", "unknown", "unavailable", "")


def _place(
    entity_ids: set[str], placed: Mapping[str, Placement]
) -> dict[str, tuple[str, MemberRole]]:
    found = {name: guess for name in entity_ids if (guess := _guess(name, placed.get(name)))}
    rooms = {room for room, role in found.values() if role.sees_people}
    return {
        name: (room, role)
        for name, (room, role) in found.items()
        if room in rooms or role is MemberRole.OUTSIDE_DOOR
    }


def _guess(entity_id: str, given: Placement | None) -> tuple[str, MemberRole] | None:
    domain, _, name = entity_id.partition(".")
    words = name.split("_")
    role = next((role for role, clues in _ROLE_WORDS.items() if clues & set(words)), None)
    if given and (given.role or role is not MemberRole.DOOR):
        return given.room, given.role or role or MemberRole.MOTION
    if not given and (domain != "binary_sensor" or _NOT_EVIDENCE & set(words)):
        return None
    room = given.room if given else _room(words)
    if role is MemberRole.DOOR:
        area = room if guess_room_type(room) is not RoomType.OTHER else "room"
        if is_outside_door(name, area, guess_room_type(area)):
            role = MemberRole.OUTSIDE_DOOR
        return (room or name, role) if given or is_room_door(name, area) else None
    return (room, role) if role and room else None


def _room(words: list[str]) -> str:
    """Take the words before the device's, or else those after: bedroom_2 is not bedroom."""
    first = next((index for index, word in enumerate(words) if word in _FILLER), 0)
    name = words[:first] or [word for word in words if word not in _FILLER]
    anonymous = all(any(letter.isdigit() for letter in word) for word in name)
    return "" if anonymous else "_".join(name)
