"""A television and a speaker."""

from typing import ClassVar, override

from homeassistant.components.media_player import MediaType
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .devices.players import MediaPlayer, Speaker
from .entity import HouseDevice
from .house import House, HouseEntry
from .plan import ROOMS, Room

TITLES = ("Morning Light", "The Long Corridor", "Tea at Four")


async def async_setup_entry(
    hass: HomeAssistant, entry: HouseEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the players."""
    house = entry.runtime_data
    async_add_entities(
        (Player if room.player == "TV" else MusicPlayer)(house, room.player, room)
        for room in ROOMS
        if room.player
    )


class Player(HouseDevice, MediaPlayer):
    """Goes round a short playlist, until it is given something else."""

    kept: ClassVar[dict[str, str]] = {
        "state": "state",
        "volume": "volume_level",
        "muted": "is_volume_muted",
        "track": "media_track",
    }

    def __init__(self, house: House, name: str, room: Room) -> None:
        """Be a television or a speaker, going by the name."""
        kind, content = ("tv", MediaType.TVSHOW) if name == "TV" else ("speaker", MediaType.MUSIC)
        super().__init__(
            house, name, room, device_class=kind, media_content_type=content, state="paused"
        )

    @property
    @override
    def media_title(self) -> str:
        return self._attr_media_title or TITLES[(self.media_track or 0) % len(TITLES)]


class MusicPlayer(Player, Speaker):
    """Has a small library to search, too."""
