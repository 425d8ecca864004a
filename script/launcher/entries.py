"""Config entries, through the flows that the frontend uses."""

import asyncio

from .client import POLL_S, ApiError, Client, Json

JEEVES = "jeeves"
API = "/api/config/config_entries"
LOAD_TIMEOUT_S = 60


async def entries(client: Client, domain: str) -> list[Json]:
    """Return an integration's entries."""
    return list(await client.send("config_entries/get", domain=domain))


async def add_entry(client: Client, domain: str, answers: Json | None = None) -> None:
    """Go through a config flow of at most one form, and wait until its entry has loaded."""
    flow = await client.rest("POST", f"{API}/flow", {"handler": domain})
    if flow["type"] == "form":
        flow = await client.rest("POST", f"{API}/flow/{flow['flow_id']}", answers or {})
    if flow["type"] != "create_entry":
        raise ApiError(f"the {domain} config flow didn't finish: {flow}")
    entry = flow["result"]
    async with asyncio.timeout(LOAD_TIMEOUT_S):
        while entry["state"] != "loaded":
            if entry["state"] in {"setup_error", "setup_retry", "migration_error"}:
                raise ApiError(f"{domain} didn't load: {entry['state']}, {entry['reason']}")
            await asyncio.sleep(POLL_S)
            found = await client.send("config_entries/get_single", entry_id=entry["entry_id"])
            entry = found["config_entry"]


async def remove_entry(client: Client, entry: Json) -> None:
    """Delete one of `entries`."""
    await client.rest("DELETE", f"{API}/entry/{entry['entry_id']}")


async def get_options(client: Client, page: str) -> Json:
    """Return the values that one page of Jeeves's options is filled in with."""
    path, form = await _open_options(client, page)
    await client.rest("DELETE", path)
    return {
        field["name"]: field["description"]["suggested_value"]
        for field in form["data_schema"]
        if "suggested_value" in field.get("description", {})
    }


async def set_options(client: Client, page: str, answers: Json) -> None:
    """Fill in one page of Jeeves's options."""
    path, _ = await _open_options(client, page)
    if errors := (await client.rest("POST", path, answers)).get("errors"):
        raise ApiError(f"the {page} options were refused: {errors}")


async def _open_options(client: Client, page: str) -> tuple[str, Json]:
    (entry,) = await entries(client, JEEVES)
    menu = await client.rest("POST", f"{API}/options/flow", {"handler": entry["entry_id"]})
    path = f"{API}/options/flow/{menu['flow_id']}"
    return path, await client.rest("POST", path, {"next_step_id": page})
