"""Read an answer to the question that Jeeves asked."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ..intents import READ_ONLY, Intent, RoleName, Talk
from ..reply import Asking
from ..request import Choice, Grasp, Request
from ..resolve.situation import Situation
from ..resolve.targets import narrow
from ..thread import Question, Thread
from ..understanding.clauses import is_whole
from ..understanding.utterance import Utterance
from .merge import continued
from .route import Route
from .rules import completed

MISSES_ALLOWED = 1
_CALLING_OFF = (Talk.NO, Talk.CANCEL, Talk.CLOSE, Talk.UNDO)
_BESIDE_A_YES = frozenset({Talk.YES, Talk.ASIDE, Talk.ADD, Talk.NOW, Talk.MORE})


def as_answer(heard: Utterance, question: Question, thread: Thread) -> Route | None:
    """Go on with the waiting requests, or ask once more. None means that the topic has changed."""
    if heard.is_only_talk and heard.says(*_CALLING_OFF):
        return Route.to(Intent.NEVER_MIND)
    if heard.is_only_talk and heard.says(Talk.REPEAT):
        thread.question = question
        return Route.to(Intent.REPEAT)
    if question.asking is Asking.CONFIRMATION:
        return _confirmation(heard, question, thread)
    if not heard.is_only_talk and (request := _READERS[question.asking](heard, question.request)):
        return Route([request, *question.rest], follows_on=True)
    own = heard.request  # it is no answer, so "my calendar for tomorrow" will do as a request
    if (_stands_alone(own) or (own.intent in READ_ONLY and own.when)) and not heard.is_only_talk:
        return None
    if heard.says(Talk.NO, Talk.CANCEL) and not any(each.areas for each in heard.fragments):
        return Route.to(Intent.NEVER_MIND)
    return _ask_again(heard, question, thread)


def _stands_alone(request: Request) -> bool:
    """Tell a request from an answer. "When is the vet?" is one, though only its form says so."""
    return request.is_complete or (request.is_question and request.intent in READ_ONLY)


def _confirmation(heard: Utterance, question: Question, thread: Thread) -> Route | None:
    if not heard.says(Talk.YES) or not heard.talk <= _BESIDE_A_YES:
        return None
    waiting, said = question.request, heard.request
    confirmed = [replace(waiting, confirmed=True), *question.rest]
    if heard.has_question_mark:  # "Yes?" is somebody who didn't catch the question
        return _ask_again(heard, question, thread) if heard.is_only_talk else None
    # A yes may say the same again: "yes, unlock it".
    says_the_same = _does_the_same(said, waiting) and said.when == waiting.when
    if heard.is_only_talk or (said.intent is waiting.intent and says_the_same and not said.drafts):
        return Route(confirmed)
    goes_on = heard.says(Talk.ADD) and all(map(is_whole, heard.requests))
    return Route([*confirmed, *heard.requests]) if goes_on else None


def _ask_again(heard: Utterance, question: Question, thread: Thread) -> Route | None:
    if question.misses >= MISSES_ALLOWED:
        return None if heard.request.is_question else Route.to(Intent.GIVE_UP)
    thread.question = replace(question, misses=question.misses + 1)
    return Route.to(Intent.ASK_AGAIN)


def _text(heard: Utterance, waiting: Request) -> Request | None:
    """Any words would do, so a request is one unless it opens like "to lock the door"."""
    is_a_fact = waiting.role is RoleName.MEMORY and heard.request.role is not RoleName.SMART_HOME
    is_a_request = heard.request.is_question if is_a_fact else _stands_alone(heard.request)
    if is_a_request and not heard.opens_like_a_task and waiting.intent is not Intent.ANNOUNCE:
        return None
    if waiting.role is RoleName.LISTS:
        return replace(waiting, items=heard.as_items(waiting.intent))
    if waiting.role is RoleName.MEMORY or waiting.intent is Intent.ANNOUNCE:
        return replace(waiting, text=heard.text)
    return task if (task := heard.as_task(waiting)).text else None


def _time(heard: Utterance, waiting: Request) -> Request | None:
    if waiting.intent is Intent.REMIND and heard.request.intent is Intent.REMIND_ON_ARRIVAL:
        return replace(waiting, intent=Intent.REMIND_ON_ARRIVAL)
    is_only_a_time = any(
        each.grasp is Grasp.WHOLE and each.when.clocks and not (each.mentions or each.change)
        for each in heard.fragments[:1]
    )
    if heard.request.is_complete and not is_only_a_time:  # "10 am", and a lamp called GU10
        return None
    if waiting.when.for_a_while:
        waiting = replace(waiting, when=replace(waiting.when, unit_s=60))
    request = continued(heard, waiting, loosely=True)
    if not request or not _does_the_same(request, waiting):
        return None
    return replace(request, evidence=waiting.evidence)


def _does_the_same(request: Request, other: Request) -> bool:
    return request.change == other.change and request.targets == other.targets


def _level(heard: Utterance, waiting: Request) -> Request | None:
    """Read "twenty-one" or "off", for a device that was named alone."""
    if any(mention.says_what for mention in heard.request.mentions) and heard.request.is_complete:
        return None
    request = continued(heard, replace(waiting, intent=Intent.CONTROL))
    return request if request and request.change != waiting.change else None


def _job(heard: Utterance, waiting: Request) -> Request | None:
    """Read "the pasta one", "the one at six" or "both", of several jobs."""
    if heard.request.is_complete or heard.request.is_question:
        return None
    for fragment in (each for each in heard.fragments if each.grasp is Grasp.WHOLE):
        if fragment.mention.position or fragment.mention.every:
            return replace(waiting, mentions=fragment.mentions)
        # A change of time already has its time, so another can't say which job.
        if fragment.when and waiting.intent not in (Intent.EXTEND_JOB, Intent.MOVE_JOB):
            return replace(waiting, when=fragment.when)
    return replace(waiting, text=" ".join(heard.as_items(waiting.intent)))


def chosen(heard: Utterance, waiting: Request) -> Request | None:
    """Read an answer to "which one?"."""
    choice, others, situation = waiting.choices[0], waiting.choices[1:], heard.situation
    options, several = _options_meant(heard, waiting)
    if len(options) > 1 and not several and not (choice.by_room and choice.together):
        return replace(waiting, choices=(Choice(tuple(options)), *others))
    if options:
        targets = (*waiting.targets, *situation.names.ungrouped(options))
        return replace(waiting, targets=targets, choices=others)
    # A whole name will do, though it was not among the options.
    if waiting.targets or others or not any(each.mention.named for each in heard.fragments[:1]):
        return None
    other = None if heard.request.is_complete else continued(heard, waiting)
    return other if other and not other.problem else None


def _options_meant(heard: Utterance, waiting: Request) -> tuple[list[str], bool]:
    """Return the options that an answer describes, and whether it asks for several."""
    options, situation = waiting.choices[0].options, heard.situation
    for fragment in heard.fragments:
        # It may say the same again: "turn on the one in the office".
        is_an_echo = fragment.change == waiting.change and fragment.mention.one
        if (fragment.change and not is_an_echo) or fragment.when.is_later:
            continue
        if meant := _described(fragment, options, situation):
            return meant, len(fragment.mentions) > 1 or fragment.mention.several
    if heard.request.is_complete:
        return [], False
    if waiting.role is RoleName.LISTS:
        return [each for each in heard.as_lists(exactly=False) if each in options], False
    said = set(situation.names.keys(" ".join(heard.as_items(waiting.intent))))
    said -= heard.words_for_a_calendar
    worded = [each for each in options if said and said <= _keys_of(each, situation)]
    return (worded if len(worded) == 1 else []), False


def _described(fragment: Request, options: tuple[str, ...], situation: Situation) -> list[str]:
    mention = fragment.mention
    if mention.position:
        return mention.pick(options)
    if mention.other and not mention.says_what and not fragment.excepted:
        return [
            each
            for each in options
            if each not in situation.shared.targets and situation.shared.targets
        ]
    left_out = narrow(fragment.excepted, options, situation)
    describing = [each for each in fragment.mentions if each.says_what or each.says_where]
    if describing:
        meant = narrow(describing, options, situation)
    else:
        meant = set(options) if left_out or mention.every else set()
    return [each for each in options if each in meant - left_out]


def _keys_of(entity_id: str, situation: Situation) -> set[str]:
    """Return the words of a thing's names and its room's, even those too vague to be tagged."""
    names = situation.names
    thing = names.things[entity_id]
    area = names.areas.get(thing.area_id or "")
    return {
        key for name in (*thing.names, *(area.names if area else ())) for key in names.keys(name)
    }


_READERS: dict[Asking, Callable[[Utterance, Request], Request | None]] = {
    Asking.TEXT: _text,
    Asking.WHEN: _time,
    Asking.LEVEL: _level,
    Asking.SUBJECT: _job,
    Asking.CHOICE: chosen,
    Asking.RULE: partial(completed, choose=chosen),
}
