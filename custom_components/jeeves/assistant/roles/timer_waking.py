"""What an alarm may wake with, besides its sound: music, and lamps that rise."""

from dataclasses import replace

from ...reminders.jobs import Job, StoredCall
from ..change import Act, Change, Prop
from ..devices import can
from ..intents import Intent, Topic
from ..mention import Count, KindWord, Mention, Where
from ..reply import RefusedError
from ..request import Request
from ..resolve import resolve
from ..resolve.search import TargetFilter
from ..resolve.situation import Situation
from ..resolve.targets import find
from ..turn import Turn
from .control import async_planned

_DIMMED = Change(prop=Prop.BRIGHTNESS, amount=1)


def with_lamps(alarm: Job, request: Request, turn: Turn) -> Job:
    """Give an alarm the lamps that were named, or else those of its room that dim."""
    if Topic.LAMPS not in request.topics:
        return alarm
    said = request.mention
    wanted = Mention(
        kinds=tuple(word for word in said.kinds if word.kind == "light") or (KindWord("light"),),
        named=said.named,
        words=said.words,
        where=None if said.named else Where.HERE,
        count=Count.ALL,
    )
    found = find([wanted], TargetFilter(), _in_its_room(alarm, turn))
    lamps = [s.entity_id for s in turn.situation.states(found.targets) if can(_DIMMED, s)]
    if not lamps:
        raise RefusedError("timer.no_lamp")
    return replace(alarm, lamps=lamps)


async def async_with_music(alarm: Job, request: Request, turn: Turn) -> Job:
    """Give an alarm the calls that play its music. A title is looked up now, while they listen."""
    if Topic.MUSIC not in request.topics:
        return alarm
    speaker = Mention(kinds=(KindWord("music"),), where=Where.HERE)
    change = request.change or Change(Act.PLAY)
    play = resolve(
        Request(Intent.CONTROL, mentions=(speaker,), change=change), _in_its_room(alarm, turn)
    )
    if not play or not play.targets or not (calls := await async_planned(play, turn)):
        raise RefusedError("timer.no_speaker")
    if (await turn.deps.executor.async_vet(calls, turn.context, evidence=request.grounds)).refused:
        raise RefusedError("refused")
    return replace(alarm, calls=[StoredCall.of(call) for call in calls])


def _in_its_room(alarm: Job, turn: Turn) -> Situation:
    if not (area_id := alarm.area_id or turn.deps.ringer.room_for(alarm)):
        raise RefusedError("timer.say_which_room")
    return replace(turn.situation, area_id=area_id)
