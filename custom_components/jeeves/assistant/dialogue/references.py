"""What "it", "the second one" and an unspoken day mean, when they are not devices."""

from dataclasses import replace
from itertools import chain

from ...language.when import When
from ...reminders.jobs import Job, JobKind
from ..steps import RoleName, Step, Tag
from ..understanding.frames import COMPLETE
from ..understanding.mentions import pick
from ..understanding.parser import read_tags
from ..understanding.targets import narrow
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
            # "The first one" reaches past the one job that was last spoken of.
            counts_all = "ordinal" in kinds_of(tags) and len(heard.thread.jobs) == 1
            implied = [Tag("job", job.kind.value), *([] if counts_all else [Tag("implied")])]
            step = read_tags([*tags, *implied], heard.situation)
            if step and step.role is RoleName.TIMER and _is_about_jobs(step, tags, job, heard):
                return Route([step], guarded=True)
    return None


def as_reprieve(heard: Heard) -> Route | None:
    """Let "actually, leave it on" cancel the delayed action that would turn it off."""
    if not (slots := heard.slots("<leave_it>")) or not heard.fits("<staying>"):
        return None
    thing, state = slots["thing"], slots["rest"].words.keys[0]
    for job in heard.turn.parts.schedule.upcoming():
        if job.kind is not JobKind.ACTION or job.clock:
            continue
        devices = {call.entity_id for call in job.calls}
        if thing.fits("<them>"):
            is_meant = job.id in heard.thread.jobs and devices <= set(
                heard.situation.shared.targets
            )
        else:
            is_named = kinds_of(thing.taggings[0]) <= DEVICE_WORDS | {"filler", "in"}
            is_meant = is_named and narrow(thing.taggings[0], devices, heard.situation) == devices
        if is_meant and state not in heard.reading(job.message).words.keys:
            cancel = Step(RoleName.TIMER, "cancel", tags=(Tag("job_id", job.id),))
            return Route([cancel], guarded=True)
    return None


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
    if step.intent == "remind" and not step.tags and heard.fits("<not_to_be_forgotten>"):
        task = heard.reading(step.text)  # "don't forget to put tea on the list"
        return task.step if task.means("add") and task.is_complete else step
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
