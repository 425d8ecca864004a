"""Run one room's lighting: hear its lamps, decide, send, and have the next entry ready."""

import math

from ..collector.readings import Cause, Commanded, Light, Touch, Warned
from ..const import DOMAIN, HOUR, MINUTE
from ..illuminance.meter import Daylight
from ..lighting.decision import LightingStatus
from ..lighting.director import Director
from ..lighting.lamps import Lamps, LightingRecord
from ..lighting.levels import steady_for_s
from ..lighting.ownership import OwnerState
from ..lighting.report import Report
from ..lighting.sender import Batch
from ..occupancy import verdict
from ..occupancy.stay import Occupancy
from ..rooms.room import Room
from ..rooms.settings import LampRole
from .common import Common
from .state import LampState


class RoomLights:
    """One room's director, and its way to the lamps."""

    def __init__(self, room: Room, record: LightingRecord, common: Common) -> None:
        """Take up where the record left off."""
        self.lamps = Lamps(room, common.household, record, common.lamps)
        self.director = Director(
            room, common.household, record, self.lamps, common.spacer, common.read_scene
        )
        self.states: dict[str, LampState] = {}
        self._room = room
        self._common = common
        self._entry: Batch | None = None
        self._renew_entry_at = math.inf
        self._decided_on: object = None

    @property
    def wake_at(self) -> float:
        """Return when the lamps can next change by time alone."""
        return min(self.director.wake_at, self._renew_entry_at)

    def hear(self, reading: Light, occupancy: Occupancy) -> Report:
        """Take a lamp's report. A hand on a switch goes back to occupancy, as evidence."""
        reading = self.lamps.as_meant(reading)
        report = self.director.hear(reading, occupancy)
        lamp = self.lamps.by_id.get(reading.source)
        if not lamp or not reading.setting:
            return report
        if report.by_others:
            sender = self._common.sender
            sender.async_announce_change(self._room, reading.source, report, reading.setting)
        # A false "off" may have been taken for lights out, which its correction has to undo.
        if report is Report.PERSON or (lamp.link.took_back and reading.setting.on):
            self._pass_on_touch(reading, occupancy)
        return report

    def reconsider(self) -> None:
        """Decide afresh at the next chance, and trust nothing that was made ready."""
        self._decided_on = self._entry = None

    def light_entry(self, now: float) -> None:
        """Send what was made ready, ahead of all the reasoning about an entry."""
        batch, self._entry = self._entry, None
        if batch:
            self._send(batch, now)
            self.director.note_sent(batch.orders, now)

    def run(
        self,
        occupancy: Occupancy,
        daylight: Daylight,
        now: float,
        *,
        playing: bool,
        enterable: bool,
    ) -> None:
        """Decide and send. `enterable` says that the next trigger would be somebody coming in."""
        # Most of what sensors say changes nothing for lamps that are all Jeeves's.
        reason = occupancy.reason if occupancy.stands_in else None
        inputs = (occupancy.occupied, occupancy.awake, occupancy.in_bed, reason, daylight)
        plain = all(lamp.is_in(OwnerState.JEEVES) for lamp in self.lamps.by_id.values())
        if plain and inputs == self._decided_on and now < self.wake_at:
            return
        self._decided_on = inputs
        if orders := self.director.decide(occupancy, daylight, now, playing=playing):
            self._send(self._common.sender.prepare(self._room, orders), now)
            if orders.decision.status is LightingStatus.WARNING:
                self._common.collector.async_submit(Warned(self._room.id, DOMAIN, now))
        self._prepare_entry(daylight, now, enterable=enterable and not occupancy.occupied)
        self.states = {
            entity_id: LampState(lamp.link.reported, lamp.link.expected, lamp.owner)
            for entity_id, lamp in self.lamps.by_id.items()
        }

    def _prepare_entry(self, daylight: Daylight, now: float, *, enterable: bool) -> None:
        self._entry, self._renew_entry_at = None, math.inf
        orders = self.director.for_an_entry(verdict.ENTERED, daylight, now) if enterable else None
        if not orders:
            return
        self._entry = self._common.sender.prepare(self._room, orders)
        if orders.decision.status is not LightingStatus.GLOW:
            local = self._common.household.local(now)
            on_the_hour_s = HOUR - local.minute * MINUTE - local.second  # when scenes change over
            self._renew_entry_at = now + min(steady_for_s(self._room.night, now), on_the_hour_s)

    def _send(self, batch: Batch, now: float) -> None:
        self._common.sender.async_send(self._room, batch)
        for command in batch.orders.commands:
            for room_id in self.lamps.by_id[command.entity_id].rooms:
                self._common.collector.async_submit(
                    Commanded(room_id, command.entity_id, now, command.setting, command.repeat)
                )

    def _pass_on_touch(self, reading: Light, occupancy: Occupancy) -> None:
        """Report a hand on the wall, and in a bedroom any change that begins or ends a bedtime."""
        room, lamps = self._room, self.lamps
        lit = {lamps.role_of(lamp) for lamp in lamps if lamp.lit and not lamps.is_master(lamp)}
        bedtime = room.type.slept_in and room.night.is_bedtime(reading.time)
        night_light = bedtime and lit == {LampRole.NIGHT}
        lights_out = night_light or not lit
        if not lights_out and not (reading.setting and reading.setting.on):
            return
        if reading.cause is Cause.DEVICE or occupancy.in_bed or (bedtime and lights_out):
            self._common.collector.async_submit(
                Touch(room.id, reading.source, reading.time, lights_out, night_light=night_light)
            )
