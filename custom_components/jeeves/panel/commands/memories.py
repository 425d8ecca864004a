"""Search, add, edit and delete memories. A private one exists only for its owner."""

from dataclasses import replace
import time
from typing import Any

from homeassistant.auth.permissions.const import POLICY_CONTROL, POLICY_READ
from homeassistant.util.ulid import ulid_now
import voluptuous as vol

from ...errors import refusal
from ...memory.book import MAX_LENGTH
from ...memory.entries import Entry, Kind, Speaker, async_speaker_of
from .request import AGENT, ID, PanelRequest, command

PAGE, LARGEST_PAGE = 50, 2_000


def _speaker(request: PanelRequest) -> Speaker:
    return async_speaker_of(request.hass, request.user.id)


def _entry(request: PanelRequest) -> Entry:
    entry = request.jeeves.assistant.deps.memory.index.entries.get(request.data["memory_id"])
    if not entry or not entry.visible_to(_speaker(request)):
        raise refusal("unknown_memory", id=request.data["memory_id"])
    return entry


def _containing(query: str, entries: list[Entry]) -> list[Entry]:
    words = set(query.casefold().split())
    folded = ((entry, entry.text.casefold()) for entry in entries)
    return [entry for entry, text in folded if all(word in text for word in words)]


def _may_hide(request: PanelRequest, entry: Entry) -> bool:
    return entry.private_to is not None or entry.person in (None, _speaker(request).person)


def _describe(request: PanelRequest, entry: Entry) -> dict[str, Any]:
    return entry.describe() | {
        "person": request.name_of(entry.person),
        "expires": entry.expires,
        "may_hide": _may_hide(request, entry),
    }


@command(
    "memories",
    {
        vol.Optional("query", default=""): vol.All(str, vol.Length(max=MAX_LENGTH)),
        vol.Optional("limit", default=PAGE): vol.All(int, vol.Range(1, LARGEST_PAGE)),
    },
)
async def search(request: PanelRequest) -> dict[str, Any]:
    """Return the newest memories that have the query's letters, or else its words' stems."""
    request.require(AGENT, POLICY_READ)
    memory, speaker = request.jeeves.assistant.deps.memory, _speaker(request)
    query = request.data["query"]
    found = _containing(query, memory.entries(speaker)) or memory.described_by(query, speaker)
    return {
        "memories": [_describe(request, entry) for entry in found[: request.data["limit"]]],
        "total": len(found),
        "may_change": request.may(AGENT, POLICY_CONTROL),
    }


@command("memories/add", {vol.Required("text"): str, vol.Optional("private", default=False): bool})
async def add(request: PanelRequest) -> dict[str, Any]:
    """Keep a fact, and return those that it replaced."""
    request.require(AGENT, POLICY_CONTROL)
    memory, data = request.jeeves.assistant.deps.memory, request.data
    entry = memory.fact(data["text"].strip(), _speaker(request), private=data["private"])
    return {"replaced": [old.text for old in await memory.async_remember(entry)]}


@command(
    "memories/edit",
    {vol.Required("memory_id"): ID, vol.Required("text"): str, vol.Optional("private"): bool},
)
async def edit(request: PanelRequest) -> dict[str, Any]:
    """Reword a fact. It keeps its person, and its privacy unless that is given."""
    request.require(AGENT, POLICY_CONTROL)
    if (old := _entry(request)).kind is not Kind.FACT:
        raise refusal("not_editable")
    new = replace(old, text=request.data["text"].strip(), id=ulid_now(), created=time.time())
    memory, private = request.jeeves.assistant.deps.memory, request.data.get("private")
    if private not in (None, old.private_to is not None):
        if not _may_hide(request, old):
            raise refusal("not_your_memory")
        new = memory.with_privacy(new, _speaker(request), private=bool(private))
    replaced = await memory.async_remember(new, instead_of=[old])
    return {"replaced": [other.text for other in replaced if other is not old]}


@command("memories/delete", {vol.Required("memory_id"): ID})
async def delete(request: PanelRequest) -> None:
    """Forget a memory."""
    request.require(AGENT, POLICY_CONTROL)
    await request.jeeves.assistant.deps.memory.async_change(removed=[_entry(request)])


COMMANDS = (search, add, edit, delete)
