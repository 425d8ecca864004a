"""The chat role: greetings, the time, help, and talk about the conversation. It never acts."""

from dataclasses import replace

from homeassistant.helpers.intent import IntentResponseErrorCode

from ..speech import SPOKEN_AT_ONCE
from ..steps import Step
from ..turn import Asking, Gathered, Handler, Reply, Turn, replying
from ..understanding.mentions import pick

# An example to offer for each class of thing that a home may have.
_EXAMPLES = ("light", "climate", "cover", "media_player", "lock", "todo", "weather", "calendar")
EXAMPLES_OFFERED = 4


async def async_smalltalk(step: Step, turn: Turn, _: Gathered) -> Reply:
    """Answer a greeting, or say the time, the date or what can be asked."""
    topic, speech, now = step.value("chat") or "i_see", turn.speech, turn.situation.now
    if topic == "help":
        return turn.say("chat.help", examples=speech.join(_examples(turn), "or"))
    day = step.when.first or now.date()
    return turn.say(
        f"chat.{topic}", time=speech.clock(now), date=speech.full_date(day), year=day.year
    )


def _examples(turn: Turn) -> list[str]:
    """Return things to say that would work in this home."""
    speech, situation = turn.speech, turn.situation
    examples = [
        speech.phrase(f"chat.examples.{domain}", name=speech.name(min(things)))
        for domain in _EXAMPLES
        if (things := set(filter(situation.state_of, situation.names.of_class([domain]))))
    ]
    return [*examples[:EXAMPLES_OFFERED], speech.phrase("chat.examples.timer")]


async def async_more(step: Step, turn: Turn, _: Gathered) -> Reply:
    """Go on with a list."""
    bucket = turn.thread.bucket
    if not bucket.has_more_results:
        return turn.say("chat.no_more")
    rest, bucket.spoken = bucket.results[bucket.spoken :], bucket.spoken + SPOKEN_AT_ONCE
    return turn.say("sentence", text=turn.speech.first_few([item.words for item in rest]))


async def async_pick(step: Step, turn: Turn, _: Gathered) -> Reply:
    """Single out one of a list, which "it" then means."""
    bucket = turn.thread.bucket
    page = bucket.results[bucket.spoken - SPOKEN_AT_ONCE : bucket.spoken]
    if not (picked := pick(step.tags[0], page) or pick(step.tags[0], bucket.results)):
        return turn.say("chat.no_more")
    item = picked[0]
    reply = turn.say("sentence", text=item.words)
    shares = {
        "listed": (item.name or item.words,),
        "targets": item.target and (item.target,),
        "when": item.when,
    }
    if item.job_id:
        turn.thread.jobs = (item.job_id,)
    reply.shares = {name: value for name, value in shares.items() if value}
    return reply


async def async_repeat(step: Step, turn: Turn, _: Gathered) -> Reply:
    """Say the last reply again."""
    return (
        Reply(turn.thread.last_speech) if turn.thread.last_speech else turn.say("chat.nothing_said")
    )


async def async_ask_again(step: Step, turn: Turn, _: Gathered) -> Reply:
    """Put the open question once more."""
    return turn.say(
        "ask.again", question=turn.thread.question.words if turn.thread.question else ""
    )


async def async_unknown(step: Step, turn: Turn, _: Gathered) -> Reply:
    """Say honestly that this can't be done."""
    key = "unknown_answer" if step.has("question") else step.intent
    return Reply(turn.speech.say(key), IntentResponseErrorCode.NO_INTENT_MATCH)


async def async_remark(step: Step, turn: Turn, _: Gathered) -> Reply:
    """Acknowledge something said in passing. It is assessed after the reply."""
    return replace(turn.say("chat.i_see"), facts=(step.text.strip(),))


async def async_ask_level(step: Step, turn: Turn, _: Gathered) -> Reply:
    """Ask what "set the thermostat" left out."""
    return turn.ask(Asking.LEVEL, "chat.to_what")


INTENTS: dict[str, Handler] = {
    "smalltalk": async_smalltalk,
    "more": async_more,
    "pick": async_pick,
    "repeat": async_repeat,
    "ask_again": async_ask_again,
    "unknown": async_unknown,
    "too_long": async_unknown,
    "yes": replying(Turn.say, "chat.nothing_to_confirm"),
    "remark": async_remark,
    "ask_level": async_ask_level,
    "give_up": replying(Turn.say, "chat.give_up"),
    "no": replying(Turn.say, "never_mind"),
    "never_mind": replying(Turn.say, "never_mind"),
}
