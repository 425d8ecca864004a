"""Read what is to be played. A title may hold any words at all, so only its edges are parsed."""

from dataclasses import replace

from ...language.templates import Sentence
from ..change import Act, Change, MediaKind, Title
from ..mention import Mention, Where
from ..parse.frames import labels_of, load_frames
from ..parse.lattice import Lattice
from ..parse.requests import make_request
from ..parse.tags import IDLE, Label, Tag, Tags
from ..request import Grasp, Request
from ..resolve import resolve
from ..resolve.situation import Situation

LONGEST_EDGE = 14  # words
_AIMS = (Label.PLACE, Label.NAME, Label.KIND)


def with_option(request: Request, words: Sentence, situation: Situation) -> Request | None:
    """Complete a command that picks a source, an app or a mode, if some device offers it."""
    chosen = resolve(replace(request, change=Change(option=words.line.strip())), situation)
    return None if not chosen or chosen.problem else chosen


def with_title(
    blank: Request, tags: Tags, span: range, lattice: Lattice, situation: Situation
) -> Request | None:
    """Complete a command to play something, unless its words only say where or how to play."""
    span, edges = _without_edges(span, lattice)
    if not _is_a_title(span, lattice, surely=blank.grasp is Grasp.WHOLE):
        return None
    request = make_request(blank, Tags((*tags, *edges)), Tags(), lattice, situation.now)
    if not request or not request.change:
        return None
    words = lattice.sentence.part(span.start, span.stop)
    here = replace(request, mentions=request.mentions or (Mention(where=Where.HERE),))
    if situation.area_id and (source := with_option(here, words, situation)):
        return source  # an app, or one of a speaker's favourites
    change = replace(request.change, title=_title(words, situation))
    return resolve(replace(request, change=change), situation)


def with_song(
    alarm: Request, span: range, lattice: Lattice, situation: Situation
) -> Request | None:
    """Give an alarm a title to wake with, unless the words are "the lights" or just "music"."""
    if any(_are_all(path.tags, "no_song") for path in lattice.paths(span)):
        return None
    title = _title(lattice.sentence.part(span.start, span.stop), situation)
    return resolve(replace(alarm, change=Change(Act.PLAY, title=title)), situation)


def _without_edges(span: range, lattice: Lattice) -> tuple[range, list[Tag]]:
    """Take "in the kitchen for an hour" off the end of some words, and a place off their front."""
    groups, found = load_frames().groups, list[Tag]()
    for cut in span[1:][-LONGEST_EDGE:]:
        # A rare reading of a last word is no edge: "Crowded House".
        likely = (s for s in lattice.spans(span)[cut] if s.cost <= 1 or Label.IN in s.labels)
        opens = any(groups["after_a_title"] & each.labels for each in likely)
        if opens and (edge := _edge(range(cut, span.stop), lattice)):
            span, found = range(span.start, cut), list(edge)
            break
    for cut in reversed(span[1:LONGEST_EDGE]) if lattice.ends(span.start, Label.IN) else ():
        if (edge := _edge(range(span.start, cut), lattice)) and edge[-1].label in _AIMS:
            return range(cut, span.stop), [*edge, *found]
    return span, found


def _edge(span: range, lattice: Lattice) -> Tags | None:
    """Return the tags of some words, if they all say where, when or how to play."""
    groups, names = load_frames().groups, lattice.names
    players = names.by_kind["player"]
    for path in lattice.paths(span):
        aims = path.labels & groups["aiming_a_title"] and _are_all(path.tags, "beside_a_title")
        words = path.tags.values(Label.WORD)
        if aims and all(names.with_words([word]) & players for word in words):
            return path.tags
    return None


def _is_a_title(span: range, lattice: Lattice, *, surely: bool) -> bool:
    """Tell a title from "the next one". After a verb like "put on", from a device too."""
    paths = lattice.paths(span)
    said = (path.tags.without(*IDLE) for path in paths)
    if any(span.stop in lattice.ends(start, Label.ACT, "idiom") for start in range(span.start)):
        return False  # with its verb, it is one phrase: "play something else"
    if not paths[0].tags.without(*IDLE, Label.ORDER):
        return False
    if any(tags and _are_all(tags, "no_title") for tags in said):
        return False
    things = paths[0].tags.of(*load_frames().groups["no_sure_title"])
    return surely or _are_all(things, "no_title")


def _are_all(tags: Tags, group: str) -> bool:
    allowed = load_frames().groups[group]
    return all(not allowed.isdisjoint(labels_of(tag)) for tag in tags)


def _title(words: Sentence, situation: Situation) -> Title:
    """Take the words that say what sort of thing it is out of a title, by `titles.yaml`."""
    kind, short = None, ""
    for section, pattern in situation.lexicon.titles.likely_in(words):
        if match := pattern.fullmatch(words.line):
            slots = words.slots(match)
            words = slots.get("title", words)
            short = slots["short"].spoken if "short" in slots else short
            kind = kind or (MediaKind(section) if section in MediaKind else None)
    return Title(words.spoken, kind, short)
