"""Outside doors that belong to no room, as the front door of a hall with no sensor does."""

from collections.abc import Callable
from functools import partial

from homeassistant.core import HomeAssistant, callback

from ..collector.collector import Collector
from ..collector.readings import Door, Reading
from ..collector.watch import Watch
from ..rooms.room import MemberRole


class Entrances:
    """They show who comes and goes as well as any room's door does."""

    def __init__(
        self, hass: HomeAssistant, collector: Collector, moved: Callable[[Door], None]
    ) -> None:
        """Start with no doors."""
        self._hass = hass
        self._collector = collector
        self._moved = moved
        self._watches: dict[str, Watch] = {}

    @property
    def entity_ids(self) -> set[str]:
        """Return the doors that are being followed."""
        return set(self._watches)

    @callback
    def async_follow(self, entity_ids: set[str]) -> None:
        """Follow these doors and no others, reading each new one as it stands."""
        for gone in self._watches.keys() - entity_ids:
            self._watches.pop(gone).async_stop()
        for entity_id in entity_ids - self._watches.keys():
            watch = self._watches[entity_id] = Watch(
                self._hass,
                "",
                entity_id,
                MemberRole.OUTSIDE_DOOR,
                self._collector.attribution,
                self._read,
            )
            watch.async_read()

    def _read(self, reading: Reading) -> None:
        if isinstance(reading, Door):
            self._collector.async_submit(partial(self._moved, reading))
