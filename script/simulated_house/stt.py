"""An ear for typed words, so that a satellite's pipeline can run with no speech engine."""

from collections.abc import AsyncIterable
from typing import override

from homeassistant.components import stt
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .audio import TYPED
from .entity import HouseEntity
from .house import HouseEntry


async def async_setup_entry(
    hass: HomeAssistant, entry: HouseEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the ear."""
    async_add_entities([TypedWords(entry.runtime_data, "Typed words")])


class TypedWords(HouseEntity, stt.SpeechToTextEntity):
    """Reads the text in a simulated satellite's stream, and hears nothing in real sound."""

    @property
    @override
    def supported_languages(self) -> list[str]:
        return ["en"]

    @property
    @override
    def supported_formats(self) -> list[stt.AudioFormats]:
        return [stt.AudioFormats.WAV]

    @property
    @override
    def supported_codecs(self) -> list[stt.AudioCodecs]:
        return [stt.AudioCodecs.PCM]

    @property
    @override
    def supported_bit_rates(self) -> list[stt.AudioBitRates]:
        return [stt.AudioBitRates.BITRATE_16]

    @property
    @override
    def supported_sample_rates(self) -> list[stt.AudioSampleRates]:
        return [stt.AudioSampleRates.SAMPLERATE_16000]

    @property
    @override
    def supported_channels(self) -> list[stt.AudioChannels]:
        return [stt.AudioChannels.CHANNEL_MONO]

    @property
    @override
    def audio_processing(self) -> stt.SpeechAudioProcessing:
        return stt.SpeechAudioProcessing(
            requires_external_vad=False,
            prefers_auto_gain_enabled=False,
            prefers_noise_reduction_enabled=False,
        )

    @override
    async def async_process_audio_stream(
        self, metadata: stt.SpeechMetadata, stream: AsyncIterable[bytes]
    ) -> stt.SpeechResult:
        data = b""
        async for chunk in stream:
            if not (data := data + chunk).startswith(TYPED):
                return stt.SpeechResult("", stt.SpeechResultState.SUCCESS)
        text = data.removeprefix(TYPED).rstrip(b"\0").decode()
        return stt.SpeechResult(text, stt.SpeechResultState.SUCCESS)
