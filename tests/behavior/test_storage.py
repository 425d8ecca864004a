"""Reading, keeping and moving episodes, and what happens when the database fails."""

import gc
import json
import logging
from urllib.parse import quote

from homeassistant.core import Context
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError, Unauthorized
from homeassistant.helpers import issue_registry as ir
import pytest
import sqlalchemy as sa

from custom_components.jeeves import backup
from custom_components.jeeves.behavior import archive
from custom_components.jeeves.diagnostics import async_get_config_entry_diagnostics

from .databases import PASSWORD
from .records import ask, choose, count, days_before, episodes, start, stay, store


def cause(hass):
    return (
        ir.async_get(hass)
        .async_get_issue("jeeves", "database_down")
        .translation_placeholders["cause"]
    )


async def diagnostics(house):
    return await async_get_config_entry_diagnostics(house.hass, house.entry)


async def pass_through(house, room, times):
    for _ in range(times):
        await room.move()
        assert room.lamp.level
        await house.wait(minutes=12)


@pytest.mark.parametrize("fault", ["down", "full", "corrupt"])
async def test_episodes_wait_out_a_fault_and_arrive_once(house, hass, database, hall, fault):
    await start(house, database)
    await pass_through(house, hall, 1)
    with getattr(database, fault)() as words:
        await pass_through(house, hall, 3)
        await house.restart()
        await pass_through(house, hall, 1)
        assert house.repairs == ["database_down"]
        assert words in cause(hass)
        with pytest.raises(HomeAssistantError, match="database can't be used"):
            await episodes(house)
    await house.wait(minutes=3)
    assert house.repairs == []
    assert database.sql("SELECT count(*), count(ended_at) FROM behavioral_episodes") == [(5, 5)]


async def test_episodes_wait_for_a_lock(house, hass, database, hall, kitchen):
    await start(house, database)
    await pass_through(house, hall, 1)
    with database.locked() as words:
        await kitchen.move()
        await house.wait(seconds=3)
        assert kitchen.lamp.level
        assert words in cause(hass)
    await house.wait(minutes=1)
    assert (house.repairs, count(database)) == ([], 2)


async def test_a_pooler_is_sent_no_start_up_options(house, postgres, hall):
    await start(house, postgres)
    postgres.sql(
        "CREATE FUNCTION limit_and_source() RETURNS text LANGUAGE sql AS "
        "$$SELECT setting || ' ' || source FROM pg_settings WHERE name = 'statement_timeout'$$;"
        "ALTER TABLE behavioral_episodes ADD COLUMN under text DEFAULT limit_and_source()"
    )
    await pass_through(house, hall, 1)
    assert postgres.sql("SELECT under FROM behavioral_episodes") == [("20000 session",)]


async def test_a_file_that_opens_but_cannot_be_read_keeps_its_issue(house, sqlite, hall):
    store(sqlite, [stay("hall", "2027-02-01 12:00", 5)])
    await house.start()
    await house.wait(minutes=2)
    sqlite.sql("DROP INDEX idx_episodes_location")
    ((document,),) = sqlite.sql("SELECT jsonld FROM behavioral_episodes")
    whole = sqlite.path.read_bytes()
    sqlite.path.write_bytes(whole.replace(document.encode(), b"?" * len(document.encode())))
    with pytest.raises(HomeAssistantError):
        await episodes(house)
    await house.wait(minutes=1)
    assert house.repairs == ["database_down"]
    sqlite.path.write_bytes(whole)
    await house.wait(minutes=2)
    assert house.repairs == []


async def test_the_queue_is_bounded(house, sqlite, hall, monkeypatch):
    monkeypatch.setattr(archive, "MOST_WAITING", 2)
    store(sqlite, [])
    await house.start()
    with sqlite.down():
        await pass_through(house, hall, 5)
        report = (await diagnostics(house))["episodes"]
    assert (report["waiting"], report["dropped"]) == (2, 3)


async def test_a_newer_schema_is_left_alone(house, hass, database, hall):
    await start(house, database)
    await pass_through(house, hall, 1)
    database.sql("UPDATE jeeves_schema SET version = 99")
    await house.restart()
    await pass_through(house, hall, 1)
    assert "newer Jeeves" in cause(hass)
    assert count(database) == 1


async def test_another_agents_table_is_shared(house, postgres, hall):
    postgres.sql(
        "CREATE TABLE behavioral_episodes (id SERIAL PRIMARY KEY, jsonld JSONB NOT NULL);"
        "INSERT INTO behavioral_episodes (jsonld) VALUES ('{}')"
    )
    await start(house, postgres)
    await pass_through(house, hall, 1)
    assert (len(await episodes(house)), count(postgres)) == (1, 2)
    indexes = dict(postgres.sql("SELECT indexname, indexdef FROM pg_indexes"))
    assert indexes["idx_episodes_jsonld"].endswith("USING gin (jsonld)")
    assert indexes["idx_episodes_location"].endswith("(location)")


@pytest.mark.parametrize(
    "url",
    [
        "episodes",
        "mysql://127.0.0.1/episodes",
        "sqlite:///episodes.db",
        "postgresql://127.0.0.1",
        "postgresql://127.0.0.1:port/episodes",
        "postgresql://127.0.0.1:1/2@127.0.0.1/episodes",
    ],
)
async def test_a_malformed_url_is_refused(house, hall, url):
    await house.start()
    assert (await choose(house, url))["errors"] == {"database_url": "not_a_postgres_url"}


async def test_a_server_that_refuses_is_refused(house, postgres, hall):
    await house.start()
    for url, words in {
        postgres.server.url("missing"): "It has no such database.",
        postgres.server.url(postgres.name, "e"): "It doesn't accept the user name or password.",
        f"{postgres.url}&colour=red": "Its address has a part that can't be used.",
    }.items():
        form = await choose(house, url)
        assert form["errors"] == {"database_url": "cannot_connect"}
        assert form["description_placeholders"]["cause"] == words
    assert "database_url" not in house.entry.options


async def test_the_password_is_in_no_log_or_diagnostics(house, hass, postgres, hall, caplog):
    caplog.set_level(logging.DEBUG)
    for name in ("homeassistant.core", "pytest_homeassistant_custom_component"):
        caplog.set_level(logging.INFO, name)  # The harness logs whatever is stored.
    caplog.set_level(logging.DEBUG, "custom_components.jeeves")
    await start(house, postgres)
    with postgres.down():
        await pass_through(house, hall, 1)
        shown = caplog.text + cause(hass) + json.dumps(await diagnostics(house), default=str)
    assert "Carrying on without database" in shown
    assert PASSWORD not in shown
    assert quote(PASSWORD, safe="") not in shown


async def test_a_new_password_moves_nothing(house, postgres, hall):
    user = f"user_{postgres.name}"
    postgres.sql(f"CREATE USER {user} SUPERUSER PASSWORD 'first'")
    await house.start()
    await choose(house, postgres.server.url(postgres.name, "first", user))
    await pass_through(house, hall, 1)
    postgres.sql(f"ALTER USER {user} PASSWORD 'sec@nd'")
    await choose(house, postgres.server.url(postgres.name, "sec@nd", user).replace("%40", "@"))
    await pass_through(house, hall, 1)
    assert (house.repairs, count(postgres)) == ([], 2)


async def test_episodes_move_with_the_database(house, sqlite, postgres, kitchen):
    store(sqlite, [stay(f"room_{number}", "2027-01-05 12:00", 5) for number in range(1100)])
    await house.start()
    await kitchen.move(minutes=3)
    await choose(house, postgres.url)
    assert count(postgres) == 1101
    assert not sqlite.path.exists()
    await choose(house, "")
    await house.wait(hours=4)
    assert count(sqlite) == 1101
    ended = await episodes(house)
    assert ended[0]["jeeves:endReason"] == "occupancy_empty"
    await choose(house, postgres.url)  # where that episode is still open
    assert await episodes(house) == ended
    assert (house.repairs, count(postgres)) == ([], 1101)


async def test_a_move_waits_for_the_earlier_database(house, hass, sqlite, postgres, hall):
    await start(house, postgres)
    await pass_through(house, hall, 1)
    with postgres.down():
        await choose(house, "")
        await pass_through(house, hall, 1)
        await house.restart()
        assert len(await episodes(house)) == 1
        assert "earlier" in cause(hass)
    await house.wait(minutes=3)
    assert (house.repairs, count(sqlite)) == ([], 2)


async def test_an_earlier_database_that_is_gone_is_given_up(house, freezer, postgres, hall):
    await start(house, postgres)
    with postgres.down():
        await choose(house, "")
        assert house.repairs == ["database_down"]
        freezer.tick(8 * 24 * 3600)
        await house.wait(minutes=3)
        assert house.repairs == []


async def test_the_file_does_not_change_during_a_backup(house, hass, sqlite, hall):
    await house.start()
    await pass_through(house, hall, 1)
    await backup.async_pre_backup(hass)
    copied = sqlite.path.read_bytes()
    await pass_through(house, hall, 1)
    await house.restart()
    await pass_through(house, hall, 1)
    assert len(await episodes(house)) == 1
    assert sqlite.path.read_bytes() == copied
    await backup.async_post_backup(hass)
    await house.wait(seconds=10)
    assert count(sqlite) == 3


async def test_old_episodes_are_dropped(house, database, hall):
    store(database, [stay("hall", f"{day} 12:00", 5) for day in days_before("2027-02-02", 40)])
    await start(house, database, keep_days=30)
    await house.wait(minutes=2)
    assert count(database) == 29
    await house.wait(days=1)
    assert count(database) == 28


async def test_a_reload_lets_the_old_connection_go(house, postgres, hall):
    async def engines():
        await house.hass.config_entries.async_reload(house.entry.entry_id)
        await episodes(house)
        gc.collect()
        return sum(issubclass(type(each), sa.Engine | sa.Dialect) for each in gc.get_objects())

    await start(house, postgres)
    first = await engines()
    await engines()
    assert await engines() <= first


async def test_pages_hold_each_episode_once(house, database, hall, kitchen):
    days = days_before("2027-02-02", 10)
    past = [stay(area, f"{day} 12:00", 5) for day in days for area in ("hall", "kitchen", "shed")]
    store(database, past)
    await start(house, database)
    found, paging = [], {}
    for _ in range(8):
        page = await ask(house, "get_episodes", start="1970-01-01 00:00+00:00", limit=4, **paging)
        found += [episode["@id"] for episode in page["episodes"]]
        paging = {"cursor": page["cursor"]}
    assert (found, page["cursor"]) == ([f"urn:uuid:{episode.id}" for episode in past], None)
    assert len(await episodes(house, area_id="hall")) == 6
    assert len(await episodes(house, start="2027-02-01 12:03", end="2027-02-01 12:04")) == 3


async def test_a_bad_request_is_no_outage(house, hall):
    await house.start()
    for cursor in ("next", "nan:1", f"1:-{10**30}"):
        with pytest.raises(ServiceValidationError):
            await episodes(house, cursor=cursor)
    with pytest.raises(ServiceValidationError):
        await episodes(house, start="2027-02-02 12:00", end="2027-02-01 12:00")
    assert house.repairs == []


@pytest.mark.parametrize("action", ["get_episodes", "get_routines"])
async def test_reading_takes_an_admin(house, hall, hass_admin_user, hass_read_only_user, action):
    await house.start()
    assert await ask(house, action, Context(user_id=hass_admin_user.id))
    with pytest.raises(Unauthorized):
        await ask(house, action, Context(user_id=hass_read_only_user.id))


async def test_removing_jeeves_removes_the_file(house, hass, sqlite, hall):
    await house.start()
    await hall.move(minutes=1)
    assert sqlite.path.exists()
    await hass.config_entries.async_remove(house.entry.entry_id)
    await house.wait(minutes=1)
    assert not sqlite.path.exists()
