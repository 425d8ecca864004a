"""Find the devices that can make a command's change."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from ..devices import can
from ..steps import Change, ContextType, Problem, Step, Tag
from .changes import read_change
from .lexicon import kind_of
from .mentions import PLACES, THINGS
from .search import Found, Wish
from .situation import Situation
from .targets import find

# The kinds of device that a property or an act is about when none is named.
_USUAL = {
    "brightness": ("light",),
    "colour": ("light",),
    "volume": ("player",),
    "temperature": ("thermostat",),
    "speed": ("fan",),
    "humidity": ("humidifier", "dehumidifier"),
    "position": ("blind",),
    "tilt": ("blind",),
    **dict.fromkeys(("pause", "play", "next", "previous", "mute", "unmute", "stop"), ("player",)),
    **dict.fromkeys(("lock", "unlock"), ("lock",)),
    **dict.fromkeys(("arm", "disarm"), ("alarm_panel",)),
    "dock": ("vacuum", "mower"),
    "clean": ("vacuum",),
}
_AT_WORK = ("playing", "cleaning", "mowing")
_BUSY = {
    **dict.fromkeys(("pause", "stop", "next", "previous", "mute", "unmute", "volume"), _AT_WORK),
    "play": ("paused",),
    "dock": ("cleaning", "mowing", "paused"),
}
_MEDIA = frozenset({"music", "video", "player"})
_OPENED_TOO = ("light", "fan")
_TARGET_TAGS = frozenset({"kind", "name", "word", "place", "ref"})
_CHANGE_TAGS = frozenset({"amount", "step", "level", "colour", "white", "mode", "act", "dir"})

type _Attempt = tuple[Change, Found]


def command(step: Step, situation: Situation) -> Step | None:
    """Complete a `control` step, or return None if it is no single command."""
    change = read_change(step, situation)
    if not change or _is_unfinished(step, change, situation) or _joins_clauses(step.tags):
        return None
    if _has_a_stray_exception(step.tags):
        return None
    if change.direction > 0 and not change.prop and _mentions_cooling(step, situation):
        return None  # "turn up the air conditioning" is colder to some and warmer to others
    change, tags = _aimed(change, step, situation)
    found = find(tags, _wish(change, step), situation)
    if found.problem:
        others = _second_guesses(change, found, step, situation)
        change, found = next((guess for guess in others if not guess[1].problem), (change, found))
    context = (ContextType.LOCATION,) if found.by_location or step.has("here") else ()
    return replace(found.fill(step), change=_in_step(change, found, situation), context=context)


def _in_step(change: Change, found: Found, situation: Situation) -> Change:
    """Toggle a room's lights as one switch would: off if any is on."""
    if change.act != "toggle" or not all(target.startswith("light.") for target in found.targets):
        return change
    lit = [state.state == "on" for state in situation.states(found.targets)]
    return replace(change, act="off" if any(lit) else "on") if lit else change


def _drops_a_particle(tags: Sequence[Tag], situation: Situation) -> bool:
    """Notice the "on" of "turn on" or "lights on and" being read as a preposition."""
    said = [tag for tag in tags if tag.words and tag.kind != "filler"]
    if said and said[-1].kind in ("in", "except"):  # "but not yet"
        return True
    for before, tag, after in zip(said, said[1:], said[2:], strict=False):
        meanings = situation.lexicon.phrases.get(tag.words, ()) if tag.kind == "in" else ()
        if any(meaning.tags[0][0] == "act" for meaning in meanings) and (
            before.kind == "verb" or after.kind == "and" or after.after_pause
        ):
            return True
    return False


def _is_only_a_place(step: Step, situation: Situation) -> bool:
    """Tell "just on the landing", "up in the loft" and "Zoe, get down" from commands."""
    if step.has_any("prop", "amount", "step", "level"):
        return False
    said = [tag for tag in step.tags if tag.kind not in ("filler", "and", "also", "only")]
    if [tag.kind for tag in said[:2]] == ["dir", "in"]:
        return True
    if not (places := step.values("place")) or step.has_any(*THINGS):
        return False
    if step.has("dir"):
        return all(place.partial for place in places)
    meanings = situation.lexicon.phrases.get(said[0].words, ())
    return said[0].kind == "act" and any(meaning.tags[0][0] == "in" for meaning in meanings)


def _is_unfinished(step: Step, change: Change, situation: Situation) -> bool:
    """Notice a lost particle, and everyday words aimed at nothing."""
    if _drops_a_particle(step.tags, situation) or _is_only_a_place(step, situation):
        return True
    if step.has("until") and step.when.is_later:
        return True  # its length was counted from now
    if step.has_any(*THINGS) or (situation.shared.targets and not step.has_any(*PLACES)):
        return False
    if change.act == "dock":  # "time to go home"
        return True
    opens = next((tag.kind for tag in step.tags if tag.kind not in ("filler", "request")), None)
    # "Cool the house" is not about cool white.
    aimed = step.has_any("verb", "prop") or (step.has_any(*PLACES) and opens != "white")
    return bool(change.colour or change.kelvin or change.mode) and not (aimed or change.act)


def _mentions_cooling(step: Step, situation: Situation) -> bool:
    """Find a word for air conditioning, even as a part of a name."""
    kinds = situation.lexicon.kind_words
    said = (words for tag in step.tags for words in (tag.words, tag.words[-1:]))
    return any(word.kind == "cooling" for words in said for word in kinds.get(words, ()))


def _joins_clauses(tags: Sequence[Tag]) -> bool:
    """Tell "dim the lamp and open the blind", two commands, from one with two targets."""
    parts: list[set[str]] = [set()]
    for tag in tags:
        if tag.kind == "and" or (tag.after_pause and tag.words):
            parts.append(set())
        parts[-1].add(tag.kind)
    aimed = [kinds for kinds in parts if kinds & _TARGET_TAGS]
    return any(sum(bool(kinds & own) for kinds in aimed) > 1 for own in (_CHANGE_TAGS, {"verb"}))


def _has_a_stray_exception(tags: Sequence[Tag]) -> bool:
    """Notice a "but" that would leave out what was meant: "but the hall lights off"."""
    said = [tag for tag in tags if tag.words and tag.kind not in ("filler", "request")]
    if any(a.kind == "except" and b.kind in ("act", "dir") for a, b in pairwise(said)):
        return True  # "all off but dim the lamp"
    opens = bool(said) and said[0].kind == "except"
    return opens and not any(tag.kind == "verb" or tag.after_pause for tag in said[1:])


def _aimed(change: Change, step: Step, situation: Situation) -> tuple[Change, list[Tag]]:
    """Return the change, and the tags that say which device is to make it."""
    if change.act == "clean":  # the places are where to go, not where the vacuum is
        here = [situation.area_id] if step.has("here") and situation.area_id else []
        tags = [tag for tag in step.tags if tag.kind not in ("place", "here", "everywhere", "and")]
        return replace(change, areas=step.areas or tuple(here)), tags
    if change.act == "lock" and "everything" in map(kind_of, step.values("kind")):
        tags = [tag for tag in step.tags if tag.kind != "kind"]
        return change, [*tags, Tag("kind", "lock"), Tag("all")]
    if change.act in ("pause", "mute") and "everything" in map(kind_of, step.values("kind")):
        tags = [tag for tag in step.tags if tag.kind != "kind"]
        return change, [*tags, Tag("kind", "player"), Tag("having", "playing")]
    return change, list(step.tags)


def _second_guesses(
    change: Change, found: Found, step: Step, situation: Situation
) -> Iterator[_Attempt]:
    """Yield what else a command could mean, when nothing can do what it says."""
    if change.areas:  # a vacuum that can't be sent to a room can be started where it stands
        start = replace(change, areas=())
        yield start, find(step.tags, _wish(start, step), situation)
    if (
        change == Change("open")
        and step.has_any("kind", "name", "word", "ref")
        and not step.has("all")
    ):
        unlock = Change("unlock")  # the executor asks first
        yield unlock, find(step.tags, Wish(lambda state: can(unlock, state)), situation)
    if change in (Change("open"), Change("close")) and step.has_any("kind", "name"):
        switch = Change("on" if change.act == "open" else "off")  # "close the light"
        yield switch, find(step.tags, Wish(lambda state: state.domain in _OPENED_TOO), situation)
    if change == Change(prop="temperature", direction=1) and step.has_any("name", "word", "kind"):
        on = Change("on")  # "warm up the blanket", which is a socket
        yield on, find(step.tags, Wish(lambda state: state.domain == "switch"), situation)
    is_a_nudge = change.direction and step.has("ref") and not (change.act or change.prop)
    if is_a_nudge and found.problem is Problem.NO_REFERENT:  # "turn it down", to what is playing
        volume = replace(change, prop="volume")
        playing = Wish(lambda state: state.state == "playing" and can(volume, state), ("player",))
        yield volume, find([*step.tags, Tag("here")], playing, situation)


def _wish(change: Change, step: Step) -> Wish:
    prop = change.prop or ("colour" if change.colour or change.kelvin else None)
    usual = _USUAL.get(prop or "") or _USUAL.get(change.act or "", ())
    if change.mode and not usual:
        usual = ("thermostat", "alarm_panel")
    if change.act in ("open", "close") and step.has("place"):
        usual = ("garage", "blind")
    about_media = not _MEDIA.isdisjoint(map(kind_of, step.values("kind")))
    busy = _BUSY.get(change.act or change.prop or "", _AT_WORK if about_media else ())
    adjusts = not change.mode and change.act in (None, "off", "stop")
    return Wish(lambda state: can(change, state), usual, busy, adjusts=adjusts)
