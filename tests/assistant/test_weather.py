"""Forecasts by the hour, and the sun."""

from datetime import timedelta

from homeassistant.components.weather import Forecast, WeatherEntityFeature
from homeassistant.util import dt as dt_util
import pytest


@pytest.fixture
def _by_the_hour(home):
    """Forecast only hours. Tomorrow warms by a degree every two, and has a shower at 3 pm."""
    midnight = dt_util.start_of_local_day() + timedelta(days=1)

    async def forecast():
        return [
            Forecast(
                datetime=(midnight + timedelta(hours=hour)).isoformat(),
                condition="rainy" if hour == 15 else "cloudy",
                native_temperature=hour // 2,
                precipitation_probability=80 if hour == 15 else 0,
            )
            for hour in range(24)
        ]

    weather = home.devices["weather.home"]
    weather.async_forecast_hourly = forecast
    weather.report(supported_features=WeatherEntityFeature.FORECAST_HOURLY)


@pytest.mark.usefixtures("_by_the_hour")
async def test_a_shower_counts_only_for_its_part_of_the_day(say):
    assert (await say("Will it rain tomorrow morning?")).speech.startswith("No,")
    afternoon = (await say("Will it rain tomorrow afternoon?")).speech
    assert afternoon.startswith("Yes,")
    assert "80%" in afternoon


@pytest.mark.usefixtures("_by_the_hour")
async def test_a_day_is_summed_up_from_its_hours(say):
    assert "rainy, from 0 to 11 degrees" in (await say("What's the weather tomorrow?")).speech


async def test_sunrise_and_sunset_are_those_of_the_home(hass, say):
    await hass.config.async_update(latitude=51.5, longitude=0)
    assert "rises tomorrow at 6:3" in (await say("When is sunrise tomorrow?")).speech
    assert "sets on Friday at 5:" in (await say("When is sunset on Friday?")).speech


async def test_the_midnight_sun_does_not_set(hass, say):
    await hass.config.async_update(latitude=78.2, longitude=15.6)
    assert "doesn't cross" in (await say("When is sunset on the 21st of June?")).speech
