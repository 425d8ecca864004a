"""What "it", "the second one" and an unspoken day mean, when they are not devices."""

from dataclasses import replace
from itertools import chain

from ...language.when import When
from ...reminders.jobs import Job, JobKind
from ..steps import RoleName, Step, Tag
from ..understanding.frames import COMPLETE
from ..understanding.mentions import pick
from ..understanding.parser import read_tags
from .heard import DEVICE_WORDS, POSITIONS, Heard, Route, Tags, kinds_of, position_in

_MANAGING = ("cancel", "pause", "resume", "extend", "move")
_POINTING = POSITIONS | {"ref", "one"}


def as_job_reference(heard: Heard) -> Route | None:
    """Read "pause it" or "how long on the pasta?", which say nothing of a timer."""
    if len(heard.steps) > 1 or heard.step.has("job") or heard.step.role is RoleName.MEMORY:
        return None
    if heard.means("undo") and not heard.step.has("cancel"):
        return None
    for job in _jobs_in_mind(heard)[:1]:
        for tags in heard.taggings:
            step = read_tags([*tags, Tag("job", job.kind.value), Tag("implied")], heard.situation)
            if step and step.role is RoleName.TIMER and _is_about_jobs(step, tags, job, heard):
                return Route([step], guarded=True)
    return None


def as_reprieve(heard: Heard) -> Route | None:
    """Let "actually, leave it on" cancel the delayed action that would turn it off."""
    state, jobs = heard.rest_of("<leave_it>"), heard.turn.parts.schedule.jobs
    spoken_of = [jobs[job_id] for job_id in heard.thread.jobs if job_id in jobs]
    if not state or len(spoken_of) != 1 or (job := spoken_of[0]).kind is not JobKind.ACTION:
        return None
    would_do = heard.reading(job.message).words.keys
    same_devices = {call.entity_id for call in job.calls} <= set(heard.situation.shared.targets)
    if job.clock or not same_devices or state.words.keys[0] in would_do:
        return None
    return Route([Step(RoleName.TIMER, "cancel", tags=(Tag("job_id", job.id),))], guarded=True)


def _jobs_in_mind(heard: Heard) -> list[Job]:
    """Return the jobs that the words name, or else the jobs that were last spoken of."""
    jobs, terms = heard.turn.parts.schedule.jobs, heard.turn.parts.memory.statements.terms
    timers = [job for job in jobs.values() if job.kind is JobKind.TIMER and job.message]
    named = [job for job in timers if terms(job.message) <= terms(heard.words.spoken)]
    if heard.thread.jobs and (described := heard.rest_of("<the_such_one>")):
        wanted = terms(described.words.spoken)
        named += [job for job in jobs.values() if wanted and wanted <= terms(job.message)]
    return named or [jobs[job_id] for job_id in heard.thread.jobs if job_id in jobs]


def _is_about_jobs(step: Step, tags: Tags, job: Job, heard: Heard) -> bool:
    terms, kinds = heard.turn.parts.memory.statements.terms, kinds_of(tags)
    if not terms(" ".join(step.subject)) <= terms(job.message):
        return False
    if kinds & DEVICE_WORDS and (heard.is_complete or not step.subject):
        return False
    if step.intent == "list":
        asks_when = step.has("wh", "when") and bool(kinds & _POINTING)
        return asks_when or step.has("wh", "how_long") or ("left" in kinds and "wh" in kinds)
    if step.intent not in _MANAGING or step.confidence < COMPLETE:
        return False
    if step.has("act") and (job.kind is JobKind.ACTION or not (kinds & _POINTING or step.subject)):
        return False
    return not (step.has("act", "off") and heard.situation.shared.targets)


def filled_in(step: Step, heard: Heard) -> Step:
    """Give a whole request what it leaves to the conversation."""
    if step.role is RoleName.WEATHER:
        return _on_the_same_day(step, heard)
    if step.intent == "agenda" and heard.thread.role is RoleName.WEATHER:
        is_open = not (step.when or step.subject or step.has("next") or step.has("wh", "when"))
        return replace(step, when=heard.situation.shared.when) if is_open else step
    if step.intent == "remind" and step.has("then"):
        return replace(step, when=heard.situation.shared.when.updated(step.when))
    if step.intent == "remind" and not step.tags and heard.fits("<a_fact_to_keep>"):
        return Step(RoleName.MEMORY, "remember", step.confidence, text=step.text)
    if step.role is RoleName.LISTS:
        named = (item for item in step.items if not heard.reading(item).fits("<something>"))
        return replace(step, items=tuple(_listed(item, heard) for item in named))
    return _countermanding(step, heard) if step.intent == "decline_negated" else step


def _countermanding(step: Step, heard: Heard) -> Step:
    """Let "don't turn off the lamp after all" cancel the delayed action that would."""
    acts = {word for tag in step.tags if tag.kind == "act" for word in tag.words}
    named = {word for tag in step.tags if tag.kind in DEVICE_WORDS for word in tag.words}
    for job in heard.turn.parts.schedule.upcoming():
        words = set(heard.reading(job.message).words.line.split())
        is_meant = named <= words if named else job.id in heard.thread.jobs
        if job.kind is JobKind.ACTION and acts and acts <= words and is_meant and not job.clock:
            return Step(RoleName.TIMER, "cancel", tags=(Tag("job_id", job.id),))
    return step


def _on_the_same_day(step: Step, heard: Heard) -> Step:
    """Let "will I need an umbrella?" be about the day that was just spoken of."""
    spoken_of = heard.situation.shared.when
    follows = heard.thread.role in (RoleName.WEATHER, RoleName.PLANNING)
    if step.when or not follows or not spoken_of.first or not heard.fits("<looking_ahead>"):
        return step
    return replace(step, when=When(first=spoken_of.first, last=spoken_of.last))


def _listed(item: str, heard: Heard) -> str:
    """Return the item that "the second one" stands for."""
    said = heard.reading(item)
    position = position_in(chain(*said.taggings)) if said.fits("<a_position>") else None
    return next(iter(pick(position, heard.situation.shared.listed)), item) if position else item
