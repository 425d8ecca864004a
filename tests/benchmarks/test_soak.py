"""The soak's verdict, on made-up records. A run itself is too long for a test."""

from collections import Counter

import pytest

from benchmarks.soak.checks import Ledger, Night, judge
from benchmarks.soak.messages import Action, Seen

CLEAN = {"timers": 10, "parts of Jeeves": 0}
BASELINE = Ledger(nights=[Night(200, {})] * 30)


def month(mb=lambda _: 230, size=lambda _: 1_000_000, **more):
    faultless = {
        "nights": [Night(mb(day), {"rooms": size(day)}) for day in range(30)],
        "censuses": [[CLEAN, CLEAN]],
        "ended_in_database": {"stay"},
        "closed_on_mqtt": Counter(["stay"]),
    }
    run = Ledger(**faultless | more)
    run.seen[Seen.EPISODE_CLOSED]["stay"] = 1
    return run


def missed(run):
    return [finding.name for finding in judge(run, BASELINE) if not finding.met]


@pytest.mark.parametrize(
    ("run", "misses"),
    [
        (month(), []),
        (month(mb=lambda day: 260 if day == 3 else 230), ["Memory, under 45 MB"]),
        (month(mb=lambda day: 210 + day / 2), ["Memory levels off"]),
        (month(size=lambda day: 100_000 * day), ["Size of rooms"]),
        (month(censuses=[[CLEAN, CLEAN | {"timers": 11}]]), ["Left after 2 unloads"]),
        (month(wrong_rules=["lost"]), ["Rules, checked nightly"]),
        (month(wrong_settings=["lost"]), ["Settings, checked nightly"]),
        (month(ended_in_database=set()), ["Episodes in the database"]),
        (month(closed_on_mqtt=Counter(stay=2)), ["Episodes on MQTT"]),
    ],
)
def test_each_fault_is_a_miss(run, misses):
    assert missed(run) == misses


def test_a_high_figure_that_levels_off_is_no_fault():
    findings = judge(month(mb=lambda _: 300), BASELINE)
    assert [finding.is_fault for finding in findings if not finding.met] == [False]


def test_a_repeated_reminder_does_not_make_up_for_a_lost_one():
    run = month(done=Counter({Action.REMIND: 2}))
    run.seen[Seen.TURN]["remind me"] = 2
    run.seen[Seen.REMINDER_FIRED]["first"] = 2
    assert missed(run) == ["Reminders and alarms"]
