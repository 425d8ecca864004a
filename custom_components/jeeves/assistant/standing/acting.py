"""Carry a rule out: with its maker's permissions, and as an automation would."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace
import time

from homeassistant.auth.permissions.const import POLICY_CONTROL, POLICY_READ
from homeassistant.components import persistent_notification
from homeassistant.components.conversation import DOMAIN as ASSISTANT
from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.core import Context
from homeassistant.exceptions import HomeAssistantError

from ...call import Call
from ...const import DOMAIN
from ...reminders.announcer import Message
from ...reminders.jobs import Job, JobKind, StoredCall
from ...reminders.places import must_be_quiet
from ...rules.rule import Rule, Step
from ...wording import as_markdown_text
from ..change import Act, Change, Prop
from ..devices import plan
from ..devices.calls import OutOfRangeError
from ..devices.restoring import changes_nothing, reverse
from ..executor import UnconfirmedError
from ..intents import READ_ONLY
from ..permissions import AGENT, Permissions
from ..request import Evidence
from ..roles.outcomes import worded
from ..router import route
from ..serving import async_serve
from ..thread import Thread
from ..turn import Turn
from ..understanding.utterance import Utterance
from .commands import async_command
from .sentences import words_of

type NewTurn = Callable[[str, str, Context, Thread], Awaitable[Turn]]


async def async_carry_out(new_turn: NewTurn, rule: Rule, context: Context) -> None:
    """Take a rule's steps, and leave a notification if any of them fails."""
    maker = Context(user_id=rule.user_id, parent_id=context.id)
    turn = await new_turn("", rule.language, maker, Thread(""))
    turn = replace(
        turn, heard_in=rule.area_id, situation=replace(turn.situation, area_id=rule.area_id)
    )
    hass = turn.deps.hass
    worked = await _async_may_run(rule, turn)
    if worked:
        turn.deps.traces.async_begin(rule.sentence, context)
        # No light waits for a message to be spoken.
        commands = [step for step in rule.steps if step.commands]
        others = [step for step in rule.steps if not step.commands]
        lanes = (_async_in_turn(steps, rule, turn, context) for steps in (commands, others))
        worked = all(await asyncio.gather(*lanes))
    if not worked:
        message = as_markdown_text(turn.speech.say("rules.failed", rule=rule.sentence))
        persistent_notification.async_create(hass, message, "Jeeves", f"{DOMAIN}_rule_{rule.id}")


async def _async_may_run(rule: Rule, turn: Turn) -> bool:
    """People and rooms can be spoken of without being exposed. Devices can't."""
    permissions = await Permissions.async_of(turn.deps.home, turn.context)
    return (
        permissions.on(AGENT, POLICY_CONTROL)
        and all(permissions.on_entity(entity_id, POLICY_READ) for entity_id in rule.watched)
        and all(async_should_expose(turn.deps.hass, ASSISTANT, e) for e in rule.watched_devices)
    )


async def _async_in_turn(steps: list[Step], rule: Rule, turn: Turn, context: Context) -> bool:
    worked = True
    for step in steps:
        try:
            worked &= await _async_step(step, rule, turn, context)
        except UnconfirmedError, HomeAssistantError, OutOfRangeError:
            worked = False
    return worked


async def _async_step(step: Step, rule: Rule, turn: Turn, context: Context) -> bool:
    if step.request:
        return await _async_request(step, rule, turn, context)
    if step.message is not None:
        await _async_tell(words_of(step, rule, turn), step, rule, turn, context)
        return True
    deps, calls = turn.deps, _planned(step, turn)
    if step.length_s:  # on disk first, so that nothing is left running without an end
        await _async_set_end(calls, step, rule, turn)
    if step.delay_s:
        await deps.schedule.async_change(
            [_later(_job(calls, step.delay_s, rule, turn), step, rule)]
        )
        return True
    evidence = Evidence.CONFIRMED if rule.guarded else Evidence.LITERAL
    worked = await async_command(deps, calls, rule.user_id, evidence, rule.sentence, context)
    if step.length_s:
        deps.home.async_keep_lit({call.entity_id for call in calls}, time.time() + step.length_s)
    return worked


def _planned(step: Step, turn: Turn) -> list[Call]:
    if not (said := step.change):
        return step.commands
    act, prop = said["act"] and Act(said["act"]), said["prop"] and Prop(said["prop"])
    change = replace(Change(**said), act=act, prop=prop)
    states = turn.situation.states(dict.fromkeys(command.entity_id for command in step.commands))
    return [call for state in states for call in plan(change, state) or ()]


async def _async_set_end(calls: list[Call], step: Step, rule: Rule, turn: Turn) -> None:
    """End in the state from before. During another while, that is the one it was to end in."""
    schedule, after_s = turn.deps.schedule, step.delay_s + step.length_s
    mine = {call.entity_id for call in calls}
    spoken_for: set[str] = set()  # the entities that another while is to end
    ending: list[Call] = []
    put: list[Job] = []
    overtaken: list[Job] = []
    for job in schedule.upcoming():
        shared = [call for call in job.calls if call.entity_id in mine]
        if job.kind is not JobKind.ACTION or not job.length_s or not shared:
            continue
        spoken_for.update(call.entity_id for call in shared)
        if job.left_s(time.time()) <= after_s:
            ending += [call.as_call() for call in shared]
            overtaken.append(job)
            if rest := [call for call in job.calls if call not in shared]:
                put.append(replace(job, calls=rest))
    for call in calls:
        before = turn.situation.state_of(call.entity_id)
        back = reverse(call, before) if before and call.entity_id not in spoken_for else None
        if back and not changes_nothing(call, back):
            ending.append(back)
    if ending:
        put.append(replace(_job(ending, after_s, rule, turn), length_s=step.length_s))
        await schedule.async_change(put, overtaken)


def _job(calls: list[Call], after_s: float, rule: Rule, turn: Turn) -> Job:
    return Job(
        JobKind.ACTION,
        time.time() + after_s,
        worded(calls, turn, "to_do"),
        calls=[StoredCall.of(call) for call in calls],
        confirmed=rule.guarded,
        user_id=rule.user_id,
        delayed=True,
        language=turn.job_language,
        rule=rule.sentence,
    )


def _later(job: Job, step: Step, rule: Rule) -> Job:
    """Give a step's job the same id each time, so that another run starts the wait afresh."""
    return replace(job, id=f"{rule.id}-{rule.steps.index(step)}")


async def _async_tell(words: str, step: Step, rule: Rule, turn: Turn, context: Context) -> None:
    """Say some words. Only a time that was asked for in a room may wake somebody there."""
    deps, area_id = turn.deps, rule.area_id
    if area_id and rule.event and must_be_quiet(deps.home, area_id):
        area_id = None
    if step.delay_s:
        job = Job(
            JobKind.REMINDER,
            time.time() + step.delay_s,
            words,
            person=step.person,
            area_id=step.area_ids[0] if step.area_ids else area_id,
            for_area=bool(step.area_ids),
            everywhere=step.to_everybody,
            delayed=True,
            language=turn.job_language,
        )
        await deps.schedule.async_change([_later(job, step, rule)])
        return
    message = Message(words, step.person, context=context, patient=True)
    if step.area_ids:
        await deps.announcer.async_to_rooms(message, step.area_ids)
    elif step.to_everybody:
        await deps.announcer.async_to_everybody(message)
    else:
        asked_for = [area_id] if area_id else []
        await deps.announcer.async_where_people_are(replace(message, asked_for=asked_for))


async def _async_request(step: Step, rule: Rule, turn: Turn, context: Context) -> bool:
    """Serve some words afresh, if they still mean what they did, and pass an answer on."""
    turn = replace(turn, text=step.request, thread=Thread(""))
    chosen = route(Utterance.of(step.request, turn.situation), None, turn)
    if [request.intent for request in chosen.requests] != [step.intent]:
        return False
    served = await async_serve(chosen, turn)
    if turn.thread.question or any(reply.error for reply in served.replies):
        return False
    if step.intent in READ_ONLY:
        await _async_tell(
            served.speech, replace(step, person=turn.speaker.person), rule, turn, context
        )
    return True
