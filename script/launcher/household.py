"""Set the simulated house and Jeeves up through the APIs that the frontend uses."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from .client import OWNER, ApiError, Client, Json
from .entries import JEEVES, add_entry, entries

HOUSE = "simulated_house"
LATITUDE = 48
PHONES = {OWNER: "device_tracker.alex_phone", "Sam": "device_tracker.sam_phone"}
PIPELINE = {
    "name": "Jeeves",
    "language": "en",
    "conversation_language": "en",
    **dict.fromkeys(("stt_engine", "stt_language", "wake_word_entity", "wake_word_id")),
    **dict.fromkeys(("tts_engine", "tts_language", "tts_voice")),
}
TYPED = {
    "stt_engine": "stt.typed_words",
    "stt_language": "en",
    "tts_engine": "tts.silent_voice",
    "tts_language": "en",
    "tts_voice": None,
}


async def add_house(client: Client, time_zone: str = "UTC") -> None:
    """Add the simulated house and its people, and expose it to Assist. Safe to repeat."""
    # Announcements are links to this address, and the port may differ from the last run's.
    await client.send("config/core/update", internal_url=client.url)
    if await entries(client, HOUSE):
        return
    await _locate(client, time_zone)
    await add_entry(client, HOUSE)
    await _add_people(client)
    devices = [
        entity["entity_id"]
        for entity in await entities(client, HOUSE)
        if not entity["entity_category"]
        and not entity["entity_id"].startswith(("assist_satellite.", "stt.", "timer_list.", "tts."))
    ]
    await client.send(
        "homeassistant/expose_entity",
        assistants=["conversation"],
        entity_ids=devices + [f"person.{name.lower()}" for name in PHONES],
        should_expose=True,
    )


async def add_jeeves(client: Client) -> None:
    """Add Jeeves with its defaults, and a preferred pipeline that uses it. Safe to repeat."""
    if not await entries(client, JEEVES):
        await add_entry(client, JEEVES)
    ids = (entity["entity_id"] for entity in await entities(client, JEEVES))
    agents = [entity_id for entity_id in ids if entity_id.startswith("conversation.")]
    if not agents:
        raise ApiError("Jeeves has no conversation entity")
    engines = TYPED if await entries(client, HOUSE) else {}
    await set_pipeline(client, conversation_engine=agents[0], **engines)


async def set_pipeline(client: Client, **settings: str | None) -> None:
    """Change the demo's pipeline, or make it and prefer it."""
    pipelines = (await client.send("assist_pipeline/pipeline/list"))["pipelines"]
    if own := next((each for each in pipelines if each["name"] == PIPELINE["name"]), None):
        pipeline_id = own.pop("id")
        await client.send(
            "assist_pipeline/pipeline/update", pipeline_id=pipeline_id, **own | settings
        )
    else:
        own = await client.send("assist_pipeline/pipeline/create", **PIPELINE | settings)
        await client.send("assist_pipeline/pipeline/set_preferred", pipeline_id=own["id"])


async def speak(client: Client, satellite: str, text: str) -> Json:
    """Speak to a satellite, such as `kitchen`. Return its `message`, and what it `heard`."""
    await client.call("text.set_value", entity_id=f"text.{satellite}_satellite_say", value=text)
    said: Json = (await client.state(f"sensor.{satellite}_satellite_said"))["attributes"]
    return said


async def entities(client: Client, platform: str) -> list[Json]:
    """Return an integration's enabled registry entries, each with its device's area filled in."""
    devices = await client.send("config/device_registry/list")
    areas = {device["id"]: device["area_id"] for device in devices}
    return [
        entity | {"area_id": entity["area_id"] or areas.get(entity["device_id"])}
        for entity in await client.send("config/entity_registry/list")
        if entity["platform"] == platform and not entity["disabled_by"]
    ]


async def jeeves_entity(client: Client, key: str, area_id: str | None = None) -> str:
    """Return the id of the Jeeves entity with this translation key, in an area if one is given."""
    for entity in await entities(client, JEEVES):
        if entity["translation_key"] == key and area_id in {None, entity["area_id"]}:
            return str(entity["entity_id"])
    raise ApiError(f"Jeeves has no {key} entity in {area_id or 'the home'}")


async def device_of(client: Client, entity_id: str) -> str:
    """Return the id of an entity's device, such as a satellite to speak from."""
    return str((await client.send("config/entity_registry/get", entity_id=entity_id))["device_id"])


async def walk_to(client: Client, place: str) -> None:
    """Send the resident off to a room, by name, or `Away`. Returns as they set off."""
    await client.call("select.select_option", entity_id="select.alex_goes_to", option=place)


async def _locate(client: Client, time_zone: str) -> None:
    """Put the house where the sun agrees with the clock."""
    now = datetime.now(ZoneInfo(time_zone))
    offset = (now.utcoffset() or timedelta()) - (now.dst() or timedelta())
    await client.send(
        "config/core/update",
        location_name="Simulated house",
        time_zone=time_zone,
        latitude=LATITUDE,
        longitude=(offset / timedelta(days=1) * 360 + 180) % 360 - 180,
        country="GB",
        unit_system="metric",
    )


async def _add_people(client: Client) -> None:
    # Onboarding has made the owner's person, linked to the login.
    known = {person["name"]: person for person in (await client.send("person/list"))["storage"]}
    for name, phone in PHONES.items():
        if name in known:
            await client.send("person/update", person_id=known[name]["id"], device_trackers=[phone])
        else:
            await client.send("person/create", name=name, device_trackers=[phone])
