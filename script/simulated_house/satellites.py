"""Voice satellites that run real pipelines. What they say shows in a sensor."""

import asyncio
from collections.abc import AsyncIterator
import time
from typing import Any, override

from homeassistant.components import tts
from homeassistant.components.assist_pipeline import PipelineEvent, PipelineEventType
from homeassistant.components.assist_satellite import (
    AssistSatelliteAnnouncement,
    AssistSatelliteConfiguration,
    AssistSatelliteEntity,
    AssistSatelliteEntityFeature,
)
from homeassistant.components.intent import async_register_timer_handler
from homeassistant.components.text import TextEntity
from homeassistant.components.timer_list import InMemoryTimerListEntity
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import MAX_LENGTH_STATE_STATE, EntityCategory

from .devices.fake import Fake
from .devices.sensors import Sensor
from .house import House
from .plan import Room
from .speech import async_sound_of, in_chunks

RINGING = "(A timer rings)"
CUT_OFF = "(The conversation was cut off)"
WORD_S = 0.1  # a brisk speaker, for the tests' sake
OPENS_AFTER_S = 0.3  # a real one is idle between its question and listening for the answer
LISTENS_FOR_S = 10
_STAGES = {
    "hearing": (PipelineEventType.STT_START, PipelineEventType.STT_END),
    "agent": (PipelineEventType.INTENT_START, PipelineEventType.INTENT_END),
}


def add_satellite(house: House, name: str, room: Room) -> None:
    """Add a satellite, with a box to type what it would hear and a sensor for what it says."""
    satellite = house.add(Satellite, name, room)
    satellite.entry = house.entry
    satellite.said = house.add(Said, name, room, "Said")
    house.add(Microphone, name, room, "Say").satellite = satellite
    if room.timer_list:
        satellite.timer_list = house.add(Timers, name, room, "Timers")


class Said(Sensor):
    """A satellite's last words. The attributes hold them uncut, and count repeats."""

    usual = (("message", ""), ("count", 0), ("heard", ""), ("seconds", {}))
    _attr_entity_category = EntityCategory.DIAGNOSTIC
    _attr_icon = "mdi:message-text"

    @property
    @override
    def native_value(self) -> str:
        return str(self.value("message"))[:MAX_LENGTH_STATE_STATE]

    @property
    @override
    def extra_state_attributes(self) -> dict[str, Any]:
        return {name: self.value(name) for name, _ in self.usual}

    def note(self, message: str, heard: str = "", **seconds: float) -> None:
        """Note what was said and, of a reply, what was heard and what each stage took."""
        self.report(message=message, count=self.value("count") + 1, heard=heard, seconds=seconds)


class Microphone(Fake, TextEntity):
    """Stands in for the wake word and the voice that follows it: from a room, and with no user."""

    _attr_entity_category = EntityCategory.CONFIG
    _attr_icon = "mdi:microphone"
    _attr_native_value = ""
    satellite: Satellite

    @override
    async def async_set_value(self, value: str) -> None:
        if value.strip():
            await self.satellite.async_hear(value)


class Timers(Fake, InMemoryTimerListEntity):
    """Counts down in Home Assistant, as ESPHome's timers do."""

    def __init__(self, *description: Any) -> None:
        """Start with no timers."""
        Fake.__init__(self, *description)
        InMemoryTimerListEntity.__init__(self)


class Satellite(Fake, AssistSatelliteEntity):
    """It shows how many timers it has, from its list or else as their handler."""

    usual = (("timers", set()),)
    _attr_supported_features = AssistSatelliteEntityFeature.ANNOUNCE
    entry: ConfigEntry
    said: Said
    timer_list: Timers | None = None
    _events: dict[PipelineEventType, tuple[float, dict[str, Any]]]
    _listening: asyncio.Task[None] | None = None

    @property
    @override
    def extra_state_attributes(self) -> dict[str, int]:
        return {"timers": len(self.value("timers"))}

    @override
    async def async_added_to_hass(self) -> None:
        await super().async_added_to_hass()
        self._events = {}
        if self.timer_list:
            stop = self.timer_list.async_subscribe_updates(
                lambda event: self._timer_changed(event.event_type, event.item.timer_id)
            )
            self.async_on_remove(stop)
        elif self.device_entry:
            stop = async_register_timer_handler(
                self.hass, self.device_entry.id, lambda kind, t: self._timer_changed(kind, t.id)
            )
            self.async_on_remove(stop)

    def _timer_changed(self, event: str, timer_id: str) -> None:
        if event in {"cancelled", "finished", "removed"}:
            self.report(timers=self.value("timers") - {timer_id})
        else:
            self.report(timers=self.value("timers") | {timer_id})
        if event == "finished":
            self.said.note(RINGING)

    async def async_hear(self, text: str) -> None:
        """Run the preferred pipeline on a sentence, and return when the reply has been played."""
        sound = await async_sound_of(self.hass, text)
        if self._listening:
            self._listening.cancel()
        self._events = {}
        # An announcement cancels the run, and with it whoever awaits that.
        run = self.entry.async_create_background_task(
            self.hass, self.async_accept_pipeline_from_satellite(in_chunks(sound)), self.entity_id
        )
        await asyncio.wait([run])
        if run.cancelled():
            self.said.note(CUT_OFF)
        else:
            run.result()
            await self._async_reply()

    async def _async_reply(self) -> None:
        data = {kind: data for kind, (_, data) in self._events.items()}
        heard = data.get(PipelineEventType.STT_END, {}).get("stt_output", {}).get("text", "")
        if PipelineEventType.INTENT_END not in data:
            error = data.get(PipelineEventType.ERROR, {}).get("message")
            self.said.note(f"({error})", heard)
            return
        output = data[PipelineEventType.INTENT_END]["intent_output"]
        words = output["response"]["speech"].get("plain", {}).get("speech", "")
        seconds = {
            stage: self._events[end][0] - self._events[start][0]
            for stage, (start, end) in _STAGES.items()
        }
        try:
            if token := data.get(PipelineEventType.TTS_END, {}).get("tts_output", {}).get("token"):
                seconds["voice"] = await self._async_fetch(token)
            self.said.note(words, heard, **seconds)
            await asyncio.sleep(WORD_S * len(words.split()))
        finally:
            self.tts_response_finished()
        if output["continue_conversation"]:
            self._listening = self.entry.async_create_background_task(
                self.hass, self._async_listen_on(), self.entity_id
            )

    async def _async_fetch(self, token: str) -> float:
        """Fetch a reply's audio, and return how long after the agent's answer it began."""
        arrivals = []
        if stream := tts.async_get_stream(self.hass, token):
            arrivals = [time.monotonic() async for _ in stream.async_stream_result()]
        answered, _ = self._events[PipelineEventType.INTENT_END]
        return min(arrivals, default=answered) - answered

    async def _async_listen_on(self) -> None:
        """Keep the microphone open for an answer, until one is typed or it gives up."""

        async def silence() -> AsyncIterator[bytes]:
            await asyncio.sleep(LISTENS_FOR_S)
            yield b""

        await asyncio.sleep(OPENS_AFTER_S)
        await self.async_accept_pipeline_from_satellite(silence())

    @override
    async def async_announce(self, announcement: AssistSatelliteAnnouncement) -> None:
        self.said.note(announcement.message)
        await asyncio.sleep(WORD_S * len(announcement.message.split()))

    @override
    def async_get_configuration(self) -> AssistSatelliteConfiguration:
        return AssistSatelliteConfiguration([], [], 0)

    @override
    async def async_set_configuration(self, config: AssistSatelliteConfiguration) -> None:
        """Do nothing: there are no wake words to choose."""

    @override
    def on_pipeline_event(self, event: PipelineEvent) -> None:
        self._events[event.type] = time.monotonic(), event.data or {}
