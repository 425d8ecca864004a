"""The sentences that were not understood, and why."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from .intents import Intent
from .request import Problem, Request
from .turn import Turn
from .understanding.utterance import Utterance

_NOT_UNDERSTOOD = (Intent.UNKNOWN, Intent.UNCLEAR, Intent.NO_ANSWER)


class MissCause(StrEnum):
    """Why a sentence failed. Its words are under `config_panel.conversation.causes`."""

    UNKNOWN_WORDS = auto()
    NOT_FOLLOWED = auto()  # every word is known, but not together
    NO_DEVICE = auto()
    UNABLE = auto()
    NO_REFERENT = auto()
    CANNOT_WATCH = auto()


@dataclass(frozen=True, slots=True)
class Miss:
    """What went wrong with a sentence."""

    cause: MissCause
    parts: list[tuple[str, bool]]  # the sentence in pieces, and whether each is an unknown word
    missing: str = ""  # the speaker's words for a device that wasn't found


def miss_of(requests: Sequence[Request], turn: Turn) -> Miss | None:
    """Explain a turn, if it failed for want of understanding."""
    within = (part for each in requests for draft in each.drafts for part in draft.parts)
    request = next((each for each in (*requests, *within) if _cause(each)), None)
    if not request or not (cause := _cause(request)) or not turn.fluent:
        return None
    parts = _in_pieces(turn)
    if cause in (MissCause.NOT_FOLLOWED, MissCause.UNABLE) and any(
        is_unknown for _, is_unknown in parts
    ):
        cause = MissCause.UNKNOWN_WORDS
    return Miss(cause, parts, request.missing.said if request.missing else "")


def _cause(request: Request) -> MissCause | None:
    if request.problem in (Problem.NO_DEVICE, Problem.UNABLE, Problem.NO_REFERENT):
        return MissCause(request.problem)
    if request.intent is Intent.CONDITIONAL:
        return MissCause.CANNOT_WATCH
    return MissCause.NOT_FOLLOWED if request.intent in _NOT_UNDERSTOOD else None


def _in_pieces(turn: Turn) -> list[tuple[str, bool]]:
    text, done, pieces = turn.text, 0, list[tuple[str, bool]]()
    tokens = turn.situation.lexicon.language.tokenize(text)
    for tag in Utterance.of(text, turn.situation).unknown_words:
        start, end = max(done, tokens[tag.start].start), tokens[tag.end - 1].end
        pieces += [(text[done:start], False), (text[start:end], True)]
        done = end
    return [piece for piece in (*pieces, (text[done:], False)) if piece[0]]
