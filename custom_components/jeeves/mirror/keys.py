"""How samples, states and memories are laid out in Redis, as plain commands."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from hashlib import sha256
import re
from typing import Any

from homeassistant.helpers.json import json_bytes
from homeassistant.util import dt as dt_util

from ..collector.parsing import number
from ..const import DAY
from ..memory.entries import Entry, Kind
from ..occupancy.stabilization import Prediction
from ..occupancy.stay import Occupancy
from .messages import stamp
from .payloads import RawSample

LIST_LENGTH, MOST_IN_A_SET = 1_000, 100_000
HOUSEHOLD = "household"
SECONDS_BELOW = 1e11  # a larger timestamp is in milliseconds
_OWN_MEMORY = re.compile(r":(?P<install>[0-9a-z]{8})-[0-9A-Za-z]+\Z")
_EXCHANGE = re.compile(
    r"\A(?:\[[^\]\n]*\] )?(?:Q: )?(?P<said>.*?)(?:\nA: (?P<reply>.*))?\Z", re.DOTALL
)
_SETS = {
    "motion": "motion",
    "illuminance": "environmental",
    "temperature": "environmental",
    "media": "media",
    "light": "lighting",
    "lighting": "lighting",
}

# A command's name, its key without the prefix, and its arguments.
type Command = tuple[Any, ...]


def _ms(timestamp: float) -> int:
    return round(timestamp * 1000)


def store(sample: RawSample, sequence: int) -> list[Command]:
    """Return the commands that store a sample. The first is the one that matters."""
    kind, location, data, at = sample.type, sample.location, sample.data, _ms(sample.time)
    times = {"timestamp": stamp(sample.time), "collected_at": at}
    if kind not in _SETS:
        record = {"data": data, "original_topic": sample.topic} | times
        meta = ("last_update", at, "sensor_type", kind, "location", location)
        return [
            ("LPUSH", f"sensor:{kind}:{location}", json_bytes(record)),
            ("HSET", f"meta:{kind}:{location}", *meta),
        ]
    if _SETS[kind] == "environmental":
        data = {kind: data["value"], f"{kind}_unit": data["unit"], "units": data["unit"]}
    # The number keeps two like samples of one millisecond from being one member.
    member = json_bytes({"sequence": sequence} | data | times)
    commands: list[Command] = [("ZADD", f"sensor:{_SETS[kind]}:{location}", at, member)]
    if kind == "motion" and data["state"] == "on":
        commands.append(("HSET", f"meta:motion:{location}", "lastMotionTime", at))
    return commands


def trim(commands: Iterable[Command], now: float, done: set[str]) -> Iterator[Command]:
    """Yield the trimming and expiry of the keys that a batch wrote, and add them to `done`."""
    for name, key in dict.fromkeys(command[:2] for command in commands):
        if name == "LPUSH":
            yield ("LTRIM", key, 0, LIST_LENGTH - 1)
        if key in done:
            continue
        done.add(key)
        if name == "ZADD":
            yield ("ZREMRANGEBYSCORE", key, "-inf", _ms(now - DAY))
            yield ("ZREMRANGEBYRANK", key, 0, -MOST_IN_A_SET - 1)
        yield ("EXPIRE", key, DAY)


def occupancy(
    location: str, verdict: Occupancy, predictions: Iterable[Prediction], now: float
) -> list[Command]:
    """Return the commands that store a room's state and its last predictions, newest first."""
    state = (
        "current_occupancy",
        str(verdict.occupied).lower(),
        "last_state_change",
        _ms(verdict.since or now),
        "last_analysis",
        _ms(now),
    )
    listed = [
        json_bytes({"occupied": p.occupied, "confidence": p.confidence, "timestamp": stamp(p.time)})
        for p in predictions
    ]
    key = f"occupancy:predictions:{location}"
    return [
        ("HSET", f"occupancy:state:{location}", *state),
        ("DEL", key),
        *([("LPUSH", key, *listed)] if listed else []),
    ]


def override(location: str, until: float) -> list[Command]:
    """Return the commands that store a room's override, or remove it."""
    key = f"light:override:{location}"
    fields = ("enabled", "true", "expires_at", _ms(until), "reason", "manual_control")
    return [
        ("DEL", key),
        *([("HSET", key, *fields), ("PEXPIREAT", key, _ms(until))] if until else []),
    ]


def override_until(fields: dict[bytes, bytes], now: float, default_s: float) -> float:
    """Read an override that anybody may have written. Its time may be in any usual form."""
    if fields.get(b"enabled", b"").lower() not in (b"true", b"1"):
        return 0
    said = fields.get(b"expires_at", b"").decode(errors="replace")
    if value := number(said, 1, 1e14):
        return value if value < SECONDS_BELOW else value / 1000
    with suppress(ValueError, OverflowError):
        return dt_util.as_utc(dt_util.parse_datetime(said, raise_on_error=True)).timestamp()
    return now + default_s


def memory_key(entry: Entry, install: str) -> str:
    """Name a memory's key. Its suffix makes it unique, and says which install wrote it."""
    user = entry.person.removeprefix("person.") if entry.person else HOUSEHOLD
    return f"memory:{user}:{int(entry.created)}:{install}-{entry.id}"


def installer_of(key: str) -> str | None:
    """Return the install that wrote a memory's key, or None for an outside agent's."""
    match = _OWN_MEMORY.search(key)
    return match["install"] if match else None


def memory(key: str, entry: Entry) -> Command:
    """Return the command that stores a memory, with its expiry."""
    said = f"Q: {entry.text}\nA: {entry.reply}" if entry.kind is Kind.MOMENT else entry.text
    value = f"[{entry.area_id}] {said}" if entry.area_id else said
    return ("SET", key, value, *(("PXAT", _ms(entry.expires)) if entry.expires else ()))


def outside_memory(key: str, value: bytes, ttl_s: int, person: str | None, now: float) -> Entry:
    """Read a memory that an outside agent wrote. One that expires is a moment."""
    parts = _EXCHANGE.fullmatch(value.decode(errors="replace").strip())
    said, reply = (parts["said"], parts["reply"] or "") if parts else ("", "")
    entry_id = sha256(key.encode(errors="replace") + value).hexdigest()[:26]
    if ttl_s < 0:
        return Entry(said, now, id=entry_id, person=person)
    return Entry(
        said, now, Kind.MOMENT, entry_id, person, importance=0.5, expires=now + ttl_s, reply=reply
    )
