"""Automation triggers: Jeeves's events, narrowed to some rooms and kinds."""

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar, override

from homeassistant.const import ATTR_AREA_ID, CONF_OPTIONS, CONF_TARGET
from homeassistant.core import CALLBACK_TYPE, Event, HomeAssistant, callback
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.target import TargetSelection
from homeassistant.helpers.trigger import (
    Trigger,
    TriggerActionRunner,
    TriggerConfig,
    TriggerNotTriggeredReporter,
)
from homeassistant.helpers.typing import ConfigType
import voluptuous as vol

from .behavior.episode import Activity
from .behavior.routines import RoutineKind
from .const import (
    DOMAIN,
    EVENT_ACTIVITY_CHANGED,
    EVENT_EPISODE_CLOSED,
    EVENT_EPISODE_STARTED,
    EVENT_MANUAL_HOLD,
    EVENT_ROUTINE_MISSED,
)
from .lighting.report import Report
from .services.targets import async_selected_rooms


class RoomTrigger(Trigger):
    """Fires on one event. Each option lists the values that a field of its data may have."""

    event_type: ClassVar[str]
    choices: ClassVar[Mapping[str, Iterable[str]]] = {}

    @classmethod
    @override
    async def async_validate_config(cls, hass: HomeAssistant, config: ConfigType) -> ConfigType:
        options = {
            vol.Optional(field): vol.All(cv.ensure_list, [vol.In([*map(str, values)])])
            for field, values in cls.choices.items()
        }
        schema = {vol.Optional(CONF_TARGET): cv.TARGET_FIELDS, vol.Optional(CONF_OPTIONS): options}
        validated: ConfigType = vol.Schema(schema)(config)
        return validated

    def __init__(self, hass: HomeAssistant, config: TriggerConfig) -> None:
        """Keep the target and the options. With neither, it fires on every such event."""
        super().__init__(hass, config)
        self._selection = TargetSelection(config.target or {})
        self._options: dict[str, list[str]] = config.options or {}

    @override
    async def async_attach_runner(
        self,
        run_action: TriggerActionRunner,
        did_not_trigger: TriggerNotTriggeredReporter | None = None,
    ) -> CALLBACK_TYPE:
        @callback
        def heard(event: Event) -> None:
            if self._wants(event.data):
                description = f"{self.event_type} in {event.data[ATTR_AREA_ID]}"
                run_action(dict(event.data), description, event.context)

        return self._hass.bus.async_listen(self.event_type, heard)

    def _wants(self, data: Mapping[str, Any]) -> bool:
        if any(values and data[field] not in values for field, values in self._options.items()):
            return False
        # Resolved now, as rooms and their members change while an automation lives.
        return not self._selection.has_any_target or any(
            room.id == data[ATTR_AREA_ID]
            for entry in self._hass.config_entries.async_loaded_entries(DOMAIN)
            for room in async_selected_rooms(entry.runtime_data.home, self._selection)
        )


class EpisodeStarted(RoomTrigger):
    """A stay has begun, or has been taken up after a short break."""

    event_type = EVENT_EPISODE_STARTED


class EpisodeClosed(RoomTrigger):
    """A stay has ended."""

    event_type = EVENT_EPISODE_CLOSED
    choices: ClassVar = {"activity": Activity}


class ActivityChanged(RoomTrigger):
    """What somebody seems to be doing has changed."""

    event_type = EVENT_ACTIVITY_CHANGED
    choices: ClassVar = {"activity": Activity}


class ManualHold(RoomTrigger):
    """Somebody else has set a lamp."""

    event_type = EVENT_MANUAL_HOLD
    choices: ClassVar = {"by": (Report.PERSON, Report.AUTOMATION, Report.POWER_ON)}


class RoutineMissed(RoomTrigger):
    """A strong routine is overdue."""

    event_type = EVENT_ROUTINE_MISSED
    choices: ClassVar = {"kind": (RoutineKind.RISING, RoutineKind.BEDTIME, RoutineKind.TIME)}


TRIGGERS: dict[str, type[Trigger]] = {
    "activity_changed": ActivityChanged,
    "episode_closed": EpisodeClosed,
    "episode_started": EpisodeStarted,
    "manual_hold": ManualHold,
    "routine_missed": RoutineMissed,
}


async def async_get_triggers(hass: HomeAssistant) -> dict[str, type[Trigger]]:
    """Return Jeeves's triggers."""
    return TRIGGERS
