"""The memory role: remember, recall, list, correct and forget."""

from dataclasses import replace
from datetime import UTC, datetime
import time

from homeassistant.util.ulid import ulid_now

from ...memory.entries import Entry, Kind
from ...memory.index import Match
from ..intents import Intent
from ..policy import Risk
from ..reply import Asking, Item, Reply, Undo
from ..request import ContextType, Evidence, Request
from ..turn import Gathered, Handler, Turn
from .clarification import needs_a_yes

RECALL_FROM, MOSTLY_COVERED = 0.5, 0.6
MOST_RECALLED, MOST_LISTED = 10, 100


async def async_remember(request: Request, turn: Turn, _: Gathered) -> Reply:
    """Keep a fact. "Remembered" is said only once it is on disk."""
    memory, private = turn.deps.memory, request.intent is Intent.REMEMBER_PRIVATELY
    if private and not turn.speaker.user_id:
        return turn.refuse("memory.needs_login")
    if not memory.statements.terms(request.text):
        return turn.ask(Asking.TEXT, "ask.remember_what")
    entry = replace(memory.fact(request.text, turn.speaker, private=private), area_id=turn.heard_in)
    if request.intent is Intent.CORRECT_FACT:
        if not (older := memory.index.contradicted_by(entry)):
            return turn.refuse("unknown")
        if needs_a_yes(request, Risk.CONSEQUENTIAL):
            return _ask_to_forget(older[0], turn)
    return _kept(entry, await memory.async_remember(entry), turn)


async def async_amend(request: Request, turn: Turn, _: Gathered) -> Reply:
    """Reword the fact that was just spoken of. It stays whose it was, and as private."""
    if not (old := _just_spoken_of(turn)):
        return turn.refuse("unknown")
    entry = replace(old[0], text=request.text, created=time.time(), id=ulid_now())
    if needs_a_yes(request, Risk.CONSEQUENTIAL):
        text, before = _said_back(entry, turn), _said_back(old[0], turn)
        asking = turn.ask(Asking.CONFIRMATION, "ask.change_this", text=text, old=before)
        return replace(asking, facts=turn.thread.facts)
    return _kept(entry, await turn.deps.memory.async_remember(entry, instead_of=old[:1]), turn)


async def async_make_private(request: Request, turn: Turn, _: Gathered) -> Reply:
    """Keep the fact that was just spoken of for the speaker's login alone."""
    memory, speaker = turn.deps.memory, turn.speaker
    if not speaker.user_id:
        return turn.refuse("memory.private_needs_login")
    if len(old := _just_spoken_of(turn)) != 1:
        return turn.refuse("memory.nothing_in_mind")
    if old[0].person not in (None, speaker.person):
        return turn.refuse("memory.not_yours")
    entry = replace(memory.with_privacy(old[0], speaker, private=True), id=ulid_now())
    await memory.async_change([entry], old)
    return _kept(entry, old, turn)


def _kept(entry: Entry, replaced: list[Entry], turn: Turn) -> Reply:
    """Say what was stored, and what it took the place of."""
    key = "remembered_privately" if entry.private_to else "remembered"
    words = turn.speech.quoted(f"memory.{key}", _said_back(entry, turn))
    if dropped := [_said_back(old, turn) for old in replaced if old.text != entry.text]:
        words = turn.speech.phrase(
            "memory.in_place_of", kept=words, old=turn.speech.first_few(dropped)
        )
    undo = Undo(added_memories=[entry], removed_memories=replaced)
    return replace(turn.say("sentence", text=words), undo=undo, facts=(entry.text,))


async def async_recall(request: Request, turn: Turn, gathered: Gathered) -> Reply:
    """Answer from what was stated."""
    if ContextType.RECENT_MEMORY not in gathered:
        return turn.refuse("no_context")
    memory, about = turn.deps.memory, request.person or _named_person(request.text, turn)
    terms, name = memory.statements.terms, turn.situation.names.person_names.get(about or "", "")
    if not terms(request.text) - terms(name):
        return await async_list(replace(request, people=(about,) if about else ()), turn, gathered)
    matches = memory.recall(request.text, turn.speaker, about=about, limit=MOST_RECALLED)
    matches = [match for match in matches if _is_to_the_point(match, request.text, turn)]
    fitting = [
        m for m in matches if memory.statements.answers(request.text, m.entry.text)
    ] or matches
    if not fitting:
        return turn.say("memory.unknown")
    best = (fitting[0].coverage, fitting[0].entry.kind)
    return _recite([m.entry for m in fitting if (m.coverage, m.entry.kind) == best], turn)


def _is_to_the_point(match: Match, question: str, turn: Turn) -> bool:
    """Keep the gate code from answering for the garage code, with which it shares half."""
    if match.coverage >= MOSTLY_COVERED:
        return True
    is_about = turn.deps.memory.statements.is_about
    return match.coverage >= RECALL_FROM and is_about(question, match.entry.text)


async def async_list(request: Request, turn: Turn, _: Gathered) -> Reply:
    """Say what is known of the speaker, of somebody else, or of the household."""
    memory, speaker = turn.deps.memory, turn.speaker
    is_personal = memory.statements.is_personal
    facts = [entry for entry in memory.entries(speaker) if entry.kind is Kind.FACT]
    if request.person:
        facts = list(filter(memory.concerning(request.person), facts))
    elif is_personal(request.text) and speaker.person:
        facts = list(filter(memory.concerning(speaker.person), facts))
    elif is_personal(request.text):
        facts = [fact for fact in facts if not fact.person and is_personal(fact.text)]
    else:
        facts = [fact for fact in facts if fact.person in (None, speaker.person)]
    return _recite(facts[:MOST_LISTED], turn) if facts else turn.say("memory.nothing")


def _recite(entries: list[Entry], turn: Turn) -> Reply:
    reply = turn.present("listing", [Item(_recalled(entry, turn)) for entry in entries])
    if any(entry.private_to for entry in entries):
        reply.shares = {"listed": ()}  # so that "add that to the list" can't copy it out
    return replace(reply, facts=tuple(entry.text for entry in entries))


async def async_forget(request: Request, turn: Turn, _: Gathered) -> Reply:
    """Forget what all of the words describe. A near miss, or several things, are asked about."""
    memory, about = turn.deps.memory, _named_person(request.text, turn)
    if not (entries := _to_forget(request, turn, about)):
        nearest = memory.recall(request.text, turn.speaker, about=about, limit=1)
        if not (entries := [match.entry for match in nearest if match.coverage >= RECALL_FROM]):
            return turn.say("memory.nothing_to_forget")
        if not request.confirmed:
            return _ask_to_forget(entries[0], turn)
    facts = sum(entry.kind is Kind.FACT for entry in entries)
    if _may_only_call_off(request, turn):
        request = replace(request, evidence=max(request.evidence, Evidence.INFERRED))
    if len(entries) == 1 and needs_a_yes(request, Risk.CONSEQUENTIAL):
        return _ask_to_forget(entries[0], turn)
    if facts > 1 and not request.confirmed and not request.mention.every:
        asking = turn.ask(Asking.CONFIRMATION, "ask.forget_all", count=facts)
        return replace(asking, facts=turn.thread.facts)
    await memory.async_change(removed=entries)
    return turn.say("memory.forgotten")


def _ask_to_forget(entry: Entry, turn: Turn) -> Reply:
    asking = turn.ask(Asking.CONFIRMATION, "ask.forget_this", text=_said_back(entry, turn))
    return replace(asking, facts=turn.thread.facts)


def _may_only_call_off(request: Request, turn: Turn) -> bool:
    """Notice "forget the milk", said of an item or a device that was just spoken of."""
    terms, listed = turn.deps.memory.statements.terms, " ".join(turn.situation.shared.listed)
    return not turn.thread.facts and bool(terms(request.text) & terms(listed))


def _to_forget(request: Request, turn: Turn, about: str | None) -> list[Entry]:
    memory, speaker = turn.deps.memory, turn.speaker
    if request.intent is Intent.FORGET_LAST:
        return _just_spoken_of(turn)
    if memory.statements.is_personal(request.text) and not memory.statements.terms(request.text):
        return [e for e in memory.entries(speaker) if e.person and e.person == speaker.person]
    return memory.described_by(request.text, speaker, about=about)


def _just_spoken_of(turn: Turn) -> list[Entry]:
    """Return what "that" means. Of two people's facts in the same words, it is the speaker's."""
    speaker = turn.speaker
    same = [e for e in turn.deps.memory.entries(speaker) if e.text in turn.thread.facts]
    return [entry for entry in same if entry.person in (None, speaker.person)] or same


async def async_identify(request: Request, turn: Turn, _: Gathered) -> Reply:
    """Take somebody's word for who they are. It personalizes, and unlocks nothing."""
    turn.thread.claimed_person = request.person
    turn.speaker = turn.speaker.claiming(request.person)
    return turn.say("memory.hello", name=turn.situation.names.person_names[request.person or ""])


def _recalled(entry: Entry, turn: Turn) -> str:
    """Say a moment with its time, as "I've just fed the cat" isn't true for long."""
    text = turn.speech.quoted("memory.recalled", _said_back(entry, turn))
    if entry.kind is Kind.FACT:
        return text
    when = turn.speech.moment(datetime.fromtimestamp(entry.created, UTC))
    return turn.speech.phrase("memory.dated", text=text, when=when)


def _said_back(entry: Entry, turn: Turn) -> str:
    """Word a memory for the person who is listening."""
    statements, text = turn.deps.memory.statements, entry.text.rstrip(".!? ")
    if entry.person in (None, turn.speaker.person) or not statements.is_personal(text):
        return statements.said_back(text)
    name = turn.situation.names.person_names.get(entry.person or "", turn.speech.phrase("somebody"))
    return turn.speech.phrase("memory.quoted", name=name, text=text)


def _named_person(text: str, turn: Turn) -> str | None:
    return next(iter(turn.situation.names.people_in(text)), None)


INTENTS: dict[Intent, Handler] = {
    Intent.REMEMBER: async_remember,
    Intent.REMEMBER_PRIVATELY: async_remember,
    Intent.CORRECT_FACT: async_remember,
    Intent.MAKE_PRIVATE: async_make_private,
    Intent.AMEND_FACT: async_amend,
    Intent.RECALL: async_recall,
    Intent.LIST_FACTS: async_list,
    Intent.FORGET: async_forget,
    Intent.FORGET_LAST: async_forget,
    Intent.IDENTIFY: async_identify,
}
