"""The memory role: remember, recall, list, correct and forget."""

from dataclasses import replace
import time

from homeassistant.util.ulid import ulid_now

from ...memory.entries import Entry, Kind
from ...memory.index import Match
from ..steps import ContextType, Step
from ..turn import Asking, Gathered, Handler, Item, Reply, Turn, Undo

RECALL_FROM, MOSTLY_COVERED = 0.5, 0.6
MOST_RECALLED, MOST_LISTED = 10, 100


async def async_remember(step: Step, turn: Turn, _: Gathered) -> Reply:
    """Keep a fact. "Remembered" is said only once it is on disk."""
    memory, private = turn.parts.memory, step.intent == "remember_privately"
    if private and not turn.speaker.user_id:
        return turn.refuse("memory.needs_login")
    if not memory.statements.terms(step.text):
        return turn.ask(Asking.TEXT, "ask.remember_what")
    entry = replace(memory.fact(step.text, turn.speaker, private=private), area_id=turn.heard_in)
    if step.intent == "correct":
        if not (older := memory.index.contradicted_by(entry)):
            return turn.refuse("unknown")
        if step.has("unsure") and not step.confirmed:
            return _ask_to_forget(older[0], turn)
    return _kept(entry, await memory.async_remember(entry), turn)


async def async_amend(step: Step, turn: Turn, _: Gathered) -> Reply:
    """Reword the fact that was just spoken of. It stays whose it was, and as private."""
    if not (old := _just_spoken_of(turn)):
        return turn.refuse("unknown")
    entry = replace(old[0], text=step.text, created=time.time(), id=ulid_now())
    return _kept(entry, await turn.parts.memory.async_remember(entry, instead_of=old[:1]), turn)


def _kept(entry: Entry, replaced: list[Entry], turn: Turn) -> Reply:
    """Say what was stored, and what it took the place of."""
    key = "remembered_privately" if entry.private_to else "remembered"
    words = turn.speech.phrase(f"memory.{key}", text=_said_back(entry, turn))
    if dropped := [_said_back(old, turn) for old in replaced if old.text != entry.text]:
        words = turn.speech.phrase(
            "memory.in_place_of", kept=words, old=turn.speech.first_few(dropped)
        )
    undo = Undo(added_memories=[entry], removed_memories=replaced)
    return replace(turn.say("sentence", text=words), undo=undo, facts=(entry.text,))


async def async_recall(step: Step, turn: Turn, gathered: Gathered) -> Reply:
    """Answer from what was stated."""
    if ContextType.RECENT_MEMORY not in gathered:
        return turn.refuse("no_context")
    memory, about = turn.parts.memory, step.person or _named_person(step.text, turn)
    terms, name = memory.statements.terms, turn.situation.names.person_names.get(about or "", "")
    if not terms(step.text) - terms(name):
        return await async_list(replace(step, person=about), turn, gathered)
    matches = memory.recall(step.text, turn.speaker, about=about, limit=MOST_RECALLED)
    matches = [match for match in matches if _is_to_the_point(match, step.text, turn)]
    fitting = [m for m in matches if memory.statements.answers(step.text, m.entry.text)] or matches
    if not fitting:
        return turn.say("memory.unknown")
    best = (fitting[0].coverage, fitting[0].entry.kind)
    return _recite([m.entry for m in fitting if (m.coverage, m.entry.kind) == best], turn)


def _is_to_the_point(match: Match, question: str, turn: Turn) -> bool:
    """Keep the gate code from answering for the garage code, with which it shares half."""
    if match.coverage >= MOSTLY_COVERED:
        return True
    is_about = turn.parts.memory.statements.is_about
    return match.coverage >= RECALL_FROM and is_about(question, match.entry.text)


async def async_list(step: Step, turn: Turn, _: Gathered) -> Reply:
    """Say what is known of the speaker, of somebody else, or of the household."""
    memory, speaker = turn.parts.memory, turn.speaker
    is_personal = memory.statements.is_personal
    facts = [entry for entry in memory.entries(speaker) if entry.kind is Kind.FACT]
    if step.person:
        facts = list(filter(memory.concerning(step.person), facts))
    elif is_personal(step.text) and speaker.person:
        facts = list(filter(memory.concerning(speaker.person), facts))
    elif is_personal(step.text):
        facts = [fact for fact in facts if not fact.person and is_personal(fact.text)]
    else:
        facts = [fact for fact in facts if fact.person in (None, speaker.person)]
    return _recite(facts[:MOST_LISTED], turn) if facts else turn.say("memory.nothing")


def _recite(entries: list[Entry], turn: Turn) -> Reply:
    reply = turn.present("listing", [Item(_said_back(entry, turn)) for entry in entries])
    return replace(reply, facts=tuple(entry.text for entry in entries))


async def async_forget(step: Step, turn: Turn, _: Gathered) -> Reply:
    """Forget what all of the words describe. A near miss, or several things, are asked about."""
    memory, about = turn.parts.memory, _named_person(step.text, turn)
    if not (entries := _to_forget(step, turn, about)):
        nearest = memory.recall(step.text, turn.speaker, about=about, limit=1)
        if not (entries := [match.entry for match in nearest if match.coverage >= RECALL_FROM]):
            return turn.say("memory.nothing_to_forget")
        if not step.confirmed:
            return _ask_to_forget(entries[0], turn)
    facts = sum(entry.kind is Kind.FACT for entry in entries)
    if len(entries) == 1 and not step.confirmed and _may_only_call_off(step, turn):
        return _ask_to_forget(entries[0], turn)
    if facts > 1 and not step.confirmed and not step.has("all"):
        asking = turn.ask(Asking.CONFIRMATION, "ask.forget_all", count=facts)
        return replace(asking, facts=turn.thread.facts)
    await memory.async_change(removed=entries)
    return turn.say("memory.forgotten")


def _ask_to_forget(entry: Entry, turn: Turn) -> Reply:
    return turn.ask(Asking.CONFIRMATION, "ask.forget_this", text=_said_back(entry, turn))


def _may_only_call_off(step: Step, turn: Turn) -> bool:
    """Notice "forget the milk", said of an item or a device that was just spoken of."""
    terms, listed = turn.parts.memory.statements.terms, " ".join(turn.situation.shared.listed)
    return not turn.thread.facts and bool(terms(step.text) & terms(listed))


def _to_forget(step: Step, turn: Turn, about: str | None) -> list[Entry]:
    memory, speaker = turn.parts.memory, turn.speaker
    if step.intent == "forget_last":
        return _just_spoken_of(turn)
    if memory.statements.is_personal(step.text) and not memory.statements.terms(step.text):
        return [e for e in memory.entries(speaker) if e.person and e.person == speaker.person]
    return memory.described_by(step.text, speaker, about=about)


def _just_spoken_of(turn: Turn) -> list[Entry]:
    """Return what "that" means. Of two people's facts in the same words, it is the speaker's."""
    speaker = turn.speaker
    same = [e for e in turn.parts.memory.entries(speaker) if e.text in turn.thread.facts]
    return [entry for entry in same if entry.person in (None, speaker.person)] or same


async def async_identify(step: Step, turn: Turn, _: Gathered) -> Reply:
    """Take somebody's word for who they are. It personalizes, and unlocks nothing."""
    turn.thread.claimed_person = step.person
    turn.speaker = turn.speaker.claiming(step.person)
    return turn.say("memory.hello", name=turn.situation.names.person_names[step.person or ""])


def _said_back(entry: Entry, turn: Turn) -> str:
    """Word a memory for the person who is listening."""
    statements, text = turn.parts.memory.statements, entry.text.rstrip(".!? ")
    if entry.person in (None, turn.speaker.person) or not statements.is_personal(text):
        return statements.said_back(text)
    name = turn.situation.names.person_names.get(entry.person or "", turn.speech.phrase("somebody"))
    return turn.speech.phrase("memory.quoted", name=name, text=text)


def _named_person(text: str, turn: Turn) -> str | None:
    return next(iter(turn.situation.names.people_in(text)), None)


INTENTS: dict[str, Handler] = {
    "remember": async_remember,
    "remember_privately": async_remember,
    "correct": async_remember,
    "amend": async_amend,
    "recall": async_recall,
    "list": async_list,
    "forget": async_forget,
    "forget_last": async_forget,
    "identify": async_identify,
}
