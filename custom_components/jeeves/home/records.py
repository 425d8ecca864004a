"""What the rooms keep: how things stand, and what has been learned."""

from dataclasses import dataclass, field, replace

from ..illuminance.meter import IlluminanceRecord
from ..lighting.evenings import Evenings
from ..lighting.lamps import LightingRecord
from ..occupancy.learning import Learned
from ..occupancy.price import Price
from ..occupancy.record import OccupancyRecord
from ..storage import Timestamp


@dataclass(slots=True)
class RoomRecord:
    """One room's learning, holds and switches."""

    occupancy: OccupancyRecord = field(default_factory=OccupancyRecord)
    illuminance: IlluminanceRecord = field(default_factory=IlluminanceRecord)
    lighting: LightingRecord = field(default_factory=LightingRecord)
    night: bool = False
    night_changed_at: Timestamp = 0.0


@dataclass(slots=True)
class RoomLearning:
    """The part of a room's record that is large, and changes slowly."""

    occupancy: Learned = field(default_factory=Learned)
    illuminance: IlluminanceRecord = field(default_factory=IlluminanceRecord)


@dataclass(slots=True)
class Learning:
    """The same part of the home's record."""

    rooms: dict[str, RoomLearning] = field(default_factory=dict)
    price: Price = field(default_factory=Price)
    evenings: Evenings = field(default_factory=Evenings)


@dataclass(slots=True)
class HomeRecord:
    """Every room, by area id, and the home's own switches."""

    saved_at: Timestamp = 0.0
    rooms: dict[str, RoomRecord] = field(default_factory=dict)
    price: Price = field(default_factory=Price)
    evenings: Evenings = field(default_factory=Evenings)
    guests: bool = False
    paused: bool = False
    away_lights: bool = False
    somebody_in: bool = False
    night: bool = False
    night_changed_at: Timestamp = 0.0

    def learning(self) -> Learning:
        """Return what has been learned."""
        rooms = {
            room_id: RoomLearning(room.occupancy.learned, room.illuminance)
            for room_id, room in self.rooms.items()
        }
        return Learning(rooms, self.price, self.evenings)

    def with_learning(self, learning: Learning) -> HomeRecord:
        """Return a copy in which all that has been learned is replaced."""
        rooms = {}
        for room_id in self.rooms | learning.rooms:
            room = self.rooms.get(room_id) or RoomRecord()
            learned = learning.rooms.get(room_id) or RoomLearning()
            occupancy = replace(room.occupancy, learned=learned.occupancy)
            rooms[room_id] = replace(room, occupancy=occupancy, illuminance=learned.illuminance)
        return replace(self, rooms=rooms, price=learning.price, evenings=learning.evenings)
