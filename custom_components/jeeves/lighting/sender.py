"""Carry a room's orders to its lamps, and say so on the bus."""

from collections.abc import Callable
from dataclasses import dataclass
import logging
from typing import Any

from homeassistant.const import ATTR_ENTITY_ID, SERVICE_TURN_OFF, SERVICE_TURN_ON
from homeassistant.core import Context, HomeAssistant, callback, split_entity_id

from ..collector.attribution import Attribution
from ..collector.readings import Cause, LightSetting
from ..const import DOMAIN, EVENT_LIGHTING, EVENT_MANUAL_HOLD
from ..rooms.room import Room
from ..wording import Phrasebook
from .decision import Action, Decision
from .director import Orders
from .pacing import LampCommand
from .report import Report

_LOGGER = logging.getLogger(__name__)

# How to reach a lamp that is no entity, given its room's id.
type Outlet = Callable[[str, LampCommand, Decision], None]


@dataclass(frozen=True, slots=True)
class Batch:
    """Orders, in the form in which they are sent."""

    orders: Orders
    event_data: dict[str, Any]
    calls: list[tuple[str, str, dict[str, Any]]]


class Sender:
    """Sends for every room."""

    def __init__(self, hass: HomeAssistant, attribution: Attribution, words: Phrasebook) -> None:
        """Start with no outlets."""
        self.outlets: dict[str, Outlet] = {}
        self._hass = hass
        self._attribution = attribution
        self._words = words
        self._failing: set[str] = set()

    def prepare(self, room: Room, orders: Orders) -> Batch:
        """Do all the work of sending that can be done ahead."""
        calls = [_call(each) for each in orders.commands if each.entity_id not in self.outlets]
        if orders.scene:
            calls.insert(0, ("scene", SERVICE_TURN_ON, {ATTR_ENTITY_ID: orders.scene}))
        return Batch(orders, self._describe(room, orders.decision), calls)

    @callback
    def async_send(self, room: Room, batch: Batch) -> None:
        """Call the lamps, without waiting for any."""
        context = Context()
        self._attribution.async_attribute(context, Cause.DEVICE)
        # Fired first and with the calls' context, so that the logbook names it as their cause.
        self._hass.bus.async_fire(EVENT_LIGHTING, batch.event_data, context=context)
        for call in batch.calls:
            self._hass.async_create_background_task(self._async_call(*call, context), DOMAIN)
        for command in batch.orders.commands:
            if outlet := self.outlets.get(command.entity_id):
                outlet(room.id, command, batch.orders.decision)
            _LOGGER.debug("%s: sent %s for %s", room.id, command, batch.orders.decision.reason)

    @callback
    def async_announce_change(
        self, room: Room, entity_id: str, by: Report, setting: LightSetting
    ) -> None:
        """Say that somebody else has set a lamp."""
        _LOGGER.debug("%s: %s was set by %s to %s", room.id, entity_id, by, setting)
        data = {"area_id": room.id, "light": entity_id, "by": by, "on": setting.on}
        level = {"brightness_pct": setting.brightness_pct}
        self._hass.bus.async_fire(EVENT_MANUAL_HOLD, data | level)

    def _describe(self, room: Room, decision: Decision) -> dict[str, Any]:
        because = self._words.explain(decision.reason)
        message = "reasons.logbook_off" if decision.action is Action.OFF else "reasons.logbook"
        return {
            "area_id": room.id,
            "room": room.name,
            "action": decision.action,
            "brightness_pct": decision.brightness_pct,
            "kelvin": decision.kelvin,
            "reason": because,
            "message": self._words.say(message, room=room.name, because=because),
            "confidence": decision.confidence,
        }

    async def _async_call(
        self, domain: str, action: str, data: dict[str, Any], context: Context
    ) -> None:
        entity_id = data[ATTR_ENTITY_ID]
        try:
            await self._hass.services.async_call(
                domain, action, data, blocking=True, context=context
            )
        except Exception as error:  # noqa: BLE001 - a lamp's integration can raise anything
            if entity_id not in self._failing:
                self._failing.add(entity_id)
                _LOGGER.warning("%s did not take a command: %r", entity_id, error)
        else:
            self._failing.discard(entity_id)


def _call(command: LampCommand) -> tuple[str, str, dict[str, Any]]:
    setting = command.setting
    data: dict[str, Any] = {ATTR_ENTITY_ID: command.entity_id}
    if command.fade_s:
        data["transition"] = command.fade_s
    if setting.brightness_pct:
        data["brightness"] = max(1, round(setting.brightness_pct * 2.55))
    if setting.kelvin and not command.keeps_colour:
        data["color_temp_kelvin"] = setting.kelvin
    elif setting.hue is not None and not command.keeps_colour:
        data["hs_color"] = (setting.hue, setting.saturation)
    domain = split_entity_id(command.entity_id)[0]
    return domain, SERVICE_TURN_ON if setting.on else SERVICE_TURN_OFF, data
