"""Sensors, lights and people that exist only on MQTT. Nothing here can run a command."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial
import time

from homeassistant.components import mqtt
from homeassistant.components.mqtt import ReceiveMessage
from homeassistant.core import callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import issue_registry as ir
from homeassistant.util import slugify

from ..collector.household_watcher import async_area_named
from ..collector.readings import Illuminance, Light, LightSetting, Motion, Reading, Temperature
from ..const import DOMAIN, MQTT_INPUTS, MQTT_OFFER
from ..home.home import Home
from ..home.state import RoomState
from ..lighting.decision import Decision
from ..lighting.pacing import LampCommand
from ..rooms.room import MemberRole
from . import messages
from .payloads import (
    LAMP,
    LAMP_ABILITIES,
    MAX_SEGMENT,
    BadPayloadError,
    RawSample,
    checked,
    read_data,
    reading_of,
    segment,
)
from .publisher import Publisher
from .throttle import Throttle

PERSON_TOPIC = "homeassistant/person/+/state"
MOST_PER_S, MOST_STREAMS, MOST_SOURCES, MOST_OFFERS = 5_000, 2_000, 20, 20
PULSE_S = 45
MEASUREMENT_EVERY_S = 0.5
RETRY_S = 5
# A topic's kind of sensor, to the option that lets it in.
_GROUPS = {kind: kind for kind in MQTT_INPUTS if kind != "person"} | {"lighting": "light"}


class Inputs:
    """Checks each message, tells its room, and hands it on to be stored."""

    def __init__(
        self,
        home: Home,
        prefix: str,
        enabled: Collection[str],
        counts: Counter[str],
        store: Callable[[RawSample], None],
    ) -> None:
        """Listen to nothing until `async_subscribe`."""
        self._home = home
        self._prefix = prefix
        self._enabled = enabled
        self._counts = counts
        self._store = store
        self._publisher: Publisher | None = None
        self._room_ids: dict[str, str] = {}  # by location
        self._streams: dict[tuple[str, str], tuple[str, str]] = {}
        self._sources: dict[str, set[str]] = defaultdict(set)
        self._offered: set[str] = set()
        self._sends_off: set[tuple[str, str]] = set()
        self._pulses: dict[tuple[str, str], asyncio.TimerHandle] = {}
        self._second = (0, 0)
        self._measurements = Throttle(home.hass.loop, MEASUREMENT_EVERY_S)
        self._name_rooms()
        home.entry.async_on_unload(home.async_follow(self._room_changed))
        home.entry.async_on_unload(self._stop)

    async def async_subscribe(self) -> None:
        """Subscribe, as soon as the MQTT integration is there. It resubscribes by itself."""
        topics: dict[str, Callable[[ReceiveMessage], None]] = {}
        if set(self._enabled) - {"person"}:
            topics[f"{self._prefix}/raw/+/+"] = self._raw
        if "media" in self._enabled:
            topics[f"{self._prefix}/media/+/+"] = self._media
        if "person" in self._enabled:
            topics[PERSON_TOPIC] = self._person
        while topics:
            topic, handler = next(iter(topics.items()))
            try:
                stop = await mqtt.async_subscribe(
                    self._home.hass, topic, partial(self._guarded, handler), encoding=None
                )
            except HomeAssistantError:
                await asyncio.sleep(RETRY_S)
            else:
                self._home.entry.async_on_unload(stop)
                del topics[topic]

    @callback
    def async_drive_lamps(self, publisher: Publisher) -> None:
        """Give a lamp on MQTT to each room that has none in Home Assistant."""
        self._publisher = publisher
        self._home.sender.outlets[LAMP] = partial(self._command, publisher)
        for room in list(self._home.states.values()):
            self._give_a_lamp(room)

    @callback
    def _room_changed(self, before: RoomState | None, room: RoomState | None) -> None:
        if not before or not room or before.name != room.name:
            self._name_rooms()
        if room and not before and self._publisher:
            self._give_a_lamp(room)

    def _name_rooms(self) -> None:
        rooms = self._home.states
        self._room_ids = {slugify(room.name): room.id for room in rooms.values()}
        self._room_ids |= {room_id: room_id for room_id in rooms}
        for location in self._offered & self._room_ids.keys():
            self._offered.remove(location)
            ir.async_delete_issue(self._home.hass, DOMAIN, MQTT_OFFER + location)

    def _give_a_lamp(self, room: RoomState) -> None:
        kept = self._home.snapshot().rooms[room.id].lighting.lamps.get(LAMP)
        if kept or not any(member.role is MemberRole.LIGHT for member in room.members.values()):
            self._report_lamp(room.id, (kept and kept.link.last_known) or LightSetting(on=False))

    def _command(
        self, publisher: Publisher, room_id: str, command: LampCommand, decision: Decision
    ) -> None:
        message = messages.command(command.setting, decision, self._home.phrasebook, time.time())
        publisher.async_send(f"command/light/{room_id}", message)
        if not publisher.outage.cause:
            self._report_lamp(room_id, command.setting)  # such lights need not answer

    def _report_lamp(self, room_id: str, setting: LightSetting) -> None:
        self._home.collector.async_submit(
            Light(room_id, LAMP, time.time(), setting, LAMP_ABILITIES)
        )

    @callback
    def _stop(self) -> None:
        self._measurements.async_stop()
        for timer in self._pulses.values():
            timer.cancel()
        for location in self._offered:
            ir.async_delete_issue(self._home.hass, DOMAIN, MQTT_OFFER + location)

    @callback
    def _guarded(self, handler: Callable[[ReceiveMessage], None], message: ReceiveMessage) -> None:
        second, seen = self._second
        self._second = (now := int(time.monotonic()), seen + 1 if now == second else 1)
        try:
            if self._second[1] > MOST_PER_S:
                self._counts["refused_flooding"] += 1
            else:
                handler(message)
        except BadPayloadError as error:
            self._counts[f"refused_{error}"] += 1

    def _raw(self, message: ReceiveMessage) -> None:
        *_, kind, location = message.topic.split("/")
        self._take(kind, location, read_data(message.payload), message)

    def _media(self, message: ReceiveMessage) -> None:
        *_, state, location = message.topic.split("/")
        self._take(
            "media",
            location,
            read_data(message.payload or b"{}") | {"state": segment(state)},
            message,
        )

    def _person(self, message: ReceiveMessage) -> None:
        """Place a person. Only a value that names a room is a location."""
        hass, person = self._home.hass, f"person.{segment(message.topic.split('/')[-2])}"
        if not hass.states.get(person):
            raise BadPayloadError("unknown_person")
        value = bytes(message.payload[: MAX_SEGMENT + 1]).decode(errors="replace").strip('" \n')  # type: ignore[arg-type]
        self._home.watcher.async_place(person, async_area_named(hass, value) if value else None)

    def _take(
        self, kind: str, location: str, data: dict[str, object], message: ReceiveMessage
    ) -> None:
        if (kind, location) not in self._streams:
            if len(self._streams) >= MOST_STREAMS:
                raise BadPayloadError("too_many_topics")
            self._streams[kind, location] = (segment(kind), segment(location))
        kind, location = self._streams[kind, location]
        group = _GROUPS.get(kind, "generic")
        if group not in self._enabled:
            raise BadPayloadError("not_enabled")
        if message.retain and group in ("motion", "light", "generic"):
            raise BadPayloadError("retained")
        room_id = self._room_ids.get(location)
        sample = RawSample(
            kind,
            room_id or location,
            checked(kind, data),
            time.time(),
            message.topic,
        )
        if room_id and (reading := reading_of(sample, room_id)):
            self._tell(reading)
        elif kind == "motion":
            self._offer(location)
        self._counts["mqtt_received"] += 1
        self._store(sample)

    def _tell(self, reading: Reading) -> None:
        sources = self._sources[reading.room_id]
        if reading.source not in sources and len(sources) >= MOST_SOURCES:
            raise BadPayloadError("too_many_sources")
        sources.add(reading.source)
        if isinstance(reading, Motion):
            self._end_pulse_later(reading)
        submit = partial(self._home.collector.async_submit, reading)
        if isinstance(reading, Illuminance | Temperature):
            self._measurements.async_run((reading.room_id, reading.source), submit)
        elif not isinstance(reading, Light) or self._publisher:
            submit()

    def _end_pulse_later(self, reading: Motion) -> None:
        """Clear a sensor that only ever says "on"."""
        key = (reading.room_id, reading.source)
        if timer := self._pulses.pop(key, None):
            timer.cancel()
        if not reading.on:
            self._sends_off.add(key)
        elif key not in self._sends_off:
            cleared = replace(reading, time=reading.time + PULSE_S, on=False)
            self._pulses[key] = self._home.hass.loop.call_later(
                PULSE_S, self._home.collector.async_submit, cleared
            )

    def _offer(self, location: str) -> None:
        if location not in self._offered and len(self._offered) < MOST_OFFERS:
            self._offered.add(location)
            ir.async_create_issue(
                self._home.hass,
                DOMAIN,
                MQTT_OFFER + location,
                is_fixable=True,
                severity=ir.IssueSeverity.WARNING,
                translation_key="mqtt_room",
                translation_placeholders={"area": location},
            )
