"""Build prompts: a fixed system message, then data of bounded size."""

from collections.abc import Iterator
import json
from typing import Any

from ..models.model import ChatMessage
from .request import ContextType
from .turn import Gathered, Turn

MAX_REQUEST = 600
MAX_TEXT = 160
MAX_CONTEXT = 900
MOST_ITEMS = 3


def as_json(data: Any) -> str:
    """Write data compactly. As JSON strings, people's words can't pass for the prompt's own."""
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"), default=str)


def prompt(turn: Turn, name: str, data: Any, *additions: str) -> list[ChatMessage]:
    """Return a named system prompt and any that add to it, followed by data."""
    parts = (turn.speech.phrasebook.get(f"prompts.{each}") for each in (name, *additions))
    return [ChatMessage("system", " ".join(parts)), ChatMessage("user", as_json(data))]


def _memories(gathered: Gathered, turn: Turn) -> Iterator[str]:
    """Yield the speaker's and the household's, and those of anybody who was mentioned."""
    names = turn.situation.names
    mentioned = names.people_in(turn.text)
    for entry in gathered.get(ContextType.RECENT_MEMORY, ()):
        text, person = entry["text"][:MAX_TEXT], entry["person"]
        if entry["private"]:
            continue
        if person in (None, turn.speaker.person):
            yield text
        elif person in mentioned:
            yield f"{names.person_names[person]}: {text}"


def digest(gathered: Gathered, turn: Turn) -> dict[str, Any]:
    """Keep the little of the context that a model needs. Private memories never leave."""
    weather = gathered.get(ContextType.ENVIRONMENT) or {}
    events = (gathered.get(ContextType.SCHEDULE) or {}).get("events", ())
    others_home = (gathered.get(ContextType.PRESENCE) or {}).get("others_home", [])
    parts = {
        "room": (gathered.get(ContextType.LOCATION) or {}).get("name"),
        "memories": list(_memories(gathered, turn)),
        "weather": {
            name: weather[name] for name in ("condition", "temperature") if name in weather
        },
        "others_home": others_home[: 2 * MOST_ITEMS],
        "events": [
            f"{e['start'][:16]} {e['summary'][: MAX_TEXT // 2]}" for e in events[:MOST_ITEMS]
        ],
    }
    kept: dict[str, Any] = {}
    for name, value in parts.items():
        if value and len(as_json(kept | {name: value})) <= MAX_CONTEXT:
            kept[name] = value
    return kept
