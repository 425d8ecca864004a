"""Rooms at a glance, and a room's day."""

from homeassistant.helpers import entity_registry as er
from hypothesis import given, strategies as st
import pytest

from custom_components.jeeves.timeline.day import MOST_STEPS, UNKNOWN, Series
from tests.rooms.conftest import hall, house, kitchen
from tests.rooms.devices import Lamp, Lux, motion

from .conftest import RefusedError

__all__ = ["hall", "house", "kitchen"]


async def day_of(log_in, room):
    page = await log_in("admin")
    day = (await page.ask("room", area_id=room.id))["day"]
    await page.socket.close()
    return day


async def test_only_the_room_that_changed_is_sent(house, hall, kitchen, log_in):
    await house.start()
    page = await log_in("user")
    await page.ask("subscribe")
    first = await page.news()

    await kitchen.move()
    await house.wait(seconds=1)

    assert [room["name"] for room in first["rooms"]] == ["Hall", "Kitchen"]
    (room,) = (await page.news())["rooms"]
    assert (room["id"], room["occupancy"]["occupied"]) == ("kitchen", True)
    assert room["lamps"][0]["level_pct"] == kitchen.lamp.level
    assert "short of" in room["lighting"]["reason"]


async def test_a_reading_that_changes_no_card_sends_nothing(house, hall, log_in):
    study = await house.room("Study", motion(), Lamp(), Lux(daylight=30))
    await house.start()
    page = await log_in("user")
    await page.ask("subscribe")
    await page.news()

    study.lux.set(30.1)
    await house.wait(seconds=1)
    await house.switch("guest_mode", True)
    await house.wait(seconds=1)

    news = await page.news()
    assert (news["guests"], news["rooms"]) == (True, [])


async def test_the_subscription_outlives_a_reload(hass, house, hall, log_in):
    await house.start()
    page = await log_in("user")
    await page.ask("subscribe")
    await page.news()

    await hass.config_entries.async_reload(house.entry.entry_id)
    assert await page.news() == {"running": False}
    assert (await page.news())["whole"]
    await hall.switch("automatic_lights", False)
    await house.wait(seconds=1)

    assert not (await page.news())["rooms"][0]["lighting"]["automatic"]


async def test_a_user_gets_only_the_rooms_that_they_may_read(house, hall, kitchen, log_in):
    await house.start()
    page = await log_in(
        "user", {"entities": {"entity_ids": {hall.entity_id("automatic_lights"): {"read": True}}}}
    )

    await page.ask("subscribe")

    (room,) = (await page.news())["rooms"]
    assert (room["id"], room["may_control"], room["lamps"]) == ("hall", False, [])


@pytest.mark.parametrize(
    ("command", "data"),
    [("room", {"area_id": "hall"}), ("room_settings", {"area_id": "hall"}), ("routines", {})],
)
async def test_where_people_were_takes_an_admin(house, hall, log_in, command, data):
    await house.start()
    with pytest.raises(RefusedError, match="not_allowed"):
        await (await log_in("user")).ask(command, **data)


async def test_an_unknown_room_and_a_stopped_jeeves_are_named(hass, house, hall, log_in):
    await house.start()
    page = await log_in("admin")
    with pytest.raises(RefusedError, match="unknown_room"):
        await page.ask("room", area_id="attic")
    await hass.config_entries.async_unload(house.entry.entry_id)
    with pytest.raises(RefusedError, match="not_loaded"):
        await page.ask("room", area_id="hall")


async def test_the_day_tells_daylight_from_lamplight_and_who_did_what(house, hall, log_in):
    study = await house.room("Study", motion(), Lamp(share=200), Lux(daylight=30))
    await house.start(at="2027-02-02 12:00")

    await study.move(minutes=3)
    lit = study.lamp.level
    for level in (60, 50, 40):
        study.lamp.by_hand(level)
        await house.wait(seconds=2)
    await study.move(minutes=2)
    await study.leave_for(hall)
    await house.wait(minutes=30)

    day = await day_of(log_in, study)
    assert day["motion"]["values"] == day["occupancy"]["values"] == [0, 1, 0]
    assert day["daylight"]["values"][-1] == 30
    assert day["lamplight"]["values"][-1] == 0
    assert 80 in day["lamplight"]["values"]
    assert [(c["by"], c["status"], c["level_pct"]) for c in day["changes"]] == [
        ("jeeves", "lit", lit),
        ("person", None, 40),
        ("jeeves", "warning", 16),
        ("jeeves", "idle", 0),
    ]
    assert "seen leaving" in day["changes"][-1]["reason"]


async def test_a_lamp_that_is_switched_off_has_a_level_and_not_a_flag(house, hall, log_in):
    await house.start()
    await hall.move(minutes=1)

    hall.lamp.by_hand(0)
    await house.wait(seconds=2)

    assert repr((await day_of(log_in, hall))["changes"][-1]["level_pct"]) == "0"


async def test_a_disabled_switch_is_not_offered(hass, house, hall, log_in):
    await house.start()
    er.async_get(hass).async_update_entity(
        hall.entity_id("automatic_lights"), disabled_by=er.RegistryEntryDisabler.USER
    )
    await house.wait(minutes=1)
    page = await log_in("admin")

    await page.ask("subscribe")

    assert (await page.news())["rooms"][0]["switch"] is None


async def test_the_day_survives_a_restart_and_then_passes(house, hall, log_in):
    await house.start()
    await hall.move()
    await house.wait(minutes=15)
    before = await day_of(log_in, hall)

    await house.restart()
    after = await day_of(log_in, hall)
    await house.wait(hours=25)
    assert (await day_of(log_in, hall))["changes"] == []
    await hall.move()

    assert after["changes"] == before["changes"] != []
    assert after["occupancy"]["values"] == [0, 1, 0, UNKNOWN, 0]
    later = await day_of(log_in, hall)
    assert later["occupancy"]["values"] == [0, 1]
    assert len(later["changes"]) == 1


async def test_every_change_of_level_is_marked_with_the_daylight_behind_it(house, log_in):
    study = await house.room("Study", motion(), Lamp(share=0), Lux(daylight=0))
    await house.start(at="2027-02-02 12:00")
    await study.move(minutes=1)
    study.lux.daylight(200)
    await study.move(minutes=1)
    study.lamp.by_hand(0)
    await house.wait(seconds=2)
    await study.act("clear_override")

    changes = (await day_of(log_in, study))["changes"]
    assert [change["level_pct"] for change in changes] == study.lamp.levels == [100, 50, 0, 50]
    assert "was 200 lux" in changes[1]["reason"]


async def test_a_lights_off_that_was_answered_offers_a_longer_hold(house, hall, kitchen, log_in):
    await house.start()
    await kitchen.move(minutes=3)
    await kitchen.leave_for(hall)
    await house.wait_until(lambda: kitchen.lamp.level < 100, within_min=10)
    await kitchen.move()
    page = await log_in("admin")

    ((index, fix),) = (await page.ask("room", area_id=kitchen.id))["fixes"].items()
    assert (index, fix["kind"], fix["amount"]) == ("1", "hold_longer", 600)
    await kitchen.configure(**fix["settings"])
    assert (await page.ask("room", area_id=kitchen.id))["fixes"] == {}


@pytest.mark.parametrize(
    ("at", "limit", "level", "settings"),
    [
        ("19:00", 100, 40, {"brightest_pct": 40}),
        ("19:00", 30, 60, {"brightest_pct": 60}),
        ("22:50", 100, 80, {"dimmest_pct": 80}),
        ("02:00", 100, 30, {"glow_pct": 30}),
    ],
)
async def test_a_correction_offers_itself_as_the_limit(
    house, hall, log_in, at, limit, level, settings
):
    await house.start(f"2027-02-02 {at}")
    await hall.configure(brightest_pct=limit)
    await hall.move(minutes=1)
    hall.lamp.by_hand(level)
    await house.wait(seconds=1)

    (fix,) = (await (await log_in("admin")).ask("room", area_id=hall.id))["fixes"].values()
    assert fix["settings"] == settings


async def test_members_are_named_with_their_roles_and_why_others_are_out(
    house, hall, kitchen, log_in
):
    await hall.add(Lamp("night light"))
    await hall.add(Lamp("fridge light"))
    await house.start()
    await kitchen.configure(joined=[hall.id])

    described = await (await log_in("admin")).ask("room_settings", area_id=hall.id)

    lamps = {
        each["name"]: each["lamp_role"] for each in described["members"] if each["role"] == "light"
    }
    assert lamps == {"hall lamp": "main", "hall night light": "night"}
    assert [(each["name"], each["why"]) for each in described["left_out"]] == [
        ("hall fridge light", "own_light")
    ]
    assert described["named_by"]["joined"] == [kitchen.id]
    assert [each["name"] for each in described["choices"]["members"]] == [
        "kitchen lamp",
        "kitchen motion",
    ]


async def test_an_open_page_hears_of_rooms_that_come_and_go(house, hass, hall, log_in):
    attic = await house.room("Attic", Lamp())
    await house.start()
    page = await log_in("admin")
    await page.ask("subscribe")
    await page.news()

    await attic.configure()
    await house.wait(seconds=1)
    assert [(room["id"], room["blind"]) for room in (await page.news())["rooms"]] == [
        ("attic", True)
    ]
    hass.config_entries.async_remove_subentry(house.entry, attic.subentry.subentry_id)
    await house.wait(seconds=1)
    news = await page.news()
    assert (news["whole"], [room["id"] for room in news["rooms"]]) == (True, ["hall"])


@given(st.lists(st.tuples(st.integers(-100, 40_000), st.integers(-1, 3), st.sampled_from([0, 60]))))
def test_a_series_stays_in_order_and_ends_on_the_last_value(steps):
    series, now = Series(), 1_000_000
    for gap, value, brief_s in steps:
        series.note(now := now + gap, value, brief_s=brief_s)
        assert series.latest == value
        assert series.times == sorted(series.times)
        assert len(series.times) == len(series.values) <= MOST_STEPS


async def test_a_sensor_that_keeps_losing_a_reader_is_pointed_out_on_the_third_day(
    house, hall, log_in
):
    study = await house.room("Study", motion())
    await house.start("2027-02-02 08:00")
    notes = []
    for _ in range(3):
        await hall.leave_for(study)
        for _ in range(6):
            await house.wait(minutes=20)
            await study.move()
        await study.leave_for(hall)
        page = await log_in("admin")
        answer = await page.ask("room", area_id=study.id)
        notes.append((answer["learned"]["misses_a_day"], answer["least_well_seen"]))
        await page.socket.close()
        await house.wait(hours=22)
    assert notes == [(0, None), (0, None), (6, study.id)]
