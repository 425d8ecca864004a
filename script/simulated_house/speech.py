"""Speech with no engines: typed words in place of sound, an ear for them, and a silent voice."""

# ruff: noqa: RUF012 - core wants lists

from collections.abc import AsyncIterable, AsyncIterator
from io import BytesIO
from typing import Any, override
import wave

from homeassistant.components import assist_pipeline, stt, tts
from homeassistant.core import HomeAssistant

from .devices.fake import Fake

LANGUAGES = ["en", "de", "es", "fr", "nl"]
TYPED_EAR = "stt.typed_words"
TYPED = b"typed:"  # begins a stream that holds text in place of sound
RATE, WIDTH = 16_000, 2
CHUNK = RATE * WIDTH // 100  # core takes ten milliseconds at a time
BEFORE, AFTER = bytes(30 * CHUNK), bytes(150 * CHUNK)  # the silence by which core finds the speech
# Empty MP3 frames. Any other format would be converted, which takes ffmpeg.
SILENCE = (b"\xff\xfb\x90\x64" + bytes(413)) * 10
_FORMAT = {
    tts.ATTR_PREFERRED_FORMAT: "wav",
    tts.ATTR_PREFERRED_SAMPLE_RATE: RATE,
    tts.ATTR_PREFERRED_SAMPLE_CHANNELS: 1,
    tts.ATTR_PREFERRED_SAMPLE_BYTES: WIDTH,
}


async def async_sound_of(hass: HomeAssistant, text: str) -> bytes:
    """Return a sentence for the preferred pipeline: in its own voice, if it has real ears."""
    pipeline = assist_pipeline.async_get_pipeline(hass)
    if pipeline.stt_engine == TYPED_EAR or not pipeline.tts_engine:
        return TYPED + text.encode()
    options = _FORMAT | ({tts.ATTR_VOICE: pipeline.tts_voice} if pipeline.tts_voice else {})
    stream = tts.async_create_stream(hass, pipeline.tts_engine, pipeline.tts_language, options)
    stream.async_set_message(text)
    data = b"".join([chunk async for chunk in stream.async_stream_result()])
    with wave.open(BytesIO(data)) as sound:
        frames: bytes = sound.readframes(len(data))
    return BEFORE + frames + AFTER


async def in_chunks(sound: bytes) -> AsyncIterator[bytes]:
    """Yield it as fast as it is taken."""
    for start in range(0, len(sound), CHUNK):
        yield sound[start : start + CHUNK].ljust(CHUNK, b"\0")


class TypedWords(Fake, stt.SpeechToTextEntity):
    """Reads the text in a simulated satellite's stream, and hears nothing in real sound."""

    supported_languages = LANGUAGES
    supported_formats = [stt.AudioFormats.WAV]
    supported_codecs = [stt.AudioCodecs.PCM]
    supported_bit_rates = [stt.AudioBitRates.BITRATE_16]
    supported_sample_rates = [stt.AudioSampleRates.SAMPLERATE_16000]
    supported_channels = [stt.AudioChannels.CHANNEL_MONO]
    audio_processing = stt.SpeechAudioProcessing(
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
            data += chunk
            if not data.startswith(TYPED):
                return stt.SpeechResult("", stt.SpeechResultState.SUCCESS)
        text = data.removeprefix(TYPED).rstrip(b"\0").decode()
        return stt.SpeechResult(text, stt.SpeechResultState.SUCCESS)


class SilentVoice(Fake, tts.TextToSpeechEntity):
    """Says everything as a quarter of a second of silence. No satellite can announce without."""

    _attr_default_language = "en"
    _attr_supported_languages = LANGUAGES

    @override
    async def async_get_tts_audio(
        self, message: str, language: str, options: dict[str, Any]
    ) -> tts.TtsAudioType:
        return "mp3", SILENCE
