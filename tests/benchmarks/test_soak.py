"""The soak's verdict, on made-up records. A run itself is too long for a test."""

from collections import Counter
from types import SimpleNamespace

import pytest

from benchmarks.soak.home import places_of
from benchmarks.soak.record import Record

CLEAN = {"timers": 10, "parts of Jeeves": 0}
BASELINE = SimpleNamespace(nightly_mb=[200] * 30)


def month(mb=lambda _: 230, size=lambda _: 1_000_000, heard=1, **more):
    run = Record(SimpleNamespace(running=True, closed_on_mqtt=Counter(stay=heard)), None)
    run.nightly_mb = [mb(day) for day in range(30)]
    run.nightly_blocks = [1_600_000] * 30
    run.nightly_bytes = [{"rooms": size(day)} for day in range(30)]
    run.censuses = [[CLEAN, CLEAN]]
    run.count("jeeves_episode_closed", "stay")
    run.stored_episodes = {"stay"}
    vars(run).update(more)
    return run


def missed(run):
    return [check.name for check in run.checks(BASELINE) if not check.met]


@pytest.mark.parametrize(
    ("run", "misses"),
    [
        (month(), []),
        (month(mb=lambda day: 260 if day == 3 else 230), ["Memory, under 45 MB"]),
        (month(mb=lambda day: 210 + day / 2), ["Memory levels off"]),
        (month(nightly_blocks=[3_000 * day for day in range(30)]), ["Blocks in use level off"]),
        (month(size=lambda day: 100_000 * day), ["Size of rooms"]),
        (month(censuses=[[CLEAN, CLEAN | {"timers": 11}]]), ["Left after 2 unloads"]),
        (month(censuses=[[{"parts of Jeeves": 1}] * 2]), ["Left after 2 unloads"]),
        (month(stored_episodes=set()), ["Episodes in the database"]),
        (month(heard=2), ["Episodes on MQTT"]),
    ],
)
def test_each_fault_is_a_miss(run, misses):
    assert missed(run) == misses


@pytest.mark.parametrize("kind", ["memories", "rules", "settings"])
@pytest.mark.parametrize(
    ("found", "is_right"),
    [
        ({"torch": "shed"}, True),
        ({}, False),
        ({"torch": "van"}, False),
        ({"torch": places_of("torch", ["the torch is in the shed"] * 2)}, False),
        ({"torch": "shed", "tent": "loft"}, False),
    ],
)
def test_what_is_lost_changed_doubled_or_brought_back_is_a_miss(kind, found, is_right):
    run = month()
    for thing, place in (("torch", "shed"), ("tent", "loft"), ("tent", None)):
        run.expect(kind, thing, place)
    run.compare(kind, found)
    assert missed(run) == ([] if is_right else [f"{kind.title()}, checked nightly"])


def test_the_resident_size_is_only_reported_but_a_leak_fails():
    leaking = [3_000 * day for day in range(30)]
    checks = month(mb=lambda day: 300 + day, nightly_blocks=leaking).checks(BASELINE)
    assert [check.only_reported for check in checks if not check.met] == [True, True, False]


def test_a_repeated_reminder_does_not_make_up_for_a_lost_one():
    run = month()
    for _ in range(2):
        run.count("reminders")
        run.count("jeeves_job_due", "first")
    assert missed(run) == ["Reminders and alarms"]
