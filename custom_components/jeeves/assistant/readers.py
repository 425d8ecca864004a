"""Who gets to read a turn: the user's own sentences, the parser, core's templates, a model."""

from dataclasses import replace

from ..const import CONF_CHAT_AGENT
from . import native
from .dialogue.heard import Route
from .open_ended import routing
from .roles.memory import RECALL_FROM
from .router import MAX_LENGTH, route
from .steps import ContextType, Problem, RoleName, Step, Tag
from .turn import Turn
from .understanding.clauses import not_understood
from .understanding.frames import UNSERVABLE

# Home Assistant's templates would drop these words.
_NOT_FOR_TEMPLATES = ("negation", "no", "past", "condition", "except", "question")
_DECLINED = ("unknown", "unclear", "find", "remark")


async def async_read(turn: Turn, *, custom_sentences: bool) -> Route:
    """Return the first reading that can be served."""
    if len(turn.text) > MAX_LENGTH:
        return route(turn)
    if (
        custom_sentences
        and not turn.thread.question
        and (custom := await _async_native(turn, only_custom=True))
    ):
        return custom
    parsed = route(turn) if turn.fluent else Route([not_understood(turn.text)])
    first = parsed.steps[0]
    if _finds_no_memory(parsed.steps, turn) and (recalled := await _async_by_meaning(turn)):
        return Route(recalled)
    if first.confidence > UNSERVABLE or first.intent in ("too_long", "ask_again"):
        return parsed
    if _suits_templates(first, turn) and (matched := await _async_native(turn, only_custom=False)):
        return matched
    return Route(await _async_remainder(first, turn)) if first.intent in _DECLINED else parsed


def _suits_templates(declined: Step, turn: Turn) -> bool:
    if declined.intent == "remark" or declined.problem is Problem.UNABLE:
        return False
    known = any(tag.kind not in ("unknown", "filler") for tag in declined.tags)
    return not turn.fluent or (known and not any(map(declined.has, _NOT_FOR_TEMPLATES)))


async def _async_native(turn: Turn, *, only_custom: bool) -> Route | None:
    if not turn.spoken:
        return None
    spoken, log = turn.spoken
    if not spoken.device_id:  # Home Assistant takes the speaker's room from a device
        spoken = replace(spoken, device_id=turn.parts.home.async_device_of(turn.situation.area_id))
    match = await native.async_recognize(turn.parts.hass, spoken, log)
    if not match or (only_custom and not native.is_custom(match)):
        return None
    tags = [Tag("native", match), Tag("spoken", spoken)]
    if delayed := native.delayed_command(match):
        # The parser reads delays itself, so these are words that it didn't understand.
        if turn.fluent and not native.is_custom(match):
            return None
        command = replace(spoken, text=delayed[0])
        later = await native.async_recognize(turn.parts.hass, command, log)
        if not later or native.delayed_command(later):
            return None
        tags.append(Tag("delayed", later))
    step = Step(RoleName.SMART_HOME, "native", 0.9, tags=tuple(tags), text=match.intent.name)
    return Route([step])


def _finds_no_memory(steps: list[Step], turn: Turn) -> bool:
    """Tell a request to recall something that no memory has the words for."""
    step, memory = steps[0], turn.parts.memory
    recalls = (step.role, step.intent, len(steps)) == (RoleName.MEMORY, "recall", 1)
    if not turn.parts.meaning or not recalls or step.person:
        return False
    found = any(match.coverage >= RECALL_FROM for match in memory.recall(step.text, turn.speaker))
    return not found and bool(memory.statements.terms(step.text))


async def _async_by_meaning(turn: Turn) -> list[Step]:
    meaning, names = turn.parts.meaning, turn.situation.names
    # The nearest of the speaker's own facts is no answer to a question about somebody else.
    if not meaning or names.people_in(turn.text):
        return []
    if not (fact := await meaning.async_nearest(turn.text, turn.speaker)):
        return []
    context = (ContextType.RECENT_MEMORY,)
    return [Step(RoleName.MEMORY, "recall", UNSERVABLE, context, text=fact.text)]


async def _async_remainder(declined: Step, turn: Turn) -> list[Step]:
    """Ask a model. A fact that is merely close in meaning answers only what nothing else does."""
    parts, steps = turn.parts, [declined]
    if parts.models.quick:
        steps = await routing.async_route(parts.models, turn, declined)
    elif parts.home.entry.options.get(CONF_CHAT_AGENT) and declined.role is RoleName.CHAT:
        steps = [routing.talk(declined)]
    first = steps[0]
    unanswered = declined.has("question") and (first is declined or first.intent == "talk")
    if not (unanswered or _finds_no_memory(steps, turn)):
        return steps
    if (recalled := await _async_by_meaning(turn)) and first.intent == "talk":
        return [replace(first, text=f"{turn.text} {recalled[0].text}")]  # to look memories up by
    return recalled or steps
