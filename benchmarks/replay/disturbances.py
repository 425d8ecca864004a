"""Make a recorded home harder: a pet, a sensor that misses things, a room without one."""

from dataclasses import replace
from random import Random

from custom_components.jeeves.const import DAY
from custom_components.jeeves.rooms.room import MemberRole

from .recording import Change, Recording, Sensor
from .table import InputError
from .truth import Span, joined

PET_WALKS_PER_DAY = 20
PET_ROOMS_PER_WALK = (1, 4)
PET_PULSE_S = (45, 75)
PET_STEP_S = (5, 40)


def blinded(recording: Recording, room: str) -> Recording:
    """Take a room's motion and presence sensors away. People still go there, unseen."""
    if room not in recording.rooms:
        raise InputError(f"--blind: {room!r} is not one of {', '.join(recording.rooms)}")
    sensors = [s for s in recording.sensors if s.room != room or not s.role.sees_people]
    truth = {name: labels for name, labels in recording.truth.items() if name != room}
    if recording.truth and not truth:
        raise InputError(f"--blind: {room!r} is the only room that is scored")
    return replace(recording, sensors=sensors, truth=truth)


def with_pet(recording: Recording, chance: Random) -> Recording:
    """Add walks that set off a few motion sensors in a row, at any hour."""
    extra: dict[str, list[Span]] = {
        s.id: [] for s in recording.sensors if s.role is MemberRole.MOTION
    }
    if not extra:
        raise InputError("--pet: there is no motion sensor for it to set off")
    for _ in range(round(PET_WALKS_PER_DAY * (recording.end - recording.start) / DAY)):
        time = chance.uniform(recording.start, recording.end)
        for name in chance.choices(list(extra), k=chance.randint(*PET_ROOMS_PER_WALK)):
            if (until := time + chance.uniform(*PET_PULSE_S)) < recording.end:
                extra[name].append((time, until))
            time += chance.uniform(*PET_STEP_S)
    sensors = [
        _pulsing(s, s.pulses(recording.end) + extra[s.id]) if s.id in extra else s
        for s in recording.sensors
    ]
    return replace(recording, sensors=sensors)


def losing(recording: Recording, share: float, chance: Random) -> Recording:
    """Drop a share of the motion sensors' pulses."""
    sensors = [
        _pulsing(s, [pulse for pulse in s.pulses(recording.end) if chance.random() >= share])
        if s.role is MemberRole.MOTION
        else s
        for s in recording.sensors
    ]
    return replace(recording, sensors=sensors)


def _pulsing(sensor: Sensor, pulses: list[Span]) -> Sensor:
    changes: list[Change] = []
    for start, end in joined(pulses):
        changes += [(start, True), (end, False)]
    return replace(sensor, changes=changes)
