"""The only code that acts, whoever proposed the request."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import partial
import logging

from homeassistant.auth.permissions.const import POLICY_CONTROL
from homeassistant.components import persistent_notification
from homeassistant.components.conversation import DOMAIN as ASSISTANT
from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.const import ATTR_ENTITY_ID, STATE_UNAVAILABLE
from homeassistant.core import Context, State
from homeassistant.exceptions import ServiceValidationError

from ..call import Call
from ..home.home import Home
from ..wording import as_markdown_text
from .devices.restoring import is_so, reverse
from .gate.risk import async_risk
from .permissions import Permissions
from .policy import Verdict, decide
from .request import Evidence

_LOGGER = logging.getLogger(__name__)

REPLY_WITHIN_S = 10
_CODE_ERRORS = ("code_arm_required", "add_default_code")  # an alarm panel's, and a lock's


class UnconfirmedError(Exception):
    """Some calls have to be confirmed first. Nothing was done."""

    def __init__(self, calls: list[Call]) -> None:
        """Name the calls."""
        super().__init__(calls)
        self.calls = calls


class Failure(StrEnum):
    """Why a call didn't work. Each is a key of `replies.failed`."""

    UNREACHABLE = "unreachable"
    NEEDS_CODE = "needs_code"
    JAMMED = "jammed"
    REJECTED = "rejected"


@dataclass(slots=True)
class Outcome:
    """What really happened."""

    done: list[Call] = field(default_factory=list)
    needless: list[Call] = field(default_factory=list)  # made, though the device was so already
    under_way: list[Call] = field(default_factory=list)
    failed: dict[str, Failure] = field(default_factory=dict)  # by entity id
    refused: list[Call] = field(default_factory=list)
    undo: list[Call] = field(default_factory=list)


class Executor:
    """Honours exposure and permissions, asks as the policy says, and records the way back."""

    def __init__(self, home: Home) -> None:
        """Act in this home."""
        self._home = home
        self._hass = home.hass

    async def async_vet(
        self, calls: Sequence[Call], context: Context, *, evidence: Evidence
    ) -> Outcome:
        """Sort calls into those that may be made, as `done`, and those that are refused."""
        permissions = await Permissions.async_of(self._home, context)
        outcome = Outcome()
        for call in calls:
            reached = (call.entity_id, *call.joined)
            permitted = all(permissions.on_entity(each, POLICY_CONTROL) for each in reached)
            exposed = async_should_expose(self._hass, ASSISTANT, call.entity_id)
            (outcome.done if permitted and exposed else outcome.refused).append(call)
        if held_up := self.needing_a_yes(outcome.done, evidence):
            raise UnconfirmedError(held_up)
        return outcome

    def needing_a_yes(self, calls: Sequence[Call], evidence: Evidence) -> list[Call]:
        """Return the calls that the policy doesn't let through on some evidence."""
        return [c for c in calls if decide(evidence, async_risk(self._home, c)) is not Verdict.ACT]

    async def async_run(
        self,
        calls: Sequence[Call],
        context: Context,
        *,
        evidence: Evidence,
        as_automation: Context | None = None,
    ) -> Outcome:
        """Make the calls: each device's in order, and all devices at once.

        A slow device is left to finish, as a lock that is cut off may stay open. A rule's calls
        are vetted as its maker's, and made `as_automation`, which the rooms learn nothing from.
        """
        vetted = await self.async_vet(calls, context, evidence=evidence)
        outcome = Outcome(refused=vetted.refused, under_way=list(vetted.done))
        by_entity: dict[str, list[Call]] = {}
        for call in vetted.done:
            by_entity.setdefault(call.entity_id, []).append(call)
        needless = [
            call for call in vetted.done if is_so(call, self._hass.states.get(call.entity_id))
        ]
        context = as_automation or self._claim(vetted.done, context)
        tasks = {
            self._hass.async_create_background_task(
                self._async_run_in_order(own, context, outcome), f"jeeves {entity_id}"
            ): entity_id
            for entity_id, own in by_entity.items()
        }
        if tasks:
            _, slow = await asyncio.wait(tasks, timeout=REPLY_WITHIN_S)
            for task in slow:
                task.add_done_callback(partial(self._report_late, tasks[task], outcome))
        return Outcome(  # a copy, which the slow devices won't change
            sorted(outcome.done, key=vetted.done.index),
            needless,
            list(outcome.under_way),
            dict(outcome.failed),
            outcome.refused,
            list(outcome.undo),
        )

    async def async_run_native[T](
        self,
        preview: Sequence[Call],
        context: Context,
        run: Callable[[Context], Awaitable[T]],
        *,
        evidence: Evidence,
    ) -> tuple[T | None, Outcome]:
        """Let one of Home Assistant's own intents run, if what it would do passes the gate."""
        outcome = await self.async_vet(preview, context, evidence=evidence)
        if outcome.refused:
            return None, outcome
        for call in preview:
            if (before := self._hass.states.get(call.entity_id)) and (
                back := reverse(call, before)
            ):
                outcome.undo.append(back)
        return await run(self._claim(preview, context)), outcome

    def _claim(self, calls: Sequence[Call], context: Context) -> Context:
        """Tell the rooms that these changes to their lights are a person's."""
        own = Context(user_id=context.user_id, parent_id=context.id)
        for service, on in (("turn_on", True), ("turn_off", False)):
            lights = {call.entity_id for call in calls if call.service == service}
            self._home.async_claim_lights(lights, own, on=on)
        return own

    async def _async_run_in_order(
        self, calls: list[Call], context: Context, outcome: Outcome
    ) -> None:
        for call in calls:
            before = self._hass.states.get(call.entity_id)
            back = reverse(call, before) if before else None
            if back:  # noted first, so that a call that is still under way can be undone
                outcome.undo.insert(0, back)
            failure = await self._async_call(call, before, context)
            outcome.under_way.remove(call)
            if failure is None:
                outcome.done.append(call)
                continue
            outcome.failed[call.entity_id] = failure
            if back:
                outcome.undo.remove(back)

    async def _async_call(
        self, call: Call, before: State | None, context: Context
    ) -> Failure | None:
        if before is None or before.state == STATE_UNAVAILABLE:
            return Failure.UNREACHABLE
        data, failure = {**call.data, ATTR_ENTITY_ID: call.entity_id}, None
        try:
            await self._hass.services.async_call(
                call.domain, call.service, data, blocking=True, context=context
            )
        except Exception as error:  # noqa: BLE001 - a device's integration can raise anything
            _LOGGER.info(
                "%s.%s failed for %s: %r", call.domain, call.service, call.entity_id, error
            )
            failure = _failure(error, before)
        return Failure.JAMMED if self._hass.states.is_state(call.entity_id, "jammed") else failure

    def _report_late(self, entity_id: str, outcome: Outcome, _: asyncio.Task[None]) -> None:
        """Tell of a device that failed after the reply was given."""
        if failure := outcome.failed.get(entity_id):
            state = self._hass.states.get(entity_id)
            message = self._home.phrasebook.say(
                f"replies.failed.{failure}", devices=state.name if state else entity_id, count=1
            )
            persistent_notification.async_create(self._hass, as_markdown_text(message), "Jeeves")


def _failure(error: Exception, state: State) -> Failure:
    if not isinstance(error, ServiceValidationError):
        return Failure.UNREACHABLE
    asks_for_a_code = state.attributes.get("code_format") or error.translation_key in _CODE_ERRORS
    return Failure.NEEDS_CODE if asks_for_a_code else Failure.REJECTED
