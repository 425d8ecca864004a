"""What is said to Jeeves as the keeper of a room's lights: "keep them on", "never so bright"."""

from datetime import time

from homeassistant.const import STATE_ON

from ...const import HOUR
from ...home.configure import async_configure_rooms
from ...language.when import When
from ..change import Act
from ..intents import Intent, Topic
from ..permissions import Permissions
from ..policy import Risk
from ..reply import Asking, Reply, Undo
from ..request import Request
from ..turn import Gathered, Handler, Turn
from .clarification import needs_a_yes

KEPT_FOR_S = 2 * HOUR
_LEVELS = (Topic.BRIGHTEST_PCT, Topic.DIMMEST_PCT, Topic.GLOW_PCT)
_HOLDS = (Topic.SHORTEST_HOLD, Topic.LONGEST_HOLD)
_NIGHT = (Topic.NIGHT_START, Topic.NIGHT_END)
_EVENING, _MORNING = (17, 20, 24), (4, 7, 12)


async def async_keep(request: Request, turn: Turn, _: Gathered) -> Reply:
    """Answer "leave it on" and "don't turn it off", and keep Jeeves's own hands off too."""
    home, act = turn.deps.home, request.change.act if request.change else None
    rooms = home.room_ids_lit_by(request.targets)
    wanted_on = (act is Act.ON) == (request.intent is Intent.KEEP)
    is_on = any(state.state == STATE_ON for state in turn.situation.states(request.targets))
    is_plain = act in (Act.ON, Act.OFF) and not (request.subject or request.when.is_later)
    if not rooms or not is_plain or is_on != wanted_on:
        return turn.say("left_alone")
    permissions = await Permissions.async_of(home, turn.context)
    if not all(map(permissions.on_room, rooms)):
        return turn.refuse("refused")
    length_s = request.when.length_s or KEPT_FOR_S
    await home.async_set_override(rooms, length_s)
    return turn.say("rooms.kept", duration=turn.speech.duration(length_s))


async def async_configure(request: Request, turn: Turn, _: Gathered) -> Reply:
    """Change one of a room's settings, for an administrator."""
    home, speech = turn.deps.home, turn.speech
    user = (await Permissions.async_of(home, turn.context)).user
    if not user or not user.is_admin:
        return turn.refuse("rooms.needs_admin")
    areas = request.areas or (turn.situation.area_id,)
    if not (rooms := [area for area in areas if area in home.states]):
        return turn.refuse("rooms.not_mine" if any(areas) else "rooms.name_it")
    setting = next(topic for topic in (*_LEVELS, *_HOLDS, *_NIGHT) if topic in request.topics)
    value, words = _value(setting, request, turn)
    where = speech.join([speech.in_area(room) for room in rooms])
    change = speech.phrase(f"rooms.{setting}", value=words, where=where)
    if needs_a_yes(request, Risk.CONSEQUENTIAL):
        return turn.ask(Asking.CONFIRMATION, "rooms.is_that_right", change=change)
    async_configure_rooms(home.hass, home.entry, rooms, {setting.value: value})
    return Reply(speech.say("rooms.from_now_on", change=change), undo=Undo())


def _value(setting: Topic, request: Request, turn: Turn) -> tuple[object, str]:
    """Return a setting's value as it is stored, and in words."""
    when, speech = request.when, turn.speech
    if setting in _LEVELS:
        level = round((request.change and request.change.amount) or 0)
        return level, f"{level}%"
    if setting in _HOLDS:
        return {"seconds": when.length_s or 0}, speech.duration(when.length_s or 0)
    hours = when.hours or (_EVENING if setting is Topic.NIGHT_START else _MORNING)
    clock = When(clocks=when.clocks, either_half=when.either_half, hours=hours)
    moment = clock.moments(turn.situation.now)[0]
    return time(moment.hour, moment.minute).isoformat(), speech.clock(moment)


INTENTS: dict[Intent, Handler] = {
    Intent.KEEP: async_keep,
    Intent.NEGATED: async_keep,
    Intent.CONFIGURE_ROOM: async_configure,
}
