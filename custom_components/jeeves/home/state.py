"""A room as everything outside this package sees it."""

from dataclasses import dataclass

from ..occupancy.stay import Occupancy
from ..rooms.room import RoomType


@dataclass(frozen=True, slots=True)
class RoomState:
    """A room at one moment. Its id is its area's."""

    id: str
    name: str
    type: RoomType
    occupancy: Occupancy
