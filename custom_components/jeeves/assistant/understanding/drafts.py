"""Put a rule's premises and actions together, and tell whether they make a rule at all."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, time

from ...language.when import DAWN_H, WEEK, When
from ...rules.rule import DARK, DAYLIGHT, Moment, Rule, Sun
from ..change import Act, Change
from ..intents import READ_ONLY, Intent
from ..parse.rule_times import halves_of, moments_of
from ..parse.tags import Label
from ..request import Draft, Mood, Request
from .premises import Premise

MESSAGES = (Intent.TELL, Intent.ANNOUNCE, Intent.REMIND)
_ENDINGS = (Act.OFF, Act.CLOSE, Act.LOCK, Act.ARM)
_ENDED_BY: dict[Act | None, Act] = {
    Act.ON: Act.OFF,
    Act.START: Act.STOP,
    Act.OPEN: Act.CLOSE,
    Act.OFF: Act.ON,
    Act.CLOSE: Act.OPEN,
}
_TIMERS_OWN = {Intent.REMIND, Intent.TELL, Intent.LIST_JOBS, Intent.START_TIMER}


def assembled(premises: Sequence[Premise], *, has_a_cause: bool, acts: bool) -> Draft | None:
    """Pick the event out of the tests. The others are conditions."""
    draft = Draft()
    for times in (premise.times for premise in premises):
        moments, periods = (*draft.moments, *times.moments), (*draft.periods, *times.periods)
        draft = draft.updated(replace(times, moments=moments, periods=periods))
    if draft.standing is None and (draft.is_asked_for or draft.when.repeats_on):
        draft = replace(draft, standing=True)
    tests = [premise for premise in premises if premise.test]
    needs_one = not (draft.moments or has_a_cause)
    cause = _cause(tests, needs_one=needs_one, is_standing=bool(draft.standing))
    conditions = tuple(each.test for each in tests if each is not cause and each.test)
    if not cause:
        if needs_one and not tests and any(map(_is_nightfall, premises)):
            return replace(draft, moments=(Moment(sun=Sun.SUNSET),), periods=())
        return replace(draft, conditions=conditions)
    if draft.moments:
        return None
    if cause.marker == Label.IF and acts and draft.standing is None:
        draft = replace(draft, standing=True)
    if cause.marker == Label.TRIGGER and cause.happens and not acts:
        draft = replace(draft, is_asked_for=True)  # "when the door opens", and no more yet
    return replace(draft, event=cause.test, conditions=conditions)


def _cause(tests: Sequence[Premise], *, needs_one: bool, is_standing: bool) -> Premise | None:
    """Prefer what happens to what is so. "If it is open, close it" is no rule, but for now."""
    possible = [premise for premise in tests if premise.marker != Label.UNLESS]
    awaited = [premise for premise in possible if premise.marker == Label.TRIGGER]
    if not needs_one:
        return next((each for each in awaited if each.happens), None)
    if not (is_standing or any(premise.marker for premise in possible)):
        return None
    candidates = [
        *(each for each in awaited if each.happens or each.lasts),
        *(each for each in possible if each.happens),
        *awaited,
        *(each for each in possible if is_standing or each.lasts),
    ]
    return next(iter(candidates), None)


def _is_nightfall(premise: Premise) -> bool:
    return premise.marker == Label.TRIGGER and premise.times.periods == (DARK,)


def with_trailing_length(draft: Draft, last: Premise) -> Draft:
    """Give the action the length of "turn it on when the door opens for five minutes"."""
    if not (draft.event and last.test is draft.event and last.happens and last.lasts):
        return draft
    when = replace(draft.when, length_s=draft.event.when.length_s)
    return replace(draft, event=replace(draft.event, when=When()), when=when)


def with_actions(draft: Draft, actions: Sequence[Request], now: datetime) -> Draft | None:
    """Add the actions. A time in the midst of their words is the rule's, or else has no place."""
    timed = [
        action
        for action in actions
        if action.intent in (Intent.CONTROL, *MESSAGES)
        and replace(action.when, delay_s=None).is_later
    ]
    if not timed:
        return replace(draft, actions=tuple(actions))
    when = timed[0].when
    is_shared = all(replace(each.when, length_s=when.length_s) == when for each in timed)
    if not is_shared or (when.clocks and (draft.event or draft.moments)):
        return None
    untimed = (
        replace(a, when=When(length_s=a.when.length_s)) if a in timed else a for a in actions
    )
    said = draft.when.updated(when)
    own = Draft(
        tuple(untimed),
        moments=moments_of(said, now),
        when=replace(
            when, length_s=None, clocks=(), either_half=when.either_half and not said.hours
        ),
        standing=True if when.repeats_on else None,
    )
    return draft.updated(own)


def settled(draft: Draft) -> tuple[Draft, ...]:
    """Return a draft as one rule, or "on from sunset to eleven" as one for each end."""
    period = draft.periods[0] if len(draft.periods) == 1 and not draft.event else None
    start = draft.moments[0] if draft.moments else period and period.after
    acts = [action.change.act if action.change else None for action in draft.actions]
    can_be_ended = acts and all(act in _ENDED_BY for act in acts)
    if not (period and period.before and start and can_be_ended):
        return (in_its_half(draft),)
    is_a_condition = period in (DARK, DAYLIGHT) and not draft.standing
    if is_a_condition or (draft.moments and period.after):
        return (in_its_half(draft),)
    endings = (
        replace(a, change=Change(_ENDED_BY[act]))
        for a, act in zip(draft.actions, acts, strict=True)
    )
    first = in_its_half(replace(draft, moments=(start,), periods=()))
    when = draft.when
    if when.weekdays and period.before.is_early and not first.moments[0].is_early:
        when = replace(when, weekdays=tuple((day + 1) % WEEK for day in when.weekdays))
    return first, replace(
        first,
        moments=(period.before,),
        actions=tuple(endings),
        conditions=(),
        when=replace(when, either_half=False),
    )


def paired(first: Draft, second: Draft) -> tuple[Draft, Draft]:
    """Let "on at seven and off at nine every weekday" share its days."""
    standing = second.standing if first.standing is None else first.standing
    days = When(weekdays=first.when.weekdays or second.when.weekdays)
    first, second = (
        replace(each, standing=standing, when=days.updated(each.when)) for each in (first, second)
    )
    first = in_its_half(first)
    return first, in_its_half(second, after=first)


def in_its_half(draft: Draft, after: Draft | None = None, like: Rule | None = None) -> Draft:
    """Settle "at seven" by the time that it follows or replaces, or by what is done then."""
    if not draft.when.either_half or len(draft.moments) != 1 or not draft.moments[0].clock:
        return draft
    early, late = halves_of(time.fromisoformat(draft.moments[0].clock))
    if after and after.moments and (earlier := after.moments[0].clock):
        is_late = early.isoformat() <= earlier < late.isoformat()
    elif like and like.moments:
        is_late = not like.moments[0].is_early
    else:
        is_an_end = any(each.change and each.change.act in _ENDINGS for each in draft.actions)
        is_late = is_an_end or early.hour < DAWN_H
    moment = Moment((late if is_late else early).isoformat())
    return replace(draft, moments=(moment,), when=replace(draft.when, either_half=False))


def is_a_rule(draft: Draft) -> bool:
    """Tell a rule from a delayed action, a reminder, a question and a remark."""
    intents = {action.intent for action in draft.actions}
    commands = Intent.CONTROL in intents
    if event := draft.event:
        is_unknown = event.problem and not any(mention.kinds for mention in event.mentions)
        return commands or bool(
            not is_unknown and (intents or draft.standing or draft.is_asked_for)
        )
    by_the_sun = any(moment.sun for moment in draft.moments)
    if not intents:
        return draft.is_asked_for
    if intents <= _TIMERS_OWN:
        return by_the_sun and all(action.text for action in draft.actions)
    if draft.moments:
        return bool(draft.standing or (by_the_sun and intents - READ_ONLY))
    is_ordered = draft.when.weekdays or any(each.mood is Mood.ORDER for each in draft.actions)
    return bool(draft.is_asked_for or (draft.standing and commands and is_ordered))
