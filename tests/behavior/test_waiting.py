"""What is kept while the database is out, and what a damaged record of it costs."""

from dataclasses import asdict
import json

from homeassistant.helpers.json import json_bytes
from homeassistant.util import dt as dt_util
import pytest

from custom_components.jeeves.behavior import archive, store as episode_store
from custom_components.jeeves.behavior.rows import Row

from .records import count, episodes, start, stay, store
from .test_storage import cause, pass_through

KEY = "jeeves.episodes"


@pytest.fixture(autouse=True)
def journal(tmp_path):
    (tmp_path / ".storage").mkdir()
    return tmp_path / ".storage" / f"{KEY}.waiting"


def rows(how_many):
    past = (stay(f"room_{number}", "2027-02-01 12:00", 5) for number in range(how_many))
    return {each.id: asdict(Row.of(each, dt_util.get_default_time_zone())) for each in past}


def stored(hass_storage, **record):
    hass_storage[KEY] = {"version": 1, "key": KEY, "data": json.loads(json_bytes(record))}


async def test_a_long_queue_is_written_once(house, hass_storage, sqlite, journal, hall):
    store(sqlite, [])
    stored(hass_storage, waiting=rows(300))
    with sqlite.corrupt():
        await house.start()
        await house.wait(minutes=31)
        before, file = journal.read_bytes(), journal.stat().st_ino
        await pass_through(house, hall, 2)
        await house.restart()
        await house.wait(minutes=30)
        assert hass_storage[KEY]["data"]["waiting"] == {}
        assert journal.stat().st_ino == file
        assert journal.read_bytes().removeprefix(before).count(b"\n") == 2
    await house.wait(minutes=3)
    assert count(sqlite) == 302
    assert not journal.exists()


async def test_a_busy_day_writes_to_the_file_seldom(house, sqlite, journal, hall):
    await house.start()
    await pass_through(house, hall, archive.WRITES_BEFORE_RESTING // 2)
    written = sqlite.path.read_bytes()
    await pass_through(house, hall, 3)
    assert sqlite.path.read_bytes() == written
    assert journal.read_bytes().count(b"\n") == 3
    await house.wait(hours=6)
    assert (count(sqlite), journal.exists()) == (13, False)
    await pass_through(house, hall, 1)
    assert len(await episodes(house)) == 14


async def test_old_episodes_are_dropped_from_a_resting_file(house, sqlite, hall, kitchen):
    store(sqlite, [stay("kitchen", "2027-02-01 12:00", 5)])
    await start(house, sqlite, keep_days=2)
    await pass_through(house, hall, archive.WRITES_BEFORE_RESTING // 2)
    assert await episodes(house, area_id="kitchen")
    for _ in range(10):
        await pass_through(house, hall, 1)
        await episodes(house)  # which writes, so that the rest begins again
        await house.wait(hours=5)
    assert not await episodes(house, area_id="kitchen")


async def test_the_journal_is_bounded(house, sqlite, journal, hall, monkeypatch):
    monkeypatch.setattr(archive, "MOST_WAITING", 2)
    monkeypatch.setattr(episode_store, "MOST_LINES", 4)
    store(sqlite, [])
    await house.start()
    with sqlite.down():
        await pass_through(house, hall, 7)
        assert journal.read_bytes().count(b"\n") == 4
        await house.restart()
    await house.wait(minutes=3)
    assert [each["jeeves:startedAt"][11:16] for each in await episodes(house)] == ["20:00", "20:12"]


async def test_a_torn_line_costs_its_episode(house, hass, sqlite, journal, hall):
    store(sqlite, [])
    await house.start()
    with sqlite.down():
        await pass_through(house, hall, 3)
        journal.write_bytes(journal.read_bytes()[:-100])
        await house.restart()
        await pass_through(house, hall, 1)
    await house.wait(minutes=3)
    assert (house.repairs, count(sqlite)) == (["store_damaged"], 3)
    assert len(list(journal.parent.glob(f"{KEY}.corrupt.*"))) == 1


async def test_removing_jeeves_removes_the_journal(house, hass, sqlite, journal, hall):
    store(sqlite, [])
    await house.start()
    with sqlite.down():
        await pass_through(house, hall, 1)
    assert journal.exists()
    await hass.config_entries.async_remove(house.entry.entry_id)
    assert not journal.exists()


@pytest.mark.parametrize("url", ["postgresql://[", "postgresql://127.0.0.1:port/episodes"])
@pytest.mark.parametrize("field", ["url", "earlier"])
async def test_a_bad_stored_url_costs_only_itself(house, hass_storage, sqlite, hall, url, field):
    stored(hass_storage, waiting=rows(2), **{field: url if field == "url" else {url: 0}})
    await house.start()
    await house.wait(minutes=1)
    assert (house.repairs, count(sqlite)) == (["store_damaged"], 2)


async def test_a_bad_url_in_the_options_is_an_outage(house, hass, sqlite, hall):
    await house.start()
    hass.config_entries.async_update_entry(house.entry, options={"database_url": "postgresql://["})
    await house.wait(seconds=5)
    await pass_through(house, hall, 1)
    assert "address" in cause(hass)
    hass.config_entries.async_update_entry(house.entry, options={})
    await house.wait(minutes=1)
    assert (house.repairs, count(sqlite)) == ([], 1)


async def test_a_time_in_milliseconds_costs_its_episode(house, hass_storage, sqlite, hall):
    waiting, latest = rows(3), asdict(stay("hall", "2027-02-02 18:00", 5))
    next(iter(waiting.values()))["ended_at"] *= 1000
    latest |= {"start": latest["start"] * 1000, "end": None}
    stored(hass_storage, waiting=waiting, latest={"hall": latest})
    await house.start()
    await pass_through(house, hall, 1)
    assert (house.repairs, count(sqlite)) == (["store_damaged"], 3)


async def test_an_absurd_row_in_the_database_is_passed_over(house, sqlite, hall):
    store(sqlite, [stay(area, "2027-02-01 12:00", 5) for area in ("hall", "shed", "loft")])
    absurd = "UPDATE behavioral_episodes SET {} WHERE location = '{}'"
    sqlite.sql(absurd.format("ended_at = ended_at * 1000", "shed"))
    sqlite.sql(absurd.format("ended_at = NULL, last_seen_at = last_seen_at * 1000", "loft"))
    await house.start()
    await house.wait(minutes=10)
    assert (house.repairs, len(await episodes(house))) == ([], 1)
