"""The chat role's quick answers: sums, measures, chance, days until, and the time elsewhere."""

from datetime import date, datetime
from functools import cache
import math
import random
from zoneinfo import available_timezones

from dateutil.easter import easter  # type: ignore[import-untyped]
from homeassistant.util import dt as dt_util, slugify
from homeassistant.util.unit_system import US_CUSTOMARY_SYSTEM

from ..intents import Intent
from ..reply import Reply
from ..request import Request
from ..sums.arithmetic import Draw, Sum
from ..sums.measures import GAS_MARK, Conversion
from ..turn import Gathered, Handler, Turn

SUM_DIGITS, MEASURE_DIGITS = 6, 3
MOST_DICE = 10
LONGEST_WORD = 45  # letters
OVEN_STEP = 10
_EASTER = "easter"


async def async_calculate(request: Request, turn: Turn, _: Gathered) -> Reply:
    """Work out a sum or a conversion, or draw numbers."""
    match request.sum:
        case Sum():
            return _sum(request.sum, request.text, turn)
        case Conversion():
            return _conversion(request.sum, turn)
        case Draw(times, lowest, highest) if 0 < times <= MOST_DICE and lowest <= highest:
            drawn = [random.randint(lowest, highest) for _ in range(times)]  # noqa: S311
            return turn.say("sentence", text=turn.speech.join(list(map(str, drawn))))
    return turn.refuse("sums.cannot_draw", most=MOST_DICE)


def _sum(said: Sum, words: str, turn: Turn) -> Reply:
    try:
        answer = _roughly(said.value(), SUM_DIGITS, turn)
    except OverflowError:
        return turn.refuse("sums.too_big")
    except ZeroDivisionError, ValueError:
        return turn.refuse("sums.no_answer")
    return turn.say("sums.sum_is" if words else "sums.that_is", sum=words, answer=answer)


def _conversion(conversion: Conversion, turn: Turn) -> Reply:
    config = turn.deps.hass.config
    american = config.country == "US" or config.units is US_CUSTOMARY_SYSTEM
    if (value := conversion.value(american=american)) is None:
        return turn.refuse("sums.unlike")
    if conversion.to == GAS_MARK:
        value = round(value)
    elif conversion.amounts[0][1] == GAS_MARK and conversion.to == "celsius":
        value = round(value / OVEN_STEP) * OVEN_STEP
    amount = _roughly(value, MEASURE_DIGITS, turn)
    count = 1 if math.isclose(value, 1) else 2
    answer = turn.speech.phrase(f"sums.measures.{conversion.to}", amount=amount, count=count)
    return turn.say("sums.that_is", answer=answer)


def _roughly(value: float, digits: int, turn: Turn) -> str:
    """Say a number to some significant digits, with all its whole ones, and "about" if need be."""
    whole_digits = math.floor(math.log10(abs(value))) + 1 if value else 0
    rounded = round(value, max(0, digits - whole_digits))
    number = turn.speech.number(rounded)
    is_exact = math.isclose(rounded, value, rel_tol=1e-12)
    return number if is_exact else turn.speech.phrase("sums.about", number=number)


async def async_toss(request: Request, turn: Turn, _: Gathered) -> Reply:
    """Toss a coin."""
    return turn.say(random.choice(("sums.heads", "sums.tails")))  # noqa: S311


async def async_spell(request: Request, turn: Turn, _: Gathered) -> Reply:
    """Spell a word as it was heard."""
    if len(request.text) > LONGEST_WORD:
        return turn.refuse("too_long")
    letters = ", ".join(filter(str.isalpha, request.text.upper()))
    return turn.say("sums.spelled", word=request.text, letters=letters)


async def async_count_down(request: Request, turn: Turn, _: Gathered) -> Reply:
    """Say how long it is until a day or a time."""
    now, when, speech = turn.situation.now, request.when, turn.speech
    if when.clocks or not (day := _occasion(request.text, turn) or when.first):
        if not (moments := when.moments(now)):
            return turn.refuse("unknown_answer")
        minutes = round((moments[0].timestamp() - now.timestamp()) / 60)
        if minutes < 0:
            return turn.refuse("time_has_passed")
        return turn.say("sentence", text=speech.duration(60 * minutes))
    if (days := (day - now.date()).days) <= 0:
        return turn.say("sums.it_is_today" if day == now.date() else "time_has_passed")
    return turn.say("sums.days_until", count=days, date=speech.full_date(day))


def _occasion(text: str, turn: Turn) -> date | None:
    """Return the next date of a feast in the language's `sums.yaml`."""
    language, today = turn.situation.lexicon.language, turn.situation.now.date()
    for day, template in language.files["sums"]["occasions"].items():
        if language.grammar.compile(template).fullmatch(language.sentence(text).line):
            years = (today.year, today.year + 1)
            dates = (
                easter(y) if day == _EASTER else date.fromisoformat(f"{y}-{day}") for y in years
            )
            return next(each for each in dates if each >= today)
    return None


async def async_time_elsewhere(request: Request, turn: Turn, _: Gathered) -> Reply:
    """Say the time in another city or country."""
    situation, speech = turn.situation, turn.speech
    keys = situation.names.keys(request.text)
    if keys in situation.names.places:
        return turn.say("chat.time", time=speech.clock(situation.now))
    own = situation.lexicon.language.files["sums"]["zones"].items()
    named = (zone for zone, places in own if keys in map(situation.names.keys, places))
    cities = await turn.deps.hass.async_add_executor_job(_zones_by_city)
    name = next(named, None) or cities.get(slugify(request.text))
    if not name or not (zone := await dt_util.async_get_time_zone(name)):
        return turn.refuse("sums.unknown_place", place=request.text)
    there: datetime = situation.now.astimezone(zone)
    key = "sums.time_there" if there.date() == situation.now.date() else "sums.time_and_day_there"
    day = speech.weekday(there.weekday())
    return turn.say(key, place=request.text, time=speech.clock(there), day=day)


@cache
def _zones_by_city() -> dict[str, str]:
    """Index the time zones by the cities that they are named for. This blocks."""
    return {slugify(name.rpartition("/")[2]): name for name in sorted(available_timezones())}


INTENTS: dict[Intent, Handler] = {
    Intent.CALCULATE: async_calculate,
    Intent.TOSS: async_toss,
    Intent.SPELL: async_spell,
    Intent.COUNT_DOWN: async_count_down,
    Intent.TIME_ELSEWHERE: async_time_elsewhere,
}
