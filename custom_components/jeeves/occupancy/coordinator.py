"""Publish a room's occupancy, and raise repairs for its faulty sensors."""

import logging
from typing import override

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import issue_registry as ir

from ..const import DOMAIN, MINUTE
from ..rooms.coordinator import RoomCoordinator
from ..rooms.room import Room
from .health import Fault
from .stay import Occupancy
from .tracker import Tracker

_LOGGER = logging.getLogger(__name__)

CONFIDENCE_REFRESH_S = 5 * MINUTE


class OccupancyCoordinator(RoomCoordinator[Occupancy]):
    """One room's occupancy."""

    def __init__(
        self, hass: HomeAssistant, entry: ConfigEntry, room: Room, tracker: Tracker, now: float
    ) -> None:
        """Wrap the room's tracker."""
        tracker.advance(now)
        super().__init__(hass, entry, room, tracker.occupancy(now))
        self.tracker = tracker
        self._reported: dict[str, Fault] = {}
        entry.async_on_unload(lambda: self._report({}))

    def wake_at(self, now: float) -> float:
        """Return when the verdict can next change. Confidence falls as a hold runs."""
        if self.data.until and self.data.asleep_since is None:
            return min(self.tracker.wake_at, now + CONFIDENCE_REFRESH_S)
        return self.tracker.wake_at

    @callback
    @override
    def async_publish(self, snapshot: Occupancy) -> None:
        if _LOGGER.isEnabledFor(logging.DEBUG) and snapshot.reason != self.data.reason:
            state = "occupied" if snapshot.occupied else "empty"
            _LOGGER.debug(
                "%s is %s: %s (%s)", self.room.id, state, snapshot.reason, snapshot.method
            )
        super().async_publish(snapshot)

    @callback
    def async_report_faults(self) -> None:
        """Keep one repair issue open for each discounted sensor."""
        if (faults := self.tracker.sensors.faults) != self._reported:
            self._report(faults)

    def _report(self, faults: dict[str, Fault]) -> None:
        for source in self._reported.keys() - faults.keys():
            ir.async_delete_issue(self.hass, DOMAIN, f"sensor_{self.room.id}_{source}")
        for source, fault in faults.items():
            ir.async_create_issue(
                self.hass,
                DOMAIN,
                f"sensor_{self.room.id}_{source}",
                is_fixable=False,
                severity=ir.IssueSeverity.WARNING,
                translation_key=f"sensor_{fault}",
                translation_placeholders={"sensor": source, "room": self.room.name},
            )
        self._reported = faults
