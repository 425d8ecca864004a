"""Ask a running Jeeves, as a user would, for everything that an upgrade has to keep."""

from script.launcher import Client
from script.launcher.client import Json
from script.launcher.entries import JEEVES, get_options
from script.launcher.household import entities

OPTION_PAGES = ("household", "assistant", "episodes", "models")
EPISODES_FROM = "2020-01-01 00:00"


async def survey(client: Client) -> Json:
    """Return the answers. A later release may add keys to them, and must change none."""
    rooms = (await client.call("jeeves.explain", response=True))["rooms"]
    episodes = await client.call("jeeves.get_episodes", response=True, start=EPISODES_FROM)
    actions = (await client.send("get_services"))[JEEVES]
    return {
        "entities": await _entities(client),
        "actions": {name: dict.fromkeys(each["fields"], True) for name, each in actions.items()},
        "options": {page: await get_options(client, page) for page in OPTION_PAGES},
        "rooms": {area: await _room(client, area, room) for area, room in rooms.items()},
        "memories": await client.send("jeeves/memories"),
        "reminders": await client.send("jeeves/reminders"),
        "episodes": {episode["@id"]: _episode(episode) for episode in episodes["episodes"]},
    }


async def _entities(client: Client) -> Json:
    found = {}
    for entity in await entities(client, JEEVES):
        entity_id = entity["entity_id"]
        state = (await client.state(entity_id))["state"]
        found[entity_id] = {
            "area": entity["area_id"],
            "state": state if entity_id.startswith("switch.") else state != "unavailable",
        }
    return found


async def _room(client: Client, area: str, explained: Json) -> Json:
    learned = explained["learned"]
    return {
        "overridden": explained["lighting"]["status"] == "override",
        "manual_holds": explained["manual_holds"],
        "learned": {name: learned[name] for name in ("silences", "lamp_lux", "preferences")},
        "day": (await client.send("jeeves/room", area_id=area))["day"],
    }


def _episode(episode: Json) -> Json:
    """Return a closed episode whole. One that is open goes on changing."""
    if "jeeves:endedAt" in episode:
        return {key: value for key, value in episode.items() if key != "@context"}
    return {"jeeves:startedAt": episode["jeeves:startedAt"]}
