"""Talk about rules: an answer that completes one, a correction to one, and requests about them."""

from collections.abc import Callable
from dataclasses import replace

from ..intents import Intent, RoleName, Talk
from ..mention import Mention
from ..request import Draft, Grasp, Request
from ..resolve.premises import SPEAKER, on_devices
from ..standing.choosing import best_fits, taught_as
from ..thread import Question
from ..turn import Turn
from ..understanding.utterance import Utterance
from .merge import continued
from .route import Route

type Chooser = Callable[[Utterance, Request], Request | None]

_ABOUT_SOME = (Intent.DELETE_RULE, Intent.LIST_RULES, Intent.LIST_TAUGHT)
_CORRECTING = (Talk.NO, Talk.REPLACE, Talk.AMEND, Talk.HESITATE)


def as_rule_request(heard: Utterance, turn: Turn) -> Route | None:
    """Read a request about rules or taught words, unless the words are surer of something else."""
    thread, own = turn.thread, heard.request
    following_up = thread.role is RoleName.RULES and bool(thread.bucket.results)
    following_up = following_up and not heard.says(Talk.UNDO, Talk.CANCEL)
    if not (request := heard.about_rules(following_up=following_up)):
        return None
    is_a_command = own.intent is Intent.CONTROL and own.is_complete and not own.problem
    if is_a_command and _is_about_a_device(own, request, turn):
        return None
    is_doubtful = request.grasp < Grasp.WHOLE or own.role is RoleName.MEMORY
    if is_doubtful and request.intent in _ABOUT_SOME and request.text:
        entries = turn.deps.rulebook.entries()
        # "Forget the back door code" is no rule's, though a rule has most of its words.
        is_a_fact = request.grasp < Grasp.WHOLE and own.role is RoleName.MEMORY
        if is_a_fact or request.intent is Intent.LIST_TAUGHT:
            entries = taught_as(request.text, entries, turn)
        if not best_fits(request.text, entries, turn)[0]:
            return None
    return Route([replace(request, grasp=Grasp.WHOLE)])


def _is_about_a_device(command: Request, request: Request, turn: Turn) -> bool:
    """Tell Home Assistant's own "porch automation" from a "Regel" that was read as a verb."""
    if request.mention.refers:
        return request.intent is Intent.CHANGE_RULE
    keys = turn.situation.names.keys
    of_the_rule = {*keys(" ".join([request.text, *request.items]))}
    return not {*keys(command.mention.said)} <= of_the_rule | turn.situation.lexicon.steering


def as_correction(heard: Utterance, question: Question) -> Route | None:
    """Read what is said to a rule that was read back: "only after dark", "no, the hall light"."""
    waiting = question.request
    if waiting.intent is not Intent.MAKE_RULE or heard.is_only_talk or len(waiting.drafts) > 1:
        return None
    draft = waiting.drafts[0]
    if said := heard.as_amendment(draft):
        is_another = said.actions and (said.has_a_cause or not heard.says(Talk.ADD, *_CORRECTING))
        changed = None if is_another else draft.updated(replace(said, adds=heard.says(Talk.ADD)))
    else:
        changed = _with_fragment(heard, draft)
    if not changed:
        return None
    return Route([replace(waiting, drafts=(changed,), entries=())], follows_on=True)


def _with_fragment(heard: Utterance, draft: Draft) -> Draft | None:
    adds = heard.says(Talk.ADD)
    if heard.request.is_complete or not (adds or heard.says(*_CORRECTING)):
        return None
    for action in reversed(draft.actions):
        if action.change and (other := continued(heard, action)) and not other.problem:
            if adds:
                return replace(draft, actions=(*draft.actions, other))
            return draft.with_part(action, other)
    for fragment in (each for each in heard.fragments if each.grasp is Grasp.WHOLE):
        if draft.event and draft.event.intent is Intent.QUERY and fragment.mention.says_what:
            mentions = (*draft.event.mentions, *fragment.mentions) if adds else fragment.mentions
            event = on_devices(replace(draft.event, mentions=mentions), heard.situation)
            if not event.problem:
                return draft.with_part(draft.event, event)
    return None


def completed(heard: Utterance, waiting: Request, choose: Chooser) -> Request | None:
    """Read an answer to one of the rules role's own questions."""
    if waiting.intent is Intent.TEACH_PHRASE:
        return replace(waiting, items=(heard.text,))
    if waiting.intent is Intent.TEACH_NAME:
        return choose(heard, waiting)
    if waiting.intent is not Intent.MAKE_RULE:
        return _picked(heard, waiting)
    for index, draft in enumerate(waiting.drafts):
        if answered := _answered(heard, draft, choose):
            return replace(
                waiting, drafts=(*waiting.drafts[:index], answered, *waiting.drafts[index + 1 :])
            )
    return None


def _answered(heard: Utterance, draft: Draft, choose: Chooser) -> Draft | None:
    if open_part := next((part for part in draft.parts if part.choices), None):
        chosen = choose(heard, open_part)
        return draft.with_part(open_part, chosen) if chosen else None
    people = heard.situation.names.people_in(heard.text)
    about_me = [part for part in draft.parts if SPEAKER in part.people]
    if about_me and len(people) == 1 and heard.request.role is not RoleName.SMART_HOME:
        for part in about_me:
            named = tuple(people[0] if each == SPEAKER else each for each in part.people)
            draft = draft.with_part(part, replace(part, people=named))
        return draft
    if not (said := heard.as_amendment(draft)) or (said.actions and draft.actions):
        return None
    return draft.updated(replace(said, adds=heard.says(Talk.ADD)))


def _picked(heard: Utterance, waiting: Request) -> Request | None:
    """Read "the second", "both" or "the garden one", of several rules."""
    if heard.request.is_complete:
        return None
    for fragment in (each for each in heard.fragments if each.grasp is Grasp.WHOLE):
        if fragment.mention.position or (fragment.mention.every and not fragment.mention.says_what):
            return replace(waiting, mentions=fragment.mentions, text="")
    words = " ".join(heard.as_items(waiting.intent))
    return replace(waiting, mentions=(Mention(),), text=words) if words else None
