"""Check a change to a room's settings, and name what is wrong with it."""

from collections.abc import Iterator, Mapping
from datetime import timedelta
from itertools import combinations
from typing import Any

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import area_registry as ar, config_validation as cv
import probatio

from ..errors import refusal
from .candidates import Candidate
from .discovery import async_guess_type, lamps_among
from .members import async_membership, role_of
from .room import Members, Room
from .schema import FIELDS, GROUPS
from .settings import CONF_AREA, CONF_TYPE, RoomSettings

LONGEST_LIST = 500
HOLD = probatio.All(cv.time_period, probatio.Range(timedelta(0), timedelta(hours=24)))


@callback
def async_changed_settings(
    hass: HomeAssistant, name: str, stored: Mapping[str, Any], changes: Mapping[str, Any]
) -> dict[str, Any]:
    """Return a room's stored settings with some changed. None restores a default.

    Only what is new has to exist, so that a deleted scene blocks no other change.
    """
    changes = {field: _as_stored(field, value) for field, value in changes.items()}
    merged = {field: value for field, value in {**stored, **changes}.items() if value is not None}
    merged.setdefault(CONF_TYPE, async_guess_type(hass, name).value)
    room = Room(stored[CONF_AREA], name, RoomSettings.from_stored(merged))
    _check_agreement(hass, room.settings)
    members = async_membership(hass, room).members
    for field, value in _new_values(stored, changes):
        if field in GROUPS["spaces"]:
            _check_area(hass, room, value)
        else:
            _check_entity(hass, room, members, field, value)
    return merged


def _as_stored(field: str, value: Any) -> Any:
    """Return a value as the form's selectors give it, or None for the default."""
    if value in (None, "", []):
        return None
    kind: Any = FIELDS[field]
    try:
        if field in GROUPS["holds"]:
            return _as_duration(HOLD(value))
        if field in ("night_start", "night_end"):
            return cv.time(value).isoformat()
        if kind.config.get("multiple"):
            values = probatio.Length(max=LONGEST_LIST)(cv.ensure_list(value))
            return list(dict.fromkeys(kind(values)))
        if "min" in kind.config:  # the selector lets "nan" through
            return probatio.Range(kind.config["min"], kind.config["max"])(kind(value))
        return kind(value)
    except (probatio.Invalid, ValueError, TypeError, OverflowError) as error:
        if field in GROUPS["holds"]:
            raise refusal("bad_hold", field=field) from error
        if (low := kind.config.get("min")) is not None:
            high = kind.config["max"]
            raise refusal("out_of_range", field=field, low=f"{low:g}", high=f"{high:g}") from error
        raise refusal("bad_field", field=field, error=str(error)) from error


def _as_duration(hold: timedelta) -> dict[str, int] | None:
    """Write a hold. A form's duration can't be emptied, so zero stands for the default."""
    minutes, seconds = divmod(round(hold.total_seconds()), 60)
    return {"hours": minutes // 60, "minutes": minutes % 60, "seconds": seconds} if hold else None


def _new_values(stored: Mapping[str, Any], changes: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    """Go through the entities and areas that a change names for the first time."""
    for field, value in changes.items():
        if FIELDS[field].selector_type in ("entity", "area"):
            known = cv.ensure_list(stored.get(field))
            yield from ((field, item) for item in cv.ensure_list(value) if item not in known)


def _check_agreement(hass: HomeAssistant, settings: RoomSettings) -> None:
    if settings.dimmest_pct > settings.brightest_pct:
        raise refusal(
            "dimmest_over_brightest",
            dimmest=f"{settings.dimmest_pct:g}",
            brightest=f"{settings.brightest_pct:g}",
        )
    if settings.longest_hold and (settings.shortest_hold or 0) > settings.longest_hold:
        raise refusal("shortest_over_longest")
    for first, second in combinations(settings.lamps_by_role.values(), 2):
        if both := first & second:
            raise refusal("lamp_in_two_roles", name=_name(hass, min(both)))
    if both := settings.include & settings.exclude:
        raise refusal("included_and_excluded", name=_name(hass, min(both)))
    if both := settings.outside_doors & settings.inside_doors:
        raise refusal("inside_and_outside", name=_name(hass, min(both)))


def _check_area(hass: HomeAssistant, room: Room, area_id: str) -> None:
    if not ar.async_get(hass).async_get_area(area_id):
        raise refusal("unknown_area", id=area_id)
    if area_id == room.id:
        raise refusal("beside_itself", name=room.name)


def _check_entity(
    hass: HomeAssistant, room: Room, members: Members, field: str, entity_id: str
) -> None:
    candidate = Candidate.look_up(hass, entity_id)
    name = _name(hass, entity_id)
    if not candidate.state and not candidate.entry:
        raise refusal("unknown_entity", id=entity_id)
    if field == "include" and not role_of(candidate, included=True):
        raise refusal("unusable_member", name=name)
    if field == "include" and entity_id not in members:
        raise refusal("group_of_members", name=name)
    if field in GROUPS["lamps"] and entity_id not in lamps_among(members):
        raise refusal("not_a_lamp_here", name=name, room=room.name)
    if field == "extends_only" and not (entity_id in members and members[entity_id].extends_only):
        raise refusal("not_a_sensor_here", name=name, room=room.name)
    sets_others = candidate.parts and not lamps_among(members).intersection(candidate.parts)
    if field in GROUPS["scenes"] and sets_others and not _sets_a_group(hass, candidate):
        raise refusal("scene_sets_no_lamp", name=name, room=room.name)


def _sets_a_group(hass: HomeAssistant, scene: Candidate) -> bool:
    return any(Candidate.look_up(hass, part).parts for part in scene.parts)


def _name(hass: HomeAssistant, entity_id: str) -> str:
    return state.name if (state := hass.states.get(entity_id)) else entity_id
