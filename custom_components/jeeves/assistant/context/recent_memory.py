"""The three most relevant memories, or the latest for "earlier"."""

from typing import Any

from homeassistant.auth.permissions.const import POLICY_READ

from ...memory.entries import Kind
from ..intents import Intent
from ..permissions import AGENT, Permissions
from ..request import Request
from ..turn import Turn

ENTRIES = 3


async def async_gather(request: Request, turn: Turn) -> list[dict[str, Any]]:
    """Return whole entries that the speaker may hear."""
    permissions = await Permissions.async_of(turn.deps.home, turn.context)
    if not permissions.on(AGENT, POLICY_READ):
        return []
    memory, speaker = turn.deps.memory, turn.speaker
    if request.intent is Intent.RECAP or not (query := request.text or turn.text):
        entries = [e for e in memory.entries(speaker) if e.person in (None, speaker.person)]
        if request.intent is Intent.RECAP:
            entries = [entry for entry in entries if entry.kind is Kind.MOMENT]
        if span := request.when.span(turn.situation.now):
            start, end = (moment.timestamp() for moment in span)
            entries = [entry for entry in entries if start <= entry.created < end]
        return [entry.describe() for entry in entries[:ENTRIES]]
    matches = memory.recall(query, speaker, about=request.person, limit=ENTRIES)
    return [match.entry.describe() | {"relevance": match.coverage} for match in matches]
