"""Find the timer or reminder of "pause it" and "how long on the pasta?", which name none."""

from dataclasses import replace

from ...reminders.jobs import Job, JobKind
from ..intents import Intent, Topic
from ..request import Grasp, Request
from .situation import Situation

_LIKE_A_DEVICE = (Intent.PAUSE_TIMER, Intent.RESUME_TIMER)
_MANAGING = (
    *_LIKE_A_DEVICE,
    Intent.LIST_JOBS,
    Intent.CANCEL_JOB,
    Intent.EXTEND_JOB,
    Intent.MOVE_JOB,
)


def about_jobs(request: Request, situation: Situation) -> Request | None:
    """Return a request with the jobs that it points at, or None if there are none to point at."""
    if request.intent not in _MANAGING:
        return request
    mention, all_jobs = request.mention, situation.jobs
    in_mind = [all_jobs[job_id] for job_id in situation.shared.job_ids if job_id in all_jobs]
    if request.job or Topic.ANY_JOB in request.topics:
        points = mention.refers and not (mention.every or request.subject)
        meant = [job for job in in_mind if points and request.job in (None, job.kind)]
        return replace(request, job_ids=tuple(job.id for job in meant))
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
    return replace(request, job=jobs[0].kind, job_ids=job_ids, subject=(), text="")


def _named(request: Request, situation: Situation) -> list[Job]:
    """Return the timers that have all of the subject's words; with "the vet one", any job."""
    any_kind = request.mention.one and situation.shared.job_ids
    return [
        job
        for job in situation.jobs.values()
        if (any_kind or job.kind is JobKind.TIMER)
        and set(request.subject) <= set(situation.names.keys(job.message))
    ]
