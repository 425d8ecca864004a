"""The actions that a script could take, down every branch."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
import re
from typing import Any

from homeassistant.const import ATTR_DEVICE_ID, ATTR_ENTITY_ID
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.template import Template

UNKNOWN = "?"  # a domain or an action that a template chooses

_TARGET_FIELDS = tuple(map(str, cv.TARGET_SERVICE_FIELDS))
_BRANCHES = ("sequence", "then", "else", "default", "choose", "parallel", "repeat")
_FIXED_DOMAIN = re.compile(r"\s*(\w+)\.")
# What device actions are called as ordinary actions, where that differs.
_DEVICE_ACTIONS = {"cover": "{}_cover", "alarm_control_panel": "alarm_{}"}


@dataclass(frozen=True, slots=True)
class ScriptAction:
    """A step that calls an action. Its target and data may hold templates."""

    domain: str
    service: str
    target: Mapping[str, Any]
    data: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class FiredEvent:
    """A step that fires an event."""

    name: str


def actions_in(sequence: Iterable[dict[str, Any]]) -> Iterator[ScriptAction | FiredEvent]:
    """Yield what a validated sequence could do, whatever its conditions."""
    for step in sequence:
        if step.get("enabled") is False:
            continue
        if branches := [step[key] for key in _BRANCHES if key in step]:
            for branch in branches:
                yield from actions_in(cv.ensure_list(branch))
            continue
        match cv.determine_script_action(step):
            case cv.SCRIPT_ACTION_CALL_SERVICE:
                yield _called(step)
            case cv.SCRIPT_ACTION_DEVICE_AUTOMATION:
                yield _on_a_device(step)
            case cv.SCRIPT_ACTION_ACTIVATE_SCENE:
                yield ScriptAction("scene", "turn_on", {ATTR_ENTITY_ID: step["scene"]})
            case cv.SCRIPT_ACTION_FIRE_EVENT:
                yield FiredEvent(step["event"])


def _called(step: dict[str, Any]) -> ScriptAction:
    name = step.get("action") or step["service_template"]
    if isinstance(name, Template):
        fixed = _FIXED_DOMAIN.match(name.template)
        domain, service = fixed[1] if fixed else UNKNOWN, UNKNOWN
    else:
        domain, _, service = name.partition(".")
    # As in core, a target may be given in any of these, and the last one wins.
    data: dict[str, Any] = {}
    for part in (step.get("data", {}), step.get("data_template", {}), step.get("target", {})):
        if isinstance(part, Template):
            return ScriptAction(domain, service, {ATTR_ENTITY_ID: part})
        data |= part
    if ATTR_ENTITY_ID in step:
        data[ATTR_ENTITY_ID] = step[ATTR_ENTITY_ID]
    target = {key: data[key] for key in _TARGET_FIELDS if key in data}
    return ScriptAction(domain, service, target, data)


def _on_a_device(step: dict[str, Any]) -> ScriptAction:
    domain, kind = step["domain"], step.get("type", UNKNOWN)
    key = ATTR_ENTITY_ID if ATTR_ENTITY_ID in step else ATTR_DEVICE_ID
    return ScriptAction(domain, _DEVICE_ACTIONS.get(domain, "{}").format(kind), {key: step[key]})
