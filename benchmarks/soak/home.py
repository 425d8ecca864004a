"""The home in its Home Assistant: devices that can be worked, and an agent to talk to."""

from collections.abc import Callable
from contextlib import suppress
import json
from pathlib import Path
from typing import Any, override

from homeassistant.components import conversation, mqtt, persistent_notification
from homeassistant.core import Context, Event, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import entity_registry as er, intent, issue_registry as ir

from benchmarks.harness import DOMAIN, Clock, FakeRoom, Harness
from script import servers

from .building import EXTRAS, ROOMS
from .happenings import Happening, What
from .notes import Brief, Seen, Sighting

LAMP_LUX = 120
_WATCHED = {
    "jeeves_job_due": (Seen.REMINDER_FIRED, "id"),
    "jeeves_episode_closed": (Seen.EPISODE_CLOSED, "episode_id"),
}


class SoakedHome(Harness):
    """Reports each reminder and each closed episode."""

    def __init__(self, brief: Brief, clock: Clock, tell: Callable[[Sighting], None]) -> None:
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
            entries.async_update_entry(self.entry, options={**self.entry.options, **options})
            await self.settle()

    @callback
    def _saw(self, event: Event) -> None:
        kind, field = _WATCHED[str(event.event_type)]
        self._tell(Sighting(kind, event.data[field]))

    async def work_device(self, happening: Happening) -> None:
        """Have a device report, as if of its own accord."""
        subject, value = happening.subject, happening.value
        match happening.what:
            case What.MOTION:
                self._named[subject].motion.report(on=value)
                if not value:
                    self._read_light(subject)
            case What.DAYLIGHT:
                self._daylight[subject] = value
                self._read_light(subject)
            case What.WALL_SWITCH:
                lamp = self._named[subject].lamp
                lamp.async_set_context(Context())
                await (lamp.async_turn_on(brightness=value) if value else lamp.async_turn_off())
            case What.STATE if before := self.hass.states.get(subject):
                self.hass.states.async_set(subject, value[0], before.attributes | value[1])
            case What.RAW_MESSAGE if self._brief.broker_port and mqtt.is_connected(self.hass):
                with suppress(HomeAssistantError):
                    await mqtt.async_publish(self.hass, subject, json.dumps({"value": value}))

    def _read_light(self, name: str) -> None:
        room = self._named[name]
        lamp = LAMP_LUX * (room.lamp.brightness or 0) / 255 if room.lamp.is_on else 0
        if (lux := round(self._daylight[name] + lamp + 1)) != room.lux.native_value:
            room.lux.report(lux)

    async def say(self, text: str) -> tuple[bool, str]:
        """Return whether Jeeves took a sentence, and its reply."""
        entities = er.async_entries_for_config_entry(er.async_get(self.hass), self.entry.entry_id)
        agent = next(entity for entity in entities if entity.domain == conversation.DOMAIN)
        result = await conversation.async_converse(
            self.hass, text, self._conversation_id, Context(), "en", agent.entity_id
        )
        self._conversation_id, response = result.conversation_id, result.response
        taken = response.response_type is not intent.IntentResponseType.ERROR
        return taken, response.speech.get("plain", {}).get("speech", "")

    async def facts_about(self, thing: str) -> list[str]:
        """Return what Jeeves recalls having been told."""
        found: Any = await self.hass.services.async_call(
            DOMAIN, "recall", {"query": thing, "limit": 100}, blocking=True, return_response=True
        )
        return [entry["text"] for entry in found["entries"] if entry["kind"] == "fact"]

    async def ask_for_episodes(self) -> None:
        """Ask, as that has Jeeves write those that it was gathering for the file."""
        if self.hass.services.has_service(DOMAIN, "get_episodes"):
            with suppress(HomeAssistantError):  # an outage that lasts is reported by itself
                await self.hass.services.async_call(
                    DOMAIN, "get_episodes", {"limit": 1}, blocking=True, return_response=True
                )

    def outages(self) -> list[str]:
        """Return Jeeves's repair issues about servers."""
        issues = ir.async_get(self.hass).issues
        return [name for domain, name in issues if domain == DOMAIN and name.endswith("_down")]

    def read_notifications(self) -> None:
        """Dismiss the reminders, as somebody would who had read them."""
        persistent_notification.async_dismiss_all(self.hass)
