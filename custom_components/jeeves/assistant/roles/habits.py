"""The planning role's look back: what happened earlier, for how long, and what is usual."""

from datetime import datetime, time

from homeassistant.exceptions import HomeAssistantError

from ...behavior.episode import Activity
from ...behavior.routines import SATURDAY, WORTH_NOTING_S, Routine, RoutineKind, kind_of_day
from ...behavior.rows import Outline
from ...const import DAY
from ..intents import Intent, Topic
from ..reply import Item, Reply
from ..request import ContextType, Request, Wh
from ..turn import Gathered, Handler, Turn

_ROUTINE_OF = {"sleeping": RoutineKind.BEDTIME, "waking": RoutineKind.RISING}


async def async_may_see_episodes(turn: Turn) -> bool:
    """Tell whether the speaker may hear where people were. As with core's actions, voice may."""
    user_id = turn.context.user_id
    user = await turn.deps.hass.auth.async_get_user(user_id) if user_id else None
    return not user_id or bool(user and user.is_admin)


def _activity(request: Request) -> str | None:
    return next(
        (topic.value for topic in request.topics if topic in {*Activity, Topic.WAKING}), None
    )


def _period(request: Request, turn: Turn) -> tuple[float, float]:
    now = turn.situation.now
    start, end = request.when.span(now) or (datetime.combine(now.date(), time(), now.tzinfo), now)
    return start.timestamp(), min(end, now).timestamp()


def _at(timestamp: float, turn: Turn) -> str:
    return turn.speech.moment(datetime.fromtimestamp(timestamp, turn.situation.now.tzinfo))


def _stay(episode: Outline, turn: Turn) -> str:
    speech = turn.speech
    return speech.phrase(
        "habits.stay",
        doing=speech.word("habits.activities", episode.activity),
        room=speech.area(episode.area_id) or episode.area_id,
        when=_at(episode.start, turn),
        duration=speech.duration(round(episode.end - episode.start, -1) // 60 * 60),
    )


async def async_recap(request: Request, turn: Turn, gathered: Gathered) -> Reply:
    """Say what the speaker told Jeeves, and where the time was spent."""
    said_back = turn.deps.memory.statements.said_back
    items = [
        Item(
            turn.speech.phrase(
                "habits.said",
                when=turn.speech.moment(datetime.fromisoformat(entry["created"])),
                text=said_back(entry["text"].rstrip(".!")),
            )
        )
        for entry in gathered.get(ContextType.RECENT_MEMORY, ())
    ]
    if turn.deps.home.states and await async_may_see_episodes(turn):
        try:
            episodes = await turn.deps.behavior.async_outlines(*_period(request, turn))
        except HomeAssistantError:
            if not items:
                raise
        else:
            stays = [
                e
                for e in episodes
                if e.end - e.start >= WORTH_NOTING_S
                and (not request.areas or e.area_id in request.areas)
            ]
            items += [
                Item(_stay(episode, turn)) for episode in (stays if request.when else stays[::-1])
            ]
    return turn.present("listing", items) if items else turn.say("habits.nothing")


async def async_time_spent(request: Request, turn: Turn, _: Gathered) -> Reply:
    """Say how long was spent in a room or at something, or when."""
    if not await async_may_see_episodes(turn):
        return turn.refuse("habits.admins_only")
    start, end = _period(request, turn)
    activity = Activity.SLEEPING if Topic.WAKING in request.topics else _activity(request)
    asks_when, slept = request.query.wh is Wh.WHEN, activity == Activity.SLEEPING
    # A day overlaps two nights: one goes to bed for the second, and has slept the first.
    whole_days = slept and request.when.first and not request.when.hours
    asks_start = asks_when and Topic.WAKING not in request.topics
    if whole_days and asks_start and end < turn.situation.now.timestamp():
        start, end = start + DAY / 2, end + DAY / 2
    episodes = [
        episode
        for episode in await turn.deps.behavior.async_outlines(start, end)
        if activity in (None, episode.activity)
        and (not request.areas or episode.area_id in request.areas)
        and (not whole_days or episode.end <= end)
    ]
    if not episodes:
        return turn.say("habits.nothing")
    if asks_when:
        latest = max(episodes, key=lambda e: e.end - e.start) if slept else episodes[-1]
        return turn.say("habits.then", when=_at(latest.start if asks_start else latest.end, turn))
    # A night is not cut at midnight.
    seconds = sum(
        e.end - e.start if slept else min(e.end, end) - max(e.start, start) for e in episodes
    )
    return turn.say("habits.about", when=turn.speech.duration(max(60, seconds // 60 * 60)))


def _fits(routine: Routine, request: Request) -> bool:
    activity, day = _activity(request), request.when.first
    days = {"weekend" if n >= SATURDAY else "weekday" for n in request.when.weekdays or ()}
    if day:
        days = {kind_of_day(day, routine.kind)}
    if not routine.at or (days and routine.days not in days):
        return False
    if request.areas and set(request.areas).isdisjoint(routine.areas):
        return False
    if activity in _ROUTINE_OF:
        return routine.kind is _ROUTINE_OF[activity]
    if activity == Activity.EATING and routine.activity == Activity.COOKING:
        return True
    return activity in (None, routine.activity)


async def async_routine(request: Request, turn: Turn, _: Gathered) -> Reply:
    """Say when something usually happens."""
    if not await async_may_see_episodes(turn):
        return turn.refuse("habits.admins_only")
    speech, now = turn.speech, turn.situation.now
    items = [
        Item(
            speech.phrase(
                f"habits.routine.{routine.kind}",
                time=speech.clock(datetime.combine(now.date(), routine.at or time())),
                days=speech.word("habits.days", routine.days),
                room=speech.area(routine.areas[0]) or routine.areas[0],
                doing=speech.word("habits.activities", routine.activity or ""),
            )
        )
        for routine in await turn.deps.behavior.async_routines()
        if _fits(routine, request)
    ]
    return turn.present("listing", items) if items else turn.say("habits.no_routine")


INTENTS: dict[Intent, Handler] = {
    Intent.RECAP: async_recap,
    Intent.TIME_SPENT: async_time_spent,
    Intent.ROUTINE: async_routine,
}
