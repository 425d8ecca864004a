"""Weather that repeats every week."""

from datetime import datetime, timedelta
import math
from typing import NamedTuple, override

from homeassistant.components.weather import Forecast, WeatherEntityFeature
from homeassistant.core import HomeAssistant
from homeassistant.helpers.sun import is_up
from homeassistant.util import dt as dt_util

from .devices.fake import features
from .devices.planners import Weather
from .house import House

WARMEST_HOUR = 15


class Day(NamedTuple):
    """The weather on one day of the week."""

    condition: str
    low_c: int
    high_c: int
    cloud_pct: int
    rain_pct: int


WEEK = (
    Day("partlycloudy", 9, 16, 40, 10),
    Day("rainy", 8, 13, 95, 90),
    Day("cloudy", 7, 14, 85, 30),
    Day("sunny", 8, 18, 5, 0),
    Day("partlycloudy", 10, 19, 35, 10),
    Day("pouring", 9, 12, 100, 100),
    Day("sunny", 6, 15, 10, 0),
)


def add_weather(house: House) -> None:
    """Add conditions that are always as they were forecast."""
    house.add(
        WeeklyWeather,
        "Forecast",
        condition=lambda: _condition(house.hass, dt_util.now()),
        native_temperature=lambda: _temperature_c(dt_util.now()),
        cloud_coverage=lambda: WEEK[dt_util.now().weekday()].cloud_pct,
    )


def _condition(hass: HomeAssistant, moment: datetime) -> str:
    condition = WEEK[moment.weekday()].condition
    if condition == "sunny" and not is_up(hass, dt_util.as_utc(moment)):
        return "clear-night"
    return condition


def _temperature_c(moment: datetime) -> float:
    day = WEEK[moment.weekday()]
    warmth = (1 + math.cos((moment.hour - WARMEST_HOUR) * math.tau / 24)) / 2
    return round(day.low_c + warmth * (day.high_c - day.low_c), 1)


class WeeklyWeather(Weather):
    """Has hourly forecasts, and its days never run out."""

    _attr_humidity = 70
    _attr_native_wind_speed = 14
    _attr_native_wind_speed_unit = "km/h"
    _attr_supported_features = features(WeatherEntityFeature, "FORECAST_DAILY FORECAST_HOURLY")

    @override
    async def async_forecast_hourly(self) -> list[Forecast]:
        start = dt_util.now().replace(minute=0, second=0, microsecond=0)
        return [self._forecast(start + timedelta(hours=n)) for n in range(48)]

    @override
    async def async_forecast_daily(self) -> list[Forecast]:
        start = dt_util.start_of_local_day().replace(hour=12)
        forecasts = []
        for noon in (start + timedelta(days=n) for n in range(len(WEEK))):
            day, forecast = WEEK[noon.weekday()], self._forecast(noon)
            forecast.update({"native_temperature": day.high_c, "native_templow": day.low_c})
            forecasts.append(forecast)
        return forecasts

    def _forecast(self, moment: datetime) -> Forecast:
        day = WEEK[moment.weekday()]
        return Forecast(
            datetime=moment.isoformat(),
            condition=_condition(self.hass, moment),
            native_temperature=_temperature_c(moment),
            cloud_coverage=day.cloud_pct,
            precipitation_probability=day.rain_pct,
        )
