"""The home in its Home Assistant, with a method for each step of a day."""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import suppress
import gc
import json
import os
import sys
import threading
from typing import Any, NamedTuple, NoReturn, override

from homeassistant.components import mqtt, persistent_notification
from homeassistant.core import Context, Event, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import issue_registry as ir
from homeassistant.util import slugify
import psutil

from benchmarks.harness import DOMAIN, MINUTE, Clock, Harness, resident_mb, speech_of

from .building import EXTRAS, ROOMS
from .pace import Pace

LAMP_LUX = 120
MOST_RULES = 20
UNLOADED_FOR_S = 6 * MINUTE  # long enough for core's own delayed saves and chat sessions to end
# The events that are counted, and the field that tells them apart.
_EVENTS = {"jeeves_job_due": "id", "jeeves_rule_ran": "rule", "jeeves_episode_closed": "episode_id"}
# Whatever is left of a run keeps one of these alive, be it a task, a timer or a listener.
_RUNNING_PARTS = ("Home", "Archive", "Assistant", "Schedule", "Memory", "RecordStore", "ServerLink")


class Brief(NamedTuple):
    """What one Home Assistant process is to live through."""

    config_dir: str
    start: float  # in seconds from the first midnight
    days: int
    options: dict[str, Any] | None  # Jeeves's, or None for the home without it
    broker_port: int | None
    hung: bool


def places_of(thing: str, facts: Iterable[str]) -> str | None:
    """Return where some facts say that a thing is. A fact that is there twice shows twice."""
    return " ".join(fact.split()[-1] for fact in facts if thing in fact) or None


class Home(Harness):
    """Tells the record all that it does, and all that Jeeves promises."""

    def __init__(self, brief: Brief, clock: Clock, record: Callable[..., None]) -> None:
        """Describe the home. `record` takes the name of a method of `Record`, and its arguments."""
        super().__init__(brief.config_dir, clock, ROOMS, EXTRAS)
        self.pace = Pace(clock, hung=brief.hung)
        self.with_jeeves = bool(brief.options)
        self._brief, self._record = brief, record
        self._daylight = dict.fromkeys(ROOMS, 0.0)
        self._conversation_id: str | None = None

    @override
    async def furnish(self) -> None:
        await super().furnish()
        for event_type in _EVENTS:
            self.hass.bus.async_listen(event_type, self._count)
        if self.hass.config_entries.async_entries(mqtt.DOMAIN):
            await self.set_up(mqtt.DOMAIN)

    @callback
    def _count(self, event: Event) -> None:
        self._record("count", event.event_type, event.data[_EVENTS[str(event.event_type)]])

    async def install(self) -> None:
        """Add MQTT and Jeeves, if they are wanted."""
        if port := self._brief.broker_port:
            await self.add_mqtt(port)
        if options := self._brief.options:
            await self.add_jeeves()
            await self.set_options(**options)

    async def start_moving(self, room: str) -> None:
        """Set a motion sensor off."""
        self.rooms[room].motion.report(is_on=True)

    async def stop_moving(self, room: str) -> None:
        """Have a motion sensor clear, and its light sensor report with it."""
        self.rooms[room].motion.report(is_on=False)
        await self.set_daylight(room, self._daylight[room])

    async def set_daylight(self, name: str, daylight: float) -> None:
        """Have a light sensor report the daylight and the lamp, if that is news."""
        room, self._daylight[name] = self.rooms[name], daylight
        lux = round(daylight + LAMP_LUX * room.lamp.brightness / 255 + 1)
        if lux != room.lux.native_value:
            room.lux.report(native_value=lux)

    async def work_switch(self, room: str, level: int) -> None:
        """Set a lamp by hand."""
        lamp = self.rooms[room].lamp
        lamp.async_set_context(Context())
        await (lamp.async_turn_on(brightness=level) if level else lamp.async_turn_off())

    async def set_state(self, entity_id: str, state: str, attributes: Any = None) -> None:
        """Change an entity that has nothing behind it."""
        if before := self.hass.states.get(entity_id):
            self.hass.states.async_set(entity_id, state, before.attributes | (attributes or {}))

    async def publish_humidity(self, room: str, percent: int) -> None:
        """Send a raw reading, as an outside sensor would, if the broker is up."""
        if self._brief.broker_port and mqtt.is_connected(self.hass):
            topic = f"automation/raw/humidity/{slugify(room)}"
            with suppress(HomeAssistantError):
                await mqtt.async_publish(self.hass, topic, json.dumps({"value": percent}))

    async def say(self, text: str, language: str = "en", promise: tuple[Any, ...] = ()) -> None:
        """Say something. With a promise to record, a refusal doesn't count as an answer."""

        async def turn() -> None:
            self._record("count", "turns")
            result = await self.converse(text, self._conversation_id, language)
            self._conversation_id = result.conversation_id
            if promise and result.response.error_code:
                self._record("count", "refusals", f"{text}: {speech_of(result)}")
                return
            self._record("count", "answers")
            if promise:
                self._record(*promise)

        # Not awaited, as a hung server's deadline needs the clock to move.
        self.hass.async_create_background_task(turn(), "say")
        await self.pace.quiet()

    async def remember(self, thing: str, place: str) -> None:
        """Say where something is."""
        text = f"remember that the {thing} is in the {place}"
        await self.say(text, promise=("expect", "memories", thing, place))

    async def forget(self, thing: str) -> None:
        """Take that back."""
        await self.say(f"forget where the {thing} is", promise=("expect", "memories", thing, None))

    async def set_reminder(self, text: str) -> None:
        """Ask for a reminder or an alarm."""
        await self.say(text, promise=("count", "reminders"))

    async def set_rule(self, text: str) -> None:
        """Add a rule, and delete the oldest if there are too many."""
        for rule in (await self.act("set_rule", text=text))["rules"]:
            self._record("expect", "rules", rule["id"], "kept")
        for rule_id in (await self._rule_ids())[:-MOST_RULES]:
            await self.act("delete_rule", id=rule_id)
            self._record("expect", "rules", rule_id, None)

    async def _rule_ids(self) -> list[str]:
        return sorted(rule["id"] for rule in (await self.act("list_rules"))["rules"])

    async def set_target_lux(self, room: str, lux: int) -> None:
        """Change one of a room's settings."""
        await self.act("configure_room", area_id=slugify(room), target_lux=lux)
        self._record("expect", "settings", room, lux)

    async def upset(self, how: str, server: str) -> None:
        """Have a server killed, hung or mended."""
        await self.pace.quiet()
        self._record("upset", how, server)
        self.pace.hung = how == "hung"

    async def reload(self) -> None:
        """Reload Jeeves."""
        if self.with_jeeves:
            await self.hass.config_entries.async_reload(self.entry.entry_id)
            self._record("count", "upsets", "reloads")

    async def shut_down(self, until: float) -> None:
        """Stop cleanly."""
        self._record("restart", until, "restarts")
        await self.stop()
        self.exit()

    async def cut_power(self, until: float) -> None:
        """Stop with no warning."""
        self._record("restart", until, "power cuts")
        self.exit()

    def exit(self) -> NoReturn:
        """End the process at once, as a thread may still be waiting for a hung server."""
        os._exit(0)

    async def take_census(self) -> None:
        """Unload Jeeves for a while, and count all that it might have left behind."""
        if not self.with_jeeves:
            return
        await self.hass.config_entries.async_unload(self.entry.entry_id)
        await self.pace.until(self.clock.time() + UNLOADED_FOR_S)
        gc.collect()
        counts = {
            "tasks": len(asyncio.all_tasks()),
            "timers": sum(not timer.cancelled() for timer in self.timers),
            "listeners": sum(self.hass.bus.async_listeners().values()),
            "threads": sum("Worker" not in thread.name for thread in threading.enumerate()),
            "open files": psutil.Process().num_fds(),
            "parts of Jeeves": sum(
                kind.__name__ in _RUNNING_PARTS and kind.__module__.startswith("custom_components")
                for kind in map(type, gc.get_objects())
            ),
        }
        self._record("census", counts)
        await self.hass.config_entries.async_setup(self.entry.entry_id)

    async def end_day(self, things: Iterable[str]) -> None:
        """Dismiss the day's reminders, have all that Jeeves holds checked, and note the memory."""
        persistent_notification.async_dismiss_all(self.hass)
        if self.with_jeeves:
            await self._audit(things)
        self._record("end_day", resident_mb(), sys.getallocatedblocks())

    async def _audit(self, things: Iterable[str]) -> None:
        places = {}
        for thing in things:
            found = (await self.act("recall", query=thing, limit=100))["entries"]
            places[thing] = places_of(thing, (e["text"] for e in found if e["kind"] == "fact"))
        self._record("compare", "memories", places)
        self._record("compare", "rules", dict.fromkeys(await self._rule_ids(), "kept"))
        settings = {r.title: r.data.get("target_lux") for r in self.entry.subentries.values()}
        self._record("compare", "settings", settings)
        # Asking has Jeeves write the episodes that it was gathering. An outage is counted below.
        with suppress(HomeAssistantError):
            await self.act("get_episodes", limit=1)
        for domain, issue in ir.async_get(self.hass).issues:
            if domain == DOMAIN and issue.endswith("_down"):
                self._record("count", "outages", issue)
        self._record("inspect_storage")
