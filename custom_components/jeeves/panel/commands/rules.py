"""List rules, and turn one into an automation. The page changes them through Jeeves's actions."""

from typing import Any

from homeassistant.auth.permissions.const import POLICY_CONTROL, POLICY_READ
from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.helpers import entity_registry as er
import voluptuous as vol

from ...assistant.standing.desk import Desk
from ...errors import refusal
from ...own_entities import async_agent_id
from ...rules.automation import automation_id
from .request import AGENT, ID, PanelRequest, command

AUTOMATION = "automation"


async def _async_desk(request: PanelRequest) -> Desk:
    return await Desk.async_open(request.jeeves.assistant, request.context)


@command("rules")
async def listing(request: PanelRequest) -> dict[str, Any]:
    """Return the rules and the taught words."""
    request.require(AGENT, POLICY_READ)
    entries = await (await _async_desk(request)).async_listing()
    return entries | {"may_change": request.may(AGENT, POLICY_CONTROL)}


@command("rules/automation", {vol.Required("rule_id"): ID}, admin=True)
async def automation(request: PanelRequest) -> dict[str, Any]:
    """Return a rule as an automation, which the page saves as core's own editor would."""
    desk, rule_id = await _async_desk(request), request.data["rule_id"]
    agent_id = async_agent_id(request.hass, request.jeeves.home.entry.entry_id)
    return {
        "id": automation_id(desk.rule(rule_id)),
        "config": desk.automation(rule_id, agent_id or ""),
    }


@command("rules/hand_over", {vol.Required("rule_id"): ID}, admin=True)
async def hand_over(request: PanelRequest) -> dict[str, Any]:
    """Delete a rule, but only once its automation is running."""
    hass, desk = request.hass, await _async_desk(request)
    rule = desk.rule(request.data["rule_id"])
    if hass.services.has_service(AUTOMATION, "reload"):
        data = {"id": automation_id(rule)}
        await hass.services.async_call(
            AUTOMATION, "reload", data, blocking=True, context=request.context
        )
    entity_id = er.async_get(hass).async_get_entity_id(AUTOMATION, AUTOMATION, automation_id(rule))
    if not (state := hass.states.get(entity_id or "")) or state.state == STATE_UNAVAILABLE:
        raise refusal("automation_not_loaded")
    if rule.paused:
        data = {"entity_id": state.entity_id}
        await hass.services.async_call(
            AUTOMATION, "turn_off", data, blocking=True, context=request.context
        )
    await desk.async_delete(rule.id)
    return {"entity_id": state.entity_id}


COMMANDS = (listing, automation, hand_over)
