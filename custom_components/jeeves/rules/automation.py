"""A rule as an ordinary automation."""

from collections.abc import Callable

from ..const import DOMAIN
from .core_config import Config, conditions, triggers
from .rule import Rule, Step

LONGEST_ALIAS = 200
_SWITCH_ITSELF_OFF = {
    "action": "automation.turn_off",
    "target": {"entity_id": "{{ this.entity_id }}"},
    "data": {"stop_actions": False},
}
_ANSWER = "{{ reply.response.speech.plain.speech }}"


def automation_id(rule: Rule) -> str:
    """Return the id of the automation that a rule becomes."""
    return f"{DOMAIN}_{rule.id.lower()}"


def as_automation(rule: Rule, agent_id: str, worded: Callable[[Step], str]) -> Config:
    """Return the automation. What only Jeeves can work out is asked of it, as `worded`."""
    branches = [
        _actions(rule, step, f"{automation_id(rule)}_{index}", agent_id, worded(step))
        for index, step in enumerate(rule.steps)
    ]
    actions = [action for branch in branches for action in branch]
    if len(branches) > 1 and any(step.delay_s or step.length_s for step in rule.steps):
        actions = [{"parallel": [{"sequence": branch} for branch in branches]}]
    return {
        "alias": rule.sentence.rstrip(".")[:LONGEST_ALIAS],
        "triggers": triggers(rule),
        "conditions": conditions(rule),
        "actions": [_SWITCH_ITSELF_OFF, *actions] if rule.once else actions,
        "mode": "single",  # a second run would take what the first has set for the state before
        "max_exceeded": "silent",
    }


def _actions(rule: Rule, step: Step, scene_id: str, agent_id: str, words: str) -> list[Config]:
    actions: list[Config]
    if step.message is not None:
        actions = [_announce(_as_text(words), step.person)]
    elif step.request or step.change:
        data = {"text": _as_text(words), "agent_id": agent_id, "language": rule.language}
        actions = [{"action": "conversation.process", "data": data, "response_variable": "reply"}]
        actions += [_announce(_ANSWER, step.person)] if step.request else []
    else:
        actions = [
            {
                "action": f"{command.domain}.{command.service}",
                "target": {"entity_id": command.entity_id},
                "data": {name: _as_text(value) for name, value in command.data.items()},
            }
            for command in step.commands
        ]
    if step.length_s:
        entity_ids = sorted({command.entity_id for command in step.commands})
        actions = [
            {
                "action": "scene.create",
                "data": {"scene_id": scene_id, "snapshot_entities": entity_ids},
            },
            *actions,
            {"delay": {"seconds": step.length_s}},
            {"action": "scene.turn_on", "target": {"entity_id": f"scene.{scene_id}"}},
        ]
    return [{"delay": {"seconds": step.delay_s}}, *actions] if step.delay_s else actions


def _announce(message: object, person: str | None) -> Config:
    data = {"message": message} | ({"person": person} if person else {})
    return {"action": f"{DOMAIN}.announce", "data": data}


def _as_text(value: object) -> object:
    """Keep somebody's words from being read as a template."""
    return value.replace("{", "{{ '{' }}") if isinstance(value, str) else value
