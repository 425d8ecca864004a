"""Read the requests that carry free text, by the templates in `sentences/`."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, partial
import re

from ...language.templates import Sentence
from ..devices import can
from ..steps import Change, ContextType, RoleName, Step, Tag
from .frames import CERTAIN
from .lexicon import Lexicon
from .lists import list_step
from .mentions import PLACES, THINGS
from .search import Wish
from .situation import Situation
from .tagging import Lattice
from .targets import find
from .times import TIME_KINDS

AN_OPTION = CERTAIN - 0.01  # a frame that fits knows more than a device's list of options
_WHEN = (TIME_KINDS - {"bare_clock", "span", "until", "ago"}) | {
    "before_that",
    "after_that",
    "then",
}
_TARGET = THINGS | PLACES | {"filler", "in", "and", "all", "plural", "prop"}
_TIMED = ("remind", "add_event")
_USUAL = {"usual_media": ("player",), "as_liked": (), "choose": ()}
_CONTEXT = {
    "usual_media": (ContextType.LOCATION, ContextType.RECENT_MEMORY),
    "as_liked": (ContextType.LOCATION, ContextType.RECENT_MEMORY),
    "recall": (ContextType.RECENT_MEMORY,),
}

type _Slots = dict[str, Sentence]


@cache
def load_templates(lexicon: Lexicon) -> list[tuple[RoleName, str, re.Pattern[str]]]:
    """Compile a language's templates. This blocks."""
    language = lexicon.language
    return [
        (RoleName(role), intent, language.grammar.compile(template))
        for name, templates in language.files["sentences"].items()
        for role, _, intent in [name.partition(".")]
        for template in templates
    ]


def without_courtesies(sentence: Sentence, lexicon: Lexicon) -> Sentence:
    """Take "could you please" off the front, and "thanks" off the end."""
    grammar = lexicon.language.grammar
    while 0 < (start := sentence.skip(grammar.compile("<opening>"))) < len(sentence):
        sentence = sentence.part(start)
    while match := grammar.compile("<closed_politely>").fullmatch(sentence.line):
        sentence = sentence.slots(match)["rest"]
    return sentence


def template_steps(sentence: Sentence, situation: Situation) -> Iterator[Step]:
    """Yield a step for each template that fits."""
    sentence = without_courtesies(sentence, situation.lexicon)
    for role, intent, pattern in load_templates(situation.lexicon):
        if match := pattern.fullmatch(sentence.line):
            step = Step(role, intent, CERTAIN, _CONTEXT.get(intent, ()))
            if filled := _filled(step, sentence.slots(match), situation):
                yield filled


def with_time_at_edges(words: Sentence, situation: Situation) -> tuple[str, tuple[Tag, ...]]:
    """Split "to call the vet at 8 pm" into its text and its time."""
    lattice = Lattice(words, situation.lexicon, situation.names)
    tags = [tag for tag in lattice.paths()[0].tags if tag.words] if len(words) else []
    times: list[Tag] = []
    is_a_noun = bool(tags) and tags[0].kind == "part" and len(tags[0].words) == 1  # "lunch with"
    while tags and tags[0].kind in _WHEN and not is_a_noun:
        times.append(tags.pop(0))
    while tags and tags[-1].kind in _WHEN - {"length"}:
        times.insert(0, tags.pop())
    text = lattice.sentence.part(tags[0].start, tags[-1].span.stop) if tags else words.part(0, 0)
    lead_in = situation.lexicon.language.grammar.compile("<lead_in>")
    return text.part(text.skip(lead_in)).spoken, tuple(times)


def _filled(step: Step, slots: _Slots, situation: Situation) -> Step | None:
    """Look a template's slots up, and refuse the match if one makes no sense."""
    if "person" in slots:
        if not (person := situation.names.people.get(slots["person"].keys)):
            return None
        step = replace(step, person=person)
    if "when" in slots:
        if (times := _read_as(_WHEN | {"filler"}, slots["when"], situation)) is None:
            return None
        if step.intent in _USUAL and all(tag.kind == "filler" for tag in times):
            return None  # "as well" is not "as yesterday"
        step = replace(step, tags=times)
    step = _with_text(step, slots, situation)
    past = step.role is RoleName.SMART_HOME
    step = replace(step, when=situation.lexicon.times.when(step.tags, situation.now, past=past))
    if step.role is RoleName.LISTS:
        return list_step(step, slots, situation)
    if step.intent in _USUAL:
        return _with_target(step, slots, situation)
    return replace(step, subject=slots["list"].keys) if "list" in slots else step


def _read_as(
    kinds: frozenset[str], words: Sentence, situation: Situation
) -> tuple[Tag, ...] | None:
    """Return the likeliest tagging of some words that has only these kinds of tag."""
    paths = Lattice(words, situation.lexicon, situation.names).paths()
    return next((p.tags for p in paths if all(tag.kind in kinds for tag in p.tags)), None)


def _with_text(step: Step, slots: _Slots, situation: Situation) -> Step:
    if "all" in slots:
        return replace(step, text=slots["all"].spoken, tags=(*step.tags, Tag("all")))
    if "text" not in slots:
        return step
    if step.intent not in _TIMED:
        return replace(step, text=slots["text"].spoken)
    text, times = with_time_at_edges(slots["text"], situation)
    return replace(step, text=text, tags=(*step.tags, *times))


def _with_target(step: Step, slots: _Slots, situation: Situation) -> Step | None:
    tags = _read_as(_TARGET, slots["target"], situation) if "target" in slots else ()
    if tags is None:
        return None
    step = replace(step, tags=(*step.tags, *tags))
    if step.intent == "as_liked":
        return replace(step, text=slots["target"].spoken if "target" in slots else "")
    if "option" not in slots:
        return find(tags, Wish(lambda _: True, _USUAL[step.intent]), situation).fill(step)
    change = Change(option=slots["option"].spoken)
    found = find(tags, Wish(partial(can, change)), situation)
    step = replace(step, intent="control", confidence=AN_OPTION, change=change)
    return None if found.problem else found.fill(step)
