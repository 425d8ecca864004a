"""The last few turns, for the panel and the Assist debug trace."""

from collections import deque
from collections.abc import Callable, Collection
from dataclasses import dataclass
import time
from typing import Any

from homeassistant.components.conversation import trace

from .router import MAX_LENGTH
from .serving import Served
from .turn import Turn

KEPT = 50


@dataclass(frozen=True, slots=True)
class RecentTurn:
    """A turn. One about memories is kept without its words, which may be private."""

    time: float
    text: str | None
    speech: str | None
    user_id: str | None
    steps: list[dict[str, Any]]
    milliseconds: float


class RecentTurns:
    """Kept in memory only."""

    def __init__(self) -> None:
        """Start with none."""
        self.turns: deque[RecentTurn] = deque(maxlen=KEPT)

    def note(self, turn: Turn, served: Served, routing_s: float, total_s: float) -> None:
        """Keep a turn, and add it to the trace of the conversation that is running."""
        steps, worded = served.trace, not turn.confidential
        if not worded:
            steps = [
                step | {"parameters": {"intent": step["parameters"]["intent"]}} for step in steps
            ]
        routing_ms, total_ms = round(routing_s * 1000, 2), round(total_s * 1000, 2)
        trace.async_conversation_trace_append(
            trace.ConversationTraceEventType.AGENT_DETAIL,
            {"steps": steps, "routing_ms": routing_ms, "total_ms": total_ms},
        )
        text, speech = (turn.text[:MAX_LENGTH], served.speech) if worded else (None, None)
        self.turns.append(
            RecentTurn(time.time(), text, speech, turn.speaker.user_id, steps, total_ms)
        )

    def forget(self, texts: Collection[str], said_back: Callable[[str], str]) -> None:
        """Drop the turns in which some memories were said in passing, or read back."""
        worded = [(turn, f"{turn.text} {turn.speech}".casefold()) for turn in self.turns]
        for text in texts:
            said = text.rstrip(".!? ")
            own, back = said.casefold(), said_back(said).casefold()
            worded = [(t, words) for t, words in worded if own not in words and back not in words]
        self.turns = deque((turn for turn, _ in worded), maxlen=KEPT)
