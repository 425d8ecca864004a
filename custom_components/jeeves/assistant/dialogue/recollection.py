"""Sentences that are for memory though they don't say so: remarks, and questions of fact."""

from dataclasses import replace
from itertools import dropwhile

from ...memory.book import KEEP_ABOVE
from ...memory.entries import Entry, Kind
from ..steps import ContextType, RoleName, Step, Tag
from ..understanding.frames import COMPLETE, UNSERVABLE
from .heard import DEVICE_WORDS, Heard, Route, kinds_of

UNASKED_RECALL_FROM = 0.6  # stricter than for a request that is known to be about memory
CANDIDATES = 10
_OF_DEVICES = ("kind", "name", "state", "act", "prop")
_BY_KEYWORD = ("report", "agenda", "briefing", "read", "list")


def as_statement(heard: Heard) -> Route | None:
    """Read news of a known fact as a correction, and let anything else that matters pass."""
    step, turn, text = heard.step, heard.turn, heard.words.spoken
    mistaken_for_a_query = step.intent == "query" and bool(step.subject)
    if step.has("question") or step.items or (heard.is_complete and not mistaken_for_a_query):
        return None
    memory, assessment = turn.parts.memory, turn.parts.memory.statements.assess(text)
    matters = assessment.importance > KEEP_ABOVE and not _may_go_on_to_ask(heard)
    is_secret = memory.touches_a_secret(text, turn.speaker)
    is_news = is_secret or memory.index.contradicted_by(memory.fact(text, turn.speaker))
    # A taste replaces the old one when it is assessed, but "my dog is ill" replaces nothing.
    changed = heard.fits("<a_change>") and "negation" not in kinds_of(heard.taggings[0])
    corrects = is_secret if assessment.kind is Kind.FACT else changed
    if is_news and (corrects or not matters):
        tags = () if corrects else (Tag("unsure"),)  # "the vet is late" is not who the vet is
        return Route([Step(RoleName.MEMORY, "correct", COMPLETE, tags=tags, text=text)])
    if matters:
        return Route([Step(RoleName.CHAT, "remark", COMPLETE, text=turn.text)])
    if _only_mentions_a_subject(heard):  # unsure, so that a model may take it up
        return Route([Step(RoleName.CHAT, "remark", UNSERVABLE, tags=step.tags, text=turn.text)])
    return None


def _only_mentions_a_subject(heard: Heard) -> bool:
    """Tell "I have lost my hat" from a question about the weather, which one word gives away."""
    step = heard.step
    if step.intent not in _BY_KEYWORD or step.has_any("wh", "request", "need_to"):
        return False
    return heard.fits("<a_piece_of_news>") and not heard.fits("<wondering>")


def _may_go_on_to_ask(heard: Heard) -> bool:
    """Notice a second clause about the home: "I've finished, plunge the office into darkness"."""
    later = dropwhile(lambda tag: not (tag.after_pause and tag.start), heard.taggings[0])
    return bool(kinds_of(later) & DEVICE_WORDS)


def as_recall(heard: Heard) -> Route | None:
    """Let a memory answer a question that nothing else answers in full."""
    step, turn, text = heard.step, heard.turn, heard.words.spoken
    if len(heard.steps) > 1 or not _is_open_question(step):
        return None
    person = step.value("person")
    matches = turn.parts.memory.recall(text, turn.speaker, about=person, limit=CANDIDATES)
    for match in matches:
        if match.coverage >= UNASKED_RECALL_FROM and _could_answer(match.entry, heard):
            recall = Step(RoleName.MEMORY, "recall", match.coverage, (ContextType.RECENT_MEMORY,))
            return Route([replace(recall, tags=step.tags, text=text, person=person)])
    return None


def _is_open_question(step: Step) -> bool:
    if step.role is RoleName.MEMORY or step.intent == "control":
        return False
    if not step.has("question") and not step.has("wh"):
        return False
    # No device knows where it was put, or what anybody likes.
    beyond_devices = (step.has("wh", "where") and step.role is not RoleName.PLANNING) or (
        step.role is RoleName.SMART_HOME and step.has("me") and step.has("using")
    )
    # "Which bike is mine?" has only a word of the Bike Room Door's name.
    is_a_stretch = step.intent == "query" and step.has("word") and not step.has_any(*_OF_DEVICES)
    return step.confidence <= UNSERVABLE or bool(step.subject) or beyond_devices or is_a_stretch


def _could_answer(entry: Entry, heard: Heard) -> bool:
    """Keep "the dentist is called Rao" from answering "when is the dentist?"."""
    if entry.kind is Kind.MOMENT and heard.step.confidence and not heard.fits("<looking_back>"):
        return False
    statements = heard.turn.parts.memory.statements
    return not heard.step.confidence or statements.answers(heard.words.spoken, entry.text)
