"""Write a past for Jeeves to find, and read back what it has kept."""

from datetime import date, datetime, timedelta

from homeassistant.util import dt as dt_util

from custom_components.jeeves.behavior.database import Database
from custom_components.jeeves.behavior.episode import Activity, Episode
from custom_components.jeeves.behavior.rows import Row
from custom_components.jeeves.rooms.settings import RoomType


def at(local: str) -> float:
    return datetime.fromisoformat(local).replace(tzinfo=dt_util.get_default_time_zone()).timestamp()


def days_before(day: str, count: int) -> list[date]:
    return [date.fromisoformat(day) - timedelta(days=back) for back in range(count, 0, -1)]


def stay(area: str, start: str, minutes: float, activity: str = "unknown", **more) -> Episode:
    episode = Episode(area, RoomType.OTHER, at(start), at(start) + minutes * 60, **more)
    episode.activity = Activity(activity)
    episode.close("occupancy_empty")
    return episode


def regular_days(days: list[date], **more) -> list[Episode]:
    """Bed at 23:00 and up at 07:00, but an hour later on Friday and Saturday nights."""
    episodes = []
    for day in days:
        morning = day + timedelta(days=1)
        bed, up = (f"{morning} 00:00", 8) if morning.weekday() >= 5 else (f"{day} 23:00", 7)
        episodes += [
            stay("kitchen", f"{day} 18:00", 40, "cooking", **more),
            stay("bedroom", bed, 8 * 60, "sleeping", **more),
            stay("bathroom", f"{morning} 0{up}:01", 10, "bathing", **more),
            stay("kitchen", f"{morning} 0{up}:12", 5, **more),
        ]
    return episodes


def store(database, episodes: list[Episode]) -> None:
    opened = Database(database.url or f"sqlite:///{database.path}")
    opened.save([Row.of(episode, dt_util.get_default_time_zone()) for episode in episodes])
    opened.close()


def count(database) -> int:
    return database.sql("SELECT count(*) FROM behavioral_episodes")[0][0]


async def ask(house, action: str, context=None, **data):
    return await house.hass.services.async_call(
        "jeeves", action, data, blocking=True, context=context, return_response=True
    )


async def episodes(house, **data) -> list[dict]:
    return (await ask(house, "get_episodes", **data))["episodes"]


def outline(document: dict) -> tuple[str, str, str | None]:
    """Return the activity, and the hours and minutes between which it went on."""
    end = document.get("jeeves:endedAt")
    return document["adl:activity"]["name"], document["jeeves:startedAt"][11:16], end and end[11:16]


async def choose(house, url: str, **answers) -> dict:
    """Fill in the options' page for episodes."""
    flows = house.hass.config_entries.options
    menu = await flows.async_init(house.entry.entry_id)
    await flows.async_configure(menu["flow_id"], {"next_step_id": "episodes"})
    result = await flows.async_configure(
        menu["flow_id"], answers | ({"database_url": url} if url else {})
    )
    await house.wait(seconds=6)
    return result


async def start(house, database, **answers) -> None:
    await house.start()
    assert (await choose(house, database.url, **answers))["type"] == "create_entry"
