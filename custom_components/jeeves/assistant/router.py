"""Decide what a sentence asks for, in its conversation. Nothing here acts."""

from dataclasses import replace

from .dialogue import answers, corrections, fragments, recollection, references
from .dialogue.heard import Heard, Route, chat
from .dialogue.rephrasing import partly_plainly, plainly
from .steps import RoleName, Step
from .turn import Turn
from .understanding.asides import requests_in
from .understanding.clauses import is_a_statement, is_whole, not_understood
from .understanding.frames import UNSERVABLE

MAX_LENGTH, MAX_WORDS = 1_200, 80

# The ways in which a sentence can lean on what came before. The first that fits counts.
_IN_CONTEXT = (
    corrections.as_hurry,
    corrections.as_retraction,
    references.as_reprieve,
    corrections.as_correction,
    corrections.as_slip,
    fragments.as_omission,
    references.as_job_reference,
    fragments.as_repetition,
    recollection.as_statement,
    fragments.as_fragment,
    recollection.as_recall,
)


def route(turn: Turn) -> Route:
    """Read a turn: as an answer, a correction, a fragment, or a request of its own."""
    question, turn.thread.question = turn.thread.question, None
    if len(turn.text) > MAX_LENGTH:
        return chat("too_long", 0)
    heard = Heard(turn.situation.lexicon.language.sentence(turn.text), turn)
    if len(heard.words) > MAX_WORDS:
        return chat("too_long", 0)
    if question and (answer := answers.as_answer(heard, question)):
        return answer
    return _introduced(heard) or _request(heard)


def _introduced(heard: Heard) -> Route | None:
    """Read "this is Sam, what is my shoe size?" as said by Sam."""
    slots, turn = heard.slots("<introduction>"), heard.turn
    keys = tuple(token.key for token in slots["person"].words.tokens) if slots else ()
    if not slots or not (person := heard.situation.names.people.get(keys)):
        return None
    rest = Heard(slots["rest"].words, replace(turn, speaker=turn.speaker.claiming(person)))
    if (request := _request(rest)).steps[0].role is RoleName.CHAT:
        return None
    return replace(
        request, steps=[Step(RoleName.MEMORY, "identify", person=person), *request.steps]
    )


def _request(heard: Heard) -> Route:
    """Read the words in full or, failing that, without an interjection or a remark."""
    found = _in_full(heard)
    served, first = _is_served(found), found.steps[0]
    if (not served or first.subject) and (rest := _past_interjection(heard)):
        return again if _is_served(again := _request(rest)) else found
    if not served or is_a_statement(first):
        return _past_remark(heard) or found
    return found


def _in_full(heard: Heard) -> Route:
    for plain in filter(_is_served, map(_as_worded, plainly(heard))):
        # "The lamp can go off?" only asks.
        if plain.steps[0].intent != "control" or not heard.step.has("question_mark"):
            return plain
    if _is_served(worded := _as_worded(heard)) or heard.step.has("question"):
        return worded
    return next(filter(_is_served, map(_as_worded, partly_plainly(heard))), worded)


def _past_interjection(heard: Heard) -> Heard | None:
    """Return what follows one. Without a pause or a verb, "no lights on" would lose its "no"."""
    rest = heard.rest_of("<interjected>")
    starts_anew = rest and (rest.words.tokens[0].after_pause or rest.fits("<a_fresh_start>"))
    return rest if starts_anew else None


def _past_remark(heard: Heard) -> Route | None:
    """Read what comes with a remark as a turn of its own, so that it can lean on the last."""
    if heard.fits("<ending_in_then>"):
        return None  # the remark may say when
    for request in requests_in(heard.lattice, heard.situation):
        following = heard.words.tokens[len(request.words)]
        if (
            request.words.tokens[0].start == heard.words.tokens[0].start
            and not following.after_pause
        ):
            continue  # "the kettle has to be on for the tea" only explains
        found = _in_full(Heard(request.words, replace(heard.turn, situation=request.situation)))
        if _is_served(found) and all(is_whole(s) and request.suits(s) for s in found.steps):
            return found
    return None


def _is_served(found: Route) -> bool:
    return all(s.confidence > UNSERVABLE and s.role is not RoleName.CHAT for s in found.steps)


def _as_worded(heard: Heard) -> Route:
    for read in _IN_CONTEXT:
        if found := read(heard):
            return found
    if not heard.step.confidence:
        return Route([replace(not_understood(heard.turn.text), tags=heard.step.tags)])
    return Route([references.filled_in(step, heard) for step in heard.steps])
