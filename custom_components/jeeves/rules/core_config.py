"""A rule as Home Assistant's own triggers and conditions."""

import json
from typing import Any

from homeassistant.const import STATE_UNAVAILABLE, STATE_UNKNOWN, WEEKDAYS

from .rule import Moment, Period, Rule, Scope, Status

type Config = dict[str, Any]

_IN_DOUBT = [STATE_UNAVAILABLE, STATE_UNKNOWN]
_MIDNIGHT = "00:00:00"
_SUN_STRAYS_H = 3  # from its usual hours, over a year


def triggers(rule: Rule) -> list[Config]:
    """Return what sets a rule off."""
    return [_on_status(rule.event)] if rule.event else list(map(_at, rule.moments))


def conditions(rule: Rule) -> list[Config]:
    """Return what must hold when it is set off."""
    found = [_was_online(rule.event), holds(rule.event)] if rule.event else []
    found += [_has_held(status) for status in rule.conditions]
    found += map(_within, rule.periods)
    if rule.weekdays:
        found.append({"condition": "time", "weekday": [WEEKDAYS[day] for day in rule.weekdays]})
    if rule.begins and rule.ends:
        found.append(_template(f"{{{{ {rule.begins} <= now().timestamp() < {rule.ends} }}}}"))
    return found


def holds(status: Status) -> Config:
    """Return the condition that a status is so, for however long."""
    each = [_is(status, entity_id) for entity_id in status.entity_ids]
    return _joined("and" if status.scope is Scope.ALL else "or", each)


def _was_online(event: Status) -> Config:
    """Core takes a reading that comes back, and an entity that was just added, for a change."""
    before = "trigger.from_state"
    was_online = f"{before} is not none and {before}.state not in {_offline(event)}"
    return _template(f"{{{{ {before} is not defined or ({was_online}) }}}}")


def _offline(status: Status) -> list[str]:
    """Return the states that say nothing. A working doorbell or room can be unknown."""
    is_a_button = status.entity_ids[0].startswith(("event.", "input_button."))
    return [STATE_UNAVAILABLE] if is_a_button or status.area_ids else _IN_DOUBT


def _has_held(status: Status) -> Config:
    if not status.for_s:
        return holds(status)
    changes = f"expand({json.dumps(status.entity_ids)}) | map(attribute='last_changed')"
    since = _template(f"{{{{ (now() - {changes} | max).total_seconds() >= {status.for_s} }}}}")
    return _joined("and", [holds(status), since])


def _is(status: Status, entity_id: str) -> Config:
    subject = _given(entity_id=entity_id, attribute=status.attribute)
    if status.is_numeric:
        return {"condition": "numeric_state", **subject, **_levels(status)}
    if not status.inverted:
        return {"condition": "state", **subject, "state": status.states}
    otherwise = {"condition": "state", **subject, "state": [*status.states, *_offline(status)]}
    return {"condition": "not", "conditions": [otherwise]}


def _on_status(status: Status) -> Config:
    lasting = {"for": {"seconds": status.for_s}} if status.for_s else {}
    if status.scope is not Scope.EACH and len(status.entity_ids) > 1:
        return {"trigger": "template", "value_template": _of_several(status), **lasting}
    subject = _given(entity_id=status.entity_ids, attribute=status.attribute) | lasting
    if status.is_numeric:
        return {"trigger": "numeric_state", **subject, **_levels(status)}
    if not status.states:
        return {"trigger": "state", **subject, "not_from": _offline(status), "not_to": _IN_DOUBT}
    near, far = ("from", "not_to") if status.inverted else ("to", "not_from")
    return {
        "trigger": "state",
        **subject,
        near: status.states,
        far: [*status.states, *_offline(status)],
    }


def _of_several(status: Status) -> str:
    """Write "all of them" or "any of them", which no trigger of core's has for every state."""
    tests = (_expression(status, entity_id) for entity_id in status.entity_ids)
    return "{{ " + (" and " if status.scope is Scope.ALL else " or ").join(tests) + " }}"


def _expression(status: Status, entity_id: str) -> str:
    value = f"states({json.dumps(entity_id)})"
    if status.attribute:
        value = f"state_attr({json.dumps(entity_id)}, {json.dumps(status.attribute)})"
    if status.is_numeric:
        signs = {"above": ">", "below": "<"}
        tests = [f"{value} | float {signs[side]} {n}" for side, n in _levels(status).items()]
        return "(" + " and ".join([f"is_number({value})", *tests]) + ")"
    if status.inverted:
        return f"{value} not in {json.dumps([*status.states, *_offline(status)])}"
    return f"{value} in {json.dumps(status.states)}"


def _at(moment: Moment) -> Config:
    if moment.sun:
        return {"trigger": "sun", "event": moment.sun.value, "offset": round(moment.offset_s)}
    return {"trigger": "time", "at": moment.clock}


def _within(period: Period) -> Config:
    after, before = period.after, period.before
    if after and before and after.clock and before.clock:
        return {"condition": "time", "after": after.clock, "before": before.clock}
    ends = [_end(side, moment) for side, moment in (("after", after), ("before", before)) if moment]
    return _joined("or" if _spans_midnight(period) else "and", ends)


def _spans_midnight(period: Period) -> bool:
    """Tell "from sunset to 2 am" from "from sunset to 5 pm", which a summer's day has none of."""
    after, before = period.after, period.before
    if not after or not before or before.clock == _MIDNIGHT:
        return False
    return after.usual_hour - before.usual_hour >= _SUN_STRAYS_H


def _end(side: str, moment: Moment) -> Config:
    if moment.sun:
        offset = _given(**{f"{side}_offset": round(moment.offset_s) or None})
        return {"condition": "sun", side: moment.sun.value, **offset}
    return {"condition": "time", side: moment.clock}


def _levels(status: Status) -> Config:
    return _given(above=status.above, below=status.below)


def _joined(joint: str, parts: list[Config]) -> Config:
    return parts[0] if len(parts) == 1 else {"condition": joint, "conditions": parts}


def _template(template: str) -> Config:
    return {"condition": "template", "value_template": template}


def _given(**fields: Any) -> Config:
    return {name: value for name, value in fields.items() if value is not None}
