"""Find the devices that a question is about."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from ..devices.reading import applies, classes_with, measure
from ..steps import Problem, Step, Tag
from .changes import in_degrees
from .lexicon import kind_of
from .search import Wish
from .situation import Situation
from .targets import find

BESIDE_THE_POINT = 0.02  # a lock can be asked if it is open, but the door's own sensor fits better
_STATE_OF_WORD = {
    "on": "on",
    "start": "on",
    "off": "off",
    "open": "open",
    "close": "closed",
    "lock": "locked",
    "unlock": "unlocked",
    "up": "open",
    "down": "closed",
}
_USUAL_FOR_STATE = {
    "open": "opening",
    "closed": "opening",
    "locked": "lock",
    "unlocked": "lock",
    "playing": "player",
}
_DETECTED = frozenset({"motion", "leak", "smoke"})


def states_asked(step: Step) -> list[str]:
    """Return the states that a question asks about, in the order spoken."""
    spoken = (
        tag.value if tag.kind == "state" else _STATE_OF_WORD.get(tag.value)
        for tag in step.tags
        if tag.kind in ("act", "dir", "state")
    )
    states = list(dict.fromkeys(filter(None, spoken)))
    detected = not _DETECTED.isdisjoint(map(kind_of, step.values("kind")))
    return states or (["on"] if detected and not step.has_any("wh", "prop") else [])


def property_asked(step: Step) -> str | None:
    """Return the property that a question asks about."""
    if props := step.values("prop"):
        return next((prop for prop in ("target", "battery") if prop in props), str(props[-1]))
    if step.has("state", "low"):
        return "battery"
    bounds = step.values("above") + step.values("below")
    return "temperature" if any(map(in_degrees, bounds)) or step.has("most") else None


def question(step: Step, situation: Situation) -> Step | None:
    """Complete a `query`, `history` or `why` step."""
    if _asks_for_low_batteries(step):
        step = replace(step, tags=(*step.tags, Tag("state", "low")))
    if _leaves_a_property_over(step, situation):
        return None
    if _names_something_unknown(step):
        return replace(step, problem=Problem.NO_DEVICE) if step.has("kind") else None
    if not _is_about_devices(step, situation) or _hides_a_direction(step, situation):
        return None
    surveying, prop = _is_a_survey(step), property_asked(step)
    if surveying and not step.has("ref"):
        situation = situation.speaking_of(())
    tags, wish = _target_tags(step), _wish(step, situation)
    found = find(tags, wish, situation)
    if found.problem and prop and step.has("name"):
        # A lock's battery is another entity, which has the lock's name in its own.
        sibling = find(_as_words(tags, situation), wish, situation)
        found = found if sibling.problem else sibling
    elif found.problem is Problem.UNABLE and not prop:
        found = find(tags, replace(wish, able=lambda state: state.domain != "scene"), situation)
        doubt = BESIDE_THE_POINT if states_asked(step) else 0
        step = replace(step, confidence=step.confidence - doubt)
    if step.tags[0].kind == "verb" and not step.has("question"):  # "bump the lamp's brightness"
        step = replace(step, confidence=step.confidence - BESIDE_THE_POINT)
    return found.fill(step)


def _asks_for_low_batteries(step: Step) -> bool:
    """Take "which batteries are flagging?" the one way that it is ever meant."""
    is_open = step.subject and not step.has_any("state", "above", "below", "most")
    return bool(is_open) and step.has("prop", "battery") and _is_a_survey(step)


def _leaves_a_property_over(step: Step, situation: Situation) -> bool:
    """Keep "the humidity in the garage" from being answered with the garage door's state."""
    meanings = situation.lexicon.phrases.get(tuple(step.subject), ())
    return not step.has("prop") and any(meaning.tags[0][0] == "prop" for meaning in meanings)


def _names_something_unknown(step: Step) -> bool:
    """Notice spare words that matter: "the aquarium light", "the temperature in Rome"."""
    if step.subject and not step.has_any("kind", "name", "prop"):
        return True
    tags = (tag for tag in step.tags if tag.kind == "in" or (tag.words and tag.kind != "filler"))
    return any(
        (tag.kind == "unknown" and after.kind in ("kind", "prop", "word"))
        or (tag.kind == "in" and after.kind == "unknown")
        for tag, after in pairwise(tags)
    )


def _is_about_devices(step: Step, situation: Situation) -> bool:
    prop = property_asked(step)
    if step.has("ref") and step.has("place") and not prop:
        return False  # "what is it like in the garden?"
    words = step.values("word")
    only_people = words and all((word,) in situation.names.people for word in words)
    if only_people and not (prop or step.has_any("kind", "name")):
        return False  # "is Sam back?" is not about Sam's lamp
    named = step.has_any("kind", "name", "word", "like", "place")
    return bool(named or prop or states_asked(step) or situation.shared.targets)


def _hides_a_direction(step: Step, situation: Situation) -> bool:
    """Tell "volume up in the kitchen" from "how warm is it up in the loft?"."""
    firsts = (tag.words[:1] for tag in step.tags if tag.kind == "in")
    meanings = (meaning for first in firsts for meaning in situation.lexicon.phrases.get(first, ()))
    return not step.has_any("question", "be") and any(m.tags[0][0] == "dir" for m in meanings)


def _is_a_survey(step: Step) -> bool:
    """Tell "which lights are on?" and "what is open?" from a question about one device."""
    if step.has_any("any", "most") or step.value("wh") in ("which", "count"):
        return True
    return step.has("wh", "what") and bool(states_asked(step)) and not step.has_any("name", "ref")


def _target_tags(step: Step) -> list[Tag]:
    """Return the tags that say which devices, with those that the question implies."""
    prop, surveying = property_asked(step), _is_a_survey(step)
    implied = _USUAL_FOR_STATE.get(next(iter(states_asked(step)), ""))
    tags = [replace(tag, kind="and") if tag.kind == "or" else tag for tag in step.tags]
    if implied:  # "is everything locked?" is about the locks
        tags = [tag for tag in tags if tag.kind != "kind" or kind_of(tag.value) != "everything"]
    if prop and step.has_any("place", "here"):  # the "it" of "how warm is it in here?"
        tags = [tag for tag in tags if tag.kind != "ref"]
    if surveying:
        tags = [*(tag for tag in tags if tag.kind != "ref" or tag.plural), Tag("plural")]
    if prop or any(tag.kind in ("kind", "name", "word", "ref") for tag in tags):
        return tags
    implied = implied or ("everything" if surveying else None)
    return [*tags, Tag("kind", implied), Tag("plural")] if implied else tags


def _wish(step: Step, situation: Situation) -> Wish:
    prop, states, surveying = property_asked(step), states_asked(step), _is_a_survey(step)
    usual, names = classes_with(prop) if prop else (), situation.names
    if prop == "temperature" and not (surveying or step.has("place")):
        nearby = names.in_areas([situation.area_id]) & names.of_class(usual)
        usual = usual if nearby else ("climate", *usual)  # the house's is the thermostat's
    return Wish(
        able=lambda s: bool(measure(prop, s)) if prop else any(applies(w, s) for w in states),
        usual=usual,
        busy=("playing",) if prop in ("track", "volume") else (),
        asking=True,
        everywhere=surveying,
    )


def _as_words(tags: list[Tag], situation: Situation) -> Iterator[Tag]:
    """Take each whole name apart into its words."""
    singular = situation.lexicon.language.tokenize.singular
    for tag in tags:
        if tag.kind == "name":
            yield from (Tag("word", singular(word), (word,)) for word in tag.words)
        else:
            yield tag
