"""Typed words as a satellite's microphone would pick them up."""

from collections.abc import AsyncIterator
from io import BytesIO
import wave

from homeassistant.components import assist_pipeline, tts
from homeassistant.core import HomeAssistant

TYPED_EAR = "stt.typed_words"
TYPED = b"typed:"  # begins a stream that holds text in place of sound
RATE, WIDTH = 16_000, 2
CHUNK = RATE * WIDTH // 100  # core takes ten milliseconds at a time
BEFORE, AFTER = bytes(30 * CHUNK), bytes(150 * CHUNK)  # the silence by which core finds the speech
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
