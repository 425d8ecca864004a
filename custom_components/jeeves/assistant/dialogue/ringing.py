"""What words mean to something that rings, or just did: "stop", "okay", "five more minutes"."""

from dataclasses import replace
import time

from ...language.when import When
from ...reminders.jobs import JobKind
from ...reminders.ringer import Ring, Sound
from ..change import Act
from ..intents import Intent, Talk, Topic
from ..request import Grasp, Request
from ..turn import Turn
from ..understanding.utterance import Utterance
from .route import Route

_SILENCING = (Act.STOP, Act.OFF, Act.PAUSE, Act.MUTE)
_ACKNOWLEDGING = (Talk.CLOSE, Talk.CANCEL, Talk.UNDO, Talk.YES, Talk.NO, Talk.ASIDE)
# After any other request, a bare length of time belongs to that.
_ABOUT_RINGING = (None, Intent.STOP_RINGING, Intent.SNOOZE)
_OF_A_JOB = (Intent.CANCEL_JOB, Intent.PAUSE_TIMER, Intent.STOP_RINGING)


def as_hush(heard: Utterance, turn: Turn) -> Route | None:
    """Return the stopping or snoozing that a turn asks for, before it is read as anything else."""
    if not (lately := [ring for ring in turn.deps.ringer.lately() if ring.job.rings]):
        return None
    own, now = heard.request, time.time()
    here = [ring for ring in lately if ring.is_in(turn.heard_in, turn.device_id)]
    sounding = [ring for ring in here if ring.is_sounding(now)]
    ends_one = own.intent in _OF_A_JOB and not (own.when or own.mention.every or heard.is_withdrawn)
    if ends_one and (rings := _named(own, lately, here, turn)):
        return Route([_about(Intent.STOP_RINGING, rings), *heard.requests[1:]])
    if snooze := _once_more(heard, here, turn) or _more_time(heard, here, sounding, turn):
        return Route([snooze])
    if sounding and _only_wants_quiet(heard, sounding):
        return Route([_about(Intent.STOP_RINGING, sounding), *heard.requests[1:]])
    return None


def _about(intent: Intent, rings: list[Ring]) -> Request:
    return Request(intent, job_ids=tuple(ring.job.id for ring in rings))


def _named(own: Request, lately: list[Ring], here: list[Ring], turn: Turn) -> list[Ring]:
    """Return what "turn off the alarm" means. Just after it rang, that is never its next time."""
    now, keys = time.time(), turn.situation.names.keys
    rings = [ring for ring in lately if own.job in (None, ring.job.kind)]
    if own.areas:
        return [ring for ring in rings if ring.area_id in own.areas and ring.is_sounding(now)]
    if own.subject:
        rings = [ring for ring in rings if set(own.subject) <= set(keys(ring.job.message))]
    near = [ring for ring in rings if ring in here]
    if sounding := [ring for ring in near if ring.is_sounding(now)]:
        return sounding
    if own.job_ids and own.job_ids != tuple(ring.job.id for ring in near):
        return []
    if Topic.THIS_ONCE in own.topics and near and not _is_another_set(own, turn):
        return near
    in_words = [ring for ring in rings if ring.sound is Sound.WORDS and ring.is_sounding(now)]
    return in_words if own.job and own.intent is not Intent.PAUSE_TIMER else []


def _is_another_set(own: Request, turn: Turn) -> bool:
    """Tell whether a timer is running here, or an alarm is snoozed, which could be meant."""
    return any(
        own.job in (None, job.kind)
        and job.rings
        and job.counts_down
        and job.area_id == turn.heard_in
        for job in turn.situation.jobs.values()
    )


def _once_more(heard: Utterance, here: list[Ring], turn: Turn) -> Request | None:
    """Read "again" and "restart the timer", of one that has just run out."""
    own = heard.request
    if not here or not (length_s := here[0].job.length_s) or _is_another_set(own, turn):
        return None
    is_fresh = here[0].is_sounding(time.time()) or turn.thread.last_intent is Intent.STOP_RINGING
    says_again = is_fresh and heard.is_only_talk and heard.says(Talk.AGAIN)
    if says_again or (own.intent is Intent.MOVE_JOB and own.job is JobKind.TIMER and not own.when):
        return replace(_about(Intent.SNOOZE, here[:1]), when=When(length_s=length_s))
    return None


def _more_time(
    heard: Utterance, here: list[Ring], sounding: list[Ring], turn: Turn
) -> Request | None:
    """Read "five more minutes" and "give me ten minutes"."""
    own = heard.request
    if not here or (own.is_complete and (own.subject or own.text)):
        return None
    is_an_alarm = any(ring.job.kind is JobKind.ALARM for ring in sounding)
    if not sounding and _is_another_set(own, turn):
        return None
    if own.intent is Intent.EXTEND_JOB and Topic.SOONER not in own.topics:
        said: Request | None = own
    elif own.intent is Intent.START_TIMER:
        said = own if is_an_alarm and not own.job else None
    elif not own.is_complete and (sounding or turn.thread.last_intent in _ABOUT_RINGING):
        whole = (each for each in heard.fragments if each.grasp is Grasp.WHOLE)
        said = next((each for each in whole if not each.change and not each.mentions), None)
    else:
        return None
    if not said or not (said.when.length_s or said.when.delay_s):
        return None
    job_ids = tuple(ring.job.id for ring in sounding or here[:1])
    return Request(Intent.SNOOZE, when=said.when, job_ids=job_ids)


def _only_wants_quiet(heard: Utterance, sounding: list[Ring]) -> bool:
    """Tell "stop" and "turn it off" from "turn off the light". Thanks don't end music."""
    own = heard.request
    readings = [own] if own.is_complete else [own, *heard.fragments[:1]]
    if any(_silences(reading) for reading in readings):
        return True
    if all(ring.sound is Sound.MUSIC for ring in sounding):
        return heard.is_only_talk and heard.says(Talk.CLOSE, Talk.CANCEL)
    if own.intent is Intent.SMALLTALK:
        return bool(own.topics & {Topic.THANKS, Topic.GREETING})
    return heard.is_only_talk and heard.says(*_ACKNOWLEDGING)


def _silences(request: Request) -> bool:
    if not request.change or request.change.act not in _SILENCING or request.when:
        return False
    kinds = {word.kind for mention in request.mentions for word in mention.kinds}
    is_aimed = any(each.is_named or each.places or each.unknown for each in request.mentions)
    return not is_aimed and kinds <= {"noisy", "alarm_panel"}
