"""One turn, from the words to the reply."""

from collections.abc import Collection
from dataclasses import replace
import logging
import time

from homeassistant.auth.permissions.const import POLICY_READ
from homeassistant.components import conversation
from homeassistant.components.conversation import ChatLog, ConversationInput
from homeassistant.core import Context, State, callback
from homeassistant.helpers import chat_session
from homeassistant.util import dt as dt_util

from ..const import CONF_DEVICES, CONF_PEOPLE, CONF_PERSON, DOMAIN
from ..memory.entries import Entry, Speaker, async_speaker_of
from ..wording import FALLBACK_LANGUAGE, load_phrasebook
from . import native
from .assessment import async_assess
from .catalog import Catalog
from .context.location import async_heard_in, locate
from .dependencies import Dependencies
from .intents import Intent, RoleName, Topic
from .misses import miss_of
from .open_ended.translation import async_translate
from .readers import async_read
from .recent import RecentTurns
from .reply import Reply
from .request import ContextType, Request
from .resolve.situation import Situation
from .router import MAX_LENGTH
from .serving import Served, async_serve
from .speech import Speech
from .thread import Thread, Threads
from .turn import Turn

_LOGGER = logging.getLogger(__name__)

_READING_ON = (Intent.REPEAT, Intent.MORE, Intent.PICK)


class Assistant:
    """Understands, serves and remembers each turn."""

    def __init__(self, deps: Dependencies, languages: list[str], *, custom_sentences: bool) -> None:
        """Get ready; `languages` are those that the parser has words for."""
        self.deps = deps
        self.threads = Threads()
        self.recent = RecentTurns()
        self.catalog = Catalog(deps.home, deps.rulebook)
        self._hass = deps.hass
        self._languages = languages
        self._custom_sentences = custom_sentences

    def lexicon_for(self, language: str) -> str | None:
        """Return the parser's language for a language tag, if it has one."""
        return next(
            (code for code in self._languages if language.lower().partition("-")[0] == code), None
        )

    async def async_turn(
        self,
        text: str,
        language: str,
        context: Context,
        thread: Thread,
        device_id: str | None = None,
        satellite_id: str | None = None,
    ) -> Turn:
        """Work out who is speaking and where, and what they can see."""
        hass, home, code = self._hass, self.deps.home, self.lexicon_for(language)
        names = await self.catalog.async_names(code or FALLBACK_LANGUAGE)
        user = await hass.auth.async_get_user(context.user_id) if context.user_id else None

        def state_of(entity_id: str) -> State | None:
            readable = (
                user.permissions.check_entity(entity_id, POLICY_READ)
                if user
                else not context.user_id
            )
            return hass.states.get(entity_id) if readable and entity_id in names.things else None

        speaker = self._speaker(context.user_id, device_id, thread)
        heard_in, now = async_heard_in(hass, satellite_id, device_id), dt_util.now()
        locating = ContextType.LOCATION.is_on(home.entry.options)
        area_id = locate(home, heard_in, speaker.person) if locating else None
        deps, phrasebook = self.deps, home.phrasebook
        if code and code != hass.config.language.partition("-")[0]:
            phrasebook = await hass.async_add_executor_job(load_phrasebook, code)
            deps = replace(deps, memory=await deps.memory.async_in_language(code))
        unit = hass.config.units.temperature_unit
        situation = Situation(
            names, now, state_of, area_id, thread.shared, unit, self.deps.schedule.jobs
        )
        speech = Speech(phrasebook, names, now)
        return Turn(
            deps,
            situation,
            speech,
            thread,
            speaker,
            context,
            text,
            language,
            code is not None,
            device_id,
            heard_in,
        )

    @callback
    def async_memory_changed(self, added: Collection[Entry], removed: Collection[Entry]) -> None:
        """Make forgotten mean gone, from conversations and recent turns too."""
        now = time.time()
        if not added and (texts := {entry.text for entry in removed if entry.is_alive(now)}):
            self.threads.forget_words()
            self.recent.forget(texts, self.deps.memory.statements.said_back)

    @callback
    def async_heard_trigger(self, text: str, speech: str, user_id: str | None) -> None:
        """Note a turn that an automation's sentence trigger answered."""
        self.recent.note_trigger(text, speech, user_id)
        self.threads.count_turn()

    def _speaker(self, user_id: str | None, device_id: str | None, thread: Thread) -> Speaker:
        """Go by the login, or without one by the device's owner, or else by "this is Sam"."""
        owners = () if user_id else self.deps.home.entry.options.get(CONF_PEOPLE, ())
        owner = (each[CONF_PERSON] for each in owners if device_id in each.get(CONF_DEVICES, ()))
        return async_speaker_of(self._hass, user_id).claiming(next(owner, thread.claimed_person))

    async def async_dry_run(
        self, text: str, language: str, context: Context, device_id: str | None
    ) -> tuple[list[Request], Turn]:
        """Route a sentence in a conversation of its own, and act on nothing."""
        turn = await self.async_turn(text, language, context, Thread(""), device_id)
        spoken = ConversationInput(text, context, None, device_id, None, language, DOMAIN)
        turn.spoken = (spoken, ChatLog(self._hass, ""))
        return (await async_read(turn, custom_sentences=self._custom_sentences)).requests, turn

    async def async_respond(self, spoken: ConversationInput, log: ChatLog) -> tuple[Served, bool]:
        """Answer a turn. Return what was served, and whether an answer is awaited."""
        began, home = time.perf_counter(), self.deps.home
        turn = await self._async_begin(spoken, log)
        if turn.heard_in and spoken.satellite_id:
            home.async_heard_speech(turn.heard_in)
        if (triggered := await self._async_sentence_trigger(turn, spoken, log)) is not None:
            self.async_heard_trigger(spoken.text, triggered, spoken.context.user_id)
            return Served([Reply(triggered)]), False
        answering = turn.thread.question is not None
        chosen = await async_read(turn, custom_sentences=self._custom_sentences)
        routed = time.perf_counter()
        turn.confidential = _is_confidential(chosen.requests, turn)
        served = await async_serve(chosen, turn)
        self.deps.ringer.async_spoken_to(turn.heard_in, turn.device_id)
        if not turn.fluent:
            await _async_adapt(served, turn)
        turn.thread.last_speech = served.speech
        miss = miss_of(chosen.requests, turn)
        self.recent.note(turn, served, miss, routed - began, time.perf_counter() - began)
        self.threads.count_turn()
        assessing = async_assess(turn, chosen.requests, served, answering=answering)
        home.entry.async_create_task(self._hass, assessing, eager_start=False)
        return served, turn.thread.question is not None

    async def _async_begin(self, spoken: ConversationInput, log: ChatLog) -> Turn:
        thread = self.threads.get(
            log.conversation_id, spoken.context.user_id, spoken.device_id, time.time()
        )
        if not thread.last_speech and (session := chat_session.current_session.get()):
            session.async_on_cleanup(thread.end_session)
        turn = await self.async_turn(
            spoken.text,
            spoken.language,
            spoken.context,
            thread,
            spoken.device_id,
            spoken.satellite_id,
        )
        turn.spoken = (spoken, log)
        return turn

    async def _async_sentence_trigger(
        self, turn: Turn, spoken: ConversationInput, log: ChatLog
    ) -> str | None:
        if turn.thread.question or len(spoken.text) > MAX_LENGTH:
            return None
        return await conversation.async_handle_sentence_triggers(self._hass, spoken, log)


def _is_confidential(requests: list[Request], turn: Turn) -> bool:
    """Tell a turn that may hold a private memory: as said, or as read out again."""
    recites = turn.thread.role is RoleName.MEMORY and requests[0].intent in _READING_ON
    return (
        recites
        or any(request.role is RoleName.MEMORY for request in requests)
        or any(Topic.PRIVATE in request.topics for request in requests)
        or turn.deps.memory.statements.asks_for_secrecy(turn.text[:MAX_LENGTH])
    )


async def _async_adapt(served: Served, turn: Turn) -> None:
    """In a language that Jeeves can't read an answer in, refuse as core would, and never ask."""
    if turn.thread.question:
        turn.thread.question = None
        served.replies[-1] = turn.refuse("cannot_confirm")
    for reply in served.replies:
        await async_translate(reply, turn)
        if reply.error and not reply.native:
            error = await native.async_error(turn.deps.hass, reply.error, turn.language)
            _LOGGER.info("Refused in %s: %s", turn.language, reply.speech)
            reply.speech = error or reply.speech
