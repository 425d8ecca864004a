"""Overrides and memories, which outside agents may write as well as read."""

from collections import Counter
from collections.abc import Collection
from contextlib import suppress
from itertools import batched
import time
from typing import TYPE_CHECKING, Any

from homeassistant.core import callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.json import json_bytes

from ..const import DAY, MINUTE
from ..home.home import Home
from ..memory.book import MAX_LENGTH, Memory
from ..memory.entries import Entry
from . import keys
from .backups import backup_key

if TYPE_CHECKING:
    from .connection import ServerLink

DEFAULT_OVERRIDE_S, LONGEST_OVERRIDE_S = 30 * MINUTE, 30 * DAY
AT_ONCE = 200
IMPORTED_AT_ONCE = 20


async def _async_read_hashes(link: ServerLink, names: list[str]) -> list[Any]:
    """Read hashes that are seldom there, with one command when none is."""
    if await link.async_any_exists(names):
        return await link.async_run([("HGETALL", name) for name in names])
    return [{} for _ in names]


class Overrides:
    """Whichever side has changed since the last look wins; if both have, Jeeves does."""

    def __init__(self, home: Home, counts: Counter[str]) -> None:
        """Start with nothing agreed."""
        self._home = home
        self._counts = counts
        self._agreed: dict[str, float] = {}

    def start_over(self) -> None:
        """Take a missing key for Redis's loss, not for somebody's wish."""
        self._agreed.clear()

    async def async_sync(self, link: ServerLink) -> None:
        """Bring the two sides together."""
        rooms, writes, settled = list(self._home.states), [], {}
        found = await _async_read_hashes(link, [f"light:override:{room_id}" for room_id in rooms])
        now = time.time()
        for room_id, fields in zip(rooms, found, strict=True):
            if not (room := self._home.states.get(room_id)):
                continue
            if isinstance(fields, TypeError):
                self._counts["redis_wrong_type"] += 1
                continue
            times = (
                room.override_until,
                keys.override_until(fields, now, DEFAULT_OVERRIDE_S),
                self._agreed.get(room_id, 0),
            )
            own, theirs, agreed = (
                round(min(t, now + LONGEST_OVERRIDE_S)) if t > now else 0 for t in times
            )
            if own == agreed != theirs:
                with suppress(HomeAssistantError):  # it holds even if it can't be saved yet
                    await self._home.async_set_override([room_id], max(0, theirs - time.time()))
                own = theirs
            if not own == theirs == agreed:
                writes += keys.override(room_id, own)
            settled[room_id] = own
        await link.async_run(writes)
        self._agreed |= settled


class Memories:
    """Redis is made to hold what Jeeves holds, so what was forgotten meanwhile is deleted there."""

    def __init__(self, home: Home, memory: Memory, install: str, counts: Counter[str]) -> None:
        """Follow the memory."""
        self.changed = True
        self._home = home
        self._memory = memory
        self._install = install
        self._counts = counts
        self._wanted: dict[str, Entry] = {}
        self._refused: set[str] = set()
        self._note(memory.index.entries.values(), ())
        home.entry.async_on_unload(memory.async_listen(self._note))

    @callback
    def _note(self, added: Collection[Entry], removed: Collection[Entry]) -> None:
        for entry in removed:
            self._wanted.pop(keys.memory_key(entry, self._install), None)
        self._wanted |= {keys.memory_key(e, self._install): e for e in added if not e.private_to}
        self.changed = True

    async def async_sync(self, link: ServerLink) -> None:
        """Take in what others wrote, then write what is missing and delete what is gone."""
        self.changed = False
        present = await link.async_scan("memory:*")
        self._refused &= present
        strangers = {
            key: keys.installer_of(key) for key in present - self._wanted.keys() - self._refused
        }
        await self._async_import(
            link, sorted(key for key, install in strangers.items() if install is None)
        )
        backup = backup_key(self._install, "memories")
        (listed,) = await link.async_run([("HKEYS", backup)])
        backed_up = (
            {key.decode(errors="replace") for key in listed} if isinstance(listed, list) else set()
        )
        commands: list[keys.Command] = [
            ("DEL", key) for key, install in strangers.items() if install == self._install
        ]
        commands += [("HDEL", backup, key) for key in backed_up - self._wanted.keys()]
        await link.async_run(commands)
        for some in batched(self._wanted.keys() - (present & backed_up), AT_ONCE, strict=False):
            entries = [(key, entry) for key in some if (entry := self._wanted.get(key))]
            await link.async_run(
                [
                    c
                    for key, e in entries
                    for c in (keys.memory(key, e), ("HSET", backup, key, json_bytes(e)))
                ]
            )

    async def _async_import(self, link: ServerLink, found: list[str]) -> None:
        """Adopt outside memories. Each moves to a key of Jeeves's, so that forgetting it sticks."""
        self.changed |= len(found) > IMPORTED_AT_ONCE
        for key in found[:IMPORTED_AT_ONCE]:
            value, ttl_s = await link.async_run(
                [("GETRANGE", key, 0, 8 * MAX_LENGTH), ("TTL", key)]
            )
            user = key.split(":")[1]
            person = f"person.{user}" if self._home.hass.states.get(f"person.{user}") else None
            try:
                if not isinstance(value, bytes):
                    raise value
                await self._memory.async_remember(
                    keys.outside_memory(key, value, ttl_s, person, time.time())
                )
            except HomeAssistantError, TypeError:
                self._refused.add(key)
                self._counts["refused_memory"] += 1
            else:
                await link.async_run([("DEL", key)])
