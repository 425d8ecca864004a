"""Put a rule, or some taught words, into a sentence."""

from dataclasses import replace
from datetime import datetime, time

from ...language.when import WEEK, When
from ...rules.book import RuleOrTeaching
from ...rules.rule import DARK, DAYLIGHT, FINISHED, Moment, Period, Rule, Scope, Status, Step
from ...rules.teaching import Taught, Teaching
from ..roles.outcomes import worded
from ..speech import SPOKEN_AT_ONCE
from ..turn import Turn

_GROUPS = {Scope.ALL: "everybody", Scope.EACH: "somebody", Scope.FIRST: "first"}


def sentence_of(entry: RuleOrTeaching, turn: Turn) -> str:
    """Word an entry with today's names. A rule that has lost a device stays as it was read back."""
    if isinstance(entry, Teaching):
        return _teaching(entry, turn)
    things, states = turn.situation.names.things, turn.deps.hass.states
    is_nameable = things.keys() >= entry.watched_devices | entry.commanded
    is_nameable = is_nameable and all(map(states.get, entry.entity_ids))
    return _rule(entry, turn) if is_nameable or not entry.sentence else entry.sentence


def what_happened(rule: Rule, turn: Turn) -> str:
    """Say a rule's event as a fact, of those of its devices that have just changed."""
    speech = turn.speech
    if not (event := rule.event):
        return speech.say("chat.time", time=speech.clock(turn.situation.now))
    states = list(filter(None, map(turn.deps.hass.states.get, event.entity_ids)))
    if event.scope is not Scope.ALL and states and not event.area_ids:
        due = turn.situation.now.timestamp() - event.for_s
        latest = min(states, key=lambda state: abs(state.last_changed_timestamp - due))
        event = replace(event, entity_ids=[latest.entity_id], of_anyone=False)
    return speech.say("sentence", text=_status(event, "news", turn))


def words_of(step: Step, rule: Rule, turn: Turn) -> str:
    """Return what a step says, or asks for."""
    if step.message is not None:
        return step.message or what_happened(rule, turn)
    return step.request or worded(step.commands, turn, "to_do")


def _teaching(teaching: Teaching, turn: Turn) -> str:
    speech, meaning = turn.speech, teaching.meaning
    if teaching.kind is not Taught.NAME:
        return speech.phrase("rules.phrase", said=teaching.said, meaning=meaning)
    if (entity_id := teaching.async_entity_id(turn.deps.hass)) in turn.situation.names.things:
        meaning = speech.devices([entity_id])
    return speech.phrase("rules.name", said=teaching.said, meaning=meaning)


def _rule(rule: Rule, turn: Turn) -> str:
    speech, limits = turn.speech, [_period(period, turn) for period in rule.periods]
    is_on_some_days = 0 < len(rule.weekdays) < WEEK
    if is_on_some_days and (rule.event or rule.once):
        limits.append(speech.phrase("rules.on_days", days=_days(rule, "some_days", turn)))
    if rule.begins:
        day = datetime.fromtimestamp(rule.begins, turn.situation.now.tzinfo).date()
        limits.append(speech.period(When(first=day, part=rule.part)))
    if tests := [_status(status, "test", turn) for status in rule.conditions]:
        limits.append(speech.phrase("rules.provided", tests=speech.join(tests)))
    once, standing = ("once", "standing") if rule.event else ("next", "daily")
    times = [_at(moment, turn) for moment in rule.moments]
    text = speech.phrase(
        f"rules.sentence.{once if rule.once else standing}",
        event=rule.event and _status(rule.event, "event", turn),
        days=speech.phrase("rules.every", days=_days(rule, "days", turn))
        if is_on_some_days
        else speech.phrase("rules.every_day"),
        times=speech.join(times),
        limits="".join(speech.phrase("rules.limit", limit=limit) for limit in limits),
        actions=speech.join([_step(step, turn) for step in rule.steps]),
    )
    return speech.say("sentence", text=text)


def _days(rule: Rule, table: str, turn: Turn) -> str:
    """Name the days, after "every" or after "on"."""
    speech = turn.speech
    if usual := speech.phrasebook.get(f"replies.rules.{table}.{''.join(map(str, rule.weekdays))}"):
        return str(usual)
    names = speech.phrasebook.get(
        "replies.weekdays" if table == "days" else "replies.rules.weekdays"
    )
    return speech.join([names[day] for day in rule.weekdays])


def _status(status: Status, form: str, turn: Turn) -> str:
    """Word a status as an `event`, as a `test` or as `news`."""
    speech, word = turn.speech, status.word
    subject, several = _subject(status, turn)
    values = {"subject": subject, "count": 2 if several else 1, "value": status.value}
    has_lasted = status.for_s and word != FINISHED
    special = f"rules.{'happens' if form == 'event' else form + '_of'}.{word}"
    if not has_lasted and not status.negated and speech.phrasebook.get(f"replies.{special}"):
        return speech.phrase(special, **values)
    state = speech.word("states", word)
    if speech.phrasebook.get(f"replies.rules.states.{word}"):
        state = speech.phrase(f"rules.states.{word}", value=status.value)
    if status.negated:
        state = speech.phrase("not", state=state)
    key = "rules.news" if form == "news" else "rules.test"
    duration = speech.duration(status.for_s)
    return speech.phrase(
        f"{key}_for" if has_lasted else key, state=state, duration=duration, **values
    )


def _subject(status: Status, turn: Turn) -> tuple[str, bool]:
    """Return whom or what a status is about, and whether that takes a plural."""
    speech, entity_ids, of_all = turn.speech, status.entity_ids, status.scope is Scope.ALL
    if status.of_anyone:
        return speech.phrase(f"rules.{_GROUPS[status.scope]}"), False
    if status.area_ids:
        names = [speech.phrase("the", name=speech.area(area_id)) for area_id in status.area_ids]
    elif entity_ids[0].startswith("person."):
        names = [_person(person, turn) for person in entity_ids]
    elif len(entity_ids) == 1 or of_all:
        return speech.devices(entity_ids), speech.is_plural(entity_ids)
    elif len(entity_ids) > SPOKEN_AT_ONCE:
        return speech.phrase("rules.any_of", devices=speech.devices(entity_ids)), False
    else:
        names = [speech.devices([entity_id]) for entity_id in entity_ids]
    return speech.join(names, "and" if of_all else "or"), of_all and len(names) > 1


def _person(entity_id: str, turn: Turn) -> str:
    return turn.situation.names.person_names.get(entity_id) or turn.speech.phrase("somebody")


def _at(moment: Moment, turn: Turn) -> str:
    key, said = "rules.at_sun" if moment.sun else "rules.at", _moment(moment, turn)
    return said if moment.offset_s else turn.speech.phrase(key, time=said)


def _moment(moment: Moment, turn: Turn) -> str:
    speech = turn.speech
    if not moment.sun:
        return speech.clock(
            datetime.combine(turn.situation.now, time.fromisoformat(moment.clock or ""))
        )
    sun = speech.phrase(f"rules.sun.{moment.sun}")
    if not moment.offset_s:
        return sun
    side = "after" if moment.offset_s > 0 else "before"
    return speech.phrase(
        f"rules.offset.{side}", duration=speech.duration(abs(moment.offset_s)), sun=sun
    )


def _period(period: Period, turn: Turn) -> str:
    if period in (DARK, DAYLIGHT):
        return turn.speech.phrase(
            "rules.period.dark" if period == DARK else "rules.period.daylight"
        )
    ends = {"after": period.after, "before": period.before}
    said = {side: _moment(moment, turn) for side, moment in ends.items() if moment}
    return turn.speech.phrase(
        f"rules.period.{'between' if len(said) > 1 else next(iter(said))}", **said
    )


def _step(step: Step, turn: Turn) -> str:
    speech = turn.speech
    if step.message is None:
        action = step.request or worded(step.commands, turn, "to_do")
    else:
        key = "announce" if step.to_everybody else "tell"
        person = _person(step.person, turn) if step.person else speech.phrase("rules.me")
        if step.area_ids:
            person = speech.rooms(step.area_ids)
        action = speech.phrase(
            f"rules.step.{key}" if step.message else f"rules.step.{key}_it",
            person=person,
            message=step.message,
        )
    for key, seconds in (("lasting", step.length_s), ("delayed", step.delay_s)):
        if seconds:
            action = speech.phrase(
                f"rules.step.{key}", action=action, duration=speech.duration(seconds)
            )
    return action
