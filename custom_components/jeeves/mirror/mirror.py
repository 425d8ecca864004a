"""Put the mirror together from the options. Importing this imports core's MQTT integration."""

from collections import Counter
import time
from typing import Any

from homeassistant.const import EVENT_HOMEASSISTANT_STOP
from homeassistant.core import callback

from ..collector.readings import Light, Reading
from ..const import (
    CONF_MQTT,
    CONF_MQTT_COMMANDS,
    CONF_MQTT_INPUTS,
    CONF_MQTT_PREFIX,
    CONF_REDIS_URL,
    DEFAULT_MQTT_PREFIX,
    MQTT_SOURCE,
)
from ..home.home import Home
from ..lighting.report import Report
from ..memory.book import Memory
from ..reminders.schedule import Schedule
from ..rules.book import Rulebook
from . import messages
from .inputs import Inputs
from .payloads import RawSample
from .publisher import Publisher
from .writer import Writer


class Mirror:
    """A sample goes to Redis, and then its trigger to MQTT. Either may be switched off."""

    def __init__(self, home: Home, memory: Memory, schedule: Schedule, rulebook: Rulebook) -> None:
        """Start whichever is switched on."""
        hass, entry, options = home.hass, home.entry, home.entry.options
        self.counts: Counter[str] = Counter()
        self.writer = (
            Writer(home, memory, schedule, rulebook, self.counts, self._stored)
            if options.get(CONF_REDIS_URL)
            else None
        )
        self._publisher: Publisher | None = None
        if self.writer:
            entry.async_create_background_task(hass, self.writer.async_run(), "write to Redis")
        if options.get(CONF_MQTT):
            prefix = options.get(CONF_MQTT_PREFIX, DEFAULT_MQTT_PREFIX)
            self._publisher = Publisher(home, prefix, self.counts)
            inputs = Inputs(
                home, prefix, options.get(CONF_MQTT_INPUTS, ()), self.counts, self._store
            )
            if options.get(CONF_MQTT_COMMANDS):
                inputs.async_drive_lamps(self._publisher)
            entry.async_create_background_task(hass, self._publisher.async_run(), "publish")
            entry.async_create_background_task(hass, inputs.async_subscribe(), "subscribe")
        entry.async_on_unload(home.async_listen(self._heard))
        entry.async_on_unload(self._async_stop)
        entry.async_on_unload(hass.bus.async_listen(EVENT_HOMEASSISTANT_STOP, self._async_stop))

    def describe(self) -> dict[str, Any]:
        """Return the counts, and what is wrong with either server."""
        parts = {"redis": self.writer, "mqtt": self._publisher}
        return {
            "counts": dict(+self.counts),
            "outages": {name: part.outage.cause for name, part in parts.items() if part},
        }

    async def _async_stop(self, *_: object) -> None:
        if self._publisher:
            await self._publisher.async_stop()
        if self.writer:
            await self.writer.async_stop()

    @callback
    def _heard(self, reading: Reading, report: Report | None) -> None:
        if self._publisher and isinstance(reading, Light) and report is not Report.NOTHING_NEW:
            self._publisher.async_context_changed("lighting", reading.room_id)
        if not reading.source.startswith(MQTT_SOURCE) and (
            sample := messages.sample_of(reading, report)
        ):
            self._store(sample)

    def _store(self, sample: RawSample) -> None:
        if self.writer:
            self.writer.async_store(sample)
        else:
            self._stored(sample)

    def _stored(self, sample: RawSample) -> None:
        if self._publisher:
            self._publisher.async_send(
                f"sensor/{sample.type}/{sample.location}", messages.trigger(sample, time.time())
            )
