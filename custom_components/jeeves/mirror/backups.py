"""A copy of what an install has learned and been told, from which a new one can be restored."""

from dataclasses import dataclass, replace
import time
from typing import TYPE_CHECKING, Any

from homeassistant.exceptions import HomeAssistantError, ServiceValidationError
from homeassistant.helpers.json import json_bytes
from homeassistant.util.json import json_loads, json_loads_object
from probatio import DataclassSchema, Invalid

from ..const import DOMAIN
from ..home.files import VERSION
from ..home.home import Home
from ..home.migration import from_version_1
from ..home.records import HomeRecord
from ..memory.book import Memory
from ..memory.entries import Entry
from ..reminders import store
from ..reminders.jobs import Job, JobKind
from ..reminders.schedule import Schedule
from ..rules import book
from ..rules.book import Rulebook, RulesRecord
from .keys import Command

if TYPE_CHECKING:
    from .connection import ServerLink

FORMAT = 1
INSTALLS = "jeeves:installs"


def backup_key(install: str, part: str) -> str:
    """Name a part of an install's copy. Each has its own, so a new one overwrites nothing."""
    return f"jeeves:v{FORMAT}:{install}:{part}"


def rooms(home: Home, install: str) -> list[Command]:
    """Return the commands that copy the rooms."""
    return [
        (
            "SET",
            backup_key(install, "rooms"),
            json_bytes({"version": VERSION, "home": home.snapshot()}),
        ),
        ("ZADD", INSTALLS, time.time(), install),
    ]


def jobs(schedule: Schedule, install: str) -> list[Command]:
    """Return the commands that copy the jobs. A delayed action stays out: Redis may not act."""
    spoken = [job for job in schedule.upcoming() if job.kind is not JobKind.ACTION]
    copy = {"version": store.VERSION, "jobs": spoken}
    return [("SET", backup_key(install, "jobs"), json_bytes(copy))]


def rules(rulebook: Rulebook, install: str) -> list[Command]:
    """Return the commands that copy the rules and the taught words."""
    copy = {"version": book.VERSION, "book": rulebook.snapshot()}
    return [("SET", backup_key(install, "rules"), json_bytes(copy))]


@dataclass(frozen=True, slots=True)
class _Copy:
    home: HomeRecord
    jobs: store.JobsRecord
    memories: list[Entry]
    rules: RulesRecord


def _home_record(copied: dict[str, Any]) -> Any:
    """Unwrap the rooms' record. Version 1 stood alone, with no number."""
    if "version" not in copied:
        return from_version_1(copied)
    return copied.get("home") if copied["version"] == VERSION else None


def _jobs_record(copied: dict[str, Any]) -> Any:
    """Unwrap the jobs' record. Version 1 had no number."""
    if "version" not in copied:
        return store.from_version_1(copied)
    return copied if copied.pop("version") == store.VERSION else None


def _rules_record(copied: dict[str, Any]) -> Any:
    """Unwrap the rules' record. An install from before there were rules has none."""
    return copied.get("book", {}) if copied.get("version", book.VERSION) == book.VERSION else None


def _parse(home: Any, jobs: Any, memories: Any, rules: Any) -> _Copy:
    data = {
        "home": _home_record(json_loads_object(home or "{}")),
        "jobs": _jobs_record(json_loads_object(jobs or "{}")),
        "memories": list(map(json_loads, memories)),
        "rules": _rules_record(json_loads_object(rules or "{}")),
    }
    copy: _Copy = DataclassSchema(_Copy)(data)
    return copy


def _only_spoken(job: Job) -> Job:
    """Leave out an alarm's music and lamps, as nothing that comes from Redis may act."""
    return replace(job, calls=[], lamps=[])


async def async_restore(
    link: ServerLink,
    install: str,
    home: Home,
    memory: Memory,
    schedule: Schedule,
    rulebook: Rulebook,
) -> dict[str, Any]:
    """Take over the latest other install's copy, and count what came back."""
    (known,) = await link.async_run([("ZREVRANGE", INSTALLS, 0, -1)])
    others = (
        [name.decode(errors="replace") for name in known if name != install.encode()]
        if isinstance(known, list)
        else []
    )
    if not others:
        raise ServiceValidationError(
            translation_domain=DOMAIN, translation_key="nothing_to_restore"
        )
    parts = [backup_key(others[0], part) for part in ("rooms", "jobs", "memories", "rules")]
    stored = await link.async_run(list(zip(("GET", "GET", "HVALS", "GET"), parts, strict=True)))
    try:
        copy = await home.hass.async_add_executor_job(_parse, *stored)
    except (Invalid, ValueError, TypeError) as error:
        raise HomeAssistantError(
            translation_domain=DOMAIN, translation_key="damaged_copy"
        ) from error
    reminders = [_only_spoken(job) for job in copy.jobs.jobs if job.kind is not JobKind.ACTION]
    memories = [entry for entry in copy.memories if not entry.private_to]
    await schedule.async_change(reminders)
    await memory.async_change(memories)
    adopted = await rulebook.async_adopt(copy.rules)
    restored = [room_id for room_id in home.states if room_id in copy.home.rooms]
    for room_id in restored:
        home.knowledge.adopt(room_id, copy.home.rooms[room_id])
    # The copy has a new owner now. Left there, it would keep what is later forgotten.
    stale = [*parts, *await link.async_scan(f"memory:*:{others[0]}-*")]
    await link.async_run([*(("DEL", key) for key in stale), ("ZREM", INSTALLS, others[0])])
    return {
        "rooms": restored,
        "memories": len(memories),
        "reminders": len(reminders),
        "rules": adopted,
    }
