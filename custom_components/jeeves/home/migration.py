"""Bring the rooms' record from version 1 to version 2. What can't be read is left to be refused."""

from copy import deepcopy
from math import copysign
from typing import Any

from ..rooms.settings import DEFAULT_GLOW_PCT

MOST_LOWERED_PCT = 95

type _Json = dict[str, Any]


def from_version_1(data: Any) -> Any:
    """Give each lamp one owner in place of its holds, and its room's preferences as its own."""
    for room in _records(_part(data, "rooms")):
        lighting = _part(room, "lighting")
        preferences = _preferences(lighting.pop("preferences", None))
        for lamp in _records(_part(lighting, "lamps")):
            link = {
                key: lamp.pop(key) for key in ("last_known", "doubted", "repeat_at") if key in lamp
            }
            lamp |= {"link": link, "owner": _owner(lamp), "preferences": deepcopy(preferences)}
    return data


def _part(record: Any, key: str) -> _Json:
    part = record.get(key) if isinstance(record, dict) else None
    return part if isinstance(part, dict) else {}


def _records(by_name: _Json) -> list[_Json]:
    return [record for record in by_name.values() if isinstance(record, dict)]


def _owner(lamp: _Json) -> _Json:
    hold, chosen = _part(lamp, "hold"), _part(lamp, "chosen")
    chosen_until = lamp.get("chosen_until", 0)
    for key in ("hold", "chosen", "chosen_until"):
        lamp.pop(key, None)
    if not (change := hold or chosen):
        return {}
    owner: _Json = {key: change[key] for key in ("by", "since", "at_wall") if key in change}
    owner["setting"] = change.get("shine")
    if not hold:
        return owner | {"state": "remembered", "until": chosen_until}
    if hold.get("lesson"):
        owner["lesson"] = {"part_of_day": hold.get("part_of_day"), "usual": hold["lesson"]}
    kept = {key: hold[key] for key in ("until", "restoring") if key in hold}
    return owner | kept | {"state": _state(hold)}


def _state(hold: _Json) -> str:
    if not _part(hold, "shine").get("on"):
        return "put_out_for_the_night" if hold.get("until_morning") else "put_out"
    if hold.get("in_sleep"):
        return "lit_in_sleep"
    return "lit" if hold.get("seen") else "lit_unseen"


def _preferences(by_part: Any) -> _Json:
    """Restate offsets. One that lowers a level was in points, and is now a share of the level."""
    preferences: _Json = {}
    for part, liking in by_part.items() if isinstance(by_part, dict) else ():
        level, kelvin = _offset(_part(liking, "level_pct")), _offset(_part(liking, "kelvin"))
        if part == "night" and level["offset"] < 0:
            level["offset"] = max(
                -MOST_LOWERED_PCT, round(100 * level["offset"] / DEFAULT_GLOW_PCT)
            )
        preferences[part] = {"level_pct": level, "kelvin": kelvin}
    return preferences


def _offset(leaning: _Json) -> _Json:
    last = leaning.get("last_correction", 0)
    streak = round(copysign(1, last)) if last else 0
    return {"offset": leaning.get("offset", 0), "streak": streak}
