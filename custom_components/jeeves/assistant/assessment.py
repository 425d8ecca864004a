"""After the reply, keep what mattered. Only the person's own words become facts."""

from contextlib import suppress
import logging
import re
import time

from homeassistant.auth.permissions.const import POLICY_CONTROL
from homeassistant.exceptions import HomeAssistantError
import voluptuous as vol

from ..memory.book import KEEP_ABOVE, MOMENT_LIFE_S
from ..memory.entries import Entry, Kind
from ..memory.statements import Assessment
from ..models.model import ModelError
from .intents import Intent, RoleName
from .permissions import AGENT, Permissions
from .prompts import MAX_REQUEST, prompt
from .request import Request
from .serving import Served
from .turn import Turn

_LOGGER = logging.getLogger(__name__)

SHORTEST_FACT_WORDS = 3
_NEVER_KEPT = (Intent.TOO_LONG, Intent.CONTROL, Intent.NATIVE)
_BY_INTENT = {Intent.ADD_EVENT: 0.6}
_BY_MODEL = vol.Schema(
    {
        vol.Required("importance"): vol.In(["0.1", "0.3", "0.5", "0.7", "0.9"]),
        vol.Required("fact"): str,
    }
)


async def async_assess(
    turn: Turn, requests: list[Request], served: Served, *, answering: bool
) -> None:
    """Keep a turn as a fact or a moment, if it is worth it."""
    request = requests[0]
    skipped = turn.confidential or request.intent in _NEVER_KEPT
    # A job is its own record, and its words must go when it does.
    skipped = skipped or any(each.role is RoleName.TIMER for each in requests)
    asked = request.is_question or (
        request.role is RoleName.CHAT and turn.text.rstrip().endswith("?")
    )
    # Neither a refused request nor "at six" alone is a record of what was set.
    refused = any(reply.error for reply in served.replies)
    no_record = request.intent in _BY_INTENT and (answering or refused)
    if skipped or asked or no_record or turn.deps.home.household.guests:
        return
    permissions = await Permissions.async_of(turn.deps.home, turn.context)
    if not permissions.on(AGENT, POLICY_CONTROL):
        return
    text, assessment = await _async_judge(turn, request)
    if (importance := max(assessment.importance, _BY_INTENT.get(request.intent, 0))) <= KEEP_ABOVE:
        return
    if turn.deps.memory.fact(text, turn.speaker).private_to:
        return
    now, moment = time.time(), assessment.kind is Kind.MOMENT
    entry = Entry(
        text,
        now,
        assessment.kind,
        person=turn.speaker.person,
        importance=importance,
        expires=now + MOMENT_LIFE_S * importance if moment else None,
        area_id=turn.situation.area_id,
        reply=served.speech if moment else "",
    )
    try:
        await turn.deps.memory.async_remember(entry)
    except HomeAssistantError as error:
        _LOGGER.warning("Could not keep something that was said in passing: %s", error)


async def _async_judge(turn: Turn, request: Request) -> tuple[str, Assessment]:
    """Ask the quick model about open conversation, and the rules about all else."""
    text, quick = turn.text.strip(), turn.deps.models.quick
    if quick and request.intent is Intent.TALK and len(text) <= MAX_REQUEST:
        with suppress(ModelError):
            verdict = await quick.async_data(
                "assess", prompt(turn, "assess", {"said": text}), _BY_MODEL
            )
            importance, fact = float(verdict["importance"]), verdict["fact"].strip(" .")
            # A whole sentence only: "I like nuts" can be cut from "I never said I like nuts".
            for sentence in re.split(r"(?<=[.!?;])\s+", text):
                if (
                    len(fact.split()) >= SHORTEST_FACT_WORDS
                    and fact.casefold() in sentence.casefold()
                ):
                    return sentence, Assessment(importance, Kind.FACT)
            return text, Assessment(importance)
    return text, turn.deps.memory.statements.assess(text)
