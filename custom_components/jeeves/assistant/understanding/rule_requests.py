"""Read the requests about rules, and the words that are taught, by a language's `rules.yaml`."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from ...language.templates import Sentence
from ..intents import Intent, RoleName
from ..mention import Count, Mention
from ..parse.frames import load_frames
from ..parse.lexicon import Template
from ..parse.mentions import mention_of
from ..parse.tags import Label
from ..request import Grasp, Request
from ..resolve.search import TargetFilter
from ..resolve.situation import Situation
from ..resolve.targets import find
from .clauses import is_whole, read_clauses
from .free_text import without_courtesies
from .reader import Reader

LONGEST_PHRASE, LONGEST_NAME = 8, 5  # words
_QUOTES = frozenset('"“”„«»')
_OPENINGS = (Label.VERB, Label.ACT, Label.DIR, Label.REQUEST, Label.WH, Label.LEAD)
_POSITIONS = frozenset({Label.ORDINAL, Label.LAST})

type _SlotSpans = Mapping[str, range]


def read_rule_request(
    reader: Reader, span: range, situation: Situation, *, following_up: bool
) -> Request | None:
    """Return the request of the first template that fits and makes sense."""
    templates = situation.lexicon.rule_requests.likely_in(reader.sentence)
    for words in without_courtesies(reader.lattice, span):
        for template, pattern in templates:
            if template.tags.has(Label.REF) and not following_up:
                continue
            for slots in reader.sentence.splits(pattern, words):
                if request := _filled(template, slots, reader, situation):
                    return request
    return None


def _filled(
    template: Template, slots: _SlotSpans, reader: Reader, situation: Situation
) -> Request | None:
    if template.intent is Intent.TEACH_PHRASE:
        phrase = _phrase(slots, reader, situation)
        is_sure = template.grasp is Grasp.WHOLE or (
            phrase and _is_quoted(phrase.text, reader.sentence)
        )
        return phrase if is_sure else None
    if template.intent is Intent.TEACH_NAME:
        return _name(slots, reader, situation)
    which = slots.get("text") or slots.get("text2", range(0))
    count = Count.ALL if template.tags.has(Label.ALL) else Count.ONE
    mention = Mention(count=count, refers=template.tags.has(Label.REF))
    for path in reader.lattice.paths_of(_POSITIONS, which, which)[:1] if which else ():
        mention, which = mention_of(path.tags, reader.lattice), range(0)
    return Request(
        template.intent,
        template.grasp,
        mentions=(mention,),
        text=reader.words(which).spoken,
        items=(reader.words(slots["change"]).spoken,) if "change" in slots else (),
    )


def _phrase(slots: _SlotSpans, reader: Reader, situation: Situation) -> Request | None:
    """Part a phrase from its meaning: at a pause, or else where an order begins."""

    def taught(phrase: range, meaning: range) -> Request:
        items = (reader.words(meaning).spoken,) if meaning else ()
        return Request(Intent.TEACH_PHRASE, text=reader.words(phrase).spoken, items=items)

    if not (both := slots.get("both")):
        is_meant = len(slots["text"]) <= LONGEST_PHRASE and _is_a_request(
            reader, slots["meaning"], situation
        )
        is_meant = (
            is_meant and not set(reader.words(slots["text"]).words) <= situation.lexicon.steering
        )
        return taught(slots["text"], slots["meaning"]) if is_meant else None
    cuts, ends = both[1 : LONGEST_PHRASE + 1], reader.lattice.ends
    paused = [cut for cut in cuts if _is_set_off(reader.sentence, cut)]
    # In "time to go turn off the lamp", the order begins at the second verb.
    opening = [cut for cut in cuts if ends(cut, *_OPENINGS) and not ends(cut + 1, Label.VERB)]
    for cut in dict.fromkeys((*paused, *opening, *cuts)):
        rest = range(max([cut, *reader.lattice.ends(cut, Label.AND, Label.LEAD)]), both.stop)
        if _is_a_request(reader, rest, situation):
            return taught(range(both.start, cut), rest)
    if paused:
        return taught(range(both.start, paused[0]), range(paused[0], both.stop))
    return taught(both, range(0)) if len(both) <= LONGEST_NAME else None


def _is_quoted(words: str, sentence: Sentence) -> bool:
    before, _, after = sentence.text.partition(words)
    return before[-1:] in _QUOTES and not _QUOTES.isdisjoint(after[:2])


def _is_set_off(sentence: Sentence, cut: int) -> bool:
    """Tell whether a pause or a quotation mark comes before a word."""
    before, after = sentence.tokens[cut - 1 : cut + 1]
    return after.after_pause or not _QUOTES.isdisjoint(sentence.text[before.end : after.start])


def _is_a_request(reader: Reader, span: range, situation: Situation) -> bool:
    whole = reader.clause(span, situation)
    if whole.role is not RoleName.CHAT and whole.grasp >= Grasp.TOPIC and is_whole(whole):
        return True
    return bool(span and read_clauses(reader, span, situation))


def _name(slots: _SlotSpans, reader: Reader, situation: Situation) -> Request | None:
    for target, name in _namings(slots, reader):
        if len(name) <= LONGEST_NAME and (named := _named(target, reader, situation)):
            start = max([name.start, *reader.lattice.ends(name.start, Label.ARTICLE)])
            return replace(named, text=reader.words(range(start, name.stop)).spoken)
    return None


def _namings(slots: _SlotSpans, reader: Reader) -> Iterator[tuple[range, range]]:
    """Part a device from its new name: at a small word or a pause, or else as late as can be."""
    if not (both := slots.get("named")):
        yield slots["target"], slots["text"]
        return
    lattice, tokens = reader.lattice, reader.sentence.tokens
    cuts = list(reversed(both[1:]))
    marked = [cut for cut in cuts if tokens[cut].after_pause or lattice.ends(cut, Label.ARTICLE)]
    for cut in dict.fromkeys((*marked, *cuts)):
        yield range(both.start, cut), range(cut, both.stop)


def _named(span: range, reader: Reader, situation: Situation) -> Request | None:
    """Return the one device or room that some words stand for, or the choice between some."""
    allowed = load_frames().groups["slot_target"] | {Label.ORDER}
    for path in reader.lattice.paths_of(allowed, span, span):
        mention = mention_of(path.tags, reader.lattice)
        request = Request(Intent.TEACH_NAME, mentions=(mention,))
        if mention.refers or (mention.several and not mention.is_named):
            continue
        if not mention.is_a_thing:
            areas = tuple(area for place in mention.places for area in place.areas)
            return replace(request, areas=areas) if len(areas) == 1 else None
        found = find([mention], TargetFilter(), situation)
        if not (found.problem or mention.unknown) and (found.choices or len(found.targets) == 1):
            return found.fill(request)
    return None
