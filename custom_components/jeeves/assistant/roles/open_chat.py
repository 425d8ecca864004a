"""Open conversation: on the strong model, or handed to another agent of the user's."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing
import re

from homeassistant.components import conversation
from homeassistant.components.conversation import AssistantContentDeltaDict
from homeassistant.helpers.intent import IntentResponseErrorCode, IntentResponseType

from ...const import CONF_CHAT_AGENT, CONF_MODEL_DEADLINE
from ...models.model import ChatMessage, ModelError
from ...models.slots import DEFAULT_DEADLINE_S
from ..intents import Intent, RoleName
from ..prompts import MAX_TEXT, as_json, digest
from ..reply import Asking, Reply
from ..request import Request
from ..turn import Gathered, Handler, Turn, replying

MAX_SPOKEN = 900
EARLIER_TURNS = 3
_LINK = re.compile(r"\[([^\]]*)\]\([^)]*\)")
_UNSPEAKABLE = re.compile(
    r"https?://\S+|<[^>]*>|^\s*(?:[-+>]\s|\d{1,2}\.(?:\s|$))|"
    r"[*_`#|~\u2600-\u27bf\ufe0f\U0001f000-\U0001faff]"
)


def speakable(text: str) -> str:
    """Strip markup, links and emoji."""
    return " ".join(_UNSPEAKABLE.sub("", _LINK.sub(r"\1", text)).split())


def _claims_an_action(sentence: str, turn: Turn) -> bool:
    language = turn.situation.lexicon.language
    line = language.sentence(sentence).line
    return any(
        language.grammar.compile(claim).fullmatch(line)
        for claim in language.files["models"]["claims"]
    )


async def _async_reply(messages: list[ChatMessage], turn: Turn) -> AsyncGenerator[str]:
    strong, spoken = turn.deps.models.strong, 0
    assert strong is not None  # noqa: S101 - there is no `talk` request without a model or an agent
    try:
        async with aclosing(strong.async_sentences(messages)) as sentences:
            async for sentence in sentences:
                if _claims_an_action(words := speakable(sentence)[:MAX_SPOKEN], turn):
                    yield turn.speech.say("models.cannot_act_here")
                    return
                if words:
                    spoken += len(words)
                    yield words
                if spoken >= MAX_SPOKEN:
                    return
    except ModelError:
        if spoken:
            yield turn.speech.say("models.lost_the_thread")
    if not spoken:
        yield turn.speech.say("models.no_answer")


def _background(turn: Turn, gathered: Gathered) -> str:
    known = {
        "now": f"{turn.situation.now:%A %Y-%m-%d %H:%M}",
        "speaker": turn.situation.names.person_names.get(turn.speaker.person or ""),
        "handoff": turn.thread.handoff[: 2 * MAX_TEXT],
    }
    return "Background: " + as_json(
        {name: value for name, value in known.items() if value} | digest(gathered, turn)
    )


async def async_talk(request: Request, turn: Turn, gathered: Gathered) -> Reply:
    """Answer in the model's words, a sentence at a time."""
    if agent := turn.deps.home.entry.options.get(CONF_CHAT_AGENT):
        return await _async_hand_over(agent, turn, gathered)
    messages = [ChatMessage("system", turn.speech.phrasebook.get("prompts.chat"))]
    bucket = turn.thread.buckets.get(RoleName.CHAT)
    for said, answered in list(bucket.turns)[-EARLIER_TURNS:] if bucket else ():
        messages += [
            ChatMessage("user", said[:MAX_TEXT]),
            ChatMessage("assistant", answered[: 2 * MAX_TEXT]),
        ]
    # One message, as many chat templates refuse two in a row from the user.
    messages.append(ChatMessage("user", f"{_background(turn, gathered)}\n{turn.text}"))
    words = await _async_stream(_async_reply(messages, turn), turn)
    failed = words == turn.speech.say("models.no_answer")
    return Reply(words, IntentResponseErrorCode.FAILED_TO_HANDLE if failed else None, streamed=True)


async def _async_stream(reply: AsyncGenerator[str], turn: Turn) -> str:
    """Hand sentences to the pipeline as they come, and return them all."""
    sentences: list[str] = []

    async def deltas() -> AsyncGenerator[AssistantContentDeltaDict]:
        yield {"role": "assistant"}
        async for sentence in reply:
            yield {"content": " " * bool(sentences) + sentence}
            sentences.append(sentence)

    assert turn.spoken is not None  # noqa: S101 - a dry run serves nothing
    spoken, log = turn.spoken
    async for _ in log.async_add_delta_content_stream(spoken.agent_id, deltas()):
        pass
    return " ".join(sentences)


async def _async_hand_over(agent: str, turn: Turn, gathered: Gathered) -> Reply:
    """Give the other agent a conversation of its own, so that it sees only its own turns."""
    hass, speaker = turn.deps.hass, turn.speaker.user_id or turn.device_id
    own_id = f"jeeves-{turn.thread.id}-{speaker}"
    asking = conversation.async_converse(
        hass,
        turn.text,
        own_id,
        turn.context,
        turn.language,
        agent,
        turn.device_id,
        None,
        _background(turn, gathered),
    )
    try:
        async with asyncio.timeout(
            2 * turn.deps.home.entry.options.get(CONF_MODEL_DEADLINE, DEFAULT_DEADLINE_S)
        ):
            result = await hass.async_create_background_task(
                asking, "jeeves chat", eager_start=False
            )
    except Exception:  # noqa: BLE001 - another integration can raise anything
        return turn.refuse("models.no_answer")
    words = speakable(result.response.speech.get("plain", {}).get("speech", ""))
    failed = result.response.response_type is IntentResponseType.ERROR
    return Reply(words) if words and not failed else turn.refuse("models.no_answer")


async def async_check(request: Request, turn: Turn, _: Gathered) -> Reply:
    """Ask whether a model has understood, before its requests are served."""
    return Reply("") if request.confirmed else Reply(request.text, asking=Asking.CONFIRMATION)


INTENTS: dict[Intent, Handler] = {
    Intent.TALK: async_talk,
    Intent.CHECK: async_check,
    Intent.NO_ANSWER: replying(Turn.refuse, "models.no_answer"),
}
