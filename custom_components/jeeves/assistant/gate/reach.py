"""All that a call can set off, through groups, scenes, scripts and automations.

Core's `entities_in_script` won't do: it can't tell locking a door from unlocking it, counts
what a script only looks at, and leaves out whatever is in a template.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from homeassistant.const import (
    ATTR_ENTITY_ID,
    ATTR_GROUP_ENTITIES,
    ATTR_STATE,
    ENTITY_MATCH_ALL,
    STATE_OFF,
    STATE_ON,
)
from homeassistant.core import HomeAssistant, State, callback
from homeassistant.helpers import config_validation as cv, entity_registry as er
from homeassistant.helpers.target import TargetSelection, async_extract_referenced_entity_ids
from homeassistant.helpers.template import Template

from ...call import Call, described
from ...sequences import async_entity_of
from .labels import GuardLabel, async_label_of
from .script_steps import UNKNOWN, FiredEvent, ScriptAction, actions_in

# Their actions run code or words of the user's, which can do anything.
_OPAQUE = ("python_script", "pyscript", "shell_command", "rest_command", "conversation")
_SWITCHING = ("turn_on", "turn_off", "toggle")
_RUNS = {
    "script": ("turn_on", "toggle", UNKNOWN),
    "automation": ("trigger", UNKNOWN),
    "scene": ("turn_on", UNKNOWN),
}
# A domain and the state that a scene gives it, to the action that leads there.
_LEADS_TO = {
    ("lock", "locked"): "lock",
    ("lock", "unlocked"): "unlock",
    ("cover", "closed"): "close_cover",
    ("cover", "open"): "open_cover",
    ("alarm_control_panel", "disarmed"): "alarm_disarm",
}


@callback
def async_reach(hass: HomeAssistant, call: Call) -> list[Call]:
    """Return a call and all that could follow from it. It errs towards too many."""
    reached, seen = [call], {(call.entity_id, call.service, repr(call.data))}
    for cause in reached:
        for effect in _effects(hass, cause):
            if (key := (effect.entity_id, effect.service, repr(effect.data))) not in seen:
                seen.add(key)
                reached.append(effect)
    return reached


def _effects(hass: HomeAssistant, call: Call) -> Iterable[Call]:
    if call.service in _RUNS.get(call.domain, ()):
        entity = async_entity_of(hass, call.entity_id)
        if scene := getattr(entity, "scene_config", None):
            return _of_states(scene.states)
        if script := getattr(entity, "script", None) or getattr(entity, "action_script", None):
            return _of_script(hass, call.entity_id, script.sequence)
    elif call.domain in _RUNS:
        return ()
    state = hass.states.get(call.entity_id)
    return [described(member, call.service, call.data) for member in _members(state)]


def _members(state: State | None) -> Iterable[str]:
    if state is None:
        return ()
    members = state.attributes.get(ATTR_GROUP_ENTITIES) or state.attributes.get(ATTR_ENTITY_ID)
    return members if isinstance(members, list | tuple | set) else ()


def _of_states(states: Mapping[str, Any]) -> Iterator[Call]:
    """Yield the calls of a scene, whose states may be objects, mappings or bare words."""
    for entity_id, wanted in states.items():
        value = wanted.state if isinstance(wanted, State) else wanted
        if isinstance(value, Mapping):
            value = value.get(ATTR_STATE)
        yield described(entity_id, _leading_to(entity_id.partition(".")[0], value))


def _leading_to(domain: str, value: object) -> str:
    if isinstance(value, bool):
        value = STATE_ON if value else STATE_OFF
    if value in (STATE_ON, STATE_OFF):
        return f"turn_{value}"
    if isinstance(value, str) and value.startswith("armed_"):
        return value.replace("armed", "alarm_arm")
    return _LEADS_TO.get((domain, str(value)), UNKNOWN)


def _of_script(hass: HomeAssistant, owner: str, sequence: list[dict[str, Any]]) -> Iterator[Call]:
    vouched_for = async_label_of(hass, owner) is GuardLabel.NOT_GUARDED
    for step in actions_in(sequence):
        if isinstance(step, FiredEvent):
            yield from _of_event(hass, step)
        elif (seen := _seen_through(hass, step)) is not None:
            yield from seen
        elif not vouched_for:
            yield from _at_worst(hass, step)


def _of_event(hass: HomeAssistant, event: FiredEvent) -> Iterator[Call]:
    """Yield the automations whose triggers mention an event."""
    for entity_id in hass.states.async_entity_ids("automation"):
        config = getattr(async_entity_of(hass, entity_id), "raw_config", None) or {}
        if repr(event.name) in repr([config.get("triggers"), config.get("trigger")]):
            yield described(entity_id, "trigger")


def _seen_through(hass: HomeAssistant, action: ScriptAction) -> Iterable[Call] | None:
    """Return an action's calls, or None if they aren't known until it runs."""
    registry = er.async_get(hass)
    if action.service == "reload":
        return ()
    if action.domain == "script" and action.service not in (*_SWITCHING, UNKNOWN):
        script = registry.async_get_entity_id("script", "script", action.service)
        return [described(script or f"script.{action.service}", "turn_on")]
    if action.domain in _OPAQUE or _has_template(action.target):
        return None
    if action.domain == "scene" and action.service in ("apply", "create"):
        return _of_new_scene(action.data)
    selection = TargetSelection(dict(action.target))
    if not selection.has_any_target:
        return None
    if ENTITY_MATCH_ALL in selection.entity_ids:
        return _calls(hass, action, hass.states.async_entity_ids())
    selection.entity_ids = {
        er.async_resolve_entity_id(registry, named) or named for named in selection.entity_ids
    }
    selected = async_extract_referenced_entity_ids(hass, selection)
    return _calls(hass, action, sorted(selected.referenced | selected.indirectly_referenced))


def _of_new_scene(data: Mapping[str, Any]) -> Iterable[Call] | None:
    states = data.get("entities", {})
    snapshot = cv.ensure_list(data.get("snapshot_entities"))
    if isinstance(states, Template) or _has_template([*states, *snapshot]):
        return None
    return _of_states(dict.fromkeys(snapshot) | states)


def _at_worst(hass: HomeAssistant, action: ScriptAction) -> Iterable[Call]:
    """Return the calls of an action that could be aimed at anything within its power."""
    everything = hass.states.async_entity_ids()
    if action.domain in (*_OPAQUE, "scene"):
        return [described(entity_id, UNKNOWN) for entity_id in everything]
    return _calls(hass, action, everything)


def _calls(hass: HomeAssistant, action: ScriptAction, entity_ids: Iterable[str]) -> Iterator[Call]:
    """Yield an action's call to each of the entities that it works on."""
    registry = er.async_get(hass)
    data = {"position": 0} if action.data.get("position") == 0 else {}
    for entity_id in entity_ids:
        domain, entry = entity_id.partition(".")[0], registry.async_get(entity_id)
        if action.domain in (domain, UNKNOWN):
            yield described(entity_id, action.service, data)
        elif action.domain == "homeassistant":
            switches = action.service in _SWITCHING
            if action.service == UNKNOWN or (
                switches and hass.services.has_service(domain, action.service)
            ):
                yield described(entity_id, action.service)
        elif entry and entry.platform == action.domain:  # an integration's own action
            yield described(entity_id, UNKNOWN)


def _has_template(value: object) -> bool:
    if isinstance(value, Mapping):
        return _has_template(list(value.values()))
    if isinstance(value, list):
        return any(map(_has_template, value))
    return isinstance(value, Template)
