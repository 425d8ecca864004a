"""Make a rule of what was said, and refuse one that couldn't be kept safely."""

from dataclasses import replace
from datetime import timedelta

from homeassistant.auth.permissions.const import POLICY_READ
from homeassistant.core import State

from ...call import Call, described
from ...const import DAY
from ...language.when import DAWN_H, WEEK, When
from ...rules.rule import Rule, Step
from ..change import Act, Change
from ..devices import plan
from ..devices.restoring import reverse
from ..gate.risk import async_risk
from ..intents import Intent
from ..parse.rule_times import period_of
from ..permissions import Permissions
from ..policy import Risk
from ..reply import RefusedError
from ..request import Draft, Evidence, Request
from ..roles.control import async_planned
from ..roles.outcomes import worded
from ..turn import Turn
from ..understanding.drafts import MESSAGES
from .sentences import sentence_of
from .statuses import status_of

LONGEST_WAIT_S = 30 * DAY
_OF_A_STEP = ("act", "prop", "amount", "direction", "scale", "share")


async def async_build(draft: Draft, turn: Turn) -> Rule:
    """Return the rule of a draft that lacks nothing. Whatever it leaves unsaid is its base's."""
    base = draft.base
    steps: list[Step] = []
    for action in draft.actions:
        is_a_message = action.intent in MESSAGES
        steps += _messages(action, turn) if is_a_message else [await _async_step(action, turn)]
    if base and (draft.adds or not steps):
        steps = [*base.steps, *steps]
    steps = _timed(steps, draft.when)
    event = status_of(draft.event, turn) if draft.event else None
    moments = list(draft.moments)
    if base and not (event or moments):
        event, moments = base.event, base.moments
    rule = replace(
        base or Rule(steps, event, moments, once=True),
        steps=steps,
        event=event,
        moments=moments,
        conditions=[
            *(base.conditions if base else ()),
            *(status_of(t, turn) for t in draft.conditions),
        ],
        language=turn.situation.lexicon.language.code,
        user_id=turn.context.user_id,
        area_id=turn.situation.area_id or (base.area_id if base else None),
        paused=None,
        sentence="",
    )
    if draft.standing is not None:
        rule = replace(rule, once=not draft.standing)
    rule = _at_its_times(rule, draft, turn)
    rule = replace(rule, guarded=await _async_vet(rule, turn))
    return replace(rule, sentence=sentence_of(rule, turn))


async def _async_step(action: Request, turn: Turn) -> Step:
    when = action.when
    if action.intent is not Intent.CONTROL or not (change := action.change):
        return Step(request=action.text, intent=action.intent)
    is_a_step = bool(change.direction) or change.act is Act.TOGGLE
    calls = [] if is_a_step else await async_planned(action, turn)
    for state in turn.situation.states(action.targets):
        if is_a_step or not (change.title or any(c.entity_id == state.entity_id for c in calls)):
            calls += _whatever_its_state(change, state)
    if not calls:
        raise RefusedError("nothing_to_change")
    if change.act is Act.TOGGLE:
        calls = [replace(call, outcome="toggle") for call in calls]
    return Step(
        calls,
        {name: getattr(change, name) for name in _OF_A_STEP} if is_a_step else None,
        when.delay_s or 0,
        when.length_s or 0,
    )


def _messages(action: Request, turn: Turn) -> list[Step]:
    words = turn.speech.message("to_tell", action.text, action.called)
    step = Step(message=words, delay_s=action.when.delay_s or 0)
    if action.people:
        return [replace(step, person=person) for person in action.people]
    if action.is_for_everybody:
        return [replace(step, area_ids=list(action.areas), to_everybody=not action.areas)]
    return [replace(step, person=turn.speaker.person)]


def _whatever_its_state(change: Change, state: State) -> list[Call]:
    """Plan for a device that is as asked just now, or is to be turned up or down some day."""
    supposed = (State(state.entity_id, value, state.attributes) for value in ("on", "off"))
    calls = next(filter(None, (plan(change, each) for each in supposed)), [])
    if not change.direction:
        return calls
    outcome = "louder" if change.direction > 0 else "quieter"
    return [
        replace(call, outcome=outcome) if call.outcome in ("set", "volume") else call
        for call in calls
    ]


def _timed(steps: list[Step], when: When) -> list[Step]:
    """Apply a delay or a length that was said of the whole rule."""
    if when.length_s:
        steps = [replace(step, length_s=when.length_s) if step.commands else step for step in steps]
    if when.delay_s:
        steps = [replace(step, delay_s=when.delay_s) for step in steps]
    return steps


def _at_its_times(rule: Rule, draft: Draft, turn: Turn) -> Rule:
    when, now, periods = draft.when, turn.situation.now, list(draft.periods)
    if when.first and (span := when.span(now)):
        begins, ends = span
        if ends.hour == 0 and when.hours:  # "tonight" goes on after midnight
            ends += timedelta(hours=DAWN_H)
        if ends <= now:
            raise RefusedError("time_has_passed")
        if rule.moments:
            begins = begins.replace(hour=0)
        rule = replace(rule, begins=begins.timestamp(), ends=ends.timestamp(), part=when.part)
    elif not periods and rule.event and (period := period_of(when)):
        periods = [period]
    if when.cycle:
        raise RefusedError("timer.no_such_rule")
    if when.weekdays is not None:
        days = sorted(when.weekdays or [now.weekday()])
        rule = replace(rule, weekdays=days if len(days) < WEEK else [])
    return replace(rule, periods=periods or rule.periods)


async def _async_vet(rule: Rule, turn: Turn) -> bool:
    """Refuse what its maker may not do, or a rule never may. Tell whether it is guarded."""
    deps = turn.deps
    calls = [call for step in rule.steps for call in step.commands]
    permissions = await Permissions.async_of(deps.home, turn.context)
    vetted = await deps.executor.async_vet(calls, turn.context, evidence=Evidence.CONFIRMED)
    if vetted.refused or not all(permissions.on_entity(e, POLICY_READ) for e in rule.watched):
        raise RefusedError("refused")
    waits = [seconds for step in rule.steps for seconds in (step.delay_s, step.length_s)]
    waits += [status.for_s for status in filter(None, (rule.event, *rule.conditions))]
    if max(waits) > LONGEST_WAIT_S:
        raise RefusedError("problem.too_far", days=LONGEST_WAIT_S // DAY)
    for step in rule.steps:
        if step.delay_s and (step.request or step.change or step.message == ""):
            raise RefusedError("rules.cannot_delay")
        if step.length_s and not any(_can_end(call, turn) for call in step.commands):
            raise RefusedError("cannot_end")
        if step.length_s or step.change:  # the way back, or the other way, may be the way in
            calls += [_the_other_way(call) for call in step.commands]
    guarded = [call for call in calls if async_risk(deps.home, call) is Risk.GUARDED]
    if guarded and not rule.by_the_clock:
        raise RefusedError("rules.guarded", action=worded(guarded[:1], turn, "to_do"))
    return bool(guarded)


def _can_end(call: Call, turn: Turn) -> bool:
    state = turn.situation.state_of(call.entity_id)
    return bool(state and (state.state == "unavailable" or reverse(call, state)))


def _the_other_way(call: Call) -> Call:
    opening = {"lock": "unlock", "cover": "open_cover", "alarm_control_panel": "alarm_disarm"}
    switching = "turn_on" if call.service == "turn_off" else "turn_off"
    return described(call.entity_id, opening.get(call.domain, switching))
