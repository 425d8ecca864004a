"""The rules role: read a rule back, keep it, and list, pause, change or delete it."""

from collections.abc import Sequence
from dataclasses import replace

from homeassistant.exceptions import Unauthorized

from ...rules.book import RuleOrTeaching
from ...rules.rule import Rule
from ...rules.teaching import Teaching
from ...rules.upkeep import async_household
from ..intents import Intent
from ..permissions import Permissions
from ..reply import Asking, Item, RefusedError, Reply, Undo
from ..request import Draft, Request
from ..resolve.premises import SPEAKER
from ..speech import SPOKEN_AT_ONCE
from ..standing import managing
from ..standing.building import async_build
from ..standing.choosing import best_fits
from ..standing.sentences import sentence_of
from ..turn import Gathered, Handler, Turn
from ..understanding.utterance import Utterance
from .clarification import obstacle
from .outcomes import side_effects


async def async_make(request: Request, turn: Turn, _: Gathered) -> Reply:
    """Ask for whatever is missing, read the rule back, and on a yes keep just what was read."""
    if request.confirmed:
        return await async_keep(request.entries, turn)
    for draft in request.drafts:
        if reply := _missing(draft, turn):
            return reply
    rules = [_in_place_of_its_twin(await async_build(d, turn), turn) for d in request.drafts]
    sentences = [rule.sentence for rule in rules] + _warnings(rules, turn)
    reply = turn.ask(Asking.CONFIRMATION, "rules.confirm", rules=" ".join(sentences))
    return replace(reply, about=replace(request, entries=tuple(rules)))


async def async_keep(entries: Sequence[RuleOrTeaching], turn: Turn) -> Reply:
    """Put some entries on disk, and then say so."""
    book = turn.deps.rulebook
    before = [old for entry in entries if (old := book.get(entry.id))]
    await _async_require(before, turn)
    await book.async_change(entries, before)
    undo = Undo(added_entries=list(entries), removed_entries=before)
    return replace(turn.say("rules.kept"), undo=undo, results=_items(entries, turn))


def _missing(draft: Draft, turn: Turn) -> Reply | None:
    """Return the refusal or the question that has to come first."""
    for part in sorted(draft.parts, key=lambda part: not part.problem):
        if reply := obstacle(part, turn):
            return replace(reply, asking=reply.asking and Asking.RULE)
    household = async_household(turn.deps.hass)
    is_about_the_speaker = any(SPEAKER in part.people for part in draft.parts)
    if is_about_the_speaker and not turn.speaker.person and len(household) > 1:
        names = [turn.situation.names.person_names.get(person, "") for person in household]
        return turn.ask(Asking.RULE, "rules.ask_who", options=turn.speech.join(names, "or"))
    if not draft.has_a_cause:
        return turn.ask(Asking.RULE, "ask.what_time" if draft.when.weekdays else "rules.ask_event")
    if not (draft.actions or draft.base):
        return turn.ask(Asking.RULE, "rules.ask_actions")
    if any(action.when.for_a_while for action in draft.actions) and not draft.when.length_s:
        return turn.ask(Asking.RULE, "ask.how_long")
    return None


def _in_place_of_its_twin(rule: Rule, turn: Turn) -> Rule:
    """Keep a rule that is said twice from running twice."""
    rules = turn.deps.rulebook.rules
    twins = (
        old.id
        for old in rules.values()
        if old.sentence == rule.sentence and old.entity_ids == rule.entity_ids
    )
    return rule if rule.id in rules else replace(rule, id=next(twins, rule.id))


def _warnings(rules: Sequence[Rule], turn: Turn) -> list[str]:
    """Say what a scene or a script among the actions could do."""
    calls = [call for rule in rules for step in rule.steps for call in step.commands]
    effects = side_effects(calls, turn)
    return [turn.speech.say("rules.could", effects=effects)] if effects else []


async def async_list(request: Request, turn: Turn, _: Gathered) -> Reply:
    """Read out the rules or the taught words, a few at a time."""
    kind = Rule if request.intent is Intent.LIST_RULES else Teaching
    entries = [entry for entry in await _async_visible(turn) if isinstance(entry, kind)]
    if not entries:
        return turn.say("rules.none" if kind is Rule else "rules.none_taught")
    if request.text and not (entries := best_fits(request.text, entries, turn)[0]):
        return turn.say("rules.none_such")
    reply = turn.say("rules.listing", count=len(entries), rules=_read_out(entries, turn))
    return replace(reply, results=_items(entries, turn))


async def async_manage(request: Request, turn: Turn, gathered: Gathered) -> Reply:
    """Find the entries that are meant, and delete, pause, resume or change them."""
    entries, is_sure = await _async_meant(request, turn)
    await _async_require(entries, turn)
    about = replace(request, entries=tuple(entries))
    if len(entries) > 1 and not request.mention.every:
        reply = turn.ask(Asking.RULE, "rules.ask_which", rules=_read_out(entries, turn))
        return replace(reply, about=about, results=_items(entries, turn))
    rules = [entry for entry in entries if isinstance(entry, Rule)]
    if request.intent is Intent.CHANGE_RULE:
        return await _async_change(rules[0], request, turn, gathered)
    verb, sentences = request.intent.verb, [sentence_of(entry, turn) for entry in entries]
    said = (
        sentences[0] if len(entries) == 1 else turn.speech.say("rules.several", count=len(entries))
    )
    is_grave = request.intent is Intent.DELETE_RULE or (
        request.intent is Intent.RESUME_RULE and any(rule.guarded for rule in rules)
    )
    if (is_grave or not is_sure) and not request.confirmed:
        reply = turn.ask(
            Asking.CONFIRMATION, f"rules.confirm_{verb}", rules=said, count=len(entries)
        )
        return replace(reply, about=about)
    if request.intent is Intent.DELETE_RULE:
        await managing.async_delete(turn.deps, entries)
        return replace(turn.say("rules.done.delete"), undo=Undo(removed_entries=entries))
    change = managing.async_pause if request.intent is Intent.PAUSE_RULE else managing.async_resume
    await change(turn.deps, rules)
    reply = turn.say(f"rules.done.{verb}", rules=said)
    return replace(reply, undo=Undo(removed_entries=entries), results=_items(entries, turn))


async def _async_change(rule: Rule, request: Request, turn: Turn, gathered: Gathered) -> Reply:
    draft = Draft(base=rule)
    words = request.items[0] if request.items else ""
    if change := Utterance.of(words, turn.situation).as_amendment(draft):
        changed = Request(Intent.MAKE_RULE, drafts=(draft.updated(change),))
        reply = await async_make(changed, turn, gathered)
        return replace(reply, about=reply.about or changed)
    reply = turn.ask(Asking.RULE, "rules.ask_change", rule=sentence_of(rule, turn))
    return replace(reply, about=Request(Intent.MAKE_RULE, drafts=(draft,)))


async def _async_meant(request: Request, turn: Turn) -> tuple[list[RuleOrTeaching], bool]:
    """Return the entries that a request could be about, and whether its words all fit them."""
    visible = {entry.id: entry for entry in await _async_visible(turn)}
    says_which = request.text or request.entries or request.mention.refers
    may_be_taught_words = request.intent is Intent.DELETE_RULE and says_which
    if not may_be_taught_words:
        visible = {key: entry for key, entry in visible.items() if isinstance(entry, Rule)}
    listed = [item.entry_id for item in turn.thread.bucket.results]
    means_the_list = not request.text and (request.mention.refers or not request.mention.every)
    ids: Sequence[str | None] = list(visible)
    if request.entries:
        ids = [entry.id for entry in request.entries]
    elif listed and means_the_list:
        ids = listed
    entries, is_sure = [visible[key] for key in ids if key in visible], True
    if request.text and not request.confirmed:
        entries, is_sure = best_fits(request.text, entries, turn)
    if not request.confirmed:
        entries = request.mention.pick(entries)
    if request.intent in (Intent.PAUSE_RULE, Intent.RESUME_RULE):
        resuming = request.intent is Intent.RESUME_RULE
        affected = [e for e in entries if isinstance(e, Rule) and bool(e.paused) == resuming]
        entries = [*affected] or entries
    if not entries:
        raise RefusedError("rules.none_such")
    return entries, is_sure


async def _async_visible(turn: Turn) -> list[RuleOrTeaching]:
    return managing.visible(turn.deps, await Permissions.async_of(turn.deps.home, turn.context))


async def _async_require(entries: Sequence[RuleOrTeaching], turn: Turn) -> None:
    permissions = await Permissions.async_of(turn.deps.home, turn.context)
    if not all(managing.may_change(entry, permissions) for entry in entries):
        raise Unauthorized(context=turn.context)


def _said(entry: RuleOrTeaching, turn: Turn) -> str:
    sentence = sentence_of(entry, turn)
    is_paused = isinstance(entry, Rule) and entry.paused
    return turn.speech.say("rules.paused", rule=sentence) if is_paused else sentence


def _read_out(entries: Sequence[RuleOrTeaching], turn: Turn) -> str:
    sentences = [_said(entry, turn) for entry in entries[:SPOKEN_AT_ONCE]]
    if (rest := len(entries) - SPOKEN_AT_ONCE) > 0:
        sentences.append(turn.speech.say("rules.more", count=rest))
    return " ".join(sentences)


def _items(entries: Sequence[RuleOrTeaching], turn: Turn) -> list[Item]:
    return [Item(_said(entry, turn).rstrip("."), entry_id=entry.id) for entry in entries]


async def async_cannot_watch(request: Request, turn: Turn, _: Gathered) -> Reply:
    """Say what it was that can't be waited for."""
    if not request.items:
        return turn.refuse("cannot_wait_for")
    return turn.refuse("rules.cannot_watch", event=request.items[0])


INTENTS: dict[Intent, Handler] = {
    Intent.MAKE_RULE: async_make,
    Intent.LIST_RULES: async_list,
    Intent.LIST_TAUGHT: async_list,
    Intent.CHANGE_RULE: async_manage,
    Intent.PAUSE_RULE: async_manage,
    Intent.RESUME_RULE: async_manage,
    Intent.DELETE_RULE: async_manage,
    Intent.CONDITIONAL: async_cannot_watch,
}
