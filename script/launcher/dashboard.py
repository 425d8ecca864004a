"""The demo's dashboard, rebuilt from the registries at every start."""

from .client import Client, Json
from .entries import JEEVES
from .household import HOUSE, PHONES, entities

PATH = "simulated-house"
INTRODUCTION = (
    "Alex walks about, and Jeeves lights the way. Send Alex to a room to take over. "
    "To talk to Jeeves from a room, type in its **Say** box."
)
CONTROLS = (
    "select.alex_goes_to",
    "switch.alex_walks_about",
    "switch.alex_keeps_still",
    "button.alex_flips_the_wall_switch",
    "switch.sam_is_home",
    "select.daylight",
)
DOMAIN_ORDER = ("light", "binary_sensor", "cover", "lock", "media_player", "climate", "text")
HIDDEN_DOMAINS = ("assist_satellite.", "conversation.", "stt.")


async def add_dashboard(client: Client) -> None:
    """Show the controls, and each room with what Jeeves makes of it."""
    dashboards = await client.send("lovelace/dashboards/list")
    if not any(dashboard["url_path"] == PATH for dashboard in dashboards):
        await client.send(
            "lovelace/dashboards/create", url_path=PATH, title="Simulated house", icon="mdi:walk"
        )
        await client.send("frontend/set_system_data", key="core", value={"default_panel": PATH})
    house = sorted(await entities(client, HOUSE), key=_rank)
    jeeves = await entities(client, JEEVES)
    people = [f"person.{name.lower()}" for name in PHONES]
    sections: list[list[Json]] = [
        [
            {"type": "markdown", "content": INTRODUCTION},
            {"type": "entities", "entities": [*CONTROLS, *people, *_rows(jeeves, None)]},
        ]
    ]
    areas = await client.send("config/area_registry/list")
    for area in sorted(areas, key=lambda area: area["floor_id"] or ""):
        cards = [_rows(house, area["area_id"]), _rows(jeeves, area["area_id"])]
        heading = {"type": "heading", "heading": area["name"], "icon": area["icon"]}
        sections.append([heading, *({"type": "entities", "entities": c} for c in cards if c)])
    view = {
        "title": "Simulated house",
        "type": "sections",
        "max_columns": 4,
        "sections": [{"type": "grid", "cards": cards} for cards in sections],
    }
    await client.send("lovelace/config/save", url_path=PATH, config={"views": [view]})


def _rows(entries: list[Json], area_id: str | None) -> list[Json]:
    return [
        {"entity": entry["entity_id"], "name": {"type": "entity"}}
        for entry in entries
        if entry["area_id"] == area_id and not entry["entity_id"].startswith(HIDDEN_DOMAINS)
    ]


def _rank(entry: Json) -> tuple[bool, int]:
    domain = entry["entity_id"].partition(".")[0]
    position = DOMAIN_ORDER.index(domain) if domain in DOMAIN_ORDER else len(DOMAIN_ORDER)
    return bool(entry["entity_category"]), position
