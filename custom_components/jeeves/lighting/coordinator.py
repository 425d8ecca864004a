"""Carry out a room's lighting decisions, and publish them."""

from collections.abc import Callable
from dataclasses import dataclass
import logging
import math
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import ATTR_ENTITY_ID, SERVICE_TURN_OFF, SERVICE_TURN_ON, Platform
from homeassistant.core import Context, HomeAssistant, callback

from ..collector.coordinator import Collector
from ..collector.readings import Cause, Commanded, Light, Shine, Touch, Warned
from ..const import DOMAIN, EVENT_LIGHTING, EVENT_MANUAL_HOLD, MINUTE
from ..illuminance.meter import Daylight
from ..occupancy.stay import Occupancy
from ..rooms.coordinator import RoomCoordinator
from ..rooms.room import Room
from ..wording import Phrasebook
from .decision import Action, Decision, Status
from .director import Director
from .lamp import Report
from .pacing import Command, fade_for

_LOGGER = logging.getLogger(__name__)

RENEW_ENTRY_S = 10 * MINUTE  # the colour curve moves less than its band in this time


@dataclass(frozen=True, slots=True)
class _Batch:
    """Commands, in the form in which they are sent."""

    decision: Decision
    event_data: dict[str, Any]
    calls: list[tuple[Command, dict[str, Any]]]


class LightingCoordinator(RoomCoordinator[Decision]):
    """One room's lighting."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        room: Room,
        director: Director,
        collector: Collector,
        phrasebook: Phrasebook,
    ) -> None:
        """Wrap the room's director."""
        super().__init__(hass, entry, room, director.decision)
        self.director = director
        # How to reach lamps that are not entities.
        self.outlets: dict[str, Callable[[Command, Decision], None]] = {}
        self._collector = collector
        self._phrasebook = phrasebook
        self._failing: set[str] = set()
        self._entry_batch: _Batch | None = None

    @callback
    def async_hear(self, reading: Light, occupancy: Occupancy) -> Report:
        """Take a lamp's report. A hand on a switch goes back to occupancy, as evidence."""
        report = self.director.hear(reading, occupancy)
        if report in (Report.NOTHING_NEW, Report.ECHO) or not reading.shine:
            return report
        self._announce_hold(reading.source, report, reading.shine)
        if report is Report.PERSON and (reading.cause is Cause.DEVICE or occupancy.asleep_since):
            lights_out = not any(lamp.lit for lamp in self.director.lamps)
            if reading.shine.on or lights_out:
                self._collector.async_submit(
                    Touch(self.room.id, reading.source, reading.time, lights_out)
                )
        return report

    @callback
    def async_claim(self, entity_id: str, occupancy: Occupancy, now: float, *, on: bool) -> None:
        """Hold a lamp that a person asked for aloud, even if it was already as they asked."""
        lamps = self.director.lamps
        if (lamp := lamps.by_id.get(entity_id)) and lamp.shine:
            shine = lamp.shine if lamp.shine.on == on else Shine(on)
            lamp.drop_commands()
            undipped = lamp.record.before_warning
            lamps.yield_to(lamp, Report.PERSON, shine, occupancy, now).lesson = None
            if not lamp.shine.on:
                lamp.record.before_warning = undipped  # it may yet come on dipped

    @callback
    def async_decide(
        self, occupancy: Occupancy, daylight: Daylight, now: float, *, playing: bool
    ) -> None:
        """Decide, and send what is due."""
        if not (commands := self.director.decide(occupancy, daylight, now, playing=playing)):
            return
        decision = self.director.decision
        self._send(self._batch(decision, commands), now)
        if decision.status is Status.WARNING:
            self._collector.async_submit(Warned(self.room.id, DOMAIN, now))

    @callback
    def async_prepare_entry(self, occupancy: Occupancy, daylight: Daylight, now: float) -> float:
        """Have an empty room's commands ready to go. Return when they will need renewing."""
        self._entry_batch = None
        if occupancy.occupied or not (plan := self.director.plan_entry(daylight, now)):
            return math.inf
        decision, wanted = plan
        commands = [
            Command(lamp.entity_id, shine, fade_for(lamp, shine, urgent=True))
            for lamp, shine in wanted.items()
        ]
        self._entry_batch = self._batch(decision, commands)
        return math.inf if decision.status is Status.GLOW else now + RENEW_ENTRY_S

    @callback
    def async_drop_entry(self) -> None:
        """Discard the ready commands, as what they rested on has changed."""
        self._entry_batch = None

    @callback
    def async_light_entry(self, now: float) -> None:
        """Send the commands that were made ready, ahead of all the reasoning about an entry."""
        batch, self._entry_batch = self._entry_batch, None
        if batch:
            self._send(batch, now)
            for command, _ in batch.calls:
                lamp = self.director.lamps.by_id[command.entity_id]
                lamp.note_sent(command.shine, now, command.fade_s, retry=False)

    def _batch(self, decision: Decision, commands: list[Command]) -> _Batch:
        calls = [(command, _call_data(command)) for command in commands]
        return _Batch(decision, self._describe(decision), calls)

    def _send(self, batch: _Batch, now: float) -> None:
        context = Context()
        self._collector.async_attribute(context, Cause.DEVICE)
        # Fired first and with the calls' context, so that the logbook names it as their cause.
        self.hass.bus.async_fire(EVENT_LIGHTING, batch.event_data, context=context)
        for command, data in batch.calls:
            if outlet := self.outlets.get(command.entity_id):
                outlet(command, batch.decision)
            else:
                self.hass.async_create_background_task(
                    self._async_call(command, data, context), DOMAIN
                )
            self._collector.async_submit(
                Commanded(self.room.id, command.entity_id, now, command.shine)
            )
            _LOGGER.debug("%s: sent %s for %s", self.room.id, command, batch.decision.reason)

    def _describe(self, decision: Decision) -> dict[str, Any]:
        because = self._phrasebook.explain(decision.reason)
        message = "reasons.logbook_off" if decision.action is Action.OFF else "reasons.logbook"
        return {
            "area_id": self.room.id,
            "room": self.room.name,
            "action": decision.action,
            "brightness_pct": decision.brightness_pct,
            "kelvin": decision.kelvin,
            "reason": because,
            "message": self._phrasebook.say(message, room=self.room.name, because=because),
            "confidence": decision.confidence,
        }

    def _announce_hold(self, entity_id: str, by: Report, shine: Shine) -> None:
        _LOGGER.debug("%s: %s is held for %s at %s", self.room.id, entity_id, by, shine)
        data = {"area_id": self.room.id, "light": entity_id, "by": by, "on": shine.on}
        self.hass.bus.async_fire(EVENT_MANUAL_HOLD, data | {"brightness_pct": shine.brightness_pct})

    async def _async_call(self, command: Command, data: dict[str, Any], context: Context) -> None:
        service = SERVICE_TURN_ON if command.shine.on else SERVICE_TURN_OFF
        try:
            await self.hass.services.async_call(
                Platform.LIGHT, service, data, blocking=True, context=context
            )
        except Exception as error:  # noqa: BLE001 - a lamp's integration can raise anything
            if command.entity_id not in self._failing:
                self._failing.add(command.entity_id)
                _LOGGER.warning("%s did not take a command: %r", command.entity_id, error)
        else:
            self._failing.discard(command.entity_id)


def _call_data(command: Command) -> dict[str, Any]:
    shine = command.shine
    data: dict[str, Any] = {ATTR_ENTITY_ID: command.entity_id}
    if command.fade_s:
        data["transition"] = command.fade_s
    if shine.brightness_pct:
        data["brightness"] = max(1, round(shine.brightness_pct * 2.55))
    if shine.kelvin:
        data["color_temp_kelvin"] = shine.kelvin
    elif shine.hue is not None:
        data["hs_color"] = (shine.hue, shine.saturation)
    return data
