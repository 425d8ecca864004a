"""A summary for the System information page. It names nobody and no address."""

from typing import Any

from homeassistant.components.system_health import SystemHealthRegistration
from homeassistant.core import HomeAssistant, callback

from .const import DOMAIN
from .runtime import Jeeves


@callback
def async_register(hass: HomeAssistant, register: SystemHealthRegistration) -> None:
    """Offer the summary."""
    register.async_register_info(_async_info, f"/config/integrations/integration/{DOMAIN}")


async def _async_info(hass: HomeAssistant) -> dict[str, Any]:
    if not (entries := hass.config_entries.async_loaded_entries(DOMAIN)):
        return {}
    jeeves: Jeeves = entries[0].runtime_data
    rooms, parts = jeeves.home.states.values(), jeeves.assistant.deps
    return {
        "rooms": len(rooms),
        "watch_only_rooms": sum(not room.automatic for room in rooms),
        "discounted_sensors": sum(len(room.faults) for room in rooms),
        "memories": len(parts.memory.index.entries),
        "jobs": len(parts.schedule.jobs),
        "waiting_episodes": len(jeeves.behavior.archive.record.waiting),
    } | {
        server: {"type": "failed", "error": "unreachable"} if cause else "ok"
        for server, cause in _outages(jeeves).items()
    }


def _outages(jeeves: Jeeves) -> dict[str, str | None]:
    """Return each server in use, with what is wrong with it."""
    models = jeeves.assistant.deps.models
    slots = {
        "quick_model": models.quick,
        "strong_model": models.strong,
        "embedding_model": models.embedder,
    }
    return {
        "database": jeeves.behavior.archive.outage.cause,
        **(jeeves.mirror.describe()["outages"] if jeeves.mirror else {}),
        **{name: slot.guard.outage.cause for name, slot in slots.items() if slot},
    }
