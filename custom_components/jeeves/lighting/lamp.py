"""One lamp: its link, its owner, what has been learned of it, and what its rooms want of it."""

from dataclasses import dataclass, field, replace
import logging
import math

from ..collector.readings import LightSetting
from ..occupancy.stay import Occupancy
from ..rooms.night import PartOfDay
from . import ownership
from .link import Link, LinkRecord
from .ownership import JEEVES, Changed, Circumstances, Happening, Ownership, OwnerState, Retracted
from .preferences import Preference
from .report import SAME_LEVEL_PCT

_LOGGER = logging.getLogger(__name__)


@dataclass(slots=True)
class LampRecord:
    """What a lamp keeps across a restart."""

    link: LinkRecord = field(default_factory=LinkRecord)
    owner: Ownership = JEEVES
    before_warning: LightSetting | None = None  # how it was before Jeeves dipped it or put it out
    fed_by: list[str] = field(default_factory=list)  # the relays that its power may come through
    preferences: dict[PartOfDay, Preference] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Wish:
    """What one room wants of a lamp. With no setting, it is to be left alone."""

    setting: LightSetting | None
    needed: bool

    @property
    def weight(self) -> tuple[bool, float]:
        """Rank wishes: light before dark, and to be left alone only for a room that needs it."""
        if self.setting:
            return (self.needed, self.setting.output)
        return (self.needed, math.inf if self.needed else -1)


class Lamp:
    """A lamp that is in two rooms is one `Lamp`."""

    def __init__(self, entity_id: str, record: LampRecord) -> None:
        """Take up where the record left off."""
        self.entity_id = entity_id
        self.record = record
        self.link = Link(record.link)
        self.rooms: dict[str, Occupancy | None] = {}  # with what each last went by
        self.wishes: dict[str, Wish] = {}
        self._owner_before = JEEVES

    @property
    def owner(self) -> Ownership:
        """Return whose the lamp is."""
        return self.record.owner

    @property
    def available(self) -> bool:
        """Tell whether the lamp can be reached."""
        return self.link.reported is not None

    @property
    def lit(self) -> bool:
        """Tell whether the lamp is on, or has been told to be."""
        return self.link.lit

    @property
    def dipped(self) -> bool:
        """Tell whether the lamp is at a warning's level."""
        full, now = self.record.before_warning, self.link.expected
        if not full or not now or not now.on:
            return False
        return (full.output - now.output) * 100 > min(SAME_LEVEL_PCT, full.output * 25)

    def settle(self, room_id: str, wish: Wish) -> LightSetting | None:
        """Take one room's wish, and return that of the room which needs the lamp most."""
        self.wishes[room_id] = wish
        return max(self.wishes.values(), key=lambda each: each.weight).setting

    def needed_outside(self, room_id: str) -> bool:
        """Tell whether another room needs the lamp."""
        return any(wish.needed for other, wish in self.wishes.items() if other != room_id)

    def take(self, happening: Happening, room: Circumstances) -> None:
        """Move the lamp's ownership on. Nothing else changes it."""
        before = self.record.owner
        self.record.owner = ownership.after(before, happening, room)
        if isinstance(happening, Changed):
            self._owner_before, self.record.before_warning = before, None
        if self.owner.state is not before.state:
            _LOGGER.debug("%s is now %s", self.entity_id, self.owner.state)

    def take_back(self, room: Circumstances) -> None:
        """Undo the last change of owner, as the report behind it was false."""
        self.take(Retracted(self._owner_before), room)

    def is_in(self, *states: OwnerState) -> bool:
        """Tell whether its ownership is in one of some states."""
        return self.record.owner.state in states

    def fit(self, setting: LightSetting) -> LightSetting:
        """Keep to what the lamp can do."""
        can, kelvin = self.link.abilities, setting.kelvin
        if kelvin and can.min_kelvin and can.max_kelvin:
            kelvin = min(can.max_kelvin, max(can.min_kelvin, kelvin))
        elif not can.colours:
            kelvin = None
        if not can.colours:
            setting = replace(setting, hue=None, saturation=None)
        level = setting.brightness_pct if can.dims else None
        return replace(setting, brightness_pct=level, kelvin=kelvin)
