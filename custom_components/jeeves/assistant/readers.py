"""Who gets to read a turn: the user's own sentences, the parser, core's templates, a model."""

from dataclasses import replace

from ..const import CONF_CHAT_AGENT
from ..wording import FALLBACK_LANGUAGE
from . import native
from .dialogue.route import Route
from .intents import READ_ONLY, Intent, RoleName
from .open_ended import routing
from .request import ContextType, Evidence, Grasp, Mood, Problem, Request
from .roles.memory import RECALL_FROM
from .router import is_too_long, route
from .turn import Turn
from .understanding.utterance import Caution, Utterance

# What the parser makes nothing useful of.
_DECLINED = (Intent.UNKNOWN, Intent.UNCLEAR, Intent.FIND_EVENT, Intent.REMARK)
# Whose subject one of core's intents is, by a part of its name. The others are about devices.
_ROLES = {
    "Timer": RoleName.TIMER,
    "Weather": RoleName.WEATHER,
    "List": RoleName.LISTS,
    **dict.fromkeys(("Current", "Nevermind", "Respond"), RoleName.CHAT),
}


async def async_read(turn: Turn, *, custom_sentences: bool) -> Route:
    """Return the first reading that can be served."""
    question, turn.thread.question = turn.thread.question, None
    if is_too_long(turn):
        return Route([Request(Intent.TOO_LONG, Grasp.NONE)])
    if custom_sentences and not question and (own := await _async_native(turn, only_custom=True)):
        return own
    heard = Utterance.of(turn.text, turn.situation) if turn.fluent else None
    unread = Request(Intent.UNKNOWN, Grasp.NONE, text=turn.text)
    parsed = route(heard, question, turn) if heard else Route([unread])
    first = parsed.requests[0]
    if _finds_no_memory(parsed.requests, turn) and (recalled := await _async_by_meaning(turn)):
        return Route(recalled)
    is_a_guess = first.evidence is Evidence.GUESSED and not question
    is_a_stray_remark = first.intent is Intent.REMARK and first.grasp < Grasp.WHOLE
    if first.grasp > Grasp.UNSERVABLE and not is_a_guess and not is_a_stray_remark:
        return (heard and not question and await _async_better(parsed, heard, turn)) or parsed
    if _suits_templates(first, heard) and (match := await _async_native(turn, only_custom=False)):
        # A template that only answers has taken a doubtful command for a question.
        is_doubtful = is_a_guess and first.intent not in READ_ONLY
        return parsed if is_doubtful and match.requests[0].match.only_reads else match
    if heard and (match := await _async_all_the_same(first, heard, turn)):
        return match
    has_unknown_words = first.missing and first.missing.unknown
    if first.intent in _DECLINED or has_unknown_words:
        return Route(await _async_remainder(first, heard, turn))
    return parsed


async def _async_better(parsed: Route, heard: Utterance, turn: Turn) -> Route | None:
    """Return a strict match of core's, where the parser has read only a part of the words.

    English is spared the time that this takes, as its lexicon covers core's sentences.
    """
    first, *others = parsed.requests
    if _is_english(turn) or others or first.grasp is Grasp.WHOLE:
        return None
    # A source or a title accounts for its own words, however unknown they are.
    is_free_text = first.change and (first.change.option or first.change.title)
    if is_free_text or not _suits_templates(first, heard):
        return None
    if not (theirs := await _async_native(turn, only_custom=False)):
        return None
    match = theirs.requests[0].match
    roles = (role for part, role in _ROLES.items() if part in match.result.intent.name)
    if next(roles, RoleName.SMART_HOME) is not first.role:
        return theirs if match.evidence is Evidence.LITERAL else None
    # Core's timers know nothing of Jeeves's own.
    return theirs if heard.unknown_words and first.role is not RoleName.TIMER else None


async def _async_all_the_same(declined: Request, heard: Utterance, turn: Turn) -> Route | None:
    """Let core answer a question that the parser can't, or read words that it lacks altogether."""
    may_be_a_question = not declined.change and declined.mood is not Mood.ORDER
    if _is_english(turn) or declined.intent is Intent.REMARK or not may_be_a_question:
        return None
    if not (theirs := await _async_native(turn, only_custom=False)):
        return None
    match = theirs.requests[0].match
    is_strict = heard.is_foreign and match.evidence is Evidence.LITERAL
    return theirs if match.only_reads or is_strict else None


def _is_english(turn: Turn) -> bool:
    return turn.situation.lexicon.language.code == FALLBACK_LANGUAGE


def _suits_templates(declined: Request, heard: Utterance | None) -> bool:
    """Keep from Home Assistant's templates the words that they would drop."""
    if heard is None:
        return True
    if declined.intent is Intent.REMARK or declined.problem in (Problem.UNABLE, Problem.TOO_FAR):
        return False
    if any(fragment.mention.one for fragment in heard.fragments[:1]):
        return False  # to core, "the office one" is a brightness
    return not heard.is_foreign and not heard.cautions & {Caution.HOLDING_BACK, Caution.EXCEPTING}


async def _async_native(turn: Turn, *, only_custom: bool) -> Route | None:
    if not turn.spoken:
        return None
    spoken, log = turn.spoken
    if not spoken.device_id:  # Home Assistant takes the speaker's room from a device
        spoken = replace(spoken, device_id=turn.deps.home.async_device_of(turn.situation.area_id))
    result = await native.async_recognize(turn.deps.hass, spoken, log)
    if not result or (only_custom and not native.is_custom(result)):
        return None
    later = None
    if delayed := native.delayed_command(result):
        # The parser reads delays itself, so these are words that it didn't understand.
        if turn.fluent and not native.is_custom(result):
            return None
        later = await native.async_recognize(turn.deps.hass, replace(spoken, text=delayed[0]), log)
        if not later or native.delayed_command(later):
            return None
    match = native.CoreMatch(result, spoken, later)
    return Route(
        [Request(Intent.NATIVE, evidence=match.evidence, text=result.intent.name, match=match)]
    )


def _finds_no_memory(requests: list[Request], turn: Turn) -> bool:
    """Tell a request to recall something that no memory has the words for."""
    request, memory = requests[0], turn.deps.memory
    if (
        not turn.deps.meaning
        or request.intent is not Intent.RECALL
        or requests[1:]
        or request.person
    ):
        return False
    found = any(m.coverage >= RECALL_FROM for m in memory.recall(request.text, turn.speaker))
    return not found and bool(memory.statements.terms(request.text))


async def _async_by_meaning(turn: Turn) -> list[Request]:
    meaning, names = turn.deps.meaning, turn.situation.names
    # The nearest of the speaker's own facts is no answer to a question about somebody else.
    if not meaning or names.people_in(turn.text):
        return []
    if not (fact := await meaning.async_nearest(turn.text, turn.speaker)):
        return []
    context = (ContextType.RECENT_MEMORY,)
    return [Request(Intent.RECALL, evidence=Evidence.INFERRED, context=context, text=fact.text)]


async def _async_remainder(declined: Request, heard: Utterance | None, turn: Turn) -> list[Request]:
    """Ask a model. A fact that is merely close in meaning answers only what nothing else does."""
    deps, requests = turn.deps, [declined]
    if deps.models.quick:
        requests = await routing.async_route(turn, declined, heard.cautions if heard else None)
    elif deps.home.entry.options.get(CONF_CHAT_AGENT) and declined.role is RoleName.CHAT:
        requests = [routing.talk(declined)]
    first = requests[0]
    unanswered = declined.is_question and (first is declined or first.intent is Intent.TALK)
    if not (unanswered or _finds_no_memory(requests, turn)):
        return requests
    if (recalled := await _async_by_meaning(turn)) and first.intent is Intent.TALK:
        return [replace(first, text=f"{turn.text} {recalled[0].text}")]  # to look memories up by
    return recalled or requests
