"""Find the timer or reminder of "pause it" and "how long on the pasta?", which name none."""

from dataclasses import replace

from ...reminders.jobs import Job, JobKind
from ..intents import Intent, Topic
from ..request import Grasp, Request, Wh
from .situation import Situation

_LIKE_A_DEVICE = (Intent.PAUSE_TIMER, Intent.RESUME_TIMER)
_MANAGING = (
    *_LIKE_A_DEVICE,
    Intent.LIST_JOBS,
    Intent.CANCEL_JOB,
    Intent.EXTEND_JOB,
    Intent.MOVE_JOB,
    Intent.REWORD_JOB,
)


def about_jobs(request: Request, situation: Situation) -> Request | None:
    """Return a request with the jobs that it points at, or None if there are none to point at."""
    if request.intent not in _MANAGING:
        is_an_exception = request.intent is Intent.SET_ALARM and Topic.THIS_ONCE in request.topics
        return _as_an_exception(request, situation) if is_an_exception else request
    if _has_nothing_to_change(request, situation):
        return None
    mention, all_jobs = request.mention, situation.jobs
    in_mind = [all_jobs[job_id] for job_id in situation.shared.job_ids if job_id in all_jobs]
    if request.job or Topic.ANY_JOB in request.topics:
        points = mention.refers and not (mention.every or request.subject)
        meant = [job for job in in_mind if points and request.job in (None, job.kind)]
        return replace(request, job_ids=tuple(job.id for job in meant))
    if request.query.wh is Wh.HOW_LONG and not (in_mind or mention.refers):  # "how long is left?"
        timers = [job for job in all_jobs.values() if job.kind is JobKind.TIMER]
        in_mind = [job for job in timers if job.area_id == situation.area_id] or timers
    if Topic.INSTEAD in request.topics and not (in_mind or situation.shared.targets):
        in_mind = _alarms_here(situation)  # "change it to 7:30", out of the blue
    if not (jobs := _named(request, situation) if request.subject else in_mind):
        return request if request.intent is Intent.EXTEND_JOB and not request.subject else None
    if request.intent in _LIKE_A_DEVICE or Topic.THIS_ONCE in request.topics:
        is_aimed = mention.refers or mention.one or mention.position or request.subject
        if not is_aimed or jobs[0].kind is JobKind.ACTION:
            return None
        if Topic.THIS_ONCE in request.topics and situation.shared.targets:
            request = replace(request, grasp=Grasp.PARTIAL)  # "turn it off" is for a device first
    # "The first one" and "all of them" reach past the one job that was last spoken of.
    reaches_on = mention.every or (mention.position and len(jobs) == 1)
    job_ids = () if reaches_on else tuple(job.id for job in jobs)
    new_words = request.text if request.intent is Intent.REWORD_JOB else ""
    return replace(request, job=jobs[0].kind, job_ids=job_ids, subject=(), text=new_words)


def _has_nothing_to_change(request: Request, situation: Situation) -> bool:
    """Tell when "wake me at six instead" sets an alarm, and "turn the alarm on" is a burglar's."""
    jobs = [job for job in situation.jobs.values() if job.kind is request.job]
    if Topic.INSTEAD in request.topics and request.job:
        return not _alarms_here(situation)
    if request.intent is Intent.RESUME_TIMER and request.job is JobKind.ALARM:
        skips = any(job.repeat and job.repeat.skipped for job in jobs)
        return not skips and not (jobs and Topic.OWN in request.topics)
    return False


def _as_an_exception(alarm: Request, situation: Situation) -> Request:
    """Let "just for tomorrow, wake me at eight" move the alarm that usually rings on that day."""
    day = alarm.when.first
    if not (day and alarm.when.clocks) or alarm.areas or alarm.people:
        return alarm
    usual = tuple(job.id for job in _alarms_here(situation) if day.weekday() in job.weekdays)
    return replace(alarm, intent=Intent.MOVE_JOB, job_ids=usual) if usual else alarm


def _alarms_here(situation: Situation) -> list[Job]:
    return [
        job
        for job in situation.jobs.values()
        if job.kind is JobKind.ALARM and job.area_id == situation.area_id
    ]


def _named(request: Request, situation: Situation) -> list[Job]:
    """Return the timers and delayed actions with the subject's words; with "one", any job."""
    any_kind = request.mention.one and situation.shared.job_ids
    return [
        job
        for job in situation.jobs.values()
        if (any_kind or job.kind in (JobKind.TIMER, JobKind.ACTION))
        and set(request.subject) <= set(situation.names.keys(job.message))
    ]
