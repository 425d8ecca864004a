"""Read the requests that carry free text, by a language's templates."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from ..intents import Intent, RoleName
from ..parse.frames import load_frames
from ..parse.lattice import Lattice
from ..parse.lexicon import Piece, Template
from ..parse.requests import make_request
from ..parse.spans import Span
from ..parse.tags import IDLE, Label, Tag, Tags
from ..request import ContextType, Grasp, Request
from ..resolve import resolve
from ..resolve.situation import Situation
from .addressees import as_message, called_out, without_addressees
from .lists import on_its_list
from .sums import with_sum
from .titles import with_option, with_song, with_title

MOST_COURTESIES = 4
_CLOSING = f"{Label.POLITE}.closing"
_RIVALS: dict[str, set[str]] = {
    Label.DAY: {Label.DAY, Label.DELAY},
    Label.CLOCK: {Label.CLOCK, Label.BARE_CLOCK},
    Label.DELAY: {Label.DELAY, Label.DAY, Label.CLOCK},
}
_TIMED = (Intent.REMIND, Intent.ADD_EVENT)
_CONTEXT = {
    Intent.USUAL_MEDIA: (ContextType.LOCATION, ContextType.RECENT_MEMORY),
    Intent.AS_LIKED: (ContextType.LOCATION, ContextType.RECENT_MEMORY),
    Intent.RECALL: (ContextType.RECENT_MEMORY,),
}

type _SlotSpans = Mapping[str, range]


def template_requests(lattice: Lattice, span: range, situation: Situation) -> Iterator[Request]:
    """Yield a request for each template that fits, up to the first that is whole."""
    sentence, lexicon = lattice.sentence, situation.lexicon
    messages = lexicon.messages.likely_in(sentence) if lattice.as_rule else []
    templates = messages + lexicon.templates.likely_in(sentence)
    for words in without_courtesies(lattice, span):
        for template, pattern in templates:
            for slots in sentence.splits(pattern, words):
                request = _filled(template, slots, lattice, situation)
                if request and (template.grasp is Grasp.WHOLE or _is_clear(request)):
                    yield request
                    if request.grasp is Grasp.WHOLE:
                        return


def _is_clear(request: Request) -> bool:
    """Tell whether a template that has other readings has a title, or found what it names."""
    if request.change and request.change.title:
        return True
    return not request.problem and not any(mention.unknown for mention in request.mentions)


def without_courtesies(lattice: Lattice, span: range) -> Iterator[range]:
    """Yield some words without "please" at their end, and with less and less off their front."""
    starts, end = [span.start], span.stop
    while ends := [e for e in lattice.ends(starts[-1], Label.POLITE, Label.REQUEST) if e < end]:
        starts.append(max(ends))
    for start in reversed(range(starts[-1] + 1, span.stop)):
        closings = (each for each in lattice.spans(span)[start] if _CLOSING in each.labels)
        if any(closing.end >= end for closing in closings):
            end = start
    yield from (range(start, end) for start in reversed(starts[-MOST_COURTESIES:]))


def _filled(
    template: Template, slots: _SlotSpans, lattice: Lattice, situation: Situation
) -> Request | None:
    """Look a template's slots up, and refuse the match if one makes no sense."""
    if (said := _looked_up(slots, lattice)) is None:
        return None
    intent, tags = template.intent, [*template.tags, *said]
    if not (addressed := without_addressees(template, slots, lattice)):
        return None
    text, whom = addressed
    tags += whom
    if intent in _TIMED:
        text, times = without_times(lattice, text)
        tags += times
    blank = Request(intent, template.grasp, context=_CONTEXT.get(intent, ()))
    if intent is Intent.CALCULATE:
        worded = {name: lattice.sentence.part(s.start, s.stop) for name, s in slots.items()}
        return with_sum(blank, Tags(tags), worded, situation.lexicon.sums)
    if title := slots.get("title"):
        return with_title(blank, Tags(tags), title, lattice, situation)
    if not (request := make_request(blank, Tags(tags), Tags(), lattice, situation.now)):
        return None
    # Where a verb comes last, a time can stand between the words and their `rest`.
    parts = (lattice.sentence.part(s.start, s.stop) for s in (text, slots.get("rest")) if s)
    words = " ".join(part.spoken for part in parts)
    request = replace(request, text=words, called=called_out(Tags(tags), lattice))
    return _completed(request, Tags(tags), {**slots, "text": text}, lattice, situation)


def _completed(
    request: Request, tags: Tags, slots: _SlotSpans, lattice: Lattice, situation: Situation
) -> Request | None:
    """Give a request what only its own kind makes of some slots."""
    text = slots["text"]
    if request.intent is Intent.REMIND:
        request = _pointing_back(
            request, lattice.sentence.part(text.start, text.stop).line, situation
        )
    if request.intent is Intent.ANNOUNCE:
        request = as_message(request, text, lattice)
    if song := slots.get("song"):
        return with_song(request, song, lattice, situation)
    if job := slots.get("job"):
        request = replace(request, subject=_words_of(job, lattice))
    if request.role is RoleName.LISTS:
        return on_its_list(request, slots, lattice, situation)
    if name_span := slots.get("calendar"):
        request = replace(request, subject=lattice.sentence.keys[name_span.start : name_span.stop])
    if option := slots.get("option"):
        return with_option(request, lattice.sentence.part(option.start, option.stop), situation)
    return resolve(request, situation)


def _looked_up(slots: _SlotSpans, lattice: Lattice) -> list[Tag] | None:
    """Return the tags of the slots that have a group named for them, if their words are in it."""
    tags = list[Tag]()
    for name, span in slots.items():
        if allowed := load_frames().groups.get(f"slot_{name.rstrip('0123456789')}"):
            # Of equals, a whole name comes first: a selector may be called Speed.
            ranked = sorted(lattice.paths(span), key=lambda p: (p.cost, Label.NAME not in p.labels))
            paths = (path.tags for path in ranked)
            fitting = (each for each in paths if all(tag.label in allowed for tag in each))
            if not (said := next(fitting, Tags())).without(*IDLE):
                return None
            tags += said
    return tags


def _words_of(job: range, lattice: Lattice) -> tuple[str, ...]:
    """Return the "vet" of "the vet reminder"."""
    naming = lattice.paths(job)[0].tags.of(*load_frames().groups["subject"])
    return tuple(key for tag in naming for key in lattice.sentence.keys[tag.start : tag.end])


def _pointing_back(reminder: Request, line: str, situation: Situation) -> Request:
    """Let "that", or nothing but "an hour before", be about whatever was last spoken of."""
    is_relative = reminder.when.offset_s or reminder.when.days_from_then
    if situation.lexicon.pieces[Piece.THEM].fullmatch(line) or (is_relative and not line):
        return replace(reminder, text="", items=situation.shared.listed)
    return reminder


def without_times(lattice: Lattice, text: range) -> tuple[range, list[Tag]]:
    """Split "to call the vet at 8 pm" into its text and its time."""
    at_edges, spans = load_frames().groups["at_edges"], lattice.spans(text)
    lead_in = lattice.names.lexicon.pieces[Piece.LEAD_IN]
    start, end, found = text.start, text.stop, list[Span]()

    def is_a_time(span: Span) -> bool:
        if span.tags[0].label == Label.LAST_DAY:  # "until Friday" ends only what repeats
            return any(Label.REPEAT in each.labels for own in spans.values() for each in own)
        return span.tags[0].label in at_edges and span.cost <= 1

    def opens(span: Span) -> bool:
        """Take the eight of "for eight tonight" for an hour, and a length only here."""
        if Label.BARE_CLOCK not in span.labels:
            return is_a_time(span) or (Label.LENGTH in span.labels and span.cost <= 1)
        follows = lattice.sentence.has_at(lead_in, span.end)
        return span.end == end or follows or any(map(is_a_time, spans[span.end]))

    def closing() -> Span | None:
        ending = (span for index in range(start, end) for span in spans[index] if span.end == end)
        return next(filter(is_a_time, ending), None)

    def said() -> set[str]:
        return {span.tags[0].label for span in found}

    while start < end and (leading := list(filter(opens, spans[start]))):
        found.append(max(leading, key=lambda span: (span.end, -span.cost)))
        start = found[-1].end
    # In "in an hour about the party on Friday", the second time is a part of the message.
    while (last := closing()) and not _RIVALS.get(last.tags[0].label, set()) & said():
        found.append(last)
        end = last.tags[0].start
    start = min(lattice.sentence.skip(lead_in, start), end)
    found.sort(key=lambda span: span.end)
    return range(start, end), [tag for span in found for tag in span.tags]
