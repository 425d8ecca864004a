"""Who may see and change which rule, which is the same by speech, action and panel."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from homeassistant.auth.permissions.const import POLICY_CONTROL, POLICY_READ

from ...errors import refusal
from ...rules.book import RuleOrTeaching
from ...rules.rule import Pause, Rule
from ...rules.upkeep import async_missing
from ..dependencies import Dependencies
from ..permissions import AGENT, Permissions


def visible(deps: Dependencies, permissions: Permissions) -> list[RuleOrTeaching]:
    """Return the rules and then the taught words that name nothing which the user can't read."""
    book = deps.rulebook
    return [
        entry
        for entry in book.entries()
        if all(permissions.on_entity(each, POLICY_READ) for each in _named(entry, deps))
    ]


def may_change(entry: RuleOrTeaching, permissions: Permissions) -> bool:
    """Tell whether the user may control all that an entry does. An alias is an admin's."""
    if isinstance(entry, Rule):
        allowed = all(permissions.on_entity(each, POLICY_CONTROL) for each in entry.commanded)
    else:
        allowed = not entry.is_alias or bool(permissions.user and permissions.user.is_admin)
    return allowed and permissions.on(AGENT, POLICY_CONTROL)


async def async_delete(deps: Dependencies, entries: Collection[RuleOrTeaching]) -> None:
    """Delete some entries."""
    await deps.rulebook.async_change(remove=entries)
    await _async_call_off(deps, entries)


async def async_pause(deps: Dependencies, rules: Collection[Rule]) -> None:
    """Pause some rules."""
    await deps.rulebook.async_change([replace(rule, paused=Pause.BY_HAND) for rule in rules])
    await _async_call_off(deps, rules)


async def async_resume(deps: Dependencies, rules: Collection[Rule]) -> None:
    """Resume some rules, unless one has lost a device."""
    if missing := [entity_id for rule in rules for entity_id in async_missing(deps.hass, rule)]:
        raise refusal("rule_device_gone", entities=", ".join(missing))
    await deps.rulebook.async_change([replace(rule, paused=None) for rule in rules if rule.paused])


async def _async_call_off(deps: Dependencies, entries: Iterable[RuleOrTeaching]) -> None:
    """Cancel the steps that were put off. What has begun still gets its end."""
    ids = {entry.id for entry in entries}
    if waiting := [job for job in deps.schedule.upcoming() if job.id.partition("-")[0] in ids]:
        await deps.schedule.async_change(remove=waiting)


def _named(entry: RuleOrTeaching, deps: Dependencies) -> Iterable[str]:
    if isinstance(entry, Rule):
        return entry.entity_ids
    return filter(None, [entry.async_entity_id(deps.hass)])
