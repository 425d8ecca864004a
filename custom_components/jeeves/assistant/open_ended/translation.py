"""Answer in a language that Jeeves has no words for."""

from contextlib import suppress

import voluptuous as vol

from ...models.model import ModelError
from ..prompts import MAX_REQUEST, prompt
from ..reply import Reply
from ..turn import Turn

_TRANSLATION = vol.Schema({vol.Required("text"): str})


def _is_private(reply: Reply, turn: Turn) -> bool:
    entries = turn.deps.memory.entries(turn.speaker) if reply.facts else ()
    return any(entry.private_to and entry.text in reply.facts for entry in entries)


async def async_translate(reply: Reply, turn: Turn) -> None:
    """Translate an answer in place. What was done is reported only in Jeeves's own words."""
    quick = turn.deps.models.quick
    if (
        quick
        and reply.speech
        and reply.undo is None
        and not _is_private(reply, turn)
        and not (reply.native or reply.streamed or reply.error)
    ):
        data = {"language": turn.language, "text": reply.speech[: 2 * MAX_REQUEST]}
        with suppress(ModelError):
            answer = await quick.async_data(
                "translate", prompt(turn, "translate", data), _TRANSLATION
            )
            reply.speech = answer["text"][: 2 * MAX_REQUEST] or reply.speech
