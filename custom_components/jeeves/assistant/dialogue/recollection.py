"""Sentences that are for memory though they don't say so: news, and questions of fact."""

from dataclasses import replace

from ...memory.book import KEEP_ABOVE
from ...memory.entries import Entry, Kind
from ..intents import Intent, RoleName, Talk
from ..request import ContextType, Evidence, Grasp, Mood, Request, Wh
from ..turn import Turn
from ..understanding.utterance import Utterance
from .route import Route

UNASKED_RECALL_FROM = 0.6  # stricter than for a request that is known to be about memory
CANDIDATES = 10


def as_amendment(heard: Utterance, turn: Turn) -> Route | None:
    """Read "no, on Fridays" and "it's in the loft now", of the fact that was just spoken of."""
    thread, statements = turn.thread, turn.deps.memory.statements
    request = heard.request
    if len(thread.facts) != 1 or request.mood is not Mood.PLAIN or request.grasp is Grasp.WHOLE:
        return None
    corrects = heard.says(Talk.NO, Talk.REPLACE, Talk.AMEND)
    if not corrects and not statements.tells_of_a_move(heard.text):
        return None
    if not (text := statements.amended(thread.facts[0], heard.text)):
        return None
    # "Sorry, ..." may be about anything, and after a question "no, the garage" may correct that.
    was_asked = thread.last_intent in (Intent.RECALL, Intent.LIST_FACTS)
    is_in_doubt = corrects and (was_asked or not heard.says(Talk.NO, Talk.REPLACE))
    loses_its_number = _has_digits(thread.facts[0]) and not _has_digits(text)
    evidence = Evidence.INFERRED if is_in_doubt or loses_its_number else Evidence.LITERAL
    return Route([Request(Intent.AMEND_FACT, evidence=evidence, text=text)], follows_on=True)


def _has_digits(text: str) -> bool:
    return any(map(str.isdigit, text))


def as_statement(heard: Utterance, turn: Turn) -> Route | None:
    """Read news of a known fact as a correction, and let anything else that matters pass."""
    request, text, memory = heard.request, heard.text, turn.deps.memory
    mistaken_for_a_query = request.intent is Intent.QUERY and bool(request.subject)
    if request.is_question or request.items or (request.is_complete and not mistaken_for_a_query):
        return None
    assessment = memory.statements.assess(text)
    # "I've finished, plunge the office into darkness" goes on to ask for something.
    matters = assessment.importance > KEEP_ABOVE and not heard.goes_on_about_the_home
    is_secret = memory.touches_a_secret(text, turn.speaker)
    is_news = is_secret or memory.index.contradicted_by(memory.fact(text, turn.speaker))
    # A taste replaces the old one when it is assessed, but "my dog is ill" replaces nothing.
    changed = memory.statements.tells_of_a_change(text) and not request.query.negated
    corrects = is_secret if assessment.kind is Kind.FACT else changed
    if is_news and (corrects or not matters):
        evidence = Evidence.LITERAL if corrects else Evidence.INFERRED  # "the vet is late"
        return Route([Request(Intent.CORRECT_FACT, evidence=evidence, text=text)])
    return Route([Request(Intent.REMARK, text=turn.text)]) if matters else None


def as_recall(heard: Utterance, turn: Turn) -> Route | None:
    """Let a memory answer a question that nothing else answers in full."""
    request, text = heard.request, heard.text
    if len(heard.requests) > 1 or not _is_open_question(request):
        return None
    for match in turn.deps.memory.recall(
        text, turn.speaker, about=request.person, limit=CANDIDATES
    ):
        if match.coverage >= UNASKED_RECALL_FROM and _could_answer(match.entry, heard, turn):
            recall = Request(Intent.RECALL, mood=request.mood, context=(ContextType.RECENT_MEMORY,))
            return Route([replace(recall, text=text, people=request.people)])
    return None


def _is_open_question(request: Request) -> bool:
    if request.role is RoleName.MEMORY or request.intent is Intent.CONTROL:
        return False
    if not request.is_question and not request.query.wh:
        return False
    # No device knows where it was put, and "which bike is mine?" has only a word of a name.
    asks_where = request.query.wh is Wh.WHERE and request.role is not RoleName.PLANNING
    mention, query = request.mention, request.query
    is_a_stretch = mention.words and not (mention.kinds or query.states or query.prop)
    return request.grasp <= Grasp.UNSERVABLE or bool(request.subject or asks_where or is_a_stretch)


def _could_answer(entry: Entry, heard: Utterance, turn: Turn) -> bool:
    """Keep "the dentist is called Rao" from answering "when is the dentist?"."""
    if heard.request.grasp is Grasp.NONE:
        return True
    query = heard.request.query
    if entry.kind is Kind.MOMENT and not (query.past or query.wh is Wh.WHETHER):
        return False
    return turn.deps.memory.statements.answers(heard.text, entry.text)
