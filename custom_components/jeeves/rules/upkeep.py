"""Keep rules in step with the entities that they name, and report those that were stopped."""

from collections.abc import Collection
from dataclasses import replace
from datetime import timedelta
import time

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.helpers import entity_registry as er, issue_registry as ir
from homeassistant.helpers.event import async_track_time_interval

from ..const import DOMAIN, MINUTE
from ..wording import as_markdown_text
from .book import Rulebook, RuleOrTeaching
from .rule import Pause, Rule

ISSUE = "rule_stopped_"
# An entity with no registry entry shows only by its state, which a slow integration sets late.
LOOK_EVERY_S = 15 * MINUTE
_REPORTED = (Pause.DEVICE_GONE, Pause.LOOP, Pause.TOO_OFTEN)


class Upkeep:
    """Follows a renamed entity, and pauses a rule for as long as its device is gone."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry, book: Rulebook) -> None:
        """Catch up with what happened while Jeeves wasn't running, and follow from there."""
        self._hass = hass
        self._book = book
        self._registry = er.async_get(hass)
        self._report(book.rules.values())
        interval = timedelta(seconds=LOOK_EVERY_S)
        for stop in (
            book.async_listen(self._report),
            hass.bus.async_listen(er.EVENT_ENTITY_REGISTRY_UPDATED, self._updated, _bears_on_rules),
            async_track_time_interval(hass, self._look, interval, cancel_on_shutdown=True),
        ):
            entry.async_on_unload(stop)
        self._review([rule for rule in book.rules.values() if self._new_ids(rule)])

    @callback
    def _updated(self, event: Event[er.EventEntityRegistryUpdatedData]) -> None:
        named = {event.data["entity_id"], event.data.get("old_entity_id")}
        rules = self._book.rules.values()
        self._review([rule for rule in rules if not named.isdisjoint(rule.registry_ids)])

    @callback
    def _look(self, _: object) -> None:
        self._review(self._book.rules.values())
        now = time.time()
        over = [rule for rule in self._book.rules.values() if rule.ends and rule.ends < now]
        if over:
            self._book.async_impose(remove=over)

    def _review(self, rules: Collection[Rule]) -> None:
        people = async_household(self._hass) if self._hass.is_running else []
        reviewed = ((rule, self._reviewed(rule.with_household(people))) for rule in rules)
        if changed := [new for old, new in reviewed if new != old]:
            self._book.async_impose(changed)

    def _reviewed(self, rule: Rule) -> Rule:
        if new_ids := self._new_ids(rule):
            rule = rule.renamed(new_ids)
        if rule.paused not in (None, Pause.DEVICE_GONE):
            return rule
        return replace(rule, paused=Pause.DEVICE_GONE if async_missing(self._hass, rule) else None)

    def _new_ids(self, rule: Rule) -> dict[str, str]:
        entries = {old: self._registry.async_get(key) for old, key in rule.registry_ids.items()}
        return {old: now.entity_id for old, now in entries.items() if now and now.entity_id != old}

    def _report(self, entries: Collection[RuleOrTeaching]) -> None:
        for rule_id in (entry.id for entry in entries if isinstance(entry, Rule)):
            rule = self._book.rules.get(rule_id)
            if not rule or rule.paused not in _REPORTED:
                ir.async_delete_issue(self._hass, DOMAIN, ISSUE + rule_id)
                continue
            ir.async_create_issue(
                self._hass,
                DOMAIN,
                ISSUE + rule_id,
                is_fixable=False,
                severity=ir.IssueSeverity.WARNING,
                translation_key=f"rule_{rule.paused}",
                translation_placeholders={
                    "rule": as_markdown_text(rule.sentence),
                    "entities": as_markdown_text(", ".join(async_missing(self._hass, rule))),
                },
            )


@callback
def async_household(hass: HomeAssistant) -> list[str]:
    """Return the people whose comings and goings can be seen."""
    return sorted(
        state.entity_id
        for state in hass.states.async_all("person")
        if state.attributes.get("device_trackers")
        or state.state not in (STATE_UNKNOWN, STATE_UNAVAILABLE)
    )


@callback
def async_missing(hass: HomeAssistant, rule: Rule) -> list[str]:
    """Return those of a rule's entities that were deleted or disabled."""

    def is_missing(entity_id: str) -> bool:
        if entry := er.async_get(hass).async_get(entity_id):
            return entry.disabled
        return entity_id in rule.registry_ids or hass.states.get(entity_id) is None

    return sorted(filter(is_missing, rule.entity_ids))


@callback
def _bears_on_rules(data: er.EventEntityRegistryUpdatedData) -> bool:
    return data["action"] != "update" or not {"entity_id", "disabled_by"}.isdisjoint(
        data["changes"]
    )
