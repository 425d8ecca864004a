"""The subscription that keeps an open page current. With no page open, it costs nothing."""

import asyncio
from collections.abc import Collection, Iterator
from functools import partial
import time
from typing import Any

from homeassistant.auth.permissions.const import POLICY_READ
from homeassistant.components import websocket_api
from homeassistant.config_entries import SIGNAL_CONFIG_ENTRY_CHANGED, ConfigEntry
from homeassistant.core import CALLBACK_TYPE, Event, HomeAssistant, callback
from homeassistant.helpers import area_registry as ar, entity_registry as er, floor_registry as fr
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.event import async_track_state_change_event

from ...const import DOMAIN
from ...home.state import RoomState
from ...memory.entries import Entry, Speaker
from ...runtime import Jeeves
from ...services.targets import async_may
from ..glance import glance

GATHER_FOR_S = 0.2


class Subscription:
    """Sends the rooms that have changed, and names the stale lists. It outlives reloads."""

    def __init__(
        self, hass: HomeAssistant, connection: websocket_api.ActiveConnection, message_id: int
    ) -> None:
        """Start by sending everything."""
        self._hass = hass
        self._user = connection.user
        self._send = partial(connection.send_event, message_id)
        self._jeeves: Jeeves | None = None
        self._stops: list[CALLBACK_TYPE] = []
        self._rooms: set[str] = set()
        self._stale: set[str] = set()
        self._sent_rooms: dict[str, dict[str, Any]] = {}
        self._sent_modes: dict[str, bool] = {}
        self._send_whole = True
        self._timer: asyncio.TimerHandle | None = None
        self._stop_following = async_dispatcher_connect(
            hass, SIGNAL_CONFIG_ENTRY_CHANGED, self._entry_changed
        )
        self._attach()

    @callback
    def async_stop(self) -> None:
        """Stop sending."""
        self._stop_following()
        self._detach()

    def _running(self) -> Jeeves | None:
        entries = self._hass.config_entries.async_loaded_entries(DOMAIN)
        return entries[0].runtime_data if entries else None

    @callback
    def _entry_changed(self, _: object, entry: ConfigEntry) -> None:
        if entry.domain == DOMAIN and self._running() is not self._jeeves:
            self._detach()
            self._attach()

    def _attach(self) -> None:
        self._jeeves = jeeves = self._running()
        if jeeves:
            self._stops.extend(self._listen(jeeves))
            self._rooms.update(jeeves.home.states)
        self._send_whole = True
        self._flush()

    def _detach(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._rooms.clear()
        self._sent_rooms.clear()
        while self._stops:
            self._stops.pop()()

    def _listen(self, jeeves: Jeeves) -> Iterator[CALLBACK_TYPE]:
        home, assistant = jeeves.home, jeeves.assistant
        yield home.async_follow(self._room_changed)
        yield jeeves.behavior.async_follow(lambda room_id: self._changed(rooms=[room_id]))
        own = er.async_entries_for_config_entry(er.async_get(self._hass), home.entry.entry_id)
        switches = [entity.entity_id for entity in own if entity.domain == "switch"]
        yield async_track_state_change_event(self._hass, switches, self._all_changed)
        yield self._hass.bus.async_listen(ar.EVENT_AREA_REGISTRY_UPDATED, self._all_changed)
        yield self._hass.bus.async_listen(fr.EVENT_FLOOR_REGISTRY_UPDATED, self._all_changed)
        yield assistant.deps.memory.async_listen(self._memory_changed)
        yield assistant.deps.schedule.async_listen(partial(self._changed, stale=["reminders"]))
        yield assistant.deps.rulebook.async_listen(
            lambda _: self._changed(stale=["rules", "turns"])
        )
        assistant.threads.listeners.append(turned := partial(self._changed, stale=["turns"]))
        yield partial(assistant.threads.listeners.remove, turned)

    @callback
    def _room_changed(self, before: RoomState | None, after: RoomState | None) -> None:
        if after:
            self._changed(rooms=[after.id])
        elif self._jeeves:  # a page learns that a room has gone by being sent them all afresh
            self._sent_rooms.clear()
            self._send_whole = True
            self._changed(rooms=self._jeeves.home.states)

    @callback
    def _all_changed(self, _: Event[Any]) -> None:
        self._changed(rooms=self._jeeves.home.states if self._jeeves else ())

    def _memory_changed(self, added: Collection[Entry], removed: Collection[Entry]) -> None:
        speaker = Speaker(user_id=self._user.id)
        if any(entry.visible_to(speaker) for entry in (*added, *removed)):
            self._changed(stale=["memories", "turns"])

    def _changed(self, *, rooms: Collection[str] = (), stale: Collection[str] = ()) -> None:
        self._rooms.update(rooms)
        self._stale.update(stale)
        self._timer = self._timer or self._hass.loop.call_later(GATHER_FOR_S, self._flush)

    def _flush(self) -> None:
        whole, self._send_whole = self._send_whole, False
        jeeves, rooms, stale = self._jeeves, self._rooms, self._stale
        self._timer, self._rooms, self._stale = None, set(), set()
        if not jeeves:
            self._send({"running": False})
            return
        modes = {"paused": jeeves.home.household.paused, "guests": jeeves.home.household.guests}
        changed = list(self._changed_glances(jeeves, rooms))
        if whole or changed or stale or modes != self._sent_modes:
            self._sent_modes = modes
            news = {"running": True, "whole": whole, "now": time.time(), **modes}
            self._send(news | {"rooms": changed, "stale": sorted(stale)})

    def _changed_glances(self, jeeves: Jeeves, rooms: set[str]) -> Iterator[dict[str, Any]]:
        """Most readings change nothing that a card shows."""
        for room_id in sorted(rooms):
            room = jeeves.home.states.get(room_id)
            if not room or not async_may(self._hass, self._user, room, POLICY_READ):
                continue
            if (seen := glance(jeeves, room, self._user)) != self._sent_rooms.get(room_id):
                self._sent_rooms[room_id] = seen
                yield seen


@websocket_api.websocket_command({"type": f"{DOMAIN}/subscribe"})
@callback
def subscribe(
    hass: HomeAssistant, connection: websocket_api.ActiveConnection, msg: dict[str, Any]
) -> None:
    """Follow the rooms that the user may read."""
    connection.send_result(msg["id"])
    connection.subscriptions[msg["id"]] = Subscription(hass, connection, msg["id"]).async_stop


COMMANDS = (subscribe,)
