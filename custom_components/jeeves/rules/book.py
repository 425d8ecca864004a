"""Keep rules and taught words on disk."""

import asyncio
from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace
from functools import partial
import time
from typing import Self

from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers import entity_registry as er

from ..const import MINUTE
from ..errors import refusal
from ..storage import RecordStore, Timestamp
from .rule import Pause, Rule
from .teaching import Taught, Teaching, async_set_alias

VERSION = 1
MAX_RULES, MAX_TEACHINGS = 2_000, 1_000
SAVE_RUNS_WITHIN_S = 15 * MINUTE

type RuleOrTeaching = Rule | Teaching
type RulesListener = Callable[[Collection[RuleOrTeaching]], None]  # takes what was put or removed


@dataclass(slots=True)
class RulesRecord:
    """Every rule, and all that was taught."""

    rules: list[Rule] = field(default_factory=list)
    teachings: list[Teaching] = field(default_factory=list)
    last_runs: dict[str, Timestamp] = field(default_factory=dict)
    counting: list[str] = field(default_factory=list)  # rules part-way through "for ten minutes"


def rules_store(hass: HomeAssistant) -> RecordStore[RulesRecord]:
    """Return the file that they are kept in."""
    return RecordStore(hass, "rules", RulesRecord, version=VERSION)


class Rulebook:
    """The rules and the taught words, by id and oldest first."""

    def __init__(
        self, hass: HomeAssistant, store: RecordStore[RulesRecord], record: RulesRecord
    ) -> None:
        """Wrap what was loaded."""
        self.rules = {rule.id: rule for rule in record.rules}
        self.teachings = {teaching.id: teaching for teaching in record.teachings}
        self.last_runs = record.last_runs
        self.counting = set(record.counting)
        self._hass = hass
        self._store = store
        self._lock = asyncio.Lock()
        self._listeners: list[RulesListener] = []
        self._unsaved = False

    @classmethod
    async def async_load(cls, hass: HomeAssistant) -> Self:
        """Read the file."""
        store = rules_store(hass)
        return cls(hass, store, await store.async_read() or RulesRecord())

    @callback
    def async_listen(self, listener: RulesListener) -> CALLBACK_TYPE:
        """Hear of every change, and of every run."""
        self._listeners.append(listener)
        return partial(self._listeners.remove, listener)

    def get(self, entry_id: str) -> RuleOrTeaching | None:
        """Return a rule or a teaching."""
        return self.rules.get(entry_id) or self.teachings.get(entry_id)

    def entries(self) -> list[RuleOrTeaching]:
        """Return the rules, and then the teachings."""
        return [*self.rules.values(), *self.teachings.values()]

    def taught(self, kind: Taught, language: str) -> dict[str, Teaching]:
        """Return one kind of a language's teachings, by their keys."""
        return {
            each.key: each
            for each in self.teachings.values()
            if each.kind is kind and each.language == language
        }

    async def async_change(
        self, put: Collection[RuleOrTeaching] = (), remove: Collection[RuleOrTeaching] = ()
    ) -> None:
        """Add or replace some entries, and remove others. It returns once that is on disk."""
        async with self._lock:
            rules, teachings = self._with(put, remove)
            if len(rules) > MAX_RULES or len(teachings) > MAX_TEACHINGS:
                raise refusal("rule_limits", rules=str(MAX_RULES), words=str(MAX_TEACHINGS))
            await self._store.async_write(self._record(rules, teachings))
            self._take(put, remove)

    @callback
    def async_impose(self, put: Collection[Rule] = (), remove: Collection[Rule] = ()) -> None:
        """Make a change that holds at once, and even if the disk won't take it."""
        self._take(put, remove)
        self._async_save_within(0)

    @callback
    def async_note_run(self, rule: Rule) -> None:
        """Note that a rule has just run."""
        self.last_runs[rule.id] = time.time()
        self._async_save_within(SAVE_RUNS_WITHIN_S)
        self._tell(())

    @callback
    def async_note_counting(self, rule_ids: set[str]) -> None:
        """Note the rules whose count is to be taken up after a restart."""
        if rule_ids != self.counting:
            self.counting = rule_ids
            self._async_save_within(SAVE_RUNS_WITHIN_S)

    async def async_flush(self) -> None:
        """Write what is waiting to be written."""
        async with self._lock:
            if self._unsaved:
                self._unsaved = False
                await self._store.async_save(self.snapshot())

    async def async_adopt(self, copy: RulesRecord) -> int:
        """Take over another install's entries, and count them. Its rules wait to be resumed."""
        rules = [
            replace(rule, paused=Pause.RESTORED, guarded=False, user_id=None) for rule in copy.rules
        ]
        teachings = [replace(each, is_alias=False, user_id=None) for each in copy.teachings]
        entries: list[RuleOrTeaching] = [*rules, *teachings]
        new = [entry for entry in entries if not self.get(entry.id)]
        await self.async_change(new)
        return len(new)

    def snapshot(self) -> RulesRecord:
        """Return all that is kept, as of now."""
        return self._record(self.rules, self.teachings)

    def _record(self, rules: dict[str, Rule], teachings: dict[str, Teaching]) -> RulesRecord:
        runs = {key: at for key, at in self.last_runs.items() if key in rules}
        return RulesRecord([*rules.values()], [*teachings.values()], runs, sorted(self.counting))

    def _with(
        self, put: Collection[RuleOrTeaching], remove: Collection[RuleOrTeaching]
    ) -> tuple[dict[str, Rule], dict[str, Teaching]]:
        rules, teachings = dict(self.rules), dict(self.teachings)
        for entry in remove:
            rules.pop(entry.id, None)
            teachings.pop(entry.id, None)
        for entry in put:
            if isinstance(entry, Rule):
                rules[entry.id] = self._pinned(entry)
            else:
                teachings[entry.id] = entry
        return rules, teachings

    def _pinned(self, rule: Rule) -> Rule:
        """Note the registry's ids of a rule's entities. One that has gone keeps its last."""
        entries = filter(None, map(er.async_get(self._hass).async_get, rule.entity_ids))
        return replace(rule, registry_ids=rule.registry_ids | {e.entity_id: e.id for e in entries})

    def _take(self, put: Collection[RuleOrTeaching], remove: Collection[RuleOrTeaching]) -> None:
        self.rules, self.teachings = self._with(put, remove)
        for entries, present in ((remove, False), (put, True)):
            for entry in entries:
                if isinstance(entry, Teaching):
                    async_set_alias(self._hass, entry, present=present)
        if self._unsaved:  # a write takes the place of any that was put off
            self._async_save_within(0)
        self._tell([*put, *remove])

    def _tell(self, changed: Collection[RuleOrTeaching]) -> None:
        for listener in list(self._listeners):
            listener(changed)

    def _async_save_within(self, seconds: float) -> None:
        def saved() -> RulesRecord:
            self._unsaved = False
            return self.snapshot()

        self._unsaved = True
        self._store.async_write_within(seconds, saved)
