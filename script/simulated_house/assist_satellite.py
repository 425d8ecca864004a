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
from homeassistant.components.intent import TimerEventType, TimerInfo, async_register_timer_handler
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .audio import async_sound_of, in_chunks
from .entity import HouseEntity
from .house import CUT_OFF, HouseEntry
from .plan import ROOMS, Room

WORD_S = 0.1  # a brisk speaker, for the tests' sake
OPENS_AFTER_S = 0.3  # a real one is idle between its question and listening for the answer
LISTENS_FOR_S = 10
_STAGES = {
    "hearing": (PipelineEventType.STT_START, PipelineEventType.STT_END),
    "agent": (PipelineEventType.INTENT_START, PipelineEventType.INTENT_END),
}


async def async_setup_entry(
    hass: HomeAssistant, entry: HouseEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the satellites."""
    async_add_entities(Satellite(entry, room.satellite, room) for room in ROOMS if room.satellite)


class Satellite(HouseEntity, AssistSatelliteEntity):
    """Its text entity stands in for the wake word and the voice that follows it."""

    _attr_supported_features = AssistSatelliteEntityFeature.ANNOUNCE

    def __init__(self, entry: HouseEntry, name: str, room: Room) -> None:
        """Stand in a room."""
        super().__init__(entry.runtime_data, name, room)
        self._entry = entry
        self._has_timer_list = room.timer_list
        self._events: dict[PipelineEventType, tuple[float, dict[str, Any]]] = {}
        self._listening: asyncio.Task[None] | None = None
        self.house.microphones[name] = self.async_hear

    @property
    @override
    def extra_state_attributes(self) -> dict[str, int]:
        """How many timers it shows."""
        return {"timers": len(self.house.timers[self.key])}

    @property
    @override
    def reading(self) -> object:
        return self.state, self.extra_state_attributes

    @override
    async def async_added_to_hass(self) -> None:
        await super().async_added_to_hass()
        if self.device_entry and not self._has_timer_list:
            self.async_on_remove(
                async_register_timer_handler(self.hass, self.device_entry.id, self._timer_changed)
            )

    @callback
    def _timer_changed(self, event: TimerEventType, timer: TimerInfo) -> None:
        self.house.hear_of_timer(self.key, timer.id, event)

    async def async_hear(self, text: str) -> None:
        """Run the preferred pipeline on a sentence, and return when the reply has been played."""
        sound = await async_sound_of(self.hass, text)
        if self._listening:
            self._listening.cancel()
        self._events = {}
        # An announcement cancels the run, and with it whoever awaits that.
        run = self._entry.async_create_background_task(
            self.hass, self.async_accept_pipeline_from_satellite(in_chunks(sound)), self.key
        )
        await asyncio.wait([run])
        if run.cancelled():
            self.house.speak(self.key, CUT_OFF)
        else:
            run.result()
            await self._async_reply()

    async def _async_reply(self) -> None:
        data = {kind: data for kind, (_, data) in self._events.items()}
        heard = data.get(PipelineEventType.STT_END, {}).get("stt_output", {}).get("text", "")
        if PipelineEventType.INTENT_END not in data:
            error = data.get(PipelineEventType.ERROR, {}).get("message")
            self.house.speak(self.key, f"({error})", heard=heard)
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
            self.house.speak(self.key, words, heard=heard, seconds=seconds)
            await asyncio.sleep(WORD_S * len(words.split()))
        finally:
            self.tts_response_finished()
        if output["continue_conversation"]:
            self._listening = self._entry.async_create_background_task(
                self.hass, self._async_listen_on(), self.key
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
        self.house.speak(self.key, announcement.message)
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
