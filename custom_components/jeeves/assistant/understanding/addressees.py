"""Take whom a message is for off the front of its words: "Emma and Jack", "in the kitchen"."""

from collections.abc import Mapping
from dataclasses import replace

from ..intents import Intent, Topic
from ..parse.frames import labels_of, load_frames
from ..parse.lattice import Lattice
from ..parse.lexicon import Piece, Template
from ..parse.spans import Span
from ..parse.tags import Label, Tag, Tags
from ..request import Request


def without_addressees(
    template: Template, slots: Mapping[str, range], lattice: Lattice
) -> tuple[range, list[Tag]] | None:
    """Return a template's text, and whom and when it is for. None if it needs a name and has none.

    After "tell", a name is surely an addressee. After "announce", "Emma is home" is the message.
    """
    text = slots.get("text", range(0))
    surely = any(tag.value == Topic.ADDRESSED for tag in template.tags)
    if name := slots.get("called"):
        return _called(name, text, lattice)
    if slots.keys() & {"who", "person"} or not (surely or template.intent is Intent.ANNOUNCE):
        return text, []
    text, tags = _split(lattice, text, surely=surely)
    if tags and _goes_on_naming(text, lattice):
        return None
    names_somebody = any(load_frames().groups["addressee"].intersection(labels_of(t)) for t in tags)
    return (text, tags) if names_somebody or not surely else None


def called_out(tags: Tags, lattice: Lattice) -> str:
    """Return the "mummy" or the "Ben" to call out, as only the hearers know who that is."""
    names = (lattice.sentence.part(tag.start, tag.end) for tag in tags.of(Label.KIN) if tag.value)
    return " ".join(name.spoken for name in names)


def as_message(request: Request, text: range, lattice: Lattice) -> Request:
    """Give a request its words without their "that"."""
    sentence = lattice.sentence
    start = min(sentence.skip(lattice.names.lexicon.pieces[Piece.LEAD_IN], text.start), text.stop)
    return replace(request, text=sentence.part(start, text.stop).spoken)


def _called(name: range, text: range, lattice: Lattice) -> tuple[range, list[Tag]] | None:
    """Take any words for a name, but those that say when, are the speaker, or only join."""
    if lattice.paths(name)[0].labels & load_frames().groups["no_name"]:
        return None
    words = lattice.sentence.words[name.start : name.stop]
    return text, [Tag(Label.KIN, "named", words=words, start=name.start)]


def _goes_on_naming(text: range, lattice: Lattice) -> bool:
    """Notice the "and Mia" that is left of "Robin and Mia", if only Robin is known."""
    return bool(text and lattice.ends(text.start, Label.AND))


def _split(lattice: Lattice, text: range, *, surely: bool) -> tuple[range, list[Tag]]:
    groups, tokens = load_frames().groups, lattice.sentence.tokens
    spans = lattice.spans(range(text.stop))  # in a clause of its own, a name would be a vocative
    lead_in = lattice.names.lexicon.pieces[Piece.LEAD_IN]
    found, start, position, is_joined = list[Tag](), text.start, text.start, surely
    while position < text.stop:
        named = _longest(spans[position], groups["addressee"])
        timed = _longest(spans[position], groups["at_edges"])
        joint = _longest(spans[position], groups["between_addressees"])
        if timed and lattice.sentence.has_at(lead_in, timed.end):
            found += timed.tags
            start = timed.end
            break
        if named and _is_a_devices(named, spans, lattice):
            break
        if named and (is_joined or _stands_apart(named, lattice, follows=bool(found))):
            found += named.tags
            loudspeaker = _longest(spans.get(named.end, []), groups["loudspeaker"])
            start = position = (loudspeaker or named).end
            is_joined = False
        elif joint:
            position = joint.end
            is_joined = is_joined or joint.tags[0].label != Label.ARTICLE
        else:
            break
        is_set_off = found and position < text.stop and tokens[position].after_pause
        if is_set_off and not _longest(spans[position], frozenset({Label.PERSON, Label.AND})):
            break
    return range(start, text.stop), found


def _longest(spans: list[Span], labels: frozenset[str]) -> Span | None:
    """Return the longest with one of some labels. A person comes before the room named for them."""
    fitting = [span for span in spans if span.labels & labels]
    return max(fitting, key=lambda span: (span.end, -span.cost), default=None)


def _is_a_devices(named: Span, spans: Mapping[int, list[Span]], lattice: Lattice) -> bool:
    """Tell the room of "tell the kitchen lights to dim", which is no message."""
    first, after = named.tags[0], spans.get(named.end, [])
    if first.label != Label.PLACE or first.value.wide or first.value.by_owner or not after:
        return False
    groups = load_frames().groups
    is_set_off = lattice.sentence.tokens[named.end].after_pause
    return not (is_set_off or _longest(after, groups["loudspeaker"])) and bool(
        _longest(after, frozenset({Label.KIND}))
    )


def _stands_apart(span: Span, lattice: Lattice, *, follows: bool) -> bool:
    """Tell the floor of "everybody upstairs" and "upstairs that", which needs no "in"."""
    first = span.tags[0]
    if first.label == Label.PERSON:
        return follows and first.after_pause
    is_wide = first.label == Label.WHERE or (first.label == Label.PLACE and first.value.wide)
    lead_in = lattice.names.lexicon.pieces[Piece.LEAD_IN]
    is_closed = span.end == len(lattice.sentence) or lattice.sentence.tokens[span.end].after_pause
    return is_wide and (follows or is_closed or lattice.sentence.has_at(lead_in, span.end))
