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
        span = request.when.span(turn.situation.now)
        entries = [
            entry
            for entry in memory.entries(speaker)
            if entry.person in (None, speaker.person)
            and (request.intent is not Intent.RECAP or entry.kind is Kind.MOMENT)
            and (not span or span[0].timestamp() <= entry.created < span[1].timestamp())
        ][:ENTRIES]
        return [entry.describe() for entry in entries]
    matches = memory.recall(query, speaker, about=request.person, limit=ENTRIES)
    return [match.entry.describe() | {"relevance": match.coverage} for match in matches]
