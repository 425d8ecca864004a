"""One rule, attached through Home Assistant's own helpers."""

from collections.abc import Callable
from contextvars import copy_context
from datetime import timedelta
from functools import partial
import logging
from typing import Any

from homeassistant.core import CALLBACK_TYPE, Context, HomeAssistant, callback
from homeassistant.helpers import condition, config_validation as cv, trigger
from homeassistant.helpers.event import async_track_same_state
from homeassistant.helpers.trace import trace_clear
from homeassistant.util import dt as dt_util

from ..const import DOMAIN
from . import core_config
from .core_config import Config
from .rule import FINISHED, Rule

_LOGGER = logging.getLogger(__name__)


class RuleWatch:
    """Calls back whenever a rule is set off and its conditions hold."""

    def __init__(
        self, hass: HomeAssistant, rule: Rule, due: Callable[[Rule, Context | None], None]
    ) -> None:
        """Get ready. `due` is given the context of the change, if there was one."""
        self.rule = rule
        self._hass = hass
        self._due = due
        self._stops: list[CALLBACK_TYPE] = []
        self._conditions: condition.ConditionsChecker | None = None
        self._event_holds: condition.ConditionsChecker | None = None
        self._counting = False

    async def async_start(self, *, counting: bool) -> None:
        """Attach it. With `counting`, a door that is open already counts as just opened."""
        hass, rule, event = self._hass, self.rule, self.rule.event
        self._conditions = await self._async_checker(core_config.conditions(rule))
        triggers = cv.TRIGGER_SCHEMA(core_config.triggers(rule))
        triggers = await trigger.async_validate_trigger_config(hass, triggers)
        detach = await trigger.async_initialize_triggers(
            hass, triggers, self._triggered, DOMAIN, rule.id, _log
        )
        self._stops += filter(None, [detach])
        # A machine that is idle has not just finished.
        if event and event.for_s and event.word != FINISHED:
            self._event_holds = await self._async_checker([core_config.holds(event)])
            self._counting = counting and self._still_holds()
        if event and self._counting:
            counted = callback(partial(self._triggered, {"trigger": {}}))
            length = timedelta(seconds=event.for_s)
            self._stops.append(
                async_track_same_state(hass, length, counted, self._counts_on, event.entity_ids)
            )

    @callback
    def async_stop(self) -> None:
        """Detach it."""
        while self._stops:
            self._stops.pop()()

    @property
    def is_counting(self) -> bool:
        """Tell whether its event has begun, and has yet to last long enough."""
        if not (event := self.rule.event) or not self._still_holds():
            return False
        states = filter(None, map(self._hass.states.get, event.entity_ids))
        since = dt_util.utcnow() - timedelta(seconds=event.for_s)
        return self._counting or any(state.last_changed > since for state in states)

    async def _async_checker(self, configs: list[Config]) -> condition.ConditionsChecker:
        hass = self._hass
        valid = [
            await condition.async_validate_condition_config(hass, each)
            for each in cv.CONDITIONS_SCHEMA(configs)
        ]
        checker = await condition.async_conditions_from_config(hass, valid, _LOGGER, self.rule.id)
        self._stops.append(checker.async_unload)
        return checker

    def _still_holds(self) -> bool:
        return _passes(self._event_holds, {})

    @callback
    def _counts_on(self, *_: object) -> bool:
        self._counting = self._still_holds()
        return self._counting

    @callback
    def _triggered(self, variables: dict[str, Any], context: Context | None = None) -> None:
        self._counting = False
        if _passes(self._conditions, variables):
            self._due(self.rule, context)


def _passes(checker: condition.ConditionsChecker | None, variables: dict[str, Any]) -> bool:
    """Check some conditions, outside the trace of whichever automation made the change."""

    def check(checker: condition.ConditionsChecker) -> bool:
        trace_clear()
        return checker.async_check(variables=variables)

    return checker is not None and copy_context().run(check, checker)


def _log(level: int, message: str, **details: Any) -> None:
    _LOGGER.log(level, "%s a rule", message, **details)
