"""Read a labelled home: a folder of home.json, events.csv and truth.csv."""

from dataclasses import replace
from datetime import tzinfo
import json
from pathlib import Path
from typing import Any

import voluptuous as vol

from custom_components.jeeves.const import DAY
from custom_components.jeeves.rooms.room import MemberRole

from .recording import MAX_DAYS, Recording, Sensor, level, read_changes
from .table import Cell, InputError, read_table, read_text
from .times import Spelling, read_times
from .truth import Presence, Span, Truth

EVERY_ROOM = "*"
KINDS = {
    "motion": MemberRole.MOTION,
    "presence": MemberRole.PRESENCE,
    "door": MemberRole.OUTSIDE_DOOR,
    "inside_door": MemberRole.DOOR,
}
_SENSOR = vol.Schema(
    {
        vol.Required("kind"): vol.All(str, vol.Strip, vol.Lower, vol.In(list(KINDS))),
        vol.Required("room"): str,
    },
    extra=vol.ALLOW_EXTRA,
)
_HOME = vol.Schema(
    {
        vol.Optional("name"): str,
        vol.Required("start"): str,
        vol.Required("end"): str,
        vol.Required("rooms"): [str],
        vol.Optional("scored_rooms"): [str],
        vol.Required("sensors"): {str: _SENSOR},
    },
    extra=vol.ALLOW_EXTRA,
)


def read_home(folder: Path, zone: tzinfo, spelling: Spelling, learn_days: float) -> Recording:
    """Read the folder. Times with no zone are the home's own."""
    spelling = replace(spelling, zone=spelling.zone or zone)
    path = folder / "home.json"
    text = read_text(path)
    about = _describe(path, text)
    ends = [
        Cell(about[key], str(path), text.partition(f'"{key}"')[0].count("\n") + 1)
        for key in ("start", "end")
    ]
    start, end = read_times(ends, spelling)
    if not 0 < end - start <= MAX_DAYS * DAY:
        raise ends[1].error(f"must be after the start, by at most {MAX_DAYS} days")
    if end - start <= learn_days * DAY:
        raise ends[1].error(f"is within the {learn_days:g} days of learning; lower --learn-days")
    sensors = _read_sensors(_table(folder, "events"), about["sensors"], spelling, (start, end))
    labels = _read_labels(_table(folder, "truth"), about["rooms"], spelling)
    truth = {
        room: Truth(labels[room] + labels[EVERY_ROOM], (start + learn_days * DAY, end))
        for room in about.get("scored_rooms") or about["rooms"]
    }
    name, rooms = about.get("name", folder.name), sorted(set(about["rooms"]))
    silent = sorted(about["sensors"].keys() - {sensor.id for sensor in sensors})
    return Recording(name, start, end, zone, rooms, sensors, truth=truth, left_out=silent)


def _table(folder: Path, name: str) -> Path:
    plain, packed = folder / f"{name}.csv", folder / f"{name}.csv.gz"
    if plain.exists() == packed.exists():
        raise InputError(f"{folder}: must hold either {plain.name} or {packed.name}")
    return plain if plain.exists() else packed


def _describe(path: Path, text: str) -> dict[str, Any]:
    try:
        about: dict[str, Any] = _HOME(json.loads(text))
    except (ValueError, RecursionError, vol.Invalid) as error:
        raise InputError(f"{path}: {error}") from error
    # An outside door is evidence for the whole home, wherever it is.
    placed = (sensor["room"] for sensor in about["sensors"].values() if sensor["kind"] != "door")
    named = {*about.get("scored_rooms", ()), *placed}
    if strangers := sorted(named - set(about["rooms"])):
        raise InputError(f"{path}: {strangers[0]!r} is not one of the rooms")
    return about


def _read_sensors(
    path: Path, about: dict[str, Any], spelling: Spelling, span: Span
) -> list[Sensor]:
    rows = read_table(path, ("sensor", "state", "time"))
    for sensor, _, _ in rows:
        if sensor.text not in about:
            raise sensor.error("is not one of the sensors in home.json")
    times = [time for _, _, time in rows]
    for cell, time in zip(times, read_times(times, spelling), strict=True):
        if not span[0] <= time <= span[1]:
            raise cell.error("is not between the start and end in home.json")
    found = read_changes([(name.text, level(state), time) for name, state, time in rows], spelling)
    return [
        Sensor(name, about[name]["room"], KINDS[about[name]["kind"]], changes)
        for name, changes in found.items()
    ]


def _read_labels(
    path: Path, rooms: list[str], spelling: Spelling
) -> dict[str, list[tuple[float, float, Presence]]]:
    rows = read_table(path, ("room", "state", "start", "end"))
    times = read_times([cell for row in rows for cell in row[2:]], spelling)
    labels: dict[str, list[tuple[float, float, Presence]]] = {r: [] for r in (*rooms, EVERY_ROOM)}
    for (room, state, _, until), start, end in zip(rows, times[::2], times[1::2], strict=True):
        if room.text not in labels:
            raise room.error(f"is neither {EVERY_ROOM} nor one of the rooms in home.json")
        if state.text.upper() not in Presence.__members__:
            raise state.error("is not awake, asleep, away or unknown")
        if end < start:
            raise until.error("is before the row's start")
        labels[room.text].append((start, end, Presence[state.text.upper()]))
    return labels
