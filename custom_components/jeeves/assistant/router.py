"""Decide what a sentence asks for, in its conversation. Nothing here acts."""

from dataclasses import replace

from .dialogue.acts import as_talk
from .dialogue.answers import as_answer
from .dialogue.follow_ups import as_follow_up, as_slip
from .dialogue.recollection import as_amendment, as_recall, as_statement
from .dialogue.references import filled_in
from .dialogue.ringing import as_hush
from .dialogue.route import Route
from .dialogue.rules import as_correction, as_rule_request
from .intents import Intent, RoleName
from .request import Grasp, Request
from .standing.learning import as_taught, meaning_of
from .thread import Question
from .turn import Turn
from .understanding.utterance import Utterance

MAX_LENGTH, MAX_WORDS = 1_200, 80


def is_too_long(turn: Turn) -> bool:
    """Tell whether a turn is beyond the limits."""
    if len(turn.text) > MAX_LENGTH:
        return True
    is_short = len(turn.text) <= MAX_WORDS
    return not is_short and len(turn.situation.lexicon.language.tokenize(turn.text)) > MAX_WORDS


def route(heard: Utterance, question: Question | None, turn: Turn) -> Route:
    """Read a turn: as an answer, a dialogue act, a follow-up, or requests of its own."""
    if question and (answer := as_answer(heard, question, turn.thread)):
        return answer
    if hush := as_hush(heard, turn):
        return hush
    if question and (corrected := as_correction(heard, question)):
        return corrected
    if meaning := meaning_of(heard, turn):
        return Route(Utterance.of(meaning, turn.situation).requests)
    if about_rules := as_rule_request(heard, turn):
        return about_rules
    if heard.request.intent is Intent.IDENTIFY and heard.request.text:
        return _introduced(heard.request, turn)
    return _in_context(heard, turn)


def _introduced(introduction: Request, turn: Turn) -> Route:
    """Read "this is Sam, what is my shoe size?" as said by Sam."""
    claimed = replace(turn, speaker=turn.speaker.claiming(introduction.person))
    mark = "?" if turn.text.rstrip().endswith("?") else ""
    rest = _in_context(Utterance.of(introduction.text + mark, turn.situation), claimed)
    if rest.requests[0].role is RoleName.CHAT:
        return Route([Request(Intent.UNKNOWN, Grasp.NONE, text=turn.text)])
    return replace(rest, requests=[replace(introduction, text=""), *rest.requests])


def _in_context(heard: Utterance, turn: Turn) -> Route:
    thread = turn.thread
    if slip := as_slip(heard):
        return slip
    if heard.is_only_talk:
        return as_talk(heard, thread)
    found = (
        as_amendment(heard, turn)
        or as_follow_up(heard, thread)
        or as_statement(heard, turn)
        or as_recall(heard, turn)
    )
    if found:
        return found
    if heard.guess:
        return Route([as_taught(heard.guess, heard, turn)])
    return Route([filled_in(request, heard, thread) for request in heard.requests])
