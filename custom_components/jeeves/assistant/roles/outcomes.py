"""Put calls into words: as they went, or as they would go."""

from collections.abc import Sequence

from homeassistant.helpers.intent import IntentResponseErrorCode

from ..devices.calls import Call
from ..executor import Outcome
from ..turn import Asking, Reply, Turn, Undo


def confirmation(calls: Sequence[Call], turn: Turn) -> Reply:
    """Ask before making some calls."""
    return turn.ask(Asking.CONFIRMATION, "ask.confirm", action=worded(calls, turn, "to_do"))


def report(outcome: Outcome, turn: Turn) -> Reply:
    """Say what really happened."""
    speech, sentences = turn.speech, []
    failed = list(dict.fromkeys(call.entity_id for call in outcome.failed))
    if outcome.done and turn.parts.home.household.night and not failed and not outcome.refused:
        sentences.append(speech.say("done_briefly"))
    elif outcome.done:
        sentences.append(speech.say("sentence", text=worded(outcome.done, turn, "done")))
    if failed:
        sentences.append(speech.say("failed", devices=speech.devices(failed)))
    if outcome.refused:
        sentences.append(speech.say("refused"))
    return Reply(
        " ".join(sentences),
        error=None if outcome.done else IntentResponseErrorCode.FAILED_TO_HANDLE,
        undo=Undo(outcome.undo) if outcome.done else None,
        done=list(dict.fromkeys(call.entity_id for call in outcome.done)),
        failed=failed,
    )


def worded(calls: Sequence[Call], turn: Turn, tense: str) -> str:
    """Say what some calls do, by the table `done` or `to_do`."""
    groups: dict[tuple[str, str], list[str]] = {}
    for call in calls:
        value = "" if call.outcome in ("brighter", "dimmer", "at_full") else call.value
        groups.setdefault((call.outcome, value), []).append(call.entity_id)
    speech = turn.speech
    return speech.join(
        [
            speech.phrase(f"{tense}.{outcome}", devices=speech.devices(ids), value=value)
            for (outcome, value), ids in groups.items()
        ]
    )
