"""What becomes of a stay."""

from pyld import jsonld
import pytest
from pytest_homeassistant_custom_component.common import async_capture_events

from tests.rooms.devices import Device, Lamp, Lux, Player, motion, tv

from .records import episodes, outline, start

JEEVES = "https://jeeves.home/vocab#"


class Thermometer(Device):
    domain = "sensor"
    _attr_unit_of_measurement = "°C"
    state = "19.5"


def play(player, **attributes):
    player._attr_extra_state_attributes = attributes  # noqa: SLF001
    player.set("playing")


async def test_an_episode_is_stored_at_once_and_ends_when_the_person_left(
    house, hass, database, kitchen, hall
):
    started = async_capture_events(hass, "jeeves_episode_started")
    closed = async_capture_events(hass, "jeeves_episode_closed")
    await start(house, database)
    await kitchen.move(minutes=1)
    assert database.sql("SELECT location, ended_at FROM behavioral_episodes") == [("kitchen", None)]
    await kitchen.move(minutes=11)
    assert kitchen.state("activity").state == "cooking"
    await kitchen.leave_for(hall)
    await house.wait(minutes=30)

    (episode,) = await episodes(house, area_id="kitchen")
    assert outline(episode) == ("cooking", "19:00", "19:12")
    assert episode["jeeves:endReason"] == "occupancy_empty"
    assert [change["jeeves:on"] for change in episode["jeeves:lightingChanges"]] == [True]
    about = {"area_id": "kitchen", "episode_id": episode["@id"]}
    assert started[0].data == about | {
        "activity": "passing_through",
        "trigger_type": "occupancy_transition",
        "resumed": False,
    }
    assert [event.data for event in closed if event.data["area_id"] == "kitchen"] == [
        about | {"activity": "cooking", "end_reason": "occupancy_empty", "duration": 750}
    ]


async def test_a_document_expands_with_nothing_lost(house, database):
    devices = (motion(), Lamp(), Lux(), Player("speaker"), Thermometer("air", "temperature"))
    lounge = await house.room("Lounge", *devices)
    await start(house, database)
    await lounge.move(minutes=1)
    lounge.lamp.by_hand(30)
    play(lounge.speaker, media_title="So What\x00", media_artist="Miles Davis")
    await lounge.move(minutes=10)
    lounge.speaker.set("off")
    await house.wait(hours=4)
    (document,) = await episodes(house)

    def offline(url, _):
        raise AssertionError(url)

    options = {"documentLoader": offline}
    (node,) = jsonld.expand(document, options)
    assert jsonld.compact(node, document["@context"], options).keys() == document.keys()
    assert "http://www.w3.org/ns/prov#Activity" in node["@type"]
    assert node[f"{JEEVES}startedAt"][0]["@type"] == "http://www.w3.org/2001/XMLSchema#dateTime"
    assert node["http://purl.org/adl#activity"][0]["@type"] == ["http://purl.org/adl#Listening"]
    sources = [
        change[f"{JEEVES}source"][0]["@value"] for change in node[f"{JEEVES}lightingChanges"]
    ]
    assert (sources[0], sources[-1]) == ("automatic", "manual")
    assert node[f"{JEEVES}media"][0][f"{JEEVES}artist"] == [{"@value": "Miles Davis"}]
    light, air = document["jeeves:hadEnvironmentalContext"]["sosa:hasMember"]
    assert (light["jeeves:unit"], air["sosa:hasSimpleResult"]) == ("lx", 19.5)


@pytest.mark.parametrize(
    ("name", "minutes", "activity"),
    [
        ("Hall", 3, "passing_through"),
        ("Dining room", 15, "eating"),
        ("Office", 15, "working"),
        ("Bathroom", 10, "bathing"),
        ("Bathroom", 4, "unknown"),
        ("Lounge", 15, "unknown"),
    ],
)
async def test_the_sensor_shows_the_activity(house, name, minutes, activity):
    room = await house.room(name, motion(), Lamp())
    await house.start()
    await room.move(minutes=minutes)
    assert room.state("activity").state == activity


async def test_a_film_with_two_trips_to_the_kitchen_is_one_episode(house, kitchen):
    lounge = await house.room("Lounge", motion(), Lamp(), tv())
    await house.start()
    for _ in range(2):
        lounge.tv.set("on")
        await lounge.move(minutes=25)
        lounge.tv.set("off")
        await lounge.leave_for(kitchen)
        await kitchen.move(minutes=16)
        assert not lounge.occupied
    lounge.tv.set("on")
    await lounge.move(minutes=25)
    lounge.tv.set("off")
    await lounge.leave_for(kitchen)
    await house.wait(minutes=30)
    (film,) = await episodes(house, area_id="lounge")
    assert (outline(film), film["jeeves:breaks"]) == (("watching", "19:00", "20:47"), 2)


async def test_a_programme_late_in_a_long_stay_is_watching(house):
    lounge = await house.room("Lounge", motion(), Lamp(), tv())
    await house.start()
    await lounge.move(minutes=60)
    lounge.tv.set("on")
    await lounge.move(minutes=31)
    assert lounge.state("activity").state == "watching"


async def test_time_awake_in_the_bedroom_is_not_sleep(house, bedroom, hall):
    await house.start(at="2027-02-02 22:00")
    await bedroom.move(minutes=75)
    await house.wait(hours=7, minutes=45)
    assert bedroom.state("activity").state == "sleeping"
    await bedroom.move(minutes=40)
    assert bedroom.state("activity").state == "unknown"
    await bedroom.leave_for(hall)
    await house.wait(minutes=30)
    found = await episodes(house, area_id="bedroom")
    assert list(map(outline, found)) == [
        ("unknown", "22:00", "23:15"),
        ("sleeping", "23:15", "07:00"),
        ("unknown", "07:00", "07:40"),
    ]
    assert [e["jeeves:endReason"] for e in found] == ["fell_asleep", "woke_up", "occupancy_empty"]


async def test_a_sleeper_who_was_lost_from_sight_wakes_only_once(house, bedroom, hall):
    await house.start(at="2027-02-02 23:00")
    await bedroom.move(minutes=5)
    await house.wait(hours=4, minutes=25)
    await bedroom.leave_for(hall)
    await house.wait(hours=3)
    assert not bedroom.occupied
    await bedroom.move(minutes=30)
    assert list(map(outline, await episodes(house, area_id="bedroom"))) == [
        ("sleeping", "23:00", "06:30"),
        ("unknown", "06:30", None),
    ]


async def test_a_night_without_a_pause_is_not_cut_into_empty_episodes(house, bedroom):
    await house.start(at="2027-02-03 01:30")
    await bedroom.move(minutes=5 * 60)
    assert len(await episodes(house)) == 1


async def test_a_restart_neither_splits_an_episode_nor_leaves_it_open(house, database, kitchen):
    await start(house, database)
    await kitchen.move(minutes=5)
    await house.restart()
    await kitchen.move(minutes=5)
    await house.restart()
    await house.wait(hours=4)
    assert list(map(outline, await episodes(house))) == [("cooking", "19:00", "19:11")]


async def test_an_episode_does_not_run_through_a_long_stop(house, hass, kitchen):
    await house.start()
    await kitchen.move(minutes=10)
    await hass.config_entries.async_unload(house.entry.entry_id)
    await house.wait(hours=14)
    await hass.config_entries.async_setup(house.entry.entry_id)
    await house.wait(minutes=1)
    await kitchen.move(minutes=1)
    before, after = await episodes(house)
    assert outline(before) == ("cooking", "19:00", "19:10")
    assert before["jeeves:endReason"] == "interrupted"
    assert outline(after) == ("passing_through", "09:11", None)


async def test_an_episode_that_a_crash_forgot_is_closed(
    house, hass, hass_storage, database, kitchen
):
    await start(house, database)
    await kitchen.move(minutes=3)
    await hass.config_entries.async_unload(house.entry.entry_id)
    del hass_storage["jeeves.episodes"], hass_storage["jeeves.rooms"]
    await house.wait(minutes=1)
    await hass.config_entries.async_setup(house.entry.entry_id)
    await house.wait(minutes=2)
    assert [episode["jeeves:endReason"] for episode in await episodes(house)] == ["interrupted"]


async def test_a_stay_that_outlives_its_episode_in_a_crash_is_stored_once(
    house, hass, hass_storage, database, kitchen
):
    await start(house, database)
    await kitchen.move(minutes=3)
    await hass.config_entries.async_unload(house.entry.entry_id)
    del hass_storage["jeeves.episodes"]
    await hass.config_entries.async_setup(house.entry.entry_id)
    await kitchen.move(minutes=3)
    await house.wait(hours=1)
    assert len(await episodes(house)) == 1


async def test_removing_a_room_closes_its_episode(house, hass, kitchen, hall):
    closed = async_capture_events(hass, "jeeves_episode_closed")
    await house.start()
    await kitchen.move(minutes=3)
    hass.config_entries.async_remove_subentry(house.entry, kitchen.subentry.subentry_id)
    await house.settle()
    assert [episode["jeeves:endReason"] for episode in await episodes(house)] == ["room_removed"]
    assert [event.data["end_reason"] for event in closed] == ["room_removed"]
