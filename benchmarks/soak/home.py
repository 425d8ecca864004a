"""The home in its Home Assistant: devices to work, an agent to talk to, and what it holds."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
import gc
import json
from pathlib import Path
import threading
from typing import override

from homeassistant.components import mqtt, persistent_notification
from homeassistant.core import Context, Event, HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import intent, issue_registry as ir
import psutil

from benchmarks.harness import DOMAIN, Clock, FakeRoom, Harness
from script import servers

from .building import EXTRAS, ROOMS
from .messages import Action, Brief, Observation, Seen, Step

LAMP_LUX = 120
MOST_RULES = 20
_WATCHED = {
    "jeeves_job_due": (Seen.REMINDER_FIRED, "id"),
    "jeeves_rule_ran": (Seen.RULE_RAN, "rule"),
    "jeeves_episode_closed": (Seen.EPISODE_CLOSED, "episode_id"),
}

# Whatever is left of a run keeps one of these alive, be it a task, a timer or a listener.
_RUNNING_PARTS = ("Home", "Archive", "Assistant", "Schedule", "Memory", "RecordStore", "ServerLink")


class SoakedHome(Harness):
    """Reports each reminder, alarm, rule run and closed episode."""

    def __init__(self, brief: Brief, clock: Clock, tell: Callable[[Observation], None]) -> None:
        """Describe the home."""
        super().__init__(brief.config_dir, clock, ROOMS, EXTRAS)
        Path(brief.config_dir, "configuration.yaml").touch()
        self._brief = brief
        self._tell = tell
        self._named: dict[str, FakeRoom] = {}
        self._daylight = dict.fromkeys(ROOMS, 0.0)
        self._conversation_id: str | None = None

    @override
    async def furnish(self) -> None:
        await super().furnish()
        self._named = {room.name: room for room in self.rooms}
        for event_type in _WATCHED:
            self.hass.bus.async_listen(event_type, self._saw)
        if self.hass.config_entries.async_entries(mqtt.DOMAIN):
            await self.set_up(mqtt.DOMAIN)

    async def install(self) -> None:
        """Add MQTT and Jeeves, if they are wanted."""
        entries = self.hass.config_entries
        if port := self._brief.broker_port:
            form = await entries.flow.async_init(mqtt.DOMAIN, context={"source": "user"})
            await entries.flow.async_configure(form["flow_id"], servers.mqtt_answers(port))
        if options := self._brief.options:
            await self.add_jeeves()
            await self.set_options(**options)

    @callback
    def _saw(self, event: Event) -> None:
        kind, field = _WATCHED[str(event.event_type)]
        self._tell(Observation(kind, event.data[field]))

    async def work_device(self, step: Step) -> None:
        """Have a device report, as if of its own accord."""
        subject, value = step.subject, step.value
        match step.action:
            case Action.MOTION:
                self._named[subject].motion.report(is_on=value)
                if not value:
                    self._read_light(subject)
            case Action.DAYLIGHT:
                self._daylight[subject] = value
                self._read_light(subject)
            case Action.WALL_SWITCH:
                lamp = self._named[subject].lamp
                lamp.async_set_context(Context())
                await (lamp.async_turn_on(brightness=value) if value else lamp.async_turn_off())
            case Action.STATE if before := self.hass.states.get(subject):
                self.hass.states.async_set(subject, value[0], before.attributes | value[1])
            case Action.RAW_MESSAGE if self._brief.broker_port and mqtt.is_connected(self.hass):
                with suppress(HomeAssistantError):
                    await mqtt.async_publish(self.hass, subject, json.dumps({"value": value}))

    def _read_light(self, name: str) -> None:
        room = self._named[name]
        lamp = LAMP_LUX * (room.lamp.brightness or 0) / 255 if room.lamp.is_on else 0
        if (lux := round(self._daylight[name] + lamp + 1)) != room.lux.native_value:
            room.lux.report(native_value=lux)

    async def say(self, text: str, language: str) -> tuple[bool, str]:
        """Return whether Jeeves took a sentence, and its reply."""
        result = await self.converse(text, self._conversation_id, language)
        self._conversation_id, response = result.conversation_id, result.response
        taken = response.response_type is not intent.IntentResponseType.ERROR
        return taken, response.speech.get("plain", {}).get("speech", "")

    async def facts_about(self, thing: str) -> list[str]:
        """Return what Jeeves recalls having been told."""
        found = await self.act("recall", query=thing, limit=100)
        return [entry["text"] for entry in found["entries"] if entry["kind"] == "fact"]

    async def rule_ids(self) -> list[str]:
        """Return the rules' ids, oldest first."""
        return sorted(rule["id"] for rule in (await self.act("list_rules"))["rules"])

    async def set_rule(self, text: str) -> None:
        """Add a rule, and delete the oldest if there are too many."""
        for rule in (await self.act("set_rule", text=text))["rules"]:
            self._tell(Observation(Seen.RULE_SET, rule["id"]))
        for rule_id in (await self.rule_ids())[:-MOST_RULES]:
            await self.act("delete_rule", id=rule_id)
            self._tell(Observation(Seen.RULE_DELETED, rule_id))

    def target_lux(self) -> dict[str, float]:
        """Return the setting that is changed, for each room that has it."""
        entries = self.hass.config_entries.async_entries(DOMAIN)
        rooms = (room for entry in entries for room in entry.subentries.values())
        return {room.title: lux for room in rooms if (lux := room.data.get("target_lux"))}

    async def ask_for_episodes(self) -> None:
        """Ask, as that has Jeeves write those that it was gathering for the file."""
        if self.hass.services.has_service(DOMAIN, "get_episodes"):
            with suppress(HomeAssistantError):  # an outage that lasts is reported by itself
                await self.act("get_episodes", limit=1)

    def outages(self) -> list[str]:
        """Return Jeeves's repair issues about servers."""
        issues = ir.async_get(self.hass).issues
        return [name for domain, name in issues if domain == DOMAIN and name.endswith("_down")]

    def read_notifications(self) -> None:
        """Dismiss the reminders, as somebody would who had read them."""
        persistent_notification.async_dismiss_all(self.hass)


def census(hass: HomeAssistant) -> dict[str, int]:
    """Count all that an unloaded integration might have left behind."""
    gc.collect()
    kinds = map(type, gc.get_objects())
    return {
        "tasks": len(asyncio.all_tasks()),
        "timers": sum(not timer.cancelled() for timer in vars(hass.loop)["_scheduled"]),
        "listeners": sum(hass.bus.async_listeners().values()),
        "threads": sum("Worker" not in thread.name for thread in threading.enumerate()),
        "open files": psutil.Process().num_fds(),
        "parts of Jeeves": sum(
            kind.__name__ in _RUNNING_PARTS and kind.__module__.startswith("custom_components")
            for kind in kinds
        ),
    }
