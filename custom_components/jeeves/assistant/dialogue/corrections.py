"""Second thoughts: "no, I meant the hall", "make it five minutes" and "never mind"."""

from dataclasses import replace

from ...language.when import When
from ..steps import RoleName, Step
from ..understanding.frames import COMPLETE
from ..understanding.mentions import PLACES
from ..understanding.targets import narrow
from ..understanding.times import TIME_KINDS
from .fragments import continued
from .heard import DEVICE_WORDS, Heard, Route, chat, kinds_of
from .merging import CONTINUED, WHAT

_NAMING = DEVICE_WORDS | {"filler", "in", "one"}
_UNDO = Step(RoleName.SMART_HOME, "undo")


def as_retraction(heard: Heard) -> Route | None:
    """Let "never mind" call off what was just put off until later. It moves no device."""
    thread = heard.thread
    if heard.fits("<taking_off>") and thread.facts:
        return Route([Step(RoleName.MEMORY, "forget_last")], guarded=True)
    if _undoes(heard):
        return Route([_UNDO], guarded=True)
    calls_off = heard.means("never_mind") or (heard.means("forget_last") and not thread.facts)
    calls_off = calls_off or heard.fits("<do_not_after_all>")
    undo = thread.undo[-1] if thread.acted_last and thread.undo else None
    put_off = undo and undo.added_jobs and not undo.calls and not undo.removed_jobs
    instead = heard.rest_of("<called_off_for>") if put_off else None
    if instead and instead.means("control") and instead.step.confidence >= COMPLETE:
        return Route(instead.steps, takes_back=True)
    calls_off = calls_off or (bool(put_off) and _thinks_better_of_it(heard))
    only_closes = any(
        (tag.kind, tag.value) == ("never_mind", "closing") for tag in heard.taggings[0]
    )
    if put_off and not only_closes and (calls_off or (not heard.is_complete and heard.calls_off)):
        return Route([_UNDO])
    return chat("never_mind") if calls_off else None


def _thinks_better_of_it(heard: Heard) -> bool:
    """Tell a change of mind about a delayed action. Missed, it would move a device unwanted."""
    last, kinds = heard.thread.bucket.step, kinds_of(heard.taggings[0])
    if not last or last.intent != "control" or kinds & (TIME_KINDS | {"amount", "number"}):
        return False
    retracts = [part.fits("<second_thoughts>") for part in heard.phrases()]
    others = (part for part, does in zip(heard.phrases(), retracts, strict=True) if not does)
    return any(retracts) and not any(
        p.is_complete and p.step.role is not RoleName.CHAT for p in others
    )


def _undoes(heard: Heard) -> bool:
    """Tell "take it off again" of a list's new item, and "and the one before" after an undo."""
    thread, last = heard.thread, heard.thread.bucket.step
    if thread.last_intent == "undo":
        return heard.fits("<undo_more>")
    if not thread.acted_last or not last:
        return False
    if heard.fits("<undoing>"):
        return kinds_of(heard.taggings[0]).isdisjoint(
            DEVICE_WORDS | TIME_KINDS | {"and", "negation"}
        )
    if last.intent == "control":  # to a player, "go back" is the track before
        on_a_player = any(target.startswith("media_player.") for target in last.targets)
        return not on_a_player and heard.fits("<going_back>")
    return last.intent == "add" and heard.fits("<taking_off>")


def as_slip(heard: Heard) -> Route | None:
    """Read a correction within one sentence: "turn on the hall light, no wait, the porch"."""
    if not (slots := heard.slots("<slipped>")) or heard.has_free_text:
        return None
    first, rest = slots["first"], slots["rest"]
    if len(first.steps) > 1 or not first.is_complete or first.step.role is RoleName.CHAT:
        return None
    if rest.means("never_mind", "no", "forget_last"):
        return chat("never_mind")
    if step := continued(_bare_time(rest, first.step), first.step):
        return Route([replace(step, tags=tuple(tag for tag in step.tags if tag != CONTINUED))])
    situation = heard.situation.speaking_of(first.step.targets)
    meant = Heard(rest.words, replace(heard.turn, situation=situation))
    return Route(meant.steps) if meant.is_complete else None


def as_hurry(heard: Heard) -> Route | None:
    """Let "no, do it now" carry out what was just put off until later."""
    last = heard.thread.bucket.step
    if not last or last.intent != "control" or not last.when.is_later or last.when.weekdays:
        return None
    if not heard.thread.acted_last or not heard.fits("<do_it_now>"):
        return None
    tags = tuple(tag for tag in last.tags if tag.kind not in TIME_KINDS - {"length"})
    now = replace(last, tags=tags, when=When(length_s=last.when.length_s), confirmed=False)
    return Route([now], takes_back=True, guarded=True)


def as_correction(heard: Heard) -> Route | None:
    """Put what was meant in the place of the last request."""
    last = heard.thread.bucket.step
    if heard.step.role is RoleName.CHAT and heard.step.confidence >= COMPLETE:
        return None
    if heard.means("undo") or heard.fits("<adding>") or heard.fits("<not_so_much>"):
        return None
    if last and (fewer := _without(heard, last)):
        return fewer
    if (news := heard.rest_of("<now_elsewhere>")) and (moved := _amended_fact(news)):
        return moved
    return _as_replacement(heard, last)


def _as_replacement(heard: Heard, last: Step | None) -> Route | None:
    """Read "no, the hall" and "make it five"."""
    instead = _past_denial(heard) or heard.rest_of("<corrected>")
    instead = instead or heard.rest_of("<not_this_but>")
    if instead := instead or _in_its_place(heard):
        instead = instead.rest_of("<maybe_amended>") or instead
        amended = _amended_fact(instead)
        return amended or (_corrected(instead, last, or_whole=True) if last else None)
    if not last or (heard.is_complete and last.role is not RoleName.TIMER and not last.when):
        return None
    if instead := heard.rest_of("<amended>"):
        return _amended_fact(instead) or _corrected(instead, last, or_whole=False)
    return _narrowed(heard, last)


def _without(heard: Heard, last: Step) -> Route | None:
    """Take back a part of what was just done: "not the floor lamp", "no, not the eggs"."""
    if not heard.thread.acted_last or not (unwanted := heard.rest_of("<not_that_one>")):
        return None
    if last.intent == "add":
        items = tuple(
            item for item in last.items if heard.reading(item).words.keys == unwanted.words.keys
        )
        return Route([replace(last, intent="remove", items=items)], guarded=True) if items else None
    tags = unwanted.taggings[0]
    if last.intent != "control" or not kinds_of(tags) <= _NAMING:
        return None
    left_out = narrow([tag for tag in tags if tag.kind != "one"], last.targets, heard.situation)
    if not left_out or not (targets := tuple(t for t in last.targets if t not in left_out)):
        return None
    return Route([replace(last, targets=targets, confirmed=False)], takes_back=True, guarded=True)


def _past_denial(heard: Heard) -> Heard | None:
    """Read "not cellar, garage", where only the pause tells the two apart."""
    if not heard.thread.acted_last or not (both := heard.rest_of("<denied>")):
        return None
    *denied, meant = parts = both.phrases()
    are_names = all(kinds_of(part.taggings[0]) <= _NAMING for part in parts)
    return meant if are_names and len(denied) == 1 else None


def _in_its_place(heard: Heard) -> Heard | None:
    """Read "the hall instead", and "the hall, not the porch" if the porch was just commanded."""
    if heard.has_free_text or not heard.thread.acted_last:
        return None
    if slots := heard.slots("<this_not_that>"):
        last = heard.situation.shared.targets
        was_said = narrow(slots["unwanted"].taggings[0], last, heard.situation)
        return slots["rest"] if was_said else None
    return heard.rest_of("<this_instead>")


def _corrected(instead: Heard, last: Step, *, or_whole: bool) -> Route | None:
    acted = instead.thread.acted_last
    if step := continued(_bare_time(instead, last), last):
        takes_back = acted and not step.problem and not _builds_on(step, last)
        return Route([step], takes_back=takes_back, guarded=True)
    if not or_whole or not instead.is_complete or instead.step.problem:
        return None
    step = instead.step
    same_sort = step.intent == last.intent and not _builds_on(step, last)
    return Route(instead.steps, takes_back=acted and same_sort)


def _bare_time(instead: Heard, last: Step) -> Heard:
    """After a time, a number alone is another, in the same words: "in ten minutes", "no, five"."""
    timed = [tag for tag in last.tags if tag.kind in ("delay", "length", "span", "clock")]
    if len(timed) != 1 or last.has("amount") or not instead.fits("<n>"):
        return instead
    before = instead.reading(" ".join(timed[0].words))
    if not (slots := before.slots("<a_numbered_time>")):
        return instead
    parts = (slots.get("lead"), instead, slots.get("unit"))
    return instead.reading("".join(part.words.line for part in parts if part))


def _builds_on(step: Step, last: Step) -> bool:
    """Tell "no, dimmer" after a level was set, which goes on from that level."""
    if not step.change or not last.change:
        return False
    return bool(step.change.direction) and not last.change.direction


def _narrowed(heard: Heard, last: Step) -> Route | None:
    """Read "only the floor lamp" or "just for ten minutes", after a command."""
    if last.intent != "control" or not heard.thread.acted_last or heard.is_complete:
        return None
    kinds = kinds_of(heard.taggings[0]) - {"filler"}
    fewer = "only" in kinds and bool(kinds & (WHAT | PLACES))
    if not fewer and kinds - {"only", "except"} != {"length"}:
        return None
    step = continued(heard.rest_of("<narrowed>") or heard, last)
    if step and step.targets and not step.problem and set(step.targets) <= set(last.targets):
        return Route([replace(step, confirmed=False)], takes_back=True, guarded=True)
    return None


def _amended_fact(instead: Heard) -> Route | None:
    """Read "no, on Fridays", of the fact that was just stated or recalled."""
    facts, statements = instead.thread.facts, instead.turn.parts.memory.statements
    if len(facts) != 1 or instead.step.has("question") or instead.fits("<an_order>"):
        return None
    text = statements.amended(facts[0], instead.words.spoken)
    return Route([Step(RoleName.MEMORY, "amend", text=text)], guarded=True) if text else None
