"""Read a rule: its actions, with premises before them, after them or both."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, product

from ...language.when import When
from ..intents import READ_ONLY, Intent, RoleName, Topic
from ..mention import Place, Where
from ..parse.tags import Label, Tags
from ..request import Draft, Evidence, Grasp, Request, Wh
from ..resolve import resolve
from ..resolve.premises import RuleState, on_devices
from ..resolve.situation import Situation
from . import drafts
from .clauses import is_whole, joints, read_clauses
from .drafts import MESSAGES
from .premises import Premise, Premises
from .reader import Reader

LONGEST_RULE = 50  # words
MOST_TRIES, MOST_PAIRINGS = 6, 2
LIKELY_WITHIN = 1.2  # of the cheapest tagging
_CAUSES = (Label.TRIGGER, Label.STANDING, Label.IF, Label.CLOCK, Label.SUN)
_OF_A_MOMENT = (Label.SUN, Label.SPAN, Label.OFFSET, Label.BOUND, Label.REPEAT, Label.DAYS)
_MID_CLAUSE = (
    Label.ARTICLE,
    Label.NAME,
    Label.KIND,
    Label.PLACE,
    Label.VERB,
    Label.STATE,
    Label.BE,
)
_ROLES = (RoleName.SMART_HOME, RoleName.WEATHER, RoleName.PLANNING, RoleName.LISTS)
_ALSO = (Intent.START_TIMER, Intent.LIST_JOBS, *MESSAGES)
_NEVER = {
    *(Intent.KEEP, Intent.NEGATED, Intent.UNDO, Intent.AS_LIKED, Intent.WHY, Intent.HISTORY),
    *(Intent.OFFER_ITEM, Intent.ADD_EVENT, Intent.CLEAR_LIST),
}

type _Drafts = tuple[Draft, ...]


def read_rule(reader: Reader, span: range, whole: Request, situation: Situation) -> Request | None:
    """Return the rule or the pair of rules that some words ask for, if they do."""
    is_taken = whole.intent is Intent.REMIND_ON_ARRIVAL or whole.role is RoleName.MEMORY
    if is_taken or not 0 < len(span) <= LONGEST_RULE or not reader.lattice.may_be_a_rule:
        return None
    if whole.change and whole.change.title and _is_all_title(reader.likeliest(span).tags):
        return None
    as_said = _RuleReader(reader, span, situation)
    reading = as_said.best()
    if not reading and (reordered := as_said.with_the_sun_first()):
        reading = reordered.best()
    if (
        not reading
        and whole.intent is Intent.CONTROL
        and whole.is_complete
        and whole.when.repeats_on
    ):
        repeating = drafts.with_actions(Draft(), [whole], situation.now)
        reading = drafts.settled(repeating) if repeating else ()
    # "Every other Friday" has no place in a rule, but a delayed action can repeat so.
    if not reading or any(draft.when.cycle and not draft.event for draft in reading):
        return None
    if whole.is_question and not any(each.has_a_cause or each.is_asked_for for each in reading):
        return None  # "was steht am Wochenende an" ends like "on at weekends"
    evidences = (part.evidence for draft in reading for part in draft.parts)
    return Request(
        Intent.MAKE_RULE, evidence=max(evidences, default=Evidence.LITERAL), drafts=reading
    )


def _is_all_title(tags: Tags) -> bool:
    """Tell "play Daily Mix" from "play jazz every morning"."""
    repeats = any(len(tag.words) > 1 for tag in tags.of(Label.REPEAT))
    return not repeats and not tags.has(Label.CLOCK, Label.TRIGGER, Label.IF)


def read_amendment(reader: Reader, span: range, draft: Draft, situation: Situation) -> Draft | None:
    """Read more words for a rule. They may be premises, actions, or just a length of time."""
    if not 0 < len(span) <= LONGEST_RULE:
        return None
    for fragment in reader.fragments(span, situation)[:1]:
        length = When(length_s=fragment.when.length_s, unit_s=fragment.when.unit_s)
        is_bare = fragment.grasp is Grasp.WHOLE and not fragment.mentions and not fragment.change
        if length.length_s and fragment.when == length and is_bare:
            return Draft(when=length)
    found = _RuleReader(reader, span, situation, amending=draft).drafts(span, draft)
    for said in _best((each,) for each in found):
        timed = drafts.in_its_half(
            replace(said, actions=said.actions or draft.actions), like=draft.base
        )
        return replace(timed, actions=said.actions)
    return None


def _best(readings: Iterator[_Drafts]) -> _Drafts:
    """Return the first reading that the home has the devices for, or else the first."""
    unservable: _Drafts = ()
    for reading in readings:
        if not any(part.problem for draft in reading for part in draft.parts):
            return reading
        unservable = unservable or reading
    return unservable


class _RuleReader:
    """Reads one clause again, with the words that only rules have."""

    def __init__(
        self, reader: Reader, span: range, situation: Situation, *, amending: Draft | None = None
    ) -> None:
        self._amending = amending
        self._reader = Reader(reader.sentence, situation, as_rule=True)
        self._span = span
        self._situation = situation
        self._premises = Premises(self._reader.lattice, span, situation)
        paths = self._reader.lattice.paths(span)
        self._whens = [tag.start for tag in paths[0].tags.of(Label.TRIGGER)]
        self._mid_clause = {tag.start for tag in paths[0].tags.of(*_MID_CLAUSE) if tag.words}
        # Words are parted only between the phrases of a likely tagging, and never within a name.
        likely = (path.tags for path in paths if path.cost <= paths[0].cost + LIKELY_WITHIN)
        ends = {tag.end for tags in likely for tag in tags.without(Label.ARTICLE) if tag.words}
        self._edges = ends.difference(
            *(range(t.start + 1, t.end) for t in paths[0].tags.of(Label.NAME))
        )

    def best(self) -> _Drafts:
        """Return the best of the readings that have a rule in them."""
        return _best(each for each in self.readings() if any(map(drafts.is_a_rule, each)))

    def with_the_sun_first(self) -> _RuleReader | None:
        """Move a time to the front from within a command: "mach bei Sonnenuntergang Licht an"."""
        span, words = self._span, self._reader.words
        tags = [tag for tag in self._reader.likeliest(span).tags if tag.words]
        runs = (Tags(run) for _, run in groupby(tags, key=lambda tag: tag.label in _OF_A_MOMENT))
        moment = next((run for run in runs if run.has(Label.SUN)), None)
        if not moment or moment[0].start == span.start or moment[-1].end == span.stop:
            return None
        start, end = moment[0].start, moment[-1].end
        parts = (range(start, end), range(span.start, start), range(end, span.stop))
        text = "{}, {} {}".format(*(words(part).spoken for part in parts))
        sentence = self._situation.lexicon.language.sentence(text)
        return _RuleReader(Reader(sentence, self._situation), range(len(sentence)), self._situation)

    def readings(self) -> Iterator[_Drafts]:
        """Yield each reading: as two rules that "and" joins, and then as one."""
        for left, right in self._halves()[:MOST_PAIRINGS]:
            if first := next(filter(_is_whole, self.drafts(left, Draft())), None):
                seconds = self.drafts(right, replace(first, event=None), first)
                yield from (drafts.paired(first, second) for second in seconds if _is_whole(second))
        yield from map(drafts.settled, self.drafts(self._span, Draft()))

    def drafts(self, span: range, so_far: Draft, beside: Draft | None = None) -> Iterator[Draft]:
        """Yield each way in which some words are a rule, or a part of one."""
        for before, after in self._cuts(span)[:MOST_TRIES]:
            premises = [*(self._premises.of(before) or ()), *(self._premises.of(after) or ())]
            middle = self._without_joint(range(before.stop, after.start))
            if middle and None in self._reader.likeliest(middle).tags.values(Label.STANDING):
                premises.insert(0, Premise(Draft(standing=True)))  # "it should always come on"
            has_a_cause = so_far.has_a_cause and not beside
            draft = drafts.assembled(premises, has_a_cause=has_a_cause, acts=bool(middle))
            if draft and after and not before:
                draft = drafts.with_trailing_length(draft, premises[-1])
            if draft and middle:
                actions = self._actions(middle, draft, so_far)
                draft = (
                    drafts.with_actions(draft, actions, self._situation.now) if actions else None
                )
            if draft and (draft := self._pointing_back(draft, beside or so_far)):
                yield draft

    def _halves(self) -> list[tuple[range, range]]:
        """Return the halves that could each have a cause. "Between six and nine" has none."""
        span, ends = self._span, self._reader.lattice.ends
        pairs = [
            (range(span.start, joint.cut), range(joint.resume, span.stop))
            for joint in joints(self._reader, span, Label.AND)
            if joint.cut < joint.resume
            and not ends(joint.resume, Label.BARE_CLOCK, Label.CLOCK, Label.SUN)
        ]
        return [
            pair for pair in pairs if all(any(ends(i, *_CAUSES) for i in half) for half in pair)
        ]

    def _cuts(self, span: range) -> list[tuple[range, range]]:
        """Return the words that could be premises at each end, the likeliest first."""
        tokens, read, amending = self._reader.sentence.tokens, self._premises.of, self._amending
        lacks_a_cause = amending is not None and not amending.has_a_cause
        edges = [index for index in span[1:] if index in self._edges or tokens[index].after_pause]
        befores = [range(span.start, end) for end in (span.start, *edges, span.stop)]
        befores = [before for before in befores if _can_lead(read(before), bare=lacks_a_cause)]
        starts = [index for index in edges if index not in self._mid_clause]
        afters = [range(start, span.stop) for start in (*starts, span.stop)]
        afters = [after for after in afters if _can_trail(read(after))]

        def rank(cut: tuple[range, range]) -> tuple[int, ...]:
            before, after = cut
            is_all = before == span  # which an answer is likely to be, and a request isn't
            leaves_a_when = any(before.stop <= start < after.start for start in self._whens)
            is_at_a_pause = bool(before) and not is_all and tokens[before.stop].after_pause
            return (
                is_all != bool(amending),
                leaves_a_when,
                not is_at_a_pause,
                -len(before),
                -len(after),
            )

        befores = [before for before in befores if not self._ends_early(before)]
        cuts = (cut for cut in product(befores, afters) if cut[0].stop < cut[1].start or not cut[1])
        return sorted(cuts, key=rank)

    def _ends_early(self, before: range) -> bool:
        """Tell premises that leave words of their own, in front of a pause, to the actions."""
        tokens, ends = self._reader.sentence.tokens, self._reader.lattice.ends
        rest = range(before.stop, self._span.stop)
        pause = next((index for index in rest if tokens[index].after_pause), rest.start)
        left = range(rest.start, pause)
        acts = any(ends(index, Label.VERB, Label.ACT, Label.DIR, Label.WH) for index in left)
        return (
            bool(before and left)
            and not acts
            and bool(ends(pause, Label.VERB, Label.ACT, Label.STANDING))
        )

    def _without_joint(self, span: range) -> range:
        ends = self._reader.lattice.ends(span.start, Label.AND) if span else []
        return range(max([span.start, *(end for end in ends if end < span.stop)]), span.stop)

    def _actions(self, span: range, draft: Draft, so_far: Draft) -> list[Request]:
        """Read the actions. "It" is what was last spoken of, and "the light" is by the event."""
        situation, event = self._situation, draft.event or so_far.event
        earlier = [target for action in so_far.actions for target in action.targets]
        earlier = earlier or sorted(so_far.base.commanded if so_far.base else ())
        tests = [part.targets for part in reversed([*so_far.parts, *draft.parts]) if part.targets]
        areas = _areas_of(event, situation)
        is_asked_for = draft.is_asked_for or self._amending is not None
        is_leaving = event and RuleState.AWAY in event.query.states
        actions: list[Request] = []
        for targets in [tuple(earlier)] if earlier else tests[:2] or [situation.shared.targets]:
            speaking = situation.speaking_of(targets, areas)
            actions = self._requests(span, speaking, is_asked_for=is_asked_for)
            depends_on_the_room = any(action.context or action.choices for action in actions)
            if depends_on_the_room and len(areas) == 1 and areas[0] != speaking.area_id:
                there = replace(speaking, area_id=areas[0])
                actions = self._requests(span, there, is_asked_for=is_asked_for)
            elif is_leaving:
                actions = [_in_the_whole_home(action, speaking) for action in actions]
            if not any(action.problem for action in actions):
                break
        return actions

    def _requests(self, span: range, situation: Situation, *, is_asked_for: bool) -> list[Request]:
        """Return the steps that some words ask for, or none if they remark or ask for now."""
        reader = self._reader
        whole, tags = reader.clause(span, situation), reader.likeliest(span).tags
        is_settled = whole.grasp is Grasp.WHOLE and whole.change and not whole.change.title
        requests = [whole] if is_settled else read_clauses(reader, span, situation) or [whole]
        is_wanted = tags.has(Label.REQUEST, Label.ENSURE) or Wh.TELL in tags.values(Label.WH)
        acts = {tag.start for tag in tags.of(Label.ACT)}
        remarks = not is_asked_for and any(tag.start in acts for tag in tags.of(Label.HAPPENS))
        asks = tags.has(Label.QUESTION, Label.BE) and any(r.intent in READ_ONLY for r in requests)
        remarks = remarks and any(request.change for request in requests)
        if tags.has(Label.UNTIL) or ((remarks or asks) and not is_wanted):
            return []
        if not all(map(_can_be_a_step, requests)):
            return []
        return [
            each
            if each.intent in (Intent.CONTROL, *MESSAGES)
            else replace(each, text=reader.words_of(each))
            for each in requests
        ]

    def _pointing_back(self, draft: Draft, earlier: Draft) -> Draft | None:
        """Find the "it" of "close the garage when it has been open", and where "it is cold"."""
        situation = self._situation
        known = (part.targets for part in (*earlier.parts, *draft.parts) if part.targets)
        speaking = situation.speaking_of(next(known, situation.shared.targets))
        areas = _areas_of(draft.event or earlier.event, situation)
        for test in filter(None, (draft.event, *draft.conditions)):
            mention = test.mention
            if (
                test.intent is Intent.OCCUPANCY
                and not test.areas
                and (mention.refers or mention.where)
            ):
                rooms = situation.names.one_area(speaking.shared.targets) or situation.shared.areas
                draft = draft.with_part(test, replace(test, areas=rooms))
            if test.intent is not Intent.QUERY or len(test.mentions) > 1:
                continue
            is_specific = mention.is_named or mention.says_where or mention.several
            if not (test.targets or test.choices or test.problem):
                if not speaking.shared.targets:
                    return None
                draft = draft.with_part(test, on_devices(test, speaking))
            elif test is not draft.event and not is_specific:
                nearby = replace(mention, places=(Place(frozenset(areas)),))
                there = on_devices(replace(test, mentions=(nearby,)), situation)
                draft = draft if there.problem else draft.with_part(test, there)
        return draft


def _areas_of(event: Request | None, situation: Situation) -> tuple[str, ...]:
    return (event.areas or situation.names.one_area(event.targets)) if event else ()


def _in_the_whole_home(action: Request, situation: Situation) -> Request:
    """Widen "the lights", said of leaving home, from those of the speaker's room."""
    mention = action.mention
    if not (action.change and action.context and mention.several) or action.mentions[1:]:
        return action
    if mention.places or mention.where or mention.refers:
        return action
    widened = replace(action, mentions=(replace(mention, where=Where.EVERYWHERE),), context=())
    return resolve(widened, situation) or action


def _can_lead(premises: Sequence[Premise] | None, *, bare: bool) -> bool:
    return premises is not None and (bare or not (premises and premises[0].is_bare))


def _can_trail(premises: Sequence[Premise] | None) -> bool:
    """Tell "if Sam is home" from the end of "announce that Sam is home"."""
    return premises is not None and not (premises and premises[0].test and not premises[0].marker)


def _can_be_a_step(request: Request) -> bool:
    if Topic.PRIVATE in request.topics:  # anybody can hear a rule, and list it
        return False
    if request.intent in _NEVER or not (request.role in _ROLES or request.intent in _ALSO):
        return False
    return is_whole(request) or (request.intent in READ_ONLY and request.grasp >= Grasp.TOPIC)


def _is_whole(draft: Draft) -> bool:
    return bool(draft.actions and (draft.event or draft.moments))
