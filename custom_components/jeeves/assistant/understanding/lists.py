"""Find a to-do list from a part of its name, and split what goes on it into items."""

from collections.abc import Mapping
from dataclasses import replace

from ...language.templates import Sentence
from ..intents import Intent, Topic
from ..parse.frames import load_frames
from ..parse.lattice import Lattice
from ..parse.lexicon import Piece
from ..parse.mentions import mention_of
from ..parse.tags import IDLE, Label, Tags
from ..request import Choice, Grasp, Problem, Request
from ..resolve.situation import Situation

_FOR_ONE_LIST = (Intent.ADD_ITEM, Intent.OFFER_ITEM, Intent.CLEAR_LIST)
_PURPOSES = frozenset({Topic.SHOPPING, Topic.TASKS})


def on_its_list(
    request: Request, slots: Mapping[str, range], lattice: Lattice, situation: Situation
) -> Request | None:
    """Complete a template's request. Its topic says which list it is for, if none is named."""
    item, intent, lexicon = slots.get("item", range(0)), request.intent, situation.lexicon
    words = lattice.sentence.part(item.start, item.stop)
    if lexicon.fits(Piece.NO_ITEM, words):
        return None  # "check if the leeks are off"
    # Before the list's name, a condition is a part of the item: "ring Sam if it rains".
    last = lattice.paths(slots.get("list", item))[0]
    if intent is not Intent.HAS_ITEM and last.labels & {Label.IF, Label.TRIGGER, "unless"}:
        return Request(Intent.CONDITIONAL, Grasp.TOPIC)
    request = replace(request, items=items_in(item, lattice, situation, intent))
    if "list" in slots:
        lists = lists_meant(last.tags, situation, exactly=True)
        if not lists and Label.LIST not in last.labels:
            return None
        lists = [e for e in lists if purpose_of(e, situation) in request.topics] or lists
    elif purposes := request.topics & _PURPOSES:
        lists = [e for e in _all_lists(situation) if purpose_of(e, situation) in purposes]
    else:
        return replace(request, targets=tuple(_all_lists(situation)), grasp=Grasp.LOOSE)
    if intent is Intent.OFFER_ITEM:
        request = replace(request, grasp=Grasp.LOOSE)
        # Tell "out of here" from "out of rice".
        if words.keys in lexicon.phrases or not (lists or situation.shared.list_id):
            return None
    elif not lists:
        return replace(request, problem=Problem.NO_LIST, grasp=Grasp.TOPIC)
    if len(lists) > 1 and intent in _FOR_ONE_LIST:
        return replace(request, choices=(Choice(tuple(lists)),))
    return replace(request, targets=tuple(lists))


def lists_meant(tags: Tags, situation: Situation, *, exactly: bool) -> list[str]:
    """Return the lists that some words could mean. `exactly` allows no word to be left over."""
    names, lists, groups = situation.names, _all_lists(situation), load_frames().groups
    singular = situation.lexicon.language.tokenize.singular
    if not tags.without(*IDLE, Label.REF, Label.WHERE):  # "put figs on there"
        return [entity_id for entity_id in lists if entity_id == situation.shared.list_id]
    naming = tags.without(*IDLE, Label.IN, Label.REF, *groups["time"])
    generic = {singular(word) for tag in tags.of(Label.LIST) for word in tag.words}
    said = {
        singular(w) for tag in naming if tag.label != Label.LIST or tag.value for w in tag.words
    }
    purpose, scores = next(filter(None, tags.values(Label.LIST)), None), {}
    for entity_id in lists:
        keys = {key for name in names.things[entity_id].names for key in names.keys(name)}
        if not exactly or said <= keys | generic:
            shared = said & keys - situation.lexicon.steering
            suits = bool(shared and purpose) and purpose_of(entity_id, situation) == purpose
            scores[entity_id] = (len(shared - generic), len(shared), suits) if shared else None
    if best := max(filter(None, scores.values()), default=None):
        return [entity_id for entity_id, score in scores.items() if score == best]
    if exactly and (not generic or said - generic):
        return []
    if not purpose:
        return [situation.shared.list_id] if situation.shared.list_id in lists else lists
    purposes = {entity_id: purpose_of(entity_id, situation) for entity_id in lists}
    suited = [entity_id for entity_id in lists if purposes[entity_id] == purpose]
    general = [entity_id for entity_id in lists if not purposes[entity_id]]
    return suited or general


def _all_lists(situation: Situation) -> list[str]:
    return [state.entity_id for state in situation.all_of("todo")]


def purpose_of(entity_id: str, situation: Situation) -> str | None:
    """Tell a shopping list from a list of tasks, by its name."""
    lexicon = situation.lexicon
    purposes = (
        meaning.tags.value(Label.LIST)
        for words in map(lexicon.language.tokenize.words, situation.names.things[entity_id].names)
        for length in (2, 1)
        for start in range(len(words))
        for meaning in lexicon.phrases.get(words[start : start + length], ())
    )
    return next(filter(None, purposes), None)


def items_in(
    span: range, lattice: Lattice, situation: Situation, intent: Intent
) -> tuple[str, ...]:
    """Split "milk, eggs and bread". "Those" and "the second one" are of what was last listed."""
    lexicon, listed = situation.lexicon, situation.shared.listed
    words = lattice.sentence.part(span.start, span.stop)
    if not span or lexicon.fits(Piece.SOMETHING, words):
        return ()
    if lexicon.fits(Piece.THEM, words):
        return listed
    if (
        entry := lexicon.pieces[Piece.ENTRY].fullmatch(words.line)
    ) and intent is not Intent.ADD_ITEM:
        words = words.slots(entry)["rest"]  # "the roofer one"
    for path in lattice.paths(range(span.start, span.start + len(words))):
        if len(said := path.tags.without(*IDLE, Label.ONE)) == 1 and said.has(
            Label.ORDINAL, Label.LAST
        ):
            return tuple(mention_of(said, lattice).pick(listed)) or (words.spoken,)
    items = (
        part.part(part.skip(lexicon.pieces[Piece.ITEM_LEAD])) for part in _split(words, situation)
    )
    return tuple(item.spoken for item in items if len(item))


def _split(words: Sentence, situation: Situation) -> list[Sentence]:
    pieces = situation.lexicon.pieces
    kept_whole = [range(*match.span()) for match in pieces[Piece.ONE_ITEM].finditer(words.line)]
    parts, start = [], 0
    for index, token in enumerate(words.tokens):
        is_inside = any(words.offsets[index] in item for item in kept_whole)
        resume = index if is_inside else words.skip(pieces[Piece.ITEM_JOINT], index)
        if resume > index or (token.after_pause and index):
            parts.append(words.part(start, index))
            start = resume
    return [*parts, words.part(start)]
