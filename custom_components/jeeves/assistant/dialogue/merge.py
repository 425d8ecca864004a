"""Make a new request from the last one and whatever a fragment says anew."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, time, timedelta

from ...const import HOUR, MINUTE
from ...language.when import When
from ..change import Act, Change
from ..intents import ABOUT_DEVICES, Intent, RoleName, Topic
from ..mention import Count, KindWord, Mention
from ..parse.changes import FULL, LEAST
from ..request import ContextType, Evidence, Grasp, Query, Request
from ..resolve import resolve
from ..resolve.situation import Situation
from ..understanding.utterance import Utterance

_RETIMED = (Intent.START_TIMER, Intent.SET_ALARM, Intent.SNOOZE, Intent.REMIND, Intent.LIST_JOBS)
_BY_THE_CLOCK = (Intent.SET_ALARM, Intent.REMIND, Intent.ADD_EVENT)
_OF_A_TIME = frozenset({Topic.BARE_LENGTH, Topic.LATER, Topic.SOONER})


def continued(heard: Utterance, last: Request, *, loosely: bool = False) -> Request | None:
    """Complete a fragment from the last request. `loosely` lets it have a few idle words."""
    if last.role is RoleName.LISTS:
        return _on_a_list(heard, last)
    unservable = None
    for fragment in _likeliest_first(heard.fragments, last):
        if fragment.grasp < Grasp.WHOLE and not loosely:
            break
        if request := merged(last, fragment, heard.situation):
            if not request.problem:
                return request
            unservable = unservable or request
    return unservable


def _likeliest_first(fragments: list[Request], last: Request) -> list[Request]:
    """Take "quatre heures", which is a length too, for a time of day where one is expected."""
    is_for_a_clock = last.intent in _BY_THE_CLOCK and not last.when.delay_s
    if not (is_for_a_clock and fragments and Topic.BARE_LENGTH in fragments[0].topics):
        return fragments
    return sorted(fragments, key=lambda each: (-each.grasp, not each.when.clocks))


def merged(last: Request, fragment: Request, situation: Situation) -> Request | None:
    """Return the last request with a fragment's parts, or None if they are no parts of it."""
    fragment = _in_the_same_terms(fragment, last, situation)
    # A yes was for the last request alone, and a guess that got one is a guess no longer.
    evidence = max(min(last.evidence, Evidence.INFERRED), fragment.evidence)
    last = replace(last, continues=True, confirmed=False, evidence=evidence)
    if last.intent is Intent.CONTROL or last.intent in ABOUT_DEVICES:
        return _about_devices(last, fragment, situation)
    names_a_device = any(mention.kinds or mention.named for mention in fragment.mentions)
    if fragment.change or fragment.excepted or names_a_device:
        return None
    when, topics = last.when.updated(fragment.when), fragment.topics - _OF_A_TIME
    if last.role not in (RoleName.WEATHER, RoleName.PLANNING) or last.intent is Intent.ADD_EVENT:
        is_retimed = last.intent in (*_RETIMED, Intent.ADD_EVENT) and fragment.when and not topics
        if last.intent is Intent.START_TIMER:
            when = fragment.when
            if fragment.mention.unknown:  # "and one for the peas" isn't the last timer again
                last = replace(last, text=fragment.mention.said, subject=fragment.mention.unknown)
        return resolve(replace(last, when=when), situation) if is_retimed else None
    if fragment.when.first and not fragment.when.hours:
        when = replace(when, hours=None, part=None)  # "and Friday?" is all of it
    if last.role is RoleName.WEATHER:
        fits = (fragment.when or topics) and not (fragment.people or fragment.areas)
        return replace(last, when=when, topics=topics or last.topics) if fits else None
    if topics or not (fragment.when or fragment.people or fragment.areas):
        return None
    people, areas = fragment.people or last.people, fragment.areas or last.areas
    return replace(last, when=when, people=people, areas=areas)


def _in_the_same_terms(fragment: Request, last: Request, situation: Situation) -> Request:
    """After "in ten minutes", both "five" and "five minutes" are delays too."""
    when, before, quantity = fragment.when, last.when, fragment.quantity
    then = before if before.first else situation.shared.when
    when = when.anchored(then, situation.now.date())
    if fragment.minutes_past and len(before.clocks) == 1:
        due, *_ = before.moments(situation.now, waking=last.intent is Intent.SET_ALARM)
        when = replace(when, clocks=(_nearest(due, fragment.minutes_past),))
    is_bare_length = Topic.BARE_LENGTH in fragment.topics
    is_a_number = (
        quantity and not quantity.unit and fragment.change == Change(amount=quantity.number)
    )
    has_no_level = not last.quantity and (last.when.unit_s or last.intent is Intent.START_TIMER)
    if quantity and is_a_number and has_no_level:
        unit_s = before.unit_s or MINUTE
        when, is_bare_length = When(length_s=quantity.number * unit_s, unit_s=unit_s), True
        fragment = replace(fragment, change=None, quantity=None)
    if is_bare_length and before.delay_s and not before.length_s:
        when = replace(when, delay_s=when.length_s, length_s=None)
    return replace(fragment, when=when)


def _nearest(due: datetime, minutes_past: float) -> time:
    """Return the nearest "quarter past". Of two as near, "past" is the later, "to" the earlier."""
    side = 1 if minutes_past > 0 else -1
    ahead_s = side * (minutes_past - due.minute) * MINUTE % HOUR
    step_s = ahead_s if ahead_s <= HOUR / 2 else ahead_s - HOUR
    return (due + timedelta(seconds=side * step_s)).time()


def _about_devices(last: Request, fragment: Request, situation: Situation) -> Request | None:
    """Swap a fragment into a command or a question, and look its devices up again."""
    chose_an_option = last.change and last.change.option
    if fragment.job or fragment.people or (chose_an_option and fragment.change):
        return None
    if last.intent is not Intent.CONTROL and not (
        fragment.mention.says_what or fragment.mention.says_where or fragment.mention.other
    ):
        fragment = replace(fragment, mentions=())  # the "that" of "how many is that?"
    anew = _changed(last, fragment) if last.intent is Intent.CONTROL else _asked(last, fragment)
    aims_elsewhere = fragment.mentions or fragment.excepted or fragment.when
    if not anew or (anew == last and not aims_elsewhere):
        return _of_the_weather(last, fragment)
    anew = replace(anew, when=last.when.updated(fragment.when), grasp=Grasp.WHOLE)
    if not fragment.mentions:
        excepted = (*last.excepted, *fragment.excepted)
        if last.intent is Intent.CONTROL and last.targets and not excepted:
            same = Mention(last.mention.said, named=frozenset(last.targets), count=Count.ALL)
            found = resolve(replace(anew, mentions=(same,)), situation)
            return found and replace(found, mentions=last.mentions)
        return resolve(replace(anew, excepted=excepted), situation)
    found = None
    for mentions in _retargeted(last, fragment.mentions, situation):
        said = replace(anew, mentions=mentions, excepted=fragment.excepted, areas=fragment.areas)
        if (found := resolve(said, situation)) and not found.problem:
            return _nearby(found, situation)
    return _of_the_weather(last, fragment) or found


def _changed(last: Request, fragment: Request) -> Request | None:
    """Return a command with a fragment's level, colour or act."""
    old, new, quantity = last.change or Change(), fragment.change, fragment.quantity
    heading = last.heading or {Act.OPEN: 1, Act.CLOSE: -1}.get(old.act or Act.ON, 0)
    if Topic.ALL_THE_WAY in fragment.topics and not new:
        new = Change(amount=LEAST if heading < 0 else FULL)
    if not new:
        return last
    if last.when.clocks and quantity and not quantity.unit and not last.quantity:
        return None  # after "at seven", "eight" is an hour
    if quantity and quantity.is_a_step and not new.direction:  # "another two degrees"
        new = replace(new, direction=heading)
    is_a_level = new.amount is not None or new.direction
    prop = new.prop or (old.prop if is_a_level else None)
    change = replace(new, prop=prop)
    return replace(
        last, change=change, quantity=quantity, heading=fragment.heading or new.direction
    )


def _asked(last: Request, fragment: Request) -> Request | None:
    """Return a question with a fragment's state, property or question word."""
    old, new = last.query, fragment.query
    if fragment.change and not (new.states or new.prop):
        return None
    if new.prop and new.prop is not old.prop:
        return replace(last, query=Query(old.wh, new.prop))
    query = replace(old, wh=new.wh or old.wh, states=new.states or old.states)
    return replace(last, query=replace(query, of_any=False) if new.wh else query)


def _retargeted(
    last: Request, mentions: tuple[Mention, ...], situation: Situation
) -> Iterator[tuple[Mention, ...]]:
    """Yield what "and the hall" may be: the same name there, the same kind there, or as it is."""
    old = last.mention

    def lent(**what: object) -> tuple[Mention, ...]:
        count = Count.SEVERAL if old.several else Count.ONE
        return tuple(
            each
            if each.kinds or each.named or (each.refers and not each.says_where)
            else replace(each, **what, one=False, count=each.count if each.several else count)  # type: ignore[arg-type]
            for each in mentions
        )

    if old.is_named and not any(each.words or each.other for each in mentions):
        yield lent(named=old.named, words=old.words, kinds=old.kinds)
    had_a_property = last.query.prop or (last.change and last.change.prop)
    if old.kinds or had_a_property or not last.targets:
        yield lent(kinds=old.kinds, having=old.having)
    elif last.intent is Intent.CONTROL or old.is_a_thing:
        by_kind = situation.names.by_kind
        kinds = [
            kind for kind in by_kind if last.targets[0] in by_kind[kind] and kind != "everything"
        ]
        yield lent(kinds=(KindWord(kinds[0]),)) if kinds else lent(like=frozenset(last.targets))
    if any(each.words for each in mentions) or not old.is_a_thing:  # "and the pump", after a light
        yield mentions


def _nearby(request: Request, situation: Situation) -> Request:
    """Let "and the fan" be the one in the room that was just spoken of."""
    if len(request.choices) != 1 or request.mention.says_where or request.mention.other:
        return request
    near = situation.names.in_areas(situation.shared.areas) & set(request.choices[0].options)
    return (
        replace(request, targets=(*request.targets, *near), choices=())
        if len(near) == 1
        else request
    )


def _of_the_weather(last: Request, fragment: Request) -> Request | None:
    """Let the weather answer "and outside?" in a home with no sensor there."""
    if Topic.OUTSIDE not in fragment.topics or not last.query.prop or last.query.prop not in Topic:
        return None
    topics = frozenset({Topic(last.query.prop)})
    return Request(
        Intent.WEATHER, context=(ContextType.ENVIRONMENT,), query=last.query, topics=topics
    )


def _on_a_list(heard: Utterance, last: Request) -> Request | None:
    """Read "and eggs", "add figs too" or "and the chores list"."""
    last, request = replace(last, continues=True), heard.request
    if request.intent is Intent.OFFER_ITEM and len(last.targets) == 1:
        return replace(last, intent=Intent.ADD_ITEM, items=request.items)
    if lists := heard.as_lists(exactly=True):
        return replace(last, targets=tuple(lists[:1]), subject=(), choices=())
    if last.intent in (Intent.READ_LIST, Intent.CLEAR_LIST) or not heard.could_be_items:
        return None
    return replace(last, items=heard.as_items(last.intent))
