"""A room as everything outside this package sees it."""

from collections.abc import Mapping
from dataclasses import dataclass

from ..collector.readings import LightSetting
from ..illuminance.meter import LightLevel
from ..lighting.decision import Decision
from ..lighting.ownership import Ownership
from ..occupancy.abstraction import TemporalAbstraction
from ..occupancy.health import SensorFault
from ..occupancy.stabilization import Prediction
from ..occupancy.stay import Occupancy, SilenceKind
from ..rooms.night import Night
from ..rooms.room import Member
from ..rooms.settings import RoomSettings, RoomType


@dataclass(frozen=True, slots=True)
class LampState:
    """A lamp at one moment. A setting of None means that it is unavailable."""

    reported: LightSetting | None
    expected: LightSetting | None  # how it will be once it obeys
    owner: Ownership


@dataclass(frozen=True, slots=True)
class RoomState:
    """A room at one moment. Its id is its area's."""

    id: str
    name: str
    subentry_id: str
    settings: RoomSettings
    members: Mapping[str, Member]
    night: Night
    occupancy: Occupancy
    light_level: LightLevel
    lighting: Decision
    lamps: Mapping[str, LampState]
    motion: bool  # some sensor is on, whether or not it is believed
    sees_people: bool  # it has a sensor that is believed
    faults: Mapping[str, SensorFault]
    automatic: bool
    kept: bool
    override_until: float

    @property
    def type(self) -> RoomType:
        """Return what the room is for."""
        return self.settings.type

    @property
    def lit(self) -> bool:
        """Tell whether any lamp says that it is on."""
        return any(lamp.reported and lamp.reported.on for lamp in self.lamps.values())


@dataclass(frozen=True, slots=True)
class RecentMotion:
    """What led up to a room's occupancy. It is worked out only when it is asked for."""

    abstraction: TemporalAbstraction
    predictions: tuple[Prediction, ...]
    unsteady: bool
    silence: SilenceKind | None
