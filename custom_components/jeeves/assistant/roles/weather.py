"""The weather role: now, and by day or part of a day, in the entity's own units."""

from collections import Counter
from dataclasses import replace
from datetime import datetime, timedelta
from operator import itemgetter
from typing import Any

from homeassistant.const import SUN_EVENT_SUNRISE, SUN_EVENT_SUNSET, UnitOfPrecipitationDepth
from homeassistant.helpers.sun import get_astral_event_date
from homeassistant.util import dt as dt_util
from homeassistant.util.unit_conversion import DistanceConverter

from ...const import DAY
from ...language.when import When
from ..change import Prop
from ..intents import Intent, Topic
from ..reply import Item, Reply
from ..request import ContextType, Request, Wh
from ..turn import Gathered, Handler, Turn

LIKELY_PCT = 50
WET_DAY_MM, WET_HOUR_MM = 1, 0.2
LOOK_AHEAD = timedelta(days=7)
_CONDITIONS = {
    "rain": ("rainy", "pouring", "lightning-rainy", "snowy-rainy"),
    "snow": ("snowy", "snowy-rainy", "hail"),
    "sun": ("sunny", "clear-night"),
    "cloud": ("cloudy", "partlycloudy"),
    "fog": ("fog",),
    "storm": ("lightning", "lightning-rainy"),
}
_WET = (*_CONDITIONS["rain"], *_CONDITIONS["snow"])

type _Forecast = dict[str, Any]


async def async_report(request: Request, turn: Turn, gathered: Gathered) -> Reply:
    """Give the weather for the time that was asked about."""
    if (weather := gathered.get(ContextType.ENVIRONMENT)) is None:
        return turn.refuse("no_context")
    if not weather:
        return turn.refuse("weather.none_exposed")
    if not weather["named"] and Topic.ELSEWHERE in request.topics:
        return turn.refuse("weather.only_here", name=weather["name"])
    now = turn.situation.now
    is_open_ended = not request.when and (request.query.wh is Wh.WHEN or request.mention.upcoming)
    if is_open_ended and _is_wanted(request, weather) is not None:
        return _next_time(request, _forecasts(weather, now, now + LOOK_AHEAD, now), turn)
    request = _looking_ahead(request, now)
    start, end = request.when.span(now) or (now, now)
    today = start <= now and end - start <= timedelta(days=1, hours=1) and not request.when.hours
    forecasts = _forecasts(weather, start, end, now) if request.when or request.query.ahead else []
    if end < now or (not forecasts and not today):
        return turn.refuse("weather.no_forecast")
    if len(forecasts) > 1:
        return _several_days(request, forecasts, turn)
    return _one_day(request, weather if today else None, forecasts, turn)


def _looking_ahead(request: Request, now: datetime) -> Request:
    """Take "in the morning", asked in the evening, to be tomorrow's."""
    if not request.when.first and (days := int((request.when.length_s or 0) // DAY)):
        last = now.date() + timedelta(days)  # "for the next three days"
        return replace(request, when=When(first=now.date(), last=last))
    span, tomorrow = request.when.span(now), now.date() + timedelta(days=1)
    if Topic.FROST in request.topics and request.when.part in ("evening", "night"):
        morning = (request.when.first or now.date()) + timedelta(days=1)  # when it is coldest
        return replace(request, when=When(first=morning, last=morning))
    if not span or span[1] > now or request.when.first or request.query.past:
        return request
    return replace(request, when=replace(request.when, first=tomorrow, last=tomorrow))


def _next_time(request: Request, forecasts: list[_Forecast], turn: Turn) -> Reply:
    """Answer "when will it rain?"."""
    if not forecasts:
        return turn.refuse("weather.no_forecast")
    if not (first := next((f for f in forecasts if _is_wanted(request, f)), None)):
        return turn.say("weather.none_ahead")
    return turn.say("sentence", text=_on_its_day(first, request, turn))


def _several_days(request: Request, forecasts: list[_Forecast], turn: Turn) -> Reply:
    wanted = [forecast for forecast in forecasts if _is_wanted(request, forecast) is not False]
    if request.query.extreme:
        known = (forecast for forecast in wanted if forecast.get("temperature") is not None)
        ranked = sorted(known, key=itemgetter("temperature"))
        wanted = ranked[-1:] if request.query.extreme > 0 else ranked[:1]
    if not wanted:
        return turn.say("weather.not_in_period", period=turn.speech.period(request.when))
    return turn.present("listing", [Item(_on_its_day(f, request, turn)) for f in wanted])


def _on_its_day(forecast: _Forecast, request: Request, turn: Turn) -> str:
    return _sentence(turn.speech.day(_date(forecast).date()), forecast, request, turn)


def _one_day(
    request: Request, present: dict[str, Any] | None, forecasts: list[_Forecast], turn: Turn
) -> Reply:
    facts = [now_in_words(present, turn, request)] if present else []
    facts += [_sentence(turn.speech.period(request.when), f, request, turn) for f in forecasts]
    verdicts = [_is_wanted(request, each) for each in filter(None, [present, *forecasts])]
    fact = turn.speech.join(facts)
    if verdicts[0] is None or request.query.wh or request.query.either:
        return turn.say("sentence", text=fact)
    return turn.say("yes_because" if any(verdicts) else "no_because", fact=fact)


def now_in_words(weather: dict[str, Any], turn: Turn, request: Request | None = None) -> str:
    """Say the present weather, with the wind or the humidity if that was asked."""
    speech = turn.speech
    words = speech.phrase(
        "weather.now",
        condition=speech.word("weather.conditions", weather["condition"]),
        temperature=_degrees(weather["temperature"]),
    )
    return (
        words + _extras(weather, request, turn, weather.get("wind_speed_unit"))
        if request
        else words
    )


def _extras(values: dict[str, Any], request: Request, turn: Turn, wind_unit: str | None) -> str:
    words = ""
    if Topic.WIND in request.topics and values.get("wind_speed") is not None:
        words += turn.speech.phrase(
            "weather.wind", speed=round(values["wind_speed"]), unit=wind_unit or ""
        ).rstrip()
    asks_humidity = request.query.prop is Prop.HUMIDITY or Topic.HUMIDITY in request.topics
    if asks_humidity and values.get("humidity") is not None:
        words += turn.speech.phrase("weather.humidity", percent=round(values["humidity"]))
    return words


def _degrees(value: float | None) -> str:
    return "?" if value is None else f"{round(value)}"


def _date(forecast: _Forecast) -> datetime:
    moment = forecast["datetime"]  # text, but for IPMA's
    return dt_util.as_local(datetime.fromisoformat(moment) if isinstance(moment, str) else moment)


def _forecasts(
    weather: dict[str, Any], start: datetime, end: datetime, now: datetime
) -> list[_Forecast]:
    """Return one forecast for each day of a period, from the hours if it is a part of a day."""
    end = max(end, start + timedelta(seconds=1))
    unit = weather.get("precipitation_unit") or UnitOfPrecipitationDepth.MILLIMETERS
    hours = [
        _by_amount(hour, unit, WET_HOUR_MM)
        for hour in weather.get("hourly", ())
        if max(start, now - timedelta(hours=1)) <= _date(hour) < end
    ]
    if hours and end - start < timedelta(hours=20):
        return [_with_hours(_combined(hours), hours)]
    days = weather.get("daily") or weather.get("twice_daily") or ()
    by_day: dict[object, list[_Forecast]] = {}
    for forecast in [_by_amount(day, unit, WET_DAY_MM) for day in days] or hours:
        if start.date() <= _date(forecast).date() <= max(start, end - timedelta(hours=7)).date():
            by_day.setdefault(_date(forecast).date(), []).append(forecast)
    return [
        _with_hours(
            each[0] if len(each) == 1 else _combined(each),
            [hour for hour in hours if _date(hour).date() == day],
        )
        for day, each in by_day.items()
    ]


def _by_amount(forecast: _Forecast, unit: str, wet_from_mm: float) -> _Forecast:
    """Call it rainy if enough is to fall. Met.no's condition for a day is only one hour's."""
    amount = forecast.get("precipitation") or 0
    amount_mm = DistanceConverter.convert(amount, unit, UnitOfPrecipitationDepth.MILLIMETERS)
    if amount_mm < wet_from_mm or forecast.get("condition") in _WET:
        return forecast
    return forecast | {"condition": "rainy"}


def _with_hours(forecast: _Forecast, hours: list[_Forecast]) -> _Forecast:
    """Let the first wet hour speak for its day, and note when a dry spell ends with it."""
    if not (wet := next((hour for hour in hours if hour.get("condition") in _WET), None)):
        return forecast
    begins = None if wet is hours[0] else _date(wet)
    return forecast | {"condition": wet["condition"], "wet_from": begins}


def _combined(forecasts: list[_Forecast]) -> _Forecast:
    conditions = Counter(f.get("condition") for f in forecasts)
    wet = [c for c in conditions if c in _WET]
    temperatures = [f["temperature"] for f in forecasts if f.get("temperature") is not None]
    return forecasts[0] | {
        "condition": wet[0] if wet else conditions.most_common(1)[0][0],
        "temperature": max(temperatures, default=None),
        "templow": min(temperatures, default=None),
        "precipitation_probability": max(
            f.get("precipitation_probability") or 0 for f in forecasts
        ),
    }


def _is_wanted(request: Request, forecast: _Forecast) -> bool | None:
    """Tell whether it rains, say, if that is what was asked."""
    topic = next((topic for topic in _CONDITIONS if topic in request.topics), None)
    if topic is None:
        return None
    condition, chance = forecast.get("condition"), forecast.get("precipitation_probability") or 0
    likely = chance >= LIKELY_PCT and condition not in _CONDITIONS["snow"]
    return condition in _CONDITIONS[topic] or (topic == "rain" and likely)


def _sentence(period: str, forecast: _Forecast, request: Request, turn: Turn) -> str:
    speech = turn.speech
    high, low = _degrees(forecast.get("temperature")), _degrees(forecast.get("templow"))
    condition = speech.word("weather.conditions", forecast.get("condition") or "unknown")
    words = speech.phrase(
        "weather.forecast" if low in ("?", high) else "weather.forecast_range",
        period=period,
        condition=condition,
        high=high,
        low=low,
    )
    if begins := forecast.get("wet_from"):
        words += speech.phrase("weather.wet_from", time=speech.clock(begins))
    chance = forecast.get("precipitation_probability") or 0
    snowy = forecast.get("condition") in _CONDITIONS["snow"]
    asked = Topic.RAIN in request.topics or (snowy and Topic.SNOW in request.topics)
    if chance and (asked or (chance >= LIKELY_PCT and not snowy)):
        key = "weather.chance_of_snow" if snowy else "weather.chance"
        words += speech.phrase(key, percent=round(chance))
    return words + _extras(forecast, request, turn, None)


async def async_sun(request: Request, turn: Turn, _: Gathered) -> Reply:
    """Say when the sun rises or sets."""
    event = SUN_EVENT_SUNRISE if Topic.SUNRISE in request.topics else SUN_EVENT_SUNSET
    moment = get_astral_event_date(
        turn.deps.hass, event, request.when.first or turn.situation.now.date()
    )
    return (
        turn.say(f"weather.{event}", when=turn.speech.moment(moment))
        if moment
        else turn.say("weather.polar")
    )


INTENTS: dict[Intent, Handler] = {Intent.WEATHER: async_report, Intent.SUN: async_sun}
