"""Find a to-do list from a part of its name, and split what goes on it into items."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ...language.templates import Sentence
from ..steps import Choice, Problem, RoleName, Step, Tag
from .situation import Situation
from .tagging import Lattice
from .times import TIME_KINDS

A_GUESS = 0.65  # "remove the milk" is about a list only if no device fits better
NO_SUCH_LIST = 0.75
_FOR_ONE_LIST = ("add", "offer", "clear")
_CONDITION = Tag("condition")


def list_step(step: Step, slots: Mapping[str, Sentence], situation: Situation) -> Step | None:
    """Complete a template's step. An intent such as `add_shopping` says which list it is for."""
    rule = situation.lexicon.language.grammar.compile
    if "item" in slots and rule("<no_item>").fullmatch(slots["item"].line):
        return None  # "check if the leeks are off"
    # Before the list's name, a condition is a part of the item: "ring Sam if it rains".
    last = slots.get("list") or slots.get("item")
    if last and step.intent != "has" and rule("<with_a_condition>").fullmatch(last.line):
        return Step(RoleName.SMART_HOME, "decline_conditional", NO_SUCH_LIST, tags=(_CONDITION,))
    if "absent" in slots:
        step = replace(step, tags=(*step.tags, Tag("if_absent")))
    return _on_its_list(step, slots, situation)


def _on_its_list(step: Step, slots: Mapping[str, Sentence], situation: Situation) -> Step | None:
    intent, _, purpose = step.intent.partition("_")
    items = items_in(slots["item"], situation) if "item" in slots else ()
    if intent in ("remove", "complete"):
        items = tuple(_without_noun(item, situation) for item in items)
    step = replace(step, intent=intent, items=items)
    if "list" in slots:
        lists = _named(slots["list"], situation)
    elif purpose:
        lists = [e for e in _all_lists(situation) if purpose_of(e, situation) == purpose]
    else:
        return replace(step, targets=tuple(_all_lists(situation)), confidence=A_GUESS)
    if lists is None or (intent == "offer" and (not lists or _is_an_idiom(slots, situation))):
        return None
    if not lists:
        return replace(step, problem=Problem.NO_LIST, confidence=NO_SUCH_LIST)
    if intent == "offer":
        step = replace(step, confidence=A_GUESS)
    if len(lists) > 1 and intent in _FOR_ONE_LIST:
        return replace(step, choices=(Choice(tuple(lists)),))
    return replace(step, targets=tuple(lists))


def _without_noun(item: str, situation: Situation) -> str:
    """Take "the roofer one" to mean the entry about the roofer."""
    language = situation.lexicon.language
    words = language.sentence(item)
    match = language.grammar.compile("<a_described_entry>").fullmatch(words.line)
    is_a_position = language.grammar.compile("<a_position>").fullmatch(words.line)
    return words.slots(match)["rest"].spoken if match and not is_a_position else item


def _is_an_idiom(slots: Mapping[str, Sentence], situation: Situation) -> bool:
    """Tell "out of here" from "out of rice", and "we need to talk" from "we need rice"."""
    lexicon, item = situation.lexicon, slots["item"]
    is_a_task = lexicon.language.grammar.compile("<a_task>").fullmatch(item.line)
    return item.keys in lexicon.phrases or bool(is_a_task)


def _named(words: Sentence, situation: Situation) -> list[str] | None:
    """Return the lists that a slot names, or None if it isn't about a list at all."""
    tags = Lattice(words, situation.lexicon, situation.names).paths()[0].tags
    timeless = [tag for tag in tags if tag.kind not in TIME_KINDS]
    kept = {word for tag in timeless for word in tag.words}
    without_times = Sentence(words.text, [token for token in words.tokens if token.word in kept])
    lists = lists_meant(without_times, timeless, situation, exactly=True)
    return lists if lists or any(tag.kind == "list" for tag in tags) else None


def lists_meant(
    words: Sentence, tags: Sequence[Tag], situation: Situation, *, exactly: bool
) -> list[str]:
    """Return the lists that some words could mean. `exactly` allows no word to be left over."""
    names, lists = situation.names, _all_lists(situation)
    list_tags = [tag for tag in tags if tag.kind == "list"]
    plain = {word for tag in tags if _names_no_list(tag) for word in tag.words}
    said = {token.key for token in words.tokens if token.word not in plain}
    generic = {key for tag in list_tags for word in tag.words for key in names.keys(word)}
    purpose, scores = next((tag.value for tag in list_tags if tag.value), None), {}
    for entity_id in lists:
        keys = {key for name in names.things[entity_id].names for key in names.keys(name)}
        if not exactly or said <= keys | generic:
            shared = said & keys - situation.lexicon.steering
            suits = bool(shared and purpose) and purpose_of(entity_id, situation) == purpose
            scores[entity_id] = len(shared) + len(shared - generic) + suits
    if best := max(scores.values(), default=0):
        return [entity_id for entity_id, score in scores.items() if score == best]
    if not generic or (exactly and said - generic):
        return []
    return _by_purpose(purpose, lists, situation)


def _names_no_list(tag: Tag) -> bool:
    return tag.kind in ("filler", "in", "ref") or (tag.kind == "list" and not tag.value)


def _by_purpose(purpose: str | None, lists: list[str], situation: Situation) -> list[str]:
    if not purpose:
        return [situation.shared.list_id] if situation.shared.list_id in lists else lists
    purposes = {entity_id: purpose_of(entity_id, situation) for entity_id in lists}
    return [e for e in lists if purposes[e] == purpose] or [e for e in lists if not purposes[e]]


def _all_lists(situation: Situation) -> list[str]:
    return [state.entity_id for state in situation.all_of("todo")]


def purpose_of(entity_id: str, situation: Situation) -> str | None:
    """Tell a shopping list from a list of tasks, by its name."""
    lexicon = situation.lexicon
    meanings = (
        meaning.tags[0]
        for words in map(lexicon.language.tokenize.words, situation.names.things[entity_id].names)
        for length in (2, 1)
        for start in range(len(words))
        for meaning in lexicon.phrases.get(words[start : start + length], ())
    )
    return next((purpose for kind, purpose in meanings if kind == "list" and purpose), None)


def items_in(words: Sentence, situation: Situation) -> tuple[str, ...]:
    """Split "milk, eggs and bread". "Those" are whatever was last listed."""
    rule = situation.lexicon.language.grammar.compile
    if rule("<them>").fullmatch(words.line):
        return situation.shared.listed
    kept_whole = [range(*match.span()) for match in rule("<one_item>").finditer(words.line)]
    parts, start = [], 0
    for index, token in enumerate(words.tokens):
        is_inside = any(words.offsets[index] in item for item in kept_whole)
        resume = index if is_inside else words.skip(rule("<and>"), index)
        if resume > index or (token.after_pause and index):
            parts.append(words.part(start, index))
            start = resume
    items = (part.part(part.skip(rule("<some>"))) for part in (*parts, words.part(start)))
    return tuple(item.spoken for item in items if len(item))
