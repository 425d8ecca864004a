"""See, reset and replace what the rooms have learned."""

from dataclasses import replace
from statistics import fmean
from typing import Any

from ..lighting.preferences import Preference
from ..occupancy.habits import SensorHabits
from ..occupancy.learning import Learned, misses_a_day, usual_holds_s
from ..occupancy.price import Price
from ..rooms.night import PartOfDay
from .engine import RoomEngine
from .files import RoomFiles
from .records import HomeRecord, RoomRecord


class Knowledge:
    """The learning of the running rooms."""

    def __init__(self, engine: RoomEngine, record: HomeRecord, files: RoomFiles) -> None:
        """Work on the rooms as they are now."""
        self._engine = engine
        self._record = record
        self._files = files

    @property
    def untrained(self) -> list[str]:
        """Return the rooms that have not yet had the recorder's history."""
        rooms = self._record.rooms.items()
        return [room_id for room_id, room in rooms if not room.occupancy.learned.from_history]

    @property
    def least_well_seen(self) -> str | None:
        """Return the room that would gain most from a better sensor, if any would gain much."""
        room_id = max(self._engine.rooms, key=self._misses_a_day, default=None)
        return room_id if room_id and self._misses_a_day(room_id) else None

    def describe(self, room_id: str) -> dict[str, Any]:
        """Return all that `reset` would forget, and the room's report card."""
        live = self._engine.rooms[room_id]
        learned, lamps = live.record.occupancy.learned, live.record.lighting.lamps
        holds = usual_holds_s(learned, live.room.type, self._engine.common.movement)
        likings = {
            entity_id: liked
            for entity_id, lamp in lamps.items()
            if (liked := _describe_preferences(lamp.preferences))
        }
        return {
            "silences": round(learned.samples),
            "hold_minutes": {
                kind: round(live.room.settings.within_holds(seconds) / 60, 1)
                for kind, seconds in holds.items()
            },
            "lamp_lux": dict(live.record.illuminance.lamp_shares),
            "preferences": _means(list(likings.values())),
            "lamp_preferences": likings,
            "lamp_habits": {
                key: list(lamp.link.habits) for key, lamp in lamps.items() if lamp.link.habits
            },
            "fed_by": {key: list(lamp.fed_by) for key, lamp in lamps.items() if lamp.fed_by},
            "sensor_habits": {
                key: sensor.habits.names
                for key, sensor in live.record.occupancy.sensors.items()
                if sensor.habits.names
            },
            "neighbours": sorted(live.tracker.neighbours.learned & self._engine.rooms.keys()),
            "report_card": learned.report_card.per_day(),
            "misses_a_day": self._misses_a_day(room_id),
        }

    def reset(self, room_id: str) -> None:
        """Forget what a room has learned, and don't relearn it from the recorder."""
        self._record.evenings.forget(room_id)
        for sensor in self._record.rooms[room_id].occupancy.sensors.values():
            sensor.habits = SensorHabits()
        self.adopt(room_id, RoomRecord())

    def adopt(self, room_id: str, source: RoomRecord) -> None:
        """Replace what a room has learned with what another record has."""
        record = self._record.rooms[room_id]
        record.occupancy.learned = replace(source.occupancy.learned, from_history=True)
        record.illuminance.lamp_shares.clear()
        record.illuminance.lamp_shares.update(source.illuminance.lamp_shares)
        record.illuminance.usual = source.illuminance.usual
        for entity_id, lamp in record.lighting.lamps.items():
            theirs = source.lighting.lamps.get(entity_id)
            lamp.preferences = theirs.preferences if theirs else {}
            lamp.link.habits = theirs.link.habits if theirs else []
            lamp.fed_by = theirs.fed_by if theirs else []
        self._changed(room_id)

    def take_history(self, learned: dict[str, Learned], price: Price) -> None:
        """Give untrained rooms what a replay of the recorder taught, unless they know more."""
        untrained = learned.keys() & self.untrained
        if untrained == self._record.rooms.keys():
            self._engine.common.movement.price = self._record.price = price
        for room_id in untrained:
            record = self._record.rooms[room_id].occupancy
            if learned[room_id].samples >= record.learned.samples:
                record.learned = learned[room_id]
            record.learned.from_history = True
        self._files.async_note_learning()

    def follow_rename(self, old: str, new: str) -> None:
        """Keep what is known of a lamp under its new entity id."""
        for record in self._record.rooms.values():
            kept: list[dict[str, Any]] = [record.illuminance.lamp_shares, record.lighting.lamps]
            for by_entity in kept:
                if old in by_entity:
                    by_entity[new] = by_entity[old]
            for lamp in record.lighting.lamps.values():
                lamp.fed_by = [new if feeder == old else feeder for feeder in lamp.fed_by]

    def _misses_a_day(self, room_id: str) -> int:
        live, household = self._engine.rooms[room_id], self._engine.common.household
        return misses_a_day(live.record.occupancy.learned, live.room.type, household)

    def _changed(self, room_id: str) -> None:
        self._engine.rooms[room_id].lights.director.settings_changed()
        self._engine.wake(room_id)
        self._files.async_note_learning()


type _Likings = dict[str, dict[str, int]]


def _describe_preferences(preferences: dict[PartOfDay, Preference]) -> _Likings:
    return {
        part.value: {
            "brightness_pct": round(each.level_pct.offset),
            "kelvin": round(each.kelvin.offset),
        }
        for part, each in preferences.items()
        if each.level_pct.offset or each.kelvin.offset
    }


def _means(lamps: list[_Likings]) -> _Likings:
    """Sum a room up as the mean of those of its lamps that have a preference."""
    means = {}
    for part in PartOfDay:
        if offsets := [lamp[part] for lamp in lamps if part in lamp]:
            means[part.value] = {
                key: round(fmean(each[key] for each in offsets)) for key in offsets[0]
            }
    return means
