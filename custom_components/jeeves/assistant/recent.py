"""The last few turns, for the panel and the Assist debug trace."""

from collections import deque
from collections.abc import Callable, Collection
from dataclasses import dataclass
import time
from typing import Any

from homeassistant.components.conversation import trace

from .misses import Miss
from .router import MAX_LENGTH
from .serving import Served
from .turn import Turn

KEPT, MISSES_KEPT = 50, 200


@dataclass(frozen=True, slots=True)
class RecentTurn:
    """A turn. One about memories is kept without its words, which may be private."""

    time: float
    text: str | None
    speech: str | None
    user_id: str | None
    steps: list[dict[str, Any]]
    milliseconds: float
    miss: Miss | None = None
    trigger: bool = False  # an automation's sentence trigger answered it


class RecentTurns:
    """Kept in memory only."""

    def __init__(self) -> None:
        """Start with none."""
        self.turns: deque[RecentTurn] = deque(maxlen=KEPT)
        self.misses: deque[RecentTurn] = deque(maxlen=MISSES_KEPT)

    def note_trigger(self, text: str, speech: str, user_id: str | None) -> None:
        """Keep a turn that an automation answered."""
        turn = RecentTurn(time.time(), text[:MAX_LENGTH], speech, user_id, [], 0, trigger=True)
        self.turns.append(turn)

    def note(
        self, turn: Turn, served: Served, miss: Miss | None, routing_s: float, total_s: float
    ) -> None:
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
        miss = miss if worded else None
        kept = RecentTurn(time.time(), text, speech, turn.speaker.user_id, steps, total_ms, miss)
        self.turns.append(kept)
        if miss:
            self.misses.append(kept)

    def forget(self, texts: Collection[str], said_back: Callable[[str], str]) -> None:
        """Drop the turns in which some memories were said in passing, or read back."""
        said = [text.rstrip(".!? ") for text in texts]
        gone = [each.casefold() for text in said for each in (text, said_back(text))]

        def without(turns: deque[RecentTurn]) -> deque[RecentTurn]:
            worded = ((turn, f"{turn.text} {turn.speech}".casefold()) for turn in turns)
            kept = (turn for turn, words in worded if not any(each in words for each in gone))
            return deque(kept, maxlen=turns.maxlen)

        self.turns, self.misses = without(self.turns), without(self.misses)
