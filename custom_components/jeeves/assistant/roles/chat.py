"""The chat role: greetings, the time, help, and talk about the conversation. It never acts."""

from dataclasses import replace

from homeassistant.helpers.intent import IntentResponseErrorCode

from ..intents import Intent, Topic
from ..reply import Reply
from ..request import Request
from ..speech import SPOKEN_AT_ONCE
from ..turn import Gathered, Handler, Turn, replying

# An example to offer for each class of thing that a home may have.
_EXAMPLES = ("light", "climate", "cover", "media_player", "lock", "todo", "weather", "calendar")
EXAMPLES_OFFERED = 4
_SMALLTALK = {
    *(Topic.GREETING, Topic.GOODBYE, Topic.GOOD_NIGHT, Topic.THANKS, Topic.HOW_ARE_YOU),
    *(Topic.IDENTITY, Topic.HELP, Topic.TIME, Topic.DATE),
}


async def async_smalltalk(request: Request, turn: Turn, _: Gathered) -> Reply:
    """Answer a greeting, or say the time, the date or what can be asked."""
    speech, now = turn.speech, turn.situation.now
    topic = min(request.topics & _SMALLTALK, default="i_see")
    if topic is Topic.HELP:
        return turn.say("chat.help", examples=speech.join(_examples(turn), "or"))
    day = request.when.first or now.date()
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


async def async_more(request: Request, turn: Turn, _: Gathered) -> Reply:
    """Go on with a list."""
    bucket = turn.thread.bucket
    if not bucket.has_more_results:
        return turn.say("chat.no_more")
    rest, bucket.spoken = bucket.results[bucket.spoken :], bucket.spoken + SPOKEN_AT_ONCE
    return turn.say("sentence", text=turn.speech.first_few([item.words for item in rest]))


async def async_pick(request: Request, turn: Turn, _: Gathered) -> Reply:
    """Single out one of a list, which "it" then means."""
    bucket = turn.thread.bucket
    page = bucket.results[bucket.spoken - SPOKEN_AT_ONCE : bucket.spoken]
    if not (picked := request.mention.pick(page) or request.mention.pick(bucket.results)):
        return turn.say("chat.no_more")
    item = picked[0]
    reply = turn.say("sentence", text=item.words)
    shares = {
        "listed": (item.name or item.words,),
        "targets": item.target and (item.target,),
        "when": item.when,
        "job_ids": item.job_id and (item.job_id,),
    }
    reply.shares = {name: value for name, value in shares.items() if value}
    return reply


async def async_repeat(request: Request, turn: Turn, _: Gathered) -> Reply:
    """Say the last reply again."""
    return (
        Reply(turn.thread.last_speech) if turn.thread.last_speech else turn.say("chat.nothing_said")
    )


async def async_ask_again(request: Request, turn: Turn, _: Gathered) -> Reply:
    """Put the open question once more."""
    return turn.say(
        "ask.again", question=turn.thread.question.words if turn.thread.question else ""
    )


async def async_unknown(request: Request, turn: Turn, _: Gathered) -> Reply:
    """Say honestly that this can't be done."""
    key = "unknown_answer" if request.is_question else request.intent.verb
    return Reply(turn.speech.say(key), IntentResponseErrorCode.NO_INTENT_MATCH)


async def async_remark(request: Request, turn: Turn, _: Gathered) -> Reply:
    """Acknowledge something said in passing. It is assessed after the reply."""
    return replace(turn.say("chat.i_see"), facts=(request.text.strip(),))


INTENTS: dict[Intent, Handler] = {
    Intent.SMALLTALK: async_smalltalk,
    Intent.MORE: async_more,
    Intent.PICK: async_pick,
    Intent.REPEAT: async_repeat,
    Intent.ASK_AGAIN: async_ask_again,
    Intent.UNKNOWN: async_unknown,
    Intent.TOO_LONG: async_unknown,
    Intent.YES: replying(Turn.say, "chat.nothing_to_confirm"),
    Intent.REMARK: async_remark,
    Intent.GIVE_UP: replying(Turn.say, "chat.give_up"),
    Intent.NEVER_MIND: replying(Turn.say, "never_mind"),
}
