"""Read a rule: its actions, with premises before them, after them or both."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import time
from functools import partial
from itertools import product

from ...language.when import DAWN_H, When
from ...rules.rule import DARK, Moment, Sun
from ..change import Act
from ..intents import READ_ONLY, Intent, RoleName
from ..parse.rule_times import halves_of, moments_of
from ..parse.tags import Label
from ..request import Draft, Grasp, Mood, Request, Wh
from ..resolve.premises import on_devices
from ..resolve.situation import Situation
from .clauses import is_whole, joints, read_clauses
from .premises import Premise, Premises
from .reader import Reader

LONGEST_RULE = 60  # words
MOST_TRIES = 6
LIKELY_WITHIN = 1.2  # of the cheapest tagging
_ENDINGS = (Act.OFF, Act.CLOSE, Act.LOCK, Act.ARM)
_MESSAGES = (Intent.TELL, Intent.ANNOUNCE, Intent.REMIND)
_ROLES = (RoleName.SMART_HOME, RoleName.WEATHER, RoleName.PLANNING, RoleName.LISTS)
_ALSO = (Intent.START_TIMER, Intent.LIST_JOBS, *_MESSAGES)
_NEVER = {
    *(Intent.KEEP, Intent.NEGATED, Intent.UNDO, Intent.AS_LIKED, Intent.WHY, Intent.HISTORY),
    *(Intent.OFFER_ITEM, Intent.ADD_EVENT, Intent.CLEAR_LIST),
}


def read_rule(reader: Reader, span: range, whole: Request, situation: Situation) -> Request | None:
    """Return the rule or the pair of rules that some words ask for, if they do."""
    is_taken = whole.intent is Intent.REMIND_ON_ARRIVAL or whole.role is RoleName.MEMORY
    if is_taken or len(span) > LONGEST_RULE or not reader.lattice.may_be_a_rule:
        return None
    words = _RuleReader(reader, span, situation)
    readings = [drafts for drafts in words.readings() if _are_rules(drafts)]
    if not readings:
        return None
    drafts = readings[-1] if _is_servable(readings[-1]) else readings[0]
    evidence = max(
        (part.evidence for draft in drafts for part in draft.parts), default=whole.evidence
    )
    return Request(Intent.MAKE_RULE, evidence=evidence, drafts=drafts)


def read_amendment(reader: Reader, span: range, draft: Draft, situation: Situation) -> Draft | None:
    """Read more words for a rule. They may be premises, actions, or just a length of time."""
    if not 0 < len(span) <= LONGEST_RULE:
        return None
    for fragment in reader.fragments(span, situation)[:1]:
        length = When(length_s=fragment.when.length_s, unit_s=fragment.when.unit_s)
        is_bare = fragment.grasp is Grasp.WHOLE and not fragment.mentions and not fragment.change
        if length.length_s and fragment.when == length and is_bare:
            return Draft(when=length)
    drafts = list(_RuleReader(reader, span, situation, amending=True).drafts(span, draft))
    said = next((each for each in drafts if _is_servable([each])), next(iter(drafts), None))
    if not said:
        return None
    settled = _in_its_half(replace(said, actions=said.actions or draft.actions))
    return replace(settled, actions=said.actions)


class _RuleReader:
    """Reads one clause again, with the words that only rules have."""

    def __init__(
        self, reader: Reader, span: range, situation: Situation, *, amending: bool = False
    ) -> None:
        self._amending = amending
        self._reader = Reader(reader.sentence, situation, as_rule=True)
        self._span = span
        self._situation = situation
        self._premises = Premises(self._reader.lattice, span, situation)
        paths = self._reader.lattice.paths(span)
        self._whens = [tag.start for tag in paths[0].tags.of(Label.TRIGGER)]
        # Words are parted only between the phrases of a likely tagging.
        likely = (path.tags for path in paths if path.cost <= paths[0].cost + LIKELY_WITHIN)
        self._edges = {
            tag.end for tags in likely for tag in tags.without(Label.ARTICLE) if tag.words
        }

    def readings(self) -> Iterator[tuple[Draft, ...]]:
        """Yield each reading, up to the first that the home can serve."""
        for drafts in self._alone_or_paired():
            yield drafts
            if _are_rules(drafts) and _is_servable(drafts):
                return

    def _alone_or_paired(self) -> Iterator[tuple[Draft, ...]]:
        span = self._span
        for joint in joints(self._reader, span, Label.AND):
            halves = range(span.start, joint.cut), range(joint.resume, span.stop)
            if joint.resume == joint.cut or not all(map(self._could_have_a_cause, halves)):
                continue
            if self._reader.lattice.ends(joint.resume, Label.BARE_CLOCK, Label.CLOCK, Label.SUN):
                continue  # "between six and nine"
            if first := next(filter(_is_whole, self.drafts(halves[0], Draft())), None):
                seconds = self.drafts(halves[1], replace(first, event=None), first)
                yield from (_paired(first, second) for second in seconds if _is_whole(second))
        yield from ((_in_its_half(draft),) for draft in self.drafts(span, Draft()))

    def _could_have_a_cause(self, span: range) -> bool:
        labels = (Label.TRIGGER, Label.STANDING, Label.IF, Label.CLOCK, Label.SUN)
        return any(self._reader.lattice.ends(start, *labels) for start in span)

    def drafts(self, span: range, so_far: Draft, beside: Draft | None = None) -> Iterator[Draft]:
        """Yield each way in which some words are a rule, or a part of one."""
        for before, after in self._cuts(span)[:MOST_TRIES]:
            premises = (*(self._premises.of(before) or ()), *(self._premises.of(after) or ()))
            middle = self._without_joint(range(before.stop, after.start))
            if middle and None in self._reader.likeliest(middle).tags.values(Label.STANDING):
                premises = (*premises, Premise(Draft(standing=True)))  # "it should always come on"
            if not (draft := _assembled(premises, has_a_cause=not beside and so_far.has_a_cause)):
                continue
            if after and not before and (length_s := _trailing_length(draft, premises)):
                untimed = draft.event and replace(draft.event, when=When())
                draft = replace(draft, event=untimed, when=replace(draft.when, length_s=length_s))
            if middle:
                actions = self._actions(middle, draft, so_far)
                draft = _with_actions(draft, actions, self._situation) if actions else None
            if draft and (draft := self._pointing_back(draft, beside)):
                yield draft

    def _cuts(self, span: range) -> list[tuple[range, range]]:
        """Return the words that could be premises at each end, the likeliest first."""
        tokens, read = self._reader.sentence.tokens, self._premises.of
        edges = [index for index in span[1:] if index in self._edges]
        befores = [range(span.start, end) for end in (span.start, *edges, span.stop)]
        befores = [before for before in befores if _can_lead(read(before), bare=self._amending)]
        afters = [range(start, span.stop) for start in (*edges, span.stop)]
        afters = [after for after in afters if _can_trail(read(after))]

        def rank(cut: tuple[range, range]) -> tuple[bool, bool, bool, int, int]:
            before, after = cut
            is_all = before == span
            leaves_a_when = any(before.stop <= start < after.start for start in self._whens)
            is_at_a_pause = bool(before) and not is_all and tokens[before.stop].after_pause
            return (
                is_all != self._amending,
                leaves_a_when,
                not is_at_a_pause,
                -len(before),
                -len(after),
            )

        cuts = (cut for cut in product(befores, afters) if cut[0].stop < cut[1].start or not cut[1])
        return sorted(cuts, key=rank)

    def _without_joint(self, span: range) -> range:
        ends = self._reader.lattice.ends(span.start, Label.AND) if span else []
        return range(max([span.start, *(end for end in ends if end < span.stop)]), span.stop)

    def _actions(self, span: range, draft: Draft, so_far: Draft) -> list[Request]:
        """Read the actions as if said in the room of the event, unless they have whole names."""
        names, event = self._situation.names, draft.event or so_far.event
        earlier = [target for action in so_far.actions for target in action.targets]
        earlier = earlier or sorted(so_far.base.commanded if so_far.base else ())
        watched = event.targets if event else ()
        areas = (event.areas or names.one_area(watched)) if event else ()
        speaking = self._situation.speaking_of(
            tuple(earlier) or watched or self._situation.shared.targets, areas
        )
        read = partial(self._requests, span, is_asked_for=draft.is_asked_for or self._amending)
        actions = read(speaking)
        if (
            len(areas) == 1
            and areas[0] != speaking.area_id
            and any(a.context or a.choices for a in actions)
        ):
            actions = read(replace(speaking, area_id=areas[0]))
        return actions

    def _requests(self, span: range, situation: Situation, *, is_asked_for: bool) -> list[Request]:
        reader = self._reader
        whole = reader.clause(span, situation)
        is_settled = whole.grasp is Grasp.WHOLE and whole.change and not whole.change.title
        requests = [whole] if is_settled else read_clauses(reader, span, situation) or [whole]
        tags = reader.likeliest(span).tags
        is_to_be_told = (
            tags.has(Label.REQUEST)
            or Wh.TELL in tags.values(Label.WH)
            or not tags.has(Label.QUESTION, Label.BE)
        )
        if tags.has(Label.UNTIL) or not all(map(_can_be_a_step, requests)):
            return []
        is_told = tags.has(Label.HAPPENS) and not tags.has(Label.REQUEST, Label.ENSURE)
        if is_told and not is_asked_for and any(request.change for request in requests):
            return []  # "the light comes on when the door opens" is a remark
        if not is_to_be_told and any(request.intent in READ_ONLY for request in requests):
            return []
        return [
            each
            if each.intent in (Intent.CONTROL, *_MESSAGES)
            else replace(each, text=reader.words_of(each))
            for each in requests
        ]

    def _pointing_back(self, draft: Draft, beside: Draft | None) -> Draft | None:
        """Let the "it" of "close the garage when it has been open for a while" be the garage."""
        known = [*(beside.parts if beside else ()), *draft.parts]
        targets = next(
            (part.targets for part in known if part.targets), self._situation.shared.targets
        )
        for test in filter(None, (draft.event, *draft.conditions)):
            if test.intent is Intent.QUERY and not (test.targets or test.choices or test.problem):
                if not targets:
                    return None
                found = on_devices(test, self._situation.speaking_of(targets))
                draft = draft.with_part(test, found)
        return draft


def _can_lead(premises: Sequence[Premise] | None, *, bare: bool) -> bool:
    return premises is not None and (bare or not (premises and premises[0].is_bare))


def _can_trail(premises: Sequence[Premise] | None) -> bool:
    """Tell "if Sam is home" from the end of "announce that Sam is home"."""
    return premises is not None and not (premises and premises[0].test and not premises[0].marker)


def _can_be_a_step(request: Request) -> bool:
    if request.intent in _NEVER or not (request.role in _ROLES or request.intent in _ALSO):
        return False
    return is_whole(request) or (request.intent in READ_ONLY and request.grasp >= Grasp.TOPIC)


def _assembled(premises: Sequence[Premise], *, has_a_cause: bool) -> Draft | None:
    """Pick the event out of the tests. The others are conditions."""
    draft = Draft()
    for premise in premises:
        times = premise.times
        if times.moments and draft.moments:
            times = replace(times, moments=(*draft.moments, *times.moments))
        draft = draft.updated(replace(times, periods=(*draft.periods, *times.periods)))
    if draft.standing is None and (draft.is_asked_for or draft.when.repeats_on):
        draft = replace(draft, standing=True)
    tests = [premise for premise in premises if premise.test]
    needs_one = not (draft.moments or has_a_cause)
    cause = _cause(tests, needs_one=needs_one, is_standing=bool(draft.standing))
    if cause and draft.moments:
        return None
    if cause and cause.marker == Label.IF and draft.standing is None:
        draft = replace(draft, standing=True)
    if not cause and needs_one and _is_nightfall(premises):
        return replace(draft, moments=(Moment(sun=Sun.SUNSET),), periods=())
    conditions = (premise.test for premise in tests if premise is not cause and premise.test)
    return replace(draft, event=cause.test if cause else None, conditions=tuple(conditions))


def _cause(tests: Sequence[Premise], *, needs_one: bool, is_standing: bool) -> Premise | None:
    """Prefer what happens to what is so. "If it is open, close it" is no rule, but for now."""

    def happens(premise: Premise) -> bool:
        return premise.happens or bool(premise.test and premise.test.when.length_s)

    possible = [premise for premise in tests if premise.marker != Label.UNLESS]
    awaited = [premise for premise in possible if premise.marker == Label.TRIGGER]
    if not needs_one:
        return next((each for each in awaited if each.happens), None)
    is_marked = is_standing or any(premise.marker for premise in possible)
    candidates = [
        *filter(happens, awaited),
        *(each for each in possible if each.happens and is_marked),
        *awaited,
        *(each for each in possible if is_standing or (is_marked and happens(each))),
    ]
    return next(iter(candidates), None)


def _is_nightfall(premises: Sequence[Premise]) -> bool:
    return any(
        p.marker == Label.TRIGGER and p.times.periods == (DARK,) for p in premises
    ) and not any(p.test for p in premises)


def _trailing_length(draft: Draft, premises: Sequence[Premise]) -> float | None:
    """Give the action the length of "turn it on when the door opens for five minutes"."""
    last = premises[-1]
    return (
        last.test.when.length_s if last.test and last.test is draft.event and last.happens else None
    )


def _with_actions(draft: Draft, actions: list[Request], situation: Situation) -> Draft | None:
    """Add the actions. A time in the midst of their words is the rule's, or else has no place."""
    timed = [
        action
        for action in actions
        if action.intent in (Intent.CONTROL, *_MESSAGES)
        and replace(action.when, delay_s=None).is_later
    ]
    if not timed:
        return replace(draft, actions=tuple(actions))
    when = timed[0].when
    is_shared = all(replace(each.when, length_s=when.length_s) == when for each in timed)
    if not is_shared or (when.clocks and (draft.event or draft.moments)):
        return None
    own = Draft(
        moments=moments_of(draft.when.updated(when), situation.now),
        when=replace(when, length_s=None, clocks=()),
        standing=True if when.repeats_on else None,
        actions=tuple(
            replace(a, when=When(length_s=a.when.length_s)) if a in timed else a for a in actions
        ),
    )
    return draft.updated(own)


def _is_whole(draft: Draft) -> bool:
    return bool(draft.actions and (draft.event or draft.moments))


def _paired(first: Draft, second: Draft) -> tuple[Draft, Draft]:
    """Let "on at seven and off at nine every weekday" share its days."""
    standing = second.standing if first.standing is None else first.standing
    days = When(weekdays=first.when.weekdays or second.when.weekdays)
    first, second = (
        replace(each, standing=standing, when=days.updated(each.when)) for each in (first, second)
    )
    first = _in_its_half(first)
    return first, _in_its_half(second, after=first)


def _in_its_half(draft: Draft, after: Draft | None = None) -> Draft:
    """Settle "at seven" by what comes before it, or else by whether it puts something away."""
    if not draft.when.either_half or len(draft.moments) != 1 or not draft.moments[0].clock:
        return draft
    early, late = halves_of(time.fromisoformat(draft.moments[0].clock))
    if after and after.moments and (earlier := after.moments[0].clock):
        is_late = early.isoformat() <= earlier < late.isoformat()
    else:
        is_an_end = any(each.change and each.change.act in _ENDINGS for each in draft.actions)
        is_late = is_an_end or early.hour < DAWN_H
    moment = Moment((late if is_late else early).isoformat())
    return replace(draft, moments=(moment,), when=replace(draft.when, either_half=False))


def _is_servable(drafts: Sequence[Draft]) -> bool:
    return not any(part.problem for draft in drafts for part in draft.parts)


def _are_rules(drafts: Sequence[Draft]) -> bool:
    return any(map(_is_a_rule, drafts))


def _is_a_rule(draft: Draft) -> bool:
    """Tell a rule from a delayed action, a reminder, a question and a remark."""
    intents = {action.intent for action in draft.actions}
    commands = Intent.CONTROL in intents
    if event := draft.event:
        is_unknown = event.problem and not any(mention.kinds for mention in event.mentions)
        return bool(commands or (not is_unknown and (intents or draft.standing)))
    by_the_sun = any(moment.sun for moment in draft.moments)
    if intents <= {Intent.REMIND, Intent.TELL, Intent.LIST_JOBS, Intent.START_TIMER} and intents:
        return by_the_sun and all(action.text for action in draft.actions)
    if not intents:
        return draft.is_asked_for
    is_an_order = bool(intents - READ_ONLY)
    if draft.moments:
        return bool(draft.standing) or (by_the_sun and is_an_order)
    is_ordered = draft.when.weekdays or any(each.mood is Mood.ORDER for each in draft.actions)
    return bool(draft.is_asked_for or (draft.standing and commands and is_ordered))
