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


@pytest.mark.parametrize(("unit", "amount"), [("mm", 9.4), ("in", 0.37)])
async def test_a_days_amount_counts_whatever_its_condition(home, unit, amount):
    async def forecast():  # a datetime and not text, as from IPMA
        noon = dt_util.start_of_local_day() + timedelta(days=1, hours=12)
        return [Forecast(datetime=noon, condition="partlycloudy", native_precipitation=amount)]

    home.devices["weather.home"].async_forecast_daily = forecast
    home.devices["weather.home"].report(native_precipitation_unit=unit)
    assert (await home.say("Do I need an umbrella tomorrow?")).speech.startswith("Yes,")


@pytest.mark.usefixtures("_by_the_hour")
async def test_a_wet_hour_counts_though_its_day_is_called_sunny(home):
    both = WeatherEntityFeature.FORECAST_HOURLY | WeatherEntityFeature.FORECAST_DAILY
    home.devices["weather.home"].report(supported_features=both)
    answer = (await home.say("When will it rain?")).speech
    assert answer.startswith("Tomorrow")
    assert "3 pm" in answer
