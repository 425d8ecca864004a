"""Put calls into words: as they went, or as they would go."""

from collections.abc import Sequence

from homeassistant.helpers.intent import IntentResponseErrorCode

from ...call import BY_THE_WAY, Call
from ...const import CONF_REPLY_LENGTH
from ..executor import Failure, Outcome
from ..gate import async_guarded_effects
from ..reply import Asking, Reply, ReplyLength, Undo
from ..speech import Speech
from ..turn import Turn

_SHARED_BY_A_GROUP = ("join", "play_media")


def confirmation(calls: Sequence[Call], turn: Turn, action: str | None = None) -> Reply:
    """Ask before making some calls, and say what a scene or a script among them could do."""
    action = action or worded(calls, turn, "to_do")
    if not (effects := side_effects(calls, turn)):
        return turn.ask(Asking.CONFIRMATION, "ask.confirm", action=action)
    return turn.ask(Asking.CONFIRMATION, "ask.confirm_effects", action=action, effects=effects)


def side_effects(calls: Sequence[Call], turn: Turn) -> str:
    """Say what guarded things a scene or a script among some calls could do, if any."""
    effects = {
        effect.entity_id: effect
        for call in calls
        for effect in async_guarded_effects(turn.deps.hass, call)
        if effect.entity_id != call.entity_id and turn.situation.state_of(effect.entity_id)
    }
    return worded(list(effects.values()), turn, "to_do")


def report(outcome: Outcome, turn: Turn) -> Reply:
    """Say what really happened."""
    speech, sentences = turn.speech, []
    all_done = not (outcome.failed or outcome.refused or outcome.under_way)
    length = _length(outcome.done, turn) if outcome.done and all_done else ReplyLength.FULL
    if length is ReplyLength.BRIEF:
        sentences.append(speech.say("done_briefly"))
    elif outcome.done and length is ReplyLength.FULL:
        sentences.append(_what_changed(outcome, turn))
    if outcome.under_way:
        sentences.append(speech.say("under_way", action=worded(outcome.under_way, turn, "to_do")))
    for failure in Failure:
        if ids := sorted(key for key, cause in outcome.failed.items() if cause is failure):
            devices = speech.devices(ids)
            sentences.append(speech.say(f"failed.{failure}", devices=devices, count=len(ids)))
    if outcome.refused:
        sentences.append(speech.say("refused"))
    begun = [*outcome.done, *outcome.under_way]
    return Reply(
        " ".join(sentences),
        error=None if begun else IntentResponseErrorCode.FAILED_TO_HANDLE,
        undo=Undo(outcome.undo) if begun else None,
        done=list(dict.fromkeys(call.entity_id for call in begun)),
        failed=list(outcome.failed),
    )


def _what_changed(outcome: Outcome, turn: Turn) -> str:
    changes = [call for call in outcome.done if call not in outcome.needless]
    words = worded(changes, turn, "done") if changes else _already(outcome.done, turn)
    return turn.speech.say("sentence", text=words)


def _already(calls: Sequence[Call], turn: Turn) -> str:
    """Say that devices were as asked, and how that is if one word will do: "already locked"."""
    speech = turn.speech
    ids = list(dict.fromkeys(call.entity_id for call in calls))
    devices = speech.devices(ids)
    states = set(map(speech.state, turn.situation.states(ids)))
    sets_more_than_a_state = any(call.data or "tilt" in call.service for call in calls)
    if sets_more_than_a_state or len(states) != 1:
        return speech.phrase("already_so", devices=devices)
    key = "fact.are" if speech.is_plural(ids) else "fact.is"
    return speech.phrase(key, devices=devices, state=speech.phrase("already", state=states.pop()))


def _length(done: Sequence[Call], turn: Turn) -> ReplyLength:
    """Say less at night, and as little as the options ask where the speaker can see it happen."""
    home, here = turn.deps.home, turn.situation.names.in_areas([turn.heard_in])
    length = ReplyLength.FULL
    if turn.heard_in and all(call.entity_id in here for call in done):
        length = ReplyLength(home.entry.options.get(CONF_REPLY_LENGTH, length))
    return ReplyLength.BRIEF if length is ReplyLength.FULL and home.household.night else length


def _spoken_value(call: Call, speech: Speech) -> str:
    """Put a call's colour, mode or number into the language. A name or an item stays as it is."""
    if call.outcome in ("brighter", "dimmer", "at_full"):
        return ""
    if call.outcome == "set" and (kelvin := call.data.get("color_temp_kelvin")):
        return f"{speech.white(kelvin)} {call.value}".strip()
    if colour := call.data.get("color_name"):
        return call.value.replace(colour, speech.word("settings", colour))
    if call.outcome == "arm" or call.service == "set_hvac_mode":
        return speech.word("settings", call.data.get("hvac_mode", call.value))
    if call.service in ("set_temperature", "set_value"):
        return call.value.replace(".", speech.phrase("decimal_mark"))
    return call.value


def worded(calls: Sequence[Call], turn: Turn, tense: str) -> str:
    """Say what some calls do, by the table `done` or `to_do`."""
    groups: dict[tuple[str, str], list[str]] = {}
    explained = {call.entity_id for call in calls if call.outcome != BY_THE_WAY}
    followers = {call.entity_id: call.joined for call in calls if call.joined}
    for call in calls:
        if call.outcome == BY_THE_WAY and call.entity_id in explained:
            continue
        value = _spoken_value(call, turn.speech)
        in_step = followers.get(call.entity_id, []) if call.service in _SHARED_BY_A_GROUP else []
        groups.setdefault((call.outcome, value), []).extend([call.entity_id, *in_step])
    speech = turn.speech
    return speech.join(
        [
            speech.phrase(f"{tense}.{outcome}", devices=speech.devices(ids), value=value)
            for (outcome, value), ids in groups.items()
        ]
    )
