"""Rules and taught words for the actions and the panel, where there is no conversation."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from homeassistant.core import Context

from ...errors import refusal
from ...home.explanation import moment
from ...rules.automation import as_automation
from ...rules.book import RuleOrTeaching
from ...rules.core_config import Config
from ...rules.rule import Rule
from ...rules.teaching import Teaching
from ..assistant import Assistant
from ..dialogue.route import Route
from ..intents import Intent
from ..permissions import Permissions
from ..reply import Asking, RefusedError
from ..request import Draft, Request
from ..roles.teaching import phrase
from ..router import is_too_long
from ..serving import async_serve
from ..thread import Thread
from ..turn import Turn
from ..understanding.utterance import Utterance
from . import managing
from .sentences import sentence_of, words_of

WORDED_PER_TURN = 50


@dataclass(frozen=True, slots=True)
class Desk:
    """What one user can see and do."""

    turn: Turn
    permissions: Permissions

    @classmethod
    async def async_open(cls, assistant: Assistant, context: Context) -> Self:
        """Look the user up. Written words are in the home's language, and are said in no room."""
        deps = assistant.deps
        turn = await assistant.async_turn("", deps.hass.config.language, context, Thread(""))
        turn = replace(turn, situation=replace(turn.situation, area_id=None))
        return cls(turn, await Permissions.async_of(deps.home, context))

    async def async_listing(self) -> dict[str, Any]:
        """Describe every entry that the user may see."""
        listing: dict[str, Any] = {"rules": [], "words": []}
        for count, entry in enumerate(managing.visible(self.turn.deps, self.permissions), 1):
            listing["rules" if isinstance(entry, Rule) else "words"].append(self.describe(entry))
            if not count % WORDED_PER_TURN:
                await asyncio.sleep(0)
        return listing

    def describe(self, entry: RuleOrTeaching) -> dict[str, Any]:
        """Put an entry into plain data."""
        common = {
            "id": entry.id,
            "sentence": sentence_of(entry, self.turn),
            "may_change": managing.may_change(entry, self.permissions),
        }
        if isinstance(entry, Teaching):
            return common | {"kind": entry.kind.value, "said": entry.said, "meaning": entry.meaning}
        last_run = moment(self.turn.deps.rulebook.last_runs.get(entry.id))
        return common | {"once": entry.once, "paused": entry.paused, "last_run": last_run}

    def entry(self, entry_id: str) -> RuleOrTeaching:
        """Return an entry that the user may change."""
        if not (entry := self.turn.deps.rulebook.get(entry_id)):
            raise refusal("unknown_rule")
        if not managing.may_change(entry, self.permissions):
            raise refusal("not_allowed")
        return entry

    def rule(self, rule_id: str) -> Rule:
        """Return a rule that the user may change."""
        if not isinstance(rule := self.entry(rule_id), Rule):
            raise refusal("unknown_rule")
        return rule

    async def async_draft(self, text: str, rule_id: str | None) -> list[Rule]:
        """Return what a sentence comes to. For a rule that exists, it may be just the change."""
        base = self.rule(rule_id) if rule_id else None
        turn = replace(self.turn, text=text, thread=Thread(""))
        request = Request(Intent.TOO_LONG) if is_too_long(turn) else _as_rule(turn, base)
        served, question = await async_serve(Route([request]), turn), turn.thread.question
        if not question or question.asking is not Asking.CONFIRMATION:
            raise refusal("rule_not_made", reason=served.speech)
        first, *others = (each for each in question.request.entries if isinstance(each, Rule))
        rules = [replace(first, id=base.id) if base else first, *others]
        user = self.permissions.user
        if any(rule.guarded for rule in rules) and not (user and user.is_admin):
            raise refusal("rule_needs_a_yes")
        return rules

    def phrase(self, said: str, meaning: str) -> Teaching:
        """Return a phrase, if its meaning is understood."""
        try:
            if any(is_too_long(replace(self.turn, text=text)) for text in (said, meaning)):
                raise RefusedError("too_long")  # noqa: TRY301
            return phrase(said, meaning, self.turn, self.permissions)
        except RefusedError as error:
            reason = self.turn.speech.say(error.key, **error.values)
            raise refusal("rule_not_made", reason=reason) from None

    def automation(self, rule_id: str, agent_id: str) -> Config:
        """Return a rule as an automation."""
        rule = self.rule(rule_id)
        rule = replace(rule, sentence=sentence_of(rule, self.turn))
        return as_automation(rule, agent_id, lambda step: words_of(step, rule, self.turn))

    async def async_keep(self, entries: Sequence[RuleOrTeaching]) -> None:
        """Put some entries on disk."""
        book = self.turn.deps.rulebook
        await book.async_change(entries, [self.entry(e.id) for e in entries if book.get(e.id)])

    async def async_pause(self, rule_id: str) -> None:
        """Pause a rule."""
        await managing.async_pause(self.turn.deps, [self.rule(rule_id)])

    async def async_resume(self, rule_id: str) -> None:
        """Resume a rule."""
        await managing.async_resume(self.turn.deps, [self.rule(rule_id)])

    async def async_delete(self, entry_id: str) -> None:
        """Delete a rule or some taught words."""
        await managing.async_delete(self.turn.deps, [self.entry(entry_id)])


def _as_rule(turn: Turn, base: Rule | None) -> Request:
    """Read a sentence as nothing but a rule, so that no command in it is carried out."""
    heard = Utterance.of(turn.text, turn.situation)
    request = heard.request
    is_whole = request.drafts and all(d.has_a_cause and d.actions for d in request.drafts)
    if base and not is_whole and (change := heard.as_amendment(Draft(base=base))):
        return Request(Intent.MAKE_RULE, drafts=(Draft(base=base).updated(change),))
    return (
        request
        if request.intent in (Intent.MAKE_RULE, Intent.CONDITIONAL)
        else Request(Intent.UNCLEAR)
    )
