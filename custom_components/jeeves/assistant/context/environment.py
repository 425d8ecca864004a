"""The weather now, and its forecasts."""

import time
from typing import Any, cast

from homeassistant.components.weather.const import WeatherEntityFeature
from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.core import State

from ...const import MINUTE
from ..devices.calls import supports
from ..request import Request
from ..turn import Turn

CACHED_FOR_S = 30 * MINUTE
_FORECASTS = {
    "daily": WeatherEntityFeature.FORECAST_DAILY,
    "hourly": WeatherEntityFeature.FORECAST_HOURLY,
    "twice_daily": WeatherEntityFeature.FORECAST_TWICE_DAILY,
}
_CURRENT = (
    "temperature",
    "temperature_unit",
    "humidity",
    "wind_speed",
    "wind_speed_unit",
    "precipitation_unit",
)


async def async_gather(request: Request, turn: Turn) -> dict[str, Any]:
    """Return the named place's weather, or else the home's; empty if none is exposed."""
    names = turn.situation.names
    states = turn.situation.all_of("weather")
    shared = {s.entity_id: len(set(request.subject) & set(names.keys(s.name))) for s in states}
    named = sorted((s for s in states if shared[s.entity_id]), key=lambda s: -shared[s.entity_id])
    if not (state := next((s for s in named + states if s.state != STATE_UNAVAILABLE), None)):
        return {}
    weather = {"name": state.name, "named": state in named, "condition": state.state}
    forecasts = {
        kind: await _async_forecast(turn, state, kind)
        for kind, f in _FORECASTS.items()
        if supports(state, f)
    }
    return weather | {name: state.attributes.get(name) for name in _CURRENT} | forecasts


async def _async_forecast(turn: Turn, state: State, kind: str) -> list[dict[str, Any]]:
    cache, key = turn.deps.forecasts, (state.entity_id, kind)
    if key not in cache or not 0 <= time.time() - cache[key][0] < CACHED_FOR_S:
        response = await turn.deps.hass.services.async_call(
            "weather",
            "get_forecasts",
            {"entity_id": state.entity_id, "type": kind},
            blocking=True,
            return_response=True,
        )
        cache[key] = (time.time(), cast("dict[str, Any]", response)[state.entity_id]["forecast"])
    return cache[key][1]
