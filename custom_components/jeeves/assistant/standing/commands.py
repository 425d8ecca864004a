"""Command devices in a rule's name."""

from homeassistant.core import Context

from ...call import Call
from ..dependencies import Dependencies
from ..request import Evidence


async def async_command(
    deps: Dependencies,
    calls: list[Call],
    user_id: str | None,
    evidence: Evidence,
    sentence: str,
    context: Context,
) -> bool:
    """Make the calls that a rule's maker may make, and tell whether they all worked."""
    deps.traces.note({call.entity_id for call in calls}, sentence, context)
    maker = Context(user_id=user_id)
    outcome = await deps.executor.async_run(calls, maker, evidence=evidence, as_automation=context)
    return not (outcome.failed or outcome.refused)
