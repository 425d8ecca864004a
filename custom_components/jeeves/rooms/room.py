"""A room: its settings, its members and its night."""

from dataclasses import dataclass, field
from enum import StrEnum

from .night import Night
from .settings import LampRole, RoomSettings, RoomType


class MemberRole(StrEnum):
    """What a member tells Jeeves about its room."""

    MOTION = "motion"
    MOTION_EVENT = "motion_event"
    PRESENCE = "presence"
    DOOR = "door"
    OUTSIDE_DOOR = "outside_door"
    ILLUMINANCE = "illuminance"
    TEMPERATURE = "temperature"
    MEDIA = "media"
    LIGHT = "light"
    OTHER_LIGHT = "other_light"  # an excluded lamp, followed only so as not to pass for daylight
    COVER = "cover"

    @property
    def sees_people(self) -> bool:
        """Tell whether a member in this role can start a stay."""
        return self in (MemberRole.MOTION, MemberRole.MOTION_EVENT, MemberRole.PRESENCE)

    @property
    def shines(self) -> bool:
        """Tell whether a member in this role gives light."""
        return self in (MemberRole.LIGHT, MemberRole.OTHER_LIGHT)


@dataclass(frozen=True, slots=True)
class Member:
    """What an entity is to its room."""

    role: MemberRole
    lamp_role: LampRole = LampRole.MAIN
    fed_by: str | None = None  # the master that it gives no light without
    extends_only: bool = False
    sees_lamps: bool = False  # it compares pictures, which a lamp changes too


type Members = dict[str, Member]


@dataclass(slots=True)
class Room:
    """What a room's rules read. It is kept current, so a change needs no restart."""

    id: str  # its area's
    name: str
    settings: RoomSettings = field(default_factory=RoomSettings)
    members: Members = field(default_factory=dict)
    night: Night = field(default_factory=Night)

    @property
    def type(self) -> RoomType:
        """Return what the room is for."""
        return self.settings.type

    @property
    def indoors(self) -> bool:
        """Tell whether movement here says anything about the other rooms."""
        return self.settings.type is not RoomType.OUTDOOR

    def only_extends(self, source: str) -> bool:
        """Tell whether a sensor may keep the room occupied, but not start a stay."""
        member = self.members.get(source)
        return member is not None and member.extends_only
