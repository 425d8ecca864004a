"""Watch for each rule that isn't paused, and have it carried out."""

import asyncio
from collections.abc import Awaitable, Callable, Collection
from dataclasses import replace
import time

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import EVENT_HOMEASSISTANT_STOP
from homeassistant.core import Context, HomeAssistant, callback
from homeassistant.helpers.start import async_at_started

from .book import Rulebook, RuleOrTeaching
from .brake import Brake
from .rule import Pause, Rule
from .watch import RuleWatch

type CarryOut = Callable[[Rule, Context], Awaitable[None]]


class Runner:
    """Keeps its watches in step with the rulebook."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry, book: Rulebook) -> None:
        """Get ready. Nothing runs before `async_start`."""
        self._hass = hass
        self._entry = entry
        self._book = book
        self._brake = Brake()
        self._watches: dict[str, RuleWatch] = {}
        self._lock = asyncio.Lock()
        self._carry_out: CarryOut | None = None

    @callback
    def async_start(self, carry_out: CarryOut) -> None:
        """Begin, once Home Assistant has started and its devices are there."""

        async def started(_: HomeAssistant) -> None:
            self._carry_out = carry_out
            await self._async_follow(list(self._book.rules), counting=self._book.counting)

        for stop in (
            async_at_started(self._hass, started),
            self._book.async_listen(self._changed),
            self._hass.bus.async_listen(EVENT_HOMEASSISTANT_STOP, self._async_stop),
            self._async_stop,
        ):
            self._entry.async_on_unload(stop)

    async def _async_stop(self, *_: object) -> None:
        if self._carry_out:
            self._carry_out = None
            counting = {key for key, watch in self._watches.items() if watch.is_counting}
            self._book.async_note_counting(counting)
        async with self._lock:
            while self._watches:
                self._watches.popitem()[1].async_stop()
        await self._book.async_flush()

    @callback
    def _changed(self, entries: Collection[RuleOrTeaching]) -> None:
        if rule_ids := [entry.id for entry in entries if isinstance(entry, Rule)]:
            following = self._async_follow(rule_ids, counting=rule_ids)
            self._entry.async_create_task(self._hass, following, eager_start=False)

    async def _async_follow(self, rule_ids: list[str], *, counting: Collection[str]) -> None:
        """Attach some rules afresh, as the rulebook now has them."""
        async with self._lock:
            for rule_id in rule_ids:
                self._brake.release(rule_id)
                if old := self._watches.pop(rule_id, None):
                    old.async_stop()
                rule = self._book.rules.get(rule_id)
                if rule and not rule.paused and self._carry_out:
                    self._watches[rule_id] = watch = RuleWatch(self._hass, rule, self._due)
                    await watch.async_start(counting=rule_id in counting)
                    await asyncio.sleep(0)

    @callback
    def _due(self, rule: Rule, cause: Context | None) -> None:
        if not self._carry_out or self._book.rules.get(rule.id) is not rule:
            return
        # Rules that wait before they act can't race, and may be meant to take turns.
        is_prompt = cause and rule.event and not rule.event.for_s
        causes = self._brake.chain(cause.id, cause.parent_id) if cause and is_prompt else ()
        if looping := self._brake.loop(rule.id, causes):
            self._pause(looping, Pause.LOOP)
        elif self._brake.is_too_often(rule.id, time.monotonic()):
            self._pause({rule.id}, Pause.TOO_OFTEN)
        else:
            context = Context(parent_id=(cause or Context()).id)
            self._brake.note(rule.id, context.id, causes, time.monotonic())
            self._book.async_note_run(rule)
            if rule.once:
                self._book.async_impose(remove=[rule])
            running = self._async_run(rule, context, self._carry_out)
            self._entry.async_create_task(self._hass, running, eager_start=False)

    async def _async_run(self, rule: Rule, context: Context, carry_out: CarryOut) -> None:
        if rule.once:  # across a crash, a device is better not moved twice
            await self._book.async_flush()
        await carry_out(rule, context)

    def _pause(self, rule_ids: set[str], why: Pause) -> None:
        rules = filter(None, map(self._book.rules.get, rule_ids))
        self._book.async_impose([replace(rule, paused=why) for rule in rules])
