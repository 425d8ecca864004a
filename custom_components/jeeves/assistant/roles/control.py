"""The smart-home role's commands, and taking them back."""

from contextlib import suppress
from dataclasses import replace

from homeassistant.core import State
from homeassistant.exceptions import HomeAssistantError

from ...call import Call
from ..change import Act, Prop
from ..devices import plan
from ..devices.setpoints import END_FOR_MODE
from ..intents import Intent
from ..permissions import Permissions
from ..reply import Asking, Reply
from ..request import Problem, Request
from ..resolve.players import SPREADING
from ..standing.learning import async_learn
from ..turn import Gathered, Handler, Turn, replying
from .clarification import obstacle
from .devices_present import holds
from .music import async_playing, spreading
from .outcomes import confirmation, report
from .timed_control import async_drop_ends, async_for_a_while, async_later

# "For a moment" needs no end with these: whoever paused the music will say when it goes on.
_UNTIL_TOLD = (Act.PAUSE, Act.STOP, Act.MUTE)


async def async_control(request: Request, turn: Turn, _: Gathered) -> Reply:
    """Change some devices."""
    if rooms := _rooms_handed_back(request, turn):
        permissions = await Permissions.async_of(turn.deps.home, turn.context)
        if not all(map(permissions.on_room, rooms)):
            return turn.refuse("refused")
        await turn.deps.home.async_hand_back(request.targets)
        return turn.say("handed_back")
    if reply := obstacle(request, turn):
        return reply
    if request.condition and not holds(request.condition, turn):
        return turn.say("condition_not_met")
    if not (calls := await async_planned(request, turn)):
        return turn.say("nothing_to_change")
    if request.when.for_a_while and not (request.change and request.change.act in _UNTIL_TOLD):
        return turn.ask(Asking.WHEN, "ask.how_long")
    if request.when.is_later:
        return await async_later(calls, request, turn)
    if request.when.length_s:
        return await async_for_a_while(calls, request.when.length_s, request, turn)
    if any(mention.is_of("everything") for mention in request.mentions):
        return await _async_all_but_sockets(calls, request, turn)
    return await async_now(calls, request, turn)


async def _async_all_but_sockets(calls: list[Call], request: Request, turn: Turn) -> Reply:
    """Do what is harmless of "everything" at once, and ask about the rest."""
    held_up = turn.deps.executor.needing_a_yes(calls, request.grounds)
    harmless = [call for call in calls if call not in held_up]
    is_state = turn.deps.hass.states.is_state
    held_up = [call for call in held_up if not is_state(call.entity_id, call.outcome)]
    if not harmless:
        return await async_now(held_up, request, turn) if held_up else turn.say("nothing_to_change")
    reply = await async_now(harmless, request, turn)
    if not held_up:
        return reply
    rest = replace(request, targets=tuple(call.entity_id for call in held_up))
    speech = f"{reply.speech} {confirmation(held_up, turn).speech}"
    return replace(reply, speech=speech, asking=Asking.CONFIRMATION, about=rest)


def _rooms_handed_back(request: Request, turn: Turn) -> list[str]:
    """Read "put the lights back to automatic", which is a mode of no lamp's."""
    if not request.change or request.change.mode != "auto" or request.when or request.condition:
        return []
    rooms = turn.deps.home.room_ids_lit_by(request.targets)
    return rooms if request.problem is Problem.UNABLE else []


async def async_planned(request: Request, turn: Turn) -> list[Call]:
    """Return a request's calls, after a search if it has a title."""
    change = request.change
    if change and change.title:
        return await async_playing(request, change, change.title, turn)
    if change and change.act in SPREADING:
        return spreading(request, change, turn)
    return planned(request, turn)


def planned(request: Request, turn: Turn) -> list[Call]:
    """Return a request's calls. "Dimmer" leaves alone the lights that are off, if any is on."""
    states = turn.situation.states(request.targets)
    calls = [call for state in states for call in _planned_for(state, request, turn)]
    lit = [call for call in calls if call.outcome in ("dimmer", "brighter", "at_full")]
    if lit and request.change and not request.change.complaint:
        return [call for call in calls if call.outcome not in ("dimmed_on", "on")]
    return calls


def _planned_for(state: State, request: Request, turn: Turn) -> list[Call]:
    """Plan for one device. "The heating" and "the cooling" are the two ends of a band."""
    if not (change := request.change):
        return []
    if state.domain == "climate" and change.prop in (None, Prop.TEMPERATURE):
        kinds = (turn.situation.lexicon.kinds[word.kind] for word in request.mention.kinds)
        modes = (mode for kind in kinds for mode in kind.get("modes", ()))
        change = replace(change, prop=END_FOR_MODE.get(next(modes, None), change.prop))
    return plan(change, state) or []


async def async_now(calls: list[Call], request: Request, turn: Turn) -> Reply:
    """Make the calls at once, for good."""
    outcome = await turn.deps.executor.async_run(calls, turn.context, evidence=request.grounds)
    reply = report(outcome, turn)
    if reply.undo is not None:
        with suppress(HomeAssistantError):  # the devices have moved, and the reply has to say so
            await async_drop_ends([*outcome.done, *outcome.under_way], reply.undo, turn)
    await async_learn(request, calls, reply, turn)
    return reply


async def async_undo(request: Request, turn: Turn, _: Gathered) -> Reply:
    """Take the last change back. The way back passes the gate like any other."""
    deps, stack = turn.deps, turn.thread.undo
    if not stack:
        return turn.refuse("nothing_to_undo")
    if not (undo := stack[-1]):
        stack.pop()
        return turn.refuse("cannot_undo")
    outcome = await deps.executor.async_run(undo.calls, turn.context, evidence=request.grounds)
    stack.pop()
    if undo.added_jobs or undo.removed_jobs:
        await deps.schedule.async_take_back(undo.added_jobs, undo.removed_jobs)
    if undo.added_memories or undo.removed_memories:
        await deps.memory.async_change(undo.removed_memories, undo.added_memories)
    if undo.added_entries or undo.removed_entries:
        await deps.rulebook.async_change(undo.removed_entries, undo.added_entries)
    if outcome.failed or outcome.refused or outcome.under_way:
        return replace(report(outcome, turn), undo=None)
    return turn.say("undone" if undo.calls or not undo.added_jobs else "cancelled")


async def async_ask_level(request: Request, turn: Turn, _: Gathered) -> Reply:
    """Ask what "set the thermostat" left out."""
    return turn.ask(Asking.LEVEL, "chat.to_what")


INTENTS: dict[Intent, Handler] = {
    Intent.ASK_LEVEL: async_ask_level,
    Intent.CONTROL: async_control,
    Intent.UNDO: async_undo,
    Intent.EXPLAIN_HOW: replying(Turn.refuse, "just_ask"),
    Intent.UNCLEAR: replying(Turn.refuse, "unclear"),
}
