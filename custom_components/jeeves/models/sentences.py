"""Regroup a streamed reply into whole sentences, as what has been spoken can't be taken back."""

from collections.abc import AsyncGenerator, AsyncIterator
import re

from .model import ModelError

MAX_RECEIVED = 20_000
_END = re.compile(r"(?<=[.!?])\s+|(?<=[\u3002\uff01\uff1f])|\n")
_THINKING, _THOUGHT = "<think>", "</think>"


class _ThoughtFilter:
    """Drops a reasoning model's thoughts, whose tags may come in several pieces."""

    def __init__(self) -> None:
        self._awaited = _THINKING
        self._held = ""  # what may be the start of that tag

    def feed(self, piece: str) -> str:
        words = ""
        before, tag, after = (self._held + piece).partition(self._awaited)
        while tag:
            words += self._spoken(before)
            self._awaited = _THOUGHT if tag == _THINKING else _THINKING
            before, tag, after = after.partition(self._awaited)
        start = before.rfind("<")
        if start < 0 or not self._awaited.startswith(before[start:]):
            start = len(before)
        self._held = before[start:]
        return words + self._spoken(before[:start])

    def rest(self) -> str:
        return self._spoken(self._held)

    def _spoken(self, text: str) -> str:
        return text if self._awaited == _THINKING else ""


async def async_sentences(pieces: AsyncIterator[str]) -> AsyncGenerator[str]:
    """Yield each sentence once it is whole, without a reasoning model's thoughts."""
    thoughts, waiting, received = _ThoughtFilter(), "", 0
    async for piece in pieces:
        received += len(piece)
        if received > MAX_RECEIVED:
            raise ModelError("its reply is too long")
        # Of what waits, only the last character can be part of a sentence's end.
        first, *others = _END.split(waiting[-1:] + thoughts.feed(piece))
        *whole, waiting = waiting[:-1] + first, *others
        for sentence in filter(None, map(str.strip, whole)):
            yield sentence
    if rest := (waiting + thoughts.rest()).strip():
        yield rest
