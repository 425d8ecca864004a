"""What the running rooms have in common."""

from dataclasses import dataclass, field

from ..collector.collector import Collector
from ..illuminance.sky import Sky
from ..lighting.decision import SceneReader
from ..lighting.evenings import Evenings
from ..lighting.lamp import Lamp
from ..lighting.pacing import CommandSpacer
from ..lighting.sender import Sender
from ..occupancy.movement import Movement
from ..occupancy.spaces import Spaces
from ..rooms.household import Household


@dataclass(frozen=True, slots=True)
class Common:
    """One of each, for the whole home."""

    install: str  # the config entry's id
    household: Household
    collector: Collector
    movement: Movement
    spaces: Spaces
    sky: Sky
    evenings: Evenings
    sender: Sender
    read_scene: SceneReader
    spacer: CommandSpacer = field(default_factory=CommandSpacer)
    lamps: dict[str, Lamp] = field(default_factory=dict)
