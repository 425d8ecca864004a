"""The actions that read episodes and routines. They show where people were, so take an admin."""

from datetime import datetime
import math
import time

from homeassistant.core import (
    HomeAssistant,
    ServiceCall,
    ServiceResponse,
    SupportsResponse,
    callback,
)
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.service import async_register_admin_service
from homeassistant.helpers.target import TargetSelection
from homeassistant.util import dt as dt_util
import voluptuous as vol

from ..const import DAY, DOMAIN
from ..errors import refusal
from ..runtime import async_get_jeeves
from .schemas import fields
from .targets import async_target_rooms

DEFAULT_PAGE, LARGEST_PAGE = 200, 2_000
DEFAULT_PERIOD_S = 7 * DAY
LARGEST_ROW_ID = 2**31 - 1


def _cursor(value: str) -> tuple[float, int]:
    started, _, row = value.partition(":")
    if not math.isfinite(float(started)) or not 0 <= int(row) <= LARGEST_ROW_ID:
        raise vol.Invalid("not a cursor that get_episodes returned")
    return float(started), int(row)


_PERIOD = {
    **cv.TARGET_SERVICE_FIELDS,
    vol.Optional("start"): cv.datetime,
    vol.Optional("end"): cv.datetime,
}
_PAGING = {
    vol.Optional("limit", default=DEFAULT_PAGE): vol.All(
        vol.Coerce(int), vol.Range(1, LARGEST_PAGE)
    ),
    vol.Optional("cursor"): vol.All(cv.string, _cursor),
}


@callback
def async_register(hass: HomeAssistant) -> None:
    """Register the actions."""
    async_register_admin_service(
        hass,
        DOMAIN,
        "get_episodes",
        _get_episodes,
        fields({**_PERIOD, **_PAGING}),
        SupportsResponse.ONLY,
    )
    async_register_admin_service(
        hass, DOMAIN, "get_routines", _get_routines, fields(_PERIOD), SupportsResponse.ONLY
    )


def _period(call: ServiceCall) -> tuple[float | None, float | None]:
    moments: list[datetime | None] = [call.data.get("start"), call.data.get("end")]
    start, end = (dt_util.as_local(moment).timestamp() if moment else None for moment in moments)
    if start is not None and end is not None and start >= end:
        raise refusal("ends_before_start")
    return start, end


async def _areas(call: ServiceCall) -> set[str] | None:
    """Return the target's areas. With no target, rooms that have since been removed count too."""
    if not TargetSelection(call.data).has_any_target:
        return None
    return {room.id for room in await async_target_rooms(call, changing=False)}


async def _get_episodes(call: ServiceCall) -> ServiceResponse:
    (start, end), limit = _period(call), call.data["limit"]
    end = time.time() + 1 if end is None else end
    start = end - DEFAULT_PERIOD_S if start is None else start
    behavior = async_get_jeeves(call.hass).behavior
    rows = await behavior.async_page(
        await _areas(call), start, end, call.data.get("cursor"), limit + 1
    )
    page = rows[:limit]
    cursor = f"{page[-1][0]!r}:{page[-1][1]}" if len(rows) > limit else None
    return {"episodes": [document for *_, document in page], "cursor": cursor}


async def _get_routines(call: ServiceCall) -> ServiceResponse:
    areas = await _areas(call)
    routines = await async_get_jeeves(call.hass).behavior.async_routines(*_period(call))
    return {
        "routines": [
            routine.describe()
            for routine in routines
            if areas is None or areas & set(routine.areas)
        ]
    }
