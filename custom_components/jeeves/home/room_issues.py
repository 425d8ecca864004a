"""Keep a repair issue open for each sensor that is discounted."""

from collections.abc import Mapping

from homeassistant.core import callback
from homeassistant.helpers import issue_registry as ir

from ..const import DOMAIN
from ..occupancy.health import SensorFault
from .home import Home
from .state import RoomState


@callback
def async_report_faults(home: Home) -> None:
    """Follow the rooms until Jeeves is unloaded."""

    def changed(before: RoomState | None, after: RoomState | None) -> None:
        was: Mapping[str, SensorFault] = before.faults if before else {}
        if before and (not after or after.faults != was):
            for source in was.keys() - (after.faults if after else {}).keys():
                ir.async_delete_issue(home.hass, DOMAIN, f"sensor_{before.id}_{source}")
        if after and after.faults != was:
            _raise_issues(home, after)

    def withdraw() -> None:
        for room in home.states.values():
            changed(room, None)

    for room in home.states.values():
        changed(None, room)
    home.entry.async_on_unload(home.async_follow(changed))
    home.entry.async_on_unload(withdraw)


def _raise_issues(home: Home, room: RoomState) -> None:
    for source, fault in room.faults.items():
        ir.async_create_issue(
            home.hass,
            DOMAIN,
            f"sensor_{room.id}_{source}",
            is_fixable=False,
            severity=ir.IssueSeverity.WARNING,
            translation_key=f"sensor_{fault}",
            translation_placeholders={"sensor": source, "room": room.name},
        )
