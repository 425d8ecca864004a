"""The rules role's taught words: a phrase for a request, and another name for a thing."""

from dataclasses import replace

from homeassistant.auth.permissions.const import POLICY_CONTROL
from homeassistant.helpers import entity_registry as er

from ...rules.teaching import Taught, Teaching
from ..intents import Intent, RoleName
from ..permissions import Permissions
from ..reply import Asking, RefusedError, Reply
from ..request import Evidence, Grasp, Request
from ..standing.learning import key_of
from ..standing.sentences import sentence_of
from ..turn import Gathered, Handler, Turn
from ..understanding.utterance import Utterance
from .clarification import obstacle
from .rules import async_keep

_NOT_FOR_A_PHRASE = (RoleName.CHAT, RoleName.RULES, RoleName.MEMORY)


async def async_teach(request: Request, turn: Turn, _: Gathered) -> Reply:
    """Read the words back, and keep them on a yes."""
    if request.confirmed:
        return await async_keep(request.entries, turn)
    if reply := obstacle(request, turn):
        return replace(reply, asking=reply.asking and Asking.RULE)
    permissions = await Permissions.async_of(turn.deps.home, turn.context)
    if request.intent is Intent.TEACH_NAME:
        teaching = _name(request, turn, permissions)
    elif request.items:
        teaching = phrase(request.text, request.items[0], turn, permissions)
    else:
        return turn.ask(Asking.RULE, "rules.ask_meaning")
    reply = turn.ask(Asking.CONFIRMATION, "rules.confirm", rules=sentence_of(teaching, turn))
    return replace(reply, about=replace(request, entries=(teaching,)))


def phrase(said: str, meaning: str, turn: Turn, permissions: Permissions) -> Teaching:
    """Return a phrase. It can't take the words that answer a question, or that would delete it."""
    heard, meant = (Utterance.of(text, turn.situation) for text in (said, meaning))
    if not key_of(said, turn) or heard.steers or heard.about_rules(following_up=False):
        raise RefusedError("rules.words_in_use", said=said)
    for request in meant.requests:
        if request.problem and (reply := obstacle(request, turn)):
            raise RefusedError("sentence", text=reply.speech.rstrip("."))
        is_understood = request.grasp >= Grasp.TOPIC and request.evidence is not Evidence.GUESSED
        is_for_now = request.intent is Intent.SMALLTALK or request.role not in _NOT_FOR_A_PHRASE
        if meant.is_withdrawn or not (is_understood and is_for_now):
            raise RefusedError("rules.no_meaning", meaning=meaning)
        # Others will say it, with permissions that its teacher may lack.
        if request.change and not all(
            permissions.on_entity(e, POLICY_CONTROL) for e in request.targets
        ):
            raise RefusedError("refused")
    return _teaching(Taught.PHRASE, said, meaning, turn)


def _name(request: Request, turn: Turn, permissions: Permissions) -> Teaching:
    names, said = turn.situation.names, request.text
    keys, own = names.keys(said), set(request.targets)
    rooms = {key for key, area in names.areas.items() if keys in map(names.keys, area.names)}
    is_taken = (
        names.with_name(keys) - own
        or rooms - set(request.areas)
        or keys in names.people
        or all(word in names.lexicon.steering for word in keys)
        or Utterance.of(said, turn.situation).steers
    )
    if is_taken:
        raise RefusedError("rules.words_in_use", said=said)
    if not all(permissions.on_entity(entity_id, POLICY_CONTROL) for entity_id in own):
        raise RefusedError("refused")
    is_new = not names.with_name(keys) and not rooms
    by_an_admin = bool(permissions.user and permissions.user.is_admin)
    if not own:
        room = turn.speech.phrase("the", name=turn.speech.area(request.areas[0]))
        name = _teaching(Taught.NAME, said, room, turn)
        return replace(
            name, area_id=request.areas[0], is_alias=by_an_admin and (is_new or name.is_alias)
        )
    entry = er.async_get(turn.deps.hass).async_get(request.targets[0])
    name = _teaching(Taught.NAME, said, turn.speech.devices(own), turn)
    is_alias = by_an_admin and entry is not None and (is_new or name.is_alias)
    return replace(name, entity=entry.id if entry else request.targets[0], is_alias=is_alias)


def _teaching(kind: Taught, said: str, meaning: str, turn: Turn) -> Teaching:
    """Return a teaching, which takes the place of any for the same words."""
    key, language = key_of(said, turn), turn.situation.lexicon.language.code
    new = Teaching(kind, said, key, meaning, language, user_id=turn.context.user_id)
    old = turn.deps.rulebook.taught(kind, language).get(key)
    return replace(new, id=old.id, is_alias=old.is_alias) if old else new


INTENTS: dict[Intent, Handler] = {Intent.TEACH_PHRASE: async_teach, Intent.TEACH_NAME: async_teach}
