"""Publish through Home Assistant's MQTT integration, off the entry path."""

import asyncio
from collections import Counter, deque
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import islice
import time

from homeassistant.components import mqtt
from homeassistant.core import Event, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.json import json_bytes
from homeassistant.util.async_ import create_eager_task

from ..const import EVENT_EPISODE_CLOSED, EVENT_EPISODE_STARTED
from ..faults import Fault, ServerError
from ..home.home import Home
from ..home.state import RoomState
from ..servers import Outage
from . import messages
from .messages import MqttMessage
from .outbox import MOST_WAITING, Letter, Outbox
from .throttle import Throttle

AT_ONCE = 50
CONTEXT_EVERY_S = 0.25
LONGEST_RETRY_S = 5
REJOIN_S = 3  # after a broker returns, the other agents need a moment to subscribe again


class Publisher:
    """Events wait in bounded queues. A context is worked out only as it is sent."""

    def __init__(self, home: Home, prefix: str, counts: Counter[str]) -> None:
        """Follow the rooms and their episodes."""
        hass, entry = home.hass, home.entry
        self.outage = Outage(hass, "mqtt", LONGEST_RETRY_S)
        self._home = home
        self._prefix = prefix
        self._counts = counts
        self._news: deque[Letter] = deque(maxlen=MOST_WAITING)
        self._outbox = Outbox(hass)
        self._contexts: dict[tuple[str, str], None] = {}
        self._work = asyncio.Event()
        self._announced = False
        self._throttle = Throttle(hass.loop, CONTEXT_EVERY_S)
        entry.async_on_unload(self._throttle.async_stop)
        entry.async_on_unload(home.async_follow(self._room_changed))
        for event, name in ((EVENT_EPISODE_STARTED, "started"), (EVENT_EPISODE_CLOSED, "closed")):
            entry.async_on_unload(hass.bus.async_listen(event, partial(self._episode, name)))
        entry.async_on_unload(
            mqtt.async_subscribe_connection_status(hass, self._connection_changed)
        )

    @callback
    def async_send(self, topic: str, message: MqttMessage) -> None:
        """Queue a message that is not worth keeping while the broker is down."""
        if not self.outage.cause:
            self._queue(self._news, Letter(topic, message))

    def _queue(self, letters: deque[Letter], letter: Letter) -> None:
        self._counts["mqtt_dropped"] += len(letters) == MOST_WAITING
        letters.append(letter)
        self._work.set()

    @callback
    def async_context_changed(self, kind: str, room_id: str) -> None:
        """Have a room's context sent."""
        if (context := (kind, room_id)) not in self._contexts:
            self._throttle.async_run(context, partial(self._queue_context, context))

    @callback
    def _room_changed(self, before: RoomState | None, room: RoomState | None) -> None:
        if not room:
            return
        if not before or before.occupancy != room.occupancy:
            self.async_context_changed("occupancy", room.id)
        if not before or before.light_level != room.light_level:
            self.async_context_changed("illuminance", room.id)
        if not before or before.lighting != room.lighting:
            self.async_context_changed("lighting", room.id)

    def _queue_context(self, context: tuple[str, str]) -> None:
        self._contexts[context] = None
        self._work.set()

    @callback
    def _episode(self, name: str, event: Event) -> None:
        message = {
            "location": event.data["area_id"],
            **event.data,
            "timestamp": messages.stamp(time.time()),
        }
        self._queue(self._outbox.letters, Letter(f"behavior/episode/{name}", message))

    @callback
    def _connection_changed(self, connected: bool) -> None:  # noqa: FBT001 - core's signature
        self._announced = False
        self._work.set()
        if not connected and not self._home.hass.is_stopping:
            self.outage.async_failed(ServerError(Fault.NO_BROKER))

    async def async_run(self) -> None:
        """Publish for as long as Jeeves runs."""
        await self._outbox.async_load()
        while True:
            self._work.clear()
            try:
                await self._async_publish_some()
            except ServerError, HomeAssistantError, KeyError:  # the last, with MQTT not set up
                self._announced = False
                self.outage.async_failed(ServerError(Fault.NO_BROKER))
                await asyncio.sleep(self.outage.retry_s)
            else:
                if not (self._news or self._outbox.letters or self._contexts):
                    await self._work.wait()

    async def async_stop(self) -> None:
        """Say that Jeeves has gone, and keep the episode events that are unsent."""
        self.outage.async_clear()
        if self._announced:
            with suppress(HomeAssistantError, TimeoutError):
                async with asyncio.timeout(1):
                    await self._async_status("offline")
        await self._outbox.async_save()

    async def _async_status(self, status: str) -> None:
        await mqtt.async_publish(
            self._home.hass, f"{self._prefix}/jeeves/status", status, retain=True
        )

    async def _async_publish_some(self) -> None:
        hass = self._home.hass
        if not mqtt.is_connected(hass):
            raise ServerError(Fault.NO_BROKER)
        if not self._announced:
            if self.outage.cause:
                await asyncio.sleep(REJOIN_S)
            await self._async_status("online")
            self._announced = True
            self.outage.async_recovered()
            self._contexts = dict.fromkeys(
                (kind, room) for room in self._home.states for kind in messages.CONTEXTS
            )
        news, episodes = _take(self._news), _take(self._outbox.letters)
        batch = [*news, *episodes, *self._take_contexts()]
        sending = [create_eager_task(self._async_publish(letter)) for letter in batch]
        results = await asyncio.gather(*sending)
        self._counts["mqtt_published"] += sum(results)
        if not all(results):
            sent = zip(episodes, results[len(news) :], strict=False)
            self._outbox.put_back([letter for letter, went in sent if not went])
            raise HomeAssistantError("not connected to the broker")

    def _take_contexts(self) -> Iterator[Letter]:
        home = self._home
        for kind, room_id in list(islice(self._contexts, AT_ONCE)):
            del self._contexts[kind, room_id]
            if room := home.states.get(room_id):
                message = messages.CONTEXTS[kind](home, room, time.time())
                yield Letter(f"context/{kind}/{room_id}", message)

    async def _async_publish(self, letter: Letter) -> bool:
        topic = f"{self._prefix}/{letter.topic}"
        try:
            await mqtt.async_publish(self._home.hass, topic, json_bytes(letter.message))
        except HomeAssistantError:
            return False
        return True


def _take(letters: deque[Letter]) -> list[Letter]:
    return [letters.popleft() for _ in range(min(AT_ONCE, len(letters)))]
