"""Corrections and fragments: "no, I meant the hall", "only the lamp", "and tomorrow?"."""

from dataclasses import replace

from ...reminders.jobs import JobKind
from ..intents import READ_ONLY, Intent, RoleName, Talk, Topic
from ..request import Grasp, Mood, Request
from ..resolve.targets import narrow
from ..thread import Thread
from ..understanding.utterance import Utterance
from .answers import chosen
from .merge import continued, merged
from .route import Route


def as_slip(heard: Utterance) -> Route | None:
    """Read a correction within one sentence: "turn on the hall light, no wait, the porch"."""
    if not heard.slip:
        return None
    first, meant = heard.slip
    if meant.is_only_talk:
        return Route.to(Intent.NEVER_MIND)
    if request := continued(meant, first):
        return Route([replace(request, continues=False)])
    return Route(meant.requests) if meant.request.is_complete else None


def as_follow_up(heard: Utterance, thread: Thread) -> Route | None:
    """Read a turn by the last request, if it leans on that."""
    if heard.request.intent is Intent.KEEP:
        return None
    if not (last := thread.bucket.request) or len(heard.requests) > 1:
        return _instead_of_a_delay(heard, thread)
    return (
        _instead_of_a_delay(heard, thread)
        or (_narrowed(heard, last) if thread.acted_last else None)
        or _corrected(heard, last, thread)
        or _picked(heard, thread)
        or _continued(heard, last, thread)
    )


def _instead_of_a_delay(heard: Utterance, thread: Thread) -> Route | None:
    """Read "scrap that, turn it off now"."""
    calls_off = heard.says(Talk.UNDO) or (heard.says(Talk.CANCEL) and thread.put_off)
    if calls_off and heard.request.intent is Intent.CONTROL and not heard.request.problem:
        return Route(heard.requests, takes_back=thread.acted_last)
    return None


def _narrowed(heard: Utterance, last: Request) -> Route | None:
    """Take back a part of what was just done: "not the lamp", "only the lamp", "for an hour"."""
    if last.intent in (Intent.ADD_ITEM, Intent.OFFER_ITEM) and (denied := heard.denied):
        return _swapped(*denied, last)
    if last.intent is not Intent.CONTROL or heard.request.is_complete:
        return None
    for fragment in (each for each in heard.fragments if each.grasp is Grasp.WHOLE):
        is_a_length = fragment.when.length_s and Topic.BARE_LENGTH not in fragment.topics
        if fragment.excepted and not fragment.mentions:
            return _without(narrow(fragment.excepted, last.targets, heard.situation), last)
        if heard.says(Talk.NARROW) if fragment.mentions else is_a_length:
            request = merged(last, fragment, heard.situation)
            if request and request.targets and set(request.targets) <= set(last.targets):
                takes_back = bool(fragment.mentions or last.when)
                return Route([request], takes_back=takes_back, follows_on=True)
    return None


def _swapped(unwanted: str, rest: Utterance, last: Request) -> Route | None:
    """Read "not the eggs" and "not apples, pears", of what was just put on a list."""
    keys = rest.situation.names.keys
    if not (items := tuple(item for item in last.items if keys(item) == keys(unwanted))):
        return None
    if not (rest.is_only_talk or rest.could_be_items):
        return None
    requests = [replace(last, intent=Intent.REMOVE_ITEM, items=items)]
    listed = {*map(keys, last.items)}
    said = () if rest.is_only_talk else rest.as_items(Intent.ADD_ITEM)
    if new := tuple(item for item in said if keys(item) not in listed):  # not "just the figs"
        requests.append(replace(last, intent=Intent.ADD_ITEM, items=new))
    return Route(requests, follows_on=True)


def _without(left_out: set[str], last: Request) -> Route | None:
    if not left_out:
        return None
    if not (targets := tuple(each for each in last.targets if each not in left_out)):
        return Route([Request(Intent.UNDO)], follows_on=True)
    return Route(
        [replace(last, targets=targets, confirmed=False)], takes_back=True, follows_on=True
    )


def _corrected(heard: Utterance, last: Request, thread: Thread) -> Route | None:
    """Put what was meant in the place of the last request."""
    own, situation = heard.request, heard.situation
    # "The hall, not the porch", if the porch was just commanded.
    denies = not own.is_complete and any(
        each.mentions and narrow(each.excepted, last.targets, situation) for each in heard.fragments
    )
    insists = heard.says(Talk.NO, Talk.REPLACE, Talk.UNDO) or denies
    # "Make it warmer" stands alone, but "make it seven" is about the alarm that was just set.
    leans = not own.is_complete or last.role is RoleName.TIMER or bool(last.when)
    if heard.says(Talk.ADD) or not (insists or (heard.says(Talk.AMEND, Talk.HESITATE) and leans)):
        return None
    request = chosen(heard, thread.bucket.asked) if thread.bucket.asked else None
    if request := request or continued(heard, last):
        request = request if insists else _as_a_move(request, last, thread)
        takes_back = thread.acted_last and not request.problem and not _builds_on(request, last)
        return Route([request], takes_back=takes_back, follows_on=True)
    if not insists or not own.is_complete or own.problem or own.role is RoleName.CHAT:
        return None
    same_sort = own.intent is last.intent and not _builds_on(own, last)
    return Route(heard.requests, takes_back=thread.acted_last and same_sort)


def _as_a_move(request: Request, last: Request, thread: Thread) -> Request:
    """Let "make it eight" change the one job that was just read out, and not ask again."""
    job_ids, when = thread.shared.job_ids, request.when
    was_read_out = last.intent is Intent.LIST_JOBS and not last.when and len(job_ids) == 1
    if not was_read_out or not (when.clocks or when.length_s):
        return request
    if last.job is not JobKind.TIMER:  # from now, and not so much later
        when = replace(when, delay_s=when.length_s, length_s=None)
    return Request(Intent.MOVE_JOB, evidence=request.evidence, when=when, job_ids=job_ids)


def _builds_on(request: Request, last: Request) -> bool:
    """Tell "no, dimmer" after a level was set, which goes on from that level."""
    if not request.change or not last.change:
        return False
    return bool(request.change.direction) and not last.change.direction


def _picked(heard: Utterance, thread: Thread) -> Route | None:
    """Read "the second one", said of the list that was just spoken."""
    if not thread.bucket.results or heard.request.intent is Intent.CONTROL:
        return None
    for fragment in heard.fragments:
        is_bare = not (fragment.change or fragment.when or fragment.mention.says_what)
        if fragment.mention.position and is_bare and fragment.grasp is Grasp.WHOLE:
            return Route([Request(Intent.PICK, mentions=fragment.mentions)], follows_on=True)
    return None


def _continued(heard: Utterance, last: Request, thread: Thread) -> Route | None:
    """Keep what is no request of its own with the current role: the continuity guard."""
    own = heard.request
    is_meant = _asks_on(heard) if last.intent in READ_ONLY else _acts_on(heard, last, thread)
    if not is_meant or not (request := continued(heard, last)):
        return None
    if own.is_complete and request.problem and not own.problem and own.intent in READ_ONLY:
        return None
    return Route([request], follows_on=True)


def _asks_on(heard: Utterance) -> bool:
    """Tell whether a turn goes on from a question. "And off?" then is no command."""
    own = heard.request
    if not own.is_complete:
        return True
    if own.intent is not Intent.CONTROL:
        is_bare = not any(mention.says_what for mention in own.mentions)
        return own.intent in READ_ONLY and (is_bare or heard.says(Talk.ADD, Talk.NARROW))
    is_aimed = any(mention.says_what or mention.refers for mention in own.mentions)
    picks_one = own.mention.one and own.mood is not Mood.ORDER
    return not is_aimed and (picks_one or (heard.says(Talk.ADD) and bool(own.areas)))


def _acts_on(heard: Utterance, last: Request, thread: Thread) -> bool:
    """Tell whether something is to be done again. It has to be said, with "and" or "too"."""
    own = heard.request
    if own.intent is Intent.REMEMBER and heard.says(Talk.ADD):  # "don't forget the office"
        return not any(each.change or each.when for each in heard.fragments[:1])
    if own.is_complete and not (heard.says(Talk.ADD) and own.intent in READ_ONLY):
        return False
    if heard.says(Talk.ADD) or (own.intent is Intent.OFFER_ITEM and last.intent is Intent.ADD_ITEM):
        return True
    return thread.acted_last and any(
        Topic.ALL_THE_WAY in each.topics
        or (each.quantity and not each.mentions and (last.quantity or each.quantity.is_a_step))
        for each in heard.fragments[:1]
    )
