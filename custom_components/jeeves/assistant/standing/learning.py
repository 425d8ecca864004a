"""Use the household's own words: its phrases, and the guesses that it has said yes to."""

from contextlib import suppress
from dataclasses import replace

from homeassistant.auth.permissions.const import POLICY_CONTROL
from homeassistant.exceptions import HomeAssistantError

from ...call import Call
from ...rules.teaching import Taught, Teaching
from ..intents import Talk
from ..permissions import AGENT, Permissions
from ..reply import Reply
from ..request import Evidence, Request
from ..roles.outcomes import worded
from ..turn import Turn
from ..understanding.utterance import Utterance


def key_of(text: str, turn: Turn) -> str:
    """Return some words as they are compared. "Good night" and "goodnight" sound the same."""
    return "".join(turn.situation.lexicon.language.tokenize.keys(text))


def meaning_of(heard: Utterance, turn: Turn) -> str | None:
    """Return what a turn stands for, if all of it but its courtesies is a taught phrase."""
    if not (phrases := _taught(Taught.PHRASE, turn)):
        return None
    is_plain = heard.talk <= {Talk.YES, Talk.ASIDE, Talk.ADD}
    for text in (turn.text, heard.text) if is_plain else (turn.text,):
        if phrase := phrases.get(key_of(text, turn)):
            return phrase.meaning
    return None


def as_taught(guess: Request, heard: Utterance, turn: Turn) -> Request:
    """Trust a guess that has had a yes, and in part the same odd word for another device."""
    change, unknown = guess.change, heard.unknown_words
    is_an_odd_verb = unknown and not any(mention.unknown for mention in guess.mentions)
    gist = ""
    if change and change.act and is_an_odd_verb and _says_in_full(guess, heard):
        gist = " ".join([change.act, *(word for tag in unknown for word in tag.words)])
    key = " ".join([key_of(heard.text, turn), *guess.targets])
    wordings = _taught(Taught.WORDING, turn)
    if key in wordings:
        return replace(guess, evidence=Evidence.LITERAL)
    if gist and any(wording.gist == gist for wording in wordings.values()):
        return replace(guess, evidence=Evidence.INFERRED)
    language = turn.situation.lexicon.language.code
    wording = Teaching(
        Taught.WORDING, heard.text, key, "", language, gist=gist, user_id=turn.context.user_id
    )
    return replace(guess, entries=(wording,))


async def async_learn(request: Request, calls: list[Call], reply: Reply, turn: Turn) -> None:
    """Keep the wording of a guess that got a yes and worked. Undoing it takes that back too."""
    if not (request.confirmed and request.evidence is Evidence.GUESSED and reply.undo is not None):
        return
    meaning = worded(calls, turn, "to_do")
    learned = [replace(e, meaning=meaning) for e in request.entries if isinstance(e, Teaching)]
    permissions = await Permissions.async_of(turn.deps.home, turn.context)
    if learned and permissions.on(AGENT, POLICY_CONTROL):
        with suppress(HomeAssistantError):  # the devices have moved, and the reply has to say so
            await turn.deps.rulebook.async_change(learned)
            reply.undo.added_entries += learned


def _taught(kind: Taught, turn: Turn) -> dict[str, Teaching]:
    return turn.deps.rulebook.taught(kind, turn.situation.lexicon.language.code)


def _says_in_full(guess: Request, heard: Utterance) -> bool:
    """Tell "wang the hall light on" from "turn on the hole light", whose odd word is a name."""
    odd = {word for tag in heard.unknown_words for word in tag.words}
    tokenize = heard.situation.lexicon.language.tokenize
    return all(odd.isdisjoint(tokenize.words(mention.said)) for mention in guess.mentions)
