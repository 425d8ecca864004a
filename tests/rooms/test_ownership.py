"""What holds of a lamp's ownership after any run of events."""

from datetime import UTC

from hypothesis import given, strategies as st

from custom_components.jeeves.collector.readings import LightSetting
from custom_components.jeeves.lighting.ownership import (
    JEEVES,
    AskedUntil,
    Changed,
    Circumstances,
    OwnerState,
    Retracted,
    Reviewed,
    after,
    ends_at,
)
from custom_components.jeeves.lighting.report import Report
from custom_components.jeeves.occupancy.stay import Method, Occupancy
from custom_components.jeeves.rooms.night import Night, NightHours
from custom_components.jeeves.rooms.settings import RoomType
from custom_components.jeeves.wording import Reason

START = 1_800_000_000
CHANGES = st.builds(
    Changed,
    by=st.sampled_from([Report.PERSON, Report.AUTOMATION, Report.POWER_ON]),
    setting=st.builds(LightSetting, on=st.booleans(), brightness_pct=st.integers(1, 100)),
    at_wall=st.booleans(),
)
HAPPENINGS = CHANGES | st.sampled_from([Reviewed(), Retracted(), AskedUntil(START + 3600)])
STEPS = st.lists(
    st.tuples(st.integers(0, 3000), HAPPENINGS, st.sampled_from(["empty", "awake", "asleep"])),
    max_size=25,
)


def room_at(now, kind, use):
    occupancy = Occupancy(
        occupied=use != "empty",
        confidence=1,
        reason=Reason(""),
        method=Method.SENSOR,
        sensed=True,
        last_trigger=now,
        asleep_since=now - 1 if use == "asleep" else None,
    )
    night = Night.by_clock(NightHours(), UTC, now)
    return Circumstances(now, occupancy, kind, night, may_light=True)


def play(steps, kind):
    owner, now = JEEVES, START
    for gap_s, happening, use in steps:
        now += gap_s
        owner = after(owner, happening, room_at(now, kind, use))
    return owner, now


@given(STEPS, st.sampled_from(RoomType))
def test_every_lamp_of_an_empty_room_comes_back_to_jeeves(steps, kind):
    owner, now = play(steps, kind)
    for hour in range(1, 26):
        owner = after(owner, Reviewed(), room_at(now + hour * 3600, kind, "empty"))
    assert owner == JEEVES


@given(STEPS, CHANGES, st.sampled_from(RoomType), st.integers(0, 3600))
def test_a_change_stands_while_somebody_is_awake_in_the_room(steps, change, kind, later_s):
    owner, now = play(steps, kind)
    owner = after(owner, change, room_at(now, kind, "awake"))
    for_the_night = owner.state is OwnerState.PUT_OUT_FOR_THE_NIGHT
    owner = after(owner, Reviewed(), room_at(now + later_s * (not for_the_night), kind, "awake"))
    assert owner.manual
    assert owner.setting == change.setting


@given(STEPS, st.sampled_from(RoomType), st.sampled_from(["empty", "awake", "asleep"]))
def test_a_review_leaves_nothing_that_is_already_due(steps, kind, use):
    owner, now = play(steps, kind)
    room = room_at(now, kind, use)
    assert ends_at(after(owner, Reviewed(), room), room) > now
