"""Give a whole request what it leaves to the conversation: its day, or a job to call off."""

from dataclasses import replace

from ...language.when import When
from ...reminders.jobs import JobKind
from ..devices import plan
from ..devices.calls import OutOfRangeError
from ..intents import Intent, RoleName, Talk
from ..request import Request, Wh
from ..resolve.situation import Situation
from ..thread import Thread
from ..understanding.utterance import Utterance


def filled_in(request: Request, heard: Utterance, thread: Thread) -> Request:
    """Return a request as the conversation so far completes it."""
    situation, query = heard.situation, request.query
    if request.intent in (Intent.KEEP, Intent.NEGATED):
        return _countermanding(request, situation)
    day = situation.shared.when
    if request.when or not day.first or thread.role not in (RoleName.WEATHER, RoleName.PLANNING):
        return request
    # "Will I need an umbrella?" is about the day that was just spoken of.
    if request.role is RoleName.WEATHER and (query.ahead or heard.says(Talk.ADD)):
        return replace(request, when=When(first=day.first, last=day.last))
    is_open = not (request.subject or request.mention.upcoming or query.wh is Wh.WHEN)
    if request.intent is Intent.AGENDA and thread.role is RoleName.WEATHER and is_open:
        return replace(request, when=day)
    return request


def _countermanding(request: Request, situation: Situation) -> Request:
    """Let "leave it on" and "don't turn it off" cancel the delayed action that would."""
    if not request.change:
        return request
    try:
        states = situation.states(request.targets)
        said = {call.service for state in states for call in plan(request.change, state) or ()}
    except OutOfRangeError:
        return request
    for job in situation.jobs.values():
        is_for_these = {call.entity_id for call in job.calls} <= set(request.targets)
        if job.kind is JobKind.ACTION and not job.repeat and said and is_for_these:
            does_so = any(call.service in said for call in job.calls)
            if does_so == (request.intent is Intent.NEGATED):
                return Request(Intent.CANCEL_JOB, job_ids=(job.id,))
    return request
