"""Servers that go away, and state that has to outlast them."""

from contextlib import suppress
import json

from homeassistant.core import Context
from homeassistant.exceptions import ServiceValidationError
import pytest
from redis.exceptions import ConnectionError as RedisConnectionError

from custom_components.jeeves.diagnostics import async_get_config_entry_diagnostics

from .conftest import PASSWORD, eventually


async def memories(mirrored):
    with suppress(RedisConnectionError):
        return sorted(
            [
                await mirrored.redis.get(key) or ""
                async for key in mirrored.redis.scan_iter("memory:*")
            ]
        )


async def hold(mirrored, expected):
    async def check():
        return await memories(mirrored) == expected

    await eventually(check)


async def test_memories_are_shared_but_private_ones_stay_out(mirrored, hass_admin_user):
    private = {"text": "My locker code is 4417", "private": True}
    await mirrored.hass.services.async_call(
        "jeeves", "remember", private, blocking=True, context=Context(user_id=hass_admin_user.id)
    )
    await mirrored.redis.set(
        "memory:household:1700000000", "[hall] Q: I met the vicar\nA: I see.", ex=5000
    )
    await mirrored.call("remember", text="The ladder is in the shed")

    await hold(mirrored, ["Q: I met the vicar\nA: I see.", "The ladder is in the shed"])
    (entry,) = (await mirrored.call("recall", query="vicar"))["entries"]
    assert (entry["text"], entry["kind"]) == ("I met the vicar", "moment")
    (backup,) = [key async for key in mirrored.redis.scan_iter("jeeves:*:memories")]
    assert "4417" not in json.dumps(await mirrored.redis.hgetall(backup))


async def test_what_is_forgotten_while_redis_hangs_stays_forgotten(mirrored, caplog):
    await mirrored.call("remember", text="The ladder is in the shed")
    await hold(mirrored, ["The ladder is in the shed"])

    mirrored.server.hang()
    await eventually(lambda: mirrored.issue("redis_down"))
    await mirrored.call("forget", query="ladder")
    await mirrored.hass.config_entries.async_reload(mirrored.entry.entry_id)
    mirrored.hass.states.async_set("binary_sensor.study", "on")
    assert mirrored.state("occupancy") == "on"
    mirrored.server.hang(hanging=False)

    await hold(mirrored, [])
    assert (await mirrored.call("recall", query="ladder"))["entries"] == []


async def test_a_redis_that_restarts_empty_is_brought_up_to_date(mirrored, caplog):
    await mirrored.call("remember", text="The ladder is in the shed")
    await mirrored.call("set_override", response=False, area_id="study")
    mirrored.hass.states.async_set("binary_sensor.study", "on")
    await eventually(lambda: mirrored.redis.exists("light:override:study"))

    mirrored.server.kill()
    await eventually(lambda: mirrored.issue("redis_down"))
    mirrored.hass.states.async_set("binary_sensor.study", "off")
    diagnostics = await async_get_config_entry_diagnostics(mirrored.hass, mirrored.entry)
    assert len(mirrored.on("automation/sensor/motion/study")) == 1
    mirrored.server.start()

    await eventually(lambda: not mirrored.issue("redis_down"))
    await hold(mirrored, ["The ladder is in the shed"])
    members = await mirrored.redis.zrange("sensor:motion:study", -2, -1)
    assert [json.loads(member)["state"] for member in members] == ["on", "off"]
    assert await mirrored.redis.exists("light:override:study")
    assert mirrored.state("lighting") == "override"
    assert caplog.text.count("Carrying on without redis") == 1
    assert PASSWORD not in caplog.text + str(diagnostics)


async def test_context_is_fresh_after_the_broker_returns(mirrored):
    await eventually(lambda: ("homeassistant/status", b"online") in mirrored.heard)
    mirrored.broker.kill()
    await eventually(lambda: mirrored.issue("mqtt_down"))
    mirrored.hass.states.async_set("binary_sensor.study", "on")
    assert mirrored.state("occupancy") == "on"
    mirrored.broker.start()

    await eventually(lambda: not mirrored.issue("mqtt_down"))
    await eventually(
        lambda: any(m["occupied"] for m in mirrored.on("automation/context/occupancy/study"))
    )
    await eventually(lambda: mirrored.on("automation/behavior/episode/started"))
    await eventually(lambda: mirrored.heard.count(("homeassistant/status", b"online")) == 2)


async def test_episode_events_wait_for_the_broker_across_a_reload(mirrored, hass_storage):
    await eventually(lambda: ("homeassistant/status", b"online") in mirrored.heard)
    mirrored.broker.kill()
    await eventually(lambda: mirrored.issue("mqtt_down"))
    mirrored.hass.states.async_set("binary_sensor.study", "on")
    await mirrored.hass.config_entries.async_reload(mirrored.entry.entry_id)
    await eventually(lambda: mirrored.issue("mqtt_down"))
    mirrored.broker.start()

    (started,) = await eventually(lambda: mirrored.on("automation/behavior/episode/started"))
    assert started["location"] == "study"
    assert "jeeves.outbox" not in hass_storage
    await eventually(lambda: mirrored.heard.count(("homeassistant/status", b"online")) == 2)


async def test_an_episode_that_closes_during_set_up_is_published(mirrored):
    mirrored.hass.states.async_set("binary_sensor.study", "on")
    study = next(room for room in mirrored.entry.subentries.values() if room.title == "Study")
    mirrored.hass.config_entries.async_remove_subentry(mirrored.entry, study.subentry_id)

    (closed,) = await eventually(lambda: mirrored.on("automation/behavior/episode/closed"))
    assert (closed["location"], closed["end_reason"]) == ("study", "room_removed")


async def test_a_new_install_is_restored_on_request(mirrored):
    with pytest.raises(ServiceValidationError, match="no copy"):
        await mirrored.call("restore")
    await mirrored.call("remember", text="The ladder is in the shed")
    await mirrored.call("set_rule", text="Whenever the study is empty, tell me")
    await mirrored.call("remind", message="Water the ferns", at="2099-01-01 09:00")
    await hold(mirrored, ["The ladder is in the shed"])

    async def copied():
        return any(
            [
                "ferns" in await mirrored.redis.get(key)
                async for key in mirrored.redis.scan_iter("jeeves:*:jobs")
            ]
        )

    await eventually(copied)
    await mirrored.hass.config_entries.async_remove(mirrored.entry.entry_id)
    await mirrored.install()
    assert (await mirrored.call("recall", query="ladder"))["entries"] == []

    restored = await mirrored.call("restore")

    assert (sorted(restored["rooms"]), restored["memories"], restored["reminders"]) == (
        ["cafe_corner", "study"],
        1,
        1,
    )
    assert len((await mirrored.call("recall", query="ladder"))["entries"]) == 1
    (rule,) = (await mirrored.call("list_rules"))["rules"]
    assert (rule["sentence"], rule["paused"]) == (
        "Whenever the Study is empty, tell me.",
        "restored",
    )
    await hold(mirrored, ["The ladder is in the shed"])


async def test_the_forms_refuse_what_cannot_work(mirrored):
    wrong = await mirrored.options(
        "redis", {"redis_url": mirrored.url.replace(PASSWORD, "guesswork")}
    )
    assert wrong["errors"] == {"redis_url": "cannot_connect"}
    assert "password" in wrong["description_placeholders"]["cause"]
    assert "guesswork" not in wrong["description_placeholders"]["cause"]
    for page, answers, errors in (
        ("redis", {"redis_url": "127.0.0.1"}, {"redis_url": "not_a_redis_url"}),
        (
            "redis",
            {"redis_url": mirrored.url, "redis_prefix": "a*"},
            {"redis_prefix": "bad_prefix"},
        ),
        ("mqtt", {"mqtt": True, "mqtt_prefix": "a/#"}, {"mqtt_prefix": "bad_prefix"}),
    ):
        assert (await mirrored.options(page, answers))["errors"] == errors

    await mirrored.options("redis", {"redis_url": mirrored.url, "redis_prefix": "home2:"})
    await eventually(lambda: mirrored.redis.exists("home2:occupancy:state:study"))
