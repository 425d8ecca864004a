"""Repeats, as a calendar writes them and as they fall due."""

from datetime import datetime, timedelta
from itertools import islice
from zoneinfo import ZoneInfo

from dateutil.rrule import rrulestr
from hypothesis import given, settings, strategies as st
import pytest

from custom_components.jeeves.reminders.repeats import Repeat

LONDON = ZoneInfo("Europe/London")


def days(rule, start, count=4):
    first = datetime.fromisoformat(f"{start}T07:00").replace(tzinfo=LONDON)
    times = Repeat.from_rule(rule, first).times(first.timestamp() - 1, LONDON)
    return " ".join(f"{datetime.fromtimestamp(t, LONDON):%y%m%d}" for t in islice(times, count))


@pytest.mark.parametrize(
    ("rule", "start", "expected"),
    [
        ("FREQ=DAILY;INTERVAL=3", "2026-03-04", "260304 260307 260310 260313"),
        ("FREQ=WEEKLY;INTERVAL=2", "2026-03-04", "260304 260318 260401 260415"),
        ("FREQ=MONTHLY", "2026-01-31", "260131 260228 260331 260430"),
        ("FREQ=MONTHLY;BYMONTHDAY=-1", "2026-02-03", "260228 260331 260430 260531"),
        ("FREQ=MONTHLY;BYDAY=-1FR", "2026-03-04", "260327 260424 260529 260626"),
        ("FREQ=YEARLY", "2028-02-29", "280229 290228 300228 310228"),
        ("FREQ=WEEKLY;BYDAY=MO,FR;COUNT=3", "2026-03-04", "260306 260309 260313"),
        ("FREQ=DAILY;UNTIL=20260604T230000Z", "2026-06-03", "260603 260604 260605"),
    ],
)
def test_a_rule_comes_round(rule, start, expected):
    assert days(rule, start) == expected


@pytest.mark.parametrize(
    "rule",
    [
        "",
        "FREQ=SECONDLY",
        "FREQ=DAILY;INTERVAL=0",
        "FREQ=DAILY;COUNT=99999999",
        "FREQ=DAILY;COUNT=-1",
        "FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=30",
        "FREQ=WEEKLY;BYDAY=XX",
        "FREQ=MONTHLY;BYDAY=1MO,2TU",
        "FREQ=MONTHLY;BYDAY=FR;BYMONTHDAY=13",
        "FREQ=MONTHLY;BYDAY=9MO",
    ],
)
def test_a_rule_that_cannot_be_kept_is_refused(rule):
    with pytest.raises(ValueError):  # noqa: PT011 - some are the standard library's
        days(rule, "2026-03-04")


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    st.sampled_from(["DAILY", "WEEKLY", "WEEKLY;BYDAY=MO,TH,SU", "MONTHLY;BYDAY=+2TU", "YEARLY"]),
    st.integers(1, 5),
    st.integers(0, 365),
    st.integers(0, 900),
)
def test_it_agrees_with_the_rule_that_it_writes(rule, interval, start_day, days_later):
    start = datetime(2026, 1, 1, 7, tzinfo=LONDON) + timedelta(start_day)
    after = start + timedelta(days_later, hours=3)
    repeat = Repeat.from_rule(f"FREQ={rule};INTERVAL={interval}", start)
    expected = rrulestr(repeat.rule, dtstart=start).xafter(after, 5)
    found = islice(repeat.times(after.timestamp(), LONDON), 5)
    assert list(found) == [moment.timestamp() for moment in expected]
