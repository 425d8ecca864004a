"""A day in the home: what the sensors see, what is said and set, and what goes wrong."""

from collections.abc import Awaitable, Callable, Iterator
import math
from operator import itemgetter
from random import Random

from homeassistant.util import slugify

from benchmarks.harness import DAY, HOUR, MINUTE

from .building import KINDS, METERS, PEOPLE, ROOMS, WINGS, player, thermometer
from .home import Home

# Seconds from the first midnight, a method of the home, and its arguments.
type Step = tuple[float, Callable[..., Awaitable[None]], *tuple[object, ...]]

PULSE_S, TICK_S = 30, 15
GADGET_REPORTS = 2_000
WORKING_DAYS = 5
SWITCHES_BY_HAND = 0.12  # of stays
SUNRISE_H, SUNSET_H = 6.3, 18.1
_OUT, _ANYWHERE = "out", "anywhere"
_SKIES = {"sunny": 1.0, "partlycloudy": 0.6, "cloudy": 0.35, "rainy": 0.2}
# Where somebody is until each hour. They share the first wing's kitchen, dining room and lounge.
_ROUTINE = (
    (7.0, "bedroom"), (7.4, "bathroom"), (8.2, "kitchen"), (12.2, "office"), (13.0, "kitchen"),
    (14.0, _ANYWHERE), (16.5, "office"), (18.0, _ANYWHERE), (18.7, "kitchen"),
    (19.4, "dining room"), (20.2, _ANYWHERE), (22.3, "lounge"), (22.7, "bathroom"),
    (24.0, "bedroom"),
)  # fmt: skip
_SHARED = ("kitchen", "dining room", "lounge")
_STIRS_EVERY_S = {"bedroom": 50 * MINUTE, "lounge": 12 * MINUTE, "office": 8 * MINUTE}

THINGS = (
    "torch", "ladder", "passport", "umbrella", "stapler", "tent", "hammer", "thermos",
    "compass", "racket", "trumpet", "atlas", "sledge", "wheelbarrow", "suitcase", "telescope",
)  # fmt: skip
_PLACES = ("shed", "loft", "trunk", "barn", "van", "greenhouse")
_CHORES = ("water the ferns", "call the vet", "feed the hens", "post the parcel", "wind the clock")
_SMALL_TALK = "tell me something about otters"
_REQUESTS = (
    "turn on the {room} light",
    "turn off the {room} light",
    "set the {room} light to 40 percent",
    "is the {room} light on",
    "is anybody in the {room}",
    "why is the {room} light off",
    "what is the temperature in the {room}",
    "where is the {thing}",
    "what did I do this morning",
    "when do we usually go to bed",
    "what reminders are set",
    _SMALL_TALK,
)
_IN_FRENCH = ("allume {room} light", "éteins {room} light", "quelle heure est-il")
_RULES = (
    "Every day at 7 pm turn on the {room} light",
    "Whenever Alex gets home, turn on the {room} light",
    "Whenever the amber kitchen is empty, turn off the {room} light",
)
_SOON_MIN, _TOMORROW_MIN = (10, 45, 120), (14 * 60, 20 * 60)
# Half of it is said in the evening, when the servers fail.
_HOURS = ((7.5, 18), (18, 20.5))

SERVERS = ("redis", "mosquitto", "postgres", "model")
POWER_CUT_DAY, LONG_STOP_DAY = 4, 5
# A restart or a reload would hide growth, so from here until the last day there is neither.
CALM_FROM_DAY = 14


def steps_of(day: int, days: int, *, with_jeeves: bool) -> list[Step]:
    """Return one of so many days, in order."""
    random = Random(f"life {day}")
    steps = [step for number in range(len(PEOPLE)) for step in _person(number, day, random)]
    steps += [*_daylight(day * DAY, random), *_gadgets(day * DAY, random)]
    if with_jeeves:
        steps += [*_talk(day, days), *_changes(day)]
    return sorted([*steps, *_faults(day, days)], key=itemgetter(0))


def _stays(number: int, day: int, random: Random) -> Iterator[tuple[float, float, str]]:
    """Yield the start, end and room of each. The first two people go out to work."""
    start = float(day * DAY)
    for hour, kind in _ROUTINE:
        end = day * DAY + min(DAY - MINUTE, hour * HOUR + random.uniform(-8, 8) * MINUTE)
        weekday = day % 7 < WORKING_DAYS
        if kind == "office" and weekday and number < len(PEOPLE) / 2:
            yield start, end, _OUT
        elif kind == _ANYWHERE or (kind == "office" and not weekday):
            while start < end:
                until = min(end, start + random.uniform(4, 40) * MINUTE)
                yield start, until, f"{random.choice(WINGS)} {random.choice(KINDS[2:])}"
                start = until
        else:
            yield start, end, f"{WINGS[0 if kind in _SHARED else number]} {kind}"
        start = end


def _person(number: int, day: int, random: Random) -> Iterator[Step]:
    person, before = f"person.{slugify(PEOPLE[number])}", ""
    for start, end, room in _stays(number, day, random):
        wings = [place.split()[0] for place in (before, room) if place in ROOMS and before]
        for step, wing in enumerate(dict.fromkeys(wings)):
            yield from _pulse(start + step * TICK_S, f"{wing} hall")
        if room == _OUT:
            yield start + MINUTE, Home.set_state, person, "not_home"
            yield end, Home.set_state, person, "home"
        else:
            yield from _stay(start + len(set(wings)) * TICK_S, end, room, random)
        before = room


def _stay(start: float, end: float, room: str, random: Random) -> Iterator[Step]:
    kind, now = room.partition(" ")[2], start
    while now < end - PULSE_S:
        yield from _pulse(now, room)
        now += PULSE_S + TICK_S + random.expovariate(1 / _STIRS_EVERY_S.get(kind, 3 * MINUTE))
    yield from _pulse(end - PULSE_S, room)
    if random.random() < SWITCHES_BY_HAND:
        yield start + PULSE_S, Home.work_switch, room, random.choice((0, 60, 140, 255))
    if kind in ("lounge", "workshop", "library"):
        for at in range(round(start), round(end), 25 * MINUTE):
            playing = {"media_title": f"Part {random.randrange(10_000)}", "media_artist": "Elgar"}
            yield at, Home.set_state, player(room).entity_id, "playing", playing
        yield end, Home.set_state, player(room).entity_id, "off"


def _pulse(time: float, room: str) -> Iterator[Step]:
    yield time, Home.start_moving, room
    yield time + PULSE_S, Home.stop_moving, room


def _daylight(midnight: float, random: Random) -> Iterator[Step]:
    """Each light sensor reports every half hour from dawn to dusk."""
    for hour in range(math.floor(SUNRISE_H), math.ceil(SUNSET_H)):
        sky = random.choice(list(_SKIES))
        yield midnight + hour * HOUR, Home.set_state, "weather.forecast", sky
        for number, room in enumerate(ROOMS * 2):
            at_h = hour + number // 10 / 20
            sun = max(0, math.sin(math.pi * (at_h - SUNRISE_H) / (SUNSET_H - SUNRISE_H)))
            lux = sun * _SKIES[sky] * (150 + 90 * (number % 10)) * random.uniform(0.9, 1.1)
            yield midnight + at_h * HOUR, Home.set_daylight, room, lux
    for room in ROOMS:
        yield midnight + math.ceil(SUNSET_H) * HOUR, Home.set_daylight, room, 0


def _gadgets(midnight: float, random: Random) -> Iterator[Step]:
    def sometime() -> float:
        return midnight + random.randrange(0, DAY, 10 * MINUTE)

    for meter in random.choices(METERS, k=GADGET_REPORTS):
        yield sometime(), Home.set_state, meter, str(random.randrange(500))
    for room in ROOMS * 4:
        yield sometime(), Home.set_state, thermometer(room).entity_id, f"{random.gauss(20, 1):.1f}"
    for room in ROOMS:
        yield sometime(), Home.publish_humidity, room, random.randrange(30, 70)


def _talk(day: int, days: int) -> Iterator[Step]:
    """Yield some 40 sentences, in no order. Every reminder falls due before the last day ends."""
    midnight, random = day * DAY, Random(f"talk {day}")
    things, chores = iter(random.sample(THINGS, 7)), iter(random.sample(_CHORES, 4))
    for first_h, last_h in _HOURS:
        minutes = random.sample(range(int(first_h * 60), int(last_h * 60)), 20)
        times = (midnight + minute * MINUTE for minute in minutes)
        for request in _REQUESTS:
            text = request.format(room=random.choice(ROOMS).lower(), thing=random.choice(THINGS))
            yield next(times), Home.say, text
        for request in _IN_FRENCH:
            yield next(times), Home.say, request.format(room=random.choice(ROOMS).lower()), "fr"
        yield next(times), Home.forget, next(things)
        for _ in range(2):
            yield next(times), Home.remember, next(things), random.choice(_PLACES)
            wait = random.choice(_SOON_MIN if day == days - 1 else _SOON_MIN + _TOMORROW_MIN)
            yield next(times), Home.set_reminder, f"remind me to {next(chores)} in {wait} minutes"
    if day < days - 1:
        alarm = f"set an alarm for 6:{random.randrange(30, 60)} am"
        yield midnight + 22.5 * HOUR, Home.set_reminder, alarm
    # A model is never polled, so Jeeves sees that it is back only when it is next needed.
    yield midnight + 22 * HOUR, Home.say, _SMALL_TALK
    yield midnight + 22.1 * HOUR, Home.remember, next(things), random.choice(_PLACES)


def _changes(day: int) -> Iterator[Step]:
    """Yield a new rule of each kind, and a new setting for as many rooms."""
    random = Random(f"changes {day}")
    for hour, rule in enumerate(_RULES, 19):
        time, room = day * DAY + hour * HOUR, random.choice(ROOMS)
        yield time + 7 * MINUTE, Home.set_rule, rule.format(room=room.lower())
        yield time + 9 * MINUTE, Home.set_target_lux, room, random.randrange(50, 300)


def _faults(day: int, days: int) -> Iterator[Step]:
    """Yield one server's failure, with a restart or a reload in the middle of it."""
    midnight, last = day * DAY, day == days - 1
    turn, server = divmod(day, len(SERVERS))
    fault, lasts_s = ("hung", 30 * MINUTE) if turn % 2 else ("killed", 2 * HOUR)
    begins = midnight + 18.5 * HOUR
    yield begins, Home.upset, fault, SERVERS[server]
    yield begins + lasts_s, Home.upset, "mended", SERVERS[server]
    if day < CALM_FROM_DAY or last:
        middle = begins + lasts_s / 2
        if turn and not last:
            yield middle, Home.reload
        else:
            yield middle, Home.shut_down, middle + 2 * MINUTE
        for hour in (10,) if turn else (10, 15):
            yield midnight + hour * HOUR, Home.take_census
    if day == POWER_CUT_DAY:
        yield midnight + 13.5 * HOUR, Home.cut_power, midnight + 13.5 * HOUR + 10 * MINUTE
    if day == LONG_STOP_DAY:
        yield midnight + 12.5 * HOUR, Home.shut_down, midnight + 15.5 * HOUR
    yield midnight + DAY - 5 * MINUTE, Home.end_day, THINGS
